"""Discord over HTTP: interactions come to a route, and messages go by the REST API."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from importlib.resources import files
from typing import Any

import hikari
from aiohttp import web
from hikari.impl import InteractionServer
from pydantic import BaseModel, Field, SecretStr

from facedown import (
    Adapter,
    Host,
    Message,
    Misconfigured,
    Span,
    Text,
    TextRefused,
    Traits,
    TryLater,
    Unreachable,
    phrase,
)
from facedown_discord import commands, interactions, markup

ROUTE = "/discord"
OLDEST_SIGNATURE = 300
_PERMISSIONS = (
    hikari.Permissions.VIEW_CHANNEL
    | hikari.Permissions.SEND_MESSAGES
    | hikari.Permissions.SEND_MESSAGES_IN_THREADS
)
_UNKNOWN_MESSAGE, _TOO_FAST, _PRIVATE_CHAT_CLOSED = 10008, 40003, 50007


class DiscordSettings(BaseModel):
    application_id: int = Field(description="The Application ID, from the Developer Portal")
    public_key: str = Field(pattern="^[0-9a-fA-F]{64}$", description="Its Public Key")
    token: SecretStr = Field(description="Its bot's token")
    api_url: str = "https://discord.com/api/v10"


@contextmanager
def _as_send_errors() -> Iterator[None]:
    try:
        yield
    except hikari.RateLimitTooLongError as error:
        raise TryLater("rate limit", seconds=error.retry_after, everyone=error.is_global) from None
    except hikari.UnauthorizedError:
        raise Misconfigured("Discord refused FACEDOWN_DISCORD_TOKEN: reset it") from None
    except (hikari.ForbiddenError, hikari.NotFoundError, hikari.BadRequestError) as error:
        # Discord may send the same error code with different statuses, so the code wins.
        by_status = TextRefused if isinstance(error, hikari.BadRequestError) else Unreachable
        kind = {_TOO_FAST: TryLater, _PRIVATE_CHAT_CLOSED: Unreachable}.get(error.code, by_status)
        raise kind(f"error {error.code}") from None
    except hikari.HTTPError as error:
        raise TryLater(type(error).__name__) from None


class DiscordAdapter(Adapter[DiscordSettings]):
    name = "discord"
    settings_type = DiscordSettings
    traits = Traits(
        limit=markup.LONGEST_TEXT,
        buttons=True,
        most_buttons=markup.MOST_OPTIONS,
        panels=True,
        edits=True,
        keyed=True,
        chat_gap=1,
        group_gap=1,
        rate=40,
    )
    group_command = "/{}"
    languages = files(__package__) / "languages"

    def __init__(self, settings: DiscordSettings, host: Host) -> None:
        super().__init__(settings, host)
        self.live = "//discord.com" in settings.api_url

    @asynccontextmanager
    async def connect(self) -> AsyncIterator[None]:
        # The host does the retrying, and any long wait.
        app = hikari.RESTApp(url=self.settings.api_url, max_retries=0, max_rate_limit=5)
        await app.start()
        try:
            async with app.acquire(self.settings.token.get_secret_value(), "Bot") as self._rest:
                self._private_channels: dict[str, int] = {}
                self._server = InteractionServer(
                    entity_factory=self._rest.entity_factory,
                    rest_client=self._rest,
                    public_key=bytes.fromhex(self.settings.public_key),
                )
                listener: Any = partial(interactions.answer, self.host)
                self._server.set_listener(hikari.CommandInteraction, listener)
                self._server.set_listener(hikari.ComponentInteraction, listener)
                yield
        finally:
            await app.close()

    def routes(self) -> list[web.RouteDef]:
        return [web.post(ROUTE, self._take)]

    async def _take(self, request: web.Request) -> web.Response:
        try:
            signature = bytes.fromhex(request.headers["X-Signature-Ed25519"])
            signed_at = int(request.headers["X-Signature-Timestamp"])
        except (KeyError, ValueError):
            raise web.HTTPUnauthorized from None
        if signed_at < time.time() - OLDEST_SIGNATURE:
            raise web.HTTPUnauthorized
        body = await request.read()
        answer = await self._server.on_interaction(body, signature, b"%d" % signed_at)
        # hikari answers a bad signature with 400, and Discord asks for 401.
        status = 401 if answer.status_code == 400 else answer.status_code
        return web.Response(body=answer.payload, status=status, content_type=answer.content_type)

    async def run(self) -> None:
        application, every = self.settings.application_id, commands.every(self.host)
        while True:
            try:
                with _as_send_errors():
                    await self._rest.set_application_commands(application, every)
                return
            except (TryLater, TextRefused, Unreachable) as error:  # Sending must go on meanwhile.
                logging.getLogger("facedown.discord").error("cannot register commands: %s", error)
                await asyncio.sleep(getattr(error, "seconds", None) or 60)

    async def _channel(self, message: Message) -> int:
        if message.in_group:
            return int(message.to)
        if message.to not in self._private_channels:
            channel = await self._rest.create_dm_channel(int(message.to))
            self._private_channels[message.to] = channel.id
        return self._private_channels[message.to]

    async def send(self, message: Message) -> str:
        spans = (span for line in message.lines for span in line)
        content: dict[str, Any] = {
            "content": message.text,
            "components": markup.components(message.buttons),
            "user_mentions": [int(span.address) for span in spans if span.kind == "mention"],
        }
        with _as_send_errors():
            channel = await self._channel(message)
            if message.replaces:
                try:
                    await self._rest.edit_message(channel, int(message.replaces), **content)
                    return message.replaces
                except hikari.NotFoundError as error:
                    if error.code != _UNKNOWN_MESSAGE:
                        raise
            flags = hikari.MessageFlag.SUPPRESS_NOTIFICATIONS if message.silent else 0
            nonce = message.key or hikari.UNDEFINED
            sent = await self._rest.create_message(channel, nonce=nonce, flags=flags, **content)
        return str(sent.id)

    def render(self, line: Sequence[Span]) -> str:
        return markup.render(line)

    def invitation(self, code: str) -> Text:
        return phrase("Discord: send the bot /join {code}", code=code)

    async def check(self) -> list[str | Misconfigured]:
        with _as_send_errors():
            application = await self._rest.fetch_application()
        findings: list[str | Misconfigured] = [
            f"{application.name} is in {application.approximate_guild_count} servers",
            f"its Interactions Endpoint URL must be {self.host.public_url}{ROUTE}",
            "add it to a server at https://discord.com/oauth2/authorize"
            f"?client_id={application.id}&scope=bot+applications.commands"
            f"&permissions={_PERMISSIONS.value}",
        ]
        if application.id != self.settings.application_id:
            findings.append(Misconfigured(f"set FACEDOWN_DISCORD_APPLICATION_ID={application.id}"))
        if (key := application.public_key.hex()) != self.settings.public_key.lower():
            findings.append(Misconfigured(f"set FACEDOWN_DISCORD_PUBLIC_KEY={key}"))
        if not self.host.public_url.startswith("https://"):
            findings.append(Misconfigured("Discord needs an https:// FACEDOWN_PUBLIC_URL"))
        return findings
