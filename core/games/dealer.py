"""A game's only source of chance, and all that it knows of who is playing."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from random import Random
from typing import Any, TypeAlias, TypeVar

from facedown.core.cards import DECK, in_order
from facedown.core.language.phrases import seat_names

T = TypeVar("T")
Stacks: TypeAlias = list[list[Any]]
"""For tests: each goes on top of one coming shuffle."""
OWN_DECK: Any = object()
"""Stands for whatever deck the game has."""


def stream(seed: str, purpose: str, step: int) -> Random:
    """Random numbers that say nothing about the seed, or about any other stream from it."""
    return Random(int.from_bytes(sha256(f"{seed}/{purpose}/{step}".encode()).digest()))


@dataclass(frozen=True, slots=True)
class Chair:
    """Whoever sits in a seat. A computer player has a `taste`, from 0 to 3, in wording."""

    name: str
    taste: int | None = None
    preferences: Mapping[str, str] = field(default_factory=dict)
    wants_kindness: bool = False


def sample_names(count: int) -> list[str]:
    """For seats at which nobody real sits, in checks and playtests."""
    names = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ida", "Jon"]
    return [names[n] if n < len(names) else f"Seat{n}" for n in range(count)]


class Dealer:
    """Handed to a game for one step of it."""

    def __init__(
        self,
        chairs: Sequence[Chair],
        seed: str,
        step: int,
        stacks: Stacks,
        starter: int | None = None,
        deck: Sequence[Any] = DECK,
    ) -> None:
        self.chairs = chairs
        self.names: Sequence[str] = seat_names(chair.name for chair in chairs)
        """Pass these to `phrase` as they are, so that the log can follow a change of name."""
        self.starter = starter
        """The seat named in `DEAL Bob`."""
        self._seed, self._step, self._stacks = seed, step, stacks
        self._deck, self._shuffles = deck, 0

    @property
    def is_kind(self) -> bool:
        """The table has `SET tone kind`, so nobody may be insulted. It can change in mid-game."""
        return any(chair.wants_kindness for chair in self.chairs)

    @cached_property
    def random(self) -> Random:
        """For any chance but a shuffle."""
        return stream(self._seed, "game", self._step)

    def shuffle(self, cards: Iterable[Any] = OWN_DECK) -> list[Any]:
        """These cards, or by default the game's own deck, in a new order, top first."""
        pile = in_order(self._deck if cards is OWN_DECK else cards)
        self._shuffles += 1
        stream(self._seed, f"shuffle {self._shuffles}", self._step).shuffle(pile)
        top = []
        for wanted in self._stacks.pop(0) if self._stacks else ():
            if wanted in pile:
                top.append(pile.pop(pile.index(wanted)))
        return top + pile

    def phrase(self, seat: int, themes: Sequence[Sequence[T]]) -> T:
        """Words for a seat: from any theme, or from the one that suits a computer player."""
        taste = self.chairs[seat].taste
        theme = self.random.choice(themes) if taste is None else themes[taste % len(themes)]
        return self.random.choice(theme)
