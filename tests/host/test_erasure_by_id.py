"""Erasure goes by who someone is: it misses nothing of theirs, and touches nothing else."""

import re

import pytest
from aiohttp import web
from facedown_potluck import Potluck

import facedown as fd
from facedown.adapters.local import LocalAdapter
from facedown.testing import Room
from tests.deals import abide, everything
from tests.storage.dumps import load
from tests.storage.reading import stored

HANDS = ["7H 2C 3C 4C 5C", "7D 2D 3D 4D 5D", "7S 2S 3S 4S 5S"]


class Fetching(LocalAdapter):
    """Its mail stays stored."""

    traits = fd.Traits(pulled=True)


def hold_mail(table, name):
    table.run(table.local.host.hear(fd.Gone(name)))


def called(table, address, name, text):
    table.run(table.local.host.hear(fd.Said(address, text, name=name)))


def test_one_of_two_sams_is_erased_from_the_mail_that_waits_for_the_morning(hosted):
    room = hosted(sms={})
    ann = room.twilio.phone()
    for address in ("first", "second"):
        called(room, address, "Sam", "new abide")
        room.run(ann.say(f"join {room.code} Ann"))
    room.wait("20h")
    ann.texts.clear()
    called(room, "first", "Sam", "say my door code is rhubarb")
    called(room, "second", "Sam", "say see you tomorrow")
    called(room, "first", "Sam", "forget me")
    assert ann.texts == [] and "rhubarb" not in stored(room)
    room.wait("12h")
    assert 'Someone says "..."' in everything(ann)
    assert 'Sam says "see you tomorrow"' in everything(ann)


def test_an_insult_on_a_line_with_no_name_goes_with_its_author(hosted):
    room = hosted(sms={})
    dan = room.twilio.phone()
    room.bob.says("myinsult you turnip")
    room.cat.says("myinsult you parsnip")
    room.open("abide", "ann", "bob", "cat")
    room.run(dan.say(f"join {room.code} Dan; sleep off"))
    room.stack("AS 2C 2D 2H")
    room.stack("7H")
    room.ann.says("deal; rule vip 4")
    room.bob.says("rule banned 7h")
    room.cat.says("rule banned 7h")
    room.run(dan.say("rule skip 9"))
    room.wait(120)
    room.ann.says("7h")
    assert "turnip" in stored(room)
    room.bob.says("forget me")
    assert "turnip" not in stored(room)
    room.wait(120)
    assert "TURNIP" not in everything(dan)
    assert everything(dan).count("ABIDE BY THE RULES, YOU ") == 1


@pytest.mark.parametrize(("name", "rule"), [("Skip", "skip 9"), ("Black", "black")])
def test_a_player_called_after_a_rule_leaves_the_rule_as_it_was(hosted, name, rule):
    room = hosted(sms={})
    ann = room.twilio.phone()
    called(room, "him", name, "new abide")
    room.run(ann.say(f"join {room.code} Ann; sleep off"))
    room.bob.says(room.code)
    called(room, "him", name, "deal")
    room.wait(60)
    room.run(ann.say(f"rule {rule}"))
    room.bob.says(f"say we could {name.lower()} it")
    called(room, "him", name, "forget me")
    room.wait(60)
    assert f"Your secret rule: {name} " in ann.texts[-1] and "Someone left" in ann.texts[-1]
    assert f'"we could {name.lower()} it"' in ann.texts[-1]


@pytest.mark.parametrize("when", ["before they meet", "at the table"])
def test_a_forgotten_name_goes_from_another_players_insult(table, when):
    if when == "before they meet":
        table.bob.says("myinsult you poor man's Cat")
    abide(table, ["evens", "banned 7h", "vip 4"], HANDS)
    if when == "at the table":
        table.bob.says("myinsult you poor man's cat")
    table.cat.says("forget me")
    assert "RULES, YOU POOR MAN'S SOMEONE!" in table.ann.says("7h")


def test_an_insult_loses_the_name_long_after_their_table_has_gone(database):
    with Room(_database=database, _pulse=86400) as table:
        table.open("abide", "bob", "zelda")
        table.bob.says("myinsult worse than Zelda\nclose")
        table.wait("40d")
        table.zelda.says("forget me")
        assert "zelda" not in stored(table) and "worse than someone" in stored(table)


def test_a_forgotten_name_goes_from_others_chat_and_from_their_own_rule(table):
    table.open("abide", "ann", "bob", "zelda", brand="on")
    table.ann.says("deal; rule brand never agree with Zelda")
    hold_mail(table, "bob")
    table.ann.says("say is zelda's cake ready")
    table.zelda.says("forget me")
    assert "zelda" not in stored(table)
    assert "never agree with Someone" in table.ann.says("hand")
    assert "is Someone's cake ready" in table.bob.says("hand")


def test_what_an_answer_in_a_group_quotes_goes_with_whoever_typed_it(hosted):
    room = hosted(telegram={})
    ann, group = room.telegram.user("Ann"), room.telegram.group()
    room.telegram.fault = lambda *_: web.Response(status=502)
    room.run(ann.say("/new@facedown_bot rhubarb", group))
    assert "rhubarb" in stored(room)
    room.run(ann.say("forget me"))
    assert "rhubarb" not in stored(room)


TOAST = fd.Verb("toast", fd.WordsSlot("To what?"), help="Drink to it.")


class Toasts(Potluck):
    """It joins and formats plain strings, and its quotations do not say whose they are."""

    verbs = (*Potluck.verbs, TOAST)

    def asides(self, view):
        return {TOAST: {}}

    def apply(self, state, seat, move, dealer):
        if move.verb is not TOAST:
            return super().apply(state, seat, move, dealer)
        glasses = " and ".join(dealer.names).upper()
        return [fd.everyone(f"{glasses} drink to {fd.quote(move.args[0].upper())}.")]


def test_a_plugins_plain_strings_are_erased_by_person_too():
    with Room([Toasts()]) as table:
        table.open("potluck", "zelda", "bob", "cat")
        table.zelda.says("deal")
        hold_mail(table, "cat")
        table.zelda.says("toast rhubarb")
        table.bob.says("toast custard")
        table.zelda.says("name Quirin\nforget me")
        assert not [word for word in ("zelda", "quirin", "rhubarb") if word in stored(table)]
        for text in (table.cat.says("hand"), table.bob.says("log")):
            assert "Someone AND BOB AND CAT drink to CUSTARD." in text


@pytest.mark.parametrize(("dump", "words"), [("0001", "saved but not"), ("0002", "hat is a crime")])
def test_what_a_release_stored_is_erased_too(database, tmp_path, dump, words):
    load(dump, database, tmp_path)
    with Room(_database=database) as table:
        table.builders["local"] = lambda host: Fetching(host, print)
        assert words in stored(table) and re.search(r"\beve\b", stored(table))
        table.eve.says("forget me")
        assert words not in stored(table) and not re.search(r"\beve\b", stored(table))


@pytest.mark.parametrize(("name", "typed"), [("José", "Jose"), ("Иван", "Ivan")])
def test_a_name_is_erased_from_what_others_typed_in_other_letters(table, name, typed):
    table.open("abide", "ann", "cat")
    table.bob.says(f"join {table.code} {name}")
    hold_mail(table, "cat")
    table.ann.says(f"say hello {typed}")
    table.bob.says("forget me")
    assert "hello someone" in stored(table) and typed.lower() not in stored(table)
