"""The second reader, which reads a text that is not an exact command. It changes nothing."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from facedown.core.cards import Card
from facedown.core.language.lexicon import Lacking, Role, Topic
from facedown.core.language.parsing import Gibberish
from facedown.core.language.phrases import joined, phrase, render, when_typed
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Refusal, Unreadable
from facedown.core.language.sentences import matching
from facedown.core.language.sentences.cards import Cards
from facedown.core.language.sentences.matching import STRONG, Reading
from facedown.core.language.sentences.sentence import Sentence, has_question_mark
from facedown.core.language.slots import TooLong
from facedown.core.language.verbs import Move, TrailingWords
from facedown.core.session.commands import menu, personal
from facedown.core.session.commands.adjusting import SET
from facedown.core.session.commands.leaving import LEAVE
from facedown.core.session.commands.locale import LANG
from facedown.core.session.commands.opening import NEW
from facedown.core.session.commands.personal import OPTOUT
from facedown.core.session.commands.talking import SAY
from facedown.core.session.context import questions
from facedown.core.session.context.actor import Actor
from facedown.core.session.input import guard, intents, looks, readings, stopping
from facedown.core.session.input.dispatch import PrivateRefusal, filled_in, only_move
from facedown.core.session.input.intents import (
    NO,
    TOO_LATE,
    YES,
    Agree,
    Decline,
    Do,
    Ignore,
    Intent,
    Look,
    Miss,
    Refuse,
    Suggest,
)
from facedown.core.session.input.other_languages import written_in
from facedown.core.session.records.chat import Source
from facedown.core.session.records.table import Stage

SHORT = 4
"""A text with more words than this, some unknown, is talk even if it starts as a command."""
_PLEASANTRIES = {Role.THANKS: phrase("Glad to help!"), Role.HESITATION: phrase("No hurry.")}


class _Text(NamedTuple):
    actor: Actor
    sentence: Sentence
    readings: list[Reading]
    slip: Unreadable | None
    """The exact reader's complaint, if a command was plainly being tried."""


def interpret(actor: Actor, text: str, exact: Move | Unreadable) -> Intent:
    """`exact` is the command that is in doubt, or the reason that the text is not one."""
    sentence = actor.sentence(text)
    found, slip = readings.likeliest(actor, sentence), None
    if isinstance(exact, Unreadable):
        slip = exact if _is_slip(actor, sentence, exact) else None
    elif has_question_mark(exact.own_words) or (
        not found and not sentence.denied and (exact.args or not sentence.find(Topic))
    ):
        found = [Reading(exact)]
    heard = _Text(actor, sentence, found, slip)
    meanings = _MEANINGS[bool(actor.group), actor.calls_a_player(sentence)]
    return next(filter(None, (meaning(heard) for meaning in meanings)), Refuse(slip or Gibberish()))


def _read_if(actor: Actor, text: str, is_wanted: Callable[[Reading], object]) -> Intent | None:
    sentence = actor.sentence(text)
    found = readings.likeliest(actor, sentence)
    return _make_or_suggest(actor, sentence, found) if found and is_wanted(found[0]) else None


def interpret_later_line(actor: Actor, text: str) -> Intent:
    """A later line is often a signature, so it is heeded only if it is much like a move."""
    return _read_if(actor, text, lambda it: it.move.args and it.score >= STRONG) or Ignore()


def with_leftovers(actor: Actor, answer: str, so_far: Move) -> Intent | None:
    """Reads an answer together with the rest of the sentence that led to its question."""
    if not (said := questions.leftovers(actor)) or not questions.drafts(actor, so_far.verb):
        return None
    return _read_if(actor, f"{answer}, {said}", lambda it: len(it.move.args) > len(so_far.args))


def instead_of(actor: Actor, text: str, refused: Move) -> Intent | None:
    """Rereads a refused exact command, in case all its words together mean another move."""

    def is_another_move(reading: Reading) -> bool:
        move = reading.move
        is_the_same = move == Move(refused.verb, refused.args[: len(move.args)])
        return reading.whole and reading.legal and move.complete and not is_the_same

    return (
        _game_we_lack(_Text(actor, actor.sentence(text), [], None))
        or _card_for_a_later_step(actor, text, refused)
        or _read_if(actor, text, is_another_move)
    )


def _card_for_a_later_step(actor: Actor, text: str, refused: Move) -> Intent | None:
    """Begins the prompt's usual move, if the text is only a card that its second step takes."""
    if not (prompt := actor.prompt) or refused.verb in prompt.moves or len(refused.args) != 1:
        return None
    (usual, options), [card] = next(iter(prompt.moves.items())), refused.args
    is_next = isinstance(card, Card) and any(card in each for each in options.values())
    if not is_next or not refused.verb.bare or actor.group:
        return None
    begun = Reading(usual(), sure=True, leftovers=True)
    return _make_or_suggest(actor, actor.sentence(text), [begun])


def _make_or_suggest(actor: Actor, sentence: Sentence, found: Sequence[Reading]) -> Intent:
    first, move = found[0], found[0].move
    if actor.seat is not None:
        with suppress(Refusal):  # Forced steps may complete the move, and it must then be as sure.
            move = filled_in(actor, move)
    moves, command = [move, *(each.move for each in found[1:])], menu.for_verb(move.verb)
    is_plain = all(each.sure for each in found) or (first.whole and move == only_move(actor))
    # A question like "can you speak Spanish?" is a request, so it casts no doubt on LANG.
    sure = is_plain and (
        move.verb is LANG or not (looks.wonders(sentence, first) or sentence.corrects)
    )
    sure = sure and not any(guard.has_risky_remark(actor, each) for each in moves)
    is_harmless = command and command.is_harmless_alone and not move.args and not actor.group
    if move.verb is NO:
        return Decline()
    if move.verb is YES:
        moves = intents.yes_means(actor)
        if sure or not moves or not moves[0].complete:
            return Agree()
    elif (sure and not move.verb.grave) or is_harmless or not move.complete:
        return Do(moves, is_whole=first.whole, leftovers=sentence.text if first.leftovers else "")
    return Suggest(moves, sentence, is_whole=first.whole)


def _is_slip(actor: Actor, sentence: Sentence, problem: Unreadable) -> bool:
    if isinstance(problem, Gibberish) or not sentence.words:
        return False
    if isinstance(problem, TooLong) or sentence.text.startswith("/") or not _has_listeners(actor):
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
        usable = [each.start.verb for each in readings.game_offers(actor) if each.options]
        return verb in usable or bool(menu.usable(actor, [verb.name]))
    return len(sentence.words) <= SHORT // 2 and bool(sentence.unexplained())


# The meanings that a text may have


def _stop(text: _Text) -> Intent | None:
    """Asks about a request to stop texting. By SMS, a clear one has been obeyed before this."""
    actor, sentence = text.actor, text.sentence
    if not (request := stopping.request_in(actor, sentence.text)):
        return None
    if not personal.can_opt_out(actor):
        return Suggest([LEAVE()], sentence) if request.is_clear and actor.seat is not None else None
    question = phrase("Do you want me to stop texting you? Reply STOP if so. I've done nothing.")
    return Suggest([OPTOUT()], question=render(question, request.language))


def _other_language(text: _Text) -> Intent | None:
    """Offers to switch language, but only once, since the sender may just be talking in it."""
    actor, profile = text.actor, text.actor.person.profile
    is_settled = profile.language_from >= Source.PLATFORM or profile.offered_language
    if text.readings or is_settled or not (language := written_in(actor, text.sentence)):
        return None
    question = phrase("Shall I write to you in English? Reply OK if so.")
    return Suggest([LANG(language.code)], question=render(question, language), miss=None)


def _game_we_lack(text: _Text) -> Intent | None:
    """Offers the nearest game that we have. In mid-game, "UNO!" is only talk."""
    actor, games = text.actor, text.actor.context.setup.games
    asked: Lacking | None = next((mark.meaning for mark in text.sentence.find(Lacking)), None)
    if not asked or (actor.is_in_a_game and not text.sentence.asks):
        return None
    if asked.nearest not in games:
        return Refuse(
            Refusal(phrase("We don't have that game. We have {games}.", games=list(games)))
        )
    names = {"wanted": asked.title, "game": games[asked.nearest].title}
    news = phrase("We don't have {wanted}, but {game} is much like it.", **names)
    is_in_lobby = actor.seat is not None and actor.table.stage is Stage.LOBBY
    if actor.is_in_a_game or (is_in_lobby and actor.table.game == asked.nearest):
        return Refuse(Refusal(news))
    move = SET("game", asked.nearest) if is_in_lobby else NEW(asked.nearest)
    if actor.group:
        how = phrase("Send {move} to play that.", move=move.text(actor.names))
        return Refuse(Refusal(joined(" ", [news, how])))
    return Suggest([move], question=joined(" ", [news, phrase("Reply OK to play that.")]))


def _question(text: _Text) -> Intent | None:
    if any(each.move.verb is LANG for each in text.readings):
        return None
    look = looks.asked_for(text.actor, text.sentence, next(iter(text.readings), None))
    return Look(look) if look else None


def _move(text: _Text) -> Intent | None:
    if not text.readings:
        return None
    first, sentence = text.readings[0], text.sentence
    is_vague = not (first.move.complete or first.values)
    is_vague = is_vague and bool(text.slip or sentence.find(Role.OPEN_QUESTION))
    # A reading that leaves out part of a mistyped command would hide the mistake.
    hides_a_slip = text.slip and first.cues and first.cues[0].start == 0 and not first.whole
    if is_vague or hides_a_slip:
        return None
    return _make_or_suggest(text.actor, sentence, text.readings)


def _denial(text: _Text) -> Intent | None:
    """Reads a move that is denied or corrected too late. Denying the usual one may pick another."""
    actor, sentence = text.actor, text.sentence
    in_game, prompt = readings.game_offers(actor), actor.prompt
    if not in_game or not (sentence.denied or sentence.corrects):
        return None
    denied = matching.best(sentence, in_game, even_if_denied=True)
    if not denied and sentence.unexplained(sentence.find(Role.CORRECTION, Cards)):
        return None
    if not prompt:
        return Refuse(PrivateRefusal(TOO_LATE)) if sentence.corrects else None
    ways_out = [verb() for verb in prompt.moves if not verb.slots]
    if denied and ways_out and _refuses_the_prompt(actor, denied):
        return Suggest(ways_out[:1], sentence)
    return Decline(phrase("All right, I've done nothing."), miss=Miss.SLIP)


def _refuses_the_prompt(actor: Actor, denied: Reading) -> bool:
    """True for "I don't want to trade", and for "not the 7" only if the prompt is a yes or no."""
    verb = denied.move.verb
    is_the_usual_move = verb is actor.answers[0] and bool(verb.slots)
    return is_the_usual_move and (not denied.values or bool(intents.yes_to_prompt(actor)))


def _pleasantry(text: _Text) -> Intent | None:
    """Acknowledges thanks or a hesitation. A stranger needs the welcome instead."""
    actor, sentence = text.actor, text.sentence
    is_stranger = actor.seat is None and not (actor.questions or actor.person.profile.tables)
    says_more = sentence.unexplained() or sentence.asks or sentence.find(Role.GREETING, Role.SAYING)
    answers = (answer for role, answer in _PLEASANTRIES.items() if sentence.find(role))
    if says_more or is_stranger or not (answer := next(answers, None)):
        return None
    return Ignore() if actor.group else Decline(answer, closes=(), miss=Miss.SLIP)


def _near_miss(text: _Text) -> Intent | None:
    actor, sentence, vocabulary = text.actor, text.sentence, text.actor.vocabulary
    if 0 not in sentence.unknown | sentence.misspelt:
        return None
    move = vocabulary.near_miss(vocabulary.reader(sentence.text.partition("\n")[0]), actor.names)
    is_known_here = move and (menu.for_verb(move.verb) or move.verb in vocabulary.moves)
    return Suggest([move]) if move and is_known_here else None


def _has_listeners(actor: Actor) -> bool:
    is_seated = not actor.group and actor.seat is not None
    return is_seated and any(to.chat != actor.person.id for to, _ in actor.at_table().audience())


def _talk(text: _Text) -> Intent | None:
    """Reads the text as talk. It needs an OK if it may hold a secret or not be for the table."""
    actor, sentence = text.actor, text.sentence
    # If the game is not installed, a move cannot be told from talk. The footer says so.
    may_talk = _has_listeners(actor) and actor.at_table().has_game
    if not may_talk or text.slip or sentence.find(Role.AUTO_REPLY):
        return None
    if not (move := SAY().read_on(Reader(sentence.after(0)), ())).args:
        return None
    sitting, seat = actor.seated()
    is_clear_where = actor.has_named_table or len(actor.person.at) == 1
    # Only the sender's own side hears a whisper, and an OK might come after the phase has ended.
    is_a_whisper = is_clear_where and sitting.table.running and seat in sitting.match.phase.heard_by
    is_meant = actor.calls_a_player(sentence) or (actor.person.profile.talks and is_clear_where)
    if is_a_whisper or (is_meant and not guard.is_risky_talk(actor, sentence)):
        return Do([move])
    warning = phrase("That may give something away. Send it to the table? Reply OK if so.")
    return Suggest(
        [move], sentence, question=when_typed(warning) if is_meant else "", miss=Miss.NO_SENSE
    )


_MEANINGS = {
    # (is in a group, calls a player by name)
    (False, False): (
        _stop, _other_language, _game_we_lack, _question, _move, _denial, _pleasantry, _near_miss,
        _talk,
    ),
    (False, True): (_stop, _move, _talk, _denial, _pleasantry),
    (True, False): (_stop, _game_we_lack, _question, _move, _pleasantry),
    (True, True): (_stop, _move, _pleasantry),
}  # fmt: skip
"""A text's possible meanings, in the order in which they are tried."""
