"""Every rule about a seat's timer. `play/deadlines.py` acts when one says that something is due.

A timer has counted `Wait.spent` seconds, and counts on from `Wait.since` unless it is standing
still. It reads its platform's clock, which stops while the host or that platform is down. A timer
of less than a day counts only its player's waking hours. No timer counts while the table is paused.
"""

from typing import NamedTuple

from facedown.core.games.dealer import stream
from facedown.core.language.durations import DAY, MINUTE
from facedown.core.session.context.context import Context
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.records.chat import Reach
from facedown.core.session.records.hours import AWAKE_FOR, Hours
from facedown.core.session.records.notes import Note, Ticket
from facedown.core.session.records.table import Table
from facedown.core.session.records.waits import Unsent, Wait

EXCUSE_AFTER, UNREACHABLE_AFTER = 2 * MINUTE, DAY
"""How long a prompt is unsent before the table is told, and before a stand-in takes the seat."""


class Due(NamedTuple):
    """When a seat's move is due, in wall time."""

    counted_from: float
    """The present time, or for an unsent prompt the soonest that it can be sent."""
    next_step: float
    """The reminder or the deadline, whichever is next."""
    deadline: float
    allowed: float


def update_prompts(sitting: Sitting) -> set[int]:
    """Gives each awaited person a prompt id, and returns the seats whose question is new."""
    table, allowed, opened = sitting.table, sitting.time_allowed, set()
    for number, seat in enumerate(table.seats):
        if number not in sitting.match.awaited or not seat.present:
            seat.wait = None
            continue
        if not (wait := seat.wait) or sitting.has_new_question(number):
            id = _new_prompt_id(sitting, number)
            opened.add(number)
            if wait:
                wait.id, wait.rewords = id, wait.turn
                wait.reminded, wait.nudged = False, None
            else:
                wait = seat.wait = Wait(id, sitting.time.on(seat.platform))
        # A longer timer applies at once, and a shorter one from the next prompt.
        if wait.allowed is not None and (allowed is None or allowed > wait.allowed):
            wait.allowed, wait.reminded = allowed, False
    return opened


def _new_prompt_id(sitting: Sitting, number: int) -> int:
    """Buttons carry the id, so in a hidden phase it must not show how many others were asked."""
    if sitting.table.is_hidden:
        return stream(sitting.match.seed, f"prompt {number}", sitting.match.step).getrandbits(32)
    sitting.table.prompts += 1
    return sitting.table.prompts


def _allowed(sitting: Sitting, number: int, wait: Wait) -> float | None:
    if sitting.table.countdown:
        return None
    return sitting.match.prompt(number).seconds or wait.allowed


def _hours(sitting: Sitting, number: int) -> Hours:
    return sitting.hours(number) if sitting.setup.pacing_enabled else Hours()


def _running_for(sitting: Sitting, number: int, wait: Wait) -> float:
    """Returns the seconds since the timer last started, or 0 if it is standing still."""
    if wait.unsent or sitting.table.timers_paused:
        return 0
    return sitting.time.on(sitting.table.seats[number].platform) - wait.since


def _bank(sitting: Sitting, number: int, wait: Wait) -> None:
    """Adds the time that a running timer has counted to `spent`, so that it can be stopped."""
    if _running_for(sitting, number, wait) and (due := _due_if_running(sitting, number)):
        waking_hours = _hours(sitting, number) if due.allowed < DAY else Hours()
        wait.spent = due.allowed - waking_hours.awake_between(due.counted_from, due.deadline)
    wait.since = sitting.time.on(sitting.table.seats[number].platform)


def when_due(sitting: Sitting, number: int) -> Due | None:
    """Returns None if the seat has no timer, or the table's timers are paused."""
    return None if sitting.table.timers_paused else _due_if_running(sitting, number)


def _due_if_running(sitting: Sitting, number: int) -> Due | None:
    wait = sitting.table.seats[number].wait
    assert wait
    if not (allowed := _allowed(sitting, number, wait)):
        return None
    hours, run = _hours(sitting, number), _running_for(sitting, number, wait)
    now = hours.next_awake(sitting.time.wall) if wait.unsent else sitting.time.wall
    left, to_reminder = allowed - wait.spent, allowed / 2 - wait.spent
    if allowed < DAY:
        deadline, reminder = hours.after(now - run, left), hours.after(now - run, to_reminder)
    else:
        deadline, reminder = now - run + left, hours.next_awake(now - run + to_reminder)
        if hours.is_asleep(deadline):
            deadline = hours.next_awake(deadline) + AWAKE_FOR
    needs_no_reminder = wait.reminded or sitting.match.prompt(number).seconds
    return Due(now, deadline if needs_no_reminder else reminder, deadline, allowed)


def next_step(sitting: Sitting, number: int) -> float | None:
    """Returns the table time at which the seat's wait next needs looking at, if ever."""
    table = sitting.table
    if not (wait := table.seats[number].wait) or table.parked or table.timers_paused:
        return None
    if wait.unsent and sitting.must_write_first(number):
        return None if wait.excused else wait.unsent.posted
    if wait.unsent:
        return wait.unsent.posted + (UNREACHABLE_AFTER if wait.excused else EXCUSE_AFTER)
    due = when_due(sitting, number)
    return due and round(sitting.now + due.next_step - sitting.time.wall, 3)


# Players can pause all of a table's timers


def pause(sitting: Sitting) -> None:
    for number in sitting.match.awaited:
        if wait := sitting.table.seats[number].wait:
            _bank(sitting, number, wait)
    sitting.table.timers_paused = True


def resume(sitting: Sitting) -> None:
    sitting.table.timers_paused = False
    for seat in sitting.table.seats:
        if seat.wait:
            seat.wait.since = sitting.time.on(seat.platform)


# A timer stands still until its prompt has been handed to the platform


def stop_until_sent(sitting: Sitting, number: int, note: Note) -> None:
    """Stops a timer until its prompt is sent, unless a fetching client or a panel has it now."""
    to, wait = sitting.to_seat(number), sitting.table.seats[number].wait
    has_only_panels = to.traits.panels and sitting.context.peek(to.chat).reach is Reach.GONE
    if wait and not (to.traits.pulled or has_only_panels or sitting.table.countdown):
        _bank(sitting, number, wait)
        _give_ticket(sitting, number, wait, note, sitting.now)


def _give_ticket(sitting: Sitting, number: int, wait: Wait, note: Note, posted: float) -> None:
    unsent = wait.unsent = Unsent(posted)
    note.ticket = Ticket(sitting.table.code, wait.turn, posted)
    # This is worked out now, so that marking a send runs none of the game's code.
    # A pause is ignored, since it may be over by the time of the send.
    if due := _due_if_running(sitting, number):
        unsent.to_next_step = due.next_step - due.counted_from


def holder(context: Context, ticket: Ticket) -> tuple[Table, int, Wait] | None:
    """Returns the seat that a ticket is for, if its turn is open and no newer ticket is out."""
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
        wait.since, wait.unsent = context.time.on(table.seats[number].platform), None
        if unsent.to_next_step is not None and table.deadline is not None:
            table.deadline = min(table.deadline, round(context.now + unsent.to_next_step, 3))


def start_again(context: Context, ticket: Ticket, again: Note) -> None:
    """Restarts the timer of a prompt that bounced. It waits for `again` to be sent."""
    if found := holder(context, ticket):
        table, number, wait = found
        wait.reminded, wait.spent = False, 0
        _give_ticket(context.sit(table), number, wait, again, ticket.posted)


def begin_afresh(sitting: Sitting, number: int, wait: Wait) -> None:
    wait.since = sitting.time.on(sitting.table.seats[number].platform)
    wait.spent, wait.unsent, wait.reminded, wait.excused = 0, None, False, False
