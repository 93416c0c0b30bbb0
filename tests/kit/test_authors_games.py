"""Games as authors write them, and the room that they test them in."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

import pytest
from facedown_highball import PLAY, Highball
from facedown_potluck import Potluck
from pydantic import TypeAdapter

import facedown as fd
from facedown.playtest.trials import by_text
from facedown.plugins.loading import Plugins
from facedown.testing import Room, check_game
from tests.standins.browser import snapshot
from tests.standins.program import install
from tests.toy_games import Pool

TOAST = fd.Verb("Toast", fd.WordsSlot("To what?", example="absent friends"), help="Raise a glass.")
COUNT = fd.Verb("count", fd.NumberSlot("To what?"), help="Count.", bare=True)


@dataclass
class Party:
    said: list[str] = field(default_factory=list)


@dataclass
class Toasting(fd.Game):
    name: str = "toasting"
    verb: fd.Verb = TOAST
    title, blurb, primer = "Toasting", "say something", "Give a toast."
    seats, verbs, state_type, deck = range(2, 3), (TOAST, COUNT), Party, ()

    def start(self, dealer, settings):
        return Party(), []

    def awaited(self, state):
        return [len(state.said)]

    def apply(self, state, seat, move, dealer):
        state.said.append(str(move.args[0]))
        yield fd.everyone(f"To {fd.quote(state.said[-1])}!")

    def forget(self, state, seat):
        state.said[seat : seat + 1] = [""] * len(state.said[seat : seat + 1])

    def outcome(self, state):
        return fd.Outcome([]) if len(state.said) == 2 else None

    def view(self, state, seat):
        return state.said

    def prompt(self, view, names):
        return fd.Prompt(
            "Go.", {self.verb: fd.choices(range(1, 1001) if self.verb is COUNT else ())}
        )

    def board(self, view, names):
        return "Glasses up."


def test_a_move_may_need_words_and_a_stand_in_finds_some():
    check_game(Toasting())
    with Room([Toasting()]) as table:
        table.open("toasting", "ann", "bob")
        assert "Hand" not in table.ann.says("deal; hand")
        assert "To the cook!" in table.ann.says("toast the cook")
        table.wait("4m")
        assert "To absent friends!" in table.ann.last_text


@pytest.mark.parametrize(
    ("text", "said"), [("seven", 7), ("count 250", 250), ("I'll count to 42", 42)]
)
def test_a_number_is_read_however_it_is_put(text, said):
    with Room([Toasting(verb=COUNT)]) as table:
        table.open("toasting", "ann", "bob")
        assert "can't choose 0" in table.ann.says("deal; count 0")
        assert f"To {said}!" in table.ann.says(text)


def test_a_thousand_choices_are_paged():
    with Room([Toasting(verb=COUNT)], buttons=True) as table:
        table.open("toasting", "ann", "bob")
        table.ann.taps("Deal")
        for label in ("100 - 198", "Others", "199 - 297"):
            assert len(table.ann.buttons) <= 100
            table.ann.taps(label)
        assert "To 250!" in table.ann.taps("250")


def test_a_dataclass_loads_and_what_the_host_shadows_is_named():
    class Clashing(Highball):
        verbs = (PLAY, fd.Verb("peek", help="", aliases=["cards", "quit"]))
        settings = (fd.Setting("timer", ("on", "off"), "sand"),)

    class Provider:
        @fd.hookimpl
        def facedown_games(self):
            return [Toasting(), type("Mine", (Clashing,), {"name": "mine"})()]

    (plugins := Plugins())._manager.register(Provider(), "mine")
    assert {"toasting", "mine"} <= plugins.games().keys() and not plugins.broken
    assert [each.split()[-1] for each in plugins.warnings] == ["word", "word", "name"]


def test_rules_for_a_verb_is_its_help():
    with Room([Highball()]) as table:
        assert table.ann.says("rules highball play").startswith("PLAY card - Play a card.\nNEW")
        table.open("highball", "ann")
        assert table.ann.says("rules play").startswith("PLAY card - Play a card.\nSeats")


def test_two_decks_can_be_stacked_and_played():
    with Room([type("Double", (Highball,), {"deck": fd.DECK * 2})()]) as table:
        table.open("highball", "ann", "bob")
        table.stack("7H 7H 2C 2C 3C")
        table.ann.says("deal; 7h")
        assert table.ann.hand == ["2C", "2C", "3C", "7H"]


@pytest.mark.parametrize(
    ("arguments", "settings", "message"),
    [
        (["snap", "ann"], {}, "no game 'snap'"),
        (["abide", "ann"], {"lapz": "2"}, "no setting 'lapz'"),
        (["abide", "ann"], {"laps": "lots"}, "won't do for laps"),
        (["shoes", "ann"], {"bots": 4}, "at most 4"),
    ],
)
def test_a_room_refuses_a_table_that_cannot_be(table, arguments, settings, message):
    with pytest.raises(ValueError, match=message):
        table.open(*arguments, **settings)


def test_a_game_is_played_out_after_a_rename_from_a_group():
    with Room([Potluck()], buttons=True) as table:
        table.ann.says("new potluck", in_group=True)
        table.bob.says("join", in_group=True)
        assert "Waiting for Ann and Bob" in table.ann.says("deal", in_group=True)
        assert "Hand: " in table.bob.taps("My hand", in_group=True)
        table.ann.says("name Bob")
        table.play_out()
        assert "Game over" in table.group.last_text


@pytest.mark.parametrize(
    ("mistake", "message"),
    [({"forget": lambda *_: None}, "in forget"), ({"board": lambda _, v, n: f"{v}"}, "in quote")],
)
def test_words_that_are_kept_or_shown_bare_are_caught(mistake, message):
    with pytest.raises(AssertionError, match=message):
        check_game(type("Careless", (Toasting,), mistake)())


def test_choices_that_differ_only_in_a_sign_are_told_apart():
    slot = fd.ChoiceSlot("Which?", ["+1", "-1", "1.5", "1-5"])
    assert [slot.read(fd.Reader(each), ()) for each in slot.words] == slot.words
    for unsure in ("1", "+ 1", "1 5"):
        with pytest.raises(fd.Refusal):
            slot.read(fd.Reader(unsure), ())
    assert fd.ChoiceSlot("Which?", ["A", "A+"]).read(fd.Reader("a"), ()) == "A"


@pytest.mark.parametrize("sign", "♥*")
def test_a_choice_may_be_nothing_but_a_sign(sign):
    slot = fd.ChoiceSlot("Which?", ["♥", "♠", "*"])
    assert slot.comes_next(fd.Reader(sign)) and slot.read(fd.Reader(sign), ()) == sign
    with pytest.raises(fd.Refusal):
        slot.read(fd.Reader("red"), ())


def test_a_state_may_mix_playing_cards_with_others():
    codec, pile = TypeAdapter(list[fd.Card | str]), [fd.Card.named("7H"), "Joker"]
    assert codec.validate_json(codec.dump_json(pile)) == pile


def test_a_card_that_is_a_named_tuple_is_shown_by_its_name():
    class Tile(NamedTuple):
        colour: str
        pips: int

        def __str__(self):
            return f"{self.colour} {self.pips}"

    assert str(fd.phrase("Played {tile}.", tile=Tile("red", 7))) == "Played red 7."


def test_one_card_of_several_words_can_be_stacked():
    with Room([Potluck()]) as table:
        for cards in ("Fruit Salad", "Fruit Salad,"):
            table.stack(cards)
        assert table.runtime.setup.stacks == [["Fruit Salad"]] * 2


def test_the_52_cards_can_be_shuffled_by_a_game_with_another_deck():
    dealer = fd.Dealer([], "seed", 0, [], deck=fd.DECK * 2)
    assert (len(dealer.shuffle()), len(dealer.shuffle(fd.DECK))) == (104, 52)


def test_words_must_be_quoted_in_the_log_too():
    class Careless(Toasting):
        def apply(self, state, seat, move, dealer):
            list(super().apply(state, seat, move, dealer))
            yield fd.everyone("Cheers!", logged=f"To {state.said[-1]}!")

    with pytest.raises(AssertionError, match="wrap them in quote"):
        check_game(Careless())


def test_a_layout_need_not_repeat_the_hand():
    class Drawn(Highball):
        def layout(self, view, names):
            return fd.Layout([fd.SeatLayout(5) for _ in names])

    with Room([Drawn()]) as table:
        table.open("highball", "ann", "bob")
        table.ann.says("deal")
        assert {*snapshot(table, "ann").table["layout"]["hand"]} == {*table.ann.hand}


@pytest.mark.parametrize(
    "hook", ["sys.exit(1)", "return [type('G', (Highball,), {'name': 'g', 'verbs': (PLAY)})()]"]
)
def test_a_plugin_that_exits_or_lacks_a_comma_stops_nothing_else(tmp_path, monkeypatch, hook):
    module = f"shoddy{len(hook)}"
    install(tmp_path, "shoddy", f"a = {module}")
    (tmp_path / f"{module}.py").write_text(
        "import sys, facedown\nfrom facedown_highball import PLAY, Highball\n"
        f"@facedown.hookimpl\ndef facedown_games():\n    {hook}\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    plugins = Plugins()
    assert "abide" in plugins.games() and list(plugins.broken) == ["shoddy:a"]


def test_a_room_takes_bots_as_a_level_and_refuses_a_value_for_a_preset(table):
    table.open("abide", "ann", bots="easy", quick=True)
    assert table.peek()[0].settings == {"bots": "easy", "penalty": "1"}
    with pytest.raises(ValueError, match="takes no value"):
        table.open("abide", "bob", quick="off")


def test_a_playtest_answers_a_timed_prompt_in_time():
    class Snap(Pool):
        def prompt(self, view, names):
            return replace(super().prompt(view, names), seconds=5)

    sent, decisions = by_text(Snap(), ["random"] * 2, {}, seed=1)
    assert decisions == 2 and "Game over" in sent[-1].text


KEEP = fd.Verb("keep", fd.CardsSlot("Keep which?", 1, 3), help="Keep some cards.")


class Keeping(Pool):
    """Ann keeps up to three cards, and Bob gets the rest."""

    verbs = (KEEP,)

    def awaited(self, state):
        return [0] if state.pool else []

    def prompt(self, view, names):
        return fd.Prompt("Keep one to three.", {KEEP: fd.choices(view["pool"])})

    def apply(self, state, seat, move, dealer):
        state.hands[:2] = list(move.args), [card for card in state.pool if card not in move.args]
        state.pool = []
        rows = [(name, len(hand)) for name, hand in zip(dealer.names, state.hands, strict=True)]
        yield fd.everyone("Done.", results=fd.Results(["Player", "cards"], rows))


def keeping(table):
    table.open("pool", "ann", "bob")
    table.stack("2C 3C 4C 5C")
    table.ann.says("deal")


@pytest.mark.parametrize(("text", "kept"), [("keep 3c", 1), ("the 2 and the 5, please", 2)])
def test_a_set_may_stop_short_of_its_most_and_results_are_lines_of_text(text, kept):
    with Room([Keeping()]) as table:
        keeping(table)
        table.ann.says(text)
        assert f"Done.\nAnn: cards {kept}\nBob: cards {4 - kept}" in table.bob.last_text


def test_by_buttons_a_set_can_be_ended_once_it_has_its_least():
    with Room([Keeping()], buttons=True) as table:
        keeping(table)
        assert "Done" not in table.ann.buttons
        table.ann.taps("4C")
        table.ann.taps("2C")
        assert "Ann: cards 2" in table.ann.taps("Done")


def test_a_set_must_be_the_last_slot():
    with pytest.raises(ValueError, match="last slot of give"):
        fd.Verb("give", fd.CardsSlot("Which?", 2), fd.PlayerSlot("To whom?"), help="Give.")


OWN_HEARTS = """
import facedown
from tests.toy_games import Pool

class Hearts(Pool):
    name = "hearts"

@facedown.hookimpl
def facedown_games():
    return [Hearts()]
"""


def test_an_installed_game_replaces_the_built_in_one_of_its_name(tmp_path, monkeypatch):
    install(tmp_path, "own_hearts", "own = own_hearts")
    (tmp_path / "own_hearts.py").write_text(OWN_HEARTS)
    monkeypatch.syspath_prepend(tmp_path)
    assert Plugins().games()["hearts"].title == "Pool"
