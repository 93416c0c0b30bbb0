"""Mail that changes while its courier is busy is sent once, and none is lost."""

import asyncio

import pytest

from facedown import Moved, Said, Traits, TryLater
from facedown.adapters.local import LocalAdapter
from facedown.core.host.delivery import outcomes
from facedown.testing import Room
from tests.deals import everything


@pytest.fixture
def room():
    with Room(_pulse=2, _pacing_enabled=True, _strict=False) as room:
        yield room


def platform(room, ref=None, **traits):
    """The next send to an address in the returned dict waits for its future."""
    gates = {}

    class Gated(LocalAdapter):
        async def send(self, message):
            if message.to in gates:
                await gates.pop(message.to)
            await super().send(message)
            return ref

    Gated.traits = Traits(**traits)
    room.builders["local"] = lambda host: Gated(host, room.deliver)
    return gates


@pytest.mark.parametrize(
    ("last", "goodbye"),
    [(Said("ann", "stop"), "I've stopped"), (Said("ann", "forget me"), "erased")],
)
def test_a_goodbye_is_sent_though_a_retry_reads_the_mail_in_its_batch(room, last, goodbye):
    gates = platform(room, metered=True)
    room.ann.says("new abide")
    gate = gates["ann"] = room.loop.create_future()
    room.ann.says("menu")

    async def both():
        gate.set_exception(TryLater("busy", seconds=0))
        await asyncio.sleep(0)
        await room.local.host.hear(last)

    room.run(both())
    room.wait(30)
    assert goodbye in room.ann.last_text


def test_a_send_that_outlasts_its_groups_move_is_not_made_again_later(room):
    gates = platform(room)
    room.ann.says("new abide", in_group=True)
    old, new = room.loop.create_future(), room.loop.create_future()
    gates["#group"] = old
    room.bob.says("join", in_group=True)
    gates["#new"] = new
    room.run(room.local.host.hear(Moved("#group", "#new")))
    room.wait(3)
    old.set_result(None)
    room.wait(1)
    new.set_exception(TryLater("busy", seconds=0))
    room.wait(5)
    assert (everything(room.group) + everything(room.phone("#new"))).count("Bob joined") == 1


@pytest.mark.parametrize("fault", ["a number for an id", "a bug in recording it"])
def test_a_message_that_has_been_sent_is_not_sent_again(room, monkeypatch, fault):
    platform(room, ref=17, buttons=True, edits=True)
    if "bug" in fault:
        monkeypatch.setattr(outcomes, "sent", lambda *_: 1 / 0)
    room.ann.says("new abide")
    room.wait(60)
    assert len(room.ann.texts) == len(set(room.ann.texts)) > 0


def test_a_short_flood_wait_does_not_end_a_longer_one(room):
    gates = platform(room)
    waits = {name: room.loop.create_future() for name in ("ann", "bob")}
    gates |= waits
    for name in waits:
        room.phone(name).says("stats")
    for name, seconds in (("ann", 60), ("bob", 1)):
        waits[name].set_exception(TryLater("flood", seconds=seconds, everyone=True))
    room.wait(55)
    assert room.bob.texts == []
    room.wait(10)
    assert room.bob.texts


def test_a_prompt_that_cannot_be_sent_frees_its_players_other_tables(table):
    gates = platform(table)
    table.open("abide", "ann", "bob", timer="3d")
    table.ann.says("deal")
    first = table.code
    table.open("abide", "cat", "bob")
    gates["bob"] = table.loop.create_future()
    gates["bob"].set_exception(TryLater("down", seconds=10**6))
    table.cat.says("deal")
    table.wait("25h")
    assert not table.peek(first)[0].seats[1].present
