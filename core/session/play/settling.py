"""What follows from a command, and the last step of every input."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from facedown.core.cards import Card
from facedown.core.games.game import Outcome
from facedown.core.language.phrases import phrase, render
from facedown.core.language.refusals import refusal_is_a_bug
from facedown.core.language.verbs import Move
from facedown.core.session.context import questions, timers
from facedown.core.session.context.actor import Participant
from facedown.core.session.context.context import Context
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import deadlines, groups, membership, seating, turns
from facedown.core.session.presenters.view import PublicView
from facedown.core.session.records.notes import Footer, Note, Urgency
from facedown.core.session.records.table import Phase
from facedown.core.session.views import building, footers

LONGEST_RUN = 2000
"""After this many computer moves in a row, a game is taken to be stuck in a loop."""
MOVES_BETWEEN_POSTS = 5
"""A headline that comes sooner is added to the board's own message."""


@refusal_is_a_bug
def settle(context: Context) -> None:
    """Brings each table to rest, so that the next command finds it waiting for a person."""
    for sitting in list(context.sittings.values()):
        table = sitting.table
        membership.choose_owner(sitting)
        if table.running and (outcome := _play_for_the_absent(sitting)):
            turns.finish(sitting, outcome)
            seating.seat_queue(sitting)
            membership.choose_owner(sitting)
            groups.tell_of_opening(sitting)
        is_empty = table.last_seat_id and not any(seat.person for seat in table.seats)
        if table.phase is Phase.LOBBY and is_empty:
            turns.close(sitting, phrase("Everyone has left, so the table is closed."))


def _play_for_the_absent(sitting: Sitting) -> Outcome | None:
    """Lets the computer move until a person is awaited or the game ends."""
    table, match = sitting.table, sitting.match
    for _ in range(LONGEST_RUN):
        if outcome := match.outcome:
            return outcome
        absent = [number for number in match.awaited if not table.seats[number].present]
        if not absent or table.is_deserted:
            return None
        turns.move_for(sitting, absent[0])
    raise RuntimeError("the game never awaits a person")


def conclude(context: Context) -> None:
    """Ends an input: it opens and closes prompts, sends the footers, and sets the deadlines."""
    settle(context)
    for sitting in context.sittings.values():
        table = sitting.table
        _send_footers(sitting, timers.update_prompts(sitting) if table.running else set())
        if table.running:
            table.saved, table.slow = sitting.match.save(), sitting.is_slow
        table.deadline = deadlines.next_deadline(sitting)
    for chat in context.chats.values():
        questions.drop_for_tables_left(chat)
        if context.outgoing.traits(chat.platform).daily_budget is not None and not chat.is_group:
            chat.only_visits = bool(chat.at) and not context.has_seat(chat)
    _add_headings(context)


def _add_headings(context: Context) -> None:
    """Names the table in each note to a chat that is at other tables too."""
    for (_, id, code, *_), note in context.outgoing.notes.items():
        table, has_text = (
            context.tables.get(code),
            note.lines or note.latest or (note.foot and note.foot.text),
        )
        # The page has a log for each table.
        if not table or not has_text or note.invites_to or note.cues:
            continue
        if set((chat := context.peek(id)).at) - {code}:
            text = (
                phrase("Table {number}", number=table.number)
                if id == table.group
                else footers.title(table, id)
            )
            note.heading = render(text, context.setup.language_of(chat))


def _send_footers(sitting: Sitting, opened: set[int]) -> None:
    table, outdated = sitting.table, sitting.outdated()
    public = cache(partial(building.public, sitting))
    for number, seat in enumerate(table.seats):
        if seat.held and (number in opened or sitting.wants_repeat(number)):
            begun, card = _unfinished_answer(sitting, number)
            footer = footers.for_seat(sitting, number, begun, card, public=public)
            note = _send_footer(sitting, number, Urgency.NOW, footer)
            if number in opened:
                timers.stop_until_sent(sitting, number, note)
        elif seat.person in outdated and not seat.wait and not sitting.to_seat(number).is_page:
            _update_footer(sitting, number, public)
    if (table.group or table.watchers) and not (table.open and table.parked):
        _send_boards(sitting, outdated)


def _send_boards(sitting: Sitting, outdated: set[str]) -> None:
    table = sitting.table
    table.moves_since_post += bool(sitting.moves_made)
    has_waited = table.moves_since_post >= MOVES_BETWEEN_POSTS
    if afresh := sitting.wants_post or (sitting.has_headline and has_waited):
        table.moves_since_post = 0
    for to in sitting.onlookers():
        if to.chat in outdated or afresh:
            footer = footers.for_onlooker(sitting, to)
            footer = replace(footer, in_place=False) if afresh else footer
            to.post("", Urgency.NOW if to.is_group else Urgency.LATER, footer)


def _unfinished_answer(sitting: Sitting, number: int) -> tuple[Move | None, Card | None]:
    """Someone in the middle of a move is asked for its next part, and not to begin again."""
    seat = sitting.table.seats[number]
    if not (seat.person and seat.wait and (seat.wait.rewords or sitting.wants_repeat(number))):
        return None, None
    if not (person := sitting.context.chat(seat.person)):
        return None, None
    player = Participant(sitting.context, person, sitting)
    return questions.unfinished_answer(player), questions.card_in_mind(player)


def _send_footer(sitting: Sitting, number: int, urgency: Urgency, footer: Footer) -> Note:
    note = sitting.to_seat(number).post("", urgency, footer)
    # A deal, or the answer to HAND, says what the footer is about to.
    sitting.to_seat(number).withdraw(footer.says)
    return note


def _update_footer(sitting: Sitting, number: int, public: Callable[[], PublicView]) -> None:
    """Keep the footer true for someone who has nothing to answer."""
    seat, to = sitting.table.seats[number], sitting.to_seat(number)
    answered = sitting.was_waiting(number)
    if not answered and not to.note:
        return
    if to.traits.metered and seat.present and sitting.table.running and not to.note:
        # It is not worth a text to say only who is awaited, but the last prompt must not stand.
        to.post("", Urgency.HELD, Footer())
        return
    if seat.present and not to.traits.buttons and sitting.awaits_the_same_seats():
        # Each part of a turn that has several would end by saying who is awaited, yet again.
        return
    footer = footers.for_seat(sitting, number, public=public)
    if to.traits.metered and seat.present and sitting.table.running:
        is_news = any(each.is_asleep for each in public().awaited.values())
        footer = replace(footer, if_free=not is_news)
    if not (seat.grouped and seat.present and sitting.table.open):
        urgency = Urgency.SOON if answered and seat.present else Urgency.HELD
        _send_footer(sitting, number, urgency, footer)
    elif footer.buttons or answered:
        # The group shows who is awaited. An empty footer takes the spent buttons away.
        to.post(
            "", Urgency.NOW if answered else Urgency.HELD, footer if footer.buttons else Footer()
        )
