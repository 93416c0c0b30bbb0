"""The host as one adapter sees it."""

import logging
import secrets
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing
from functools import partial
from typing import TYPE_CHECKING

from facedown.core.host import postmarks
from facedown.core.host.adapter import Message, SendError
from facedown.core.host.books import NOTE, Books, keyed
from facedown.core.host.journal import log
from facedown.core.host.ledger import Job
from facedown.core.host.rendering import Renderer
from facedown.core.session import faults
from facedown.core.session.inputs import Input, Peeked, Pressed, Receipt, Said
from facedown.core.session.notes import Note

if TYPE_CHECKING:
    from facedown.core.host.runtime import Runtime


class Intake:
    def __init__(self, runtime: "Runtime", platform: str, public_url: str) -> None:
        self.public_url = public_url
        self._runtime, self._ledger, self._platform = runtime, runtime.ledger, platform
        self._problem: str | None = ""
        self._renderer: Renderer | None = None

    def _key(self, *parts: str) -> str:
        return keyed(self._runtime.secret, self._platform, *parts)

    async def hear(self, heard: Input) -> Receipt:
        # An input with no id gets one, in case a commit succeeds but its answer is lost.
        seen = self._key("input", heard.id or secrets.token_hex())
        senders = []
        if isinstance(heard, Said | Pressed | Peeked):
            senders = [self._key(address) for address in (heard.sender, heard.group) if address]

        def take(books: Books, *, after_bug: bool = False) -> tuple[str, Receipt]:
            if seen in books.seen:
                return "repeat", Receipt()
            if not isinstance(heard, Peeked):
                books.seen.add(seen)
                books.changes.seen[seen] = books.wall
            with books.scene() as scene:
                if after_bug:
                    return "bug", faults.apologise(scene, self._platform, heard)
                return "taken", self._runtime.desk.hear(scene, self._platform, heard)

        job = Job(take, seen, senders, rescue=partial(take, after_bug=True))
        outcome, receipt = await self._ledger.do(job)
        self._runtime.counts["inputs", self._platform, outcome] += 1
        return receipt

    async def bounced(self, ref: str, error: SendError) -> None:
        await self._ledger.do(Job(partial(postmarks.bounce, self._platform, ref, error)))
        self._runtime.counts["bounces", self._platform, type(error).__name__] += 1
        self._runtime.clock.ring_by(0)

    async def trouble(self, problem: str | None) -> None:
        if problem is None and self._problem is None:
            return
        if problem and problem != self._problem:
            log(logging.WARNING, "not receiving", platform=self._platform, problem=problem)
        self._problem, source = problem, f"{self._platform}/receive"
        await self._ledger.do(Job(lambda books: books.house.report(source, problem, books.wall)))

    def commands(self, *, group: bool) -> Mapping[str, str]:
        return self._runtime.desk.commands(group=group)

    async def follow(self, address: str, after: int = 0) -> AsyncGenerator[Message, None]:
        self._renderer = self._renderer or Renderer(self._runtime.adapters[self._platform])
        async with aclosing(self._runtime.feed.follow(self._key(address), after)) as letters:
            async for letter in letters:
                note = NOTE.validate_json(letter.note) if letter else Note()
                yield self._renderer.message(address, note, id=letter.id if letter else 0)
