import re

import pytest

from tests.deals import GO_FISH, awaited, dealt, everything


@pytest.fixture
def ann(table):
    """It is her turn, and the QD is next in the pond."""
    dealt(table, "gofish", GO_FISH, "QD")
    return table.ann


def test_the_answer_is_made_for_the_other_player_and_a_hit_goes_again(table, ann):
    assert "Ann asked Cat for 9s. Got 2." in ann.says("Cat got any nines")
    assert {"9S", "9C"} <= {*ann.hand} and awaited(table) == ["ann"]
    assert not re.search("9[SC]", everything(table.dan))


def test_a_miss_draws_a_secret_card_and_ends_the_turn(table, ann):
    assert "Go fish!\nYou drew QD" in ann.says("ask bob 9")
    assert awaited(table) == ["bob"] and "QD" not in everything(table.bob)
    assert "Ann holds 9s" in table.bob.says("clues ann")


def test_fishing_the_value_that_was_asked_for_goes_again(table, ann):
    assert "Ann fished one!" in ann.says("ask bob q")
    assert awaited(table) == ["ann"]


def test_a_book_is_laid_down(table, ann):
    assert "Ann makes book 1: 5s!" in ann.says("ask bob 5")
    assert ann.hand == ["9D", "QS", "AC"] and "Ann: 1 book, 3 cards" in table.bob.says("table")


@pytest.mark.parametrize(
    ("text", "answer"), [("bob any kings?", "You hold no Kings"), ("ask ann 5", "That's you")]
)
def test_an_ask_that_is_not_allowed_is_explained(table, ann, text, answer):
    assert answer in ann.says(text)
    assert awaited(table) == ["ann"] and len(ann.hand) == 5


def test_a_quick_game_ends_at_three_books(table):
    dealt(table, "gofish", ["2C 2D 2H 3C 3D 4C 4D", "2S 3H 3S 4H 4S 9C 9D"], quick="on")
    for text in ("any twos?", "got any 3s", "fours"):
        table.ann.says(text)
    assert "Ann: books 3\nBob: books 0\nGame over. Ann wins" in table.bob.last_text


def test_an_empty_hand_draws_a_card(table):
    dealt(table, "gofish", ["2C 2D 2H 3C 3D 3H 4C", "2S 3S 4D 4H 4S 9C 9D"], "KD")
    for value in "234":
        table.ann.says(f"ask bob {value}")
    assert table.ann.hand == ["KD"] and awaited(table) == ["ann"]


def test_a_full_game_ends_with_all_thirteen_books(table, ann):
    table.play_out()
    assert sum(map(int, re.findall(r": books (\d+)", ann.last_text))) == 13
