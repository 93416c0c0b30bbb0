"""One adapter of each kind, inside the process, with the traits of the real platform."""

import asyncio
from contextlib import aclosing
from dataclasses import replace
from itertools import count

from facedown import Traits, TryLater
from facedown.adapters.local import LocalAdapter
from facedown.adapters.sms import gsm
from facedown.adapters.telegram.adapter import TelegramAdapter
from facedown.adapters.web.adapter import WebAdapter

TRAITS = {
    "sms": replace(gsm.TRAITS, daily_budget=3000),
    "telegram": TelegramAdapter.traits,
    "web": WebAdapter.traits,
    "panels": Traits(buttons=True, most_buttons=25, panels=True, edits=True, keyed=True),
    "polls": Traits(buttons=True, most_buttons=20, popups=False, keyed=True),
    "plain": Traits(limit=400),
    "feed": Traits(buttons=True, pulled=True),
}
WITH_GROUPS = ("telegram", "panels", "polls", "plain")


class Platform(LocalAdapter):
    """`fails` says whether a send is to fail. `pages` has a cursor for each client that follows."""

    def __init__(self, name, host, deliver, fails, pages):
        super().__init__(host, deliver)
        self.name, self.traits, self._fails, self._pages = name, TRAITS[name], fails, pages
        self._refs = count(1)

    async def run(self):
        if self.traits.pulled:
            await asyncio.gather(*map(self._follow, self._pages))

    async def _follow(self, address):
        while True:
            async with aclosing(self.host.follow(address, self._pages[address])) as messages:
                async for message in messages:
                    self._pages[address] = message.id
                    self._deliver(message)

    async def send(self, message):
        if self._fails(message):
            raise TryLater("the walk has chosen to fail")
        self._deliver(message)
        return message.replaces or f"{message.to}/{next(self._refs)}"


class Sms(Platform):
    def render_in(self, language, line):
        return gsm.render(line, language)

    def cost(self, text):
        return gsm.segments(text)

    def zones(self, address):
        return ["America/New_York"]
