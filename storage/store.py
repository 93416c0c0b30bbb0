"""The store, on one connection that it reopens whenever it has to."""

import os
import shutil
import socket
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, text
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, SQLAlchemyError

from facedown.core.host.store import StoreDown
from facedown.storage import engines, schema
from facedown.storage.engines import Unusable
from facedown.storage.models import Row
from facedown.storage.transaction import PLATFORMS_LED, SqlTransaction

LEAST_ROOM = 64 * 1024
"""A commit needs about this many bytes."""
_OUR_FAULT = (DataError, IntegrityError)
"""The errors that mean a bug. Any other, even a server turning read-only, may be temporary."""


def _check_server(connection: Connection, *, writes: bool) -> None:
    # With SQL_ASCII, the server stores whatever bytes it is given.
    if (encoding := connection.scalar(text("SHOW server_encoding"))) not in ("UTF8", "SQL_ASCII"):
        raise Unusable(f"its encoding is {encoding}. Create it with ENCODING 'UTF8'")
    if writes and connection.scalar(text("SHOW transaction_read_only")) == "on":
        raise Unusable("the server is read-only. Is it a standby?")


def _empty_log(driver: DBAPICursor) -> None:
    driver.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    [(busy, *_)] = driver.fetchall()
    if busy:
        raise StoreDown("another program is reading the database")


def _check_room_to_rewrite(path: Path) -> None:
    """VACUUM writes two copies: one in a temporary file, and one in the WAL."""
    needed, free = 2 * path.stat().st_size, shutil.disk_usage(path).free
    if free < needed:
        raise StoreDown(f"it needs {needed / 1e6:.0f} MB of free disk, and has {free / 1e6:.0f}")


class SqlStore:
    def __init__(
        self,
        url: str | URL = "sqlite://",
        *,
        serving: bool = False,
        writes: bool = True,
        any_format: bool = False,
    ) -> None:
        """Opens or creates a database, or raises `Unusable`. Only one host may be `serving` a file.

        An older format is refused, unless the caller passes `any_format` to copy or migrate it.
        """
        self.older_format: str | None = None
        self.url = engines.parse(url)
        self.shared = self.url.drivername != "sqlite"
        self.engine = engines.engine_for(self.url, writes=writes)
        self._connection: Connection | None = None
        self._socket: socket.socket | None = None
        self._in_use = threading.Lock()
        self._lock: FileLock | None = None
        try:
            self._prepare(serving, writes)
            if self.older_format and not any_format:
                raise Unusable(
                    f"it has the older format {self.older_format}, and has not been touched. "
                    "Stop every host, and run `facedown migrate`"
                )
        except BaseException as error:
            self.close()
            if isinstance(error, DBAPIError):
                raise Unusable(engines.reason(error)) from None
            if isinstance(error, OSError):
                raise Unusable(f"{engines.reason(error)}: {self.url.database}") from None
            raise

    def _prepare(self, serving: bool, writes: bool) -> None:
        if engines.in_memory(self.url):
            with self.engine.begin() as connection:
                Row.metadata.create_all(connection)
            return
        if not self.shared:
            self._claim_file(Path(str(self.url.database)), serving)
        with self.engine.begin() as connection:
            if self.shared:
                _check_server(connection, writes=writes)
            if not (found := schema.revision(connection)):
                schema.migrate(connection)
            elif found != schema.formats()[0]:
                self.older_format = found
        if not self.shared:
            with self.engine.connect() as connection:
                connection.connection.cursor().execute("PRAGMA journal_mode = WAL")

    def migrate(self) -> None:
        """Bring the database up to date, unless an older host is using it."""
        if not self.older_format:
            return
        try:
            with self.engine.begin() as connection:
                # Another new host may have migrated it, and started, since it was opened.
                is_old = schema.revision(connection) == self.older_format
                if is_old and self.shared and connection.scalar(PLATFORMS_LED):
                    raise Unusable("an older host is using it. Stop every host first")
                schema.migrate(connection)
        except DBAPIError as error:
            raise Unusable(engines.reason(error)) from None
        self.older_format = None

    def _claim_file(self, path: Path, serving: bool) -> None:
        if not path.exists():
            # Only the owner may read the file, since it will hold hands and phone numbers.
            os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
        if serving:
            self._lock = self._file_lock()
            try:
                self._lock.acquire(timeout=1)
            except Timeout:
                raise Unusable(
                    "another facedown is serving it, so stop that. Several hosts need PostgreSQL"
                ) from None

    def try_writing(self) -> None:
        """Raises `StoreDown` if the file cannot be written. No row is changed."""
        if not self.shared:
            with self.transaction():
                assert self._connection
                self._connection.exec_driver_sql("PRAGMA user_version = 0")

    def is_served(self, transaction: SqlTransaction) -> bool:
        """True if a host has the database open, even one that cannot write its heartbeat."""
        if self.shared:
            return transaction.platforms_led() > 0
        if not Path((lock := self._file_lock()).lock_file).exists():
            return False
        with suppress(Timeout), lock.acquire(blocking=False):
            return False
        return True

    def problems(self) -> dict[str, str]:
        """Checks the disk's free space, since SQLite can go on for a while in its WAL's space."""
        is_a_file = not self.shared and not engines.in_memory(self.url)
        with suppress(OSError):
            if is_a_file and shutil.disk_usage(str(self.url.database)).free < LEAST_ROOM:
                return {"storage/disk": "the disk is full, so play may stop at any moment"}
        return {}

    def _file_lock(self) -> FileLock:
        return FileLock(f"{Path(str(self.url.database)).resolve()}.lock", thread_local=False)

    @contextmanager
    def transaction(self) -> Iterator[SqlTransaction]:
        with self._in_use:
            try:
                connection = self._connection or self._connect()
                with connection.begin():
                    yield SqlTransaction(connection)
            except DBAPIError as error:
                if isinstance(error, _OUR_FAULT):
                    raise
                self._disconnect()
                raise StoreDown(engines.reason(error)) from None

    def scrub(self) -> None:
        if self.shared or engines.in_memory(self.url):
            return
        with self._in_use:
            try:
                driver = (self._connection or self._connect()).connection.cursor()
                # Empty the WAL first, or each try would add a copy of the database to a stuck WAL.
                _empty_log(driver)
                _check_room_to_rewrite(Path(str(self.url.database)))
                try:
                    # secure_delete misses the copies that are left as rows move between pages.
                    driver.execute("VACUUM")
                finally:
                    # A VACUUM that fails, as under a quota, does not shrink the WAL again.
                    _empty_log(driver)
            except (sqlite3.Error, DBAPIError, OSError) as error:
                raise StoreDown(str(error)) from None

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
