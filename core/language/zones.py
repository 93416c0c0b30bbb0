"""Time zones: finding one from a place's name, and telling the time in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.core import get_global
from babel.dates import format_skeleton

from facedown.core.language.catalogue import ENGLISH, Language
from facedown.core.language.lexicon import fold
from facedown.core.language.phrases import Wording, phrase, render

_ALSO_CALLED = {
    "America/New_York": "eastern est edt et nyc boston "
    "philadelphia washingtondc atlanta miami florida ohio",
    "America/Chicago": "central cst cdt ct dallas houston austin texas minneapolis illinois",
    "America/Denver": "mountain mst mdt mt colorado utah",
    "America/Los_Angeles": "pacific pst pdt pt la california "
    "sanfrancisco sandiego seattle portland lasvegas",
    "Europe/London": "uk england scotland wales britain bst",
    "Europe/Moscow": "msk",
    "Pacific/Apia": "samoa",
}
_NO_PLACE = frozenset(
    ["north", "south", "east", "west", "continental", "general", "factory", "localtime",
     "posixrules"]
)  # fmt: skip
"""These end zones' names, such as Brazil/East, but nobody who types one means that zone."""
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
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?0?(\d\d?)(?::?00)?")


def _key(name: str) -> str:
    return re.sub(r"[^a-z]", "", fold(name))


all_zones = cache(available_timezones)
"""Listing them walks a tree of files."""


@cache
def _places(language: Language) -> dict[str, list[str]]:
    known = sorted(all_zones())
    by_country = get_global("territory_zones")
    places = {
        _key(name): [zone for zone in by_country[country] if zone in known]
        for locale in (ENGLISH.locale, language.locale)
        for country, name in locale.territories.items()
        if country in by_country
    }
    places["us"] = places["usa"] = places["unitedstates"]
    for zone in (each for each in known if not each.startswith("Etc/")):
        places |= {_key(zone): [zone], _key(zone.rpartition("/")[2]): [zone]}
        if city := language.locale.time_zones.get(zone, {}).get("city"):
            places[_key(city)] = [zone]
    places = {name: zones for name, zones in places.items() if name not in _NO_PLACE}
    return places | {word: [zone] for zone, also in _ALSO_CALLED.items() for word in also.split()}


def zones_of(place: str, language: Language = ENGLISH) -> list[str]:
    """For a zone, a city that names one, a country or an offset. Empty if it is none of these."""
    if offset := _OFFSET.fullmatch(place.lower()):
        # These zones' signs are the other way round.
        zone = f"Etc/GMT{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
        return [zone] if zone in all_zones() else []
    name = _key(place.lower().removesuffix(" time"))
    return [] if re.search(r"\d", place) else _places(language).get(name, [])


def next_time(wall: float, minute: int, zone: str) -> float:
    """When the zone's clocks next show this minute of the day."""
    clock = time(*divmod(minute, 60), tzinfo=ZoneInfo(zone))
    today = datetime.fromtimestamp(wall, clock.tzinfo).date()
    times = (datetime.combine(today + timedelta(days), clock).timestamp() for days in range(3))
    return next(each for each in times if each > wall)


@dataclass(unsafe_hash=True)
class LocalTime(Wording):
    """If the reader's zone is in doubt, it says which one it is in."""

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
