"""Questions, chat, and a conversation that keeps its thread."""

import pytest

from facedown import Said
from tests.deals import everything
from tests.tapping import Tapping


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("who's up?", "Waiting for Ann"),
        ("which rule did I pick", "Banned From the Races (3S)"),
        ("what's on top", "Top card: 9S"),
        ("how many cards has Cat got?", "Cat 4"),
        ("what did I miss", "Cat played 9S"),
        ("what does escalation mean", "higher than the top card"),
        ("explain rule 8", "opens the lounge"),
        ("what happens if I guess wrong?", "wrong, you do"),
        ("my cards please", "Hand: 3C 5D 6S 8H JC"),
        ("what are laps?", "turns each"),
    ],
)
def test_a_question_is_answered_from_the_askers_view(table, ann, heard, text, answer):
    assert heard(table.bob, text) == ""
    assert answer in table.bob.last_text


@pytest.mark.parametrize("text", ["thanks!", "Thank you so much", "hmm", "ok got it"])
def test_thanks_get_a_short_answer_unless_they_keep_coming(table, ann, heard, text):
    assert heard(table.bob, text) == ""
    assert table.bob.last_text.startswith(("Glad to help!", "No hurry."))
    assert [bool(table.bob.says(text)) for _ in range(2)] == [True, False]


def test_chat_is_offered_once_and_then_goes_to_the_table(table, ann, heard):
    assert heard(table.bob, "lovely weather") == "" and "Reply OK" in table.bob.last_text
    assert 'Bob says "lovely weather"' in heard(table.bob, "ok")
    assert 'Bob says "Ann, are you there?"' in heard(table.bob, "Ann, are you there?")
    assert heard(table.bob, "talk off", "dinner is served") == ""


@pytest.mark.parametrize(
    "text",
    [
        "stuck with a useless jack", "nobody has found my escalation yet", "so many spades",
        "it said Waiting for Ann. Cat played", "the 8h is rubbish", "I'm driving",
        "I like the colours one", "escalashun",
    ],
)  # fmt: skip
def test_chat_that_may_give_something_away_is_always_offered_first(table, ann, heard, text):
    assert heard(table.bob, "talk on", text) == "" and table.bob.last_text


def test_an_offer_to_send_chat_outlasts_the_turn(table, ann, heard):
    table.bob.says("lovely weather")
    ann.says("7h")
    assert 'Bob says "lovely weather"' in heard(table.bob, "ok")


@pytest.mark.parametrize("since", ["talk", "time"])
def test_a_yes_that_may_be_for_something_else_is_asked_again(table, ann, heard, since):
    table.bob.says("I quit")
    ann.says("say Bob, are you ready?") if since == "talk" else table.wait("20m")
    assert heard(table.bob, "yes") == "" and "LEAVE?" in table.bob.last_text
    assert "Bob left" in heard(table.bob, "yes")


def test_a_half_made_move_can_be_started_afresh(picking):
    picking.says("rule skip")
    assert "Escalation" in picking.says("escalation instead") and not picking.example


def test_an_ok_that_a_trade_has_overtaken_does_not_accept_it(table, trader, heard):
    table.cat.says("lovely weather")
    trader.says("ask cat 8")
    assert heard(table.cat, "ok") == "" and "GIVE 8C?" in table.cat.last_text


@pytest.mark.parametrize(
    "aside", ["rules vip", "hand", "what does it mean?", "thanks", "name Zed", "qqq"]
)
def test_a_half_made_move_survives_an_aside(picking, aside):
    picking.says("8")
    answer = picking.says(aside)
    assert not answer or "Which value ends a run" in answer
    assert "VIP Lounge (4)" in picking.says("4")


def test_a_reminder_repeats_the_open_question(table):
    table.open("abide", "ann", "bob")
    table.ann.says("deal")
    table.ann.says("8")
    table.wait(91)
    assert "Which value ends a run" in table.ann.last_text


def test_a_half_tapped_move_survives_a_look_at_the_table(table):
    screens = Tapping.on(table)
    table.open("abide", "ann", "bob")
    table.ann.says("deal")
    screens.press("ann", screens.button("ann", "VIP Lounge"))
    assert "Which value ends a run" in table.ann.says("table")
    screens.press("ann", screens.button("ann", "4"))
    assert "VIP Lounge (4)" in table.ann.last_text


def test_a_refused_answer_can_be_given_again(ann):
    ann.says("guess")
    assert "That's you" in ann.says("ann")
    assert "Which rule?" in ann.says("bob")


def nameless(table, text):
    table.run(table.local.host.hear(Said("x", text)))
    return table.x.last_text


@pytest.mark.parametrize(
    "texts", [["rules", "Bob"], ["name Bob"], ["Hi dear", "Sorry what", "call me Bob"]]
)
def test_an_invitation_survives_until_there_is_a_name(table, texts):
    table.open("abide", "ann")
    for text in (f"join {table.code}", *texts[:-1]):
        assert "What shall I call you?" in nameless(table, text)
    assert "You're in, Bob!" in nameless(table, texts[-1])
    assert "NAME changes your name" in table.x.last_text


@pytest.mark.parametrize("between", ["hmm", "rules pass", "thanks", "whose turn is it?"])
def test_a_suggestion_survives_an_aside(ann, heard, between):
    assert "Did you mean PASS?" in ann.says("pss")
    assert "Ann passed" in heard(ann, between, "ok")


@pytest.mark.parametrize("between", ["no", "no thanks", "table"])
def test_an_ok_never_ends_a_game_once_the_talk_has_moved_on(ann, heard, between):
    assert heard(ann, "close lol", between, "ok") == ""


@pytest.mark.parametrize("text", ["guess", "guess bob", "name", "say"])
def test_every_question_by_text_names_the_safe_way_out(ann, text):
    assert "NEVERMIND" in ann.says(text)


def test_the_silence_is_announced_and_is_only_where_a_machine_may_be_writing(table, ann):
    assert all(table.bob.says(text) for text in ("blah", "blah blah", "rhubarb", "custard"))
    answers = [table.bob.says(f"I'm driving, back at {hour}") for hour in ("noon", "dusk", "dawn")]
    assert "auto-reply" in answers[0] + answers[1] and answers[2] == ""
    answers = [table.bob.says("turnips") for _ in range(3)]
    assert "auto-reply" in answers[1] and answers[2] == ""
    assert [bool(table.cat.says("Who is this?")) for _ in range(3)] == [True, True, False]


def test_with_buttons_every_line_is_answered(table):
    Tapping.on(table)
    table.open("abide", "ann", "bob")
    assert all(table.bob.says(text) for text in ("blah", "blah blah", "rhubarb", "custard"))


@pytest.mark.parametrize(
    "words",
    [
        "Say thank you whenever you draw",
        "name a fruit",
        "rules are silly",
        "call it a draw",
        'always say "please"',
        "no\nsay sorry",
        "ok",
    ],
)
def test_words_that_are_awaited_are_words(table, picking, heard, words):
    assert heard(picking, "talk on", "rule brand", "hand", words) == ""
    assert f"Your Own Brand ({words[:2]}" in picking.says("hand")


def test_secret_words_that_come_too_late_are_not_relayed(table, heard):
    table.open("abide", "ann", "bob", brand="on")
    table.ann.says("talk on; deal; rule brand")
    table.wait("3m")
    assert heard(table.ann, "Say thank you whenever you draw") == ""


def test_a_remark_that_starts_with_say_pays_its_card(table, request):
    screens = Tapping.on(table)
    frenemy = request.getfixturevalue("frenemy")
    for label in ("Bob", "10D"):
        screens.press("ann", screens.button("ann", label))
    frenemy.says("Say, those are lovely shoes")
    assert 'Ann compliments Bob: "Say, those are lovely shoes"' in everything(table.cat)


REACTIONS = [
    "Gefällt: „Hand: 2C 7H 10D QS KH“",
    "Понравилось «Top card: 9S. Your rule: Banned From the Races (5S).»",
    "Gostou de “Your secret rule: Banned From the Races (5S).”",
    "“Say what? Or NEVERMIND.”に「いいね」",
    "“Hand: 2C 7H 10D QS KH” mesajını beğendi",
    "Vindt ‘Hand: 2C 7H 10D QS KH’ leuk",
    "Ha messo un like a “You drew some older thing entirely”",
    "Gefällt: „Cat played 9S.\nCards: Bob 5, Cat 4\nHand: 2C",
    "7H 10D QS KH\nTop card: 9S. Your rule: Banned From the Races (5S).\nReply e.g. 2C“",
    "KH\nTop card: 9S. Your rule: Banned From the Races (5S).",
    "2C”",
]


@pytest.mark.parametrize("before", ["say", "talk on"])
@pytest.mark.parametrize("text", REACTIONS)
def test_a_reaction_in_any_language_or_any_part_of_one_is_ignored(ann, heard, before, text):
    ann.says(before)
    assert heard(ann) == ann.says(text) == "" and len(ann.hand) == 5


@pytest.mark.parametrize(
    "words",
    ["this was sent from my heart, truly", "it was sent from my phone", "Sent with love", "room ٣"],
)
def test_a_players_words_arrive_whole(ann, heard, words):
    assert f'says "{words}"' in heard(ann, f"say {words}")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("call me Sue", "Sue"), ("Aunt Sue", "Aunt Sue"), ("mrs smith", "Mrs Smith"), ("Ty", "Ty"),
        ("D’Arcy", "D'Arcy"), ("Sue Young", "Sue"), ("Grandma", "Grandma"), ("Will", "Will"),
        ("It's Mary-Jane, thanks", "Mary-Jane"), ("Hello, this is Uncle Bob", "Uncle Bob"),
    ],
)  # fmt: skip
def test_names(table, typed, name):
    table.open("abide", "ann")
    nameless(table, f"join {table.code}")
    assert f"You're in, {name}!" in nameless(table, typed)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Aunt Sue", "aunt sue"), ("Aunt Sue", "sue"), ("D'Arcy", "darcy"), ("D'Arcy", "D'Arcy"),
        ("Ольга", "Ol'ga"), ("Игорь", "Igor'"), ("علي", "'ly"), ("李雷", "LiLei"), ("राजू", "राजू"),
    ],
)  # fmt: skip
def test_a_name_can_be_typed_as_it_was_shown(table, ann, name, typed):
    table.cat.says(f"name {name}")
    assert "Right!" in ann.says(f"guess {typed} vip")


@pytest.mark.parametrize(
    "text",
    [
        "JOIN {} to +12025550100", "Text JOIN {} to +12025550100", "JOIN {} to this number",
        "Code: {}", "Browser: http://cards.example/?join={}",
        "Join my game of Abide by the Rules!\nCode: {}",
    ],
)  # fmt: skip
def test_any_part_of_an_invitation_joins(table, text):
    table.open("abide", "ann")
    assert "You're in, Bob!" in table.bob.says(text.format(table.code))


@pytest.mark.parametrize(
    "text",
    [
        "not playing {} tonight sorry", "no thanks {}", "please cancel {} I am busy",
        "I need to leave {}", "sorry can't make it {}", "I don't want to watch {}", "{} or BKTRW",
    ],
)  # fmt: skip
def test_a_code_that_may_be_turned_down_waits_for_an_ok(table, heard, text):
    table.open("abide", "ann")
    assert heard(table.bob, text.format(table.code)) == ""
    assert "Did you mean JOIN" in table.bob.last_text


@pytest.mark.parametrize("text", ["just gonna watch {} not playing", "can I spectate {}"])
def test_someone_who_asks_to_watch_gets_no_seat(table, heard, text):
    table.open("abide", "ann")
    assert heard(table.bob, text.format(table.code)) == ""
    table.bob.says("ok")
    assert "Watching: Bob" in table.ann.says("table")


@pytest.mark.parametrize(
    "texts",
    [
        ["Hi, this is Aunt Sue, the code is {}"],
        ["Add me to {}. Regards, Sue", "ok"],
        ["Sue here, {}", "ok"],
    ],
)
def test_a_newcomer_may_say_who_they_are_beside_the_code(table, texts):
    table.open("abide", "ann")
    answers = [table.bob.says(text.format(table.code)) for text in texts]
    assert "Sue! The game is" in answers[-1]


@pytest.mark.parametrize(
    ("rest", "name"), [("Sam", "Sam"), ("sam", "Sam"), ("Aunt Sue", "Aunt Sue")]
)
def test_a_code_and_a_name_join_as_they_would_after_the_verb(table, owner, rest, name):
    table.run(table.local.host.hear(Said("newcomer", f"{table.code} {rest}")))
    assert f"You're in, {name}!" in table.newcomer.last_text


def test_the_prompts_own_example_is_a_move_on_any_line(table, frenemy):
    assert "Ann says" in frenemy.says(f"say here goes\n{frenemy.example}")
    assert len([each for each in ["bob", "cat", "dan"] if len(table.phone(each).hand) == 6]) == 1
