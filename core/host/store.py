"""What the host needs from a database. Records cross this line as JSON text."""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, Protocol

from facedown.core.session.records.table import Hindrance


class StoreDown(Exception):
    """The database cannot be reached or written for now. Its text holds no data."""


class StoredNote(NamedTuple):
    """A row of the outbox. With no `due` time, it waits for one that has."""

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
    """What `facedown people` shows of a chat. It is a copy, and the chat has the last word."""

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


class Queue(NamedTuple):
    """The notes of one platform and one urgency that are due, now or later."""

    platform: str
    urgent: bool
    notes: int
    oldest: float
    """When the first of them was made."""
    delay: float
    """The longest that one has waited, or will have when it is due."""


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
    """The same, but they count as made at that time, since mail is not late for being asleep."""
    all_due_by: float | None = None
    """Brings forward every note that has been put off."""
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
    """No other is open, in any process, so note ids are in the order of their commits."""

    def shared_state(self) -> str | None: ...

    def seen(self, ids: Collection[str]) -> Collection[str]: ...

    def chats_and_tables(
        self, ids: Collection[str]
    ) -> Sequence[tuple[str, str, str | None, str | None]]:
        """Each chat's id and state, and its table's code and state."""

    def table(self, code: str) -> str | None: ...

    def open_tables(self) -> Iterable[str]: ...

    def hindrances(self) -> Sequence[tuple[Hindrance, int]]:
        """With how many tables each is holding up."""

    def expired_chats(self, now: float) -> Iterable[str]: ...

    def queues(self, now: float) -> Sequence[Queue]: ...

    def mail(self, chats: Collection[str]) -> Sequence[StoredNote]: ...

    def history(self, chat: str, most: int) -> Sequence[StoredNote]:
        """A chat's newest notes, oldest first."""

    def mail_after(self, id: int) -> Sequence[StoredNote]: ...

    def due_chats(self, now: float) -> Sequence[tuple[str, str, bool]]:
        """The platform and id of each chat with mail due, and whether any is urgent."""

    def next_due(self, now: float) -> float | None: ...

    def soonest_tables(self, most: int) -> Sequence[tuple[str, float]]:
        """Codes and deadlines, earliest first."""

    def bounced(self) -> tuple[Sent, Bounce] | None:
        """The oldest sent message that has been reported as failed."""

    def lead(self, platform: str) -> bool:
        """Try to become the one process that polls and sends, until the store is next down."""

    def could_lead(self, platform: str) -> bool:
        """No other process leads it. Asking does not take the lead."""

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
        """Other hosts may be using it."""

    def problems(self) -> dict[str, str]:
        """What is wrong with the place where it is kept, by source."""

    def scrub(self) -> None:
        """Clear all trace of deleted data from the files, if they are the host's own."""

    def abandon(self) -> None:
        """From another thread, make a transaction that hangs raise `StoreDown`."""

    def transaction(self) -> AbstractContextManager[Transaction]:
        """Commits durably on leaving, or raises."""
