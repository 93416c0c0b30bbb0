"""A stand-in for the Telegram Bot API."""

import asyncio
import itertools
import json
import re
from contextlib import suppress
from urllib.parse import parse_qsl

from aiohttp import web

from tests.standins.serving import StandIn
from tests.standins.telegram_limits import Rates, Refused, checked_buttons, require, shown, units
from tests.standins.telegram_people import BOT, Group, Posted, User

TOKEN = "4242:stand-in-bot-token"
_STRINGS = {
    "language_code",
    "text",
    "url",
    "secret_token",
    "parse_mode",
    "callback_query_id",
    "inline_query_id",
}


def error(status, description, **parameters):
    body = {"ok": False, "error_code": status, "description": description}
    return web.json_response(
        body | ({"parameters": parameters} if parameters else {}), status=status
    )


def _ok(result):
    return web.json_response({"ok": True, "result": result})


class Telegram(StandIn):
    """With `ephemeral` off, it is a server from before Bot API 10.2."""

    def __init__(self, *, rates=True, inline=False, ephemeral=True):
        super().__init__()
        self.ephemeral, self.unseen_commands, self.webhook_error = ephemeral, [], {}
        self._invited, self.panel_patience = {}, 15
        """For each press and ephemeral command: who may be answered in private, and until when."""
        self.rates, self.inline, self.privacy = Rates() if rates else None, inline, True
        self.chats, self.commands, self.menus, self.webhook = {}, {}, {}, None
        self.updates, self.allowed = [], None
        self.update_ids, self._message_ids = itertools.count(1000), itertools.count(1)
        self.refusals = []
        """Every 400 and 429 that the bot earned, as opposed to those that a test injects."""
        self.traffic = None
        """Set to a list, to record each request, result and update."""
        self.on_confirm = lambda update: None
        self._arrived, self._answers, self._poller = asyncio.Event(), {}, None

    @property
    def settings(self):
        return {"token": TOKEN, "api_url": self.url}

    def user(self, name):
        # Ids have up to 52 bits.
        user = User(self, 2**51 + len(self.chats), name=name)
        return self.chats.setdefault(user.id, user)

    def group(self, *, is_super=False):
        group = Group(self, -1000 - len(self.chats) - is_super * 10**12)
        return self.chats.setdefault(group.id, group)

    def routes(self):
        return [web.post("/bot{token}/{method}", self._call)]

    def _record(self, *entry):
        if self.traffic is not None:
            self.traffic.append(entry)

    async def push(self, update_id=None, **content):
        """Queue an update, or post it to the webhook and return the status."""
        update = {"update_id": update_id or next(self.update_ids), **content}
        self._record("update", update)
        if cause := content.get("callback_query") or content.get("message"):
            self._invite(cause)
        if not self.webhook:
            self.updates.append(update)
            self._arrived.set()
            return None
        headers = {"X-Telegram-Bot-Api-Secret-Token": self.webhook["secret_token"]}
        async with self.client.post(self.webhook["url"], json=update, headers=headers) as response:
            return response.status

    def _invite(self, cause):
        if isinstance(cause, dict) and (id := cause.get("id") or cause.get("ephemeral_message_id")):
            self._invited[str(id)] = cause.get("from"), asyncio.get_running_loop().time()

    def message_id(self, chat):
        """A supergroup counts its own messages. All other chats share one count."""
        if chat.wire()["type"] != "supergroup":
            return next(self._message_ids)
        chat.newest = max([chat.newest, *(post.id for post in chat.posts[-1:])]) + 1
        return chat.newest

    async def ask(self, kind, query):
        answer = self._answers[query["id"]] = asyncio.get_running_loop().create_future()
        await self.push(**{kind: query})
        async with asyncio.timeout(15):
            return await answer

    async def _call(self, request):
        method = request.match_info["method"]
        form = parse_qsl(await request.text(), keep_blank_values=True)
        given = {name: value if name in _STRINGS else json.loads(value) for name, value in form}
        self._record("request", method, given)
        try:
            require(request.match_info["token"] == TOKEN, "Unauthorized", 401)
            require(hasattr(self, f"_{method}"), "Not Found", 404)
            require(self.ephemeral or "Ephemeral" not in method, "Not Found", 404)
            if method in ("sendMessage", "editMessageText"):
                send = getattr(self, f"_{method}")
                to, text = given["chat_id"], given.get("text")
                return await self.unless_faulty(
                    request, to, text, lambda: self._done(method, send(**given))
                )
            return self._done(method, await getattr(self, f"_{method}")(**given))
        except Refused as refused:
            if refused.status in (400, 429):
                self.refusals.append(refused.description)
            return error(refused.status, refused.description, **refused.parameters)

    def _done(self, method, result):
        self._record("result", method, result)
        return _ok(result)

    async def _getMe(self):
        return BOT | {"supports_inline_queries": self.inline}

    async def _setMyCommands(self, commands, scope, language_code=""):
        for each in commands:
            require(re.fullmatch("[a-z0-9_]{1,32}", each["command"]), "BOT_COMMAND_INVALID")
            require(1 <= len(each["description"]) <= 256, "command description is too long")
        require(re.fullmatch("([a-z]{2})?", language_code), "invalid language code specified")
        self.menus[scope["type"], language_code] = {
            c["command"]: c["description"] for c in commands
        }
        if self.ephemeral and scope["type"] == "all_group_chats":
            self.unseen_commands = [c["command"] for c in commands if c.get("is_ephemeral")]
        self.commands[scope["type"]] = [each["command"] for each in commands]
        return True

    async def _setWebhook(self, **webhook):
        require(re.fullmatch(r"[\w-]{1,256}", webhook["secret_token"]), "secret token is invalid")
        self.webhook, self.allowed = webhook, webhook.get("allowed_updates")
        return True

    async def _getWebhookInfo(self):
        url = self.webhook["url"] if self.webhook else ""
        return {
            "url": url,
            "has_custom_certificate": False,
            "pending_update_count": 0,
        } | self.webhook_error

    async def _getUpdates(self, offset=0, timeout=0, allowed_updates=None):
        require(not self.webhook, "Conflict: can't use getUpdates while webhook is active", 409)
        self.allowed, self._poller = allowed_updates, (me := object())
        while self.updates and self.updates[0]["update_id"] < offset:
            self.on_confirm(self.updates.pop(0))
        if not self.updates:
            self._arrived.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(timeout):
                    await self._arrived.wait()
        require(self._poller is me, "Conflict: terminated by other getUpdates request", 409)
        return self.updates[:100]

    async def _getChatMember(self, chat_id, user_id):
        user = self.chats[user_id].user()
        if user_id in self.chats[chat_id].admins:
            return {"status": "creator", "user": user, "is_anonymous": False}
        return {"status": "member", "user": user}

    async def _answerCallbackQuery(self, callback_query_id, **answer):
        require(units(answer.get("text", "")) <= 200, "MESSAGE_TOO_LONG")
        return self._answer(callback_query_id, answer)

    async def _answerInlineQuery(self, inline_query_id, **answer):
        require(len(answer["results"]) <= 50, "RESULTS_TOO_MUCH")
        return self._answer(inline_query_id, answer)

    def _answer(self, id, answer):
        if (waiting := self._answers.pop(id, None)) and not waiting.done():
            waiting.set_result(answer)
        return True

    def _admit(self, chat_id, text, reply_markup):
        require(chat := self.chats.get(chat_id), "chat not found")
        if moved := getattr(chat, "moved_to", None):
            raise Refused(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=moved)
        require(not chat.closed, chat.closed, 403)
        content = text, shown(text), checked_buttons(reply_markup)
        if self.rates:
            self.rates.admit(chat_id, asyncio.get_running_loop().time())
        return chat, content

    def _sendMessage(self, chat_id, text, reply_markup=None, message_thread_id=None, **more):
        if self.ephemeral and "ephemeral_message_parameters" in more:
            content = text, shown(text), checked_buttons(reply_markup)
            return self._send_ephemeral(self.chats[chat_id], content, message_thread_id, more)
        chat, content = self._admit(chat_id, text, reply_markup)
        post = Posted(chat, self.message_id(chat), *content, message_thread_id)
        post.silent = more.get("disable_notification", False)
        post.replies_to = more.get("reply_parameters", {}).get("message_id")
        chat.posts.append(post)
        chat.sent.append(post)
        chat.shown.append(post.text)
        if chat.on_post:
            chat.on_post(post)
        return post.wire() | {"text": post.text}

    def _editMessageText(self, chat_id, message_id, text, reply_markup=None, **_):
        chat, content = self._admit(chat_id, text, reply_markup)
        post = next((post for post in reversed(chat.posts) if post.id == message_id), None)
        require(post, "message to edit not found")
        require((post.html, post.text, post.buttons) != content, "message is not modified")
        post.html, post.text, post.buttons = content
        chat.shown.append(post.text)
        return post.wire() | {"text": post.text}

    async def _deleteMessage(self, chat_id, message_id):
        posts = self.chats[chat_id].posts
        require(found := [p for p in posts if p.id == message_id], "message to delete not found")
        posts.remove(found[0])
        return True

    def _send_ephemeral(self, group, content, topic, given):
        to, replied = given["ephemeral_message_parameters"], given.get("reply_parameters", {})
        cause = to.get("callback_query_id") or replied.get("ephemeral_message_id")
        asker, since = self._invited.get(str(cause), ({}, 0))
        is_in_time = asyncio.get_running_loop().time() < since + self.panel_patience
        require(is_in_time and asker["id"] == to["receiver_user_id"], "not enough rights")
        user = self.chats[to["receiver_user_id"]]
        # One small id serves for everyone, as an id may be used again.
        user.panel = Posted(group, 0, *content, topic, receiver=user, ephemeral_id=7)
        return user.panel.wire() | {"text": user.panel.text}

    async def _editEphemeralMessageText(
        self, chat_id, receiver_user_id, ephemeral_message_id, text, reply_markup=None, **_
    ):
        panel = self.chats[receiver_user_id].panel
        is_found = panel and (panel.chat.id, panel.ephemeral_id) == (chat_id, ephemeral_message_id)
        require(is_found, "message to edit not found")
        if (fault := self.fault(panel.receiver, text)) is not None:
            body = json.loads(fault.text)
            raise Refused(fault.status, "Flood control exceeded", **body["parameters"])
        panel.html, panel.text, panel.buttons = text, shown(text), checked_buttons(reply_markup)
        return True
