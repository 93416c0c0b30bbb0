"""Twilio's webhooks: incoming texts, and delivery reports for the texts that the host sent."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from urllib.parse import parse_qsl

from aiohttp import web
from multidict import MultiDict
from twilio.request_validator import RequestValidator

from facedown import Gone, Said, TurnedAway, carriers
from facedown.adapters.committing import committed
from facedown.adapters.sms import keywords
from facedown.adapters.sms.adapter import SmsAdapter
from facedown.adapters.sms.twilio.errors import meaning

logger = logging.getLogger("facedown.sms")

LARGEST_BODY = 64 * 1024
COMMIT_SECONDS = 4
"""How long a webhook waits for its commit. Twilio allows 15 s for all its tries together."""
MOST_BAD_SIGNATURES = 10
REPORT_SECONDS = 300
_BAD_SIGNATURES = (
    "Twilio's texts are being rejected, because their signatures do not match. Check "
    "FACEDOWN_SMS_AUTH_TOKEN, and that FACEDOWN_PUBLIC_URL is the address that Twilio calls"
)


def _input(form: MultiDict[str]) -> Said | Gone:
    # A Messaging Service may carry a text by RCS, and the reply then comes that way too.
    sid, sender, body = form["MessageSid"], form["From"].removeprefix("rcs:"), form.get("Body", "")
    # `OptOutType` comes only with Advanced Opt-Out, which allows further words.
    kind = form.get("OptOutType", "").upper()
    if kind == "STOP" or body.strip().upper() in carriers.STOP:
        # Twilio itself confirms these opt-outs. The host confirms any that `keywords` finds.
        return Gone(sender, opted_out=True, id=sid)
    said = keywords.said(sender, body, sid, yes_opts_in=True)
    if kind == "START" and not said.opts_in:
        return replace(said, text="start", opts_in=True)
    return replace(said, text="menu") if kind == "HELP" else said


class Webhooks:
    def __init__(self, adapter: SmsAdapter) -> None:
        self._adapter, self._settings, self._host = adapter, adapter.settings, adapter.host
        self._validator = RequestValidator(self._settings.auth_token.get_secret_value())
        self._bad_signatures = 0
        """How many webhooks in a row have named this account, and failed their signature."""
        self._was_rejected = asyncio.Event()

    async def keep_reporting(self, is_token_refused: Callable[[], Awaitable[bool]]) -> None:
        """Keeps reporting bad signatures, since a report lapses and people stop texting.

        Players give up before `MOST_BAD_SIGNATURES` texts, so the first also checks the token.
        """
        while True:
            await self._was_rejected.wait()
            self._was_rejected.clear()
            if self._bad_signatures >= MOST_BAD_SIGNATURES or await is_token_refused():
                self._bad_signatures = max(self._bad_signatures, MOST_BAD_SIGNATURES)
                self._was_rejected.set()
                await self._host.trouble(_BAD_SIGNATURES)
            await asyncio.sleep(REPORT_SECONDS)

    async def _signed_form(self, request: web.Request, *needed: str) -> MultiDict[str]:
        # aiohttp would wait for an oversized body to arrive before refusing it.
        if (declared := request.content_length or 0) > LARGEST_BODY:
            raise web.HTTPRequestEntityTooLarge(LARGEST_BODY, declared)
        body = await request.clone(client_max_size=LARGEST_BODY).read()
        form = MultiDict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))
        signature = request.headers.get("X-Twilio-Signature")
        # The URL comes from the settings, because anyone can forge a proxy's headers.
        url = self._host.public_url + request.rel_url.raw_path_qs
        if not signature or not self._validator.validate(url, form, signature):
            await self._count_bad_signature(form)
            raise web.HTTPForbidden(text="The X-Twilio-Signature is missing or wrong.")
        self._bad_signatures = 0
        await committed(self._host.trouble(None), COMMIT_SECONDS)
        if missing := [name for name in needed if not form.get(name)]:
            raise web.HTTPBadRequest(text=f"{missing[0]} is missing.")
        return form

    async def _count_bad_signature(self, form: MultiDict[str]) -> None:
        logger.warning("bad signature: is FACEDOWN_PUBLIC_URL the address that Twilio calls?")
        if form.get("AccountSid") == self._settings.account_sid:
            self._bad_signatures += 1
            self._was_rejected.set()
            if self._bad_signatures % MOST_BAD_SIGNATURES == 0:
                await committed(self._host.trouble(_BAD_SIGNATURES), COMMIT_SECONDS)

    async def inbound(self, request: web.Request) -> web.Response:
        form = await self._signed_form(request, "MessageSid", "From")
        text, to = _input(form), form.get("To")
        heard = self._adapter.screened(text, to) if isinstance(text, Said) else text
        if isinstance(heard, TurnedAway):
            logger.warning("ignored a text: %s", self._settings.refusal(form["From"], to))
        await committed(self._host.hear(heard), COMMIT_SECONDS)
        return web.Response(text="<Response/>", content_type="text/xml")

    async def status(self, request: web.Request) -> web.Response:
        form = await self._signed_form(request, "MessageSid")
        # Only a failure is acted on, so a late `sent` has nothing to overwrite.
        if form.get("MessageStatus") in ("failed", "undelivered"):
            code = form.get("ErrorCode", "")[:9]
            error = meaning(int(code) if code.isdecimal() else 30008)
            await committed(self._host.bounced(form["MessageSid"], error), COMMIT_SECONDS)
        return web.Response(text="<Response/>", content_type="text/xml")
