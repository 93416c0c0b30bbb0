"""Keeping a conversation's thread: what was asked stays asked until it is answered or dropped."""

from collections.abc import Iterator
from contextlib import contextmanager

from facedown.core.language.durations import MINUTE
from facedown.core.language.parsing import Gibberish
from facedown.core.language.phrases import phrase
from facedown.core.language.refusals import Refusal
from facedown.core.language.verbs import Move, Verb
from facedown.core.session.commands import joining
from facedown.core.session.commands.at_table import SAY
from facedown.core.session.commands.joining import ADMIT
from facedown.core.session.context import drafts
from facedown.core.session.context.actor import Actor, Participant
from facedown.core.session.input.dispatch import filled_in, only_move, perform
from facedown.core.session.records.notes import Urgency
from facedown.core.session.views import replies

GRAVE_SECONDS = 10 * MINUTE

YES = Verb("yes", help=phrase("Agree."), aliases=["y", "ok", "okay", "yeah", "yep", "yup", "sure"])
NO = Verb("no", help=phrase("Turn down a suggestion."))


@contextmanager
def resumed(actor: Actor) -> Iterator[None]:
    """After a reply about something else, ask again whatever was open before it."""
    thread, focus = actor.thread, actor.person.table
    draft, suggestion = thread.draft, thread.suggestion
    yield
    actor = actor.at(actor.asked_for if actor.person.table == focus else "")
    if not (draft or suggestion) or actor.group or actor.thread is not thread:
        return
    note = actor.here.note
    if not note or note.urgency is not Urgency.NOW:
        return
    if suggestion and thread.suggestion is suggestion:
        moves, thread.suggestion = suggested(actor), None
        # An OK that comes after other business must not end a game, or repeat stale chat.
        if moves and not (moves[0].verb.grave or moves[0].verb is SAY):
            replies.suggest(actor, moves)
    if draft and thread.draft is draft and (move := drafts.unfinished(actor)):
        _ask_again(actor, move)


def _ask_again(actor: Actor, move: Move) -> None:
    if (prompt := actor.prompt) and move.verb in prompt.moves:
        replies.repeat_footer(actor)
    elif not actor.thread.suggestion:
        try:
            perform(actor, move)
        except Refusal as refusal:
            actor.thread.draft = None
            replies.answer(actor, refusal.text)


def suggested(actor: Participant) -> list[Move]:
    """What an OK would do. An offer to pass on chat outlasts the turn in which it was made."""
    suggestion = actor.thread.suggestion
    moves = drafts.moves_in(actor, suggestion)
    if suggestion and drafts.is_current(actor, suggestion):
        return moves
    if actor.group or actor.has_yes_or_no:
        return []
    if moves and moves[0].verb is SAY:
        return moves
    return [ADMIT()] if joining.who_is_asking(actor) else []


def yes_to_prompt(actor: Actor) -> Move | None:
    """A prompt can be agreed to if it can be refused, or if it leaves no choice at all."""
    if actor.group or not (prompt := actor.prompt):
        return None
    if actor.has_yes_or_no:
        return filled_in(actor, next(iter(prompt.moves))())
    # One that lapses by itself is a chance to do something else.
    return None if prompt.seconds else only_move(actor)


def decline(actor: Actor) -> None:
    """Drop a suggestion, and keep any question that it interrupted."""
    if suggested(actor) == [ADMIT()] and (guest := joining.who_is_asking(actor)):
        guest.is_asking = False
    actor.thread.suggestion = None
    replies.answer(actor, phrase("Dropped."))
    replies.show_next_step(actor)


def _may_be_for_something_else(actor: Actor, move: Move) -> bool:
    """Someone has spoken since the suggestion was made, or it is grave and long past."""
    suggestion, sitting = actor.thread.suggestion, actor.sitting
    if not suggestion or move.verb is SAY:
        return False
    is_old = move.verb.grave and actor.context.now - suggestion.at > GRAVE_SECONDS
    return is_old or bool(sitting and sitting.table.last_talk > suggestion.at)


def agree(actor: Actor) -> Actor:
    """Carry out a yes, or ask again if it is not clear what the yes was to."""
    profile, thread, moves = actor.person.profile, actor.thread, suggested(actor)
    is_clear = not _may_be_for_something_else(actor, moves[0]) if moves else not thread.suggestion
    thread.suggestion = None
    if not (moves := moves or list(filter(None, [yes_to_prompt(actor)]))):
        if is_clear:
            raise Gibberish(phrase("There's no question to agree to."))
        raise Refusal(phrase("The table has moved on, so there's no question to agree to."))
    if not is_clear and moves[0].complete:
        replies.suggest(actor, moves)
        return actor
    for move in moves:
        actor = perform(actor, move)
        profile.talks = profile.talks or move.verb is SAY
    return actor
