"""Making sense of one typed message: as exact commands if it can be, or else as a sentence."""

import re
from collections.abc import Sequence

from facedown.core.language.noise import lines_of
from facedown.core.language.phrases import phrase
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Refusal, Unreadable
from facedown.core.language.verbs import Move, Verb
from facedown.core.session import commands
from facedown.core.session.context import drafts
from facedown.core.session.context.sender import Sender
from facedown.core.session.hearing import (
    awaited,
    exact,
    misses,
    peeked,
    reactions,
    threads,
    which,
)
from facedown.core.session.hearing.dispatch import PrivateRefusal, perform
from facedown.core.session.hearing.sentences import acting, chat, guard, loose
from facedown.core.session.showing import replies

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


def hear(sender: Sender, text: str) -> None:
    try:
        if not reactions.is_reaction(sender, text):
            _read_lines(sender, lines_of(text))
    except Unreadable as problem:
        sender.was_refused = True
        chat.puzzled(sender, text, problem)
    except Refusal as refusal:
        sender.was_refused = True
        if isinstance(refusal, PrivateRefusal) or not sender.group:
            replies.answer_privately(sender, refusal.text)
            replies.repeat_footer(sender)
        elif not sender.chatting:
            replies.answer(sender, refusal.text)
    misses.warn_if_last(sender)


def _meaning(signs: Sequence[tuple[re.Pattern[str], str]], line: str) -> str | None:
    return next((word for sign, word in signs if sign.fullmatch(line)), None)


def _reader(sender: Sender, line: str) -> Reader:
    gesture = _meaning(_GESTURES, line)
    if gesture and (draft := drafts.unfinished(sender)) and draft.wants_words:
        gesture = None
    return sender.vocabulary.reader(gesture or _meaning(_SHORTHAND, line) or line)


def _parse(sender: Sender, reader: Reader, draft: Move | None) -> Move:
    start, awaits_values = reader.at, draft if draft and not draft.wants_words else None
    try:
        return sender.vocabulary.parse(reader, sender.names, awaits_values, _bare(sender))
    except Unreadable:
        reader.at = start
        if move := which.read_use(sender, reader, draft):
            return move
        raise


def first_command(sender: Sender, text: str) -> Move:
    """How a text with something in it begins, if that is exact. Nothing is carried out."""
    return _parse(sender, _reader(sender, lines_of(text)[0]), drafts.unfinished(sender))


def _read_lines(sender: Sender, lines: Sequence[str]) -> None:
    """Read each command only once the one before it has been carried out."""
    if not lines:
        raise Unreadable(phrase("I can only read text."))
    for place, line in enumerate(lines):
        reader = _reader(sender, line)
        while True:
            sender.commands_read += 1
            if sender.commands_read > MOST_COMMANDS:
                limit = MOST_COMMANDS
                raise Refusal(
                    phrase("I take {limit} commands at a time, and stopped there.", limit=limit)
                )
            _check_table(sender, line[reader.at :])
            later, is_afterthought = lines[place + 1 :], place > 0 and reader.at == 0
            if not _read_command(sender, reader, later, is_afterthought=is_afterthought):
                return
            if sender.person.id in sender.context.erased:
                return
            if not reader.next_command():
                break
            reader.lexicon = sender.language.lexicon  # That command may have changed it.


def _check_table(sender: Sender, text: str) -> None:
    """What was meant for a table that they have just left must not go to another of theirs."""
    if sender.group or not sender.pinned:
        return
    if not (sitting := sender.sitting) or sitting.table.code == sender.pinned:
        return
    verb = sender.vocabulary.first_verb(text)
    if not (verb and (command := commands.for_verb(verb))) or command.needs.when:
        raise Refusal(phrase("You've left table {code}, so I stopped there.", code=sender.pinned))


def _read_command(
    sender: Sender, reader: Reader, later: Sequence[str], *, is_afterthought: bool
) -> bool:
    """Carry out the reader's next command. False if that took all the rest of the message."""
    start, rest = reader.at, "\n".join([reader.rest(), *later])
    reader.at = start
    draft = drafts.unfinished(sender)
    try:
        move = _parse(sender, reader, draft)
    except Unreadable as problem:
        if awaited.take_words(sender, rest, None):
            pass
        elif is_afterthought:
            loose.read_afterthought(sender, rest)
        else:
            loose.read(sender, rest, problem)
        return False
    if awaited.take_words(sender, rest, None if exact.has_more(reader) else move):
        return False
    if exact.is_doubtful(sender, move, reader, rest):
        loose.read(sender, rest, move)
        return False
    if guard.has_risky_remark(sender, move):
        acting.suggest(sender, sender.sentence(rest), [move])
        return False
    if draft and move.verb is draft.verb and loose.try_with_leftovers(sender, rest, move):
        return False
    try:
        _carry_out(sender, move)
    except Refusal:
        if not loose.try_instead(sender, rest, move):
            raise
        return False
    return True


def _bare(sender: Sender) -> list[Verb]:
    """The verbs whose arguments alone will do."""
    sitting = sender.sitting
    if not sitting or not sitting.has_game:
        return []
    bare = [verb for verb in sitting.game.verbs if verb.bare]
    prompt = None if sender.group else sender.prompt
    return [next(iter(prompt.moves)), *bare] if prompt else bare


def _carry_out(sender: Sender, move: Move) -> None:
    if move.verb is threads.YES:
        threads.agree(sender)
    elif threads.NO.name in move.verb.words and threads.suggested(sender):
        threads.decline(sender)
    elif move.verb is peeked.FACEDOWN:
        perform(sender, peeked.unseal(sender, move.args[0] if move.args else ""), sealed=True)
    else:
        perform(sender, move)
    misses.clear(sender)
