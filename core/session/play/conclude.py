"""The last step of every input: open and close prompts, send the footers, and set the deadline."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from facedown.core.cards import Card
from facedown.core.language.verbs import Move
from facedown.core.session.context import drafts
from facedown.core.session.context.actor import Participant
from facedown.core.session.context.context import Context
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.context.timer import is_slow
from facedown.core.session.play import timers
from facedown.core.session.play.deadlines import next_deadline
from facedown.core.session.records.notes import Footer, Note, Urgency
from facedown.core.session.records.seat import Wait
from facedown.core.session.showing import footers, headings
from facedown.core.session.views import building
from facedown.core.session.views.view import PublicView

MOVES_BETWEEN_POSTS = 5
"""A headline that comes sooner is added to the board's own message."""


def conclude(context: Context) -> None:
    for sitting in context.sittings.values():
        table = sitting.table
        opened = _open_prompts(context, sitting) if table.running else set()
        _send_footers(context, sitting, opened)
        if table.running:
            table.saved, table.slow = sitting.match.save(), is_slow(table, context.setup.traits)
        table.deadline = next_deadline(context, sitting)
    for chat in context.chats.values():
        chat.drop_closed_threads()
        if context.outgoing.traits(chat.platform).daily_budget is not None and not chat.is_group:
            chat.only_visits = bool(chat.at) and not context.has_seat(chat)
    headings.add(context)


def _open_prompts(context: Context, sitting: Sitting) -> set[int]:
    """Give each awaited person a prompt id, and a new one if their question has changed."""
    table, awaited, opened = sitting.table, sitting.match.awaited, set()
    for number, seat in enumerate(table.seats):
        if number not in awaited or not seat.present:
            seat.wait = None
        elif not seat.wait or sitting.has_new_question(number):
            table.prompts += 1
            if old := seat.wait:
                seat.wait = replace(
                    old, id=table.prompts, rewords=old.turn, reminded=False, nudged=None
                )
            else:
                seat.wait = Wait(table.prompts, context.time.on(seat.platform))
            opened.add(number)
    return opened


def _send_footers(context: Context, sitting: Sitting, opened: set[int]) -> None:
    table, outdated = sitting.table, sitting.outdated()
    public = cache(partial(building.public, sitting))
    for number, seat in enumerate(table.seats):
        if seat.held and (number in opened or sitting.wants_repeat(number)):
            begun, card = _unfinished_answer(context, sitting, number)
            footer = footers.for_seat(sitting, number, begun, card, public=public)
            note = _send_footer(sitting, number, Urgency.NOW, footer)
            if number in opened:
                timers.stop_until_sent(context, sitting, number, note)
        elif seat.person in outdated and not seat.wait and not sitting.to_seat(number).is_page:
            _update_footer(sitting, number, public)
    if (table.group or table.watchers) and not (table.open and table.parked):
        _send_boards(context, sitting, outdated)


def _send_boards(context: Context, sitting: Sitting, outdated: set[str]) -> None:
    table = sitting.table
    table.moves_since_post += bool(sitting.moves)
    has_waited = table.moves_since_post >= MOVES_BETWEEN_POSTS
    if afresh := sitting.wants_post or (sitting.has_headline and has_waited):
        table.moves_since_post = 0
    for to in sitting.onlookers():
        if to.chat in outdated or afresh:
            footer = footers.for_onlooker(context, sitting, to)
            footer = replace(footer, in_place=False) if afresh else footer
            to.post("", Urgency.NOW if to.is_group else Urgency.LATER, footer)


def _unfinished_answer(
    context: Context, sitting: Sitting, number: int
) -> tuple[Move | None, Card | None]:
    """Someone in the middle of a move is asked for its next part, and not to begin again."""
    seat = sitting.table.seats[number]
    if not (seat.person and seat.wait and (seat.wait.rewords or sitting.wants_repeat(number))):
        return None, None
    if not (person := context.chat(seat.person)):
        return None, None
    player = Participant(context, person, sitting)
    return drafts.unfinished_answer(player), drafts.card_in_mind(player)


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
