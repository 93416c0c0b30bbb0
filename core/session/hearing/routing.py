"""Which of a person's tables a message is for."""

import re
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from facedown.core.language.noise import lines_of
from facedown.core.language.phrases import phrase
from facedown.core.language.refusals import Refusal
from facedown.core.language.sentences.matching import Reading
from facedown.core.language.verbs import Move
from facedown.core.session import commands
from facedown.core.session.commands.at_table import SAY
from facedown.core.session.commands.several import USE
from facedown.core.session.context import drafts
from facedown.core.session.context.sender import Sender
from facedown.core.session.hearing import (
    awaited,
    misses,
    reactions,
    stopping,
    threads,
    typed,
    which,
)
from facedown.core.session.hearing.dispatch import check_move, perform
from facedown.core.session.hearing.sentences import readings
from facedown.core.session.records.chat import Unplaced
from facedown.core.session.records.table import Table
from facedown.core.session.showing import replies


class _Fit(IntEnum):
    NONE = 0
    PARTLY = 1
    """Only if some of its words are passed over."""
    WHOLLY = 2
    JUST_ASKED = 3
    """It answers the question that their last message led to."""


class _Read(NamedTuple):
    view: Sender
    """The sender, as if the text were for one of their tables."""
    move: Move | None
    fit: _Fit


def hear(sender: Sender, text: str, shown: str = "") -> None:
    """`shown` is the table that they are looking at, on a client that shows one at a time."""
    _route(sender, text, shown)
    if len(sender.person.at) > 1:
        sender.person.profile.wrote = sender.context.now


def _route(sender: Sender, text: str, shown: str) -> None:
    tables = sender.context.tables_of(sender.person)
    if sender.group or not tables:
        _hear_at(sender, "", text)
        return
    first, *named = _split_at_codes(tables, text)
    if not named or (first.strip() and len(tables) == 1):
        _hear_unnamed(sender, tables, text, shown)
        return
    if first.strip():
        _hear_unnamed(sender, tables, first, shown)
    for code, rest in list(zip(named[::2], named[1::2], strict=True))[: typed.MOST_COMMANDS + 1]:
        if sender.was_refused or sender.person.id in sender.context.erased:
            return
        sender.chose = True
        if rest.strip():
            _hear_at(sender, code.upper(), rest)
        elif not _answers_which(sender, tables, code):
            sender.pinned, sender.person.profile.unplaced = code.upper(), None
            with threads.resumed(sender), suppress(Refusal):  # They may just have left it.
                perform(sender, USE(code.upper()))


def _split_at_codes(tables: list[Table], text: str) -> list[str]:
    """What comes before any table's code, and then each code and what follows it."""
    # Most texts have no code, and a pattern for each of many tables would overrun `re`'s cache.
    codes = "|".join(table.code for table in tables if table.code in text.upper())
    return re.split(rf"(?i)(?:^|[;\n])[\s/(]*({codes})\b[ ):,.-]*", text) if codes else [text]


def _hear_at(sender: Sender, code: str, text: str) -> None:
    sender.pinned, sender.person.profile.unplaced = code, None
    with threads.resumed(sender):
        typed.hear(sender, text)


def _hear_unnamed(sender: Sender, tables: list[Table], text: str, shown: str) -> None:
    if shown in sender.person.at:
        sender.person.focus(shown)
    if shown or len(tables) == 1:
        _hear_at(sender, shown, text)
        return
    views = [replace(sender, pinned=table.code) for table in tables]
    if any(reactions.is_reaction(view, text) for view in views) or _answers_which(
        sender, tables, text
    ):
        return
    read = [_read(view, text) for view in views] if _has_meaning(views[-1], text) else []
    unplaced = sender.person.profile.unplaced
    if unplaced and (which.is_slip(sender, tables, text) or _is_idle(sender, read, text)):
        which.ask(sender, unplaced)
    elif len(found := _likeliest(read) or views[-1:]) > 1:
        which.ask(sender, Unplaced(text, {view.pinned: view.turn_id for view in found}))
    else:
        sender.person.focus(found[0].pinned)
        _hear_at(sender, found[0].pinned, text)


def _has_meaning(view: Sender, text: str) -> bool:
    """One that may differ from table to table."""
    return bool(lines_of(text)) and not stopping.request_in(view, text)


def _is_idle(sender: Sender, read: list[_Read], text: str) -> bool:
    is_idle = all(
        not each.fit and (not each.move or each.move.verb is threads.YES) for each in read
    )
    return bool(read) and is_idle and misses.count(sender, text, misses.Miss.NO_SENSE)


def _likeliest(read: list[_Read]) -> list[Sender]:
    """Each table that it fits best; or failing that, the best one at which to take or refuse it."""
    if best := max((each.fit for each in read), default=_Fit.NONE):
        return [each.view for each in read if each.fit is best]
    apt = [view for view, move, _ in read if move and _is_apt(view, move)]
    # Talk may be an answer to what has been said at another table since they last wrote.
    spoken = [view for view, _, _ in read if _last_talk(view) > view.person.profile.wrote]
    if any(move and move.verb is SAY for _, move, _ in read):
        return [view for view in apt if view in spoken or view is apt[-1]]
    return apt[-1:] or sorted(spoken, key=_last_talk)[-1:]


def _last_talk(view: Sender) -> float:
    return view.at_table().table.last_talk


def _read(view: Sender, text: str) -> _Read:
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


def _fits(view: Sender, move: Move) -> bool:
    """It is a legal move there, or an answer to what they have been asked there."""
    draft = drafts.unfinished(view)
    if commands.for_verb(move.verb) or move.verb.preference:
        return bool(draft and move.verb is draft.verb)
    if move.verb is threads.YES or threads.NO.name in move.verb.words:
        return bool(threads.suggested(view)) or view.has_yes_or_no
    with suppress(Refusal):
        check_move(view, move)
        return True
    return False


def _is_apt(view: Sender, move: Move) -> bool:
    command = commands.for_verb(move.verb)
    return not command.needs.unmet(view) if command else bool(view.prompt)


def _answers_which(sender: Sender, tables: list[Table], text: str) -> bool:
    profile = sender.person.profile
    unplaced = profile.unplaced
    if not unplaced or not (code := which.answer(sender, unplaced, tables, text)):
        return False
    sender.pinned, sender.chose, profile.unplaced = code, True, None
    if code in sender.person.at and sender.turn_id == unplaced.turns[code]:
        sender.person.focus(code)
        _hear_at(sender, code, unplaced.text)
        if (after := which.split(text)[1]) and not sender.was_refused:
            _hear_at(sender, code, after)
    else:
        replies.answer(sender, phrase("That table has moved on, so I've done nothing."))
        replies.show_next_step(sender)
    return True
