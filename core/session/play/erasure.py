"""Erasing a person's record and seats. The host then erases their marks from every other row."""

from facedown.core.language.marks import FORGOTTEN
from facedown.core.language.phrases import Text, phrase
from facedown.core.language.refusals import refusal_is_a_bug
from facedown.core.session.context.context import Context
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import membership
from facedown.core.session.play.membership import Change
from facedown.core.session.records.chat import Chat, Profile, Reach
from facedown.core.session.records.notes import Footer, Urgency


def erase(context: Context, person: Chat) -> list[str]:
    """Returns the codes of any tables whose game could not erase the person's words."""
    tables_not_erased = []
    for table in filter(None, map(context.table, person.profile.tables)):
        if (number := table.seat_of(person.id)) is not None:
            if not _erase_words(context.sit(table), number):
                tables_not_erased.append(table.code)
            _erase_seat(context.sit(table), number)
        if person.id in table.visitors:
            membership.place(context.sit(table), person.id, None)
        table.owners = [each for each in table.owners if each != person.id]
    context.erased.append(person.id)
    context.cleared.append(person.id)
    context.outgoing.withdraw(person.id)
    for group in filter(None, map(context.chat, person.profile.groups)):
        group.members.pop(person.id, None)
    person.address, person.profile, person.at, person.live = "", Profile(), [], {}
    return tables_not_erased


def erase_with_goodbye(context: Context, person: Chat) -> None:
    address, to = person.address, context.to(person)
    goodbye = _goodbye(erase(context, person))
    if person.reach is Reach.OPEN and not person.blocked:
        note = to.post(goodbye, Urgency.NOW, Footer())
        note.address = "" if to.traits.pulled else address


def _goodbye(tables_not_erased: list[str]) -> Text:
    if tables_not_erased:
        return phrase(
            "I've erased your name, address and stats, though not from backups or from anyone's "
            "phone. What you typed into the game at {tables} stays until a month after it ends.",
            tables=tables_not_erased,
        )
    return phrase(
        "Done. I've erased your name, address, words and stats, though not from backups or from "
        "anyone's phone."
    )


def _erase_words(sitting: Sitting, number: int) -> bool:
    if not sitting.table.saved:
        return True
    if not sitting.has_game:
        return False
    try:
        sitting.forget(number)
    except Exception as bug:
        sitting.context.bugs.append(bug)
        return False
    return True


@refusal_is_a_bug
def _erase_seat(sitting: Sitting, number: int) -> None:
    seat = sitting.table.seats[number]
    sitting.rename(seat, FORGOTTEN)
    membership.attend(sitting, seat, Change.LEAVES)
    seat.person, seat.platform, seat.preferences, seat.stood_in = None, "", {}, []
    sitting.reseat()
