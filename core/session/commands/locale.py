"""A person's quiet hours, time zone and language."""

import re
from dataclasses import replace
from functools import cache
from itertools import product, starmap

from facedown.core.language.catalogue import ENGLISH, codes, known_language, name_of
from facedown.core.language.durations import DAY
from facedown.core.language.lexicon import Lexicon, lower_ascii
from facedown.core.language.local_time import LocalTime, next_time
from facedown.core.language.parsing import Gibberish
from facedown.core.language.phrases import Label, Text, joined, phrase, stacked
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Refusal, Unreadable
from facedown.core.language.slots import RestSlot
from facedown.core.language.verbs import Names, Slot, Verb
from facedown.core.language.zones import zones_of
from facedown.core.session.commands.command import Command, Effect, never
from facedown.core.session.context.actor import Actor
from facedown.core.session.presenters import wording
from facedown.core.session.presenters.keyboards import anywhere, rows
from facedown.core.session.records.chat import Source
from facedown.core.session.records.hours import NO_NIGHT, USUAL_NIGHT, Night
from facedown.core.session.records.notes import Urgency
from facedown.core.session.views import replies
from facedown.core.session.views.replies import answer

LONGEST_NIGHT = 18
_MINUTES = DAY // 60
_TIME = r"(\d\d?)(?:[:.h]?([0-5]\d))?(?:(?: (?=p|a\.?m))?([ap])\.?m?\b\.?)?"
_WORDS = r"(?:[^\W\d]++ ?){0,2}"
"""Matches words such as "from" and "until", in any language."""
_NIGHT = re.compile(rf"{_WORDS}{_TIME}(?: ?- ?| ?{_WORDS}(?<!\d)){_TIME}", re.IGNORECASE)
_SWITCHES = {"off": NO_NIGHT, "never": NO_NIGHT, "on": USUAL_NIGHT}
_NEEDS_ZONE = phrase("First tell me where you are, like {ZONE} Madrid.")


def _minute(hour: str, minutes: str | None, half: str | None) -> int:
    hours = int(hour) % 12 + 12 * (half.lower() == "p") if half else int(hour)
    return (60 * hours + int(minutes or 0)) % _MINUTES


def _readings(hour: str, minutes: str | None, half: str | None) -> list[int]:
    """Returns the times that one end of a night may mean, as the 9 in "9-11pm" has no am or pm."""
    is_bare = not half and not hour.startswith("0") and int(hour) <= 12
    return [_minute(hour, minutes, each) for each in ("ap" if is_bare else [half])]


def _night(found: re.Match[str]) -> Night:
    first, last = found.group(1, 2, 3), found.group(4, 5, 6)
    if found[3] or found[6]:
        nights = starmap(Night, product(_readings(*first), _readings(*last)))
        return min(nights, key=lambda night: _length(night) or _MINUTES)
    start, end = _minute(*first), _minute(*last)
    # "10-7" starts in the evening.
    is_evening = not found[1].startswith("0") and end < start < 13 * 60
    return Night((start + 12 * 60) % _MINUTES if is_evening else start, end)


def _length(night: Night) -> int:
    start, end = night
    return (end - start) % _MINUTES


class NightSlot(Slot[Night]):
    noun = Label("hours")

    def read(self, reader: Reader, names: Names) -> Night:
        if (switch := lower_ascii(reader.lexicon.english(reader.peek()))) in _SWITCHES:
            reader.word()
            return _SWITCHES[switch]
        if not re.search(r"\d", reader.trailing):
            raise Gibberish  # As in "sleep well".
        is_clock = (found := reader.take(_NIGHT)) and max(int(found[1]), int(found[4])) <= 24
        if found and is_clock and 0 < _length(night := _night(found)) <= LONGEST_NIGHT * 60:
            return night
        problem = phrase(
            "Give up to {count} quiet hours, like {SLEEP} 22-8, or say {SLEEP} off.",
            count=LONGEST_NIGHT,
        )
        raise Unreadable(problem)

    def spell(self, value: Night, names: Names) -> str:
        times = "-".join(f"{minute // 60:02}:{minute % 60:02}" for minute in value)
        return "off" if value == NO_NIGHT else times


SLEEP = Verb(
    "sleep",
    NightSlot(phrase("From when to when?"), optional=True),
    help=phrase("Set your quiet hours, like {SLEEP} 22-8."),
)
ZONE = Verb(
    "zone",
    RestSlot(phrase("Where are you?"), optional=True),
    help=phrase("Set your time zone, like {ZONE} Madrid."),
    aliases=["timezone"],
)


def _summary(actor: Actor) -> Text:
    wall, setup = actor.context.time.wall, replace(actor.context.setup, pacing_enabled=True)
    if not (hours := setup.hours_of(actor.person)).zones:
        return _NEEDS_ZONE
    now = phrase("I make it {time} where you are.", time=LocalTime(wall, hours.zones))
    if hours.night == NO_NIGHT:
        return joined(" ", [now, phrase("You have no quiet hours.")])
    zone = hours.zones[:1]
    start, end = (LocalTime(next_time(wall, m, *zone), zone, with_day=False) for m in hours.night)
    quiet = phrase("From {start} to {end}, I only answer you.", start=start, end=end)
    return joined(" ", [now, quiet])


def _can_be_disturbed(actor: Actor) -> bool:
    return not actor.group and not actor.here.traits.pulled


@Command(
    SLEEP, effect=Effect.ASIDE, is_useful=_can_be_disturbed, offers=never, is_harmless_alone=True
)
def sleep(actor: Actor, night: Night | None = None) -> None:
    if night not in (None, NO_NIGHT) and not actor.context.setup.hours_of(actor.person).zones:
        raise Refusal(_NEEDS_ZONE)
    actor.person.profile.night = night or actor.person.profile.night
    how = "" if night else phrase("{SLEEP} 22-8, {SLEEP} off or {ZONE} Madrid changes that.")
    is_off = night == NO_NIGHT
    answer(
        actor, phrase("You have no quiet hours.") if is_off else joined(" ", [_summary(actor), how])
    )


@Command(
    ZONE, effect=Effect.ASIDE, is_useful=_can_be_disturbed, offers=never, is_harmless_alone=True
)
def zone(actor: Actor, place: str = "") -> None:
    own = actor.context.setup.zones(actor.person.platform, actor.person.address)
    zones = zones_of(place, actor.language, own)
    if place and not zones:
        problem = phrase(
            "I don't know {word}. Try your country, Eastern, Pacific or the like, or UTC+2."
        )
        raise Unreadable.about(place, problem)
    actor.person.profile.zones = zones or actor.person.profile.zones
    answer(actor, _summary(actor))


LANG = Verb(
    "lang",
    RestSlot(phrase("Which language?"), optional=True),
    help=phrase("Change the language."),
    aliases=["language"],
)


@cache
def _by_name(*known: str) -> dict[str, str]:
    return {lower_ascii(name_of(code, other)): code for code in known for other in known}


def language_named(word: str, lexicon: Lexicon) -> str:
    """Returns the code of the language that `word` names, in any of the host's languages."""
    if lexicon.word(word) in codes():
        return ""  # "De" and "es" are ordinary words.
    own = lexicon.english(word)
    return own if own in codes() else _by_name(*codes()).get(lower_ascii(word), "")


@Command(LANG, effect=Effect.ASIDE, allows_anonymous=True, offers=never)
def lang(actor: Actor, wanted: str = "") -> None:
    listed = joined(", ", [f"{code} {name_of(code)}" for code in codes()])
    choices = phrase("{LANG} and one of these: {languages}.", languages=listed)
    if not wanted:
        buttons = [anywhere(actor.here, name_of(code), f"lang {code}") for code in codes()]
        return answer(actor, choices, rows(buttons))
    by_name = (language_named(word, actor.language.lexicon) for word in wanted.split())
    if not (code := next(filter(None, by_name), known_language(wanted))):
        if " " in wanted:
            raise Gibberish  # "Lang" is an ordinary word in German.
        problem = phrase("I don't speak {word}. Say {choices}", choices=choices)
        raise Unreadable.about(wanted, problem)
    return _set_for_group(actor, code) if actor.group else _set_for_person(actor, code)


def _set_for_person(actor: Actor, code: str) -> None:
    actor.person.set_language(code, Source.CHOICE)
    done = phrase("I'll write to you in English from now on.")
    to = actor.here
    letters = "" if to.traits.buttons or code == ENGLISH.code else wording.CARD_LETTERS
    actor.person.profile.knows_codes |= bool(letters)
    answer(actor, stacked(done, letters, replies.other_languages(to)))
    replies.repeat_footer(actor, in_full=True)


def _set_for_group(actor: Actor, code: str) -> None:
    assert actor.group
    context = actor.context
    actor.group.set_language(code, Source.CHOICE)
    done = phrase("I'll write here in English from now on. Choose your own in our private chat.")
    context.to(actor.group).post(done, Urgency.NOW)
    for sitting in context.sittings_of(actor.group):
        sitting.wants_post = sitting.table.open
