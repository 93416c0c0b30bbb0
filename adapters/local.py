"""In-process adapters that deliver to a callback, for `play`, `script` and tests."""

from collections.abc import Callable

from pydantic import BaseModel

from facedown import Adapter, Host, Message, Traits


class NoSettings(BaseModel):
    pass


class LocalAdapter(Adapter[NoSettings]):
    name = "local"
    settings_type = NoSettings
    traits = Traits(limit=10_000)

    def __init__(self, host: Host, deliver: Callable[[Message], None]) -> None:
        super().__init__(NoSettings(), host)
        self._deliver = deliver

    async def send(self, message: Message) -> None:
        self._deliver(message)


class TappingAdapter(LocalAdapter):
    traits = Traits(limit=10_000, buttons=True)
