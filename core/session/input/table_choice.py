"""Choosing which of a person's tables a text is for, and reading their answer when asked."""

import re
from enum import IntEnum
from typing import NamedTuple

from facedown.core.language.lexicon import Role, name_key
from facedown.core.language.reader import BETWEEN_COMMANDS, Reader
from facedown.core.language.refusals import Refusal
from facedown.core.language.sentences.sentence import words_in
from facedown.core.language.verbs import Move
from facedown.core.session.commands import menu
from facedown.core.session.commands.personal import USE
from facedown.core.session.commands.talking import SAY
from facedown.core.session.context import questions
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.questions import DRAFT
from facedown.core.session.input import intents
from facedown.core.session.input.dispatch import check
from facedown.core.session.input.intents import (
    Agree,
    Decline,
    Do,
    Intent,
    Look,
    Miss,
    Refuse,
    Suggest,
)
from facedown.core.session.records.chat import Kind, OpenQuestion


class Part(NamedTuple):
    """A stretch of a message, and the code of the table that its writer has named for it."""

    code: str
    text: str


class Candidate(NamedTuple):
    """What a text would mean at one table."""

    actor: Actor
    intent: Intent
    rest: str


class _Fit(IntEnum):
    NONE = 0
    PARTLY = 1
    """Some of the text's words must be passed over."""
    WHOLLY = 2
    JUST_ASKED = 3
    """The text answers the question that the sender's last message led to."""


def split_at_codes(actor: Actor, text: str) -> list[Part]:
    tables = [] if actor.group else actor.context.tables_of(actor.person)
    # Most texts have no code, and a pattern for each of many tables would overrun `re`'s cache.
    codes = "|".join(table.code for table in tables if table.code in text.upper())
    first, *named = (
        re.split(rf"(?i)(?:^|[;\n])[\s/(]*({codes})\b[ ):,.-]*", text) if codes else [text]
    )
    if not named or (first.strip() and len(tables) == 1):
        return [Part("", text)]
    parts = [Part(code.upper(), rest) for code, rest in zip(named[::2], named[1::2], strict=True)]
    return [Part("", first), *parts] if first.strip() else parts


def at_each_table(actor: Actor) -> list[Actor]:
    """Returns the actor at each table that their text may be for, with the one in focus last."""
    if actor.group or actor.asked_for or len(actor.person.at) < 2:
        return [actor]
    return [actor.at(table.code) for table in actor.context.tables_of(actor.person)] or [actor]


def best(candidates: list[Candidate]) -> list[Candidate]:
    """Returns the candidates that fit best, or else the best table to take or refuse the text."""
    fits = [_fit(each.actor, each.intent) for each in candidates]
    if any(fits):
        return [each for each, fit in zip(candidates, fits, strict=True) if fit == max(fits)]
    apt = [each for each in candidates if _is_apt(each.actor, each.intent)]
    # Talk may be an answer to what has been said at another table since they last wrote.
    spoken = [each for each in candidates if _last_talk(each) > each.actor.person.profile.wrote]
    if apt and isinstance(intent := apt[-1].intent, Do) and intent.moves[0].verb is SAY:
        return [each for each in apt if each in spoken or each is apt[-1]]
    talk = [each for each in spoken if isinstance(each.intent, Suggest)]
    return apt[-1:] or sorted(talk, key=_last_talk)[-1:] or candidates[-1:]


def _last_talk(candidate: Candidate) -> float:
    return candidate.actor.table.last_talk


def _move_in(intent: Intent) -> Move | None:
    """Returns the intent's first move. Suggested talk and questions count as no move."""
    match intent:
        case Suggest([move, *_]) if move.verb is not SAY:
            return move
        case Do([move, *_]):
            return move
    return None


def _fit(actor: Actor, intent: Intent) -> _Fit:
    """A text fits a table if it is a legal move there, or answers what was asked there."""
    move, question = _move_in(intent), questions.find(actor, DRAFT)
    is_an_answer = move and questions.drafts(actor, move.verb)
    if isinstance(intent, Agree | Decline):
        is_asked = intents.suggested(actor) or (isinstance(intent, Agree) and actor.has_yes_or_no)
        return _Fit.WHOLLY if is_asked else _Fit.NONE
    if questions.awaits_words(actor) and (is_an_answer or isinstance(intent, Refuse)):
        return _Fit.WHOLLY
    if not move or (not is_an_answer and (menu.for_verb(move.verb) or move.verb.preference)):
        return _Fit.NONE
    try:
        check(actor, move)
    except Refusal:
        return _Fit.NONE
    if is_an_answer and question and question.asked_at >= actor.person.profile.wrote:
        return _Fit.JUST_ASKED
    return _Fit.PARTLY if isinstance(intent, Do | Suggest) and not intent.is_whole else _Fit.WHOLLY


def _is_apt(actor: Actor, intent: Intent) -> bool:
    if (move := _move_in(intent)) and (command := menu.for_verb(move.verb)):
        return not command.needs.unmet(actor)
    return bool(actor.prompt and (move or isinstance(intent, Agree)))


# The answer to "Which table?"


def open_question(actor: Actor) -> OpenQuestion | None:
    asked = [] if actor.group else actor.person.profile.questions
    return next((each for each in asked if each.kind is Kind.CHOOSE_TABLE), None)


def answered(actor: Actor, question: OpenQuestion, part: Part) -> list[Part]:
    """If the part picks a table, returns the text that was waiting, and any that follows it."""
    if part.code:
        is_picked = not part.text and part.code in question.turns
        return [Part(part.code, question.text)] if is_picked else []
    if not (code := _chosen(actor, question, part.text)):
        return []
    return [Part(code, text) for text in (question.text, _split(part.text)[1]) if text]


def fails_to_answer(actor: Actor, text: str, candidates: list[Candidate]) -> bool:
    """True if a text that picks no table was meant to pick one, or means nothing else."""
    is_idle = not any(
        _fit(at, intent) or _move_in(intent) or isinstance(intent, Look)
        for at, intent, _ in candidates
    )
    return _is_slip(actor, text) or (
        is_idle and intents.deserves_answer(actor, text, Miss.NO_SENSE)
    )


# Reading how a person names a table

_SMALL_WORDS = frozenset(["use", "the", "table", "game", "one", "with", "at", "number", "please"])
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_ONE = re.compile(r"(?<!this )\bone\b")
"""Matches "one" as a number, but not in "this one"."""


def _in_english(actor: Actor, text: str) -> str:
    """Translates the words, but leaves the players' names as they are."""
    tables, english = actor.context.tables_of(actor.person), actor.language.lexicon.english
    names = {name_key(name) for each in tables for name in each.names}
    return " ".join(word if name_key(word) in names else english(word) for word in text.split())


def _described(actor: Actor, text: str) -> list[str]:
    """Returns the code of each table whose code, game or players account for all the words."""
    english = re.findall(r"[\w'+]+", _in_english(actor, text))
    words = {name_key(word.removesuffix("'s")) for word in english} - _SMALL_WORDS
    return [
        table.code
        for table in actor.context.tables_of(actor.person)
        if words <= {name_key(each) for each in (table.code, table.game, *table.names)}
    ]


def _split(text: str) -> tuple[str, str]:
    """Returns what may be an answer, and the commands that follow it."""
    first, *rest = BETWEEN_COMMANDS.split(text, maxsplit=1)
    return first, "".join(rest).strip()


def _numbered(actor: Actor, text: str) -> tuple[int, str] | None:
    """Returns the text's one number, and what else it says, less small words and good manners."""
    sentence, verb = actor.sentence(text), actor.vocabulary.first_verb(text)
    english = [sentence.lexicon.english(word).lower() for word in sentence.as_typed]
    small = {place for place, word in enumerate(english) if word in _SMALL_WORDS}
    if (verb and verb.slots and 0 not in small) or sentence.find(Role.OPEN_QUESTION):
        return None  # "Rule 2" and "what is 2" are not about tables.
    if len(ordinals := [_ORDINALS.index(word) + 1 for word in english if word in _ORDINALS]) == 1:
        return (ordinals[0], "") if len(small) == len(english) - 1 else None
    small |= words_in(sentence.find(Role.COURTESY, Role.CORRECTION))
    left = sorted(sentence.unexplained() - small)
    match [place for place in left if sentence.words[place].isdecimal()]:
        case [found]:
            rest = " ".join(sentence.typed(place) for place in left if place != found)
            return int(sentence.words[found][:9]), rest
        case [] if len(small) == len(english) and _ONE.search(" ".join(english)):
            return 1, ""
    return None


def _is_slip(actor: Actor, text: str) -> bool:
    """True for a failed try at picking a table, like "3", "no. 2", or "2" with the wrong name."""
    if not (numbered := _numbered(actor, _split(text)[0])):
        return False
    roles = actor.language.lexicon.roles(_in_english(actor, numbered[1]))
    return bool(_described(actor, numbered[1])) or Role.NEGATION in roles


def _chosen(actor: Actor, question: OpenQuestion, text: str) -> str | None:
    """Returns the code of the table that the text picks, by its number, a description or both."""
    first, after = _split(text)
    if not first.strip() or actor.sentence(after).corrects:
        return None
    number, rest = _numbered(actor, first) or (None, first)
    codes = [code for place, code in enumerate(question.turns, 1) if number in (None, place)]
    if rest:
        codes = [code for code in _described(actor, rest) if code in codes]
    return codes[0] if len(codes) == 1 else None


def read_use(actor: Actor, reader: Reader, draft: Move | None) -> Move | None:
    """Reads a USE that names a table by its game or players, which no slot can look up."""
    text = reader.trailing
    verb = actor.vocabulary.first_verb(text) or (draft and draft.verb)
    if actor.group or verb is not USE or len(codes := _described(actor, text)) != 1:
        return None
    reader.at += len(text)
    return USE(codes[0])
