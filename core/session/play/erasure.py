"""Erasing a person's record and seats. The host then erases their marks from every other row."""

from facedown.core.language.marks import FORGOTTEN
from facedown.core.language.phrases import Text, phrase
from facedown.core.language.refusals import refusal_is_a_bug
from facedown.core.session.context.context import Context
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import members, presence
from facedown.core.session.records.chat import Chat, Profile, Reach
from facedown.core.session.records.notes import Footer, Urgency
from facedown.core.session.records.seat import Presence
from facedown.core.session.records.table import Phase


def erase(context: Context, person: Chat) -> list[str]:
    """Returns the codes of any tables whose game could not erase the person's words."""
    stubborn = []
    for table in filter(None, map(context.table, person.profile.tables)):
        if (number := table.seat_of(person.id)) is not None:
            if not _erase_words(context, context.sit(table), number):
                stubborn.append(table.code)
            _erase_seat(context, context.sit(table), number)
        table.drop_visitor(person.id)
    context.erased.append(person.id)
    context.cleared.append(person.id)
    context.outgoing.withdraw(person.id)
    members.forget(context, person)
    person.address, person.profile, person.at, person.live = "", Profile(), [], {}
    return stubborn


def erase_with_goodbye(context: Context, person: Chat) -> None:
    address, to = person.address, context.to(person)
    goodbye = _goodbye(erase(context, person))
    if person.reach is Reach.OPEN and not person.blocked:
        note = to.post(goodbye, Urgency.NOW, Footer())
        note.address = "" if to.traits.pulled else address


def _goodbye(stubborn: list[str]) -> Text:
    if stubborn:
        return phrase(
            "I've erased your name, address and stats, though not from backups or from anyone's "
            "phone. What you typed into the game at {tables} stays until a month after it ends.",
            tables=stubborn,
        )
    return phrase(
        "Done. I've erased your name, address, words and stats, though not from backups or from "
        "anyone's phone."
    )


def _erase_words(context: Context, sitting: Sitting, number: int) -> bool:
    if not sitting.table.saved:
        return True
    if not sitting.has_game:
        return False
    try:
        sitting.forget(number)
    except Exception as bug:
        context.bugs.append(bug)
        return False
    return True


@refusal_is_a_bug
def _erase_seat(context: Context, sitting: Sitting, number: int) -> None:
    table, seat = sitting.table, sitting.table.seats[number]
    seat.preferences, seat.stood_in = {}, []
    sitting.rename(seat, FORGOTTEN)
    if seat.held and table.phase is not Phase.CLOSED:
        presence.go(context, sitting, number, Presence.LEFT)
    seat.person, seat.platform, seat.language, seat.presence = None, "", "", Presence.LEFT
    sitting.reseat()
