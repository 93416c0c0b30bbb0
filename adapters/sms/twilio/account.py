"""What `facedown doctor` asks Twilio about the account."""

from dataclasses import dataclass
from typing import Any, TypeAlias

from twilio.base import values
from twilio.rest import Client

from facedown import Misconfigured, SendError
from facedown.adapters.sms.settings import SmsSettings
from facedown.adapters.sms.twilio.errors import translated

Findings: TypeAlias = list[str | Misconfigured]
MOST_SERVICES = 20


@dataclass
class Account:
    client: Client
    settings: SmsSettings
    webhook: str

    async def findings(self) -> Findings:
        wanted = self.settings.number
        with translated():
            numbers = await self.client.incoming_phone_numbers.list_async(
                phone_number=wanted or values.unset, limit=1
            )
        found: Findings = ["Twilio accepts the credentials", *await self._standing()]
        found.append(f"the webhook for incoming messages (HTTP POST) is {self.webhook}")
        if wanted and not numbers:
            return [*found, Misconfigured("FACEDOWN_SMS_NUMBER is not one of this account's")]
        number = numbers[0] if wanted else None
        if number and not (number.capabilities or {}).get("sms", True):
            found.append(Misconfigured("the number cannot send or receive texts: buy one that can"))
        try:
            with translated():
                service = await self._service()
        except SendError as error:
            if self.settings.messaging_service_sid:
                return [*found, Misconfigured(f"the Messaging Service cannot be read: {error}")]
            found.append("could not tell whether a Messaging Service overrides the number")
            service = None
        return [*found, *self._routing(number, service)]

    async def _standing(self) -> Findings:
        try:
            with translated():
                account = await self.client.api.accounts(self.settings.account_sid).fetch_async()
        except SendError:
            # An ordinary API key may not read the account itself.
            return ["could not tell whether this is a trial account, which cannot play"]
        if account.type == "Trial":
            return [
                Misconfigured("a trial account cannot send a game's texts or register: upgrade")
            ]
        if account.status != "active":
            return [Misconfigured(f"the account is {account.status}: contact Twilio")]
        return []

    async def _service(self) -> Any:
        """Returns the configured Messaging Service, or else the one that holds the number."""
        services = self.client.messaging.v1.services
        if sid := self.settings.messaging_service_sid:
            return await services(sid).fetch_async()
        for service in await services.list_async(limit=MOST_SERVICES):
            senders = await services(service.sid).phone_numbers.list_async()
            if any(each.phone_number == self.settings.number for each in senders):
                return service
        return None

    def _routing(self, number: Any, service: Any) -> Findings:
        if service and not service.use_inbound_webhook_on_number:
            if not service.inbound_request_url:
                problem = "the Messaging Service overrides the number's webhook, and has none"
                return [Misconfigured(f"{problem}: paste it under the service's Integration")]
            where = "the Messaging Service, which overrides the number,"
            return self._points_here(where, service.inbound_request_url, service.inbound_method)
        if not number:
            return ["the service defers to its numbers: set FACEDOWN_SMS_NUMBER to check one"]
        if number.sms_application_sid:
            problem = "a TwiML application overrides the number's webhook"
            return [Misconfigured(f"{problem}: remove it from the number")]
        if not number.sms_url:
            return ["the number does not point there yet: paste it under 'A message comes in'"]
        return self._points_here("the number", number.sms_url, number.sms_method)

    def _points_here(self, what: str, url: str, method: str | None) -> Findings:
        if url.partition("#")[0] != self.webhook.partition("#")[0]:
            return [Misconfigured(f"{what} points elsewhere ({url}): paste the webhook there")]
        if method == "GET":
            return [Misconfigured(f"{what} uses HTTP GET: change it to POST")]
        return (
            [] if url == self.webhook else [f"{what} lacks the part from #, so retries are fewer"]
        )
