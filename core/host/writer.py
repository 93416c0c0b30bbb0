"""The one writer. Whatever has queued is done in one transaction, and answered after its commit."""

import asyncio
import logging
import math
import time
from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, TypeVar

from facedown.core.host.addressee import Mailbox
from facedown.core.host.batch import Batch
from facedown.core.host.cache import Cache
from facedown.core.host.logs import describe, log
from facedown.core.host.store import Store, StoredNote, StoreDown
from facedown.core.session.context.setup import Setup
from facedown.core.session.records.notes import Note

T = TypeVar("T")
LARGEST_BATCH = 256
RETRY_SECONDS, FRESH_SECONDS = 0.25, 0.5
STALLED_SECONDS, HUNG_SECONDS = 5, 20


@dataclass(slots=True)
class Job(Generic[T]):
    """Work to do in a batch. It is rerun if the transaction fails, so it must change nothing else.

    `seen`, `senders` and `mail` name the rows to read in bulk beforehand. The commit hands over
    the mailbox of the chat in `mail`. `rescue` is run instead if `work` raises.
    """

    work: Callable[[Batch], T]
    seen: str | None = None
    senders: Sequence[str] = ()
    mail: str | None = None
    rescue: Callable[[Batch], T] | None = None


@dataclass(frozen=True, slots=True)
class Commit:
    """What a batch changed, as it is given to the writer's listeners."""

    notes: Sequence[StoredNote]
    """Every note that is new to this process, whoever wrote it."""
    posted: Mapping[int, Note]
    """The notes that this batch wrote itself, by id, which need no parsing."""
    alarm: float | None
    """The earliest wall time that the batch set as a deadline or as the end of a wait for mail."""
    erases: bool
    redacted: Collection[str]
    """The chats from whose mail something has been erased."""
    bugs: Sequence[Exception]
    mailboxes: dict[str, Mailbox]


_WaitingJob = tuple[Job[Any], asyncio.Future[Any]]


class Writer:
    def __init__(
        self,
        store: Store,
        setup: Setup,
        wall: Callable[[], float],
        pulse: float,
        thread: Executor | None,
    ) -> None:
        """With no `thread`, transactions block the event loop, which suits a simulated clock."""
        self.store, self.setup, self.wall, self.pulse = store, setup, wall, pulse
        self.listeners: list[Callable[[Commit], None]] = []
        self.on_bug: Callable[[Exception], None] = lambda _: None
        self.secret = ""
        """The key for hashing addresses, once a transaction has read it."""
        self.lease = 3 * pulse if store.shared else math.inf
        """Seconds from a transaction's start in which no other process can get this one's locks."""
        self.on_deposed: set[Callable[[], None]] = set()
        """Callbacks to run when this process may have stopped leading."""
        self._lease_end: asyncio.TimerHandle | None = None
        self._thread, self._cache = thread, Cache()
        self._queue: deque[_WaitingJob] = deque()
        self._queued = asyncio.Event()
        self._down: str | None = None
        self._stalled = False
        self._worked = 0.0
        """The seconds that the last transaction's jobs took."""
        self._last_note: int | None = None
        self._mailboxes: dict[str, Mailbox] = {}
        """The last commit's mailboxes. An older mailbox could hold mail that has been sent."""

    @property
    def problem(self) -> str | None:
        return self._down or ("the database is not answering" if self._stalled else None)

    def do(self, job: Job[T]) -> asyncio.Future[T]:
        """Queues a job, which waits out any outage. A job cancelled before its turn is dropped."""
        future = asyncio.get_running_loop().create_future()
        self._queue.append((job, future))
        self._queued.set()
        return future

    async def mailbox(self, chat: str) -> Mailbox:
        """Returns a chat's mailbox from a recent commit, or else runs a job to fetch it."""
        handed = self._mailboxes.pop(chat, None)
        if handed and 0 <= self.wall() - handed.wall < FRESH_SECONDS:
            return handed
        while chat not in self._mailboxes:
            await self.do(Job(lambda batch: batch.addressee(chat), mail=chat))
        return self._mailboxes.pop(chat)

    def do_now(self, job: Job[T]) -> T:
        """Runs a job at once, outside a running host. Raises `StoreDown` rather than wait."""
        try:
            results, commit = self._transact([job], is_serving=False)
        except StoreDown:
            raise
        except Exception as bug:
            if not job.rescue:
                raise
            # If the rescue fails too, the request itself is at fault, and the caller reports it.
            result = self.do_now(Job(job.rescue))
            self._report(bug)
        else:
            result = results[0]
            for each in commit.bugs:
                self._report(each)
        return result

    async def in_thread(self, work: Callable[[], T]) -> T:
        """Runs `work` on the writer's thread, so that it can use the store between transactions."""
        if not self._thread:
            return work()
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def run(self) -> None:
        while True:
            await self._queued.wait()
            count = min(len(self._queue), LARGEST_BATCH)
            queued = [self._queue.popleft() for _ in range(count)]
            if not self._queue:
                self._queued.clear()
            await self._run_jobs(queued)

    async def _run_jobs(self, queued: list[_WaitingJob], *, overran: bool = False) -> None:
        while queued := [(job, future) for job, future in queued if not future.done()]:
            try:
                await self._commit(queued)
            except StoreDown as down:
                await self._wait_out(down)
                if self._worked < STALLED_SECONDS:
                    continue
                # PostgreSQL drops a silent connection. One overrun may mean that the process was
                # frozen, but a job that overruns twice is treated as a bug.
                if len(queued) > 1:
                    await self._one_by_one(queued, overran=True)
                elif overran:
                    await self._isolate(queued, TimeoutError())
                overran = True
            except Exception as error:
                await self._isolate(queued, error)

    async def _commit(self, queued: list[_WaitingJob]) -> None:
        loop = asyncio.get_running_loop()
        began, stall = loop.time(), loop.call_later(STALLED_SECONDS, self._stall)
        watchdog = loop.call_later(HUNG_SECONDS, self.store.abandon)
        try:
            jobs = [job for job, _ in queued]
            results, commit = await self.in_thread(partial(self._transact, jobs, is_serving=True))
        finally:
            self._stalled = False
            stall.cancel()
            watchdog.cancel()
        if self.store.shared:
            if self._lease_end:
                self._lease_end.cancel()
            self._lease_end = loop.call_at(began + self.lease, self._depose)
        if self._down:
            self._down = None
            log(logging.INFO, "database back")
        self._mailboxes = commit.mailboxes
        for bug in commit.bugs:
            self._report(bug)
        for listener in self.listeners:
            listener(commit)
        for (_, future), result in zip(queued, results, strict=True):
            if not future.done():
                future.set_result(result)

    def _transact(self, jobs: list[Job[Any]], *, is_serving: bool) -> tuple[list[Any], Commit]:
        self._worked = 0
        with self.store.transaction() as transaction:
            batch = Batch(
                transaction, self.setup, self._cache, self.wall(), self.pulse, is_serving=is_serving
            )
            foreign: Sequence[StoredNote] = ()
            if self._last_note is not None and batch.shared.last_note > self._last_note:
                foreign = transaction.mail_after(self._last_note)
            batch.fetch(
                [job.seen for job in jobs if job.seen],
                {id for job in jobs for id in (*job.senders, job.mail) if id},
                {job.mail for job in jobs if job.mail},
            )
            began = time.monotonic()
            try:
                results = [job.work(batch) for job in jobs]
            finally:
                self._worked = time.monotonic() - began
            batch.write()
        mailboxes = batch.committed()
        self._last_note, self.secret = batch.shared.last_note, batch.shared.secret
        deadlines = (t.deadline for t in batch.changes.tables.values() if t.deadline is not None)
        alarms = [
            *(at + batch.shared.downtime for at in deadlines),
            *batch.changes.renewed.values(),
        ]
        soonest = min(alarms, default=None)
        erases = batch.shared.erasures > batch.earlier_erasures
        notes = [*foreign, *batch.changes.notes]
        return results, Commit(
            notes, batch.outbox.posted, soonest, erases, batch.redacted, batch.bugs, mailboxes
        )

    def _report(self, bug: Exception) -> None:
        log(logging.ERROR, "bug", error=describe(bug))
        self.on_bug(bug)

    def _stall(self) -> None:
        self._stalled = True

    def _depose(self) -> None:
        for listener in list(self.on_deposed):
            listener()

    async def _wait_out(self, down: StoreDown) -> None:
        if not self._down:
            log(logging.ERROR, "database down", problem=str(down))
        self._down = str(down)
        if self.store.shared:
            self._depose()
        await asyncio.sleep(RETRY_SECONDS)

    async def _one_by_one(self, queued: list[_WaitingJob], *, overran: bool = False) -> None:
        for each in queued:
            await self._run_jobs([each], overran=overran)

    async def _isolate(self, queued: list[_WaitingJob], error: Exception) -> None:
        """Find the job that hit a bug, so that the others go through."""
        if len(queued) > 1:
            await self._one_by_one(queued)
            return
        [(job, future)] = queued
        self._report(error)
        if job.rescue:
            await self._run_jobs([(replace(job, work=job.rescue, rescue=None), future)])
        elif not future.done():
            future.set_exception(error)
