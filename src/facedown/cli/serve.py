"""`facedown serve`."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from contextlib import AsyncExitStack, ExitStack, suppress

from facedown.cli import database
from facedown.core.host.logs import log
from facedown.core.host.runtime import Runtime
from facedown.problem import Problem
from facedown.program.assembly import Assembly
from facedown.program.database import DiskFull
from facedown.program.heartbeat import heartbeat
from facedown.program.logs import start_logging
from facedown.program.ports import listen
from facedown.program.server import serving, unavailable
from facedown.program.settings import Environment, Settings
from facedown.storage.store import SqlStore

STOP_SECONDS = 9
"""The time allowed for shutdown. Docker kills a container ten seconds after asking it to stop."""
RETRY_SECONDS = 2
FILE_LIMITS = 65_536, 10_240
"""The open-file limits to try, in order. macOS refuses more than the second."""


def serve() -> None:
    assembly = Assembly(Environment.load())
    if not assembly.adapters:
        raise Problem("no platform is on: set FACEDOWN_WEB=on, or run `facedown setup`")
    if sys.platform == "win32":
        from asyncio import run
    else:
        from uvloop import run

        _raise_file_limit()
    start_logging(assembly.settings.log_level)
    with suppress(KeyboardInterrupt):
        run(_start(assembly))


def _listen(settings: Settings) -> socket.socket:
    try:
        return listen(settings.host, settings.port)
    except OSError as error:
        where = f"{settings.host}:{settings.port} (FACEDOWN_HOST, FACEDOWN_PORT)"
        reason = (error.strerror or "").partition(" (")[0]
        raise Problem(f"cannot listen on {where}: {reason}") from None


async def _open_database(assembly: Assembly, stack: ExitStack) -> SqlStore:
    """Opens the database. While the disk is full, retries and answers every request with a 503."""
    async with AsyncExitStack() as meanwhile:
        is_waiting = False
        while True:
            try:
                with ExitStack() as attempt:
                    store = attempt.enter_context(database.migrated(assembly))
                    store.try_writing()
                    stack.push(attempt.pop_all())
                    return store
            except DiskFull as full:
                if not is_waiting:
                    is_waiting = True
                    log(logging.ERROR, "database down", problem=str(full))
                    await meanwhile.enter_async_context(unavailable(_listen(assembly.settings)))
            await asyncio.sleep(RETRY_SECONDS)


async def _start(assembly: Assembly) -> None:
    with ExitStack() as stack:
        store = await _open_database(assembly, stack)
        listener = _listen(assembly.settings)
        runtime = assembly.runtime(store, listener.getsockname()[1])
        for warning in (*assembly.warnings, *assembly.plugins.warnings):
            log(logging.WARNING, warning)
        for name, problem in assembly.plugins.broken.items():
            log(logging.ERROR, "plugin broken", plugin=name, problem=problem)
        await _serve(assembly, runtime, listener)


def _raise_file_limit() -> None:
    """Each open page takes a file descriptor, and a process usually starts with only 1,024."""
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in FILE_LIMITS:
        limit = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, limit), hard))
            return


async def _serve(assembly: Assembly, runtime: Runtime, listener: socket.socket) -> None:
    secret, stop = assembly.settings.metrics_token, asyncio.Event()
    token = secret.get_secret_value() if secret else None
    loop = asyncio.get_running_loop()
    with suppress(TimeoutError):
        async with (
            asyncio.timeout(None) as patience,
            runtime.running(),
            serving(runtime, listener, assembly.plugins.broken, token),
            heartbeat(runtime, assembly.settings.heartbeat_url),
        ):
            with suppress(NotImplementedError):
                for number in (signal.SIGINT, signal.SIGTERM):
                    loop.add_signal_handler(number, stop.set)
            # Imported objects are never garbage, and scanning them would now and then stall a move.
            gc.freeze()
            gc.set_threshold(20_000)
            _announce(assembly, runtime, listener.getsockname()[1])
            await stop.wait()
            patience.reschedule(loop.time() + STOP_SECONDS)
    log(logging.INFO, "stopped")


def _announce(assembly: Assembly, runtime: Runtime, port: int) -> None:
    settings = assembly.settings
    lines = [f"facedown is hosting on {', '.join(runtime.adapters)}. Ctrl-C stops it."]
    # A service's output is its log, which must hold no phone number.
    if "sms" in runtime.adapters and sys.stdout.isatty():
        lines.append(f"{runtime.adapters['sms'].first_step()} to start a game.")
    if "web" in runtime.adapters:
        lines.append(f"Play at {assembly.public_url(port)}/")
        if settings.host == "127.0.0.1" and not settings.public_url:
            lines.append(
                "To let in phones on the same network: FACEDOWN_HOST=0.0.0.0 facedown serve"
            )
    print("\n".join(lines), flush=True)
