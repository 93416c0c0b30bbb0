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


class _Impatient(selectors.DefaultSelector):
    def __init__(self) -> None:
        super().__init__()
        self.now = 0.0
        self.in_threads: set[asyncio.Future[Any]] = set()

    def select(self, timeout: float | None = None) -> Any:
        if not timeout:
            return super().select(timeout)
        # The loop always watches one socket of its own. Time is real while a thread works.
        grace = SOCKET_GRACE if len(self.get_map()) > 1 else 0
        ready = super().select(timeout if self.in_threads else grace)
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

    def run_in_executor(
        self, executor: Executor | None, func: Callable[[*Args], T], *args: *Args
    ) -> asyncio.Future[T]:
        work = super().run_in_executor(executor, func, *args)
        self._impatient.in_threads.add(work)
        work.add_done_callback(self._impatient.in_threads.discard)
        return work
