"""Someone with a plain phone, who has read nothing and asks whatever comes to mind."""

import re

import pytest

from facedown.adapters.sms import gsm
from facedown.playtest.trials import by_text
from facedown.plugins.loading import Plugins
from tests.deals import everything
from tests.needs import ROOT

GAMES = Plugins().games()


def asks(room, phone, text):
    before = len(phone.texts)
    room.run(phone.say(text))
    room.wait(70)
    return phone.texts[before:]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if game.deck])
def test_a_first_hand_comes_with_its_codes_within_seven_segments(name, seed):
    sent, _ = by_text(GAMES[name], ["casual"] * 4, GAMES[name].presets["quick"], seed, pace=70)
    for player in ("Bob", "Cat", "Dan"):
        texts = [each.text for each in sent if each.to == player]
        first = next(n for n, text in enumerate(texts) if "Hand: " in text)
        assert sum(map(gsm.segments, texts[: first + 1])) <= 7
        assert "C is clubs" in "".join(texts[: first + 1])
        assert "".join(texts).count("C is clubs") == 1


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("does this cost money?", "I charge nothing"),
        ("can the others see my rule", "Only you see"),
        ("where are my cards", "Hand: 2D 3D 4D 5D 7D"),
        ("what does 5H mean", "5H is the 5 of Hearts"),
        ("what do the letters mean?", "C is clubs"),
        ("is an ace high or low", "Ace is high"),
        ("too many texts", "QUIET"),
        ("can my sister play too?", "Code: "),
        ("can we play gin rummy?", "We don't have that game"),
        ("how do I play?", "empty your hand"),
        ("what do I do", "It's your turn"),
        ("what can I do", "GUESS"),
        ("what did I miss", "Zed played 7H"),
        ("any clues?", "Zed"),
        ("what are the settings?", "timer off|timer auto"),
        ("what are the secret rules", "9 Escalation"),
        ("9s", "You don't hold 9S"),
    ],
)
def test_an_answer_is_one_text_and_does_not_repeat_the_prompt(seated, question, answer):
    room, ann, _ = seated()
    room.zed.says("7h")
    room.wait(5)
    [text] = asks(room, ann, question)
    assert re.search(answer, text) and gsm.segments(text) <= 2
    assert "Your turn: " not in text


@pytest.mark.parametrize("name", GAMES)
def test_each_game_is_explained_in_one_text(hosted, name):
    room = hosted(sms={})
    phone = room.twilio.phone()
    asks(room, phone, f"new {name} Rose")
    [text] = asks(room, phone, "how do you play this")
    assert "RULES has it all" in text


def test_a_prompt_that_is_no_longer_in_sight_comes_back_with_the_hand(seated):
    room, ann, _ = seated()
    room.zed.says("7h")
    room.wait("1h")
    assert "Your turn: " in asks(room, ann, "hand")[-1]


def test_the_rule_can_be_picked_for_her_without_a_list(hosted):
    room = hosted(sms={})
    room.open("abide", "zed")
    rose = room.twilio.phone()
    asks(room, rose, f"join {room.code} Rose; sleep off")
    room.zed.says("deal")
    room.wait(5)
    assert "once everyone has picked" in asks(room, rose, "where are my cards?")[0]
    assert "Your secret rule" in asks(room, rose, "any")[0]
    assert "2 Rewind" not in everything(rose)


def test_she_is_told_that_her_remark_has_gone(seated):
    room, ann, _ = seated()
    assert 'Ann says "Good job Zed!"' in asks(room, ann, "Good job Zed!")[0]
    assert room.zed.last_text == 'Ann says "Good job Zed!"'


@pytest.mark.parametrize("text", ["JOIN {code}", "https://cards.example/?join={code}"])
def test_the_owner_is_told_once_why_a_number_was_turned_away(hosted, text):
    room = hosted(sms={})
    room.open("abide", "zed")
    abroad = room.twilio.phone("+33612345678")
    for each in ("hello", text, text):
        assert asks(room, abroad, each.format(code=room.code)) == []
    assert everything(room.zed).count("doesn't text their country (FR)") == 1
    assert "612345678" not in everything(room.zed)


@pytest.mark.parametrize(
    "motto", ["Live Laugh Love", "Queen of my castle", "Never give up", "Blessed"]
)
def test_a_motto_is_not_content(hosted, motto):
    room = hosted(sms={})
    room.open("abide", "zed")
    rose = room.twilio.phone()
    assert "What shall I call you?" in asks(room, rose, f"JOIN {room.code}\n{motto}")[-1]
    assert "You're in, Rose!" in asks(room, rose, f"Rose\n{motto}")[-1]
    asks(room, rose, f"Hello Zed\n{motto}")
    assert room.zed.last_text == 'Rose says "Hello Zed"'


def test_asking_for_fewer_texts_does_not_opt_her_out(seated):
    room, ann, _ = seated()
    assert "Reply STOP if so" in asks(room, ann, "Please stop sending so many messages")[0]
    assert "Hand: " in asks(room, ann, "hand")[0]


def test_the_exchange_that_opens_the_players_guide_is_real(hosted):
    exchange = (ROOT / "docs/playing.md").read_text().split("```")[1].splitlines()[1:]
    room = hosted(sms={}, seed=5)
    phones = {name: room.twilio.phone() for name in ("Ann", "Bob")}
    answer = ""
    for line in exchange:
        if line.startswith(" "):
            assert line.strip() in answer
        else:
            name, text = line.split("> ")
            answer = "\n".join(asks(room, phones[name], text))
