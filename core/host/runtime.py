"""A running host: the ledger, the clock, and a supervisor for each adapter."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from concurrent.futures import Executor
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from random import Random
from typing import Any, TypeVar

from facedown.core.games.match import AnyGame
from facedown.core.host.adapter import Adapter, Host, SendError
from facedown.core.host.clock import Clock
from facedown.core.host.courier import Courier
from facedown.core.host.feed import Feed
from facedown.core.host.intake import Intake
from facedown.core.host.journal import Counts, describe, log
from facedown.core.host.ledger import Job, Ledger
from facedown.core.host.store import Store
from facedown.core.session.desk import Desk
from facedown.core.session.scene import Venue
from facedown.core.session.traits import Traits

A = TypeVar("A", bound=Adapter[Any])
PULSE = 2
"""Seconds between heartbeats."""
CONNECT_SECONDS, STOP_SECONDS, LEAD_RETRY, LONGEST_RESTART = 3, 5, 1, 60


class Runtime:
    def __init__(
        self,
        store: Store,
        games: Iterable[AnyGame],
        *,
        public_url: str = "",
        limited: bool = True,
        writer: Executor | None = None,
        wall: Callable[[], float] = time.time,
        pulse: float = PULSE,
        random: Random | None = None,
    ) -> None:
        self.adapters: dict[str, Adapter[Any]] = {}
        self._traits: dict[str, Traits] = {}
        venue = Venue({game.name: game for game in games}, self._traits, self._invitations, limited)
        self.venue = replace(venue, random=random) if random else venue
        self.desk = Desk(self.venue)
        self.ledger = Ledger(store, self.venue, wall, pulse, writer)
        self.clock = Clock(self.ledger, self._wake)
        self.feed = Feed(self.ledger)
        self.counts: Counts = Counter()
        self.secret = ""
        self._public_url = public_url
        self._couriers: dict[str, Courier] = {}

    def add(self, name: str, build: Callable[[Host], A]) -> A:
        """Add an adapter, before `running`."""
        adapter = build(Intake(self, name, self._public_url))
        self.adapters[name], self._traits[name] = adapter, adapter.traits
        return adapter

    def _invitations(self, code: str) -> Mapping[str, str]:
        ways = {name: adapter.invitation(code) for name, adapter in self.adapters.items()}
        return {name: way for name, way in ways.items() if way}

    def _wake(self, platform: str, chat: str, urgent: bool) -> None:
        if courier := self._couriers.get(platform):
            courier.wake(chat, urgent=urgent)

    async def problems(self) -> dict[str, str]:
        """What is wrong now, by its source."""
        if not self.ledger.problem:
            with suppress(TimeoutError):
                async with asyncio.timeout(2):
                    trouble = await self.ledger.do(Job(lambda books: dict(books.house.trouble)))
                    return {source: each.problem for source, each in trouble.items()}
        return {"database": self.ledger.problem or "the database is not answering"}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with asyncio.TaskGroup() as group:
            ledger = group.create_task(self.ledger.run())
            self.secret = await self.ledger.do(Job(lambda books: books.house.secret))
            tried = {name: asyncio.Event() for name in self.adapters}
            tasks = [group.create_task(self._supervise(self.adapters[n], tried[n])) for n in tried]
            tasks.append(group.create_task(self.clock.run()))
            with suppress(TimeoutError):
                async with asyncio.timeout(CONNECT_SECONDS):
                    for event in tried.values():
                        await event.wait()
            yield
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            ledger.cancel()

    async def _supervise(self, adapter: Adapter[Any], tried: asyncio.Event) -> None:
        """Keep one adapter going. Whatever it does, the others carry on."""
        delay, name = 1.0, adapter.name
        while True:
            began = self.ledger.wall()
            try:
                async with adapter.connect():
                    tried.set()
                    while True:
                        await self._lead(adapter)
            except Exception as error:
                problem = str(error) if isinstance(error, SendError) else describe(error)
            tried.set()
            ran = self.ledger.wall() - began
            delay = 1 if ran > LONGEST_RESTART else min(2 * delay, LONGEST_RESTART)
            log(logging.ERROR, "adapter failed", platform=name, problem=problem, restart_in=delay)
            self.counts["restarts", name, "failed"] += 1
            await self._report(f"{name}/run", problem, lasts=delay + 5)
            await asyncio.sleep(delay)

    async def _report(self, source: str, problem: str, lasts: float) -> None:
        await self.ledger.do(Job(lambda b: b.house.report(source, problem, b.wall, lasts)))

    async def _lead(self, adapter: Adapter[Any]) -> None:
        """Poll and send for as long as this process holds the platform's lock."""
        name = adapter.name
        while not await self.ledger.do(Job(lambda books: books.transaction.lead(name))):
            await asyncio.sleep(LEAD_RETRY)
        log(logging.INFO, "leading", platform=name)
        lost = self.ledger.deposed
        deposed, run = asyncio.create_task(lost.wait()), asyncio.create_task(adapter.run())
        courier = self._couriers[name] = Courier(adapter, self.ledger, self.counts)
        self.clock.ring_by(0)
        try:
            await asyncio.wait([deposed, run], return_when=asyncio.FIRST_COMPLETED)
            if run.done():
                run.result()
                await deposed
        finally:
            del self._couriers[name]
            await courier.stop(0 if lost.is_set() else STOP_SECONDS)
            deposed.cancel()
            run.cancel()
            await asyncio.gather(deposed, run, return_exceptions=True)
