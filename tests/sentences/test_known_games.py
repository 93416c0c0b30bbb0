"""Crazy Eights, Go Fish and Hearts in people's own words. The replies are model-written."""

import pytest

from tests.deals import EIGHTS, GO_FISH, HEARTS, dealt

DEALS = {"eights": (EIGHTS, "7D"), "gofish": (GO_FISH, "3S"), "hearts": (HEARTS, "")}


@pytest.mark.parametrize(
    ("game", "text", "news"),
    [
        ("eights", "seven of hearts", "played 7H"),
        ("eights", "8 and make it spades", "played 8C (Spades)"),
        ("eights", "my eight, hearts", "played 8C (Hearts)"),
        ("eights", "I'll pick up", "You drew"),
        ("gofish", "Bob got any fives", "asked Bob for 5s"),
        ("gofish", "Cat, do you have any 9s?", "asked Cat for 9s"),
        ("gofish", "Dan do you have the queen of hearts", "asked Dan for Queens"),
        ("gofish", "Don't suppose you've a queen, Bob?", "asked Bob for Queens"),
        ("hearts", "pass the to of clubs the for of spades and 5h", "pass 2C 4S 5H"),
    ],
)
def test_a_clear_move_is_made(table, game, text, news):
    dealt(table, game, *DEALS[game])
    assert news in table.ann.says(text)


@pytest.mark.parametrize(
    ("game", "text", "move"),
    [
        ("eights", "crazy 8!!! spades", "PLAY 8C Spades"),
        ("eights", "cant go", "DRAW"),
        ("gofish", "shall I ask Bob for fives?", "ASK Bob 5"),
        ("hearts", "get rid of all my clubs", "PASS 2C 7C KC"),
        ("hearts", "qs ah ad enjoy", "PASS QS AH AD"),
    ],
)
def test_a_likely_move_is_suggested(table, game, text, move):
    dealt(table, game, *DEALS[game])
    assert f"Did you mean {move}?" in table.ann.says(text)


def test_an_answer_about_the_suit_is_never_taken_for_another_card(table):
    dealt(table, "eights", *DEALS["eights"])
    table.ann.says("8c")
    assert "Which suit" in table.ann.says("red")
    assert "Did you mean PLAY 8C Diamonds?" in table.ann.says("i pick dimonds")


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("new crazy eights", "Crazy Eights"),
        ("lets play crazy 8s", "Crazy Eights"),
        ("new go fish", "Go Fish"),
        ("can we play hearts", "Hearts"),
    ],
)
def test_a_game_is_opened_by_its_title(table, text, title):
    answer = table.ann.says(text)
    assert f"{title}. Friends can JOIN" in (table.ann.says("ok") if "OK" in answer else answer)


@pytest.mark.parametrize(
    ("text", "answer"), [("what is hearts", "Avoid points"), ("whats crazy eights?", "An 8 fits")]
)
def test_a_question_about_a_game_gets_its_rules(table, text, answer):
    assert answer in table.ann.says(text)


@pytest.mark.parametrize("text", ["new uno", "UNO", "can we play uno?"])
def test_someone_who_asks_for_uno_is_offered_crazy_eights(table, text):
    assert "We don't have UNO, but Crazy Eights" in table.ann.says(text)
    assert "Crazy Eights. Friends can JOIN" in table.ann.says("ok")


def test_uno_in_a_lobby_changes_the_game_and_in_a_game_is_chat(table, owner):
    owner.says("lets play uno")
    owner.says("ok")
    assert "Crazy Eights, with Ann and Bob" in owner.says("deal")
    assert "Send that to the table?" in owner.says("UNO!")


@pytest.mark.parametrize(
    "texts",
    [
        ["new hearts quick"],
        ["new quick hearts"],
        ["a quick game of hearts against the computer please", "ok"],
        ["new hearts", "quick game please"],
        ["new hearts", "make it short", "ok"],
    ],
)
def test_a_quick_game_is_asked_for_in_words(table, texts):
    for text in texts:
        table.ann.says(text)
    assert "length short" in table.ann.says("set") and "Seats: Ann\n" in table.ann.says("table")


def test_a_question_with_a_word_from_the_rules_gets_that_rule(table):
    dealt(table, "hearts", HEARTS)
    assert table.ann.says("can I shoot the moon?").startswith("Take all 26 points")


def test_a_denied_suit_is_not_suggested(table):
    dealt(table, "eights", *DEALS["eights"])
    table.ann.says("8c")
    assert "8C Spades?" not in table.ann.says("not spades")


def test_away_from_a_table_a_topic_is_found_in_whichever_game_has_it(table):
    assert table.ann.says("rules moon").startswith("Take all 26 points")
