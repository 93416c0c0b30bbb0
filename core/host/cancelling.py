"""Ending tasks that run an adapter's code."""

import asyncio
from collections.abc import Collection


async def cancel(tasks: Collection[asyncio.Task[None]], patience: float) -> None:
    """Cancels tasks every `patience` seconds until they end, since a library may swallow it."""
    while unfinished := [task for task in tasks if task.cancel()]:
        await asyncio.wait(unfinished, timeout=patience)
    await asyncio.gather(*tasks, return_exceptions=True)
