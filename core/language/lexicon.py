"""A language's everyday words, from its file in `languages/`, and a way to find them in a text."""

import re
import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum, auto
from functools import lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import product
from typing import Any, NamedTuple

from anyascii import anyascii

FOLDER = files(__package__) / "languages"
# `\w` leaves out the vowel signs and accents of many scripts.
LETTER = r"\w\u0300-\u1fff"
_DRAWN_OUT = re.compile(r"(?<=[^\W\d])([^\W\d])\1{2,}")
"""Matches a letter repeated for emphasis, as in "gooo". The three Queens of "qqq" are left."""
_LAST_LATIN = "\u024f"


class Role(StrEnum):
    """The part that some words play in a sentence. `languages/en.toml` explains each role."""

    FILLER = auto()
    SOCIAL = auto()
    VAGUE = auto()
    INTENT = auto()
    BREAK = auto()
    NEGATION = auto()
    DOUBT = auto()
    CORRECTION = auto()
    OPEN_QUESTION = auto()
    CLOSED_QUESTION = auto()
    DEFINITION = auto()
    THANKS = auto()
    HESITATION = auto()
    GREETING = auto()
    SAYING = auto()
    SECOND_PERSON = auto()
    BEFORE_SUBJECT = auto()
    AFTER_SUBJECT = auto()
    SPEECH = auto()
    ADDRESSEE = auto()
    INTRODUCTION = auto()
    SIGN_OFF = auto()
    TITLE = auto()
    NOT_A_NAME = auto()
    OPT_OUT = auto()
    BRUSH_OFF = auto()
    STOP = auto()
    TEXTS = auto()
    REPORT = auto()
    COURTESY = auto()
    AUTO_REPLY = auto()


class Cue(NamedTuple):
    """Words that point to the verb with this name."""

    verb: str
    sure: bool


class Topic(NamedTuple):
    """Words that show a question is answered by this command, or by this topic of `RULES`."""

    command: str
    sure: bool


class Lacking(NamedTuple):
    """Words for a game that the host does not have, and the name of the nearest that it does."""

    title: str
    nearest: str


def lower_ascii(word: str) -> str:
    """The form in which words are compared, so that `zoe` finds Zoë."""
    return (word if word.isascii() else anyascii(word)).lower()


def name_key(word: str) -> str:
    """The form in which names are looked up, so that `darcy` finds D'Arcy, and `ivan` Иван."""
    folded = lower_ascii(word)
    return folded if folded.isalnum() else re.sub("[^a-z0-9]", "", folded)


def bare(word: str) -> str:
    """Strips case, accents and apostrophes, but keeps the script, since "но" is not "no"."""
    if word.isascii():
        return name_key(word)
    letters = filter(str.isalnum, unicodedata.normalize("NFKD", word.casefold()))
    return "".join(lower_ascii(each) if each <= _LAST_LATIN else each for each in letters)


class Phrasebook:
    """An index from runs of words to their meanings."""

    def __init__(self, entries: Iterable[tuple[Sequence[str], Hashable]]) -> None:
        self._by_first: dict[str, list[tuple[list[str], Hashable]]] = {}
        self._words: set[str] = set()
        for words, meaning in entries:
            self._words.update(words)
            if words:
                self._by_first.setdefault(words[0], []).append((list(words), meaning))

    def __contains__(self, word: str) -> bool:
        return word in self._words

    def find(self, words: list[str]) -> Iterator[tuple[int, int, Hashable]]:
        """Yields the start, end and meaning of every entry that occurs in the words."""
        for start, word in enumerate(words):
            for entry, meaning in self._by_first.get(word, ()):
                if words[start : start + len(entry)] == entry:
                    yield start, start + len(entry), meaning


def _entries(text: str) -> Iterator[str]:
    """Expands a list from a language file: `a, b(c|d|)` gives a, bc, bd and b."""
    for entry in text.split(","):
        parts = (part.split("|") for part in re.split("[()]", entry))
        yield from filter(None, (" ".join("".join(form).split()) for form in product(*parts)))


def _lists(data: Mapping[str, Any], path: str = "") -> Iterator[tuple[str, list[str]]]:
    for name, value in data.items():
        if isinstance(value, str):
            yield path + name, list(_entries(value))
        elif isinstance(value, dict):
            yield from _lists(value, f"{path}{name}.")
        else:
            raise ValueError(f"{path}{name} must be one string, split by commas")


class Lexicon:
    """A language's word lists, which `languages/en.toml` explains. Later files add to them."""

    def __init__(self, *sources: Traversable) -> None:
        self._lists: dict[str, list[str]] = defaultdict(list)
        for source in sources:
            for name, entries in _lists(tomllib.loads(source.read_text("utf-8-sig"))):
                self._lists[name] += entries
        self.is_english = sources[0].name == "en.toml"
        self._spellings = {
            bare(each): bare(word) for word, all_ in self._table("spellings") for each in all_
        }
        self.word = lru_cache(maxsize=4096)(self._word)
        """Returns the form in which a typed word is looked up."""
        self.commands, self.values = dict(self._table("commands")), dict(self._table("values"))
        self.cues_in_games = dict(self._table("games"))
        """The sure cues that mean a verb in only one game, keyed by `game.verb`."""
        self._english = self._inverse(self.commands) | self._inverse(self.values)
        self.ranks = {word: int(rank) for word, rank in self._by_word("cards.ranks").items()}
        self.initials = {word: int(rank) for word, rank in self._by_word("cards.initials").items()}
        self.suits, self.letters = self._by_word("cards.suits"), self._by_word("cards.letters")
        self.plurals, self.of = self._set("cards.plurals"), self._set("cards.of")
        self.determiners = self._set("cards.determiners")
        self.lookalikes, self.never_last = map(self._set, ("cards.lookalikes", "cards.never_last"))
        named = {*self.ranks, *(word for word, suits in self.suits.items() if len(suits) == 1)}
        named |= {typed for typed, word in self._spellings.items() if word in named}
        self.card_words = frozenset(word for word in named - self.lookalikes if len(word) > 2)
        """Every spelling of a value or a suit that is long enough to look for inside a word."""
        self.lowest, self.highest = self._set("cards.lowest"), self._set("cards.highest")
        self.name_endings = tuple(map(name_key, self._lists["grammar.name_endings"]))
        trailing = "|".join(map(re.escape, self._lists["grammar.trailing"])) or "$^"
        self.command_end = re.compile(rf"(?:[^{LETTER};]|\b(?:{trailing})\b)*+(?:;|$)", re.I)
        self.phrases = Phrasebook(
            (self.words(entry), meaning) for meaning, all_ in self._meanings() for entry in all_
        )

    def _table(self, name: str) -> list[tuple[str, list[str]]]:
        found = (each for each in self._lists.items() if each[0].startswith(f"{name}."))
        return [(path[len(name) + 1 :], entries) for path, entries in found if entries]

    def _set(self, name: str) -> frozenset[str]:
        return frozenset(map(self.word, self._lists[name]))

    def _by_word(self, name: str) -> dict[str, str]:
        return {self.word(each): value for value, all_ in self._table(name) for each in all_}

    def _inverse(self, table: Mapping[str, Sequence[str]]) -> dict[str, str]:
        """Maps own words to English. An ambiguous word is dropped unless it is first in a list."""
        meanings = defaultdict(set)
        for english, entries in table.items():
            for entry in entries:
                meanings[" ".join(self.words(entry))].add(english)
        shown = {self.word(entries[0]): english for english, entries in table.items()}
        sole = {own: min(each) for own, each in meanings.items() if len(each) == 1}
        return {own: english for own, english in (sole | shown).items() if not own.isdigit()}

    def _meanings(self) -> Iterator[tuple[Hashable, list[str]]]:
        yield from ((Role(name), entries) for name, entries in self._table("roles"))
        for kind, table in ((Topic, "topics"), (Cue, "verbs")):
            for path, entries in self._table(table):
                name, _, how = path.partition(".")
                yield kind(name, how == "sure"), entries
        for path, entries in self._table("lacking"):
            nearest, _, title = path.partition(".")
            yield Lacking(title, nearest), entries

    def _word(self, typed: str) -> str:
        return self.respell(_DRAWN_OUT.sub(r"\1", bare(typed)))

    def respell(self, word: str) -> str:
        return self._spellings.get(word, word)

    def words(self, text: str) -> list[str]:
        return [self.word(each) for each in text.split()]

    def knows(self, word: str) -> bool:
        return word in self.phrases or word in self.ranks or word in self.suits

    def english(self, text: str) -> str:
        """Puts the words for commands and values into English, and leaves the rest as typed."""
        if not self._english:
            return text
        whole = self._english.get(" ".join(self.words(text)))
        return whole or " ".join(self._english.get(self.word(w), w) for w in text.split())

    def roles(self, text: str) -> set[Hashable]:
        """Returns the meanings of the entries that match the whole text."""
        words = self.words(text)
        found = self.phrases.find(words)
        return {meaning for start, end, meaning in found if end - start == len(words)}

    def is_auto_reply(self, text: str) -> bool:
        return any(
            meaning is Role.AUTO_REPLY for *_, meaning in self.phrases.find(self.words(text))
        )


ENGLISH_WORDS = Lexicon(FOLDER / "en.toml")
