"""The code in the plugin guide, run as one module. Its own tests are collected from here."""

import re

from tests.needs import ROOT

BLOCKS = re.findall(r"```python\n(.*?)```", (ROOT / "docs/plugins.md").read_text(), re.DOTALL)
exec(compile("\n".join(BLOCKS), "docs/plugins.md", "exec"))


def test_the_guide_has_its_tests():
    assert {"test_high_card", "test_thief", "TestLines"} <= globals().keys()
