"""Keeping a conversation's thread: what was asked stays asked until it is answered or dropped."""

from collections.abc import Iterator
from contextlib import contextmanager

from facedown.core.language.durations import MINUTE
from facedown.core.language.parsing import Gibberish
from facedown.core.language.phrases import phrase
from facedown.core.language.refusals import Refusal
from facedown.core.language.verbs import Move, Verb
from facedown.core.session.commands import guests
from facedown.core.session.commands.at_table import SAY
from facedown.core.session.commands.joining import ADMIT
from facedown.core.session.context import drafts
from facedown.core.session.context.sender import Sender
from facedown.core.session.hearing.dispatch import filled_in, only_move, perform
from facedown.core.session.records.notes import Urgency
from facedown.core.session.showing import replies

GRAVE_SECONDS = 10 * MINUTE

YES = Verb("yes", help=phrase("Agree."), aliases=["y", "ok", "okay", "yeah", "yep", "yup", "sure"])
NO = Verb("no", help=phrase("Turn down a suggestion."))


@contextmanager
def resumed(sender: Sender) -> Iterator[None]:
    """After a reply about something else, ask again whatever was open before it."""
    thread = sender.thread
    draft, suggestion = thread.draft, thread.suggestion
    yield
    if not (draft or suggestion) or sender.group or sender.thread is not thread:
        return
    note = sender.here.note
    if not note or note.urgency is not Urgency.NOW:
        return
    if suggestion and thread.suggestion is suggestion:
        moves, thread.suggestion = suggested(sender), None
        # An OK that comes after other business must not end a game, or repeat stale chat.
        if moves and not (moves[0].verb.grave or moves[0].verb is SAY):
            replies.suggest(sender, moves)
    if draft and thread.draft is draft and (move := drafts.unfinished(sender)):
        _ask_again(sender, move)


def _ask_again(sender: Sender, move: Move) -> None:
    if (prompt := sender.prompt) and move.verb in prompt.moves:
        replies.repeat_footer(sender)
    elif not sender.thread.suggestion:
        try:
            perform(sender, move)
        except Refusal as refusal:
            sender.thread.draft = None
            replies.answer(sender, refusal.text)


def suggested(sender: Sender) -> list[Move]:
    """What an OK would do. An offer to pass on chat outlasts the turn in which it was made."""
    suggestion = sender.thread.suggestion
    moves = drafts.moves_in(sender, suggestion)
    if suggestion and drafts.is_current(sender, suggestion):
        return moves
    if sender.group or sender.has_yes_or_no:
        return []
    if moves and moves[0].verb is SAY:
        return moves
    return [ADMIT()] if guests.asking(sender) else []


def yes_to_prompt(sender: Sender) -> Move | None:
    """A prompt can be agreed to if it can be refused, or if it leaves no choice at all."""
    if sender.group or not (prompt := sender.prompt):
        return None
    if sender.has_yes_or_no:
        return filled_in(sender, next(iter(prompt.moves))())
    # One that lapses by itself is a chance to do something else.
    return None if prompt.seconds else only_move(sender)


def decline(sender: Sender) -> None:
    """Drop a suggestion, and keep any question that it interrupted."""
    if suggested(sender) == [ADMIT()] and (guest := guests.asking(sender)):
        guest.asking = False
    sender.thread.suggestion = None
    replies.answer(sender, phrase("Dropped."))
    replies.show_next_step(sender)


def _may_be_for_something_else(sender: Sender, move: Move) -> bool:
    """Someone has spoken since the suggestion was made, or it is grave and long past."""
    suggestion, sitting = sender.thread.suggestion, sender.sitting
    if not suggestion or move.verb is SAY:
        return False
    is_old = move.verb.grave and sender.context.now - suggestion.at > GRAVE_SECONDS
    return is_old or bool(sitting and sitting.table.last_talk > suggestion.at)


def agree(sender: Sender) -> None:
    """Carry out a yes, or ask again if it is not clear what the yes was to."""
    profile, thread, moves = sender.person.profile, sender.thread, suggested(sender)
    is_clear = not _may_be_for_something_else(sender, moves[0]) if moves else not thread.suggestion
    thread.suggestion = None
    if not (moves := moves or list(filter(None, [yes_to_prompt(sender)]))):
        if is_clear:
            raise Gibberish(phrase("There's no question to agree to."))
        raise Refusal(phrase("The table has moved on, so there's no question to agree to."))
    if not is_clear and moves[0].complete:
        replies.suggest(sender, moves)
        return
    for move in moves:
        perform(sender, move)
        profile.talks = profile.talks or move.verb is SAY
