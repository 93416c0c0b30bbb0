"""Carrying out one command or move, however it was given."""

from facedown.core.language.slots import PlayerSlot
from facedown.core.language.verbs import Move, Refusal
from facedown.core.session import feet, play
from facedown.core.session.commands import personal
from facedown.core.session.commands.command import ANONYMOUS, PLAYING, Needs
from facedown.core.session.commands.guidance import COMMANDS
from facedown.core.session.keyboards import at_table, rows
from facedown.core.session.notes import Button, Urgency
from facedown.core.session.visit import Visit

HOST = {command.verb: command for command in COMMANDS}
_FOR_ANYONE = ("new", "join", "close", "rules", "menu", "start", "table", "log")


class PrivateRefusal(Refusal):
    """Why a move was refused can give a hand away, so a group never sees it."""


def perform(visit: Visit, move: Move, *, sealed: bool = False) -> None:
    """`sealed`: the move came by a code that gives nothing away."""
    profile = visit.person.profile
    if visit.anonymous and move.verb.name not in _FOR_ANYONE:
        raise Refusal(ANONYMOUS)
    if visit.group and move.verb.secret and not (visit.tapped or sealed):
        link = Button("Open our private chat", "hand", "private")
        return visit.answer(f"Shh! {move.verb} is for our private chat.", [[link]])
    profile.draft, profile.misses = None, 0
    if visit.seated is not None:
        table = visit.sitting.table
        table.touched, table.faults = visit.scene.now, table.faults if table.parked else 0
    if command := HOST.get(move.verb):
        if refusal := command.needs.unmet(visit):
            raise Refusal(refusal)
        if not move.complete:
            return _ask(visit, move)
        command.run(visit, *move.args)
        return visit.look()
    if move.verb.preference:
        return personal.prefer(visit, move) if move.complete else visit.ask(move)
    return _move(visit, move)


def _ask(visit: Visit, move: Move) -> None:
    buttons = []
    if isinstance(move.next_slot, PlayerSlot):
        table = visit.sitting.table
        buttons = [
            at_table(table, name, move.then(number).spell(table.names))
            for number, name in enumerate(table.names)
            if number != visit.seat
        ]
    visit.ask(move, rows(buttons))


def _move(visit: Visit, move: Move) -> None:
    if refusal := Needs(PLAYING).unmet(visit):
        raise Refusal(refusal)
    sitting, number = visit.sitting, visit.seat
    seat = sitting.table.seats[number]
    if sitting.table.parked:
        raise Refusal(feet.PARKED)
    if not seat.present:
        raise PrivateRefusal("That move doesn't count while you're away.")
    if move.verb not in sitting.game.verbs:
        raise Refusal(f"{move.verb} isn't part of {sitting.game.title}.")
    try:
        sitting.match.check(number, move)
    except Refusal as refusal:
        raise PrivateRefusal(str(refusal)) from None
    if move.complete:
        seat.missed = 0
        play.make(sitting, number, move)
        play.play_on(sitting)
    elif seat.wait and move.verb in sitting.match.prompt(number).moves:
        ask_about_prompt(visit, move)
    else:
        _ask(visit, move)


def ask_about_prompt(visit: Visit, move: Move) -> None:
    visit.keep_draft(move)
    foot = feet.question(visit.sitting, visit.seat, move)
    if visit.group:
        visit.sitting.whisper(visit.seat, "", Urgency.NOW, foot)
    else:
        visit.show(foot)
