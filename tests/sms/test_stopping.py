"""A request to stop is obeyed, and nothing else is taken for one."""

import pytest

from facedown import Said
from tests.deals import everything


def answer(room, phone, text):
    phone.texts.clear()
    room.run(phone.say(text))
    room.wait(10)
    return everything(phone)


@pytest.mark.parametrize(
    "text",
    [
        "deja de mandarme mensajes", "bitte keine Nachrichten mehr", "pare de me mandar mensagens",
        "хватит мне писать", "número equivocado", "Lass mich in Ruhe!", "can you stop texting me?",
        "stop texting me, I don't know who you are", "I think you have the wrong number",
        "please stop sending me these messages", "I want you to stop texting me", "End?", "Quit.",
        "Please don't message this number again", "pls stop txting me", "dont txt me",
        "enough with the texts", "I no longer wish to receive these texts",
        "para ya de escribirme",
    ],
)  # fmt: skip
@pytest.mark.parametrize("who", ["player", "stranger"])
def test_a_request_in_any_language_is_obeyed_and_confirmed(seated, who, text):
    room, ann, _ = seated()
    phone = ann if who == "player" else room.twilio.phone()
    assert "START" in answer(room, phone, text) and len(phone.texts) == 1
    room.zed.says("7h")
    assert answer(room, phone, "menu") == ""


@pytest.mark.parametrize(
    "text",
    [
        "oops wrong number, the 8", "leave me alone Bob", "leave me alone, Bob", "basta",
        "Mum says stop texting at dinner", "Mum says: stop texting", "leave me alone lol",
        "wrong number, I meant the other one", "déjame en paz Bob", "how do I unsubscribe",
        "sorry wrong number", "Hören Sie auf, mir SMS zu schicken",
        "you don't text me anymore",
        "no more messages?", "keine Nachrichten mehr?", "who is this? stop",
    ],
)  # fmt: skip
def test_in_doubt_the_host_asks_and_names_stop(seated, text):
    room, ann, _ = seated()
    room.zed.says("7h")
    room.wait(10)
    assert "STOP" in answer(room, ann, text)
    room.run(ann.say("2d"))
    assert "Ann played 2D" in room.zed.last_text


def test_a_yes_to_that_question_is_obeyed(seated):
    room, ann, _ = seated()
    answer(room, ann, "stop texting me you idiots")
    assert "I've stopped" in answer(room, ann, "yes")
    assert answer(room, ann, "hand") == ""


def test_a_request_is_obeyed_past_every_limit(seated):
    room, ann, _ = seated(daily_segments=200)
    for _ in range(125):
        room.run(room.runtime.adapters["sms"].host.hear(Said(ann.number, "hand")))
        room.wait(0.4)
    assert "I've stopped" in answer(room, ann, "stop texting me")
    assert "Ann can't be reached" in room.zed.last_text


@pytest.mark.parametrize("text", ['Liked “Bob says "stop texting me"”', 'Bob said "stop texting"'])
def test_a_quotation_of_a_request_is_none(seated, text):
    room, ann, _ = seated()
    answer(room, ann, text)
    assert "Hand: " in answer(room, ann, "hand")
