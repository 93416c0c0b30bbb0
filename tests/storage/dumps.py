"""Databases as releases wrote them. Never edit a dump: add one for each new format."""

import sqlite3
from contextlib import closing
from pathlib import Path

from facedown.storage.backup import copy_all, opened
from facedown.storage.store import SqlStore

DUMPS = Path(__file__).parent / "released"


def load(name, database, folder):
    with closing(sqlite3.connect(folder / "old.db")) as old:
        old.executescript((DUMPS / f"{name}.sql").read_text("utf-8"))
    with closing(SqlStore(database)) as store:
        restore(folder / "old.db", store)


def restore(path, store):
    with opened(path) as backup:
        copy_all(backup, store)
