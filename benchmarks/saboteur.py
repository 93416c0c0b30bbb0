"""What goes wrong in a fault run: with the hosts, the database and the platforms."""

import asyncio
import math
import random
import sqlite3
import time
from collections import Counter
from contextlib import closing

import psutil

from benchmarks.checker import TIMER
from tests.standins import telegram, twilio
from tests.standins.program import until
from tests.standins.serving import Silence

SEND_FAULT_CHANCE = 0.01
KILLS_IN_A_STORM = 20
DRAIN = 15
"""No deadline fires for this long after a start or a takeover."""
FREEZE = 9
"""Long enough for PostgreSQL to drop the host."""
LONG = TIMER + 8
"""A flood wait or an outage, in seconds."""
LOOPBACK_NAMES = "127.0.0.1", "localhost"
"""Each host calls the stand-ins by its own, so that they can tell which sent a message."""
BAD_NUMBERS = {"+12025550901": 99999, "+12025550902": 21211, "+12025550903": 21608}
"""Every text to one of these gets its error."""


class Saboteur:
    def __init__(self, hosts, postgres, crowd):
        self.hosts, self.postgres, self.crowd = hosts, postgres, crowd
        self.done, self.takeovers, self.metrics = Counter(), [], ""
        self.chance, self.back_at = 0, {}
        """When each platform's outage ends, and each chat's flood wait."""
        crowd.sms.fault, crowd.telegram.fault = self._spoil_text, self._spoil_message

    def _left(self, what):
        return max(0, self.back_at.get(what, 0) - time.monotonic())

    def _spoil_text(self, to, text):
        if to in BAD_NUMBERS:
            self.done["texts to bad numbers"] += 1
            return twilio.error(BAD_NUMBERS[to])
        if self._left("sms"):
            return twilio.error(20503, 503)
        return self._by_chance(
            {"429s": lambda: twilio.error(20429, 429), "500s": lambda: twilio.error(20500, 500)}
        )

    def _spoil_message(self, to, text):
        def too_many(seconds):
            self.back_at[to] = time.monotonic() + seconds
            return telegram.error(429, "Too Many Requests", retry_after=math.ceil(seconds))

        if self._left("telegram"):
            return telegram.error(502, "Bad Gateway")
        if left := self._left(to):
            return too_many(left)
        return self._by_chance(
            {
                "429s": lambda: too_many(1),
                "flood waits": lambda: too_many(LONG),
                "500s": lambda: telegram.error(500, "Internal Server Error"),
            }
        )

    def _by_chance(self, faults):
        if random.random() >= self.chance:
            return None
        faults["sends dropped unanswered"] = lambda: Silence(delivers=False, seconds=0.5)
        faults["sends delivered unanswered"] = lambda: Silence(delivers=True, seconds=0.5)
        name = random.choice(list(faults))
        self.done[name] += 1
        return faults[name]()

    def _leads(self, host):
        """The platforms that it has begun to lead since it was last killed or frozen."""
        return host.log.read_text().rpartition("\f")[2].count('"leading"')

    def _forget_leads(self, host):
        with host.log.open("a") as log:
            log.write("\f")

    async def kill(self):
        host = random.choice(self.hosts)
        self.metrics += (await host.get("/metrics", Authorization="Bearer metrics-token"))[1]
        other = next((each for each in self.hosts if each is not host), None)
        sole_leader = other and self._leads(other) == 0 and self._leads(host) > 0
        host.kill()
        self.done["kills"] += 1
        if sole_leader:
            began = time.monotonic()
            await until(lambda: self._leads(other) >= 2)
            self.takeovers.append(time.monotonic() - began)
        self._forget_leads(host)
        await host.start()

    async def freeze(self):
        host = max(self.hosts, key=self._leads)
        self.done["freezes"] += 1
        process = psutil.Process(host.process.pid)
        process.suspend()
        await asyncio.sleep(FREEZE)
        for other in set(self.hosts) - {host}:
            await until(lambda other=other: self._leads(other) >= 2)
            self._forget_leads(host)
            self.crowd.deposed = LOOPBACK_NAMES[self.hosts.index(host)]
        process.resume()
        await asyncio.sleep(DRAIN)
        self.crowd.deposed = None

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

    async def storm(self, kills):
        for count in range(kills):
            if count % 10 in (1, 2):
                await self.hurt_database()
                await asyncio.sleep(0.5)
            await asyncio.sleep(random.uniform(0.1, 1.2))
            await self.kill()
        await asyncio.sleep(3)
        await self.freeze()

    async def outage(self):
        """It comes between storms, since only then can a deadline fire."""
        for number in BAD_NUMBERS:
            await self.crowd.sms.phone(number).say("rules")
        self.done["long outages"] += 1
        platform = ("telegram", "sms")[self.done["long outages"] % 2]
        self.back_at[platform] = time.monotonic() + LONG
        await asyncio.sleep(LONG / 2)
        self.crowd.sms.is_asleep = platform == "sms"  # Only an Android phone can be.
        await asyncio.sleep(LONG / 2)
        self.crowd.sms.is_asleep = False

    async def run(self, kills):
        """With no kills, there is only an outage."""
        self.chance = SEND_FAULT_CHANCE
        for done in range(0, kills or 1, KILLS_IN_A_STORM):
            if kills:
                await self.storm(min(KILLS_IN_A_STORM, kills - done))
            await self.outage()
        self.chance = 0
