"""The commands and their flags. Each imports its work when it runs, which keeps start-up quick."""

import io
import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from facedown.problem import Problem


class _App(typer.Typer):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        for stream in (sys.stdin, sys.stdout):
            # A terminal that lacks a player's alphabet must not stop the program.
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        try:
            return super().__call__(*args, **kwargs)
        except Problem as problem:
            sys.exit(f"facedown: {problem}")


app = _App(
    help="Host hidden-hand card games by text message, in chat and in the browser.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    # A pretty traceback shows local variables, and so tokens and hands.
    pretty_exceptions_enable=False,
)
Seed = Annotated[int | None, Option(help="Make the shuffles repeatable.")]
AsJson = Annotated[bool, Option("--json", help="Print it as JSON.")]
Address = Annotated[str, Argument(help="+15551234567, telegram:12345, or CODE:name for a seat.")]


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"facedown {version('facedown')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


@app.command()
def setup(
    routes: Annotated[
        list[str] | None,
        Option("--route", help="network, telegram, android, twilio or a plugin. Repeat it."),
    ] = None,
    answers: Annotated[
        list[str] | None, Option("--set", help="An answer, like SMS_NUMBER=+12025550100.")
    ] = None,
    countries: Annotated[str, Option(help="Where the texters are, like US,CA.")] = "",
    force: Annotated[bool, Option("--force", help="Write answers that fail their check.")] = False,
) -> None:
    """Ask how people will play, check the answers, and write .env."""
    from facedown.cli.setup import setup

    setup(routes or [], answers or [], countries, force=force)


@app.command()
def serve() -> None:
    """Host games on every configured platform."""
    from facedown.cli.serve import serve

    serve()


@app.command()
def play(
    game: Annotated[str, Argument(help="abide, shoes, or a plugin's game.")] = "abide",
    bots: Annotated[int | None, Option(help="How many opponents.  [default: 3]")] = None,
    seed: Seed = None,
) -> None:
    """Play in the terminal against computer players."""
    from facedown.cli.play import play

    play(game, bots, seed)


@app.command()
def script(file: Path) -> None:
    """Run a scripted conversation, on a simulated clock."""
    from facedown.cli.script import run_script

    run_script(file)


@app.command()
def simulate(
    game: str,
    games: Annotated[int, Option(min=1, help="How many games to play.")] = 1000,
    seats: Annotated[
        str, Option(help="A number, or a list like easy,fair,smart,casual,random.")
    ] = "",
    settings: Annotated[
        list[str] | None, Option("--set", help="Like laps=off. laps=25,off compares the two.")
    ] = None,
    seed: Annotated[int, Option(help="Another seed gives other games.")] = 0,
    as_json: AsJson = False,
    report: Annotated[Path | None, Option(help="Write an HTML page with charts.")] = None,
) -> None:
    """Playtest a game with computer players."""
    from facedown.cli.simulate import simulate

    simulate(game, games, seats, settings or [], seed, as_json, report)


@app.command()
def doctor() -> None:
    """Check the settings, the database and each platform."""
    from facedown.cli.doctor import doctor

    raise typer.Exit(0 if doctor() else 1)


@app.command()
def plugins() -> None:
    """List the games and adapters, and any broken plugin."""
    from facedown.cli import operate

    operate.plugins()


@app.command()
def new_plugin(kind: Annotated[str, Argument(help="game or adapter")], name: str) -> None:
    """Write a package to start a plugin from, with tests that pass."""
    from facedown.cli.new_plugin import new_plugin

    new_plugin(kind, name)


@app.command()
def tables() -> None:
    """List the open tables."""
    from facedown.cli.status import tables

    tables()


@app.command()
def status(as_json: AsJson = False) -> None:
    """Show the tables, the queues, the spending and any problem. Fails unless all is well."""
    from facedown.cli.status import status

    raise typer.Exit(0 if status(as_json=as_json) else 1)


@app.command()
def people(
    everyone: Annotated[bool, Option("--all", help="Not only the latest 100.")] = False,
    as_json: AsJson = False,
) -> None:
    """List who has used the host, what each has cost, and who is blocked."""
    from facedown.cli.people import people

    people(None if everyone else 100, as_json=as_json)


@app.command()
def close(code: str) -> None:
    """End a table, and tell its players."""
    from facedown.cli import operate

    operate.close(code)


@app.command()
def block(
    address: Address, undo: Annotated[bool, Option("--undo", help="Lift the block.")] = False
) -> None:
    """Ignore someone, and send them nothing."""
    from facedown.cli import blocking

    blocking.block(address, blocked=not undo)


@app.command()
def forget(address: Address) -> None:
    """Erase someone, as their own FORGET ME would."""
    from facedown.cli import blocking

    blocking.forget(address)


@app.command()
def migrate() -> None:
    """Bring the database up to date, after saving a copy of an SQLite file."""
    from facedown.cli import operate

    operate.migrate()


@app.command()
def backup(
    where: Annotated[str, Argument(help="A new file, or a folder (end a new one with /).")],
    keep: Annotated[int, Option(min=1, help="How many dated backups a folder keeps.")] = 7,
) -> None:
    """Copy the database. Safe while serving."""
    from facedown.cli import backups

    backups.backup(where, keep)


@app.command()
def restore(file: Path) -> None:
    """Fill an empty database from a backup."""
    from facedown.cli import backups

    backups.restore(file)
