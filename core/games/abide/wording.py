"""The longer things that Abide says."""

from collections.abc import Sequence

from facedown.core.games.abide.insults import THEMES
from facedown.core.games.abide.rules import SHEET, Rule
from facedown.core.games.abide.state import View
from facedown.core.games.abide.verbs import MYINSULT
from facedown.core.games.dealer import Dealer
from facedown.core.language.text import flourish, listing, quote
from facedown.core.language.verbs import Names

PRIMER = """\
Abide: be first to empty your hand. Play any card, but if it breaks someone's secret rule, \
you're insulted and draw 2.
GUESS a rule: right, they draw 5; wrong, you do. RULES says more."""

TURN = """\
On your turn, do one:
- play a card: 7H. Each rule it breaks costs 2 cards; yours never binds you
- GUESS Bob skip: right, they draw 5; wrong, you do
- RULE vip 4: change your rule and draw 1
- PASS: free if a Skip or Rewind applies, else draw 1
Players found to share a rule draw 2 and pick again. If the laps run out, fewest cards wins."""

GISTS = {
    "skip": "a value skips the next player",
    "rewind": "a value reverses play",
    "suits": "an Ace locks its suit",
    "black": "colours alternate",
    "mono": "keep the colour",
    "evens": "keep odd or even",
    "banned": "one card is banned",
    "vip": "royals follow royals",
    "escalation": "always go higher",
    "brand": "you make it up",
}
DETAILS = {
    "skip": "Pick a value. Whoever is next after a card of that value must PASS.",
    "rewind": "Pick a value. A card of that value reverses the order, so whoever would have "
    "been next must PASS.",
    "suits": "An Ace locks its suit: every card must follow it, until someone plays the same "
    "value as the top card.",
    "black": "Each card must differ in colour from the top card, unless it has the same value.",
    "mono": "Each card must have the top card's colour, unless it has the value you pick "
    "(Jack, if you don't).",
    "evens": "Among 2 to 10, even must follow even and odd must follow odd. J to A are free.",
    "banned": "Pick one card, like 7H. Nobody else may play it.",
    "vip": "J, Q or K opens the lounge. Then only J, Q or K may be played, until the value you "
    "pick closes it.",
    "escalation": "Each card must be higher than the top card. Ace is high, and anything may "
    "follow an Ace.",
    "brand": "Make up a rule, like RULE brand no laughing, and CALL offenders yourself, once "
    "between your turns. The table needs SET brand on.",
}
BRAND_REMINDER = (
    "It must be something a player does, and must not win by itself. "
    "CALL an offender at any time, once between your turns."
)


def sheet(names: Sequence[str]) -> str:
    return "\n".join(
        f"{number} {SHEET[name].title}: {GISTS[name]}"
        for number, name in enumerate(SHEET, 1)
        if name in names
    )


def call(dealer: Dealer, caller: int, offender: int, drawn: int) -> str:
    name = dealer.names[offender]
    insult = dealer.phrase(caller, THEMES).upper()
    own = dealer.chairs[caller].preferences.get(MYINSULT.name, "").upper().rstrip("!. ")
    if own == "NAME":
        insult = quote(name.upper(), insult)
    elif own and own != "ANY":
        insult = quote(own, insult)
    shout = f'"ABIDE BY THE RULES, {insult}!"'
    return f"{flourish('📣')}{dealer.names[caller]}: {shout} {name} +{drawn}."


def twins(names: Names, drawn: Sequence[int]) -> str:
    costs = ", ".join(f"{name} +{count}" for name, count in zip(names, drawn, strict=True))
    return f"{flourish('👯')}{listing(names)} share a rule, so they repick. {costs}."


def reveal(rules: Sequence[Rule | None], names: Names) -> str:
    held = [f"{name}: {rule}" for name, rule in zip(names, rules, strict=True)]
    return f"The rules were - {'; '.join(held)}."


def counts(view: View, names: Names, seats: Sequence[int]) -> str:
    return "Cards: " + ", ".join(f"{names[seat]} {view.counts[seat]}" for seat in seats)


def board(view: View, names: Names) -> str:
    if view.turn is None:
        return "The deal comes once everyone has picked a secret rule."
    facts = [f"Top card: {view.top or 'none yet'}."]
    if view.house.turn_limit:
        turn = min(len(view.history) + 1, view.house.turn_limit)
        facts.append(f"Turn {turn} of {view.house.turn_limit}.")
    if view.direction < 0:
        facts.append("Order reversed.")
    return f"{' '.join(facts)}\n{counts(view, names, range(len(names)))}"
