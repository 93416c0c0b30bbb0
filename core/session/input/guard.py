"""Deciding whether a player's words may give a secret away, and so must wait for an OK."""

import re
from collections.abc import Iterator

from facedown.core.language.lexicon import Cue
from facedown.core.language.sentences.cards import Cards, hides_a_card
from facedown.core.language.sentences.sentence import Mark, Sentence
from facedown.core.language.sentences.terms import Named
from facedown.core.language.verbs import Move
from facedown.core.session.context import questions
from facedown.core.session.context.actor import Actor, Participant
from facedown.core.session.input import reactions

_PICTURE_OF_A_CARD = re.compile("[\U0001f0a1-\U0001f0de]")
_SPELT_OUT = re.compile(r"(?<=\b\w)\W(?=\w\b)")
"""Matches the gaps in "q u e e n"."""


def _is_asked_for_a_secret(actor: Actor) -> bool:
    """True if any of the sender's tables awaits a secret, since it may go to the wrong table."""
    for table in actor.context.tables_of(actor.person):
        view = actor.at(table.code)
        draft = questions.draft(view)
        if (draft and draft.verb.secret) or any(verb.secret for verb in view.answers[:1]):
            return True
    return False


def _marks(actor: Participant, text: str, kind: type) -> Iterator[Mark]:
    """Yields marks in every language, skipping lone words that the sender's own language knows."""
    own = actor.language.lexicon
    for language in actor.languages:
        sentence = actor.sentence_in(language, text)
        for mark in sentence.find(kind):
            is_ordinary = len(mark.words) == 1 and own.knows(own.word(sentence.typed(mark.start)))
            if language.lexicon is own or not is_ordinary:
                yield mark


def _may_name_a_card(actor: Participant, text: str) -> bool:
    own, words = actor.language.lexicon, re.findall(r"\w+", _SPELT_OUT.sub("", text))
    unknown = [word for word in words if not own.knows(own.word(word))]
    described = (mark.meaning for mark in _marks(actor, text, Cards))
    return (
        bool(_PICTURE_OF_A_CARD.search(text))
        or any(cards.rank or len(cards.suits) == 1 for cards in described)
        or any(hides_a_card(word, each.lexicon) for word in unknown for each in actor.languages)
    )


def is_risky_talk(actor: Actor, sentence: Sentence) -> bool:
    secret, text = {v.name for v in actor.at_table().game.verbs if v.secret}, sentence.text
    return (
        _is_asked_for_a_secret(actor)
        or any(mark.meaning.verb in secret and mark.meaning.sure for mark in sentence.find(Cue))
        or bool(sentence.find(Cards))
        or any(char.isdigit() or char == '"' for char in text)
        or _may_name_a_card(actor, text)
        or any(mark.meaning.slot for mark in _marks(actor, text, Named))
        or reactions.quotes_the_host(actor, text)
    )


def has_risky_remark(actor: Participant, move: Move) -> bool:
    if actor.sitting and actor.sitting.table.is_kind:
        return False  # The remark will be left out.
    return bool(move.remark) and _may_name_a_card(actor, move.remark)
