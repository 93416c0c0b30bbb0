import pytest

from tests.deals import abide
from tests.tapping import Tapping


@pytest.fixture
def two(table):
    """It is Ann's turn at both: with Bob at `table.first`, and with Cat at `table.second`."""
    abide(table, ["banned ks", "vip 9"], ["7H 2C 3C 4C 5C", "7D 2D 3D 4D 5D"], timer="3m")
    table.first = table.code
    table.ann.says("new abide; set timer off")
    table.second = table.code
    table.cat.says(f"join {table.code}")
    table.stack("AS 2C")
    table.stack("7H 8S 9S 10S JS  7D 2D 3D 4D 5D")
    table.ann.says("deal; rule banned ks")
    table.cat.says("rule vip 9")
    return table


def tops(table):
    return [str(table.peek(code)[1].view(None).top or "-") for code in (table.first, table.second)]


@pytest.mark.parametrize(
    ("text", "played"),
    [
        ("2c", ["2C", "-"]),
        ("8s", ["-", "8S"]),
        ("the two of clubs please", ["2C", "-"]),
        ("{first} 7h", ["7H", "-"]),
        ("{second}: 7h", ["-", "7H"]),
        ("{first} 7h; {second} 9s", ["7H", "9S"]),
        ("use {first}; 7h", ["7H", "-"]),
        ("{second} 2c", ["-", "-"]),
        ("kd", ["-", "-"]),
    ],
)
def test_a_move_goes_where_it_is_legal_or_where_it_is_sent(two, text, played):
    two.ann.says(text.format(first=two.first.lower(), second=two.second))
    assert tops(two) == played


@pytest.mark.parametrize(
    "answer",
    ["1", "one", "ok 1", "table one", "{first}", "the one with Bob", "Bob's", "use {first}"],
)
def test_a_move_that_fits_both_is_asked_about(two, answer):
    assert "Which table" in two.ann.says("7h") and tops(two) == ["-", "-"]
    assert f"1 Abide with Bob ({two.first})" in two.ann.last_text
    two.ann.says(answer.format(first=two.first))
    assert tops(two) == ["7H", "-"]


@pytest.mark.parametrize(
    ("language", "answer"),
    [
        *(("en", each) for each in ("two", "number two", "yeah 2", "option 2", "um 2", "sorry 2")),
        *[("es", "dos"), ("pt", "a dois"), ("ru", "два")],
    ],
)
def test_a_tables_number_is_never_played_as_a_card(two, language, answer):
    two.ann.says(f"lang {language}")
    two.ann.says("7h")
    two.ann.says(answer)
    assert tops(two) == ["-", "7H"]


@pytest.mark.parametrize(
    "answer",
    [
        *("2 Cat", "two with Cat", "table 2 with cat", "2 Abide with Cat ({second})"),
        *("oops 2", "I meant 2", "2\n--\nAnn", "2\nSent from my iPhone", "Cat\n> Which table?"),
    ],
)
def test_a_table_is_picked_whatever_comes_with_its_number(two, answer):
    two.ann.says("7h")
    two.ann.says(answer.format(second=two.second))
    assert tops(two) == ["-", "7H"]


def test_one_is_a_number_after_an_article(two):
    two.ann.says("lang es")
    two.ann.says("7h")
    two.ann.says("el uno")
    assert tops(two) == ["7H", "-"]


@pytest.mark.parametrize("separator", ["; ", "\n"])
def test_what_follows_the_answer_goes_to_the_same_table(two, separator):
    two.ann.says("7h")
    two.ann.says(f"2{separator}say your go")
    assert tops(two) == ["-", "7H"] and "your go" in two.cat.last_text


@pytest.mark.parametrize("text", ["rule 2", "rule 1?", "what's rule 2"])
def test_a_number_in_a_command_or_a_question_picks_no_table(two, text):
    two.ann.says("7h")
    two.ann.says(text)
    assert tops(two) == ["-", "-"]


@pytest.mark.parametrize(
    "slip", ["3", "three", "that one", "this one", "no. 2", "not 2", "+1", "2 Bob", "2\nno wait, 1"]
)
def test_a_number_that_is_no_table_gets_the_question_again(two, slip):
    two.ann.says("7h")
    assert "Which table" in two.ann.says(slip) and tops(two) == ["-", "-"]
    two.ann.says("2")
    assert tops(two) == ["-", "7H"]


@pytest.mark.parametrize("texts", [["use bob; 7h"], ["hand; use bob; 7h"], ["use", "bob; 7h"]])
def test_use_takes_a_players_name_wherever_it_stands(two, texts):
    for text in texts:
        two.ann.says(text)
    assert tops(two) == ["7H", "-"]


def test_each_invitation_in_a_message_is_sent(two):
    heard = len(two.ann.texts)
    two.ann.says(f"{two.first} invite; {two.second} invite; tables")
    first, second, listed = two.ann.texts[heard:]
    assert f"Code: {two.first}" in first and f"Code: {two.second}" in second and "USE" in listed


def test_the_question_outlasts_an_aside_but_not_a_move(two):
    two.ann.says("7h")
    assert "Which table" in two.ann.says("quiet")
    assert "Which table" not in two.ann.says("8s")
    two.ann.says("1")
    assert tops(two) == ["-", "8S"]


def test_the_question_lapses_with_the_turn(two):
    two.ann.says("7h")
    two.wait("181s")
    two.bob.says("pass")
    before = tops(two)
    assert "moved on" in two.ann.says("1") and tops(two) == before


def test_each_table_keeps_its_own_open_question(two):
    two.ann.says(f"{two.first} guess bob")
    two.ann.says("8s")
    assert "guessed VIP Lounge for Bob" in two.ann.says("vip")


def test_texts_name_their_table_only_for_someone_with_several(two):
    two.ann.says("2c")
    two.bob.says("2d")
    assert two.ann.last_text.startswith(f"Abide with Bob ({two.first})\n")
    assert not any("Abide with" in text for text in two.bob.texts)
    two.ann.says(f"{two.second} leave")
    assert "Abide with" not in two.ann.says("hand")


def test_tables_lists_them_and_use_picks_the_one_that_commands_go_to(two):
    two.ann.says("2c")
    listed = two.ann.says("tables").splitlines()
    assert listed[:2] == [
        f"Abide with Bob ({two.first}): waiting for Bob",
        f"Abide with Cat ({two.second}): your turn",
    ]
    assert "Hand: 3C" in two.ann.says("hand")
    for way in (f"use {two.second}", "use cat", two.second):
        two.ann.says(f"use {two.first}")
        two.ann.says(f"{two.second} table")
        assert "Hand: 3C" in two.ann.says("hand")
        two.ann.says(way)
        assert "Hand: 7H 8S" in two.ann.says("hand")
    assert "not at table" in two.ann.says("use BBBBB")


@pytest.mark.parametrize("way", ["use abide", "use bob", "use the table with Bob"])
def test_use_names_an_only_table_in_the_same_ways(table, way):
    abide(table, ["banned ks", "vip 9"], ["7H 2C 3C 4C 5C", "7D 2D 3D 4D 5D"])
    assert "This table is in focus." in table.ann.says(way)


def test_chat_is_not_passed_on_until_its_table_is_clear(two):
    two.ann.says("talk on")
    assert "this table? Reply OK" in two.ann.says("lovely weather")
    two.ann.says("ok")
    assert "lovely" in two.cat.last_text and "lovely" not in two.bob.last_text


def test_away_and_back_cover_every_table_unless_one_is_named(two):
    def present():
        return [two.peek(code)[0].seats[0].present for code in (two.first, two.second)]

    two.ann.says("away")
    assert present() == [False, False] and "Ann is away" in two.bob.texts[-1]
    two.ann.says(f"{two.first} back")
    assert present() == [True, False]
    two.ann.says("back")
    assert present() == [True, True]


def test_someone_away_can_be_dealt_in(table):
    table.open("abide", "ann", "bob")
    table.bob.says("away")
    assert "Reply e.g." in table.ann.says("deal")


def test_five_is_the_most(table):
    for _ in range(5):
        assert "Code: " in table.ann.says("new abide")
    assert "5 tables" in table.ann.says("new shoes")
    assert "Code: " in table.ann.says("leave; new shoes")


def test_forget_me_leaves_every_table(two):
    two.ann.says("forget me")
    assert all("Ann" not in phone.says("table; log") for phone in (two.bob, two.cat))


def test_a_button_is_for_its_own_table(table):
    screens = Tapping.on(table)
    table.ann.says("new abide")
    first, button = table.code, screens.button("ann", "Add computer player")
    table.ann.says("new shoes")
    assert screens.press("ann", button) == ""
    assert [len(table.peek(code)[0].seats) for code in (first, table.code)] == [2, 1]


def test_talk_is_asked_about_if_another_table_has_spoken_since(two):
    two.wait(5)
    two.bob.says("say pizza or curry?")
    assert "Which table" in two.ann.says("say pizza")
    two.ann.says("bob")
    assert "pizza" in two.bob.last_text and not any("pizza" in text for text in two.cat.texts)


def test_an_answer_goes_to_the_question_that_has_just_been_asked(two):
    two.wait(5)
    two.ann.says(f"{two.first} rule skip")
    assert "Skip (7)" in two.ann.says("7") and tops(two) == ["-", "-"]


@pytest.mark.parametrize("idle", ["hang on", "ok"])
def test_idle_words_get_the_question_again(two, idle):
    two.ann.says("7h")
    assert "Which table" in two.ann.says(idle)
    two.ann.says("2")
    assert tops(two) == ["-", "7H"]


@pytest.mark.parametrize(
    ("text", "answer"),
    [("I'm on holiday until Monday", "AWAY?"), ("how do I invite people?", "Code: ")],
)
def test_the_new_commands_can_be_asked_for_in_words(table, text, answer):
    table.open("abide", "ann", "bob")
    assert answer in table.bob.says(text)


@pytest.mark.parametrize(
    "text",
    [
        "{first} leave; say Cat is a bore",
        "{first} close\nsay Cat is a bore",
        "{first} close; {first} close",
        "{first} leave; {first} 7h",
        "use {first}; leave; 7h",
    ],
)
def test_what_was_for_a_table_just_left_does_not_go_to_the_other(two, text):
    two.cat.texts.clear()
    assert f"left table {two.first}, so I stopped" in two.ann.says(text.format(first=two.first))
    assert two.cat.texts == [] and two.peek(two.second)[0].running and tops(two)[1] == "-"


def test_but_a_new_table_can_be_opened(two):
    assert "Code: " in two.ann.says(f"{two.first} leave; new shoes; bot 3")
    assert len(two.peek()[0].seats) == 4


def test_asking_again_which_table_does_not_revive_an_old_move(two):
    two.ann.says("7h")
    two.wait("181s")
    two.bob.says("pass")
    before = tops(two)
    assert "Which table" in two.ann.says("ok")
    assert "moved on" in two.ann.says("1") and tops(two) == before


def test_a_tables_code_does_not_start_a_message_afresh(two):
    two.ann.says(f"{two.first} kd; {two.first} 7h; {two.second} 8s")
    assert tops(two) == ["-", "-"]
    assert "8 commands at a time" in two.ann.says(f"{two.first} hand; " * 8 + f"{two.first} 7h")
    assert tops(two) == ["-", "-"]


@pytest.mark.parametrize("place", ["east", "west", "north", "south", "factory", "localtime"])
def test_a_word_that_only_ends_a_zones_name_is_no_place(table, place):
    assert "where you are" in table.ann.says("zone Brazil/East")
    assert "where you are" not in table.bob.says(f"zone {place}")


def test_own_words_that_sound_like_an_opt_out_are_asked_about_too(table):
    for _ in range(2):
        table.ann.says("new abide; set brand on; bot; deal")
    assert "Which table" in table.ann.says("rule brand always shout wrong number")


@pytest.fixture
def asked_which(table):
    """Ann is on turn at two tables, has a suggestion at one, and is asked where PASS is for."""
    for other, hand in (("bob", "10D 2C 3C 4C 5C"), ("cat", "9H 2H 3H 4H 5H")):
        table.open("abide", "ann", other)
        table.stack("AS 2C")
        table.stack(f"{hand} 6S 7S 8S 9S JS")
        table.ann.says(f"{table.code} deal; rule banned ks")
        table.phone(other).says("rule banned kh")
    assert "PLAY 10D" in table.ann.says("maybe the 10")
    assert "Which table" in table.ann.says("pass")
    return table


def test_a_yes_to_which_table_makes_no_move_that_was_suggested_before(asked_which):
    assert "Which table" in asked_which.ann.says("ok")


def test_a_no_to_which_table_drops_the_move(asked_which):
    assert "Dropped" in asked_which.ann.says("no")
    assert "passed" not in asked_which.ann.says("1")


@pytest.mark.parametrize("answer", ["the one with Bob", "the second one", "2"])
def test_which_table_stays_open_while_you_look_at_your_hand(asked_which, answer):
    assert "Which table" in asked_which.ann.says("hand")
    asked_which.ann.says(answer)
    assert "Ann passed" in asked_which.bob.last_text


def test_talk_at_any_table_makes_a_yes_unclear(asked_which):
    assert "LEAVE?" in asked_which.ann.says("I want to quit")
    asked_which.wait(5)
    asked_which.cat.says("say lunch?")
    assert "LEAVE?" in asked_which.ann.says("ok")


def test_an_exact_command_beats_a_guess_at_another_table(table):
    table.bob.says("new abide; set timer off")
    table.ann.says(f"join {(finished := table.code)}")
    table.bob.says("deal")
    table.play_out()
    table.wait("1s")
    table.cat.says("new abide")
    table.ann.says(f"join {table.code}")
    table.cat.says("owner ann")
    table.ann.says(f"use {finished}")
    table.ann.says("deal")
    assert table.peek()[0].running
