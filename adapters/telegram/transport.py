"""python-telegram-bot's requests, carried by aiohttp for far less CPU than its own httpx."""

from typing import Any

from aiohttp import ClientError, ClientSession, ClientTimeout
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

SECONDS = 10
_FORM = {"Content-Type": "application/x-www-form-urlencoded"}


class Transport(BaseRequest):
    def __init__(self, session: ClientSession) -> None:
        self._session = session

    @property
    def read_timeout(self) -> float:
        return SECONDS

    async def initialize(self) -> None:
        """The session's owner opens it."""

    async def shutdown(self) -> None:
        """The session's owner closes it."""

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        form = URL.build(
            query=request_data.json_parameters if request_data else None
        ).raw_query_string
        timeout = ClientTimeout(read_timeout if isinstance(read_timeout, int | float) else SECONDS)
        try:
            async with self._session.request(
                method, url, data=form, headers=_FORM, timeout=timeout
            ) as response:
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except (ClientError, OSError) as error:
            # aiohttp's own text may hold the URL, and so the token.
            raise NetworkError(type(error).__name__) from None
