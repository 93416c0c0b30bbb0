"""What follows from a command, and the last step of every input."""

from facedown.core.games.game import Outcome
from facedown.core.language.phrases import phrase
from facedown.core.language.refusals import refusal_is_a_bug
from facedown.core.session.context import countdowns, questions, timers
from facedown.core.session.context.context import Context
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import deadlines, groups, membership, seating, turns
from facedown.core.session.records.table import Stage
from facedown.core.session.views import footers

LONGEST_RUN = 2000
"""After this many computer moves in a row, a game is taken to be stuck in a loop."""


@refusal_is_a_bug
def settle(context: Context) -> None:
    """Brings each table to rest, so that the next command finds it waiting, or over."""
    for sitting in list(context.sittings.values()):
        table = sitting.table
        membership.choose_owner(sitting)
        if table.running and (outcome := _play_for_the_absent(sitting)):
            turns.finish(sitting, outcome)
            seating.seat_queue(sitting)
            membership.choose_owner(sitting)
            groups.tell_of_opening(sitting)
        is_empty = table.last_seat_id and not any(seat.person for seat in table.seats)
        if table.stage is Stage.LOBBY and is_empty:
            turns.close(sitting, phrase("Everyone has left, so the table is closed."))


def _play_for_the_absent(sitting: Sitting) -> Outcome | None:
    """Lets the computer move until a person or a deadline is awaited, or the game ends.

    Before a deadline, the computer moves after the people, so that it can follow their lead; but
    by half time, so that they can answer it.
    """
    table, match = sitting.table, sitting.match
    for _ in range(LONGEST_RUN):
        if outcome := match.outcome:
            return outcome
        absent = [number for number in match.awaited if not table.seats[number].present]
        countdown = table.countdown
        is_early = countdown and not countdown.reminded
        if table.is_deserted or (is_early and len(absent) < len(match.awaited)):
            return None
        if absent:
            turns.move_for(sitting, absent[0])
        elif countdown and countdowns.is_over(sitting):
            turns.end_phase(sitting)
        else:
            return None
    raise RuntimeError("the game never awaits a person")


def conclude(context: Context) -> None:
    """Ends an input: it opens and closes prompts, sends the footers, and sets the deadlines."""
    settle(context)
    for sitting in context.sittings.values():
        table = sitting.table
        countdowns.start_or_stop(sitting)
        footers.send(sitting, timers.update_prompts(sitting) if table.running else set())
        if table.running:
            table.saved, table.slow = sitting.match.save(), sitting.is_slow
        table.deadline = deadlines.next_deadline(sitting)
    for chat in context.chats.values():
        questions.drop_for_tables_left(chat)
        if context.setup.traits_of(chat.platform).daily_budget is not None and not chat.is_group:
            chat.only_visits = bool(chat.at) and not context.has_seat(chat)
    footers.add_headings(context)
