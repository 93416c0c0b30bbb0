"""Asking which table a reply was for, and reading how a person names one."""

import re
from collections.abc import Sequence

from facedown.core.language.lexicon import Role, key
from facedown.core.language.noise import lines_of
from facedown.core.language.phrases import joined, phrase, stacked
from facedown.core.language.reader import BETWEEN_COMMANDS, Reader
from facedown.core.language.sentences.sentence import words_in
from facedown.core.language.verbs import Move
from facedown.core.session.commands.personal import USE
from facedown.core.session.context.actor import Actor
from facedown.core.session.records.chat import Unplaced
from facedown.core.session.records.table import Table
from facedown.core.session.views import footers

_SMALL_WORDS = frozenset(["use", "the", "table", "game", "one", "with", "at", "number", "please"])
_ONE = re.compile(r"(?<!this )\bone\b")
"""As a number. It is a small word too, as in "this one" and "the one with Bob"."""


def _in_english(actor: Actor, tables: Sequence[Table], text: str) -> str:
    """But with the players' names left as they are."""
    names, lexicon = {key(name) for each in tables for name in each.names}, actor.language.lexicon
    return " ".join(word if key(word) in names else lexicon.english(word) for word in text.split())


def _described(tables: Sequence[Table], text: str) -> list[str]:
    """The code of each table whose code, game or players account for all the words."""
    words = {key(word.removesuffix("'s")) for word in re.findall(r"[\w'+]+", text)} - _SMALL_WORDS
    return [
        table.code
        for table in tables
        if words <= {key(each) for each in (table.code, table.game, *table.names)}
    ]


def ask(actor: Actor, unplaced: Unplaced) -> None:
    """If it is asked again, the text is still for the turns in which it was sent."""
    person, turns = actor.person, unplaced.turns
    tables = [each for each in actor.context.tables_of(person) if each.code in turns]
    person.profile.unplaced = Unplaced(unplaced.text, {t.code: turns[t.code] for t in tables})
    choices = [joined(" ", [n, footers.title(t, person.id)]) for n, t in enumerate(tables, 1)]
    question = phrase("Which table is that for? Reply with its number.")
    actor.context.to(person).post_alone(stacked(question, *choices))


def split(text: str) -> tuple[str, str]:
    """What may be an answer, and the commands that follow it. A signature is neither."""
    first, *rest = BETWEEN_COMMANDS.split("\n".join(lines_of(text)), maxsplit=1)
    return first, "".join(rest).strip()


def _numbered(actor: Actor, text: str) -> tuple[int, str] | None:
    """The text's one number, and what else it says, apart from small words and good manners."""
    sentence, verb = actor.sentence(text), actor.vocabulary.first_verb(text)
    english = [sentence.lexicon.english(word).lower() for word in sentence.as_typed]
    small = {place for place, word in enumerate(english) if word in _SMALL_WORDS}
    if (verb and verb.slots and 0 not in small) or sentence.find(Role.OPEN_QUESTION):
        return None  # "Rule 2" and "what is 2" are not about tables.
    small |= words_in(sentence.find(Role.COURTESY, Role.CORRECTION))
    left = sorted(sentence.unexplained() - small)
    match [place for place in left if sentence.words[place].isdecimal()]:
        case [found]:
            rest = " ".join(sentence.typed(place) for place in left if place != found)
            return int(sentence.words[found][:9]), rest
        case [] if len(small) == len(english) and _ONE.search(" ".join(english)):
            return 1, ""
    return None


def is_slip(actor: Actor, tables: Sequence[Table], text: str) -> bool:
    """It picks no table but was meant to, as "3" was, or "no. 2", or "2" with the wrong name."""
    if not (numbered := _numbered(actor, split(text)[0])):
        return False
    rest = _in_english(actor, tables, numbered[1])
    return bool(_described(tables, rest)) or Role.NEGATION in actor.language.lexicon.roles(rest)


def answer(actor: Actor, unplaced: Unplaced, tables: Sequence[Table], text: str) -> str | None:
    """The code of the table that the text picks, by its number, by a description or by both."""
    first, after = split(text)
    if not first.strip() or actor.sentence(after).corrects:
        return None
    number, rest = _numbered(actor, first) or (None, first)
    codes = [code for place, code in enumerate(unplaced.turns, 1) if number in (None, place)]
    if rest:
        offered = [table for table in tables if table.code in codes]
        codes = _described(offered, _in_english(actor, tables, rest))
    return codes[0] if len(codes) == 1 else None


def read_use(actor: Actor, reader: Reader, draft: Move | None) -> Move | None:
    """USE may name a table by its game or its players, which only its sender's tables tell."""
    text = reader.trailing
    verb = actor.vocabulary.first_verb(text) or (draft and draft.verb)
    if actor.group or verb is not USE:
        return None
    tables = actor.context.tables_of(actor.person)
    if len(codes := _described(tables, _in_english(actor, tables, text))) != 1:
        return None
    reader.at += len(text)
    return USE(codes[0])
