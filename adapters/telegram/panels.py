"""Private panels in groups, as ephemeral messages (Bot API 10.3), which the library predates.

A server ignores a parameter that it does not know, and would post the message for all to see. So
a secret is never sent: it is only edited into a message that is already known to be ephemeral.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any
from weakref import WeakValueDictionary

from telegram import Bot, MaybeInaccessibleMessage, Message, Update
from telegram.error import TelegramError

from facedown import Receipt
from facedown.adapters.telegram import markup

LONGEST_PANEL, PLACEHOLDER = 3500, "🃏"
COMMANDS = ("hand", "hint")
"""Those that a group's menu sends for the bot's eyes only."""


def ephemeral_id(message: MaybeInaccessibleMessage | None) -> int | None:
    return message.api_kwargs.get("ephemeral_message_id") if message else None


def _is_only_for(user: int, message: MaybeInaccessibleMessage) -> bool:
    receiver = message.api_kwargs.get("receiver_user") or {}
    return ephemeral_id(message) is not None and receiver.get("id") == user


class Panels:
    def __init__(self, *, wanted: bool, gap: float) -> None:
        self._work: bool | None = None if wanted else False
        """None until a first one has been tried."""
        self._gap = gap
        self._trials: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def trial_over(self, group: str) -> None:
        """A first panel may turn out to be an ordinary post, so its chat's others must wait."""
        if trial := self._trials.get(group.partition("/")[0]):
            async with trial:
                pass

    @asynccontextmanager
    async def _alone_if_first(self, chat: int) -> AsyncIterator[None]:
        async with self._trials.setdefault(str(chat), asyncio.Lock()):
            if self._work is None:
                await asyncio.sleep(self._gap)
                yield
                await asyncio.sleep(0 if self._work else self._gap)
                return
        yield

    async def show(self, update: Update, receipt: Receipt, bot: Bot) -> bool:
        """Whether the receipt's panel is now before its sender."""
        press, user = update.callback_query, update.effective_user
        cause = press.message if press else update.message
        if not (receipt.panel and cause and user):
            return False
        with suppress(TelegramError):
            is_open = press and _is_only_for(user.id, cause)
            if panel := cause if is_open else await self._open(update, cause, user.id, bot):
                await _fill(panel, user.id, receipt, bot)
                return True
        return False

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
            if self._work is False:
                return None
            sent = await bot.send_message(
                cause.chat.id,
                PLACEHOLDER,
                message_thread_id=getattr(cause, "message_thread_id", None) if in_topic else None,
                disable_notification=True,
                api_kwargs=unknown_to_the_library,
            )
            self._work = _is_only_for(user, sent)
        if _is_only_for(user, sent):
            return sent
        await bot.delete_message(sent.chat.id, sent.message_id)
        return None


async def _fill(panel: MaybeInaccessibleMessage, user: int, receipt: Receipt, bot: Bot) -> None:
    lines = [markup.render(line) for line in receipt.panel]
    while sum(map(len, lines)) > LONGEST_PANEL:
        del lines[0]
    which = {
        "chat_id": panel.chat.id,
        "receiver_user_id": user,
        "ephemeral_message_id": ephemeral_id(panel),
    }
    content = markup.content("\n".join(lines), receipt.buttons, bot)
    await bot.do_api_request("editEphemeralMessageText", which | content)
