"""Everything that happens because time has passed. Deadlines are rows, so one task serves all."""

import asyncio
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from facedown.core.host import postmarks
from facedown.core.host.books import Books
from facedown.core.host.ledger import Commit, Job, Ledger
from facedown.core.host.store import Cutoffs
from facedown.core.session import desk, faults
from facedown.core.session.timer import DAY, HOUR

TABLES_AT_ONCE = 100
SENT_DAYS, SEEN_DAYS, TABLE_DAYS = 1, 7, 30
PEEKS = 40
"""How many times a pulse an idle process looks for mail that another has written."""


@dataclass(frozen=True, slots=True)
class _Agenda:
    tables: Sequence[str]
    chats: Sequence[tuple[str, str, bool]]
    bounces: bool
    next: float


def _read_agenda(books: Books) -> _Agenda:
    store, house, wall = books.transaction, books.house, books.wall
    if wall - house.purged >= HOUR:
        house.purged = wall
        sent, seen, unsent = (wall - days * DAY for days in (SENT_DAYS, SEEN_DAYS, TABLE_DAYS))
        store.purge(Cutoffs(wall, sent, seen, unsent, ended=books.now - TABLE_DAYS * DAY))
    deadlines = {
        code: max(deadline + house.downtime, house.draining_until)
        for code, deadline in store.soonest_tables(TABLES_AT_ONCE)
    }
    due = [code for code, deadline in deadlines.items() if deadline <= wall]
    soonest = min([store.next_due(wall) or math.inf, *deadlines.values()])
    return _Agenda(due, store.due_chats(wall), bool(store.bounced()), soonest)


def _fire(code: str, books: Books) -> None:
    with books.scene() as scene:
        desk.fire(scene, code)


def _count_fault(code: str, books: Books) -> None:
    with books.scene() as scene:
        if table := scene.table(code):
            faults.count_fault(scene, table)


def _answer_bounce(books: Books) -> None:
    # Read again, since another process may have dealt with it by now.
    if found := books.transaction.bounced():
        postmarks.answer_bounce(*found, books)


def _drop_bounce(books: Books) -> None:
    if found := books.transaction.bounced():
        books.changes.answered.append(found[0].ref)


class Clock:
    def __init__(self, ledger: Ledger, wake: Callable[[str, str, bool], None]) -> None:
        self._ledger, self._wake = ledger, wake
        self._alarm = math.inf
        self._moved = asyncio.Event()
        ledger.listeners.append(self._on_commit)

    def ring_by(self, wall: float) -> None:
        if wall < self._alarm:
            self._alarm = wall
            self._moved.set()

    def _on_commit(self, commit: Commit) -> None:
        wall = self._ledger.wall()
        for letter in commit.letters:
            if letter.due is not None and letter.due <= wall:
                self._wake(letter.platform, letter.chat, letter.urgent)
            elif letter.due is not None:
                self.ring_by(letter.due)
        if commit.deadline is not None:
            self.ring_by(commit.deadline)

    async def run(self) -> None:
        ledger = self._ledger
        while True:
            self._alarm = ledger.wall() + ledger.pulse
            agenda = await ledger.do(Job(_read_agenda))
            self.ring_by(agenda.next)
            for platform, chat, urgent in agenda.chats:
                self._wake(platform, chat, urgent)
            jobs = [
                Job(partial(_fire, code), rescue=partial(_count_fault, code))
                for code in agenda.tables
            ]
            if agenda.bounces:
                jobs.append(Job(_answer_bounce, rescue=_drop_bounce))
                self.ring_by(0)
            results = await asyncio.gather(*map(ledger.do, jobs), return_exceptions=True)
            if any(results):
                # Not even a rescue got through, and the ledger has logged it. Don't spin on it.
                self._alarm = ledger.wall() + ledger.pulse
            await self._sleep()

    async def _sleep(self) -> None:
        ledger = self._ledger
        longest = ledger.pulse / PEEKS if ledger.store.shared else math.inf
        while (left := self._alarm - ledger.wall()) > 0:
            self._moved.clear()
            try:
                # uvloop rounds to milliseconds, and must not wake just short of the alarm.
                async with asyncio.timeout(min(left + 0.001, longest)):
                    await self._moved.wait()
            except TimeoutError:
                if left > longest:
                    await ledger.do(Job(lambda _: None))
