"""Reading the files that people write, as their editors save them."""

import codecs
from pathlib import Path


class Problem(Exception):
    """Something that the operator must put right. Its text is one line, and says what."""


def read_text(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise Problem(f"cannot read {path}: {error.strerror}") from None
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise Problem(f"{path} is not a text file; save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").rstrip("\x1a")
