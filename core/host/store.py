"""What the host needs from a database. Records are passed to and from it as JSON text."""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, Protocol

from facedown.core.session.records.table import Hindrance


class StoreDown(Exception):
    """The database cannot be reached or written for now. The error's text holds no stored data."""


class StoredNote(NamedTuple):
    """A row of the outbox. A note with no `due` time is held until another for its chat is due."""

    id: int
    platform: str
    chat: str
    made: float
    due: float | None
    urgent: bool
    pulled: bool
    note: str


class StoredChat(NamedTuple):
    id: str
    table_code: str | None
    expires: float | None
    state: str


class ListedPerson(NamedTuple):
    """What `facedown people` shows of a chat. These are copies: the `Chat` is authoritative."""

    id: str
    platform: str
    address: str
    name: str
    blocked: bool
    day: int
    day_games: int
    day_sent: int
    day_received: int
    day_money: float
    month_games: int
    month_sent: int
    month_received: int
    month_money: float


class StoredTable(NamedTuple):
    code: str
    deadline: float | None
    ended: float | None
    state: str


class Sent(NamedTuple):
    """A message that its platform may yet report as failed."""

    ref: str
    chat: str
    at: float
    note: str


class Backlog(NamedTuple):
    """A summary of the notes of one platform and one urgency that have a due time."""

    platform: str
    urgent: bool
    notes: int
    oldest: float
    """When the oldest of the notes was made."""
    delay: float
    """The longest that any of the notes has waited, or will have waited when it is due."""


class BounceKind(StrEnum):
    LATER = "later"
    REFUSED = "refused"
    SETUP = "setup"
    CLOSED = "window closed"
    GONE = "gone"
    OPTED_OUT = "opted out"


class Bounce(NamedTuple):
    ref: str
    at: float
    kind: BounceKind
    reason: str


@dataclass
class Changes:
    """All that one batch writes."""

    shared_state: str | None = None
    seen: dict[str, float] = field(default_factory=dict)
    chats: dict[str, StoredChat] = field(default_factory=dict)
    people: dict[str, ListedPerson | None] = field(default_factory=dict)
    tables: dict[str, StoredTable] = field(default_factory=dict)
    hindered: dict[str, Hindrance | None] = field(default_factory=dict)
    notes: list[StoredNote] = field(default_factory=list)
    delivered: list[int] = field(default_factory=list)
    rewritten: dict[int, tuple[float | None, str]] = field(default_factory=dict)
    """For a note that was sent in part or put off, a new due time and what is left."""
    put_off: dict[str, float | None] = field(default_factory=dict)
    """For a chat, a new due time for all its notes."""
    renewed: dict[str, float] = field(default_factory=dict)
    """Like `put_off`, but also resets `made`, so that mail held for quiet hours is not late."""
    all_due_by: float | None = None
    """A wall time to which every later due time in the outbox is brought forward."""
    erased: list[str] = field(default_factory=list)
    forwarded: list[tuple[str, str]] = field(default_factory=list)
    sent: list[Sent] = field(default_factory=list)
    bounces: list[Bounce] = field(default_factory=list)
    answered: list[str] = field(default_factory=list)
    """Refs whose bounce has been dealt with."""


class Cutoffs(NamedTuple):
    """Rows from before these times are deleted."""

    now: float
    sent: float
    seen: float
    unsent: float
    ended: float


class Transaction(Protocol):
    """The only open transaction in any process, so note ids are in the order of their commits."""

    def shared_state(self) -> str | None: ...

    def seen(self, ids: Collection[str]) -> Collection[str]: ...

    def chats_and_tables(
        self, ids: Collection[str]
    ) -> Sequence[tuple[str, str, str | None, str | None]]:
        """Each chat's id and state, and its table's code and state."""

    def table(self, code: str) -> str | None: ...

    def open_tables(self) -> Iterable[str]: ...

    def hindrances(self) -> Sequence[tuple[Hindrance, int]]:
        """Returns each hindrance, with the number of tables that it is holding up."""

    def expired_chats(self, now: float) -> Iterable[str]: ...

    def queues(self, now: float) -> Sequence[Backlog]: ...

    def mail(self, chats: Collection[str]) -> Sequence[StoredNote]: ...

    def history(self, chat: str, most: int) -> Sequence[StoredNote]:
        """A chat's newest notes, oldest first."""

    def mail_after(self, id: int) -> Sequence[StoredNote]: ...

    def due_chats(self, now: float) -> Sequence[tuple[str, str, bool]]:
        """The platform and id of each chat with mail due, and whether any is urgent."""

    def next_due(self, now: float) -> float | None: ...

    def soonest_tables(self, most: int) -> Sequence[tuple[str, float]]:
        """Returns the codes and deadlines of the tables whose deadlines are earliest, in order."""

    def bounced(self) -> tuple[Sent, Bounce] | None:
        """The oldest sent message that has been reported as failed."""

    def lead(self, platform: str) -> bool:
        """Try to become the one process that polls and sends, until the store is next down."""

    def could_lead(self, platform: str) -> bool:
        """True if no other process leads the platform. Asking does not take the lead."""

    def write(self, changes: Changes) -> None: ...

    def edit_records(self, holding: str, edit: Callable[[str], str]) -> Collection[str]:
        """Rewrite each table, chat and note whose JSON holds this text.

        Returns the chats whose record or mail has changed.
        """

    def edit_chats(self, ids: Collection[str], edit: Callable[[str], str]) -> None: ...

    def purge(self, cutoffs: Cutoffs) -> None: ...


class Store(Protocol):
    @property
    def shared(self) -> bool:
        """True if other hosts may be using the same database."""

    def problems(self) -> dict[str, str]:
        """Returns any problems with the database's storage, such as a full disk, by source."""

    def scrub(self) -> None:
        """Clear all trace of deleted data from the files, if they are the host's own."""

    def abandon(self) -> None:
        """From another thread, make a transaction that hangs raise `StoreDown`."""

    def transaction(self) -> AbstractContextManager[Transaction]:
        """Opens a transaction. Leaving the block commits it durably, or raises."""
