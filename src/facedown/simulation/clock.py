"""An event loop whose clock jumps ahead whenever there is nothing to do but wait."""

import asyncio
import selectors
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any, TypeVar, TypeVarTuple

T = TypeVar("T")
Args = TypeVarTuple("Args")
SOCKET_GRACE = 0.001
"""Real seconds in which bytes already written to a loopback socket become readable."""


class _SkippingSelector(selectors.DefaultSelector):
    def __init__(self) -> None:
        super().__init__()
        self.now = 0.0
        self.in_threads: set[asyncio.Future[Any]] = set()

    def select(self, timeout: float | None = None) -> Any:
        if not timeout:
            return super().select(timeout)
        # The loop always watches its own wake-up socket, so only a second one earns the grace.
        # While a thread is working, wait in real time.
        grace = SOCKET_GRACE if len(self.get_map()) > 1 else 0
        ready = super().select(timeout if self.in_threads else grace)
        if not ready:
            self.now += timeout
        return ready


class SimulatedLoop(asyncio.SelectorEventLoop):
    def __init__(self) -> None:
        self._skipping = _SkippingSelector()
        super().__init__(self._skipping)
        # After some simulated months, a float is too coarse for the default resolution.
        self._clock_resolution = 1e-6

    def time(self) -> float:
        return self._skipping.now

    def run_in_executor(
        self, executor: Executor | None, func: Callable[[*Args], T], *args: *Args
    ) -> asyncio.Future[T]:
        work = super().run_in_executor(executor, func, *args)
        self._skipping.in_threads.add(work)
        work.add_done_callback(self._skipping.in_threads.discard)
        return work
