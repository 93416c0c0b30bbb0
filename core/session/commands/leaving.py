"""Giving up a seat, taking one away, and closing a table."""

from facedown.core.language.slots import PlayerSlot
from facedown.core.language.verbs import Refusal, Verb
from facedown.core.session import play, presence
from facedown.core.session.commands.command import ANY_TABLE, OPEN, Needs, command
from facedown.core.session.notes import Foot, Urgency
from facedown.core.session.sitting import Sitting
from facedown.core.session.table import Phase, Presence
from facedown.core.session.visit import Visit


def _unseat(visit: Visit, sitting: Sitting, number: int, how: Presence, farewell: str) -> None:
    seat = sitting.table.seats[number]
    if seat.held:
        sitting.whisper(number, farewell, Urgency.NOW, Foot())
    if seat.person and seat.held and (person := visit.scene.chat(seat.person)):
        person.table = None
    presence.go(sitting, number, how)


@command(Verb("leave", help="Give up your seat.", grave=True), Needs(ANY_TABLE))
def leave(visit: Visit) -> None:
    playing = visit.sitting.table.phase is Phase.PLAYING
    farewell = "You've left the table." + " BACK gets you the same hand again." * playing
    _unseat(visit, visit.sitting, visit.seat, Presence.LEFT, farewell)


@command(
    Verb("kick", PlayerSlot("Remove whom?"), help="Remove a player.", grave=True),
    Needs(OPEN, "owner"),
)
def kick(visit: Visit, number: int) -> None:
    sitting = visit.sitting
    table, seat = sitting.table, sitting.table.seats[number]
    if number == visit.seat:
        raise Refusal("That's you. LEAVE gives up your seat.")
    if table.phase is Phase.PLAYING and (not seat.person or seat.person in table.kicked):
        raise Refusal(f"The computer already plays for {seat.name}.")
    if seat.person:
        table.kicked.append(seat.person)
    _unseat(visit, sitting, number, Presence.KICKED, "The table's owner has removed you.")
    visit.look()
    if not visit.group:
        visit.repeat_foot()


@command(Verb("close", help="End the table.", grave=True), Needs(ANY_TABLE, "owner or admin"))
def close(visit: Visit) -> None:
    table = visit.sitting.table
    closer = "An admin" if visit.seated is None else table.names[visit.seat]
    play.close(visit.sitting, f"{closer} closed the table.")


COMMANDS = (leave, kick, close)
