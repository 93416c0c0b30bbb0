import re

import pytest

from facedown.core.games.shoes.remarks import GENTLE
from facedown.testing import Room
from tests.deals import HANDS, abide, everything, shoes
from tests.sentences.conftest import SHOES


def test_calls_use_the_name_from_the_moment_that_anyone_asks(table):
    abide(table, ["vip 4", "banned 7h", "skip 9"], HANDS)
    table.bob.says("myinsult you turnip")
    table.cat.says("set tone kind")
    table.ann.says("7h")
    assert '"ABIDE BY THE RULES, ANN!"' in everything(table.cat)
    assert "TURNIP" not in everything(table.ann)
    assert "set to be kind" in table.bob.says("myinsult you parsnip")


@pytest.mark.parametrize("in_game", [False, True])
def test_only_the_owner_turns_it_off(table, in_game):
    table.open("abide", "ann", "bob")
    table.ann.says("deal" if in_game else "table")
    assert "Bob set tone kind" in table.bob.says("no insults please")
    assert "Only Ann" in table.bob.says("set tone cheeky")
    assert "Ann set tone cheeky" in table.ann.says("set tone cheeky")


def test_it_can_be_asked_for_with_the_table(table):
    assert "Seats: Ann\n" in table.ann.says("new quick abide kind")
    assert all(each in table.ann.says("set") for each in ("tone kind", "penalty 1"))


@pytest.mark.parametrize("text", ["so kind!", "kind of", "you are kind"])
def test_the_word_in_chat_changes_nothing(table, text):
    table.open("abide", "ann", "bob")
    assert "Send that to the table?" in table.bob.says(text)


def test_it_outlasts_a_change_of_game(table):
    table.open("abide", "ann", "bob", tone="kind")
    table.bob.says("set game shoes")
    assert "tone kind" in table.bob.says("set")


@pytest.mark.parametrize("text", ["pay bob 3s you smell", "give Bob the 3 and tell him you smell"])
def test_a_payment_has_gentle_stock_words_and_none_of_the_players_own(table, text):
    shoes(table, SHOES, "3S 4H 10D", tone="kind")
    assert "set to be kind" in table.ann.says(text)
    [said] = re.findall(r'Ann insults Bob: "(.*)"', everything(table.bob))
    assert said in map(str, GENTLE[0])


def test_buttons_do_not_ask_for_words():
    with Room(buttons=True) as table:
        shoes(table, SHOES, "3S 4H 10D", tone="kind")
        table.ann.taps("Bob")
        assert "Ann insults Bob" in table.ann.taps("3S")


def test_a_sentence_can_open_a_kind_table(table):
    if "OK" in table.ann.says("can we start a kind game of shoes"):
        table.ann.says("ok")
    assert "tone kind" in table.ann.says("set")
