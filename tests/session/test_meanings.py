"""A button, a draft, a word and a line of the log keep their meaning while the table changes."""

import pytest
from facedown_highball import Highball

import facedown as fd
from facedown.core.session.commands import menu
from facedown.core.session.commands.command import Command
from facedown.core.session.views.replies import answer
from facedown.plugins.loading import Plugins
from facedown.testing import Room
from tests.deals import abide
from tests.tapping import Tapping
from tests.toy_games import Pool

HANDS = ["7H 2C 3C 4C 5C", "7D 2D 3D 4D 5D"]


@pytest.fixture
def table():
    with Room([*Plugins().games().values(), Pool(), Highball()]) as room:
        yield room


def seats(table):
    return table.ann.says("table").partition("Seats: ")[2].partition("\n")[0]


@pytest.mark.parametrize("since", ["nothing", "a namesake joins"])
def test_a_kick_button_holds_a_seat(table, since):
    screens = Tapping.on(table)
    table.open("abide", "ann", "sam", "sam2")
    table.ann.says("kick")
    button = screens.button("ann", "Sam")
    screens.press("ann", button)
    if since == "a namesake joins":
        table.dan.says(f"join {table.code} Sam")
    before = seats(table)
    assert "out of date" in screens.press("ann", button)
    assert seats(table) == before and "Sam2" in before


@pytest.mark.parametrize(("change", "left"), [("leave", "Ann, Sam2"), ("name Zed", "Ann, Sam2")])
def test_a_suggested_kick_holds_a_seat(table, change, left):
    table.open("abide", "ann", "sam", "sam2")
    assert "KICK Sam?" in table.ann.says("please kick Sam")
    table.sam.says(change)
    table.ann.says("ok")
    assert seats(table) == left


def test_a_half_made_move_follows_a_player_whose_name_is_taken_over(table):
    abide(table, ["evens", "vip 4", "skip 9"], [*HANDS, "7S 2S 3S 4S 5S"])
    table.ann.says("guess bob")
    table.bob.says("name Rob")
    table.cat.says("name Bob")
    assert "guessed VIP Lounge for Rob. Right!" in table.ann.says("vip")


def test_a_button_is_out_of_date_once_another_choice_has_its_place(table):
    screens = Tapping.on(table)
    table.open("pool", "ann", "bob")
    table.stack("2C 3C 4C 5C")
    table.ann.says("deal")
    four = screens.button("ann", "4C")
    table.bob.says("2c")
    assert "out of date" in screens.press("ann", four)
    assert screens.press("ann", screens.button("ann", "4C")) == ""
    assert "Ann took 4C" in table.bob.last_text


def test_a_sealed_pick_keeps_its_card(table):
    table.open("pool", "ann", "bob")
    table.stack("2C 3C 4C 5C")
    table.ann.says("deal")
    picks = table.run(table.local.host.hear(fd.Peeked("ann"))).picks
    table.bob.says("2c")
    assert "out of date" in table.ann.says(picks[0].command)
    assert picks[2].label == "TAKE 4C" and "Ann took 4C" in table.ann.says(picks[2].command)


def test_a_rename_changes_only_the_name(table):
    table.ann.says("name High")
    abide(table, ["any", "any"], HANDS)
    table.ann.says("name Zed")
    assert table.bob.says("log").startswith("High card: Zed AS, Bob 2C. Zed starts.")


@pytest.mark.parametrize("name", ["राजू", "Zoë", "שרה", "Played", "High"])
def test_forget_me_takes_the_name_out_of_the_log_and_nothing_else(table, name):
    table.ann.says(f"name {name}")
    abide(table, ["banned ks", "banned kd"], HANDS)
    table.ann.says("7h; forget me")
    assert table.bob.says("log").startswith(
        "High card: Someone AS, Bob 2C. Someone starts.\nSomeone played 7H."
    )


def test_forget_me_takes_every_name_out_of_a_plugins_plain_text(table):
    table.ann.says("name राजू")
    table.open("highball", "ann", "bob")
    table.ann.says("deal")
    for name in ("Zoë", "Zed"):
        table.ann.says(table.ann.hand[0])
        table.bob.says(table.bob.hand[0])
        table.ann.says(f"name {name}")
    table.ann.says("forget me")
    log = table.bob.says("log")
    assert "Someone" in log and not any(name in log for name in ("राजू", "Zoë", "Zed"))


def test_forget_me_takes_a_name_out_of_the_insult_that_used_it(table):
    table.bob.says("myinsult name")
    abide(table, ["evens", "banned 7h"], HANDS)
    assert "RULES, ANN!" in table.ann.says("7h")
    table.ann.says("forget me")
    assert "RULES, YOU " in table.bob.says("log")


@pytest.fixture
def later_commands(monkeypatch):
    """As if a later release had added TAKE and ZED."""
    added = [
        Command(fd.Verb(word, help="New."))(lambda sender: answer(sender, "the host's"))
        for word in ("take", "zed")
    ]
    for each in added:
        monkeypatch.setitem(menu.COMMANDS, each.verb, each)


def test_a_later_command_takes_no_word_from_a_game(later_commands, table):
    assert table.cat.says("take") == "the host's"
    table.open("pool", "ann", "bob")
    table.stack("2C")
    table.ann.says("deal")
    assert "Ann took 2C" in table.ann.says("take 2c")
    table.open("abide", "dan")
    assert table.dan.says("take") == "the host's"


def test_a_later_command_takes_no_word_from_a_player(later_commands, table):
    table.bob.says("name Zed")
    abide(table, ["evens", "vip 4", "skip 9"], HANDS)
    assert table.ann.says("zed") == "the host's"
    table.ann.says("guess")
    assert "GUESS Zed: Which rule?" in table.ann.says("zed")


def test_a_game_that_takes_the_word_use_leaves_the_hosts_own_ways_to_a_table():
    class Using(Pool):
        verbs = (*Pool.verbs, fd.Verb("use", fd.CardSlot("Which?"), help="Use a card."))

    with Room([Using()], buttons=True) as room:
        room.open("pool", "ann", "bob")
        first = room.code
        room.open("pool", "cat", "ann")
        assert "in focus" in room.ann.says(first)
        room.ann.says("tables")
        assert "in focus" in room.ann.taps(room.ann.buttons[-1])


def test_the_hosts_buttons_stay_its_own_when_a_game_takes_their_word():
    class Admitting(Pool):
        verbs = (*Pool.verbs, fd.Verb("admit", fd.WordsSlot("What?"), help="Own up."))

    with Room([Admitting()], buttons=True) as room:
        room.open("pool", "ann", bots=1)
        room.ann.says("deal")
        room.bob.says(f"join {room.code}")
        room.ann.taps("Let Bob in")
        assert room.peek()[0].names == ["Ann", "Bob"]
