"""The computer player for Hearts, and its reasons. It avoids points, and never shoots the moon."""

from collections.abc import Sequence
from random import Random

from facedown import DECK, Card, Move, Rank, Text, phrase
from facedown.core.games.hearts.referee import PASS, PLAY
from facedown.core.games.hearts.state import PASSED, QUEEN_OF_SPADES, View, points, winning

CARELESSNESS = {"smart": 0, "fair": 0.5, "easy": 1}
"""By level, the chance of making a random legal move instead of the best one."""


def _danger(view: View, card: Card) -> float:
    """Scores how likely a card is to take points later. Higher is worse."""
    is_high_spade = card.suit == "S" and card.rank >= Rank.QUEEN
    if is_high_spade and QUEEN_OF_SPADES not in view.played:
        return 100 - card.rank
    length = sum(each.suit == card.suit for each in view.hand)
    # Low spades guard against the Queen, and a short suit is worth emptying.
    return card.rank + {"H": 2, "S": -4}.get(card.suit, 0) - length / 2


def _lead(view: View, cards: Sequence[Card]) -> Card:
    unseen = {*DECK} - {*view.hand, *view.played}

    def risk(card: Card) -> float:
        others = [each.rank for each in unseen if each.suit == card.suit]
        under = sum(rank < card.rank for rank in others) / len(others) if others else 2
        if card.suit == "S" and QUEEN_OF_SPADES not in view.played:
            is_exposed = max(each for each in view.hand if each.suit == "S") >= QUEEN_OF_SPADES
            return under + (3 * (card >= QUEEN_OF_SPADES) + 0.3 if is_exposed else -0.4)
        return under

    return min(cards, key=risk)


def _play(view: View) -> tuple[Card, Text]:
    (cards, _), trick = view.rule_in_force, view.trick
    if len(cards) == 1:
        return cards[0], phrase("It's the only card that you can play.")
    if not trick:
        return _lead(view, cards), phrase("It's unlikely to take the trick.")
    worst = max(cards, key=lambda card: _danger(view, card))
    if cards[0].suit != trick[0].suit:
        return worst, phrase("You can't follow suit, so lose your most dangerous card.")
    under = [card for card in cards if card < winning(trick)]
    harmless = [card for card in cards if card != QUEEN_OF_SPADES]
    is_free = not points(trick) and (len(trick) == 3 or len(view.played) < 4)
    if under and (QUEEN_OF_SPADES in under or not is_free):
        return max(under, key=lambda card: _danger(view, card)), phrase("It can't take the trick.")
    if is_free or len(trick) == 3:
        return max(harmless), phrase("This is a cheap moment to lose a high card.")
    return min(harmless), phrase("Someone may yet play over it.")


def advice(view: View) -> tuple[Move, Text]:
    if view.still_passing:
        worst = sorted(view.hand, key=lambda card: -_danger(view, card))[:PASSED]
        return PASS(*worst), phrase("They are the likeliest to take points.")
    card, reason = _play(view)
    return PLAY(card), reason


def choose(view: View, random: Random, level: str) -> Move | None:
    return None if random.random() < CARELESSNESS[level] else advice(view)[0]
