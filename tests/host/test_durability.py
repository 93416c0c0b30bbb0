"""What the host does when things go wrong, on each kind of database."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from facedown_highball import Highball

from facedown import Gone, Said, Unreachable
from facedown.adapters.local import LocalAdapter
from facedown.core.games.abide.game import Abide
from facedown.core.games.shoes.game import Shoes
from facedown.testing import Room
from tests.deals import abide, awaited, problems
from tests.storage.reading import rows

HANDS = ["7H 2C 3C 4C 5C", "7D 2D 3D 4D 5D"]


class Brittle(Highball):
    broken = True

    def apply(self, state, seat, move, dealer):
        yield from super().apply(state, seat, move, dealer)
        if self.broken:
            raise RuntimeError(f"a secret: {state.hands}")


@pytest.fixture
def table(database, request):
    pulse = getattr(request, "param", 3600)
    with Room(
        [Abide(), Shoes(), Brittle()], _database=database, _pulse=pulse, _strict=False
    ) as room:
        yield room


@pytest.mark.parametrize("table", [600], indirect=True)
def test_a_day_long_timer_survives_restarts_and_downtime_costs_no_turn(table):
    abide(table, ["vip 4", "skip 9"], HANDS, timer="24h")
    table.wait("11h")
    table.stop()
    table.wait("9d")
    table.start()
    table.wait("12h")
    assert "12h left" in table.ann.last_text
    table.stop()
    table.start()
    table.wait("59m")
    assert awaited(table) == ["ann"]
    table.wait("12m")
    assert "Time's up for Ann" in table.bob.last_text


def test_a_move_is_made_once_however_often_it_arrives(table):
    abide(table, ["vip 4", "skip 9"], HANDS)
    for sender, id in [("ann", "1"), ("bob", "2"), ("ann", "1")]:
        table.run(table.local.host.hear(Said(sender, "pass", id=id)))
    assert table.ann.says("log").count("passed") == 2
    assert rows(table)["outbox"] == []


def test_a_game_that_raises_harms_no_other_input_in_its_batch(table, caplog):
    table.open("highball", "cat", "dan")
    table.cat.says("deal")
    hand, move = table.cat.hand, table.cat.example
    abide(table, ["vip 4", "skip 9"], HANDS)

    async def at_once():
        hear = table.local.host.hear
        await asyncio.gather(hear(Said("cat", move)), hear(Said("ann", "7h")))

    table.run(at_once())
    assert "hit a bug" in table.cat.last_text
    assert table.cat.hand == hand
    assert "Ann played 7H" in table.bob.last_text
    assert "RuntimeError" in str([vars(each) for each in caplog.records])
    assert "a secret" not in str([vars(each) for each in caplog.records])


@pytest.mark.parametrize("table", [86400], indirect=True)
@pytest.mark.parametrize("by_timer", [False, True])
def test_three_bugs_in_a_row_park_the_table_whole(table, by_timer):
    table.open("highball", "cat", "dan")
    table.cat.says("deal")
    move, before = table.cat.example, table.peek()[0].saved
    for _ in range(3):
        table.wait("3m") if by_timer else table.cat.says(move)
    assert "saved as it was" in table.dan.last_text
    assert list(problems(table)) == ["highball/parked"]
    table.wait("8d")
    assert table.peek()[0].saved == before
    table.games[-1].broken = False
    table.cat.says("back")
    table.play_out()
    assert "Game over" in table.dan.last_text
    assert problems(table) == {}


@pytest.mark.parametrize("on_send", [False, True])
def test_an_opt_out_is_kept_even_if_the_stand_in_hits_a_bug(table, on_send):
    async def refuse(message):
        raise Unreachable(opted_out=True)

    table.open("highball", "cat", "dan")
    table.cat.says("deal")
    with pytest.MonkeyPatch.context() as patch:
        if on_send:
            patch.setattr(table.local, "send", refuse)
        table.run(table.local.host.hear(Said("cat", "hand") if on_send else Gone("cat", True)))
    assert table.cat.says("hand") == ""


def test_a_game_upgrades_its_older_states(table):
    class Newer(Highball):
        version = 2

        def upgrade(self, stored, version):
            return stored | {"scores": [score + 10 * version for score in stored["scores"]]}

    table.open("highball", "cat", "dan")
    table.cat.says("deal")
    table.stop()
    table.games[-1] = Newer()
    assert "Cat 10, Dan 10" in table.cat.says("table")
    assert "Cat 10, Dan 10" in table.cat.says("table")


def test_a_lone_surrogate_and_a_nul_do_no_harm(table):
    table.open("abide", "ann", "bob")
    table.ann.says("say a\ud800b\0c")
    assert table.bob.last_text == 'Ann says "abc"'


def test_a_long_backlog_becomes_one_catch_up(table):
    table.open("abide", "ann", "bob", timer="off", laps="off")
    table.ann.says("deal; rule any")
    table.run(table.local.host.hear(Gone("bob")))
    for number in range(55):
        table.ann.says(f"name Ann{number}")
    heard = table.bob.says("rules")
    assert heard.startswith("You've missed a lot") and heard.count("is now called") <= 4
    assert "On your turn" in heard


def test_while_the_file_is_locked_nothing_is_acknowledged_and_health_says_so(tmp_path):
    with Room(_database=f"sqlite:///{tmp_path}/f.db") as table:
        table.start()
        with closing(sqlite3.connect(tmp_path / "f.db", isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            heard = table.loop.create_task(table.local.host.hear(Said("ann", "stats")))
            table.wait(0.1)
            assert not heard.done()
            assert "locked" in table.run(table.runtime.problems())["database"]
        table.wait(1)
        assert heard.done() and table.ann.texts


def test_an_adapter_that_crashes_is_restarted_with_backoff_and_stops_nothing_else(table):
    starts = []

    class Crashing(LocalAdapter):
        name = "crashing"

        async def run(self):
            starts.append(table.loop.time())
            raise OSError("token 123")

    table.builders["crashing"] = lambda host: Crashing(host, print)
    assert "NEW" in table.ann.says("hello")
    table.wait(15)
    assert [round(start - starts[0]) for start in starts] == [0, 2, 6, 14]
    assert table.run(table.runtime.problems())["crashing/run"].startswith("OSError at ")


def test_a_line_that_an_adapter_chokes_on_holds_up_nothing(table):
    class Choking(LocalAdapter):
        def render(self, line):
            return super().render(line).encode("ascii").decode()

    table.builders["local"] = lambda host: Choking(host, table.deliver)
    table.open("abide", "ann", "bob")
    table.ann.says("say café")
    assert table.bob.last_text == 'Ann says "..."'
