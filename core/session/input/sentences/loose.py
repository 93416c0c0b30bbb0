"""What is done with a text that is not an exact command: the first of these that applies.

One that may be a request to stop is asked about. One in another language gets an offer of it. A
question gets its answer. A clear move is made, a likely one is suggested, and part of one gets the
next question. A denied move is not made. Thanks get nothing. A slip in a command is pointed out.
The rest is chat.
"""

from dataclasses import dataclass

from facedown.core.cards import Card
from facedown.core.language.lexicon import Role, Topic
from facedown.core.language.parsing import Gibberish
from facedown.core.language.phrases import phrase
from facedown.core.language.refusals import Unreadable
from facedown.core.language.sentences import matching
from facedown.core.language.sentences.cards import Cards
from facedown.core.language.sentences.matching import Reading
from facedown.core.language.sentences.sentence import Sentence, has_question_mark
from facedown.core.language.slots import TooLong
from facedown.core.language.verbs import Move, TrailingWords
from facedown.core.session.commands import menu, personal
from facedown.core.session.commands.locale import LANG
from facedown.core.session.context.actor import Actor
from facedown.core.session.input import misses, stopping, threads
from facedown.core.session.input.dispatch import PrivateRefusal
from facedown.core.session.input.misses import Miss
from facedown.core.session.input.sentences import (
    acting,
    chat,
    foreign,
    offers,
    questions,
    readings,
)
from facedown.core.session.views import replies

SHORT = 4
"""A text that starts as a command is a slip in one, unless it is longer and has unknown words."""


@dataclass
class _Text:
    actor: Actor
    sentence: Sentence
    readings: list[Reading]
    slip: Unreadable | None
    """The first reader's complaint, if a command was plainly being tried."""


def read(actor: Actor, text: str, first_reading: Move | Unreadable) -> None:
    """`first_reading` is the exact command that is in doubt, or why the text is not one."""
    sentence = actor.sentence(text)
    found, slip = readings.likeliest(actor, sentence), None
    if isinstance(first_reading, Unreadable):
        slip = first_reading if _is_slip(actor, sentence, first_reading) else None
    elif has_question_mark(first_reading.own_words) or (
        not found and not sentence.denied and (first_reading.args or not sentence.find(Topic))
    ):
        found = [Reading(first_reading)]
    heard = _Text(actor, sentence, found, slip)
    steps = (_stop, _other_language, _question, _move, _denial, _pleasantry, _near_miss, _chat)
    if not any(step(heard) for step in steps):
        raise slip or Gibberish


def read_afterthought(actor: Actor, text: str) -> None:
    """A later line is often a signature, so it is heeded only if it is much like a move."""
    sentence = actor.sentence(text)
    found = readings.likeliest(actor, sentence)
    if found and found[0].move.args and found[0].score >= matching.STRONG:
        acting.act(actor, sentence, found)


def try_instead(actor: Actor, text: str, refused: Move) -> bool:
    """An exact command was refused. Perhaps all its words together mean another move."""
    sentence = actor.sentence(text)
    if begun := _waits_for_its_step(actor, refused):
        acting.act(actor, sentence, [Reading(begun, sure=True, leftovers=True)])
        return True
    found = readings.likeliest(actor, sentence)
    if not found or not (found[0].whole and found[0].legal and found[0].move.complete):
        return False
    move = found[0].move
    if move.verb is refused.verb and move.args == refused.args[: len(move.args)]:
        return False
    acting.act(actor, sentence, found)
    return True


def _waits_for_its_step(actor: Actor, refused: Move) -> Move | None:
    """The start of the usual move, if all that was sent is a card that its second step takes."""
    if not (prompt := actor.prompt) or refused.verb in prompt.moves or len(refused.args) != 1:
        return None
    (usual, options), [card] = next(iter(prompt.moves.items())), refused.args
    is_next = isinstance(card, Card) and any(card in each for each in options.values())
    return usual() if is_next and refused.verb.bare and not actor.group else None


def try_with_leftovers(actor: Actor, answer: str, so_far: Move) -> bool:
    """An answer to a question, with the rest of the sentence that led to the question."""
    if not (draft := actor.thread.draft) or not draft.said:
        return False
    sentence = actor.sentence(f"{answer}, {draft.said}")
    found = readings.likeliest(actor, sentence)
    if not found or len(found[0].move.args) <= len(so_far.args):
        return False
    acting.act(actor, sentence, found)
    return True


def _is_slip(actor: Actor, sentence: Sentence, problem: Unreadable) -> bool:
    if isinstance(problem, Gibberish) or not sentence.words:
        return False
    if (
        isinstance(problem, TooLong)
        or sentence.text.startswith("/")
        or not chat.has_listeners(actor)
    ):
        return True
    has_other_words = any(sentence.words[word].isalpha() for word in sentence.unknown)
    is_chatty = len(sentence.words) > SHORT or sentence.find(Role.THANKS, Role.GREETING)
    if (
        (has_other_words and is_chatty)
        or sentence.find(Role.SAYING)
        or isinstance(problem, TrailingWords)
    ):
        return False
    if verb := actor.vocabulary.verb(sentence.typed(0)):
        usable = [each.start.verb for each in offers.of_the_game(actor) if each.options]
        return verb in usable or bool(menu.usable(actor, [verb.name]))
    return len(sentence.words) <= SHORT // 2 and bool(sentence.unexplained())


def _stop(text: _Text) -> bool:
    """A clear request has been obeyed already, so this one is in doubt."""
    actor, typed = text.actor, text.sentence.text
    request = stopping.request_in(actor, typed) if personal.can_opt_out(actor) else None
    if request and misses.count(actor, typed, Miss.SLIP):
        personal.ask_about_opting_out(actor, request.language)
    return bool(request)


def _other_language(text: _Text) -> bool:
    return not text.readings and foreign.offer_their_language(text.actor, text.sentence)


def _question(text: _Text) -> bool:
    if any(each.move.verb is LANG for each in text.readings):
        return False
    return questions.answer(text.actor, text.sentence, next(iter(text.readings), None))


def _move(text: _Text) -> bool:
    if not text.readings:
        return False
    first, sentence = text.readings[0], text.sentence
    if not (first.move.complete or first.values) and (
        text.slip or sentence.find(Role.OPEN_QUESTION)
    ):
        return False
    # A reading that leaves out part of a mistyped command would hide the mistake.
    if text.slip and first.cues and first.cues[0].start == 0 and not first.whole:
        return False
    acting.act(text.actor, text.sentence, text.readings)
    return True


def _denial(text: _Text) -> bool:
    """A move that is denied, or corrected too late. To deny the usual one may choose another."""
    actor, sentence = text.actor, text.sentence
    in_game, prompt = offers.of_the_game(actor), actor.prompt
    if not in_game or actor.group or not (sentence.denied or sentence.corrects):
        return False
    denied = matching.best(sentence, in_game, even_if_denied=True)
    only_corrects = not sentence.unexplained(sentence.find(Role.CORRECTION, Cards))
    if sentence.corrects and not prompt and (denied or only_corrects):
        raise PrivateRefusal(acting.TOO_LATE)
    if not prompt or not (denied or only_corrects):
        return False
    ways_out = [verb() for verb in prompt.moves if not verb.slots]
    if denied and ways_out and _refuses_the_prompt(actor, denied):
        acting.suggest(actor, sentence, ways_out[:1])
    elif misses.count(actor, sentence.text, Miss.SLIP):
        actor.thread.suggestion = None
        replies.answer(actor, phrase("All right, I've done nothing."))
        replies.repeat_footer(actor)
    return True


def _refuses_the_prompt(actor: Actor, denied: Reading) -> bool:
    """As "I don't want to trade" does, and "not the 7" does only if the question is yes or no."""
    prompt, verb = actor.prompt, denied.move.verb
    if not prompt or verb is not next(iter(prompt.moves)) or not verb.slots:
        return False
    return not denied.values or bool(threads.yes_to_prompt(actor))


def _pleasantry(text: _Text) -> bool:
    """Thanks and hesitations get no answer, except from a stranger, who needs the welcome."""
    actor, sentence, profile = text.actor, text.sentence, text.actor.person.profile
    if actor.seat is None and not (actor.thread or profile.tables):
        return False
    says_more = sentence.unexplained() or sentence.asks or sentence.find(Role.GREETING, Role.SAYING)
    return bool(sentence.find(Role.THANKS, Role.HESITATION)) and not says_more


def _near_miss(text: _Text) -> bool:
    actor, sentence = text.actor, text.sentence
    if actor.group or not (0 in sentence.unknown or 0 in sentence.misspelt):
        return False
    move = actor.vocabulary.near_miss(
        actor.vocabulary.reader(sentence.text.partition("\n")[0]), actor.names
    )
    if move and misses.count(actor, sentence.text, Miss.SLIP):
        replies.suggest(actor, [move])
    return bool(move)


def _chat(text: _Text) -> bool:
    if text.slip or not chat.has_listeners(text.actor):
        return False
    chat.pass_on(text.actor, text.sentence)
    return True
