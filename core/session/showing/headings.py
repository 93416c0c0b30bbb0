"""Naming the table in a note, for a chat that is at others too."""

from facedown.core.language.catalogue import Language
from facedown.core.language.phrases import Text, phrase, render
from facedown.core.session.context.context import Context
from facedown.core.session.presenters import wording
from facedown.core.session.records.table import Table


def title(table: Table, reader: str) -> Text:
    others = [seat for seat in table.staying if seat.person != reader]
    company = [seat.shown for seat in sorted(others, key=lambda seat: not seat.person)]
    return wording.title(table.game, table.code, company)


def _is_at_others(context: Context, id: str, table: Table) -> bool:
    # A seat keeps a copy of the answer, so that a move need not read everyone's record.
    if id not in context.chats and (number := table.seat_of(id)) is not None:
        return table.seats[number].several
    chat = context.chat(id)
    return bool(chat and set(chat.at) - {table.code})


def _language(context: Context, id: str, table: Table) -> Language:
    if id not in context.chats and (number := table.seat_of(id)) is not None:
        return context.setup.languages[table.seats[number].language]
    return context.setup.language_of(context.chat(id))


def add(context: Context) -> None:
    for table in context.tables.values():
        for seat in table.seats:
            if seat.person in context.chats:
                seat.several = _is_at_others(context, seat.person, table)
    for (_, id, code, *_), note in context.outgoing.notes.items():
        about = context.tables.get(code)
        has_text = note.lines or note.latest or (note.foot and note.foot.text)
        # The page has a log for each table.
        if (
            about
            and has_text
            and not (note.invites_to or note.cues)
            and _is_at_others(context, id, about)
        ):
            is_group = id == about.group
            text = phrase("Table {number}", number=about.number) if is_group else title(about, id)
            note.heading = render(text, _language(context, id, about))
