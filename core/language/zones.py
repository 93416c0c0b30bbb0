"""Finding a time zone from the name of a place."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.core import get_global

from facedown.core.language.catalogue import ENGLISH, Language
from facedown.core.language.lexicon import lower_ascii

_STATES = {
    "America/New_York": "connecticut delaware florida georgia indiana kentucky maine maryland "
    "massachusetts michigan newhampshire newjersey northcarolina ohio pennsylvania rhodeisland "
    "southcarolina vermont virginia westvirginia",
    "America/Chicago": "alabama arkansas illinois iowa kansas louisiana minnesota mississippi "
    "missouri nebraska northdakota oklahoma southdakota tennessee texas wisconsin",
    "America/Denver": "colorado idaho montana newmexico utah wyoming",
    "America/Phoenix": "arizona",
    "America/Los_Angeles": "california nevada oregon",
}
"""US states, by the zone that covers most of each. Alaska, Hawaii and New York name their own."""
_ALSO_CALLED = {
    "America/New_York": "eastern est edt et nyc boston philadelphia washingtondc atlanta miami",
    "America/Chicago": "central cst cdt ct dallas houston austin minneapolis",
    "America/Denver": "mountain mst mdt mt",
    "America/Los_Angeles": "pacific pst pdt pt la sanfrancisco sandiego seattle portland lasvegas",
    "Europe/London": "uk england scotland wales britain bst",
    "Europe/Moscow": "msk",
    "Pacific/Apia": "samoa",
}
_NO_PLACE = frozenset(
    ["north", "south", "east", "west", "continental", "general", "factory", "localtime",
     "posixrules"]
)  # fmt: skip
"""Words that end a zone's name, as in Brazil/East, but never mean that zone when typed."""
MOST_WORDS = 6
ANY_COMING_YEAR = 2100
"""A year in which to sample offsets. `zoneinfo` extends each zone's present rules for ever."""
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(0?\d|1\d)(?:[:.]?(00|30|45))?")


def _key(name: str) -> str:
    return re.sub(r"[^a-z]", "", lower_ascii(name))


all_zones = cache(available_timezones)
"""Returns the zones' names. It is cached, because listing them walks a tree of files."""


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


@cache
def _by_standard_name(language: Language) -> dict[str, list[str]]:
    """Maps each name like "Pacific Standard Time" or "Georgia" to every zone that goes by it."""
    members: dict[str, list[str]] = defaultdict(list)
    named: dict[str, list[str]] = defaultdict(list)
    for zone, states in _STATES.items():
        named |= {state: [zone] for state in states.split()}
    for zone, region in get_global("meta_zones").items():
        members[region] += [zone] if zone in all_zones() else []
    for locale in dict.fromkeys([ENGLISH.locale, language.locale]):
        for region, forms in locale.meta_zones.items():
            for name in dict.fromkeys(map(_without_time, forms.get("long", {}).values())):
                named[name] += members[region]
            # An Australian's "Eastern" is "Australian Eastern" to everyone else.
            named[_key(region.rpartition("_")[2]) + "?"] += members[region] if "_" in region else []
    return named


def _without_time(name: str) -> str:
    return _key(re.sub(r"(?i)\b(standard|daylight|time|zone)\b", "", name))


def _country(zone: str) -> str | None:
    return get_global("zone_territories").get(get_global("zone_aliases").get(zone, zone))


def _in_country_of(own: Sequence[str], zones: Sequence[str]) -> list[str]:
    countries = set(map(_country, own)) - {None}
    return [zone for zone in zones if _country(zone) in countries]


def _at_offset(sign: str, hours: str, minutes: str | None, own: Sequence[str]) -> list[str]:
    if not int(minutes or 0):
        # The sign of an Etc/GMT zone is the opposite of its offset.
        zone = f"Etc/GMT{'-' if sign == '+' else '+'}{int(hours)}"
        return [zone] if zone in all_zones() else []
    # No Etc/GMT zone has minutes, so find a place, and prefer one with no summer time.
    wanted = timedelta(hours=int(sign + hours), minutes=int(f"{sign}{minutes}"))
    seasons = [datetime(ANY_COMING_YEAR, month, 1) for month in (1, 7)]
    offsets = {zone: {*map(ZoneInfo(zone).utcoffset, seasons)} for zone in sorted(all_zones())}
    zones = sorted((z for z in offsets if wanted in offsets[z]), key=lambda z: len(offsets[z]))
    return (_in_country_of(own, zones) or zones)[:1]


def _named(name: str, language: Language, own: Sequence[str]) -> list[str]:
    standard, short = _by_standard_name(language), _without_time(name)
    alike = standard.get(short, []) + standard.get(f"{short}?", [])
    usual = _places(language).get(short) or standard.get(short, [])
    local = _in_country_of(own, [*dict.fromkeys([*usual, *alike])])
    # Prefer the phone number's own zone, then one in its country, then the name's usual zone.
    return [zone for zone in local if zone in own] or _in_country_of(own, usual) or local or usual


def zones_of(place: str, language: Language = ENGLISH, own: Sequence[str] = ()) -> list[str]:
    """Returns any zones for a zone's name or city, a country, "Lyon, France" or an offset.

    `own` is the zones of the person's phone number. They settle a name that several places share.
    """
    if offset := _OFFSET.fullmatch(place.lower()):
        return _at_offset(offset[1], offset[2], offset[3], own)
    if re.search(r"\d", place):
        return []
    words = place.lower().replace(",", " ").split()[:MOST_WORDS]
    for cut in range(len(words)):
        # "New England" is no town in England.
        is_one_name = cut and words[cut - 1] in {"new", *_NO_PLACE}
        if not is_one_name and (zones := _named(" ".join(words[cut:]), language, own)):
            # The Paris of "Paris, Texas" is not the one that has a zone.
            town = _named(" ".join(words[:cut]), language, own)
            return [zone for zone in town if zone in zones] or zones
    return []
