"""Opening a table."""

from facedown.core.games.match import AnyGame
from facedown.core.language.verbs import Refusal, Verb
from facedown.core.session import names, play
from facedown.core.session.commands.command import (
    ANONYMOUS,
    command,
)
from facedown.core.session.commands.seats import (
    NAME,
    add_seat,
    check_budget,
    check_free,
    game_named,
    is_named,
)
from facedown.core.session.commands.slots import GameSlot
from facedown.core.session.keyboards import anywhere
from facedown.core.session.limits import Limit
from facedown.core.session.notes import Keyboard
from facedown.core.session.table import Phase, Table
from facedown.core.session.visit import Visit

ABANDONED = 600
"""Seconds of silence after which `NEW` may replace a group's lobby, or its paused game."""

NEW = Verb("new", GameSlot("Which game?", optional=True), NAME, help="Open a table.")


def game_buttons(visit: Visit) -> Keyboard:
    return [[anywhere(game.title, f"new {game.name}")] for game in visit.scene.venue.games.values()]


@command(NEW)
def new(visit: Visit, name: str = "", typed: str | None = None) -> None:
    scene, group = visit.scene, visit.group
    old = visit.found if group and visit.found and visit.found.table.open else None
    if old and (
        (old.table.phase is Phase.PLAYING and not old.table.paused and not old.table.parked)
        or scene.now - old.table.touched < ABANDONED
    ):
        raise Refusal("There's already a table here. Its owner or an admin can CLOSE it.")
    if not old or visit.seated is None:
        check_free(visit)
    check_budget(visit)
    if not name and not group:
        if not visit.has_buttons:
            visit.answer("\n".join(f"{g.name}: {g.blurb}" for g in scene.venue.games.values()))
        return visit.ask(NEW(), game_buttons(visit))
    game = game_named(visit, name or next(iter(scene.venue.games)))
    if not is_named(visit, typed):
        return visit.ask(NEW(game.name))
    visit.spend(Limit.TABLES)
    if old:
        play.close(old, f"Table {old.table.code} was abandoned, so I've cleared it.")
        old.table.leave_group()
    return _open(visit, game)


def _open(visit: Visit, game: AnyGame) -> None:
    scene, group = visit.scene, visit.group
    while scene.table(code := names.new_code(scene.venue.random)):
        pass
    if group and visit.found:
        visit.found.table.leave_group()
    table = scene.tables[code] = Table(code, game.name, scene.now)
    sitting = visit.stage.sit(table)
    sitting.changed = True
    if group:
        group.table, table.group, table.group_platform = code, group.id, group.platform
    if not visit.anonymous:
        add_seat(visit, sitting, grouped=bool(group))
    visit.look()
    if not sitting.group_has_card:
        ways = scene.venue.invitations(code).values()
        opening = f"Join my game of {game.title}!" if ways else f"{game.title}. Friends can JOIN."
        visit.answer("\n".join([opening, f"Code: {code}", *ways]))
    if visit.anonymous:
        visit.answer(ANONYMOUS)
    elif not group:
        visit.repeat_foot()


COMMANDS = (new,)
