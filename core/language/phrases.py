"""Wording that is kept as data until its recipient, and so its language, is known."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from string import Formatter
from typing import Literal, Self, TypeAlias, overload

from facedown.core.cards import Card, show
from facedown.core.language import marks, spans
from facedown.core.language.catalogue import ENGLISH, Language
from facedown.core.language.durations import HOUR, MINUTE


class Wording:
    """Anything that reads differently in each language. As a `str`, it is English."""

    _last: tuple[Language, str] | None = None

    def render(self, language: Language) -> str:
        # The same news goes to every seat, and most of them read the same language.
        if not (last := self._last) or last[0] is not language:
            last = self._last = language, self._render(language)
        return last[1]

    def _render(self, language: Language) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return self.render(ENGLISH)


Text: TypeAlias = str | Wording
"""Something for a player to read. A plain `str` is shown as it is, in any language."""


class PersonName(str):
    """A name that is rendered with its owner's mark, so that it can be erased with them."""

    person: str | None

    def __new__(cls, name: str, person: str | None = None) -> Self:
        self = str.__new__(cls, name)
        self.person = person
        return self


class Name(PersonName):
    """A player's name, which remembers its seat. In a stored phrase, only the seat is kept."""

    seat: int

    def __new__(cls, name: str, seat: int = 0, person: str | None = None) -> Self:
        self = str.__new__(cls, name)
        self.seat, self.person = seat, person
        return self


class Label(str, Wording):
    """A phrase with no blanks, for where the API promises a real `str`."""

    def _render(self, language: Language) -> str:
        return language.catalogue.gettext(str(self))


def seat_names(names: Iterable[str]) -> list[Name]:
    return [Name(name, seat, getattr(name, "person", None)) for seat, name in enumerate(names)]


def render(value: object, language: Language, style: str = "") -> str:
    """Renders a text, or any value in a phrase, in the form that `spans` reads."""
    if type(value) is str:
        return value
    if isinstance(value, PersonName):
        return marks.named(value, value.person)
    if isinstance(value, Wording):
        return value.render(language)
    if isinstance(value, list):
        items = [render(each, language) for each in value]
        return language.listing(items, "or" if style == "or" else "standard")
    return format(value, style)


_AS_THEY_ARE = (str, Card, int, list, Wording)


def _without_tips(template: str, language: Language) -> str:
    """On the page, drop each sentence that names a host's command, unless nothing would be left."""
    if not language.is_tapped:
        return template
    tips = ["{" + word.upper() + "}" for word in language.tapped_commands]
    sentences = re.split(r"(?<=[.!?])(?=\s)", template)
    kept = [each for each in sentences if not any(tip in each for tip in tips)]
    return "".join(kept).strip() or template


@lru_cache(maxsize=4096)
def _parse(template: str, language: Language) -> list[tuple[str, str, str]]:
    """Splits a template into (text, blank's name, blank's style), with its commands filled in."""
    runs, text = [], ""
    for words, name, style, _ in Formatter().parse(_without_tips(template, language)):
        text += words
        if name and name.isupper():
            text += Command(name).render(language)
        elif name == "":
            raise ValueError("a blank needs a name")
        elif name:
            runs.append((text, name, style or ""))
            text = ""
    return [*runs, (text, "", "")]


@dataclass(unsafe_hash=True)
class Phrase(Wording):
    template: str
    values: Mapping[str, object] = field(hash=False)
    plural: str = ""

    def _render(self, language: Language) -> str:
        if self.plural:
            count = self.values["count"]
            assert isinstance(count, int)
            template = language.catalogue.ngettext(self.template, self.plural, count)
        else:
            template = language.catalogue.gettext(self.template)
        text = ""
        for words, name, style in _parse(template, language):
            text += words + render(self.values[name], language, style) if name else words
        return text


@dataclass(unsafe_hash=True)
class Joined(Wording):
    separator: str
    parts: Sequence[object] = field(hash=False)

    def _render(self, language: Language) -> str:
        return self.separator.join(
            [text for part in self.parts if (text := render(part, language))]
        )


@dataclass(unsafe_hash=True)
class Variants(Wording):
    """Wording that is different where texts cost money, or on the page."""

    usual: Text
    other: Text
    where: Literal["is_brief", "is_practised", "is_tapped"]

    def _render(self, language: Language) -> str:
        return render(self.other if getattr(language, self.where) else self.usual, language)


@dataclass(unsafe_hash=True)
class Quote(Wording):
    words: Text
    instead: Text

    def _render(self, language: Language) -> str:
        return spans.fence("quote", render(self.words, language), render(self.instead, language))


@dataclass(unsafe_hash=True)
class Command(Wording):
    """The word to type for a verb."""

    word: str

    def _render(self, language: Language) -> str:
        if language.command:  # A platform's own commands exist only in English.
            return language.command.replace("{}", self.word.lower())
        own = self.word_in(language)
        return own.capitalize() if language.is_tapped else own.upper()

    def word_in(self, language: Language) -> str:
        word = self.word.lower()
        return language.lexicon.commands.get(word, [word])[0]


@dataclass(unsafe_hash=True)
class _Titled(Wording):
    command: Command

    def _render(self, language: Language) -> str:
        return self.command.word_in(language).title()


@dataclass(unsafe_hash=True)
class Typed(Wording):
    """Words to type that are not a command, such as a setting and its value."""

    words: str

    def _render(self, language: Language) -> str:
        own = language.lexicon.values
        return " ".join(own.get(word, [word])[0] for word in self.words.split(" "))


@dataclass(unsafe_hash=True)
class Duration(Wording):
    seconds: float

    @classmethod
    def about(cls, seconds: float) -> Self:
        """Returns the duration rounded, as a person would say it."""
        unit = next((unit for unit in (HOUR, MINUTE, 10) if seconds > 3 * unit), 1)
        return cls(round(seconds / unit) * unit)

    def _render(self, language: Language) -> str:
        return language.duration(self.seconds)


@dataclass(unsafe_hash=True)
class RoughDuration(Wording):
    """A duration in words, in the one unit that suits it best: `3 weeks`."""

    seconds: float

    def _render(self, language: Language) -> str:
        return language.rough_duration(round(self.seconds))


_UNCHANGING = frozenset([str, int, Card, Name, PersonName, Phrase, Joined])


@lru_cache(maxsize=4096)
def _blanks(template: str) -> frozenset[str]:
    try:
        # `Refusal.about` supplies the word.
        return frozenset(name for _, name, _ in _parse(template, ENGLISH)) - {"", "word"}
    except ValueError as error:
        raise ValueError(f"{template!r} is not a template ({error}); write a brace twice") from None


def _checked(template: str, values: dict[str, object]) -> dict[str, object]:
    """Checks and snapshots the values, so that a mistake is raised where the phrase is made."""
    if not values.keys() >= _blanks(template):
        raise TypeError(f"{template!r} needs a value for {min(_blanks(template) - values.keys())}")
    if _UNCHANGING.issuperset(map(type, values.values())):
        return values
    for name, value in values.items():
        if type(value) is list:
            values[name] = value.copy()  # The game may change its list before it is rendered.
        elif not isinstance(value, _AS_THEY_ARE) and isinstance(value, Iterable):
            # A game's own kind of card may be a named tuple.
            has_name = type(value).__str__ is not object.__str__
            values[name] = value if has_name else list(value)
    return values


def phrase(template: str, /, **values: object) -> Text:
    """A sentence with blanks: `phrase("{player} played {card}.", player=names[seat], card=card)`.

    A value is a name from `names`, a card, a number, another text, or any iterable of these.
    `{items}` joins a list with "and", and `{items:or}` with "or". A blank in capitals, like
    `{PASS}`, is that command, and needs no value. `{word}` may be left for `Refusal.about` to fill.
    """
    return Phrase(template, _checked(template, values))


def plural(one: str, other: str, /, *, count: int, **values: object) -> Text:
    """A phrase whose form depends on `count`."""
    return Phrase(one, _checked(one + other, {"count": count, **values}), other)


def joined(separator: str, parts: Iterable[object]) -> Text:
    """`separator.join` for texts. Empty parts are left out."""
    kept = [part for part in parts if not isinstance(part, str) or part]
    if len(kept) == 1 and isinstance(kept[0], Wording):
        return kept[0]
    return Joined(separator, kept) if kept else ""


def briefly(full: Text, brief: Text = "", later: Text | None = None) -> Text:
    """Shows `full`, but on a metered platform `brief`, or `later` after a player's first turns."""
    shorter = brief if later is None else Variants(brief, later, "is_practised")
    return Variants(full, shorter, "is_brief")


def at_first(text: Text, later: Text = "") -> Text:
    """Shows `text`, but on a metered platform `later` once a player has had their first turns."""
    return briefly(text, text, later)


def when_typed(typed: Text, tapped: Text = "") -> Text:
    """Shows `typed`, but `tapped` on the page, where every move is a tap."""
    return Variants(typed, tapped, "is_tapped")


def titled(word: str) -> Text:
    """A command's word, as it is written on a button."""
    return _Titled(Command(word))


def stacked(*lines: Text) -> Text:
    return joined("\n", lines)


@overload
def quote(words: str, instead: str = "...") -> str: ...
@overload
def quote(words: Text, instead: Text = "...") -> Text: ...
def quote(words: Text, instead: Text = "...") -> Text:
    """Mark a player's own words. `instead` stands in for them if a carrier refuses the text."""
    quoted = Quote(words, instead)
    return str(quoted) if isinstance(words, str) and isinstance(instead, str) else quoted


def flourished(emoji: str, text: Text) -> Text:
    """Open a line with an emoji, on platforms that have them."""
    return Joined("", [spans.fence("flourish", emoji), text])


def hand_line(cards: Iterable[object]) -> Text:
    """A player's cards, in the form that programs rely on: `Hand: 2C 7H`."""
    shown = show(cards)
    return phrase("Hand: {cards}", cards=shown) if shown else phrase("Hand: empty")
