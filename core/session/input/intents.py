"""The intents that the readers return, and the code that carries each one out."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias
from zlib import crc32

from facedown.core.language.durations import HOUR, MINUTE
from facedown.core.language.lexicon import Role
from facedown.core.language.parsing import Gibberish
from facedown.core.language.phrases import Text, phrase
from facedown.core.language.refusals import Refusal
from facedown.core.language.sentences.sentence import Sentence
from facedown.core.language.verbs import Move, Verb
from facedown.core.session.commands import menu
from facedown.core.session.commands.inviting import open_invitation
from facedown.core.session.commands.locale import LANG
from facedown.core.session.commands.menu import help_line
from facedown.core.session.commands.owning import ADMIT, who_is_asking
from facedown.core.session.commands.talking import SAY
from facedown.core.session.context import questions
from facedown.core.session.context.actor import Actor, Participant
from facedown.core.session.context.questions import DRAFT, SUGGESTION, TERMS
from facedown.core.session.input.dispatch import (
    PrivateRefusal,
    check,
    filled_in,
    only_move,
    perform,
)
from facedown.core.session.records.chat import Kind, OpenQuestion
from facedown.core.session.records.notes import Urgency
from facedown.core.session.views import replies

MISSES_ANSWERED = 2
TOO_LATE = phrase("A move stands once it is made, so I've changed nothing.")
_DROPPED = phrase("Dropped.")

YES = Verb(
    "yes", help=phrase("Agree."), aliases=["y", "ok", "okay", "ya", "yeah", "yep", "yup", "sure"]
)
NO = Verb("no", help=phrase("Turn down a suggestion."))


class Miss(Enum):
    """A kind of text that does nothing. Repeats go unanswered, in case of an auto-responder."""

    NO_SENSE = auto()
    """Gibberish. Any more within an hour is a repeat, except new words from a seated player."""
    SLIP = auto()
    """A mistake or a doubtful move. Only the very same words within an hour are a repeat."""
    QUESTION = auto()
    """A person may well ask again, so only the very same words within a minute are a repeat."""


@dataclass(frozen=True)
class Do:
    moves: Sequence[Move]
    is_exact: bool = False
    is_whole: bool = True
    """True if no word of the text had to be passed over."""
    is_sealed: bool = False
    """True if the move came as a code that hides it, so it may be typed in a group."""
    leftovers: str = ""
    """The sentence, if it has values for steps of the move that are still to come."""


@dataclass(frozen=True)
class Suggest:
    moves: Sequence[Move]
    sentence: Sentence | None = None
    is_whole: bool = True
    question: Text = ""
    """The wording to use in place of the usual "Did you mean"."""
    miss: Miss | None = Miss.SLIP


@dataclass(frozen=True)
class Look:
    """The sender has asked a question, which this command answers."""

    move: Move


@dataclass(frozen=True)
class Agree: ...


@dataclass(frozen=True)
class Decline:
    answer: Text = _DROPPED
    closes: Collection[Kind] = SUGGESTION
    miss: Miss | None = None


@dataclass(frozen=True)
class Refuse:
    refusal: Refusal


@dataclass(frozen=True)
class Ignore: ...


Intent: TypeAlias = Do | Suggest | Look | Agree | Decline | Refuse | Ignore


def execute(actor: Actor, intent: Intent, text: str = "") -> Actor:
    """Returns the actor for the next command. `text` is what was typed."""
    if _moves_on(intent):
        questions.drop(actor, SUGGESTION)
    match intent:
        case Do():
            actor = _do(actor, intent)
        case Agree():
            actor = _agree(actor)
        case Decline(answer, closes, miss) if deserves_answer(actor, text, miss):
            declined = suggested(actor) if intent == Decline() else []
            if declined == [ADMIT()] and (asker := who_is_asking(actor)):
                asker.is_asking = False
            elif declined == [open_invitation(actor)]:
                actor.person.profile.invited_to = ""
            questions.drop(actor, closes)
            replies.answer(actor, answer)
            replies.show_next_step(actor)
        case Suggest() if deserves_answer(actor, text, intent.miss):
            _suggest(actor, intent)
        case Look(move) if deserves_answer(actor, text, Miss.QUESTION):
            perform(actor, move)
            if not actor.group:
                replies.repeat_footer(actor)
        case Refuse(refusal):
            raise refusal
    if isinstance(intent, Do | Agree):
        actor.person.profile.misses = 0
    return actor


def _moves_on(intent: Intent) -> bool:
    """True if the intent ends an open suggestion: a refusal, or any command but a look."""
    if isinstance(intent, Do):
        return not menu.is_a_look(intent.moves[0].verb)
    return isinstance(intent, Refuse)


def _do(actor: Actor, intent: Do) -> Actor:
    for move in intent.moves:
        actor = perform(actor, move, sealed=intent.is_sealed)
    if intent.leftovers and questions.find(actor, DRAFT):
        questions.keep_draft(actor, intent.moves[0], said=intent.leftovers)
        if actor.prompt:
            replies.repeat_footer(actor, in_full=True)
    return actor


def _suggest(actor: Actor, intent: Suggest) -> None:
    move, sentence = intent.moves[0], intent.sentence
    if actor.group:
        if actor.via.is_addressed:
            replies.suggest_in_group(actor, move, whole=bool(menu.for_verb(move.verb)))
        return
    try:
        check(actor, move)  # This refuses now what would only be refused after an OK.
    except Refusal:
        if sentence and sentence.corrects and not actor.prompt:
            raise PrivateRefusal(TOO_LATE) from None
        raise
    if questions.awaits_words(actor) and questions.drafts(actor, move.verb):
        questions.drop(actor, DRAFT)  # Otherwise their OK would be taken for the words.
    asks = sentence and sentence.asks
    if asks and not move.args:
        replies.answer(actor, help_line(move.verb))
    replies.suggest(actor, intent.moves, intent.question)
    actor.person.profile.offered_language |= move.verb is LANG
    if asks or (move.verb is SAY and actor.prompt):
        replies.repeat_footer(actor)


# Yes and no


def suggested(actor: Participant) -> list[Move]:
    """Returns the moves that the host has offered to make if the sender agrees.

    A suggestion from this turn comes first. Next is a prompt that is itself a yes or no, then a
    suggestion that outlasts its turn, someone who asks to be let in, and last an invitation.
    """
    question = questions.find(actor, SUGGESTION)
    if question and questions.is_current(actor, question):
        return questions.moves_in(actor, question)
    if actor.group or actor.has_yes_or_no:
        return []
    if question and TERMS[question.kind].outlasts_turn:
        return questions.moves_in(actor, question)
    return [ADMIT()] if who_is_asking(actor) else list(filter(None, [open_invitation(actor)]))


def yes_to_prompt(actor: Actor) -> Move | None:
    """Returns the move that a yes makes at a yes/no prompt, or at one that leaves no choice."""
    if actor.group or not (prompt := actor.prompt):
        return None
    if actor.has_yes_or_no:
        return filled_in(actor, prompt.usual())
    # A prompt that lapses by itself is a chance to do something else, so a yes is unclear.
    return None if prompt.seconds else only_move(actor)


def yes_means(actor: Actor) -> list[Move]:
    return suggested(actor) or list(filter(None, [yes_to_prompt(actor)]))


def _agree(actor: Actor) -> Actor:
    """Carries out a yes, or asks again if it is not clear what the yes was to."""
    question, moves = questions.find(actor, SUGGESTION), yes_means(actor)
    questions.close(actor.person, question)
    if not moves:
        if question:
            raise Refusal(phrase("The table has moved on, so there's no question to agree to."))
        raise Gibberish(phrase("There's no question to agree to."))
    if question and moves[0].complete and _is_overtaken(actor, question, moves):
        replies.suggest(actor, moves)
        return actor
    for move in moves:
        actor = perform(actor, move)
        actor.person.profile.talks |= move.verb is SAY
    return actor


def _is_overtaken(actor: Actor, question: OpenQuestion, moves: list[Move]) -> bool:
    """True if a yes would now do something else, is too late, or may answer a player's talk."""
    terms, tables = TERMS[question.kind], actor.context.tables_of(actor.person)
    last_talk = max((table.last_talk for table in tables), default=0)
    return (
        moves != questions.moves_in(actor, question)
        or actor.context.now - question.asked_at > terms.seconds
        or (
            not terms.outlasts_turn
            and (last_talk > question.asked_at or not questions.is_current(actor, question))
        )
    )


def ask_again(actor: Actor, earlier: Sequence[OpenQuestion]) -> None:
    """After a reply about something else, repeats or drops what was open before it."""
    person, notes_to = actor.person, actor.context.outgoing.notes_to
    for question in [] if actor.group else sorted(earlier, key=lambda each: each.kind in DRAFT):
        is_anywhere = question.kind is Kind.CHOOSE_TABLE
        asked = actor.at(next(iter(question.turns)))
        notes = notes_to(person.id) if is_anywhere else filter(None, [asked.here.note])
        if question not in asked.questions or all(n.urgency < Urgency.NOW for n in notes):
            continue
        moves = questions.moves_in(asked, question) if questions.is_current(asked, question) else []
        if is_anywhere and not questions.find(actor, SUGGESTION) and len(person.at) > 1:
            replies.ask_which_table(actor, question.text, question.turns)
        elif question.kind not in DRAFT:
            questions.close(person, question)
            if moves and TERMS[question.kind].is_asked_again:
                replies.suggest(asked, moves)
        elif moves and moves[0].verb in asked.answers:
            replies.repeat_footer(asked)
        elif moves and not questions.find(asked, SUGGESTION):
            try:
                perform(asked, moves[0])
            except Refusal as refusal:
                questions.close(person, question)
                replies.answer(asked, refusal.text)


# Auto-responders


def deserves_answer(actor: Actor, text: str, miss: Miss | None) -> bool:
    """Counts a miss, and is False after too many. Buttons or a group rule out an auto-reply."""
    profile, now = actor.person.profile, actor.context.now
    if not miss or actor.group or actor.here.traits.buttons:
        profile.misses = 0
        return True
    digest = crc32(text.encode(errors="replace"))
    recent = now - profile.missed_at < (MINUTE if miss is Miss.QUESTION else HOUR)
    may_be_a_machine = actor.seat is None or actor.sentence(text).find(Role.AUTO_REPLY)
    in_a_row = recent and (
        digest == profile.last_miss or (miss is Miss.NO_SENSE and may_be_a_machine)
    )
    profile.misses = profile.misses + 1 if in_a_row else 1
    profile.last_miss, profile.missed_at = digest, now
    return profile.misses <= MISSES_ANSWERED


def warn_if_last_miss(actor: Actor) -> None:
    profile = actor.person.profile
    if profile.misses == MISSES_ANSWERED and profile.missed_at == actor.context.now:
        warning = phrase(
            "In case that's an auto-reply, I won't answer the next one like it. {MENU} lists what "
            "you can do, and {SAY} talks to the table."
        )
        replies.answer(actor, warning)
