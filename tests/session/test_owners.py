"""Who owns a table, and what the others may do without them."""

import pytest

from facedown import Gone, Traits
from facedown.testing import Room
from tests.deals import HANDS, RULES, abide, awaited, everything


@pytest.mark.parametrize("going", ["leave", "away", None])
def test_an_owner_who_comes_back_owns_the_table_again(table, going):
    abide(table, RULES, HANDS)
    table.ann.says(going) if going else table.run(table.local.host.hear(Gone("ann")))
    assert "Only Bob" in table.cat.says("close")
    assert "Ann now owns the table" in table.ann.says("back")
    assert "Only Ann" in table.bob.says("close")


def test_so_does_one_who_left_a_lobby_and_one_who_had_only_inherited_it(table):
    table.open("abide", "ann", "bob", "cat", "dan")
    table.ann.says("leave")
    table.bob.says("leave")
    assert "Bob now owns the table" in table.bob.says(f"join {table.code}")
    assert "Ann now owns the table" in table.ann.says(f"join {table.code}")


def test_whoever_inherits_a_table_cannot_keep_it_by_removing_its_owner(table):
    abide(table, RULES, HANDS)
    table.ann.says("away")
    table.bob.says("kick ann; admit ann")
    table.ann.says(f"join {table.code}")
    assert "Only Ann" in table.bob.says("close")


def test_an_owner_who_left_a_lobby_can_say_back(table):
    table.open("abide", "ann", "bob")
    assert "Ann now owns the table" in table.ann.says("leave; back")


def test_an_owner_who_is_marked_away_loses_the_table_only_by_her_silence(table):
    abide(table, RULES, HANDS, timer="off")
    table.cat.says("away ann")
    table.wait("10m")
    assert "Bob now owns the table" in table.bob.says("7d")


@pytest.mark.parametrize("asks", ["join {}", "hand"])
def test_a_request_to_come_back_is_forgotten_with_its_maker(table, asks):
    table.open("abide", "ann", "bob")
    table.ann.says("kick bob")
    for text in (asks.format(table.code), "forget me", "thanks"):
        table.bob.says(text)
    assert "Nobody like that" in table.ann.says("admit")
    table.bob.says("name Rob")
    table.ann.says("admit rob")
    assert "welcome back" in table.bob.last_text and "Seats: Ann\n" in table.ann.says("table")


@pytest.mark.parametrize("in_group", [False, True])
def test_after_ten_silent_minutes_any_player_may_deal(table, in_group):
    table.ann.says("/new abide", in_group=in_group)
    table.bob.says(f"/join {table.code}", in_group=in_group)
    table.wait("9m")
    table.ann.says("/table", in_group=in_group)
    table.wait("9m")
    assert "After 1m more of their silence" in table.bob.says("/deal", in_group=in_group)
    table.wait("1m")
    assert "Only Ann" in table.bob.says("/kick ann", in_group=in_group)
    table.bob.says("/deal", in_group=in_group)
    assert awaited(table) == ["ann", "bob"]


def test_at_a_slow_table_the_wait_is_its_timer(monkeypatch):
    with Room() as table:
        monkeypatch.setitem(table.runtime.writer.setup.traits, "local", Traits(slow=True))
        table.open("abide", "ann", "bob", timer="2h")
        table.wait("119m")
        assert "Only Ann" in table.bob.says("deal")
        table.wait("1m")
        assert "Pick" in table.bob.says("deal")


def test_while_the_owner_is_awaited_any_player_may_call_a_stand_in(table):
    abide(table, RULES, HANDS)
    assert "Cat has marked Ann as away" in table.cat.says("away ann")
    assert "until you say BACK" in table.ann.last_text and awaited(table) == ["bob"]
    assert "Only Ann" in table.bob.says("close"), "that is no way to take a table"
    assert "Only Ann" in table.cat.says("away bob")
    assert "Hand: " in table.ann.says("back")


def test_the_owner_may_always_call_a_stand_in_and_others_after_her_silence(table):
    abide(table, RULES, HANDS, timer="off")
    table.ann.says("7h; away cat")
    assert "already plays" in table.ann.says("away cat")
    table.cat.says("back")
    table.wait("10m")
    table.cat.says("away bob")
    assert awaited(table) == ["cat"]


@pytest.mark.parametrize("before", ["1h", "off"])
def test_a_shorter_timer_starts_with_the_next_prompt(table, before):
    abide(table, RULES, HANDS, timer=before)
    table.wait("20m")
    assert "starts with the next move" in table.ann.says("set timer 1m")
    table.restart()
    table.wait("5m")
    assert "Time's up" not in everything(table.bob)
    table.ann.says("7h")
    table.wait("61s")
    assert "Time's up for Bob" in everything(table.cat)


@pytest.mark.parametrize("removed", ["before the deal", "at the other table"])
@pytest.mark.parametrize("admitter", [0, 1])
def test_someone_readmitted_in_a_split_group_has_an_ordinary_seat(table, removed, admitter):
    phones = [
        table.phone(name) for name in ("ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal")
    ]
    table.ann.says("/new shoes", in_group=True)
    for phone in phones[1:]:
        phone.says("/join", in_group=True)
    if removed == "before the deal":
        table.ann.says("/kick hal", in_group=True)
    table.ann.says("/deal", in_group=True)
    records = [table.peek(code)[0] for code in table.record_of(table.group).at]
    records.sort(key=lambda record: record.number)
    owner = table.phone(records[admitter].seats[records[admitter].owners_seat].name.lower())
    name = "hal" if removed == "before the deal" else records[1].seats[-1].name.lower()
    if removed == "at the other table":
        table.ann.says(f"/kick {name}", in_group=True)
    assert "asked its owner" in table.phone(name).says("/join", in_group=True)
    assert "may come back" in owner.says(f"/admit {name}", in_group=True)
    table.phone(name).says("/join", in_group=True)
    while mover := next((each for each in phones if each.example), None):
        mover.says(mover.example)
    table.ann.says("/again", in_group=True)
    assert "Hand: " in table.phone(name).says("hand")


@pytest.mark.parametrize("going", ["leave", "away"])
def test_an_owner_who_has_handed_the_table_over_does_not_get_it_back(table, going):
    abide(table, RULES, HANDS)
    assert "Cat now owns the table" in table.ann.says("owner cat")
    table.wait("1m")
    assert "Cat now owns the table" in everything(table.cat)
    table.ann.says(going)
    table.ann.says("back")
    assert "Only Cat" in table.ann.says("close")
    table.cat.says(going)
    assert "Cat now owns the table" in table.cat.says("back")


@pytest.mark.parametrize("in_group", [False, True])
def test_the_new_owner_of_a_lobby_deals(table, in_group):
    table.ann.says("/new abide", in_group=in_group)
    table.bob.says(f"/join {table.code}", in_group=in_group)
    assert "Bob now owns the table" in table.ann.says("/owner bob", in_group=in_group)
    assert "Only Bob" in table.ann.says("/deal", in_group=in_group)
    table.bob.says("/deal", in_group=in_group)
    assert awaited(table) == ["ann", "bob"]


def test_whoever_inherits_a_table_cannot_give_away_its_owners_claim(table):
    abide(table, RULES, HANDS)
    table.ann.says("away")
    assert "Cat now owns the table" in table.bob.says("owner cat")
    assert "Ann now owns the table" in table.ann.says("back")


def test_only_the_owner_hands_over_and_only_to_a_person_who_is_there(table):
    table.open("abide", "ann", "bob", "cat")
    table.ann.says("bot")
    table.cat.says("away")
    table.wait("11m")
    assert "Only Ann" in table.bob.says("owner bob")
    assert "already own" in table.ann.says("owner ann")
    for name in ("Cat", table.peek()[0].seats[-1].name):
        assert f"{name} can't take the table" in table.ann.says(f"owner {name}")
    assert "to whom?" in table.ann.says("owner")
    assert "Bob now owns the table" in table.ann.says("bob")


@pytest.mark.parametrize(
    "text", ["make Bob the owner", "hand the table over to Bob", "put Bob in charge", "owner bob?"]
)
def test_a_sentence_hands_the_table_over_only_after_an_ok(table, text):
    abide(table, RULES, HANDS)
    assert "Did you mean OWNER Bob?" in table.ann.says(text)
    assert "Only Ann" in table.bob.says("close")
    assert "Bob now owns the table" in table.ann.says("ok")


@pytest.mark.parametrize(
    "text",
    ["the host is slow", "who is the owner?", "don't make Bob the owner", "over to you Bob"],
)
def test_chat_hands_no_table_over(table, text):
    abide(table, RULES, HANDS)
    table.ann.says("talk on")
    assert "OWNER" not in table.ann.says(text)
    assert "Only Ann" in table.bob.says("close")
    assert "to whom" not in everything(table.ann)


def test_chat_that_reads_like_the_command_changes_nothing(table):
    abide(table, RULES, HANDS)
    table.ann.says("Bob is a dog owner now")
    assert "Only Ann" in table.bob.says("close")
