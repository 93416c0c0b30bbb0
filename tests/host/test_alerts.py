"""The operator is told of each problem and of its end, once."""

from itertools import count
from types import SimpleNamespace

import pytest

from facedown.core.host.store import StoreDown
from facedown.storage.transaction import SqlTransaction
from tests.standins.twilio import ACCOUNT, error

OPERATOR = "+12025550199"


@pytest.fixture
def watched(hosted):
    def start(**sms):
        def name_the_operator(room):
            # A real clock never gives the same time twice.
            steady, ticks = room._wall, count()
            room._wall = lambda: steady() + next(ticks) / 1e6
            room.before_start = lambda runtime: runtime.alert("sms", OPERATOR)

        room = hosted(sms=sms, telegram={}, before=name_the_operator, _pulse=2)
        return room, room.twilio.phone(OPERATOR).texts

    return start


def post_badly_signed(room, times, account=ACCOUNT):
    form = {"MessageSid": "SM1", "From": "+12025550123", "AccountSid": account}
    for _ in range(times):
        assert room.run(room.twilio.post("/sms/inbound", form, "wrong")) == 403


def test_a_problem_and_its_end_are_each_told_once_even_across_a_restart(watched):
    room, alerts = watched()
    room.open("abide", "zed", "amy")
    games, room.games = room.games, [game for game in room.games if game.name != "abide"]
    for _ in range(2):
        room.restart()
        room.wait(40)
    assert len(alerts) == 1 and "abide/missing: open tables that need this game" in alerts[0]
    room.games = games
    room.restart()
    room.wait(120)
    assert alerts[1:] == ["facedown alert. abide/missing is well again."]


def test_ten_bad_signatures_in_a_row_that_name_the_account_are_a_problem(watched):
    room, alerts = watched()
    post_badly_signed(room, 20, account="AC0")
    post_badly_signed(room, 9)
    room.run(room.twilio.phone().say("hello"))
    post_badly_signed(room, 9)
    assert room.run(room.runtime.problems()) == {}
    post_badly_signed(room, 1)
    room.wait("17m")
    assert len(alerts) == 1 and "FACEDOWN_SMS_AUTH_TOKEN" in alerts[0]
    room.run(room.twilio.phone().say("hello"))
    assert room.run(room.runtime.problems()) == {}


def test_a_problem_that_comes_and_goes_is_told_ever_more_rarely(watched):
    room, alerts = watched()
    for _ in range(8):
        post_badly_signed(room, 10)
        room.wait(25)
        room.run(room.twilio.post("/sms/status", {"MessageSid": "SM1"}))
        room.wait(35)
    assert len(alerts) <= 5 and "signatures" in alerts[-1]


def test_most_of_a_budget_is_told_once_and_outside_it(watched):
    room, alerts = watched(daily_segments=20)
    for _ in range(12):
        room.run(room.twilio.phone().say("hello"))
    room.wait(50)
    room.restart()
    room.wait(30)
    assert sum("sms: 80% of today's budget" in each for each in alerts) == 1


def test_a_database_that_is_down_is_told_of_while_it_is_down(watched, monkeypatch):
    def refuse(*_):
        raise StoreDown("the disk is full")

    room, alerts = watched()
    with monkeypatch.context() as patch:
        patch.setattr(SqlTransaction, "write", refuse)
        room.wait(60)
        assert alerts == ["facedown alert. database: the disk is full."]
    room.wait(60)
    assert alerts[1:] == ["facedown alert. database is well again."]


def test_an_alert_that_cannot_be_sent_is_a_problem_and_is_tried_again(watched):
    room, alerts = watched()
    room.twilio.fault = lambda to, text: error(20500, 500)
    post_badly_signed(room, 10)
    room.wait(40)
    assert "alerts cannot be sent" in room.run(room.runtime.problems())["operator"]
    room.twilio.fail()
    room.wait(60)
    assert len(alerts) == 1 and "operator" not in room.run(room.runtime.problems())


def test_an_operator_who_has_said_stop_is_not_texted(watched):
    room, alerts = watched()
    room.run(room.twilio.phone(OPERATOR).say("stop texting me"))
    room.wait(5)
    post_badly_signed(room, 10)
    room.wait(40)
    assert len(alerts) == 1 and "opted out" in room.run(room.runtime.problems())["operator"]


def test_a_full_disk_is_told_of_before_writes_fail(hosted, tmp_path, monkeypatch):
    room = hosted(sms={}, _database=f"sqlite:///{tmp_path}/db")
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=4096))
    assert "the disk is full" in room.run(room.runtime.problems())["storage/disk"]


def test_the_first_text_that_a_wrong_token_rejects_is_a_problem(hosted):
    room = hosted(sms={"auth_token": "mistyped"})
    assert room.run(room.twilio.phone().say("hello")) == 403
    room.wait(5)
    assert "FACEDOWN_SMS_AUTH_TOKEN" in room.run(room.runtime.problems())["sms/receive"]
