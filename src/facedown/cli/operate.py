"""The operator's small commands."""

from contextlib import suppress

from facedown.cli import database
from facedown.cli.reading import snapshot
from facedown.core.host import health
from facedown.core.host.batch import Batch
from facedown.core.session import service
from facedown.plugins.loading import Plugins
from facedown.problem import Problem
from facedown.program.assembly import switched_on
from facedown.program.settings import Environment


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
    # With no database, there is no running host to have reported anything.
    with suppress(Problem), snapshot() as look:
        for source, problem in health.problems(look.rows, look.shared, look.wall).items():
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
