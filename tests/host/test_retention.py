"""Each line of "What is stored" in docs/running.md."""

import pytest

from facedown import Gone, Peeked, Said
from facedown.adapters.local import LocalAdapter
from facedown.core.host.store import StoredChat
from facedown.core.host.writer import Job
from facedown.core.language.durations import DAY
from facedown.core.session.platforms import Traits
from facedown.testing import Room
from tests.host.test_durability import Brittle
from tests.host.test_erasure import block, opt_out
from tests.storage.reading import on_disk, rows, stored


@pytest.fixture
def table(database):
    with Room(_database=database, _pulse=DAY / 4) as room:
        yield room


def assert_kept_for(table, days, is_kept):
    """Give or take the half day in which this host comes round to it."""
    table.wait((days - 0.5) * DAY)
    assert is_kept()
    table.wait(DAY)
    assert not is_kept()


def finish_a_game(table):
    table.open("abide", "zelda", "bob", laps="1")
    table.zelda.says("deal")
    table.play_out()


def test_a_sent_text_is_kept_for_a_day(hosted):
    room = hosted(sms={})
    room.run(room.twilio.phone().say("stats"))
    assert_kept_for(room, 1, lambda: rows(room)["sent"])


def test_the_browsers_history_is_kept_for_a_day(table):
    page = type("Page", (LocalAdapter,), {"traits": Traits(pulled=True)})
    table.builders["local"] = lambda host: page(host, print)
    table.ann.says("stats")
    assert_kept_for(table, 1, lambda: rows(table)["outbox"])


def test_an_inputs_id_is_kept_for_a_week(table):
    table.run(table.local.host.hear(Said("ann", "stats", id="1")))
    assert_kept_for(table, 7, lambda: rows(table)["seen"])


def test_a_finished_table_is_kept_for_thirty_days_after_it_was_last_used(table):
    finish_a_game(table)
    table.wait("10d")
    table.bob.says("log")
    assert_kept_for(table, 30, lambda: rows(table)["tables"])


def test_downtime_does_not_count_towards_a_tables_thirty_days(table):
    finish_a_game(table)
    table.stop()
    table.wait("40d")
    table.start()
    assert_kept_for(table, 30, lambda: rows(table)["tables"])


def test_mail_that_cannot_be_sent_is_kept_for_thirty_days(table):
    table.open("abide", "ann", "bob")
    table.run(table.local.host.hear(Gone("bob")))
    table.ann.says("say rhubarb\nclose")
    assert_kept_for(table, 30, lambda: "rhubarb" in str(rows(table)["outbox"]))


def test_a_parked_table_closes_after_thirty_days_and_is_deleted_after_thirty_more(database):
    with Room([Brittle()], _database=database, _pulse=DAY / 4, _strict=False) as table:
        table.open("highball", "cat", "dan")
        table.cat.says("deal")
        for move in [table.cat.example] * 3:
            table.cat.says(move)
        assert_kept_for(table, 30, lambda: table.peek()[0].open)
        assert_kept_for(table, 29.5, lambda: rows(table)["tables"])
        assert rows(table)["hindered"] == []


def test_a_telegram_message_is_kept_until_its_buttons_are_spent(hosted):
    room = hosted(telegram={})
    ann = room.telegram.user("Ann")
    for text, is_kept in [("/new abide", True), ("close", False)]:
        room.run(ann.say(text))
        room.wait(5)
        assert ("seats: ann" in stored(room)) == is_kept


@pytest.mark.parametrize("shut_out", [None, opt_out, block])
@pytest.mark.slow
def test_a_player_is_kept_for_a_year_and_only_a_hash_after_that(tmp_path, shut_out):
    with Room(_database=f"sqlite:///{tmp_path}/f.db", _pulse=DAY / 4) as table:
        finish_a_game(table)
        if shut_out:
            shut_out(table, "zelda")
        assert_kept_for(table, 365, lambda: "zelda" in stored(table))
        table.wait("1d")
        assert "zelda" not in on_disk(tmp_path)
        table.wait("30d")
        assert len(rows(table)["chats"]) == bool(shut_out)
        assert (table.zelda.says("stats") == "") == bool(shut_out)


def test_a_damaged_record_goes_too_and_stops_nothing(table):
    damaged = StoredChat("damaged", None, table.runtime.writer.wall() + DAY, "{")
    table.runtime.writer.do_now(Job(lambda batch: batch.changes.chats.update(damaged=damaged)))
    assert_kept_for(table, 1, lambda: rows(table)["chats"])
    assert "Code: " in table.ann.says("new abide")


def test_a_peek_from_a_stranger_leaves_no_record(table):
    assert table.run(table.local.host.hear(Peeked("zelda", language="de"))).language == "de"
    assert rows(table)["chats"] == []


def test_a_hash_goes_once_its_opt_out_is_lifted(table):
    opt_out(table, "ann")
    table.wait("20d")
    table.run(table.local.host.hear(Said("ann", "start", opts_in=True)))
    assert_kept_for(table, 7, lambda: rows(table)["chats"])


def test_a_stranger_an_ip_address_and_someone_forgotten_are_kept_for_a_week(database):
    with Room(_database=database, _pulse=DAY / 4, _pacing_enabled=True) as table:
        table.run(table.local.host.hear(Said("zelda", "rules", origin="192.0.2.7")))
        table.bob.says("new abide; forget me")
        assert len(rows(table)["chats"]) == 3 and "192.0.2.7" not in stored(table)
        assert_kept_for(table, 7, lambda: rows(table)["chats"])


@pytest.mark.parametrize("shut_out", [None, opt_out, block])
def test_input_that_is_ignored_writes_nothing(database, shut_out):
    with Room(_database=database, _pacing_enabled=True) as table:
        shut_out(table, "ann") if shut_out else [table.ann.says("stats") for _ in range(122)]
        before = rows(table)
        for _ in range(50):
            assert table.ann.says("stats") == ""
        assert rows(table) == before


def play_with_the_clock_wrong(database, days, seconds):
    """Returns the room, once its clock is right again and has been for three days."""
    error, room = [0], Room(_database=database, _pulse=DAY / 96)
    right = room._wall
    room._wall = lambda: right() + error[0]
    finish_a_game(room)
    room.run(room.local.host.hear(Gone("bob")))
    room.zelda.says("say rhubarb")
    error[0] = days * DAY
    room.cat.says("new abide")
    room.wait(seconds)
    room.restart()
    room.wait(30)
    error[0] = 0
    room.wait("3d")
    return room


@pytest.mark.parametrize(("days", "seconds"), [(400, 30), (400, 5 * 3600), (-400, 30)])
def test_a_clock_that_is_wrong_for_a_while_deletes_nothing(database, days, seconds):
    with play_with_the_clock_wrong(database, days, seconds) as table:
        assert "of 1" in table.zelda.says("stats") and "rhubarb" in table.bob.says("stats")
        assert "cat" in stored(table)


def test_real_downtime_counts_once_the_host_has_run_for_a_day(table):
    finish_a_game(table)
    table.stop()
    table.wait("400d")
    table.start()
    assert_kept_for(table, 1.25, lambda: rows(table)["chats"])
