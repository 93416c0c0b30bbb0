"""Finding the names and quotations in plain text, and marking whose they are (see `marks`).

A game may put a name into an f-string, and a player may type someone's name. Both are marked when
the text is written, because the people at the table are known then and no two share a name.
"""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

from facedown.core.language import marks, spans
from facedown.core.language.lexicon import ENGLISH_WORDS, LETTER, name_key
from facedown.core.language.phrases import Joined, PersonName, Phrase, Quote, Text, Variants
from facedown.core.language.refusals import WithNearest

_WALKED = frozenset([str, list, Phrase, Joined, Variants, WithNearest, Quote])
"""The types that may hold unmarked text. Most phrases hold none, and need not be copied."""


def _with_names(text: str, names: Sequence[PersonName], is_name: Callable[[str, str], bool]) -> str:
    """Marks each name in the text. `is_name(name, found)` decides if its letter case counts."""
    lowered = text.lower()
    found = {
        spelling.lower(): (spelling, name.person)
        for name in names
        for spelling in (name.rpartition(" ")[2], name)  # Aunt Sue is also Sue.
        if name.person and len(spelling) > 1 and spelling.lower() in lowered
    }
    if not found:
        return text

    def marked(match: re.Match[str]) -> str:
        name, person = found.get(match[0].lower(), ("", ""))
        return marks.named(match[0], person) if is_name(name, match[0]) else match[0]

    spellings = "|".join(map(re.escape, sorted(found, key=len, reverse=True)))
    pattern = f"{marks.MARKED_NAME}|(?<![{LETTER}\x02])(?:{spellings})(?![{LETTER}])"
    return re.sub(pattern, marked, text, flags=re.IGNORECASE)


def with_typed_names(words: str, names: Sequence[PersonName]) -> str:
    """Mark the names in a player's own words, even if they are typed without accents or in Latin
    letters. A lower-case "will" or "skip" is only a word.
    """
    people = {name_key(name.rpartition(" ")[2]): name.person for name in names}
    typed = [
        PersonName(word, person)
        for word in re.findall(f"[{LETTER}]+", words)
        if (person := people.get(name_key(word)))
    ]
    return _with_names(
        words, [*typed, *names], lambda _, word: not (word.islower() and ENGLISH_WORDS.knows(word))
    )


@dataclass(frozen=True)
class Attribution:
    names: Sequence[PersonName]
    authors: Callable[[str], Collection[str]]
    """A function from quoted words to the ids of the people who may have typed them."""

    def of_words(self, words: str) -> str:
        if marks.authors_of(words):
            return words
        return marks.signed(with_typed_names(words, self.names), self.authors(words))

    def of_text(self, text: Text) -> Text:
        attributed: Text = self._walk(text, self._of_string)
        return attributed

    def _of_string(self, text: str) -> str:
        if not text:
            return text
        text = _with_names(text, self.names, lambda name, shown: shown in (name, name.upper()))
        return spans.with_quotes_edited(text, self.of_words)

    def _walk(self, value: Any, edit: Callable[[str], str]) -> Any:
        """Edit each plain string. A phrase's template is left alone, so no rule becomes a name."""
        kind = type(value)
        if kind is str:
            return edit(value)
        if kind is Phrase and not _WALKED.isdisjoint(map(type, value.values.values())):
            values = {name: self._walk(each, edit) for name, each in value.values.items()}
            return Phrase(value.template, values, value.plural)
        if kind is Joined:
            return Joined(value.separator, [self._walk(each, edit) for each in value.parts])
        if kind is Variants:
            usual, other = self._walk(value.usual, edit), self._walk(value.other, edit)
            return Variants(usual, other, value.where)
        if kind is WithNearest:
            return replace(value, problem=self._walk(value.problem, edit))
        if kind is Quote:
            return Quote(self._walk(value.words, self.of_words), self._walk(value.instead, edit))
        return [self._walk(each, edit) for each in value] if kind is list else value
