"""The operator's small commands."""

from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from facedown.cli import database
from facedown.core.host import health
from facedown.core.host.batch import Batch
from facedown.core.session import service
from facedown.plugins.loading import Plugins
from facedown.problem import Problem
from facedown.program.assembly import Assembly, switched_on
from facedown.program.settings import Environment
from facedown.storage import backup as backups


def plugins() -> None:
    found, environment = Plugins(), Environment.load()
    for name, game in found.games().items():
        print(f"game     {name:<10} {game.title} ({found.source_of(game)})")
    adapters = found.adapters(lambda _: True)
    on = switched_on(found, environment)
    for name, adapter in adapters.items():
        print(f"adapter  {name:<10} {'on' if name in on else 'off'} ({found.source_of(adapter)})")
    for name, problem in found.broken.items():
        print(f"broken   {name}: {problem}")
    for warning in found.warnings:
        print(f"warning  {warning}")
    with suppress(Problem):  # With no database, there is no running host to have reported anything.
        for source, problem in database.read(health.problems).items():
            print(f"failing  {source}: {problem}")


def close(code: str) -> None:
    def work(batch: Batch) -> bool:
        with batch.context() as context:
            return service.close(context, code.upper())

    if not database.change(work):
        raise Problem(f"no open table has the code {code.upper()}")
    print(f"Closed {code.upper()}.")


def migrate() -> None:
    with database.migrated(database.existing()):
        print("The database is up to date.")


def backup(path: Path) -> None:
    if path.exists():
        raise Problem(f"{path} already exists; a backup never overwrites a file")
    with database.existing().store(writes=False, any_format=True) as store:
        try:
            backups.back_up(store, path)
        except OSError as error:
            raise Problem(f"cannot write {path}: {error.strerror}") from None
    print(f"Backed up to {path}. It holds hands and phone numbers, so keep it private.")


def restore(path: Path) -> None:
    assembly = Assembly(Environment.load())
    try:
        # The backup first, since opening the database makes one.
        with backups.opened(path) as source, assembly.store(serving=True) as store:
            backups.copy_all(source, store)
    except backups.NotABackup as error:
        raise Problem(f"cannot restore from {path}: {error}") from None
    stood = datetime.fromtimestamp(database.read(lambda batch: batch.shared.heartbeat), UTC)
    print(f"Restored from {path}, as it stood at {stood:%Y-%m-%d %H:%M:%S} UTC.")
