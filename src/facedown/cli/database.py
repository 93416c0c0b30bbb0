"""The configured database, for a command that works beside any running host."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from facedown.core.host.batch import Batch
from facedown.core.host.writer import Job, Writer
from facedown.program.assembly import Assembly
from facedown.program.database import opened, require_existing
from facedown.program.settings import Environment
from facedown.storage.backup import save_before_migrating
from facedown.storage.store import SqlStore

T = TypeVar("T")


def existing() -> Assembly:
    require_existing((assembly := Assembly(Environment.load())).settings)
    return assembly


@contextmanager
def writer() -> Iterator[Writer]:
    assembly = existing()
    with opened(assembly.settings) as store:
        yield assembly.runtime(store).writer


def change(work: Callable[[Batch], T]) -> T:
    with writer() as own:
        return own.do_now(Job(work))


@contextmanager
def migrated(assembly: Assembly) -> Iterator[SqlStore]:
    """Claims the database, and brings it up to date. Only `serve` and `migrate` may do this."""
    with opened(assembly.settings, serving=True, any_format=True) as store:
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
