import pytest

from tests.deals import EIGHTS, awaited, dealt, everything, in_turn

RUN_OUT = ["7H 9H 9C 10C 10D", "2H 8S KH 3H AS", "4H 4D 4C 4S 5S"]
DRAWS = "6S JS QS KS 6D 5D 2S 3S"
"""Nothing here fits Ann's cards as she plays them from left to right."""


@pytest.fixture
def ann(table):
    """It is her turn, on the 7D."""
    dealt(table, "eights", EIGHTS, "7D 4H 5S 3D")
    return table.ann


def test_a_card_must_match_the_suit_or_the_value(table, ann):
    assert "Not your turn" in table.bob.says("9s")
    ann.says("7h")
    assert "9S doesn't fit. Play Hearts, another 7 or an 8." in table.bob.says("9s")
    table.bob.says("5h")
    assert awaited(table) == ["cat"]


@pytest.mark.parametrize("texts", [["8C spades"], ["8c", "spades"], ["8♣ ♠"], ["play 8c s"]])
def test_an_eight_names_the_next_suit(table, ann, texts):
    for text in texts:
        ann.says(text)
    assert "Your turn on 8C (Spades): 4S, 9S or DRAW?" in table.bob.last_text
    assert "Play Spades or an 8" in table.bob.says("2c")


def test_a_drawn_card_is_secret_and_a_turn_has_one_draw(table, ann):
    assert "one card a turn" in ann.says("pass")
    assert "You drew 4H" in ann.says("draw")
    assert "one card a turn" in ann.says("draw")
    ann.says("pass")
    assert awaited(table) == ["bob"] and "4H" not in everything(table.bob)


def test_a_draw_that_leaves_nothing_to_play_ends_the_turn(table):
    dealt(table, "eights", EIGHTS, "7D 4H", actions="off")
    table.ann.says("qd")
    assert "Nothing fits QD, so DRAW" in table.bob.last_text
    table.bob.says("ok")
    assert awaited(table) == ["cat"] and "4H" in table.bob.hand
    assert "Bob drew on Diamonds" in table.cat.says("clues bob")


@pytest.mark.parametrize(
    ("card", "news", "bobs_cards"),
    [("2d", "Bob draws 2 and is skipped", 7), ("qd", "Bob is skipped", 5), ("ad", "reverses", 5)],
)
def test_action_cards(table, ann, card, news, bobs_cards):
    assert news in ann.says(card)
    assert awaited(table) == ["cat"] and len(table.bob.hand) == bobs_cards


@pytest.mark.parametrize("card", ["2d", "qd", "ad"])
def test_they_are_plain_cards_with_actions_off(table, card):
    dealt(table, "eights", EIGHTS, "7D", actions="off")
    table.ann.says(card)
    assert awaited(table) == ["bob"] and "skips" not in table.bob.says("rules")


def test_between_two_players_a_reverse_is_a_skip(table):
    dealt(table, "eights", ["7H 8C 2D QD AD 3H 4H", "2C 4S 9S JC 5H 6H 9H"], "7D")
    table.ann.says("ad")
    assert awaited(table) == ["ann"]


def test_an_eight_is_never_turned_up(table):
    dealt(table, "eights", EIGHTS, "8D 8H 9D")
    assert "9D is turned up" in table.ann.last_text


@pytest.mark.parametrize(("seats", "left"), [(2, 37), (5, 26), (6, 73), (10, 53)])
def test_a_second_deck_is_used_from_six_players(table, seats, left):
    table.open("eights", "ann", bots=seats - 1)
    table.ann.says("deal")
    match = table.peek()[1]
    assert match.game.layout(match.view(0), match.names).piles[0].count == left


def run_out(table):
    for card in RUN_OUT[0].split():
        while awaited(table) != ["ann"]:
            table.phone(awaited(table)[0]).says("draw")
            if awaited(table) != ["ann"] and "PASS" in table.phone(awaited(table)[0]).last_text:
                in_turn(table, "pass")
        in_turn(table, card)


def test_whoever_goes_out_scores_what_the_others_hold(table):
    dealt(table, "eights", RUN_OUT, f"7D {DRAWS}")
    run_out(table)
    bob, cat = 2 + 50 + 10 + 3 + 1 + 6 + 10 + 6 + 2, 4 * 4 + 5 + 10 + 10 + 5 + 3
    assert f"Ann: left in hand 0, score {bob + cat}" in table.ann.last_text
    assert f"Bob: left in hand {bob}, score 0" in table.ann.last_text
    assert "Game over. Ann wins" in table.ann.last_text


def test_a_quick_game_is_one_hand_with_no_scores(table):
    dealt(table, "eights", RUN_OUT, f"7D {DRAWS}", quick="on")
    run_out(table)
    assert "Ann is out of cards!\nGame over. Ann wins" in table.cat.last_text
