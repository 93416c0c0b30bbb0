"""Picking a game, and a number of seats, from the command line."""

from facedown.core.games.match import AnyGame
from facedown.core.language.catalogue import ENGLISH
from facedown.plugins.loading import Plugins
from facedown.problem import Problem


def game_named(name: str) -> AnyGame:
    games = Plugins().games()
    if name.lower() not in games:
        raise Problem(
            f"there is no game called {name!r}; choose {ENGLISH.listing(list(games), 'or')}"
        )
    return games[name.lower()]


def seat_count(game: AnyGame, asked: int | None) -> int:
    """Returns `asked` if the game allows it, or by default the allowed count nearest to four."""
    fewest, most = game.seats[0], game.seats[-1]
    if asked is None:
        return min(max(4, fewest), most)
    if asked not in game.seats:
        allowed = f"{fewest} to {most}" if fewest < most else f"exactly {most}"
        raise Problem(f"{game.name} seats {allowed} players, not {asked}")
    return asked
