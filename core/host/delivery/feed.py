"""Delivery to clients that fetch their own messages, from whichever process they reach."""

import asyncio
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager
from typing import TypeAlias

from facedown.core.host.batch import Batch
from facedown.core.host.codecs import NOTE
from facedown.core.host.writer import Commit, Job, Writer
from facedown.core.session.records.notes import Note

HISTORY = 300
"""The most notes replayed to a client, and the most that it may fall behind."""

Posted: TypeAlias = tuple[int, Note]
Queue: TypeAlias = asyncio.Queue[Posted | None]
"""A follower's new notes. None in it means that something was erased from the chat's history."""


def missed(batch: Batch, chat: str, after: int) -> tuple[list[Posted], bool]:
    """Returns the notes past a cursor and False or, if the cursor is unknown, all and True."""
    # Include this batch's unwritten notes, since the tables that it reads already reflect them.
    unwritten = [note for note in batch.changes.notes if note.chat == chat]
    stored = [*batch.transaction.history(chat, HISTORY), *unwritten]
    # The cursor's note may have been purged, or the database restored from before it.
    afresh = not any(note.id == after for note in stored)
    wanted = (each for each in stored if afresh or each.id > after)
    return [(each.id, NOTE.validate_json(each.note)) for each in wanted], afresh


class Feed:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._followers: dict[str, set[Queue]] = {}
        writer.listeners.append(self._on_commit)

    def _on_commit(self, commit: Commit) -> None:
        for chat in commit.redacted:
            self._put(chat, None)
        for stored in commit.notes:
            if stored.chat in self._followers:
                note = commit.posted.get(stored.id) or NOTE.validate_json(stored.note)
                self._put(stored.chat, (stored.id, note))

    def _put(self, chat: str, posted: Posted | None) -> None:
        for queue in self._followers.get(chat, ()):
            if not queue.full():
                queue.put_nowait(posted)

    @contextmanager
    def subscription(self, chat: str) -> Iterator[Queue]:
        """Yields a queue of a chat's new notes. A client whose queue fills must start again."""
        queue: Queue = asyncio.Queue(HISTORY)
        self._followers.setdefault(chat, set()).add(queue)
        try:
            yield queue
        finally:
            self._followers[chat].discard(queue)
            if not self._followers[chat]:
                del self._followers[chat]

    async def follow(self, chat: str, after: int) -> AsyncGenerator[Posted, None]:
        """Yields each note with its id. An empty note comes first if there is no history."""
        with self.subscription(chat) as queue:
            notes, afresh = await self._writer.do(Job(lambda batch: missed(batch, chat, after)))
            if not notes and not after:
                yield 0, Note()
            cursor = notes[-1][0] if notes else 0 if afresh else after
            for each in notes:
                yield each
            while not queue.full():
                if (posted := await queue.get()) and posted[0] > cursor:
                    yield posted
