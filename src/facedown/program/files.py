"""Reading the files that people write, as their editors save them."""

from pathlib import Path

import webencodings

from facedown.problem import Problem


def read_text(path: Path) -> str:
    """Read UTF-8, or UTF-16 that starts with its byte order mark."""
    wrong_encoding = Problem(f"{path} is not UTF-8 or UTF-16 text; save it as UTF-8")
    try:
        text: str = webencodings.decode(path.read_bytes(), "utf-8", errors="strict")[0]
    except OSError as error:
        raise Problem(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise wrong_encoding from None
    if "\0" in text:
        raise wrong_encoding
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").rstrip("\x1a")
