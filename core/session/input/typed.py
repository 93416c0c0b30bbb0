"""Handling a typed message: each command is read, matched to a table, and carried out in turn."""

from collections import deque
from collections.abc import Iterator, Sequence
from zlib import crc32

from facedown.core.language.lexicon import Role
from facedown.core.language.noise import is_ornamented, lines_of
from facedown.core.language.parsing import Gibberish
from facedown.core.language.phrases import phrase
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Refusal, Unreadable
from facedown.core.session.commands import menu
from facedown.core.session.commands.personal import USE
from facedown.core.session.context import questions
from facedown.core.session.context.actor import Actor
from facedown.core.session.input import exact, intents, reactions, sentences, table_choice
from facedown.core.session.input.dispatch import PrivateRefusal, Result
from facedown.core.session.input.intents import Decline, Do, Miss, Suggest
from facedown.core.session.input.table_choice import Candidate, Part
from facedown.core.session.records.chat import OpenQuestion
from facedown.core.session.views import replies

MOST_COMMANDS = 8


def hear(actor: Actor, message: str) -> Result:
    person, is_refused, has_acted = actor.person, False, False
    try:
        parts, limit = deque(_parts(actor, message)), MOST_COMMANDS
        for count, part in enumerate(_until_erased(actor, parts)):
            if count == limit:
                raise Refusal(
                    phrase("I take {limit} commands at a time, and stopped there.", limit=limit)
                )
            actor = actor.naming(part.code) if part.code else actor
            if chosen := _choose(actor, part, parts):
                actor = chosen.actor
                actor = _carry_out(chosen, part.text, parts)
                has_acted |= not isinstance(chosen.intent, Suggest)
    except Refusal as refusal:
        is_refused = True
        _answer_refusal(actor, message, refusal)
    intents.warn_if_last_miss(actor)
    if len(person.at) > 1:
        person.profile.wrote = actor.context.now
    return Result(actor, is_refused, did_nothing=not has_acted)


def _until_erased(actor: Actor, parts: deque[Part]) -> Iterator[Part]:
    """Yields each part, but stops after `FORGET ME`: anything more would make a new record."""
    while parts and actor.person.id not in actor.context.erased:
        yield parts.popleft()


def _parts(actor: Actor, message: str) -> Iterator[Part]:
    """Yields the message's stretches, less any signature, and any that is a phone's reaction."""
    for code, text in table_choice.split_at_codes(actor, message):
        actors = [actor.at(code)] if code else table_choice.at_each_table(actor)
        if code and not text.strip():
            yield Part(code, "")
        elif not any(reactions.is_reaction(each, text) for each in actors):
            if not (lines := lines_of(text)):
                raise Unreadable(phrase("I can only read text."))
            yield Part(code, "\n".join(_without_signature(actors, lines)))


def _without_signature(actors: Sequence[Actor], lines: list[str]) -> list[str]:
    """Drops a last line that is no command, if it is ornamented or ended their last text too."""
    if len(lines) == 1:
        return lines
    profile, checksum = actors[0].person.profile, crc32(lines[-1].encode())
    is_fixed, profile.last_line = profile.last_line == checksum, checksum
    is_signature = (is_fixed or is_ornamented(lines[-1])) and not any(
        exact.is_a_command(each, lines[-1]) for each in actors
    )
    return lines[:-1] if is_signature else lines


def _choose(actor: Actor, part: Part, parts: deque[Part]) -> Candidate | None:
    """Returns what a part means and at which table, or None while the table is being chosen."""
    person, actors = actor.person, table_choice.at_each_table(actor)
    question = table_choice.open_question(actor)
    if question and (resumed := table_choice.answered(actor, question, part)):
        questions.close(person, question)
        _resume(actor, question, resumed, parts)
        return None
    if question and Role.NEGATION in actor.language.lexicon.roles(part.text):
        questions.close(person, question)
        return Candidate(actor, Decline(), "")
    if not part.text:
        return Candidate(actor, Do([USE(part.code)]), "")
    _check_still_there(actor, part.text)
    candidates = [Candidate(each, *exact.interpret(each, part.text)) for each in actors]
    if len(candidates) == 1:
        return candidates[0]
    if question and table_choice.fails_to_answer(actor, part.text, candidates):
        replies.ask_which_table(actor, question.text, question.turns)
    elif len(best := table_choice.best(candidates)) > 1:
        turns = {each.actor.code: each.actor.turn for each in best}
        replies.ask_which_table(actor, part.text, turns)
    else:
        person.focus(best[0].actor.code)
        return best[0]
    return None


def _resume(actor: Actor, question: OpenQuestion, resumed: list[Part], parts: deque[Part]) -> None:
    code = resumed[0].code
    if code in actor.person.at and actor.at(code).turn == question.turns[code]:
        actor.person.focus(code)
        parts.extendleft(reversed(resumed))
    else:
        replies.answer(actor.at(code), phrase("That table has moved on, so I've done nothing."))
        replies.show_next_step(actor.at(code))


def _check_still_there(actor: Actor, text: str) -> None:
    """Refuses a text meant for a table that the sender has just left, lest it go to another."""
    if actor.group or not actor.asked_for or actor.code in ("", actor.asked_for):
        return
    verb = actor.vocabulary.first_verb(text.lstrip())
    if not (verb and (command := menu.for_verb(verb))) or command.needs.when:
        raise Refusal(phrase("You've left table {code}, so I stopped there.", code=actor.asked_for))


def _carry_out(chosen: Candidate, text: str, parts: deque[Part]) -> Actor:
    """Executes the intent. A refused command is reread only here, so no guess picks its table."""
    actor, intent, rest = chosen
    try:
        actor = intents.execute(actor, intent, text)
    except Refusal:
        if not isinstance(intent, Do) or not intent.is_exact:
            raise
        if not (other := sentences.instead_of(actor, text.lstrip(), intent.moves[0])):
            raise
        return intents.execute(actor, other, text)
    if rest:
        parts.appendleft(Part("", rest))
    return actor


def _answer_refusal(actor: Actor, message: str, refusal: Refusal) -> None:
    if isinstance(refusal, Unreadable):
        (_explain_in_group if actor.group else _explain)(actor, message, refusal)
    elif isinstance(refusal, PrivateRefusal) or not actor.group:
        replies.answer_privately(actor, refusal.text)
        replies.repeat_footer(actor)
    elif not actor.via.is_overheard:
        replies.answer(actor, refusal.text)


def _explain_in_group(actor: Actor, message: str, problem: Unreadable) -> None:
    if not isinstance(problem, Gibberish) and message.startswith("/"):
        replies.answer(actor, problem.text)
    elif not actor.via.is_addressed:
        return
    elif move := actor.vocabulary.near_miss(Reader(Reader(message).word()), actor.names):
        replies.suggest_in_group(actor, move, whole=False)
    else:
        replies.answer(actor, phrase("I don't know that one. {MENU} lists what you can do."))


def _explain(actor: Actor, message: str, problem: Unreadable) -> None:
    miss = Miss.NO_SENSE if isinstance(problem, Gibberish) else Miss.SLIP
    if not intents.deserves_answer(actor, message, miss):
        return
    sentence = actor.sentence(message)
    is_stranger = not actor.sitting and not questions.draft(actor)
    # A stranger who says something in words needs the welcome, and no complaint.
    if problem.text or not is_stranger or len(sentence.unknown) == len(sentence.words):
        replies.answer(actor, problem.text or phrase("I didn't understand that."))
    if is_stranger:
        menu.welcome(actor)
    else:
        replies.show_next_step(actor)
