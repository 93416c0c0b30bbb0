"""Everything that happens because time has passed. Deadlines are rows, so one task serves all."""

import asyncio
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from facedown.core.host import retention
from facedown.core.host.batch import Batch
from facedown.core.host.delivery import outcomes
from facedown.core.host.writer import Commit, Job, Writer
from facedown.core.session import recovery, service

TABLES_AT_ONCE = 100
PEEKS = 40
"""How many times in each pulse an idle process checks for mail that another process has written."""


class Wake(Protocol):
    def __call__(self, platform: str, chat: str, *, urgent: bool, is_new: bool) -> None:
        """Tell a platform's courier that a chat has mail due, which may have just been posted."""


@dataclass(frozen=True, slots=True)
class _Agenda:
    tables: Sequence[str]
    chats: Sequence[tuple[str, str, bool]]
    bounces: bool
    scrub: bool
    next: float


def _read_agenda(batch: Batch) -> _Agenda:
    store, shared, wall = batch.transaction, batch.shared, batch.wall
    retention.purge(batch)
    deadlines = {
        code: max(deadline + shared.downtime, shared.draining_until)
        for code, deadline in store.soonest_tables(TABLES_AT_ONCE)
    }
    due = [code for code, deadline in deadlines.items() if deadline <= wall]
    scrub_at = retention.scrub_due(shared)
    chores = [at + shared.downtime for at in (scrub_at, *shared.goodbyes.values())]
    soonest = min([store.next_due(wall) or math.inf, *deadlines.values(), *chores])
    bounces = bool(store.bounced())
    return _Agenda(due, store.due_chats(wall), bounces, scrub_at <= batch.now, soonest)


def _fire(code: str, batch: Batch) -> None:
    with batch.context() as context:
        service.fire(context, code)


def _count_fault(code: str, batch: Batch) -> None:
    with batch.context() as context:
        if table := context.table(code):
            recovery.count_fault(context, table)


def _answer_bounce(batch: Batch) -> None:
    # Read again, since another process may have dealt with it by now.
    if found := batch.transaction.bounced():
        outcomes.answer_bounce(*found, batch)


def _drop_bounce(batch: Batch) -> None:
    if found := batch.transaction.bounced():
        batch.changes.answered.append(found[0].ref)


class Clock:
    def __init__(self, writer: Writer, wake: Wake) -> None:
        self._writer, self._wake = writer, wake
        self._alarm = math.inf
        self._moved = asyncio.Event()
        writer.listeners.append(self._on_commit)

    def ring_by(self, wall: float) -> None:
        """Makes the clock wake no later than this wall time. With 0, it wakes at once."""
        if wall < self._alarm:
            self._alarm = wall
            self._moved.set()

    def _on_commit(self, commit: Commit) -> None:
        wall = self._writer.wall()
        for note in commit.notes:
            if note.due is not None and note.due <= wall:
                self._wake(note.platform, note.chat, urgent=note.urgent, is_new=True)
            elif note.due is not None:
                self.ring_by(note.due)
        if commit.alarm is not None:
            self.ring_by(commit.alarm)
        if commit.erases:
            self.ring_by(wall + 1)

    async def run(self) -> None:
        writer = self._writer
        while True:
            self._alarm = writer.wall() + writer.pulse
            agenda = await writer.do(Job(_read_agenda))
            self.ring_by(agenda.next)
            for platform, chat, urgent in agenda.chats:
                self._wake(platform, chat, urgent=urgent, is_new=False)
            jobs = [
                Job(partial(_fire, code), rescue=partial(_count_fault, code))
                for code in agenda.tables
            ]
            if agenda.bounces:
                jobs.append(Job(_answer_bounce, rescue=_drop_bounce))
                self.ring_by(0)
            results = await asyncio.gather(*map(writer.do, jobs), return_exceptions=True)
            if any(results):
                # Even a job's rescue failed, and was logged. Wait a pulse, to avoid a busy loop.
                self._alarm = writer.wall() + writer.pulse
            if agenda.scrub:
                await retention.scrub(writer)
            await self._sleep()

    async def _sleep(self) -> None:
        writer = self._writer
        longest = writer.pulse / PEEKS if writer.store.shared else math.inf
        # The wall clock may be set back, so the loop's own clock ends the sleep too.
        loop = asyncio.get_running_loop()
        latest = loop.time() + writer.pulse
        while (left := min(self._alarm - writer.wall(), latest - loop.time())) > 0:
            self._moved.clear()
            try:
                # uvloop rounds to milliseconds, and must not wake just short of the alarm.
                async with asyncio.timeout(min(left + 0.001, longest)):
                    await self._moved.wait()
            except TimeoutError:
                if left > longest:
                    await writer.do(Job(lambda _: None))
