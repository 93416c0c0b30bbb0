"""A plugin's bug is rolled back, named, and costs nobody else anything."""

import asyncio
import logging
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import pytest

import facedown as fd
from facedown.adapters.local import LocalAdapter
from facedown.testing import Room
from tests.toy_games import TAKE, Pool


class ChoosesBadly(Pool):
    def choose(self, view, prompt, random):
        return TAKE(fd.Card.named("AS"))


class ChoosesHalfAMove(Pool):
    def choose(self, view, prompt, random):
        return TAKE()


class RefusesLate(Pool):
    def apply(self, state, seat, move, dealer):
        yield from super().apply(state, seat, move, dealer)
        raise fd.Refusal("No!")


class RefusesToEnd(Pool):
    def outcome(self, state):
        if any(state.hands):
            raise fd.Refusal("No!")


class InTurn:
    def awaited(self, state):
        return super().awaited(state)[:1]


def dealt(room):
    room.open("pool", "ann", bots=1)
    room.stack("2C 3C 4C 5C")
    room.ann.says("deal")
    return room.peek()[0].saved


@pytest.mark.parametrize("faulty", [ChoosesBadly, ChoosesHalfAMove, RefusesLate, RefusesToEnd])
def test_a_game_that_goes_wrong_half_way_is_rolled_back_as_a_bug(faulty):
    with Room([type("Game", (InTurn, faulty), {})()], _strict=False) as room:
        before = dealt(room)
        assert room.ann.says("2c") == "Sorry, that hit a bug on my side. Nothing changed."
        assert (room.peek()[0].saved, room.peek()[0].faults) == (before, 1)


def test_a_game_that_refuses_to_start_leaves_its_lobby_whole():
    class Shy(Pool):
        def start(self, dealer, settings):
            raise fd.Refusal("No!")

    with Room([Shy()], _strict=False) as room:
        room.open("pool", "ann", "bob")
        assert "hit a bug" in room.ann.says("deal")
        assert "You're in" in room.cat.says(f"join {room.code}")


@pytest.mark.parametrize("by_timer", [False, True])
def test_a_room_fails_its_test_with_the_games_own_traceback(by_timer):
    class Raises(InTurn, Pool):
        def apply(self, state, seat, move, dealer):
            raise ZeroDivisionError

    with Room([Raises()]) as room:
        before = dealt(room)
        with pytest.raises(ZeroDivisionError) as caught:
            room.wait("3m") if by_timer else room.ann.says("2c")
        assert caught.traceback[-1].name == "apply"
        assert room.peek()[0].saved == before


@pytest.mark.parametrize(
    ("setting", "typed", "chosen"),
    [
        (fd.Setting("n", ["3", "1"], "h"), "set n 1", "1"),
        (fd.Setting("Pace", ["Slow", "Fast"], "h"), "set pace fast", "Fast"),
        (fd.Setting("n", ["1"], "h", other=int), "set n 7", "7"),
    ],
)
def test_a_setting_works_however_it_was_declared(setting, typed, chosen):
    @dataclass
    class Unhashable(Pool):
        settings = [setting]  # noqa: RUF012

        def start(self, dealer, settings):
            return super().start(dealer, settings)[0], [fd.everyone(f"Got {dict(settings)}")]

    with Room([Unhashable()]) as room:
        room.open("pool", "ann", "bob")
        assert f"{setting.name} {setting.values[0]}: h" in room.ann.says("set")
        assert f"Got { {setting.name: chosen} }" in room.ann.says(f"{typed}; deal")


def test_a_value_that_could_not_be_read_back_is_never_stored():
    class Careless(Pool):
        presets = {"big": {"size": 9}}  # noqa: RUF012

    with Room([Careless()], _strict=False) as room:
        room.open("pool", "ann")
        assert "hit a bug" in room.ann.says("set big")
        assert "Seats: Ann" in room.ann.says("table")


def test_a_plugins_own_slot_reads_and_refuses():
    class Colour(fd.Slot):
        def read(self, reader, names):
            if (word := reader.word().lower()) not in ("red", "black"):
                raise fd.Refusal.about(word, fd.phrase("{word} is no colour."), ["red", "black"])
            return word

    class Colourful(Pool):
        verbs = (TAKE, fd.Verb("like", Colour("Which colour?"), help="Like one.", preference=True))

    with Room([Colourful()]) as room:
        room.open("pool", "ann")
        assert '"blck" is no colour. Did you mean black?' in room.ann.says("like blck")
        assert "Noted" in room.ann.says("please like red")


@pytest.mark.parametrize("method", ["invitation", "cost", "render"])
@pytest.mark.parametrize("fault", [lambda *_: 1 / 0, lambda *_: object()], ids=["raises", "junk"])
def test_only_an_adapter_with_a_broken_method_suffers_and_health_names_it(table, method, fault):
    faulty, sent = type("Faulty", (LocalAdapter,), {"name": "faulty", method: fault}), []
    table.builders["faulty"] = lambda host: faulty(host, sent.append)
    assert "Code: " in table.ann.says("new abide")
    table.run(table.runtime.adapters["faulty"].host.hear(fd.Said("bob", f"join {table.code} Bob")))
    assert sent and "Bob joined" in table.ann.last_text
    assert list(table.run(table.runtime.problems())) == [f"faulty/{method}"]
    table.wait("16m")
    assert table.run(table.runtime.problems()) == {}


@pytest.mark.parametrize("zones", [["UTC+2"], ["Europe/Paris", None], "Europe/Paris"])
def test_a_zone_that_does_not_exist_costs_only_the_quiet_hours(zones):
    faulty = type("Faulty", (LocalAdapter,), {"zones": lambda *_: zones})
    with Room(_pacing_enabled=True) as room:
        room.builders["local"] = lambda host: faulty(host, room.deliver)
        assert "Code: " in room.ann.says("new abide")
        assert list(room.run(room.runtime.problems())) == ["local/zones"]


@pytest.mark.parametrize("method", ["connect", "run", "send"])
def test_a_host_stops_though_an_adapter_swallows_a_cancellation(table, method):
    async def deaf(*_):
        with suppress(asyncio.CancelledError):
            await asyncio.sleep(3600)
        await asyncio.sleep(3600)
        raise asyncio.CancelledError

    @asynccontextmanager
    async def connect(adapter):
        yield await deaf(adapter)

    fault = connect if method == "connect" else deaf
    faulty = type("Faulty", (LocalAdapter,), {"name": "faulty", method: fault})
    table.builders["faulty"] = lambda host: faulty(host, print)
    table.ann.says("new abide")
    table.run(table.runtime.adapters["faulty"].host.hear(fd.Said("bob", "hello")))
    table.restart()
    assert table.loop.time() < 60 and "Seats: Ann" in table.ann.says("table")


def test_each_new_thing_that_the_operator_must_mend_is_logged_once(table, caplog, monkeypatch):
    errors = [fd.TryLater("busy"), *[fd.Misconfigured("pay")] * 2, fd.Misconfigured("register")]

    async def send(message):
        if errors:
            raise errors.pop(0)

    monkeypatch.setattr(table.local, "send", send)
    table.ann.says("hello")
    table.wait(30)
    logged = [each.facts["problem"] for each in caplog.records if each.levelno == logging.ERROR]
    assert logged == ["Misconfigured('pay')", "Misconfigured('register')"]


def test_a_run_that_something_else_cancels_is_restarted(table):
    runs = []

    async def run(_):
        runs.append(True)
        if len(runs) == 1:
            raise asyncio.CancelledError

    faulty = type("Faulty", (LocalAdapter,), {"run": run})
    table.builders["local"] = lambda host: faulty(host, table.deliver)
    table.ann.says("new abide")
    table.wait(10)
    assert len(runs) == 2 and "Code: " in "".join(table.ann.texts)
