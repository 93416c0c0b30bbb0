"""When a text that reads as an exact command may not have been meant as one."""

from facedown.core.cards import CARDS
from facedown.core.language.lexicon import Role
from facedown.core.language.reader import BETWEEN_COMMANDS, Reader
from facedown.core.language.sentences.cards import Cards
from facedown.core.language.sentences.sentence import has_question_mark
from facedown.core.language.sentences.terms import Player
from facedown.core.language.verbs import Move
from facedown.core.session.commands import menu
from facedown.core.session.commands.at_table import SAY
from facedown.core.session.commands.command import Effect
from facedown.core.session.commands.leaving import CLOSE
from facedown.core.session.context.actor import Actor


def has_more(reader: Reader) -> bool:
    """Something came after the command, if only a courtesy."""
    return bool(reader.trailing.strip(" .!"))


def is_doubtful(actor: Actor, move: Move, reader: Reader, rest: str) -> bool:
    """`rest` is the message from this command on."""
    command = menu.for_verb(move.verb)
    if move.verb is SAY or (command and command.effect is Effect.LOOK):
        return False
    # A later question is about this command too, unless it is one that moves nothing in a game.
    own = BETWEEN_COMMANDS.split(rest)[0]
    if has_question_mark(own if command and not move.verb.grave else rest):
        return True
    if move.verb is CLOSE and "!" in own and not own.startswith("/"):
        return True  # As people say of a near miss.
    if _may_be_an_exclamation(reader, own):
        return True
    words = move.own_words
    if "*" in own.replace(words, "") or (move.verb.grave and has_more(reader)):
        return True
    later = rest[len(own) + 1 :] if move.verb.grave else rest.partition("\n")[2]
    if later and actor.sentence(later).corrects:
        return True
    is_optional = any(slot.free_text and slot.optional for slot, _ in move.filled())
    return is_optional and _may_not_be_a_remark(actor, words)


def _may_be_an_exclamation(reader: Reader, command: str) -> bool:
    """As "ah, thanks" is. In English, "ah" by itself has always been the Ace of hearts."""
    word, lexicon = Reader(command).word(), reader.lexicon
    is_lookalike = word.upper() in CARDS and lexicon.word(word) in lexicon.lookalikes
    return is_lookalike and not word.isupper() and (has_more(reader) or not lexicon.is_english)


def _may_not_be_a_remark(actor: Actor, words: str) -> bool:
    """`PAY Bob 4H and Cat the ten` must not read the second half out to the table."""
    sentence = actor.sentence(words)
    leads_in = any(
        mark.start <= 1 for mark in sentence.find(Role.SPEECH, Role.CORRECTION, Role.DOUBT)
    )
    is_courtesy = bool(sentence.words) and not sentence.unexplained(sentence.find(Role.NEGATION))
    cards = [mark.meaning for mark in sentence.find(Cards)]
    tells_of_cards = (
        any(each.card for each in cards) or len(cards) + bool(sentence.find(Player)) > 1
    )
    return leads_in or is_courtesy or tells_of_cards
