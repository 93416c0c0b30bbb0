"""Tables of SMS phones, Telegram users and browsers, who keep playing whatever happens."""

import asyncio
import itertools
import random
import re
import secrets
import time
from contextlib import suppress
from types import SimpleNamespace

import aiohttp

from benchmarks.checker import TIMER, Doze, Record
from tests.standins import browser
from tests.standins.android import Android
from tests.standins.program import until
from tests.telegram.party import plain

REPEAT_CHANCE = 0.03
"""That a platform delivers an input twice."""
DOZE_EVERY = 30
"""One prompt in this many is left to time out."""
PATIENCE = 2
"""The seconds after which a page gives up on a silent host."""
_remarks = (f"m{number}" for number in itertools.count())


def _typed_move(post):
    """A move for a Telegram prompt, read off its text and its first row of buttons."""
    verb, text = post.buttons[0]["callback_data"].split()[1], plain(post.text)
    choices = [each for each in post.buttons if each["callback_data"].split()[1] == verb]
    label = plain(random.choice(choices)["text"])
    cards = re.findall(
        r"\b(?:10|[2-9JQKA])[CDHS]\b",
        text.rpartition("extra card" if verb == "pay" else "Hand: ")[2],
    )
    if verb == "pay" and (last := re.search(r"PAY (\w+) your last", text)):
        label = last[1]
    rest = {"rule": "any", "no": "", "ask": f"{label} {random.randint(2, 10)}"}.get(verb, label)
    return f"{verb} {rest} {cards[0] if verb in ('pay', 'swap') else ''}"


class Player:
    def __init__(self, table, name):
        self.table, self.name, self.texts = table, name, []
        self.moves, self.busy, self.remark = asyncio.Queue(), False, None
        self.doze, self.may_doze = None, True

    def hears(self, text, move):
        """A prompt is new only once the remark sent with the last move has come back."""
        now = time.monotonic()
        if self.platform.called_as == self.table.crowd.deposed:
            self.table.record.late += 1
            return
        self.texts.append(text)
        if self.doze and f"Time's up for {self.name}." in text:
            self.doze.woken, self.doze, self.busy = now, None, False
        if self.remark and f'"{self.remark}"' in text:
            self.busy, self.remark = False, None
        # A repeated "Game over" can come with the rematch's news after it.
        if "Game over" in text.splitlines()[-1] and self is self.table.players[0]:
            move = "again"
        if move and not self.busy:
            self.busy = True
            self._answer(move, now)

    def _answer(self, move, now):
        """Never a doze twice in a row, which would lose the seat."""
        if self.may_doze and move != "again" and next(self.table.crowd.dozes):
            self.doze, self.may_doze = Doze(now), False
            self.table.record.dozes.append(self.doze)
        else:
            self.may_doze = move != "again" or self.may_doze
            self.moves.put_nowait(move)

    async def play(self):
        while True:
            move = await self.moves.get()
            await asyncio.sleep(random.uniform(0, self.table.crowd.thinking))
            if move == "again" and self.table.crowd.last_game:
                self.table.over = True
                return
            self.remark = next(_remarks)
            await self.say(f"say {self.remark}\n{move}", self.remark)


class Texter(Player):
    def connect(self, crowd):
        self.platform, self.phone = crowd.sms, crowd.sms.phone()
        self.phone.on_text = lambda text: self.hears(text, text.partition("Reply e.g. ")[2])

    async def say(self, text, remark=None):
        """Twilio would give up after a few tries. This keeps on, as a player would."""
        if isinstance(self.platform, Android):
            await self.phone.say(text)  # Once it is in the phone's inbox, the host must find it.
            self.table.acknowledge(remark)
            return
        sid = "SM" + secrets.token_hex(16)
        for _ in range(1 + (random.random() < REPEAT_CHANCE)):
            while not await self._accepted(text, sid):
                await asyncio.sleep(0.3)
            self.table.acknowledge(remark)

    async def _accepted(self, text, sid):
        try:
            async with asyncio.timeout(2):
                return await self.phone.say(text, sid) == 200
        except (aiohttp.ClientError, OSError):
            return False


class Chatter(Player):
    def connect(self, crowd):
        self.platform, self.user = crowd.telegram, crowd.telegram.user(self.name)
        self.user.on_post, self.user.closed = self._on_post, None

    def _on_post(self, post):
        asks = post.buttons and ".p" in post.buttons[0]["callback_data"]
        self.hears(plain(post.text), asks and _typed_move(post))

    async def say(self, text, remark=None):
        id, message = next(self.platform.update_ids), self.user.message(text)
        self.table.crowd.unconfirmed[id] = lambda: self.table.acknowledge(remark)
        for _ in range(1 + (random.random() < REPEAT_CHANCE)):
            await self.platform.push(id, message=message)


class Surfer(Player):
    """Like the page, it reconnects from its cursor, and sends again what is unanswered."""

    platform = SimpleNamespace(called_as="no host")

    def connect(self, crowd):
        self.tab = browser.Tab(crowd.session, "")
        self.tab.on_entry, self.connected = self._on_entry, asyncio.Event()
        crowd.tasks.create_task(self._stay_connected(crowd))

    def _answer(self, move, now):
        """Its timer starts when its prompt is stored, which it cannot see, so it never dozes."""
        self.moves.put_nowait(move)

    async def _stay_connected(self, crowd):
        while not crowd.is_over:
            self.tab.url = random.choice(crowd.urls)
            with suppress(aiohttp.ClientError, OSError, TypeError):
                async with asyncio.timeout(PATIENCE):
                    await self.tab.open()
                self.connected.set()
                try:
                    while not (crowd.is_over or self.tab.reader.done()):
                        async with asyncio.timeout(PATIENCE):
                            await self.tab.send(ping=True)
                        await asyncio.wait([self.tab.reader], timeout=1)
                finally:
                    self.connected.clear()
                    self.tab.reader.cancel()
            await asyncio.sleep(0.3)

    def _on_entry(self, entry, question):
        if text := browser.news_in(entry):
            self.hears(text, None)
        table = self.tab.tables.get(entry["code"])
        if question and not self.busy:
            self.busy = True
            self.texts.append("Hand: " + " ".join(table["layout"]["hand"]))
            self.moves.put_nowait(_move_on_the_page(question, table))

    async def say(self, text, remark=None):
        id = secrets.token_hex(8)
        for _ in range(1 + (random.random() < REPEAT_CHANCE)):
            while not await self._accepted(text, id):
                await asyncio.sleep(0.3)
            self.table.acknowledge(remark)

    async def _accepted(self, text, id):
        await self.connected.wait()
        try:
            async with asyncio.timeout(PATIENCE):
                return await self.tab.send(id, say=text)
        except (aiohttp.ClientError, OSError):
            return False


def _move_on_the_page(question, table):
    """A whole move to type, since it must share a message with its remark."""
    choice = random.choice(question["choices"] or question["others"])
    verb, text = choice["data"].split()[1], browser.plain(question["text"])
    cards = table["layout"]["hand"]
    if verb == "pay":
        cards = re.findall(r"\b(?:10|[2-9JQKA])[CDHS]\b", browser.plain(table["layout"]["secret"]))
    last = re.search(r"Pay (\w+) your last", text)
    label = last[1] if last else choice["label"]
    rest = {"rule": "any", "no": "", "ask": f"{label} {random.randint(2, 10)}"}.get(verb, label)
    return f"{verb} {rest} {cards[0] if verb in ('pay', 'swap') else ''}"


class Table:
    def __init__(self, crowd, number):
        self.crowd, self.game, self.over = crowd, ("abide", "shoes")[number % 2], False
        kinds = [Texter, Chatter, Surfer, random.choice([Texter, Chatter])]
        kinds = zip(random.sample(kinds, 4), ["Ann", "Bob", "Cat", "Dan"], strict=True)
        self.players = [kind(self, f"{name}{number}") for kind, name in kinds]
        self.record = Record({player.name: player.texts for player in self.players})

    def acknowledge(self, remark):
        if remark:
            self.record.acknowledged.add(remark)

    async def sit_down(self):
        owner, *others = self.players
        for player in self.players:
            player.connect(self.crowd)
        await owner.say(f"new {self.game} {owner.name}; set timer {TIMER}s")
        code = (await until(lambda: re.search(r"Code: (\w+)", "\n".join(owner.texts))))[1]
        for player in others:
            await player.say(f"join {code} {player.name}")
            await until(lambda player=player: player.texts)
        await owner.say("deal")
        await until(lambda: all(", with " in "".join(player.texts) for player in self.players), 60)
        # The lobby's news differs from seat to seat, so the record starts at the deal.
        for player in self.players:
            heard = "\n".join(player.texts)
            player.texts[:] = [heard[heard.index(", with ") :]]


class Crowd:
    def __init__(self, sms, telegram, session, urls, tables):
        self.sms, self.telegram, self.session, self.urls = sms, telegram, session, urls
        self.tasks, self.is_over = None, False
        self.thinking, self.deposed = 1, None
        self.dozes = (prompt % DOZE_EVERY == 0 for prompt in itertools.count())
        self.tables = [Table(self, number) for number in range(tables)]
        self.last_game, self.unconfirmed = False, {}
        telegram.on_confirm = lambda update: self.unconfirmed.pop(update["update_id"], list)()

    @property
    def players(self):
        return [player for table in self.tables for player in table.players]

    async def stop_dozing(self, patience):
        self.dozes = itertools.repeat(False)
        with suppress(TimeoutError):
            await until(lambda: not any(player.doze for player in self.players), patience)

    async def finish(self, patience):
        """Play out the games in progress, for as long as any of them is moving."""
        self.last_game, self.thinking, heard = True, 0, None
        while heard != (heard := sum(len(player.texts) for player in self.players)):
            for _ in range(patience * 10):
                await asyncio.sleep(0.1)
                if all(table.over for table in self.tables) and all(
                    "Game over" in p.texts[-1] for p in self.players
                ):
                    return
