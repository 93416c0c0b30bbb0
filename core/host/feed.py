"""Delivery to clients that fetch their own messages, from whichever process they reach."""

import asyncio
from collections.abc import AsyncGenerator

from facedown.core.host.ledger import Commit, Job, Ledger
from facedown.core.host.store import Letter

HISTORY = 300
"""The most letters replayed to a client, and the most that it may fall behind."""


class Feed:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._followers: dict[str, set[asyncio.Queue[Letter]]] = {}
        ledger.listeners.append(self._on_commit)

    def _on_commit(self, commit: Commit) -> None:
        for letter in commit.letters:
            for queue in self._followers.get(letter.chat, ()):
                if not queue.full():
                    queue.put_nowait(letter)

    async def follow(self, chat: str, after: int) -> AsyncGenerator[Letter | None, None]:
        """None comes first if there is no history."""
        queue: asyncio.Queue[Letter] = asyncio.Queue(HISTORY)
        self._followers.setdefault(chat, set()).add(queue)
        try:
            stored = await self._ledger.do(
                Job(lambda b: b.transaction.history(chat, after, HISTORY))
            )
            if not stored and not after:
                yield None
            for letter in stored:
                after = letter.id
                yield letter
            # A client that has fallen too far behind is let go, to come back with its cursor.
            while not queue.full():
                letter = await queue.get()
                if letter.id > after:
                    yield letter
        finally:
            self._followers[chat].discard(queue)
            if not self._followers[chat]:
                del self._followers[chat]
