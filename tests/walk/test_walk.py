"""A few short walks. `python -m tests.walk` runs many."""

import pytest

from facedown import everyone
from facedown.core.games.abide.game import Abide
from tests.walk.walk import Walk


@pytest.mark.parametrize("seed", range(6))
def test_no_table_sticks_no_secret_leaks_and_stop_and_forget_me_are_obeyed(seed):
    heard = "\n".join(Walk(seed).run(400).transcript)
    assert "Your turn" in heard and "> forget me" in heard


def test_a_walk_is_the_same_each_time():
    assert Walk(7).run(120).transcript == Walk(7).run(120).transcript


def test_a_walk_notices_a_secret_that_is_told_to_everyone(monkeypatch):
    apply = Abide.apply

    def blab(game, state, seat, move, dealer):
        yield from apply(game, state, seat, move, dealer)
        yield everyone(game.prompt(game.view(state, game.awaited(state)[0]), dealer.names).text)

    monkeypatch.setattr(Abide, "apply", blab)
    with pytest.raises(AssertionError, match="another's secret"):
        Walk(0).run(400)
