"""Choosing a card in private, and playing it from a group."""

from collections.abc import Iterator
from hashlib import sha256

from facedown.core.cards import Card
from facedown.core.language.verbs import Move, Options, Refusal
from facedown.core.session import feet
from facedown.core.session.commands.at_table import hand_of
from facedown.core.session.commands.command import PLAYING, Needs
from facedown.core.session.inputs import Pick, Receipt
from facedown.core.session.visit import Visit


def _finished(move: Move, options: Options) -> Iterator[Move]:
    if move.complete:
        yield move
    else:
        for value, rest in options.items():
            yield from _finished(move.then(value), rest)


def _sealed(visit: Visit) -> dict[str, Move]:
    """The prompt's moves with a card, each under a code that only the host can read."""
    if not visit.prompt:
        return {}
    match = visit.sitting.match
    verb, options = next(iter(visit.prompt.moves.items()))
    moves = list(_finished(verb(), options))
    if not all(any(isinstance(value, Card) for value in move.args) for move in moves):
        return {}
    return {
        sha256(f"{match.seed}/pick/{visit.prompt_id}/{n}".encode()).hexdigest()[:8]: move
        for n, move in enumerate(moves)
    }


def peek(visit: Visit) -> Receipt:
    if refusal := Needs(PLAYING).unmet(visit):
        return Receipt(refusal)
    if visit.sitting.table.parked:
        return Receipt(feet.PARKED)
    names = visit.sitting.table.names
    picks = [
        Pick(move.spell(names), f"facedown {code}" if move.verb.secret else move.spell(names))
        for code, move in _sealed(visit).items()
    ]
    return Receipt(hand_of(visit), picks)


def unseal(visit: Visit, code: str) -> Move:
    if move := _sealed(visit).get(code):
        return move
    raise Refusal("That pick is out of date.")
