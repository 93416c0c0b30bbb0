"""A table as data, for a client that draws it. It is made from one view, and is never stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from facedown.core.language.phrases import Text


@dataclass(frozen=True, slots=True)
class SeatLayout:
    count: int | None = None
    """The cards in hand, in a game that has any."""
    points: int | None = None
    badges: Sequence[Text] = ()
    clues: Text = ""
    """By default, the page shows `Game.clues`, and only when a player asks for them."""


@dataclass(frozen=True, slots=True)
class PileLayout:
    label: Text
    count: int
    top: Any = None
    """None for a pile that lies face down."""


@dataclass(frozen=True, slots=True)
class Layout:
    """`seats` is in seat order, or empty. `facts` is whatever else is worth keeping in sight."""

    seats: Sequence[SeatLayout] = ()
    piles: Sequence[PileLayout] = ()
    hand: Sequence[Any] = ()
    secret: Text = ""
    facts: Text = ""
    scene: Literal["table", "day", "night"] = "table"
    """By day or night, the seats are drawn as the houses of a village."""
