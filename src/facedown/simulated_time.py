"""An event loop whose clock jumps ahead whenever there is nothing to do but wait."""

import asyncio
import selectors
from typing import Any

SOCKET_GRACE = 0.001
"""Real seconds in which bytes already written to a loopback socket become readable."""


class _Impatient(selectors.DefaultSelector):
    now = 0.0

    def select(self, timeout: float | None = None) -> Any:
        if not timeout:
            return super().select(timeout)
        # The loop always watches one socket of its own.
        ready = super().select(SOCKET_GRACE if len(self.get_map()) > 1 else 0)
        if not ready:
            self.now += timeout
        return ready


class SimulatedLoop(asyncio.SelectorEventLoop):
    def __init__(self) -> None:
        self._impatient = _Impatient()
        super().__init__(self._impatient)
        # A coarser resolution than the default, which floats lose after some simulated months.
        self._clock_resolution = 1e-6

    def time(self) -> float:
        return self._impatient.now
