"""Runs of values, and the wants that ask for them. Ace is high or low; nothing wraps round it."""

from collections.abc import Iterable
from dataclasses import dataclass

from facedown.core.cards import ACE, RANKS, Card, rank_name

LADDER = (ACE, *RANKS)
STRAIGHT = 5


def longest_run(ranks: Iterable[int]) -> tuple[int, ...]:
    held, best, start = set(ranks), LADDER[:0], 0
    for end, rank in enumerate(LADDER, 1):
        if rank not in held:
            start = end
        elif end - start >= len(best):
            best = LADDER[start:end]
    return best


def points_lost(run: int) -> int:
    return min(2, max(0, STRAIGHT - run))


def span(run: tuple[int, ...]) -> str:
    return rank_name(run[0]) + (f"-{rank_name(run[-1])}" if len(run) > 1 else "")


@dataclass(frozen=True, slots=True)
class Want:
    """One value, any two, or three in a row."""

    ranks: tuple[int, ...]

    def __str__(self) -> str:
        return span(self.ranks) if len(self.ranks) == 3 else " or ".join(map(rank_name, self.ranks))

    def fitting(self, hand: Iterable[Card]) -> list[Card]:
        return sorted(card for card in hand if card.rank in self.ranks)


THREES = [Want(LADDER[low : low + 3]) for low in range(len(LADDER) - 2)]


def wider(rank: int) -> list[Want]:
    """The wants that can be said starting with this value."""
    threes = [want for want in THREES if rank in (want.ranks[0], want.ranks[-1])]
    return threes + [Want((rank, other)) for other in RANKS if other != rank]
