"""Fitting a table to the games and platforms that the host has now."""

from collections.abc import Sequence

from facedown.core.language.phrases import phrase
from facedown.core.session.context.context import Context
from facedown.core.session.context.setup import Setup
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import parking, presence, turns
from facedown.core.session.records.chat import Reach
from facedown.core.session.records.seat import Presence, Seat
from facedown.core.session.records.table import Table
from facedown.core.session.showing import news


def _missing(table: Table, setup: Setup) -> tuple[bool, list[str]]:
    platforms = {seat.platform for seat in table.seats if seat.held}
    return table.game not in setup.games, sorted(platforms - setup.traits.keys())


def needs_refit(table: Table, setup: Setup) -> bool:
    return table.open and _missing(table, setup) != (table.game_missing, table.platforms_missing)


def refit(context: Context, sitting: Sitting) -> None:
    table, had_no_game, lacked = (
        sitting.table,
        sitting.table.game_missing,
        sitting.table.platforms_missing,
    )
    table.game_missing, table.platforms_missing = _missing(table, context.setup)
    if table.game_missing and not had_no_game:
        parking.park(context, sitting)
    elif had_no_game and not table.game_missing:
        table.touched = context.now
        everyone = range(len(table.seats))
        news.tell(sitting, phrase("{game} is back.", game=sitting.game.title), now=everyone)
    gone = [
        seat for seat in table.seats if seat.present and seat.platform in table.platforms_missing
    ]
    back = _cut_off(context, table, [each for each in lacked if each in context.setup.traits])
    # All at once, or a stand-in would play for the first while the rest were still to be moved.
    for seat in gone + back:
        seat.presence = Presence.UNREACHABLE if seat in gone else Presence.HERE
    for seat in gone:
        presence.go(context, sitting, table.seats.index(seat), Presence.UNREACHABLE)
    for seat in back:
        table.touched = context.now
        presence.come_back(context, sitting, table.seats.index(seat))
    turns.play_on(context, sitting)


def _cut_off(context: Context, table: Table, platforms: Sequence[str]) -> list[Seat]:
    """The seats that are unreachable only for want of one of these platforms."""
    return [
        seat
        for seat in table.seats
        if seat.platform in platforms and seat.presence is Presence.UNREACHABLE
        if (person := context.chat(seat.person or "")) and person.reach is Reach.OPEN
    ]
