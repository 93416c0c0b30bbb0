"""Discord's REST API, and people whose commands and presses it signs and posts to the host."""

import itertools
import json
import re
import time

from aiohttp import web
from nacl.signing import SigningKey

from tests.standins.serving import StandIn

APPLICATION, GUILD, TOKEN, EPHEMERAL = "1000", "2000", "token", 64
MAY_SEE, MAY_SEND = 1 << 10, 1 << 11
_NOW = "2026-01-01T00:00:00+00:00"
_AS_LETTERS = str.maketrans("♣♦♥♠", "CDHS")


def error(status, code=0, **more):
    return web.json_response({"code": code, "message": "No", **more}, status=status)


def _user(id, name):
    blanks = dict.fromkeys(["avatar", "primary_guild"]) | {"public_flags": 0, "flags": 0}
    return {"id": id, "username": name.lower(), "global_name": name, "discriminator": "0", **blanks}


def shown(message):
    """Markdown that is not escaped is lost, as on a screen."""
    return re.sub(r"\\(.)|[*_~`|]", lambda found: found[1] or "", message["content"])


def controls(message):
    """For each label, what Discord sends when it is chosen."""
    found = {}
    for each in (each for row in message["components"] for each in row["components"]):
        data = {"custom_id": each["custom_id"], "component_type": each["type"]}
        for option in each.get("options", [each]):
            values = {"values": [option["value"]]} if "value" in option else {}
            found[option["label"].translate(_AS_LETTERS)] = data | values
    return found


def _is_allowed(body):
    rows = [row["components"] for row in body.get("components") or []]
    ids = [each["custom_id"] for row in rows for each in row]
    menus = [each["options"] for row in rows for each in row if "options" in each]
    fits = (
        len(rows) <= 5 and all(len(row) <= 5 for row in rows) and all(len(m) <= 25 for m in menus)
    )
    return fits and len(set(ids)) == len(ids) and 0 < len(body["content"]) <= 2000


class Discord(StandIn):
    def __init__(self, host):
        super().__init__(host)
        self.key, self.ids = SigningKey.generate(), map(str, itertools.count(10**17))
        self.channels, self.people, self.commands, self.answered = {}, {}, {}, {}
        self.traffic = []
        """Each call: its method, its path in the API description, its body and its answer."""

    @property
    def settings(self):
        key = bytes(self.key.verify_key).hex()
        return {
            "application_id": APPLICATION,
            "public_key": key,
            "token": TOKEN,
            "api_url": self.url,
        }

    def routes(self):
        message = "/channels/{channel_id}/messages"
        return [
            web.route(method, path, self._recorded(path, handler))
            for method, path, handler in (
                ("GET", "/oauth2/applications/@me", self._application),
                ("PUT", "/applications/{application_id}/commands", self._set_commands),
                ("POST", "/users/@me/channels", self._open_private),
                ("POST", message, self._create),
                ("POST", "/webhooks/{webhook_id}/{webhook_token}", self._finish),
                ("PATCH", message + "/{message_id}", self._edit),
                (
                    "PATCH",
                    "/webhooks/{webhook_id}/{webhook_token}/messages/@original",
                    self._finish,
                ),
            )
        ]

    def _recorded(self, path, handler):
        async def handle(request):
            if "webhook" not in path and request.headers["Authorization"] != f"Bot {TOKEN}":
                return error(401)
            body = await request.json() if request.can_read_body else None
            if isinstance(body, dict) and "content" in body and not _is_allowed(body):
                return error(400, 50035)
            answer = await handler(request, body, **request.match_info)
            if answer.status == 200:
                self.traffic.append((request.method.lower(), path, body, json.loads(answer.text)))
            return answer

        return handle

    async def _application(self, *_):
        counts = ("guild", "user_install", "user_authorization")
        blanks = [
            "icon",
            "type",
            "team",
            "interactions_endpoint_url",
            "role_connections_verification_url",
        ]
        return web.json_response(
            {"id": APPLICATION, "name": "facedown", "description": "", "flags": 0, "flags_new": "0"}
            | {"verify_key": self.settings["public_key"], "owner": _user("1", "Owner")}
            | {"bot_public": True, "bot_require_code_grant": False, "explicit_content_filter": 0}
            | {"redirect_uris": [], "eligible_oauth2_scopes": []}
            | {f"approximate_{each}_count": 1 for each in counts}
            | dict.fromkeys(blanks)
        )

    async def _set_commands(self, _, body, application_id):
        options = [option for command in body for option in command.get("options", [])]
        if not all(re.fullmatch(r"[-\w]{1,32}", each["name"]) for each in body + options):
            return error(400, 50035)
        self.commands = {command["name"]: command for command in body}
        made = {"application_id": application_id, "version": "1", "type": 1}
        made["default_member_permissions"] = None
        return web.json_response([c | made | {"id": next(self.ids)} for c in body])

    async def _open_private(self, _, body):
        person = self.people[body["recipient_id"]]
        if person.refusals:
            return person.refusals.pop(0)
        channel = {"id": person.channel.id, "type": 1, "flags": 0, "recipients": [person.user]}
        return web.json_response(channel)

    def message(self, channel, body):
        assert body["allowed_mentions"]["parse"] == [], "a player's @everyone would ring"
        empty = {name: [] for name in ("mentions", "mention_roles", "attachments", "embeds")}
        off = dict.fromkeys(["pinned", "mention_everyone", "tts"], False)
        rows = [
            row | {"id": 1, "components": [self._drawn(each) for each in row["components"]]}
            for row in body.get("components") or []
        ]
        return empty | off | {
            "id": next(self.ids), "channel_id": channel.id, "author": _user(APPLICATION, "Bot"),
            "type": 0, "timestamp": _NOW, "edited_timestamp": None, "flags": body.get("flags") or 0,
            "content": body["content"], "components": rows, "nonce": body.get("nonce"),
        }  # fmt: skip

    def _drawn(self, control):
        return {name: value for name, value in control.items() if value is not None} | {"id": 2}

    async def _create(self, request, body, channel_id):
        channel = self.channels[channel_id]

        def deliver():
            nonce = body.get("enforce_nonce") and body["nonce"]
            if not (
                same := [each for each in channel.messages if each["nonce"] == nonce and nonce]
            ):
                channel.messages.append(self.message(channel, body))
            return web.json_response((same or channel.messages)[-1])

        if channel.closed:
            return error(403, 50007)
        return await self.unless_faulty(request, channel_id, body["content"], deliver)

    async def _edit(self, _, body, channel_id, message_id):
        if (channel := self.channels[channel_id]).closed:
            return error(403, 50001)
        if not (old := next((m for m in channel.messages if m["id"] == message_id), None)):
            return error(404, 10008)
        new = self.message(channel, body)
        old.update(content=new["content"], components=new["components"])
        return web.json_response(old)

    async def _finish(self, _, body, webhook_id, webhook_token):
        person, channel = self.answered[webhook_token]
        body = {"allowed_mentions": {"parse": []}} | body | {"flags": EPHEMERAL}
        person.panels.append(self.message(channel, body))
        return web.json_response(person.panels[-1])

    async def post(self, payload, *, key=None, age=0):
        body, at = json.dumps(payload).encode(), str(int(time.time()) - age)
        signature = (key or self.key).sign(at.encode() + body).signature.hex()
        headers = {"X-Signature-Ed25519": signature, "X-Signature-Timestamp": at}
        async with self.client.post(
            f"{next(self.hosts)}/discord", data=body, headers=headers
        ) as got:
            return got.status, await got.json() if got.status == 200 else None


class Channel:
    def __init__(self, discord):
        self.id, self.messages, self.closed = next(discord.ids), [], False
        discord.channels[self.id] = self

    @property
    def texts(self):
        return list(map(shown, self.messages))

    async def say(self, person, text):
        await person.say(text, self)


class Person:
    def __init__(self, discord, name):
        self.discord, self.user = discord, _user(next(discord.ids), name)
        self.channel, self.panels = Channel(discord), []
        """Their private chat, and the answers that only they were shown."""
        discord.people[self.user["id"]], self.locale = self, "en-GB"
        self.refusals = []
        """The answers to the next tries at opening their private chat."""

    @property
    def texts(self):
        return self.channel.texts

    @property
    def buttons(self):
        return list(controls(self._keyboard(self.channel.messages)))

    def _keyboard(self, messages):
        return next((each for each in reversed(messages) if each["components"]), {"components": []})

    async def say(self, text, channel=None):
        await self.command("do", channel, words=text)

    async def command(self, name, channel=None, /, **options):
        given = [
            {"name": k, "type": 4 if type(v) is int else 3, "value": v} for k, v in options.items()
        ]
        data = {"id": "1", "name": name, "type": 1, "options": given}
        if picked := re.findall(r"<@(\d+)>", str(options)):
            data["resolved"] = {"users": {id: self.discord.people[id].user for id in picked}}
        await self._interact(2, data, channel)

    async def tap(self, label, channel=None, *, on_panel=False):
        message = self._keyboard(self.panels if on_panel else (channel or self.channel).messages)
        await self._interact(3, controls(message)[label], channel, message=message)

    async def _interact(self, kind, data, channel, **more):
        id = next(self.discord.ids)
        member = {"user": self.user, "roles": [], "joined_at": _NOW, "permissions": "0"}
        self._last = more | {
            "id": id, "application_id": APPLICATION, "type": kind, "data": data, "token": id,
            "version": 1, "locale": self.locale, "attachment_size_limit": 1,
            "app_permissions": str(MAY_SEE | (0 if channel and channel.closed else MAY_SEND)),
            "authorizing_integration_owners": {}, "context": 0 if channel else 1,
            "channel": {"id": (channel or self.channel).id, "type": 0 if channel else 1},
            **({"guild_id": GUILD, "member": member} if channel else {"user": self.user}),
        }  # fmt: skip
        await self.repeat()

    async def repeat(self):
        discord, channel = self.discord, self.discord.channels[self._last["channel"]["id"]]
        status, answer = await discord.post(self._last)
        assert status == 200
        path = "/interactions/{interaction_id}/{interaction_token}/callback"
        discord.traffic.append(("post", path, answer, None))
        if answer["type"] in (4, 5):
            assert answer["data"]["flags"] == EPHEMERAL, "the whole channel would see it"
        discord.answered[self._last["token"]] = self, channel
        if answer["type"] in (4, 7):
            assert _is_allowed(answer["data"])
            if answer["type"] == 7:
                self.panels.remove(self._last["message"])
            self.panels.append(discord.message(channel, answer["data"] | {"flags": EPHEMERAL}))
