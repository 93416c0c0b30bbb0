"""The first reader, which reads the next command of a text by the grammar. It changes nothing.

A text that is no exact command, or may not have been meant as one, goes on to `sentences`.
"""

import re

from facedown.core.cards import CARDS
from facedown.core.language.lexicon import Role
from facedown.core.language.parsing import Gibberish
from facedown.core.language.phrases import phrase
from facedown.core.language.reader import BETWEEN_COMMANDS, Reader
from facedown.core.language.refusals import Refusal, Unreadable
from facedown.core.language.sentences.cards import Cards
from facedown.core.language.sentences.sentence import has_question_mark
from facedown.core.language.sentences.terms import Player
from facedown.core.language.verbs import Move, Verb
from facedown.core.session.commands import menu
from facedown.core.session.commands.joining import NameSlot
from facedown.core.session.commands.talking import SAY
from facedown.core.session.context import questions
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.questions import DRAFT
from facedown.core.session.input import guard, intents, sentences, table_choice
from facedown.core.session.input.intents import NO, YES, Agree, Decline, Do, Intent, Refuse, Suggest
from facedown.core.session.input.pressed import FACEDOWN, unseal

_SHORTHAND = [
    (re.compile(r"/?\?+|help me\W*", re.IGNORECASE), "menu"),
    (re.compile(r"never ?mind\W*", re.IGNORECASE), "nevermind"),
]
_GESTURES = [
    (re.compile(r"(?:[👍👌✅✔][🏻-🏿]? ?)+!*"), "yes"),
    (re.compile(r"(?:[👎❌][🏻-🏿]? ?)+!*"), "no"),
]
"""Emoji for yes and no. While a draft awaits the player's own words, these count as words."""


def interpret(actor: Actor, text: str) -> tuple[Intent, str]:
    """Returns the intent, and the text that is left. A later line starts with its line break."""
    line, newline, later = text.removeprefix("\n").partition("\n")
    reader, draft = _reader(actor, line), questions.draft(actor)
    whole, reader.at = reader.rest() + newline + later, 0
    try:
        move = _parse(actor, reader, draft)
        exact = None if isinstance(move, Unreadable) or _has_more(reader) else move
        if words := _as_awaited_words(actor, whole, exact):
            return words, ""
        # A signature under JOIN is not the sender's name: they have yet to be asked for one.
        is_motto = exact and isinstance(questions.awaited_slot(actor), NameSlot)
        if text.startswith("\n") and (isinstance(move, Unreadable) or is_motto):
            return sentences.interpret_later_line(actor, whole), ""
        if isinstance(move, Unreadable) or _is_doubtful(actor, move, reader, whole):
            return sentences.interpret(actor, whole, move), ""
        if guard.has_risky_remark(actor, move):
            return Suggest([move], actor.sentence(whole)), ""
        if more := sentences.with_leftovers(actor, whole, move):
            return more, ""
        rest = (reader.rest() if reader.next_command() else "") + newline + later
        return _as_intent(actor, move), rest
    except Refusal as refusal:
        return Refuse(refusal), ""


def is_a_command(actor: Actor, line: str) -> bool:
    return isinstance(_parse(actor, _reader(actor, line), None), Move)


def _reader(actor: Actor, line: str) -> Reader:
    signs = _SHORTHAND if questions.awaits_words(actor) else _GESTURES + _SHORTHAND
    meant = next((word for sign, word in signs if sign.fullmatch(line)), line)
    return actor.vocabulary.reader(meant)


def _bare(actor: Actor) -> list[Verb]:
    """Returns the verbs whose arguments alone will do."""
    sitting = actor.sitting
    if not sitting or not sitting.has_game:
        return []
    bare = [verb for verb in sitting.game.verbs if verb.bare]
    return bare if actor.group else actor.answers[:1] + bare


def _parse(actor: Actor, reader: Reader, draft: Move | None) -> Move | Unreadable:
    awaits_values = draft if draft and not draft.wants_words else None
    try:
        return actor.vocabulary.parse(reader, actor.names, awaits_values, _bare(actor))
    except Unreadable as problem:
        reader.at = 0
        return table_choice.read_use(actor, reader, draft) or problem


def _as_intent(actor: Actor, move: Move) -> Intent:
    if move.verb is YES:
        return Agree()
    if NO.name in move.verb.words and intents.suggested(actor):
        return Decline()
    if move.verb is FACEDOWN:
        return Do([unseal(actor, "".join(move.args))], is_sealed=True)
    return Do([move], is_exact=True)


# Awaited words


def _as_awaited_words(actor: Actor, text: str, exact: Move | None) -> Intent | None:
    """Reads the text as the free words that a draft awaits, even if it starts with a verb.

    `exact` is the command that the whole text reads as, if there is one.
    """
    question = questions.find(actor, DRAFT)
    draft = next(iter(questions.moves_in(actor, question)), None)
    if not question or not draft or not draft.wants_words or _interrupts(actor, text, exact, draft):
        return None
    if not questions.is_current(actor, question):
        # A game's move is an answer to the newer prompt.
        if not draft.verb.secret or (exact and exact.verb in actor.at_table().game.verbs):
            return None
        return Decline(phrase("That question has closed, so I've told nobody your words."), DRAFT)
    if actor.language.lexicon.is_auto_reply(text):
        return Refuse(Gibberish())
    move = draft.read_on(Reader(text.replace("\n", " ")), actor.names)
    return (
        Suggest([move], actor.sentence(text)) if guard.has_risky_remark(actor, move) else Do([move])
    )


def _interrupts(actor: Actor, text: str, exact: Move | None, draft: Move) -> bool:
    """`HAND`, `RULES brand` and `/name Sue` are commands, but "name dropping" is only words."""
    word, verb = Reader(text).word().lower(), actor.vocabulary.first_verb(text)
    if verb and text.startswith("/"):
        return True
    if not exact or exact.verb is not verb or "\n" in text or not exact.complete:
        return False
    if not exact.args:
        return verb is not YES
    starts_afresh = verb is draft.verb and word not in draft.verb.words[1:]
    command = menu.for_verb(exact.verb)
    return starts_afresh or bool(command and command.is_plainly_meant(actor, *exact.args))


# Doubt


def _has_more(reader: Reader) -> bool:
    """True if anything follows the command, even a courtesy."""
    return bool(reader.trailing.strip(" .!"))


def _is_doubtful(actor: Actor, move: Move, reader: Reader, rest: str) -> bool:
    """True if the sender may not have meant `move`. `rest` is the message from it onwards."""
    command = menu.for_verb(move.verb)
    if move.verb is SAY or menu.is_a_look(move.verb):
        return False
    own, words, is_grave = BETWEEN_COMMANDS.split(rest)[0], move.own_words, move.verb.grave
    later = rest[len(own) + 1 :] if is_grave else rest.partition("\n")[2]
    doubts = (
        # A later question is about this command too, unless the command moves nothing in a game.
        has_question_mark(own if command and not is_grave else rest),
        command and command.is_an_exclamation and "!" in own and not own.startswith("/"),
        _may_be_an_exclamation(reader, own),
        "*" in own.replace(words, ""),  # People correct a typo with an asterisk.
        is_grave and _has_more(reader),
        later and actor.sentence(later).corrects,
        move.remark and _may_not_be_a_remark(actor, words),
    )
    return any(doubts)


def _may_be_an_exclamation(reader: Reader, command: str) -> bool:
    """True if a card's code is probably an interjection, as in "ah, thanks"."""
    word, lexicon = Reader(command).word(), reader.lexicon
    is_lookalike = word.upper() in CARDS and lexicon.word(word) in lexicon.lookalikes
    return is_lookalike and not word.isupper() and (_has_more(reader) or not lexicon.is_english)


def _may_not_be_a_remark(actor: Actor, words: str) -> bool:
    """`PAY Bob 4H and Cat the ten` must not read the second half out to the table."""
    sentence = actor.sentence(words)
    leads_in = any(
        mark.start <= 1 for mark in sentence.find(Role.SPEECH, Role.CORRECTION, Role.DOUBT)
    )
    is_courtesy = bool(sentence.words) and not sentence.unexplained(sentence.find(Role.NEGATION))
    is_courtesy &= not sentence.find(Role.SOCIAL, Role.BREAK)  # "Sorry, dear" is for the player.
    cards = [mark.meaning for mark in sentence.find(Cards)]
    tells_of_cards = (
        any(each.card for each in cards) or len(cards) + bool(sentence.find(Player)) > 1
    )
    return leads_in or is_courtesy or tells_of_cards
