"""Being at several tables at once."""

from facedown.core.language.phrases import Text, joined, phrase, stacked
from facedown.core.language.refusals import Refusal
from facedown.core.language.verbs import Verb
from facedown.core.session.commands.command import NO_TABLE, Effect, Quirk, command
from facedown.core.session.commands.slots import CodeSlot
from facedown.core.session.context.actor import Actor
from facedown.core.session.presenters import wording
from facedown.core.session.presenters.keyboards import anywhere
from facedown.core.session.records.table import Phase, Table
from facedown.core.session.showing import headings
from facedown.core.session.showing.replies import answer

TABLES = Verb("tables", help=phrase("List your tables."), secret=True)
USE = Verb(
    "use", CodeSlot(phrase("Which table?")), help=phrase("Pick the table in focus."), secret=True
)


def standing(table: Table, person: str) -> Text:
    if (number := table.held_by(person)) is None:
        return phrase("watching") if table.watcher(person) else phrase("in the next deal")
    if table.seats[number].wait:
        return phrase("your turn")
    if table.phase is not Phase.PLAYING:
        return phrase("finished") if table.between_games else phrase("not dealt yet")
    if not table.seats[number].present:
        return phrase("you're away")
    return phrase("waiting for {players}", players=table.awaited) if table.awaited else ""


@command(TABLES, effect=Effect.LOOK, quirks=Quirk.ENDS_ITSELF)
def tables(actor: Actor) -> None:
    id, to = actor.person.id, actor.context.to(actor.person)
    if not (own := actor.context.tables_of(actor.person)[::-1]):
        raise Refusal(NO_TABLE)
    lines = [joined(": ", [headings.title(each, id), standing(each, id)]) for each in own]
    if len(own) == 1 or actor.via.panel:
        answer(actor, stacked(*lines, wording.WAY_IN))
        return
    how = phrase(
        "A move goes where it fits, and all else to the first. {USE} {code} changes that, or "
        "start with a code: {code} {HAND}",
        code=own[1].code,
    )
    buttons = [[anywhere(to, headings.title(each, id), f"use {each.code}")] for each in own]
    to.post_alone(stacked(*lines, how)).buttons = buttons


@command(USE, effect=Effect.ASIDE)
def use(actor: Actor, code: str) -> Actor:
    if code not in [table.code for table in actor.context.tables_of(actor.person)]:
        raise Refusal(phrase("You're not at table {code}. {TABLES} lists yours.", code=code))
    actor.person.focus(code)
    answer(actor := actor.at(code), phrase("This table is in focus."))
    return actor


COMMANDS = (tables, use)
