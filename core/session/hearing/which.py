"""Asking which table a reply was for, and reading the answer."""

import re
from collections.abc import Sequence

from facedown.core.language.lexicon import key
from facedown.core.language.phrases import joined, phrase, stacked
from facedown.core.language.reader import Reader
from facedown.core.session.context.sender import Sender
from facedown.core.session.records.chat import Unplaced
from facedown.core.session.records.table import Table
from facedown.core.session.showing import headings

_SMALL_WORDS = frozenset(["use", "the", "table", "game", "one", "with", "at", "number", "please"])


def in_english(sender: Sender, tables: Sequence[Table], text: str) -> str:
    """But with the players' names left as they are."""
    names, lexicon = {key(name) for each in tables for name in each.names}, sender.language.lexicon
    return " ".join(word if key(word) in names else lexicon.english(word) for word in text.split())


def described(tables: Sequence[Table], text: str) -> str | None:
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


def answer(unplaced: Unplaced, tables: Sequence[Table], text: str) -> str | None:
    (reader := Reader(text)).skip(_SMALL_WORDS)
    code = {str(n): each for n, each in enumerate(unplaced.turns, 1)}.get(reader.word())
    offered = [table for table in tables if table.code in unplaced.turns]
    return code if code and reader.at_end else described(offered, text)
