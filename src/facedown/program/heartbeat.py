"""The heartbeat by which an outside monitor notices a host that is dead or unwell."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import ClientError, ClientSession, ClientTimeout
from pydantic import HttpUrl

from facedown.adapters.proxy import proxy_for
from facedown.core.host.cancelling import cancel
from facedown.core.host.logs import log
from facedown.core.host.runtime import Runtime

HEARTBEAT_SECONDS, PATIENCE = 60, 10


async def _beat(runtime: Runtime, url: HttpUrl) -> None:
    """Pings `url` each minute, but not while anything is wrong: silence sets off the alarm."""
    async with ClientSession(proxy=proxy_for(url), timeout=ClientTimeout(PATIENCE)) as session:
        while True:
            pause = asyncio.create_task(asyncio.sleep(HEARTBEAT_SECONDS))
            try:
                if not await runtime.problems():
                    (await session.get(str(url), raise_for_status=True)).close()
            except (ClientError, OSError) as error:
                # The URL is the monitor's secret, and the error's own text may hold it.
                log(logging.WARNING, "heartbeat failed", problem=type(error).__name__)
            await pause


@asynccontextmanager
async def heartbeat(runtime: Runtime, url: HttpUrl | None) -> AsyncIterator[None]:
    tasks = [asyncio.create_task(_beat(runtime, url))] if url else []
    try:
        yield
    finally:
        await cancel(tasks, 1)
