"""What Abide asks. Each prompt must make sense to someone who has read nothing else for hours."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from facedown import DECK, Prompt, Rank, Text, Verb, at_first, briefly, choices, joined, phrase
from facedown.core.games.abide import rulebook, wording
from facedown.core.games.abide.rules import SHEET, Rule, allowed
from facedown.core.games.abide.state import GUESS_PENALTY, View
from facedown.core.games.abide.verbs import ANY, CALL, GUESS, PASS, PLAY, RULE

LAST_CHANCE_SECONDS = 30

Moves = dict[Verb, Mapping[Any, Any]]

_PICKS = {"kind": choices(Rank), "card": choices(DECK), "words": {}, None: {}}
_OTHER_MOVES = phrase(
    "Or use the turn to {PASS} or change {RULE} (both draw 1), or {GUESS} a rule (loser draws 5)."
)
_OPENING = phrase("Your turn: play any card.")
_IN_SHORT = phrase(
    "Your turn: play, {GUESS} (5 cards if wrong), {PASS} or new {RULE} (both draw 1)."
)
_LABELS = {
    GUESS: phrase("Guess (5 if wrong)"),
    RULE: phrase("Change rule (draw 1)"),
    PASS: phrase("Pass (draw 1)"),
}


@cache
def _picks(brand: bool, barred: str | None) -> Mapping[str, Any]:
    names = [name for name in allowed(brand) if name != barred]
    return {name: _PICKS[SHEET[name].picks] for name in names} | {ANY: {}}


@cache
def _guesses(brand: bool) -> Mapping[str, Any]:
    return choices(allowed(brand))


def prompt(view: View, names: Sequence[str]) -> Prompt:
    if view.me.rule is None:
        return _pick(view)
    return _last_chance(view) if view.last_chance else _turn(view, view.me.rule, names)


def calls(view: View) -> Moves:
    me = view.me
    if not me.rule or me.rule.name != "brand" or me.has_called or view.turn is None:
        return {}
    offenders = [s for s in view.others if not view.last_chance or not view.counts[s]]
    return {CALL: choices(offenders)} if offenders else {}


def _pick(view: View) -> Prompt:
    barred, picks = view.me.barred, _picks(view.house.brand, view.me.barred)
    tapped = phrase("Pick your secret rule, for the others to break.")
    ask = phrase("Pick your secret rule for the others to break, by name or number.")
    brief = phrase("Pick your secret rule.")
    if barred:
        ask = brief = tapped = phrase(
            "Pick a new secret rule, not {rule}.", rule=SHEET[barred].title
        )
    how = phrase("Reply ANY and I'll choose, or {RULES} LIST to see them.")
    listing = briefly(rulebook.listing(name for name in picks if name != ANY))
    asked = briefly(ask, joined(" ", [brief, how]))
    return Prompt(asked, {RULE: picks}, listing, beside_buttons=tapped)


def _last_chance(view: View) -> Prompt:
    ask = phrase("{CALL} the last card, or {PASS} and it wins.")
    if not calls(view):
        ask = phrase("You have no call to make. {PASS}, or wait.")
    return Prompt(ask, {PASS: {}}, seconds=LAST_CHANCE_SECONDS)


def _turn(view: View, rule: Rule, names: Sequence[str]) -> Prompt:
    moves: Moves = {
        PLAY: choices(sorted(view.me.hand)),
        GUESS: choices(view.others, _guesses(view.house.brand)),
        RULE: _picks(view.house.brand, view.me.barred),
        PASS: {},
    }
    opening = _OPENING if view.top else phrase("You lead: play any card.")
    cost: Text = ""
    if not any(turn.seat == view.seat for turn in view.history):
        cost = phrase("You draw {count} for each rival's rule it breaks.", count=view.house.penalty)
    later = phrase("Your turn on {top}.", top=view.top) if view.top else opening
    ask = briefly(joined(" ", [opening, cost, _OTHER_MOVES]), _IN_SHORT, later)
    top = phrase("Top card: {card}.", card=view.top) if view.top else ""
    facts = joined(" ", [top, phrase("Your rule: {rule}.", rule=rule.text)])
    context = joined("\n", [_standing(view, names), at_first(facts)])
    return Prompt(ask, moves, context, labels=_LABELS, beside_buttons=opening)


def _standing(view: View, names: Sequence[str]) -> Text:
    """Returns the others' card counts. Where texts cost money, shows them only near the end."""
    counts = wording.counts(view.counts, names, view.others)
    dearest_turn = max(GUESS_PENALTY, view.house.penalty * len(view.others))
    if view.house.dry_ends and view.drawable <= dearest_turn:
        left = phrase(
            "Deck {count} (plays refill it). If it runs short, fewest cards wins.",
            count=view.drawable,
        )
        return joined(" ", [left, counts])
    leaders = [names[seat] for seat in view.others if view.counts[seat] == 1]
    return briefly(counts, phrase("One card left: {players}.", players=leaders) if leaders else "")
