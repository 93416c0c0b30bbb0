import asyncio
import time

from facedown.testing import Room


def test_no_timeout_is_jumped_to_while_a_thread_works():
    async def work():
        async with asyncio.timeout(300):
            await asyncio.to_thread(time.sleep, 0.05)

    with Room() as room:
        room.run(work())
        assert room.loop.time() < 300
        room.wait("1h")
        assert room.loop.time() >= 3600
