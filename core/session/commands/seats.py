"""What opening a table and joining one have in common."""

from facedown.core.games.match import AnyGame
from facedown.core.language.slots import unreadable
from facedown.core.language.text import listing
from facedown.core.language.verbs import Refusal
from facedown.core.session import names, presence
from facedown.core.session.chat import Reach
from facedown.core.session.commands.slots import NameSlot
from facedown.core.session.sitting import Sitting
from facedown.core.session.table import Presence, Seat, Table
from facedown.core.session.visit import Visit

TABLES_REMEMBERED = 300
NAME = NameSlot("What shall I call you?", optional=True)


def game_named(visit: Visit, name: str) -> AnyGame:
    games = visit.scene.venue.games
    if name not in games:
        raise unreadable(name, f"isn't a game here. I know {listing(list(games))}.", games)
    return games[name]


def check_budget(visit: Visit) -> None:
    if visit.person.platform in visit.scene.moment.near_budget:
        raise Refusal("I'm nearly out of texts for today, so no new games until midnight UTC.")


def remember_name(visit: Visit, name: str) -> None:
    if names.is_reserved(name, visit.commands):
        raise Refusal(f"{name} means something else here. Pick another name.")
    visit.person.profile.name = name


def is_named(visit: Visit, typed: str | None) -> bool:
    if typed:
        remember_name(visit, typed)
    return bool(visit.person.profile.name or visit.known_as or visit.group)


def check_free(visit: Visit) -> None:
    sitting = visit.stage.sitting_of(visit.person)
    if sitting and sitting.table.open:
        where = "another table" if visit.group else f"table {sitting.table.code}"
        raise Refusal(f"You already have a seat at {where}. LEAVE it first.")


def take_up(visit: Visit, table: Table) -> None:
    """Make this the person's one table."""
    person = visit.person
    if (old := visit.stage.seat_of(person)) and old[0].table is not table:
        presence.go(*old, Presence.LEFT)
    person.table, table.touched = table.code, visit.scene.now
    earlier = [code for code in person.profile.tables if code != table.code]
    person.profile.tables = [*earlier[1 - TABLES_REMEMBERED :], table.code]


def add_seat(visit: Visit, sitting: Sitting, *, grouped: bool) -> Seat:
    person, table = visit.person, sitting.table
    wanted = person.profile.name or names.first_name(visit.known_as) or "Player"
    seat = Seat(
        names.unique(wanted, table.names, visit.commands),
        person.id,
        person.platform,
        presence=Presence.HERE if person.reach is Reach.OPEN else Presence.EXPECTED,
        grouped=grouped,
        loud=person.profile.loud,
        preferences=dict(person.profile.preferences),
    )
    take_up(visit, table)
    table.seats.append(seat)
    table.owner, sitting.changed = table.owner or person.id, True
    return seat
