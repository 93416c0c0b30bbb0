"""The computer player for Go Fish, and its reasons. Its levels differ in what they remember."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from facedown import Move, Text, phrase
from facedown.core.games.gofish.referee import ASK, all_of
from facedown.core.games.gofish.state import View, known

ASKS_REMEMBERED = {"smart": 100, "fair": 1, "easy": 0}


def choose(view: View, random: Random, level: str) -> Move:
    remembered = view.asks[max(0, len(view.asks) - ASKS_REMEMBERED[level]) :]
    holds, held = known(remembered), Counter(card.rank for card in view.hand)
    last_asked = {(each.target, each.rank): age for age, each in enumerate(reversed(remembered))}

    def worth(target: int, rank: int) -> float:
        if level == "easy":
            return random.random()
        if (is_held := holds.get((target, rank))) is None:
            return held[rank] + view.counts[target] / 10 + random.random() / 10
        # Someone who lacked a value long ago may have drawn one since.
        return 10 + held[rank] if is_held else -1 / (1 + last_asked[target, rank])

    asks = [(target, rank) for target in view.targets for rank in view.ranks]
    return ASK(*max(asks, key=lambda ask: worth(*ask)))


def reason(view: View, move: Move, names: Sequence[str]) -> Text:
    target, rank = move.args
    if known(view.asks).get((target, rank)):
        return phrase(
            "{player} has asked for {cards}, so must hold one.",
            player=names[target],
            cards=all_of(rank),
        )
    return phrase("Nobody is known to hold what you need, so it's a guess.")
