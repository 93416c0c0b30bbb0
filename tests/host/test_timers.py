"""Nobody loses a turn to a prompt that has not reached them, and no timer stops for anyone else."""

import pytest

from facedown import Misconfigured, Said, TextRefused, TryLater
from facedown.core.host.writer import Job
from facedown.core.session import recovery, service
from facedown.simulation.room import EPOCH
from facedown.testing import Room
from tests.deals import abide, awaited, everything, problems
from tests.standins import telegram, twilio

HANDS = ["7H 2C 3C 4C 5C", "7D 2D 3D 4D 5D", "7S 2S 3S 4S 5S"]
RULES = ["banned ks", "vip 4", "skip 9"]
LOST = "Time's up for Ann"


@pytest.fixture
def dealt(hosted):
    """Zed is on a built-in phone, and is to play. Ann, then Bob, are on the platform named."""

    def deal(platform, timer="6s", *, pulse=3600, **settings):
        room = hosted(**{platform: settings}, _pulse=pulse)
        people = [
            room.twilio.phone() if platform == "sms" else room.telegram.user("X") for _ in "ab"
        ]
        room.open("abide", "zed", timer=timer)
        room.stack("AS 2C 2D")
        room.stack(" ".join(HANDS))
        for person, name in zip(people, ["Ann", "Bob"], strict=True):
            room.run(person.say(f"join {room.code} {name}"))
            room.wait(5)
        room.zed.says("deal")
        room.wait(3)
        for person, rule in zip(people, RULES[1:], strict=True):
            room.run(person.say(f"rule {rule}"))
        room.zed.says(f"rule {RULES[0]}")
        room.wait(4)
        assert awaited(room) == ["zed"]
        return room, *people

    return deal


def seconds_until(room, condition, most=200):
    for quarter in range(4 * most):
        if condition():
            return quarter / 4
        room.wait(0.25)
    raise AssertionError(f"it did not happen in {most} seconds")


def assert_ann_gets_her_whole_time(room, ann, *, late_by):
    """Zed has just played."""
    heard = len(ann.texts)
    assert seconds_until(room, lambda: "Your turn" in "".join(ann.texts[heard:])) >= late_by
    assert seconds_until(room, lambda: LOST in everything(room.zed)) == pytest.approx(6, abs=0.5)


def test_a_flood_wait(dealt):
    room, ann, _ = dealt("telegram")
    room.telegram.fail(telegram.error(429, "Too Many Requests", retry_after=20), to=ann.id)
    room.zed.says("7h")
    assert_ann_gets_her_whole_time(room, ann, late_by=20)


def test_a_prompt_from_a_pause_that_is_sent_after_it(dealt):
    room, ann, _ = dealt("telegram")
    room.zed.says("pause")
    room.wait(5)
    room.telegram.fail(telegram.error(429, "Too Many Requests", retry_after=20), to=ann.id)
    room.zed.says("7h")
    room.zed.says("resume")
    assert_ann_gets_her_whole_time(room, ann, late_by=20)


def test_backing_off_while_other_chats_succeed(dealt):
    room, ann, bob = dealt("telegram")
    ends = room.loop.time() + 21
    room.telegram.fault = lambda to, text: (
        telegram.error(502, "Bad Gateway") if to == ann.id and room.loop.time() < ends else None
    )
    room.zed.says("7h")
    room.run(bob.say("hand"))
    assert_ann_gets_her_whole_time(room, ann, late_by=21)


def test_a_queue(dealt):
    room, ann, _ = dealt("sms")
    for _ in range(12):
        room.run(room.twilio.phone().say("rules"))
    room.zed.says("7h")
    assert_ann_gets_her_whole_time(room, ann, late_by=12)


def test_the_question_for_the_next_part_of_a_move_is_a_prompt_too(dealt):
    room, ann, _ = dealt("sms")
    room.zed.says("7h")
    seconds_until(room, lambda: "Your turn" in ann.texts[-1])
    room.wait(2)
    room.twilio.fail(twilio.error(14107), to=ann.number)
    room.run(ann.say("guess zed"))
    assert seconds_until(room, lambda: "Which rule?" in ann.texts[-1]) >= 30
    assert seconds_until(room, lambda: LOST in everything(room.zed)) == pytest.approx(4, abs=0.5)


def test_a_prompt_that_bounces_gets_its_whole_time_again(dealt):
    room, ann, _ = dealt("sms")
    room.zed.says("7h")
    seconds_until(room, lambda: "Your turn" in ann.texts[-1])
    room.wait(2)
    room.run(room.twilio.report(ann.sids[-1], "undelivered", 30003))
    assert_ann_gets_her_whole_time(room, ann, late_by=29)


def test_a_phone_that_is_off_is_tried_ever_more_rarely_and_a_stand_in_waits_a_day(dealt):
    room, ann, _ = dealt("sms", "1h")
    room.wait(60)
    ann.texts.clear()
    ann.on_text = lambda _: room.loop.create_task(
        room.twilio.report(ann.sids[-1], "undelivered", 30003)
    )
    room.zed.says("7h")
    room.wait("23h")
    assert awaited(room) == ["ann"] and 5 < len(ann.texts) < 13
    assert everything(room.zed).count("I can't get through to Ann") == 1
    room.wait("61m")
    assert "Ann can't be reached" in everything(room.zed) and LOST not in everything(room.zed)


def spend_share(room, phone):
    while "midnight UTC" not in phone.texts[-1]:
        room.run(phone.say("rules"))
        room.wait(10)


def test_a_spent_share_holds_the_timer_until_midnight(dealt):
    room, ann, _ = dealt("sms", "10m", daily_segments=100)
    spend_share(room, ann)
    room.zed.says("7h")
    room.wait("15h")
    assert awaited(room) == ["ann"] and "sms/queue" in problems(room)
    room.wait("1h")
    assert "Your turn" in ann.texts[-1] and problems(room) == {}
    room.wait("10m")
    assert LOST in everything(room.zed)


@pytest.mark.parametrize("share", [0.25, 1])
def test_a_raised_budget_takes_effect_at_the_restart(dealt, share):
    room, ann, _ = dealt("sms", "10m", daily_segments=100, person_share=share)
    spend_share(room, ann)
    room.zed.says("7h")
    room.wait("2m")
    assert problems(room)
    room.stop()
    build = room.builders["sms"]
    build.args[0].daily_segments = 1000
    room.start()
    room.wait(30)
    assert "Your turn" in ann.texts[-1] and problems(room) == {}
    room.wait("10m")
    assert LOST in everything(room.zed)


@pytest.mark.parametrize("code", [20500, 21606, 99999])
def test_one_failing_number_stops_nobody_elses_timer(dealt, code):
    room, ann, _ = dealt("sms", "1m", pulse=2)
    stranger = room.twilio.phone()
    room.twilio.fault = lambda to, text: twilio.error(code) if to == stranger.number else None
    room.run(stranger.say("hi"))
    room.zed.says("7h")
    seconds_until(room, lambda: "Your turn" in ann.texts[-1])
    assert seconds_until(room, lambda: LOST in everything(room.zed)) == pytest.approx(60, abs=1)


@pytest.mark.parametrize("farewell", ["leave", "forget me"])
def test_a_slow_game_stays_slow_when_the_last_texter_goes(dealt, farewell):
    room, ann, bob = dealt("sms", "auto")
    room.wait("1h")
    room.run(ann.say(farewell))
    room.run(bob.say(farewell))
    room.wait("22h")
    assert "Time's up" not in everything(room.zed)
    room.wait("61m")
    assert "Time's up for Zed" in everything(room.zed)


def fail_for_ann(table, monkeypatch, error):
    send = table.local.send

    async def unless_to_ann(message):
        if message.to == "ann":
            raise error
        await send(message)

    monkeypatch.setattr(table.local, "send", unless_to_ann)


@pytest.mark.parametrize("timer", ["1m", "off"])
@pytest.mark.parametrize("error", [TryLater(), TryLater(seconds=3000), Misconfigured("pay")])
def test_a_prompt_that_cannot_go_for_a_day_seats_a_stand_in(table, monkeypatch, timer, error):
    abide(table, RULES, HANDS, timer=timer)
    table.ann.says("7h")
    table.bob.says("7d")
    fail_for_ann(table, monkeypatch, error)
    table.cat.says("7s")
    table.wait("3m")
    assert "I can't get through to Ann" in table.bob.last_text
    table.wait("23h")
    assert awaited(table) == ["ann"] and "local/queue" in problems(table)
    table.wait("58m")
    assert "Ann can't be reached" in everything(table.bob) and LOST not in everything(table.bob)
    monkeypatch.undo()
    table.ann.says("hand")
    assert "Ann is back" in everything(table.bob)


def test_a_prompt_that_is_refused_in_every_form_seats_a_stand_in_at_once(table, monkeypatch):
    abide(table, RULES, HANDS)
    table.ann.says("7h")
    table.bob.says("7d")
    fail_for_ann(table, monkeypatch, TextRefused())
    table.cat.says("7s")
    assert "Ann can't be reached" in everything(table.bob) and awaited(table) == ["bob"]


@pytest.mark.parametrize("steps", [(3600, 0), (-3600,), (3600,), (-86400, 0)])
def test_a_step_of_the_wall_clock_moves_no_deadline(steps):
    with Room(_pulse=2) as table:
        offset = 0
        table._wall = lambda: EPOCH + table.loop.time() + offset
        abide(table, RULES, HANDS, timer="1m")
        for offset in steps:  # noqa: B007
            table.wait(5)
        left = seconds_until(table, lambda: LOST in everything(table.bob))
        assert left == pytest.approx(60 - 5 * len(steps), abs=4.5)


def test_mail_from_before_the_clock_was_set_back_is_not_left_waiting(monkeypatch):
    with Room(_pulse=2) as table:
        offset = 3600
        table._wall = lambda: EPOCH + table.loop.time() + offset
        table.start()
        fail_for_ann(table, monkeypatch, TryLater(seconds=5))
        table.ann.says("stats")
        monkeypatch.undo()
        offset = 0
        table.wait(6)
        assert table.ann.texts


def test_an_operators_command_is_no_heartbeat():
    with Room(_pulse=2) as table:
        abide(table, RULES, HANDS, timer="6s")
        writer = table.runtime.writer
        table.stop()
        for _ in range(20):
            table.wait(1)
            writer.do_now(Job(lambda batch: list(batch.transaction.open_tables())))
        table.start()
        assert seconds_until(table, lambda: LOST in everything(table.bob)) >= 14.5


@pytest.mark.parametrize("downtime", [1, 3600])
def test_after_any_restart_waiting_input_comes_before_any_deadline(downtime):
    with Room(_pulse=2) as table:
        abide(table, RULES, HANDS, timer="2s")
        table.stop()
        table.wait(downtime)
        table.start()
        table.wait(14)
        table.run(table.local.host.hear(Said("ann", "7h")))
        assert "Ann played 7H" in table.bob.last_text


def test_a_gap_of_under_five_seconds_is_not_taken_for_downtime():
    with Room(_pulse=2) as table:
        offset = 0
        table._wall = lambda: EPOCH + table.loop.time() + offset
        abide(table, RULES, HANDS, timer="1m")
        offset = 1
        assert seconds_until(table, lambda: LOST in everything(table.bob)) == pytest.approx(
            59, abs=0.3
        )


def test_health_names_timers_that_have_stopped(monkeypatch):
    with Room(_pulse=2) as table:
        abide(table, RULES, HANDS, timer="1m")
        monkeypatch.setattr(service, "fire", lambda *_: 1 / 0)
        monkeypatch.setattr(recovery, "count_fault", lambda *_: 1 / 0)
        table.runtime.writer.on_bug = lambda _: None
        table.wait(85)
        assert problems(table) == {}
        table.wait(10)
        assert list(problems(table)) == ["timers"]


def test_health_keeps_the_reason_that_one_number_fails_while_others_succeed(dealt):
    room, ann, bob = dealt("sms", "1h", pulse=2)
    room.twilio.fault = lambda to, text: twilio.error(20500) if to == ann.number else None
    room.zed.says("7h")
    for _ in range(6):
        room.run(bob.say("hand"))
        room.wait(30)
    assert "20500" in str(problems(room))
    room.twilio.fail()
    room.wait(70)
    assert problems(room) == {}
