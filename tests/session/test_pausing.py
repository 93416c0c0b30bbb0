"""Stopping a table's timers, and starting them again."""

import pytest

from tests.deals import HANDS, RULES, abide, awaited, everything


@pytest.fixture
def game(table):
    abide(table, RULES, HANDS, timer="3m")
    return table


def assert_has_left(game, name, seconds):
    game.wait(seconds - 2)
    assert "Time's up" not in everything(game.phone(name))
    game.wait(4)
    assert f"Time's up for {name.title()}" in everything(game.phone(name))


def test_after_a_pause_a_player_has_the_time_that_they_had_left(game):
    game.wait("1m")
    assert "Cat paused the timers" in game.cat.says("pause")
    game.restart()
    game.wait("2d")
    assert "Cat paused the timers" in everything(game.bob)
    assert "left, Ann" not in everything(game.ann)
    assert "timers are paused" in game.bob.says("table")
    assert "timers are paused" in game.bob.says("is the game paused?")
    assert "Bob restarted the timers" in game.bob.says("resume")
    assert "Bob restarted the timers" in game.ann.last_text
    assert "paused" not in game.bob.says("table")
    assert_has_left(game, "ann", 120)


def test_a_turn_that_begins_in_a_pause_has_its_whole_time(game):
    game.ann.says("pause; 7h")
    game.wait("1h")
    assert awaited(game) == ["bob"]
    game.ann.says("resume")
    assert_has_left(game, "bob", 180)


def test_saying_either_twice_changes_nothing(game):
    game.wait("1m")
    assert "aren't paused" in game.bob.says("resume")
    game.bob.says("pause")
    game.wait("1h")
    assert "timers are paused" in game.cat.says("pause")
    game.bob.says("resume")
    assert_has_left(game, "ann", 120)


def test_only_a_seated_player_pauses_and_only_in_a_game(table):
    table.open("abide", "ann", "bob")
    assert "haven't been dealt" in table.bob.says("pause")
    table.ann.says("deal")
    table.cat.says(f"watch {table.code}")
    assert "not in this game" in table.cat.says("pause")


def test_a_pause_ends_with_its_game(table):
    abide(table, RULES, HANDS, timer="3m", laps="1")
    table.bob.says("pause")
    while mover := next((each for each in (table.ann, table.bob, table.cat) if each.example), None):
        mover.says(mover.example)
    table.ann.says("again")
    assert "paused" not in table.ann.says("table")
    assert_has_left(table, "ann", 180)


def test_other_commands_work_in_a_pause(game):
    game.bob.says("pause")
    assert "I've nudged Ann" in game.bob.says("nudge")
    assert "starts with the next move" in game.ann.says("set timer 1m")
    game.cat.says("away ann")
    assert awaited(game) == ["bob"]


def test_a_pause_keeps_an_unfinished_move(game):
    game.ann.says("guess bob")
    assert "GUESS Bob" in game.ann.says("pause")


def test_a_group_is_told(table):
    table.ann.says("/new abide", in_group=True)
    table.bob.says("/join", in_group=True)
    table.ann.says("/deal", in_group=True)
    assert "Bob paused the timers" in table.bob.says("/pause", in_group=True)
    assert "timers are paused" in table.ann.says("/table", in_group=True)


@pytest.mark.parametrize("text", ["can we pause", "pause the game please", "stop the clock"])
def test_a_sentence_pauses_only_after_an_ok(game, text):
    assert "Did you mean PAUSE?" in game.bob.says(text)
    assert "paused" not in game.cat.says("table")
    assert "Bob paused the timers" in game.bob.says("ok")
    assert "Did you mean RESUME?" in game.bob.says("let's resume")


@pytest.mark.parametrize("text", ["I had to pause the film", "don't pause", "a pause", "hang on"])
def test_chat_pauses_nothing(game, text):
    game.bob.says("talk on")
    game.bob.says(text)
    assert_has_left(game, "ann", 180)
