"""Kill the host over and over while fifty tables play. docs/running.md gives the method.

python benchmarks/faults.py [--postgres] [--kills 200] [--tables 50] [--hasty]
"""

import argparse
import asyncio
import random
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack, closing
from pathlib import Path

import psutil
import uvloop

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks import checker
from benchmarks.crowd import Crowd
from tests.standins import telegram, twilio
from tests.standins.postgres import Postgres
from tests.standins.program import COMMAND, Serving, prefixed, until
from tests.standins.serving import Silence

SEND_FAULT_CHANCE = 0.01


class Saboteur:
    def __init__(self, hosts, postgres):
        self.hosts, self.postgres = hosts, postgres
        self.done, self.takeovers, self.metrics = Counter(), [], ""

    def spoil_send(self, too_many, broken):
        if random.random() >= SEND_FAULT_CHANCE:
            return None
        name, fault = random.choice(
            [
                ("429s", too_many),
                ("500s", broken),
                ("sends dropped unanswered", lambda: Silence(delivers=False, seconds=0.5)),
                ("sends delivered unanswered", lambda: Silence(delivers=True, seconds=0.5)),
            ]
        )
        self.done[name] += 1
        return fault()

    def leads(self, host):
        """How many platforms it has begun to lead since it started."""
        return host.log.read_text().rpartition("\f")[2].count('"leading"')

    async def kill(self):
        host = random.choice(self.hosts)
        self.metrics += (await host.get("/metrics", Authorization="Bearer metrics-token"))[1]
        other = next((each for each in self.hosts if each is not host), None)
        before = other and self.leads(other)
        sole_leader = other and before == 0 and self.leads(host) > 0
        host.kill()
        self.done["kills"] += 1
        if sole_leader:
            began = time.monotonic()
            await until(lambda: self.leads(other) >= 2)
            self.takeovers.append(time.monotonic() - began)
        with host.log.open("a") as log:
            log.write("\f")
        await host.start()

    async def hurt_database(self):
        [host, *_] = self.hosts
        if self.postgres:
            self.done["PostgreSQL crashes"] += 1
            await asyncio.to_thread(self.postgres.crash)
            await asyncio.to_thread(self.postgres.start)
        elif self.done["locks"] <= self.done["full disks"]:
            self.done["locks"] += 1
            path = host.folder / "facedown.db"
            with closing(sqlite3.connect(path, timeout=30, check_same_thread=False)) as other:
                await asyncio.to_thread(other.execute, "BEGIN IMMEDIATE")
                await asyncio.sleep(3)
        else:
            # With this limit, the kernel fails the host's writes as a full disk would.
            self.done["full disks"] += 1
            process, no_limit = psutil.Process(host.process.pid), psutil.RLIM_INFINITY
            process.rlimit(psutil.RLIMIT_FSIZE, (4096, no_limit))
            await asyncio.sleep(1.5)
            process.rlimit(psutil.RLIMIT_FSIZE, (no_limit, no_limit))

    async def run(self, kills):
        for count in range(kills):
            if count % 10 in (1, 2):
                await self.hurt_database()
                await asyncio.sleep(0.5)
            await asyncio.sleep(random.uniform(0.1, 1.2))
            await self.kill()


async def fault_run(kills, tables, *, on_postgres=False, hasty=False):
    """Returns the checker's counts, and what was done to the host."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = stack.enter_context(Postgres()) if on_postgres else None
        command = [sys.executable, Path(__file__).with_name("hasty_host.py")] if hasty else COMMAND
        hosts = [stack.enter_context(Serving(folder, command)) for _ in range(1 + on_postgres)]
        sms = await stack.enter_async_context(twilio.Twilio(hosts[0].url, *(h.url for h in hosts)))
        chat = await stack.enter_async_context(telegram.Telegram(rates=False))
        settings = prefixed("sms", sms.settings) | prefixed("telegram", chat.settings)
        settings |= {"pacing": "off", "log_level": "debug", "metrics_token": "metrics-token"}
        settings |= {"database_url": postgres.new_database()} if postgres else {}
        for host in hosts:
            await host.start(public_url=hosts[0].url, **settings)

        crowd, saboteur = Crowd(sms, chat, tables, thinking=1), Saboteur(hosts, postgres)
        await asyncio.gather(*(table.sit_down() for table in crowd.tables))
        sms.fault = lambda *_: saboteur.spoil_send(
            lambda: twilio.error(20429, 429), lambda: twilio.error(20500, 500)
        )
        chat.fault = lambda *_: saboteur.spoil_send(
            lambda: telegram.error(429, "Too Many Requests", retry_after=1),
            lambda: telegram.error(500, "Internal Server Error"),
        )
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(player.play()) for player in crowd.players]
            await saboteur.run(kills)
            sms.fail()
            chat.fail()
            await crowd.finish(patience=3 if hasty else 20)
            for task in playing:
                task.cancel()

        found = checker.judge([table.record for table in crowd.tables])
        secrets = [twilio.TOKEN, telegram.TOKEN, "metrics-token", *map(str, chat.chats)]
        secrets += [number[2:] for number in [twilio.NUMBER, *sms.phones]]
        output = saboteur.metrics + "".join(host.log.read_text() for host in hosts)
        found["secrets in logs or metrics"] = checker.leaks(output, secrets)
        found["bugs logged"] = output.count('"event": "bug"')
        if saboteur.takeovers:
            saboteur.done["takeovers timed"] = len(saboteur.takeovers)
            saboteur.done["slowest takeover, s"] = round(max(saboteur.takeovers), 1)
        return found, saboteur.done


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true", help="two hosts on PostgreSQL")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--hasty", action="store_true", help="a host that acknowledges too early")
    flags = parser.parse_args()
    run = fault_run(flags.kills, flags.tables, on_postgres=flags.postgres, hasty=flags.hasty)
    found, done = uvloop.run(run)
    for name, count in [*sorted(done.items()), *found.items()]:
        print(f"{name:<32}{count:>8}")
    sys.exit(any(count for name, count in found.items() if name not in checker.ALLOWED))


if __name__ == "__main__":
    main()
