"""What a party game needs: a stretch of play in which many act, hidden or not, by one deadline."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from facedown.core.games.dealer import Dealer
from facedown.core.language.phrases import Text
from facedown.core.language.verbs import Move

if TYPE_CHECKING:
    from facedown.core.games.game import Event


@dataclass(frozen=True, slots=True)
class Deadline:
    """One deadline for everyone, which replaces the seats' own timers. No move can put it off."""

    title: Text
    """For example, `Night 2`. The time starts afresh whenever the title changes."""
    seconds: float
    slow_seconds: float
    """The time at a table where someone plays by text. Quiet hours do not count."""
    then: Callable[[Any, Dealer], Iterable["Event"]]
    """The host calls this with the state once the time is up, in the manner of `Game.apply`."""


@dataclass(frozen=True, slots=True)
class Phase:
    """`Game.awaited` may return this in place of a list of seats."""

    awaited: Sequence[int]
    """With a deadline, it may be empty."""
    deadline: Deadline | None = None
    hidden: bool = False
    """Nobody learns who is awaited, or that anyone has moved, until the deadline has passed."""
    heard_by: Mapping[int, Collection[int]] = field(default_factory=dict)
    """For a seat whose `SAY` does not reach the whole table, the only seats that hear it."""
    out: Collection[int] = ()
    """The seats that take no further part in the game."""
    buttons: Sequence[Move] = ()
    """Whole moves that are no secret, for a group's board. Each press is checked as any move is."""

    def __post_init__(self) -> None:
        if self.hidden and not self.deadline:
            raise ValueError("a hidden phase needs a deadline, or its length shows who has moved")

    @property
    def title(self) -> str:
        """The deadline's title in English, by which one deadline is told from the next."""
        return str(self.deadline.title) if self.deadline else ""
