"""How texts are cut up, and what goes again when one is filtered."""

import re
from functools import partial

import pytest

from facedown.adapters.sms import gsm
from facedown.adapters.web.adapter import WebAdapter, WebSettings
from facedown.playtest.trials import bill
from facedown.plugins.loading import Plugins
from tests.standins.twilio import error

ABIDE = Plugins().games()["abide"]


def filter_out(room, pattern, *, by_callback):
    """Returns a function that lets time pass, while the carrier drops texts that match."""
    if not by_callback:
        room.twilio.fault = lambda to, text: error(30007) if re.search(pattern, text) else None

    def wait():
        for _ in range(6):
            room.wait(10)
            for phone in room.twilio.phones.values():
                for text, sid in list(zip(phone.texts, phone.sids, strict=True)):
                    if by_callback and re.search(pattern, text):
                        phone.texts.remove(text)
                        phone.sids.remove(sid)
                        room.run(room.twilio.report(sid, "undelivered", 30007))

    return wait


@pytest.mark.parametrize("by_callback", [False, True])
@pytest.mark.parametrize("pattern", ["http", "http|Join my game"])
def test_a_filtered_invitation_keeps_its_code_and_the_stop_notice(hosted, pattern, by_callback):
    room = hosted(
        sms={}, before=lambda r: r.builders.update(web=partial(WebAdapter, WebSettings()))
    )
    ann, wait = room.twilio.phone(), filter_out(room, pattern, by_callback=by_callback)
    room.run(ann.say("new abide Ann"))
    wait()
    heard = "\n".join(ann.texts)
    assert re.search(r"(?m)^Code: \w{5}$", heard) and "STOP to opt out" in heard
    assert ("Text JOIN" in heard) == (pattern == "http")


@pytest.mark.parametrize("by_callback", [False, True])
def test_a_filtered_ending_comes_again_short_and_plain(seated, by_callback):
    room, ann, _ = seated()
    wait = filter_out(room, "rules were", by_callback=by_callback)
    room.zed.says("close")
    wait()
    assert ann.texts == ["Game over. Zed closed the table."]


def test_any_other_filtered_text_is_owned_up_to(hosted):
    room = hosted(sms={})
    ann = room.twilio.phone()
    room.run(ann.say("new abide Ann"))
    room.wait(10)
    wait = filter_out(room, "You've left", by_callback=False)
    room.run(ann.say("leave"))
    wait()
    assert "was blocked" in ann.texts[-1]


@pytest.mark.parametrize("words", ["привет " * 16 + "всем", "да", "👍", "好" * 120])
def test_a_prompt_never_pays_for_another_alphabet(seated, words):
    room, ann, _ = seated()
    room.zed.says(f"say {words}\n7h")
    room.wait(30)
    assert words in "".join(ann.texts) and max(map(gsm.segments, ann.texts)) <= 2
    assert ann.texts[-1].isascii() and "Your turn" in ann.texts[-1]


@pytest.mark.parametrize(
    "command", ["rules", "rules shoes", "menu", "set", "clues", "log; table; hand"]
)
def test_a_long_answer_is_numbered_from_first_to_last(seated, command):
    room, ann, _ = seated()
    room.zed.says("7h")
    room.wait(10)
    ann.texts.clear()
    room.run(ann.say(command))
    room.wait(30)
    total = len(ann.texts)
    assert total == 1 or [text[:5] for text in ann.texts] == [
        f"({n + 1}/{total})" for n in range(total)
    ]
    assert max(map(gsm.segments, ann.texts)) <= 2


def test_a_quick_game_costs_a_seat_at_most_40_segments():
    assert bill(ABIDE, ["casual"] * 4, ABIDE.presets["quick"], seed=0, games=6).segments <= 4 * 40


def test_a_reminder_is_one_short_text(hosted):
    room = hosted(sms={})
    ann = room.twilio.phone()
    room.run(ann.say("new abide Ann; sleep off; bot; deal"))
    room.wait(60)
    assert re.search(r"By Sat 3:00 am\.", ann.texts[-1])
    ann.texts.clear()
    room.wait("12h")
    [reminder] = ann.texts
    assert reminder.startswith("12h left") and gsm.segments(reminder) == 1


def test_the_invitation_comes_again_with_nothing_else_in_it(seated):
    room, ann, _ = seated()
    room.zed.says("7h")
    room.run(ann.say("hand; invite"))
    room.wait(20)
    [invitation] = [text for text in ann.texts if f"Code: {room.code}" in text]
    assert invitation.startswith("Join my game") and "Hand" not in invitation
