"""One adapter of each kind, inside the process, with the traits of the real platform."""

import asyncio
from contextlib import aclosing
from dataclasses import replace
from functools import partial
from itertools import count

from facedown import Button, Message, Peeked, Traits, TryLater
from facedown.adapters.local import LocalAdapter
from facedown.adapters.sms import gsm
from facedown.adapters.telegram.adapter import TelegramAdapter
from facedown.adapters.web.adapter import WebAdapter
from tests.standins.browser import Page

TRAITS = {
    "sms": replace(gsm.TRAITS, daily_budget=3000),
    # With a rate, the order of sends to different chats would change what arrives when.
    "telegram": replace(TelegramAdapter.traits, rate=None),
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


class Web(Platform):
    """It delivers each note's news as a message, with the rest of the update as its `foot`."""

    async def _follow(self, address):
        page = Page()
        page.on_entry = partial(self._hand_over, address, page)
        async for frame in self.host.follow_page(Peeked(address), self._pages[address]):
            page.take(frame)

    def _hand_over(self, address, page, entry, question):
        self._pages[address], table = entry["id"], page.tables.get(entry["code"], {})
        offered = [*question["choices"], *question["others"]] if question else []
        buttons = [[Button(each["label"], each["data"]) for each in offered]]
        news = "\n".join(line for step in entry["steps"] for line in step["lines"])
        hand = " ".join(table.get("layout", {}).get("hand", []))
        rest = f"{entry} {table}" + (f"\nHand: {hand}" if hand else "")
        self._deliver(Message(address, news, rest, buttons, table=entry["code"]))


class Sms(Platform):
    def render(self, line, language):
        return gsm.render(line, language)

    def cost(self, text):
        return gsm.segments(text)

    def zones(self, address):
        return ["America/New_York"]
