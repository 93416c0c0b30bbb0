"""Which of a person's tables a message is for."""

import re
from contextlib import suppress
from enum import IntEnum
from typing import NamedTuple

from facedown.core.language.noise import lines_of
from facedown.core.language.phrases import phrase
from facedown.core.language.refusals import Refusal
from facedown.core.language.sentences.matching import Reading
from facedown.core.language.verbs import Move
from facedown.core.session.commands import menu
from facedown.core.session.commands.at_table import SAY
from facedown.core.session.commands.personal import USE
from facedown.core.session.context import drafts
from facedown.core.session.context.actor import Actor
from facedown.core.session.input import (
    awaited,
    misses,
    reactions,
    stopping,
    threads,
    typed,
    which,
)
from facedown.core.session.input.dispatch import Result, check_move, perform
from facedown.core.session.input.sentences import readings
from facedown.core.session.records.chat import Unplaced
from facedown.core.session.records.table import Table
from facedown.core.session.views import replies


class _Fit(IntEnum):
    NONE = 0
    PARTLY = 1
    """Only if some of its words are passed over."""
    WHOLLY = 2
    JUST_ASKED = 3
    """It answers the question that their last message led to."""


class _Read(NamedTuple):
    view: Actor
    """The sender, as if the text were for one of their tables."""
    move: Move | None
    fit: _Fit


def hear(actor: Actor, text: str) -> Result:
    result = _route(actor, text)
    if len(actor.person.at) > 1:
        actor.person.profile.wrote = actor.context.now
    return result


def _route(actor: Actor, text: str) -> Result:
    tables = actor.context.tables_of(actor.person)
    if actor.group or not tables:
        return _hear_at(actor, text)
    first, *named = _split_at_codes(tables, text)
    if not named or (first.strip() and len(tables) == 1):
        return _hear_unnamed(actor, tables, text)
    result = _hear_unnamed(actor, tables, first) if first.strip() else Result(actor)
    for code, rest in list(zip(named[::2], named[1::2], strict=True))[: typed.MOST_COMMANDS + 1]:
        if result.is_refused or actor.person.id in actor.context.erased:
            break
        actor = actor.naming(code.upper())
        if rest.strip():
            result = _hear_at(actor, rest)
        elif not _answers_which(actor, tables, code):
            actor.person.profile.unplaced = None
            with threads.resumed(actor), suppress(Refusal):  # They may just have left it.
                result = Result(perform(actor, USE(code.upper())))
    return result


def _split_at_codes(tables: list[Table], text: str) -> list[str]:
    """What comes before any table's code, and then each code and what follows it."""
    # Most texts have no code, and a pattern for each of many tables would overrun `re`'s cache.
    codes = "|".join(table.code for table in tables if table.code in text.upper())
    return re.split(rf"(?i)(?:^|[;\n])[\s/(]*({codes})\b[ ):,.-]*", text) if codes else [text]


def _hear_at(actor: Actor, text: str) -> Result:
    actor.person.profile.unplaced = None
    with threads.resumed(actor):
        return typed.hear(actor, text)


def _hear_unnamed(actor: Actor, tables: list[Table], text: str) -> Result:
    if actor.asked_for or len(tables) == 1:
        return _hear_at(actor, text)
    views = [actor.at(table.code) for table in tables]
    if any(reactions.is_reaction(view, text) for view in views) or _answers_which(
        actor, tables, text
    ):
        return Result(actor)
    read = [_read(view, text) for view in views] if _has_meaning(views[-1], text) else []
    unplaced = actor.person.profile.unplaced
    if unplaced and (which.is_slip(actor, tables, text) or _is_idle(actor, read, text)):
        which.ask(actor, unplaced)
    elif len(found := _likeliest(read) or views[-1:]) > 1:
        which.ask(actor, Unplaced(text, {view.code: view.turn for view in found}))
    else:
        actor.person.focus(found[0].code)
        return _hear_at(found[0], text)
    return Result(actor)


def _has_meaning(view: Actor, text: str) -> bool:
    """One that may differ from table to table."""
    return bool(lines_of(text)) and not stopping.request_in(view, text)


def _is_idle(actor: Actor, read: list[_Read], text: str) -> bool:
    is_idle = all(
        not each.fit and (not each.move or each.move.verb is threads.YES) for each in read
    )
    return bool(read) and is_idle and misses.count(actor, text, misses.Miss.NO_SENSE)


def _likeliest(read: list[_Read]) -> list[Actor]:
    """Each table that it fits best; or failing that, the best one at which to take or refuse it."""
    if best := max((each.fit for each in read), default=_Fit.NONE):
        return [each.view for each in read if each.fit is best]
    apt = [view for view, move, _ in read if move and _is_apt(view, move)]
    # Talk may be an answer to what has been said at another table since they last wrote.
    spoken = [view for view, _, _ in read if _last_talk(view) > view.person.profile.wrote]
    if any(move and move.verb is SAY for _, move, _ in read):
        return [view for view in apt if view in spoken or view is apt[-1]]
    return apt[-1:] or sorted(spoken, key=_last_talk)[-1:]


def _last_talk(view: Actor) -> float:
    return view.at_table().table.last_talk


def _read(view: Actor, text: str) -> _Read:
    exact, asked = None, drafts.unfinished(view)
    try:
        reading: Reading | None = Reading(exact := typed.first_command(view, text), whole=True)
    except Refusal:
        reading = next(iter(readings.likeliest(view, view.sentence(text))), None)
    if asked and asked.wants_words and not awaited.is_a_command(view, text, exact, asked):
        return _Read(view, None, _Fit.WHOLLY)
    move, draft = reading.move if reading else None, view.thread.draft
    if not move or not _fits(view, move):
        return _Read(view, move, _Fit.NONE)
    if draft and asked and move.verb is asked.verb and draft.at >= view.person.profile.wrote:
        return _Read(view, move, _Fit.JUST_ASKED)
    return _Read(view, move, _Fit.PARTLY if reading and not reading.whole else _Fit.WHOLLY)


def _fits(view: Actor, move: Move) -> bool:
    """It is a legal move there, or an answer to what they have been asked there."""
    draft = drafts.unfinished(view)
    if menu.for_verb(move.verb) or move.verb.preference:
        return bool(draft and move.verb is draft.verb)
    if move.verb is threads.YES or threads.NO.name in move.verb.words:
        return bool(threads.suggested(view)) or view.has_yes_or_no
    with suppress(Refusal):
        check_move(view, move)
        return True
    return False


def _is_apt(view: Actor, move: Move) -> bool:
    command = menu.for_verb(move.verb)
    return not command.needs.unmet(view) if command else bool(view.prompt)


def _answers_which(actor: Actor, tables: list[Table], text: str) -> bool:
    profile = actor.person.profile
    unplaced = profile.unplaced
    if not unplaced or not (code := which.answer(actor, unplaced, tables, text)):
        return False
    actor, profile.unplaced = actor.naming(code), None
    if code in actor.person.at and actor.turn == unplaced.turns[code]:
        actor.person.focus(code)
        result = _hear_at(actor, unplaced.text)
        if (after := which.split(text)[1]) and not result.is_refused:
            _hear_at(result.actor, after)
    else:
        replies.answer(actor, phrase("That table has moved on, so I've done nothing."))
        replies.show_next_step(actor)
    return True
