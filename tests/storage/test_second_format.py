"""`0002.sql`: release 0.2.0, with all that its records have and the first format's had not.

It was stopped at 05:00 for Una, who plays by SMS from New York.
"""

import pytest

from tests.deals import awaited, everything
from tests.storage.dumps import load

ASLEEP, SHOES, ABIDE, SECOND = "QRCLT", "RNJTS", "BDQZT", "DJKWG"
SECONDS = 7222


@pytest.fixture
def room(hosted, database, tmp_path):
    def before(room):
        room.una = room.twilio.phone("+12025560000")
        room.wait(SECONDS)

    load("0002", database, tmp_path)
    return hosted(sms={}, before=before, _database=database)


def test_abide_plays_on_with_its_language_draft_guest_and_watcher(room):
    room.code = ABIDE
    assert "Carta Prohibida (7H)" in room.bob.says("hand")
    assert "Ann juega 7H" in room.bob.says("log") and "7H" in room.dan.says("clues")
    assert ABIDE in room.ann.says("tables") and SECOND in room.ann.last_text
    assert "penalty 1" in room.ann.says(f"{ABIDE} set") and "11:00 pm" in room.ann.says("sleep")
    room.ann.says(f"{ABIDE} admit")
    assert [seat.name for seat in room.peek()[0].seats] == ["Ann", "Bob", "Cat"]
    room.bob.says("vip")
    assert "Bob guessed" in everything(room.dan)
    room.play_out()
    assert "Game over" in room.dan.last_text


def test_shoes_plays_on_from_a_price_and_whoever_was_away_comes_back(room):
    room.code = SHOES
    assert "Hand: 2S 7C 7D 7H 7S 9S" in room.hal.says("back")
    assert "your hat is a crime" in room.eve.says("log")
    room.fay.says("6d")
    assert "8H" in room.fay.hand and "6D" in room.gus.hand
    room.play_out()
    assert "Game over" in room.hal.last_text


def test_a_lobby_keeps_its_score_and_a_group_its_standings(room):
    assert "Ida 1, Jon 1" in room.jon.says("table")
    room.kim.says("/top", in_group=True)
    assert "Kim" in room.group.last_text and "Lee" in room.group.last_text
    room.lee.says("/new shoes", in_group=True)
    assert "Shoes" in everything(room.max)


def test_mail_and_a_timer_still_wait_for_the_morning(room):
    room.code = ASLEEP
    room.wait("170m")
    assert room.una.texts == []
    room.wait("20m")
    assert "Zed played 7H" in room.una.texts[-1] and awaited(room) == ["una"]
    room.wait("3h")
    assert "Time's up for Una" in everything(room.zed)


def test_bans_and_every_kind_of_open_question_are_kept(hosted, database, tmp_path):
    """Ann was asked which table, Bob whether to chat, Gus whether to leave, and Dan about Eve."""
    load("0002-questions", database, tmp_path)
    room = hosted(_database=database)
    assert "good luck all" in room.bob.says("ok") and "good luck all" in room.ann.last_text
    assert "Ann passed" in room.ann.says("2") and "Ann passed" in everything(room.cat)
    assert "You've left" in room.gus.says("ok")
    assert "Eve joined" in room.dan.says("ok")
    assert "You were removed" in room.fay.says("join WGMFD")
    room.ann.says("QRCLT set timer 1m")
    room.wait("50m")
    assert "Time's up for Ann" not in everything(room.bob)
