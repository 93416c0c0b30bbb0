"""A look at one's hand from a group, with the cards that can be played from there."""

from collections.abc import Iterator
from hashlib import sha256

from facedown.core.cards import Card
from facedown.core.language.spans import spans
from facedown.core.language.verbs import Move, Options
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.inputs import Pick, Receipt, receipt
from facedown.core.session.presenters import wording
from facedown.core.session.presenters.view import TableView

COMMAND = "facedown"


def _finished(move: Move, options: Options) -> Iterator[Move]:
    if move.complete:
        yield move
    else:
        for value, rest in options.items():
            yield from _finished(move.then(value), rest)


def sealed(view: TableView, seed: str) -> dict[str, Move]:
    """The prompt's moves with a card, each under a code that needs the game's seed to read."""
    if not view.question:
        return {}
    verb, options = next(iter(view.question.prompt.moves.items()))
    moves = list(_finished(verb(), options))
    if not all(any(isinstance(value, Card) for value in move.args) for move in moves):
        return {}
    key, tags = f"{seed}/pick/{view.question.id}", view.table.tags
    return {sha256(f"{key}/{move.spell(tags)}".encode()).hexdigest()[:8]: move for move in moves}


def of(to: Recipient, view: TableView, seed: str) -> Receipt:
    picks, names = [], view.table.names
    for code, move in sealed(view, seed).items():
        command = f"{COMMAND} {code}" if move.verb.secret else move.spell(names)
        label = to.render(move.text(names))
        picks.append(Pick(spans(label), command))
    return receipt(to.render(wording.hand_and_secret(view)), picks)
