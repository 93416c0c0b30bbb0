"""Playing cards, and functions on piles of them or of whatever else a game deals."""

from collections.abc import Iterable
from enum import IntEnum
from typing import Any, NamedTuple, TypeVar

from pydantic_core import core_schema

T = TypeVar("T")
SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


class Rank(IntEnum):
    """A card's value. It prints as `7` or `Q`."""

    TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN = 2, 3, 4, 5, 6, 7, 8, 9, 10
    JACK, QUEEN, KING, ACE = 11, 12, 13, 14

    def __str__(self) -> str:
        return self.name[0] if self > Rank.TEN else str(self.value)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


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
        return str(self)[:-1] + SUITS[self.suit]

    @staticmethod
    def named(name: str) -> "Card":
        try:
            return CARDS[name.upper()]
        except KeyError:
            raise ValueError(f"{name!r} is not a card; write one like 7H, 10S or QD") from None

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(
            _stored_card,
            serialization=core_schema.plain_serializer_function_ser_schema(
                _NAMES.__getitem__, return_schema=core_schema.str_schema()
            ),
        )


DECK = tuple(Card(rank.value, suit) for rank in Rank for suit in SUITS)

_NAMES = {card: f"{Rank(card.rank)}{card.suit}" for card in DECK}
CARDS = {name: card for card, name in _NAMES.items()}


def _stored_card(name: object) -> Card:
    if isinstance(name, str) and name in CARDS:
        return CARDS[name]
    raise ValueError("not a card")  # So that pydantic tries the rest of a union.


def _sort_key(card: object) -> tuple[int, Any]:
    if isinstance(card, Card):
        return 0, card
    return (1, card) if isinstance(card, int | float) else (2, str(card))


def in_order(cards: Iterable[T]) -> list[T]:
    """Sorts playing cards by value, then numbers, then anything else by its name."""
    return sorted(cards, key=_sort_key)


class Arranged(tuple[T, ...]):
    """Cards in an order of the game's own choosing, which is kept wherever they are shown."""

    __slots__ = ()


def arranged(cards: Iterable[T]) -> Arranged[T]:
    """Returns the cards in display order: sorted, unless they are already `Arranged`."""
    return cards if isinstance(cards, Arranged) else Arranged(in_order(cards))


def show(cards: Iterable[object]) -> str:
    """Returns `2C 7H 10S QD`, in display order. Commas are added if any name has a space."""
    names = list(map(str, arranged(cards)))
    return (", " if any(" " in name for name in names) else " ").join(names)


def take(pile: list[T], count: int) -> list[T]:
    """Remove up to `count` cards from the top (the front) of a pile."""
    taken = pile[:count]
    del pile[:count]
    return taken
