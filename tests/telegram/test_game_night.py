"""A whole group, at as many tables as it takes."""

import random
import re

import pytest

from tests.telegram.party import labels, plain


def people_at(tables):
    return [{seat.name for seat in table.seats if seat.held} for table in tables]


def ends(party):
    return [post for post in party.group.posts if "Game over" in post.text]


@pytest.mark.parametrize(("people", "sizes"), [(8, [4, 4]), (20, [5, 5, 5, 5])])
@pytest.mark.slow
def test_from_new_to_a_rematch_with_one_leaving_and_one_arriving(party, people, sizes):
    party, chance = party(people), random.Random(people)
    ann, bob = party.users[:2]
    party.join()
    party.says(ann, "/set laps 2")
    assert f"{len(sizes)} tables" in party.lobby.text
    party.says(ann, "/deal")
    party.room.wait(15)
    first = people_at(party.tables)
    assert [len(each) for each in first] == sizes
    assert {table.settings["laps"] for table in party.tables} == {"2"}
    assert sorted(post.text[:7] for post in party.boards) == [
        f"Table {n + 1}" for n in range(len(sizes))
    ]

    party.says(bob, "/leave")
    party.users[1] = zoe = party.telegram.user("Zoe")
    party.taps(zoe, "Join", party.boards[-1])
    assert "next deal" in zoe.texts[-1]
    party.play_on_panels(chance, until=lambda: len(ends(party)) == len(sizes))
    party.room.wait(20)
    party.says(party.users[2], "/again")
    party.room.wait(30)

    second = people_at(party.tables)
    assert [len(each) for each in second] == sizes
    assert set().union(*second) == {user.name for user in party.users}
    assert any(sum(bool(new & old) for old in first) > 1 for new in second)
    assert [post for post in party.group.posts if post.buttons] == party.boards
    for user in party.users:
        assert [post for post in user.posts if post.buttons] == [user.posts[-1]]
    assert set(party.telegram.refusals) <= {"Bad Request: message is not modified"}


@pytest.mark.parametrize(("people", "sizes"), [(2, [2]), (5, [3, 2]), (9, [3, 3, 3])])
def test_computer_players_fill_each_table_of_shoes(party, people, sizes):
    party = party(people, opens=False)
    party.says(party.users[0], "/new shoes")
    party.join()
    party.taps(party.users[0], "Deal", party.lobby)
    party.room.wait(10)
    assert sorted(map(len, people_at(party.tables)), reverse=True) == sizes
    assert {len(table.seats) for table in party.tables} == {4}
    assert len({name for table in party.tables for name in table.names}) == 4 * len(sizes)


def test_a_busy_table_does_not_keep_the_others_from_their_boards(party):
    party, chance = party(15), random.Random(1)
    party.join()
    party.says(party.users[0], "/deal")
    party.room.wait(15)
    busy, _, calm = people_at(party.tables)
    users = {user.name: user for user in party.users}
    for name in busy:
        party.does(users[name].say("rule any"), 0)
    party.does(users[leaver := min(calm)].say("leave"), 0)
    for _ in range(7):
        for name in busy:
            party.does(users[name].say(chance.choice(["pass", "rule any"])), 0.2)
    assert f"{leaver} left" in party.news


def test_a_table_that_ends_early_can_play_again_beside_one_that_has_not(party):
    party = party(6)
    party.join()
    party.says(party.users[0], "/set laps 1; deal")
    party.room.wait(7)
    before, everyone = people_at(party.tables), party.users
    party.users = [user for user in everyone if user.name in before[1]]
    party.play_on_panels(random.Random(2), until=lambda: ends(party))
    assert "rematch mixes" in ends(party)[0].text
    party.taps(party.users[0], "Play again", ends(party)[0])
    assert people_at(party.tables) == before
    assert ends(party)[0].buttons == []


def test_an_admin_closes_every_table_and_a_lost_group_leaves_them_all_playing(party):
    closed, lost = party(6), party(6)
    for each in (closed, lost):
        each.join()
        each.says(each.users[0], "/deal")
        each.room.wait(7)
    closed.group.admins.add((admin := closed.telegram.user("Root")).id)
    closed.says(admin, "/close")
    closed.room.wait(7)
    assert len(ends(closed)) == 2 and closed.boards == []
    lost.does(lost.group.membership("kicked", lost.users[0]))
    assert all("carry on here" in user.texts[-1] for user in lost.users)


@pytest.mark.parametrize("game", ["abide", "shoes", "eights", "gofish", "hearts"])
def test_a_whole_game_by_taps_in_the_group_alone_is_quiet(party, game):
    party, chance = party(4, opens=False), random.Random(3)
    party.says(party.users[0], f"/new {game}")
    party.join()
    if game in ("eights", "hearts"):
        party.says(party.users[0], "/set quick")
    party.taps(party.users[0], "Deal", party.lobby)
    party.play_on_panels(chance, until=lambda: ends(party))
    posts, moves = party.group.sent, party.table.saved.step
    assert "stand-in" not in "".join(party.group.shown)
    assert 3 * len(posts) <= moves
    assert [post.silent for post in posts].count(False) == 1
    assert [post for post in party.group.posts if post.buttons] == ends(party)
    assert party.telegram.refusals == []


def test_every_call_stays_in_the_chat_though_few_get_a_post(party):
    party = party(2)
    ann, bob = party.deal(["banned ks", "banned 2c"])
    posts = len(party.group.sent)
    party.taps(ann, "2♣")
    assert len(party.group.sent) == posts and "ABIDE BY THE RULES" in party.boards[0].text
    for user in [bob, ann] * 4:
        party.taps(user, "Pass (draw 1)")
    assert len(party.group.sent) == posts and party.news.count("passed") < 8
    party.does(bob.say("guess ann vip"))
    [board] = party.boards
    assert board is party.group.posts[-1] and board.silent and "Wrong!" in board.text
    assert party.news.count("ABIDE BY THE RULES") == party.news.count("Top card") == 1


def test_a_reminder_rings_and_mentions_its_player(party):
    party = party(2)
    ann, _ = party.deal()
    party.room.wait(90)
    post = party.group.posts[-1]
    assert not post.silent and re.search(rf"⏰.*id={ann.id}", post.html)
    assert party.boards == [post]


@pytest.mark.parametrize("how", ["seen", "counted", "asked"])
def test_a_board_that_chat_has_buried_is_posted_afresh(party, how):
    party = party(2, is_super=how == "counted")
    ann, bob = party.deal()
    party.telegram.privacy, [old] = how != "seen", party.boards
    party.taps(ann, "Pass (draw 1)")
    assert party.boards == [old]
    for _ in range(10):
        party.does(bob.say("ha ha", party.group), 0)
    party.says(bob, "/table" if how == "asked" else "/pass")
    [board] = party.boards
    assert board is party.group.posts[-1] is not old and board.silent
    assert party.news.count("Ann passed") == 1
    party.does(ann.say("leave"))
    assert "Ann left" in board.text


def finished(party):
    party.join()
    party.says(party.users[0], "/set laps 1; deal")
    party.play_on_panels(random.Random(4), until=lambda: ends(party))
    return party


def test_a_bystander_cannot_wipe_the_score_and_is_offered_a_seat(party):
    party = finished(party(2))
    code, mal = party.code, party.telegram.user("Mal")
    wins = [seat.wins for seat in party.table.seats]
    assert labels(ends(party)[0]) == ["Play again", "Lobby", "Join"]
    party.says(mal, "/new")
    assert labels(party.group.posts[-1]) == ["Join"]
    party.taps(mal, "Join", party.group.posts[-1])
    assert party.code == code and [seat.wins for seat in party.table.seats] == [*wins, 0]
    party.taps(mal, "Deal", party.lobby)
    assert people_at(party.tables) == [{"Ann", "Bob", "Mal"}]


def test_standings_outlive_a_table_and_a_move_and_obey_forget_me(party):
    party = finished(party(3))
    ann, bob, _ = party.users
    party.says(ann, "/close")
    party.room.stop()
    party.room.start()
    party.does(party.telegram.push(message=party.group.upgrade()))
    party.says(ann, "/top")
    top = party.group.texts[-1]
    assert len(re.findall(r"(?m)^\d\. (Ann|Bob|Cat): won [01] of 1 game$", top)) == 3
    assert re.match(r"1\. \w+: won 1", top)
    party.does(bob.say("forget me"))
    party.topic = 5
    party.says(ann, "/top")
    assert sorted(re.findall(r"\. (\w+):", party.group.texts[-1])) == ["Ann", "Cat"]


def test_next_tells_each_person_once_wherever_they_can_be_reached(party):
    party = party(4, opens=False)
    ann, _, cat, dan = party.users
    party.does(cat.say("/start"))
    for user in (cat, dan):
        party.says(user, "/next")
    party.says(ann, "/new")
    assert not party.lobby.silent and f"id={dan.id}" in party.lobby.html
    party.taps(cat, "Join")
    assert party.table.seats[-1].name == "Cat" and party.table.seats[-1].grouped
    party.says(dan, "/next")
    assert labels(party.group.posts[-1]) == ["Join"]
    party.says(ann, "/close")
    party.says(ann, "/new")
    assert party.lobby.silent and sum("There are seats" in text for text in cat.texts) == 1


def test_next_hears_of_the_end_of_a_game(party):
    party = party(2)
    party.join()
    party.says(party.users[0], "/set laps 1; deal")
    party.says(zoe := party.telegram.user("Zoe"), "/next")
    party.play_on_panels(random.Random(4), until=lambda: ends(party))
    assert f"id={zoe.id}" in ends(party)[0].html and not ends(party)[0].silent


def test_the_buttons_of_a_finished_game_go_after_a_week(party):
    party = finished(party(2, mode="webhook"))
    party.room.stop()
    party.room.builders, telegram = {"local": party.room.builders["local"]}, party.room.builders
    party.room.start()
    party.room.wait(7 * 86400 - 600)
    party.room.stop()
    party.room.builders = telegram
    party.room.start()
    assert party.group.keyboard
    party.room.wait("10m")
    assert not any(chat.keyboard for chat in (party.group, *party.users))
    party.says(party.users[0], "/again")
    assert "calls a rematch" in plain(party.boards[0].text)


def test_a_silent_owner_does_not_hold_up_the_lobby(party):
    party = party(3)
    party.join()
    _, bob, _ = party.users
    party.room.wait("9m")
    assert party.taps(bob, "Deal", party.lobby).startswith("Only Ann can do that.")
    party.room.wait("1m")
    assert party.taps(bob, "Deal", party.lobby) == "" and party.table.running


def test_join_stays_in_reach_while_the_settings_are_open(party):
    party = party(2)
    party.join()
    party.taps(party.users[1], "Settings", post := party.lobby)
    assert "Join" in labels(post)
    party.taps(party.telegram.user("Zoe"), "Back", post)
    assert "Code: " in post.text


def test_the_host_and_the_buttons_reach_across_a_groups_tables(party):
    party = party(7)
    ann = party.users[0]
    party.join()
    party.says(ann, "/set laps 1; deal")
    party.room.wait(7)
    elsewhere = min(people_at(party.tables)[1])
    party.says(ann, f"/kick {elsewhere}")
    assert f"{elsewhere} was removed" in party.boards[1].text
    party.says(party.telegram.user("Zoe"), "/table")
    assert party.code in party.group.texts[-1]
    party.play_on_panels(random.Random(2), until=lambda: len(ends(party)) == 2)
    [other] = [post for post in ends(party) if post.text.startswith("Table 2")]
    assert party.taps(ann, "Lobby", other) == "" and len(party.table.seats) == 6
