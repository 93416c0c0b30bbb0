"""facedown beside boardgame.io. docs/performance.md gives the method.

python benchmarks/versus.py [--quick] [--json]
"""

import argparse
import asyncio
import json
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path

import psutil
import uvloop

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.players import Table, platform
from tests.standins.postgres import Postgres
from tests.standins.program import COMMAND, Serving, environment

PEER = Path(__file__).parent / "peer"
TABLES = 50
CAVEAT = (
    "The peer pushes over a WebSocket, which is cheaper than the HTTP calls that SMS and\n"
    "Telegram need; the page row is the like-for-like case. The peer's file store does not fsync."
)


def peer(*arguments):
    if not (PEER / "node_modules").exists():
        install = ["npm", "install", "--no-package-lock", "--no-audit", "--no-fund"]
        subprocess.run(install, cwd=PEER, check=True, stdout=subprocess.DEVNULL)
    printed = subprocess.check_output(["node", "bench.js", *map(str, arguments)], cwd=PEER)
    return json.loads(printed.splitlines()[-1])


def peer_speed(store, tables, moves):
    found = peer("speed", store, tables, moves)
    names = {
        "moves_per_s": "movesPerS",
        "cpu_ms": "serverCpuMsPerMove",
        "p50_ms": "p50Ms",
        "p99_ms": "p99Ms",
    }
    return {ours: found[theirs] for ours, theirs in names.items()} | {"rss_mb": found["rssMB"]}


@asynccontextmanager
async def hosting(path, processes=1, database=None, patience=600):
    """Yields the hosts, and a coroutine function that deals a number of tables."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        hosts = [stack.enter_context(Serving(folder)) for _ in range(processes)]
        settings, new_player = await stack.enter_async_context(platform(path, hosts))
        for host in hosts:
            url = database or f"sqlite:///{folder}/facedown.db"
            await host.start(**settings, pacing="off", public_url=hosts[0].url, database_url=url)
        async with asyncio.timeout(patience):
            yield (
                hosts,
                lambda count: asyncio.gather(*(Table().deal(new_player) for _ in range(count))),
            )


def usage(hosts):
    processes = [psutil.Process(host.process.pid) for host in hosts]
    cpu = sum(sum(process.cpu_times()[:2]) for process in processes)
    return cpu, sum(process.memory_info().rss for process in processes) / 2**20


async def measure(hosts, deal, tables, moves, rounds=1):
    await asyncio.gather(*(table.play(10, []) for table in await deal(10)))
    latencies, cpu, wall = [], 0, 0
    for _ in range(rounds):
        dealt = await deal(tables)
        cpu_before, began = usage(hosts)[0], time.perf_counter()
        await asyncio.gather(*(table.play(moves, latencies) for table in dealt))
        wall, cpu = wall + time.perf_counter() - began, cpu + usage(hosts)[0] - cpu_before
    latencies.sort()
    return {
        "moves_per_s": round(len(latencies) / wall),
        "cpu_ms": round(1000 * cpu / len(latencies), 2),
        "p50_ms": round(1000 * latencies[len(latencies) // 2], 1),
        "p99_ms": round(1000 * latencies[len(latencies) * 99 // 100], 1),
        "rss_mb": round(usage(hosts)[1]),
    }


async def speed(path, tables, moves, rounds=1, **how):
    async with hosting(path, **how) as (hosts, deal):
        return await measure(hosts, deal, tables, moves, rounds)


async def idle_tables():
    """The growth in memory from 500 dealt tables to 1,500."""
    async with hosting("sms") as (hosts, deal):
        sizes = []
        for _ in range(30):
            await deal(TABLES)
            sizes.append(usage(hosts)[1])
        return round(sizes[-1] - sizes[9], 1)


def multiply(path, count):
    """Copy one real table, with its four people and their held mail, until there are `count`."""
    numbers = f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})"
    anew = "lower(hex(randomblob(12)))"
    with closing(sqlite3.connect(path)) as database, database:
        for table, columns, each in (
            ("tables", f"upper({anew}), deadline + i, ended, state", 1),
            ("chats", f"{anew}, table_code, expires, state", 4),
            ("people", f"{anew}, platform, address, name, blocked, day{', 0' * 8}", 4),
            ("outbox", f"-4 * i - place, platform, {anew}, made, NULL, 0, 0, note", 4),
            ("seen", f"{anew}, at", 10),
        ):
            some = f"SELECT *, row_number() OVER () AS place FROM {table} LIMIT {each}"
            database.execute(f"{numbers} INSERT INTO {table} SELECT {columns} FROM n, ({some})")


async def among_stored(count):
    async with hosting("sms") as ([host], deal):
        await asyncio.gather(*(table.play(30, []) for table in await deal(2)))
        await host.stop()
        await asyncio.to_thread(multiply, host.folder / "facedown.db", count)
        await host.start()
        return await measure([host], deal, TABLES, 100)


def start_up(*arguments, until=b""):
    """The best of five, in seconds."""
    times = []
    for _ in range(5):
        began, pipes = time.perf_counter(), {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([*COMMAND, *arguments], env=environment({}), **pipes) as process:
            next(line for line in process.stdout if until in line)
            times.append(time.perf_counter() - began)
            process.communicate()
    return round(min(times), 2)


def runs(quick):
    moves = 30 if quick else 100
    yield "peer, file store", peer_speed("flatfile", TABLES, moves)
    yield "peer, in memory", peer_speed("memory", TABLES, moves)
    for path in ("sms", "page"):
        yield f"{path}, SQLite", uvloop.run(speed(path, TABLES, moves))
    if quick:
        return
    yield "telegram, SQLite", uvloop.run(speed("telegram", TABLES, moves))
    with Postgres() as server:
        for processes in (1, 2):
            how = {"processes": processes, "database": server.new_database()}
            yield f"sms, PostgreSQL x{processes}", uvloop.run(speed("sms", TABLES, moves, **how))
    yield "peer, one table", peer_speed("flatfile", 1, 1000)
    for path in ("sms", "page"):
        yield f"{path}, one table", uvloop.run(speed(path, 1, moves, rounds=10))
    for count in (1000, 100_000):
        yield f"sms, {count:,} stored", uvloop.run(among_stored(count))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only the peer, SMS and the page")
    parser.add_argument("--json", action="store_true", help="end with one line of JSON")
    flags, rows = parser.parse_args(), {}
    random.seed(0)
    print(f"{'':<22}{'moves/s':>9}{'CPU ms':>9}{'p50 ms':>9}{'p99 ms':>9}{'RSS MB':>9}")
    for name, row in runs(flags.quick):
        rows[name] = row
        print(f"{name:<22}" + "".join(f"{value:>9g}" for value in row.values()), flush=True)
    durable = rows["peer, file store"]["moves_per_s"]
    figures = {
        "ratio_to_durable_peer": round(rows["sms, SQLite"]["moves_per_s"] / durable, 2),
        "page_ratio_to_durable_peer": round(rows["page, SQLite"]["moves_per_s"] / durable, 2),
    }
    if not flags.quick:
        memory = peer("rss", "flatfile", 1000)
        figures |= {
            "peer_mb_per_1000_idle_tables": round(
                memory["created"]["rssMB"] - memory["idle"]["rssMB"], 1
            ),
            "mb_per_1000_idle_tables": uvloop.run(idle_tables()),
            "help_s": start_up("--help"),
            "play_to_prompt_s": start_up("play", until=b"Reply e.g."),
        }
    print(CAVEAT, *(f"{name}: {value}" for name, value in figures.items()), sep="\n")
    if flags.json:
        print(json.dumps(figures | {"runs": rows}))


if __name__ == "__main__":
    main()
