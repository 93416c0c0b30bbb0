"""What Twilio posts to the host: texts, and what became of the host's own."""

import logging
import re
from urllib.parse import parse_qsl

from aiohttp import web
from anyascii import anyascii
from multidict import MultiDict
from twilio.request_validator import RequestValidator

from facedown import Gone, Host, Input, Said, TurnedAway, carriers
from facedown.adapters.committing import committed
from facedown.adapters.sms.errors import meaning
from facedown.adapters.sms.settings import SmsSettings

logger = logging.getLogger("facedown.sms")

LARGEST_BODY = 64 * 1024
COMMIT_SECONDS = 4
"""Twilio allows 15 s for all its tries together."""


def _input(form: MultiDict[str]) -> Said | Gone:
    sid, sender, body = form["MessageSid"], form["From"], form.get("Body", "")
    # A signature may follow the word, and a keyboard may have put it in another script.
    first_line = body.strip().partition("\n")[0][:40]
    word = anyascii(re.sub(r"[\W_]", "", first_line)).upper()
    # `OptOutType` comes only with Advanced Opt-Out, which allows further words.
    kind = form.get("OptOutType", "").upper()
    if kind == "STOP" or body.strip().upper() in carriers.STOP:
        return Gone(sender, opted_out=True, id=sid)
    if word in carriers.STOP:
        # Twilio confirms only a bare keyword. The host obeys this one, and confirms it itself.
        return Said(sender, "stop", id=sid)
    if kind == "START" or word in carriers.START:
        return Said(sender, body if word == "YES" else "start", opts_in=True, id=sid)
    return Said(sender, "menu" if kind == "HELP" else body, id=sid)


class Webhooks:
    def __init__(self, settings: SmsSettings, host: Host) -> None:
        self._settings, self._host = settings, host
        self._validator = RequestValidator(settings.auth_token.get_secret_value())

    async def _signed_form(self, request: web.Request, *needed: str) -> MultiDict[str]:
        if (declared := request.content_length or 0) > LARGEST_BODY:  # aiohttp would wait for it.
            raise web.HTTPRequestEntityTooLarge(LARGEST_BODY, declared)
        body = await request.clone(client_max_size=LARGEST_BODY).read()
        form = MultiDict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))
        signature = request.headers.get("X-Twilio-Signature")
        # The URL comes from the settings: a proxy's headers are anyone's to write.
        url = self._host.public_url + request.rel_url.raw_path_qs
        if not signature or not self._validator.validate(url, form, signature):
            logger.warning("bad signature: is FACEDOWN_PUBLIC_URL the address that Twilio calls?")
            raise web.HTTPForbidden(text="The X-Twilio-Signature is missing or wrong.")
        if missing := [name for name in needed if not form.get(name)]:
            raise web.HTTPBadRequest(text=f"{missing[0]} is missing.")
        return form

    async def inbound(self, request: web.Request) -> web.Response:
        form = await self._signed_form(request, "MessageSid", "From")
        heard: Input = _input(form)
        refusal = self._settings.refusal(form["From"], form.get("To"))
        if refusal and isinstance(heard, Said):
            logger.warning("ignored a text: %s", refusal)
            heard = TurnedAway(heard.text, self._settings.excuse(heard.sender), id=heard.id)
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
