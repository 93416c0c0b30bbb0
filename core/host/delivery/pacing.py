"""Keeping within a platform's rate limits."""

import asyncio
import math
from collections.abc import Container

from facedown.core.session.platforms import Traits


class Pacer:
    def __init__(self, traits: Traits, urgent: Container[str]) -> None:
        self._traits, self._urgent = traits, urgent
        self._loop = asyncio.get_running_loop()
        self._lanes: dict[str, asyncio.Event] = {}
        """For each busy lane (a person or a whole group), an event set when its gap is over."""
        self._line: dict[str, asyncio.Future[None]] = {}
        self._free_at = -math.inf
        self._held_until = 0.0
        self._admit_timer: asyncio.TimerHandle | None = None

    async def turn(self, chat: str, lane: str) -> bool:
        """Waits until this chat may be sent to, and returns True if it had to wait.

        The caller must call `release` afterwards.
        """
        waited = False
        while busy := self._lanes.get(lane):
            await busy.wait()
            waited = True
        self._lanes[lane] = asyncio.Event()
        while (left := self._held_until - self._loop.time()) > 0:
            await asyncio.sleep(left)
            waited = True
        if not self._traits.rate:
            return waited
        if not self._line and self._free_at <= self._loop.time():
            self._spend_unit()
            return waited
        self._line[chat] = self._loop.create_future()
        self._admit_timer = self._admit_timer or self._loop.call_at(self._free_at, self._admit)
        await self._line[chat]
        return True

    def _admit(self) -> None:
        """Lets one waiting chat through: the first with urgent mail, or else the first in line."""
        if self._free_at <= self._loop.time() + 0.001:
            chat = next(
                (each for each in self._line if each in self._urgent), next(iter(self._line))
            )
            if not (turn := self._line.pop(chat)).done():
                turn.set_result(None)
            self._spend_unit()
        self._admit_timer = self._loop.call_at(self._free_at, self._admit) if self._line else None

    def _spend_unit(self) -> None:
        """Uses one unit of the rate. Idle time earns credit, up to `Traits.burst` units."""
        rate = self._traits.rate
        assert rate
        self._free_at = (
            max(self._free_at, self._loop.time() - (self._traits.burst - 1) / rate) + 1 / rate
        )

    def hold(self, seconds: float) -> None:
        """Send nothing to anyone for this long."""
        self._held_until = max(self._held_until, self._loop.time() + seconds)
        self._free_at = max(self._free_at, self._held_until)

    def charge(self, cost: int) -> None:
        """Charges the rest of a message's cost against the rate. `turn` has charged one unit."""
        if self._traits.rate:
            self._free_at += (cost - 1) / self._traits.rate

    def release(self, lane: str, *, is_group: bool) -> None:
        # The gap runs from the platform's answer, so a slow request cannot shorten the next one.
        gap = self._traits.group_gap if is_group else self._traits.chat_gap
        if gap:
            self._loop.call_later(gap, lambda: self._lanes.pop(lane).set())
        else:
            self._lanes.pop(lane).set()
