"""Asking which table a reply was for, and reading how a person names one."""

import re
from collections.abc import Sequence
from contextlib import suppress

from facedown.core.language.lexicon import key
from facedown.core.language.phrases import joined, phrase, stacked
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Unreadable
from facedown.core.language.slots import NumberSlot
from facedown.core.language.verbs import Move
from facedown.core.session.commands.several import USE
from facedown.core.session.context.sender import Sender
from facedown.core.session.records.chat import Unplaced
from facedown.core.session.records.table import Table
from facedown.core.session.showing import headings

_SMALL_WORDS = frozenset(["use", "the", "table", "game", "one", "with", "at", "number", "please"])
_BEFORE_A_NUMBER = _SMALL_WORDS - {"one"} | {"ok", "yes"}
_NUMBER = NumberSlot("")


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


def answer(sender: Sender, unplaced: Unplaced, tables: Sequence[Table], text: str) -> str | None:
    """The code of the table that the text picks, by its number or by a description."""
    text = _in_english(sender, tables, text)
    (reader := Reader(text, sender.language.lexicon)).skip(_BEFORE_A_NUMBER)
    with suppress(Unreadable):
        code = dict(enumerate(unplaced.turns, 1)).get(_NUMBER.read(reader, ()))
        if code and reader.at_end:
            return code
    return _described([table for table in tables if table.code in unplaced.turns], text)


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
