import pytest

from facedown.core.games.abide import insults
from facedown.core.games.abide.rules import VARIANTS
from facedown.core.games.shoes import remarks
from facedown.core.language.spans import spans
from facedown.plugins.loading import Plugins
from facedown.testing import check_game

GAMES = Plugins().games()


def other_secrets(state, seat, random):
    for number, player in enumerate(state.players):
        if number != seat and player.rule:
            player.rule = random.choice(random.choice(list(VARIANTS.values())))
    state.skipped, state.rewound = not state.skipped, not state.rewound


@pytest.mark.parametrize("name", GAMES)
def test_every_registered_game(name):
    check_game(GAMES[name], disguise=other_secrets if name == "abide" else None)


@pytest.mark.parametrize(
    "settings", [{"brand": "on"}, {"turns": "open", "twins": "early"}, {"guessed": "stays"}]
)
def test_abide_under_other_settings(settings):
    usual = {each.name: each.values[0] for each in GAMES["abide"].settings}
    check_game(GAMES["abide"], settings=usual | {"laps": "12", **settings}, disguise=other_secrets)


@pytest.mark.parametrize(
    "themes", [insults.THEMES[:2], insults.THEMES[2:], remarks.INSULTS, remarks.COMPLIMENTS]
)
def test_there_are_thirty_of_each_kind_of_remark_and_none_looks_like_a_card(themes):
    phrases = {str(phrase) for theme in themes for phrase in theme}
    assert len(phrases) >= 30
    assert all(phrase.isascii() and len(spans(phrase.upper())) == 1 for phrase in phrases)
