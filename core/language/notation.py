"""Reading a card, a value or a suit, typed in English or with a suit's sign."""

import re
from collections.abc import Iterator

from facedown.core.cards import Card, Rank
from facedown.core.language.reader import SUIT_SIGNS, Reader

_RANKS = (
    {str(rank).lower(): rank.value for rank in Rank}
    | {rank.name.lower(): rank.value for rank in Rank}
    | {"t": 10, "deuce": 2}
)
_SUITS = {sign: suit for suit, signs in SUIT_SIGNS.items() for sign in signs + suit.lower()}
_SIGN = f"[{''.join(SUIT_SIGNS.values())}]"
_SUIT = rf"(?:(?:clubs?|diamonds?|hearts?|spades?|[cdhs])\b|{_SIGN})"
_ANY_RANK = "|".join(sorted(_RANKS, key=len, reverse=True))

_ASCII_CASE = re.IGNORECASE | re.ASCII
_CARDS = [
    re.compile(pattern, _ASCII_CASE)
    for pattern in (
        # "Th" and "Ts" are more often a typo than a ten.
        # "A heart" means any heart, and not the Ace.
        rf"(?!a (?:club|diamond|heart|spade)\b)(?:an? (?=\w\w))?"
        rf"(?P<rank>(?!t[cdhs]\b)(?:{_ANY_RANK}))(?: of | ?-? ?)(?P<suit>{_SUIT})",
        # A suit letter comes first only before a number: "Ha!" is not an Ace.
        r"(?P<suit>[cdhs]) ?(?P<rank>10|[2-9])\b",
        rf"(?P<suit>{_SIGN}|clubs?|diamonds?|hearts?|spades?) ?(?P<rank>{_ANY_RANK})\b",
    )
]
_SUIT_ALONE = re.compile(rf"{_SUIT}(?!')", re.IGNORECASE)
# "A 2" is a two, but "A 2 3" and "A or 2" start with an Ace.
_RANK = re.compile(rf"(?:an? (?!or\b|to\b|2\W+3\b))?({_ANY_RANK})(?:'?s|es)?\b", _ASCII_CASE)


def _card(found: re.Match[str]) -> Card:
    return Card(_RANKS[found["rank"].lower()], _SUITS[found["suit"][0].lower()])


def take_card(reader: Reader) -> Card | None:
    return next(map(_card, filter(None, map(reader.take, _CARDS))), None)


def take_rank(reader: Reader) -> int | None:
    found = reader.take(_RANK)
    return _RANKS[found[1].lower()] if found else None


def take_suit(reader: Reader) -> str | None:
    found = reader.take(_SUIT_ALONE)
    return _SUITS.get(found[0][0].lower()) if found else None


def is_rank(word: str) -> bool:
    """True if the word names a value. A lone "a" or "t" is too likely to be something else."""
    return word.lower() in _RANKS.keys() - {"a", "t"}


def cards_in(text: str) -> Iterator[Card]:
    """Yields each card named in a player's own words. A lower-case "as" is only a word."""
    for start in re.finditer(rf"(?<!\w)(?<!\w')(?!a[shd]\b)(?:\w|{_SIGN})", text):
        matches = (pattern.match(text, start.start()) for pattern in _CARDS)
        yield from map(_card, filter(None, matches))
