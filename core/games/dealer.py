"""A game's only source of randomness, and of facts about who is playing."""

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
"""For tests: lists of cards. Each shuffle takes the first list and puts those cards on top."""
OWN_DECK: Any = object()
"""The default argument of `Dealer.shuffle`, which stands for `Game.deck`."""


def stream(seed: str, purpose: str, step: int) -> Random:
    """Returns a repeatable generator that reveals nothing about the seed or its other streams."""
    return Random(int.from_bytes(sha256(f"{seed}/{purpose}/{step}".encode()).digest()))


@dataclass(frozen=True, slots=True)
class Chair:
    """What a game may know about the player in one seat.

    `taste` is None for a person. For a computer player it is 0 to 3, and picks the theme in
    `Dealer.phrase`. `preferences` has what the player set with each `preference` verb, by its name.
    """

    name: str
    taste: int | None = None
    preferences: Mapping[str, str] = field(default_factory=dict)
    wants_kindness: bool = False


def sample_names(count: int) -> list[str]:
    """Returns placeholder names for the seats of checks and playtests."""
    names = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ida", "Jon"]
    return [names[n] if n < len(names) else f"Seat{n}" for n in range(count)]


class Dealer:
    """A game's shuffles, random numbers and players, for one step (a deal, move or deadline)."""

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
        """Names by seat. Pass them to `phrase` unchanged, so that the log follows a renaming."""
        self.starter = starter
        """The seat named in `DEAL Bob`, or None. It is set only for `Game.start`."""
        self._seed, self._step, self._stacks = seed, step, stacks
        self._deck, self._shuffles = deck, 0

    @property
    def is_kind(self) -> bool:
        """True if `SET tone kind` forbids insults at this table. It can change in mid-game."""
        return any(chair.wants_kindness for chair in self.chairs)

    @cached_property
    def random(self) -> Random:
        """The generator for dice and all other randomness except shuffles."""
        return stream(self._seed, "game", self._step)

    def shuffle(self, cards: Iterable[Any] = OWN_DECK) -> list[Any]:
        """Returns a shuffled list of `cards` (by default `Game.deck`), with the top card first."""
        pile = in_order(self._deck if cards is OWN_DECK else cards)
        self._shuffles += 1
        stream(self._seed, f"shuffle {self._shuffles}", self._step).shuffle(pile)
        top = []
        for wanted in self._stacks.pop(0) if self._stacks else ():
            if wanted in pile:
                top.append(pile.pop(pile.index(wanted)))
        return top + pile

    def phrase(self, seat: int, themes: Sequence[Sequence[T]]) -> T:
        """Picks a random line for a seat: from a computer player's own theme, or else from any."""
        taste = self.chairs[seat].taste
        theme = self.random.choice(themes) if taste is None else themes[taste % len(themes)]
        return self.random.choice(theme)
