"""What the outbox holds: news, and the footer that says what happens next."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from facedown.core.cards import CARDS, Card
from facedown.core.language.marks import unmarked

_NOT_STORED = Field(exclude=True)


class Urgency(IntEnum):
    HELD = 0
    """Goes with the next message, on any platform."""
    LATER = 1
    """Goes with the next text where texts cost money, and at once elsewhere."""
    SOON = 2
    """Within a minute where texts cost money, and at once elsewhere."""
    NOW = 3


@dataclass(slots=True)
class Button:
    """A `press` comes back as `Pressed(data)`, which is at most 64 bytes.

    Groups have two more kinds. `private` should open the private chat and say `data` there;
    `peek` should offer the picks from a `Peeked`. Leave out a kind that the platform cannot do.
    """

    label: str
    data: str
    kind: Literal["press", "private", "peek"] = "press"

    @property
    def card(self) -> Card | None:
        """The card that the label names, if it is one."""
        return CARDS.get(self.label)


Keyboard = list[list[Button]]


def without_marks(keyboard: Keyboard) -> Keyboard:
    """The buttons as a platform gets them. A player's name may be in a label, or in the data."""
    return [[Button(unmarked(b.label), unmarked(b.data), b.kind) for b in row] for row in keyboard]


@dataclass(frozen=True, slots=True)
class Footer:
    """The end of a message: a prompt, or who is awaited. Only the newest is true, and is sent."""

    text: str = ""
    buttons: Keyboard = field(default_factory=list)
    key: str = ""
    """Names buttons that are spent once a footer with another key follows."""
    in_place: bool = False
    """May quietly replace the sent footer with the same key."""
    is_board: bool = False
    """It takes its table's news into its own message, for as long as it stays in place."""
    hand: str = ""
    """The line of `text` that shows the reader's cards."""
    lead: int = 0
    """How many of its first lines may be sent ahead of the rest, if it is too long."""
    example: str = ""
    """The legal reply that `text` suggests."""
    if_free: bool = False
    """Where texts cost money, `text` is left out unless the news leaves room for it."""
    says: Annotated[Any, _NOT_STORED] = field(default=(), compare=False, repr=False)
    """The phrases in `text` that the news above it need not repeat."""


class Ticket(NamedTuple):
    """It goes with a prompt, and starts that prompt's timer once it has been handed over."""

    table: str
    turn: int
    posted: float


class Step(NamedTuple):
    """Where a move begins in a note's news. The deal has no seat."""

    line: int
    seat: int | None


@dataclass(frozen=True, slots=True)
class Scorecard:
    """A result that the page keeps in sight: a scored hand, or the end of a game or a table."""

    title: str
    lines: list[str]
    rows: list[list[str]]
    """The first has the headings."""
    is_ending: bool = False
    has_won: bool = False


@dataclass(slots=True)
class Cues:
    """What the page needs to know about a note, so that it never has to read the words."""

    steps: list[Step] = field(default_factory=list)
    secrets: list[int] = field(default_factory=list)
    """The lines to hide while the reader has their secret covered."""
    scorecards: dict[int, Scorecard] = field(default_factory=dict)
    """By the number of steps that come before it."""
    hint: list[str] = field(default_factory=list)
    """A hinted move's verb and values."""
    layouts: Annotated[Any, _NOT_STORED] = field(default_factory=list, repr=False)
    """The game's layout after each step."""
    screen: Annotated[Any, _NOT_STORED] = field(default=None, repr=False)
    """The reader's `Screen` after the last of the news."""


class Movement(NamedTuple):
    """Someone has come or gone. If they undo it while the news waits, neither is told."""

    person: str
    place: Literal["lobby", "seat", "queue", "watchers", "owner"]
    was: str
    now: str
    """Each is a `Presence` for a seat, a person for the owner, and otherwise "in" or "out"."""
    line: str = ""
    """The line that tells of it, if the table is told."""


@dataclass(slots=True)
class Note:
    lines: list[str] = field(default_factory=list)
    """An entry of several lines is kept in one message if it can be."""
    foot: Footer | None = None
    """None leaves the last footer standing."""
    urgency: Urgency = Urgency.HELD
    buttons: Keyboard = field(default_factory=list)
    """These go with the lines, and are never spent."""
    address: str = ""
    """Only for the goodbye to someone whose address has been erased."""
    confirms_opt_out: bool = False
    """It is the one note that someone who has opted out is sent."""
    alone: bool = False
    """Nothing else goes in its message."""
    answers: str = ""
    """The platform's id for the message in a group to which it is a reply."""
    key: str = ""
    """Once it has one, it is sent just as it is."""
    rest: "Note | None" = None
    """What is to follow a note that has a key."""
    essentials: dict[str, str] = field(default_factory=dict)
    """For those of `lines` that must get past a filter, the plainest way to put them."""
    parts: tuple[int, int] = (0, 0)
    """If it has been cut up, how many parts have been cut from it, and out of how many."""
    bounces: int = 0
    invites_to: str = ""
    """The code of the table that the lines are an invitation to."""
    ticket: Ticket | None = None
    table: str = ""
    """The code of the table that it is about. A footer outdates only those of the same table."""
    heading: str = ""
    """Names that table, for a chat that is at several."""
    latest: list[str] = field(default_factory=list)
    """On a board, the lines after `lines`. They scroll away, unless more lines follow them."""
    cues: Cues | None = None
    """Only a note for the page has them."""
    rings: bool = False
    """It needs someone in a group, where all else is sent silently."""
    language: str = ""
    """Its reader's, if they fetch their own mail. A courier looks it up."""
    movements: list[Movement] = field(default_factory=list)
    is_extra: bool = False
    """Its reader can play or join without it, so it may not use the reserve of their share."""

    def add(self, lines: list[str]) -> None:
        if lines:
            self.lines += [*self.latest, *lines]
            self.latest = []

    @property
    def news(self) -> list[str]:
        top = (
            "({}/{}) {}".format(*self.parts, self.heading).strip()
            if self.parts[1]
            else self.heading
        )
        return "\n".join([*([top] if top else []), *self.lines, *self.latest]).splitlines()
