"""Nobody can spend another's texts."""

import re

import pytest

from facedown.adapters.sms import gsm
from tests.deals import everything

LONG_CHAT = "say " + "🦀 what a day " * 9


def cost(phone):
    return sum(map(gsm.segments, phone.texts))


def repeat(room, phone, texts, times, pause):
    for _ in range(times):
        for text in texts:
            phone.says(text)
            room.wait(pause)


@pytest.fixture
def texting_owner(hosted):
    """Ann, by SMS, owns a game with Bob and a computer player."""
    room = hosted(sms={})
    ann = room.twilio.phone()
    room.run(ann.say("new abide Ann; sleep off; bot"))
    room.wait(10)
    room.code = re.search(r"Code: (\w+)", everything(ann))[1]
    room.bob.says(room.code)
    room.run(ann.say("deal"))
    room.wait(120)
    ann.texts.clear()
    return room, ann


@pytest.mark.parametrize("between", ["leave", "forget me"])
def test_the_owner_is_asked_about_a_guest_once_however_often_they_come(texting_owner, between):
    room, ann = texting_owner
    repeat(room, room.eve, [f"join {room.code}", between], 60, 2)
    room.eve.says(f"join {room.code}")
    room.run(ann.say("kick eve"))
    room.wait(60)
    assert everything(ann).count("seat now?") == 1 and "Eve was removed" in everything(ann)
    assert cost(ann) < (12 if between == "leave" else 30)


@pytest.mark.parametrize("pause", [2, 20, 70])
def test_comings_and_goings_cancel_out_while_they_wait(seated, pause):
    room, ann, bob = seated()
    room.zed.says("7h")
    room.wait(5)
    repeat(room, room.zed, ["away", "back"], 40, pause)
    assert cost(bob) <= 1
    room.run(ann.say("2d"))
    room.wait(5)
    assert "Zed played 7H" in everything(bob) and "Your turn" in bob.texts[-1] and cost(bob) <= 4


def test_a_going_that_is_not_undone_is_told(seated):
    room, _, bob = seated()
    room.zed.says("7h")
    repeat(room, room.zed, ["away", "back", "away", "back", "leave"], 1, 2)
    room.wait(60)
    assert "Zed left" in everything(bob)


NUISANCES = {
    "chat": ([LONG_CHAT], 18, 30),
    "nudges": (["nudge"], 60, 301),
    "names": (["name Zoe", "name Zed", "say hi"], 60, 25),
}


@pytest.mark.parametrize("nuisance", NUISANCES)
@pytest.mark.slow
def test_news_and_chat_leave_a_reserve_for_prompts_and_answers(seated, nuisance):
    room, ann, bob = seated(daily_segments=240)
    room.zed.says("7h")
    repeat(room, room.zed, *NUISANCES[nuisance])
    assert everything(ann).count("To save texts") == 1
    for _ in range(3):
        for phone in (ann, bob):
            room.run(phone.say("hand"))
            room.wait(10)
            assert "Reply e.g." in phone.texts[-1]
            room.run(phone.say("pass"))
            room.wait(10)
        room.zed.says("pass")
        room.wait(10)
        assert "Zed passed" in "".join(ann.texts[-2:]) and "Your turn" in ann.texts[-1]
    assert cost(ann) <= 60


def test_chat_that_did_not_fit_comes_the_next_day_without_a_closed_prompt(seated):
    room, ann, _ = seated(daily_segments=240)
    room.zed.says("7h")
    repeat(room, room.zed, [LONG_CHAT], 15, 30)
    repeat(room, room.zed, ["say good night", "nudge"], 1, 60)
    room.run(ann.say("2d"))
    room.wait(60)
    assert "good night" not in everything(ann)
    ann.texts.clear()
    room.wait("17h")
    assert "good night" in everything(ann) and "Reply e.g." not in everything(ann)


@pytest.mark.parametrize("first", ["hello", "watch {code}"])
def test_someone_with_no_seat_gets_thirty_segments_at_most_and_can_still_join(hosted, first):
    room = hosted(sms={})
    room.open("abide", "zed")
    eve = room.twilio.phone()
    for text in [first.format(code=room.code), *["rules abide", "menu"] * 19, f"join {room.code}"]:
        room.run(eve.say(text))
        room.wait(10)
    assert "What shall I call you?" in eve.texts[-1] and cost(eve) <= 30
    eve.texts.clear()
    room.run(eve.say("Eve"))
    room.wait(60)
    assert "You're in, Eve" in everything(eve) and cost(eve) <= 3


def test_a_player_who_has_had_many_texts_is_still_answered_once_they_leave(seated):
    room, ann, _ = seated()
    for text in [*["rules"] * 10, "leave", "stats"]:
        room.run(ann.say(text))
        room.wait(10)
    assert "finished a game" in ann.texts[-1]


@pytest.mark.parametrize("text", ["ﷺ" * 1600, "say " + "ﷺ" * 100, "a" * 1601], ids=len)
def test_a_text_is_too_long_if_it_is_once_it_is_normalised(table, text):
    table.open("abide", "ann", "bob")
    assert "1600 characters at most" in table.ann.says(text)


@pytest.mark.slow
def test_rematches_do_not_go_on_dealing_in_a_texter_who_never_answers(hosted):
    room = hosted(sms={})
    room.open("abide", "zed", timer="1s", laps="1")
    room.run((ann := room.twilio.phone()).say(f"join {room.code} Ann"))
    room.zed.says("deal")
    repeat(room, room.zed, ["back", "again"], 90, 20)
    ann.texts.clear()
    room.open("abide", "bob")
    room.run(ann.say(f"leave; join {room.code}"))
    room.bob.says("deal")
    room.wait(60)
    assert "Pick your secret rule" in everything(ann)


@pytest.mark.parametrize(
    "loop", [["stop texting me", "start", "rules shoes"], ["watch {code}", "table", "leave"]]
)
def test_no_loop_gets_a_stranger_more_than_thirty_segments(hosted, loop):
    room = hosted(sms={})
    room.open("abide", "zed")
    eve = room.twilio.phone()
    for text in loop * 25:
        room.run(eve.say(text.format(code=room.code)))
        room.wait(10)
    assert cost(eve) <= 30
    eve.texts.clear()
    room.run(eve.say(f"join {room.code} Eve"))
    room.wait(60)
    assert "You're in, Eve" in everything(eve) and everything(eve).count("watching") <= 1
