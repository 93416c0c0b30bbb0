"""Giving each reader's view to the presenter for their surface."""

from collections.abc import Callable

from facedown.core.cards import Card
from facedown.core.language.phrases import Duration, Text, phrase, stacked
from facedown.core.language.verbs import Move
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.outgoing import Recipient, Surface
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.presenters import group, private, wording
from facedown.core.session.presenters.view import PublicView
from facedown.core.session.records import log
from facedown.core.session.records.notes import Footer, Note
from facedown.core.session.records.table import Table
from facedown.core.session.views import building

LATEST_MOVES, MOST_NEWS = 3, 10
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
    """With `begun`, it asks for the next part of that answer to the seat's prompt.

    `public` returns a view of the table that several readers can share.
    """
    if (to := sitting.to_seat(number)).is_page:
        return _NO_FOOTER
    table, is_asked = public() if public else None, bool(sitting.table.seats[number].wait)
    view = building.for_seat(sitting, number, begun, card_in_mind, table, with_cards=is_asked)
    return (
        private.typed_footer(to, view)
        if to.surface is Surface.TEXT
        else private.buttons_footer(to, view, page)
    )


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
    """What their own move has set off, secrets included; or else the latest moves."""
    if (note := sitting.to_seat(number).note) and note.lines:
        return stacked(*note.news[-MOST_NEWS:])
    table = sitting.table
    return stacked(*(log.read(entry, table.names) for entry in table.log[-LATEST_MOVES:]))


def hand_and_secret(sitting: Sitting, number: int) -> Text:
    if not sitting.is_dealt:
        return parked(sitting)
    return wording.hand_and_secret(building.for_seat(sitting, number))


def parked(sitting: Sitting) -> Text:
    return wording.parked(building.public(sitting))


def asleep(sitting: Sitting, number: int) -> Text:
    wall = sitting.time.wall
    return phrase(
        "It's quiet hours for {player}, so their turn will wait about {time}.",
        player=sitting.table.names[number],
        time=Duration.about(sitting.hours(number).next_awake(wall) - wall),
    )


def title(table: Table, reader: str) -> Text:
    others = [seat for seat in table.staying if seat.person != reader]
    company = [seat.shown for seat in sorted(others, key=lambda seat: not seat.person)]
    return wording.title(table.game, table.code, company)
