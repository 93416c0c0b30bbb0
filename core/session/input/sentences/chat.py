"""What is left when a text is no command, move or question: table talk, or a puzzle."""

from facedown.core.language.lexicon import Role
from facedown.core.language.parsing import Gibberish
from facedown.core.language.phrases import phrase
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Unreadable
from facedown.core.language.sentences.sentence import Sentence
from facedown.core.session.commands.at_table import SAY
from facedown.core.session.commands.guidance import welcome
from facedown.core.session.context import drafts
from facedown.core.session.context.actor import Actor
from facedown.core.session.input import misses
from facedown.core.session.input.dispatch import perform
from facedown.core.session.input.misses import Miss
from facedown.core.session.input.sentences import guard
from facedown.core.session.views import replies


def has_listeners(actor: Actor) -> bool:
    if actor.group or actor.seat is None:
        return False
    return any(to.chat != actor.person.id for to, _ in actor.at_table().audience())


def pass_on(actor: Actor, sentence: Sentence) -> None:
    """With `TALK on`, chat goes to the table. If it is off, or may hold a secret, ask first."""
    # Without its game, a move cannot be told from chat. The footer says why.
    if sentence.find(Role.AUTO_REPLY) or not actor.at_table().has_game:
        raise Gibberish
    move = SAY().read_on(Reader(sentence.after(0)), ())
    if not move.args:
        raise Gibberish
    is_clear_where = actor.has_named_table or len(actor.person.at) == 1
    if actor.person.profile.talks and is_clear_where and not guard.is_risky_chat(actor, sentence):
        perform(actor, move)
    elif misses.count(actor, sentence.text, Miss.NO_SENSE):
        replies.suggest(actor, [move])
        if actor.prompt or sentence.asks:
            replies.repeat_footer(actor)


def _guess_the_command(actor: Actor, text: str) -> None:
    if move := actor.vocabulary.near_miss(Reader(Reader(text).word()), actor.names):
        replies.suggest_in_group(actor, move, whole=False)
    else:
        replies.answer(actor, phrase("I don't know that one. {MENU} lists what you can do."))


def puzzled(actor: Actor, text: str, problem: Unreadable) -> None:
    vague = isinstance(problem, Gibberish)
    if actor.group:
        if not vague and text.startswith("/"):
            replies.answer(actor, problem.text)
        elif actor.via.is_addressed:
            _guess_the_command(actor, text)
        return
    if not misses.count(actor, text, Miss.NO_SENSE if vague else Miss.SLIP):
        return
    sentence = actor.sentence(text)
    is_stranger = not actor.sitting and not drafts.unfinished(actor)
    # A stranger who says something in words needs the welcome, and no complaint.
    if problem.text or not is_stranger or len(sentence.unknown) == len(sentence.words):
        replies.answer(actor, problem.text or phrase("I didn't understand that."))
    if is_stranger:
        welcome(actor)
    else:
        replies.show_next_step(actor)
