"""The kinds of argument that verbs take."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Any

from facedown.core.cards import RANKS, Card, rank_name
from facedown.core.language.reader import SUIT_SIGNS, Reader, fold
from facedown.core.language.text import listing, quote
from facedown.core.language.verbs import Names, Slot, Unreadable

_SPOKEN = "two three four five six seven eight nine ten jack queen king ace"
_RANKS = (
    {rank_name(rank).lower(): rank for rank in RANKS}
    | dict(zip(_SPOKEN.split(), RANKS, strict=True))
    | {"t": 10, "deuce": 2}
)
_SUITS = {sign: suit for suit, signs in SUIT_SIGNS.items() for sign in signs + suit.lower()}
_SIGN = f"[{''.join(SUIT_SIGNS.values())}]"
_SUIT = rf"(?:(?:clubs?|diamonds?|hearts?|spades?|[cdhs])\b|{_SIGN})"
RANK = "|".join(sorted(_RANKS, key=len, reverse=True))

_ASCII_CASE = re.IGNORECASE | re.ASCII
_CARDS = [
    re.compile(pattern, _ASCII_CASE)
    for pattern in (
        # "Th" and "Ts" are more often a slip than a ten.
        # "A heart" is any heart.
        rf"(?!a (?:club|diamond|heart|spade)\b)(?:an? (?=\w\w))?"
        rf"(?P<rank>(?!t[cdhs]\b)(?:{RANK}))(?: of | ?-? ?)(?P<suit>{_SUIT})",
        # A suit letter comes first only before a number: "Ha!" is not an Ace.
        r"(?P<suit>[cdhs]) ?(?P<rank>10|[2-9])\b",
        rf"(?P<suit>{_SIGN}|clubs?|diamonds?|hearts?|spades?) ?(?P<rank>{RANK})\b",
    )
]
# "A 2" is a two, but "A 2 3" and "A or 2" start with an Ace.
_RANK = re.compile(rf"(?:an? (?!or\b|to\b|2\W+3\b))?({RANK})(?:'?s|es)?\b", _ASCII_CASE)
_SMALL_WORDS = frozenset({"the", "my", "your", "for", "with", "to", "from", "is", "has", "on"})


def rank_of(word: str) -> int:
    return _RANKS[word.lower()]


def unreadable(word: str, problem: str, known: Iterable[str] = ()) -> Unreadable:
    """Say what is wrong with a word, and suggest a near miss."""
    spellings = {fold(each): each for each in known}
    near = get_close_matches(fold(word), spellings, n=1, cutoff=0.7)
    subject = f'"{quote(word[:20])}"' if word else "That"
    return Unreadable(
        f"{subject} {problem}" + (f" Did you mean {spellings[near[0]]}?" if near else "")
    )


class HalfACard(Unreadable):
    """A value with no suit."""


class CardSlot(Slot[Card]):
    """A card, however it is spelt."""

    noun = "card"

    def read(self, reader: Reader, names: Names) -> Card:
        reader.skip(_SMALL_WORDS)
        for pattern in _CARDS:
            if found := reader.take(pattern):
                return Card(rank_of(found["rank"]), _SUITS[found["suit"][0].lower()])
        if (word := reader.peek()).lower() in _RANKS.keys() - {"a", "t"}:
            raise HalfACard(f"{word.title()} of what? Give a value and a suit, like 7H or QS.")
        raise unreadable(word, "isn't a card. Give a value and a suit, like 7H or QS.")


class RankSlot(Slot[int]):
    """A value, from 2 to Ace (14)."""

    noun = "value"

    def read(self, reader: Reader, names: Names) -> int:
        reader.skip(_SMALL_WORDS)
        if found := reader.take(_RANK):
            return rank_of(found[1])
        raise unreadable(reader.peek(), "isn't a value. Use 2 to 10, J, Q, K or A, with no suit.")

    def spell(self, value: int, names: Names) -> str:
        return rank_name(value)


class PlayerSlot(Slot[int]):
    """A seat number, from any unique start of a name."""

    noun = "player"

    def read(self, reader: Reader, names: Names) -> int:
        if not names:
            raise Unreadable("You're not at a table.")
        reader.skip(_SMALL_WORDS - {fold(name) for name in names})
        word = reader.word().removesuffix("'s")
        seats = [seat for seat, name in enumerate(names) if fold(name) == fold(word)] or [
            seat for seat, name in enumerate(names) if word and fold(name).startswith(fold(word))
        ]
        if len(seats) == 1:
            return seats[0]
        if seats:
            raise unreadable(word, f"could be {listing([names[seat] for seat in seats], 'or')}.")
        raise unreadable(word, f"isn't a player here. We have {listing(names)}.", names)

    def spell(self, value: int, names: Names) -> str:
        return names[value]


class ChoiceSlot(Slot[str]):
    """One of a few lower-case words."""

    noun = "choice"

    def __init__(self, question: str, words: Sequence[str], **how: Any) -> None:
        super().__init__(question, **how)
        self.words = words

    def read(self, reader: Reader, names: Names) -> str:
        if fold(word := reader.word()) in self.words:
            return fold(word)
        raise unreadable(word, f"won't do. Choose {listing(self.words, 'or')}.", self.words)


class PhraseSlot(Slot[str]):
    """Whatever is left of the command, as it was typed."""

    noun = "word"

    def read(self, reader: Reader, names: Names) -> str:
        chunks = []
        while not reader.at_end and (chunk := reader.chunk()):
            chunks.append(chunk)
        return " ".join(chunks)


class WordsSlot(Slot[str]):
    """A player's own words, to the end of the line. Show them only through `quote`."""

    noun = "words"
    free_text = True

    def __init__(self, question: str, *, limit: int = 120, **how: Any) -> None:
        super().__init__(question, **how)
        self.limit = limit

    def comes_next(self, reader: Reader) -> bool:
        # "Thanks" and a lone emoji are words here. A semicolon is, once the words have begun.
        rest = reader.line[reader.at :].lstrip(" .,:!")
        return bool(rest) and not (self.optional and rest.startswith(";"))

    def read(self, reader: Reader, names: Names) -> str:
        words = reader.rest().lstrip(",:").strip().strip('"').replace('"', "'").strip()
        if len(words) > self.limit:
            raise Unreadable(f"That's {len(words)} characters, and the limit is {self.limit}.")
        if not words:
            raise Unreadable("There are no words in that.")
        return words
