"""Noticing that someone writes in another language than the one that they have been given."""

from facedown.core.language.catalogue import Language, codes
from facedown.core.language.phrases import phrase, render
from facedown.core.language.sentences.sentence import Sentence
from facedown.core.session.commands.locale import LANG
from facedown.core.session.context import drafts
from facedown.core.session.context.actor import Actor
from facedown.core.session.records.chat import Source
from facedown.core.session.views import replies

SHORTEST_CLUE = 4
"""Letters. A shorter word is in too many languages to tell anything by itself."""


def _strange(words: list[str], language: Language) -> list[str]:
    lexicon = language.lexicon
    return [w for w in words if not lexicon.knows(lexicon.word(w)) and lexicon.english(w) == w]


def _written_in(actor: Actor, sentence: Sentence) -> Language | None:
    """One that knows three quarters of the words, if their own knows half at most."""
    words = [word for word in sentence.as_typed if word.isalpha()]
    strange = _strange(words, actor.language)
    if 2 * len(strange) < len(words) or max(map(len, strange), default=0) < SHORTEST_CLUE:
        return None
    others = (actor.context.setup.languages[code] for code in codes())
    unknown = {language: len(_strange(words, language)) for language in others}
    best = min(unknown, key=unknown.__getitem__)
    return best if 4 * unknown[best] <= len(words) else None


def offer_their_language(actor: Actor, sentence: Sentence) -> bool:
    """Only once, since they may well be chatting in it."""
    profile = actor.person.profile
    if actor.group or profile.language_from >= Source.PLATFORM or profile.offered_language:
        return False
    if not (language := _written_in(actor, sentence)):
        return False
    profile.offered_language = True
    actor.thread.suggestion = drafts.of(actor, [LANG(language.code)])
    question = phrase("Shall I write to you in English? Reply OK if so.")
    replies.answer(actor, render(question, language))
    return True
