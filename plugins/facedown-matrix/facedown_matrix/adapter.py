"""Matrix: `!new abide` in a room, and hands in a private chat."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

from nio import (
    AsyncClient,
    AsyncClientConfig,
    Event,
    MatrixRoom,
    MegolmEvent,
    RoomMemberEvent,
    SyncResponse,
)
from pydantic import BaseModel, Field, HttpUrl, SecretStr

from facedown import (
    Adapter,
    Gone,
    Host,
    Message,
    Misconfigured,
    Moved,
    Pressed,
    Said,
    Text,
    TextRefused,
    Traits,
    TryLater,
    Unreachable,
    phrase,
)
from facedown_matrix import events, syncing
from facedown_matrix.errors import checked
from facedown_matrix.rooms import PrivateRooms, is_private

POLL_MS, MODERATOR, BURST_TO_TRY = 30_000, 50, 15
JOIN_TRIES, RETRY_MS = 30, 2000
_FILTER = {"room": {"timeline": {"limit": 100}, "ephemeral": {"types": []}}}


class MatrixSettings(BaseModel):
    homeserver: HttpUrl = Field(description="The homeserver, like https://matrix.example.org")
    token: SecretStr = Field(description="The access token of the bot's account")
    keys: Path = Path("matrix-keys")
    encrypt: bool = True


class MatrixAdapter(Adapter[MatrixSettings]):
    name = "matrix"
    settings_type = MatrixSettings
    traits = Traits(
        limit=4000,
        buttons=True,
        most_buttons=events.MOST_ANSWERS,
        popups=False,
        keyed=True,
        rate=10,
        burst=20,
        buttons_cost=1,
    )
    group_command = "!{}"
    languages = files(__package__) / "languages"
    _user = ""

    def __init__(self, settings: MatrixSettings, host: Host) -> None:
        super().__init__(settings, host)
        self.live = settings.homeserver.host not in ("127.0.0.1", "localhost")

    @asynccontextmanager
    async def connect(self) -> AsyncIterator[None]:
        # The host does the retrying.
        config = AsyncClientConfig(max_limit_exceeded=0, max_timeouts=0)
        url, keys = str(self.settings.homeserver).rstrip("/"), str(self.settings.keys)
        self._client = AsyncClient(url, store_path=keys, config=config)
        self._client.access_token = self.settings.token.get_secret_value()
        self._private = PrivateRooms(self._client, self.host, encrypts=self.settings.encrypt)
        self._synced = asyncio.Event()
        self._creators: dict[str, set[str]] = {}
        try:
            self._user = checked(await self._client.whoami()).user_id
            yield
        finally:
            await self._client.close()

    async def run(self) -> None:
        client = self._client
        self.settings.keys.mkdir(mode=0o700, parents=True, exist_ok=True)
        client.restore_login(self._user, client.device_id, client.access_token)
        since, is_first = await self.host.recall(""), True
        invitations: dict[str, int] = {}
        while True:
            wait = 0 if is_first else RETRY_MS if invitations else POLL_MS
            news = checked(await client.sync(wait, _FILTER, since or None, full_state=is_first))
            await syncing.refill_keys(client, news)
            self._synced.set()
            for room_id, info in news.rooms.join.items():
                self._creators.setdefault(room_id, set()).update(syncing.creators_in(info))
            upgraded = [
                each.replacement_room for each in map(client.rooms.get, news.rooms.join) if each
            ]
            invitations |= dict.fromkeys([*news.rooms.invite, *filter(None, upgraded)], JOIN_TRIES)
            invitations = {
                room_id: tries - 1
                for room_id, tries in invitations.items()
                if tries and not await self._try_joining(room_id)
            }
            if since:
                await self._take(news, since)
            if not since or news.rooms.join:
                await self.host.remember("", news.next_batch)
            since, is_first = news.next_batch, False

    async def _try_joining(self, invitation: str) -> bool:
        """Returns False on `TryLater`, which an emptied room causes too, so the sync goes on."""
        try:
            with suppress(Unreachable, TextRefused):
                checked(await self._client.join(invitation))
        except TryLater:
            return False
        return True

    async def _take(self, news: SyncResponse, since: str) -> None:
        client = self._client
        for room_id in news.rooms.leave:
            client.rooms.pop(room_id, None)
            await self.host.hear(Gone(room_id))
        await self._follow_upgrades()
        for room_id, info in news.rooms.join.items():
            if not (room := client.rooms.get(room_id)):
                continue
            timeline = await syncing.whole_timeline(client, room_id, info, since)
            joined = syncing.place_of_join(timeline, self._user)
            for place, event in enumerate(timeline):
                # Skip whatever was said in a group before the bot joined.
                if place >= joined or is_private(room, event.sender):
                    await self._hear(room, event)

    async def _follow_upgrades(self) -> None:
        """Moves a group's tables to its upgraded room, once the bot has joined that room."""
        rooms = self._client.rooms
        for old in [each for each in rooms.values() if each.replacement_room in rooms]:
            if not any(is_private(old, user) for user in old.users):
                await self.host.hear(Moved(old.room_id, old.replacement_room))
            await self._client.room_leave(rooms.pop(old.room_id).room_id)

    async def _hear(self, room: MatrixRoom, event: Event) -> None:
        user, content = event.sender, event.source.get("content", {})
        if isinstance(event, RoomMemberEvent) and event.membership == "leave":
            if await self._private.current(event.state_key) == room.room_id:
                await self.host.hear(Gone(event.state_key, id=event.event_id))
            return
        if user == room.own_user_id or user not in room.users:
            return
        group = None if is_private(room, user) else room.room_id
        data, text = events.pressed(content), events.said(content)
        if isinstance(event, MegolmEvent) and not group:
            apology = self.host.translate(phrase("I couldn't decrypt that. Please send it again."))
            notice = {"msgtype": "m.notice", "body": apology}
            await self._client.room_send(room.room_id, "m.room.message", notice, None, True)
        mentions, names_us = events.mentions(content, room), False
        if text and group:
            text, names_us = events.command(text, mentions, self._user) or (None, False)
        if not (data or text):
            return
        if not group:
            await self._private.offer(user, room)
        name = room.users[user].display_name or ""
        about: dict[str, Any] = {"id": event.event_id, "name": name, "group": group}
        is_creator = user in self._creators.get(room.room_id, ())
        about["admin"] = is_creator or room.power_levels.get_user_level(user) >= MODERATOR
        if data:
            await self.host.hear(Pressed(user, data, **about))
        elif text:
            text = f"/{text[1:]}" if text.startswith("!") else text
            about["mentions"] = [each for each in mentions if each[1] != self._user]
            about["message"] = events.reference(event.event_id, content)
            await self.host.hear(Said(user, text, overheard=bool(group) and not names_us, **about))

    async def send(self, message: Message) -> None:
        await self._synced.wait()
        room_id = message.to if message.in_group else await self._private.of(message.to)
        if room_id not in self._client.rooms:
            raise Unreachable("not in the room")
        if self._client.should_query_keys:
            checked(await self._client.keys_query())
        await self._post(room_id, "m.room.message", events.text(message), message.key)
        if buttons := [each for row in message.buttons for each in row if each.kind == "press"]:
            poll = events.poll(
                self.host.translate(phrase("Choose, or type"), message.language), buttons
            )
            await self._post(room_id, events.POLL, poll, f"{message.key}-poll")

    async def _post(self, room_id: str, kind: str, content: dict[str, Any], key: str) -> None:
        sent = self._client.room_send(room_id, kind, content, key, ignore_unverified_devices=True)
        checked(await sent)

    def invitation(self, code: str) -> Text | None:
        line = phrase("Matrix: message {bot} {JOIN} {code}", bot=self._user, code=code)
        return line if self._user else None

    async def check(self) -> list[str | Misconfigured]:
        """Only an administrator may read a rate limit, so this tries a burst in an empty room."""
        client = self._client
        findings: list[str | Misconfigured] = [f"logged in as {self._user}"]
        room_id = checked(await client.room_create()).room_id
        try:
            for count in range(BURST_TO_TRY):
                await self._post(room_id, "facedown.check", {}, f"{room_id}{count}")
            findings.append(f"it can send {BURST_TO_TRY} messages at once")
        except TryLater:
            findings.append(Misconfigured("the account is rate-limited: see the plugin's README"))
        await client.room_leave(room_id)
        return findings
