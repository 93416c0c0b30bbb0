"""Choosing a language, for a person or for a group."""

from functools import cache

from facedown.core.language.catalogue import codes, first_known, name_of
from facedown.core.language.lexicon import Lexicon, fold
from facedown.core.language.parsing import Gibberish
from facedown.core.language.phrases import joined, phrase, stacked
from facedown.core.language.refusals import Unreadable
from facedown.core.language.slots import RestSlot
from facedown.core.language.verbs import Verb
from facedown.core.session.commands.command import Effect, Quirk, command
from facedown.core.session.context.actor import Actor
from facedown.core.session.presenters.keyboards import anywhere, rows
from facedown.core.session.records.chat import Source
from facedown.core.session.records.notes import Urgency
from facedown.core.session.showing import languages, replies

LANG = Verb(
    "lang",
    RestSlot(phrase("Which language?"), optional=True),
    help=phrase("Change the language."),
    aliases=["language"],
)


@cache
def _by_name(*known: str) -> dict[str, str]:
    return {fold(name_of(code, other)): code for code in known for other in known}


def named(word: str, lexicon: Lexicon) -> str:
    """The code of the language that has this name, in any of the host's."""
    if lexicon.word(word) in codes():
        return ""  # "De" and "es" are ordinary words.
    own = lexicon.english(word)
    return own if own in codes() else _by_name(*codes()).get(fold(word), "")


@command(LANG, effect=Effect.ASIDE, quirks=Quirk.ANONYMOUS)
def lang(actor: Actor, wanted: str = "") -> None:
    listed = joined(", ", [f"{code} {name_of(code)}" for code in codes()])
    choices = phrase("{LANG} and one of these: {languages}.", languages=listed)
    if not wanted:
        buttons = [anywhere(actor.here, name_of(code), f"lang {code}") for code in codes()]
        return replies.answer(actor, choices, rows(buttons))
    by_name = (named(word, actor.language.lexicon) for word in wanted.split())
    if not (code := next(filter(None, by_name), first_known(wanted))):
        if " " in wanted:
            raise Gibberish  # "Lang" is an ordinary word in German.
        problem = phrase("I don't speak {word}. Say {choices}", choices=choices)
        raise Unreadable.about(wanted, problem)
    return _set_for_group(actor, code) if actor.group else _set_for_person(actor, code)


def _set_for_person(actor: Actor, code: str) -> None:
    actor.context.set_language(actor.person, code, Source.CHOICE)
    done = phrase("I'll write to you in English from now on.")
    to = actor.here
    replies.answer(actor, stacked(done, languages.card_letters(to), languages.others(to)))


def _set_for_group(actor: Actor, code: str) -> None:
    assert actor.group
    context = actor.context
    context.set_language(actor.group, code, Source.CHOICE)
    done = phrase("I'll write here in English from now on. Choose your own in our private chat.")
    context.to(actor.group).post(done, Urgency.NOW)
    for sitting in context.sittings_of(actor.group):
        sitting.wants_post = sitting.table.open


COMMANDS = (lang,)
