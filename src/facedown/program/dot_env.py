"""Changing some lines of `.env`, and keeping the rest as they were written."""

import io
import re
from collections.abc import Mapping
from pathlib import Path
from tempfile import NamedTemporaryFile

from dotenv.parser import parse_stream

from facedown.problem import Problem
from facedown.program.files import read_text


def _line(name: str, value: str) -> str:
    if not re.fullmatch(r"[\w.,:/+@-]*", value):
        value = "'{}'".format(re.sub(r"['\\]", r"\\\g<0>", value))
    return f"{name}={value}\n"


def update(path: Path, changes: Mapping[str, str]) -> None:
    """Writes `changes`, and comments out the old lines. Only its owner can read the new file."""
    kept, unchanged = [], set()
    for line in parse_stream(io.StringIO(read_text(path) if path.is_file() else "")):
        name, text = (line.key or "").upper(), line.original.string
        if name in changes and line.value != changes[name]:
            text = re.sub(r"(?m)^(?=.*\S)", "#", text)
        else:
            unchanged.add(name)
        kept.append(text)
    old = "".join(kept)
    new = [_line(name, value) for name, value in changes.items() if value and name not in unchanged]
    file = path.resolve()
    try:
        with NamedTemporaryFile("w", encoding="utf-8", dir=file.parent, delete=False) as draft:
            draft.write("".join([old.removesuffix("\n") + "\n" if old else "", *new]))
        Path(draft.name).replace(file)
    except OSError as error:
        raise Problem(f"cannot write {path}: {error.strerror}") from None
