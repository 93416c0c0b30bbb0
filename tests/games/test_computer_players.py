import re

import pytest

from facedown.core.games.abide.insults import THEMES
from facedown.playtest.trials import trial
from facedown.plugins.loading import Plugins
from tests.deals import abide, everything, shoes


def advice(table):
    match = table.peek()[1]
    return match.computer_move(match.awaited[0]).spell(match.names)


@pytest.mark.parametrize(
    ("name", "least"),
    [("abide", 0.7), ("shoes", 0.5), ("eights", 0.3), ("gofish", 0.45), ("hearts", 0.7)],
)
def test_a_smart_player_beats_random_ones(name, least):
    game, seats = Plugins().games()[name], ["smart", "random", "random", "random"]
    wins = sum(0 in trial(game, seats, {}, str(seed)).outcome.winners for seed in range(80))
    assert wins / 80 >= least


def test_it_plays_the_card_that_a_known_rule_allows(table):
    abide(table, ["banned 2c", "escalation"], ["2C 3C 4C 5C KC", "9D 2D 3D 4D 5D"], guessed="stays")
    table.ann.says("guess bob escalation")
    table.bob.says("9d")
    assert advice(table) == "PLAY KC"


def test_it_passes_when_it_believes_that_it_is_skipped(table):
    abide(table, ["banned 2c", "skip 7"], ["2C 3D 4C 5C 6H", "7D 7H 7S 4D 5D"])
    moves = ["2c", "7d", "3d", "4d", "4c", "7s", "6h", "7h"]
    for phone, move in zip([table.ann, table.bob] * 4, moves, strict=True):
        phone.says(move)
    assert advice(table) == "PASS"


def test_it_changes_a_rule_that_the_table_could_name(table):
    abide(table, ["escalation", "banned 2c"], ["9C 3C 4C 5C KC", "6D 2D 3D 4D 5D"], guessed="stays")
    table.ann.says("9c")
    table.bob.says("guess ann escalation")
    assert advice(table).startswith("RULE ")


def test_it_guesses_once_the_calls_leave_one_rule(table):
    abide(
        table,
        ["banned ks", "escalation"],
        ["2C 3H 4S 5C 6D", "9D 9H 9S 8C 7D"],
        "2D 2H 2S 3C 3D 3S",
    )
    moves = ["2c", "9d", "3h", "9h", "5c", "8c", "4s", "7d"]
    for phone, move in zip([table.ann, table.bob] * 4, moves, strict=True):
        phone.says(move)
    assert advice(table) == "GUESS Bob escalation"


def test_in_shoes_it_asks_for_the_value_that_completes_its_straight(table):
    shoes(
        table, ["2C 3C 4C 5C 6C", "4D 5D 7D 8D KD", "2H 3H 8H 9H 9S", "2S 3S 5S 8S QS"], "KC 7C 7H"
    )
    table.ann.says("pay bob kc; pay cat 7c; pay dan 7h")
    assert advice(table).endswith(" 6")


def test_each_computer_player_has_its_own_taste_in_insults(table):
    table.open("abide", "ann", bots=4)
    table.ann.says("deal")
    table.play_out()
    calls = re.findall(r'RULES, (.*)!" \w+ broke (\w+)\'s', everything(table.ann))
    tastes = dict(zip(["Vera", "Salty", "Pixel", "Kale"], THEMES, strict=True))
    assert len({caller for _, caller in calls}) > 1
    for insult, caller in calls:
        assert insult in map(str, tastes[caller])
