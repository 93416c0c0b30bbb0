"""A stand-in for a phone that runs SMS Gateway for Android in local mode, and those who text it."""

import base64
import time
import zlib
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, timezone

from aiohttp import web

from tests.standins.serving import StandIn

USER, PASSWORD, NUMBER = "sms", "stand-in-password", "+12025550100"
_LOGIN = "Basic " + base64.b64encode(f"{USER}:{PASSWORD}".encode()).decode()
_ZONE = timezone(timedelta(hours=-5))


def error(status, message="no"):
    return web.json_response({"message": message}, status=status)


def _written(date):
    return date.astimezone(_ZONE).isoformat(timespec="milliseconds")


def _read(date):
    """The app takes whole seconds, or exactly three decimals, and needs an offset."""
    shape = "%Y-%m-%dT%H:%M:%S%z" if date[19] != "." else "%Y-%m-%dT%H:%M:%S.%f%z"
    if date[19] == "." and date[23].isdigit():
        raise ValueError(date)
    return datetime.strptime(date, shape)


@dataclass
class Texter:
    android: "Android" = field(repr=False)
    number: str
    texts: list = field(default_factory=list)
    on_text: object = None

    async def say(self, text, *, age=0, shown_as=None):
        """Puts a text in the phone's inbox. Its carrier has dated it `age` seconds ago."""
        self.android.receive(shown_as or self.number, text, age)


class Android(StandIn):
    def __init__(self):
        super().__init__()
        self.phones, self.inbox, self.outbox, self.traffic = {}, {}, {}, []
        self.is_asleep = False
        self.outcome = "Delivered", None
        """The state and the error with which each new text ends."""
        self._last_date = 0

    @property
    def settings(self):
        return {
            "gateway_url": self.url,
            "gateway_user": USER,
            "gateway_password": PASSWORD,
            "number": NUMBER,
        }

    def phone(self, number=None):
        number = number or f"+1202{5560000 + len(self.phones)}"
        return self.phones.setdefault(number, Texter(self, number))

    def receive(self, sender, text, age=0):
        # On a simulated clock, many texts come in one real millisecond.
        self._last_date = max(time.time(), self._last_date + 0.001)
        date = datetime.fromtimestamp(self._last_date - age, UTC)
        id = f"text:{zlib.crc32(f'{sender}{date}{text}'.encode()) - 2**31}"
        shown = {"id": id, "type": "SMS", "sender": sender, "contentPreview": text, "simNumber": 1}
        self.inbox[id] = date, shown | {"createdAt": _written(date)}

    def routes(self):
        def guarded(handler):
            async def handle(request):
                if self.is_asleep:
                    request.transport.abort()
                    return web.Response()
                if request.headers.get("Authorization") != _LOGIN:
                    return web.Response(status=401)
                return await handler(request)

            return handle

        return [
            web.get("/inbox", guarded(self._list_inbox)),
            web.get("/messages", guarded(self._list_outbox)),
            web.post("/messages", guarded(self._send)),
        ]

    def _listing(self, request, entries, wanted):
        query = request.query
        try:
            start = _read(query.get("from", "1970-01-01T00:00:00Z"))
            end = _read(query["to"]) if "to" in query else datetime.now(UTC)
        except ValueError:
            return error(400, "Invalid datetime")
        limit, offset = int(query.get("limit", 50)), int(query.get("offset", 0))
        if start > end or not 1 <= limit <= 500:
            return error(400)
        found = sorted(
            (
                (date, shown["id"], shown)
                for date, shown in entries.values()
                if start <= date <= end and query.get(wanted, shown[wanted]) == shown[wanted]
            ),
            reverse=True,
        )
        page = [shown for *_, shown in found[offset : offset + limit]]
        self._note(request, dict(query), 200, page)
        return web.json_response(page, headers={"X-Total-Count": str(len(found))})

    def _note(self, request, asked, status, answer):
        self.traffic = [*self.traffic[-200:], (request.method, request.path, asked, status, answer)]

    async def _list_inbox(self, request):
        return self._listing(request, self.inbox, "type")

    async def _list_outbox(self, request):
        return self._listing(request, self.outbox, "state")

    async def _send(self, request):
        body = await request.json()
        [number], text = body["phoneNumbers"], body["textMessage"]["text"]
        if not text:
            return error(400, "Text message is empty")
        return await self.unless_faulty(request, number, text, lambda: self._take(request, body))

    def _take(self, request, body):
        [number], text, id = body["phoneNumbers"], body["textMessage"]["text"], body["id"]
        if id in self.outbox:
            return error(409, "Message with the same ID already exists")
        state, problem = self.outcome
        recipient = {"phoneNumber": number, "state": state} | (
            {"error": problem} if problem else {}
        )
        shown = {"id": id, "deviceId": "stand-in", "state": state, "recipients": [recipient]}
        self.outbox[id] = datetime.now(UTC), shown
        if state == "Delivered":
            (phone := self.phone(number)).texts.append(text)
            if phone.on_text:
                phone.on_text(text)
        self._note(request, body, 202, shown)
        return web.json_response(shown, status=202)
