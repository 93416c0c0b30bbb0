"""Answering a webhook only once what it brought is committed."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

from aiohttp import web

T = TypeVar("T")


async def committed(work: Awaitable[T], seconds: float) -> T:
    """If that takes longer, the answer is a 503, and the platform tries again."""
    try:
        async with asyncio.timeout(seconds):
            return await work
    except TimeoutError:
        raise web.HTTPServiceUnavailable(text="The database is unavailable.") from None
