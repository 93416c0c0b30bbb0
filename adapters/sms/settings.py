"""The `FACEDOWN_SMS_*` variables, and whom they allow to be texted."""

from functools import lru_cache
from typing import Annotated, Self

import phonenumbers
from phonenumbers.timezone import UNKNOWN_TIMEZONE, time_zones_for_number
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    HttpUrl,
    SecretStr,
    model_validator,
)

from facedown import Text, phrase
from facedown.adapters.sms.gsm import DEFAULT_BRAND


def e164(number: str) -> str:
    try:
        parsed = phonenumbers.parse(number)
    except phonenumbers.NumberParseException:
        raise ValueError("write numbers with their country code, like +15551234567") from None
    return phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.E164)


@lru_cache(maxsize=1024)
def country_of(number: str) -> str | None:
    """By area code, since +1 is also Canada and much of the Caribbean."""
    try:
        parsed = phonenumbers.parse(number)
    except phonenumbers.NumberParseException:
        return None
    region = phonenumbers.region_code_for_number(parsed)
    return region or phonenumbers.region_code_for_country_code(parsed.country_code or 0)


@lru_cache(maxsize=1024)
def zones_of(number: str) -> list[str]:
    try:
        zones = time_zones_for_number(phonenumbers.parse(number))
    except phonenumbers.NumberParseException:
        return []
    return [zone for zone in zones if zone != UNKNOWN_TIMEZONE]


def _country(code: str) -> str:
    if code.upper() not in phonenumbers.SUPPORTED_REGIONS:
        raise ValueError(f"{code!r} is not a two-letter country code, like US or GB")
    return code.upper()


def _starts(prefix: str) -> AfterValidator:
    def check(sid: str) -> str:
        if not (sid.startswith(prefix) and sid.isalnum()):
            raise ValueError(f"it should be {prefix} and 32 letters and digits")
        return sid

    return AfterValidator(check)


def _items(value: object) -> object:
    if not isinstance(value, str):
        return value
    parts = value.replace(";", ",").replace(" +", ",+").split(",")
    return [part.strip() for part in parts if part.strip()]


Number = Annotated[str, AfterValidator(e164)]
Country = Annotated[str, AfterValidator(_country)]


class SmsSettings(BaseModel):
    account_sid: Annotated[str, _starts("AC")]
    auth_token: SecretStr = Field(min_length=1)
    number: Number | None = None
    messaging_service_sid: Annotated[str, _starts("MG")] | None = None
    api_key: Annotated[str, _starts("SK")] | None = None
    api_secret: SecretStr | None = None
    api_url: HttpUrl = HttpUrl("https://api.twilio.com")
    brand: str = Field(DEFAULT_BRAND, min_length=1, max_length=40)
    contact: str = Field("", max_length=100)
    terms_url: HttpUrl | None = None
    privacy_url: HttpUrl | None = None
    countries: Annotated[frozenset[Country], BeforeValidator(_items)] = frozenset()
    allow: Annotated[frozenset[Number], BeforeValidator(_items)] = frozenset()
    daily_segments: int = Field(1000, gt=0)
    person_share: float = Field(0.25, gt=0, le=1)
    segments_per_second: float = Field(1, gt=0)

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if not (self.number or self.messaging_service_sid):
            raise ValueError(
                "FACEDOWN_SMS_NUMBER is not set (or FACEDOWN_SMS_MESSAGING_SERVICE_SID)"
            )
        if bool(self.api_key) != bool(self.api_secret):
            raise ValueError("FACEDOWN_SMS_API_KEY and FACEDOWN_SMS_API_SECRET go together")
        return self

    def refusal(self, number: str, host_number: str | None) -> str | None:
        """Why this number may not be texted, if it may not."""
        if self.allow:
            return None if number in self.allow else "the number is not in FACEDOWN_SMS_ALLOW"
        country = country_of(number)
        if country and country in (
            self.countries or {country_of(self.number or host_number or "")}
        ):
            return None
        return f"its country ({country or 'none'}) is not in FACEDOWN_SMS_COUNTRIES"

    def excuse(self, number: str) -> Text:
        """What a table's owner is told of a `refusal`. It does not give the number away."""
        if self.allow:
            return phrase("Their number is not on this host's list. Whoever runs it can add it.")
        return phrase(
            "This host doesn't text their country ({country}). Whoever runs it can change that.",
            country=country_of(number) or "?",
        )
