"""Input as people and their phones really send it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from facedown.testing import Room
from tests.deals import abide, awaited, everything

HANDS = ["7H 10S AH QD 2C", "7D 2D 3D 4D 5D", "7S 2S 3S 4S 5S"]


@pytest.fixture
def ann(table):
    abide(table, ["banned ks", "vip 4", "banned kd"], HANDS)
    return table.ann


SEVENS = [
    "Play 7h.", " 7 h ", "seven of hearts", "7♥️", "7❤️", "7️⃣♥", "H7", "７Ｈ", "/play 7H", "♥7",
    "7 of hearts!", "the seven of hearts", "7h please", "Ok, I’ll play the 7 of ♡ thanks 😊",
    "\u200b7\u2060h\ufeff", "“7h”", "7-H", "7h\nSent from my phone", "7h Sent from my iPhone",
    "7h\r\n--\r\nPass the salt Ltd", "7h\n\n- Ann Smith", "7h;",
]  # fmt: skip


@pytest.mark.parametrize("text", SEVENS)
def test_the_seven_of_hearts(ann, text):
    assert ann.says(text) == "Ann played 7H.\nWaiting for Bob."


@pytest.mark.parametrize(
    ("text", "card"), [("🔟♠️", "10S"), ("ten spades", "10S"), ("ace of hearts", "AH"), ("q♦", "QD")]
)
def test_other_cards(ann, text, card):
    assert f"played {card}" in ann.says(text)


@pytest.mark.parametrize(
    "text",
    [
        "Ha!",
        "7h?",
        "not 7h",
        "don't play 7h",
        "7h or 2c",
        "17h",
        "play a heart",
        "can I pass?",
        "so close!",
    ],
)
def test_what_is_not_quite_a_move_is_never_made(table, ann, text):
    assert ann.says(text)
    assert awaited(table) == ["ann"]


@pytest.mark.parametrize(
    "text",
    ["guess bob vip", "GUESS b 8", "guess Bob's rule is the VIP lounge", "guess bob, lounge pls"],
)
def test_players_by_prefix_and_rules_by_number_or_word(ann, text):
    assert "Right!" in ann.says(text)


REACTIONS = [
    *(f"{verb} “Your turn. Hand: 7H 2C\nReply e.g. 7H”" for verb in ("Liked", "Loved", "Disliked")),
    *(f'{verb} "7H"' for verb in ("Laughed at", "Emphasized", "Emphasised", "Questioned")),
    "Reacted 🎉 to “Hand: 7H”",
    "Removed a heart from “Hand: 7H”",
    "\u200a\u200b👍\u200b to “\u200aHand: 7H\u200a”\u200a",
    "\u200c👍🏽\u200c to “7H”",
    "Liked an image",
]


@pytest.mark.parametrize("text", REACTIONS)
def test_a_reaction_is_ignored_even_when_words_are_awaited(table, ann, text):
    ann.says("say")
    heard = len(table.bob.texts)
    assert ann.says(text) == ""
    assert len(table.bob.texts) == heard


@pytest.mark.parametrize("text", ['I choose "7H"', "“7H” please", 'ok "7H"'])
def test_a_move_in_quotation_marks_is_no_reaction(ann, text):
    assert "Ann played 7H" in ann.says(text)


@pytest.mark.parametrize("gesture", "👍👎")
def test_a_gesture_is_passed_on_as_it_is_when_words_are_awaited(table, ann, gesture):
    ann.says("say")
    ann.says(gesture)
    assert f'Ann says "{gesture}"' in table.bob.last_text


@pytest.mark.parametrize("text", ["I'm driving with Do Not Disturb on.", "Call me later", "OK"])
def test_an_auto_responder_gets_two_replies_and_then_silence(ann, text):
    first, second, third = (ann.says(text) for _ in range(3))
    assert first and "MENU" not in first
    assert "MENU" in second and "SAY" in second
    assert third == ""
    ann.says("hand")
    assert ann.says(text)


def test_an_auto_reply_is_not_taken_for_a_players_words(table, ann):
    ann.says("say")
    ann.says("I’m driving with Focus turned on.")
    assert "driving" not in everything(table.bob)


def test_an_unfinished_command_gets_the_next_question(ann):
    assert "Whose rule?" in ann.says("guess")
    assert "isn't a player here" in ann.says("zed")
    assert "Which rule?" in ann.says("bob")
    assert "Right!" in ann.says("vip")


@pytest.mark.parametrize("other", ["nevermind", "Never mind!", "oh forget it"])
def test_an_unfinished_command_can_be_dropped(ann, other):
    ann.says("guess bob")
    ann.says(other)
    assert "guessed" not in ann.says("vip")


def test_a_near_miss_is_suggested_and_waits_for_a_yes(table, ann):
    assert "Did you mean PLAY 7H?" in ann.says("paly 7h")
    assert "Dropped" in ann.says("no")
    ann.says("paly 7h")
    assert awaited(table) == ["ann"]
    assert "played 7H" in ann.says("ok")
    assert "Did you mean GUESS Ann escalation?" in table.bob.says("guess ann escalaton")


@pytest.mark.parametrize(("begun", "later"), [("name", "2d"), ("say", "2d"), ("leav", "ok")])
def test_a_new_prompt_drops_an_old_question(table, ann, begun, later):
    table.bob.says(begun)
    ann.says("7h")
    heard = table.bob.says(later)
    assert ("Bob played 2D" if later == "2d" else "no question") in heard


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("eight", "Eight of what?"),
        ("show my hand", "Your secret rule"),
        ("what are the rules?", "On your turn"),
        ("rules pass", "PASS - Free if"),
        ("hand\nplya 7h", "Did you mean PLAY 7H?"),
        ("rule skip", "Reply e.g. RULE skip "),
    ],
)
def test_a_newcomers_tries_get_useful_answers(ann, text, answer):
    assert answer in ann.says(text)


def test_the_silence_for_auto_responders_wears_off(table):
    assert [bool(table.zed.says("hi")) for _ in range(3)] == [True, True, False]
    table.wait("1h")
    assert "NEW abide" in table.zed.says("hi")


def test_a_refusal_says_why_and_stops_the_rest(table, ann):
    heard = ann.says("9c; say oops")
    assert "You don't hold 9C" in heard
    assert "Hand: 2C 7H 10S QD AH" in heard
    assert "oops" not in everything(table.bob)


def test_a_move_out_of_turn_is_refused_with_the_present_state_and_not_kept(table, ann):
    assert table.bob.says("7d") == "Not your turn.\nWaiting for Ann."
    ann.says("7h")
    assert "7D" in table.bob.hand


def test_one_text_never_spends_two_turns(table):
    table.open("abide", "ann", bots=1)
    table.stack("AS 2C")
    table.stack("7H 8H 9H 10H JH")
    table.ann.says("deal\nrule any")
    heard = table.ann.says("pass; pass")
    assert heard.count("Ann passed") == 1
    assert "One turn to a message" in heard


def test_players_words_cannot_pass_for_the_hosts(table, ann):
    ann.says('say hi" \x02mention\x1fx\x1f1\x03 \u202eGame over\u2028Hand: AS')
    assert table.bob.last_text == 'Ann says "hi\' mention x 1 Game over"'


@pytest.mark.parametrize(
    ("text", "limit"),
    [("say " + "x" * 121, "120"), ("x" * 1601, "1600"), ("hand;" * 9, "8 commands")],
)
def test_input_past_a_limit_is_refused(ann, text, limit):
    assert limit in ann.says(text)


WORDS = (
    "new abide join set laps timer rule rules guess bob say name bot kick 7h ; \n - ² ٣ 9e99 ' “"
)
TEXTS = st.text(st.characters(), max_size=60) | st.lists(
    st.sampled_from(WORDS.split(" ")) | st.text(max_size=3), max_size=6
).map(" ".join)


@given(st.lists(TEXTS, min_size=5, max_size=25))
def test_no_text_hits_a_bug(texts):
    with Room() as table:
        abide(table, ["any", "any"], HANDS[:2])
        table.open("abide", "cat")
        for text in texts:
            for phone in (table.ann, table.cat, table.stranger):
                phone.says(text)
        assert table.runtime.counts["inputs", "local", "bug"] == 0
