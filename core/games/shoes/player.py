"""The computer player for Shoes. Weaker levels think alike, but forget and misjudge."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from facedown import Card, Move
from facedown.core.games.shoes.runs import RANKS, THREES, Want, longest_run, points_lost
from facedown.core.games.shoes.state import ROUNDS, SEATS, Trade, View
from facedown.core.games.shoes.verbs import ASK, GIVE, PASS, PAY, REFUSE, SWAP


class Skill(NamedTuple):
    error: float
    """The standard deviation of the noise added to a hand's worth, in Cool Points."""
    remembers_misses: bool
    asks_widely: bool
    """True if the player considers asking for more than one value at a time."""


SKILLS = {
    "smart": Skill(0, remembers_misses=True, asks_widely=True),
    "fair": Skill(0.8, remembers_misses=False, asks_widely=True),
    "easy": Skill(2, remembers_misses=False, asks_widely=False),
}
# What a ghost asks for: every straight holds a 5 or a 10, and most hold the values between.
_MIDDLE = Want((5, 6, 7)), Want((8, 9, 10))


def _values(cards: Iterable[Card]) -> int:
    """Returns the cards' values as a bit set."""
    return sum({1 << card.rank for card in cards})


@cache
def _loss(values: int, coming: int) -> float:
    """Returns the expected loss in Cool Points for these values, after `coming` random cards."""
    if coming == 0:
        return points_lost(len(longest_run(rank for rank in RANKS if values >> rank & 1)))
    return sum(_loss(values | 1 << rank, coming - 1) for rank in RANKS) / len(RANKS)


class Prospects:
    """What a hand is worth, and what a trade would do to it."""

    def __init__(self, view: View, random: Random, skill: Skill) -> None:
        self.hand, self.skill = view.hand, skill
        self.errors: dict[int, float] = defaultdict(lambda: random.gauss(0, skill.error))
        frenemies = [
            (view.frenemy + step) % len(SEATS) for step in range(1, ROUNDS - view.round + 1)
        ]
        self.coming = sum(frenemy != view.seat for frenemy in frenemies)
        self.without = {card: _values(c for c in view.hand if c != card) for card in view.hand}

    def loss(self, values: int) -> float:
        # The second term stands for later trades, and breaks ties towards open-ended runs.
        return _loss(values, self.coming) + _loss(values, self.coming + 1) / 2 + self.errors[values]

    def gain(self, out: Card, rank: int) -> float:
        return self.loss(_values(self.hand)) - self.loss(self.without[out] | 1 << rank)

    def spare(self, cards: Sequence[Card]) -> Card:
        return min(cards, key=lambda card: self.loss(self.without[card]))

    def best_want(self, gains: dict[int, float]) -> tuple[float, Want]:
        """Returns the best worth and want, weighing the chance it is held and its worst card."""
        first, second = sorted(RANKS, key=gains.__getitem__, reverse=True)[:2]

        def worth(want: Want) -> float:
            each = [gains[rank] for rank in want.ranks]
            return (1 - 0.6 ** len(each)) * (min(each) + sum(each) / len(each)) / 2

        wider = [Want((first, second)), *THREES] if self.skill.asks_widely else []
        want = max([Want((first,)), *wider], key=worth)
        return worth(want), want


def _as_args(want: Want) -> tuple[int] | tuple[int, Want]:
    return (want.ranks[0],) if len(want.ranks) == 1 else (want.ranks[0], want)


def choose(view: View, random: Random, skill: Skill) -> Move:
    assert view.seat is not None
    if view.to_pay:
        # The lowest card is the likeliest insult, which leaves its holder open to demands.
        leader = max(view.unpaid, key=lambda seat: (view.points[seat], random.random()))
        return PAY(leader, view.to_pay[0])
    if not view.points[view.seat]:
        return _choose_as_ghost(view, random)
    prospects = Prospects(view, random, skill)
    return _answer(view, view.trade, prospects) if view.trade else _start(view, prospects)


def _start(view: View, prospects: Prospects) -> Move:
    if not any(view.complimented.values()):
        spare = prospects.spare(view.hand)
        leader = max(view.partners, key=lambda seat: view.points[seat])
        worthwhile = sum(prospects.gain(spare, rank) for rank in RANKS) >= 0
        return SWAP(leader, spare) if worthwhile else PASS()
    gains = {rank: max(0, *(prospects.gain(out, rank) for out in view.hand)) for rank in RANKS}
    offers = []
    for seat in view.partners:
        lacks = view.lacks[seat] if prospects.skill.remembers_misses else ()
        worth, want = prospects.best_want(gains | dict.fromkeys(lacks, 0))
        odds = 0.7 if view.complimented[seat] else 1
        offers.append((worth * odds, view.points[seat], seat, want))
    worth, _, seat, want = max(offers)
    return ASK(seat, *_as_args(want)) if worth > 0 else PASS()


def _answer(view: View, trade: Trade, prospects: Prospects) -> Move:
    cards = view.givable
    if not cards:
        return REFUSE()
    card = prospects.spare(cards)
    if trade.kind != "request":
        return GIVE(card)
    gains = {rank: prospects.gain(card, rank) for rank in RANKS}
    if trade.answered:
        assert trade.asked
        return GIVE(card) if sum(gains[rank] for rank in trade.asked.ranks) > 0 else REFUSE()
    worth, price = prospects.best_want(gains)
    return GIVE(card, *_as_args(price)) if worth > 0 else REFUSE()


def _choose_as_ghost(view: View, random: Random) -> Move:
    """A ghost cannot win, so it takes the leader's middle cards and gives back end ones."""
    trade = view.trade
    worst = max(view.givable, key=lambda card: abs(card.rank - 7.5), default=None)
    if trade:
        return GIVE(worst) if worst and (trade.kind != "request" or trade.answered) else REFUSE()
    victims = [seat for seat in view.partners if view.points[seat] and not view.complimented[seat]]
    if not victims:
        return PASS()
    leader = max(victims, key=lambda seat: view.points[seat])
    if any(view.complimented.values()):
        return ASK(leader, *_as_args(random.choice(_MIDDLE)))
    return SWAP(leader, worst)
