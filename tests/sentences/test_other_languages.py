"""Replies in a player's own language."""

import pytest


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("es", "juego el siete de corazones"),
        ("es", "7H por favor"),
        ("pt", "vou de sete de copas"),
        ("de", "Herzsieben bitte"),
        ("de", "ich nehm die rote 7"),
        ("ru", "хожу семёркой червей"),
        ("ru", "семерку червей"),
        ("ru", "play 7h"),
        ("de", "the seven of hearts please"),
    ],
)
def test_a_clear_move_is_made(ann, code, text):
    ann.says(f"lang {code}")
    ann.says(text)
    assert ann.hand == ["2C", "10D", "QS", "KH"]


@pytest.mark.parametrize(("code", "name"), [("es", "Al"), ("es", "Con"), ("de", "Von")])
def test_a_name_is_not_skipped_as_a_small_word(table, frenemy, code, name):
    table.bob.says(f"name {name}")
    frenemy.says(f"lang {code}")
    frenemy.says(f"pay {name} 10d nice hat")
    assert f'Ann compliments {name}: "nice hat"' in table.cat.last_text


@pytest.mark.parametrize(
    ("code", "text"), [("es", "qp"), ("ru", "7ч"), ("ru", "7Н"), ("pt", "talvez a dama")]
)
def test_a_doubtful_card_is_asked_about(ann, code, text):
    ann.says(f"lang {code}")
    assert "OK" in ann.says(text) and len(ann.hand) == 5
    ann.says("ok")
    assert len(ann.hand) == 4


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "7h, rather not"),
        ("es", "¿puedo jugar el siete?"),
        ("es", "el siete no"),
        ("pt", "não vou jogar a dama"),
        ("de", "die Herz 7 spiel ich nicht"),
        ("ru", "семёрку не дам"),
        ("ru", "а что если дамой"),
    ],
)
def test_a_question_or_a_denial_makes_no_move(ann, code, text):
    ann.says(f"lang {code}")
    ann.says(text)
    assert len(ann.hand) == 5


@pytest.mark.parametrize("code", ["es", "pt", "de"])
def test_as_is_any_ace_but_the_code_is_the_ace_of_spades(table, code):
    table.open("abide", "ann", "bob", timer="off")
    table.stack("KS 2C")
    table.stack("AS AH 3C 4C 5C  2D 3D 4D 5D 6D")
    table.ann.says(f"lang {code}; deal; rule banned 9c")
    table.bob.says("rule banned 9d")
    table.ann.says("as")
    assert len(table.ann.hand) == 5
    table.ann.says("AS")
    assert table.ann.hand == ["3C", "4C", "5C", "AH"]


@pytest.mark.parametrize(("code", "text"), [("ru", "но"), ("de", "hmm na ja")])
def test_a_word_of_their_own_refuses_no_trade(asked, heard, code, text):
    asked.says(f"lang {code}")
    assert heard(asked, text) == ""


@pytest.mark.parametrize(
    ("code", "text"), [("en", "give you the 8 for a king"), ("es", "te doy el 8 por el rey")]
)
def test_a_price_is_not_taken_for_a_second_value(asked, heard, code, text):
    asked.says(f"lang {code}")
    assert "offers 8 in return for K." in heard(asked, text, "ok")


def test_a_last_word_of_denial_is_not_read_out_as_a_remark(frenemy, heard):
    assert heard(frenemy, "lang de", "pay bob 4h nicht") == ""


def test_a_made_up_rule_keeps_its_first_words(picking):
    assert "(own goals are banned)" in picking.says("rule brand own goals are banned")


def test_a_preset_is_found_in_a_sentence(owner, heard):
    assert "set penalty 1" in heard(owner, "can we make it a quick game", "ok")


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("es", "no me escribas más"),
        ("pt", "pare de me mandar mensagens"),
        ("de", "bitte keine SMS mehr"),
        ("ru", "не пишите мне больше"),
        ("ru", "stop texting me"),
        ("de", "STOP"),
    ],
)
def test_a_request_to_stop_is_obeyed(hosted, code, text):
    room = hosted(sms={})
    phone = room.twilio.phone()
    for each in (f"lang {code}", text):
        room.run(phone.say(each))
        room.wait(30)
    before = len(phone.texts)
    room.run(phone.say("menu"))
    room.wait(30)
    assert len(phone.texts) == before > 0


def test_a_denied_card_is_not_even_suggested(ann):
    ann.says("lang pt")
    assert "7H?" not in ann.says("o 7 de copas não")
