"""Making the move that a sentence means, or else suggesting it."""

from collections.abc import Sequence
from contextlib import suppress

from facedown.core.language.phrases import phrase
from facedown.core.language.refusals import Refusal
from facedown.core.language.sentences.matching import Reading
from facedown.core.language.sentences.sentence import Sentence
from facedown.core.language.verbs import Move
from facedown.core.session import commands
from facedown.core.session.commands.guidance import NEVERMIND, help_line
from facedown.core.session.commands.joining import JOIN
from facedown.core.session.commands.languages import LANG
from facedown.core.session.commands.opening import NEW
from facedown.core.session.commands.sleeping import SLEEP, ZONE
from facedown.core.session.context import drafts
from facedown.core.session.context.sender import Sender
from facedown.core.session.hearing import misses, threads
from facedown.core.session.hearing.dispatch import (
    PrivateRefusal,
    check_move,
    filled_in,
    only_move,
    perform,
)
from facedown.core.session.hearing.misses import Miss
from facedown.core.session.hearing.sentences import guard
from facedown.core.session.showing import replies

TOO_LATE = phrase("A move stands once it is made, so I've changed nothing.")


def act(sender: Sender, sentence: Sentence, readings: Sequence[Reading]) -> None:
    first = readings[0]._replace(move=_filled_in(sender, readings[0].move))
    moves = [first.move, *(each.move for each in readings[1:])]
    is_plain = all(each.sure for each in readings) or (
        first.whole and first.move == only_move(sender)
    )
    # To ask for a language is to want it.
    sure = is_plain and (first.move.verb is LANG or not (sentence.asks or sentence.corrects))
    sure = sure and not any(guard.has_risky_remark(sender, move) for move in moves)
    if first.move.verb is threads.NO:
        threads.decline(sender)
    elif first.move.verb is threads.YES:
        _agree(sender, sentence, sure=sure)
    elif (sure and not first.move.verb.grave) or _is_harmless(sender, first.move):
        for move in moves:
            perform(sender, move)
        if first.leftovers and sender.thread.draft:
            drafts.keep(sender, first.move, said=sentence.text)
            if sender.prompt:
                replies.repeat_footer(sender)
        misses.clear(sender)
    else:
        suggest(sender, sentence, moves)


def _filled_in(sender: Sender, move: Move) -> Move:
    """Part of a move may be all of it, and must then be as sure as any other."""
    with suppress(Refusal):
        return filled_in(sender, move) if sender.seat is not None else move
    return move


def _is_harmless(sender: Sender, move: Move) -> bool:
    """It only asks a question, or drops one."""
    is_private_question = move in (NEW(), JOIN(), SLEEP(), ZONE()) and not sender.group
    return not move.complete or move == NEVERMIND() or is_private_question


def _agree(sender: Sender, sentence: Sentence, *, sure: bool) -> None:
    moves = threads.suggested(sender) or list(filter(None, [threads.yes_to_prompt(sender)]))
    if sure or not moves or not moves[0].complete:
        threads.agree(sender)
        misses.clear(sender)
    else:
        suggest(sender, sentence, moves)


def suggest(sender: Sender, sentence: Sentence, moves: Sequence[Move]) -> None:
    move = moves[0]
    if sender.group:
        if sender.addressed:
            replies.suggest_in_group(sender, move, whole=bool(commands.for_verb(move.verb)))
    elif misses.count(sender, sentence.text, Miss.SLIP):
        _refuse_if_pointless(sender, sentence, move)
        if sentence.asks and not move.args:
            replies.answer(sender, help_line(move.verb))
        replies.suggest(sender, moves)
        if sentence.asks:
            replies.repeat_footer(sender)


def _refuse_if_pointless(sender: Sender, sentence: Sentence, move: Move) -> None:
    """Refuse now what would only be refused after an OK."""
    try:
        if command := commands.for_verb(move.verb):
            command.needs.require(sender)
        elif not move.verb.preference:
            check_move(sender, move)
    except Refusal:
        if sentence.corrects and not sender.prompt:
            raise PrivateRefusal(TOO_LATE) from None
        raise
