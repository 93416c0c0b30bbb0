"""`facedown serve`."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from contextlib import suppress

from facedown.cli import database
from facedown.core.host.logs import log
from facedown.core.host.runtime import Runtime
from facedown.problem import Problem
from facedown.program.assembly import Assembly
from facedown.program.logs import start_logging
from facedown.program.ports import listen
from facedown.program.server import serving
from facedown.program.settings import Environment

STOP_SECONDS = 9
"""Docker kills a container ten seconds after asking it to stop."""
FILE_LIMITS = 65_536, 10_240
"""macOS refuses more than the second."""


def serve() -> None:
    assembly = Assembly(Environment.load())
    settings = assembly.settings
    if not assembly.adapters:
        raise Problem("no platform is on: set FACEDOWN_WEB=on, or configure Telegram or SMS")
    with database.migrated(assembly) as store:
        try:
            listener = listen(settings.host, settings.port)
        except OSError as error:
            where = f"{settings.host}:{settings.port} (FACEDOWN_HOST, FACEDOWN_PORT)"
            reason = (error.strerror or "").partition(" (")[0]
            raise Problem(f"cannot listen on {where}: {reason}") from None
        runtime = assembly.runtime(store, listener.getsockname()[1])
        start_logging(settings.log_level)
        for warning in (*assembly.warnings, *assembly.plugins.warnings):
            log(logging.WARNING, warning)
        for name, problem in assembly.plugins.broken.items():
            log(logging.ERROR, "plugin broken", plugin=name, problem=problem)
        if sys.platform == "win32":
            from asyncio import run
        else:
            from uvloop import run

            _raise_file_limit()
        with suppress(KeyboardInterrupt):
            run(_serve(assembly, runtime, listener))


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
        ):
            with suppress(NotImplementedError):
                for number in (signal.SIGINT, signal.SIGTERM):
                    loop.add_signal_handler(number, stop.set)
            # Nothing imported is ever garbage, and scanning it would stall a move now and then.
            gc.freeze()
            gc.set_threshold(20_000)
            _announce(assembly, runtime, listener.getsockname()[1])
            await stop.wait()
            patience.reschedule(loop.time() + STOP_SECONDS)
    log(logging.INFO, "stopped")


def _announce(assembly: Assembly, runtime: Runtime, port: int) -> None:
    settings = assembly.settings
    lines = [f"facedown is hosting on {', '.join(runtime.adapters)}. Ctrl-C stops it."]
    if "web" in runtime.adapters:
        lines.append(f"Play at {assembly.public_url(port)}/")
        if settings.host == "127.0.0.1" and not settings.public_url:
            lines.append(
                "To let in phones on the same network: FACEDOWN_HOST=0.0.0.0 facedown serve"
            )
    print("\n".join(lines), flush=True)
