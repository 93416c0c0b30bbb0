"""Ann and Bob are wolves, Cat is the seer, Dan the doctor and Eve the hunter."""

import pytest

from facedown.core.games.werewolf.game import Werewolf
from facedown.playtest.trials import bill, trial
from tests.village import stack_roles

NAMES = "ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal"
NIGHT, DAY = 90, 240


@pytest.fixture
def night(table):
    table.open("werewolf", *NAMES)
    table.zoe.says(f"watch {table.code}")
    stack_roles(table, "wwsdhvvv")
    table.ann.says("deal")
    return table


@pytest.fixture
def day(night):
    """The wolves have killed Hal."""
    night.ann.says("kill hal")
    night.wait(NIGHT)
    return night


def hearers(room, act):
    """The names of those who get anything because of it."""
    before = {name: len(phone.texts) for name, phone in room.phones.items()}
    act()
    return {name for name, phone in room.phones.items() if len(phone.texts) > before[name]}


def test_each_seat_knows_its_role_and_only_wolves_know_more(night):
    assert "Role: Werewolf\nWolves: Ann, Bob" in night.bob.says("hand")
    assert night.fay.says("hand").startswith("Role: Villager\nNight 1 ends in")
    assert [name for name in NAMES if night.phone(name).example] == list(NAMES[:4])


def test_a_choice_at_night_is_heard_by_the_chooser_and_their_pack(night):
    assert hearers(night, lambda: night.ann.says("kill fay")) == {"ann", "bob"}
    assert hearers(night, lambda: night.dan.says("protect dan")) == {"dan"}
    assert "Bob is a werewolf!" in night.cat.says("see bob")
    assert "Wolves: Bob" in night.cat.says("hand") and "Not your turn" in night.cat.says("see ann")


def test_the_night_lasts_as_long_when_everyone_has_moved(night):
    for name, move in zip(NAMES, ["kill fay", "kill fay", "see ann", "protect dan"], strict=False):
        night.phone(name).says(move)
    night.wait(NIGHT - 1)
    assert "Dawn" not in night.gus.last_text
    night.wait(1)
    assert "The wolves got Fay (Villager)" in night.gus.last_text


def test_a_wolf_may_think_again_and_the_doctor_may_not_repeat_a_save(night):
    night.ann.says("kill gus")
    night.ann.says("kill fay")
    night.dan.says("protect fay")
    night.wait(NIGHT)
    assert "everyone is alive" in night.gus.last_text
    night.wait(DAY)
    assert "not twice running" in night.dan.says("protect fay")


def test_who_hears_whom(night):
    assert hearers(night, lambda: night.ann.says("say who looks tasty")) == {"ann", "bob"}
    assert hearers(night, lambda: night.bob.says("no idea honestly")) == {"ann", "bob"}
    assert "Nobody can hear you" in night.cat.says("say hello")
    night.ann.says("kill hal")
    night.wait(NIGHT)
    assert hearers(night, lambda: night.fay.says("say morning")) == {*NAMES, "zoe"}
    night.fay.says("vote gus")
    night.wait(DAY)
    assert hearers(night, lambda: night.hal.says("say it was ann")) == {"hal", "gus"}


def test_talk_for_the_pack_that_arrives_after_dawn_is_held_back(day):
    for words in ("say cat is the seer", "Ann we get her tonight", "say poor hal"):
        assert hearers(day, lambda words=words: day.bob.says(words)) == {"bob"}
    for words in ("say poor hal", "say so sad"):
        assert "fay" in hearers(day, lambda words=words: day.bob.says(words))


def test_talk_for_the_pack_does_not_go_to_another_table(night):
    night.open("eights", "ann", "fay")
    assert hearers(night, lambda: night.ann.says("say lets eat Fay")) == {"ann"}


@pytest.mark.parametrize(
    "text",
    [
        "lets kill Gus", "I will protect Gus", "Gus", "kill", "see Gus now", "kil Gus", "/tables",
        "/menu", "yes", "what do I do?", "is it my turn", "what should I play", "/vote Gus",
        "/hand", "/hint", "/nevermind", "/facedown 1234", "how long do I have", "/say hello",
    ],
)  # fmt: skip
def test_a_group_sees_every_role_answered_alike_at_night(table, text):
    table.ann.says("/new werewolf", in_group=True)
    for name in NAMES[1:]:
        table.phone(name).says("/join", in_group=True)
    stack_roles(table, "vwsdhvvw")
    table.ann.says("deal")
    assert len({table.phone(name).says(text, in_group=True) for name in NAMES[1:]}) == 1


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("what's my role", "Role: Seer"),
        ("who is still alive?", "Alive: Ann"),
        ("how long do I have", "Day 1 ends in"),
        ("nobody", "You abstain"),
        ("lets kill ann", "You vote against Ann"),
        ("Bob why did you vote for me", 'Cat says "Bob why'),
        ("I'm with Dan", "to the table"),
    ],
)
def test_what_people_say_by_day(day, text, answer):
    assert answer in day.cat.says(text)


def test_a_vote_can_be_changed_and_does_not_move_the_deadline(day):
    for name in NAMES[1:-1]:
        day.phone(name).says("vote ann")
    day.wait(DAY - 1)
    day.ann.says("I vote for Bob")
    day.bob.says("abstain")
    day.cat.says("vote bob")
    assert "Ann (4 votes): Dan, Eve, Fay, Gus\nBob (2 votes): Ann, Cat" in day.zoe.says("table")
    day.wait(1)
    assert "The village drives out Ann (Werewolf)" in day.fay.last_text


def test_a_tie_spares_everyone(day):
    day.ann.says("vote fay")
    day.fay.says("vote ann")
    day.wait(DAY)
    assert "everyone is spared" in day.gus.last_text and "Night 2" in day.gus.last_text


def test_the_dead_neither_vote_nor_are_voted_for(day):
    assert "You're out" in day.hal.says("vote ann")
    assert "Hal is already out" in day.ann.says("vote hal")
    assert "Hal (out)" in day.ann.says("table")


def test_the_hunter_takes_someone_along_and_the_whole_side_wins(night):
    night.ann.says("kill eve")
    night.wait(NIGHT)
    assert "Eve's last shot hits Ann (Werewolf)" in night.eve.says("kill ann")
    night.cat.says("vote bob")
    night.wait(DAY)
    assert "Werewolf: Ann, Bob" in night.zoe.last_text
    assert "Game over. Victory for the village!" in night.zoe.last_text
    assert [seat.wins for seat in night.peek()[0].seats] == [0, 0, 1, 1, 1, 1, 1, 1]


def test_nobody_votes_for_someone_who_has_only_missed_a_vote(day):
    day.wait(2 * (DAY + NIGHT) + DAY)
    heard = "".join(day.zoe.texts)
    assert "stand-in" not in heard and "The votes are in" not in heard


def test_a_pause_and_a_restart_keep_the_time_that_is_left(night):
    night.wait(60)
    night.fay.says("pause")
    night.wait("1h")
    night.restart()
    assert "Night 1 ends in 30s" in night.fay.says("resume")
    night.wait(31)
    assert "Dawn" in night.fay.last_text


def test_with_the_timer_off_a_day_waits_for_every_vote(night):
    night.ann.says("set timer off; kill hal")
    night.wait("1d")
    for name in NAMES[:-1]:
        assert "Night 2" not in night.zoe.last_text
        night.phone(name).says("abstain")
    assert "Night 2 ends in" in night.zoe.last_text


def test_someone_alone_with_computers_never_waits(table):
    table.open("werewolf", "ann", bots=6)
    table.ann.says("deal")
    while table.ann.example:
        table.ann.says(table.ann.example)
    assert "Game over" in table.ann.last_text


def test_a_game_of_eight_costs_at_most_25_segments_a_phone():
    assert bill(Werewolf(), ["casual"] * 8, {}, 0, games=3, pace=600).segments / 8 <= 25


@pytest.mark.slow
@pytest.mark.parametrize("seats", [7, 12, 20, 40])
def test_each_side_wins_its_share(seats):
    games = [trial(Werewolf(), ["smart"] * seats, {}, f"{n}") for n in range(4000 // seats)]
    assert 0.35 <= sum(each.outcome.ending == "wolves" for each in games) / len(games) <= 0.65
