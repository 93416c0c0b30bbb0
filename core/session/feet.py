"""The foot of each message: what a seat, or a group, should do or wait for now."""

from facedown.core.games.match import Match
from facedown.core.language.text import flourish, hand_line, listing, mention, stacked
from facedown.core.language.verbs import Move
from facedown.core.session import keyboards, lobby
from facedown.core.session.keyboards import anywhere, at_table, rows
from facedown.core.session.notes import Button, Foot, Keyboard
from facedown.core.session.sitting import Sitting
from facedown.core.session.table import Phase, Table

PARKED = "This table hit a bug, and is saved as it was. BACK tries again; LEAVE moves on."


def for_seat(sitting: Sitting, number: int) -> Foot:
    table, seat = sitting.table, sitting.table.seats[number]
    buttons = sitting.scene.traits(seat.platform).buttons
    if table.phase is Phase.PLAYING and not table.parked and seat.wait:
        return _prompt(sitting, number, buttons)
    foot = _without_prompt(sitting, number, buttons)
    return Foot(foot.text) if foot.buttons and not buttons else foot


def _without_prompt(sitting: Sitting, number: int, buttons: bool) -> Foot:
    table, seat = sitting.table, sitting.table.seats[number]
    if not table.open:
        return _afterwards(table)
    if table.parked:
        return Foot(PARKED)
    if table.phase is Phase.LOBBY:
        return lobby.for_seat(sitting, seat)
    if not seat.present:
        back = [[at_table(table, "I'm back", "back")]]
        state = "The game is paused" if table.paused else "A stand-in has your seat"
        return Foot(f"{state} until you say BACK.", back, "away")
    asides = _asides(sitting, number) if buttons else []
    return Foot(f"Waiting for {listing(awaited(table))}.", asides, "asides" if asides else "")


def awaited(table: Table) -> list[str]:
    return [seat.name for seat in table.seats if seat.wait]


def _asides(sitting: Sitting, number: int) -> Keyboard:
    verbs = sitting.match.asides(number)
    return rows([at_table(sitting.table, verb.name.title(), verb.name) for verb in verbs])


def _stamp(sitting: Sitting, number: int) -> str:
    wait = sitting.table.seats[number].wait
    assert wait
    return f"{sitting.table.code}.p{wait.id}"


def _hand(sitting: Sitting, number: int) -> str:
    hand = sitting.game.hand(sitting.match.view(number))
    return hand_line(hand) if hand else ""


def _prompt(sitting: Sitting, number: int, buttons: bool) -> Foot:
    match, stamp = sitting.match, _stamp(sitting, number)
    prompt = match.prompt(number)
    text = stacked(prompt.context, _hand(sitting, number), prompt.text)
    if buttons:
        keyboard = keyboards.for_prompt(stamp, prompt.moves, match.names)
        return Foot(text, keyboard + _asides(sitting, number), stamp)
    return Foot(stacked(text, _example(match, match.example(number))))


def _example(match: Match, move: Move) -> str:
    spelt = move.spell(match.names)
    return f"Reply e.g. {spelt.partition(' ')[2] if move.verb.bare else spelt}" * move.complete


def question(sitting: Sitting, number: int, move: Move) -> Foot:
    """Ask for the next part of an answer to the seat's prompt."""
    match, slot, stamp = sitting.match, move.next_slot, _stamp(sitting, number)
    assert slot
    so_far = " ".join([repr(move.verb), *(s.label(v, match.names) for s, v in move.filled())])
    text = stacked(_hand(sitting, number), f"{so_far}: {slot.question}")
    if sitting.scene.traits(sitting.table.seats[number].platform).buttons:
        moves = match.prompt(number).moves
        return Foot(text, keyboards.for_question(stamp, move, moves, match.names), stamp)
    labels = [slot.label(value, match.names) for value in match.check(number, move)]
    text += f" {listing(labels, 'or')}." * (0 < len(labels) <= 11)
    return Foot(stacked(text, _example(match, match.example(number, move))))


def _afterwards(table: Table) -> Foot:
    again = [at_table(table, "Play again", "again")] if table.phase is Phase.OVER else []
    # No key: a message with live buttons stays on record, and this one may never be followed.
    return Foot("", [[*again, anywhere("New table", "new")]])


def for_group(sitting: Sitting) -> Foot:
    table = sitting.table
    if not table.open:
        return _afterwards(table)
    if table.phase is Phase.LOBBY:
        return lobby.for_group(sitting)
    if table.paused:
        return Foot("Paused until someone is BACK.")
    waits = []
    for seat in table.seats:
        if seat.wait and seat.person:
            person = sitting.scene.chat(seat.person) if seat.grouped else None
            waits.append(mention(seat.name, person.address) if person else seat.name)
    board = sitting.game.board(sitting.match.view(None), table.names)
    keyboard = [
        [
            at_table(table, "My hand", "hand"),
            Button("Play a card", "", "peek"),
            Button("My moves", "hand", "private"),
        ]
    ]
    return Foot(f"{board}\n{flourish('👉')}Waiting for {listing(waits)}.", keyboard)
