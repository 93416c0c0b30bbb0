"""One host's trouble with a platform stops no timer while another host hears it."""

import asyncio
from contextlib import asynccontextmanager, closing, contextmanager

import pytest

from facedown import Misconfigured
from facedown.adapters.local import LocalAdapter
from facedown.core.host import clock
from facedown.core.host.cancelling import cancel
from facedown.core.host.runtime import Runtime
from facedown.storage.store import SqlStore
from facedown.testing import Room
from tests.deals import everything, problems


class Refused(LocalAdapter):
    @asynccontextmanager
    async def connect(self):
        raise Misconfigured("the token is stale")
        yield


class Deaf(LocalAdapter):
    async def run(self):
        await self.host.trouble("no route")


@pytest.fixture
def url(postgres, monkeypatch):
    monkeypatch.setattr(clock, "PEEKS", 1)
    return postgres.new_database()


@contextmanager
def other_host(room, url, adapter):
    async def serve():
        async with runtime.running():
            await asyncio.Event().wait()

    with closing(SqlStore(url)) as store:
        runtime = Runtime(store, room.games, pacing_enabled=False, wall=room._wall)
        runtime.add("local", lambda host: adapter(host, room.deliver))
        task = room.loop.create_task(serve())
        room.wait(4)
        yield
        room.run(cancel([task], 30))


def assert_a_timer_runs_out(room):
    room.open("abide", "ann", "bob", timer="20s")
    room.ann.says("deal")
    room.wait(45)
    assert "Time's up" in everything(room.ann)


def test_a_standby_that_cannot_connect(url):
    with Room(_database=url, _pulse=2) as room:
        room.start()
        with other_host(room, url, Refused):
            assert_a_timer_runs_out(room)
            assert problems(room) == {"local/run": "the token is stale"}


def test_a_leader_that_could_not_hear_and_has_been_replaced(url):
    with Room(_database=url, _pulse=2) as room:
        with other_host(room, url, Deaf):
            room.start()
            assert list(problems(room)) == ["local/receive"]
        room.wait(30)
        assert problems(room) == {}
        assert_a_timer_runs_out(room)
