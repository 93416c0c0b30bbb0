"""Copying a whole database. A backup is an SQLite file, whatever it was taken from."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import delete, insert, select
from sqlalchemy.exc import DBAPIError

from facedown.storage import engines
from facedown.storage.engines import Unusable
from facedown.storage.models import Row
from facedown.storage.schema import revision
from facedown.storage.store import SqlStore
from facedown.storage.transaction import chats, house, tables


class NotABackup(Exception):
    pass


def copy_all(source: SqlStore, target: SqlStore) -> None:
    """Raises `Unusable` unless the target is empty."""
    reader = engines.engine_for(source.url, writes=False)
    try:
        with reader.begin() as snapshot, target.engine.begin() as copy:
            if any(copy.execute(select(table).limit(1)).first() for table in (chats, tables)):
                raise Unusable("it already holds players or tables. Restore into an empty database")
            copy.execute(delete(house))
            for table in Row.metadata.sorted_tables:
                rows = snapshot.execute(select(table), execution_options={"yield_per": 1000})
                for some in rows.mappings().partitions():
                    copy.execute(insert(table), [dict(row) for row in some])
    except DBAPIError as error:
        raise Unusable(engines.reason(error)) from None


def back_up(store: SqlStore, path: Path) -> None:
    """Write one consistent snapshot, without holding up the host. The file appears whole or not."""
    with TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, "backup.db")
        with closing(SqlStore(engines.file_url(draft))) as target:
            copy_all(store, target)
        draft.replace(path)


def _snapshot(path: Path, copy: Path) -> None:
    """A killed host's latest commits are in the WAL beside its file."""
    path = path.resolve()
    path.open("rb").close()  # SQLite does not say why it cannot open a file.
    # Immutable, a file can be read even from a folder that cannot be written.
    how = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    with (
        closing(sqlite3.connect(f"{path.as_uri()}?{how}", uri=True)) as source,
        closing(sqlite3.connect(copy)) as target,
    ):
        source.backup(target)


@contextmanager
def opened(path: Path) -> Iterator[SqlStore]:
    """A backup to restore from, or else `NotABackup`."""
    # Opening a backup migrates it, so open a copy.
    with TemporaryDirectory() as folder:
        url = engines.file_url(file := Path(folder, "backup.db"))
        try:
            _snapshot(path, file)
            with engines.engine_for(url, writes=False).begin() as connection:
                if not revision(connection):
                    raise NotABackup("it is not one of facedown's")
        except OSError as error:
            raise NotABackup(error.strerror) from None
        except (sqlite3.Error, Unusable) as error:
            raise NotABackup(str(error)) from None
        except DBAPIError as error:
            raise NotABackup(engines.reason(error)) from None
        with closing(SqlStore(url)) as source:
            yield source
