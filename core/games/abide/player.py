"""The computer player for Abide. Weaker levels think alike, but forget more and misjudge more."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from facedown import Move, Text, phrase
from facedown.core.games.abide.deduction import PERFECT, Belief, Memory
from facedown.core.games.abide.rules import SHEET, VARIANTS
from facedown.core.games.abide.state import View
from facedown.core.games.abide.verbs import GUESS, PASS, PLAY, RULE


class Skill(NamedTuple):
    memory: Memory
    error: float
    """The standard deviation of the noise added to a card's expected number of calls."""
    sure: float
    """The probability at which it guesses a rule, or treats its own rule as discovered."""


SKILLS = {
    "smart": Skill(PERFECT, error=0, sure=0.9),
    "fair": Skill(memory=(11, 5), error=0.4, sure=0.85),
    "easy": Skill(memory=(4, 1), error=1.3, sure=0.6),
}
# Weights for picking a rule. Often-broken rules hurt more, but always picking them is predictable.
_APPETITE = {"escalation": 3, "black": 3, "mono": 3, "vip": 3, "suits": 2, "evens": 2}
# Weights for a penalty of 1, when often-broken rules gain little and being guessed still costs 5.
_CAUTION = {"skip": 2, "rewind": 2, "banned": 2}
WORRYING, RISKY = 0.1, 0.5
"""Expected calls at which a sure guess beats playing a card, and at which other moves do."""


def choose(view: View, random: Random, skill: Skill, *, may_change: bool) -> Move:
    me = view.me
    if me.rule is None:
        return _pick(view, me.barred, random)
    if view.last_chance:
        return PASS()
    assert view.seat is not None
    beliefs = {seat: Belief(view, seat, skill.memory) for seat in view.others}
    # Of equally safe cards, the lowest goes first: high ones stay safe for longer.
    risk, card = min(
        (sum(each.risk(card) for each in beliefs.values()) + random.gauss(0, skill.error), card)
        for card in sorted(me.hand)
    )
    if len(me.hand) == 1 and risk < RISKY:
        return PLAY(card)
    if _pass_wins(view):
        return PASS()

    for seat in sorted(beliefs, key=lambda seat: view.counts[seat]):
        name, chance = beliefs[seat].likeliest()
        is_ahead = view.counts[seat] <= min(len(me.hand), 3)
        if chance >= skill.sure and name != me.rule.name and (is_ahead or risk >= WORRYING):
            return GUESS(seat, name)

    if sum(each.holds_up() for each in beliefs.values()) >= RISKY:
        return PASS()
    # Opponents who have only ever played cards are unlikely to guess this seat's rule.
    is_watched = any(turn.seat != view.seat and not turn.card for turn in view.history)
    in_danger = may_change and is_watched and (risk >= RISKY or len(me.hand) > 2)
    if in_danger and Belief(view, view.seat, skill.memory).likeliest()[1] >= skill.sure:
        return _pick(view, me.rule.name, random)
    # Playing sheds a card and passing draws one, so play if the expected penalty is under 2.
    return PLAY(card) if risk * view.house.penalty < 2 else PASS()


def _pass_wins(view: View) -> bool:
    leads = all(len(view.me.hand) < view.counts[seat] for seat in view.others)
    return view.house.dry_ends and not view.drawable and leads


def _pick(view: View, barred: str | None, random: Random) -> Move:
    names = [name for name in VARIANTS if name != barred]
    appetite = _APPETITE if view.house.penalty > 1 else _CAUTION
    [name] = random.choices(names, [appetite.get(name, 1) for name in names])
    rule = random.choice(VARIANTS[name])
    return RULE(name, rule.kind or rule.card) if SHEET[name].picks else RULE(name)


def reason(view: View, move: Move, names: Sequence[str]) -> Text:
    if move.verb is RULE:
        if view.me.rule:
            return phrase("Your calls have given your rule away, and a guess would cost you 5.")
        return phrase("Any will do. A rule that is broken often hurts more, but is guessed sooner.")
    if view.last_chance:
        return phrase("Only you can tell whether a rule of your own was broken.")
    beliefs = {seat: Belief(view, seat) for seat in view.others}
    if move.verb is GUESS:
        seat = move.args[0]
        return phrase(
            "Going by what {player} has called and allowed, it's {percent}% likely.",
            player=names[seat],
            percent=round(100 * beliefs[seat].likeliest()[1]),
        )
    if move.verb is PASS:
        if _pass_wins(view):
            return phrase("Nothing is left to draw, so that ends the game with you ahead.")
        if sum(each.holds_up() for each in beliefs.values()) >= RISKY:
            return phrase("A Skip or Rewind probably applies, and then passing is free.")
        return phrase("Every card you hold is likely to cost more than the 1 that a pass does.")
    risk, seat = max((each.risk(*move.args), seat) for seat, each in beliefs.items())
    if not (percent := round(100 * risk)):
        return phrase("Going by the calls so far, it breaks nobody's rule.")
    return phrase(
        "Going by the calls so far, it's your safest card. "
        "The likeliest to call it is {player}, at {percent}%.",
        player=names[seat],
        percent=percent,
    )
