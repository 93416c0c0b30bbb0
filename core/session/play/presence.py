"""People going from a table and coming back.

Either may end the game and seat its guests, so a seat's number is no good afterwards.
"""

from facedown.core.language.phrases import Text, joined, phrase, stacked
from facedown.core.session.context.context import Context
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import ending, seating, turns
from facedown.core.session.presenters import wording
from facedown.core.session.records import log
from facedown.core.session.records.chat import Reach
from facedown.core.session.records.notes import Movement, Urgency
from facedown.core.session.records.seat import Presence
from facedown.core.session.records.table import Phase
from facedown.core.session.showing import footers, news


def _departure(player: str, how: Presence) -> Text:
    return {
        Presence.IDLE: phrase("{player} is away.", player=player),
        Presence.UNREACHABLE: phrase("{player} can't be reached.", player=player),
        Presence.LEFT: phrase("{player} left.", player=player),
        Presence.KICKED: phrase("{player} was removed.", player=player),
    }[how]


def go(context: Context, sitting: Sitting, number: int, presence: Presence) -> None:
    """In a game a stand-in keeps the seat. In a lobby, leaving gives it up."""
    table, seat = sitting.table, sitting.table.seats[number]
    was, seat.presence, seat.wait = seat.presence, presence, None
    if table.phase is Phase.CLOSED or (table.phase is Phase.OVER and seat.held):
        return
    sentences = [_departure(table.names[number], presence)]
    person = context.chat(seat.person or "") if seat.held else None
    if opted_out := bool(person and person.reach is Reach.OPTED_OUT):
        sentences.append(phrase("They opted out, and must text {START} to return."))
    if table.paused:
        sentences.append(wording.GAME_PAUSED)
        _warn_guests_if_deserted(context, sitting)
    elif table.phase is Phase.PLAYING:
        sentences.append(phrase("A stand-in takes the seat."))
    elif table.phase is Phase.LOBBY and not seat.held:
        table.remove_seat(seat)
    movement: Movement | None = Movement(seat.person or "", "seat", was, presence)
    if seat not in table.seats:
        movement = Movement(seat.person or "", "lobby", "in", "out")
    if table.owner == seat.person:
        later = table.names[number:] + table.names[:number]
        if heir := next((name for name in later if table.seats[name.seat].present), None):
            table.hand_to(table.seats[heir.seat].person, context.now)
            sentences.append(phrase("{player} now owns the table.", player=heir))
            movement = None  # Coming back does not undo this.
        elif not seat.held:
            table.owner = None
    if table.open or table.is_warm(context.now):
        everyone = range(len(table.seats)) if table.open else ()
        text, but = joined(" ", sentences), number if opted_out else None
        news.tell(sitting, text, soon=everyone, but=but, movement=movement)
    if table.phase is Phase.LOBBY and not any(other.person for other in table.seats):
        ending.close(context, sitting, phrase("Everyone has left, so the table is closed."))
    turns.play_on(context, sitting)


def _warn_guests_if_deserted(context: Context, sitting: Sitting) -> None:
    """With every seat given up, the next deal may never come."""
    if not any(seat.held for seat in sitting.table.seats):
        for person in filter(None, (context.chat(each.person) for each in sitting.table.waiting)):
            context.to(person, sitting.table.code).post(
                joined(" ", [wording.GAME_PAUSED, wording.START_AFRESH]), Urgency.NOW
            )


def come_back(context: Context, sitting: Sitting, number: int) -> None:
    table, seat = sitting.table, sitting.table.seats[number]
    was, seat.presence, seat.missed = seat.presence, Presence.HERE, 0
    if not table.open and was is not Presence.LEFT:
        return
    seating.claim_if_ownerless(sitting, seat)
    if was is not Presence.EXPECTED:
        back = phrase("{player} is back.", player=table.names[number])
        news.tell(sitting, back, movement=Movement(seat.person or "", "seat", was, seat.presence))
        catch_up(sitting, number)
    turns.play_on(context, sitting)


def catch_up(sitting: Sitting, number: int) -> None:
    """Show someone the seat that the computer has been playing."""
    table, seat = sitting.table, sitting.table.seats[number]
    sitting.repeat_footer(number)
    if not table.running:
        return
    moves, seat.stood_in = [log.read(each, table.names) for each in seat.stood_in], []
    did = phrase("Your stand-in's last moves: {moves}.", moves=joined(", ", moves)) if moves else ""
    news.whisper_secret(
        sitting, number, stacked(did, footers.hand_and_secret(sitting, number)), Urgency.NOW
    )
