"""Read-only database access for commands that only report. It is quick, as no plugin loads."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pydantic import TypeAdapter

from facedown.core.host.shared_state import SharedState
from facedown.program.database import opened, require_existing
from facedown.program.settings import Environment, Settings
from facedown.storage.store import SqlStore
from facedown.storage.transaction import SqlTransaction


class Snapshot(NamedTuple):
    store: SqlStore
    rows: SqlTransaction
    shared: SharedState
    wall: float


@contextmanager
def snapshot() -> Iterator[Snapshot]:
    """Reads the database without a lock, so it works even beside a host that is stuck."""
    require_existing(settings := Environment.load().read(Settings))
    with opened(settings, writes=False) as store, store.transaction() as rows:
        stored, wall = rows.shared_state(), time.time()
        shared = TypeAdapter(SharedState).validate_json(stored) if stored else SharedState(0)
        yield Snapshot(store, rows, shared, wall)
