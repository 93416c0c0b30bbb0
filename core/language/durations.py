"""Lengths of time, in seconds and as people type them."""

import re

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


def in_whole_units(seconds: float) -> tuple[int, str]:
    """Returns a count of the largest unit, up to hours, that divides evenly: `(90, "minute")`."""
    whole = max(1, round(seconds))
    unit = next(unit for unit in ("hour", "minute", "second") if whole % _UNITS[unit[0]] == 0)
    return whole // _UNITS[unit[0]], unit


def spell(seconds: float) -> str:
    """Returns text like `90m`, which `seconds_in` reads back."""
    count, unit = in_whole_units(seconds)
    return f"{count}{unit[0]}"
