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
from facedown.core.session.context.sender import Sender
from facedown.core.session.hearing import misses
from facedown.core.session.hearing.dispatch import perform
from facedown.core.session.hearing.misses import Miss
from facedown.core.session.hearing.sentences import guard
from facedown.core.session.showing import replies


def has_listeners(sender: Sender) -> bool:
    if sender.group or sender.seat is None:
        return False
    return any(to.chat != sender.person.id for to, _ in sender.at_table().audience())


def pass_on(sender: Sender, sentence: Sentence) -> None:
    """With `TALK on`, chat goes to the table. If it is off, or may hold a secret, ask first."""
    # Without its game, a move cannot be told from chat. The footer says why.
    if sentence.find(Role.AUTO_REPLY) or not sender.at_table().has_game:
        raise Gibberish
    move = SAY().read_on(Reader(sentence.after(0)), ())
    if not move.args:
        raise Gibberish
    is_clear_where = sender.chose or len(sender.person.at) == 1
    if sender.person.profile.talks and is_clear_where and not guard.is_risky_chat(sender, sentence):
        perform(sender, move)
    elif misses.count(sender, sentence.text, Miss.NO_SENSE):
        replies.suggest(sender, [move])
        if sender.prompt or sentence.asks:
            replies.repeat_footer(sender)


def _guess_the_command(sender: Sender, text: str) -> None:
    if move := sender.vocabulary.near_miss(Reader(Reader(text).word()), sender.names):
        replies.suggest_in_group(sender, move, whole=False)
    else:
        replies.answer(sender, phrase("I don't know that one. {MENU} lists what you can do."))


def puzzled(sender: Sender, text: str, problem: Unreadable) -> None:
    vague = isinstance(problem, Gibberish)
    if sender.group:
        if not vague and text.startswith("/"):
            replies.answer(sender, problem.text)
        elif sender.addressed:
            _guess_the_command(sender, text)
        return
    if not misses.count(sender, text, Miss.NO_SENSE if vague else Miss.SLIP):
        return
    sentence = sender.sentence(text)
    is_stranger = not sender.sitting and not drafts.unfinished(sender)
    # A stranger who says something in words needs the welcome, and no complaint.
    if problem.text or not is_stranger or len(sentence.unknown) == len(sentence.words):
        replies.answer(sender, problem.text or phrase("I didn't understand that."))
    if is_stranger:
        welcome(sender)
    else:
        replies.show_next_step(sender)
