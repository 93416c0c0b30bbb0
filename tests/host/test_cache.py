"""Records are kept between moves, and that shows in nothing but speed."""

import sqlite3
from contextlib import closing

import pytest
from facedown_highball import PLAY, Highball

from facedown.core.host import cache
from facedown.testing import Room


def whole_game(name):
    with Room(seed=3) as table:
        table.open(name, "ann", "bob", bots=2)
        table.ann.says("deal; hint; name Zed")
        table.bob.says("lang de; away; back")
        table.play_out()
        table.bob.says("again; forget me")
        return table.ann.texts, table.bob.texts


@pytest.mark.parametrize("name", ["abide", "shoes"])
def test_a_game_reads_the_same_with_nothing_kept(name, monkeypatch):
    kept = whole_game(name)
    for limit in ("TABLES_KEPT", "CHATS_KEPT"):
        monkeypatch.setattr(cache, limit, 0)
    assert whole_game(name) == kept


def test_two_programs_take_turns_at_one_table(database):
    with Room(_database=database) as one, Room(seed=1, _database=database) as other:
        one.open("abide", "ann")
        other.bob.says(f"join {one.code}")
        one.ann.says("bot")
        other.cat.says(f"join {one.code}")
        assert one.peek()[0].names == other.peek(one.code)[0].names == ["Ann", "Bob", "Vera", "Cat"]


def test_a_database_that_went_back_and_was_written_again_is_read_afresh(tmp_path):
    def copy(source, target):
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
            old.backup(new)

    path, replica = tmp_path / "f.db", tmp_path / "replica.db"
    with Room(_database=f"sqlite:///{path}") as one:
        one.open("abide", "ann")
        copy(path, replica)
        one.bob.says(f"join {one.code}")
        copy(replica, path)
        with Room(seed=1, _database=f"sqlite:///{path}") as other:
            other.cat.says(f"join {one.code}")
        assert one.peek()[0].names == ["Ann", "Cat"]


def test_a_computer_player_may_use_up_its_view():
    class Greedy(Highball):
        def choose(self, view, prompt, random):
            return PLAY(view.hand.pop())

    with Room([Greedy()]) as table:
        table.open("highball", "ann", "bob")
        table.ann.says("deal; hint; hint")
        assert f"Hand: {' '.join(table.ann.hand)}\n" in table.ann.says("hand")


def test_a_state_that_could_not_be_loaded_fails_the_move_that_made_it():
    class Halves(Highball):
        def apply(self, state, seat, move, dealer):
            state.scores[0] += 0.5
            return super().apply(state, seat, move, dealer)

    with Room([Halves()]) as table:
        table.open("highball", "ann", "bob")
        table.ann.says("deal")
        with pytest.raises(ValueError, match="Expected `int`"):
            table.ann.says(table.ann.example)
        table.restart()
        assert len(table.ann.hand) == 5
