"""The web adapter: a page, and a WebSocket on which it speaks and follows its messages."""

import asyncio
import io
import math
import re
import secrets
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import aclosing, suppress
from dataclasses import replace
from hashlib import sha256
from importlib.resources import files
from ipaddress import ip_address, ip_network
from typing import TypeVar
from urllib.parse import urlsplit

import segno
from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import BaseModel, Field, ValidationError
from pydantic_core import to_json

from facedown import Adapter, Host, Peeked, Pressed, Said, Span, Text, Traits, phrase
from facedown.adapters.web.markup import Markup

COOKIE, COOKIE_SECONDS = "facedown", 365 * 86400
LARGEST_FRAME = 16 * 1024

_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_TYPES = {"html": "text/html", "js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "private, no-cache",
}


Reply = TypeVar("Reply", bound=web.Response)


def _most_sockets() -> float:
    """A quarter of the process's file descriptors is kept for webhooks, health and sending."""
    if sys.platform == "win32":
        return math.inf
    import resource

    return resource.getrlimit(resource.RLIMIT_NOFILE)[0] * 0.75


def _closing(response: Reply) -> Reply:
    """A browser would keep the connection, and so a file descriptor, with nothing more to ask."""
    response.force_close()
    return response


class WebSettings(BaseModel):
    proxies: int = Field(0, ge=0)
    """How many trusted proxies add to X-Forwarded-For."""
    sockets_per_address: int = Field(250, gt=0)


class _Frame(BaseModel):
    id: str = Field(min_length=1, max_length=64)
    say: str = ""
    table: str = Field("", pattern="^([A-Z]{5})?$")
    """The table that the page shows, which is the one that `say` is for."""
    press: str = ""
    look: str | None = Field(None, pattern="^([A-Z]{5})?$")
    """Asks for the screen, with the invitation to any table that it names."""
    language: str | None = Field(None, max_length=8)
    """That of the page's wording. If the screen's differs, it comes with the new wording."""
    ping: bool = False


class WebAdapter(Adapter[WebSettings]):
    name = "web"
    settings_type = WebSettings
    traits = Traits(buttons=True, most_buttons=10_000, pulled=True)

    def __init__(self, settings: WebSettings, host: Host) -> None:
        super().__init__(settings, host)
        self._sockets: Counter[str] = Counter()
        self._markup = Markup(host)

    def routes(self) -> Iterable[web.AbstractRouteDef]:
        return [
            web.get("/", self._page),
            web.get("/web/qr/{code:[A-Z]{5}}.svg", self._qr),
            web.get(r"/web/{name:(?:[a-z]+/)?[a-z-]+\.(?:js|css|svg)}", self._file),
            web.get("/web/socket", self._socket),
        ]

    def render(self, line: Sequence[Span]) -> str:
        return self._markup.line(line)

    def invitation(self, code: str) -> Text:
        return phrase("Browser: {link}", link=self._markup.link(code))

    async def check(self) -> Sequence[str]:
        return [f"the page is at {self.host.public_url}/"]

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name", "page.html")
        if not (file := files(__package__).joinpath("page", name)).is_file():
            raise _closing(web.HTTPNotFound())
        text = file.read_text("utf-8")
        if name == "page.html":
            text = self._markup.page(text, request.headers.get("Accept-Language", ""))
        response = web.Response(
            text=text, content_type=_TYPES[name.rpartition(".")[2]], headers=_HEADERS
        )
        response.enable_compression()
        return _closing(response)

    async def _page(self, request: web.Request) -> web.Response:
        response, token = await self._file(request), request.cookies.get(COOKIE, "")
        response.set_cookie(
            COOKIE,
            token if _TOKEN.fullmatch(token) else secrets.token_urlsafe(32),
            max_age=COOKIE_SECONDS,
            httponly=True,
            samesite="Lax",
            secure=self.host.public_url.startswith("https://"),
        )
        return response

    async def _qr(self, request: web.Request) -> web.Response:
        image = io.BytesIO()
        code = segno.make_qr(self._markup.link(request.match_info["code"]))
        code.save(image, kind="svg", scale=4, light="white")
        svg = image.getvalue()
        return _closing(web.Response(body=svg, content_type="image/svg+xml", headers=_HEADERS))

    def _origin(self, request: web.Request) -> str:
        """The IP address that the limits count against; for IPv6, the whole /64."""
        hops = ",".join(request.headers.getall("X-Forwarded-For", [])).split(",")
        hops = [hop.strip() for hop in [*hops, request.remote] if hop]
        address = hops[max(0, len(hops) - 1 - self.settings.proxies)] if hops else ""
        with suppress(ValueError):
            if (parsed := ip_address(address)).version == 6 and "." not in address:
                return str(ip_network((parsed, 64), strict=False))
        return address

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        ours = {request.host, urlsplit(self.host.public_url).netloc}
        if request.headers.get("Origin", "").partition("://")[2] not in ours:
            raise web.HTTPForbidden(text="This socket is for the host's own page.")
        token, after = request.cookies.get(COOKIE, ""), request.query.get("after", "0")[:18]
        if not _TOKEN.fullmatch(token):
            raise web.HTTPForbidden(text="Load the page first, with cookies on.")
        origin = self._origin(request)
        if self._sockets[origin] >= self.settings.sockets_per_address:
            raise _closing(web.HTTPTooManyRequests(text="Too many open pages from this address."))
        if self._sockets.total() >= _most_sockets():
            raise _closing(
                web.HTTPServiceUnavailable(text="The host has all the pages it can hold.")
            )
        # The database holds only a hash of the cookie, so a backup opens nobody's seat.
        address = sha256(token.encode()).hexdigest()[:32]
        socket = web.WebSocketResponse(heartbeat=30, max_msg_size=LARGEST_FRAME, compress=False)
        await socket.prepare(request)
        self._sockets[origin] += 1
        relay = asyncio.create_task(
            self._relay(socket, address, int(after) if after.isdecimal() else 0)
        )
        try:
            language = request.headers.get("Accept-Language", "")
            await self._listen(socket, Peeked(address, origin=origin, language=language))
        finally:
            relay.cancel()
            self._sockets -= Counter([origin])
        return socket

    async def _relay(self, socket: web.WebSocketResponse, address: str, after: int) -> None:
        with suppress(ConnectionError):
            async with aclosing(self.host.follow(address, after)) as messages:
                async for message in messages:
                    await socket.send_frame(to_json(self._markup.frame(message)), WSMsgType.TEXT)
            await socket.close(code=WSCloseCode.TRY_AGAIN_LATER)

    async def _listen(self, socket: web.WebSocketResponse, who: Peeked) -> None:
        async for received in socket:
            try:
                frame = _Frame.model_validate_json(
                    received.data if received.type is WSMsgType.TEXT else ""
                )
            except ValidationError:
                await socket.close(
                    code=WSCloseCode.UNSUPPORTED_DATA, message=b"Not a frame of ours."
                )
                return
            answer = {"ack": frame.id, "popup": "", **await self._answer(frame, who)}
            with suppress(ConnectionError):
                await socket.send_json(answer)

    async def _answer(self, frame: _Frame, who: Peeked) -> dict[str, object]:
        if frame.ping:
            return {}
        if frame.look is not None:
            screen = await self.host.screen(who.sender, who.origin, frame.look, who.language)
            is_worded = frame.language is None or screen.get("language") in (None, frame.language)
            wording = {} if is_worded else {"wording": self._markup.wording(screen["language"])}
            return {"screen": screen, **wording}
        heard = (
            Pressed(who.sender, frame.press)
            if frame.press
            else Said(who.sender, frame.say, table=frame.table)
        )
        heard = replace(
            heard, origin=who.origin, language=who.language, id=f"{who.sender}/{frame.id}"
        )
        return {"popup": (await self.host.hear(heard)).text}
