"""Noticing that someone writes in another of the host's languages."""

from facedown.core.language.catalogue import Language, codes
from facedown.core.language.lexicon import Role
from facedown.core.language.sentences.sentence import Sentence
from facedown.core.session.commands import menu
from facedown.core.session.context.actor import Actor

SHORTEST_CLUE = 4
"""A word with fewer letters is in too many languages to tell which one is being written."""


def _strange(words: list[str], language: Language) -> list[str]:
    lexicon = language.lexicon
    return [w for w in words if not lexicon.knows(lexicon.word(w)) and lexicon.english(w) == w]


def _is_hello_or_help(word: str, language: Language) -> bool:
    lexicon = language.lexicon
    return Role.GREETING in lexicon.roles(word) or lexicon.english(word) == menu.MENU.name


def written_in(actor: Actor, sentence: Sentence) -> Language | None:
    """Returns a language that knows 3/4 of the words, if the sender's knows half at most."""
    words = [word for word in sentence.as_typed if word.isalpha()]
    strange = _strange(words, actor.language)
    if 2 * len(strange) < len(words) or max(map(len, strange), default=0) < SHORTEST_CLUE:
        return None
    others = (actor.context.setup.languages[code] for code in codes())
    unknown = {language: len(_strange(words, language)) for language in others}
    best = min(unknown, key=unknown.__getitem__)
    # A lone word, such as "gift" or "pause", may be in the sender's own language too.
    is_enough = len(words) > 1 or not words[0].isascii() or _is_hello_or_help(words[0], best)
    return best if is_enough and 4 * unknown[best] <= len(words) else None
