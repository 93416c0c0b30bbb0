"""Words that are awaited are words, whatever command they start with."""

from facedown.core.language.parsing import Gibberish
from facedown.core.language.phrases import phrase
from facedown.core.language.reader import Reader
from facedown.core.language.verbs import Move
from facedown.core.session.commands import guidance, joining, personal
from facedown.core.session.context import drafts
from facedown.core.session.context.actor import Actor
from facedown.core.session.input import misses, threads
from facedown.core.session.input.dispatch import PrivateRefusal, perform
from facedown.core.session.input.sentences import acting, guard


def take_words(actor: Actor, text: str, exact: Move | None) -> bool:
    """Finish the sender's draft with this text, if it wants words and the text is no command."""
    thread = actor.thread
    draft = next(iter(drafts.moves_in(actor, thread.draft)), None)
    if not thread.draft or not draft or not draft.wants_words:
        return False
    if is_a_command(actor, text, exact, draft):
        return False
    if not drafts.is_current(actor, thread.draft):
        # A game's move is an answer to the newer prompt.
        if draft.verb.secret and not (exact and exact.verb in actor.at_table().game.verbs):
            thread.draft = None
            raise PrivateRefusal(
                phrase("That question has closed, so I've told nobody your words.")
            )
        return False
    if actor.language.lexicon.is_auto_reply(text):
        raise Gibberish
    move = draft.read_on(Reader(text.replace("\n", " ")), actor.names)
    if guard.has_risky_remark(actor, move):
        acting.suggest(actor, actor.sentence(text), [move])
        thread.draft = None  # Otherwise their OK would be taken for the words.
    else:
        perform(actor, move)
        misses.clear(actor)
    return True


def is_a_command(actor: Actor, text: str, exact: Move | None, draft: Move) -> bool:
    """`HAND`, `RULES brand` and `/name Sue` are commands, but "name dropping" is only words.

    `exact` is the command that the whole text reads as, if there is one.
    """
    word, verb = Reader(text).word().lower(), actor.vocabulary.first_verb(text)
    if verb and text.startswith("/"):
        return True
    if not exact or exact.verb is not verb or "\n" in text or not exact.complete:
        return False
    if not exact.args:
        return verb is not threads.YES
    if verb is guidance.RULES:
        return guidance.is_a_topic(actor, *exact.args)
    if verb is joining.JOIN:
        return bool(actor.context.table(str(exact.args[0]).upper()))
    starts_afresh = verb is draft.verb and word not in draft.verb.words[1:]
    return starts_afresh or personal.is_forget_me(exact)
