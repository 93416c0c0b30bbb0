"""Every released chat command, alias and table setting still does its job.

Each check is named for a command, is handed one of its words, and looks at the effect alone.
"""

import re
from dataclasses import replace

import pytest

from facedown import Peeked
from facedown.adapters.local import LocalAdapter
from tests import deals
from tests.deals import awaited, everything

CHECKS = {}


def said_as(words):
    def register(check):
        for word in words.split(", " if "," in words else " "):
            CHECKS[f"{check.__name__}: {word}"] = (check, word)
        return check

    return register


def lobby(table):
    table.open("abide", "ann", "bob")


def abide(table, **settings):
    hands = ["7H 2C 3C 4C 5C", "7D 2D 3D 4D 5D", "7S 2S 3S 4S 5S"]
    deals.abide(table, ["banned ks", "banned 2c", "vip 9"], hands, **settings)


def finished(table):
    table.open("abide", "ann", "bob", laps="1")
    table.ann.says("deal")
    table.play_out()


def shoes(table, status="KS QS 2S"):
    hands = ["2C 3C 4C 5C 6C", "2D 3D 4D 5D 6D", "2H 3H 4H 5H 8H", "7C 7D 7H 7S 9S"]
    deals.shoes(table, hands, status)


def trading(table):
    """Bob is to start a trade. He and Cat were complimented, and Dan insulted."""
    shoes(table)
    table.ann.says("pay bob ks; pay cat qs; pay dan 2s")


# The host's commands


@said_as("new")
def new(table, word):
    assert "Code: " in table.ann.says(f"{word} shoes Annie")
    assert "Annie" in table.ann.says("table")


@said_as("join sit")
def join(table, word):
    lobby(table)
    table.cat.says(f"{word} {table.code}; name Zed")
    assert "Zed" in table.ann.says("table")


@said_as("bot bots")
def bot(table, word):
    table.open("shoes", "ann")
    table.ann.says(word)
    table.ann.says(f"{word} 2")
    assert len(table.peek()[0].seats) == 4


@said_as("set settings")
def set_(table, word):
    lobby(table)
    table.ann.says(f"{word} laps 77")
    assert "77" in table.bob.says(word)


@said_as("deal")
def deal(table, word):
    table.open("shoes", "ann", "bob", bots=2)
    table.ann.says(f"{word} bob")
    assert awaited(table) == ["bob"]


@said_as("again rematch")
def again(table, word):
    finished(table)
    assert "Reply e.g. " in table.bob.says(word)


@said_as("hand cards")
def hand(table, word):
    abide(table)
    assert "Hand: 2D 3D 4D 5D 7D" in table.bob.says(word)


@said_as("table status")
def table_(table, word):
    abide(table)
    assert table.code in table.bob.says(word)


@said_as("log")
def log(table, word):
    abide(table)
    table.ann.says("7h")
    table.bob.says("7d")
    table.cat.says("7s")
    assert "7H" in table.cat.says(word)


@said_as("say")
def say(table, word):
    lobby(table)
    table.ann.says(f"{word} nice try")
    assert "nice try" in table.bob.last_text


@said_as("nudge")
def nudge(table, word):
    abide(table)
    table.ann.texts.clear()
    table.bob.says(word)
    assert table.ann.example


@said_as("rules")
def rules(table, word):
    assert "Rewind" in table.ann.says(f"{word} abide")


@said_as("menu, help, help me, info, commands, ?, start")
def menu(table, word):
    abide(table)
    listed = table.bob.says(word)
    assert "NUDGE" in listed and "LEAVE" in listed


@said_as("nevermind, never mind, cancel, nvm, lobby")
def drop_a_question(table, word):
    lobby(table)
    table.ann.says("name")
    table.ann.says(word)
    table.ann.says("Zed")
    assert "Ann" in table.bob.says("table")


@said_as("yes y ok okay yeah yep yup sure 👍")
def yes(table, word):
    abide(table)
    table.ann.says("plya 7h")
    table.ann.says(word)
    assert "7H" not in table.ann.hand


@said_as("leave")
def leave(table, word):
    lobby(table)
    table.bob.says(word)
    assert "Bob" not in table.ann.says("table")


@said_as("back")
def back(table, word):
    abide(table)
    table.bob.says("leave")
    table.bob.says(word)
    table.ann.says("7h")
    assert awaited(table) == ["bob"]


@said_as("kick")
def kick(table, word):
    lobby(table)
    table.ann.says(f"{word} bob")
    assert "Bob" not in table.ann.says("table")


@said_as("close")
def close(table, word):
    lobby(table)
    table.ann.says(word)
    assert not table.peek()[0].open


@said_as("name")
def name(table, word):
    lobby(table)
    table.ann.says(f"{word} Zed")
    assert "Zed" in table.bob.says("table")


@said_as("stats")
def stats(table, word):
    finished(table)
    assert re.search(r"(?i)abide\b.*\b1\b", table.ann.says(word))


@said_as("forget")
def forget(table, word):
    abide(table)
    table.bob.says(f"{word} me")
    assert "Bob" not in table.ann.says("table")


def hears_of_a_move_within_a_minute(table, *commands):
    class Metered(LocalAdapter):
        traits = replace(LocalAdapter.traits, metered=True)

    table.builders["local"] = lambda host: Metered(host, table.deliver)
    table.open("shoes", "ann", "bob", "cat", "dan")
    table.ann.says("deal ann")
    for command in commands:
        table.cat.says(command)
    table.wait(61)
    table.cat.texts.clear()
    table.ann.says(re.sub(r"(?i)cat|dan", "bob", table.ann.example))
    table.wait(61)
    return bool(table.cat.texts)


@said_as("loud")
def loud(table, word):
    assert hears_of_a_move_within_a_minute(table, "quiet", word)


@said_as("quiet")
def quiet(table, word):
    assert not hears_of_a_move_within_a_minute(table, "loud", word)


@said_as("facedown")
def sealed_pick(table, word):
    shoes(table)
    pick = table.run(table.local.host.hear(Peeked("ann"))).picks[0]
    table.ann.says(f"{word} {pick.command.split()[1]}")
    assert sum(len(table.phone(name).hand) for name in ("bob", "cat", "dan")) == 16


@said_as("talk")
def talk(table, word):
    lobby(table)
    table.ann.says(f"{word} on")
    table.ann.says("lovely weather")
    assert "lovely weather" in table.bob.last_text


@said_as("clues clue")
def clues(table, word):
    abide(table)
    table.ann.says("7h")
    assert "7H" in table.cat.says(f"{word} bob")


@said_as("hint")
def hint(table, word):
    abide(table, hints="off")
    refusal = table.ann.says(word)
    table.ann.says("close")
    abide(table, hints="on")
    assert "off" in refusal and "I'd" in table.ann.says(word)


@said_as("invite")
def invite(table, word):
    lobby(table)
    assert f"Code: {table.code}" in table.bob.says(word)


@said_as("watch")
def watch(table, word):
    abide(table)
    table.dan.says(f"{word} {table.code}")
    table.ann.says("7h")
    assert "7H" in everything(table.dan) and len(table.peek()[0].seats) == 3


@said_as("admit")
def admit(table, word):
    table.open("abide", "ann", bots=1)
    table.ann.says("deal")
    table.bob.says(f"join {table.code}")
    table.ann.says(f"{word} bob")
    assert table.peek()[0].seats[1].name == "Bob"


@said_as("next")
def next_table(table, word):
    table.cat.says(f"/{word}", in_group=True)
    table.cat.texts.clear()
    table.ann.says("/new abide", in_group=True)
    assert "Abide" in everything(table.cat)


@said_as("top")
def top(table, word):
    table.ann.says("/new abide; /set laps 1; /bot; /deal", in_group=True)
    table.play_out()
    table.group.texts.clear()
    table.bob.says(f"/{word}", in_group=True)
    assert re.search(r"Ann\b.*\b1\b", everything(table.group))


def two_tables(table):
    """Returns the one that is not in focus."""
    lobby(table)
    first = table.code
    table.open("shoes", "cat", "ann")
    return first


@said_as("tables")
def tables(table, word):
    assert two_tables(table) in table.ann.says(word)


@said_as("use")
def use(table, word):
    table.ann.says(f"{word} {two_tables(table)}")
    table.ann.says("say over here")
    assert "over here" in table.bob.last_text


@said_as("away")
def away(table, word):
    abide(table)
    table.ann.says(word)
    assert "ann" not in awaited(table)


@said_as("sleep")
def sleep(table, word):
    table.ann.says("zone Madrid")
    assert "11:00" in table.ann.says(f"{word} 23-7")


@said_as("zone timezone")
def zone(table, word):
    assert "9:00" in table.ann.says(f"{word} Madrid")


@said_as("lang language")
def lang(table, word):
    abide(table)
    table.ann.says(f"{word} es")
    assert "Mano: " in table.ann.says("hand")


# Abide


@said_as("play p")
def play(table, word):
    abide(table)
    table.ann.says(f"{word} 7h")
    assert "7H" not in table.ann.hand


@said_as("guess")
def guess(table, word):
    abide(table)
    table.ann.says(f"{word} cat vip")
    assert len(table.cat.hand) == 10


@said_as("rule change pick")
def rule(table, word):
    abide(table)
    table.ann.says(f"{word} escalation")
    assert "Escalation" in table.ann.says("hand")


@said_as("pass")
def pass_a_turn(table, word):
    abide(table)
    table.ann.says(word)
    assert len(table.ann.hand) == 6


@said_as("call")
def call(table, word):
    deals.abide(table, ["vip 9", "brand no humming"], [], brand="on")
    assert "ABIDE BY THE RULES, " in table.bob.says(f"{word} ann")


@said_as("myinsult")
def myinsult(table, word):
    abide(table)
    table.bob.says(f"{word} you turnip")
    assert "you turnip" in table.ann.says("2c").lower()


# Shoes


@said_as("pay compliment")
def pay_a_compliment(table, word):
    shoes(table)
    table.ann.says(f"{word} bob ks")
    assert "KS" in table.bob.hand


@said_as("pay insult")
def pay_an_insult(table, word):
    shoes(table)
    table.ann.says(f"{word} bob 2s your hat is a crime")
    assert "2S" in table.bob.hand and "your hat is a crime" in everything(table.cat)


@said_as("ask demand request")
def ask(table, word):
    trading(table)
    table.bob.says(f"{word} dan 8-10")
    assert awaited(table) == ["dan"]


@said_as("give offer")
def give(table, word):
    trading(table)
    table.bob.says("ask cat 8 or k")
    table.cat.says(f"{word} 8h for 6")
    table.bob.says(f"{word} 6d")
    assert "8H" in table.bob.hand


@said_as("no n nope nah refuse 👎")
def no(table, word):
    trading(table)
    table.bob.says("ask cat 8")
    table.cat.says("give 8h for 6")
    table.bob.says(word)
    assert awaited(table) == ["cat"] and "8H" in table.cat.hand


@said_as("swap")
def swap(table, word):
    shoes(table, "2S 3S 4S")
    table.ann.says("pay bob 2s; pay cat 3s; pay dan 4s")
    table.bob.says(f"{word} cat 6d")
    table.cat.says("8h")
    assert "6D" in table.cat.hand


@said_as("pass")
def pass_a_trade(table, word):
    trading(table)
    table.bob.says(word)
    assert awaited(table) == ["cat"]


@pytest.mark.parametrize("case", CHECKS)
def test_a_word_is_still_taken_as_its_command(table, case):
    check, word = CHECKS[case]
    check(table, word)


@pytest.mark.parametrize("case", {check: case for case, (check, _) in CHECKS.items()}.values())
def test_a_check_fails_for_a_word_that_is_no_command(table, case):
    with pytest.raises(AssertionError):
        CHECKS[case][0](table, "wibble")


RULES = [
    "Skip", "Rewind", "Matching Suits", "Black and Red", "Monochromatic", "Evens and Odds",
    "Banned From the Races", "VIP Lounge", "Escalation", "Your Own Brand",
]  # fmt: skip


@pytest.mark.parametrize(("number", "title"), list(enumerate(RULES, 1)))
def test_a_rule_keeps_its_number_and_its_name(table, number, title):
    detail = {1: "9", 2: "9", 7: "9h", 8: "9", 10: "no humming"}.get(number, "")
    table.open("abide", "ann", "bob", brand="on")
    table.ann.says("deal")
    for phone, word in ((table.ann, number), (table.bob, title)):
        phone.says(f"rule {word} {detail}")
        assert title in phone.says("hand")


TIMER = "auto 1m 10m 1h 24h off 1s 90s 72h"
SETTINGS = {
    "abide timer": TIMER,
    "abide laps": "25 50 off 10 1 999",
    "abide guessed": "repick stays",
    "abide turns": "secret open",
    "abide twins": "found early",
    "abide brand": "off on",
    "abide penalty": "2 1",
    "abide dry": "ends plays",
    "abide bots": "fair easy smart",
    "abide hints": "on off",
    "abide watch": "on off",
    "shoes timer": TIMER,
}
"""The default comes first."""


def is_set(table, name, value):
    return re.search(rf"(?im)^{name}\W+{value}\b", table.ann.says("set"))


@pytest.mark.parametrize("setting", SETTINGS)
def test_a_table_setting_keeps_its_default_and_its_values(table, setting):
    (game, name), (default, *others) = setting.split(), SETTINGS[setting].split()
    table.open(game, "ann")
    assert is_set(table, name, default)
    for value in [*others, default]:
        table.ann.says(f"set {name} {value}")
        assert is_set(table, name, value)


def test_the_published_rules_and_the_game_can_be_set(table):
    table.open("shoes", "ann")
    table.ann.says("set game abide")
    table.ann.says("set published")
    assert is_set(table, "laps", "off") and is_set(table, "guessed", "stays")
    table.ann.says("set quick")
    assert is_set(table, "dry", "plays") and is_set(table, "penalty", "1")
