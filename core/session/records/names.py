"""Names for seats and codes for tables."""

import re
from collections.abc import Collection
from itertools import count
from random import Random

from facedown.carriers import KEYWORDS
from facedown.core.language.confusables import look_alike, skeleton
from facedown.core.language.lexicon import LETTER, Lexicon, Role, lower_ascii, name_key
from facedown.core.language.noise import tidy
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Unreadable
from facedown.core.language.slots import CardSlot

COMPUTERS = ("Vera", "Salty", "Pixel", "Kale", "Mabel", "Bosun", "Memo", "Mango", "Percy")
TASTES = 4
"""The number of tastes, which `COMPUTERS` cycle through: parlour, dockside, office, brunch."""

NAMELESS, NAMELESS_WATCHER = "Player", "Visitor"

LONGEST_NAME = 12
_CONSONANTS = "BCDFGHJKLMNPQRSTVWXZ"
CODE = re.compile(f"[{_CONSONANTS}]{{5}}", re.IGNORECASE | re.ASCII)

_RUDE = re.compile("FC?K|NGR|CNT|SHT|DCK|BTC")
_NAME = re.compile(rf"(?<!\d)(?=[^\W\d_])[{LETTER}]+(?:['-][{LETTER}]+)*")
# A line that starts with one of these would look like the host's own.
_HOSTS = (
    "code cards reply game facedown you your the any waiting round match please thanks then now"
)
_RESERVED = KEYWORDS | frozenset(_HOSTS.split())


def new_code(random: Random) -> str:
    while _RUDE.search(code := "".join(random.sample(_CONSONANTS, 5))):
        pass
    return code


def is_everyday(word: str, lexicon: Lexicon) -> bool:
    """True if the word is a common one in this language, and has no capital to make it a name."""
    return len(word) > 1 and word.islower() and lexicon.word(word) in lexicon.phrases


def _is_letter(char: str) -> bool:
    """False if a letter looks like punctuation, or becomes it by SMS, and could forge a line."""
    return ":" not in skeleton(char) and not re.search(r"[^\w'`-]", lower_ascii(char))


def first_name(text: str, lexicon: Lexicon) -> str:
    """Returns a name's first word, with any title before it, or "" if it cannot be typed."""
    words = ["".join(filter(_is_letter, word)) for word in _NAME.findall(tidy(text))[:2]]
    if not words or not name_key(words[0]):
        return ""
    is_title = Role.TITLE in lexicon.roles(words[0])
    titled = is_title and name_key(words[-1]) and not is_everyday(words[-1], lexicon)
    return " ".join(
        (word[0].title() + word[1:])[:LONGEST_NAME] for word in words[: 2 if titled else 1]
    )


def is_reserved(name: str, commands: Collection[str]) -> bool:
    reader = Reader(lower_ascii(name))
    if any(reader.line == word or look_alike(name, word) for word in (*_RESERVED, *commands)):
        return True
    try:
        CardSlot("").read(reader, ())
    except Unreadable:
        return False
    return reader.at_end


def unique(name: str, taken: Collection[str], commands: Collection[str]) -> str:
    """Returns the name, with a suffix if it is reserved or clashes with one that is taken."""
    if is_reserved(name, commands):
        name = f"{name[: LONGEST_NAME - 1]}o" if is_reserved(f"{name}2", commands) else f"{name}2"
    stem = name if " " in name else name[: LONGEST_NAME - 1]
    numbered = (f"{stem}{n}" if n > 1 else name for n in count(1))
    return next(each for each in numbered if not any(_clash(each, other) for other in taken))


def _clash(one: str, other: str) -> bool:
    """True if two names are typed in the same way, or cannot be told apart on a screen."""
    return name_key(one) == name_key(other) or look_alike(one, other)


def codes_in(text: str) -> list[str]:
    """Returns each word that may be a code, as typed. None repeats a letter, as "https" does."""
    words = re.findall(rf"(?<![^\W_]){CODE.pattern}(?![^\W_])", text, re.IGNORECASE)
    return [word for word in words if len(set(word.lower())) == len(word)]
