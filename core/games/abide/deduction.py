"""Infers a player's secret rule from the cards that they did and did not call."""

from collections import defaultdict

from facedown import Card
from facedown.core.games.abide import evidence
from facedown.core.games.abide.rules import VARIANTS, Rule
from facedown.core.games.abide.state import View

Memory = tuple[float, float]
"""Two spans in turns: how long a call is remembered, and how long an uncalled card is."""
PERFECT: Memory = (float("inf"), float("inf"))


class Belief:
    """The odds of each rule that a seat may hold. Every rule name starts out equally likely."""

    def __init__(self, view: View, seat: int, memory: Memory = PERFECT) -> None:
        known, found = view.known[seat], evidence.against(view, seat)
        calls_since, silences_since = (len(view.history) - turns for turns in memory)
        self.trail, self._is_brand = found.trail, known.by_hand
        no_skip = {rank for rank, turn in found.no_skip.items() if turn >= silences_since}
        rules = [
            rule
            for name, variants in VARIANTS.items()
            if name not in known.is_not and known.name in (None, name) and not known.by_hand
            for rule in variants
            if not (name in ("skip", "rewind") and rule.kind in no_skip)
        ]
        # Filter by calls first, since one call rules out more than many uncalled cards do.
        for turn, card, trail in found.called:
            if turn >= calls_since:
                rules = [rule for rule in rules if rule.broken_by(card, trail)]
        for turn, card, trail in found.let_pass:
            if turn >= silences_since:
                rules = [rule for rule in rules if not rule.broken_by(card, trail)]
        total = sum(1 / len(VARIANTS[rule.name]) for rule in rules)
        self.odds: list[tuple[Rule, float]] = [
            (rule, 1 / len(VARIANTS[rule.name]) / total) for rule in rules
        ]

    def risk(self, card: Card) -> float:
        """The chance that this seat calls the card."""
        return sum(odds for rule, odds in self.odds if rule.broken_by(card, self.trail))

    def holds_up(self) -> float:
        """The chance that this seat's Skip or Rewind applies to the coming turn."""
        last = self.trail.last
        if not (last and self.trail.fresh):
            return 0
        return sum(
            odds
            for rule, odds in self.odds
            if rule.name in ("skip", "rewind") and rule.kind == last.rank
        )

    def likeliest(self) -> tuple[str, float]:
        """Returns the name of the likeliest rule, and its probability."""
        by_name: dict[str, float] = defaultdict(float)
        for rule, odds in self.odds:
            by_name[rule.name] += odds
        return max(
            by_name.items(), key=lambda each: each[1], default=("brand", float(self._is_brand))
        )
