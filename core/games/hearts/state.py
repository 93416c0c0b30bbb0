"""A game of Hearts as it is stored, and as one seat sees it; and which cards may be played."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from facedown import SUIT_NAMES, Arranged, Card, Rank, Text, phrase

SEATS = range(4)
TWO_OF_CLUBS, QUEEN_OF_SPADES = Card(Rank.TWO.value, "C"), Card(Rank.QUEEN.value, "S")
HAND_SIZE, PASSED, MOON, LOSING_SCORE = 13, 3, 26, 100
PASS_STEPS = (1, 3, 2, 0)
"""How many seats to the left the cards go in each hand: left, right, across, and none."""


def points(cards: Iterable[Card]) -> int:
    return sum(13 if card == QUEEN_OF_SPADES else card.suit == "H" for card in cards)


def by_suit(cards: Iterable[Card]) -> Arranged[Card]:
    """Sorts cards by suit and then by value, with the suits alternating in colour."""
    return Arranged(sorted(cards, key=lambda card: ("CDSH".index(card.suit), card.rank)))


def winning(trick: Sequence[Card]) -> Card:
    return max(card for card in trick if card.suit == trick[0].suit)


@dataclass(slots=True)
class State:
    is_one_hand: bool
    scores: list[int] = field(default_factory=lambda: [0 for _ in SEATS])
    hands_dealt: int = 0
    hands: list[list[Card]] = field(default_factory=list)
    passing: list[list[Card]] = field(default_factory=list)
    """The cards that each seat has put aside. The list is empty once they have changed hands."""
    played: list[Card] = field(default_factory=list)
    """The cards played in this hand, in order. Each group of four is a trick."""
    leaders: list[int] = field(default_factory=list)
    """The seat that leads each trick of this hand."""
    is_over: bool = False


@dataclass(slots=True)
class View:
    seat: int | None
    hand: Arranged[Card]
    passed: Sequence[Card]
    counts: Sequence[int]
    scores: Sequence[int]
    is_one_hand: bool
    pass_steps: int
    still_passing: Sequence[int]
    played: Sequence[Card]
    leaders: Sequence[int]

    @property
    def trick(self) -> Sequence[Card]:
        """The cards of the trick that is under way."""
        return self.played[len(self.played) - len(self.played) % 4 :]

    @property
    def tricks(self) -> list[dict[int, Card]]:
        """Each trick that has been led, as its cards by seat, in the order of play."""
        return [
            {(leader + n) % 4: card for n, card in enumerate(self.played[start : start + 4])}
            for start, leader in zip(range(0, len(self.played), 4), self.leaders, strict=False)
        ]

    @property
    def taken(self) -> list[int]:
        """Each seat's points in this hand. Whoever takes a trick leads the next."""
        taken = [0 for _ in SEATS]
        for number, taker in enumerate(self.leaders[1:]):
            taken[taker] += points(self.played[4 * number : 4 * number + 4])
        return taken

    @property
    def is_broken(self) -> bool:
        return points(self.played) > 0

    def lacks(self, seat: int) -> set[str]:
        """The suits that a seat has failed to follow."""
        led = ((next(iter(trick.values())).suit, trick.get(seat)) for trick in self.tricks)
        return {suit for suit, card in led if card and card.suit != suit}

    @property
    def rule_in_force(self) -> tuple[Sequence[Card], Text]:
        """The cards that may be played, and the rule that bars any others."""
        hand, trick = self.hand, self.trick
        if not self.played:
            return [card for card in hand if card == TWO_OF_CLUBS], phrase("2C leads.")
        if not trick:
            safe = [] if self.is_broken else [card for card in hand if card.suit != "H"]
            return safe or hand, phrase("You can't lead a heart until one, or QS, has been played.")
        if following := [card for card in hand if card.suit == trick[0].suit]:
            return following, phrase(
                "You must follow suit: {suit}.", suit=SUIT_NAMES[trick[0].suit]
            )
        safe = [card for card in hand if not points([card])] if len(self.played) < 4 else []
        return safe or hand, phrase("No hearts or QS on the first trick.")


def view_of(state: State, seat: int | None) -> View:
    return View(
        seat,
        by_suit([] if seat is None else state.hands[seat]),
        by_suit(state.passing[seat] if state.passing and seat is not None else []),
        [len(hand) for hand in state.hands],
        state.scores,
        state.is_one_hand,
        PASS_STEPS[(state.hands_dealt - 1) % len(PASS_STEPS)],
        [each for each, cards in enumerate(state.passing) if not cards],
        state.played,
        state.leaders,
    )
