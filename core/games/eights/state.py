"""A game of Crazy Eights as it is stored, and as one seat sees it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from facedown import Card, Rank

WILD, DRAW_TWO, SKIP, REVERSE = Rank.EIGHT, Rank.TWO, Rank.QUEEN, Rank.ACE
WINNING_SCORE = 100


def points(card: Card) -> int:
    """What a card that is left in a hand gives to whoever went out."""
    return 50 if card.rank == WILD else 1 if card.rank == Rank.ACE else min(card.rank, 10)


@dataclass(slots=True)
class State:
    has_actions: bool
    is_one_hand: bool
    scores: list[int]
    spare: list[Card]
    """The second deck, at a table that is too small to need it."""
    stock: list[Card]
    hands: list[list[Card]] = field(default_factory=list)
    discards: list[Card] = field(default_factory=list)
    """The discard pile, top card last."""
    suit: str = ""
    """The suit to follow. After an eight, it is the one that was named."""
    hands_dealt: int = 0
    turn: int = 0
    direction: int = 1
    has_drawn: bool = False
    drew_on: list[str] = field(default_factory=list)
    """For each seat, the suits on which it has drawn, and that it has not played since."""
    winner: int | None = None


@dataclass(slots=True)
class View:
    hand: Sequence[Card]
    top: Card
    suit: str
    counts: Sequence[int]
    scores: Sequence[int] | None
    """None in a game of one hand."""
    has_actions: bool
    is_my_turn: bool
    next_seat: int
    is_reversed: bool
    has_drawn: bool
    stock: int
    drawable: int
    drew_on: Sequence[str]

    @property
    def playable(self) -> list[Card]:
        """The cards that fit, each listed once even if the hand holds it twice."""
        ranks = (WILD, self.top.rank)
        return sorted({card for card in self.hand if card.suit == self.suit or card.rank in ranks})


def view_of(state: State, seat: int | None) -> View:
    return View(
        [] if seat is None else sorted(state.hands[seat]),
        state.discards[-1],
        state.suit,
        [len(hand) for hand in state.hands],
        None if state.is_one_hand else state.scores,
        state.has_actions,
        seat == state.turn,
        (state.turn + state.direction) % len(state.hands),
        state.direction < 0,
        state.has_drawn,
        len(state.stock),
        # The discards under the top card are shuffled in when they are needed.
        len(state.stock) + len(state.discards) - 1,
        state.drew_on,
    )
