"""Seventeen situations that have broken other game bots."""

import asyncio

import pytest

from tests.standins.telegram import error
from tests.telegram.party import plain


def together(*actions):
    async def gather():
        return await asyncio.gather(*actions)

    return gather()


def hand_of(party, user):
    party.does(user.say("/hand"))
    return plain(user.texts[-1]).partition("\n")[0]


def test_1_the_host_restarts_mid_game(party):
    party = party(3)
    ann, bob, _ = party.deal()
    party.room.stop()
    press = ann.press_of(ann.keyboard, ann.keyboard.button("7♥")["callback_data"])
    party.room.run(party.telegram.push(callback_query=press))
    party.room.start()
    party.room.wait(7)
    assert party.news.count("Ann played 7H") == 1
    assert ann.keyboard is None and bob.keyboard


def test_2_leaving_and_rejoining_brings_no_fresh_hand(party):
    party = party(3)
    _, bob, _ = party.deal()
    party.says(bob, "/leave")
    party.says(bob, "/join")
    assert hand_of(party, bob) == "Hand: 2D 3D 4D 5D 7D"


def test_3_a_player_times_out_while_owing_a_choice(party):
    party = party(2)
    ann, bob = party.users
    party.join()
    party.taps(ann, "Deal", party.lobby)
    party.taps(ann, "Surprise me")
    party.taps(bob, "Skip")
    party.room.wait("3m")
    assert "Time's up for Bob" in party.news
    assert "starts." in party.news
    party.does(bob.say("7"))
    assert "Skip (7)" not in bob.texts[-1]


def test_4_a_group_wants_no_timer(party):
    party = party(3)
    party.join()
    party.says(party.users[0], "/set timer off")
    ann, _, _ = party.deal()
    party.room.wait("5h")
    assert "Time's up" not in party.news
    assert party.taps(ann, "7♥") == ""


def test_5_an_absent_player_with_no_username_is_removed(party):
    party = party(3)
    ann, _, _ = party.deal()
    party.does(ann.say("/kick"))
    party.taps(ann, "Bob")
    assert "Bob was removed" in party.news


def test_6_an_abandoned_lobby_does_not_block_the_chat(party):
    party = party(3)
    _, bob, cat = party.users
    old = party.code
    party.says(bob, "/new")
    party.says(bob, "/close")
    assert party.code == old and party.table.open
    party.room.wait("10m")
    party.says(bob, "/new")
    assert party.code != old
    party.group.admins.add(cat.id)
    party.says(cat, "/close")
    assert not party.table.open


def test_7_each_forum_topic_has_its_own_table(party):
    party = party(3, topic=11)
    party.deal()
    assert {post.topic for post in party.group.posts} == {11}
    dan, party.topic = party.telegram.user("Dan"), 12
    party.says(dan, "/new")
    assert party.lobby.topic == 12
    # In a group with no topics, a reply carries a thread id too.
    party.topic = None
    party.says(party.telegram.user("Eve"), "/new", message_thread_id=99)
    assert party.lobby.topic is None


def test_8_nobody_is_dealt_in_before_the_bot_can_reach_them(party):
    party = party(3)
    ann, bob, cat = party.users
    party.taps(bob, "Join", party.lobby)
    party.says(cat, "/join")
    party.says(ann, "/back")
    assert "can't reach Ann" in party.taps(ann, "Deal", party.lobby)
    assert party.table.names == ["Ann", "Bob"]
    party.taps(ann, "Join", party.lobby)
    bob.closed = "Forbidden: bot was blocked by the user"
    party.taps(ann, "Deal", party.lobby)
    assert "Bob can't be reached. A stand-in" in party.news


def test_9_more_press_join_at_once_than_there_are_seats(party):
    party = party(41)
    party.does(together(*(user.tap(party.lobby, "Join") for user in party.users)))
    assert len(party.table.seats) == 40
    assert sum("table is full" in user.texts[-1] for user in party.users) == 1


def test_10_a_button_from_turns_ago_or_from_the_last_game(party):
    party = party(3)
    deal = party.lobby.button("Deal")["callback_data"]
    ann, bob, cat = party.deal()
    post, old = ann.keyboard, ann.keyboard.button("2♣")["callback_data"]
    for user in (ann, bob, cat):
        party.taps(user, "Pass (draw 1)")
    assert "out of date" in party.does(ann.press(post, old))
    party.says(ann, "/close")
    party.says(ann, "/new")
    party.says(ann, "/bot")
    assert "out of date" in party.does(ann.press(party.lobby, deal))
    assert party.table.stage == "lobby"


def test_11_a_button_is_pressed_twice_quickly(party):
    party = party(2)
    ann, _ = party.users
    for post, label in ((lambda: party.lobby, "Add computer player"), (lambda: ann.keyboard, "7♥")):
        popups = party.does(together(ann.tap(post(), label), ann.tap(post(), label)))
        assert popups == ["", "That button is out of date."]
        if label != "7♥":
            party.deal()
    assert party.table.names == ["Ann", "Vera", "Bob"]
    assert party.news.count("Ann played") == 1


def test_12_shared_invisible_and_changing_names(party):
    party = party(4)
    for user, name in zip(party.users[1:], ["Ann", "\u3164\u200b", "<b>&Zoë</b>"], strict=True):
        user.name = name
    party.join()
    assert party.table.names == ["Ann", "Ann2", "Player", "B"]
    party.users[0].name = "Bob"
    party.taps(party.users[0], "Deal", party.lobby)
    assert "with Ann, Ann2, Player and B." in party.news


def test_13_an_anonymous_admin_sends_new(party):
    party = party(2, opens=False)
    anonymous = {
        "from": {"id": 1087968824, "is_bot": True, "first_name": "Group"},
        "sender_chat": party.group.wire(),
    }
    party.says(party.users[0], "/new", **anonymous)
    party.says(party.users[0], "/join", **anonymous)
    assert "Press Join" in party.news
    assert party.table.seats == []
    party.join()
    assert party.taps(party.users[0], "Deal", party.lobby) == ""


def test_14_a_bystander_presses_deal_or_someone_elses_card(party):
    party = party(3)
    mal = party.telegram.user("Mal")
    party.join()
    assert party.taps(mal, "Deal", party.lobby) == "Join the table first."
    assert party.taps(party.users[1], "Deal", party.lobby).startswith("Only Ann can do that.")
    ann, bob, _ = party.deal()
    for user in (mal, bob):
        assert "out of date" in party.taps(user, "7♥", ann.keyboard)
    assert "You're not in this game." in party.taps(mal, "My hand", party.group.keyboard)
    assert "played" not in party.news


def test_15_one_chat_is_told_to_wait_and_no_other_does(party):
    party = party(3)
    ann, bob, _ = party.deal()
    party.telegram.fail(error(429, "Too Many Requests", retry_after=30), to=party.group.id)
    party.taps(ann, "7♥")
    party.taps(bob, "2♦")
    party.room.wait(14)
    assert "played" not in party.news
    party.room.wait(4)
    assert "Ann played 7H.\nBob played 2D." in plain(party.group.texts[-1])


def test_16_the_group_becomes_a_supergroup(party):
    for announced in (True, False):
        each = party(3)
        ann, bob, _ = each.deal()
        message = each.group.upgrade()
        if announced:
            each.does(each.telegram.push(message=message))
        each.taps(ann, "7♥")
        each.says(bob, "/play 2d")
        assert "Ann played 7H" in each.news and "Bob played 2D" in each.news


def test_17_the_bot_is_removed_and_play_goes_on_in_private(party):
    for announced in (True, False):
        each = party(3)
        ann, _, cat = each.deal()
        each.group.closed = "Forbidden: bot was kicked"
        if announced:
            each.does(each.group.membership("kicked", ann))
        each.taps(ann, "7♥")
        assert "Ann played 7H" in plain("".join(cat.texts))


@pytest.mark.parametrize(("language", "text"), [("es", "/cerrar"), ("ru", "/закрыть")])
def test_an_admin_is_one_in_any_language(party, language, text):
    party = party(2)
    party.join()
    party.group.admins.add((admin := party.telegram.user("Root")).id)
    party.does(admin.say(f"/lang {language}"))
    party.says(admin, text)
    assert not party.table.open


@pytest.mark.parametrize("how", ["by a button", "after another command"])
def test_an_admin_removes_a_player(party, how):
    party = party(3)
    party.join()
    party.group.admins.add((admin := party.telegram.user("Root")).id)
    if how == "by a button":
        party.says(admin, "/kick")
        assert party.taps(admin, "Bob", party.group.posts[-1]) == ""
    else:
        party.says(admin, "/table; kick Bob")
    assert party.table.names == ["Ann", "Cat"]
