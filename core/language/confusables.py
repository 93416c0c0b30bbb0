"""Telling when two spellings look the same, by Unicode's table of confusable characters."""

from functools import lru_cache

from confusable_homoglyphs.confusables import confusables_data


def _prototype(char: str) -> str:
    """The table maps a character to its prototype, and a prototype to all of its look-alikes."""
    partners = [each["c"].strip("\u200e") for each in confusables_data.get(char, ())]
    if len(partners) != 1:
        return char
    is_a_pair = len(confusables_data.get(partners[0], ())) == 1
    return min(char, *partners) if is_a_pair else str(partners[0])


@lru_cache(maxsize=4096)
def skeleton(text: str) -> str:
    """Returns a form that is the same for "Hope" and for the same shapes in Cyrillic."""
    return "".join(map(_prototype, text))


def look_alike(one: str, other: str) -> bool:
    return skeleton(one) == skeleton(other) or skeleton(one.upper()) == skeleton(other.upper())
