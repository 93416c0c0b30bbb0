"""What the host has asked someone and is waiting to hear, and for how long it waits.

A stored command names seats by their tags, so that it cannot come to mean another player.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress
from math import inf
from typing import Any, NamedTuple

from facedown.core.cards import Card
from facedown.core.language.durations import MINUTE
from facedown.core.language.lexicon import ENGLISH_WORDS
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Refusal, Unreadable
from facedown.core.language.sentences.cards import Cards
from facedown.core.language.verbs import Move, Slot, Verb
from facedown.core.session.context.actor import Participant
from facedown.core.session.records.chat import Chat, Kind, OpenQuestion


class Terms(NamedTuple):
    """How long a suggestion lasts. Any other question lasts until it is answered or outdated."""

    is_asked_again: bool
    """The suggestion is repeated after a look at something else, which otherwise ends it."""
    outlasts_turn: bool = False
    """The suggestion can still be answered after the person gets a new prompt."""
    seconds: float = inf
    """A yes that comes later than this gets the question asked again."""


TERMS = {
    Kind.CONFIRM: Terms(is_asked_again=True),
    Kind.CONFIRM_GRAVE: Terms(is_asked_again=False, seconds=10 * MINUTE),
    Kind.SEND_TALK: Terms(is_asked_again=False, outlasts_turn=True),
}
DRAFT, SUGGESTION = (Kind.FILL_SLOT,), tuple(TERMS)
"""A person has at most one draft and one suggestion at each table."""


def find(participant: Participant, kinds: Collection[Kind]) -> OpenQuestion | None:
    return next((each for each in participant.questions if each.kind in kinds), None)


def close(person: Chat, *closed: OpenQuestion | None) -> None:
    person.profile.questions = [each for each in person.profile.questions if each not in closed]


def drop(participant: Participant, kinds: Collection[Kind]) -> None:
    close(participant.person, find(participant, kinds))


def drop_for_tables_left(person: Chat) -> None:
    if open_ := person.profile.questions:
        close(person, *(each for each in open_ if each.turns.keys().isdisjoint(person.at or [""])))


def _store(participant: Participant, kind: Kind, moves: Sequence[Move], said: str = "") -> None:
    text = "\n".join(move.spell(participant.tags) for move in moves)
    turns = {participant.code: participant.turn}
    question = OpenQuestion(kind, text, turns, participant.context.now, said)
    participant.person.profile.questions.append(question)


def keep_draft(participant: Participant, move: Move, said: str = "") -> None:
    drop(participant, DRAFT)
    _store(participant, Kind.FILL_SLOT, [move], said)


def keep_suggestion(participant: Participant, moves: Sequence[Move]) -> Kind:
    drop(participant, SUGGESTION)
    verb = moves[0].verb
    kind = (
        Kind.SEND_TALK if verb.name == "say" else Kind.CONFIRM_GRAVE if verb.grave else Kind.CONFIRM
    )
    _store(participant, kind, moves)
    return kind


def is_current(participant: Participant, question: OpenQuestion) -> bool:
    """True if the person's turn is still the one in which the question was asked."""
    return question.turns[participant.code] == participant.turn


def recall(participant: Participant, command: str, *, is_the_hosts: bool = False) -> Move | None:
    """Parses a stored command, or returns None if it no longer makes sense.

    `is_the_hosts` reads it as a host's command, even if the game has taken its word.
    """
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


def moves_in(participant: Participant, question: OpenQuestion | None) -> list[Move]:
    """Parses a question's commands. Returns [] in a group, or if any no longer makes sense."""
    if not question or participant.group or question.kind is Kind.CHOOSE_TABLE:
        return []
    moves = [recall(participant, command) for command in question.text.splitlines()]
    return list(filter(None, moves)) if all(moves) else []


def _current_draft(participant: Participant) -> OpenQuestion | None:
    question = find(participant, DRAFT)
    return question if question and is_current(participant, question) else None


def draft(participant: Participant) -> Move | None:
    """Returns the command that they are in the middle of."""
    return next(iter(moves_in(participant, _current_draft(participant))), None)


def drafts(participant: Participant, verb: Verb) -> bool:
    """True if the command that they are in the middle of has this verb."""
    return bool((move := draft(participant)) and move.verb is verb)


def awaited_slot(participant: Participant) -> Slot[Any] | None:
    return move.next_slot if (move := draft(participant)) else None


def awaits_words(participant: Participant) -> bool:
    return bool((move := draft(participant)) and move.wants_words)


def leftovers(participant: Participant) -> str:
    """Returns the sentence that began their draft, if it has values for the steps still to come."""
    return question.said if (question := _current_draft(participant)) else ""


def unfinished_answer(participant: Participant) -> Move | None:
    """Returns the answer to their prompt that they are in the middle of, if it is still legal."""
    if (move := draft(participant)) and move.next_slot and move.verb in participant.answers:
        sitting, number = participant.seated()
        with suppress(Refusal):
            sitting.match.check(number, move)
            return move
    return None


def card_in_mind(participant: Participant) -> Card | None:
    """Returns a card that was named before its step of an unfinished move had come."""
    if not (said := leftovers(participant)):
        return None
    sentence = participant.sentence_in(participant.language, said)
    cards = [mark.meaning.card for mark in sentence.find(Cards)]
    return cards[0] if len(cards) == 1 else None
