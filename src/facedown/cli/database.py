"""The configured database, for a command that works beside any running host."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from facedown.core.host.batch import Batch
from facedown.core.host.writer import Job, Writer
from facedown.problem import Problem
from facedown.program.assembly import Assembly
from facedown.program.settings import Environment
from facedown.storage.backup import save_before_migrating
from facedown.storage.engines import parse
from facedown.storage.store import SqlStore

T = TypeVar("T")


def existing() -> Assembly:
    """A mistyped path or the wrong folder must not look like an empty database."""
    assembly = Assembly(Environment.load())
    url = assembly.settings.database_url.get_secret_value()
    if url.startswith("sqlite:///") and not Path(path := str(parse(url).database)).exists():
        raise Problem(
            f"there is no database at {path}. `facedown serve` makes one; if it has, "
            "check the folder and FACEDOWN_DATABASE_URL"
        )
    return assembly


@contextmanager
def writer(*, writes: bool = True) -> Iterator[Writer]:
    assembly = existing()
    with assembly.store(writes=writes) as store:
        yield assembly.runtime(store).writer


def read(work: Callable[[Batch], T]) -> T:
    with writer(writes=False) as opened:
        return opened.do_now(Job(work))


def change(work: Callable[[Batch], T]) -> T:
    with writer() as opened:
        return opened.do_now(Job(work))


@contextmanager
def migrated(assembly: Assembly) -> Iterator[SqlStore]:
    """Claim the database, and bring it up to date. Only `serve` and `migrate` may do this."""
    with assembly.store(serving=True, any_format=True) as store:
        if older := store.older_format:
            if copy := save_before_migrating(store):
                print(
                    f"Saved a copy at {copy}. It holds hands and phone numbers, and FORGET ME "
                    "does not reach it, so delete it once the upgrade has worked.",
                    flush=True,
                )
            store.migrate()
            print(f"Migrated the database from format {older}.", flush=True)
        yield store
