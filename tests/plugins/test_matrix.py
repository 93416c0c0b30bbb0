"""The Matrix plugin, against a real Synapse."""

from contextlib import AsyncExitStack
from functools import partial

import pytest
from facedown_matrix.adapter import MatrixAdapter, MatrixSettings
from facedown_matrix.events import VOTE
from nio import RoomPreset

from facedown import Misconfigured
from facedown.testing import AdapterChecks, Room
from tests.needs import ROOT
from tests.standins.matrix import Homeserver, until
from tests.standins.program import install, run


class TestEncrypted(AdapterChecks):
    adapter = MatrixAdapter

    @pytest.fixture(autouse=True)
    def _synapse(self, synapse):
        self.synapse = synapse

    async def set_up(self, stack, url):
        self.server = Homeserver(self.synapse, stack)
        return self.server.settings

    async def player(self, name):
        return await self.server.person(name)

    async def group(self, players):
        return await self.server.group(players)

    # Synapse cannot be told to fail. What it refuses by itself is tested below.
    test_a_failure_is_raised_as_what_it_is = None


@pytest.fixture
def matrix(synapse):
    stack = AsyncExitStack()
    with Room(_simulated=False) as room:

        def start(**how):
            server = room.server = Homeserver(synapse, stack, **{"encrypted": False} | how)
            given = MatrixSettings(**server.settings)
            room.builders["matrix"] = partial(MatrixAdapter, given)
            room.hears = lambda who, words: room.run(until(lambda: words in "".join(who.texts)))
            room.start()
            return room

        yield start
        room.stop()
        room.run(stack.aclose())


def test_a_room_joins_by_poll_and_each_hand_goes_to_a_new_encrypted_chat(matrix):
    room = matrix()
    ann, bob = (room.run(room.server.person(name, chats=False)) for name in ("Ann", "Bob"))
    group = room.run(room.server.group([ann, bob]))
    room.run(bob.say("new shoes", group.room))
    room.run(bob.send(VOTE, {VOTE: {"answers": ["pizza"]}}, group.room))
    room.run(group.say(ann, "new shoes"))
    room.run(until(lambda: "Join" in bob.answers(group.room)))
    assert bob.room is None
    room.run(bob.tap("Join", group.room))
    room.hears(bob, "You're in")
    room.run(group.say(ann, "say @room <b>hi</b>"))
    room.run(group.say(ann, "deal"))
    for each in (ann, bob):
        room.hears(each, "Hand: ")
        assert each.client.rooms[each.room].encrypted
    room.hears(group, "Waiting for")
    posts = ann.contents("m.room.message", group.room)
    assert not any("Hand: " in p["body"] or "<b>hi" in p["formatted_body"] for p in posts)
    assert all(p["m.mentions"].keys() == {"user_ids"} for p in posts)
    assert {ann.id, bob.id} & {user for p in posts for user in p["m.mentions"]["user_ids"]}


@pytest.mark.parametrize("has_link", [True, False])
def test_a_mention_of_the_second_of_two_sams_removes_him(matrix, has_link):
    room = matrix()
    ann, first, second = people = [room.run(room.server.person(n)) for n in ("Ann", "Sam", "Sam")]
    group = room.run(room.server.group(people))
    for person, text in zip(people, ("new abide", "join", "join"), strict=True):
        room.run(group.say(person, text))
        room.hears(group if person is ann else person, "Code: " if person is ann else "You're in")
    mention = {"m.mentions": {"user_ids": [second.id]}}
    if has_link:
        mention["format"] = "org.matrix.custom.html"
        mention["formatted_body"] = f'!kick <a href="https://matrix.to/#/{second.id}">Sam</a>'
    room.run(ann.say("!kick Sam", group.room, **mention))
    room.hears(second, "has removed you")
    assert "has removed you" not in "".join(first.texts)


def test_what_is_said_while_the_host_is_down_counts_once_and_an_edit_never(matrix):
    room = matrix(encrypted=True)
    ann = room.run(room.server.person("Ann"))
    room.run(ann.say("new abide; bot"))
    room.hears(ann, "Vera")
    room.stop()
    room.run(
        ann.say(
            "bot",
            **{
                "m.relates_to": {
                    "rel_type": "m.replace",
                    "event_id": next(iter(ann.events[ann.room])),
                }
            },
        )
    )
    room.run(ann.say("> <@bot> close\n\nbot"))
    room.start()
    room.run(ann.say("stats"))
    room.hears(ann, "finished a game")
    assert "Salty" in "".join(ann.texts) and "Pixel" not in "".join(ann.texts)


def test_a_private_chat_that_gains_a_member_gets_no_more_secrets(matrix):
    room = matrix()
    ann, eve = room.run(room.server.person("Ann")), room.run(room.server.person("Eve", chats=False))
    room.open("shoes", "zed", bots=2)
    room.run(ann.say(f"join {room.code}"))
    room.hears(ann, "You're in")
    room.run(ann.client.room_invite(old := ann.room, eve.id))
    room.run(until(lambda: eve.id in room.runtime.adapters["matrix"]._client.rooms[old].users))
    room.zed.says("deal")
    room.hears(ann, "Hand: ")
    assert ann.room != old and "Hand: " not in str(ann.events[old])
    room.run(ann.client.room_leave(ann.room))
    room.hears(room.zed, "Ann can't be reached")


def test_an_invitation_that_cannot_be_taken_up_holds_up_nobody(matrix):
    room = matrix()
    ann = room.run(room.server.person("Ann"))
    room.stop()
    emptied = room.run(ann.client.room_create(invite=[room.server.bot]))
    room.run(ann.client.room_leave(emptied.room_id))
    room.start()
    room.run(ann.say("new abide"))
    assert room.hears(ann, "Code: ")


def test_a_rate_limit_between_a_text_and_its_poll_repeats_nothing(matrix, synapse):
    room = matrix()
    ann = room.run(room.server.person("Ann"))
    synapse.limit(room.server.bot, messages_per_second=1, burst_count=1)
    room.run(ann.say("hello"))
    room.run(until(lambda: ann.buttons))
    assert len(ann.texts) == 1


@pytest.mark.parametrize("exempt", [True, False])
def test_doctor_notices_a_rate_limit(matrix, exempt):
    room = matrix(exempt=exempt)
    adapter = room.runtime.adapters["matrix"]
    room.stop()  # Doctor connects an adapter, but does not run it.

    async def examine():
        async with adapter.connect():
            return await adapter.check()

    who, burst = room.run(examine())
    assert room.server.bot in who and isinstance(burst, Misconfigured) != exempt


def test_doctor_names_a_bad_token(synapse, tmp_path, monkeypatch):
    settings = {"matrix_homeserver": synapse.url, "matrix_token": "wrong"}
    install(tmp_path, "facedown_matrix", "matrix = facedown_matrix")
    monkeypatch.setenv("PYTHONPATH", f"{tmp_path}:{ROOT}/plugins/facedown-matrix")
    printed = run("doctor", folder=tmp_path, **settings).stdout
    assert "FAIL  matrix: the homeserver refused FACEDOWN_MATRIX_TOKEN" in printed


def lobby(room, **how):
    """Bob has opened a table in a room that Ann made."""
    ann, bob = (room.run(room.server.person(name)) for name in ("Ann", "Bob"))
    group = room.run(room.server.group([ann, bob], **how))
    room.run(group.say(bob, "new abide"))
    room.hears(group, "Code: ")
    return group, ann, bob


def as_bot(room, method, path, **body):
    return room.run(room.server.call(room.server.settings["token"], method, path, **body))


def as_person(room, person, method, path, **body):
    return room.run(room.server.call(person.client.access_token, method, path, **body))


def test_the_creator_of_a_version_12_room_is_an_admin(matrix):
    room = matrix()
    group, ann, _ = lobby(room, room_version="12")
    room.restart()
    room.run(group.say(ann, "close"))
    assert room.hears(group, "An admin closed the table")


def test_a_question_to_the_bot_by_name_is_answered_in_its_thread(matrix):
    room = matrix()
    group, ann, _ = lobby(room)
    thread = {"rel_type": "m.thread", "event_id": next(iter(ann.events[group.room]))}
    more = {"m.mentions": {"user_ids": [room.server.bot]}, "m.relates_to": thread}
    room.run(ann.say("facedown: table", group.room, **more))
    room.hears(group, "Abide by the Rules, table")
    assert thread.items() < ann.contents("m.room.message", group.room)[-1]["m.relates_to"].items()


def test_someone_who_blocks_invitations_leaves_the_bot_in_no_empty_room(matrix):
    room = matrix()
    ann, bob = room.run(room.server.person("Ann")), room.run(room.server.person("Bob", chats=False))
    group = room.run(room.server.group([ann, bob]))
    path = f"/user/{bob.id}/account_data/m.invite_permission_config"
    as_person(room, bob, "PUT", path, default_action="block")
    room.run(group.say(ann, "new abide"))
    room.run(group.say(bob, "join"))
    room.hears(group, "Bob can't be reached")
    assert len(as_bot(room, "GET", "/joined_rooms")["joined_rooms"]) == 2


def test_a_table_follows_its_room_to_an_upgrade(matrix):
    room = matrix()
    group, ann, bob = lobby(room)
    path = f"/rooms/{group.room}/upgrade"
    group.room = as_person(room, ann, "POST", path, new_version="12")["replacement_room"]
    room.run(ann.client.room_invite(group.room, room.server.bot))
    room.run(
        until(lambda: room.server.bot in getattr(ann.client.rooms.get(group.room), "users", ()))
    )
    room.run(bob.say("bot"))
    assert room.hears(group, "Vera joined")


def test_nothing_is_lost_to_a_change_of_name_or_a_flood_while_the_host_is_down(matrix):
    room = matrix()
    group, ann, bob = lobby(room)
    room.stop()
    room.run(group.say(bob, "bot"))
    for _ in range(105):
        room.run(ann.say("chat", group.room))
    room.run(group.say(bob, "bot"))
    as_bot(room, "PUT", f"/profile/{room.server.bot}/displayname", displayname="Dealer")
    room.start()
    assert room.hears(group, "Seats: Bob, Vera (computer), Salty (computer)")


def test_one_time_keys_that_have_run_out_are_refilled(matrix):
    room = matrix(encrypted=True)
    ann = room.run(room.server.person("Ann"))
    device = room.runtime.adapters["matrix"]._client.device_id
    room.stop()
    wanted = {room.server.bot: {device: "signed_curve25519"}}
    while as_person(room, ann, "POST", "/keys/claim", one_time_keys=wanted)["one_time_keys"]:
        pass
    room.start()
    room.run((bob := room.run(room.server.person("Bob"))).say("stats"))
    assert room.hears(bob, "finished a game")


@pytest.mark.parametrize("preset", [RoomPreset.trusted_private_chat, RoomPreset.private_chat])
def test_someone_who_is_invited_later_cannot_read_the_hands_already_sent(matrix, preset):
    room = matrix(encrypt=False)
    ann, eve = (room.run(room.server.person(name, chats=False)) for name in ("Ann", "Eve"))
    ann.room = room.run(ann.opens(preset=preset))
    room.run(ann.say("new shoes; bot 3; deal"))
    room.hears(ann, "Hand: ")
    assert not ann.client.rooms[ann.room].encrypted
    room.run(ann.client.room_invite(ann.room, eve.id))
    room.run(until(lambda: ann.room in eve.client.rooms))
    assert "Hand: " not in str(
        as_person(room, eve, "GET", f"/rooms/{ann.room}/messages?dir=b&limit=99")
    )


def test_keys_that_a_restore_has_left_behind_are_a_problem(matrix, tmp_path):
    room = matrix(encrypted=True)
    room.run(room.server.person("Ann"))
    moved = MatrixSettings(**room.server.settings | {"keys": tmp_path})
    room.builders["matrix"] = partial(MatrixAdapter, moved)
    room.restart()
    room.wait(1.5)
    assert "log in again" in str(room.run(room.runtime.problems()))
