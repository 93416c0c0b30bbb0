"""The 52-card deck."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from pydantic_core import core_schema

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
RANKS = range(2, ACE + 1)
SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}

_FACES = {JACK: "J", QUEEN: "Q", KING: "K", ACE: "A"}


def rank_name(rank: int) -> str:
    return _FACES.get(rank) or str(rank)


class Card(NamedTuple):
    """A playing card. It prints and is stored as `7H`, and sorts by value with Ace high."""

    rank: int
    suit: str

    def __str__(self) -> str:
        return _NAMES[self]

    @property
    def red(self) -> bool:
        return self.suit in "DH"

    @property
    def symbol(self) -> str:
        """The card as `7♥`."""
        return rank_name(self.rank) + SUITS[self.suit]

    @staticmethod
    def named(name: str) -> "Card":
        try:
            return CARDS[name.upper()]
        except KeyError:
            raise ValueError(f"{name!r} is not a card; write one like 7H, 10S or QD") from None

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(
            CARDS.__getitem__,
            serialization=core_schema.plain_serializer_function_ser_schema(
                _NAMES.__getitem__, return_schema=core_schema.str_schema()
            ),
        )


DECK = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)

_NAMES = {card: rank_name(card.rank) + card.suit for card in DECK}
CARDS = {name: card for card, name in _NAMES.items()}


def show(cards: Iterable[Card]) -> str:
    """Cards in order of value: `2C 7H 10S QD`."""
    return " ".join([_NAMES[card] for card in sorted(cards)])


def take(pile: list[Card], count: int) -> list[Card]:
    """Remove up to `count` cards from the top (the front) of a pile."""
    taken = pile[:count]
    del pile[:count]
    return taken
