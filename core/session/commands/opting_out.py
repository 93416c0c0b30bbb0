"""Opting out of texts. Only a platform whose texts cost money has that, and a word to undo it."""

from facedown.core.language.catalogue import Language
from facedown.core.language.parsing import Gibberish
from facedown.core.language.phrases import phrase, render
from facedown.core.language.verbs import Verb
from facedown.core.session.commands.command import command
from facedown.core.session.context import drafts
from facedown.core.session.context.actor import Actor
from facedown.core.session.play import reach
from facedown.core.session.showing.replies import answer

OPTOUT = Verb("optout", help=phrase("Stop all texts."), listed=False, grave=True)
"""It is what a yes to `ask` does. Its word is a carrier's, so no game or player has it."""


def is_possible(actor: Actor) -> bool:
    return not actor.group and actor.here.traits.metered


def obey(actor: Actor, language: Language) -> None:
    """No carrier has acted on their request, so the host confirms it, in their words' language."""
    to = actor.here
    reach.lose(actor.context, actor.person, opted_out=True)
    stopped = phrase("I've stopped, and will send nothing more. Text {START} to come back.")
    to.post_alone(render(stopped, language)).confirms_opt_out = True


def ask(actor: Actor, language: Language) -> None:
    actor.thread.suggestion = drafts.of(actor, [OPTOUT()])
    question = phrase("Do you want me to stop texting you? Reply STOP if so. I've done nothing.")
    answer(actor, render(question, language))


@command(OPTOUT)
def opt_out(actor: Actor) -> None:
    if not is_possible(actor):
        raise Gibberish
    obey(actor, actor.language)


COMMANDS = (opt_out,)
