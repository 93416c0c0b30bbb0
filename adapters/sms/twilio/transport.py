"""The twilio library's requests, on a plain aiohttp session.

The library's own client logs phone numbers, and spends about twice the CPU on each request.
"""

import logging
from base64 import b64encode
from collections.abc import Mapping

from aiohttp import ClientSession
from twilio.http import AsyncHttpClient
from twilio.http.response import Response
from yarl import URL


class Transport(AsyncHttpClient):  # type: ignore[misc]
    def __init__(self, session: ClientSession) -> None:
        super().__init__(logging.getLogger("twilio"), is_async=True)
        self._session = session

    async def request(
        self,
        method: str,
        uri: str,
        params: Mapping[str, str] | None,
        data: Mapping[str, str] | None,
        headers: dict[str, str],
        auth: tuple[str, str],
        **_: object,
    ) -> Response:
        """Makes one attempt. The host does the retrying, since it knows what else has queued."""
        headers["Authorization"] = "Basic " + b64encode(":".join(auth).encode()).decode()
        form = URL.build(query=data).raw_query_string.encode() if data else None
        async with self._session.request(
            method, uri, params=params, data=form, headers=headers, allow_redirects=False
        ) as response:
            text = (await response.read()).decode(errors="replace")
            return Response(response.status, text, response.headers)
