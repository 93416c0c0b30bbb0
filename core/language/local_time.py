"""Telling the time in a reader's zone."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from babel.dates import format_skeleton

from facedown.core.language.catalogue import Language
from facedown.core.language.phrases import Wording, phrase, render

# Babel's Portuguese Friday is "sex.", which a carrier may filter.
_DAYS = (
    phrase("Mon"),
    phrase("Tue"),
    phrase("Wed"),
    phrase("Thu"),
    phrase("Fri"),
    phrase("Sat"),
    phrase("Sun"),
)


def next_time(wall: float, minute: int, zone: str) -> float:
    """Returns the timestamp at which the zone's clocks next show this minute of the day."""
    clock = time(*divmod(minute, 60), tzinfo=ZoneInfo(zone))
    today = datetime.fromtimestamp(wall, clock.tzinfo).date()
    times = (datetime.combine(today + timedelta(days), clock).timestamp() for days in range(3))
    return next(each for each in times if each > wall)


@dataclass(unsafe_hash=True)
class LocalTime(Wording):
    """A time in the first of a person's possible `zones`, which is named if they disagree."""

    wall: float
    zones: Sequence[str]
    with_day: bool = True

    def _render(self, language: Language) -> str:
        readings = [datetime.fromtimestamp(self.wall, ZoneInfo(zone)) for zone in self.zones]
        clock = "Hm" if "H" in language.locale.time_formats["short"].pattern else "hm"
        local = readings[0]
        day = render(_DAYS[local.weekday()], language) if self.with_day else ""
        shown = f"{day} {format_skeleton(clock, local, local.tzinfo, locale=language.locale)}"
        is_sure = len({each.utcoffset() for each in readings}) == 1
        return " ".join([*shown.split(), *([] if is_sure else [local.tzname() or ""])])
