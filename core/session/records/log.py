"""A table's latest public events, kept as JSON that names seats and is in no language yet."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from pydantic_core import from_json, to_json

from facedown.core.language.phrases import (
    Command,
    Joined,
    Name,
    Phrase,
    Quote,
    Text,
    Typed,
    Variants,
)

Entry: TypeAlias = str
"""JSON text, which is not parsed with its table on every move, but only when someone reads it."""


def entry(text: Text) -> Entry:
    return to_json(_data(text)).decode()


def _data(value: object) -> object:
    """Encodes a text as lists tagged by a letter, for brevity: each move rewrites the log."""
    if isinstance(value, Name):
        return ["n", value.seat]
    if isinstance(value, Phrase):
        values = {name: _data(each) for name, each in value.values.items()}
        return ["p", value.template, values, *filter(None, [value.plural])]
    if isinstance(value, Joined):
        return ["j", value.separator, *map(_data, value.parts)]
    if isinstance(value, Quote):
        return ["q", _data(value.words), _data(value.instead)]
    if isinstance(value, Variants):
        return _data(value.usual)
    if isinstance(value, Command):
        return ["c", value.word]
    if isinstance(value, Typed):
        return ["t", value.words]
    if isinstance(value, list):
        return ["l", *map(_data, value)]
    return value if type(value) in (int, float) else str(value)


def read(stored: Entry, names: Sequence[Name]) -> Text:
    def value(part: Any) -> Any:
        match part:
            case ["n", seat]:
                return names[seat]
            case ["p", template, values, *plural]:
                return Phrase(template, {name: value(v) for name, v in values.items()}, *plural)
            case ["j", separator, *parts]:
                return Joined(separator, [value(each) for each in parts])
            case ["q", words, instead]:
                return Quote(value(words), value(instead))
            case ["c", word]:
                return Command(word)
            case ["t", words]:
                return Typed(words)
            case ["l", *items]:
                return [value(each) for each in items]
            case _:
                return part

    text: Text = value(from_json(stored))
    return text
