"""Erasing a person: from their record, their tables, and the mail of those they played with."""

from collections.abc import Collection
from functools import partial

from facedown.core.language.phrases import Text, phrase
from facedown.core.language.refusals import refusal_is_a_bug
from facedown.core.language.spans import without_mentions, without_quotes
from facedown.core.session.context.context import Context
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import members, presence
from facedown.core.session.records import log, names
from facedown.core.session.records.chat import Chat, Profile, Reach
from facedown.core.session.records.notes import Footer, Urgency
from facedown.core.session.records.seat import Presence
from facedown.core.session.records.table import Phase, Table


def erase(context: Context, person: Chat) -> list[str]:
    """Returns the codes of any tables whose game could not erase the person's words."""
    spellings, stubborn = set(person.profile.shown_as), []
    tables = [each for each in map(context.table, person.profile.tables) if each]
    for table in tables:
        if (number := table.seat_of(person.id)) is not None:
            spellings |= {table.seats[number].name, *table.seats[number].former_names}
            if not _erase_words(context, context.sit(table), number):
                stubborn.append(table.code)
            _erase_seat(context, context.sit(table), number)
        table.drop_visitor(person.id)
        table.departed = [id for id in table.departed if id != person.id]
    _redact_mail(context, person, tables, spellings)
    context.erased.append(person.id)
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
    known_as, spellings = table.names, [seat.name, *seat.former_names]
    seat.preferences, seat.former_names, seat.stood_in = {}, [], []
    sitting.rename(seat, names.FORGOTTEN)
    table.log = log.erased(table.log, known_as, spellings, seat.name)
    if seat.held and table.phase is not Phase.CLOSED:
        presence.go(context, sitting, number, Presence.LEFT)
    seat.person, seat.platform, seat.language, seat.presence = None, "", "", Presence.LEFT


def _redact_mail(context: Context, person: Chat, tables: list[Table], spellings: set[str]) -> None:
    readers = {group: set(spellings) for group in person.profile.groups}
    for table in tables:
        for id in table.readers:
            readers.setdefault(id, set()).update(spellings - set(table.names))
    for id, theirs in readers.items():
        if id != person.id and (reader := context.chat(id)):
            # Someone else at the reader's tables may go by the same name.
            current = filter(None, map(context.table, reader.at))
            own = theirs - {name for table in current for name in table.names}
            context.redactions.append((id, partial(_redacted, own, person.address)))


def _redacted(spellings: Collection[str], address: str, line: str) -> str:
    """As in a table's log, a line that names the person loses anyone's own words too."""
    line = without_mentions(line, address)
    if not spellings or not (name := names.any_of(spellings)).search(line):
        return line
    return name.sub(names.FORGOTTEN, without_quotes(line))
