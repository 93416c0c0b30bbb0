"""The base SMS adapter. A subclass for each transport sends and receives the texts."""

from collections.abc import Sequence
from dataclasses import replace

from facedown import (
    Adapter,
    Host,
    Input,
    Message,
    Said,
    Span,
    Text,
    TurnedAway,
    Unreachable,
    phrase,
)
from facedown.adapters.sms import gsm
from facedown.adapters.sms.settings import SmsSettings, zones_of

VALIDITY_SECONDS = 3600
"""The transport drops a text still unsent after this long, and the host sends a current one."""


class SmsAdapter(Adapter[SmsSettings]):
    """Constructing this class returns the subclass for the transport that the settings name."""

    name = "sms"
    settings_type = SmsSettings

    def __new__(cls, settings: SmsSettings, host: Host) -> "SmsAdapter":
        if settings.gateway_url:
            from facedown.adapters.sms.android.adapter import AndroidAdapter

            return super().__new__(AndroidAdapter)
        from facedown.adapters.sms.twilio.adapter import TwilioAdapter

        return super().__new__(TwilioAdapter)

    def __init__(self, settings: SmsSettings, host: Host) -> None:
        super().__init__(settings, host)
        self.traits = replace(
            gsm.TRAITS,
            greeting=gsm.greeting(settings.brand),
            rate=settings.segments_per_second,
            price=settings.segment_price,
            daily_budget=settings.daily_segments,
            person_share=settings.person_share,
        )

    async def send(self, message: Message) -> str:
        # The allowed numbers and countries may have changed since this person wrote in.
        if refusal := self.settings.refusal(message.to, message.to):
            raise Unreachable(refusal)
        return await self.send_text(message)

    async def send_text(self, message: Message) -> str:
        """Sends to a number that may be texted, and returns the transport's id for the text."""
        raise NotImplementedError

    def screened(self, said: Said, host_number: str | None = None) -> Input:
        """Returns `said`, or a `TurnedAway` if the settings forbid texting its sender."""
        if not self.settings.refusal(said.sender, host_number):
            return said
        return TurnedAway(said.text, self.settings.excuse(said.sender), id=said.id)

    def render(self, line: Sequence[Span], language: str = "en") -> str:
        return gsm.render(line, language)

    def cost(self, text: str) -> int:
        return gsm.segments(text)

    def invitation(self, code: str) -> Text:
        return gsm.invitation(code, self.settings.number or phrase("this number"))

    def zones(self, address: str) -> Sequence[str]:
        return zones_of(address) or zones_of(self.settings.number or "")

    def first_step(self) -> str:
        return f"Text NEW to {self.settings.number or 'your number'}"
