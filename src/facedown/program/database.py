"""Opening the database that the settings name."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from facedown.core.host.store import StoreDown
from facedown.problem import Problem
from facedown.program.settings import Settings
from facedown.storage.engines import DISK_FULL, Unusable, parse
from facedown.storage.store import SqlStore


class DiskFull(Problem):
    """The disk is full. `serve` waits this out, unlike any other fault in opening the database."""


def missing_file(settings: Settings) -> str | None:
    url = settings.database_url.get_secret_value()
    path = str(parse(url).database) if url.startswith("sqlite:///") else None
    return path if path and not Path(path).exists() else None


def require_existing(settings: Settings) -> None:
    """A mistyped path or the wrong folder must not look like an empty database."""
    if path := missing_file(settings):
        raise Problem(
            f"there is no database at {path}. `facedown serve` makes one; if it has, "
            "check the folder and FACEDOWN_DATABASE_URL"
        )


@contextmanager
def opened(settings: Settings, **how: bool) -> Iterator[SqlStore]:
    """Opens the store, with `how` as the options for `SqlStore`. Its errors become `Problem`s."""
    # SQLite would silently delete a write-ahead log whose database file is missing.
    if (path := missing_file(settings)) and Path(log := f"{path}-wal").exists():
        raise Problem(
            f"{log} holds the latest moves of a database that has been moved. Give it that file's "
            "new name, with -wal on the end, or else delete it"
        )
    try:
        with closing(SqlStore(settings.database_url.get_secret_value(), **how)) as store:
            yield store
    except (Unusable, StoreDown) as error:
        kind = DiskFull if DISK_FULL in str(error) else Problem
        raise kind(f"cannot use the database in FACEDOWN_DATABASE_URL: {error}") from None
