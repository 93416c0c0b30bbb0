"""A table as data, for a client to draw. A layout is made from one view, and is never stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from facedown.core.language.phrases import Text


@dataclass(frozen=True, slots=True)
class SeatLayout:
    count: int | None = None
    """The number of cards in hand, or None in a game without cards."""
    points: int | None = None
    badges: Sequence[Text] = ()
    clues: Text = ""
    """Evidence about this seat, shown when a player asks. If empty, `Game.clues` is used."""


@dataclass(frozen=True, slots=True)
class PileLayout:
    label: Text
    count: int
    top: Any = None
    """The top card, or None for a pile that lies face down."""


@dataclass(frozen=True, slots=True)
class Layout:
    """What the page draws. `seats` is in seat order, or empty. `facts` is any other status text."""

    seats: Sequence[SeatLayout] = ()
    piles: Sequence[PileLayout] = ()
    hand: Sequence[Any] = ()
    secret: Text = ""
    facts: Text = ""
    scene: Literal["table", "day", "night"] = "table"
    """With `day` or `night`, the seats are drawn as the houses of a village."""
