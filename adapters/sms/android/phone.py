"""The phone's HTTP API.

The makers' own client is not used: it talks to their cloud unless it is told otherwise, and it
drops the count of messages, which is what makes a poll cheap.
"""

from base64 import b64encode
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import Any, Generic, NamedTuple, TypeVar

from aiohttp import ClientError, ClientSession, ClientTimeout
from pydantic import AwareDatetime, BaseModel, Field, TypeAdapter, ValidationError

from facedown import Misconfigured, TryLater
from facedown.adapters.sms.settings import SmsSettings

T = TypeVar("T")
LARGEST_PAGE = 500
PATIENCE = ClientTimeout(10)
AHEAD = timedelta(days=1)
"""How far into the future a query reaches, since a carrier's clock may be hours ahead of ours."""
NOT_ANSWERING = (
    "the phone does not answer. Wake it, and check that it is on this network, that the app's "
    "local server is running, and that FACEDOWN_SMS_GATEWAY_URL is still its address"
)
_WRONG_LOGIN = "the phone refuses FACEDOWN_SMS_GATEWAY_USER or FACEDOWN_SMS_GATEWAY_PASSWORD"
_NOT_THE_APP = (
    "what answers at FACEDOWN_SMS_GATEWAY_URL is not SMS Gateway's local server, or is an old "
    "version with no inbox. Check the address, or update the app"
)


class Received(BaseModel):
    id: str
    sender: str
    text: str = Field(alias="contentPreview")
    date: AwareDatetime = Field(alias="createdAt")

    @property
    def key(self) -> str:
        """A unique id for the text. The phone's own has only 32 bits, so two texts may share it."""
        return f"{self.id} {self.sender} {self.date.timestamp()}"


class _Recipient(BaseModel):
    number: str = Field("", alias="phoneNumber")
    error: str | None = None


class Sent(BaseModel):
    id: str
    state: str
    recipients: list[_Recipient]

    @property
    def number(self) -> str:
        return " ".join(each.number for each in self.recipients)

    @property
    def error(self) -> str:
        return " ".join(each.error or "" for each in self.recipients)


class Listing(NamedTuple, Generic[T]):
    newest_first: list[T]
    total: int


_RECEIVED, _SENT = TypeAdapter(list[Received]), TypeAdapter(list[Sent])


def _period(back: timedelta) -> dict[str, str]:
    now = datetime.now(UTC)
    ends = {"from": now - back, "to": now + AHEAD}
    return {name: f"{end:%Y-%m-%dT%H:%M:%SZ}" for name, end in ends.items()}


class Phone:
    def __init__(self, session: ClientSession, settings: SmsSettings) -> None:
        self._session, self._url = session, str(settings.gateway_url).rstrip("/")
        login = f"{settings.gateway_user}:{settings.gateway_password.get_secret_value()}"
        self._headers = {"Authorization": f"Basic {b64encode(login.encode()).decode()}"}

    async def _ask(
        self, method: str, path: str, **how: Any
    ) -> tuple[int, Mapping[str, str], bytes]:
        """Returns the status, headers and body. Follows no redirect, which could leave the LAN."""
        how |= {"headers": self._headers, "timeout": PATIENCE, "allow_redirects": False}
        try:
            async with self._session.request(method, self._url + path, **how) as answer:
                body = await answer.read()
        except (ClientError, OSError):
            raise TryLater(NOT_ANSWERING) from None
        if answer.status in (401, 403):
            raise Misconfigured(_WRONG_LOGIN)
        if answer.status == 429 or answer.status >= 500:
            raise TryLater(f"the phone answered {answer.status}")
        return answer.status, answer.headers, body

    async def _list(self, path: str, shape: TypeAdapter[list[T]], **query: object) -> Listing[T]:
        _, headers, body = await self._ask("GET", path, params=query)
        try:
            return Listing(shape.validate_json(body), int(headers["X-Total-Count"]))
        except (ValidationError, KeyError):
            raise Misconfigured(_NOT_THE_APP) from None

    async def inbox(self, back: timedelta, limit: int, offset: int = 0) -> Listing[Received]:
        query = {"type": "SMS", "limit": limit, "offset": offset, **_period(back)}
        return await self._list("/inbox", _RECEIVED, **query)

    async def sent(self, back: timedelta, limit: int, **only: str) -> list[Sent]:
        query = {"limit": limit, **only, **_period(back)}
        return (await self._list("/messages", _SENT, **query)).newest_first

    async def send(self, id: str, number: str, text: str, seconds: int) -> None:
        """Queues a text. The phone answers 409 to a repeated id, and does not send it again."""
        body = {"id": id, "phoneNumbers": [number], "textMessage": {"text": text}, "ttl": seconds}
        # The app refuses a number that it does not think is a mobile, even one that has texted us.
        query = {"skipPhoneValidation": "true"}
        status, *_ = await self._ask("POST", "/messages", json=body, params=query)
        if status not in (202, 409):
            raise Misconfigured(f"{_NOT_THE_APP} (it answered {status} to a text)")
