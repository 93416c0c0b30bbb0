"""What the session and an adapter say to each other: traits, inputs and receipts."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from facedown.core.language.phrases import Text
from facedown.core.language.spans import Span, isolated, spans
from facedown.core.session.records.notes import Button


@dataclass(frozen=True, kw_only=True)
class Traits:
    limit: int = 2000
    """The longest message, as rendered. Longer ones are split at line ends."""
    buttons: bool = False
    most_buttons: int = 100
    """The limit for one message. A move's choices are paged to fit; other messages may have 20."""
    popups: bool = True
    """The adapter shows a `Receipt`'s text. If not, the host sends that in private."""
    panels: bool = False
    """A `Receipt`'s panel can always be shown, so a group's member needs no private chat."""
    edits: bool = False
    """A sent message can be replaced, which is also how spent buttons are removed."""
    bounces: bool = False
    """The adapter calls `Host.bounced`, so sent messages must be kept for a day."""
    keyed: bool = False
    """The platform takes idempotency keys, so each message gets one and is frozen until sent."""
    writes_first: bool = True
    """Anyone seen in a group can be sent a private message."""
    window: float | None = None
    """The host may write only for this many seconds after a person's latest message.

    After that their mail and their timer wait until they write again, and their table is told.
    """
    knocks: bool = False
    """When mail starts to wait for a closed `window`, `send` is given one `Message.knock`."""
    pulled: bool = False
    """Clients fetch their own messages through `Host.follow`, and `send` is never called."""
    draws_table: bool = False
    """Not public. The platform is the built-in page, which is sent views in place of footers."""
    shared_inbox: bool = False
    """The host's address also gets someone's personal messages, so only players are answered."""
    metered: bool = False
    """Texts cost money, so news is folded together."""
    slow: bool = False
    """People answer in hours, so timers and lobbies are long. `metered` implies it."""
    daily_budget: int | None = None
    """The most that may be sent in a day (UTC), in the units of `Adapter.cost`."""
    price: float = 0
    """What one of those units costs, sent or received, in the operator's own currency."""
    person_share: float = 0.25
    """The part of the budget that one person may receive."""
    chat_gap: float = 0
    """Seconds between messages to one person."""
    group_gap: float = 0
    """Seconds between messages to one group. Topics, addressed as `group/topic`, share it."""
    rate: float | None = None
    """Units of cost a second, over all chats."""
    burst: int = 1
    """How many units may go at once, after a lull."""
    buttons_cost: int = 0
    """What buttons add to a message's cost."""
    greeting: Text = ""
    """The opening words of the first message that each person is sent."""


@dataclass(frozen=True, slots=True, kw_only=True)
class _Input:
    id: str | None = None
    """The platform's id for this input. One that was seen in the last week is ignored."""


@dataclass(frozen=True, slots=True)
class _FromPerson(_Input):
    sender: str = field(repr=False)
    """The person's lasting address, at which they get private messages. Empty if anonymous."""
    name: str = field(default="", kw_only=True, repr=False)
    group: str | None = field(default=None, kw_only=True, repr=False)
    origin: str = field(default="", kw_only=True, repr=False)
    """The sender's IP address, where anyone can make new identities. It is rate-limited too."""
    handle: str = field(default="", kw_only=True, repr=False)
    """What others type after `@` to mean this person."""
    language: str = field(default="", kw_only=True)
    """The sender's language according to the platform, as a tag like `pt-BR`."""
    private: bool = field(default=False, kw_only=True)
    """The input came from a group, but nobody else there saw it. The whole answer is a panel."""
    admin: bool = field(default=False, kw_only=True)
    """The sender is an admin of the group, which matters only to `CLOSE` and `KICK`."""


@dataclass(frozen=True, slots=True)
class Said(_FromPerson):
    """A message. From a group, pass on only what is meant for the host."""

    text: str = field(repr=False)
    opts_in: bool = field(default=False, kw_only=True)
    """From someone who has opted out, this message opts back in and means nothing else."""
    overheard: bool = field(default=False, kw_only=True)
    """The message is in a group and does not name the host, so it may be for someone else."""
    message: str = field(default="", kw_only=True)
    """The platform's id for this message, so that an answer in a group can be a reply to it."""
    is_edit: bool = field(default=False, kw_only=True)
    """An edit is read only if `message` is the sender's latest, and that message did nothing."""
    replies_to: str = field(default="", kw_only=True, repr=False)
    """The address of the person whose message this one answers."""
    mentions: Sequence[tuple[str, str]] = field(default=(), kw_only=True, repr=False)
    """Each name in the text that links to a person, with their address."""
    table: str = field(default="", kw_only=True)
    """Not public. For the page: the code of the table that is shown, which the text is for."""


@dataclass(frozen=True, slots=True)
class Pressed(_FromPerson):
    """A press of a button. A refusal, and any answer in a group, comes back in the receipt."""

    data: str = field(repr=False)
    command: str = field(default="", kw_only=True)
    """Not public. For the page: a control's command. `data` is then its deal's stamp, if any."""
    args: Sequence[str] = field(default=(), kw_only=True, repr=False)
    """Not public. For the page: that command's arguments, or own words to finish a move with."""
    table: str = field(default="", kw_only=True)
    """Not public. For the page: the code of the table that the command is for."""


@dataclass(frozen=True, slots=True)
class Peeked(_FromPerson):
    """A look at one's hand and playable cards, answered in the receipt."""


@dataclass(frozen=True, slots=True)
class Reachable(_Input):
    address: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Gone(_Input):
    """A person or group can no longer be reached. Mail is held, and a stand-in keeps any seat.

    Their next message undoes it, unless they have `opted_out`.
    """

    address: str = field(repr=False)
    opted_out: bool = False


@dataclass(frozen=True, slots=True)
class Moved(_Input):
    """A group has a new address."""

    old: str = field(repr=False)
    new: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class TurnedAway(_Input):
    """A message that the adapter may not answer. If it has a table's code, the owner is told why.

    Nothing of the text or its sender is stored.
    """

    text: str = field(repr=False)
    reason: Text


Input: TypeAlias = Said | Pressed | Peeked | Reachable | Gone | Moved | TurnedAway


@dataclass(frozen=True, slots=True)
class Pick:
    """A move offered in private. Sending `command` in a group makes it without revealing it."""

    spans: Sequence[Span]
    command: str

    @property
    def label(self) -> str:
        return _plain(self.spans)


@dataclass(frozen=True, slots=True)
class Receipt:
    """Proof that an input is committed, with any answer that is for the sender's eyes only."""

    lines: Sequence[Sequence[Span]] = ()
    picks: Sequence[Pick] = ()
    panel: Sequence[Sequence[Span]] = field(default=(), repr=False)
    """Lines to show in the group in place of the text, if only the sender can see them there."""
    buttons: Sequence[Sequence[Button]] = field(default=(), repr=False)
    """The panel's buttons. A press on one is `private`."""
    language: str = field(default="", compare=False)
    """The sender's language, for `Host.translate`."""
    is_refused: bool = field(default=False, compare=False, kw_only=True)
    """Not public. For the page, which then keeps what was typed."""
    goes_to: str = field(default="", compare=False, kw_only=True)
    """Not public. For the page: the table that the sender has opened, joined or asked for."""

    @property
    def text(self) -> str:
        return "\n".join(map(_plain, self.lines))


def _plain(line: Sequence[Span]) -> str:
    return "".join(span.text for span in line if span.kind != "flourish")


def receipt(rendered: str, picks: Sequence[Pick] = ()) -> Receipt:
    return Receipt(lines_in(rendered), picks)


def lines_in(rendered: str) -> list[list[Span]]:
    return [spans(isolated(line)) for line in rendered.splitlines()]
