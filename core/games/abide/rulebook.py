"""What `RULES` says about Abide, and what a first game begins with."""

from collections.abc import Iterable

from facedown import Text, briefly, by_topic, joined, phrase, when_typed
from facedown.core.games.abide.rules import SHEET, allowed
from facedown.core.games.abide.state import HouseRules

_AIM = phrase(
    "Abide: be first to empty your hand. Play any card, but if it breaks someone's secret rule, "
    "you draw cards."
)
_CALLS = phrase("I make the calls and insults for everyone. Examples are random; {HINT} advises.")
PRIMER = briefly(
    joined(" ", [_AIM, _CALLS]),
    phrase("Empty your hand to win. Play any card, but draw if it breaks someone's secret rule."),
)
_ACE = phrase("Ace is high, but that matters only under Escalation.")

_IN_SHORT = {
    "skip": (phrase("Skip"), phrase("chosen value skips a player")),
    "rewind": (phrase("Rewind"), phrase("Skip and reverse")),
    "suits": (phrase("Suits"), phrase("last Ace's suit")),
    "black": (phrase("Black/Red"), phrase("new colour or same value")),
    "mono": (phrase("Mono"), phrase("keep colour except J")),
    "evens": (phrase("Evens/Odds"), phrase("match odd/even")),
    "banned": (phrase("Banned"), phrase("one card")),
    "vip": (phrase("VIP"), phrase("after J/Q/K, only J/Q/K till a value")),
    "escalation": (phrase("Escalation"), phrase("go higher, Ace resets")),
    "brand": (phrase("Brand"), phrase("your own")),
}

_DETAILS = {
    "skip": phrase("Pick a value. Whoever is next after a card of that value must {PASS}."),
    "rewind": phrase(
        "Pick a value. A card of that value reverses the order, so whoever would have been next "
        "must {PASS}."
    ),
    "suits": phrase(
        "An Ace locks its suit: every card must follow it, until someone plays the same value as "
        "the top card."
    ),
    "black": phrase(
        "Each card must differ in colour from the top card, unless it has the same value."
    ),
    "mono": phrase(
        "Each card must have the top card's colour, unless it has the value you pick (Jack, if "
        "you don't)."
    ),
    "evens": phrase(
        "Among 2 to 10, even must follow even and odd must follow odd. J to A are free."
    ),
    "banned": phrase("Pick one card, like 7H. Nobody else may play it."),
    "vip": phrase(
        "J, Q or K opens the lounge. Then only J, Q or K may be played, until the value you pick "
        "closes it."
    ),
    "escalation": phrase(
        "Each card must be higher than the top card. Ace is high, and anything may follow an Ace."
    ),
    "brand": when_typed(
        phrase(
            "Make up a rule, like {RULE} brand no laughing, and {CALL} offenders yourself, once "
            "between your turns."
        ),
        phrase("Make up a rule, and {CALL} offenders yourself, once between your turns."),
    ),
}


def listing(names: Iterable[str]) -> Text:
    return joined("\n", [SHEET[name].line for name in names])


def short_listing(names: Iterable[str]) -> Text:
    """Lists the rules briefly enough to fit one SMS."""
    lines = [joined(" ", [SHEET[name].number, joined(": ", _IN_SHORT[name])]) for name in names]
    return joined("\n", lines)


def on_topic(topic: str, house: HouseRules) -> Text | None:
    """Returns the answer on a general topic, or None for any other, such as a rule's name."""
    names = allowed(house.brand)
    sheet = briefly(listing(names), short_listing(names))
    short = phrase(
        "Be first to empty your hand. Play any card, but draw {penalty} for each rival's secret "
        "rule it breaks. Or {PASS} or change your {RULE} (both draw 1), or {GUESS} Bob skip (the "
        "loser draws 5). {RULES} LIST shows the secret rules.",
        penalty=house.penalty,
    )
    return by_topic(topic, {"short": short, "list": sheet, "ace": _ACE, "ending": _endings(house)})


def _endings(house: HouseRules) -> Text:
    limits = [phrase("the turns")] if house.turn_limit else []
    limits += [phrase("the cards")] if house.dry_ends else []
    lines = [
        phrase("Players found to share a rule draw 2 and pick again."),
        phrase("If {limits:or} run out, fewest cards wins.", limits=limits) if limits else "",
    ]
    return joined("\n", lines)


def on_rule(name: str, house: HouseRules) -> Text:
    is_off = name == "brand" and not house.brand
    remedy = phrase("It needs {SET} brand on, before the deal.") if is_off else ""
    return joined(" ", [joined(": ", [SHEET[name].title, _DETAILS[name]]), remedy])


def whole(house: HouseRules) -> Text:
    turn = phrase(
        "On your turn, do one:\n"
        "- play a card: 7H. You draw {penalty} for each rule it breaks; yours never binds you\n"
        "- {GUESS} Bob skip: right, they draw 5; wrong, you do\n"
        "- {RULE} vip 4: change your rule and draw 1",
        penalty=house.penalty,
    )
    tapped_turn = phrase(
        "On your turn, do one:\n"
        "- Play a card. You draw {penalty} for each rule it breaks; yours never binds you\n"
        "- Guess a player's rule: right, they draw 5; wrong, you do\n"
        "- Change your rule, and draw 1",
        penalty=house.penalty,
    )
    names = allowed(house.brand)
    in_full = [joined(" ", [SHEET[name].number, on_rule(name, house)]) for name in names]
    passing = phrase("- {PASS}: draw 1, or nothing if a Skip or Rewind applies")
    lines = [
        _AIM,
        when_typed(turn, tapped_turn),
        phrase("- {PASS}: draw 1") if house.open_turns else passing,
        _endings(house),
        when_typed(listing(names), joined("\n", in_full)),
    ]
    return joined("\n", lines)
