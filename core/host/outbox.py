"""The outbox during one transaction. Each change to the database is also made in the cache."""

from collections.abc import Collection, Sequence

from facedown.core.host.cache import Cache, Queued
from facedown.core.host.codecs import NOTE, dump
from facedown.core.host.shared_state import FOLD_SECONDS, SharedState
from facedown.core.host.store import Changes, StoredNote, Transaction
from facedown.core.session.platforms import Traits
from facedown.core.session.records.notes import Note, Urgency

_WAIT = {Urgency.NOW: 0, Urgency.SOON: 0, Urgency.LATER: 0, Urgency.HELD: None}
_METERED_WAIT = _WAIT | {Urgency.SOON: FOLD_SECONDS, Urgency.LATER: None}
"""Seconds until a note is due, by urgency. With None, the note is held for the next message."""


class Outbox:
    def __init__(
        self,
        transaction: Transaction,
        changes: Changes,
        shared: SharedState,
        cache: Cache,
        wall: float,
        made: float,
    ) -> None:
        self._transaction, self._changes, self._shared = transaction, changes, shared
        self._mail, self._wall, self._made = cache.mail, wall, made
        self.posted: dict[int, Note] = {}
        """The notes that this transaction has stored, by id, so that nobody need parse them."""
        self._fetched: set[str] = set()
        self._sent_to: set[str] = set()

    def fetch(self, chats: Collection[str]) -> None:
        self._fetched.update(chats)
        if unknown := [chat for chat in chats if chat not in self._mail]:
            self._mail |= {chat: [] for chat in unknown}
            for row in self._transaction.mail(unknown):
                self._mail[row.chat].append(Queued(row, NOTE.validate_json(row.note)))

    def post(self, platform: str, traits: Traits, chat: str, note: Note, delay: float) -> int:
        wait = (_METERED_WAIT if traits.metered else _WAIT)[note.urgency]
        due = None if traits.pulled or wait is None else self._wall + max(wait, delay)
        id = self._shared.last_note = self._shared.last_note + 1
        is_urgent, stored = note.urgency is Urgency.NOW, dump(NOTE, note)
        self._changes.notes.append(
            StoredNote(id, platform, chat, self._made, due, is_urgent, traits.pulled, stored)
        )
        self.posted[id] = note
        return id

    def use_up(self, chat: str, ids: Sequence[int], rest: Note | None = None) -> None:
        """Deletes these notes. Any `rest` replaces the last of them, and is due at once."""
        if rest and ids:
            *ids, last = ids
            self.rewrite(chat, last, rest, self._wall)
        self._changes.delivered += ids
        self._sent_to.add(chat)

    def rewrite(self, chat: str, id: int, note: Note, due: float | None) -> None:
        self._sent_to.add(chat)
        self._changes.rewritten[id] = due, dump(NOTE, note)
        self.posted[id] = note

    def committed(self) -> dict[str, list[Queued]]:
        """Updates the cache. Returns each cached chat's mail, if it was fetched or any is due."""
        changes, mail = self._changes, self._mail
        if self._has_lost_track():
            mail.clear()
        delivered = set(changes.delivered)
        changed = mail.keys() & {*self._fetched, *self._sent_to, *(n.chat for n in changes.notes)}
        for chat in changed:
            # Put back at the end, so that it is the last to be trimmed.
            mail[chat] = [self._as_left(q) for q in mail.pop(chat) if q.row.id not in delivered]
        for row in changes.notes:
            if row.chat in changed:
                mail[row.chat].append(Queued(row, self.posted[row.id]))
        return {
            chat: mail[chat]
            for chat in changed
            if chat in self._fetched or any(q.is_due(self._wall) for q in mail[chat])
        }

    def _has_lost_track(self) -> bool:
        """True if rows changed in bulk, or a note was forwarded to another chat during its send."""
        changes = self._changes
        if changes.put_off or changes.renewed or changes.forwarded or changes.all_due_by:
            return True
        known = {q.row.id for chat in self._sent_to for q in self._mail.get(chat, ())}
        return not known.issuperset([*changes.delivered, *changes.rewritten])

    def _as_left(self, queued: Queued) -> Queued:
        if not (rewritten := self._changes.rewritten.get(id := queued.row.id)):
            return queued
        due, stored = rewritten
        return Queued(queued.row._replace(due=due, note=stored), self.posted[id])
