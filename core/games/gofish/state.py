"""A game of Go Fish as it is stored, and as one seat sees it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from facedown import Card

BOOK, ALL_BOOKS, QUICK_BOOKS = 4, 13, 3


class Ask(NamedTuple):
    """What everyone saw of one move."""

    seat: int
    target: int
    rank: int
    got: int
    """The number of cards that the target handed over."""


@dataclass(slots=True)
class State:
    is_quick: bool
    pond: list[Card]
    hands: list[list[Card]]
    books: list[list[Card]]
    """For each seat, the cards of its books."""
    turn: int = 0
    asks: list[Ask] = field(default_factory=list)
    """The asks for each value that is not yet a book."""


@dataclass(slots=True)
class View:
    seat: int | None
    hand: Sequence[Card]
    counts: Sequence[int]
    books: Sequence[Sequence[int]]
    """For each seat, the values of its books."""
    pond: int
    asks: Sequence[Ask]
    is_quick: bool

    @property
    def ranks(self) -> list[int]:
        return sorted({card.rank for card in self.hand})

    @property
    def targets(self) -> list[int]:
        return [seat for seat, count in enumerate(self.counts) if count and seat != self.seat]


def view_of(state: State, seat: int | None) -> View:
    return View(
        seat,
        [] if seat is None else sorted(state.hands[seat]),
        [len(hand) for hand in state.hands],
        [sorted({card.rank for card in cards}) for cards in state.books],
        len(state.pond),
        state.asks,
        state.is_quick,
    )


def winners(state: State) -> list[int]:
    """Returns the seats with the most books, or an empty list until the game is over."""
    books = [len(cards) // BOOK for cards in state.books]
    is_over = max(books) >= QUICK_BOOKS if state.is_quick else False
    is_over |= sum(books) == ALL_BOOKS
    return [seat for seat, count in enumerate(books) if is_over and count == max(books)]


def known(asks: Sequence[Ask]) -> dict[tuple[int, int], bool]:
    """By seat and value: True if the asks show that it is held, False if it was last missing."""
    holds = {}
    for seat, target, rank, _ in asks:
        holds[seat, rank], holds[target, rank] = True, False
    return holds
