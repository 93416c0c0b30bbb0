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
from facedown.core.session.context.actor import Participant
from facedown.core.session.records.chat import Draft


def recall(participant: Participant, command: str, *, is_the_hosts: bool = False) -> Move | None:
    """None if the command no longer makes sense. A game may have taken a word of the host's."""
    vocabulary = participant.vocabulary_in(ENGLISH_WORDS)
    if is_the_hosts:
        vocabulary = participant.context.setup.vocabularies(ENGLISH_WORDS)[None]
    try:
        return vocabulary.parse(Reader(command), participant.tags)
    except Unreadable:
        pass
    # Format 0001 spelt out names, and its buttons are still on phones. Only a whole name will do.
    try:
        move = vocabulary.parse(Reader(command), participant.names)
    except Unreadable:
        return None
    return move if move.spell(participant.names) == command else None


def of(participant: Participant, moves: Sequence[Move], said: str = "") -> Draft:
    tags = participant.tags
    return Draft(
        "\n".join(move.spell(tags) for move in moves),
        participant.turn,
        participant.context.now,
        said,
    )


def is_current(participant: Participant, draft: Draft) -> bool:
    """A new prompt is a new question, and what follows it is no answer to an old one."""
    return draft.prompt == participant.turn


def moves_in(participant: Participant, draft: Draft | None) -> list[Move]:
    """Empty if any of them no longer makes sense. In a group, nothing is an answer."""
    if not draft or participant.group:
        return []
    moves = [recall(participant, command) for command in draft.command.splitlines()]
    return list(filter(None, moves)) if all(moves) else []


def keep(participant: Participant, move: Move, said: str = "") -> None:
    participant.thread.draft = of(participant, [move], said)


def unfinished(participant: Participant) -> Move | None:
    draft = participant.thread.draft
    moves = moves_in(participant, draft) if draft and is_current(participant, draft) else []
    return moves[0] if moves else None


def unfinished_answer(participant: Participant) -> Move | None:
    """The answer to their prompt that they are in the middle of, if it is still legal."""
    move, prompt = unfinished(participant), participant.prompt
    if move and move.next_slot and prompt and move.verb in prompt.moves:
        sitting, number = participant.seated()
        with suppress(Refusal):
            sitting.match.check(number, move)
            return move
    return None


def card_in_mind(participant: Participant) -> Card | None:
    """A card that was named before its step of an unfinished move had come."""
    draft = participant.thread.draft
    if not draft or not draft.said or not is_current(participant, draft):
        return None
    cards = [
        mark.meaning.card
        for mark in participant.sentence_in(participant.language, draft.said).find(Cards)
    ]
    return cards[0] if len(cards) == 1 else None
