"""Copying a whole database. A backup is an SQLite file, whatever it was taken from."""

import shutil
from contextlib import closing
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


def _copy(source: SqlStore, target: SqlStore) -> None:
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
        with closing(SqlStore(f"sqlite:///{draft}")) as target:
            _copy(store, target)
        draft.replace(path)


def restore(path: Path, store: SqlStore) -> None:
    """Raises `NotABackup` for the file's faults, and `Unusable` for the database's."""
    # Opening a backup migrates it, so open a copy.
    with TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/backup.db"
        try:
            shutil.copyfile(path, f"{folder}/backup.db")
            with engines.engine_for(engines.parse(url), writes=False).begin() as connection:
                if not revision(connection):
                    raise NotABackup("it is not one of facedown's")
        except OSError as error:
            raise NotABackup(error.strerror) from None
        except DBAPIError as error:
            raise NotABackup(engines.reason(error)) from None
        with closing(SqlStore(url)) as source:
            _copy(source, store)
