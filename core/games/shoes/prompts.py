"""What Shoes asks. Each prompt must make sense to someone who has read nothing else for hours."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from facedown import (
    Card,
    Prompt,
    Text,
    at_first,
    briefly,
    choices,
    joined,
    phrase,
    plural,
    show,
    when_typed,
)
from facedown.core.games.shoes import wording
from facedown.core.games.shoes.remarks import COMPLIMENTS, INSULTS
from facedown.core.games.shoes.runs import RANKS, wider
from facedown.core.games.shoes.state import Trade, View, is_compliment
from facedown.core.games.shoes.verbs import ASK, COMPLIMENT, GIVE, INSULT, PASS, PAY, REFUSE, SWAP

_WANTS = {rank: choices(wider(rank)) for rank in RANKS}


def prompt(view: View, names: Sequence[str]) -> Prompt:
    assert view.seat is not None
    if view.to_pay:
        asked = _pay(view, names)
    elif trade := view.trade:
        other = names[trade.target if trade.answered else trade.starter]
        asked = (_request if trade.kind == "request" else _forced)(view, trade, other)
    else:
        asked = (_ask if any(view.complimented.values()) else _swap)(view, names)
    standing = wording.standing(view, view.points[view.seat])
    is_mid_turn = view.to_pay and view.complimented
    return replace(asked, context=briefly(standing) if is_mid_turn else standing)


def _suggestions(view: View, card: Card) -> Mapping[Text, Any]:
    """Offers one remark from each theme, and different remarks at each payment."""
    turn = 3 * (4 * view.match + view.round - 5) + len(view.complimented)
    themes = COMPLIMENTS if is_compliment(card) else INSULTS
    return choices(theme[turn % len(theme)] for theme in themes)


def _pay(view: View, names: Sequence[str]) -> Prompt:
    moves = {PAY: choices(view.unpaid, {card: _suggestions(view, card) for card in view.to_pay})}
    groups = []
    if insults := [card for card in view.to_pay if not is_compliment(card)]:
        moves[INSULT] = choices(view.unpaid, choices(insults))
        groups.append(phrase("{cards} (insult)", cards=show(insults)))
    if compliments := [card for card in view.to_pay if is_compliment(card)]:
        moves[COMPLIMENT] = choices(view.unpaid, choices(compliments))
        groups.append(phrase("{cards} (compliment)", cards=show(compliments)))
    parts = {"players": [names[seat] for seat in view.unpaid], "cards": joined(", ", groups)}
    ask = plural(
        "As Frenemy, {PAY} {players} your last extra card: {cards}.",
        "As Frenemy, {PAY} out {count} extra cards, one each to {players}: {cards}.",
        count=len(view.to_pay),
        **parts,
    )
    in_short = phrase("Now {PAY} {players} from {cards}.", **parts)
    later = phrase(
        "{PAY} {players} from {cards}.", players=parts["players"], cards=show(view.to_pay)
    )
    if not view.complimented:
        stakes = phrase("A compliment lets them start a trade; the insulted can't refuse one.")
        tip = phrase("Add your own words if you like.")
        at_once = phrase("One text can give all three.")
        full, brief = joined(" ", [ask, stakes, tip]), joined(" ", [ask, at_once])
        return Prompt(briefly(full, brief, later if view.match > 1 else ask), moves)
    return Prompt(briefly(ask, in_short, later), moves)


def _forced(view: View, trade: Trade, other: str) -> Prompt:
    if not trade.asked:
        ask = phrase(
            "You must swap with {player}: {GIVE} any card for an unseen one.", player=other
        )
    elif trade.answered:
        ask = phrase(
            "{player} met your demand for {want}. {GIVE} any card back.",
            player=other,
            want=trade.asked.text,
        )
        ask = at_first(ask, phrase("{GIVE} {player} any card back.", player=other))
    else:
        ask = phrase(
            "{player} demands {want}. You're insulted, so {GIVE} one; you'll get a card back.",
            player=other,
            want=trade.asked.text,
        )
        ask = at_first(
            ask, phrase("{GIVE} {player} your {want}.", player=other, want=trade.asked.text)
        )
    cards = view.givable
    return Prompt(ask, {GIVE: choices(cards)})


def _request(view: View, trade: Trade, other: str) -> Prompt:
    assert trade.asked
    cards = view.givable
    price = trade.price.text if trade.price else wording.ANY_CARD
    parts = {"player": other, "want": trade.asked.text}
    wish = phrase("{player} asks you for {want}.", **parts)
    if trade.answered:
        wish = phrase(
            "{player} has the {want} you asked for, and wants {price}.", **parts, price=price
        )
    if not cards:
        return Prompt(joined(" ", [wish, phrase("You have none, so say {NO}.")]), {REFUSE: {}})
    if trade.answered:
        ask = phrase("{GIVE} one to trade, or say {NO} and get nothing.")
        return Prompt(joined(" ", [wish, ask]), {GIVE: choices(cards), REFUSE: {}})
    ask = when_typed(
        phrase("{GIVE} one for any card back (add FOR K to hold out for a K), or say {NO}."),
        phrase("{GIVE} one and name your price, or say {NO}."),
    )
    ask = at_first(ask, phrase("{GIVE} one, or say {NO}."))
    return Prompt(joined(" ", [wish, ask]), {GIVE: choices(cards, _WANTS), REFUSE: {}})


def _swap(view: View, names: Sequence[str]) -> Prompt:
    partners = [names[seat] for seat in view.partners]
    ask = phrase(
        "All were insulted: {SWAP} a card for an unseen one from {players:or}, or {PASS}.",
        players=partners,
    )
    later = phrase("{SWAP} with {players:or}, or {PASS}.", players=partners)
    return Prompt(
        at_first(ask, later), {SWAP: choices(view.partners, choices(view.hand)), PASS: {}}
    )


def _ask(view: View, names: Sequence[str]) -> Prompt:
    asked = [
        phrase("{player} (may refuse)", player=names[seat])
        if view.complimented[seat]
        else phrase("{player} (must give)", player=names[seat])
        for seat in view.partners
    ]
    if len(asked) > 1 and not any(view.complimented[seat] for seat in view.partners):
        asked = [phrase("{players:or} (must give)", players=[names[s] for s in view.partners])]
    ask = phrase(
        "{ASK} {players:or} for a value, or {PASS}. You give a card back. One try only.",
        players=asked,
    )
    later = phrase("{ASK} {players:or}, or {PASS}.", players=asked)
    return Prompt(at_first(ask, later), {ASK: choices(view.partners, _WANTS), PASS: {}})
