"""Copying a whole database. A backup is an SQLite file, whatever it was taken from."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import delete, insert, select
from sqlalchemy.exc import DBAPIError

from facedown.storage import engines
from facedown.storage.engines import Unusable
from facedown.storage.models import Row
from facedown.storage.store import SqlStore
from facedown.storage.transaction import chats, house, tables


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
    # Opening a backup migrates it, so open a copy.
    with TemporaryDirectory() as folder:
        copy = Path(folder, "backup.db")
        copy.write_bytes(path.read_bytes())
        with closing(SqlStore(f"sqlite:///{copy}")) as source:
            _copy(source, store)
