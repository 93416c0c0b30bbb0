"""From Telegram's updates to the host's inputs."""

import logging
import re
import time
from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from telegram import (
    Bot,
    ChatMember,
    ChatMemberUpdated,
    MaybeInaccessibleMessage,
    Message,
    MessageEntity,
    Update,
    User,
)
from telegram.error import TelegramError

from facedown import Gone, Input, Moved, Peeked, Pressed, Reachable, Said
from facedown.adapters.telegram.markup import deep_link
from facedown.adapters.telegram.panels import ephemeral_id

FOR_ADMINS = {"close", "kick"}
ALLOWED = ("message", "edited_message", "callback_query", "inline_query", "my_chat_member")
LATE = 600

_ABSENT = (ChatMember.BANNED, ChatMember.LEFT)
_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(.*)", re.DOTALL)
_OPENING = re.compile(r"(/new|/start)(@\w+)?( .*)?")
_LINK = re.compile(
    r"hand|rules_[a-z0-9]+|(?:(?P<verb>sit|join|watch)_)?(?P<code>[a-z]{5})", re.IGNORECASE
)


def group_of(message: MaybeInaccessibleMessage | None) -> str | None:
    if not message or message.chat.type == "private":
        return None
    if isinstance(message, Message) and message.is_topic_message:
        return f"{message.chat.id}/{message.message_thread_id}"
    return str(message.chat.id)


def offset_after(batch: Sequence[Any]) -> int | None:
    ids = [raw.get("update_id") for raw in batch if isinstance(raw, dict)]
    return max((id + 1 for id in ids if isinstance(id, int)), default=None)


def without_late_repeats(batch: Sequence[Any]) -> list[Any]:
    """Drops repeats of an old /new or /start, which people resend while the host is down."""
    kept: dict[object, Any] = {}
    for place, raw in enumerate(batch):
        key: object = place
        match raw:
            case {"message": {"date": int(date), "text": str(text), "chat": {"id": int(chat)}}}:
                if date < time.time() - LATE and (opening := _OPENING.fullmatch(text)):
                    key = chat, str(raw["message"].get("message_thread_id")), opening.groups()
        kept.setdefault(key, raw)
    return list(kept.values())


async def read(raw: Any, bot: Bot, harmless: Container[str]) -> tuple[Update, Input | None] | None:
    """Parses an update. Returns None if it is unreadable, so that it does not block later ones.

    The `harmless` commands need no admin, so no request is made to look up their sender's role.
    """
    try:
        # A press comes with its message's whole keyboard, which is slow to parse and never used.
        raw.get("callback_query", {}).get("message", {}).pop("reply_markup", None)
        update = Update.de_json(raw, bot)
        return update, await _to_input(update, bot, harmless)
    except Exception:
        logging.getLogger("facedown.telegram").warning("skipped an update that could not be read")
        return None


def _from(user: User, message: MaybeInaccessibleMessage | None, id: str) -> dict[str, Any]:
    return {
        "sender": str(user.id),
        "name": str(user.full_name),
        "handle": str(user.username or ""),
        "language": str(user.language_code or ""),
        "group": group_of(message),
        "private": ephemeral_id(message) is not None,
        "id": id,
    }


async def _to_input(update: Update, bot: Bot, harmless: Container[str]) -> Input | None:
    # Ids start afresh after a week of silence, and differ from bot to bot.
    id = f"{bot.id}/{update.update_id}"
    if press := update.callback_query:
        data, user, message = str(press.data or ""), press.from_user, press.message
        moderates = group_of(message) and FOR_ADMINS & set(re.findall(r"\w+", data.lower()))
        admin = bool(message and moderates and await _is_admin(bot, message.chat.id, user.id))
        return Pressed(data=data, admin=admin, **_from(user, message, id))
    if query := update.inline_query:
        return Peeked(str(query.from_user.id), language=str(query.from_user.language_code or ""))
    if update.my_chat_member:
        return _membership(update.my_chat_member, id)
    if not (message := update.message or update.edited_message):
        return None
    if message.media_group_id and not message.caption:
        # Each picture of an album is an update, so they share an id and count as one input.
        id = f"{bot.id}/album/{message.media_group_id}"
    heard = await _message(message, bot, id, harmless)
    if update.edited_message:
        return replace(heard, is_edit=True) if isinstance(heard, Said) and heard.message else None
    return heard


def _membership(change: ChatMemberUpdated, id: str) -> Input | None:
    chat = str(change.chat.id)
    if change.new_chat_member.status in _ABSENT:
        return Gone(chat, id=id)
    if change.chat.type == "private":
        return Reachable(chat, id=id)
    is_added = change.old_chat_member.status in _ABSENT and change.chat.type != "channel"
    language = str(change.from_user.language_code or "")
    return Said("", "/start", group=chat, language=language, id=id) if is_added else None


async def _message(message: Message, bot: Bot, id: str, harmless: Container[str]) -> Input | None:
    if message.migrate_to_chat_id:
        return Moved(str(message.chat.id), str(message.migrate_to_chat_id), id=id)
    if message.migrate_from_chat_id:
        return Moved(str(message.migrate_from_chat_id), str(message.chat.id), id=id)
    group, user = group_of(message), message.from_user
    if not user or (text := _own_words(message, bot)) is None:
        return None
    replied_to = _replied_to(message)
    addressee = None
    if command := _COMMAND.fullmatch(text):
        word, addressee, rest = command.groups()
        if addressee and addressee.lower() != bot.username.lower():
            return None
        text = _linked(rest.strip()) if word == "start" and not group else f"/{word}{rest}"
    elif group and not (replied_to and replied_to.id == bot.id) and ephemeral_id(message) is None:
        return None
    ref = f"{message.chat.id}/{message.message_id}" if message.message_id else ""
    # Anonymous admins and channels all arrive as the same few users.
    if message.sender_chat:
        admin = message.sender_chat.id == message.chat.id
        return Said("", text, group=group, admin=admin, overheard=not addressee, id=id, message=ref)
    words = re.findall(r"(?:^|[;\n])\W*(\w+)", text.lower()) if group and command else []
    moderates = any(word not in harmless for word in words)
    # Someone with no username is mentioned by a name that links to their id.
    links = message.parse_entities([MessageEntity.TEXT_MENTION]).items()
    return Said(
        text=text,
        message=ref,
        mentions=tuple((shown, str(link.user.id)) for link, shown in links if link.user),
        admin=moderates and await _is_admin(bot, message.chat.id, user.id),
        overheard=not addressee and ephemeral_id(message) is None,
        replies_to=str(replied_to.id) if replied_to and replied_to.id != bot.id else "",
        **_from(user, message, id),
    )


def _replied_to(message: Message) -> User | None:
    """In a topic, a message that answers nothing comes as a reply to the topic's creation."""
    earlier = message.reply_to_message
    return earlier.from_user if earlier and not earlier.forum_topic_created else None


def _own_words(message: Message, bot: Bot) -> str | None:
    """Returns what the sender wrote, or None. A forward counts only for an invitation in it."""
    text = message.text or message.caption or ""
    if message.forward_origin or message.is_automatic_forward:
        link = re.search(rf"{re.escape(deep_link(bot, ''))}([A-Z]{{5}})\b", text)
        return f"join {link[1]}" if link and not group_of(message) else None
    return text if text or message.effective_attachment else None


def _linked(payload: str) -> str:
    """Returns a deep link's command. Anyone can make a link, so only the host's kinds count."""
    if not (link := _LINK.fullmatch(payload)):
        return "/start"
    return f"{link['verb'] or 'join'} {link['code']}" if link["code"] else payload.replace("_", " ")


async def _is_admin(bot: Bot, chat: int, user: int) -> bool:
    with suppress(TelegramError):
        member = await bot.get_chat_member(chat, user)
        return member.status in (ChatMember.ADMINISTRATOR, ChatMember.OWNER)
    return False
