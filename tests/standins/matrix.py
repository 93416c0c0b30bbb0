"""A real Synapse on loopback, and people who use it through nio."""

import asyncio
import hashlib
import hmac
import json
import secrets
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx
import nio
from facedown_matrix.events import POLL, VOTE
from nio.store import SqliteMemoryStore

from facedown.program.ports import free_port
from tests.needs import ROOT
from tests.standins.program import until

PYTHON = ROOT / ".synapse/bin/python"
_NO_LIMIT = {"per_second": 1000, "burst_count": 1000}


class Synapse:
    """Messages have the default rate limit, from which `account` exempts people."""

    def __enter__(self):
        self._folder, port = tempfile.TemporaryDirectory(), free_port()
        config = {
            "server_name": "localhost",
            "listeners": [
                {
                    "port": port,
                    "type": "http",
                    "bind_addresses": ["127.0.0.1"],
                    "resources": [{"names": ["client"]}],
                }
            ],
            "database": {"name": "sqlite3", "args": {"database": ":memory:"}},
            "trusted_key_servers": [],
            "federation_domain_whitelist": [],
            "report_stats": False,
            "signing_key": f"ed25519 a {'A' * 43}",
            "registration_shared_secret": "secret",
            "macaroon_secret_key": "secret",
            "bcrypt_rounds": 4,
            "presence": {"enabled": False},
            "enable_media_repo": False,
        } | dict.fromkeys(["rc_registration", "rc_room_creation"], _NO_LIMIT)
        (Path(self._folder.name) / "config.yaml").write_text(json.dumps(config))
        command = [PYTHON, "-m", "synapse.app.homeserver", "-c", "config.yaml"]
        self._process = subprocess.Popen(command, cwd=self._folder.name, stderr=subprocess.DEVNULL)
        self.url = f"http://127.0.0.1:{port}"
        self._http = httpx.Client(
            base_url=f"{self.url}/_synapse/admin/v1", trust_env=False, timeout=30
        )
        while not self._answers():
            assert self._process.poll() is None, "Synapse did not start"
            time.sleep(0.2)
        token = self._register("admin", "admin")["access_token"]
        self._http.headers["Authorization"] = f"Bearer {token}"
        return self

    def __exit__(self, *_):
        self._http.close()
        self._process.kill()
        self._process.wait()
        self._folder.cleanup()

    def _answers(self):
        with suppress(httpx.ConnectError):
            return self._http.get("/server_version").is_success

    def _register(self, name, kind):
        nonce, user = (
            self._http.get("/register").json()["nonce"],
            name.lower() + secrets.token_hex(4),
        )
        mac = hmac.new(b"secret", "\0".join([nonce, user, "pw", kind]).encode(), hashlib.sha1)
        form = {"nonce": nonce, "username": user, "displayname": name, "password": "pw"}
        form |= {"admin": kind == "admin", "mac": mac.hexdigest()}
        return self._http.post("/register", json=form).raise_for_status().json()

    def account(self, name, *, exempt=True):
        account = self._register(name, "notadmin")
        if exempt:
            self.limit(account["user_id"], messages_per_second=0, burst_count=0)
        return account

    def limit(self, user, **limits):
        self._http.post(f"/users/{user}/override_ratelimit", json=limits).raise_for_status()


class Homeserver:
    """One test's bot and people."""

    def __init__(self, synapse, stack, *, encrypted=True, exempt=True, **settings):
        self.synapse, self.stack, self.encrypted = synapse, stack, encrypted
        account = synapse.account("facedown", exempt=exempt)
        self.bot = account["user_id"]
        keys = stack.enter_context(tempfile.TemporaryDirectory())
        self.settings = {"homeserver": synapse.url, "token": account["access_token"], "keys": keys}
        self.settings |= settings

    async def person(self, name, *, chats=True):
        person = Person(self, self.synapse.account(name))
        self.stack.push_async_callback(person.client.close)
        await person.client.keys_upload()
        syncing = asyncio.create_task(person.client.sync_forever(30_000))
        self.stack.callback(syncing.cancel)
        if chats:
            # As Element makes a direct chat. The bot may then change the room's settings.
            person.room = await person.opens(preset=nio.RoomPreset.trusted_private_chat)
        return person

    async def group(self, people, **how):
        return Group(self, people[0], await people[0].opens(*people[1:], name="Cards", **how))

    async def call(self, token, method, path, **body):
        """Any request of the client API, as the holder of a token."""
        async with httpx.AsyncClient(trust_env=False) as client:
            url, login = f"{self.synapse.url}/_matrix/client/v3{path}", f"Bearer {token}"
            got = await client.request(method, url, json=body, headers={"Authorization": login})
            return got.raise_for_status().json()


class Person:
    def __init__(self, server, account):
        config = nio.AsyncClientConfig(store=SqliteMemoryStore)
        self.client = nio.AsyncClient(server.synapse.url, config=config)
        self.client.restore_login(account["user_id"], account["device_id"], account["access_token"])
        self.server, self.id, self.room, self.events = server, account["user_id"], None, {}
        self.client.add_event_callback(self._see, nio.Event)
        self.client.add_event_callback(self._accept, nio.InviteMemberEvent)

    async def _see(self, room, event):
        if event.sender == self.server.bot:
            self.events.setdefault(room.room_id, {})[event.event_id] = event.source

    async def _accept(self, room, event):
        if event.state_key == self.id:
            await self.client.join(room.room_id)
            self.room = room.room_id if event.content.get("is_direct") else self.room

    async def opens(self, *others, name=None, **how):
        state = [nio.EnableEncryptionBuilder().as_dict()] if self.server.encrypted else []
        invited = [self.server.bot, *(each.id for each in others)]
        made = await self.client.room_create(name=name, invite=invited, initial_state=state, **how)

        def has_filled(person):
            room = person.client.rooms.get(made.room_id)
            return room and len(room.users) > len(invited) and not room.invited_users

        await until(lambda: all(map(has_filled, (self, *others))))
        return made.room_id

    def contents(self, kind, room=None):
        events = self.events.get(room or self.room, {}).values()
        return [event["content"] for event in events if event["type"] == kind]

    @property
    def texts(self):
        return [content["body"] for content in self.contents("m.room.message")]

    def answers(self, room=None):
        polls = self.contents(POLL, room)
        answers = polls[-1][POLL]["answers"] if polls else []
        as_letters = str.maketrans("♣♦♥♠", "CDHS")
        return {a["org.matrix.msc1767.text"].translate(as_letters): a["id"] for a in answers}

    @property
    def buttons(self):
        return list(self.answers())

    async def send(self, kind, content, room=None):
        if self.client.should_query_keys:
            await self.client.keys_query()
        sent = await self.client.room_send(room or self.room, kind, content, None, True)
        assert isinstance(sent, nio.RoomSendResponse), sent

    async def say(self, text, room=None, **more):
        await self.send("m.room.message", {"msgtype": "m.text", "body": text, **more}, room)

    async def tap(self, label, room=None):
        await self.send(VOTE, {VOTE: {"answers": [self.answers(room)[label]]}}, room)


class Group:
    def __init__(self, server, reader, room):
        self.server, self.reader, self.room = server, reader, room

    @property
    def texts(self):
        return [content["body"] for content in self.reader.contents("m.room.message", self.room)]

    async def say(self, person, text):
        await person.say(f"!{text}", self.room)
