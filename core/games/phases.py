"""Phases for party games: parts of a game in which many act, openly or not, by one deadline."""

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
    """A time limit for a whole phase, in place of the seats' own timers. No move can extend it."""

    title: Text
    """The phase's name, such as `Night 2`. The countdown restarts whenever the title changes."""
    seconds: float
    slow_seconds: float
    """Replaces `seconds` if someone plays on a slow platform, like SMS. Quiet hours don't count."""
    then: Callable[[Any, Dealer], Iterable["Event"]]
    """Called when the time is up. Like `Game.apply`, it changes the state and returns events."""


@dataclass(frozen=True, slots=True)
class Phase:
    """A part of a game, such as one night. `Game.awaited` may return one in place of a list."""

    awaited: Sequence[int]
    """The seats to prompt. The list may be empty only if there is a deadline."""
    deadline: Deadline | None = None
    hidden: bool = False
    """True if nobody may learn who is awaited, or that anyone has moved, before the deadline."""
    heard_by: Mapping[int, Collection[int]] = field(default_factory=dict)
    """By speaker, the only seats that hear their `SAY`. Everyone hears an unlisted speaker."""
    out: Collection[int] = ()
    """The seats that take no further part in the game."""
    buttons: Sequence[Move] = ()
    """Complete, public moves to offer on a group's board. Each press is checked like any move."""

    def __post_init__(self) -> None:
        if self.hidden and not self.deadline:
            raise ValueError("a hidden phase needs a deadline, or its length shows who has moved")
        if not all(isinstance(each, Move) for each in self.buttons):
            raise ValueError("a phase's buttons must be moves, like VOTE(2), and not verbs")

    @property
    def title(self) -> str:
        """The deadline's title in English. The host compares titles to detect a new deadline."""
        return str(self.deadline.title) if self.deadline else ""
