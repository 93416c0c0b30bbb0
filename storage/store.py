"""The store, on one connection that it reopens whenever it has to."""

import os
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import Connection
from sqlalchemy.exc import (
    DatabaseError,
    DBAPIError,
    InterfaceError,
    OperationalError,
    SQLAlchemyError,
)

from facedown.core.host.store import StoreDown
from facedown.storage import engines
from facedown.storage.engines import Unusable
from facedown.storage.models import Row
from facedown.storage.transaction import SqlTransaction

_OUTAGES = (OperationalError, InterfaceError, DatabaseError)


class SqlStore:
    def __init__(self, url: str = "sqlite://", *, serving: bool = False) -> None:
        """Open a database and migrate it, or raise `Unusable`. One host may be `serving` a file."""
        self.url = engines.parse(url)
        self.shared = self.url.drivername != "sqlite"
        self.engine = engines.engine_for(self.url)
        self._connection: Connection | None = None
        self._socket: socket.socket | None = None
        self._in_use = threading.Lock()
        self._lock: FileLock | None = None
        try:
            self._prepare(serving)
        except BaseException as error:
            self.close()
            if isinstance(error, DBAPIError):
                raise Unusable(engines.reason(error)) from None
            if isinstance(error, OSError):
                raise Unusable(f"{error.strerror}: {self.url.database}") from None
            raise

    def _prepare(self, serving: bool) -> None:
        if engines.in_memory(self.url):
            with self.engine.begin() as connection:
                Row.metadata.create_all(connection)
            return
        from facedown.storage.schema import migrate  # Alembic is slow to import.

        if not self.shared:
            self._claim_file(Path(str(self.url.database)), serving)
        with self.engine.begin() as connection:
            migrate(connection)
        if not self.shared:
            with self.engine.connect() as connection:
                connection.connection.cursor().execute("PRAGMA journal_mode = WAL")

    def _claim_file(self, path: Path, serving: bool) -> None:
        if not path.exists():
            # It will hold hands and phone numbers.
            os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
        if serving:
            self._lock = FileLock(f"{path.resolve()}.lock", thread_local=False)
            try:
                self._lock.acquire(timeout=1)
            except Timeout:
                raise Unusable(
                    "another facedown is serving it. Several hosts need PostgreSQL"
                ) from None

    @contextmanager
    def transaction(self) -> Iterator[SqlTransaction]:
        with self._in_use:
            try:
                connection = self._connection or self._connect()
                with connection.begin():
                    yield SqlTransaction(connection)
            except DBAPIError as error:
                # SQLite reports a damaged file as a bare DatabaseError.
                if error.connection_invalidated or type(error) in _OUTAGES:
                    self._disconnect()
                    raise StoreDown(engines.reason(error)) from None
                raise

    def _connect(self) -> Connection:
        self._connection = self.engine.connect()
        if self.shared:
            driver: Any = self._connection.connection.driver_connection
            self._socket = socket.socket(fileno=os.dup(driver.fileno()))
        return self._connection

    def abandon(self) -> None:
        if self._socket:
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            with suppress(SQLAlchemyError):
                connection.close()
        if self._socket:
            self._socket.close()
            self._socket = None

    def close(self) -> None:
        if self._in_use.locked():
            self.abandon()
        with self._in_use:
            self._disconnect()
        self.engine.dispose()
        if self._lock:
            self._lock.release()
