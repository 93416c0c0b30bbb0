"""`benchmarks/hearts_against_openspiel.py` checks the same rules over many random hands."""

import re

import pytest

from facedown.testing import Room
from tests.deals import HEARTS, NAMES, awaited, dealt, everything, in_turn

PASSES = "pass QS KS AH, pass QH 10D 8C, pass KH JD 10C, pass AS AC KD"
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


@pytest.fixture
def ann(table):
    """Everyone is to pass three cards."""
    dealt(table, "hearts", HEARTS)
    return table.ann


def test_the_hand_is_shown_by_suit(ann):
    assert f"Hand: {HEARTS[0]}\n" in ann.last_text
    assert f"Hand: {HEARTS[0]}\n" in ann.says("hand")


def test_passed_cards_arrive_together_and_only_their_receiver_sees_them(table, ann):
    in_turn(table, PASSES.rpartition(", ")[0])
    assert "QS" not in table.bob.hand and "passing QS KS AH" in ann.says("hand")
    table.dan.says("pass AS AC KD")
    assert "Ann passed you QS KS AH" in table.bob.last_text
    assert "KS" not in everything(table.cat) + everything(table.dan) + table.cat.says("log")


@pytest.mark.parametrize(
    "texts",
    [
        ["PASS QS KS AH"],
        ["qs, ks and ah"],
        ["pass qs", "ks", "ah"],
        ["qs ks", "the ace of hearts"],
        ["I'll give Bob the queen and king of spades and my ace of hearts"],
        ["qs ks ah sorry bob", "ok"],
    ],
)
def test_a_set_of_cards_by_text(ann, texts):
    answers = [ann.says(text) for text in texts]
    assert "You pass QS KS AH to Bob" in answers[-1]


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("pass qs qs ah", "already chosen QS"),
        ("pass qs ks as", "You don't hold AS"),
        ("pass qs ks", "Which card next?"),
        ("pass qs ks ah jh", ""),
    ],
)
def test_a_set_that_is_not_three_held_cards_is_not_passed(ann, text, answer):
    assert answer in ann.says(text)
    assert len(ann.hand) == 13


def test_a_set_of_cards_by_buttons():
    with Room(buttons=True) as table:
        dealt(table, "hearts", HEARTS)
        for card in ("QS", "KS"):
            table.ann.taps(card)
            assert card not in table.ann.buttons
        table.restart()
        assert "You pass QS KS AH" in table.ann.taps("AH")


@pytest.mark.parametrize(
    ("before", "card", "rule"),
    [
        ("", "7C", "2C leads"),
        ("2C", "2D", "follow suit: Clubs"),
        ("2C, 4C, 9C, QC", "KH", "can't lead a heart"),
    ],
)
def test_a_card_that_may_not_be_played_is_refused_with_its_rule(table, ann, before, card, rule):
    in_turn(table, ", ".join(filter(None, [PASSES, before])))
    [name] = awaited(table)
    assert rule in table.phone(name).says(card)
    assert awaited(table) == [name]


def test_no_points_fall_on_the_first_trick(table, ann):
    in_turn(table, "pass QS KS AH, pass 3C 4C 8C, pass KH JD 10C, pass AS AC KD, 2C")
    for card in ("QS", "2H"):
        assert "No hearts or QS on the first trick" in table.bob.says(card)
    in_turn(table, "KS, 9C, QC, JS, 4S")
    assert "Hearts are broken" in table.bob.says("QS")
    assert "Bob takes it, and 13 points" in table.cat.says("6S")


def test_shooting_the_moon_gives_everyone_else_26(table):
    suits = [[rank + suit for rank in RANKS] for suit in "CDSH"]
    # Each holds the top of the next player's suit, so that the pass gives Ann every club.
    hands = [" ".join(suits[seat][:10] + suits[(seat + 1) % 4][10:]) for seat in range(4)]
    dealt(table, "hearts", hands, quick="on")
    in_turn(table, ", ".join("pass " + " ".join(hand.split()[10:]) for hand in hands))
    table.play_out()
    assert "Ann shot the moon!" in table.bob.last_text
    assert "Ann: points 0\nBob: points 26" in table.bob.last_text
    assert "Game over. Ann wins" in table.bob.last_text


def test_cards_go_left_right_across_and_nowhere_until_someone_has_100(table, ann):
    table.play_out()
    heard = everything(ann)
    passes = re.findall(r"You pass .* to (\w+)|Nobody passes", heard)
    assert passes[:5] == ["Bob", "Dan", "Cat", "", "Bob"]
    totals = [int(total) for total in re.findall(r", total (\d+)", heard)]
    assert max(totals[-8:-4]) < 100 <= max(totals[-4:])
    assert NAMES[totals[-4:].index(min(totals[-4:]))].title() in heard.partition("Game over")[2]
