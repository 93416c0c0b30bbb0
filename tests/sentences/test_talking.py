"""Remarks to other players, and what phones add to a text."""

import pytest


@pytest.mark.parametrize(
    "text",
    [
        "Good job Bob!",
        "Bob what do I do",
        "what do I do Bob?",
        "Call me Bob this thing is broken",
        "Cat I'm leaving soon",
        "thanks Cat",
    ],
)
def test_a_remark_to_a_player_goes_at_once_and_is_no_command(table, ann, text):
    ann.says(text)
    assert table.cat.last_text == f'Ann says "{text}"'
    assert "no question" in ann.says("ok") and "Seats: Ann, Bob, Cat" in ann.says("table")


@pytest.mark.parametrize(
    "text",
    ["Bob you will never beat my two red queens and kings", "Bob my rule is banned is that good"],
)
def test_a_remark_that_may_hold_a_secret_waits(ann, heard, text):
    assert heard(ann, text) == "" and "may give something away" in ann.last_text


@pytest.mark.parametrize("text", ["what did Cat play", "is it Bob's turn?", "Bob is so slow"])
def test_what_is_only_about_a_player_is_not_sent_at_once(ann, heard, text):
    assert heard(ann, text) == ""


@pytest.mark.parametrize("between", ["Good job Bob", "say hello", "9h", "quiet"])
def test_a_suggestion_lapses_once_she_has_moved_on(table, ann, between):
    assert "Did you mean" in ann.says("maybe the queen")
    assert "Did you mean" not in ann.says(between)
    assert "no question" in ann.says("ok") and len(ann.hand) == 5


@pytest.mark.parametrize("text", ["7H\n~*Nana*~", "the red 7\n~*Nana*~", "7h\n-Nana"])
def test_an_ornamented_last_line_is_not_content(ann, heard, text):
    assert "Ann played 7H" in heard(ann, text)


def test_a_last_line_that_is_a_move_is_never_taken_for_a_signature(table, ann, heard):
    assert "Ann passed" in heard(ann, "say hello\npass")
    table.bob.says("pass")
    table.cat.says("pass")
    assert "Ann passed" in heard(ann, "say hello again\npass")


@pytest.mark.parametrize(
    "text",
    [
        "JOIN https://cards.example/?join={code}",
        "join https://cards.example/?join={code}.",
        "JOIN cards.example/?join={code}!",
        "join (https://t.me/facedown_bot?start={code})",
        "https://cards.example/?join={code},",
    ],
)
def test_the_invitations_link_is_as_good_as_its_code(table, owner, text):
    assert "You're in, Sue!" in table.sue.says(text.format(code=table.code))


def test_a_link_can_be_watched(table, owner):
    assert "You're watching" in table.sue.says(f"watch http://127.0.0.1:8000/?join={table.code}")


@pytest.mark.parametrize("word", ["pause", "gift", "links"])
def test_one_english_word_starts_no_offer_of_another_language(table, word):
    assert "OK" not in table.sue.says(word)


def test_a_day_of_the_week_is_no_name(ann):
    assert "You're Sunday" not in ann.says("Call me Sunday")


def test_kind_words_beside_a_payment_are_passed_on(frenemy, heard):
    assert '"sorry sweetheart"' in heard(frenemy, "Pay Bob 3S sorry sweetheart")


def test_the_same_words_for_the_table_can_end_two_texts(ann, heard):
    for _ in range(2):
        assert 'Ann says "good luck"' in heard(ann, "hand\nsay good luck")


@pytest.mark.parametrize("text", ["I dont want to play the 7", "Call me when this is over"])
def test_an_ok_after_this_neither_plays_nor_renames_nor_leaves(table, ann, text):
    ann.says(text)
    ann.says("ok")
    assert "7H" in ann.hand and "Seats: Ann, Bob, Cat" in ann.says("table")


@pytest.mark.parametrize("text", ["Yes thats what I said", "Yes thats the one", "Okey dokey"])
def test_a_yes_in_more_words_is_no_chat(ann, text):
    ann.says("talk on")
    ann.says("7h?")
    ann.says(text)
    assert "7H" not in ann.hand


@pytest.mark.parametrize("text", ["Give Bob 8C", "give the eight of clubs to Bob"])
def test_a_card_may_be_given_with_the_name_of_who_gets_it(asked, text):
    assert "You offer 8C" in asked.says(text)


def test_a_remark_that_names_a_player_starts_no_move(trader):
    assert "Which" not in trader.says("Cat you gave me what I already had")
    assert "ASK" not in trader.last_text


@pytest.mark.parametrize("text", ["tell Bob to stop texting", "tell everyone stop texting me"])
def test_a_stop_that_is_to_be_passed_on_opts_nobody_out(ann, heard, text):
    assert heard(ann, text) == "" and "Send that to the table?" in ann.last_text
