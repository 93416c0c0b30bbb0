"""Finding cards in a sentence, however they are described: `7h`, `the queen`, `my red seven`."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from facedown.core.cards import CARDS, Card
from facedown.core.language.lexicon import Lexicon, bare

_ALL_SUITS = "CDHS"
_CODE = re.compile("(10|[2-9jqka])([cdhs])")
SHORTEST_DISTINCTIVE = 5
"""A value or a suit with this many letters is seldom part of another word."""
LONGEST_PART = 12
"""The most letters in each word, when words that were run together are split apart."""


class Cards(NamedTuple):
    """A description that may fit one card or many, or may stand for a value alone."""

    rank: int | None
    suits: str = _ALL_SUITS
    is_value: bool = False
    """True if the description can be read as a value, as `8s` can."""
    could_be_anything: bool = False
    """True for weak evidence: a bare number or letter, a suit alone, or a code that is a word."""
    end: int | None = None
    """An index into the sorted cards that fit: 0 for "the lowest", and -1 for "the highest"."""
    is_plural: bool = False
    """True if it means every card that fits, as "my queens" does, where a set is wanted."""

    @property
    def card(self) -> Card | None:
        return Card(self.rank, self.suits) if self.rank and len(self.suits) == 1 else None

    @property
    def is_a_guess(self) -> bool:
        """True if the description names no value, or is a code that may be only a word."""
        return self.rank is None or (self.could_be_anything and bool(self.card))

    def among(self, cards: Collection[Card]) -> list[Card]:
        fitting = sorted(c for c in cards if self.rank in (None, c.rank) and c.suit in self.suits)
        if self.end is None:
            return fitting
        return [card for card in fitting if card.rank == fitting[self.end].rank]


def _suit(word: str, lexicon: Lexicon) -> str:
    return lexicon.suits.get(word) or (word.upper() if word in ("c", "d", "h", "s") else "")


def _by_code(code: str, typed: str, *, trusted: bool) -> Cards | None:
    card = CARDS[code.upper()]
    if "'" in typed:
        return Cards(card.rank, is_value=True, is_plural=True)
    return Cards(*card, is_value=card.suit == "S") if trusted or typed.isupper() else None


def _describe(
    words: Sequence[str], typed: str, lexicon: Lexicon, *, pointed_at: bool
) -> tuple[int, Cards | None]:
    """Returns the length in words and the meaning of any description that starts these words."""
    first, second, third = (*words, "", "")[:3]
    rank, trusted = lexicon.ranks.get(first), pointed_at or first not in lexicon.lookalikes
    if second in lexicon.of and third in lexicon.suits and (rank or first in lexicon.initials):
        return 3, Cards(rank or lexicon.initials[first], lexicon.suits[third])
    if rank and first not in lexicon.plurals and (suits := _suit(second, lexicon)):
        return 2, Cards(rank, suits)
    # The Spanish "as" is any Ace, even in capitals, unless it stands alone as a command.
    if rank:
        is_vague = len(first) <= 2 and not pointed_at and not _CODE.fullmatch(first)
        cards = Cards(
            rank, is_value=True, could_be_anything=is_vague, is_plural=first in lexicon.plurals
        )
        return 1, cards if trusted else None
    if _CODE.fullmatch(first):
        return 1, _by_code(first, typed, trusted=trusted)
    if first in lexicon.lowest or first in lexicon.highest:
        suits, end = lexicon.suits.get(second, ""), 0 if first in lexicon.lowest else -1
        return 2 if suits else 1, Cards(None, suits or _ALL_SUITS, could_be_anything=True, end=end)
    if (suits := _suit(first, lexicon)) and second in lexicon.ranks:
        return 2, Cards(lexicon.ranks[second], suits, is_value=len(suits) > 1)
    suits = lexicon.suits.get(first, "")
    return 1, Cards(None, suits, could_be_anything=True, is_plural=True) if suits else None


def find(
    words: Sequence[str], typed: Sequence[str], clauses: Sequence[int], lexicon: Lexicon
) -> Iterator[tuple[int, int, Cards]]:
    """Yields each description within a clause, so "my eight, hearts" is a card and then a suit."""
    start = 0
    while start < len(words):
        pointed_at = start > 0 and words[start - 1] in lexicon.determiners
        # No sentence ends in "as", so one that seems to has named a card.
        pointed_at |= start == len(words) - 1 and words[start] in lexicon.never_last
        ahead = words[start : start + clauses[start : start + 3].count(clauses[start])]
        length, cards = _describe(ahead, typed[start], lexicon, pointed_at=pointed_at)
        if not cards and start and all(map(_CODE.fullmatch, words[start - 1 : start + 1])):
            # "As" is a card in "qs ks as for Bob", but only a word in "7h as well".
            cards = Cards(*CARDS[words[start].upper()], could_be_anything=True)
        if cards:
            yield start, start + length, cards
        start += length


def code_in(word: str, lexicon: Lexicon) -> str:
    """Returns the card code that a word spells in the language's own letters, if any."""
    code = "".join(lexicon.letters.get(letter, letter) for letter in word).lower()
    return code if _CODE.fullmatch(code) else ""


def parts_of(word: str, lexicon: Lexicon) -> list[str]:
    """Splits a word like "Herzdame" or "kingofhearts" in two, and leaves any other word whole."""
    for cut in range(3, len(word)):
        first, rest = lexicon.respell(word[:cut]), word[cut:]
        if first in lexicon.suits and lexicon.respell(rest) in lexicon.ranks:
            return [first, lexicon.respell(rest)]
        suits = (rest.removeprefix(link) for link in lexicon.of) if first in lexicon.ranks else ()
        if suit := next((each for each in suits if each in lexicon.suits), None):
            return [first, suit]
    return [word]


def hides_a_card(typed: str, lexicon: Lexicon) -> bool:
    """True if a value or a suit is run together with other words, as in "queenofdiamonds".

    A short value or suit counts only among known words: "myking" hides a card, but not "cooking".
    """

    def is_words(run: str) -> bool:
        ends = {0}
        for end in range(1, len(run) + 1):
            words = (run[start:end] for start in ends if end - start <= LONGEST_PART)
            if any(lexicon.knows(lexicon.respell(word)) for word in words):
                ends.add(end)
        return len(run) in ends

    word = bare(typed)
    parts = (word.partition(each) for each in lexicon.card_words if each in word)
    return any(
        len(card) >= SHORTEST_DISTINCTIVE or (is_words(before) and is_words(after))
        for before, card, after in parts
    )
