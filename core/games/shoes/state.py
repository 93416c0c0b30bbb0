"""A game of Shoes as it is stored, and as one seat sees it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from facedown import Card
from facedown.core.games.shoes.runs import Want

SEATS = range(4)
ROUNDS = 4
COOL_POINTS = 3


def is_compliment(card: Card) -> bool:
    return card.rank >= 10


@dataclass(frozen=True, slots=True)
class Trade:
    """The public side of a trade under way."""

    kind: Literal["request", "demand", "blind"]
    starter: int
    target: int
    asked: Want | None = None
    price: Want | None = None
    answered: bool = False
    """True once the target has given or offered a card, and the starter is awaited."""

    @property
    def want(self) -> Want | None:
        """What the awaited trader must give; None for any card."""
        return self.price if self.answered else self.asked


class Attempt(NamedTuple):
    """What everyone saw of a trade that is over."""

    trade: Trade
    result: Literal["traded", "refused", "missed"]


@dataclass(slots=True)
class State:
    frenemy: int
    points: list[int] = field(default_factory=lambda: [COOL_POINTS for _ in SEATS])
    match: int = 0
    round: int = 0
    stock: list[Card] = field(default_factory=list)
    hands: list[list[Card]] = field(default_factory=list)
    to_pay: list[Card] = field(default_factory=list)
    complimented: dict[int, bool] = field(default_factory=dict)
    """For each seat paid so far this round, True for a compliment and False for an insult."""
    starters: list[int] = field(default_factory=list)
    trade: Trade | None = None
    offered: Card | None = None
    """The card promised to the current trade, which is still in its owner's hand."""
    lacks: list[list[int]] = field(default_factory=list)
    """For each seat, the values that a missed demand has shown it to lack."""
    attempts: list[Attempt] = field(default_factory=list)
    """The trades attempted in this match, for `CLUES`."""
    is_one_match: bool = False


@dataclass(slots=True)
class View:
    seat: int | None
    hand: Sequence[Card]
    to_pay: Sequence[Card]
    frenemy: int
    points: Sequence[int]
    match: int
    round: int
    counts: Sequence[int]
    complimented: dict[int, bool]
    trade: Trade | None
    lacks: Sequence[Sequence[int]]
    attempts: Sequence[Attempt]
    stock: int
    is_one_match: bool

    @property
    def partners(self) -> list[int]:
        return [seat for seat in SEATS if seat not in (self.seat, self.frenemy)]

    @property
    def givable(self) -> Sequence[Card]:
        """The cards that would do for the trade under way."""
        want = self.trade and self.trade.want
        return want.fitting(self.hand) if want else self.hand

    @property
    def unpaid(self) -> list[int]:
        return [seat for seat in SEATS if seat != self.frenemy and seat not in self.complimented]


def view_of(state: State, seat: int | None) -> View:
    return View(
        seat,
        [] if seat is None else sorted(state.hands[seat]),
        sorted(state.to_pay) if seat == state.frenemy else [],
        state.frenemy,
        state.points,
        state.match,
        state.round,
        [len(hand) for hand in state.hands],
        state.complimented,
        state.trade,
        state.lacks,
        state.attempts,
        len(state.stock),
        state.is_one_match,
    )
