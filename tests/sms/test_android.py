"""Texts through an Android phone, which may be someone's own."""

import logging
import re
import sqlite3
from contextlib import closing
from functools import partial

import pytest
from pydantic import ValidationError

from facedown.adapters.sms import gsm
from facedown.adapters.sms.adapter import SmsAdapter
from facedown.adapters.sms.android import adapter
from facedown.adapters.sms.settings import SmsSettings
from tests.standins.android import NUMBER, Android
from tests.standins.serving import Silence
from tests.standins.twilio import Twilio


@pytest.fixture
def room(hosted):
    return hosted(android={}, _pulse=2)


def sends(room, phone, text, wait=15, **how):
    """Returns all that the phone gets in the next few seconds."""
    before = len(phone.texts)
    room.run(phone.say(text, **how))
    room.wait(wait)
    return "\n".join(phone.texts[before:])


def deal(room, timer="60s"):
    """Ann texts, and Zed has a built-in phone. Both are to pick a rule."""
    room.open("abide", "zed", timer=timer)
    ann = room.android.phone()
    sends(room, ann, f"join {room.code} Ann; sleep off")
    room.zed.says("deal")
    room.wait(15)
    return ann


def problems(room):
    return room.run(room.runtime.problems())


def test_a_restart_neither_loses_nor_repeats_a_text(room):
    ann = deal(room, "off")
    sends(room, ann, "say one")
    room.stop()
    room.run(ann.say("say two"))
    room.run(ann.say("say held up", age=7200))
    room.run(ann.say("say from a fast clock", age=-7200))
    for _ in range(2):
        room.restart()
        room.wait(5)
    heard = re.findall(r'Ann says "(.*)"', "\n".join(room.zed.texts))
    assert heard == ["one", "held up", "two", "from a fast clock"]


def test_a_long_inbox_is_read_whole_and_in_order(room):
    ann = deal(room, "off")
    room.stop()
    room.run(ann.say("say first"))
    for number in range(1100):
        room.android.receive("+12025559999", f"private {number}")
    room.run(ann.say("say last"))
    room.start()
    room.wait(5)
    assert re.findall(r'Ann says "(.*)"', "\n".join(room.zed.texts)) == ["first", "last"]


def test_texts_from_before_the_first_start_are_left_alone(hosted):
    def fill(room):
        for age in (1, 3600, -3600):
            room.run(room.android.phone("+12025550123").say("new abide Ann", age=age))

    room = hosted(android={}, before=fill)
    room.restart()
    room.wait(10)
    assert room.android.phone("+12025550123").texts == []


PRIVATE = [
    "Dinner at 7?", "new phone who dis", "New shoes are on sale at the mall", "join us for lunch",
    "Join me!", "yes", "HELP", "STOP", "start", "hand", "Thnks", "say hi to Bob", "forget me", "",
]  # fmt: skip


def test_a_text_for_the_phones_owner_gets_no_answer_and_leaves_no_trace(hosted, tmp_path, caplog):
    caplog.set_level(logging.DEBUG, "facedown")
    room = hosted(android={}, _database=f"sqlite:///{tmp_path}/db")
    room.open("abide", "zed")
    caplog.clear()
    for sender in ("+12025550177", "+447911123456", "22395", "BANK", NUMBER):
        for text in PRIVATE:
            room.android.receive(sender, text)
    room.wait(70)
    assert not room.android.outbox and not caplog.records
    with closing(sqlite3.connect(tmp_path / "db")) as database:
        assert not re.search("5550177|7911123456|Dinner", "".join(database.iterdump()))
        assert database.execute("SELECT platform FROM people").fetchall() == [("local",)]


@pytest.mark.parametrize(
    "text",
    ["NEW", "new shoes quick", "New abide Ann", "join {code}", "{code}", "JOIN BCDFG",
     "Hi! Zed said to send you {code}"],
)  # fmt: skip
def test_a_plain_start_is_answered(room, text):
    room.open("abide", "zed")
    assert "STOP to opt out" in sends(room, room.android.phone(), text.format(code=room.code))


def test_an_earlier_private_text_is_never_read_as_a_players(room):
    room.open("abide", "zed")
    ann = room.android.phone()
    sends(room, ann, "say nothing to Zed about the party")
    sends(room, ann, f"join {room.code} Ann")
    room.restart()
    room.wait(10)
    assert "Ann joined" in "".join(room.zed.texts) and "party" not in "".join(room.zed.texts)


def test_after_a_game_only_the_ways_back_in_are_answered(hosted, monkeypatch):
    monkeypatch.setattr(adapter, "POLL_SECONDS", 10)
    room = hosted(android={})
    ann = deal(room)
    sends(room, ann, "talk on")
    room.zed.says("close")
    room.wait("61m")
    assert [sends(room, ann, text) for text in ("see you at dinner", "ok", "back")] == [""] * 3
    assert "finished a game" in sends(room, ann, "stats")


def test_a_sender_with_no_country_code_is_the_same_player(room):
    ann = deal(room)
    assert "Zed" in sends(room, ann, "table", shown_as=ann.number[2:])


def test_the_host_answers_stop_start_and_help_itself(room):
    ann = deal(room, "off")
    assert re.search("You can text: .*STOP", sends(room, ann, "HELP"))
    assert "I've stopped" in sends(room, ann, "STOP")
    room.zed.says("rule any; say hello?")
    assert [sends(room, ann, text, 70) for text in ("hand", "yes")] == ["", ""]
    assert "Welcome back" in sends(room, ann, "START")


def test_a_send_whose_answer_is_lost_is_not_repeated(room):
    room.android.fail(Silence(delivers=True))
    assert sends(room, room.android.phone(), "new abide Ann", 40).count("Code: ") == 1


def test_no_minute_has_more_segments_than_android_allows(room):
    sent = []
    for _ in range(8):
        phone = room.android.phone()
        phone.on_text = lambda text: sent.append((room.loop.time(), gsm.segments(text)))
        room.run(phone.say("new abide Ann; rules"))
    room.wait(200)
    minutes = [sum(cost for at, cost in sent if start <= at <= start + 60) for start, _ in sent]
    assert 20 < max(minutes) < 30 < sum(cost for _, cost in sent)


def test_a_phone_that_is_asleep_is_a_problem_and_stops_timers(room):
    deal(room)
    room.zed.says("rule any")
    room.android.is_asleep = True
    room.wait(150)
    assert "does not answer" in problems(room)["sms/receive"]
    assert "Time's up" not in "".join(room.zed.texts)
    room.android.is_asleep = False
    room.wait(90)
    assert problems(room) == {} and "Time's up for Ann" in "".join(room.zed.texts)


@pytest.mark.parametrize(
    ("outcome", "problem"),
    [
        (("Failed", "Send result: RESULT_ERROR_NO_SERVICE"), "no mobile service"),
        (("Failed", "Send result: RESULT_RIL_SIM_ABSENT"), "no mobile service"),
        (("Failed", "does not have android.permission.SEND_SMS"), "permission"),
        (("Pending", None), "waiting on the phone"),
        (("Processed", None), "waiting on the phone"),
    ],
)
def test_a_phone_that_takes_texts_and_cannot_send_them_is_a_problem(room, outcome, problem):
    room.android.outcome = outcome
    sends(room, room.android.phone(), "new abide Ann", 45)
    assert problem in problems(room)["sms/receive"]


def test_a_text_that_failed_on_the_phone_is_sent_again(room):
    room.android.outcome = "Failed", "Send result: RESULT_ERROR_NO_SERVICE"
    assert sends(room, ann := room.android.phone(), "new abide Ann") == ""
    room.android.outcome = "Delivered", None
    room.wait(90)
    assert "".join(ann.texts).count("Code: ") == 1 and problems(room) == {}


def test_a_wrong_password_is_named(hosted):
    assert "GATEWAY_PASSWORD" in problems(hosted(android={"gateway_password": "x"}))["sms/receive"]


def test_a_family_can_move_to_twilio_in_mid_game(room):
    ann = deal(room, "off")
    room.stop()
    twilio = room.run(Twilio(room.public_url).__aenter__())
    room.builders["sms"] = partial(SmsAdapter, SmsSettings(**twilio.settings))
    room.start()
    assert "Your secret rule" in sends(room, twilio.phone(ann.number), "rule vip 4", 70)
    room.run(twilio.__aexit__())


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"gateway_url": "https://api.sms-gate.app/3rdparty/v1"}, "the makers' cloud"),
        ({"gateway_url": None}, "FACEDOWN_SMS_GATEWAY_URL is not set"),
        ({"number": None}, "FACEDOWN_SMS_NUMBER is not set"),
    ],
)
def test_it_never_uses_the_makers_cloud_or_a_guess(change, complaint):
    (android := Android()).url = "192.168.1.20:8080"
    assert str(SmsSettings(**android.settings).gateway_url) == "http://192.168.1.20:8080/"
    with pytest.raises(ValidationError, match=complaint):
        SmsSettings(**android.settings | change)


def test_a_long_answer_may_use_the_part_of_a_share_that_is_kept_for_answers(hosted):
    room = hosted(android={"daily_segments": 100, "person_share": 0.5}, _pulse=2)
    ann = deal(room, "off")
    while sum(map(gsm.segments, ann.texts)) <= 30:
        sends(room, ann, "menu")
    answer = sends(room, ann, "rules", wait=60)
    assert "(2/" in answer and "midnight" not in answer
