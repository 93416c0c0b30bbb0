"""The time allowed for one move."""

import re

from facedown.core.games.setting import Setting
from facedown.core.session.scene import Scene
from facedown.core.session.table import Table

MINUTE, HOUR, DAY = 60, 3600, 86400
_UNITS = {"d": DAY, "h": HOUR, "m": MINUTE, "s": 1}
_DURATION = re.compile(
    r"(\d{1,9}(?:\.\d{1,9})?) ?"
    r"(d(?:ays?)?|h(?:(?:ou)?rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)? ?"
)


def seconds_in(text: str) -> float | None:
    """Read `90s`, `1.5 hours` or `1h30m`. A bare number is minutes."""
    text = text.lower()
    parts = _DURATION.findall(text)
    if not parts or _DURATION.sub("", text) or (len(parts) > 1 and not all(u for _, u in parts)):
        return None
    return sum(float(number) * _UNITS[unit[:1] or "m"] for number, unit in parts)


def spell(seconds: float) -> str:
    whole = max(1, round(seconds))
    unit = next(unit for unit in "hms" if whole % _UNITS[unit] == 0)
    return f"{whole // _UNITS[unit]}{unit}"


def _duration(typed: str) -> str | None:
    seconds = seconds_in(typed)
    return spell(seconds) if seconds and 1 <= seconds <= 3 * DAY else None


TIMER = Setting(
    "timer",
    ("auto", "1m", "10m", "1h", "24h", "off"),
    "time for one move; auto is 3m, or 24h with anyone on SMS",
    _duration,
    "a time from 1s to 3d",
)


def time_allowed(scene: Scene, table: Table) -> float | None:
    timer = table.settings.get(TIMER.name, "auto")
    if timer != "auto":
        return seconds_in(timer)
    by_text = any(seat.held and scene.traits(seat.platform).metered for seat in table.seats)
    return DAY if by_text else 3 * MINUTE
