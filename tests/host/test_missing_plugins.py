"""A game or a platform is taken away while it has tables, and may come back."""

import pytest
from facedown_highball import Highball

from facedown import Said, Traits
from facedown.adapters.local import LocalAdapter
from facedown.core.games.abide.game import Abide
from facedown.core.session.commands.menu import COMMANDS
from facedown.testing import Room
from tests.deals import awaited, everything, problems
from tests.standins.browser import snapshot


@pytest.fixture
def table():
    with Room([Abide(), Highball()]) as room:
        yield room


def restart(table, change):
    table.stop()
    change()
    table.start()


def test_a_table_waits_for_its_game_and_goes_on_where_it_was(database):
    with Room([Abide(), Highball()], _database=database) as table:
        table.open("highball", "cat", "dan")
        table.cat.says("deal")
        hand, move = table.cat.hand, table.cat.example
        restart(table, table.games.pop)
        assert "taken this game away" in table.dan.last_text
        assert "need this game: 1" in problems(table)["highball/missing"]
        assert "taken this game away" in table.cat.says(move)
        table.wait("20d")
        restart(table, lambda: table.games.append(Highball()))
        assert "is back" in table.cat.last_text and table.cat.hand == hand
        assert problems(table) == {} and "Time's up" not in everything(table.dan)
        table.play_out()
        assert "Game over" in table.dan.last_text


TEXTS = [
    *(verb.name for verb in COMMANDS if verb.name not in ("leave", "close")),
    "set timer 1m", "set game abide", "kick dan", "name Kit", "say hi", "7h", "what's going on?",
    "whose turn is it", "what's the score", "how do I play", 'Liked "Hand: 7H and so on and on"',
    "ok", "nice weather today", "join {code}", "rules skip",
]  # fmt: skip


@pytest.mark.parametrize("phase", ["lobby", "playing", "over"])
@pytest.mark.parametrize("way_out", ["leave", "close", "forget me"])
@pytest.mark.slow
def test_nothing_that_anyone_says_there_hits_a_bug_and_there_is_a_way_out(table, phase, way_out):
    table.open("highball", "cat", "dan")
    code = table.code
    if phase != "lobby":
        table.cat.says("deal")
    if phase == "over":
        table.play_out()
    restart(table, table.games.pop)
    for text in TEXTS:
        for who in ("cat", "eve"):
            for group in (None, "chat"):
                table.run(table.local.host.hear(Said(who, text.format(code=code), group=group)))
            table.phone(who).says("nevermind")
    table.cat.says(way_out)
    assert "Code: " in table.cat.says("new abide")


@pytest.fixture
def pager(table):
    """Pam and Pat are on a plugin's platform, at a dealt table."""
    pager = type("Pager", (LocalAdapter,), {"name": "pager"})
    table.builders["pager"] = build = lambda host: pager(host, table.deliver)

    def say(who, text):
        table.run(table.runtime.adapters["pager"].host.hear(Said(who, text, name=who)))

    say("pam", "new abide")
    say("pat", f"join {table.code}")
    say.take_away = lambda: restart(table, lambda: table.builders.pop("pager"))
    say.bring_back = lambda: restart(table, lambda: table.builders.update(pager=build))
    say.type = pager
    return say


def test_stand_ins_keep_the_seats_of_a_platform_that_has_gone(table, pager):
    table.ann.says(f"join {table.code}")
    pager("pam", "deal")
    pager.take_away()
    assert "Pam can't be reached" in everything(table.ann) and awaited(table) == ["ann"]
    assert "on this platform: 1" in problems(table)["pager/missing"]
    pager.bring_back()
    assert "Pam is back" in everything(table.ann) and "Pam is back" in everything(table.pat)
    assert problems(table) == {}


def test_a_game_with_nobody_else_is_paused_and_loses_no_move(table, pager):
    pager("pam", "deal")
    before = table.peek()[0].saved
    pager.take_away()
    table.wait("5d")
    pager.bring_back()
    assert table.peek()[0].saved == before and awaited(table) == ["pam", "pat"]
    assert "Reply e.g." in table.pat.last_text


def test_health_recovers_when_the_table_is_closed(table, pager):
    table.ann.says(f"join {table.code}")
    pager.take_away()
    table.ann.says("close")
    table.wait("1h")
    assert problems(table) == {}


def test_mail_posted_while_a_page_was_off_is_not_pushed_at_it(table, pager):
    table.ann.says(f"join {table.code}")
    pager.take_away()
    table.ann.says("close")
    pager.type.traits, heard = Traits(pulled=True), len(table.pam.texts)
    pager.bring_back()
    table.wait("5m")
    assert problems(table) == {} and len(table.pam.texts) == heard


@pytest.mark.parametrize("text", ["again", "lobby", "bot", "set timer off", "table", "hand"])
def test_a_finished_table_whose_game_has_gone_says_so(table, text):
    table.open("highball", "ann", "bob")
    table.ann.says("deal")
    table.play_out()
    restart(table, table.games.pop)
    assert "taken this game away" in table.ann.says(text)
    assert snapshot(table, "ann").table["layout"]["hand"] == []
