"""Every prompt can be read cold, and there is help with thinking."""

import re

import pytest
from facedown_highball import Highball

from facedown import Layout, phrase
from facedown.core.games.abide.deduction import Belief
from facedown.core.games.abide.game import Abide
from facedown.core.games.abide.rules import SHEET
from facedown.core.games.dealer import Chair
from facedown.core.games.match import LEVELS, Match
from facedown.core.games.shoes.game import Shoes
from facedown.playtest.trials import by_text, trial
from facedown.testing import Room, check_game
from tests.deals import abide, awaited, everything, shoes
from tests.telegram.party import Party

HANDS = ["7H 2C 3C 4C 5C", "7D 2D 3D 4D 5D", "7S 2S 3S 4S 5S"]
SHOES = ["2C 3C 4C 5C 9C", "2D 3D 4D 5D 9D", "2H 3H 4H 5H 8H", "7C 7D 7H 7S 9S"]
GISTS = [str(entry.gist) for name, entry in SHEET.items() if name != "brand"]


@pytest.fixture
def dealt(table):
    abide(table, ["escalation", "banned ks", "vip 9"], HANDS)
    return table


@pytest.fixture
def trading(table):
    """Bob is to start a trade. He and Cat were complimented, and Dan insulted."""
    shoes(table, SHOES, "KS QS 2S")
    table.ann.says("pay bob ks; pay cat qs; pay dan 2s")
    return table


def test_by_text_a_turn_of_abide_loses_its_instructions_after_the_first_three():
    sent, _ = by_text(Abide(), ["random"] * 4, {}, seed=2)
    turns = [m.foot for m in sent if m.to == "Ann" and "Your turn" in (m.foot or "")]
    assert len(turns) > 4
    for prompt in turns[:3]:
        assert all(part in prompt for part in ("Your rule: ", "GUESS", "PASS", "draw 1"))
    for prompt in turns[3:]:
        assert re.search(r"^Hand: .*\nYour turn on \w+\. By .*\nReply e\.g\. ", prompt, re.M)


@pytest.mark.parametrize(("text", "cost"), [("guess bob", "draw 5"), ("rule", "takes your turn")])
def test_a_list_of_rules_has_their_gists_and_says_what_the_move_costs(dealt, text, cost):
    question = dealt.ann.says(text)
    assert cost in question and all(gist in question for gist in GISTS)


def test_why_a_player_drew_is_answered_from_the_log(dealt):
    dealt.ann.says("guess bob skip")
    assert "Ann guessed Skip" in dealt.ann.says("wait why did I draw? what did I do wrong")


def test_a_number_in_a_question_about_the_deck_names_no_rule(dealt):
    assert "left to draw" in dealt.ann.says("why is there still 1 left to draw?")


def test_ok_makes_a_move_only_if_there_is_no_other(table):
    shoes(table, SHOES, "KS QS 2S")
    assert "no question" in table.ann.says("pay bob ks; ok")
    table.ann.says("pay cat qs")
    table.ann.says("ok")
    assert "2S" in table.dan.hand


def test_so_does_a_repick(dealt):
    dealt.ann.says("guess bob banned")
    assert sum(gist in dealt.bob.last_text for gist in GISTS) == len(GISTS) - 1


def test_players_are_told_once_that_the_host_speaks_for_them(table):
    table.open("abide", "ann", "bob", laps="1")
    for start in ("deal", "again"):
        table.ann.says(start)
        table.play_out()
    assert everything(table.bob).count("I make the calls") == 1


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("brand on", "Your Own Brand"),
        ("penalty 1", "draw 1 for each"),
        ("turns open", "PASS: draw 1\n"),
    ],
)
def test_the_rules_follow_the_settings(table, setting, words):
    table.open("abide", "ann")
    assert words not in table.ann.says("rules")
    table.ann.says(f"set {setting}")
    assert words in table.ann.says("rules") and words in table.ann.says("rules abide")


def test_the_published_rules_have_no_limits(table):
    table.open("abide", "ann")
    assert "fewest cards" not in table.ann.says("set published; rules")


def test_each_topic_of_shoes_has_its_own_answer(trading):
    topics = ["ghost", "pay", "frenemy", "swap", "demand", "cool points", "runs"]
    assert len({trading.ann.says(f"rules {topic}") for topic in topics}) == len(topics)
    assert "Try RULES with frenemy" in trading.ann.says("rules wibble")
    assert "can't win" in trading.eve.says("rules ghost")


def test_a_shoes_prompt_gives_the_round_the_points_the_run_and_the_risk(trading):
    assert "Round 1 of 4. 3 Cool Points. Best run: 4 of 5 (2-5)" in trading.bob.last_text
    assert "give a card back" in trading.bob.last_text and "One try" in trading.bob.last_text
    trading.bob.says("ask cat 8")
    trading.cat.says("give 8h")
    assert "Cat has the 8 you asked for, and wants any card" in trading.bob.last_text


def test_a_suggested_price_reads_as_a_price(trading):
    trading.bob.says("ask cat 8")
    assert "Did you mean GIVE 8H FOR Q?" in trading.cat.says("only if you give me a queen")
    trading.cat.says("ok")
    assert "wants Q" in trading.bob.last_text


@pytest.mark.parametrize("text", ["no way", "not a chance!", "I refuse"])
def test_refusing_a_demand_in_any_words_is_explained(trading, text):
    trading.bob.says("ask dan 7")
    assert trading.dan.says(text) == trading.dan.says("no")


@pytest.mark.parametrize("text", ["KS", "king of spades", "give ks"])
def test_a_status_card_alone_asks_who_gets_it(table, text):
    shoes(table, SHOES, "KS QS 2S")
    assert "3 extra cards" in table.ann.last_text and "one each" in table.ann.last_text
    assert "Who gets KS?" in table.ann.says(text)
    assert "Who gets KS?" in table.ann.says("table")
    table.ann.says("cat")
    assert "KS" in table.cat.hand


@pytest.mark.parametrize("text", ["pay", "pay dan", "2s", "Dan"])
def test_a_step_with_one_choice_is_skipped(table, text):
    shoes(table, SHOES, "KS QS 2S")
    table.ann.says("pay bob ks; pay cat qs")
    table.ann.says(text)
    assert "2S" in table.dan.hand


@pytest.mark.parametrize("text", ["play?", "maybe I'll play", "should I play"])
def test_but_a_doubt_is_still_no_move(table, text):
    abide(table, ["banned ks", "banned kh"], HANDS[:2])
    for card in ("2", "3", "4", "5"):
        table.ann.says(f"{card}c")
        table.bob.says(f"{card}d")
    table.ann.says(text)
    assert awaited(table) == ["ann"]


def test_by_button_the_last_status_card_takes_one_tap_and_a_typed_card_is_kept(hosted):
    party = Party(hosted(telegram={}), 1, None)
    [ann] = party.users
    party.room.stack("2C 3C 4C 5C 6C 2D 3D 4D 5D 6D 2H 3H 4H 5H 6H 2S 3S 4S 5S 6S 7C 8C KC")
    party.does(ann.say("new shoes; bot 3; deal ann"))
    party.does(ann.say("kc"))
    for label in ("Vera", "Surprise me", "Salty", "7♣", "Surprise me", "Surprise me"):
        party.taps(ann, label)
    assert "compliments Vera" in everything(ann) and "insults Pixel" in everything(ann)


def test_clues_list_what_each_has_called_and_let_pass_since_their_pick(dealt):
    dealt.ann.says("7h")
    dealt.bob.says("2d")
    dealt.cat.says("7s")
    assert "Ann called 2D on 7H. Allowed: 7S on 2D." in dealt.cat.says("clues")
    assert "Bob played 2D on 7H" in dealt.cat.says("log")
    dealt.ann.says("rule evens")
    dealt.bob.says("guess ann skip")
    about_ann = dealt.cat.says("clues ann")
    assert "Ann called nothing. Allowed: nothing. Not Skip." in about_ann
    assert "Bob called" not in about_ann


def test_clues_in_shoes_are_this_matchs_wants_misses_and_trades(trading):
    trading.bob.says("ask dan 6")
    trading.cat.says("ask dan 7 or 8")
    trading.dan.says("7c")
    trading.cat.says("2h")
    clues = trading.ann.says("clues")
    assert "Bob: wanted 6 from Dan, but got none." in clues
    assert "Dan: had no 6 for Bob; gave Cat 7 or 8." in clues and "7C" not in clues


@pytest.mark.parametrize("game", ["abide", "shoes"])
def test_every_hint_is_a_legal_move_with_a_reason_and_reaches_nobody_else(table, game):
    table.open(game, "ann", "bob", bots=2, timer="off")
    table.ann.says("deal")
    while names := awaited(table):
        asker, other = (table.ann, table.bob) if names[0] == "ann" else (table.bob, table.ann)
        heard, step = len(other.texts), table.peek()[1].step
        move, reason = re.match(r"I'd go for (.*?)\. (.*)", asker.says("hint")).groups()
        assert len(reason) > 15 and len(other.texts) == heard
        asker.says(move)
        assert table.peek()[1].step > step


def test_hints_can_be_turned_off_and_wait_for_your_move(table):
    abide(table, ["evens", "vip 4"], HANDS[:2])
    assert "when it's your move" in table.bob.says("hint")
    assert "I'd go for" in table.ann.says("any ideas?")
    table.ann.says("close")
    abide(table, ["evens", "vip 4"], HANDS[:2], hints="off")
    assert "Hints are off" in table.ann.says("hint")


@pytest.mark.parametrize("method", ["clues", "reason", "layout"])
def test_the_leak_check_covers_clues_hints_and_the_layout(method):
    class Leaky(Abide):
        def view(self, state, seat):
            self.seen = str(state.stock[:1])
            return super().view(state, seat)

    def tell(self, *_):
        return Layout(facts=self.seen) if method == "layout" else phrase("{x}", x=self.seen)

    setattr(Leaky, method, tell)
    with pytest.raises(AssertionError, match="cannot see"):
        check_game(Leaky(), seeds=[0])


def test_a_game_with_none_of_this_still_has_an_answer_and_a_layout():
    with Room([Highball()]) as table:
        table.open("highball", "ann", "bob")
        table.ann.says("deal")
        assert "no clues" in table.ann.says("clues")
        match = table.peek()[1]
        assert match.game.layout(match.view(0), match.names).hand == match.game.hand(match.view(0))


def test_layouts(trading):
    match = trading.peek()[1]
    own, public = (match.game.layout(match.view(seat), match.names) for seat in (1, None))
    assert [str(card) for card in own.hand] == trading.bob.hand and not public.hand
    assert [(seat.count, seat.points, *map(str, seat.badges)) for seat in public.seats] == [
        (5, 3, "Frenemy"),
        (6, 3, "complimented"),
        (6, 3, "complimented"),
        (6, 3, "insulted"),
    ]


def test_the_layout_of_abide(dealt):
    dealt.ann.says("7h")
    match = dealt.peek()[1]
    own, public = (match.game.layout(match.view(seat), match.names) for seat in (0, None))
    assert "Escalation" in str(own.secret) and not public.secret
    assert [(pile.count, str(pile.top)) for pile in public.piles] == [(37, "None"), (1, "7H")]


def test_a_quick_game_is_offered_and_costs_one_card_a_call(table):
    table.open("abide", "ann", "bob")
    assert "SET quick" in table.ann.last_text
    assert "SET quick" not in table.ann.says("set quick; close")
    abide(table, ["escalation", "banned ks"], HANDS[:2], penalty="1")
    table.ann.says("7h")
    assert "drew 1" in table.bob.says("2d") and len(table.bob.hand) == 5


def test_a_penalty_that_cannot_be_paid_ends_the_game_and_fewest_cards_wins(table):
    abide(table, ["banned ks", "banned kh"], HANDS[:2])
    for _ in range(4):
        table.ann.says("guess bob skip")
        table.bob.says("guess ann skip")
    assert "Deck 2 (plays refill it)" in table.ann.last_text
    assert "Nothing is left to draw" in table.ann.says("guess bob skip")
    assert "Game over. Bob wins" in table.bob.last_text


@pytest.mark.parametrize("bobs", ["banned kh", "evens"])
def test_nobody_is_told_to_repick_as_the_cards_run_out(table, bobs):
    abide(table, ["banned ks", bobs], HANDS[:2])
    for _ in range(4):
        table.ann.says("guess bob skip")
        table.bob.says("guess ann skip")
    ending = table.ann.says(f"guess bob {bobs.split()[0]}")
    assert "Right!" in ending and "Game over" in ending and "repick" not in ending


@pytest.mark.parametrize("game", [Abide(), Shoes()], ids=lambda game: game.name)
def test_the_levels_play_differently_and_even_the_weakest_beats_chance(game):
    ends = {level: trial(game, [level] * 4, {}, "1").decisions for level in LEVELS}
    assert len(set(ends.values())) == len(LEVELS)
    games = [trial(game, ["easy", "random"] * 2, {}, str(seed)) for seed in range(40)]
    wins = [seat % 2 for each in games for seat in each.outcome.winners]
    assert wins.count(0) > wins.count(1)


def test_a_stand_in_never_changes_a_rule_that_the_computer_would():
    changes = {False: 0, True: 0}
    for seed in range(6):
        match, _ = Match.deal(Abide(), [Chair(name) for name in "ABCD"], {}, str(seed), [])
        while match.awaited:
            seat = match.awaited[0]
            for stands_in in changes if match.view(seat).me.rule else ():
                move = match.computer_move(seat, stands_in=stands_in)
                changes[stands_in] += move.verb.name == "rule"
            match.apply(seat, match.computer_move(seat))
    assert changes[False] and not changes[True]


@pytest.mark.parametrize(
    ("text", "levels"),
    [("bot", [None]), ("bot easy", ["easy"]), ("BOT 2 Smart", ["smart"] * 2)],
)
def test_a_computer_player_has_a_level(table, text, levels):
    table.open("abide", "ann")
    table.ann.says(text)
    assert [seat.level for seat in table.peek()[0].seats[1:]] == levels


@pytest.mark.parametrize("level", LEVELS)
def test_the_tables_level_is_that_of_a_plain_bot_and_of_a_stand_in(level):
    class Spy(Abide):
        def choose(self, view, prompt, random, level):
            used.add((view.seat, level))
            return super().choose(view, prompt, random, level)

    used = set()
    with Room([Spy()]) as table:
        table.open("abide", "ann", "bob")
        table.ann.says(f"bot; bot easy; set bots {level}; deal")
        table.bob.says("leave")
    assert used == {(1, level), (2, level), (3, "easy")}


def test_a_call_by_hand_is_evidence_of_your_own_brand(table):
    hands = ["7H 2C 3C 4C 5C", "7D 2D 3D 4D 5D"]
    abide(table, ["banned ks", "brand no hearts"], hands, brand="on")
    table.ann.says("7h")
    table.bob.says("call ann")
    assert "Bob has used CALL, so their rule is Your Own Brand" in table.ann.says("clues bob")
    assert Belief(table.peek()[1].view(0), 1).likeliest() == ("brand", 1)
