"""How long a game takes, from the number of moves that it says is usual."""

from collections.abc import Mapping
from typing import NamedTuple

from facedown.core.games.match import AnyGame, with_defaults
from facedown.core.language.durations import DAY, MINUTE
from facedown.core.language.phrases import RoughDuration, Text, joined, phrase, when_typed
from facedown.core.session.presenters.view import PublicView

QUICK = "quick"
BRISK_MOVE, SLOW_MOVE = 10, DAY / 10
"""Seconds for a person's move: when everyone is attending, and when they reply through the day."""


class Length(NamedTuple):
    brisk: Text
    slow: Text


def _length(
    game: AnyGame, settings: Mapping[str, str], seats: int, computers: int
) -> Length | None:
    seats = min(max(seats, game.seats.start), game.seats[-1])
    if not (moves := game.usual_moves(seats, with_defaults(game, settings))):
        return None
    if isinstance(moves, tuple):
        brisk, slow = moves
    else:
        by_people = moves * max(1, seats - computers) / seats
        brisk, slow = by_people * BRISK_MOVE, by_people * SLOW_MOVE
    minutes = brisk / MINUTE
    rounded = max(2, round(minutes)) if minutes < 10 else 5 * round(minutes / 5)
    return Length(RoughDuration(rounded * MINUTE), RoughDuration(slow))


def in_a_list(game: AnyGame) -> Text:
    """Says how long a game in a list takes for four people, or as near four as it seats."""
    full, quick = (_length(game, each, 4, 0) for each in ({}, game.presets.get(QUICK, {})))
    if not full or not quick:
        return ""
    if full == quick:
        return phrase("About {time}.", time=full.brisk)
    return phrase("About {time}, or {quick} for a quick game.", time=full.brisk, quick=quick.brisk)


def may_be_quicker(table: PublicView) -> bool:
    quick = table.game.presets.get(QUICK, {}) if table.game else {}
    return any(quick.get(each.name, now) != now for each, now in table.settings)


def in_a_lobby(table: PublicView) -> Text:
    """Says how long the game will take. With anyone on SMS, the quick game comes first."""
    if not (game := table.game):
        return ""
    chosen, seats = {each.name: now for each, now in table.settings}, len(table.players)
    full = _length(game, chosen, seats, table.computers)
    quick = _length(game, {**chosen, **game.presets.get(QUICK, {})}, seats, table.computers)
    is_slow = table.lobby and table.lobby.is_slow
    shorter: Text = ""
    if may_be_quicker(table):
        shorter = when_typed(phrase("{SET} quick makes a shorter game."))
    if not full or not quick:
        return shorter
    usual = phrase("A game takes about {time}.", time=full.brisk)
    if is_slow:
        usual = phrase(
            "A game takes about {time} ({slow} with slow replies).", time=full.brisk, slow=full.slow
        )
    if quick.brisk == full.brisk:
        return joined(" ", [usual, shorter])
    offer = {
        "quick_game": when_typed(phrase("{SET} quick"), phrase("A quick game")),
        "quick": quick.brisk,
    }
    if not is_slow:
        return joined(" ", [usual, phrase("{quick_game} takes about {quick}.", **offer)])
    return phrase(
        "{quick_game} takes about {quick} ({quick_slow} with slow replies), and a full game "
        "{time} ({slow}).",
        **offer,
        quick_slow=quick.slow,
        time=full.brisk,
        slow=full.slow,
    )
