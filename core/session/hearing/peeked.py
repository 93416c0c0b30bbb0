"""Choosing a card in private, and playing it from a group."""

from facedown.core.language.phrases import phrase
from facedown.core.language.refusals import Refusal
from facedown.core.language.slots import RestSlot
from facedown.core.language.verbs import Move, Verb
from facedown.core.session.commands.command import PLAYING, Needs
from facedown.core.session.context.sender import Sender
from facedown.core.session.inputs import Receipt, receipt
from facedown.core.session.presenters import picks
from facedown.core.session.showing import footers
from facedown.core.session.views import building

FACEDOWN = Verb(
    picks.COMMAND, RestSlot(phrase("Which pick?")), help=phrase("Make a move picked in private.")
)


def peek(sender: Sender) -> Receipt:
    if refusal := Needs(PLAYING).unmet(sender):
        return receipt(sender.here.render(refusal))
    sitting, number = sender.seated()
    if sitting.table.parked:
        return receipt(sender.here.render(footers.parked(sitting)))
    return picks.of(sender.here, building.for_seat(sitting, number), sitting.match.seed)


def unseal(sender: Sender, code: str) -> Move:
    if sender.prompt:
        view = building.for_seat(*sender.seated())
        if move := picks.sealed(view, sender.at_table().match.seed).get(code):
            return move
    raise Refusal(phrase("That pick is out of date."))
