"""IRC for facedown: `!new abide` in a channel, and hands by private message."""

import asyncio
import secrets
import textwrap
from typing import Any

from irc.client import Event
from irc.client_aio import AioReactor
from irc.connection import AioFactory
from irc.strings import lower
from jaraco.stream.buffer import LenientDecodingLineBuffer
from pydantic import BaseModel, SecretStr

from facedown import (
    Adapter,
    Gone,
    Host,
    Message,
    Misconfigured,
    Said,
    Traits,
    TryLater,
    Unreachable,
    hookimpl,
)

CANNOT_JOIN = {"inviteonlychan", "bannedfromchan", "badchannelkey", "channelisfull", "nochanmodes"}


class IrcSettings(BaseModel):
    server: str
    channel: str
    port: int = 6697
    tls: bool = True
    nick: str = "facedown"
    password: SecretStr = SecretStr("")


def _lines(text: str) -> list[str]:
    """IRC's limit is in bytes, and a character may take four."""
    return [
        piece
        for line in text.splitlines()
        for piece in ([line] if len(line.encode()) <= 400 else textwrap.wrap(line, 100))
    ]


class IrcAdapter(Adapter[IrcSettings]):
    name = "irc"
    settings_type = IrcSettings
    traits = Traits(limit=400, rate=2)
    group_command = "!{}"
    joined = False

    def __init__(self, settings: IrcSettings, host: Host) -> None:
        super().__init__(settings, host)
        self.live = settings.server not in ("127.0.0.1", "localhost")

    async def run(self) -> None:
        """One connection. When it ends this raises, and the host calls it again."""
        settings, self.events = self.settings, asyncio.Queue[Event]()
        # Who holds each nickname. We see a quit or a rename only of those in our channel.
        self.holders: dict[str, str] = {}
        reactor = AioReactor(loop=asyncio.get_running_loop())
        reactor.add_global_handler("all_events", lambda _, event: self.events.put_nowait(event))
        self.irc = reactor.server()
        self.irc.buffer_class = LenientDecodingLineBuffer
        await self.irc.connect(
            settings.server,
            settings.port,
            settings.nick,
            settings.password.get_secret_value(),
            connect_factory=AioFactory(ssl=settings.tls or None),
        )
        try:
            while True:
                async with asyncio.timeout(600):
                    event = await self.events.get()
                await self.handle(event)
        finally:
            self.joined = False
            self.irc.disconnect()

    async def handle(self, event: Event) -> None:
        match event.type:
            case "welcome":
                self.irc.cap("REQ", "account-tag")
                self.irc.join(self.settings.channel)
            case "nicknameinuse":
                self.irc.nick(f"{event.arguments[0]}_")
            case "namreply":
                self.joined = True
                self.holders |= {lower(n.lstrip("~&@%+")): "" for n in event.arguments[2].split()}
            case "join":
                self.holders[lower(event.source.nick)] = ""
            case "quit" | "part" | "kick" | "nick":
                await self.drop(event.arguments[0] if event.type == "kick" else event.source.nick)
                if event.type == "nick":
                    self.holders[lower(event.target)] = ""
            case "privmsg":
                await self.hear(event, None)
            case "pubmsg" if event.arguments[0].startswith("!"):
                await self.hear(event, lower(event.target))
            case kind if kind in CANNOT_JOIN:
                raise Misconfigured(f"the bot cannot join FACEDOWN_IRC_CHANNEL ({kind})")
            case "disconnect":
                raise TryLater("the IRC server closed the connection")

    async def drop(self, nick: str) -> None:
        if lower(nick) == lower(self.irc.get_nickname()):
            raise TryLater("the bot has lost its channel or its nickname")
        if address := self.holders.pop(lower(nick), ""):
            await self.host.hear(Gone(address))

    async def hear(self, event: Event, channel: str | None) -> None:
        nick, text = event.source.nick, event.arguments[0]
        if lower(nick) not in self.holders:
            self.irc.notice(nick, f"Join {self.settings.channel} first, and stay while you play.")
            return
        account = next((tag["value"] for tag in event.tags or () if tag["key"] == "account"), None)
        # With no account, an identity lasts only as long as this holder keeps the nickname.
        address = f"account:{account}" if account else self.holders[lower(nick)]
        self.holders[lower(nick)] = address = address or secrets.token_hex(8)
        text = f"/{text.lstrip('!')}" if channel else text.lstrip("!")
        # Other bots in the channel may answer to `!` too.
        await self.host.hear(Said(address, text, name=nick, group=channel, overheard=bool(channel)))

    async def send(self, message: Message) -> None:
        while self.joined and not self.events.empty():  # One of them may be a quit.
            await asyncio.sleep(0.01)
        if not self.joined:
            raise TryLater("not connected")
        nicks = {address: nick for nick, address in self.holders.items()}
        if not (target := message.to if message.in_group else nicks.get(message.to)):
            raise Unreachable("they have quit or renamed")
        for line in _lines(message.text):
            self.irc.privmsg(target, line)

    def cost(self, text: str) -> int:
        return len(_lines(text))

    def invitation(self, code: str) -> str:
        nick = self.irc.get_nickname() if self.joined else self.settings.nick
        return f"IRC: join {self.settings.channel}, then /msg {nick} JOIN {code}"


@hookimpl
def facedown_adapters() -> list[type[Adapter[Any]]]:
    return [IrcAdapter]
