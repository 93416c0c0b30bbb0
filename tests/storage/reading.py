"""Looking into a database from outside the host."""

from pathlib import Path

from sqlalchemy import select

from facedown.core.language.marks import unmarked
from facedown.storage.models import Row


def rows(room):
    """As plain tuples, since the repr of a `Row` leaves out the middle of a long value."""
    with room.runtime.writer.store.engine.connect() as connection:
        return {
            name: [tuple(row) for row in connection.execute(select(each))]
            for name, each in Row.metadata.tables.items()
        }


def stored(room):
    """Every row, as lower-case text without the marks of whose each name is."""
    cells = (cell for table in rows(room).values() for row in table for cell in row)
    return unmarked("\n".join(map(str, cells))).lower()


def on_disk(folder, name="f.db"):
    """Every byte of an SQLite file and its WAL, as lower-case text."""
    return (
        b"".join(path.read_bytes() for path in Path(folder).glob(f"{name}*"))
        .decode("latin-1")
        .lower()
    )
