"""The computer player for Werewolf. It judges people by their votes, and cannot read their talk."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from facedown import Move, Prompt, Text, phrase
from facedown.core.games.werewolf.referee import KILL, PROTECT, VOTE
from facedown.core.games.werewolf.state import Role, View

WHIM = {"smart": 1, "fair": 1.5, "easy": 100}
"""By level, the most random noise that is added to a target's score."""
CERTAIN = 1000


def _suspicion(view: View) -> Counter[int]:
    """Voting against a proven wolf lowers suspicion, and against a proven innocent raises it."""
    scores: Counter[int] = Counter()
    for votes in view.past_votes:
        for voter, target in votes.items():
            if target is not None and target in view.dead:
                scores[voter] += -3 if view.dead[target] is Role.WEREWOLF else 1
    return scores


def choose(view: View, prompt: Prompt, random: Random, level: str) -> Move:
    verb, offered = next(iter(prompt.moves.items()))
    suspicion, backing = _suspicion(view), Counter(view.choices.values())
    if_wolf = -CERTAIN if view.role is Role.WEREWOLF else CERTAIN

    def score(seat: int) -> float:
        if verb is PROTECT:
            return -suspicion[seat]
        if verb is KILL and view.hunter is None:
            # A person who dies on the first night has had no game at all.
            is_spared = view.number == 1 and seat not in view.computers
            return CERTAIN * backing[seat] - suspicion[seat] - is_spared * CERTAIN / 2
        known = if_wolf * (seat in view.wolves) - CERTAIN * (seat in view.cleared)
        return known + suspicion[seat] + (verb is VOTE) * backing[seat] / 4

    return verb(max(offered, key=lambda seat: score(seat) + WHIM[level] * random.random()))


def reason(view: View, move: Move, names: Sequence[str]) -> Text:
    [seat] = move.args
    if seat in view.wolves and view.role is Role.SEER:
        return phrase("{other} is a werewolf!", other=names[seat])
    if view.past_votes:
        return phrase("I'm going by the votes so far. {CLUES} lists them.")
    return phrase("It's only a hunch, since there is little to go on yet.")
