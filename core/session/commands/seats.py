"""What opening a table, joining one and watching one have in common."""

from dataclasses import replace

from facedown.core.games.match import AnyGame
from facedown.core.language.phrases import phrase
from facedown.core.language.refusals import Refusal, Unreadable
from facedown.core.session.commands.slots import NameSlot
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.limits import Limit
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import places, presence
from facedown.core.session.records import names
from facedown.core.session.records.chat import Source
from facedown.core.session.records.seat import Presence
from facedown.core.session.records.table import Phase, Table

MOST_TABLES = 5
NAME = NameSlot(phrase("What shall I call you?"), optional=True)


def game_named(actor: Actor, name: str) -> AnyGame:
    games = actor.context.setup.games
    if name not in games:
        problem = phrase("{word} isn't a game here. I know {games}.", games=list(games))
        raise Unreadable.about(name, problem, games)
    return games[name]


def check_budget(actor: Actor) -> None:
    if actor.person.platform in actor.context.near_budget:
        raise Refusal(
            phrase("I'm nearly out of texts for today, so no new games until midnight UTC.")
        )


def remember_name(actor: Actor, name: str) -> None:
    if names.is_reserved(name, actor.context.setup.reserved):
        raise Refusal(phrase("{name} means something else here. Pick another name.", name=name))
    actor.person.profile.name = name


def is_named(actor: Actor, typed: str | None) -> bool:
    if typed:
        remember_name(actor, typed)
    return bool(actor.person.profile.name or actor.via.name or actor.group)


def wanted_name(actor: Actor, otherwise: str = names.NAMELESS) -> str:
    given = names.first_name(actor.via.name, actor.language.lexicon)
    return actor.person.profile.name or given or otherwise


def _given_up_for(actor: Actor, table: Table | None) -> list[Table]:
    """The tables that the sender leaves by going to this one, or by opening one."""
    context, here = actor.context, actor.group.id if actor.group else None
    tables = [each for each in context.tables_of(actor.person) if each is not table]

    def is_done_with(each: Table) -> bool:
        if each.group and each.group == (table.group if table else here):
            return True
        if not each.between_games:
            return False
        is_moving_on = each.moved_to == table.code if table else each.code == actor.person.table
        return is_moving_on or not each.is_warm(context.now) or len(tables) >= MOST_TABLES

    return [each for each in tables if is_done_with(each)]


def check_room(actor: Actor, table: Table | None = None) -> None:
    others = [each for each in actor.context.tables_of(actor.person) if each is not table]
    if len(others) - len(_given_up_for(actor, table)) >= MOST_TABLES:
        refusal = phrase(
            "You're at {count} tables, and that's my limit. {TABLES} lists them; {LEAVE} one.",
            count=MOST_TABLES,
        )
        raise Refusal(refusal)


def make_room(actor: Actor, table: Table | None = None) -> None:
    context, person = actor.context, actor.person
    for old in _given_up_for(actor, table):
        old.drop_visitor(person.id)
        places.part(context, person, old)
        if (number := old.held_by(person.id)) is not None:
            presence.go(context, context.sit(old), number, Presence.LEFT)


def find(actor: Actor, code: str) -> Table:
    if Limit.CODES.excess(actor, spend=0) >= 0:
        raise Refusal(Limit.CODES.refusal)
    table = actor.context.table(code)
    while table and table.phase is Phase.CLOSED and (group := table.group):
        # It may have been gathered into another of its group's tables.
        table = actor.context.table(table.moved_to)
        table = table if table and table.group == group else None
    if table and table.phase is not Phase.CLOSED:
        return table
    Limit.CODES.excess(actor)
    raise Refusal(
        phrase("No open table has the code {code}. Check it with whoever invited you.", code=code)
    )


def adopt_language(actor: Actor, sitting: Sitting) -> None:
    """Someone with no language of their own takes that of their first table."""
    if not actor.person.profile.tables:
        actor.context.set_language(actor.person, sitting.language, Source.TABLE)


def take_up(actor: Actor, table: Table) -> Actor:
    """Put the table in focus. The caller gives the sender their place at it."""
    make_room(actor, table)
    table.drop_visitor(actor.person.id)
    places.enter(actor.person, table)
    table.touched = actor.context.now
    return replace(actor, sitting=actor.context.sit(table), asked_for=table.code)
