"""Does a move cost more among more tables, or later on? docs/performance.md gives the method.

python benchmarks/scale.py [MOVES]
"""

import asyncio
import random
import sys
from pathlib import Path

import uvloop

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.versus import TABLES, hosting, speed, usage
from facedown.core.host.cache import TABLES_KEPT

READINGS = 10


async def memory(moves):
    """Each game is among new people at a new table, so that every cache fills."""
    async with hosting("page", patience=None) as (hosts, deal):
        made = []
        for reading in range(1, READINGS + 1):
            while len(made) < moves * reading / READINGS:
                tables = await deal(TABLES)
                await asyncio.gather(*(table.play(100, made) for table in tables))
                await asyncio.gather(*(p.tab.close() for table in tables for p in table.players))
            print(f"after {len(made):,} moves: {usage(hosts)[1]:.0f} MB", flush=True)


def main(moves=100_000):
    random.seed(0)
    for path in ("page", "sms"):
        for tables, rounds in ((TABLES, 10), (10 * TABLES, 1), (2 * TABLES_KEPT, 1)):
            cpu = uvloop.run(speed(path, tables, 20, rounds))["cpu_ms"]
            print(f"{path}, {tables} live tables: {cpu} ms of CPU a move", flush=True)
    uvloop.run(memory(int(moves)))


if __name__ == "__main__":
    main(*sys.argv[1:])
