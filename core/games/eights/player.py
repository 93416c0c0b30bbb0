"""The computer player for Crazy Eights, and its reasons."""

from collections import Counter
from collections.abc import Collection
from random import Random

from facedown import SUIT_NAMES, Card, Move, Text, Verb, phrase
from facedown.core.games.eights.referee import DRAW, PLAY
from facedown.core.games.eights.state import DRAW_TWO, REVERSE, SKIP, WILD, View, points

CARELESSNESS = {"smart": 0, "fair": 0.6, "easy": 1}
"""By level, the chance of playing a random card that fits instead of the best one."""


def _best_suit(view: View) -> str:
    held = Counter(card.suit for card in view.hand if card.rank != WILD)
    return max(SUIT_NAMES, key=lambda suit: held[suit] + (suit in view.drew_on[view.next_seat]) / 2)


def _worth(view: View, card: Card) -> float:
    """How good it is to play this card now."""
    if card.rank == WILD:
        # An eight always fits, so it is kept, unless it may soon be scored against its holder.
        return 0 if view.scores and min(view.counts) == 1 else -10
    rest = [each for each in view.hand if each != card and each.rank != WILD]
    worth = sum(each.suit == card.suit for each in rest) + points(card) / 20
    worth += card.suit in view.drew_on[view.next_seat]
    if view.has_actions and card.rank in (DRAW_TWO, SKIP, REVERSE):
        worth += 3 if view.counts[view.next_seat] <= 2 or len(view.counts) == 2 else 0
    return worth


def choose(view: View, verbs: Collection[Verb], random: Random, level: str) -> Move:
    if PLAY not in verbs:
        return next(iter(verbs))()
    card, suit = max(view.playable, key=lambda card: _worth(view, card)), _best_suit(view)
    if random.random() < CARELESSNESS[level]:
        card = random.choice(view.playable)
    if level == "easy":
        suit = random.choice(list(SUIT_NAMES))
    return PLAY(card, suit) if card.rank == WILD else PLAY(card)


def reason(view: View, move: Move) -> Text:
    if move.verb is not PLAY:
        return phrase("Nothing in your hand fits.") if move.verb is DRAW else ""
    if move.args[0].rank == WILD:
        return phrase("An 8 always fits, and that is your best suit.")
    if len(view.playable) == 1:
        return phrase("It's the only card that you can play.")
    return phrase("It leaves you the best chance to play again.")
