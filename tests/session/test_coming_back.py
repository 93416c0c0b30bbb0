"""Inviting people whom one has played with, and starting with the last game's settings."""

import pytest

from facedown import Gone
from tests.deals import everything
from tests.storage.reading import stored


@pytest.fixture
def ann(table):
    """She played with Bob and Grandma Rose last month, and has just opened a table."""
    table.open("gofish", "ann", "bob", "rose", quick="on")
    table.rose.says("name Grandma Rose")
    table.ann.says("deal")
    table.play_out()
    table.wait("40d")
    table.ann.says("new hearts")
    return table.ann


@pytest.mark.parametrize("text", ["invite rose", "INVITE Grandma Rose", "please invite Rose"])
def test_an_invitation_is_accepted_with_ok(table, ann, text):
    assert "I've invited Grandma Rose" in ann.says(text)
    assert "Ann invites you to Hearts" in table.rose.last_text
    table.wait("3h")
    assert "You're in, Grandma Rose!" in table.rose.says("ok")
    assert "here already" in ann.says("invite rose")


def test_it_comes_once_a_day_from_anyone(table, ann):
    ann.says("invite rose")
    table.bob.says("new abide")
    assert "today's invitation" in ann.says("invite rose") + table.bob.says("invite rose")
    assert everything(table.rose).count("invites you") == 1
    table.wait("23h")
    table.bob.says("table")
    table.wait("2h")
    assert "I've invited" in table.bob.says("invite rose")


@pytest.mark.parametrize("how", ["invites off", "forget me", "stop"])
def test_it_never_reaches_someone_who_has_asked_to_be_left_alone(table, ann, how):
    if how == "stop":
        table.run(table.local.host.hear(Gone("rose", opted_out=True)))
    else:
        table.rose.says(how)
        table.rose.says("hello")
    assert "I've invited" not in ann.says("invite rose")
    assert "invites you" not in everything(table.rose)
    assert ("grandma rose" in stored(table)) == (how != "forget me")


def test_a_stranger_cannot_be_invited(table, ann):
    table.sue.says("hello")
    assert "haven't played with them" in ann.says("invite sue")
    assert "invites you" not in everything(table.sue) and "Code: " in everything(ann)


def test_an_ok_that_is_for_a_game_does_not_accept(table, ann):
    table.open("abide", "bob", bots=1)
    table.bob.says("deal")
    ann.says("invite bob")
    assert "To join: JOIN" in table.bob.last_text
    assert "You're in" not in table.bob.says("ok")


def test_a_new_table_starts_with_its_owners_last_settings_for_that_game(table, ann):
    assert "length full" in ann.says("set")
    assert "As last time: length short" in ann.says("new gofish")
    ann.says("set length full")
    assert "As last time" not in ann.says("new gofish") + table.bob.says("new gofish")


def test_an_invitation_outlasts_other_texts_until_it_is_declined(table, ann):
    ann.says("invite rose and bob")
    for text in ("who is this?", "I dont need any shoes dear"):
        table.rose.says(text)
    assert "You're in" in table.rose.says("count me in")
    table.bob.says("no thanks")
    assert "You're in" not in table.bob.says("ok")


def test_a_yes_to_the_inviter_by_name_is_not_sent_to_the_old_table(table):
    table.open("gofish", "ann", "bob", "rose", quick="on")
    table.ann.says("deal")
    table.play_out()
    table.ann.says("new hearts; invite rose")
    answer = table.rose.says("Sure Ann")
    assert "You're in" in (table.rose.says("ok") if "Did you mean JOIN" in answer else answer)
    assert "Sure Ann" not in everything(table.bob)
