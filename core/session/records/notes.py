"""What the outbox holds: news, and the footer that says what happens next."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Literal, NamedTuple

from facedown.core.cards import CARDS, Card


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
Edit = Callable[[str], str]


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


class Ticket(NamedTuple):
    """It goes with a prompt, and starts that prompt's timer once it has been handed over."""

    table: str
    turn: int
    posted: float


class Beat(NamedTuple):
    """Where a move begins in a message's news, for a client that shows moves one at a time."""

    line: int
    seat: int
    card: str
    """The card that it played face up, if any."""
    to: int | None
    """The seat that it handed a card to, face down."""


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
    beats: list[Beat] = field(default_factory=list)
    rings: bool = False
    """It needs someone in a group, where all else is sent silently."""
    language: str = ""
    """Its reader's, if they fetch their own mail. A courier looks it up."""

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

    def edited(self, edit: Edit) -> "Note":
        """With every line and label put through `edit`."""

        def whole(text: str) -> str:
            return "\n".join(map(edit, text.splitlines()))

        foot = self.foot and replace(
            self.foot,
            text=whole(self.foot.text),
            buttons=_relabelled(self.foot.buttons, edit),
            example=edit(self.foot.example),
        )
        return replace(
            self,
            heading=edit(self.heading),
            lines=list(map(whole, self.lines)),
            essentials={whole(full): whole(plain) for full, plain in self.essentials.items()},
            latest=list(map(edit, self.latest)),
            foot=foot,
            rest=self.rest and self.rest.edited(edit),
            buttons=_relabelled(self.buttons, edit),
        )


def _relabelled(keyboard: Keyboard, edit: Edit) -> Keyboard:
    def edited(button: Button) -> Button:
        """A name on a button may be in its data too."""
        label = edit(button.label)
        return button if label == button.label else Button(label, edit(button.data), button.kind)

    return [list(map(edited, row)) for row in keyboard]
