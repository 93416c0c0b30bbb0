"""WhatsApp, by Meta's Cloud API.

The pywa library is not used: it answers a webhook with 200 even if its handler has failed, and
reads only the first message of each webhook.
"""

import asyncio
import hmac
import json
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from importlib.resources import files
from typing import Annotated, Any

from aiohttp import ClientError, ClientSession, web
from pydantic import BaseModel, BeforeValidator, Field, HttpUrl, SecretStr

from facedown import (
    Adapter,
    Host,
    Message,
    Misconfigured,
    Span,
    TextRefused,
    Traits,
    TryLater,
    phrase,
)
from facedown_whatsapp import messages, webhook
from facedown_whatsapp.errors import meaning

ROUTE = "/whatsapp/webhook"
WINDOW = 24 * 3600 - 60
"""A minute short of Meta's 24 hours, which start just before the host hears the message."""
COMMIT_SECONDS, BAD_SIGNATURES_TO_WARN, LARGEST_POST = 10, 3, 3 * 2**20
_WRONG_SECRET = "FACEDOWN_WHATSAPP_APP_SECRET is not the secret of this app"
Digits = Annotated[str, BeforeValidator(lambda typed: re.sub(r"[-+().\s]", "", str(typed)))]


class WhatsAppSettings(BaseModel):
    token: SecretStr = Field(description="The access token")
    number_id: Digits = Field(pattern=r"^\d+$", description="The Phone number ID, from API Setup")
    number: Digits = Field(pattern=r"^\d{7,15}$", description="That number, like +15550001111")
    app_secret: SecretStr = Field(description="The App secret, from App settings, Basic")
    verify_token: SecretStr = Field(description="Any long word, to give Meta as the Verify token")
    template: str = Field("", pattern=r"^(\w+(:\w+)?)?$")
    daily_messages: int = Field(1000, gt=0)
    api_url: HttpUrl = HttpUrl("https://graph.facebook.com/v23.0")


class WhatsAppAdapter(Adapter[WhatsAppSettings]):
    name = "whatsapp"
    settings_type = WhatsAppSettings
    traits = Traits(
        limit=messages.LONGEST_BODY,
        buttons=True,
        most_buttons=messages.MOST_ROWS,
        popups=False,
        bounces=True,
        metered=True,
        window=WINDOW,
        chat_gap=1,
        rate=70,
        greeting=phrase("This is facedown, for card games. Send STOP, and I'll write no more."),
    )
    languages = files(__package__) / "languages"

    def __init__(self, settings: WhatsAppSettings, host: Host) -> None:
        super().__init__(settings, host)
        self.live = (settings.api_url.host or "").endswith("facebook.com")
        budget, knocks = settings.daily_messages, bool(settings.template)
        self.traits = replace(self.traits, daily_budget=budget, knocks=knocks)
        self._bad_signatures = 0

    def _signature(self, data: bytes) -> str:
        return hmac.new(
            self.settings.app_secret.get_secret_value().encode(), data, "sha256"
        ).hexdigest()

    @asynccontextmanager
    async def connect(self) -> AsyncIterator[None]:
        login = {"Authorization": f"Bearer {self.settings.token.get_secret_value()}"}
        async with ClientSession(headers=login, trust_env=self.live) as self._session:
            yield

    async def _call(self, method: str, path: str, **how: Any) -> Any:
        api = str(self.settings.api_url).rstrip("/")
        try:
            async with self._session.request(
                method, f"{api}/{self.settings.number_id}{path}", **how
            ) as response:
                answer = await response.json(content_type=None)
        except (ClientError, OSError, ValueError) as error:
            raise TryLater(f"cannot reach Meta ({type(error).__name__})") from None
        if response.ok:
            return answer
        problem = (answer or {}).get("error", {})
        raise meaning(problem.get("code"), problem.get("error_subcode"))

    async def send(self, message: Message) -> str:
        choose = self.host.translate(phrase("Choose"), message.language)
        content = messages.content(message.text, message.buttons, choose)
        if message.knock:
            name, _, code = self.settings.template.partition(":")
            language = {"policy": "deterministic", "code": code or "en_US"}
            content = {"type": "template", "template": {"name": name, "language": language}}
        # Meta's test numbers reportedly refuse a user id alone. Given both, Meta uses the number.
        whom = {"to": message.handle} if message.handle else {}
        whom["to" if message.to.isdecimal() else "recipient"] = message.to
        usual = {"messaging_product": "whatsapp", "recipient_type": "individual"}
        sent = await self._call("POST", "/messages", json=usual | whom | content)
        return str(sent["messages"][0]["id"])

    def routes(self) -> list[web.RouteDef]:
        return [web.get(ROUTE, self._shake_hands), web.post(ROUTE, self._take)]

    async def _shake_hands(self, request: web.Request) -> web.Response:
        given = request.query.get("hub.verify_token", "").encode(errors="replace")
        is_ours = hmac.compare_digest(given, self.settings.verify_token.get_secret_value().encode())
        if not is_ours or request.query.get("hub.mode") != "subscribe":
            raise web.HTTPForbidden(text="That is not FACEDOWN_WHATSAPP_VERIFY_TOKEN.")
        return web.Response(text=request.query.get("hub.challenge", ""))

    async def _take(self, request: web.Request) -> web.Response:
        """Answers 200 only after the commit. Until it gets a 200, Meta retries for a week."""
        body = await request.clone(client_max_size=LARGEST_POST).read()
        given = request.headers.get("X-Hub-Signature-256", "").encode(errors="replace")
        if not hmac.compare_digest(given, f"sha256={self._signature(body)}".encode()):
            self._bad_signatures += self.settings.number_id.encode() in body
            if self._bad_signatures >= BAD_SIGNATURES_TO_WARN:
                self.host.warn(f"Meta's webhooks fail their signature: {_WRONG_SECRET}")
            raise web.HTTPForbidden(text="The X-Hub-Signature-256 is missing or wrong.")
        self._bad_signatures = 0
        try:
            async with asyncio.timeout(COMMIT_SECONDS):
                await webhook.take(json.loads(body), self.settings.number_id, self.host)
        except TimeoutError:
            raise web.HTTPServiceUnavailable(text="The database is unavailable.") from None
        except (ValueError, LookupError, AttributeError, TypeError):
            raise web.HTTPBadRequest(text="The body is not a WhatsApp webhook.") from None
        return web.Response()

    def render(self, line: Sequence[Span]) -> str:
        return messages.render(line)

    def invitation(self, code: str) -> str:
        return f"WhatsApp: https://wa.me/{self.settings.number}?text=JOIN%20{code}"

    def first_step(self) -> str:
        return f"Send NEW on WhatsApp: https://wa.me/{self.settings.number}?text=NEW"

    async def check(self) -> list[str | Misconfigured]:
        number = await self._call("GET", "", params={"fields": "display_phone_number"})
        digits = re.sub(r"\D", "", number["display_phone_number"])
        findings: list[str | Misconfigured] = [
            f"Meta accepts the token for +{digits}",
            f"its Callback URL must be {self.host.public_url}{ROUTE}, subscribed to messages",
        ]
        proof = self._signature(self.settings.token.get_secret_value().encode())
        try:
            await self._call("GET", "", params={"appsecret_proof": proof})
        except TextRefused:
            findings.append(Misconfigured(_WRONG_SECRET))
        if digits != self.settings.number:
            findings.append(Misconfigured(f"set FACEDOWN_WHATSAPP_NUMBER=+{digits}"))
        if self.live and not self.host.public_url.startswith("https://"):
            findings.append(Misconfigured("Meta needs an https:// FACEDOWN_PUBLIC_URL"))
        if not self.settings.template:
            findings.append("with no FACEDOWN_WHATSAPP_TEMPLATE, nobody is called back after a day")
        return findings
