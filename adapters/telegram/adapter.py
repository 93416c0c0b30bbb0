"""The Telegram adapter. The library's `Updater` is unused: it acknowledges updates too early."""

import asyncio
import hmac
import warnings
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import cached_property
from hashlib import sha256
from typing import Any, Literal

from aiohttp import ClientSession, web
from pydantic import BaseModel, Field, HttpUrl, SecretStr, field_validator
from telegram import (
    Bot,
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    Update,
)
from telegram.error import BadRequest, ChatMigrated, RetryAfter, TelegramError

from facedown import (
    Adapter,
    Host,
    Input,
    Message,
    Misconfigured,
    Moved,
    Receipt,
    Span,
    Traits,
    TryLater,
)
from facedown.adapters.committing import committed
from facedown.adapters.proxy import proxy_for
from facedown.adapters.telegram import answers, markup, panels, posts, updates, webhook
from facedown.adapters.telegram.errors import CONFLICT, meaning
from facedown.adapters.telegram.scrolling import Scrolling
from facedown.adapters.telegram.topics import PrivateTopics
from facedown.adapters.telegram.transport import Transport

POLL_SECONDS, COMMIT_SECONDS, LONGEST_BACKOFF = 25, 10, 30
warnings.filterwarnings("ignore", "Please use 'Bot.")


class TelegramSettings(BaseModel):
    token: SecretStr = Field(description="The token that @BotFather gave you for /newbot")
    mode: Literal["polling", "webhook"] = "polling"
    panels: bool = True
    api_url: HttpUrl = HttpUrl("https://api.telegram.org")

    @field_validator("token")
    @classmethod
    def _from_botfather(cls, token: SecretStr) -> SecretStr:
        number, _, rest = token.get_secret_value().partition(":")
        if not (number.isdecimal() and rest.replace("-", "").replace("_", "").isalnum()):
            raise ValueError("it should look like 123456:ABC-def, as BotFather gave it")
        return token


class TelegramAdapter(Adapter[TelegramSettings]):
    name = "telegram"
    group_command = "/{}"
    settings_type = TelegramSettings
    # Telegram allows about 1 message a second to a chat, 20 a minute to a group, and 30 a second.
    traits = Traits(
        limit=3500, buttons=True, edits=True, writes_first=False, chat_gap=1, group_gap=3.2, rate=28
    )

    def __init__(self, settings: TelegramSettings, host: Host) -> None:
        super().__init__(settings, host)
        self.live = (settings.api_url.host or "").endswith("telegram.org")
        self._webhook = f"{host.public_url}/telegram/webhook"
        if self.live and settings.mode == "webhook":
            webhook.check_address(self._webhook)
        # The secret is derived from the token, so that every process expects the same one.
        self._secret = sha256(f"webhook {settings.token.get_secret_value()}".encode()).hexdigest()
        self._bot: Bot | None = None
        self._panels = panels.Panels(host, wanted=settings.panels, gap=self.traits.chat_gap)
        self._scrolling, self._topics = Scrolling(), PrivateTopics(host)

    @property
    def bot(self) -> Bot:
        assert self._bot
        return self._bot

    @cached_property
    def _harmless(self) -> set[str]:
        """The commands that need no admin. Any other word may translate an admin's command."""
        return {usage.word for usage in self.host.usage()} - updates.FOR_ADMINS

    @asynccontextmanager
    async def connect(self) -> AsyncIterator[None]:
        async with ClientSession(proxy=proxy_for(self.settings.api_url)) as session:
            token, base = self.settings.token.get_secret_value(), str(self.settings.api_url)
            transport = Transport(session)
            bot = Bot(
                token, f"{base.rstrip('/')}/bot", request=transport, get_updates_request=transport
            )
            try:
                await bot.initialize()
                # In privacy mode, a command may not arrive without the bot's name.
                self._bot, self.group_command = bot, f"/{{}}@{bot.username}"
                yield
            except TelegramError as error:
                raise meaning(error) from None
            finally:
                self._bot = None

    async def run(self) -> None:
        # Telegram throttles setting the menus after a few restarts, but it keeps the last ones.
        with suppress(RetryAfter):
            await self._set_menus("")
            with suppress(TelegramError):
                for language in self.host.languages:
                    await self._set_menus(language)
        if self.settings.mode == "webhook":
            await webhook.keep(self.bot, self._webhook, self._secret, self.host)
        else:
            await self._poll()

    async def _set_menus(self, language: str) -> None:
        private, group = (
            self.host.commands(group=each, language=language) for each in (False, True)
        )
        unseen = [
            BotCommand(word, private[word], api_kwargs={"is_ephemeral": True})
            for word in panels.COMMANDS
            if self.settings.panels
        ]
        shown = [BotCommand(*each) for each in group.items()]
        await self.bot.set_my_commands(
            list(private.items()), BotCommandScopeAllPrivateChats(), language or None
        )
        await self.bot.set_my_commands(
            unseen + shown, BotCommandScopeAllGroupChats(), language or None
        )

    async def _poll(self) -> None:
        offset, backoff = None, 0.25
        async with asyncio.TaskGroup() as answering:
            while True:
                try:
                    batch = await self._get_updates(offset)
                except TelegramError as error:
                    problem = meaning(error)
                    await self.host.trouble(str(problem))
                    backoff = min(2 * backoff, LONGEST_BACKOFF)
                    await asyncio.sleep(getattr(problem, "seconds", None) or backoff)
                    continue
                heard = await self._hear(batch)
                # Telegram forgets an update once the offset passes it, so commit first.
                # Ids may start afresh after a silence, so an empty batch drops the offset.
                offset, backoff = updates.offset_after(batch), 0.25
                await self.host.trouble(None)
                for update, receipt in heard:
                    answering.create_task(self._answer(update, receipt, self.bot))

    async def _get_updates(self, offset: int | None) -> list[dict[str, Any]]:
        """Returns raw JSON, since `Bot.get_updates` fails a whole batch for one bad update."""
        asked = {
            "offset": offset,
            "timeout": POLL_SECONDS,
            "allowed_updates": list(updates.ALLOWED),
        }
        batch: list[dict[str, Any]] = await self.bot.do_api_request(
            "getUpdates", asked, read_timeout=POLL_SECONDS + 10
        )
        return batch

    async def _hear(self, batch: Sequence[Any]) -> list[tuple[Update, Receipt]]:
        """Hands updates to the host. All are parsed first, so that the host gets them in order."""

        async def hear(update: Update, heard: Input | None) -> tuple[Update, Receipt]:
            if update.message:
                self._scrolling.see(update.message)
            return update, await self.host.hear(heard) if heard else Receipt()

        batch = updates.without_late_repeats(batch)
        read = [await updates.read(raw, self.bot, self._harmless) for raw in batch]
        for update, _ in filter(None, read):
            await self._topics.see(update.message, self.bot)
        return await asyncio.gather(*(hear(*each) for each in read if each))

    async def _answer(self, update: Update, receipt: Receipt, bot: Bot) -> None:
        is_shown = await self._panels.show(update, receipt, bot)
        if press := update.callback_query:
            # A new panel may never arrive, so its text is also shown as a toast at the top.
            is_aside = is_shown and panels.ephemeral_id(press.message) is None
            await answers.pop_up(press, receipt, bot, interrupts=not is_aside)
        elif update.inline_query:
            await answers.offer_picks(update.inline_query, receipt, bot, self.host)

    def routes(self) -> Iterable[web.AbstractRouteDef]:
        hooked = self.settings.mode == "webhook"
        return [web.post("/telegram/webhook", self._receive)] if hooked else []

    async def _receive(self, request: web.Request) -> web.Response:
        secret = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not hmac.compare_digest(secret.encode(errors="replace"), self._secret.encode()):
            raise web.HTTPForbidden(text="The secret token is missing or wrong.")
        if not (bot := self._bot):
            raise web.HTTPServiceUnavailable(text="Not connected to Telegram yet.")
        try:
            raw = await request.json()
        except (ValueError, RecursionError):
            raw = None
        if not isinstance(raw, dict) or "update_id" not in raw:
            raise web.HTTPBadRequest(text="The body is not an update.")
        for update, receipt in await committed(self._hear([raw]), COMMIT_SECONDS):
            await self._answer(update, receipt, bot)
        return web.Response()

    async def send(self, message: Message) -> str:
        if message.in_group:
            await self._panels.trial_over(message.to)
        try:
            return await self._send_to_topic(message)
        except ChatMigrated as moved:
            await self.host.hear(Moved(message.to, str(moved.new_chat_id)))
            raise TryLater("the group has moved", seconds=0) from None
        except TelegramError as error:
            raise meaning(error) from None

    async def _send_to_topic(self, message: Message) -> str:
        """Sends a private message to the topic where its reader last wrote, if that remains."""
        if not message.in_group and (topic := await self._topics.of(message.to, self.bot)):
            with suppress(BadRequest):
                there = replace(message, to=f"{message.to}/{topic}")
                return await posts.send(there, self.bot, self._scrolling)
        return await posts.send(message, self.bot, self._scrolling)

    def render(self, line: Sequence[Span]) -> str:
        return markup.render(line)

    def invitation(self, code: str) -> str | None:
        return f"Telegram: {markup.deep_link(self._bot, code)}" if self._bot else None

    def first_step(self) -> str:
        return f"Send /new to https://t.me/{self.bot.username}"

    async def check(self) -> Sequence[str]:
        info = await self.bot.get_webhook_info()
        if info.url and self.settings.mode == "polling":
            raise Misconfigured(CONFLICT)
        if problem := info.url and webhook.failure(info):
            raise Misconfigured(problem)
        facts = [f"the token is that of @{self.bot.username}, in {self.settings.mode} mode"]
        if self.settings.mode == "webhook":
            facts.append(f"the webhook, which serve sets, is {self._webhook}")
        if not self.bot.supports_inline_queries:
            facts.append("inline mode is off: send /setinline to BotFather to pick cards in groups")
        return facts
