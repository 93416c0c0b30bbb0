"""The kinds of argument that verbs take."""

import re
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from itertools import islice
from typing import Any

from facedown.core.cards import CARDS, Card, Rank
from facedown.core.language.lexicon import LETTER, lower_ascii, name_key
from facedown.core.language.notation import is_rank, take_card, take_rank, take_suit
from facedown.core.language.phrases import Label, Text, Typed, phrase, plural
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Unreadable
from facedown.core.language.verbs import Names, Slot

_NUMBER_WORDS = {"zero": "0", "one": "1"} | {r.name.lower(): str(r) for r in Rank if r <= Rank.TEN}
_NAME = re.compile(rf"[{LETTER}]+(?:['-][{LETTER}]*)*")
_SMALL_WORDS = frozenset({"the", "my", "your", "for", "with", "to", "from", "is", "has", "on"})
SUIT_NAMES = {
    "C": phrase("Clubs"),
    "D": phrase("Diamonds"),
    "H": phrase("Hearts"),
    "S": phrase("Spades"),
}


class HalfACard(Unreadable):
    """A value was typed with no suit."""


class TooLong(Unreadable):
    """A player's own words are longer than the slot's limit."""


def _own_rank(reader: Reader) -> int | None:
    """Peeks at the next word as a value in the player's language. Returns None in English."""
    lexicon = reader.lexicon
    return lexicon.ranks.get(lexicon.word(reader.peek())) if not lexicon.is_english else None


class CardSlot(Slot[Card]):
    """A card, however it is spelt."""

    noun = Label("card")

    def read(self, reader: Reader, names: Names) -> Card:
        reader.skip(_SMALL_WORDS)
        # In Spanish, "as" is any Ace.
        is_value = not (word := reader.peek()).isupper() and _own_rank(reader)
        if not (is_value and word.upper() in CARDS) and (card := take_card(reader)):
            return card
        if is_value or is_rank(word):
            raise HalfACard(
                phrase(
                    "{value} of what? Give a value and a suit, like 7H or QS.", value=word.title()
                )
            )
        raise Unreadable.about(
            word, phrase("{word} isn't a card. Give a value and a suit, like 7H or QS.")
        )


class CardsSlot(CardSlot):
    """From `least` to `most` different cards. Offer them all at once, with `choices(cards)`."""

    noun = Label("cards")
    is_set = True

    def __init__(self, question: Text, least: int, most: int | None = None) -> None:
        super().__init__(question, skip=Label("Done"))
        self.least, self.most = least, least if most is None else most
        if not 1 <= self.least <= self.most:
            raise ValueError(f"a set cannot have from {least} to {most} cards")
        self._past_least = copy(self)
        self._past_least.optional = True

    def after(self, count: int) -> Slot[Card] | None:
        if count >= self.most:
            return None
        return self if count < self.least else self._past_least

    def read(self, reader: Reader, names: Names) -> Card:
        reader.skip(frozenset({"and"}))
        return super().read(reader, names)


class SuitSlot(Slot[str]):
    """A suit, by its name, its sign or its letter. The value is the letter, as in `Card.suit`."""

    noun = Label("suit")

    def comes_next(self, reader: Reader) -> bool:
        """A suit's sign counts here, though after any other command it is ignored as an emoji."""
        return super().comes_next(reader) or bool(take_suit(copy(reader)))

    def read(self, reader: Reader, names: Names) -> str:
        reader.skip(_SMALL_WORDS)
        if suit := take_suit(reader):
            return suit
        if (suit := reader.lexicon.suits.get(reader.lexicon.word(reader.peek()))) in SUIT_NAMES:
            reader.word()
            return suit
        problem = phrase("{word} isn't a suit. Choose {suits:or}.", suits=SUIT_NAMES.values())
        raise Unreadable.about(reader.peek(), problem)

    def spell(self, value: str, names: Names) -> str:
        return str(SUIT_NAMES[value]).lower()

    def shown(self, value: str, names: Names) -> Text:
        return SUIT_NAMES[value]


class RankSlot(Slot[int]):
    """A value, from 2 to Ace (14)."""

    def read(self, reader: Reader, names: Names) -> int:
        reader.skip(_SMALL_WORDS)
        if rank := _own_rank(reader):
            word = reader.word()
            # The Portuguese "as damas" is the Queens.
            is_article = word.islower() and word in reader.lexicon.lookalikes and _own_rank(reader)
            return self.read(reader, names) if is_article else rank
        if rank := take_rank(reader):
            return rank
        raise Unreadable.about(
            reader.peek(), phrase("{word} isn't a value. Use 2 to 10, J, Q, K or A, with no suit.")
        )

    def spell(self, value: int, names: Names) -> str:
        return str(Rank(value))


def not_a_player(word: str, names: Names) -> Unreadable:
    problem = phrase("{word} isn't a player here. We have {players}.", players=list(names))
    return Unreadable.about(word, problem, names)


def _named(word: str, names: Names, form: Callable[[str], str]) -> list[int]:
    """Returns the seats whose name or last name is this word, or else starts with it."""
    typed, spellings = form(word), [{form(name), form(name.split()[-1])} for name in names]
    return [seat for seat, each in enumerate(spellings) if typed in each] or [
        seat
        for seat, each in enumerate(spellings)
        if typed and any(spelling.startswith(typed) for spelling in each)
    ]


class PlayerSlot(Slot[int]):
    """A seat number, from any unique start of a name or of its last word, in any script."""

    noun = Label("player")

    def read(self, reader: Reader, names: Names) -> int:
        if not names:
            raise Unreadable(phrase("You're not at a table."))
        reader.skip(_SMALL_WORDS, _but=names)
        word, after_first = self._word(reader), reader.at
        titled = [name_key(name) for name in names if " " in name]
        if name_key(both := f"{word} {self._word(reader)}") in titled:
            word = both
        else:
            reader.at = after_first
        # The exact spelling beats a transliteration, so "Jose" means Jose2 and not José.
        seats = _named(word, names, str.casefold) or _named(word, names, name_key)
        if len(seats) == 1:
            return seats[0]
        if seats:
            alike = [names[seat] for seat in seats]
            raise Unreadable.about(word, phrase("{word} could be {players:or}.", players=alike))
        raise not_a_player(word, names)

    @staticmethod
    def _word(reader: Reader) -> str:
        found = reader.take(_NAME)
        return found[0].removesuffix("'s") if found else ""

    def spell(self, value: int, names: Names) -> str:
        return names[value]


class ChoiceSlot(Slot[Any]):
    """One of a few things, each by its name (its `str`) in any letter case."""

    noun = Label("choice")

    def __init__(self, question: Text, words: Sequence[Any], **how: Any) -> None:
        super().__init__(question, **how)
        self.words, self.cues = words, {word: [str(word)] for word in words}
        self._signed = {
            lower_ascii(str(w)): w for w in words if re.fullmatch(r"\S*[^\w\s]\S*", str(w))
        }
        """The choices whose names hold a sign or punctuation, like `+1` and `-1`."""
        spelt = [tuple(_words_in(Reader(str(word)))) for word in words]
        self._by_name = {
            name: word
            for name, word in zip(spelt, words, strict=True)
            if name and (spelt.count(name) == 1 or lower_ascii(str(word)) not in self._signed)
        }
        """The choices by their words alone. A sign may be left out if the rest is unique."""

    def comes_next(self, reader: Reader) -> bool:
        return (
            super().comes_next(reader)
            or lower_ascii(Reader(reader.trailing).chunk()) in self._signed
        )

    def read(self, reader: Reader, names: Names) -> Any:
        start = reader.at
        if (signed := lower_ascii(reader.chunk())) in self._signed:
            return self._signed[signed]
        for length in sorted(set(map(len, self._by_name)), reverse=True):
            reader.at = start
            if (name := tuple(islice(_words_in(reader), length))) in self._by_name:
                return self._by_name[name]
        reader.at, listed = start, list(map(str, self.cues))
        problem = phrase("{word} won't do. Choose {choices:or}.", choices=map(Typed, listed))
        raise Unreadable.about(reader.word(), problem, listed)


def _words_in(reader: Reader) -> Iterator[str]:
    return map(lower_ascii, iter(reader.word, ""))


class NumberSlot(Slot[int]):
    """A whole number. The prompt says which are on offer, as with `choices(range(1, 7))`."""

    noun = Label("number")

    def read(self, reader: Reader, names: Names) -> int:
        typed = reader.chunk()
        own = reader.lexicon.word(typed) if typed.isalpha() else typed
        if re.fullmatch(r"[-+]?\d{1,9}", digits := _NUMBER_WORDS.get(lower_ascii(typed), own)):
            return int(digits)
        raise Unreadable.about(typed, phrase("{word} isn't a whole number."))


class RestSlot(Slot[str]):
    """Whatever is left of the command, as it was typed."""

    noun = Label("word")

    def read(self, reader: Reader, names: Names) -> str:
        chunks = []
        while not reader.at_end and (chunk := reader.chunk()):
            chunks.append(chunk)
        return " ".join(chunks)


class TermsSlot(RestSlot):
    """The rest of the command, with the words for commands and values translated into English."""

    def read(self, reader: Reader, names: Names) -> str:
        return reader.lexicon.english(super().read(reader, names))


class WordsSlot(Slot[str]):
    """A player's own words, to the end of the line. Show them only through `quote`.

    Where words must be given and the prompt suggests none, the computer says `example`.
    """

    noun = Label("words")
    free_text = True

    def __init__(
        self, question: Text, *, limit: int = 120, example: str = "hmm", **how: Any
    ) -> None:
        super().__init__(question, **how)
        self.limit, self.example = limit, example

    def comes_next(self, reader: Reader) -> bool:
        # "Thanks", an emoji or a semicolon all count as words, but a leading ";" skips a remark.
        rest = reader.line[reader.at :].lstrip(" .,:!")
        return bool(rest) and not (self.optional and rest.startswith(";"))

    def read(self, reader: Reader, names: Names) -> str:
        words = reader.rest().lstrip(",:").strip().strip('"').replace('"', "'").strip()
        if len(words) > self.limit:
            raise TooLong(
                plural(
                    "That's {count} character, and the limit is {limit}.",
                    "That's {count} characters, and the limit is {limit}.",
                    count=len(words),
                    limit=self.limit,
                )
            )
        if not words:
            raise Unreadable(phrase("There are no words in that."))
        return words
