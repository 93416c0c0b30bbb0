"""Chat gives nothing away, and never makes a move."""

import re

import pytest

from facedown import Said
from tests.deals import everything
from tests.tapping import Tapping


@pytest.mark.parametrize("text", ["mine is the climbing one", "monocromatik", "lovely weather"])
def test_while_a_secret_is_asked_for_all_chat_waits_for_an_ok(picking, heard, text):
    assert heard(picking, "talk on", text) == "" and "OK" in picking.last_text
    assert f'Ann says "{text}"' in heard(picking, "ok")


def test_so_it_does_in_the_middle_of_a_secret_move(ann, heard):
    assert heard(ann, "talk on", "rule", "the climbing one") == ""


def test_so_it_does_at_another_of_their_tables(table, picking, heard):
    table.open("shoes", "cat", "ann")
    assert heard(picking, "talk on", f"{table.code} mine is the climbing one") == ""


@pytest.mark.parametrize(
    "text",
    [
        "queenofdiamonds", "ihavethequeen", "myking is useless", "stuck with the_ace", "a c e",
        "🂽 again", "tengo la reina de picas", "reinadepicas", "ich hab die Herzdame",
        "tenho o valete", "у меня дама червей", "дамачервей", "meu sete", "la monocromática",
    ],
)  # fmt: skip
def test_chat_that_may_name_a_card_in_any_language_waits_for_an_ok(table, ann, heard, text):
    assert heard(table.bob, "lang en", "talk on", text) == "" and table.bob.last_text


@pytest.mark.parametrize(
    "text", ["cooking as we speak", "nice move", "under the weather", "what a disgrace"]
)
def test_other_chat_goes_straight_to_the_table(table, ann, heard, text):
    assert f'Bob says "{text}"' in heard(table.bob, "talk on", text)


@pytest.mark.parametrize(
    "texts",
    [
        ["pay bob 4h tengo la reina"],
        ["pay bob 4h queenofdiamonds"],
        ["pay bob 4h I love diamonds"],
        ["pay bob 4h 🂮"],
        ["give Bob the 4 and tell him reinadepicas"],
    ],
)
def test_a_remark_that_may_name_a_card_waits_for_an_ok(frenemy, heard, texts):
    assert heard(frenemy, *texts) == "" and "Reply OK" in frenemy.last_text
    assert "Ann insults Bob" in heard(frenemy, "ok")


def test_a_second_payment_is_not_taken_for_a_remark(frenemy, heard):
    told = heard(frenemy, "pay bob 4h and Cat the ten")
    assert "Ann compliments Cat" in told and "the ten" not in told


def test_a_remark_that_is_typed_after_taps_waits_too(table, request, heard):
    screens, frenemy = Tapping.on(table), request.getfixturevalue("frenemy")
    for label in ("Bob", "4H"):
        screens.press("ann", screens.button("ann", label))
    assert heard(frenemy, "I hold the queen") == ""
    assert 'Bob: "I hold the queen"' in heard(frenemy, "ok")


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "love the queen"), ("en", "love the queen of spades"), ("en", "hey queen"),
        ("en", "thanks for the 7h"), ("en", "perfect ten"), ("en", "ugh the king"),
        ("en", "love playing the queen"), ("en", "yes queen"),
        ("en", "qs is mine"), ("en", "7h is good"), ("pt", "tenho a dama de espadas"),
        ("pt", "a dama é minha"), ("ru", "дама моя"), ("de", "um 7"),
        ("de", "liebe die Dame"), ("es", "hola reina"),
    ],
)  # fmt: skip
def test_a_remark_about_a_card_does_not_play_it(ann, heard, language, text):
    assert heard(ann, f"lang {language}", text) == ""


@pytest.mark.parametrize("text", ["the queen love", "thanks, the queen", "ok the queen dear"])
def test_a_kind_word_beside_a_move_does_not_hold_it_up(ann, heard, text):
    assert "Ann played QS" in heard(ann, text)


@pytest.mark.parametrize("tables", [1, 2])
@pytest.mark.parametrize(
    "words",
    ["name dropping", "kick boxing", "new shoes", "admit defeat", "rules matter", "change suits"],
)
def test_awaited_words_that_read_as_a_command_are_words(table, picking, words, tables):
    first = table.code
    if tables == 2:
        table.open("shoes", "cat", "ann")
    picking.says(f"{first} rule brand")
    picking.says(words)
    assert f"Your Own Brand ({words})" in picking.says(f"{first} hand")


@pytest.mark.parametrize(
    ("text", "answer"),
    [("/name Sue", "You're Sue"), ("rules brand", "Make up"), ("forget me", "erased")],
)
def test_a_plain_command_still_works_while_words_are_awaited(picking, text, answer):
    picking.says("rule brand")
    assert answer in picking.says(text)


def test_so_does_joining_a_table_by_its_code(table, picking):
    picking.says("rule brand")
    table.open("shoes", "cat")
    assert "You're in" in picking.says(f"join {table.code}")


@pytest.mark.parametrize("colon", ["ː", "ः", "։", "꞉", "׃", "ꓽ", "᛬"])
@pytest.mark.parametrize("word", ["Hand", "Code"])
def test_a_name_cannot_forge_a_line_by_sms(hosted, word, colon):
    room = hosted(sms={})
    room.run((ann := room.twilio.phone()).say("new abide Ann"))
    room.wait(10)
    code = re.search(r"Code: (\w+)", everything(ann))[1]
    ann.texts.clear()
    for text in (f"join {code}", f"name {word}{colon}", "say AS KS"):
        room.run(room.local.host.hear(Said("forger", text, name=word + colon)))
    room.wait(120)
    assert f'{word}2 says "AS KS"' in everything(ann) and f"{word}:" not in everything(ann)
