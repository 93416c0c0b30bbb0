"""The `Host` that each adapter is given."""

import logging
import secrets
from collections.abc import AsyncGenerator, Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

from facedown.core.host import usage
from facedown.core.host.adapter import Message, SendError, Usage
from facedown.core.host.batch import Batch, keyed
from facedown.core.host.clock import Clock
from facedown.core.host.delivery import outcomes
from facedown.core.host.delivery.feed import Feed
from facedown.core.host.delivery.pages import Pages
from facedown.core.host.delivery.rendering import Renderer
from facedown.core.host.logs import Counts, log
from facedown.core.host.writer import Job, Writer
from facedown.core.language.catalogue import codes, known_language, name_of
from facedown.core.language.durations import DAY, MINUTE
from facedown.core.language.phrases import Text, render
from facedown.core.language.spans import plain
from facedown.core.session import recovery, service
from facedown.core.session.commands.menu import COMMANDS
from facedown.core.session.platforms import Input, Peeked, Pressed, Receipt, Said
from facedown.core.session.records.chat import Chat
from facedown.core.session.records.spending import Tally


@dataclass
class Intake:
    public_url: str
    _platform: str
    _writer: Writer
    _clock: Clock
    _feed: Feed
    _renderers: Mapping[str, Renderer]
    """Renderers by platform. This platform's is added late, since its adapter needs this intake."""
    _counts: Counts
    _problem: str | None = ""
    _warned: float = 0
    languages: Mapping[str, str] = field(default_factory=lambda: {c: name_of(c) for c in codes()})

    def _key(self, *parts: str) -> str:
        return keyed(self._writer.secret, self._platform, *parts)

    async def hear(self, heard: Input) -> Receipt:
        # An input with no id gets one, in case a commit succeeds but its answer is lost.
        seen = self._key("input", heard.id or secrets.token_hex())
        senders = []
        if isinstance(heard, Said | Pressed | Peeked):
            senders = [self._key(address) for address in (heard.sender, heard.group) if address]

        def take(batch: Batch, *, after_bug: bool = False) -> tuple[str, Receipt]:
            if seen in batch.seen:
                return "repeat", Receipt()
            with batch.context() as context:
                receipt = (recovery.apologise if after_bug else service.hear)(
                    context, self._platform, heard
                )
                if isinstance(heard, Said | Pressed) and not context.ignored:
                    self._count(batch, context.chats.get(self._key(heard.sender)), heard)
            # In a shared inbox, ignored texts are marked seen too, or they could later be moves.
            is_shared = batch.setup.traits[self._platform].shared_inbox
            if not isinstance(heard, Peeked) and (is_shared or not context.ignored):
                batch.seen.add(seen)
                batch.changes.seen[seen] = batch.latest
            return "ignored" if context.ignored else "bug" if after_bug else "taken", receipt

        job = Job(take, seen, senders, rescue=partial(take, after_bug=True))
        outcome, receipt = await self._writer.do(job)
        self._counts["inputs", self._platform, outcome] += 1
        return receipt

    def _count(self, batch: Batch, sender: Chat | None, heard: Said | Pressed) -> None:
        renderer, is_metered = (
            self._renderers[self._platform],
            batch.setup.traits[self._platform].metered,
        )
        cost = renderer.cost(heard.text) if is_metered and isinstance(heard, Said) else 0
        batch.count(self._platform, sender, Tally(received=cost))

    async def bounced(self, ref: str, error: SendError) -> None:
        await self._writer.do(Job(partial(outcomes.bounce, self._platform, ref, error)))
        self._counts["bounces", self._platform, type(error).__name__] += 1
        self._clock.ring_by(0)

    async def trouble(self, problem: str | None) -> None:
        if problem is None and self._problem is None:
            return
        if problem and problem != self._problem:
            log(logging.WARNING, "not receiving", platform=self._platform, problem=problem)
        self._problem = problem
        await self._writer.do(
            Job(lambda batch: batch.report(self._platform, "receive", problem, deafens=True))
        )

    def warn(self, problem: str) -> None:
        if (wall := self._writer.wall()) - self._warned > MINUTE:
            self._warned = wall
            self._writer.do(
                Job(lambda batch: batch.report(self._platform, "settings", problem, lasts=DAY))
            )

    def translate(self, text: Text, language: str = "") -> str:
        return plain(render(text, self._writer.setup.languages[known_language(language)]))

    def commands(self, *, group: bool, language: str = "") -> Mapping[str, str]:
        menu = service.platform_menu(group=group)
        return {word: self.translate(help, language) for word, help in menu.items()}

    def usage(self, language: str = "") -> Sequence[Usage]:
        games = self._writer.setup.games.values()
        verbs = [*COMMANDS, *(v for g in games for v in g.verbs)]
        return usage.of(verbs, partial(self.translate, language=language))

    async def remember(self, address: str, value: str) -> None:
        def keep(batch: Batch) -> None:
            id = self._key(address)
            chat = batch.chat(id) or Chat(id, self._platform)
            chat.profile.remembered = value
            (batch.keep_chat if address else batch.keep_for_good)(chat)

        await self._writer.do(Job(keep))

    async def recall(self, address: str) -> str:
        chat = await self._writer.do(Job(lambda batch: batch.chat(self._key(address))))
        return chat.profile.remembered if chat else ""

    def follow_page(self, who: Peeked, after: int = 0) -> AsyncGenerator[Mapping[str, Any], None]:
        return self._pages.follow(who, after)

    async def look_up(
        self, who: Peeked, code: str = "", seat: int | None = None
    ) -> Mapping[str, Any]:
        return await self._pages.look_up(who, code, seat)

    @cached_property
    def _pages(self) -> Pages:
        return Pages(self._platform, self._writer, self._feed, self._renderers[self._platform])

    async def follow(self, address: str, after: int = 0) -> AsyncGenerator[Message, None]:
        renderer = self._renderers[self._platform]
        async with aclosing(self._feed.follow(self._key(address), after)) as mail:
            async for id, note in mail:
                yield renderer.message(address, note, id=id, language=note.language)
