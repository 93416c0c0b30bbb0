"""Choosing a card in private, and playing it from a group."""

from facedown.core.language.phrases import phrase
from facedown.core.language.refusals import Refusal
from facedown.core.language.slots import RestSlot
from facedown.core.language.verbs import Move, Verb
from facedown.core.session.commands.command import PLAYING, Needs
from facedown.core.session.context.actor import Actor
from facedown.core.session.inputs import Receipt, receipt
from facedown.core.session.presenters import picks
from facedown.core.session.views import building, footers

FACEDOWN = Verb(
    picks.COMMAND, RestSlot(phrase("Which pick?")), help=phrase("Make a move picked in private.")
)


def peek(actor: Actor) -> Receipt:
    if refusal := Needs(PLAYING).unmet(actor):
        return receipt(actor.here.render(refusal))
    sitting, number = actor.seated()
    if sitting.table.parked:
        return receipt(actor.here.render(footers.parked(sitting)))
    return picks.of(actor.here, building.for_seat(sitting, number), sitting.match.seed)


def unseal(actor: Actor, code: str) -> Move:
    if actor.prompt:
        view = building.for_seat(*actor.seated())
        if move := picks.sealed(view, actor.at_table().match.seed).get(code):
            return move
    raise Refusal(phrase("That pick is out of date."))
