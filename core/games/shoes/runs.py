"""Runs of values, and the wants that ask for them. Ace is high or low; nothing wraps round it."""

from collections.abc import Iterable
from dataclasses import dataclass

from facedown import Card, Rank, Text, phrase

RANKS = tuple(rank.value for rank in Rank)
LADDER = (Rank.ACE.value, *RANKS)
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
    return f"{Rank(run[0])}-{Rank(run[-1])}" if len(run) > 1 else str(Rank(run[0]))


@dataclass(frozen=True, slots=True)
class Want:
    """What a trader asks for: one value, either of any two, or one of three in a row."""

    ranks: tuple[int, ...]

    @property
    def text(self) -> Text:
        if len(self.ranks) == 2:
            return phrase("{values:or}", values=[Rank(rank) for rank in self.ranks])
        return span(self.ranks)

    def fitting(self, hand: Iterable[Card]) -> list[Card]:
        return sorted(card for card in hand if card.rank in self.ranks)


THREES = [Want(LADDER[low : low + 3]) for low in range(len(LADDER) - 2)]


def wider(rank: int) -> list[Want]:
    """Returns the wants of two or three values that can be typed starting with this value."""
    threes = [want for want in THREES if rank in (want.ranks[0], want.ranks[-1])]
    return threes + [Want((rank, other)) for other in RANKS if other != rank]
