import re

import pytest

from facedown import Said
from facedown.testing import Room
from tests.deals import abide, everything
from tests.tapping import Tapping

HANDS = ["7H 2C 3C 4C 5C", "7D 2D 3D 4D 5D"]


def nameless(table, address, text):
    table.run(table.local.host.hear(Said(address, text)))
    return table.phone(address).last_text


def test_a_stranger_is_welcomed(table):
    assert "NEW abide" in table.ann.says("who is this")
    assert all(word in table.ann.last_text for word in ("NEW shoes", "JOIN"))


def test_a_name_is_asked_for_once_where_the_platform_gives_none(table):
    assert "Which game?" in nameless(table, "x", "new")
    assert "What shall I call you?" in nameless(table, "x", "shoes")
    assert re.search("^Code: [B-DF-HJ-NP-TV-XZ]{5}$", nameless(table, "x", "I'm zoë"), re.M)
    nameless(table, "x", "leave")
    assert "Seats: Zoë" in nameless(table, "x", "new abide")


@pytest.mark.parametrize(
    "text", ["join {code} Bob", "{lower} bob", "Join my game!\nCode: {code}\nText JOIN to +1555"]
)
def test_ways_to_join(table, text):
    table.open("abide", "ann")
    assert "You're in, Bob" in table.bob.says(
        text.format(code=table.code, lower=table.code.lower())
    )


@pytest.mark.parametrize("name", ["Stop", "deal", "AS", "Hand", "yes"])
def test_a_name_cannot_be_a_command_a_card_or_a_carriers_word(table, name):
    assert "Pick another name" in table.ann.says(f"new abide {name}")


def test_names_are_unique_and_an_exact_one_beats_a_prefix(table):
    table.open("abide", "ann", "anna")
    table.bob.says(f"join {table.code} ANN")
    assert "Seats: Ann, Anna, ANN2" in table.ann.last_text
    assert "could be Ann, Anna or ANN2" in table.ann.says("kick an")
    assert "That's you" in table.ann.says("kick ann")


def test_a_wrong_code_is_refused(table):
    assert "No open table" in table.cat.says("join BBBBB")


def test_only_the_owner_deals_kicks_and_closes(table):
    table.open("abide", "ann", "bob")
    for command in ("deal", "kick ann", "close"):
        assert "Only Ann can do that" in table.bob.says(command)
    assert "owner says DEAL" in table.bob.says("start")
    assert "Did you mean DEAL?" in table.ann.says("start")


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("set timer 1.5 hours", "timer 90m"),
        ("set timer to 1h30m", "timer 90m"),
        ("set LAPS=10", "laps 10"),
        ("set laps -5", "Use off or 1-999"),
        ("set laps 0", "Use off or 1-999"),
        ("set timer 9d", "1s to 3d"),
        ("set lapz 3", "Did you mean laps?"),
        ("set", "twins found"),
        ("set laps\n10", "laps 10"),
        ("bot -1", "isn't a number"),
    ],
)
def test_settings(table, command, answer):
    table.open("abide", "ann")
    assert answer in table.ann.says(command)


def test_a_primer_comes_with_the_first_game_of_each_kind_only(table):
    table.open("abide", "ann", bots=1, laps="1")
    assert "be first to empty your hand" in table.ann.says("deal")
    table.play_out()
    assert "be first to empty your hand" not in table.ann.says("again")


def test_a_rematch_keeps_seats_and_settings_and_the_score(table):
    table.open("abide", "ann", "bob", laps="1")
    assert "hasn't been a game" in table.bob.says("again")
    table.ann.says("deal")
    table.play_out()
    assert "with Ann and Bob" in table.bob.says("again")
    table.play_out()
    wins = re.search(r"Wins so far: Ann (\d), Bob (\d)", table.ann.last_text)
    assert int(wins[1]) + int(wins[2]) >= 2
    assert f"abide: won {wins[1]} of 2" in table.ann.says("stats")


def test_a_rematch_replaces_someone_who_has_left(table):
    table.open("abide", "ann", "bob", laps="1")
    table.ann.says("deal")
    table.play_out()
    table.ann.says("leave")
    assert "with Bob and Vera" in table.bob.says("again")
    assert "Vera" not in everything(table.ann)


@pytest.mark.parametrize("taps", [False, True])
@pytest.mark.parametrize("text", ["table", "who is playing?"])
def test_a_look_at_the_lobby_lists_the_seats_once(table, taps, text):
    if taps:
        Tapping.on(table)
    table.open("abide", "ann", "bob")
    table.cat.says(f"watch {table.code}")
    for phone in (table.ann, table.bob, table.cat):
        assert phone.says(text).count("Seats: Ann, Bob") == 1


def test_looking_around(table):
    abide(table, ["skip 9", "evens"], HANDS)
    table.ann.says("7h")
    assert table.ann.says("hand").startswith("Hand: 2C 3C 4C 5C\nYour secret rule: Skip (9).")
    assert "Cards: Ann 4, Bob 5\nWaiting for Bob." in table.ann.says("table")
    assert "Ann played 7H." in table.bob.says("log")
    assert table.bob.says("rules skip").startswith("Skip: ")
    assert "GUESS player rule" in table.bob.says("?")
    assert "GUESS" not in table.ann.says("menu")
    assert "Frenemy" in table.cat.says("rules shoes")


def test_a_new_name_is_used_at_once(table):
    abide(table, ["any", "any"], HANDS)
    table.ann.says("name Annie")
    table.ann.says("pass")
    assert "Ann is now called Annie" in everything(table.bob)
    assert "Annie passed" in table.bob.last_text


@pytest.mark.parametrize(
    ("commands", "refusal", "seconds"),
    [
        (["stats"] * 121, "a lot of messages", 60),
        (["new abide", "leave"] * 10 + ["new abide"], "a lot of new tables", 3600),
        (["join BBBBB"] * 6, "Too many wrong codes", 600),
        (["new abide"] + ["say hi"] * 21, "a lot of table talk", 600),
    ],
)
def test_one_person_can_do_only_so_much(commands, refusal, seconds):
    with Room(_pacing_enabled=True) as table:
        answers = [table.ann.says(command) for command in commands]
        assert [refusal in answer for answer in answers[-2:]] == [False, True]
        table.wait(seconds)
        assert refusal not in (table.ann.says(commands[-1]) or refusal)


@pytest.mark.parametrize("text", ["shoes", "play shoes", "NEW your shoes are stupid"])
def test_a_game_may_be_asked_for_by_its_title(table, text):
    assert "Seats: Ann\n" in table.ann.says(text)


def test_a_greeting_a_question_or_an_auto_reply_is_not_a_name(table):
    for text in ("new abide", "who is this", "I'm driving"):
        assert "What shall I call you?" in nameless(table, "x", text)
    assert "Seats: Cat" in nameless(table, "x", "Hi I'm Cat")


def test_nothing_after_forget_me_is_read(table):
    assert "Code" not in table.ann.says("forget me; new abide")


@pytest.mark.parametrize(
    ("first", "second", "shown"),
    [
        ("Hope", "Норе", "Норе2"),
        ("Ali", "AIi", "AIi2"),
        ("Ian", "Lan", "Lan"),
        ("Ann", "Нand", "Нand2"),
    ],
)
def test_a_name_that_looks_like_another_is_numbered(table, first, second, shown):
    table.phone(first).says("new abide")
    assert f"You're in, {shown}!" in table.phone(second).says(f"join {table.code}")


@pytest.mark.parametrize(("first", "second"), [("Ivan", "Иван"), ("José", "Jose")])
def test_a_name_as_it_is_shown_beats_the_same_name_in_other_letters(table, first, second):
    table.open("abide", "ann")
    table.bob.says(f"join {table.code} {first}")
    table.cat.says(f"join {table.code} {second}")
    assert f"{second}2 was removed" in table.ann.says(f"kick {second}")


def test_the_original_games_lead_the_list(table):
    assert re.findall(r"NEW (\w+) -", table.ann.says("hi"))[:2] == ["abide", "shoes"]


def test_the_lobby_says_how_long_a_game_takes(table):
    table.open("hearts", "ann", "bob", "cat", "dan")
    assert "about 100 minutes. SET quick takes about 9 minutes." in table.ann.last_text
    assert table.ann.says("set quick").endswith("A game takes about 9 minutes.")
