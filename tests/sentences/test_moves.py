"""Moves inside sentences: those that are made, those that are suggested, and those that are not."""

import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import facedown as fd
from facedown.testing import Room
from tests.deals import abide, shoes
from tests.needs import ROOT, need
from tests.sentences.conftest import SHOES
from tests.toy_games import TAKE, Pool

CASES = ROOT.parent / "shared" / "cases"


@pytest.mark.parametrize(
    ("who", "text", "news"),
    [
        ("ann", "Right then, I shall put down my queen", "Ann played QS"),
        ("ann", "the red 7", "Ann played 7H"),
        ("ann", "ten", "Ann played 10D"),
        ("ann", "h7", "Ann played 7H"),
        ("trader", "dan got any 8's", "Bob demands 8 from Dan"),
        ("owner", "deal them out please", "Pick your secret rule"),
        ("ann", "so sorry, the phone was in the car. king of hearts", "Ann played KH"),
        ("ann", "Hi!\n7h", "Ann played 7H"),
        ("ann", "٧h", "Ann played 7H"),
        ("ann", "play the ७ of hearts", "Ann played 7H"),
        ("ann", "i'll pass thanks", "Ann passed"),
        ("ann", "I reckon Cat has the VIP one", "Right!"),
        ("ann", "please say hello all", 'Ann says "hello all"'),
        ("ann", "hand; please play 2c", "Ann played 2C"),
        ("frenemy", "the ten goes to Dan", "Ann compliments Dan"),
        ("frenemy", "3 to Cat, 4 to Dan and 10 to Bob", "Ann compliments Bob"),
        ("frenemy", "give Dan the 3 and tell him his hat is odd", 'Dan: "his hat is odd"'),
        ("trader", "I need a king or an ace from Dan", "Bob demands K or A from Dan"),
        ("asked", "no way", "Cat refuses Bob"),
        ("frenemy", "compliment dan", "Ann compliments Dan"),
        ("asked", "yes please", "Cat offers 8 in return for any card"),
        ("owner", "add a computer player please", "Vera joined"),
        ("owner", "please set timer 2h", "set timer 2h"),
        ("owner", "call me Dr. Sue please", "Ann is now called Dr Sue"),
        ("owner", "no timer please", "set timer off"),
        ("trader", "Cat, do you have a 9?", "Bob asks Cat for 9"),
        ("trader", "no thanks", "Bob passes"),
        ("asked", "here is my eight of clubs", "Cat offers 8"),
        ("asked", "ya", "Cat offers 8"),
        ("owner", "my name is Sue", "Ann is now called Sue"),
    ],
)
def test_a_clear_move_is_made(request, heard, who, text, news):
    assert news in heard(request.getfixturevalue(who), text)


@pytest.mark.parametrize(
    ("who", "text", "news"),
    [
        ("ann", "7h?", "Ann played 7H"),
        ("ann", "can i play the queen", "Ann played QS"),
        ("ann", "maybe the 2", "Ann played 2C"),
        ("ann", "my lowest", "Ann played 2C"),
        ("ann", "queen of spaeds", "Ann played QS"),
        ("ann", "not the king, the 7", "Ann played 7H"),
        ("ann", "7h\nno wait 2c", "Ann played 2C"),
        ("ann", "*10d", "Ann played 10D"),
        ("ann", "I can't play", "Ann passed"),
        ("ann", "I quit", "Ann left"),
        ("ann", "leave now", "Ann left"),
        ("ann", "close lol", "Game over"),
        ("ann", "kick bob please", "Bob was removed"),
        ("ann", "forget me please", "Someone left"),
        ("frenemy", "the 4 to Bob, oops I mean Cat", "Ann insults Cat"),
        ("frenemy", "give Bob a compliment", "Ann compliments Bob"),
        ("frenemy", "pay bob 4h is that a hat?", 'Bob: "is that a hat?"'),
        ("asked", "yes?", "Cat offers 8"),
        ("asked", "I'm not giving up my 8", "Cat refuses Bob"),
        ("owner", "deal?", "Pick your secret rule"),
        ("owner", "start", "Pick your secret rule"),
        ("owner", "make the timer an hour", "set timer 1h"),
        ("owner", "shoes would be better", "now Your Shoes Are Stupid"),
    ],
)
def test_a_likely_or_a_grave_move_waits_for_an_ok(request, heard, who, text, news):
    phone = request.getfixturevalue(who)
    assert heard(phone, text) == "" and "Reply OK" in phone.last_text
    assert news in heard(phone, "ok")


@pytest.mark.parametrize(
    "text",
    [
        "don't play 7h", "anything but the queen", "I wish I had the 7h", "Bob played 7h",
        "7h is my lucky card", "I have the queen", "7h or 2c", "if Bob passes, 7h", "k", "me 2",
        "see you at 7", "I'll pass on dinner", "pass the salt", "ah ok", "7h; hand?", "hand; 7h?",
        "what's rule 9", "rule 9?", "10 min", "the 9 of clubs please", "7h jk", "no escalation",
        "be there in 10", "I'm 7", "I am the queen", "my rule is skip 7", "7h\nnever mind",
        "I want the 7h",
    ],
)  # fmt: skip
def test_what_only_mentions_a_move_makes_none(ann, heard, text):
    assert heard(ann, text) == ""


@pytest.mark.parametrize(
    ("text", "seats"),
    [
        ("add two easy computers", "Bob, Vera (easy computer), Salty (easy computer)\n"),
        ("add a smart bot please", "Bob, Vera (smart computer)\n"),
    ],
)
def test_a_computers_level_is_read_from_the_sentence(owner, text, seats):
    assert seats in owner.says(text)


@pytest.mark.parametrize(
    "text",
    ["Bob is 4", "pay Bob 4H or maybe Cat", "pay Bob 4H hang on", "pay Bob 4H, I hold 6S 7S"],
)
def test_what_only_toys_with_a_payment_makes_none(frenemy, heard, text):
    assert heard(frenemy, text) == ""


def test_a_correction_never_makes_a_second_move(table):
    table.open("abide", "ann", bots=1)
    table.stack("AS 2C")
    table.stack("5H 10C 2D 3D 4D")
    table.ann.says("deal; rule any")
    table.ann.says("5h")
    assert "Reply OK" in table.ann.says("*10C") and "10C" in table.ann.hand


@pytest.mark.parametrize("text", ["oops I meant the queen", "*qs"])
def test_a_correction_after_the_turn_is_told_that_it_is_too_late(ann, text):
    ann.says("7h")
    assert "stands" in ann.says(text)


def test_a_courtesy_is_not_read_out_as_a_remark(frenemy, heard):
    news = heard(frenemy, "pay bob 4h please")
    assert "Ann insults Bob" in news and "please" not in news


@pytest.mark.parametrize(
    ("texts", "news"),
    [
        (["the 4", "Bob"], "Ann insults Bob"),
        (["insult Dan your hat is odd", "3s", "ok"], 'Dan: "your hat is odd"'),
    ],
)
def test_part_of_a_move_gets_the_next_question_and_loses_nothing(frenemy, heard, texts, news):
    assert news in heard(frenemy, *texts)


def test_a_move_out_of_turn_is_refused_and_not_taken_for_chat(table, ann):
    assert table.bob.says("I'll play my jack").startswith("Not your turn.")


def test_a_plugins_game_is_understood_from_what_its_verbs_declare():
    grab = fd.Verb(
        "grab",
        *TAKE.slots,
        fd.ChoiceSlot("Hand?", ["left", "right"]),
        help="Take one.",
        cues=["snatch"],
    )

    class Grabbing(Pool):
        verbs = (grab,)

        def prompt(self, view, names):
            return fd.Prompt("Go.", {grab: fd.choices(view["pool"], fd.choices(["left", "right"]))})

    with Room([Grabbing()]) as room:
        room.open("pool", "ann", "bob")
        room.stack("2C 3D KH 5C")
        room.ann.says("deal")
        assert "Ann took KH" in room.ann.says("with my left I'll snatch the king")
        assert "GRAB card choice - Take one." in room.bob.says("how do I grab?")


PIECES = st.sampled_from([
    "7h", "queen", "the", "play", "pass", "guess", "bob", "cat", "dan", "vip", "rule", "9", "4",
    "ok", "yes", "no", "please", "I'll", "pay", "4h", "10d", "ask", "give", "8", "8c", "leave",
    "close", "kick", "hand", "say", "brand", "call", "draw", "swap", ";", "\n", ",", "!", "👍", '"',
])  # fmt: skip


@given(
    st.lists(st.lists(PIECES, min_size=1, max_size=5), min_size=30, max_size=40),
    st.sampled_from("?？"),
)
@pytest.mark.parametrize("game", ["abide", "paying", "asked"])
@pytest.mark.slow
def test_no_text_that_ends_in_a_question_mark_makes_a_move(game, texts, mark):
    with Room() as table:
        speaker = table.cat if game == "asked" else table.ann
        if game == "abide":
            abide(table, ["evens", "vip 4"], ["7H 9C QS 4H 10D", "2D 3D 4D 5D 6D"])
        else:
            shoes(table, SHOES, "10H 10D 4H")
        if game == "asked":
            table.ann.says("pay bob 10h; pay cat 10d; pay dan 4h")
            table.bob.says("ask cat 8")
        before = table.peek()[0]
        for pieces in texts:
            speaker.says(text := " ".join(pieces) + mark)
            after = table.peek()[0]
            assert (after.saved, after.stage, after.seats[0].held) == (
                before.saved,
                before.stage,
                True,
            ), text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("replies", "least_understood", "most_after_ok"),
    [
        (CASES / "replies.txt", 95, 1 / 3),
        (CASES / "more-replies.txt", 95, 1 / 3),
        *((each, 90, 1 / 2) for each in sorted(ROOT.glob("tests/sentences/replies/*.txt"))),
    ],
    ids=lambda value: getattr(value, "stem", ""),
)
def test_a_set_of_replies_is_understood_without_harm(replies, least_understood, most_after_ok):
    need(CASES.exists(), "the set of replies, and its scorer")
    command = [sys.executable, CASES / "try-replies", replies]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    percent, count, after_ok, harmful = map(int, re.findall(r"\d+", report.splitlines()[-1]))
    assert percent >= least_understood, report
    assert after_ok <= count * most_after_ok and harmful == 0, report
