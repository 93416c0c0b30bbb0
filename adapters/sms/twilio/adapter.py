"""The SMS adapter, for a number at Twilio."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager

from aiohttp import ClientSession, DummyCookieJar, web
from pydantic_core import from_json
from twilio.base.version import Version
from twilio.rest import Client

from facedown import Host, Message, Misconfigured, SendError
from facedown.adapters.proxy import proxy_for
from facedown.adapters.sms.adapter import VALIDITY_SECONDS, SmsAdapter
from facedown.adapters.sms.pages import Pages
from facedown.adapters.sms.settings import SmsSettings
from facedown.adapters.sms.twilio.account import Account
from facedown.adapters.sms.twilio.errors import translated
from facedown.adapters.sms.twilio.transport import Transport
from facedown.adapters.sms.twilio.webhooks import Webhooks

RETRIES = "#rc=3&rp=ct,rt,5xx"


class TwilioAdapter(SmsAdapter):
    def __init__(self, settings: SmsSettings, host: Host) -> None:
        super().__init__(settings, host)
        self.live = (settings.api_url.host or "").endswith("twilio.com")
        if self.live and not host.public_url.startswith("https://"):
            raise Misconfigured(
                "FACEDOWN_PUBLIC_URL must be the https:// address that Twilio calls"
            )
        self.pages, self._hooks = Pages(settings, host.public_url), Webhooks(self)

    @asynccontextmanager
    async def connect(self) -> AsyncIterator[None]:
        settings = self.settings
        proxy = proxy_for(settings.api_url)
        async with ClientSession(cookie_jar=DummyCookieJar(), proxy=proxy) as session:
            secret = (settings.api_secret or settings.auth_token).get_secret_value()
            user = settings.api_key or settings.account_sid
            self._client = Client(
                user, secret, settings.account_sid, http_client=Transport(session)
            )
            self._client.api.base_url = base = str(settings.api_url).rstrip("/")
            self._messages_url = f"{base}/2010-04-01/Accounts/{settings.account_sid}/Messages.json"
            if not self.live:
                # TWILIO_EDGE and TWILIO_REGION would rewrite the mock server's hostname.
                self._client.edge = self._client.region = None
                self._client.messaging.base_url = base
            yield

    async def run(self) -> None:
        await self._hooks.keep_reporting(self._is_token_refused)

    async def _is_token_refused(self) -> bool:
        try:
            with translated():
                await self._client.incoming_phone_numbers.list_async(limit=1)
        except SendError as error:
            return isinstance(error, Misconfigured)
        return False

    def routes(self) -> Iterable[web.AbstractRouteDef]:
        return [
            web.post("/sms/inbound", self._hooks.inbound),
            web.post("/sms/status", self._hooks.status),
            web.get("/sms/{page:terms|privacy}", self.pages.serve),
        ]

    async def send_text(self, message: Message) -> str:
        service = self.settings.messaging_service_sid
        form = {
            "To": message.to,
            "Body": message.text,
            **({"MessagingServiceSid": service} if service else {"From": self.settings.number}),
            "StatusCallback": f"{self.host.public_url}/sms/status{RETRIES}",
            "ValidityPeriod": VALIDITY_SECONDS,
        }
        # `messages.create` would spend longer parsing the answer, of which only the id is used.
        with translated():
            answer = await self._client.request_async("POST", self._messages_url, data=form)
            if answer.status_code >= 300:
                raise Version.exception("POST", self._messages_url, answer, "Unable to send")
        return str(from_json(answer.text)["sid"])

    async def check(self) -> Sequence[str | Misconfigured]:
        webhook = f"{self.host.public_url}/sms/inbound{RETRIES}"
        return await Account(self._client, self.settings, webhook).findings()
