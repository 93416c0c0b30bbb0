import pytest

from tests.deals import awaited, everything, shoes

HANDS = ["2C 3C 4C 5C 6C", "2D 3D 4D 8D KD", "2H 3H 8H 9H 9S", "2S 3S 5S 8S QS"]


def paid(table, bob, cat, dan):
    shoes(table, HANDS, f"{bob} {cat} {dan}")
    table.ann.says(f"pay bob {bob}; pay cat {cat}; pay dan {dan}")


def test_it_needs_exactly_four(table):
    table.open("shoes", "ann", bots=2)
    assert "needs 1 more" in table.ann.says("deal")
    assert "only 1 more" in table.ann.says("bot 2")


def test_everyone_hears_the_words_and_only_the_receiver_sees_the_card(table):
    shoes(table, HANDS, "7C 10C JC")
    table.ann.says("pay bob 7c your hat is a crime; honestly")
    assert 'Ann insults Bob: "your hat is a crime; honestly"' in table.dan.last_text
    assert "7C" in table.bob.hand
    assert "7C" not in everything(table.cat) + everything(table.dan)
    assert "Ann compliments Cat" in table.ann.says("compliment cat 10c")


@pytest.mark.parametrize(
    ("payment", "reason"),
    [
        ("compliment bob 7c", "7C is an insult"),
        ("insult bob jc", "JC is a compliment"),
        ("pay bob 2c", "isn't one of your extra cards"),
        ("pay bob 7c you are no 10c", "Everyone would hear 10C"),
        ("insult bob 7c you are no JC", "Everyone would hear JC"),
        ("pay bob 7c you are no J♣", "Everyone would hear JC"),
        ("pay bob 7c you are no ten of clubs", "Everyone would hear 10C"),
        ("pay bob 7c you are no '10C'", "Everyone would hear 10C"),
        ("pay ann 7c", "Only Bob, Cat and Dan"),
    ],
)
def test_a_status_follows_the_card(table, payment, reason):
    shoes(table, HANDS, "7C 10C JC")
    assert reason in table.ann.says(payment)


def test_an_everyday_word_is_not_taken_for_an_ace(table):
    shoes(table, HANDS, "7C AS AH")
    assert "Ann insults Bob" in table.ann.says("pay bob 7c ah, it's as bad as ever")


def test_the_three_payments_may_share_a_text_in_their_short_form(table):
    shoes(table, HANDS, "7C 10C JC")
    table.ann.says("bob 7c; cat 10c as ever\ndan jc")
    assert awaited(table) == ["cat"]


def test_only_the_complimented_start_and_then_the_frenemy_moves_left(table):
    paid(table, "10C", "7C", "JC")
    assert "Nobody trades with the Frenemy" in table.bob.says("ask ann 5")
    for name in ("bob", "dan"):
        assert awaited(table) == [name]
        table.phone(name).says("pass")
    assert "Round 2: Bob is Frenemy" in table.cat.last_text


class TestRequest:
    @pytest.fixture(autouse=True)
    def _asked(self, table):
        paid(table, "10C", "JC", "7C")

    def test_nothing_moves_or_shows_until_both_agree(self, table):
        table.bob.says("ask cat 8-10")
        assert "the want is 8-10" in table.cat.says("give 2h")
        table.cat.says("give 9s for k or q")
        assert "9S" not in everything(table.bob)
        assert "the want is K or Q" in table.bob.says("2d")
        assert "You got 9S" in table.bob.says("kd")
        assert "KD" in table.cat.hand
        assert "Bob and Cat traded" in table.dan.last_text
        assert not any(card in everything(table.dan) for card in ("9S", "KD"))

    def test_an_offer_with_no_price_takes_any_card(self, table):
        table.bob.says("ask cat 9")
        table.cat.says("9h")
        assert "You got 9H" in table.bob.says("2d")

    def test_the_target_is_asked_even_with_nothing_to_give(self, table):
        table.bob.says("ask cat a")
        assert table.cat.example == "NO"
        assert "Cat refuses Bob" in table.cat.says("no")
        assert awaited(table) == ["cat"]

    def test_the_starter_may_refuse_the_offer(self, table):
        table.bob.says("ask cat 9")
        table.cat.says("give 9h for 8")
        table.bob.says("no")
        assert "9H" in table.cat.hand
        assert "9H" not in everything(table.bob)

    @pytest.mark.parametrize("yes", ["Ok!", "Yes.", "y", "👍", "👍🏽"])
    def test_is_a_yes_or_no_question(self, table, yes):
        table.bob.says("ask cat 8")
        assert "You offer 8H" in table.cat.says(yes) and "Cat offers 8 " in table.dan.last_text

    @pytest.mark.parametrize(
        ("want", "read"),
        [
            ("for an 8", "8"),
            ("for a 3", "3"),
            ("a 2 or 3", "2 or 3"),
            ("a 2 3", "A-3"),
            ("eights", "8"),
            ("a", "A"),
            ("8 or a king", "8 or K"),
            ("a or k", "A or K"),
            ("8, 10", "8 or 10"),
            ("8 to 10", "8-10"),
            ("10 – 8", "8-10"),
            ("8 9 10", "8-10"),
            ("a-3", "A-3"),
            ("q-a", "Q-A"),
        ],
    )
    def test_wants(self, table, want, read):
        assert f"Bob asks Cat for {read}." in table.bob.says(f"ask cat {want}")

    @pytest.mark.parametrize("want", ["k-2", "8-j", "8-9", "8 or 8", "2 or 5 or 9"])
    def test_what_is_not_a_want(self, table, want):
        assert "three in a row" in table.bob.says(f"ask cat {want}")
        assert awaited(table) == ["bob"]


class TestDemand:
    @pytest.fixture(autouse=True)
    def _paid(self, table):
        paid(table, "10C", "7C", "JC")

    def test_the_target_picks_a_card_and_may_get_it_straight_back(self, table):
        table.bob.says("demand cat 9")
        assert "can't refuse a demand" in table.cat.says("no")
        assert "only when you answer a request" in table.cat.says("give 9s for k")
        table.cat.says("9s")
        assert "9S" in table.bob.hand
        table.bob.says("9s")
        assert "You got 9S" in table.cat.last_text

    def test_the_target_is_asked_even_when_one_card_fits(self, table):
        table.bob.says("ask cat 8")
        assert awaited(table) == ["cat"]

    def test_a_miss_is_announced_at_once_and_spends_the_trade(self, table):
        assert "who has none" in table.bob.says("ask cat k")
        assert awaited(table) == ["dan"]


def test_if_all_were_insulted_each_may_swap_blind(table):
    paid(table, "7C", "7D", "7H")
    assert "Try SWAP or PASS" in table.bob.says("ask cat 8")
    table.bob.says("swap dan kd")
    assert "KD" not in everything(table.dan)
    assert "can't refuse a blind swap" in table.dan.says("no")
    assert "You got KD for QS" in table.dan.says("qs")
    assert awaited(table) == ["cat"]


def finish_match(table, status):
    """Nobody trades, and extra cards are paid clockwise in the order given."""
    names, cards = ["ann", "bob", "cat", "dan"], iter(status.split())
    for _ in range(4):
        frenemy = names.index(awaited(table)[0])
        for step in (1, 2, 3):
            table.phone(names[frenemy]).says(f"pay {names[(frenemy + step) % 4]} {next(cards)}")
        while awaited(table) and (table.phone(awaited(table)[0]).example or "")[:3] in (
            "ASK",
            "SWA",
        ):
            table.phone(awaited(table)[0]).says("pass")


# Ann, Bob, Cat and Dan each get three of these, which add nothing to a run below 8.
DUDS = "9C 9D 9H 9S JC JD JH JS QC QD QH QS"


def test_scoring_and_ghosts(table):
    hands = ["AC 2C 3C 4C 5C", "2D 3D 4D 5D 7D", "KH AH 2H 3H 7H", "2S 3S 4S 7S 7C"]
    shoes(table, hands, DUDS)
    table.stack(" ".join([*hands, DUDS]))
    finish_match(table, DUDS)
    heard = everything(table.ann)
    assert "Ann: best run 5 (A-5), loses 0, Cool Points 3" in heard
    assert "Bob: best run 4 (2-5), loses 1, Cool Points 2" in heard
    assert "Dan: best run 3 (2-4), loses 2, Cool Points 1" in heard
    assert awaited(table) == ["dan"]
    finish_match(table, DUDS)
    assert "Cool Points 0\nCat and Dan are now ghosts" in everything(table.ann)
    assert "Dan: ghost" in table.ann.says("table")


def test_if_everyone_makes_five_everyone_loses_one_until_nobody_wins(table):
    hands = [" ".join(rank + suit for rank in "23456") for suit in "CDHS"]
    shoes(table, hands, DUDS)
    for _ in range(3):
        table.stack(" ".join([*hands, DUDS]))
        finish_match(table, DUDS)
    assert everything(table.ann).count("Everyone made five") == 3
    assert "Game over. Everyone loses!" in table.bob.last_text


def test_the_last_with_points_wins(table):
    hands = ["2C 3C 4C 5C 6C", "2D 2H 2S 4D 4H", "3D 3H 3S 5D 5H", "4S 6D 6H 6S 7C"]
    shoes(table, hands, DUDS)
    table.stack(" ".join([*hands, DUDS]))
    finish_match(table, DUDS)
    finish_match(table, DUDS)
    assert "Game over. Ann wins!" in table.dan.last_text


@pytest.mark.parametrize(
    ("anns", "verdict"), [("AC 2C 3C 4C 5C", "Ann wins"), ("2C 3C 4C 5C 7H", "Ann and Bob share")]
)
def test_a_quick_game_is_one_match_and_the_longest_run_wins(table, anns, verdict):
    hands = [anns, "2D 3D 4D 5D 7D", "KH AH 2H 3H 6H", "2S 3S 4S 7S 7C"]
    shoes(table, hands, DUDS, quick="on")
    assert "one match" in table.bob.says("rules scoring")
    finish_match(table, DUDS)
    assert "Bob: best run 4 (2-5)\n" in table.ann.last_text
    assert f"Game over. {verdict}" in table.ann.last_text
    assert "Cool" not in everything(table.bob)


def test_whoever_meets_a_demand_is_told_that_their_card_has_gone(table):
    shoes(
        table, ["2H 6S 7S 9C QD", "5C 6H 7D JH KS", "2D 3D 8C 9H JC", "4C 7C 9D KD AS"], "10H 3S 4H"
    )
    table.ann.says("pay bob 10h; pay cat 3s; pay dan 4h")
    table.bob.says("ask cat 8")
    assert "You gave 8C." in table.cat.says("8c")
