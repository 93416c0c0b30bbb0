"""The settings that every table has, beside its game's."""

from collections.abc import Mapping

from facedown.core.games.match import EASY, FAIR, SMART, AnyGame
from facedown.core.games.setting import Setting
from facedown.core.language.durations import DAY, seconds_in, spell
from facedown.core.language.phrases import phrase
from facedown.core.session.records.table import KIND


def _duration(typed: str) -> str | None:
    seconds = seconds_in(typed)
    return spell(seconds) if seconds and 1 <= seconds <= 3 * DAY else None


TIMER = Setting(
    "timer",
    ("auto", "1m", "10m", "1h", "24h", "off"),
    phrase("time for one move; auto is 3m, or 24h with anyone on SMS"),
    _duration,
    phrase("a time from 1s to 3d"),
    cues=["time", "time limit", "per turn", "per move", "a turn", "a move", "each turn", "clock"],
    title=phrase("Time for each move"),
    labels={
        "auto": phrase("Automatic"),
        "1m": phrase("1 minute"),
        "10m": phrase("10 minutes"),
        "1h": phrase("1 hour"),
        "24h": phrase("1 day"),
        "off": phrase("No limit"),
    },
)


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
TONE = Setting(
    "tone",
    ("cheeky", KIND),
    phrase("kind has no insults"),
    title=phrase("Tone"),
    labels={"cheeky": phrase("Cheeky"), KIND: phrase("Kind: no insults")},
)
COMMON = (TIMER, BOTS, HINTS, WATCHING, TONE)
IN_MID_GAME = (TIMER, WATCHING, TONE)
"""These settings may change after the deal."""
PRESETS = {KIND: {TONE.name: KIND}, "untimed": {TIMER.name: "off"}}
"""Presets have names so that each language can list ways to ask for them, like "no insults"."""


def presets_of(game: AnyGame) -> dict[str, Mapping[str, str]]:
    taken = {each.name for each in game.settings}
    usable = {name: each for name, each in PRESETS.items() if taken.isdisjoint({name, *each})}
    return {**usable, **game.presets}


def settings_of(game: AnyGame) -> list[Setting]:
    """Returns a game's settings and the common ones. The game's wins if two share a name."""
    taken = {each.name for each in game.settings}
    return [*game.settings, *(each for each in COMMON if each.name not in taken)]
