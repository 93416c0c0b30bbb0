"""The settings that every table has, beside its game's."""

from facedown.core.games.match import EASY, FAIR, SMART, AnyGame
from facedown.core.games.setting import Setting
from facedown.core.language.phrases import phrase
from facedown.core.session.context.timer import TIMER

_ALLOWED = {"on": phrase("Allowed"), "off": phrase("Not allowed")}

BOTS = Setting(
    "bots",
    (FAIR, EASY, SMART),
    phrase("how well the computer plays"),
    title=phrase("Computer players"),
    labels={EASY: phrase("Easy"), FAIR: phrase("Fair"), SMART: phrase("Smart")},
)
HINTS = Setting(
    "hints",
    ("on", "off"),
    phrase("whether {HINT} is allowed"),
    title=phrase("Hints"),
    labels=_ALLOWED,
)
WATCHING = Setting(
    "watch",
    ("on", "off"),
    phrase("whether others may {WATCH}"),
    title=phrase("Watchers"),
    labels=_ALLOWED,
)
COMMON = (TIMER, BOTS, HINTS, WATCHING)
IN_MID_GAME = (TIMER, WATCHING)
"""Those that may change after the deal."""


def settings_of(game: AnyGame) -> list[Setting]:
    """A game keeps a name that it had before the host did."""
    taken = {each.name for each in game.settings}
    return [*game.settings, *(each for each in COMMON if each.name not in taken)]
