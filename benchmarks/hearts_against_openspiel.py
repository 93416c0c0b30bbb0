"""Plays random hands of Hearts here and in OpenSpiel at once, and compares them at every move.

OpenSpiel is not a dependency. In an environment of its own:

pip install . open_spiel && python benchmarks/hearts_against_openspiel.py [HANDS]
"""

import sys
from collections import Counter
from random import Random

import pyspiel

from facedown import DECK
from facedown.core.games.dealer import Chair, sample_names
from facedown.core.games.hearts.game import Hearts
from facedown.core.games.hearts.referee import PASS, PLAY
from facedown.core.games.hearts.state import MOON, PASSED, SEATS
from facedown.core.games.match import Match

# OpenSpiel numbers the cards by value, and within a value as clubs, diamonds, hearts and spades.
ACTIONS = {card: number for number, card in enumerate(DECK)}
DIRECTIONS = [("left", 1), ("right", 3), ("across", 2), ("none", 0)]
"""For each hand of four in turn, with OpenSpiel's number for it."""


def check_legal(match, seat, verb, theirs, chosen=()):
    assert theirs.current_player() == seat, f"seat {seat} is awaited only here:\n{theirs}"
    ours = sorted(ACTIONS[card] for card in match.check(seat, verb(*chosen)))
    assert ours == theirs.legal_actions(), f"seat {seat} may choose {ours} here:\n{theirs}"


def play_hand(match, direction, random):
    """Returns the points that each seat scored."""
    theirs, before = pyspiel.load_game("hearts").new_initial_state(), list(match.state.scores)
    theirs.apply_action(direction)
    for cards in zip(*match.state.hands, strict=True):
        for card in cards:
            theirs.apply_action(ACTIONS[card])
    for seat in SEATS if direction else ():
        chosen = []
        for _ in range(PASSED):
            check_legal(match, seat, PASS, theirs, chosen)
            chosen.append(DECK[random.choice(theirs.legal_actions())])
            theirs.apply_action(ACTIONS[chosen[-1]])
        match.apply(seat, PASS(*chosen))
    while not theirs.is_terminal():
        [seat] = match.awaited
        check_legal(match, seat, PLAY, theirs)
        theirs.apply_action(action := random.choice(theirs.legal_actions()))
        match.apply(seat, PLAY(DECK[action]))
    ours = [after - old for old, after in zip(before, match.state.scores, strict=True)]
    assert ours == [MOON - each for each in theirs.returns()], f"{ours} here:\n{theirs}"
    return ours


def main(hands=1000):
    random, match, seen = Random(0), None, Counter()
    chairs = [Chair(name) for name in sample_names(len(SEATS))]
    for number in range(hands):
        if not match or match.outcome:
            match, dealt = Match.deal(Hearts(), chairs, {}, str(number), [])[0], 0
        name, direction = DIRECTIONS[dealt % len(DIRECTIONS)]
        points, dealt = play_hand(match, direction, random), dealt + 1
        seen.update([name, *(["moon shot"] if sum(points) > MOON else [])])
    print(f"{hands} hands agree on every legal move and score: {dict(seen)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
