"""The SMS adapter, for an Android phone."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import timedelta
from hashlib import sha256

from aiohttp import ClientSession

from facedown import Host, Input, Message, SendError, TryLater, TurnedAway, Unreachable
from facedown.adapters.sms import keywords
from facedown.adapters.sms.adapter import VALIDITY_SECONDS, SmsAdapter
from facedown.adapters.sms.android.inbox import WINDOW, Inbox
from facedown.adapters.sms.android.phone import LARGEST_PAGE, Phone, Received
from facedown.adapters.sms.settings import SmsSettings, as_dialled_from

POLL_SECONDS = 1
POLLS_BETWEEN_CHECKS = 20
"""How many polls of the inbox pass between checks on the state of sent texts."""
_REMEDIES = {
    "NO_SERVICE|RADIO_|No SIMs|SIM_ABSENT|MODEM_ERR": (
        "the phone has no mobile service. Check its signal and its SIM"
    ),
    "SEND_SMS|NO_DEFAULT_SMS_APP": "the app may not send texts. Check its permission for SMS",
    "LIMIT_EXCEEDED": "Android has refused to send more texts. Unlock the phone, and allow them",
}
"""Advice for the operator, keyed by a regex for send errors that would stop every text."""
_ALL_FAIL = "every text fails on the phone. Check the SIM's credit"
FAILURES_IN_A_ROW = 3


class AndroidAdapter(SmsAdapter):
    def __init__(self, settings: SmsSettings, host: Host) -> None:
        super().__init__(settings, host)
        self.live = getattr(settings.gateway_url, "host", "") not in ("127.0.0.1", "localhost")
        self.traits = replace(self.traits, keyed=True, shared_inbox=True)
        self._bounced: set[str] = set()
        self._waiting = ""
        """The id of the newest text, if the phone had yet to send it at the last check."""

    @asynccontextmanager
    async def connect(self) -> AsyncIterator[None]:
        async with ClientSession() as session:
            self._phone = Phone(session, self.settings)
            yield

    async def send_text(self, message: Message) -> str:
        await self._phone.send(message.key, message.to, message.text, VALIDITY_SECONDS)
        return message.key

    async def check(self) -> Sequence[str]:
        await self._phone.inbox(WINDOW, limit=1)
        return ["the phone answers, and accepts the login", "turn off RCS chats on that phone"]

    async def run(self) -> None:
        inbox, began, polls, problem = Inbox(self._phone), time.time(), 0, None
        inbox_id = sha256(str(self.settings.number).encode()).hexdigest()
        is_first_start = await self.host.recall("") != inbox_id
        while True:
            try:
                texts = await inbox.new_texts()
                if is_first_start:
                    await self._mark_old_as_seen(texts, began)
                    await self.host.remember("", inbox_id)
                    is_first_start = False
                await asyncio.gather(*map(self.host.hear, filter(None, map(self._input, texts))))
                if polls % POLLS_BETWEEN_CHECKS == 0:
                    problem = await self._check_sent()
                polls += 1
                await self.host.trouble(problem)
            except SendError as error:
                await self.host.trouble(str(error))
            await asyncio.sleep(POLL_SECONDS)

    async def _mark_old_as_seen(self, texts: Sequence[Received], began: float) -> None:
        """Marks the texts from before the first start as seen, so that the host ignores them."""
        old = [each for each in texts if not began < each.date.timestamp() < time.time()]
        await asyncio.gather(*(self.host.hear(TurnedAway("", "", id=each.key)) for each in old))

    def _input(self, text: Received) -> Input | None:
        """Returns None for a sender that is not a number, or is our own, which would loop."""
        own = self.settings.number or ""
        if not (sender := as_dialled_from(own, text.sender)) or sender == own:
            return None
        # On a shared phone, "yes" from someone who opted out is probably for the phone's owner.
        return self.screened(keywords.said(sender, text.text, text.key, yes_opts_in=False))

    async def _check_sent(self) -> str | None:
        """Reports each newly failed text as a bounce. Returns the reason if no text can be sent."""
        failed = await self._phone.sent(timedelta(days=1), LARGEST_PAGE, state="Failed")
        for each in failed[::-1]:
            if each.id not in self._bounced:
                is_no_mobile = "Invalid phone number" in each.error
                error = Unreachable if is_no_mobile else TryLater
                await self.host.bounced(each.id, error("the phone could not send a text"))
        self._bounced, waited, self._waiting = {each.id for each in failed}, self._waiting, ""
        latest = await self._phone.sent(timedelta(seconds=VALIDITY_SECONDS), FAILURES_IN_A_ROW)
        for newest in latest[:1]:
            self._waiting = newest.id if newest.state in ("Pending", "Processed") else ""
            for signs, remedy in _REMEDIES.items():
                if re.search(signs, newest.error):
                    return remedy
        # A single bad number can cause GENERIC_FAILURE, so blame the SIM only if several fail.
        failing = [each for each in latest if "GENERIC_FAILURE" in each.error]
        if len(failing) == FAILURES_IN_A_ROW and len({each.number for each in failing}) > 1:
            return _ALL_FAIL
        if waited and waited == self._waiting:
            return "texts are waiting on the phone. Unlock it, and check the app's own limits"
        return None
