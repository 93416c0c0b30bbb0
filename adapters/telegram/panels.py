"""Private panels in groups, as ephemeral messages (Bot API 10.3), which the library predates.

A server ignores a parameter that it does not know, and would post the message for all to see. So
a secret is never sent: it is only edited into a message that is already known to be ephemeral.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any
from weakref import WeakValueDictionary

from telegram import Bot, MaybeInaccessibleMessage, Message, Update
from telegram.error import TelegramError

from facedown import Host, Receipt, TryLater
from facedown.adapters.telegram import markup
from facedown.adapters.telegram.errors import meaning

LONGEST_PANEL, PLACEHOLDER = 3500, "🃏"
FAILURES_TO_WARN = 5
COMMANDS = ("hand", "hint")
"""The commands that a group's menu sends as ephemeral messages, which only the bot sees."""


def ephemeral_id(message: MaybeInaccessibleMessage | None) -> int | None:
    return message.api_kwargs.get("ephemeral_message_id") if message else None


def _is_only_for(user: int, message: MaybeInaccessibleMessage) -> bool:
    receiver = message.api_kwargs.get("receiver_user") or {}
    return ephemeral_id(message) is not None and receiver.get("id") == user


class Panels:
    def __init__(self, host: Host, *, wanted: bool, gap: float) -> None:
        self._host, self._failures = host, 0
        self._retries: dict[int, asyncio.Task[None]] = {}
        """By user id, the task that fills a panel again after Telegram's rate limit has passed."""
        self._usable: bool | None = None if wanted else False
        """True if panels are on and the server supports them. None until one has been tried."""
        self._gap = gap
        self._trials: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def trial_over(self, group: str) -> None:
        """Waits out a group's first panel, which may be an ordinary post and so needs pacing."""
        if trial := self._trials.get(group.partition("/")[0]):
            async with trial:
                pass

    @asynccontextmanager
    async def _alone_if_first(self, chat: int) -> AsyncIterator[None]:
        async with self._trials.setdefault(str(chat), asyncio.Lock()):
            if self._usable is None:
                await asyncio.sleep(self._gap)
                yield
                await asyncio.sleep(0 if self._usable else self._gap)
                return
        yield

    async def show(self, update: Update, receipt: Receipt, bot: Bot) -> bool:
        """Shows the receipt's panel to the update's sender. Returns True if it is now on screen."""
        press, user = update.callback_query, update.effective_user
        cause = press.message if press else update.message
        if not (receipt.panel and cause and user):
            return False
        if earlier := self._retries.pop(user.id, None):
            earlier.cancel()
        panel = None
        try:
            is_open = press and _is_only_for(user.id, cause)
            if panel := cause if is_open else await self._open(update, cause, user.id, bot):
                await _fill(panel, user.id, receipt, bot)
                self._failures = 0
        except TelegramError as error:
            if panel and isinstance(wait := meaning(error), TryLater) and wait.seconds:
                again = self._fill_later(wait.seconds, panel, user.id, receipt, bot)
                self._retries[user.id] = asyncio.create_task(again)
            else:
                await self._send_instead(
                    error, user.id, receipt, bot, has_popup=bool(press and receipt.lines)
                )
            return False
        return bool(panel)

    async def _fill_later(
        self, seconds: float, panel: MaybeInaccessibleMessage, user: int, receipt: Receipt, bot: Bot
    ) -> None:
        await asyncio.sleep(seconds)
        try:
            await _fill(panel, user, receipt, bot)
        except TelegramError as error:
            await self._send_instead(error, user, receipt, bot)
        del self._retries[user]

    async def _send_instead(
        self,
        error: TelegramError,
        user: int,
        receipt: Receipt,
        bot: Bot,
        *,
        has_popup: bool = False,
    ) -> None:
        """Sends a failed panel's text to the user in private, unless a pop-up has the answer."""
        logging.getLogger("facedown.telegram").warning("a panel failed: %s", meaning(error))
        self._failures += 1
        if self._failures >= FAILURES_TO_WARN:
            self._host.warn("Telegram keeps refusing panels, so their text goes to private chats")
        if has_popup:
            return
        with suppress(TelegramError):
            content = markup.content(_text(receipt), (), bot)
            await bot.do_api_request("sendMessage", {"chat_id": user, **content})

    async def _open(
        self, update: Update, cause: MaybeInaccessibleMessage, user: int, bot: Bot
    ) -> Message | None:
        receiver: dict[str, Any] = {"receiver_user_id": user}
        unknown_to_the_library = {"ephemeral_message_parameters": receiver}
        if update.callback_query:
            receiver["callback_query_id"] = update.callback_query.id
        elif (command := ephemeral_id(cause)) is not None:
            unknown_to_the_library["reply_parameters"] = {"ephemeral_message_id": command}
        else:
            return None
        in_topic = isinstance(cause, Message) and cause.is_topic_message
        async with self._alone_if_first(cause.chat.id):
            if self._usable is False:
                return None
            sent = await bot.send_message(
                cause.chat.id,
                PLACEHOLDER,
                message_thread_id=getattr(cause, "message_thread_id", None) if in_topic else None,
                disable_notification=True,
                api_kwargs=unknown_to_the_library,
            )
            self._usable = _is_only_for(user, sent)
        if _is_only_for(user, sent):
            return sent
        await bot.delete_message(sent.chat.id, sent.message_id)
        return None


def _text(receipt: Receipt) -> str:
    """Renders a panel. One that is too long loses its start, since its end says what to do."""
    lines = [markup.render(line) for line in receipt.panel]
    while sum(map(len, lines)) > LONGEST_PANEL:
        lines[:2] = ["…"]
    return "\n".join(lines)


async def _fill(panel: MaybeInaccessibleMessage, user: int, receipt: Receipt, bot: Bot) -> None:
    which = {
        "chat_id": panel.chat.id,
        "receiver_user_id": user,
        "ephemeral_message_id": ephemeral_id(panel),
    }
    content = markup.content(_text(receipt), receipt.buttons, bot)
    await bot.do_api_request("editEphemeralMessageText", which | content)
