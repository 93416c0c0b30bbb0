import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


def need(present, what):
    """Skip for want of something, except in CI, where every test must run."""
    if not present:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"needs {what}")
    return present
