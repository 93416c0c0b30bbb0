"""Reading the files that people write, as their editors save them."""

import math
from pathlib import Path

from facedown.problem import Problem

_ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]
"""In order of preference. Latin-1 lets a comment be in any code page."""


def read_text(path: Path) -> str:
    from charset_normalizer import from_bytes  # Slow to import, and `--help` reads no file.

    try:
        data = path.read_bytes()
    except OSError as error:
        raise Problem(f"cannot read {path}: {error.strerror}") from None
    # In a short file, how tidy a reading looks says nothing: a password looks like noise.
    readings = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    found = min(readings, key=lambda each: _ENCODINGS.index(each.encoding), default=None)
    if found is None or "\0" in (text := str(found)):
        raise Problem(f"{path} is not a text file; save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").rstrip("\x1a")
