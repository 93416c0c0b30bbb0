"""A few short walks. `python -m tests.walk` runs many."""

import pytest

from facedown import everyone
from facedown.core.games.abide.game import Abide
from tests.walk import recordings
from tests.walk.walk import Walk


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 6))]
)
def test_no_table_sticks_no_secret_leaks_and_stop_and_forget_me_are_obeyed(seed):
    heard = "\n".join(Walk(seed).run(400).transcript)
    assert ("Your turn" in heard or "Reply e.g." in heard) and "> forget me" in heard


def test_a_walk_notices_a_secret_that_is_told_to_everyone(monkeypatch):
    apply = Abide.apply

    def blab(game, state, seat, move, dealer):
        yield from apply(game, state, seat, move, dealer)
        yield everyone(game.prompt(game.view(state, game.awaited(state)[0]), dealer.names).text)

    monkeypatch.setattr(Abide, "apply", blab)
    with pytest.raises(AssertionError, match="another's secret"):
        for seed in range(3):
            Walk(seed).run(400)


def test_a_replay_shows_what_a_change_of_wording_has_changed(monkeypatch, tmp_path):
    monkeypatch.setattr(recordings, "FOLDER", tmp_path)
    recordings.record(1)
    assert recordings.differences(1) == []
    monkeypatch.setattr(Abide, "blurb", "a new blurb")
    assert "+NEW abide - a new blurb" in "".join(recordings.differences(1))
