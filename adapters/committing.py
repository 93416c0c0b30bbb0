"""Delays the answer to a webhook until its input is committed."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

from aiohttp import web

T = TypeVar("T")


async def committed(work: Awaitable[T], seconds: float) -> T:
    """Awaits `work`, or raises a 503 after `seconds`, so that the platform tries again."""
    try:
        async with asyncio.timeout(seconds):
            return await work
    except TimeoutError:
        raise web.HTTPServiceUnavailable(text="The database is unavailable.") from None
