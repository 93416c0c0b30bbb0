"""The built-in adapters, registered as any plugin's would be."""

from collections.abc import Callable, Iterator
from typing import Any

from facedown import Adapter, hookimpl


@hookimpl
def facedown_adapters(wanted: Callable[[str], bool]) -> Iterator[type[Adapter[Any]]]:
    if wanted("sms"):
        from facedown.adapters.sms.adapter import SmsAdapter

        yield SmsAdapter
    if wanted("telegram"):
        from facedown.adapters.telegram.adapter import TelegramAdapter

        yield TelegramAdapter
    if wanted("web"):
        from facedown.adapters.web.adapter import WebAdapter

        yield WebAdapter
