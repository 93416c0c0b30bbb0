"""Alerts that tell the operator once when a problem starts, and once when it ends.

An alert goes straight to the adapter, and not through the outbox. So no budget, queue or quiet
hour holds it up, and it can say that the database is down.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from facedown.core.host import budget
from facedown.core.host.adapter import Adapter, SendError
from facedown.core.host.batch import Batch
from facedown.core.host.delivery.courier import SEND_SECONDS
from facedown.core.host.delivery.rendering import Renderer
from facedown.core.host.logs import describe, log
from facedown.core.host.shared_state import Alert, day_of
from facedown.core.host.writer import Job, Writer
from facedown.core.language.durations import DAY
from facedown.core.session.records.chat import Reach
from facedown.core.session.records.notes import Note
from facedown.core.session.records.spending import Tally

SETTLING_SECONDS = 20
"""A problem has ended once it has been gone this long. The wait doubles each time it recurs."""
DATABASE_SECONDS = 2
_BUDGET = "{}: 80% of today's budget is spent, so no new game can start there until midnight UTC."


class Alerts:
    def __init__(
        self,
        address: str,
        adapter: Adapter[Any],
        renderer: Renderer,
        writer: Writer,
        leads: Callable[[], bool],
    ) -> None:
        """`leads` says whether this process is the one that sends on the operator's platform."""
        self._address, self._adapter, self._renderer = address, adapter, renderer
        self._writer, self._leads = writer, leads
        self._told: dict[str, Alert] | None = None
        """The last alert for each source, or None while another process sends the alerts."""
        self._seen: dict[str, float] = {}
        """The wall time at which each problem was last present."""
        self._present: set[str] = set()
        """The sources of the problems that were present at the last review."""
        self._keys: dict[str, str] = {}
        """The idempotency key of each unsent alert, by its text, so that a retry is no repeat."""
        self._has_opted_out = False
        self.failure = ""
        """Why alerts are not getting through, if they are not."""

    async def review(self, problems: Mapping[str, str]) -> None:
        """Sends an alert for each change. A problem must last for two reviews to be reported."""
        near = [] if "database" in problems else await self._read()
        wall, lasting, self._present = self._writer.wall(), self._present & {*problems}, {*problems}
        self._seen |= dict.fromkeys(problems, wall)
        self.failure = ""
        if (told := self._told) is None:
            return
        for source in sorted(lasting):
            if not (last := told.get(source, Alert())).is_open:
                news = f"{source}: {problems[source]}."
                await self._tell(source, Alert(wall, last.times + 1, is_open=True), news)
        # While the database is down, other problems cannot be seen, so none counts as ended.
        for source, last in [] if "database" in problems else list(told.items()):
            gone_for = wall - self._seen.setdefault(source, wall)
            if last.is_open and gone_for >= SETTLING_SECONDS * 2 ** (last.times - 1):
                await self._tell(source, Alert(wall, last.times), f"{source} is well again.")
            elif not last.is_open and wall - last.at > DAY:
                del told[source]
        for platform in near:
            if day_of(told.get(source := f"{platform}/80%", Alert()).at) < day_of(wall):
                await self._tell(source, Alert(wall), _BUDGET.format(platform))

    async def _read(self) -> list[str]:
        """Catches up with the database, and returns the platforms that are near their budgets."""

        def read(batch: Batch) -> tuple[dict[str, Alert], bool, list[str]]:
            chat = batch.peek(batch.id_of(self._adapter.name, self._address))
            has_opted_out = bool(chat and chat.reach is Reach.OPTED_OUT)
            traits = batch.setup.traits.items()
            near = [name for name, each in traits if budget.is_near(each, batch.spent(name))]
            return dict(batch.shared.alerts), has_opted_out, near

        with suppress(TimeoutError):
            async with asyncio.timeout(DATABASE_SECONDS):
                stored, self._has_opted_out, near = await self._writer.do(Job(read))
            if not self._leads():
                self._told = None
            elif self._told is None:
                self._told = stored
            return near
        return []

    async def _tell(self, source: str, alert: Alert, news: str) -> None:
        if self._has_opted_out:
            self.failure = "FACEDOWN_OPERATOR has opted out, so gets no alerts. Text START from it"
            return
        traits, key = self._adapter.traits, self._keys.setdefault(news, secrets.token_hex(12))
        note = Note([f"facedown alert. {news}"[: traits.limit]], key=key if traits.keyed else "")
        message = self._renderer.message(self._address, note)
        try:
            async with asyncio.timeout(SEND_SECONDS):
                await self._adapter.send(message)
        except Exception as error:
            problem = str(error) if isinstance(error, SendError) else describe(error)
            log(logging.ERROR, "alert failed", problem=problem)
            self.failure = f"alerts cannot be sent to FACEDOWN_OPERATOR: {problem}"
            return
        assert self._told is not None
        self._told[source] = alert
        del self._keys[news]
        cost = self._renderer.cost(message.text)
        # The job is not awaited, since the database may be down.
        self._writer.do(Job(partial(self._record, dict(self._told), cost)))

    def _record(self, told: dict[str, Alert], cost: int, batch: Batch) -> None:
        batch.shared.alerts = told
        batch.count(self._adapter.name, None, Tally(sent=cost))
