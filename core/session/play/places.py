"""Keeping a chat's own list of its tables in step with the tables."""

from facedown.core.session.context.context import Context
from facedown.core.session.records.chat import Chat
from facedown.core.session.records.notes import Footer, Urgency
from facedown.core.session.records.table import Table

TABLES_REMEMBERED = 300


def enter(person: Chat, table: Table) -> None:
    person.focus(table.code)
    person.profile.threads.pop("", None)
    remember(person, table)


def remember(person: Chat, table: Table) -> None:
    """So that `FORGET ME` will look there."""
    profile = person.profile
    earlier = [code for code in profile.tables if code != table.code]
    profile.tables = [*earlier[1 - TABLES_REMEMBERED :], table.code]


def part(context: Context, chat: Chat, table: Table) -> None:
    """The table's buttons go, and so does any footer of its that has still to be sent."""
    chat.drop(table.code)
    if not (to := context.to(chat, table.code)).traits.pulled:
        to.post("", Urgency.NOW if to.traits.edits else Urgency.HELD, Footer())


def move(context: Context, person: str | None, old: Table, new: Table) -> None:
    if person and (chat := context.chat(person)) and old.code in chat.at:
        part(context, chat, old)
        enter(chat, new)
