"""Making sense of one typed message: as exact commands if it can be, or else as a sentence."""

import re
from collections.abc import Sequence

from facedown.core.language.noise import lines_of
from facedown.core.language.phrases import phrase
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Refusal, Unreadable
from facedown.core.language.verbs import Move, Verb
from facedown.core.session.commands import menu
from facedown.core.session.context import drafts
from facedown.core.session.context.actor import Actor
from facedown.core.session.input import (
    awaited,
    exact,
    misses,
    peeked,
    reactions,
    threads,
    which,
)
from facedown.core.session.input.dispatch import PrivateRefusal, Result, perform
from facedown.core.session.input.sentences import acting, chat, guard, loose
from facedown.core.session.views import replies

MOST_COMMANDS = 8

_SHORTHAND = [
    (re.compile(r"/?\?+|help me\W*", re.IGNORECASE), "menu"),
    (re.compile(r"never ?mind\W*", re.IGNORECASE), "nevermind"),
]
_GESTURES = [
    (re.compile(r"(?:[👍👌✅✔][🏻-🏿]? ?)+!*"), "yes"),
    (re.compile(r"(?:[👎❌][🏻-🏿]? ?)+!*"), "no"),
]
"""These are a player's own words, if words are awaited."""


def hear(actor: Actor, text: str) -> Result:
    is_refused = False
    try:
        if not reactions.is_reaction(actor, text):
            actor = _read_lines(actor, lines_of(text))
    except Unreadable as problem:
        is_refused = True
        chat.puzzled(actor, text, problem)
    except Refusal as refusal:
        is_refused = True
        if isinstance(refusal, PrivateRefusal) or not actor.group:
            replies.answer_privately(actor, refusal.text)
            replies.repeat_footer(actor)
        elif not actor.via.is_overheard:
            replies.answer(actor, refusal.text)
    misses.warn_if_last(actor)
    return Result(actor, is_refused)


def _meaning(signs: Sequence[tuple[re.Pattern[str], str]], line: str) -> str | None:
    return next((word for sign, word in signs if sign.fullmatch(line)), None)


def _reader(actor: Actor, line: str) -> Reader:
    gesture = _meaning(_GESTURES, line)
    if gesture and (draft := drafts.unfinished(actor)) and draft.wants_words:
        gesture = None
    return actor.vocabulary.reader(gesture or _meaning(_SHORTHAND, line) or line)


def _parse(actor: Actor, reader: Reader, draft: Move | None) -> Move:
    start, awaits_values = reader.at, draft if draft and not draft.wants_words else None
    try:
        return actor.vocabulary.parse(reader, actor.names, awaits_values, _bare(actor))
    except Unreadable:
        reader.at = start
        if move := which.read_use(actor, reader, draft):
            return move
        raise


def first_command(actor: Actor, text: str) -> Move:
    """How a text with something in it begins, if that is exact. Nothing is carried out."""
    return _parse(actor, _reader(actor, lines_of(text)[0]), drafts.unfinished(actor))


def _read_lines(actor: Actor, lines: Sequence[str]) -> Actor:
    """Read each command only once the one before it has been carried out."""
    if not lines:
        raise Unreadable(phrase("I can only read text."))

    for place, line in enumerate(lines):
        reader = _reader(actor, line)
        while True:
            if next(actor.via.commands_read) > MOST_COMMANDS:
                limit = MOST_COMMANDS
                raise Refusal(
                    phrase("I take {limit} commands at a time, and stopped there.", limit=limit)
                )
            _check_table(actor, line[reader.at :])
            later, is_afterthought = lines[place + 1 :], place > 0 and reader.at == 0
            focus = actor.person.table
            has_more = _read_command(actor, reader, later, is_afterthought=is_afterthought)
            has_moved = actor.person.table not in (focus, None) and focus in (
                *actor.person.at,
                None,
            )
            actor = actor.at(actor.person.table or "" if has_moved else actor.asked_for)
            if not has_more or actor.person.id in actor.context.erased:
                return actor
            if not reader.next_command():
                break
            reader.lexicon = actor.language.lexicon  # That command may have changed it.
    return actor


def _check_table(actor: Actor, text: str) -> None:
    """What was meant for a table that they have just left must not go to another of theirs."""
    if actor.group or not actor.asked_for:
        return
    if not (sitting := actor.sitting) or sitting.table.code == actor.asked_for:
        return
    verb = actor.vocabulary.first_verb(text)
    if not (verb and (command := menu.for_verb(verb))) or command.needs.when:
        raise Refusal(phrase("You've left table {code}, so I stopped there.", code=actor.asked_for))


def _read_command(
    actor: Actor, reader: Reader, later: Sequence[str], *, is_afterthought: bool
) -> bool:
    """Carry out the reader's next command. False if that took all the rest of the message."""
    start, rest = reader.at, "\n".join([reader.rest(), *later])
    reader.at = start
    draft = drafts.unfinished(actor)
    try:
        move = _parse(actor, reader, draft)
    except Unreadable as problem:
        if awaited.take_words(actor, rest, None):
            pass
        elif is_afterthought:
            loose.read_afterthought(actor, rest)
        else:
            loose.read(actor, rest, problem)
        return False
    if awaited.take_words(actor, rest, None if exact.has_more(reader) else move):
        return False
    if exact.is_doubtful(actor, move, reader, rest):
        loose.read(actor, rest, move)
        return False
    if guard.has_risky_remark(actor, move):
        acting.suggest(actor, actor.sentence(rest), [move])
        return False
    if draft and move.verb is draft.verb and loose.try_with_leftovers(actor, rest, move):
        return False
    try:
        _carry_out(actor, move)
    except Refusal:
        if not loose.try_instead(actor, rest, move):
            raise
        return False
    return True


def _bare(actor: Actor) -> list[Verb]:
    """The verbs whose arguments alone will do."""
    sitting = actor.sitting
    if not sitting or not sitting.has_game:
        return []
    bare = [verb for verb in sitting.game.verbs if verb.bare]
    prompt = None if actor.group else actor.prompt
    return [next(iter(prompt.moves)), *bare] if prompt else bare


def _carry_out(actor: Actor, move: Move) -> None:
    if move.verb is threads.YES:
        threads.agree(actor)
    elif threads.NO.name in move.verb.words and threads.suggested(actor):
        threads.decline(actor)
    elif move.verb is peeked.FACEDOWN:
        perform(actor, peeked.unseal(actor, move.args[0] if move.args else ""), sealed=True)
    else:
        perform(actor, move)
    misses.clear(actor)
