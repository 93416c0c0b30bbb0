"""Help with thinking: the public evidence, and what the computer would do."""

from facedown.core.language.phrases import joined, phrase, stacked
from facedown.core.language.refusals import Refusal
from facedown.core.language.slots import PlayerSlot
from facedown.core.language.verbs import Verb
from facedown.core.session.commands.command import DEALT, PLAYING, Effect, Needs, Quirk, command
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.settings import HINTS
from facedown.core.session.presenters.choices import skip_key
from facedown.core.session.showing import footers
from facedown.core.session.showing.replies import answer, answer_privately

CLUES = Verb(
    "clues",
    PlayerSlot(phrase("About whom?"), optional=True),
    help=phrase("See what everyone has given away."),
    aliases=["clue"],
)
HINT = Verb("hint", help=phrase("Ask what the computer would do."), secret=True)


@command(CLUES, Needs(DEALT, "anyone"), effect=Effect.LOOK, quirks=Quirk.ANONYMOUS)
def clues(actor: Actor, about: int | None = None) -> None:
    sitting = actor.at_table()
    if sitting.table.parked:
        raise Refusal(footers.parked(sitting))
    seats = range(len(sitting.table.seats)) if about is None else [about]
    found = stacked(*map(sitting.match.clues, seats))
    answer(actor, found or phrase("This game keeps no clues. {LOG} has the latest moves."))


@command(HINT, Needs(PLAYING), effect=Effect.LOOK)
def hint(actor: Actor) -> None:
    sitting, seat = actor.seated()
    if sitting.value_of(HINTS) == "off":
        raise Refusal(phrase("Hints are off at this table. {CLUES} still works."))
    if not actor.prompt:
        raise Refusal(phrase("I give hints when it's your move. {CLUES} works at any time."))
    if not (advice := sitting.match.hint(seat)):
        raise Refusal(phrase("I only play this game at random, so I have no advice."))
    move, reason = advice
    shown = move.text(sitting.table.names, bare=move.verb.bare)
    answer_privately(actor, joined(" ", [phrase("I'd go for {move}.", move=shown), reason]))
    if (note := actor.in_private.note) and note.cues:
        tags = sitting.table.tags
        values = [slot.spell(value, tags) for slot, value in move.filled()]
        note.cues.hint = [move.verb.name, *values, skip_key(move)]


COMMANDS = (clues, hint)
