"""The web page's side of its WebSocket, without a browser."""

import asyncio
import itertools
import re
from contextlib import aclosing
from html import unescape

import aiohttp
from pydantic_core import from_json

from facedown import Peeked


def plain(html):
    """The text of some of the host's markup, with each card as its code."""
    coded = re.sub(r'<span [^>]*data-name="(\w+)">.*?</span>', r"\1", html)
    return unescape(re.sub("<[^>]*>", "", coded.replace("</p>", "\n"))).strip()


def news_in(entry):
    return plain("".join(line for step in entry["steps"] for line in step["lines"]))


class Page:
    """What a page holds. `entries` are its notes, and `texts` add each new question to them."""

    def __init__(self):
        self.tables, self.account, self.language, self.cursor = {}, {}, "", 0
        self.entries, self.texts, self.on_entry = [], [], None

    @property
    def table(self):
        """The one in focus."""
        codes = [code for code in self.account["tables"] if code in self.tables]
        return self.tables[codes[-1]] if codes else None

    def take(self, frame):
        self.account = frame.get("account", self.account)
        if "history" in frame:
            self.language = frame["language"]
            self.tables = {code: dict(table) for code, table in frame["tables"].items()}
            self.cursor = 0 if frame["afresh"] else self.cursor
            last = {entry["code"]: entry for entry in frame["history"]}
            for entry in frame["history"]:
                is_last = entry is last[entry["code"]]
                self._note(entry, self.tables.get(entry["code"], {}) if is_last else {})
        elif frame["table"] is None:
            self.tables.pop(frame["code"], None)
            self._note(frame, {})
        else:
            self.tables.setdefault(frame["code"], {}).update(frame["table"])
            self._note(frame, frame["table"])

    def _note(self, entry, changed):
        self.cursor, question = entry["id"], changed.get("question")
        if self.on_entry:
            self.on_entry(entry, question)
            return
        self.entries.append(entry)
        parts = [news_in(entry), question and plain(question["text"])]
        if text := "\n".join(filter(None, parts)):
            self.texts.append(text)


class Tab(Page):
    def __init__(self, session, url, language="en"):
        super().__init__()
        self.session, self.url, self._language = session, url, language
        self.cookie, self.on_frame = None, lambda frame: None
        self._ids, self._acks = itertools.count(), {}

    @property
    def headers(self):
        cookie = f"facedown={self.cookie}"
        return {"Origin": self.url, "Cookie": cookie, "Accept-Language": self._language}

    async def open(self, after=None):
        """By default, it resumes from its cursor. It returns once it has its snapshot."""
        if not self.cookie:
            async with self.session.get(self.url) as page:
                self.cookie = page.cookies["facedown"].value
        address = f"{self.url}/web/socket?after={self.cursor if after is None else after}"
        self.socket = await self.session.ws_connect(address, headers=self.headers)
        self._hear(await self.socket.receive_json())
        self.reader = asyncio.create_task(self._read())
        return self

    async def close(self):
        await self.socket.close()
        await self.reader

    async def _read(self):
        async for message in self.socket:
            if message.type is aiohttp.WSMsgType.TEXT:
                self._hear(from_json(message.data))

    def _hear(self, frame):
        self.on_frame(frame)
        if "ack" not in frame:
            self.take(frame)
        elif (ack := self._acks.pop(frame["ack"], None)) and not ack.done():
            ack.set_result(frame)

    async def send(self, id=None, **frame):
        """Returns the host's answer."""
        id = id or str(next(self._ids))
        ack = self._acks[id] = asyncio.get_running_loop().create_future()
        await self.socket.send_json({"id": id, **frame})
        return await ack

    async def say(self, text="", id=None, **more):
        """Returns any pop-up."""
        return (await self.send(id, say=text, **more))["popup"]

    async def look(self, code="", seat=None):
        return (await self.send(look={"code": code, "seat": seat}))["found"]


def snapshot(room, address, platform="local"):
    """What a page would be sent on connecting, for someone on any of a room's platforms."""

    async def first():
        host = room.runtime.adapters[platform].host
        async with aclosing(host.follow_page(Peeked(address))) as frames:
            return await anext(frames)

    (page := Page()).take(room.run(first()))
    return page


def session():
    """One that keeps no cookies, so that each tab is another person."""
    return aiohttp.ClientSession(
        cookie_jar=aiohttp.DummyCookieJar(), connector=aiohttp.TCPConnector(limit=0)
    )
