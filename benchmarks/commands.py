"""How long each `facedown` command takes. docs/performance.md gives the method.

python benchmarks/commands.py [TABLES]
"""

import asyncio
import re
import shutil
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.versus import hosting, multiply
from facedown.program.ports import free_port
from tests.needs import ROOT
from tests.standins.program import Serving, run

NUMBER = "+12025560004"
"""A player at the second table. Only the first is copied."""
ON_A_DATABASE = (
    "status", "people", "people --all", "tables", "plugins", "doctor", "migrate", "backup copy.db",
    "close {code}", f"block {NUMBER}", f"forget {NUMBER}", "restore copy.db",
)  # fmt: skip
ON_NONE = (
    "--help", "play", "script script.txt", "simulate abide --games 100", "new-plugin game mine",
    "setup --route network --set PUBLIC_URL=http://127.0.0.1:{port}",
)  # fmt: skip


def timed(command, folder, **settings):
    began = time.perf_counter()
    done = run(*command.split(), folder=folder, **settings)
    took = time.perf_counter() - began
    # An empty database has no table to close, and nobody to forget.
    assert not done.stderr or re.search("no name|no open table", done.stderr), done.stderr
    return took


async def with_tables(folder, count):
    async with hosting("sms") as ([host], deal):
        for _ in range(2):
            [table] = await deal(1)
            await table.play(10, [])
        await host.stop()
        shutil.copy(host.folder / "facedown.db", folder)
    multiply(folder / "facedown.db", count)


async def times_in(folder, count):
    times = {}
    if count:
        await with_tables(folder, count)
    with Serving(folder) as host:
        await host.start()  # The first start checks every table, since the platforms have changed.
        await host.stop()
        began = time.perf_counter()
        await host.start()
        times["serve"] = time.perf_counter() - began
        await host.stop()
    with closing(sqlite3.connect(folder / "facedown.db")) as database:
        [code] = database.execute("SELECT code FROM tables ORDER BY rowid").fetchone() or ["BKTRW"]
    for command in ON_A_DATABASE:
        into = "restored" if command.startswith("restore") else "facedown"
        url = f"sqlite:///{into}.db"
        times[command] = timed(command.format(code=code), folder, database_url=url, port=host.port)
    return times


def main(count=100_000):
    columns = []
    for each in (0, int(count)):
        with tempfile.TemporaryDirectory() as folder:
            columns.append(asyncio.run(times_in(Path(folder), each)))
    print(f"{'seconds':<44}{'empty':>8}{int(count):>10,}")
    for command in columns[0]:
        print(f"{command:<44}{columns[0][command]:>8.2f}{columns[1][command]:>10.2f}")
    with tempfile.TemporaryDirectory() as folder:
        lines = (ROOT / "docs/transcripts/abide.txt").read_text().splitlines(keepends=True)
        script = (line for line in lines if not line.partition(" ")[0].endswith("<"))
        (Path(folder) / "script.txt").write_text("".join(script))
        for command in ON_NONE:
            print(f"{command:<44}{timed(command.format(port=free_port()), folder):>8.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
