"""The room's clock starts on Friday 15 January at 08:00 UTC, which is 03:00 in New York."""

import re
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from facedown.core.session.records.hours import USUAL_NIGHT, Hours, Night
from tests.deals import awaited, everything, problems


def says(room, phone, text):
    before = len(phone.texts)
    room.run(phone.say(text))
    room.wait(15)
    return "\n".join(phone.texts[before:])


@pytest.fixture
def night(hosted):
    """It is 05:00 for Ann, who last wrote two hours ago. It is Zed's turn, and then hers."""

    def deal(**how):
        room = hosted(sms={}, **how)
        room.open("abide", "zed", timer="3h")
        room.stack("AS 2C")
        room.stack("7H 2C 3C 4C 5C  7D 2D 3D 4D 5D")
        says(room, ann := room.twilio.phone(), f"join {room.code} Ann")
        room.zed.says("deal; rule banned ks")
        says(room, ann, "rule vip 4")
        room.wait(2 * 3600 - 40)
        ann.texts.clear()
        return room, ann

    return deal


def test_texts_and_the_timer_wait_for_the_morning_and_the_table_sees_why(night):
    room, ann = night()
    assert "Waiting for Ann (asleep)." in room.zed.says("say morning\n7h")
    assert "quiet hours for Ann" in room.zed.says("nudge")
    room.wait("2h")
    room.stop()
    room.start()
    room.wait("59m")
    assert ann.texts == [] and problems(room) == {} and "get through" not in everything(room.zed)
    room.wait("2m")
    [text] = ann.texts
    assert "morning" in text and "Zed played 7H" in text and "By Fri 11:00 am." in text
    room.wait("178m")
    assert awaited(room) == ["ann"] and "Time's up" not in everything(room.zed)
    room.wait("2m")
    assert "Time's up for Ann" in everything(room.zed)


def test_someone_who_writes_is_answered_and_is_awake_for_an_hour(night):
    room, ann = night()
    room.zed.says("7h")
    assert "Your turn" in says(room, ann, "stats")
    for wait, arrives in (("50m", True), ("10m", False)):
        room.wait(wait)
        room.zed.says(f"say {wait}")
        room.wait(70)
        assert (wait in ann.texts[-1]) == arrives


def test_a_short_timer_stands_still_overnight(night):
    room, ann = night()
    says(room, ann, "sleep 6:30-12")
    room.zed.says("7h")
    room.wait("8h")
    assert "Time's up" not in everything(room.zed)
    room.wait("31m")
    assert "Time's up for Ann" in everything(room.zed)


def test_a_pause_keeps_what_is_left_of_a_deadline_put_off_until_morning(night):
    room, ann = night()
    says(room, ann, "stats")
    room.zed.says("set timer 1d; 7h")
    room.wait("1650m")
    assert "By Sat 9:00 am" in everything(ann)
    room.zed.says("pause")
    room.wait("3h")
    room.zed.says("resume")
    room.wait("28m")
    assert "By Sat 12:00 pm" in everything(ann) and "Time's up" not in everything(room.zed)
    room.wait("3m")
    assert "Time's up for Ann" in everything(room.zed)


def test_pacing_off_lifts_quiet_hours(night):
    room, ann = night(_pacing_enabled=False)
    room.zed.says("7h")
    room.wait(5)
    assert "Your turn" in ann.texts[0]


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("sleep", "Fri 3:00 am where you are. From 9:00 pm to 8:00 am"),
        ("sleep 22-8", "10:00 pm to 8:00 am"),
        ("Sleep 10:30pm to 7 a.m.", "10:30 pm to 7:00 am"),
        ("sleep 10-7", "10:00 pm to 7:00 am"),
        ("sleep 9-17", "9:00 am to 5:00 pm"),
        ("sleep 9-11pm", "9:00 pm to 11:00 pm"),
        ("sleep 2-4 pm", "2:00 pm to 4:00 pm"),
        ("sleep 10pm-12", "10:00 pm to 12:00 am"),
        ("sleep 10-7am", "10:00 pm to 7:00 am"),
        ("sleep 22-7am", "10:00 pm to 7:00 am"),
        ("sleep off", "no quiet hours"),
        ("sleep 8-8", "up to 18 quiet hours"),
        ("sleep 25-3", "up to 18 quiet hours"),
        ("don't text me after 8pm", "SLEEP 22-8"),
        ("stop texting me at night", "SLEEP 22-8"),
        ("quiet hours", "SLEEP 22-8"),
        ("don't text me after this game", "I've stopped"),
        ("my time zone is pacific", "Fri 12:00 am where"),
        ("zone San Francisco", "Fri 12:00 am where"),
        ("zone Madrid", "Fri 9:00 am where"),
        ("zone são paulo", "Fri 5:00 am where"),
        ("zone America/Los_Angeles", "Fri 12:00 am where"),
        ("zone Pacific time", "Fri 12:00 am where"),
        ("zone India", "Fri 1:30 pm where"),
        ("zone UTC+2", "Fri 10:00 am where"),
        ("zone +3", "Fri 11:00 am where"),
        ("zone мск", "Fri 11:00 am where"),
        ("zone Samoa", "Fri 9:00 pm where"),
        ("zone Lyon, France", "Fri 9:00 am where"),
        ("zone UTC+3:30", "Fri 11:30 am where"),
        ("zone Pacific Standard Time", "Fri 12:00 am where"),
        ("zone Paris, Texas", "Fri 2:00 am where"),
        ("zone Georgia", "Fri 3:00 am where"),
        ("zone USA", "I make it"),
        ("zone ../etc/passwd", "I don't know"),
        ("zone New England", "I don't know"),
        ("zone Narnia", "I don't know"),
    ],
)
def test_sleep_and_zone(hosted, text, answer):
    room = hosted(sms={})
    assert answer in says(room, room.twilio.phone(), text)


def test_where_there_is_no_number_sleep_asks_for_a_zone_and_a_deadline_is_a_duration(table):
    table.open("abide", "ann", bots=1, timer="24h")
    assert "ZONE Madrid" in table.ann.says("sleep 22-8")
    assert re.search("You have (24h|1d)", table.ann.says("deal"))
    assert "By Sat 9:00 am." in table.ann.says("zone Madrid")


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("zones", "now", "morning"),
    [
        (["America/New_York"], "2027-03-14T03:00", "2027-03-14T12:00"),
        (["America/New_York"], "2027-11-07T01:30", "2027-11-07T13:00"),
        (["America/New_York", "America/Chicago"], "2027-01-16T02:30", "2027-01-16T14:00"),
        (["America/New_York", "Asia/Tokyo"], "2027-01-16T06:00", "2027-01-16T23:00"),
    ],
)
def test_the_morning_follows_daylight_saving_and_waits_for_every_zone(zones, now, morning):
    assert Hours(zones, USUAL_NIGHT).next_awake(at(now)) == at(morning)


@given(
    st.lists(st.sampled_from(["America/Denver", "Asia/Tokyo", "Europe/Madrid"]), min_size=1),
    st.integers(0, 1439),
    st.integers(1, 18 * 60),
    st.floats(at("2027-03-10"), at("2027-03-30")),
    st.sampled_from([60, 7200, 43200, 86400, 200000]),
)
def test_a_timer_is_never_cut_short_and_always_ends(zones, start, length, wall, allowed):
    hours = Hours(zones, Night(start, (start + length) % 1440))
    assert wall + allowed - 0.01 <= (due := hours.after(wall, allowed)) < wall + 1000 * 86400
    assert hours.after(wall, allowed / 2) <= due
    assert hours.awake_between(wall, due) == pytest.approx(allowed, abs=0.01)


def test_a_lobby_with_a_phone_lasts_a_week_and_its_owner_is_reminded(hosted):
    room = hosted(sms={})
    says(room, ann := room.twilio.phone(), "new abide Ann")
    ann.texts.clear()
    room.wait("6d")
    [reminder] = ann.texts
    assert "closes in" in reminder
    room.wait("30h")
    assert "closed after a week" in ann.texts[-1]
