"""Delivery for one platform: a task for each chat with mail due, and one message in flight each."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from facedown.core.host import budget, postmarks
from facedown.core.host.adapter import (
    Adapter,
    Message,
    Misconfigured,
    SendError,
    TextRefused,
    TryLater,
    Unreachable,
)
from facedown.core.host.books import Books
from facedown.core.host.budget import Verdict
from facedown.core.host.folding import Parcel, pack
from facedown.core.host.house import spent_today
from facedown.core.host.journal import Counts, describe, log
from facedown.core.host.ledger import Job, Ledger
from facedown.core.host.pacing import Pacer
from facedown.core.host.rendering import Renderer
from facedown.core.session.chat import Chat, Reach
from facedown.core.session.notes import Note
from facedown.core.session.traits import Traits

SEND_SECONDS = 20
BACKOFF = [0.5, 1, 2, 4, 8, 16, 32, *[60] * 23, *[600] * 140]
"""Seconds between tries: about a day in all."""
FAILURES_IN_AN_OUTAGE = 3


@dataclass(slots=True)
class _Ready:
    chat: Chat
    parcel: Parcel
    message: Message
    cost: int
    is_notice: bool = False


class Courier:
    def __init__(self, adapter: Adapter[Any], ledger: Ledger, counts: Counts) -> None:
        self._adapter, self._ledger, self._counts = adapter, ledger, counts
        self._limits = adapter.traits if ledger.venue.limited else Traits()
        self._renderer = Renderer(adapter)
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()
        self._urgent: set[str] = set()
        self._sending: set[str] = set()
        self._pacer = Pacer(self._limits, self._urgent)
        self._in_flight_cost = 0
        self._failures = 0
        self._stopping = False

    def wake(self, chat: str, *, urgent: bool) -> None:
        if self._stopping:
            return
        self._woken.add(chat)
        if urgent:
            self._urgent.add(chat)
        if chat not in self._tasks:
            self._tasks[chat] = asyncio.create_task(self._serve(chat))

    async def stop(self, patience: float) -> None:
        """Give sends in flight this long to be marked as sent, so that they are not repeated."""
        self._stopping, tasks = True, dict(self._tasks)
        if finishing := [
            task for chat, task in tasks.items() if patience and chat in self._sending
        ]:
            await asyncio.wait(finishing, timeout=patience)
        for task in tasks.values():
            task.cancel()
        await asyncio.gather(*tasks.values(), return_exceptions=True)

    async def _serve(self, id: str) -> None:
        tries = 0
        try:
            while id in self._woken and not self._stopping:
                error = await self._deliver_next(id)
                tries = tries + 1 if error else 0
                if error:
                    await self._back_off(id, error, tries)
        except Exception as bug:
            # The letters are still there, for the clock's next sweep.
            log(logging.ERROR, "bug", platform=self._adapter.name, error=describe(bug))
        finally:
            del self._tasks[id]
            self._urgent.discard(id)

    async def _deliver_next(self, id: str) -> SendError | None:
        ready = await self._prepare(id)
        if not ready:
            return None
        chat = ready.chat
        lane = chat.address.partition("/")[0] if chat.is_group else id
        waited = await self._pacer.turn(id, lane)
        try:
            # More may have queued meanwhile, and a prompt may have closed.
            ready = await self._prepare(id) if waited else ready
            if not ready or self._stopping:
                return None
            self._sending.add(id)
            self._in_flight_cost += ready.cost
            try:
                return await self._send(ready)
            finally:
                self._sending.discard(id)
                self._in_flight_cost -= ready.cost
        finally:
            self._pacer.release(lane, is_group=chat.is_group)

    async def _prepare(self, id: str) -> _Ready | None:
        self._woken.discard(id)
        name = self._adapter.name
        chat, letters, total, wall = await self._ledger.do(
            Job(lambda b: (b.chat(id), b.mail.get(id, []), b.spent(name), b.wall), mail=id)
        )
        live, limit = chat.live if chat else None, self._adapter.traits.limit
        parcel = pack(letters, live, wall, limit, self._renderer.measure)
        if not parcel:
            return None
        address = chat and (chat.address or parcel.note.address)
        if not chat or not address or chat.reach is not Reach.OPEN or chat.blocked:
            await self._mark(partial(postmarks.undeliverable, chat, id))
            return None
        if parcel.empty and not parcel.replaces:
            await self._mark(partial(postmarks.discarded, parcel))
            return None
        message = self._renderer.message(
            address, parcel.note, in_group=chat.is_group, replaces=parcel.replaces
        )
        ready = _Ready(chat, parcel, message, self._adapter.cost(message.text))
        return await self._within_budget(ready, total + self._in_flight_cost, wall)

    async def _within_budget(self, ready: _Ready, total: int, wall: float) -> _Ready | None:
        chat, limits, name = ready.chat, self._limits, self._adapter.name
        mine = spent_today(chat.spent, wall)
        verdict = budget.judge(limits, ready.cost, total, mine, seated=chat.table is not None)
        if verdict is Verdict.SEND:
            return ready
        owed_notice = chat.table is not None or verdict is Verdict.SHARE_SPENT
        if owed_notice and mine <= budget.share(limits) and total < (limits.daily_budget or 0):
            notice = Note([budget.NOTICE])
            message = self._renderer.message(ready.message.to, notice)
            return replace(ready, parcel=Parcel(notice), message=message, cost=1, is_notice=True)
        log(logging.WARNING, "over budget", platform=name, chat=chat.id, problem=verdict.value)
        self._counts["sends", name, "over_budget"] += 1
        await self._mark(partial(postmarks.over_budget, chat, verdict))
        return None

    async def _mark(self, work: Callable[[Books], None]) -> None:
        await self._ledger.do(Job(work))

    async def _send(self, ready: _Ready) -> SendError | None:
        """Returns the error, if the same message should be tried again."""
        chat, parcel, name = ready.chat, ready.parcel, self._adapter.name
        self._pacer.charge(ready.cost)
        self._urgent.discard(chat.id)
        try:
            ref = await self._hand_over(ready.message)
        except SendError as error:
            self._counts["sends", name, type(error).__name__] += 1
            level = logging.ERROR if isinstance(error, Misconfigured) else logging.WARNING
            if not (isinstance(error, Misconfigured) and self._failures):
                log(level, "send failed", platform=name, chat=chat.id, problem=repr(error))
            self._woken.add(chat.id)
            if isinstance(error, Unreachable):
                rescue = partial(postmarks.unreachable_anyway, chat.id, error)
                await self._ledger.do(
                    Job(partial(postmarks.unreachable, chat.id, error), rescue=rescue)
                )
                return None
            if isinstance(error, TextRefused) and ready.is_notice:
                await self._mark(partial(postmarks.sent, chat, parcel, None, ready.cost, True))
                return None
            if isinstance(error, TextRefused):
                await self._mark(partial(postmarks.refused, chat.id, parcel))
                return None
            return error
        self._counts["sends", name, "sent"] += 1
        self._counts["cost", name, "sent"] += ready.cost
        self._failures = 0
        if parcel.rest or parcel.replaces or ready.is_notice:
            self._woken.add(chat.id)
        cost = ready.cost if self._limits.daily_budget is not None else 0
        await self._mark(partial(postmarks.sent, chat, parcel, ref, cost, ready.is_notice))
        return None

    async def _hand_over(self, message: Message) -> str | None:
        try:
            async with asyncio.timeout(SEND_SECONDS):
                return await self._adapter.send(message)
        except SendError:
            raise
        except Exception as error:
            raise TryLater(describe(error)) from None

    async def _back_off(self, id: str, error: SendError, tries: int) -> None:
        if isinstance(error, TryLater) and error.seconds is not None:
            await asyncio.sleep(error.seconds)
            return
        self._failures += 1
        if isinstance(error, Misconfigured) or self._failures >= FAILURES_IN_AN_OUTAGE:
            await self._mark(partial(postmarks.failing, self._adapter.name, error))
        if tries > len(BACKOFF) and not isinstance(error, Misconfigured):
            log(
                logging.ERROR,
                "gave up until the next message",
                platform=self._adapter.name,
                chat=id,
            )
            await self._mark(partial(postmarks.held, id))
        else:
            await asyncio.sleep(BACKOFF[min(tries, len(BACKOFF)) - 1])
