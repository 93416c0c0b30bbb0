"""What everyone has seen of a player's rule since they picked it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from facedown import Card, Text, joined, phrase
from facedown.core.games.abide.rules import SHEET, Trail
from facedown.core.games.abide.state import View

LATEST = 12
"""The most called cards, and the most allowed cards, that `CLUES` lists."""


class Play(NamedTuple):
    turn: int
    card: Card
    trail: Trail
    """The trail just before this card was played."""


@dataclass
class Evidence:
    trail: Trail
    called: list[Play] = field(default_factory=list)
    let_pass: list[Play] = field(default_factory=list)
    no_skip: dict[int, int] = field(default_factory=dict)
    """The values shown not to trigger a Skip or Rewind, each with the last turn that showed it."""
    free_passes: list[Card] = field(default_factory=list)
    """The cards after which someone passed for free, as a Skip or a Rewind allows."""


def against(view: View, seat: int) -> Evidence:
    known = view.known[seat]
    found = Evidence(Trail(known.top))
    for number, turn in enumerate(view.history[known.since :], known.since):
        trail = found.trail
        if turn.card is None:
            if turn.paid_to_pass and trail.fresh and trail.last:
                found.no_skip[trail.last.rank] = number
            if turn.passed_free and trail.fresh and trail.last:
                found.free_passes.append(trail.last)
            found.trail = trail.rested()
            continue
        if seat in turn.callers:
            found.called.append(Play(number, turn.card, trail))
        elif turn.seat != seat:
            found.let_pass.append(Play(number, turn.card, trail))
        found.trail = trail.after(turn.card)
        if view.house.open_turns:
            found.trail = found.trail.rested()
    return found


def _listed(plays: Sequence[Play]) -> Text:
    shown = [
        phrase("{card} on {under}", card=card, under=trail.last)
        if trail.last
        else phrase("{card} first", card=card)
        for _, card, trail in plays[-LATEST:]
    ]
    if (more := len(plays) - LATEST) > 0:
        shown.append(phrase("and {count} earlier", count=more))
    return joined(", ", shown) or phrase("nothing")


def clues(view: View, seat: int, names: Sequence[str]) -> Text:
    known, player = view.known[seat], names[seat]
    if seat in view.picking:
        return phrase("{player} is picking a rule.", player=player)
    if known.by_hand:
        brand = SHEET["brand"].title
        return phrase(
            "{player} has used {CALL}, so their rule is {rule}.", player=player, rule=brand
        )
    found = against(view, seat)
    facts = [
        phrase("{player} called {cards}.", player=player, cards=_listed(found.called)),
        phrase("Allowed: {cards}.", cards=_listed(found.let_pass)),
    ]
    if found.free_passes:
        facts.append(phrase("Free passes after {cards}.", cards=found.free_passes[-LATEST:]))
    if known.name:
        facts.append(phrase("Guessed: {rule}.", rule=SHEET[known.name].title))
    elif known.is_not:
        titles = [SHEET[name].title for name in dict.fromkeys(known.is_not)]
        facts.append(phrase("Not {rules:or}.", rules=titles))
    return joined(" ", facts)
