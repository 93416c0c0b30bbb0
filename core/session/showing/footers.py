"""The end of each message: what a seat should do or wait for now."""

from collections.abc import Sequence
from dataclasses import replace

from facedown.core.cards import Card
from facedown.core.games.game import Prompt
from facedown.core.games.match import Match
from facedown.core.language.durations import HOUR
from facedown.core.language.phrases import Duration, Text, hand_line, joined, phrase, stacked
from facedown.core.language.slots import PlayerSlot
from facedown.core.language.verbs import Move
from facedown.core.language.zones import LocalTime
from facedown.core.session.context.due import when_due
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.context.sitting import GAME_MISSING, Sitting
from facedown.core.session.records.notes import Footer, Keyboard
from facedown.core.session.records.table import Phase, Table
from facedown.core.session.showing import lobby, paging
from facedown.core.session.showing.keyboards import (
    PromptButtons,
    anywhere,
    at_table,
    game_move,
    rows,
    verb_label,
)

_PARKED = phrase(
    "This table hit a bug, and is saved as it was. {BACK} tries again; {LEAVE} moves on."
)
PAUSED = phrase("Paused until someone is {BACK}.")
GAME_PAUSED = phrase("The game is paused.")
WAY_OUT = phrase("Or {NEVERMIND}.")
"""Where there is no button to go back. The word that people try instead, CANCEL, opts them out."""
WAY_IN = phrase("{NEW} opens a table, and {JOIN} takes you to a friend's.")
START_AFRESH = phrase("{NEW} opens a table.")
NEXT_GAME = phrase("{AGAIN} for a rematch, or {SET} to change it first.")
NEXT_DEAL = phrase(
    "You have a place in the next deal. {TABLE} shows this game, and {LEAVE} drops out."
)
WATCHING = phrase("You're watching. {JOIN} asks for a seat, and {LEAVE} stops the news.")
MOST_CHOICES_LISTED = 11
LONG_TIMER = HOUR


def parked(table: Table) -> Text:
    return GAME_MISSING if table.game_missing else _PARKED


def awaited(sitting: Sitting, names: Sequence[str] = ()) -> Text:
    """Who is awaited, by these names if any are given, and who of them is asleep."""
    seats = sitting.table.awaited
    shown = [
        phrase("{player} (asleep)", player=name) if sitting.is_asleep(seat.seat) else name
        for seat, name in zip(seats, names or seats, strict=True)
    ]
    return phrase("Waiting for {players}.", players=shown)


def asleep(sitting: Sitting, number: int) -> Text:
    wall = sitting.time.wall
    return phrase(
        "It's quiet hours for {player}, so their turn will wait about {time}.",
        player=sitting.table.names[number],
        time=Duration.about(sitting.hours(number).next_awake(wall) - wall),
    )


def for_seat(sitting: Sitting, number: int, page: str = "") -> Footer:
    to = sitting.to_seat(number)
    if sitting.table.running and sitting.table.seats[number].wait:
        return _prompt(to, sitting, number, page)
    footer = _without_prompt(to, sitting, number)
    return footer if to.traits.buttons else Footer(footer.text)


def _without_prompt(to: Recipient, sitting: Sitting, number: int) -> Footer:
    table = sitting.table
    if table.phase is Phase.OVER and not sitting.has_just_ended:
        return replace(_afterwards(to, table), text=to.render(NEXT_GAME))
    if not table.open:
        return _afterwards(to, table)
    if table.parked:
        return Footer(to.render(parked(table)))
    if table.phase is Phase.LOBBY:
        return lobby.for_seat(to, sitting, number)
    if not table.seats[number].present:
        away = phrase("A stand-in has your seat until you say {BACK}.")
        text = phrase("The game is paused until you say {BACK}.") if table.paused else away
        return Footer(to.render(text), [[at_table(to, table, phrase("I'm back"), "back")]], "away")
    asides = _asides(to, sitting, number) if to.traits.buttons else []
    return Footer(to.render(awaited(sitting)), asides, "asides" if asides else "")


def rematch(to: Recipient, table: Table) -> Footer:
    again = at_table(to, table, phrase("Play again"), "again")
    return Footer("", [[again, at_table(to, table, phrase("Lobby"), "lobby")]], "over")


def _afterwards(to: Recipient, table: Table) -> Footer:
    footer = rematch(to, table) if table.phase is Phase.OVER else Footer("", [[]])
    footer.buttons[0].append(anywhere(to, phrase("New table"), "new"))
    return footer


def _asides(to: Recipient, sitting: Sitting, number: int) -> Keyboard:
    verbs = sitting.match.asides(number)
    return rows([game_move(to, sitting.table, verb_label(to, verb), verb.name) for verb in verbs])


def hand_and_secret(sitting: Sitting, number: int) -> Text:
    view = sitting.match.view(number)
    game = sitting.game
    secret = sitting.match.attributed(game.secret(view))
    text = stacked(hand_line(game.hand(view)) if game.deck else "", secret)
    return text or phrase("This game has no cards.")


def _hand(to: Recipient, sitting: Sitting, number: int) -> str:
    hand = sitting.game.hand(sitting.match.view(number))
    return to.render(hand_line(hand)) if hand else ""


def _buttons(to: Recipient, sitting: Sitting, number: int) -> PromptButtons:
    wait = sitting.table.seats[number].wait
    assert wait
    return PromptButtons(to, sitting, number, wait.id)


def _with_example(to: Recipient, text: Text, hand: str, match: Match, move: Move) -> Footer:
    example = to.render(move.text(match.names, bare=move.verb.bare)) if move.complete else ""
    reply = phrase("Reply e.g. {move}", move=example) if move.complete else ""
    return Footer(to.render(stacked(text, reply)), hand=hand, example=example)


def _deadline(sitting: Sitting, number: int) -> Text:
    due = when_due(sitting, number)
    if not due or due.allowed < LONG_TIMER:
        return ""
    if zones := sitting.hours(number).zones:
        return phrase("By {time}.", time=LocalTime(due.deadline, zones))
    return phrase("You have {time}.", time=Duration.about(due.deadline - due.counted_from))


def prompt_in_short(sitting: Sitting, number: int) -> Footer:
    to, match = sitting.to_seat(number), sitting.match
    hand, text = _hand(to, sitting, number), phrase("{HAND} shows your turn in full.")
    return _with_example(to, stacked(text, hand), hand, match, match.example(number))


def _prompt(to: Recipient, sitting: Sitting, number: int, page: str) -> Footer:
    match, hand = sitting.match, _hand(to, sitting, number)
    prompt = match.prompt(number)
    asked = match.attributed((prompt.beside_buttons if to.traits.buttons else "") or prompt.text)
    text = stacked(
        match.attributed(prompt.context), hand, joined(" ", [asked, _deadline(sitting, number)])
    )
    if not to.traits.buttons:
        footer = _with_example(to, text, hand, match, match.example(number))
        return replace(footer, lead=len(to.render(prompt.context).splitlines()))
    buttons = _buttons(to, sitting, number)
    choices, verbs = buttons.first({v: match.attributed(t) for v, t in prompt.labels.items()})
    footer = Footer(to.render(text), verbs + _asides(to, sitting, number), buttons.stamp, hand=hand)
    return paging.fitted(to, footer, choices, page)


def next_part(move: Move, names: Sequence[str]) -> Text:
    assert move.next_slot
    so_far = joined(" ", [move.verb.command, *(s.label(v, names) for s, v in move.filled())])
    return joined(": ", [so_far, move.next_slot.question])


def caution(move: Move, prompt: Prompt) -> Text:
    """A prompt is about its usual verb. Any other must say what it does before it is finished."""
    return "" if move.verb is next(iter(prompt.moves)) else move.verb.help


def question(
    sitting: Sitting, number: int, move: Move, card: Card | None = None, page: str = ""
) -> Footer:
    """Ask for the next part of an answer to the seat's prompt. `card` is for a later part."""
    to, match, slot = sitting.to_seat(number), sitting.match, move.next_slot
    assert slot
    hand, options = _hand(to, sitting, number), match.check(number, move)
    asked = match.attributed(next_part(move, match.names))
    if (
        move.verb.secret
        and isinstance(slot, PlayerSlot)
        and any(card in o for o in options.values())
    ):
        asked = phrase("Who gets {card}?", card=card)
    described = match.attributed(stacked(*map(slot.describe, options)))
    above = stacked(described, hand, caution(move, match.prompt(number)))
    if to.traits.buttons:
        buttons = _buttons(to, sitting, number)
        choices, ways_back = buttons.after(move)
        footer = Footer(to.render(stacked(above, asked)), ways_back, buttons.stamp, hand=hand)
        return paging.fitted(to, footer, choices, page)
    if not described and 0 < len(options) <= MOST_CHOICES_LISTED:
        labels = [match.attributed(slot.label(value, match.names)) for value in options]
        asked = phrase("{question} {choices:or}.", question=asked, choices=labels)
    asked = stacked(above, joined(" ", [asked, WAY_OUT]))
    footer = _with_example(to, asked, hand, match, match.example(number, move))
    return replace(footer, lead=len(to.render(described).splitlines()))
