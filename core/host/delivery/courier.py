"""Delivery for one platform: a task for each chat with mail due, and one message in flight each."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from facedown.core.host.adapter import (
    Adapter,
    Message,
    Misconfigured,
    SendError,
    TextRefused,
    TryLater,
    Unreachable,
    WindowClosed,
)
from facedown.core.host.batch import Batch
from facedown.core.host.cancelling import cancel
from facedown.core.host.delivery import outcomes
from facedown.core.host.delivery.pacing import Pacer
from facedown.core.host.delivery.planning import Planner, Send, SetAside
from facedown.core.host.delivery.rendering import Renderer
from facedown.core.host.logs import Counts, describe, log
from facedown.core.host.writer import Job, Writer
from facedown.core.session.platforms import Traits

SEND_SECONDS = 20
BACKOFF = [0.5, 1, 2, 4, 8, 16, 32, *[60] * 23, *[600] * 140]
"""Seconds between tries: about a day in all."""
FAILURES_IN_AN_OUTAGE = 3

_Outcome = Callable[[Batch], None]


class Courier:
    def __init__(
        self, adapter: Adapter[Any], renderer: Renderer, writer: Writer, counts: Counts
    ) -> None:
        self._adapter, self._writer, self._counts = adapter, writer, counts
        self._limits = adapter.traits if writer.setup.pacing_enabled else Traits()
        self._planner = Planner(adapter.traits, self._limits, renderer, counts)
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()
        self._urgent: set[str] = set()
        self._sending: set[str] = set()
        self._pauses: dict[str, asyncio.Event] = {}
        """For each chat that is backing off, the event that cuts its pause short."""
        self._pacer = Pacer(self._limits, self._urgent)
        self._in_flight_cost = 0
        self._failures = 0
        self._remedy = ""
        """The last `Misconfigured` that was logged, until a send succeeds."""
        self._stopping = False

    def wake(self, chat: str, *, urgent: bool, is_new: bool) -> None:
        if self._stopping:
            return
        self._woken.add(chat)
        if urgent:
            self._urgent.add(chat)
            if is_new and chat in self._pauses:
                self._pauses[chat].set()
        if chat not in self._tasks:
            self._tasks[chat] = asyncio.create_task(self._serve(chat))

    def abandon(self) -> None:
        """Cancels every send at once, since another process may have taken the lead."""
        self._stopping = True
        for task in self._tasks.values():
            task.cancel()

    async def stop(self, patience: float) -> None:
        """Waits `patience` seconds for sends in flight to be recorded, so that none is repeated."""
        self._stopping, tasks = True, dict(self._tasks)
        if finishing := [task for chat, task in tasks.items() if chat in self._sending]:
            await asyncio.wait(finishing, timeout=patience)
        await cancel(tasks.values(), patience)

    async def _serve(self, id: str) -> None:
        tries = 0
        try:
            while id in self._woken and not self._stopping:
                if not (error := await self._deliver_next(id)):
                    tries = 0
                elif await self._back_off(id, error, tries + 1):
                    tries += 1
        except Exception as bug:
            # The notes stay in the outbox, so the clock will wake this chat again.
            log(logging.ERROR, "bug", platform=self._adapter.name, error=describe(bug))
        finally:
            del self._tasks[id]
            self._urgent.discard(id)

    async def _deliver_next(self, id: str) -> SendError | None:
        send = await self._plan(id)
        if not send:
            return None
        chat = send.attempt.to
        lane = chat.address.partition("/")[0] if chat.is_group else id
        waited = await self._pacer.turn(id, lane)
        try:
            # After a wait, plan again: more mail may have queued, or a prompt may have closed.
            send = await self._plan(id) if waited else send
            if not send or self._stopping:
                return None
            self._sending.add(id)
            self._in_flight_cost += send.cost
            try:
                return await self._send(send)
            finally:
                self._sending.discard(id)
                self._in_flight_cost -= send.cost
        finally:
            self._pacer.release(lane, is_group=chat.is_group)

    async def _plan(self, id: str) -> Send | None:
        self._woken.discard(id)
        step = self._planner.plan(await self._writer.mailbox(id), self._in_flight_cost)
        if not isinstance(step, SetAside):
            return step
        if step.leaves_mail:
            self._woken.add(id)
        await self._mark(step.outcome, partial(outcomes.held, id))
        return None

    async def _mark(self, work: _Outcome, rescue: _Outcome | None = None) -> None:
        await self._writer.do(Job(work, rescue=rescue))

    async def _send(self, send: Send) -> SendError | None:
        """Returns the error, if the same message should be tried again."""
        attempt, id, name = send.attempt, send.attempt.to.id, self._adapter.name
        if self._writer.wall() - send.planned > self._writer.lease:
            # The lease ran out while this process was frozen, so another may have sent this mail.
            self._woken.add(id)
            return None
        self._pacer.charge(send.cost)
        self._urgent.discard(id)
        try:
            ref = await self._hand_over(send.message)
        except SendError as error:
            return await self._failed(send, error)
        self._counts["sends", name, "sent"] += 1
        self._counts["cost", name, "sent"] += send.cost
        self._failures, self._remedy = 0, ""
        if attempt.folded.leaves_mail:
            self._woken.add(id)
        traits = self._adapter.traits
        cost = send.cost if traits.metered or traits.daily_budget is not None else 0
        rescue = partial(outcomes.sent_anyway, attempt, cost)
        await self._writer.do(
            Job(partial(outcomes.sent, attempt, ref, cost), mail=id, rescue=rescue)
        )
        return None

    async def _failed(self, send: Send, error: SendError) -> SendError | None:
        attempt = send.attempt
        id, name, problem = attempt.to.id, self._adapter.name, repr(error)
        self._counts["sends", name, type(error).__name__] += 1
        if not isinstance(error, Misconfigured):
            log(logging.WARNING, "send failed", platform=name, chat=id, problem=problem)
        elif problem != self._remedy:
            log(logging.ERROR, "send failed", platform=name, chat=id, problem=problem)
            self._remedy = problem
        self._woken.add(id)
        if isinstance(error, TryLater) and error.everyone and error.seconds:
            self._pacer.hold(error.seconds)
        is_final_message = attempt.folded.note.confirms_opt_out
        is_final_message |= isinstance(error, WindowClosed) and bool(attempt.folded.note.address)
        if isinstance(error, Unreachable | TextRefused | WindowClosed) and is_final_message:
            await self._mark(partial(outcomes.discarded, id, attempt.folded))
        elif isinstance(error, Unreachable):
            rescue = partial(outcomes.unreachable_anyway, id, error)
            await self._mark(partial(outcomes.unreachable, id, error), rescue)
        elif isinstance(error, WindowClosed) and not attempt.folded.is_knock:
            await self._mark(partial(outcomes.window_closed, id, send.planned))
        elif isinstance(error, TextRefused | WindowClosed):
            await self._mark(partial(outcomes.refused, attempt))
        else:
            return error
        return None

    async def _hand_over(self, message: Message) -> str | None:
        try:
            async with asyncio.timeout(SEND_SECONDS):
                ref = await self._adapter.send(message)
        except SendError:
            raise
        except Exception as error:
            raise TryLater(describe(error)) from None
        return None if ref is None else str(ref)

    async def _back_off(self, id: str, error: SendError, tries: int) -> bool:
        """Waits to retry. Returns False if new urgent mail cut the wait short, voiding the try."""
        if isinstance(error, TryLater) and error.seconds is not None:
            await asyncio.sleep(error.seconds)
            return True
        name, pause = self._adapter.name, BACKOFF[min(tries, len(BACKOFF)) - 1]
        self._failures += 1
        if isinstance(error, Misconfigured) or self._failures >= FAILURES_IN_AN_OUTAGE:
            await self._mark(partial(outcomes.failing, name, error))
        elif tries >= FAILURES_IN_AN_OUTAGE:
            await self._mark(partial(outcomes.failing_for_one, name, error, pause + 5))
        if tries > len(BACKOFF) and not isinstance(error, Misconfigured):
            log(logging.ERROR, "gave up until the next message", platform=name, chat=id)
            await self._mark(partial(outcomes.held, id))
            return True
        self._pauses[id] = asyncio.Event()
        with suppress(TimeoutError):
            async with asyncio.timeout(pause):
                await self._pauses[id].wait()
        return not self._pauses.pop(id).is_set()
