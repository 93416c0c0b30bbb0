import pytest

from tests.deals import abide, awaited, everything

HANDS = ["7H 2C 3C 4C 5C", "7D 2D 3D 4D 5D", "7S 2S 3S 4S 5S", "7C 2H 3H 4H 5H"]
IDLE = ["banned ks", "banned kh", "banned kd", "banned kc"]
CALL = "ABIDE BY THE RULES, "


def deal(table, *rules, seats=3, **how):
    abide(table, [*rules, *IDLE][:seats], HANDS[:seats], **how)


def test_rules_are_picked_before_any_card_is_seen(table):
    table.open("abide", "ann", "bob")
    assert "9 Escalation" in table.ann.says("deal")
    assert "Hand" not in table.ann.says("rule any")
    assert "You've picked" in table.ann.says("rule skip 7")
    assert "Hand: " in table.bob.says("rule any")


def test_tied_high_cards_draw_again(table):
    table.open("abide", "ann", "bob", "cat")
    table.stack("2C AH AS 3D KD")
    table.ann.says("deal; rule any")
    table.bob.says("rule any")
    heard = table.cat.says("rule any")
    assert "Ann 2C, Bob AH, Cat AS; then Bob 3D, Cat KD. Cat starts." in heard
    assert awaited(table) == ["cat"]


def test_a_call_names_the_caller_but_never_the_rule_or_the_cards(table):
    deal(table, "banned 7d", stock="QH JS")
    table.ann.says("2c")
    assert "You drew JS QH" in table.bob.says("7d")
    assert CALL in table.cat.last_text
    assert "Bob broke Ann's secret rule and drew 2" in table.cat.last_text
    assert "You broke Ann's secret rule and drew 2" in table.bob.last_text
    assert "Bob broke your secret rule" in table.ann.last_text
    news = table.cat.last_text.partition("Cards: ")[0]
    assert not any(secret in news for secret in ("Banned", "JS", "QH"))


def test_your_own_rule_never_binds_you_but_your_cards_trigger_it(table):
    deal(table, "escalation", seats=2)
    table.ann.says("5c")
    assert CALL in table.bob.says("4d")
    assert CALL not in table.ann.says("2c")


def test_the_first_card_can_break_only_banned(table):
    deal(table, "banned ks", "escalation", "banned 7h")
    heard = table.ann.says("7h")
    assert heard.count(CALL) == 1
    assert "Cat's secret rule" in heard


def down_to_one_card(table):
    for rank in "2345":
        table.ann.says(f"{rank}c")
        table.bob.says("pass")


def test_the_first_to_empty_their_hand_wins_and_all_rules_are_shown(table):
    deal(table, "vip 4", seats=2)
    down_to_one_card(table)
    table.ann.says("7h")
    assert "Ann: VIP Lounge (4); Bob: Banned From the Races (KS)" in table.bob.last_text
    assert "Game over. Ann wins!" in table.bob.last_text


def test_a_last_card_that_breaks_a_rule_does_not_win(table):
    deal(table, "vip 4", "banned 7h", seats=2)
    down_to_one_card(table)
    assert "Game over" not in table.ann.says("7h")
    assert len(table.ann.hand) == 2


def test_a_change_costs_a_card_and_stays_secret(table):
    deal(table)
    assert "Your secret rule: Escalation" in table.ann.says("rule escalation")
    assert len(table.ann.hand) == 6
    assert "Ann changed their rule" in table.bob.last_text
    assert "Escalation" not in table.bob.last_text


@pytest.mark.parametrize(
    ("top", "rule", "called"),
    [
        ("9H", "escalation", True),
        ("AH", "suits", False),
        ("KH", "vip 4", False),
        ("9H", "skip 9", False),
    ],
)
def test_a_new_rule_sees_the_top_card_and_nothing_else(table, top, rule, called):
    abide(table, IDLE[:1] * 3, [f"{top} 2C 3C 4C 5C", *HANDS[1:3]])
    table.ann.says(top)
    table.bob.says(f"rule {rule}")
    assert (CALL in table.cat.says("2s")) == called


@pytest.mark.parametrize(
    ("rule", "seats", "order"),
    [
        ("skip", 2, "ann bob"),
        ("skip", 3, "cat ann"),
        ("skip", 4, "cat dan"),
        ("rewind", 2, "ann bob"),
        ("rewind", 3, "cat bob"),
        ("rewind", 4, "dan cat"),
    ],
)
@pytest.mark.parametrize("reply", ["pass", "2d", "guess ann vip", "rule evens", None])
def test_skip_and_rewind_hold_however_the_turn_ends(table, rule, seats, order, reply):
    deal(table, f"{rule} 7", seats=seats, turns="secret" if reply else "open")
    table.ann.says("7h")
    if reply:
        assert "reversed" not in everything(table.bob)
        assert (CALL in table.bob.says(reply)) == (reply == "2d")
    assert ("7H set off a Rewind" in everything(table.bob)) == (rule == "rewind" and seats > 2)
    for name in order.split():
        assert awaited(table) == [name]
        table.phone(name).says("pass")


def test_a_rewind_holds_when_a_last_card_is_called_by_hand(table):
    deal(table, "banned ks", "rewind 7", "brand no laughing", seats=4, brand="on")
    for card in ("2d", "3d", "4d", "5d"):
        for name, move in [("ann", "pass"), ("bob", card), ("cat", "pass"), ("dan", "pass")]:
            table.phone(name).says(move)
    table.ann.says("7h")
    table.bob.says("7d")
    table.cat.says("call bob")
    assert "7H set off a Rewind" in everything(table.ann)
    assert table.peek()[1].state.direction == -1


def test_a_pass_is_free_only_under_a_skip_or_rewind_even_ones_own(table):
    deal(table, "banned ks", "skip 7")
    table.ann.says("7h")
    assert "passed, free" in table.bob.says("pass")
    assert "passed and drew 1" in table.cat.says("pass")
    assert (len(table.bob.hand), len(table.cat.hand)) == (5, 6)
    assert "Free passes after 7H." in table.cat.says("clues bob")


def test_an_ending_by_an_empty_pile_says_so_and_gives_the_counts(table):
    deal(table, seats=2, laps="off")
    while names := awaited(table):
        table.phone(names[0]).says("pass")
    assert "Nothing is left to draw!" in table.bob.last_text
    assert "Cards: Ann 26, Bob 26" in table.bob.last_text


def test_when_both_apply_both_call_and_rewind_decides(table):
    deal(table, "skip 7", "banned ks", "rewind 7", seats=4)
    table.ann.says("7h")
    assert table.bob.says("2d").count(CALL) == 2
    assert awaited(table) == ["dan"]


def test_a_card_played_on_a_skipped_turn_is_a_new_trigger(table):
    deal(table, "skip 7")
    table.ann.says("7h")
    table.bob.says("7d")
    assert CALL in table.cat.says("2s")


def test_twins_who_call_together_are_all_named_and_pick_again(table):
    deal(table, "banned 7d", "banned 2c", "banned 7d", "evens", seats=4)
    table.ann.says("3c")
    table.bob.says("7d")
    assert "Ann, Bob and Cat are caught sharing a rule" in table.dan.last_text
    assert "Banned" not in table.dan.last_text
    assert [len(p.hand) for p in (table.ann, table.bob, table.cat)] == [6, 10, 7]
    assert awaited(table) == ["ann", "bob", "cat"]
    assert "can't be Banned" in table.ann.says("rule banned 2h")
    assert "PLAY isn't an option now" in table.cat.says("2s")
    for name in awaited(table):
        table.phone(name).says("rule any")
    assert awaited(table) == ["cat"]


def test_a_right_guess_finds_a_twin_even_in_the_guesser(table):
    deal(table, "escalation", "escalation")
    table.ann.says("guess bob escalation")
    assert (len(table.ann.hand), len(table.bob.hand)) == (7, 12)
    assert awaited(table) == ["ann", "bob"]


def test_early_twins_are_announced_at_once_and_pay_with_the_deal(table):
    table.open("abide", "ann", "bob", twins="early")
    table.ann.says("deal; rule skip 7")
    assert "Ann and Bob are caught sharing a rule" in table.bob.says("rule skip 8")
    table.ann.says("rule evens")
    table.bob.says("rule escalation")
    assert (len(table.ann.hand), len(table.bob.hand)) == (7, 7)


def test_a_guessed_rule_is_shown_and_replaced_for_free(table):
    deal(table, "evens", "vip 4")
    told = table.ann.says("guess bob lounge")
    assert "Right! It was VIP Lounge (4). Bob drew 5 and must repick." in told
    table.bob.says("rule escalation")
    assert len(table.bob.hand) == 10
    assert "Your turn" in table.bob.last_text or "You lead" in table.bob.last_text


def test_nobody_is_picking_a_rule_after_a_right_guess_has_ended_the_game(table):
    deal(table, "evens", seats=2, laps="1")
    table.ann.says("pass")
    assert "Game over" in table.bob.says("guess ann evens")
    assert "picking" not in table.bob.says("clues ann")


def test_a_wrong_guess_costs_five(table):
    deal(table)
    assert "That's you" in table.ann.says("guess ann skip")
    assert "Wrong! Ann drew 5" in table.ann.says("guess bob 1")


def test_as_published_a_guessed_rule_stays_hidden_and_can_be_guessed_again(table):
    deal(table, "evens", "vip 4", guessed="stays")
    assert "(4)" not in table.ann.says("guess bob vip")
    table.bob.says("pass")
    assert "Right! Bob drew 5." in table.cat.says("guess bob vip")


def test_discards_are_reshuffled_but_for_the_top_card_and_then_the_cards_run_out(table):
    deal(table, seats=2, dry="plays")
    table.ann.says("2c")
    table.bob.says("2d")
    for _ in range(4):
        table.ann.says("guess bob skip")
        table.bob.says("guess ann skip")
    assert "Ann drew 3" in table.ann.says("guess bob skip")
    assert "2C" in table.ann.hand
    assert "Bob drew 0" in table.bob.says("guess ann skip")
    assert "Top card: 2D" in table.bob.says("table")


@pytest.mark.parametrize(("last", "result"), [("2d", "Ann and Bob share"), ("pass", "Ann wins")])
def test_after_the_laps_fewest_cards_wins(table, last, result):
    deal(table, seats=2, laps="1")
    table.ann.says("2c")
    assert f"Game over. {result}" in table.bob.says(last)


def test_a_rule_given_up_on_the_last_turn_is_still_shown(table):
    deal(table, "vip 4", seats=2, laps="1")
    table.ann.says("2c")
    assert "The rules were - Ann: VIP Lounge (4)" in table.bob.says("guess ann vip")


def test_published_undoes_every_house_rule(table):
    table.open("abide", "ann")
    assert "laps off, penalty 2, dry plays and guessed stays" in table.ann.says("set published")


@pytest.mark.parametrize(("own", "shout"), [("you Turnip!", "YOU TURNIP!"), ("name", "BOB!")])
def test_a_player_may_set_their_insult(table, own, shout):
    table.ann.says(f"myinsult {own}")
    deal(table, "banned 7d")
    table.ann.says("2c")
    assert f'"{CALL}{shout}"' in table.bob.says("7d")


class TestYourOwnBrand:
    def test_is_off_by_default(self, table):
        deal(table)
        assert "off at this table" in table.ann.says("rule brand no laughing")

    def test_is_called_by_hand_once_between_turns(self, table):
        deal(table, "brand no laughing", brand="on")
        assert "must not win by itself" in everything(table.ann)
        table.ann.says("2c")
        assert "Cat broke your secret rule" in table.ann.says("call cat")
        assert "once between" in table.ann.says("call bob")
        assert "is for Your Own Brand" in table.bob.says("call ann")
        table.bob.says("2d")
        table.cat.says("2s")
        assert "Bob broke your secret rule" in table.ann.says("3c; call bob")

    @pytest.mark.parametrize("by_guess", [True, False])
    def test_its_words_are_shown_when_it_is_guessed_or_changed(self, table, by_guess):
        deal(table, "brand no laughing", brand="on")
        assert "no laughing" not in everything(table.cat)
        table.ann.says("2c" if by_guess else "rule evens")
        table.bob.says("guess ann brand" if by_guess else "pass")
        assert "Your Own Brand (no laughing)" in everything(table.cat)

    def test_a_last_card_waits_thirty_seconds_even_with_no_timer(self, table):
        deal(table, "vip 4", seats=2, brand="on")
        down_to_one_card(table)
        table.ann.says("7h")
        table.wait(29)
        assert "Game over" not in table.ann.last_text
        table.wait(2)
        assert "Ann wins" in table.ann.last_text
        assert "Time's up" not in everything(table.bob)

    def test_a_last_card_can_be_called(self, table):
        deal(table, "vip 4", "brand no winning smiles", seats=2, brand="on")
        down_to_one_card(table)
        table.ann.says("7h")
        table.bob.says("call ann")
        assert len(table.ann.hand) == 2
        assert awaited(table) == ["bob"]


def test_the_last_chance_to_call_says_how_long_it_lasts(table):
    deal(table, "banned ks", "brand no sevens", seats=2, brand="on")
    for card in HANDS[0].split():
        table.ann.says(card)
        if table.ann.hand:
            table.bob.says("pass")
    assert "CALL the last card, or PASS and it wins. You have 30s." in table.bob.last_text
