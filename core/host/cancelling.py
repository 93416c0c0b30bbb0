"""Ending tasks that run an adapter's code."""

import asyncio
from collections.abc import Collection


async def cancel(tasks: Collection[asyncio.Task[None]], patience: float) -> None:
    """Cancel again any that outlast `patience`, since a library may swallow a cancellation."""
    while unfinished := [task for task in tasks if task.cancel()]:
        await asyncio.wait(unfinished, timeout=patience)
    await asyncio.gather(*tasks, return_exceptions=True)
