"""Commands that are kept for later: an unfinished one, a suggested one, and those on buttons.

They name seats by tag, so that one cannot come to mean another player.
"""

from collections.abc import Sequence
from contextlib import suppress

from facedown.core.cards import Card
from facedown.core.language.lexicon import ENGLISH_WORDS
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Refusal, Unreadable
from facedown.core.language.sentences.cards import Cards
from facedown.core.language.verbs import Move
from facedown.core.session.context.sender import Sender
from facedown.core.session.records.chat import Draft


def recall(sender: Sender, command: str, *, is_the_hosts: bool = False) -> Move | None:
    """None if the command no longer makes sense. A game may have taken a word of the host's."""
    sitting, vocabulary = sender.sitting, sender.vocabulary_in(ENGLISH_WORDS)
    if is_the_hosts:
        vocabulary = sender.context.setup.vocabularies(ENGLISH_WORDS)[None]
    try:
        return vocabulary.parse(Reader(command), sitting.table.tags if sitting else ())
    except Unreadable:
        pass
    # Format 0001 spelt out names, and its buttons are still on phones. Only a whole name will do.
    try:
        move = vocabulary.parse(Reader(command), sender.names)
    except Unreadable:
        return None
    return move if move.spell(sender.names) == command else None


def of(sender: Sender, moves: Sequence[Move], said: str = "") -> Draft:
    tags = sender.sitting.table.tags if sender.sitting else ()
    return Draft(
        "\n".join(move.spell(tags) for move in moves), sender.turn_id, sender.context.now, said
    )


def is_current(sender: Sender, draft: Draft) -> bool:
    """A new prompt is a new question, and what follows it is no answer to an old one."""
    return draft.prompt == sender.turn_id


def moves_in(sender: Sender, draft: Draft | None) -> list[Move]:
    """Empty if any of them no longer makes sense. In a group, nothing is an answer."""
    if not draft or sender.group:
        return []
    moves = [recall(sender, command) for command in draft.command.splitlines()]
    return list(filter(None, moves)) if all(moves) else []


def keep(sender: Sender, move: Move, said: str = "") -> None:
    sender.thread.draft = of(sender, [move], said)


def unfinished(sender: Sender) -> Move | None:
    draft = sender.thread.draft
    moves = moves_in(sender, draft) if draft and is_current(sender, draft) else []
    return moves[0] if moves else None


def unfinished_answer(sender: Sender) -> Move | None:
    """The answer to their prompt that they are in the middle of, if it is still legal."""
    move, prompt = unfinished(sender), sender.prompt
    if move and move.next_slot and prompt and move.verb in prompt.moves:
        sitting, number = sender.seated()
        with suppress(Refusal):
            sitting.match.check(number, move)
            return move
    return None


def card_in_mind(sender: Sender) -> Card | None:
    """A card that was named before its step of an unfinished move had come."""
    draft = sender.thread.draft
    if not draft or not draft.said or not is_current(sender, draft):
        return None
    cards = [mark.meaning.card for mark in sender.sentence(draft.said).find(Cards)]
    return cards[0] if len(cards) == 1 else None
