"""The web adapter: the page's files, and who may open its WebSocket."""

import io
import math
import re
import secrets
import sys
from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from hashlib import sha256
from ipaddress import ip_address, ip_network
from typing import TypeVar
from urllib.parse import urlsplit

import aiohttp
import segno
from aiohttp import web
from pydantic import BaseModel, Field
from werkzeug.http import parse_accept_header

from facedown import Adapter, Host, Misconfigured, Peeked, Span, Text, Traits, phrase
from facedown.adapters.web import page_files
from facedown.adapters.web.connection import Connection
from facedown.adapters.web.handover import Handovers, address_of
from facedown.adapters.web.markup import Markup

COOKIE, COOKIE_SECONDS = "facedown", 365 * 86400
LARGEST_FRAME = 16 * 1024
CHECK_SECONDS = 10
NO_UPGRADE = (
    "pages cannot connect, because a proxy in front drops WebSockets. "
    "Have it pass on the Upgrade and Connection headers"
)
UNCOUNTED_PROXY = (
    "visitors come through a proxy, so they all share one address's limits. "
    "Set FACEDOWN_WEB_PROXIES to the number of proxies in front"
)

_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_TYPES = {"html": "text/html", "js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
_ADD_SLASH = 'location.pathname.endsWith("/") || (location.pathname += "/")'
"""A script that adds a final slash to a path like /cards, which the page's relative URLs need."""
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; "
    f"script-src 'self' 'sha256-{b64encode(sha256(_ADD_SLASH.encode()).digest()).decode()}'; "
    "style-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "private, no-cache",
}
_REFUSALS: dict[str, tuple[type[web.HTTPError], str]] = {
    "wrongAddress": (web.HTTPForbidden, "This socket is for the host's own page."),
    "noCookies": (web.HTTPForbidden, "Load the page first, with cookies on."),
    "tooManyPages": (web.HTTPTooManyRequests, "Too many open pages from this address."),
    "hostFull": (web.HTTPServiceUnavailable, "The host has all the pages it can hold."),
}
"""The HTTP error for each way to refuse a socket, keyed by the page's label that explains it."""

Reply = TypeVar("Reply", bound=web.Response)


def _most_sockets() -> float:
    """A quarter of the process's file descriptors is kept for webhooks, health and sending."""
    if sys.platform == "win32":
        return math.inf
    import resource

    return resource.getrlimit(resource.RLIMIT_NOFILE)[0] * 0.75


def _closing(response: Reply) -> Reply:
    """Turns off keep-alive, or an idle browser would tie up a file descriptor."""
    response.force_close()
    return response


class WebSettings(BaseModel):
    proxies: int = Field(0, ge=0)
    """How many trusted proxies add to X-Forwarded-For."""
    sockets_per_address: int = Field(250, gt=0)


class WebAdapter(Adapter[WebSettings]):
    name = "web"
    settings_type = WebSettings
    traits = Traits(buttons=True, pulled=True, draws_table=True)

    def __init__(self, settings: WebSettings, host: Host) -> None:
        super().__init__(settings, host)
        self._sockets: Counter[str] = Counter()
        self._markup, self._handovers = Markup(host), Handovers(host)

    def routes(self) -> Iterable[web.AbstractRouteDef]:
        return [
            web.get("/", self._page),
            web.get("/web/qr/{code:[A-Z]{5}}.svg", self._qr),
            web.get(r"/web/{name:(?:[a-z]+/)?[a-z-]+\.(?:js|css|svg)}", self._file),
            web.get("/web/socket", self._socket),
            web.post("/web/why", self._why),
            web.post("/web/seat", self._take_seat),
        ]

    def render(self, line: Sequence[Span]) -> str:
        return self._markup.line(line)

    def invitation(self, code: str) -> Text:
        return phrase("Browser: {link}", link=self._markup.link(code))

    def first_step(self) -> str:
        return f"Open {self.host.public_url}/"

    async def check(self) -> Sequence[str | Misconfigured]:
        """Opens a socket at the public address, as a browser would."""
        url, timeout = self.host.public_url, aiohttp.ClientTimeout(CHECK_SECONDS)
        facts, parts = [f"the page is at {url}/"], urlsplit(url)
        headers = {"Origin": f"{parts.scheme}://{parts.netloc}", "Cookie": f"{COOKIE}={'0' * 43}"}
        try:
            async with aiohttp.ClientSession(headers=headers, timeout=timeout) as session:
                await session.post(f"{url}/web/why", raise_for_status=True)
                await (await session.ws_connect(f"{url}/web/socket")).close()
        except aiohttp.WSServerHandshakeError:
            return [*facts, Misconfigured(NO_UPGRADE)]
        except (aiohttp.ClientError, TimeoutError):
            return [*facts, "no host answers there yet, so its WebSocket is untried"]
        return [*facts, "its WebSocket works"]

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name", "page.html")
        if (text := page_files.read(name)) is None:
            raise _closing(web.HTTPNotFound())
        if name == "page.html":
            text = self._markup.page(text, self._language(request), _ADD_SLASH)
        response = web.Response(
            text=text, content_type=_TYPES[name.rpartition(".")[2]], headers=_HEADERS
        )
        response.enable_compression()
        return _closing(response)

    def _language(self, request: web.Request) -> str:
        """Returns the host's language that the browser likes best, if it likes any."""
        accepted = parse_accept_header(request.headers.get("Accept-Language"))
        codes = (tag.partition("-")[0].lower() for tag, quality in accepted if quality > 0)
        return next((code for code in codes if code in self.host.languages), "")

    def _with_cookie(self, response: web.Response, token: str) -> web.Response:
        response.set_cookie(
            COOKIE,
            token,
            max_age=COOKIE_SECONDS,
            httponly=True,
            samesite="Lax",
            secure=self.host.public_url.startswith("https://"),
        )
        return response

    async def _page(self, request: web.Request) -> web.Response:
        self._check_proxies(request)
        if not _TOKEN.fullmatch(token := request.cookies.get(COOKIE, "")):
            token = secrets.token_urlsafe(32)
        return self._with_cookie(await self._file(request), token)

    async def _qr(self, request: web.Request) -> web.Response:
        image = io.BytesIO()
        code = segno.make_qr(self._markup.link(request.match_info["code"]))
        code.save(image, kind="svg", scale=4, light="white")
        svg = image.getvalue()
        return _closing(web.Response(body=svg, content_type="image/svg+xml", headers=_HEADERS))

    def _check_proxies(self, request: web.Request) -> None:
        """Warns of an uncounted proxy, but not if a public peer could have forged the header."""
        is_forwarded = not self.settings.proxies and "X-Forwarded-For" in request.headers
        if is_forwarded and request.remote and not ip_address(request.remote).is_global:
            self.host.warn(UNCOUNTED_PROXY)

    def _origin(self, request: web.Request) -> str:
        """Returns the IP address that the limits count against; for IPv6, the whole /64."""
        hops = ",".join(request.headers.getall("X-Forwarded-For", [])).split(",")
        self._check_proxies(request)
        hops = [hop.strip() for hop in [*hops, request.remote] if hop]
        address = hops[max(0, len(hops) - 1 - self.settings.proxies)] if hops else ""
        with suppress(ValueError):
            if (parsed := ip_address(address)).version == 6 and "." not in address:
                return str(ip_network((parsed, 64), strict=False))
        return address

    def _refusal(self, request: web.Request) -> str:
        ours = {request.host, urlsplit(self.host.public_url).netloc}
        if request.headers.get("Origin", "").partition("://")[2] not in ours:
            return "wrongAddress"
        if not _TOKEN.fullmatch(request.cookies.get(COOKIE, "")):
            return "noCookies"
        if self._sockets[self._origin(request)] >= self.settings.sockets_per_address:
            return "tooManyPages"
        return "hostFull" if self._sockets.total() >= _most_sockets() else ""

    def _admit(self, request: web.Request) -> None:
        if refusal := self._refusal(request):
            error, text = _REFUSALS[refusal]
            raise _closing(error(text=text))

    async def _why(self, request: web.Request) -> web.Response:
        """A browser does not tell a page why its socket was refused, so the page asks here."""
        return _closing(web.json_response({"refusal": self._refusal(request)}))

    async def _take_seat(self, request: web.Request) -> web.Response:
        self._admit(request)
        if not (token := await self._handovers.take((await request.read())[:200])):
            raise _closing(web.HTTPGone(text="That link has been used, or is too old."))
        return self._with_cookie(_closing(web.Response()), token)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        self._admit(request)
        socket = web.WebSocketResponse(heartbeat=30, max_msg_size=LARGEST_FRAME, compress=False)
        if not socket.can_prepare(request):
            # While any page is connected, the fault is in this one visitor's own network.
            await self.host.trouble(None if self._sockets else NO_UPGRADE)
            raise _closing(web.HTTPBadRequest(text="This address is for a WebSocket."))
        await socket.prepare(request)
        token, origin = request.cookies[COOKIE], self._origin(request)
        language, after = self._language(request), request.query.get("after", "")
        who = Peeked(address_of(token), origin=origin, language=language)
        self._sockets[origin] += 1
        try:
            await self.host.trouble(None)
            connection = Connection(socket, who, token, self.host, self._markup, self._handovers)
            await connection.serve(int(after[:18]) if after.isdecimal() else 0)
        finally:
            self._sockets -= Counter([origin])
        return socket
