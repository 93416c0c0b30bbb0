"""Each reader's footer: which presenter words it, and when a new one is sent."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from facedown.core.cards import Card
from facedown.core.language.phrases import Duration, Text, phrase, render, stacked
from facedown.core.language.refusals import Refusal
from facedown.core.language.verbs import Move
from facedown.core.session.context import questions, timers
from facedown.core.session.context.actor import Actor, Participant
from facedown.core.session.context.context import Context
from facedown.core.session.context.outgoing import Recipient, Surface
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.presenters import group, private, wording
from facedown.core.session.presenters.view import PublicView
from facedown.core.session.records import log
from facedown.core.session.records.notes import Footer, Note, Urgency
from facedown.core.session.records.table import Table
from facedown.core.session.views import building, news

LATEST_MOVES, MOST_NEWS = 3, 10
MOVES_BETWEEN_POSTS = 5
"""A headline within this many moves of the last post is edited into the board's message."""
_NO_FOOTER = Footer()
"""The page is sent its whole view with each note, so it needs no footer."""


def for_seat(
    sitting: Sitting,
    number: int,
    begun: Move | None = None,
    card_in_mind: Card | None = None,
    *,
    page: str = "",
    public: Callable[[], PublicView] | None = None,
) -> Footer:
    """Returns a seat's footer. With `begun`, it asks for the next part of that answer.

    `public` returns a view of the table that several readers can share.
    """
    if (to := sitting.to_seat(number)).is_page:
        return _NO_FOOTER
    table, is_asked = public() if public else None, bool(sitting.table.seats[number].wait)
    view = building.for_seat(sitting, number, begun, card_in_mind, table, with_cards=is_asked)
    if to.surface is Surface.TEXT:
        return private.typed_footer(to, view)
    return private.buttons_footer(to, view, page)


def for_onlooker(sitting: Sitting, to: Recipient) -> Footer:
    if to.is_page:
        return _NO_FOOTER
    return group.board(to, building.for_onlooker(sitting, to))


def reminder(sitting: Sitting, number: int) -> Footer:
    return private.reminder(sitting.to_seat(number), building.for_seat(sitting, number))


def panel_for(actor: Actor) -> Footer:
    to = actor.via.panel or actor.context.to_receipt(actor.person, actor.group)
    answer = to.note or Note()
    sitting, number = actor.sitting, actor.seat
    if not sitting or number is None:
        return group.panel(to, None, answer, "")
    view = building.for_seat(sitting, number) if sitting.is_dealt else None
    return group.panel(to, view, answer, _latest_news(sitting, number))


def _latest_news(sitting: Sitting, number: int) -> Text:
    """Returns this input's news for the seat, secrets included, or else the latest moves."""
    if (note := sitting.to_seat(number).note) and note.lines:
        return stacked(*note.news[-MOST_NEWS:])
    table = sitting.table
    return stacked(*(log.read(entry, table.names) for entry in table.log[-LATEST_MOVES:]))


def hand_and_secret(sitting: Sitting, number: int) -> Text:
    if not sitting.is_dealt:
        return parked(sitting)
    return wording.hand_and_secret(building.for_seat(sitting, number))


def who_is_awaited(actor: Actor) -> Text:
    """Says who is awaited, with any deadline in the asker's own time zone."""
    sitting, seat = actor.at_table(), actor.seat
    zones = () if actor.group or seat is None else sitting.hours(seat).zones
    return wording.who_is_awaited(building.public(sitting), *zones)


def parked(sitting: Sitting) -> Text:
    return wording.parked(building.public(sitting))


def refuse_if_parked(sitting: Sitting) -> None:
    if sitting.table.parked:
        raise Refusal(parked(sitting))


def asleep(sitting: Sitting, number: int) -> Text:
    wall = sitting.time.wall
    return phrase(
        "It's quiet hours for {player}, so their turn will wait about {time}.",
        player=sitting.table.names[number],
        time=Duration.about(sitting.hours(number).next_awake(wall) - wall),
    )


def title(table: Table, reader: str) -> Text:
    return wording.title(table.game, table.code, building.players(table), table.seat_of(reader))


# At the end of an input


def send(sitting: Sitting, opened: set[int]) -> None:
    """Posts a footer to each reader who needs one. `opened` is the seats with new prompts."""
    table, outdated = sitting.table, sitting.outdated()
    public = cache(partial(building.public, sitting))
    for number, seat in enumerate(table.seats):
        # A new deadline is sent to everyone who is in, so a phone that rings gives nothing away.
        is_told = sitting.has_new_countdown and seat.present
        is_told = is_told and not (seat.grouped and number in sitting.match.phase.out)
        if seat.held and (number in opened or is_told or sitting.wants_repeat(number)):
            begun, card = _unfinished_answer(sitting, number)
            is_new = number in opened or seat.person in outdated or (seat.wait and seat.wait.unsent)
            to = sitting.to_seat(number)
            if to.traits.metered and not (is_new or sitting.wants_full_repeat(number)):
                view = building.for_seat(sitting, number, begun, card)
                footer = private.after_an_answer(to, view)
                if footer.if_free and not to.note:
                    continue
            else:
                footer = for_seat(sitting, number, begun, card, public=public)
            note = _send_footer(sitting, number, Urgency.NOW, footer)
            if number in opened:
                timers.stop_until_sent(sitting, number, note)
        elif not seat.wait and (seat.person in outdated or _has_moved_unseen(sitting, number)):
            _update_footer(sitting, number, public)
    if (table.group or table.watchers) and not (table.open and table.parked):
        _send_boards(sitting, outdated)


def _has_moved_unseen(sitting: Sitting, number: int) -> bool:
    table = sitting.table
    return table.is_hidden and table.seats[number].held and sitting.was_waiting(number)


def _send_boards(sitting: Sitting, outdated: set[str]) -> None:
    table = sitting.table
    if sitting.has_new_countdown:
        news.ring_group(sitting, "")
    table.moves_since_post += bool(sitting.moves_seen)
    has_waited = table.moves_since_post >= MOVES_BETWEEN_POSTS
    if afresh := sitting.wants_post or (sitting.has_headline and has_waited):
        table.moves_since_post = 0
    for to in sitting.onlookers():
        if to.chat in outdated or afresh:
            footer = for_onlooker(sitting, to)
            footer = replace(footer, in_place=False) if afresh else footer
            to.post("", Urgency.NOW if to.is_group else Urgency.LATER, footer)


def _unfinished_answer(sitting: Sitting, number: int) -> tuple[Move | None, Card | None]:
    """Returns a half-made move and any card named for it, so the player need not begin again."""
    seat = sitting.table.seats[number]
    if not (seat.person and seat.wait and (seat.wait.rewords or sitting.wants_repeat(number))):
        return None, None
    player = Participant(sitting.context, sitting.context.peek(seat.person), sitting)
    return questions.unfinished_answer(player), questions.card_in_mind(player)


def _send_footer(sitting: Sitting, number: int, urgency: Urgency, footer: Footer) -> Note:
    note = sitting.to_seat(number).post("", urgency, footer)
    # Drop news that the footer repeats, such as the cards from a deal or from HAND.
    sitting.to_seat(number).withdraw(footer.says)
    return note


def _update_footer(sitting: Sitting, number: int, public: Callable[[], PublicView]) -> None:
    """Updates the footer of someone who has nothing to answer."""
    seat, to = sitting.table.seats[number], sitting.to_seat(number)
    answered = sitting.was_waiting(number)
    if to.is_page or not (answered or to.note):
        return
    if to.traits.metered and seat.present and sitting.table.running and not to.note:
        # It is not worth a text to say only who is awaited, but the last prompt must not stand.
        to.post("", Urgency.HELD, Footer())
        return
    if seat.present and not to.traits.buttons and sitting.awaits_the_same_seats():
        # Otherwise each step of a long turn would end by repeating who is awaited.
        return
    footer = for_seat(sitting, number, public=public)
    if to.traits.metered and seat.present and sitting.table.running:
        is_news = any(each.is_asleep for each in public().awaited.values())
        footer = replace(footer, if_free=not is_news)
    if not (seat.grouped and seat.present and sitting.table.open):
        urgency = Urgency.SOON if answered and seat.present else Urgency.HELD
        _send_footer(sitting, number, urgency, footer)
    elif footer.buttons or answered:
        # The group shows who is awaited. An empty footer takes the spent buttons away.
        urgency = Urgency.NOW if answered else Urgency.HELD
        to.post("", urgency, footer if footer.buttons else Footer())


def add_headings(context: Context) -> None:
    """Names the table in each note to a chat that is at other tables too."""
    for (_, id, code, *_), note in context.outgoing.notes.items():
        table = context.tables.get(code)
        has_text = note.lines or note.latest or (note.foot and note.foot.text)
        # The page has a log for each table.
        if not table or not has_text or note.invites_to or note.cues:
            continue
        if set((chat := context.peek(id)).at) - {code}:
            is_group = id == table.group
            text = phrase("Table {number}", number=table.number) if is_group else title(table, id)
            note.heading = render(text, context.setup.language_of(chat))
