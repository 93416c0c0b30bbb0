"""When a text is sent, and what it costs."""

import re

import pytest

from facedown import Span
from facedown.adapters.sms import gsm
from facedown.core.games.dealer import sample_names
from facedown.playtest.trials import by_text
from facedown.plugins.loading import Plugins
from tests.deals import everything


def test_news_waits_for_the_next_prompt_which_comes_last(seated):
    room, ann, bob = seated()
    room.zed.says("7h")
    room.wait(300)
    assert bob.texts == []
    room.run(ann.say("2d"))
    room.wait(2)
    assert re.fullmatch(
        r"Zed played 7H. Ann played 2D.\nTop card: 2D.*\nHand: 2S 3S 4S 5S 7S\n"
        r"Your turn: .*\nReply e.g. \dS",
        bob.texts[0],
    )


def test_that_a_move_was_taken_comes_within_a_minute_unless_a_prompt_carries_it(seated):
    room, ann, bob = seated()
    room.zed.says("7h")
    room.wait(2)
    room.run(ann.say("2d"))
    room.wait(20)
    room.run(bob.say("2s"))
    room.wait(30)
    assert len(ann.texts) == 1
    room.wait(10)
    assert ann.texts[1] == "Ann played 2D. Bob played 2S.\nWaiting for Zed."
    room.zed.says("2c")
    room.wait(2)
    room.run(ann.say("3d"))
    room.wait(120)
    assert len(bob.texts) == 2


def test_a_call_aimed_at_you_comes_now(seated):
    room, ann, _ = seated("banned 7d")
    room.zed.says("7h")
    room.run(ann.say("7d"))
    room.wait(8)
    assert "ABIDE BY THE RULES, " in ann.texts[-1]


def test_talk_and_loud_news_come_within_a_minute(seated):
    room, _, bob = seated()
    room.zed.says("say hello")
    room.wait(60)
    assert bob.texts == ['Zed says "hello"']
    room.run(bob.say("loud"))
    room.wait(2)
    room.zed.says("7h")
    room.wait(60)
    assert "Zed played 7H" in bob.texts[-1]


def test_with_anyone_on_sms_a_move_may_take_a_day(seated):
    room, _, _ = seated()
    room.wait("23h")
    assert "Time's up" not in everything(room.zed)
    room.wait("1h")
    assert "Time's up for Zed" in everything(room.zed)


def test_sends_keep_to_the_rate_with_prompts_ahead_of_news(seated):
    room, ann, bob = seated(segments_per_second=0.2)
    strangers, order = [room.twilio.phone() for _ in range(2)], []
    for phone in [ann, bob, *strangers]:
        phone.on_text = lambda text, phone=phone: order.append((phone, room.loop.time(), text))
    room.zed.says("say hello")
    room.wait(56)
    for phone in strangers:
        room.run(phone.say("hi"))
    room.wait(3)
    room.zed.says("7h")
    room.wait(60)
    assert [phone for phone, _, _ in order] == [*strangers, ann, bob]
    for (_, before, text), (_, after, _) in zip(order, order[1:], strict=False):  # noqa: RUF007
        assert after - before >= 5 * gsm.segments(text) - 0.01


def spend(room, phone, times):
    for _ in range(times):
        room.run(phone.say("stats"))
        room.wait(2)


def test_one_person_gets_only_a_share_of_the_budget_and_is_told_once(hosted):
    room = hosted(sms={"daily_segments": 100})
    ann, bob = room.twilio.phone(), room.twilio.phone()
    spend(room, ann, 30)
    spend(room, bob, 1)
    assert sum(map(gsm.segments, ann.texts)) == 21  # The rest of her 25 is kept for joining.
    assert "midnight UTC" in ann.texts[-1]
    assert bob.texts
    room.wait("30h")
    assert "finished a game" in ann.texts[-1]


def test_near_the_budget_new_tables_are_refused_before_games_suffer(seated):
    room, ann, _ = seated(daily_segments=200)
    phones = [room.twilio.phone() for _ in range(200)]
    while room.runtime.counts["cost", "sms", "sent"] < 160:
        spend(room, phones.pop(), 1)
    room.run(phones[0].say("new abide Eve"))
    room.wait(3)
    assert "no new games" in phones[0].texts[0]
    for phone in phones[1:40]:
        spend(room, phone, 1)
    assert room.runtime.counts["cost", "sms", "sent"] <= 170
    room.zed.says("7h")
    room.wait(3)
    assert "Your turn" in ann.texts[-1]
    spend(room, ann, 40)
    assert room.runtime.counts["cost", "sms", "sent"] <= 200
    assert "budget is spent" in room.run(room.runtime.problems())["sms/budget"]


@pytest.mark.parametrize(
    ("name", "remark"),
    [("abide", "ABIDE BY THE RULES, "), ("shoes", r"\w+ (?:insults|compliments) \w+")],
)
def test_every_call_and_insult_reaches_every_phone_in_short_gsm_texts(name, remark):
    sent, _ = by_text(Plugins().games()[name], ["random"] * 4, {}, seed=1)
    heard = ["\n".join(m.text for m in sent if m.to == each) for each in sample_names(4)]
    remarks = [re.findall(remark, texts) for texts in heard]
    assert len(remarks[0]) > 10
    assert all(each == remarks[0] for each in remarks)
    assert not re.search(r"(insults|compliments) Ann\.", heard[0])
    for message in sent:
        assert gsm.segments(message.text) <= 2
        assert "Reply e.g." not in message.text.rpartition("\n")[0]
        assert not re.search(r"\b(YES|START|QUIT|END|CANCEL|HELP)\b", message.foot or "")


@pytest.mark.parametrize("name", ["abide", "shoes"])
def test_who_is_awaited_is_said_only_where_it_costs_nothing(name):
    sent, _ = by_text(Plugins().games()[name], ["random"] * 4, {}, seed=2)
    waiting = [m for m in sent if re.fullmatch(r"Waiting for [^\n]*", m.foot or "")]
    assert len(waiting) > 5
    for message in waiting:
        assert gsm.segments(message.text) == gsm.segments(message.news)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("a" * 160, 1), ("a" * 161, 2), ("a" * 306, 2), ("a" * 307, 3),
        ("€" * 80, 1), ("{" * 81, 2),
        ("a" * 152 + "€" + "a" * 152, 3), ("♥" * 70, 1), ("’" + "a" * 138, 3), ("😀" * 67, 3),
    ],
    ids=lambda value: str(value)[:3],
)  # fmt: skip
def test_segments(text, count):
    assert gsm.segments(text) == count


@pytest.mark.parametrize(
    ("words", "sent"),
    [
        ("it’s `7♥` – ça", "it's '7H' - ca"),
        ("❤😂", "<3 :'D"),
        ("I ♥ you", "I <3 you"),
        ("é 👍😂", "é 👍😂"),
        ("привет", "привет"),
    ],
)
def test_words_leave_gsm_only_if_they_would_lose_their_meaning(words, sent):
    assert gsm.render([Span("flourish", "📣"), Span("quote", words)]) == sent


def test_with_anyone_on_sms_the_lobby_offers_the_quick_game_first(hosted):
    room = hosted(sms={})
    room.open("shoes", "zed", bots=2)
    room.run(room.twilio.phone().say(f"join {room.code} Ann"))
    room.wait(5)
    assert re.search(r"SET quick takes about .* with slow replies.*a full game", room.zed.last_text)
