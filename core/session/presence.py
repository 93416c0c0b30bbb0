"""People going from a table and coming back."""

from facedown.core.session import play
from facedown.core.session.notes import Urgency
from facedown.core.session.sitting import Sitting
from facedown.core.session.table import Phase, Presence

_NEWS = {
    Presence.IDLE: "is away",
    Presence.UNREACHABLE: "can't be reached",
    Presence.LEFT: "left",
    Presence.KICKED: "was removed",
}


def go(sitting: Sitting, number: int, presence: Presence) -> None:
    """In a game a stand-in keeps the seat. In a lobby, leaving gives it up."""
    table, seat = sitting.table, sitting.table.seats[number]
    seat.presence, seat.wait = presence, None
    if not table.open:
        return
    sitting.changed = True
    news = f"{seat.name} {_NEWS[presence]}."
    if table.phase is Phase.PLAYING:
        news += " The game is paused." if table.paused else " A stand-in takes the seat."
    elif not seat.held:
        del table.seats[number]
    if table.owner == seat.person:
        later = table.seats[number:] + table.seats[:number]
        heir = next((other for other in later if other.present), None)
        if heir or not seat.held:
            table.owner = heir.person if heir else None
        if heir:
            news += f" {heir.name} now owns the table."
    sitting.tell(news, Urgency.SOON)
    if table.phase is Phase.LOBBY and not any(other.person for other in table.seats):
        play.close(sitting, "Everyone has left, so the table is closed.")
    play.play_on(sitting)


def come_back(sitting: Sitting, number: int) -> None:
    table, seat = sitting.table, sitting.table.seats[number]
    was, seat.presence, seat.missed = seat.presence, Presence.HERE, 0
    if not table.open:
        return
    sitting.changed = True
    owners = [other for other in table.seats if other.person == table.owner]
    if not any(other.present or other.presence is Presence.EXPECTED for other in owners):
        table.owner = seat.person
    if was is not Presence.EXPECTED:
        sitting.tell(f"{seat.name} is back.")
        sitting.repeat.add(number)
    play.play_on(sitting)
