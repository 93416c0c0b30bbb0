"""Asking which table a reply was for, and reading how a person names one."""

import re
from collections.abc import Sequence

from facedown.core.language.lexicon import Role, key
from facedown.core.language.phrases import joined, phrase, stacked
from facedown.core.language.reader import Reader
from facedown.core.language.sentences.sentence import words_in
from facedown.core.language.verbs import Move
from facedown.core.session.commands.several import USE
from facedown.core.session.context.sender import Sender
from facedown.core.session.records.chat import Unplaced
from facedown.core.session.records.table import Table
from facedown.core.session.showing import headings

_SMALL_WORDS = frozenset(["use", "the", "table", "game", "one", "with", "at", "number", "please"])


def _in_english(sender: Sender, tables: Sequence[Table], text: str) -> str:
    """But with the players' names left as they are."""
    names, lexicon = {key(name) for each in tables for name in each.names}, sender.language.lexicon
    return " ".join(word if key(word) in names else lexicon.english(word) for word in text.split())


def _described(tables: Sequence[Table], text: str) -> str | None:
    """The code of the one table whose code, game or players account for all the words."""
    words = {key(word.removesuffix("'s")) for word in re.findall(r"[\w']+", text)} - _SMALL_WORDS
    found = [
        table.code
        for table in tables
        if words <= {key(each) for each in (table.code, table.game, *table.names)}
    ]
    return found[0] if len(found) == 1 else None


def ask(sender: Sender, unplaced: Unplaced) -> None:
    """If it is asked again, the text is still for the turns in which it was sent."""
    person, turns = sender.person, unplaced.turns
    tables = [each for each in sender.context.tables_of(person) if each.code in turns]
    person.profile.unplaced = Unplaced(unplaced.text, {t.code: turns[t.code] for t in tables})
    choices = [joined(" ", [n, headings.title(t, person.id)]) for n, t in enumerate(tables, 1)]
    question = phrase("Which table is that for? Reply with its number.")
    sender.context.to(person).post_alone(stacked(question, *choices))


def number_in(sender: Sender, text: str) -> int | None:
    """The number that is all that the text says, apart from small words and good manners."""
    sentence = sender.sentence(text)
    english = [sentence.lexicon.english(word).lower() for word in sentence.as_typed]
    small = {place for place, word in enumerate(english) if word in _SMALL_WORDS}
    polite = words_in(sentence.find(Role.COURTESY))
    match [sentence.words[place] for place in sentence.unexplained() - small - polite]:
        case [word] if word.isdecimal():
            return int(word[:9])
        case [] if "one" in english and len(small | polite) == len(english):
            return 1  # It is a small word too, as in "the one with Bob".
    return None


def answer(sender: Sender, unplaced: Unplaced, tables: Sequence[Table], text: str) -> str | None:
    """The code of the table that the text picks, by its number or by a description."""
    if (number := number_in(sender, text)) is not None:
        return dict(enumerate(unplaced.turns, 1)).get(number)
    offered = [table for table in tables if table.code in unplaced.turns]
    return _described(offered, _in_english(sender, tables, text))


def read_use(sender: Sender, reader: Reader, draft: Move | None) -> Move | None:
    """USE may name a table by its game or its players, which only its sender's tables tell."""
    text, tables = reader.trailing, sender.context.tables_of(sender.person)
    verb = sender.vocabulary.first_verb(text) or (draft and draft.verb)
    if sender.group or verb is not USE:
        return None
    if not (code := _described(tables, _in_english(sender, tables, text))):
        return None
    reader.at += len(text)
    return USE(code)
