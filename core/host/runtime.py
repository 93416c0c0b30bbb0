"""A running host: the writer, the clock, and a supervisor for each adapter."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Collection, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import asynccontextmanager, suppress
from functools import cache, partial
from random import Random, SystemRandom
from typing import Any, TypeVar

from facedown.core.games.match import AnyGame
from facedown.core.host import health, retention
from facedown.core.host.adapter import Adapter, Host, SendError
from facedown.core.host.alerts import Alerts
from facedown.core.host.batch import Batch
from facedown.core.host.cancelling import cancel
from facedown.core.host.clock import Clock
from facedown.core.host.delivery.courier import Courier
from facedown.core.host.delivery.feed import Feed
from facedown.core.host.delivery.rendering import Renderer
from facedown.core.host.intake import Intake
from facedown.core.host.logs import Counts, describe, log
from facedown.core.host.reconciling import reconcile_plugins
from facedown.core.host.shared_state import DRAIN, PULSE
from facedown.core.host.store import Store
from facedown.core.host.writer import Job, Writer
from facedown.core.language.catalogue import ENGLISH, Languages
from facedown.core.language.phrases import Text
from facedown.core.session import service
from facedown.core.session.context.setup import Setup
from facedown.core.session.platforms import Traits

A = TypeVar("A", bound=Adapter[Any])
CONNECT_SECONDS, STOP_SECONDS, LEAD_RETRY, LONGEST_RESTART = 3, 5, 1, 60
PULSES_BETWEEN_REVIEWS = 5
_ALERTS = "operator"
"""The source under which a failure to send alerts is reported. No alert is sent about it."""


class Runtime:
    def __init__(
        self,
        store: Store,
        games: Iterable[AnyGame],
        *,
        public_url: str = "",
        pacing_enabled: bool = True,
        thread: Executor | None = None,
        wall: Callable[[], float] = time.time,
        pulse: float = PULSE,
        random: Random | None = None,
        language: str = ENGLISH.code,
    ) -> None:
        self.adapters: dict[str, Adapter[Any]] = {}
        self._traits: dict[str, Traits] = {}
        self._renderers: dict[str, Renderer] = {}
        by_name = {game.name: game for game in games}
        self.setup = Setup(
            by_name,
            cache(partial(service.vocabularies, by_name)),
            self._traits,
            self._invitations,
            self._group_command,
            self._zones,
            Languages(language, [game.languages for game in by_name.values() if game.languages]),
            pacing_enabled,
            random or SystemRandom(),
            stacks=[],
        )
        self.writer = Writer(store, self.setup, wall, pulse, thread)
        self.clock = Clock(self.writer, self._wake)
        self.feed = Feed(self.writer)
        self.counts: Counts = Counter()
        self.broken_plugins: Collection[str] = ()
        self._alerts: Alerts | None = None
        self._public_url = public_url
        self._couriers: dict[str, Courier] = {}
        self._led: set[str] = set()

    def add(self, name: str, build: Callable[[Host], A]) -> A:
        """Add an adapter, before `running`."""
        parts = self.writer, self.clock, self.feed, self._renderers, self.counts
        adapter = build(Intake(self._public_url, name, *parts))
        if adapter.languages:
            self.setup.languages.folders.append(adapter.languages)
        self._renderers[name] = Renderer(adapter, self.writer.wall)
        self.adapters[name], self._traits[name] = adapter, adapter.traits
        return adapter

    def alert(self, platform: str, address: str) -> None:
        """Sends alerts about every problem to this address. Call it before `running`."""
        adapter, renderer = self.adapters[platform], self._renderers[platform]
        self._alerts = Alerts(
            address, adapter, renderer, self.writer, lambda: platform in self._led
        )

    def _invitations(self, code: str) -> Mapping[str, Text]:
        ways = {name: each.invitation(code) for name, each in self._renderers.items()}
        return {name: way for name, way in ways.items() if way}

    def _group_command(self, platform: str) -> str:
        return self.adapters[platform].group_command if platform in self.adapters else ""

    def _zones(self, platform: str, address: str) -> Sequence[str]:
        return self._renderers[platform].zones(address) if platform in self._renderers else ()

    def _wake(self, platform: str, chat: str, *, urgent: bool, is_new: bool) -> None:
        if courier := self._couriers.get(platform):
            courier.wake(chat, urgent=urgent, is_new=is_new)

    def _own_problems(self) -> dict[str, str]:
        """Returns the problems known only to this process. A plugin's error is left to the log."""
        found = {f"plugin {name}": "it failed to load" for name in self.broken_plugins}
        for renderer in self._renderers.values():
            found |= renderer.problems
        return found | self.writer.store.problems()

    async def problems(self) -> dict[str, str]:
        """Returns a description of each current problem, by its source."""

        def stored(batch: Batch) -> dict[str, str]:
            return health.problems(batch.transaction, batch.shared, batch.wall, self.writer.pulse)

        if not self.writer.problem:
            with suppress(TimeoutError):
                async with asyncio.timeout(2):
                    return await self.writer.do(Job(stored)) | self._own_problems()
        return {"database": self.writer.problem or "the database is not answering"}

    async def _review(self) -> None:
        """Alerts the operator, and stores this process's own problems for `facedown status`."""
        seconds = PULSES_BETWEEN_REVIEWS * self.writer.pulse
        while True:
            own = self._own_problems()
            if self._alerts:
                problems = await self.problems()
                await self._alerts.review({k: v for k, v in problems.items() if k != _ALERTS})
                own |= {_ALERTS: self._alerts.failure} if self._alerts.failure else {}
            if own and not self.writer.problem:
                self.writer.do(Job(partial(_publish, own, 2 * seconds)))
            await asyncio.sleep(seconds)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with asyncio.TaskGroup() as group:
            writer = group.create_task(self.writer.run())
            await reconcile_plugins(self.writer)  # This also reads the secret, which input needs.
            tried = {name: asyncio.Event() for name in self.adapters}
            tasks = [group.create_task(self._supervise(self.adapters[n], tried[n])) for n in tried]
            tasks.append(group.create_task(self.clock.run()))
            with suppress(TimeoutError):
                async with asyncio.timeout(CONNECT_SECONDS):
                    for event in tried.values():
                        await event.wait()
            tasks.append(group.create_task(self._review()))
            yield
            await cancel(tasks, 4 * STOP_SECONDS)  # Longer than all of `_lead`'s own waits.
            with suppress(TimeoutError):
                async with asyncio.timeout(STOP_SECONDS):
                    await retention.leave_nothing(self.writer)
            writer.cancel()

    async def _supervise(self, adapter: Adapter[Any], tried: asyncio.Event) -> None:
        """Runs one adapter, and restarts it with backoff if it fails. The others are unaffected."""
        delay, name = 1.0, adapter.name
        while True:
            began = self.writer.wall()
            try:
                async with adapter.connect():
                    tried.set()
                    while True:
                        await self._lead(adapter)
            except Exception as error:
                problem = str(error) if isinstance(error, SendError) else describe(error)
            tried.set()
            ran = self.writer.wall() - began
            delay = 1 if ran > LONGEST_RESTART else min(2 * delay, LONGEST_RESTART)
            log(logging.ERROR, "adapter failed", platform=name, problem=problem, restart_in=delay)
            self.counts["restarts", name, "failed"] += 1
            await self.writer.do(Job(partial(_report_crash, name, problem, delay + 5)))
            await asyncio.sleep(delay)

    async def _lead(self, adapter: Adapter[Any]) -> None:
        """Poll and send for as long as this process holds the platform's lock."""
        name, writer = adapter.name, self.writer
        while not await writer.do(Job(partial(_claim, name, is_new=name not in self._led))):
            await asyncio.sleep(LEAD_RETRY)
        log(logging.INFO, "leading", platform=name)
        self._led.add(name)
        courier = Courier(adapter, self._renderers[name], writer, self.counts)
        deposed: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        run = asyncio.create_task(adapter.run())

        def step_down() -> None:
            courier.abandon()
            self._led.discard(name)
            writer.on_deposed.discard(step_down)
            deposed.set_result(None)

        self._couriers[name] = courier
        writer.on_deposed.add(step_down)
        self.clock.ring_by(0)
        try:
            await asyncio.wait([deposed, run], return_when=asyncio.FIRST_COMPLETED)
            if run.cancelled():
                raise RuntimeError("run was cancelled, and not by the host")
            if run.done():
                run.result()
                await asyncio.wait([deposed])
        finally:
            del self._couriers[name]
            await courier.stop(STOP_SECONDS)
            writer.on_deposed.discard(step_down)
            await cancel([run], STOP_SECONDS)


def _claim(platform: str, batch: Batch, *, is_new: bool) -> bool:
    """Tries to take the lead of a platform. `is_new` is False if only the adapter has restarted."""
    if not batch.transaction.lead(platform):
        return False
    if is_new:
        # The budget may have been raised, and moves may have waited while nobody led.
        batch.changes.all_due_by = batch.wall
        for part in ("budget", "receive", "settings"):
            batch.report(platform, part, None)
        if batch.transaction.soonest_tables(1):
            batch.shared.draining_until = batch.wall + DRAIN
    return True


def _report_crash(platform: str, problem: str, lasts: float, batch: Batch) -> None:
    """Reports an adapter's crash. A standby's stops no timers, as the leader still gets input."""
    deafens = batch.transaction.could_lead(platform)
    batch.report(platform, "run", problem, lasts=lasts, deafens=deafens)


def _publish(problems: Mapping[str, str], lasts: float, batch: Batch) -> None:
    for source, problem in problems.items():
        batch.report(source, "", problem, lasts=lasts)
