"""A cache of recent records, as JSON and parsed, so that a move need not read or parse them."""

from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import TypeAdapter

from facedown.core.games.match import Match, Saved
from facedown.core.host.codecs import CHAT, TABLE
from facedown.core.host.store import StoredNote
from facedown.core.session.records.notes import Note

T = TypeVar("T")
TABLES_KEPT = 512
CHATS_KEPT = 4 * TABLES_KEPT


class Queued(NamedTuple):
    """A note in the outbox. The cache and the couriers share it, so it must not be changed."""

    row: StoredNote
    note: Note

    def is_due(self, wall: float) -> bool:
        return self.row.due is not None and self.row.due <= wall


def _trim(kept: dict[str, Any], most: int) -> None:
    for key in list(islice(kept, max(0, len(kept) - most))):
        del kept[key]


@dataclass
class Rows(Generic[T]):
    """Each row's JSON (None if there is no such row) and its parsed record (None while taken)."""

    codec: TypeAdapter[T]
    rows: dict[str, tuple[str | None, T | None]] = field(default_factory=dict)

    def put(self, key: str, stored: str | None, record: T | None = None) -> None:
        self.rows.pop(key, None)
        self.rows[key] = stored, record

    def stored(self, key: str) -> str | None:
        return self.rows[key][0] if key in self.rows else None

    def is_at_hand(self, key: str) -> bool:
        """True if `take` can return the record without reading or parsing anything."""
        return key in self.rows and (self.rows[key][0] is None or self.rows[key][1] is not None)

    def take(self, key: str) -> T | None:
        """Returns a record that the caller may change. Until `put`, other callers get a copy."""
        stored, record = self.rows[key]
        self.put(key, stored)
        return record or (self.codec.validate_json(stored) if stored else None)


class Cache:
    def __init__(self) -> None:
        self.chats, self.tables = Rows(CHAT), Rows(TABLE)
        self.matches: dict[str, tuple[Saved, Match]] = {}
        """Each table's match by table code, with the form in which the match was last saved."""
        self.mail: dict[str, list[Queued]] = {}
        """Each chat's waiting mail. A courier may hold a list, so replace it, never mutate it."""
        self._version: int | None = None

    def open(self, version: int) -> None:
        """Begins a transaction. Unless `close` follows, the next `open` empties the cache."""
        is_current, self._version = version == self._version, None
        _trim(self.chats.rows, CHATS_KEPT if is_current else 0)
        _trim(self.tables.rows, TABLES_KEPT if is_current else 0)
        _trim(self.matches, TABLES_KEPT if is_current else 0)
        _trim(self.mail, CHATS_KEPT if is_current else 0)

    def close(self, version: int) -> None:
        """Marks the cache as matching this version of the database, after a commit."""
        self._version = version
