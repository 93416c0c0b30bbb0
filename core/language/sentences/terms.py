"""The words that a table adds to the lexicon: for its verbs, slots' values and players."""

import re
from collections.abc import Collection, Hashable, Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from facedown.core.language.lexicon import Cue, Lexicon, Phrasebook, name_key
from facedown.core.language.verbs import Slot, Verb

SHORTEST_MISSPELT = 5
"""A shorter word is one typo away from too many others, so only swapped letters are mended."""
LONGEST_MISSPELT = 20
STEM = 6
"""Two words that start with this many of the same letters are taken to be one."""


class Player(NamedTuple):
    seat: int


class Named(NamedTuple):
    """A value that has words of its own: one of a slot's, or else a game or a setting."""

    value: Hashable
    slot: Slot[Any] | None = None


@lru_cache(maxsize=256)
def players(names: tuple[str, ...], endings: tuple[str, ...]) -> Phrasebook:
    """Indexes each name whole and by its last word, with any of the language's endings."""
    return Phrasebook(
        ([*words[:-1], last], Player(seat))
        for seat, name in enumerate(names)
        for whole in [[name_key(word) for word in name.split()]]
        for words in {tuple(whole), tuple(whole[-1:])}
        for last in _inflected(words[-1], endings)
    )


def _inflected(name: str, endings: Sequence[str]) -> set[str]:
    """Returns a name's forms. An ending that starts with a vowel may replace its last vowel."""
    stem = re.sub(r"(?<=..)y?[aeiou]$", "", name)
    replacing = (stem + ending for ending in endings if ending[0] in "aeiouy")
    return {name, *(name + ending for ending in endings), *replacing}


def _shortenings(word: str) -> list[str]:
    """Returns the word and its one-letter deletions. Words that share one are a typo apart."""
    return [word, *(word[:n] + word[n + 1 :] for n in range(len(word)))]


def _swaps(word: str) -> list[str]:
    return [word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(1, len(word) - 1)]


class Terms:
    def __init__(
        self,
        moves: Collection[Verb],
        commands: Collection[Verb],
        named: Iterable[tuple[str, str]],
        lexicon: Lexicon,
        game: str = "",
    ) -> None:
        self.lexicon = lexicon
        terms: list[tuple[str, Hashable]] = []
        for words, name in named:
            own = lexicon.values.get(name, ())
            terms += [(each, Named(name)) for each in self._beside(own, [name], [words])]
        for verb in (*moves, *commands):
            cues = self._beside(lexicon.commands.get(verb.name, ()), verb.words, verb.cues)
            cues += lexicon.cues_in_games.get(f"{game}.{verb.name}", ())
            terms += [(each, Cue(verb.name, sure=True)) for each in cues]
        slots = {id(s.cues): s for verb in moves for s in verb.slots if isinstance(s, Slot)}
        for slot in slots.values():
            for value, cues_ in slot.cues.items():
                exact = [spelt := slot.spell(value, ()), *filter(str.isdigit, cues_)]
                cues = self._beside(lexicon.values.get(spelt, ()), exact, cues_)
                terms += [(each, Named(value, slot)) for each in cues]
        entries = [(lexicon.words(words), meaning) for words, meaning in dict.fromkeys(terms)]
        self.phrases = Phrasebook(entries)
        singles = (words[0] for words, _ in entries if len(words) == 1)
        self._worth_mending = {*lexicon.suits, *lexicon.ranks, *singles}
        self._by_shortening = {
            shortening: word
            for word in sorted(self._worth_mending)
            if len(word) >= SHORTEST_MISSPELT
            for shortening in [*_shortenings(word), word[:STEM]]
        }

    def _beside(self, own: Sequence[str], exact: Sequence[str], cues: Sequence[str]) -> list[str]:
        """Returns a language's own words for something, and the English ones that still work."""
        lexicon, english = self.lexicon, [*exact, *(() if own else cues)]
        if lexicon.is_english:
            return [*own, *exact, *cues]
        # The Portuguese "no" is not a refusal.
        return [*own, *(w for w in english if w.isdigit() or not lexicon.knows(lexicon.word(w)))]

    def mend(self, word: str, names: Collection[str]) -> str:
        """Returns the card, name or term meant by a word that the lexicon lacks, or that word."""
        if word in self.phrases or len(word) > LONGEST_MISSPELT:
            return word
        for swapped in map(self.lexicon.respell, _swaps(word)):
            if swapped in names or swapped in self._worth_mending:
                return swapped
        if len(word) < SHORTEST_MISSPELT:
            return word
        found = (self._by_shortening.get(each, "") for each in [*_shortenings(word), word[:STEM]])
        return next((each for each in found if each[:1] == word[0]), word)
