"""The commands as data, for a platform where people fill in a command's arguments as fields."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from typing import Any

from facedown.core.host.adapter import Option, Usage
from facedown.core.language.phrases import Text, phrase
from facedown.core.language.slots import NumberSlot
from facedown.core.language.verbs import Slot, Verb

LONGEST_NAME = 30


def _name(slot: Slot[Any]) -> str:
    """Returns a slot's name as one short lower-case word, as some platforms require."""
    return "-".join(re.findall(r"\w+", str(slot.noun).lower()))[:LONGEST_NAME] or "value"


def _options(verb: Verb, translate: Callable[[Text], str]) -> Iterator[Option]:
    slots: list[Any] = list(takewhile(lambda slot: isinstance(slot, Slot), verb.slots))
    names = [_name(slot) for slot in slots]
    for place, (name, slot) in enumerate(zip(names, slots, strict=True)):
        unique = f"{name}{place + 1}" if name in names[:place] else name
        choices = [slot.spell(value, ()) for value in slot.cues]
        yield Option(unique, translate(slot.question), choices, isinstance(slot, NumberSlot))
    if len(slots) < len(verb.slots):
        yield _anything(translate)


def _anything(translate: Callable[[Text], str]) -> Option:
    return Option("more", translate(phrase("Anything else that it needs.")), (), is_number=False)


def of(verbs: Iterable[Verb], translate: Callable[[Text], str]) -> list[Usage]:
    """Returns each listed verb's usage. A word whose verbs differ in slots takes any text."""
    found: dict[str, Usage] = {}
    for verb in (verb for verb in verbs if verb.listed):
        usage = Usage(verb.words[0], translate(verb.help), list(_options(verb, translate)))
        first = found.setdefault(usage.word, usage)
        if first.options != usage.options:
            found[usage.word] = first._replace(options=[_anything(translate)])
    return list(found.values())
