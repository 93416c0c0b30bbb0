"""Recognising a request to stop texting, in any language, beside a carrier's own keywords."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from facedown.core.language.catalogue import Language
from facedown.core.language.lexicon import Role
from facedown.core.language.noise import lines_of, tidy
from facedown.core.language.sentences.cards import Cards
from facedown.core.language.sentences.sentence import MOST_WORDS, Sentence, words_in
from facedown.core.language.sentences.terms import Player
from facedown.core.session.commands.locale import SLEEP
from facedown.core.session.commands.talking import SAY
from facedown.core.session.context.actor import Actor

SHORTEST_REQUEST = 4
"""A text with fewer characters, as most moves are, is not searched for a request."""

_REQUESTS = Role.OPT_OUT, Role.BRUSH_OFF, Role.STOP
_POLITE = Role.COURTESY, Role.THANKS, Role.GREETING
_QUOTATION = re.compile(r'(?<=\S)\s*"(?:.*"|.*)', re.DOTALL)
"""What someone quotes after words of their own is not their request."""


class Request(NamedTuple):
    language: Language
    is_clear: bool
    """False if the words may be meant for a player, be about a card, or be someone else's."""


def is_about_nights(sentence: Sentence) -> bool:
    """True for "don't text me after 8pm", but not for "don't text me after this game"."""
    has_time = any(word[0].isdigit() for word in sentence.words)
    cues = (cue for cue in sentence.cues(SLEEP.name) if len(cue.words) > 1)
    return any(cue.meaning.sure or has_time for cue in cues)


def _has_its_words(words: list[str], language: Language) -> bool:
    lexicon = language.lexicon
    found = lexicon.phrases.find(list(map(lexicon.word, words)))
    return any(meaning in _REQUESTS for *_, meaning in found)


def _to_the_host(actor: Actor, text: str) -> Iterator[str]:
    """Yields each line's commands, up to one that carries the player's own words to the table."""
    for line in lines_of(text):
        for command in line.split(";"):
            if (move := actor.exact_command(command)) and move.own_words:
                break
            yield command


def _is_clear(actor: Actor, sentence: Sentence) -> bool:
    """True for an opt-out, even with a reason in another clause, or for a brush-off alone."""
    strays = sentence.unexplained(sentence.find(*_REQUESTS, *_POLITE, Role.TEXTS))
    if sentence.text.endswith("?") and not sentence.find(Role.COURTESY):
        return False
    doubts = words_in(sentence.find(Cards, Role.REPORT, Role.CORRECTION)) & strays
    others = [mark for mark in sentence.find(Player) if mark.meaning.seat != actor.seat]
    if doubts or words_in(others) - words_in(sentence.find(*_REQUESTS)):
        return False
    if not (requests := sentence.find(Role.OPT_OUT)):
        # A player who says "sorry, wrong number" may mean the number on a card.
        courtesy = words_in(sentence.find(Role.COURTESY)) - words_in(sentence.find(*_REQUESTS))
        is_polite_player = actor.seat is not None and courtesy
        return not (strays or is_polite_player or sentence.find(Role.SOCIAL))
    clauses = {sentence.clauses[word] for word in strays}
    return any(sentence.clauses[mark.start] not in clauses for mark in requests)


def _read(actor: Actor, text: str, language: Language) -> Request | None:
    sentence = actor.sentence_in(language, text)
    is_talk = any(cue.start == 0 and cue.meaning.sure for cue in sentence.cues(SAY.name))
    if is_talk or is_about_nights(sentence):
        return None
    if sentence.affirmed(sentence.find(Role.OPT_OUT, Role.BRUSH_OFF)):
        return Request(language, _is_clear(actor, sentence))
    # Another language's word for "stop" may be an ordinary word, or a name, in the sender's.
    is_their_language = language.code == actor.language.code or language.lexicon.is_english
    others = set(range(len(sentence.words))) - words_in(sentence.find(Role.STOP, *_POLITE))
    busy_clauses = {sentence.clauses[word] for word in others}
    if all(sentence.clauses[mark.start] in busy_clauses for mark in sentence.find(Role.STOP)):
        return None
    if others and not is_their_language:
        return None
    return Request(language, is_clear=is_their_language and not others)


def request_in(actor: Actor, text: str) -> Request | None:
    if len(text) < SHORTEST_REQUEST:
        return None
    words = re.findall(r"[\w']+", tidy(text))[:MOST_WORDS]
    if not (languages := [each for each in actor.languages if _has_its_words(words, each)]):
        return None
    text = _QUOTATION.sub(", ", "\n".join(_to_the_host(actor, text)))
    requests = filter(None, (_read(actor, text, language) for language in languages))
    return max(requests, key=lambda request: request.is_clear, default=None)
