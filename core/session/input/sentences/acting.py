"""Making the move that a sentence means, or else suggesting it."""

from collections.abc import Sequence
from contextlib import suppress

from facedown.core.language.phrases import phrase
from facedown.core.language.refusals import Refusal
from facedown.core.language.sentences.matching import Reading
from facedown.core.language.sentences.sentence import Sentence
from facedown.core.language.verbs import Move
from facedown.core.session.commands import menu
from facedown.core.session.commands.guidance import NEVERMIND, help_line
from facedown.core.session.commands.joining import JOIN
from facedown.core.session.commands.locale import LANG, SLEEP, ZONE
from facedown.core.session.commands.opening import NEW
from facedown.core.session.context import drafts
from facedown.core.session.context.actor import Actor
from facedown.core.session.input import misses, threads
from facedown.core.session.input.dispatch import (
    PrivateRefusal,
    check_move,
    filled_in,
    only_move,
    perform,
)
from facedown.core.session.input.misses import Miss
from facedown.core.session.input.sentences import guard
from facedown.core.session.views import replies

TOO_LATE = phrase("A move stands once it is made, so I've changed nothing.")


def act(actor: Actor, sentence: Sentence, readings: Sequence[Reading]) -> None:
    first = readings[0]._replace(move=_filled_in(actor, readings[0].move))
    moves = [first.move, *(each.move for each in readings[1:])]
    is_plain = all(each.sure for each in readings) or (
        first.whole and first.move == only_move(actor)
    )
    # To ask for a language is to want it.
    sure = is_plain and (first.move.verb is LANG or not (sentence.asks or sentence.corrects))
    sure = sure and not any(guard.has_risky_remark(actor, move) for move in moves)
    if first.move.verb is threads.NO:
        threads.decline(actor)
    elif first.move.verb is threads.YES:
        _agree(actor, sentence, sure=sure)
    elif (sure and not first.move.verb.grave) or _is_harmless(actor, first.move):
        for move in moves:
            perform(actor, move)
        if first.leftovers and actor.thread.draft:
            drafts.keep(actor, first.move, said=sentence.text)
            if actor.prompt:
                replies.repeat_footer(actor)
        misses.clear(actor)
    else:
        suggest(actor, sentence, moves)


def _filled_in(actor: Actor, move: Move) -> Move:
    """Part of a move may be all of it, and must then be as sure as any other."""
    with suppress(Refusal):
        return filled_in(actor, move) if actor.seat is not None else move
    return move


def _is_harmless(actor: Actor, move: Move) -> bool:
    """It only asks a question, or drops one."""
    is_private_question = move in (NEW(), JOIN(), SLEEP(), ZONE()) and not actor.group
    return not move.complete or move == NEVERMIND() or is_private_question


def _agree(actor: Actor, sentence: Sentence, *, sure: bool) -> None:
    moves = threads.suggested(actor) or list(filter(None, [threads.yes_to_prompt(actor)]))
    if sure or not moves or not moves[0].complete:
        threads.agree(actor)
        misses.clear(actor)
    else:
        suggest(actor, sentence, moves)


def suggest(actor: Actor, sentence: Sentence, moves: Sequence[Move]) -> None:
    move = moves[0]
    if actor.group:
        if actor.via.is_addressed:
            replies.suggest_in_group(actor, move, whole=bool(menu.for_verb(move.verb)))
    elif misses.count(actor, sentence.text, Miss.SLIP):
        _refuse_if_pointless(actor, sentence, move)
        if sentence.asks and not move.args:
            replies.answer(actor, help_line(move.verb))
        replies.suggest(actor, moves)
        if sentence.asks:
            replies.repeat_footer(actor)


def _refuse_if_pointless(actor: Actor, sentence: Sentence, move: Move) -> None:
    """Refuse now what would only be refused after an OK."""
    try:
        if command := menu.for_verb(move.verb):
            command.needs.require(actor)
        elif not move.verb.preference:
            check_move(actor, move)
    except Refusal:
        if sentence.corrects and not actor.prompt:
            raise PrivateRefusal(TOO_LATE) from None
        raise
