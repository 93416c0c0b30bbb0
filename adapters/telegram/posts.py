"""Sending a message, or editing one.

Requests are plain dicts, since building and parsing the library's objects would dominate the cost.
"""

from contextlib import suppress
from dataclasses import replace

from telegram import Bot
from telegram import Message as Posted
from telegram.error import BadRequest, TelegramError

from facedown import Message
from facedown.adapters.telegram import markup
from facedown.adapters.telegram.scrolling import Scrolling


async def send(message: Message, bot: Bot, scrolling: Scrolling) -> str:
    """Posts or edits a message. One with buttons that talk has pushed off screen is reposted."""
    if not message.replaces:
        return await _post(message, bot, scrolling)
    chat, id = int(message.to.partition("/")[0]), int(message.replaces)
    if message.buttons and scrolling.is_buried(message.to, id):
        fresh = await _post(replace(message, silent=True), bot, scrolling)
        with suppress(TelegramError):
            await bot.delete_message(chat, id)
        return fresh
    edit = {"chat_id": chat, "message_id": id, **markup.content(message.text, message.buttons, bot)}
    try:
        await bot.do_api_request("editMessageText", edit)
    except BadRequest as error:
        if "not modified" not in error.message:
            raise
    return message.replaces


async def _post(message: Message, bot: Bot, scrolling: Scrolling) -> str:
    chat, _, topic = message.to.partition("/")
    post = {
        "chat_id": int(chat),
        "message_thread_id": int(topic) if topic else None,
        "disable_notification": message.silent or None,
        **markup.content(message.text, message.buttons, bot),
    }
    if message.answers:
        reply = {
            "message_id": int(message.answers.rpartition("/")[2]),
            "allow_sending_without_reply": True,
        }
        post["reply_parameters"] = reply
    sent = await bot.do_api_request("sendMessage", post)
    if message.in_group:
        scrolling.see(Posted.de_json(sent, bot), own=True)
    return str(sent["message_id"])
