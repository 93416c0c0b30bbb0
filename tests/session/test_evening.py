"""Between games a table is a lobby again, and people may come and go at any time."""

import re

import pytest

from facedown import Gone, Said
from facedown.testing import Room
from tests.deals import abide, awaited, everything
from tests.standins.browser import snapshot
from tests.storage.reading import stored
from tests.telegram.party import Party
from tests.toy_games import Pool

HANDS = ["7H 2C 3C 4C 5C", "7D 2D 3D 4D 5D", "7S 2S 3S 4S 5S"]


def seats(table):
    return [seat.name for seat in table.peek()[0].seats]


@pytest.fixture
def over(table):
    """Ann has beaten Bob and Cat."""
    abide(table, ["banned ks", "banned kh", "banned kd"], HANDS, laps="1")
    for phone, move in [(table.ann, "7h"), (table.bob, "pass"), (table.cat, "pass")]:
        phone.says(move)
    assert "Game over. Ann wins" in table.cat.last_text
    return table


@pytest.fixture
def playing(table):
    """Ann and Bob have picked rules against Vera."""
    table.open("abide", "ann", "bob", bots=1, timer="10m", laps="2")
    table.ann.says("deal; rule banned ks")
    table.bob.says("rule banned kh")
    return table


@pytest.mark.parametrize("start", ["deal", "again"])
def test_seats_game_and_settings_can_change_and_the_score_is_kept(over, start):
    over.cat.says("leave")
    assert "Cat left" in over.bob.last_text
    assert "Ann 1, Bob 0, Dan 0" in over.dan.says(over.code)
    over.bob.says("set game shoes; set timer 1h; bot easy")
    assert "Bob changed the game" in everything(over.ann) and "Bob set timer 1h" in everything(
        over.ann
    )
    assert "Your Shoes Are Stupid, with Ann, Bob, Dan and Vera" in over.ann.says(start)
    over.play_out()
    assert re.search(r"Wins so far: Ann [12]", over.dan.last_text)


def test_the_last_game_can_be_looked_at_until_something_changes(over):
    assert "Banned From the Races (KH)" in over.bob.says("set; hand")
    assert "AGAIN" in over.bob.last_text
    over.ann.says("kick cat")
    assert "with Ann and Bob" in over.ann.says("deal")


def test_the_owner_passes_on_and_someone_who_left_can_return(over):
    over.ann.says("leave")
    assert "Bob now owns the table" in over.cat.last_text
    over.ann.says("back")
    assert "Ann, Bob and Cat" in over.ann.says("deal")


@pytest.mark.parametrize("changed", [False, True])
def test_a_new_table_takes_those_who_are_invited_without_a_leave(over, changed):
    if changed:
        over.bob.says("set laps 5")
    assert "INVITE Bob, Cat asks them along" in over.ann.says("new shoes")
    assert over.code not in everything(over.bob)
    over.ann.says("invite Bob, Cat")
    assert "You're in" in over.bob.says(f"join {over.code}")
    assert "You're in" in over.cat.says("ok")
    assert seats(over) == ["Ann", "Bob", "Cat"]


def test_a_person_takes_a_computers_place_in_a_full_lobby(table):
    table.open("shoes", "ann", bots=3)
    for name in ("bob", "cat", "dan"):
        table.phone(name).says(f"join {table.code}")
    assert seats(table) == ["Ann", "Bob", "Cat", "Dan"] and "Vera makes way" in everything(
        table.ann
    )
    assert "full" in table.eve.says(f"join {table.code}")


@pytest.mark.parametrize("yes", ["ok", "yes please", "admit", "admit eve"])
def test_a_latecomer_takes_a_computers_seat_if_the_owner_agrees(playing, yes):
    playing.eve.says(f"join {playing.code}")
    assert "Reply OK" in playing.ann.last_text
    playing.bob.says(yes)
    assert "Hand: " not in everything(playing.eve)
    playing.ann.says(yes)
    assert seats(playing) == ["Ann", "Bob", "Eve"]
    assert all(each in playing.eve.last_text for each in ("Hand: ", "Your secret rule", "Abide: "))
    playing.play_out()
    assert "Game over" in playing.eve.last_text


@pytest.mark.parametrize("answer", ["no", "hand"])
def test_or_else_waits_for_the_next_deal(playing, answer):
    playing.eve.says(f"join {playing.code}")
    playing.ann.says(answer)
    assert "next deal" in playing.eve.says("table")
    playing.play_out()
    assert "You're in" in playing.eve.last_text and "Hand: " not in everything(playing.eve)
    assert "Ann, Bob, Vera and Eve" in playing.bob.says("again")


def test_an_ok_that_answers_a_trade_admits_nobody(table):
    table.open("shoes", "ann", "bob", "cat", bots=1, timer="off")
    table.stack("2C 3C 4C 5C 8C 2D 3D 4D 5D 9D 2H 3H 4H 5H 8H 7C 7D 7H 7S 9S KS QS 2S")
    table.ann.says("deal cat")
    table.cat.says("pay ann ks; pay bob qs; pay vera 2s")
    table.ann.says("pass")
    table.bob.says("ask ann 8")
    table.eve.says(f"join {table.code}")
    assert "OK" not in table.ann.last_text and "ADMIT" in table.ann.last_text
    assert "You offer 8C" in table.ann.says("ok") and "Eve" not in seats(table)


@pytest.mark.parametrize("way_out", ["leave", "forget me", "stop"])
def test_someone_who_stops_waiting_gets_no_seat(playing, way_out):
    code = playing.code
    playing.zelda.says(f"join {code}")
    if way_out == "stop":
        playing.run(playing.local.host.hear(Gone("zelda", opted_out=True)))
    else:
        playing.zelda.says(way_out)
    assert ("zelda" in stored(playing)) == (way_out != "forget me")
    playing.ann.says("ok")
    for _ in range(3):
        playing.wait("10m")
    playing.ann.says("back")
    assert "Zelda" not in playing.ann.says("table")


def test_a_waiting_guest_hears_that_the_table_has_closed(playing):
    playing.eve.says(f"join {playing.code}")
    playing.ann.says("close")
    assert "closed" in playing.eve.last_text and "NEW" in playing.eve.last_text


def test_someone_kicked_can_ask_once_to_be_let_back_in(table):
    table.open("abide", "ann", "bob")
    table.ann.says("kick bob")
    for _ in range(3):
        table.bob.says(f"join {table.code}")
    assert everything(table.ann).count("asks to come back") == 1 and seats(table) == ["Ann"]
    table.ann.says("ok")
    assert seats(table) == ["Ann", "Bob"]


def test_or_the_owner_can_invite_them_back(table):
    table.open("abide", "ann", "bob")
    assert "ADMIT" in table.ann.says("kick bob")
    table.ann.says("admit bob")
    assert f"JOIN {table.code}" in table.bob.last_text
    assert "You're in" in table.bob.says(table.code)


def test_only_the_owner_changes_the_timer_in_mid_game_and_a_longer_one_applies_at_once(playing):
    assert "Only Ann" in playing.bob.says("set timer 1h")
    assert "once this game is over" in playing.ann.says("set laps 9")
    playing.ann.says("set timer 1h")
    assert "Ann set timer 1h" in everything(playing.bob)
    playing.wait("59m")
    assert "Time's up" not in everything(playing.bob)
    playing.wait("2m")
    assert "Time's up" in everything(playing.bob)


@pytest.mark.parametrize("text", ["5c", "pass", "I'll pass", "back"])
def test_a_move_from_someone_away_means_back_and_they_are_shown_their_seat(table, text):
    abide(table, ["banned ks", "banned kh"], HANDS[:2], timer="1m")
    for _ in range(2):
        table.wait("1m")
        table.bob.says("pass")
    answer = table.ann.says(text)
    assert "Ann is back" in everything(table.bob) and awaited(table) == ["bob"]
    assert re.search(r"stand-in's last moves: \w+.*\nHand: .*\nYour secret rule: Banned", answer)


def test_someone_who_left_hears_how_it_ended_and_can_join_the_next(playing):
    playing.bob.says("leave")
    playing.play_out()
    assert re.search(f"Game over.*win.*JOIN {playing.code}", playing.bob.last_text)
    playing.bob.says(f"join {playing.code}")
    assert "Ann, Bob and Vera" in playing.ann.says("again")


def test_closing_in_mid_game_shows_the_rules_and_the_standings(playing):
    playing.ann.says("close")
    assert re.search(r"(?s)Ann: Banned.*Cards: Ann \d.*Game over.*NEW", playing.bob.last_text)


ASIDES = ["stats", "name Sue", "rules abide 3", "quiet", "talk on", "myinsult you cad", "nevermind"]
AT_A_TABLE = ["hand", "table", "log", "clues", "hint", "nudge", "set", "leave", "close"]


@pytest.mark.parametrize("text", ASIDES + AT_A_TABLE)
@pytest.mark.parametrize("stage", ["stranger", "playing", "over"])
def test_no_answer_is_a_dead_end(request, table, stage, text):
    if stage != "stranger":
        request.getfixturevalue(stage)
    last_line = table.ann.says(text).splitlines()[-1]
    assert re.search(r"Reply e\.g\.|Waiting for|NEW|AGAIN|BACK|SET", last_line)


def test_a_group_changes_game_between_deals_and_sees_who_did(hosted):
    party = Party(hosted(telegram={}), 2, None)
    party.says(party.users[0], "/new")
    party.join()
    ann, bob = party.users
    party.says(bob, "/set laps 1")
    assert "Bob set laps 1" in party.lobby.text
    party.taps(ann, "Deal", party.lobby)
    for text in ("rule banned ks", "pass"):
        for user in (ann, bob, ann):
            party.does(user.say(text))
    assert "Game over" in party.news
    party.taps(bob, "Lobby", party.group.posts[-1])
    card = party.group.posts[-1]
    party.taps(bob, "Your Shoes Are Stupid", card)
    assert "Bob changed the game" in card.text and "Wins so far" in card.text


def test_back_means_a_game_in_progress_before_a_later_one_that_is_over(playing):
    left = playing.code
    playing.bob.says("leave; new abide; bot; set laps 1; deal")
    playing.play_out()
    playing.bob.says("back")
    assert left in playing.bob.says("table")


@pytest.mark.parametrize("order", [("sam", "samantha"), ("samantha", "sam")])
def test_a_whole_name_admits_its_owner_and_not_a_longer_one(table, order):
    table.open("abide", "ann", bots=2)
    table.ann.says("deal")
    for name in order:
        table.phone(name).says(f"join {table.code}")
    table.ann.says("admit Sam")
    assert "Sam" in seats(table) and "Samantha" not in seats(table)


def test_a_guest_and_a_watcher_can_change_their_names(table):
    table.open("abide", "ann", bots=1)
    table.ann.says("deal")
    table.cat.says(f"join {table.code}; name Zed")
    table.dan.says(f"watch {table.code}; name Yan")
    table.ann.says("admit Zed")
    assert seats(table) == ["Ann", "Zed"] and "Yan" in table.ann.says("table")


def test_whoever_comes_back_brings_what_they_changed_meanwhile(table):
    abide(table, ["banned ks", "banned 7h"], HANDS[:2])
    for text in ("leave", "name Rob", "myinsult you turnip", "back"):
        table.bob.says(text)
    assert seats(table) == ["Ann", "Rob"] and "YOU TURNIP" in table.ann.says("7h")


def test_a_new_owner_does_not_inherit_the_last_ones_silence(table):
    for name, text in (("ann", "/new abide"), ("bob", "/join"), ("cat", "/join")):
        table.phone(name).says(text, in_group=True)
    table.wait("11m")
    table.run(table.local.host.hear(Gone("ann")))
    assert "Only Bob" in table.cat.says("/deal", in_group=True)
    assert "Bob now owns" in everything(table.group)


def test_looking_at_the_settings_keeps_the_last_game():
    with Room(buttons=True) as table:
        table.open("abide", "ann", "bob", laps="1")
        table.ann.says("deal")
        table.play_out()
        assert "laps" in table.ann.says("settings") and "Hand: " in table.bob.says("hand")


@pytest.mark.parametrize("text", ["close; no wait", "forget me; no wait", "close\nno wait"])
def test_a_correction_stops_a_grave_command(table, text):
    table.open("abide", "ann", "bob")
    table.ann.says(text)
    assert seats(table) == ["Ann", "Bob"] and table.peek()[0].open


@pytest.mark.parametrize("text", ["back", "join {code}"])
def test_a_return_may_end_the_game_and_renumber_the_seats(text):
    with Room([Pool()]) as table:
        table.open("pool", "ann", "bob", "cat", "dan")
        table.ann.says("deal")
        table.dan.says(table.dan.example)
        table.dan.says("away")
        for phone in (table.ann, table.bob, table.cat):
            phone.says("leave")
        table.eve.says(f"join {table.code}")
        table.dan.says(text.format(code=table.code))
        assert "Game over" in everything(table.dan) and seats(table) == ["Dan", "Eve"]


def test_so_may_a_missed_turn(table):
    table.open("abide", "ann", "bob", "cat", "dan", laps="1", timer="3m")
    table.stack("2C 2D AS 2H")
    table.ann.says("deal; leave")
    table.bob.says("leave")
    table.eve.says(f"join {table.code}")
    table.cat.says("rule banned ks")
    table.wait("181s")
    table.cat.says("pass")
    table.wait("181s")
    assert "Game over" in everything(table.cat) and seats(table) == ["Cat", "Dan", "Eve"]


def test_guests_with_one_name_are_told_apart(playing):
    for address in ("friend", "stranger", "another"):
        name = "Bob" if address == "another" else "Sam"
        playing.run(playing.local.host.hear(Said(address, f"join {playing.code}", name=name)))
    assert [guest.name for guest in playing.peek()[0].queue] == ["Sam", "Sam2", "Bob2"]
    playing.ann.says("admit sam")
    assert "You're in" in everything(playing.friend)
    assert "You're in" not in everything(playing.stranger)


def test_someone_who_has_opted_out_is_not_seated_by_being_admitted(playing):
    playing.ann.says("kick bob")
    playing.bob.says(f"join {playing.code}")
    playing.run(playing.local.host.hear(Gone("bob", opted_out=True)))
    assert "Bob is back" not in playing.ann.says("admit")
    assert not playing.peek()[0].seats[1].present


@pytest.mark.parametrize(
    ("who", "text", "may"), [("ann", "kick bob", False), ("bob", "leave", True)]
)
def test_the_menu_offers_back_only_if_it_would_work(playing, who, text, may):
    playing.phone(who).says(text)
    assert ("BACK - " in playing.bob.says("menu")) == may
    assert ("You were removed" not in playing.bob.says("back")) == may


def test_a_groups_old_code_does_not_lead_to_a_private_table(table):
    table.ann.says("new abide; set laps 1", in_group=True)
    old = table.code
    table.bob.says("join", in_group=True)
    table.al.says(f"watch {old}")
    table.ann.says("deal", in_group=True)
    table.play_out()
    table.ann.says("new shoes")
    shown = [snapshot(table, name).table for name in ("bob", "al")]
    assert [each["moved_to"] for each in shown] == [table.code, ""]
    table.bob.says("close", in_group=True)
    assert "No open table" in table.zed.says(f"join {old}")


def test_a_guest_who_is_admitted_to_a_paused_game_sets_it_going(table):
    table.open("abide", "ann", bots=2)
    table.ann.says("deal")
    table.eve.says(f"join {table.code}")
    table.wait("10m")
    assert table.peek()[0].is_deserted
    table.ann.says("ok")
    assert awaited(table) == ["eve"]


@pytest.mark.parametrize("steps", [("ann", "eve"), ("eve", "ann")])
def test_a_guest_is_told_when_the_players_have_all_left(table, steps):
    table.open("abide", "ann", bots=2)
    table.ann.says("deal")
    for name in steps:
        table.phone(name).says("leave" if name == "ann" else f"join {table.code}")
    assert "The game is paused." in table.eve.last_text and "NEW" in table.eve.last_text


def test_someone_who_left_and_stayed_to_watch_can_be_removed(playing):
    playing.bob.says("leave")
    playing.bob.says(f"watch {playing.code}")
    playing.ann.says("kick bob; say he has gone")
    assert "has removed you" in playing.bob.last_text


def test_watching_a_groups_other_table_does_not_cost_a_seat(table):
    table.ann.says("new abide", in_group=True)
    for name in ("bob", "cat", "dan", "eve", "fay", "gus"):
        table.phone(name).says("join", in_group=True)
    table.ann.says("deal", in_group=True)
    table.code = table.record_of(table.ann).table
    [other] = set(table.record_of(table.group).at) - {table.code}
    assert "You have a seat at another" in table.ann.says(f"watch {other}")
    assert table.peek()[0].seats[0].present
    table.zed.says(f"join {table.code}")
    assert "You have a seat at another" in table.zed.says(f"watch {other}")


def test_someone_removed_from_one_of_a_groups_tables_is_not_seated_at_another(table):
    table.ann.says("new abide; set laps 1; set timer off", in_group=True)
    first = table.code
    for name in ("bob", "cat", "dan", "eve", "fay", "gus"):
        table.phone(name).says("join", in_group=True)
    table.ann.says("deal", in_group=True)
    [second] = set(table.record_of(table.group).at) - {first}
    removed = table.peek(first)[0].seats[-1].name
    table.ann.says(f"kick {removed}", in_group=True)
    assert "You're watching" not in table.phone(removed.lower()).says(f"watch {second}")
    table.code = first
    table.play_out()
    table.ann.says("again", in_group=True)
    table.code = second
    table.play_out()
    table.phone(removed.lower()).says("join", in_group=True)
    assert f"{removed} was removed, and asks" in everything(table.ann)
    assert removed not in table.peek(second)[0].names
