"""A seat's timer. It runs only once its prompt has been handed to the platform."""

from typing import NamedTuple

from facedown.core.session.context.context import Context
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.records.chat import Reach
from facedown.core.session.records.hours import Hours
from facedown.core.session.records.notes import Note, Ticket
from facedown.core.session.records.table import Table, Unsent, Wait


class Due(NamedTuple):
    """In wall time."""

    counted_from: float
    """Now; or for a prompt that is still to be sent, the soonest that it can be."""
    next_step: float
    """The reminder or the deadline, whichever is next."""
    deadline: float
    allowed: float


def update_prompts(sitting: Sitting) -> set[int]:
    """Gives each awaited person a prompt id, and returns the seats whose question is new."""
    table, awaited, allowed, opened = (
        sitting.table,
        sitting.match.awaited,
        sitting.time_allowed,
        set(),
    )
    for number, seat in enumerate(table.seats):
        if number not in awaited or not seat.present:
            seat.wait = None
            continue
        if not (wait := seat.wait) or sitting.has_new_question(number):
            table.prompts += 1
            opened.add(number)
            if wait:
                wait.id, wait.rewords, wait.reminded, wait.nudged = (
                    table.prompts,
                    wait.turn,
                    False,
                    None,
                )
            else:
                wait = seat.wait = Wait(table.prompts, sitting.time.on(seat.platform))
        # A longer timer applies at once, and a shorter one from the next prompt.
        if wait.allowed is not None and (allowed is None or allowed > wait.allowed):
            wait.allowed, wait.reminded = allowed, False
    return opened


def time_used(sitting: Sitting, number: int) -> float:
    seat = sitting.table.seats[number]
    assert seat.wait
    unsent = seat.wait.unsent
    return unsent.used if unsent else sitting.time.on(seat.platform) - seat.wait.since


def when_due(sitting: Sitting, number: int) -> Due | None:
    """None if the seat has no timer."""
    wait, lapses = sitting.table.seats[number].wait, sitting.match.prompt(number).seconds
    assert wait
    if not (allowed := lapses or wait.allowed):
        return None
    hours, used = (
        sitting.hours(number) if sitting.setup.pacing_enabled else Hours(),
        time_used(sitting, number),
    )
    now = hours.next_awake(sitting.time.wall) if wait.unsent or not used else sitting.time.wall
    deadline = hours.due(now - used, allowed)
    next_step = deadline if lapses or wait.reminded else hours.due(now - used, allowed, 1 / 2)
    return Due(now, next_step, deadline, allowed)


def stop_until_sent(sitting: Sitting, number: int, note: Note) -> None:
    """The note asks the seat something new. A fetching client or a panel has it at once."""
    to = sitting.to_seat(number)
    has_only_panels = to.traits.panels and sitting.context.peek(to.chat).reach is Reach.GONE
    if not (to.traits.pulled or has_only_panels):
        _stop(sitting, number, note, Unsent(sitting.now, time_used(sitting, number)))


def _stop(sitting: Sitting, number: int, note: Note, unsent: Unsent) -> None:
    wait = sitting.table.seats[number].wait
    assert wait
    wait.unsent, note.ticket = unsent, Ticket(sitting.table.code, wait.turn, unsent.posted)
    # Worked out now, so that marking a send runs none of the game's code.
    if due := when_due(sitting, number):
        unsent.to_next_step = due.next_step - due.counted_from


def holder(context: Context, ticket: Ticket) -> tuple[Table, int, Wait] | None:
    """The seat that a ticket is for, if its turn is still open and no newer ticket is out."""
    table = context.table(ticket.table)
    for number, seat in enumerate(table.seats if table else ()):
        if table and (wait := seat.wait) and wait.turn == ticket.turn:
            is_outdated = wait.unsent and wait.unsent.posted != ticket.posted
            return None if is_outdated else (table, number, wait)
    return None


def start(context: Context, ticket: Ticket) -> None:
    if not (found := holder(context, ticket)):
        return
    table, number, wait = found
    if unsent := wait.unsent:
        wait.since, wait.unsent = context.time.on(table.seats[number].platform) - unsent.used, None
        if unsent.to_next_step is not None and table.deadline is not None:
            table.deadline = min(table.deadline, round(context.now + unsent.to_next_step, 3))


def start_again(context: Context, ticket: Ticket, again: Note) -> None:
    """A prompt that was handed over did not arrive, and its time begins anew with `again`."""
    if found := holder(context, ticket):
        table, number, wait = found
        wait.reminded = False
        _stop(context.sit(table), number, again, Unsent(ticket.posted, used=0))
