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
    """The note goes with the next message, on any platform."""
    LATER = 1
    """The note goes with the next text where texts cost money, and at once elsewhere."""
    SOON = 2
    """The note goes within a minute where texts cost money, and at once elsewhere."""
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
    """Strips the erasure marks from players' names, which may be in a label or in the data."""
    return [[Button(unmarked(b.label), unmarked(b.data), b.kind) for b in row] for row in keyboard]


@dataclass(frozen=True, slots=True)
class Footer:
    """The end of a message: a prompt, or who is awaited. Only the newest footer is sent."""

    text: str = ""
    buttons: Keyboard = field(default_factory=list)
    key: str = ""
    """An id for the buttons, which are spent once a footer with another key follows."""
    in_place: bool = False
    """The footer may be shown by editing the sent message whose footer has the same key."""
    is_board: bool = False
    """The footer is a board: while it stays in place, the table's news is edited into it."""
    hand: str = ""
    """The line of `text` that shows the reader's cards."""
    lead: int = 0
    """How many of the first lines of `text` may be sent ahead of the rest, if it is too long."""
    example: str = ""
    """The legal reply that `text` suggests."""
    if_free: bool = False
    """Where texts cost money, `text` is left out unless the news leaves room for it."""
    says: Annotated[Any, _NOT_STORED] = field(default=(), compare=False, repr=False)
    """The phrases in `text` that the news above it need not repeat."""


class Ticket(NamedTuple):
    """A token that travels with a prompt, and starts its timer when the platform accepts it."""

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
    """The first row has the headings."""
    is_ending: bool = False
    has_won: bool = False


@dataclass(slots=True)
class Cues:
    """What the page needs to know about a note, so that it never has to read the words."""

    steps: list[Step] = field(default_factory=list)
    secrets: list[int] = field(default_factory=list)
    """The lines to hide while the reader has their secret covered."""
    scorecards: dict[int, Scorecard] = field(default_factory=dict)
    """Each scorecard is keyed by the number of steps that come before it."""
    hint: list[str] = field(default_factory=list)
    """A hinted move's verb and values."""
    layouts: Annotated[Any, _NOT_STORED] = field(default_factory=list, repr=False)
    """The game's layout after each step."""
    screen: Annotated[Any, _NOT_STORED] = field(default=None, repr=False)
    """The reader's `Screen` after the last of the news."""


class Movement(NamedTuple):
    """An arrival or a departure. If it is undone while the news waits, neither change is sent."""

    person: str
    place: Literal["lobby", "seat", "queue", "watchers", "owner"]
    was: str
    now: str
    """`was` and `now` are a seat's `Presence`, the owner's id, or otherwise "in" or "out"."""
    line: str = ""
    """The line of news that reports the change, if there is one."""


@dataclass(slots=True)
class Note:
    lines: list[str] = field(default_factory=list)
    """An entry of several lines is kept in one message if it can be."""
    foot: Footer | None = None
    """None leaves the last footer standing."""
    urgency: Urgency = Urgency.HELD
    buttons: Keyboard = field(default_factory=list)
    """Buttons that go with `lines`. Unlike a footer's, they are never spent."""
    address: str = ""
    """Where to send the goodbye to someone whose address has been erased. Otherwise empty."""
    confirms_opt_out: bool = False
    """An opt-out's confirmation is the only note that is sent to someone who has opted out."""
    alone: bool = False
    """The note is never folded with another."""
    answers: str = ""
    """The platform's id for the group message that this note replies to."""
    key: str = ""
    """The idempotency key. A note that has one is frozen, so that every try sends the same."""
    rest: "Note | None" = None
    """The remainder of a split note, to be sent after this part, which has a key."""
    essentials: dict[str, str] = field(default_factory=dict)
    """For each of `lines` that must get past a spam filter, its plainest wording."""
    parts: tuple[int, int] = (0, 0)
    """For a split note, how many parts have been cut from it, and how many there are in all."""
    bounces: int = 0
    invites_to: str = ""
    """The code of the table that the lines are an invitation to."""
    ticket: Ticket | None = None
    table: str = ""
    """The code of the note's table. A footer outdates only footers of the same table."""
    heading: str = ""
    """The table's title, for a chat that is at several tables."""
    latest: list[str] = field(default_factory=list)
    """On a board, the lines after `lines`. They scroll away, unless more lines follow them."""
    cues: Cues | None = None
    """Only a note for the page has cues."""
    rings: bool = False
    """The message should notify. Other messages to a group are sent silently."""
    language: str = ""
    """The reader's language, if they fetch their own mail. Otherwise the courier looks it up."""
    movements: list[Movement] = field(default_factory=list)
    is_extra: bool = False
    """The reader can play or join without this note, so it may not use their budget's reserve."""

    def add(self, lines: list[str]) -> None:
        if lines:
            self.lines += [*self.latest, *lines]
            self.latest = []

    @property
    def news(self) -> list[str]:
        top = self.heading
        if self.parts[1]:
            top = "({}/{}) {}".format(*self.parts, top).strip()
        return "\n".join([*([top] if top else []), *self.lines, *self.latest]).splitlines()
