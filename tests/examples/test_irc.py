import asyncio
from contextlib import AsyncExitStack
from functools import partial

import pytest
from facedown_irc import IrcAdapter

from facedown.testing import AdapterChecks, Room
from tests.needs import need
from tests.standins.irc import CHANNEL, PROGRAM, Ircd
from tests.standins.program import until

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _needs_irc():
    need(PROGRAM, "ngIRCd")


class TestConformance(AdapterChecks):
    adapter = IrcAdapter

    async def set_up(self, stack, url):
        self.ircd = await stack.enter_async_context(Ircd())
        return self.ircd.settings

    async def player(self, name):
        return await self.ircd.person(name)


@pytest.fixture
def connect():
    """Returns a room whose host is on a fresh server, as `room.ircd`."""
    adapter, servers = IrcAdapter, AsyncExitStack()
    with Room(_simulated=False) as room:
        room.ircd = room.run(servers.enter_async_context(Ircd()))

        def start(**settings):
            room.builders["irc"] = partial(
                adapter, adapter.settings_type(**room.ircd.settings | settings)
            )
            room.start()
            return room

        start.ircd, start.run = room.ircd, room.run
        yield start
        room.stop()
        room.run(servers.aclose())


def hears(room, lines, words):
    return room.run(until(lambda: next((line for line in lines if words in line), None)))


def dealt_in(room):
    ann = room.run(room.ircd.person("ann"))
    room.open("shoes", "zed", bots=2)
    room.run(ann.say(f"join {room.code}"))
    hears(room, ann.texts, "You're in")
    room.zed.says("deal zed")
    hears(room, ann.texts, "Hand: ")
    return ann


def test_a_channel_hosts_the_game_and_hands_stay_private(connect):
    room = connect()
    ann, bob = (room.run(room.ircd.person(nick)) for nick in ("ann", "bob"))
    room.run(ann.say("new shoes is what I'd like", CHANNEL))
    room.run(ann.say("!weather london", CHANNEL))
    room.run(ann.say("!new shoes", CHANNEL))
    hears(room, bob.channel, "Code: ")
    assert "don't know" not in "".join(bob.channel)
    room.run(bob.say("!join", CHANNEL))
    hears(room, bob.channel, "Bob joined")
    room.run(ann.say("!bot 2; deal ann", CHANNEL))
    hears(room, bob.texts, "Hand: ")
    hears(room, bob.channel, "Waiting for Ann")
    room.run(bob.say("!hand", CHANNEL))
    hears(room, bob.channel, "private chat")
    assert sum("Code: " in line for line in bob.channel) == 1
    assert not any("Hand: " in line for line in bob.channel)


@pytest.mark.parametrize("going", ["QUIT", "NICK annie", f"PART {CHANNEL}\r\nQUIT"])
def test_a_hand_does_not_follow_a_nickname(connect, going):
    room = connect()
    room.run(dealt_in(room).send(going))
    hears(room, room.zed.texts, "Ann can't be reached")
    room.wait(0.3)
    impostor = room.run(room.ircd.person("ann"))
    room.run(impostor.say(f"join {room.code}"))
    room.run(impostor.say("hand"))
    hears(room, impostor.texts, "not in this game")
    assert not any("Hand: " in line for line in impostor.texts)


def test_someone_whose_quit_would_go_unseen_is_asked_to_join_the_channel(connect):
    room = connect()
    room.run(room.ircd.person("witness"))
    lurker = room.run(room.ircd.person("lurker", joins=False))
    room.run(lurker.say("new abide"))
    assert hears(room, lurker.texts, f"Join {CHANNEL} first")


def test_an_account_keeps_its_seat_under_another_nickname(connect):
    """ngIRCd has no accounts, so this feeds the client the lines of a server that has."""
    room = connect()
    old, new = (room.run(room.ircd.person(nick)) for nick in ("old", "new"))
    room.wait(0.3)
    feed = room.runtime.adapters["irc"].irc.process_data
    feed(b"@account=ann :old!u@h PRIVMSG facedown :new shoes; bot 3; deal old\r\n")
    hand = hears(room, old.texts, "Hand: ")
    feed(b":old!u@h QUIT :bye\r\n@account=ann :new!u@h PRIVMSG facedown :hand\r\n")
    assert hears(room, new.texts, "Hand: ") == hand


def test_it_reconnects_over_tls(connect, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(connect.ircd.folder / "cert.pem"))
    room = connect(port=connect.ircd.tls_port, tls=True)
    room.run(room.ircd.person("early"))
    room.ircd.kill()
    room.run(asyncio.sleep(0.2))
    assert "irc/run" in room.run(room.runtime.problems())
    room.run(room.ircd.start())
    ann = room.run(room.ircd.person("ann"))
    room.run(ann.say("hello"))
    assert hears(room, ann.texts, "NEW abide")


def test_a_line_that_is_long_in_bytes_arrives_whole(connect):
    room = connect()
    ann = dealt_in(room)
    room.zed.says("say " + "🂡" * 110 + " end")
    hears(room, ann.texts, "end")
    assert "".join(ann.texts).count("🂡") == 110


def test_an_invitation_gives_the_nickname_that_the_bot_got(connect):
    connect.run(connect.ircd.person("facedown", joins=False))
    room = connect()
    room.run(room.ircd.person("witness"))
    assert "/msg facedown_ JOIN" in room.zed.says("new abide")


def test_a_channel_that_will_not_let_the_bot_in_shows_in_health(connect):
    ann = connect.run(connect.ircd.person("ann", joins=False))
    connect.run(ann.send(f"JOIN {CHANNEL}\r\nMODE {CHANNEL} +i"))
    hears(connect, ann.lines, "+i")
    room = connect()
    room.run(until(lambda: room.runtime.counts["restarts", "irc", "failed"]))
    assert "FACEDOWN_IRC_CHANNEL (inviteonlychan)" in room.run(room.runtime.problems())["irc/run"]
