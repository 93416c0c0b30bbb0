"""Faults that other bots have had in groups, each with others of its kind."""

import re

import pytest

from facedown import Misconfigured
from tests.standins.telegram import error
from tests.telegram.party import labels, plain

FORWARDED = {"forward_origin": {"type": "hidden_user", "date": 1, "sender_user_name": "X"}}


def test_the_bot_greets_a_group_and_shows_commands_as_they_must_be_typed(party):
    party = party(2, opens=False)
    ann, _ = party.users
    party.does(party.group.membership("member", ann))
    [greeting] = party.group.posts
    for text in ("/table", "/menu", "/rules", "/top"):
        party.says(ann, text)
    party.says(ann, re.search(r"/new\S+ shoes", greeting.text)[0])
    assert party.table.game == "shoes"
    party.join()
    for text in ("/menu", "/deal", "/rules", "/new", "/say", "/close"):
        party.says(ann, text)
    shown = "\n".join(party.group.shown)
    assert not re.search(r"\b(NEW|DEAL|BOT|SET|AGAIN|CLOSE|RULES|SAY|PAY|MENU)\b", shown)
    assert set(re.findall(r"(?<!\S)/[a-z]+(@?)", shown)) == {"@"}


@pytest.mark.parametrize(
    ("typed", "answer"),
    [("/dael", "/deal@"), ("/jion", "/join@"), ("/geuss", "/guess@"), ("/wibble", "/menu@")],
)
def test_a_mistyped_command_gets_a_suggestion_unless_it_may_be_another_bots(party, typed, answer):
    party = party(2)
    party.join()
    party.telegram.privacy = False
    party.does(party.users[0].say(typed, party.group))
    assert party.group.posts == [party.lobby]
    party.says(party.users[0], typed)
    assert answer in party.group.texts[-1] and party.table.stage == "lobby"


@pytest.mark.parametrize("text", ["/close@facedown_bot", "Forget me", "/leave@facedown_bot", "7h"])
def test_a_forward_is_never_obeyed(party, text):
    party = party(2)
    ann, _ = party.deal()
    before, channel = party.table, {"id": -1009, "type": "channel"}
    party.does(ann.say(text, **FORWARDED))
    party.says(ann, text, **FORWARDED)
    party.says(ann, "/log", is_automatic_forward=True, sender_chat=channel)
    assert party.table == before and party.group.posts[-1] is party.boards[0]


def test_a_forwarded_invitation_joins(party):
    party = party(2, opens=False)
    ann, bob = party.users
    party.does(ann.say("/new abide"))
    party.does(bob.say(ann.texts[-1], **FORWARDED))
    assert "You're in" in bob.texts[-1]


@pytest.mark.parametrize(
    "text", ["Close!", "close", "Leave", "Kick Bob", "New", "Quiet!", "Again?!", "Hand!"]
)
def test_a_reply_to_the_board_is_chat_and_no_command(party, text):
    party = party(2)
    ann, _ = party.deal()
    before, posts = party.table.seats, len(party.group.sent)
    party.does(ann.say(text, party.group, reply_to_message=party.boards[0].wire()))
    assert party.table.running and party.table.seats == before and len(party.group.sent) == posts


def test_close_as_an_exclamation_is_asked_about_in_private_too(table):
    table.open("abide", "ann", "bob")
    assert "OK" in table.ann.says("Close!") and table.peek()[0].open


REFUSALS = [
    "CHAT_RESTRICTED",
    "CHAT_WRITE_FORBIDDEN",
    "TOPIC_CLOSED",
    "CHAT_SEND_PLAIN_FORBIDDEN",
    "have no write access to the chat",
    "not enough rights to send text messages to the chat",
]


@pytest.mark.parametrize("has_written", [False, True])
def test_nobody_is_left_at_a_table_that_could_not_be_shown(party, has_written):
    party = party(1, opens=False)
    [ann] = party.users
    if has_written:
        party.does(ann.say("/start"))
    party.telegram.fail(error(400, "Bad Request: TOPIC_CLOSED"), to=party.group.id)
    party.says(ann, "/new")
    assert not has_written or "can't write in that group" in ann.texts[-1]
    party.says(ann, "/new")
    assert party.table.names == ["Ann"]


@pytest.mark.parametrize("reason", REFUSALS)
def test_play_goes_on_in_private_when_the_group_is_closed_to_the_bot(party, reason):
    party = party(3)
    ann, bob, cat = party.deal()
    party.telegram.fail(error(400, f"Bad Request: {reason}"), to=party.group.id)
    party.taps(ann, "7♥")
    party.taps(bob, "2♦")
    assert "Bob played 2D" in plain(ann.texts[-1]) and "Ann played 7H" in plain("".join(cat.texts))


def test_a_press_on_an_old_message_in_a_topic_finds_its_table(party):
    party = party(2, topic=11)
    ann, _ = party.users
    party.join()
    press = ann.press_of(party.lobby, party.lobby.button("Deal")["callback_data"])
    press["message"] = {"chat": party.group.wire(), "message_id": party.lobby.id, "date": 0}
    elsewhere = press | {
        "id": "x",
        "message": press["message"] | {"chat": party.telegram.group().wire()},
    }
    assert "out of date" in party.does(party.telegram.ask("callback_query", elsewhere))["text"]
    party.does(party.telegram.ask("callback_query", press))
    assert party.table.running and party.boards[0].topic == 11


@pytest.mark.parametrize("how", ["reply", "username", "link"])
def test_a_player_is_named_by_a_reply_or_a_mention(party, how):
    party = party(3)
    ann, _, cat = party.users
    cat.name, cat.username = "Bob Two", "Kitty_9"
    party.join()
    link = {"type": "text_mention", "offset": 19, "length": 7, "user": cat.user()}
    text, more = {
        "reply": ("/kick", {"reply_to_message": cat.message("hi", party.group)}),
        "username": ("/kick @kitty_9", {}),
        "link": ("/kick Bob Two", {"entities": [link]}),
    }[how]
    party.says(ann, text, **more)
    assert party.table.names == ["Ann", "Bob"]


@pytest.mark.parametrize("name", ["Bo", "Bob"])
def test_the_mention_of_a_bystander_removes_no_player_with_a_like_name(party, name):
    party = party(2)
    party.join()
    user = party.telegram.user(name).user()
    link = {"type": "text_mention", "offset": 19, "length": len(name), "user": user}
    party.says(party.users[0], f"/kick {name}", entities=[link])
    assert party.table.names == ["Ann", "Bob"]
    assert "isn't a player here" in plain(party.group.sent[-1].text)


@pytest.mark.parametrize(
    ("username", "typed", "stays"),
    [("rs1970", "@bob", True), ("", "@bo", True), ("", "@Bob", False)],
)
def test_an_unknown_username_names_only_a_player_who_has_none(party, username, typed, stays):
    party = party(2)
    party.users[1].username = username
    party.join()
    party.says(party.users[0], f"/kick {typed}")
    assert ("Bob" in party.table.names) is stays


def test_a_player_who_joined_in_private_is_named_by_a_mention(party):
    party = party(2)
    party.join()
    party.does((dan := party.telegram.user("Dan")).say(f"/start {party.code}"))
    assert party.table.names == ["Ann", "Bob", "Dan"]
    link = {"type": "text_mention", "offset": 19, "length": 3, "user": dan.user()}
    party.says(party.users[0], "/kick Dan", entities=[link])
    assert party.table.names == ["Ann", "Bob"]


def test_a_bystander_may_be_mentioned_in_another_command(party):
    party = party(3)
    party.join()
    party.says(party.users[0], "/kick Cat\n/say your turn next, @gran")
    assert party.table.names == ["Ann", "Bob"]


@pytest.mark.parametrize("is_playing", [False, True])
def test_a_mention_tells_nobody_an_id(party, is_playing):
    party = party(2)
    ann, bob = party.users
    bob.name = "Al"
    party.join()
    party.does((sam := party.room.twilio.phone()).say(f"{party.code} Sam"))
    mentioned, text = (
        bob if is_playing else party.telegram.user("Al"),
        "/say@facedown_bot Always Al",
    )
    link = {"type": "text_mention", "offset": len(text) - 2, "length": 2, "user": mentioned.user()}
    party.does(ann.say(text, party.group, entities=[link]))
    party.room.wait(120)
    assert 'Ann says "Always Al"' in sam.texts[-1]


@pytest.mark.parametrize("name", ["דני", "محمد"])
def test_a_name_that_runs_right_to_left_is_isolated_wherever_it_is_shown(party, name):
    party = party(2, opens=False)
    ann, bob = party.users
    ann.name = bob.name = name
    party.says(ann, "/new")
    party.deal()
    party.taps(ann, "7♥")
    party.does(bob.say(f"say {name} {name}, 3!"))
    shown = "\n".join([*party.group.shown, *ann.texts, party.opens_panel(ann).text])
    assert f"\u2068{name}\u2069 4, \u2068{name}2\u2069 5" in shown
    assert name not in re.sub("\u2068.*?\u2069", "", shown)
    assert not re.search(r"(?m)^[^\w\u200e]*\u2068", shown)


def test_health_and_doctor_pass_on_why_telegram_cannot_reach_the_webhook(hosted):
    room = hosted(telegram={"mode": "webhook"})
    adapter, failing = room.runtime.adapters["telegram"], {"last_error_date": 5}
    failing["last_error_message"] = "Connection refused"
    room.telegram.webhook_error = failing | {"pending_update_count": 3}
    room.wait(65)
    assert "Connection refused" in room.run(room.runtime.problems())["telegram/receive"]
    with pytest.raises(Misconfigured, match="Connection refused"):
        room.run(adapter.check())
    room.telegram.webhook_error = failing
    room.wait(35)
    assert room.run(room.runtime.problems()) == {} and room.run(adapter.check())
    room.telegram.webhook["url"] = "https://elsewhere.example/hook"
    room.wait(35)
    assert "changed the webhook" in room.run(room.runtime.problems())["telegram/receive"]


def test_a_latecomer_gets_one_button_whatever_they_try(party):
    party = party(2)
    party.deal()
    zoe = party.telegram.user("Zoe")
    for text in ("/new", "/join"):
        party.says(zoe, text)
        assert labels(party.group.posts[-1]) == ["Join"]
    party.taps(zoe, "Join", party.group.posts[-1])
    assert [guest.name for guest in party.table.queue] == ["Zoe"]


def test_in_a_topic_a_bare_kick_is_no_reply_to_its_creator(party):
    party = party(3, topic=11)
    party.group.topic_creator = party.users[1]
    party.join()
    party.says(party.users[0], "/kick")
    assert party.table.names == ["Ann", "Bob", "Cat"]
    assert "Remove whom?" in party.group.sent[-1].text


def test_the_mention_of_a_bystander_removes_no_namesake_who_joined_in_private(party):
    party = party(2)
    party.join()
    party.does(party.telegram.user("Dan").say(f"/start {party.code}"))
    link = {"type": "text_mention", "offset": 19, "length": 3}
    link["user"] = party.telegram.user("Dan").user()
    party.says(party.users[0], "/kick Dan", entities=[link])
    assert party.table.names == ["Ann", "Bob", "Dan"]
