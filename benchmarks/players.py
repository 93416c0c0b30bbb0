"""People on each platform who know only what their phones show."""

import asyncio
import random
import re
import secrets
from contextlib import asynccontextmanager
from time import perf_counter

from tests.standins import browser
from tests.standins.program import prefixed
from tests.standins.telegram import Telegram
from tests.standins.twilio import Twilio
from tests.telegram.party import plain


class Texter:
    """Each kind of player calls `hears(text, move)`. `move` answers the prompt, if there is one."""

    def __init__(self, twilio, hears):
        self.phone = twilio.phone()
        self.phone.on_text = lambda text: hears(text, text.partition("Reply e.g. ")[2] or None)
        self.make = self.say

    async def say(self, text):
        """A host that is too busy answers 503, and Twilio then tries again."""
        sid = "SM" + secrets.token_hex(16)
        while await self.phone.say(text, sid) != 200:
            await asyncio.sleep(0.1)


class Tapper:
    def __init__(self, telegram, hears):
        self.user = telegram.user("Someone")
        self.user.on_post = lambda post: hears(plain(post.text), post if _asks(post) else None)
        self.say = self.user.say

    async def make(self, post):
        card = random.choice(post.buttons[:-3])
        await self.user.press(post, card["callback_data"])


def _asks(post):
    return bool(post.buttons) and ".p" in post.buttons[0].get("callback_data", "")


class Surfer:
    """It is sent all that a real page is, keeps its table up to date, and plays from that."""

    def __init__(self, tab, hears):
        def on_entry(entry, question):
            news = "".join(line for step in entry["steps"] for line in step["lines"])
            hears(news, question and question["choices"])

        self.tab, self.say, tab.on_entry = tab, tab.say, on_entry

    async def make(self, choices):
        await self.tab.send(press=random.choice(choices)["data"])


@asynccontextmanager
async def platform(name, hosts):
    """Yields the host's settings, and a coroutine function that makes a player."""
    if name == "sms":
        async with Twilio(hosts[0].url, *(host.url for host in hosts)) as twilio:

            async def texter(hears):
                return Texter(twilio, hears)

            yield prefixed("sms", twilio.settings), texter
    elif name == "telegram":
        async with Telegram(rates=False) as telegram:

            async def tapper(hears):
                return Tapper(telegram, hears)

            yield prefixed("telegram", telegram.settings), tapper
    else:
        async with browser.session() as session:

            async def surfer(hears):
                return Surfer(await browser.Tab(session, random.choice(hosts).url).open(), hears)

            yield {"web": "on", "web_sockets_per_address": 10_000}, surfer


class Table:
    """Four players at Abide."""

    RULES = (
        "skip 7",
        "rewind 7",
        "suits",
        "black",
        "mono",
        "evens",
        "banned 7h",
        "vip 4",
        "escalation",
    )

    def __init__(self):
        self.code = asyncio.get_running_loop().create_future()
        self.prompts, self.players = asyncio.Queue(), []

    def _hears(self, seat, text, move):
        if not self.code.done() and (code := re.search(r"Code: (\w+)", text)):
            self.code.set_result(code[1])
        if move or "Game over" in text:
            self.prompts.put_nowait((seat, move))

    async def deal(self, new_player):
        """Sit down, and pick four different rules, so that one player is awaited at a time."""
        for seat, name in enumerate(["Ann", "Bob", "Cat", "Dan"]):
            player = await new_player(lambda text, move, seat=seat: self._hears(seat, text, move))
            await player.say(f"join {await self.code} {name}" if seat else f"new abide {name}")
            self.players.append(player)
        await self.players[0].say("deal")
        for _ in self.players:
            await self.prompts.get()
        for player, rule in zip(self.players, random.sample(self.RULES, 4), strict=True):
            await player.say(f"rule {rule}")
        self.next = await self.prompts.get()
        return self

    async def play(self, moves, latencies):
        """One move in flight. It counts once it is acknowledged and the next prompt has arrived."""
        for _ in range(moves):
            seat, move = self.next
            if not move:
                return
            began = perf_counter()
            await self.players[seat].make(move)
            self.next = await self.prompts.get()
            latencies.append(perf_counter() - began)
