"""The store, on one connection that it reopens whenever it has to."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError, SQLAlchemyError

from facedown.core.host.store import StoreDown
from facedown.storage import engines
from facedown.storage.engines import Unusable
from facedown.storage.models import Row
from facedown.storage.transaction import SqlTransaction


class SqlStore:
    def __init__(self, url: str = "sqlite://", *, serving: bool = False) -> None:
        """Open a database and migrate it, or raise `Unusable`. One host may be `serving` a file."""
        self.url = engines.parse(url)
        self.shared = self.url.drivername != "sqlite"
        self.engine = engines.engine_for(self.url)
        self._connection: Connection | None = None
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
        try:
            self._connection = self._connection or self.engine.connect()
            with self._connection.begin():
                yield SqlTransaction(self._connection)
        except DBAPIError as error:
            if error.connection_invalidated or isinstance(error, OperationalError | InterfaceError):
                self._disconnect()
                raise StoreDown(engines.reason(error)) from None
            raise

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            with suppress(SQLAlchemyError):
                connection.close()

    def close(self) -> None:
        self._disconnect()
        self.engine.dispose()
        if self._lock:
            self._lock.release()
