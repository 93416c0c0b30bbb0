"""Copying a whole database. A backup is an SQLite file, whatever it was taken from."""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, MetaData, delete, func, insert, inspect, select
from sqlalchemy.exc import DBAPIError

from facedown.storage import engines, schema
from facedown.storage.engines import Unusable
from facedown.storage.models import Row
from facedown.storage.store import SqlStore
from facedown.storage.transaction import RECORDS, chats, house, tables

CACHE_KILOBYTES = 100_000
"""Ids are random, so filling an index is slow unless the whole index fits in the cache."""


class NotABackup(Exception):
    pass


def _copy_within_sqlite(source: SqlStore, copy: Connection, found: MetaData) -> None:
    """No row passes through Python, so this is several times faster. It reads one snapshot."""
    copy.exec_driver_sql("ATTACH DATABASE ? AS source", (source.url.database,))
    copy.exec_driver_sql(f"PRAGMA cache_size = -{CACHE_KILOBYTES}")
    for table in found.sorted_tables:
        original = table.to_metadata(MetaData(), schema="source")
        copy.execute(insert(table).from_select(table.columns.keys(), select(original)))


def _copy_rows(source: SqlStore, copy: Connection, names: Collection[str]) -> None:
    """Copies rows by the copy's own schema, since the format may be older than the models."""
    (found := MetaData()).reflect(copy, only=list(names))
    if copy.dialect.name == "sqlite" and not source.shared and not engines.in_memory(source.url):
        _copy_within_sqlite(source, copy, found)
        return
    with engines.engine_for(source.url, writes=False).begin() as snapshot:
        for table in found.sorted_tables:
            rows = snapshot.execute(select(table), execution_options={"yield_per": 1000})
            for some in rows.mappings().partitions():
                copy.execute(insert(table), [dict(row) for row in some])


def copy_all(source: SqlStore, target: SqlStore) -> None:
    """Copies every row into the target. Raises `Unusable` unless the target is empty."""
    try:
        with target.engine.begin() as copy:
            if any(copy.execute(select(table).limit(1)).first() for table in (chats, tables)):
                raise Unusable("it already holds players or tables. Restore into an empty database")
            copy.execute(delete(house))
            _copy_rows(source, copy, Row.metadata.tables)
    except DBAPIError as error:
        raise Unusable(engines.reason(error)) from None


def back_up(store: SqlStore, path: Path) -> None:
    """Write one consistent snapshot, in the store's own format. The file appears whole or not."""
    with TemporaryDirectory(dir=path.parent) as folder:
        (draft := Path(folder, "backup.db")).touch(0o600)
        try:
            with engines.engine_for(engines.file_url(draft)).begin() as copy:
                schema.migrate(copy, store.older_format or "head")
                # An older format may have tables that the models have since lost.
                _copy_rows(store, copy, {*inspect(copy).get_table_names()} - {"alembic_version"})
        except DBAPIError as error:
            raise Unusable(f"cannot copy it to {path}: {engines.reason(error)}") from None
        draft.replace(path)


def save_before_migrating(store: SqlStore) -> Path | None:
    """Copy an SQLite file that has an older format, and return where the copy is."""
    if store.shared or not store.older_format:
        return None
    file = Path(str(store.url.database)).resolve()
    name = f"before-{datetime.now(UTC):%Y%m%d-%H%M%S}-{file.name}"
    try:
        back_up(store, copy := file.with_name(name))
    except OSError as error:
        raise Unusable(f"cannot save a copy before migrating it: {error.strerror}") from None
    return copy


def _check_whole(database: sqlite3.Connection, size: int) -> None:
    """Checks the size and integrity. SQLite reads a cut-off page as zeros, so it may not notice."""
    [(page_size,)] = database.execute("PRAGMA page_size")
    if size % page_size:
        raise NotABackup("it is damaged: its end is missing")
    [(verdict,), *_] = database.execute("PRAGMA integrity_check")
    if verdict != "ok":
        raise NotABackup("it is damaged: SQLite's integrity check fails")


def _check_records(connection: Connection) -> None:
    for column in RECORDS:
        if connection.scalar(select(func.count()).where(func.json_valid(column) == 0)):
            raise NotABackup(f"it is damaged: a row of {column.table.name!r} cannot be read")


def _snapshot(path: Path, copy: Path) -> None:
    """Copies a file through SQLite, to include any commits that a killed host left in the WAL."""
    path = path.resolve()
    path.open("rb").close()  # SQLite does not say why it cannot open a file.
    # A file opened as immutable can be read even from a folder that cannot be written.
    how = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    with (
        closing(sqlite3.connect(f"{path.as_uri()}?{how}", uri=True)) as source,
        closing(sqlite3.connect(copy)) as target,
    ):
        source.backup(target)
        _check_whole(target, path.stat().st_size)


@contextmanager
def opened(path: Path) -> Iterator[SqlStore]:
    """Yields a checked and migrated store to restore from, or raises `NotABackup`."""
    # The backup may need migrating, so open a copy.
    with TemporaryDirectory() as folder:
        url = engines.file_url(file := Path(folder, "backup.db"))
        try:
            _snapshot(path, file)
            with engines.engine_for(url, writes=False).begin() as connection:
                if not schema.revision(connection):
                    raise NotABackup("it is not one of facedown's")
                _check_records(connection)
        except OSError as error:
            raise NotABackup(error.strerror) from None
        except (sqlite3.Error, Unusable) as error:
            raise NotABackup(str(error)) from None
        except DBAPIError as error:
            raise NotABackup(engines.reason(error)) from None
        with closing(SqlStore(url, any_format=True)) as source:
            source.migrate()
            yield source
