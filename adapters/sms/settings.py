"""The `FACEDOWN_SMS_*` variables, and whom they allow to be texted."""

import re
from functools import lru_cache
from typing import Annotated, Self

import phonenumbers
from phonenumbers import PhoneNumberFormat, ValidationResult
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
    return phonenumbers.format_number(parsed, PhoneNumberFormat.E164)


def as_dialled_from(own: str, number: str) -> str | None:
    """Returns `number` in E.164, with `own`'s country code if it has none. None if not a number."""
    try:
        parsed = phonenumbers.parse(number, country_of(own))
    except phonenumbers.NumberParseException:
        return None
    # Reject short codes and alphabetic senders, whose letters would parse as keypad digits.
    is_whole = phonenumbers.is_possible_number_with_reason(parsed) == ValidationResult.IS_POSSIBLE
    is_a_number = is_whole and not any(map(str.isalpha, number))
    return phonenumbers.format_number(parsed, PhoneNumberFormat.E164) if is_a_number else None


@lru_cache(maxsize=1024)
def country_of(number: str) -> str | None:
    """Returns the country by area code, since +1 is also Canada and much of the Caribbean."""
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


def _with_scheme(url: object) -> object:
    """Adds http:// if it is missing, since the app shows its address as 192.168.1.20:8080."""
    return f"http://{url}" if isinstance(url, str) and "://" not in url else url


def _on_the_phone(url: HttpUrl) -> HttpUrl:
    if (url.host or "").endswith("sms-gate.app"):
        raise ValueError("that is the makers' cloud. Give the address of the app's local server")
    if not re.fullmatch(r"[\w.:\[\]-]+", url.host or ""):
        raise ValueError("it should look like 192.168.1.20:8080")
    if url.username:
        raise ValueError(
            "leave the user and the password out of it, since each has its own setting"
        )
    return url


Gateway = Annotated[HttpUrl, BeforeValidator(_with_scheme), AfterValidator(_on_the_phone)]
Number = Annotated[str, AfterValidator(e164)]
Country = Annotated[str, AfterValidator(_country)]


ANDROID_NEEDS = ("gateway_url", "gateway_user", "gateway_password", "number")
TWILIO_NEEDS = ("account_sid", "auth_token")
ANDROID_DEFAULTS = {"segments_per_second": 0.4, "segment_price": 0.0, "person_share": 0.5}
"""Android asks its user before it sends more than 30 segments in a minute. Texts on a phone's own
plan cost nothing more, and two people should be able to finish a full game."""


class SmsSettings(BaseModel):
    gateway_url: Gateway | None = Field(
        None, description="The local address that the app shows, like 192.168.1.20:8080"
    )
    gateway_user: str = Field("", description="The username that it shows")
    gateway_password: SecretStr = Field(SecretStr(""), description="The password that it shows")
    account_sid: Annotated[str, _starts("AC")] = Field("", description="Twilio's Account SID")
    auth_token: SecretStr = Field(SecretStr(""), description="Twilio's Auth Token")
    number: Number | None = Field(None, description="The number to text, like +12025550100")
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
    segment_price: float = Field(0.012, ge=0)

    @model_validator(mode="after")
    def _check_and_fill_defaults(self) -> Self:
        is_android = any(getattr(self, name) for name in ANDROID_NEEDS if name != "number")
        for name in ANDROID_NEEDS if is_android else TWILIO_NEEDS:
            if not getattr(self, name):
                raise ValueError(f"FACEDOWN_SMS_{name.upper()} is not set")
        for name in ANDROID_DEFAULTS.keys() - self.model_fields_set if is_android else ():
            setattr(self, name, ANDROID_DEFAULTS[name])
        if not (self.number or self.messaging_service_sid):
            raise ValueError(
                "FACEDOWN_SMS_NUMBER is not set (or FACEDOWN_SMS_MESSAGING_SERVICE_SID)"
            )
        if bool(self.api_key) != bool(self.api_secret):
            raise ValueError("FACEDOWN_SMS_API_KEY and FACEDOWN_SMS_API_SECRET go together")
        return self

    def refusal(self, number: str, host_number: str | None) -> str | None:
        """Returns why this number may not be texted, or None if it may."""
        if self.allow:
            return None if number in self.allow else "the number is not in FACEDOWN_SMS_ALLOW"
        country = country_of(number)
        if country and country in (
            self.countries or {country_of(self.number or host_number or "")}
        ):
            return None
        return f"its country ({country or 'none'}) is not in FACEDOWN_SMS_COUNTRIES"

    def excuse(self, number: str) -> Text:
        """Returns the `refusal` as worded for a table's owner, without revealing the number."""
        if self.allow:
            return phrase("Their number is not on this host's list. Whoever runs it can add it.")
        return phrase(
            "This host doesn't text their country ({country}). Whoever runs it can change that.",
            country=country_of(number) or "?",
        )
