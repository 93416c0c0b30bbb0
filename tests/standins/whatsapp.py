"""Meta's Cloud API for one number, and people whose messages it signs and posts to the host."""

import asyncio
import hmac
import itertools
import json
import re

from aiohttp import web

from tests.standins.serving import StandIn

TOKEN, SECRET, NUMBER_ID, NUMBER, TEMPLATE = "token", "secret", "1001", "15550001111", "your_turn"
DAY = 24 * 3600
_AS_LETTERS = str.maketrans("♣♦♥♠", "CDHS")
_FORMATTED = re.compile(r"(?<![\w\u2060])([*_~])(?=\S)(.+?)(?<=\S)\1(?!\w)")


def error(code, status=400, **more):
    return web.json_response({"error": {"message": "No", "code": code, **more}}, status=status)


def _signed(data, secret=SECRET):
    return hmac.new(secret.encode(), data, "sha256").hexdigest()


def _choices(body):
    action = body.get("interactive", {}).get("action", {})
    rows = [row for section in action.get("sections", ()) for row in section["rows"]]
    return rows or [button["reply"] for button in action.get("buttons", ())]


def _text(body):
    return body["text"]["body"] if "text" in body else body["interactive"]["body"]["text"]


def _is_allowed(body):
    if body["type"] == "text":
        return 0 < len(_text(body)) <= 4096
    choices, is_list = _choices(body), body["interactive"]["type"] == "list"
    most, longest = (10, 24) if is_list else (3, 20)
    unique = {each["id" if is_list else "title"] for each in choices}
    fits = all(0 < len(each["title"]) <= longest and len(each["id"]) <= 200 for each in choices)
    return fits and len(unique) == len(choices) <= most and 0 < len(_text(body)) <= 1024


class WhatsApp(StandIn):
    def __init__(self, host):
        super().__init__(host)
        self.ids, self.people, self.traffic = itertools.count(1), {}, []
        self._reports, self.is_a_test_number = set(), True

    @property
    def settings(self):
        names = {"token": TOKEN, "app_secret": SECRET, "verify_token": "word"}
        return names | {"number_id": NUMBER_ID, "number": f"+{NUMBER}", "api_url": self.url}

    def routes(self):
        return [web.get("/{id}", self._number), web.post("/{id}/messages", self._send)]

    def _refusal(self, request):
        proof = _signed(TOKEN.encode())
        if request.headers.get("Authorization") != f"Bearer {TOKEN}":
            return error(190, 401)
        if request.query.get("appsecret_proof", proof) != proof:
            return error(100)
        return None if request.match_info["id"] == NUMBER_ID else error(100, error_subcode=33)

    async def _number(self, request):
        if (refusal := self._refusal(request)) is not None:
            return refusal
        return web.json_response({"id": NUMBER_ID, "display_phone_number": "+1 555-000-1111"})

    async def _send(self, request):
        if (refusal := self._refusal(request)) is not None:
            return refusal
        body = await request.json()
        person = self.people.get(("to", body.get("to")) if "to" in body else body["recipient"])
        if self.is_a_test_number and "to" not in body:
            return error(131030)
        if body["type"] == "template" and body["template"]["name"] != TEMPLATE:
            return error(132001, 404)
        if not person or (body["type"] != "template" and not _is_allowed(body)):
            return error(100)
        return await self.unless_faulty(request, person, body, lambda: self._take(person, body))

    def _take(self, person, body):
        """A message outside the window is accepted, and fails a moment later."""
        id, loop = f"wamid.{next(self.ids)}", asyncio.get_running_loop()
        status = {"id": id, "status": "delivered", "timestamp": "1", "recipient_id": person.number}
        if body["type"] == "template":
            person.templates += 1
        elif loop.time() < person.wrote + DAY:
            person.messages.append(body)
        else:
            person.failed += 1
            status |= {"status": "failed", "errors": [{"code": 131047, "title": "Re-engagement"}]}
        self._reports.add(report := loop.create_task(self.post({"statuses": [status]})))
        report.add_done_callback(lambda _: report.cancelled() or report.exception())
        answer = {"messaging_product": "whatsapp", "messages": [{"id": id}]}
        self.traffic.append(("sent", body, answer))
        return web.json_response(answer)

    async def post(self, *values, secret=SECRET, number_id=NUMBER_ID):
        """Returns the webhook's status."""
        about = {"display_phone_number": NUMBER, "phone_number_id": number_id}
        wrapped = ({"messaging_product": "whatsapp", "metadata": about} | v for v in values)
        changes = [{"field": "messages", "value": value} for value in wrapped]
        post = {"object": "whatsapp_business_account", "entry": [{"id": "1", "changes": changes}]}
        self.traffic.append(("posted", post, None))
        body, url = json.dumps(post).encode(), f"{next(self.hosts)}/whatsapp/webhook"
        headers = {"X-Hub-Signature-256": f"sha256={_signed(body, secret)}"}
        async with self.client.post(url, data=body, headers=headers) as response:
            return response.status


class Person:
    """`shows` is what Meta tells of them: their number, their id for this business, or both."""

    def __init__(self, whatsapp, name, shows=("number", "id")):
        self.whatsapp, self.name, self.shows = whatsapp, name, shows
        count = next(whatsapp.ids)
        self.number, self.id = f"4477009{count:05}", f"GB.{count}"
        whatsapp.people |= {("to", self.number): self, self.id: self}
        self.messages, self.templates, self.failed, self.wrote = [], 0, 0, -DAY

    @property
    def texts(self):
        shown = (_FORMATTED.sub(r"\2", _text(each)) for each in self.messages)
        return [each.replace("\u2060", "") for each in shown]

    @property
    def _keyboard(self):
        return next(filter(_choices, reversed(self.messages)), {})

    @property
    def buttons(self):
        return [each["title"].translate(_AS_LETTERS) for each in _choices(self._keyboard)]

    def value(self, kind, content):
        """One message of theirs, as a webhook holds it."""
        self.wrote = asyncio.get_running_loop().time()
        message = {"id": f"wamid.{next(self.whatsapp.ids)}", "timestamp": "1", "type": kind}
        contact = {"profile": {"name": self.name}}
        if "number" in self.shows:
            message["from"] = contact["wa_id"] = self.number
        if "id" in self.shows:
            message["from_user_id"] = contact["user_id"] = self.id
        return {"contacts": [contact], "messages": [message | {kind: content}]}

    async def send(self, kind, content):
        self._last = self.value(kind, content)
        await self.repeat()

    async def repeat(self):
        assert await self.whatsapp.post(self._last) == 200

    async def say(self, text):
        await self.send("text", {"body": text})

    async def tap(self, label):
        kind = f"{self._keyboard['interactive']['type']}_reply"
        choice = _choices(self._keyboard)[self.buttons.index(label)]
        await self.send("interactive", {"type": kind, kind: choice})
