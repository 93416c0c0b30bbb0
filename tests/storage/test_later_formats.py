"""`0003.sql` to `0005.sql`. Release 0.3.0 writes the last, and passes through the other two.

In each, Bob is halfway through a guess at Abide, while Cat watches and Dan waits for a seat.
"""

import pytest

from facedown.testing import Room
from tests.deals import everything
from tests.storage.dumps import load

ABIDE, SHOES, WEREWOLF = "SWZXJ", "FSMGD", "MQDBV"


@pytest.fixture
def room(database, tmp_path, request):
    load(getattr(request, "param", "0005"), database, tmp_path)
    with Room(_database=database) as room:
        yield room


def plays_out(room, code, *names):
    room.code = code
    for name in names:
        room.phone(name).says("hand")
    room.play_out()
    return "Game over" in everything(room.phone(names[0]))


@pytest.mark.parametrize("room", ["0003", "0004", "0005"], indirect=True)
def test_abide_and_shoes_play_on_with_their_questions_visitors_and_languages(room):
    assert "Right!" in room.bob.says("banned") and "Bob guessed" in room.cat.last_text
    assert "Mano: " in room.fay.says("hand")
    assert plays_out(room, ABIDE, "ann", "bob") and "You're in, Dan" in everything(room.dan)
    assert plays_out(room, SHOES, "eve", "fay")


def test_a_hidden_night_keeps_its_roles_its_victim_and_its_deadline(room):
    assert "Role: Werewolf" in room.max.says("hand") and "Max" not in room.ned.says("menu")
    room.wait("55m")
    assert "Dawn" not in everything(room.ned)
    room.wait("6m")
    assert "The wolves got Oli (Doctor)" in everything(room.ned)
    assert plays_out(room, WEREWOLF, "lee", "max", "ned", "oli", "pam")


def test_the_familiar_games_play_on(room):
    assert "PASS 3H 4D" in room.kim.says("4d")
    assert plays_out(room, "DLNKM", "kim")
    assert plays_out(room, "QSHBD", "gus", "hal")
    assert plays_out(room, "MTBDS", "ida", "jon")


def test_a_pause_a_kind_tone_and_whom_one_may_invite_are_kept(room):
    assert "The timers are paused" in room.eve.says("table") and "tone kind" in room.eve.says("set")
    assert "As last time: length short" in room.gus.says("new eights")
    assert "I can't invite Hal" in room.gus.says("invite Hal")
    assert "I've invited Jon" in room.ida.says("new shoes; invite Jon")
