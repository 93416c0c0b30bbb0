"""Checking a folder of translations for unreadable files and mismatched blanks."""

import io
import struct
from collections.abc import Iterator
from importlib.resources.abc import Traversable
from string import Formatter

from babel.messages.mofile import read_mo

from facedown.core.language.lexicon import Lexicon


def _blanks(*templates: str) -> set[str]:
    parts = (part for template in templates for part in Formatter().parse(template))
    return {f"{name}:{style}" if style else name for _, name, style, _ in parts if name}


def _forms(text: object) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, list | tuple) else (str(text),)


def _mismatches(file: Traversable) -> Iterator[str]:
    for message in (each for each in read_mo(io.BytesIO(file.read_bytes())) if each.id):
        english = _forms(message.id)
        wanted, optional = _blanks(*english), {"count"} if len(english) > 1 else set()
        for form in _forms(message.string):
            if wrong := (_blanks(form) ^ wanted) - optional:
                yield f"{file.name}: {english[0]!r} and {form!r} differ in {{{min(wrong)}}}"


def mistakes(folder: Traversable) -> Iterator[str]:
    for file in folder.iterdir():
        try:
            if file.name.endswith(".toml"):
                Lexicon(file)
            elif file.name.endswith(".mo"):
                yield from _mismatches(file)
        except (OSError, ValueError, struct.error) as error:
            yield f"{file.name}: {error}"
