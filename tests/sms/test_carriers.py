"""The carriers' words, and each class of Twilio's errors."""

import re

import pytest

from tests.deals import awaited, everything, problems
from tests.standins.serving import Silence
from tests.standins.twilio import STOP_WORDS, error

STOPS = ["STOP", "stopall", "Unsubscribe", "cancel", "End?", "quit", "REVOKE", "opt out", "Arrêt"]
CONFIRMATION = "I've stopped, and will send nothing more. Text START to come back."

SET_UP = [
    20003,
    21408,
    21606,
    21608,
    21609,
    21659,
    21660,
    21704,
    30002,
    30023,
    30024,
    30032,
    30033,
    30034,
    30035,
    63038,
    572006,
]


@pytest.mark.parametrize(
    ("stop", "start"), list(zip(STOPS, ["START", "unstop", "Yes"] * 3, strict=True))
)
def test_opting_out_holds_everything_until_opting_in(seated, stop, start):
    room, ann, _ = seated()
    room.run(ann.say(stop))
    assert "Ann can't be reached. They opted out, and must text START" in room.zed.last_text
    room.zed.says("7h")
    room.run(ann.say("hand"))
    room.wait(120)
    # Twilio confirms a bare keyword itself, and acts on nothing else.
    is_bare = stop.upper() in STOP_WORDS
    assert ann.texts == ([] if is_bare else [CONFIRMATION])
    ann.texts.clear()
    assert awaited(room) == ["bob"]
    room.run(ann.say(start))
    room.wait(10)
    assert "Zed played 7H" in ann.texts[0] and "STOP to opt out" in everything(ann)
    assert "Ann is back" in room.zed.last_text


def test_advanced_opt_out_is_obeyed_whatever_the_word(seated):
    room, ann, _ = seated()
    room.run(ann.say("basta", OptOutType="STOP"))
    assert "Ann can't be reached" in room.zed.last_text


def test_a_carriers_word_counts_only_as_the_whole_message(seated):
    room, ann, _ = seated()
    room.run(ann.say("say stop winning"))
    assert "stop winning" in room.zed.last_text


@pytest.mark.parametrize("word", ["HELP", "info"])
def test_help_is_the_menu(seated, word):
    room, ann, _ = seated()
    room.run(ann.say(word))
    room.wait(5)
    assert "HAND, TABLE" in ann.texts[0]


def test_start_is_not_deal_and_yes_answers_a_question(hosted):
    room = hosted(sms={})
    ann = room.twilio.phone()
    for text in ("new abide Ann; bot", "START", "deall", "YES"):
        room.run(ann.say(text))
        room.wait(15)
    assert "Did you mean DEAL" in everything(ann)
    assert "Reply e.g. RULE" in ann.texts[-1]


def fail_next_text(room, phone, code, by_callback, status=400):
    """Ann's next text fails, at once or through a status callback."""
    if not by_callback:
        room.twilio.fail(error(code, status), to=phone.number)
    room.zed.says("say you smell of cabbage\n7h")
    room.wait(0.2)
    if by_callback:
        phone.texts.pop()
        sid = phone.sids[-1]
        for report in [("undelivered", code), ("sent",), ("undelivered", code)]:
            assert room.run(room.twilio.report(sid, *report)) == 200


both_ways = pytest.mark.parametrize("by_callback", [False, True])


@both_ways
@pytest.mark.parametrize("code", [21610, 21211, 21614, 21635, 30004, 30005, 30006])
def test_an_unreachable_number_is_not_retried_and_the_table_is_told(seated, code, by_callback):
    room, ann, _ = seated()
    fail_next_text(room, ann, code, by_callback)
    room.wait(200)
    assert ann.texts == []
    assert "Ann can't be reached" in everything(room.zed)
    room.run(ann.say("start"))
    room.wait(10)
    assert "Zed played 7H" in everything(ann)


@both_ways
@pytest.mark.parametrize("code", [21602, 21617, 30007])
def test_a_filtered_text_goes_again_without_players_words(seated, code, by_callback):
    room, ann, _ = seated()
    fail_next_text(room, ann, code, by_callback)
    room.wait(100)
    [text] = ann.texts
    assert "cabbage" not in text
    assert "Zed played 7H" in text and "Reply e.g." in text


def test_a_text_that_is_always_filtered_is_given_up(seated):
    room, ann, _ = seated()
    room.twilio.fault = lambda to, text: error(30007) if to == ann.number else None
    room.zed.says("say cabbage\n7h")
    room.wait(200)
    assert room.runtime.counts["sends", "sms", "TextRefused"] == 3


def test_a_callback_may_arrive_before_the_send_returns(seated):
    room, ann, _ = seated()
    room.run(room.twilio.report("SMearly", "undelivered", 30007))
    room.twilio.fault = lambda to, text: (
        room.twilio.deliver(ann, text, "SMearly")
        if "cabbage" in text and to == ann.number
        else None
    )
    room.zed.says("say cabbage\n7h")
    room.wait(100)
    assert ["cabbage" in text for text in ann.texts] == [True, False]


@both_ways
@pytest.mark.parametrize("code", SET_UP)
def test_a_fault_in_the_set_up_keeps_the_text_and_shows_in_health(
    seated, caplog, code, by_callback
):
    room, ann, _ = seated()
    fail_next_text(room, ann, code, by_callback)
    assert f"Twilio error {code}: " in str(problems(room))
    assert sum(str(code) in str(getattr(record, "facts", "")) for record in caplog.records) == 1
    room.wait(310)
    assert "cabbage" in everything(ann)


@both_ways
@pytest.mark.parametrize(
    ("code", "status"),
    [
        (20429, 429),
        (20500, 500),
        *((code, 400) for code in (30001, 30003, 30008, 30022, 14107)),
    ],
)
def test_a_passing_fault_is_retried(seated, code, status, by_callback):
    room, ann, _ = seated()
    fail_next_text(room, ann, code, by_callback, status)
    room.wait(45)
    assert everything(ann).count("Zed played 7H") == 1


def test_too_many_replies_backs_off_that_number_alone(seated):
    room, ann, bob = seated()
    fail_next_text(room, ann, 14107, False)
    room.run(bob.say("hand"))
    room.wait(20)
    assert bob.texts and not ann.texts


@pytest.mark.parametrize("seconds", [0, 3000])
def test_no_answer_is_retried(seated, seconds):
    room, ann, _ = seated()
    room.twilio.fail(Silence(delivers=False, seconds=seconds))
    room.zed.says("7h")
    room.wait(30)
    assert len(ann.texts) == 1


@pytest.mark.parametrize(("outage", "given_up"), [("2h", False), ("25h", True)])
@pytest.mark.slow
def test_retries_go_on_for_a_day_and_the_text_then_waits_for_the_next(seated, outage, given_up):
    room, ann, _ = seated()
    room.twilio.fault = lambda to, text: error(20500, 500)
    room.zed.says("7h")
    room.wait(outage)
    room.twilio.fail()
    room.wait("11m")
    assert (ann.texts == []) == given_up
    room.run(ann.say("hand"))
    room.wait(5)
    assert "Zed played 7H" in ann.texts[0]


@pytest.mark.slow
def test_one_unverified_number_stops_nobody_elses_timer(seated):
    room, _, _ = seated()
    stranger = room.twilio.phone()
    room.twilio.fault = lambda to, text: error(21608) if to == stranger.number else None
    room.run(stranger.say("hi"))
    room.zed.says("7h")
    room.wait(24 * 3600 + 5)
    assert "Time's up for Ann" in everything(room.zed)


@pytest.mark.parametrize(
    "text",
    [
        "Stop please",
        "please stop texting me!",
        "Wrong number",
        "take me off this list",
        'Stop texting me "Your turn: play any card"',
        "stop texting me; say bye",
        "say bye\nstop texting me",
    ],
)
def test_a_plain_request_to_stop_opts_out_and_is_confirmed_once(seated, text):
    room, ann, _ = seated()
    room.zed.says("7h")
    room.wait(5)
    ann.texts.clear()
    room.run(ann.say(text))
    room.zed.says("say anyone there")
    room.run(ann.say("hand"))
    room.wait(120)
    assert ann.texts == [CONFIRMATION]
    room.run(ann.say("START"))
    room.wait(120)
    assert "anyone there" in "".join(ann.texts)


@pytest.mark.parametrize(
    "text",
    [
        "I quit",
        "stop it Bob",
        "don't stop texting me",
        "say stop texting Bob",
        "bus stop",
        "hand; say wrong number Zed, ha",
        "hand\nsay stop texting Bob",
        "myinsult you wrong number",
    ],
)
def test_other_talk_of_stopping_opts_nobody_out(seated, text):
    room, ann, _ = seated()
    room.run(ann.say(text))
    room.run(ann.say("hand"))
    room.wait(10)
    assert "Hand: " in "".join(ann.texts)


def test_a_bounced_text_comes_again_after_later_ones(seated):
    room, ann, _ = seated()
    for text in ("say first", "say second"):
        room.zed.says(text)
        room.wait(60)
    room.zed.says("7h")
    room.wait(5)
    room.run(room.twilio.report(ann.sids[-3], "undelivered", 30003))
    room.wait(60)
    assert re.findall("first|second", everything(ann)) == ["first", "second", "first"]
