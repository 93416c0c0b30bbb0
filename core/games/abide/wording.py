"""What Abide says as it is played."""

from collections.abc import Sequence

from facedown import Card, Event, Text, at_first, briefly, everyone, joined, phrase
from facedown.core.games.abide.rules import Rule
from facedown.core.games.abide.state import State, View

BRAND_REMINDER = phrase(
    "It must be something a player does, and must not win by itself. "
    "{CALL} an offender at any time, once between your turns."
)


def secret(rule: Rule | None) -> Text:
    return phrase("Your secret rule: {rule}.", rule=rule.text if rule else phrase("none just now"))


def it_was(rule: Rule) -> Text:
    return phrase("It was {rule}.", rule=rule.text)


def played(player: str, card: Card, under: Card | None) -> Event:
    """Announces a card. Only the log names the card beneath, as it may be read from any line."""
    in_full = phrase("{player} played {card} on {under}.", player=player, card=card, under=under)
    news = phrase("{player} played {card}.", player=player, card=card)
    return everyone(
        at_first(news, joined("", [player, " ", card, "."])), logged=in_full if under else news
    )


def rewound(card: Card) -> Event:
    """Announces a Rewind. Unless `turns` is `open`, that waits until the next player has moved."""
    text = phrase("{card} set off a Rewind: the next player had to pass. Play reverses.", card=card)
    return everyone(
        briefly(text, phrase("Rewind on {card}: play reverses.", card=card)), emoji="🔄"
    )


def drew(player: str, count: int) -> Text:
    return phrase("{player} drew {count}.", player=player, count=count)


def twins(names: Sequence[str], drawn: Sequence[int]) -> Text:
    each = phrase("They draw {count} each.", count=drawn[0])
    costs = [each] if len(set(drawn)) == 1 else map(drew, names, drawn)
    share = phrase("{players} are caught sharing a rule, and repick.", players=names)
    return joined(" ", [share, *costs])


def ending(winners: Sequence[str], cards: int, *, ran_dry: bool) -> Text:
    if not cards:
        return phrase("{player} is out of cards!", player=winners[0])
    fewest = phrase("Fewest cards: {players}, with {count}.", players=winners, count=cards)
    why = phrase("Nothing is left to draw!") if ran_dry else phrase("Out of turns!")
    return joined(" ", [why, fewest])


def reveal(state: State, names: Sequence[str]) -> Text:
    held = [
        joined(": ", [name, rule.text])
        for name, player in zip(names, state.players, strict=True)
        if (rule := player.rule or player.former)
    ]
    return phrase("The rules were - {rules}.", rules=joined("; ", held)) if held else ""


def counts(held: Sequence[int], names: Sequence[str], seats: Sequence[int]) -> Text:
    each = [joined(" ", [names[seat], held[seat]]) for seat in seats]
    return phrase("Cards: {counts}", counts=joined(", ", each))


def progress(view: View) -> Text:
    if view.turn is None:
        return phrase("The deal comes once everyone has picked a secret rule.")
    facts = []
    if limit := view.house.turn_limit:
        turn = min(len(view.history) + 1, limit)
        facts.append(phrase("Turn {turn} of {limit}.", turn=turn, limit=limit))
    if view.house.dry_ends:
        facts.append(phrase("{count} left to draw.", count=view.drawable))
    if view.direction < 0:
        facts.append(phrase("Order reversed."))
    return joined(" ", facts)


def board(view: View, names: Sequence[str]) -> Text:
    if view.turn is None:
        return progress(view)
    top = phrase("Top card: {card}.", card=view.top or phrase("none yet"))
    return joined(
        "\n", [joined(" ", [top, progress(view)]), counts(view.counts, names, range(len(names)))]
    )
