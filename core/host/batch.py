"""The records during one transaction: read together, changed in memory, and written together."""

import secrets
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from hashlib import blake2b

from facedown.core.games.match import Match
from facedown.core.host import budget, ledger
from facedown.core.host.addressee import Addressee, Mailbox
from facedown.core.host.cache import Cache, Queued
from facedown.core.host.codecs import CHAT, SHARED_STATE, TABLE, dump
from facedown.core.host.outbox import Outbox
from facedown.core.host.shared_state import (
    TROUBLE_SECONDS,
    SharedState,
    Trouble,
    day_of,
    spent_today,
)
from facedown.core.host.store import (
    Changes,
    Cutoffs,
    ListedPerson,
    StoredChat,
    StoredTable,
    Transaction,
)
from facedown.core.language import marks
from facedown.core.language.durations import DAY
from facedown.core.session import pages
from facedown.core.session.context.context import Context, Time
from facedown.core.session.context.setup import Setup
from facedown.core.session.records.chat import Chat
from facedown.core.session.records.spending import Spending, Tally
from facedown.core.session.records.table import Hindrance, Table

PLAYER_DAYS, STRANGER_DAYS = 365, 7
GOODBYE_SECONDS = 60
"""How long an erased address is kept, at most, to say that it has been erased."""

_NO_CHANGES = Changes()


def keyed(secret: str, *parts: str) -> str:
    data = "\0".join(parts).encode(errors="replace")
    return blake2b(data, key=secret.encode(), digest_size=12).hexdigest()


class Batch:
    def __init__(
        self,
        transaction: Transaction,
        setup: Setup,
        cache: Cache,
        wall: float,
        pulse: float,
        *,
        is_serving: bool,
    ) -> None:
        """Updates the heartbeat only if `is_serving`, or a CLI command would hide downtime."""
        self.transaction, self.setup, self.wall = transaction, setup, wall
        self.changes = Changes()
        self._stored_shared = stored = transaction.shared_state()
        self.shared = SHARED_STATE.validate_json(stored) if stored else SharedState(wall)
        self.host_is_up = self.shared.is_beating(wall, pulse)
        if is_serving:
            if not self.host_is_up and wall < self.shared.heartbeat:
                self.changes.all_due_by = wall
            self.shared.record_heartbeat(wall, pulse)
        self.now = self.shared.table_time(wall, pulse)
        self.earliest, self.latest = sorted([wall, self.now + self.shared.trusted_downtime])
        """Bounds on the true time. A row is dated by `latest`, and purged by `earliest`."""
        self.outbox = Outbox(transaction, self.changes, self.shared, cache, wall, self.latest)
        self.seen: set[str] = set()
        self.bugs: list[Exception] = []
        self.earlier_erasures = self.shared.erasures
        """The count of erasures before this batch. The mail that it reads reflects only those."""
        self._erased_people: list[str] = []
        self.redacted: set[str] = set()
        """The chats from whose mail something has been erased."""
        self._hindrances: dict[str, Hindrance | None] = {}
        self._listed: dict[str, ListedPerson | None] = {}
        self._cache, self._chats, self._tables = cache, cache.chats, cache.tables
        self._cutoffs: Cutoffs | None = None
        cache.open(self.shared.version)

    def fetch(self, seen: Collection[str], chats: Collection[str], mail: Collection[str]) -> None:
        """Read, in a few statements, what the batch is known to need."""
        if seen:
            self.seen.update(self.transaction.seen(seen))
        if unknown := [id for id in chats if id not in self._chats.rows]:
            self._read_chats(unknown)
        self.outbox.fetch(mail)

    def _read_chats(self, ids: list[str]) -> None:
        for id in ids:
            self._chats.put(id, None)
        for id, chat, code, table in self.transaction.chats_and_tables(ids):
            self._chats.put(id, chat)
            if code and code not in self._tables.rows:
                self._tables.put(code, table)

    def id_of(self, platform: str, address: str) -> str:
        return keyed(self.shared.secret, platform, address)

    def chat(self, id: str) -> Chat | None:
        if id not in self._chats.rows:
            self._read_chats([id])
        if (chat := self._chats.take(id)) and id not in self._listed:
            self._listed[id] = ledger.listing(chat)
        return chat

    def peek(self, id: str) -> Chat | None:
        """Returns a chat for reading only, and leaves it in the cache."""
        if chat := self.chat(id):
            self._chats.put(id, self._chats.stored(id), chat)
        return chat

    def addressee(self, id: str) -> Addressee | None:
        return Addressee.of(chat, self.setup) if (chat := self.peek(id)) else None

    def table(self, code: str) -> Table | None:
        if code not in self._tables.rows:
            self._tables.put(code, self.transaction.table(code))
        if table := self._tables.take(code):
            self._hindrances[code] = table.hindrance
        return table

    def match(self, table: Table) -> Match | None:
        saved, match = self._cache.matches.pop(table.code, (None, None))
        return match if saved == table.saved else None

    def purge(self, cutoffs: Cutoffs) -> None:
        """Schedules a purge for the end of the batch, so that no job sees a row that has gone."""
        self._cutoffs = cutoffs

    def spent(self, platform: str) -> int:
        return spent_today(self.shared.spent.get(platform), self.wall)

    def count(self, platform: str, chat: Chat | None, more: Tally) -> None:
        """Adds to the platform's spending and the chat's. The caller must call `keep_chat`."""
        traits, spending = self.setup.traits[platform], self.shared.spending
        if traits.metered:
            more = more._replace(money=traits.price * (more.sent + more.received))
            spending[platform] = ledger.plus(self.wall, spending.get(platform, Spending()), more)
        if chat and chat.address:
            more = more if traits.metered else ledger.NOTHING
            chat.profile.spending = ledger.plus(self.wall, chat.profile.spending, more)

    def _count_game(self, context: Context, table: Table) -> None:
        spending, game = self.shared.spending, Tally(games=1)
        spending[""] = ledger.plus(self.wall, spending.get("", Spending()), game)
        for id in [table.group, *(seat.person for seat in table.seats if seat.held)]:
            if id and (chat := context.chat(id)):
                chat.profile.spending = ledger.plus(self.wall, chat.profile.spending, game)

    def report(
        self,
        platform: str,
        part: str,
        problem: str | None,
        *,
        lasts: float = TROUBLE_SECONDS,
        deafens: bool = False,
    ) -> None:
        """Records a problem with one part of a platform's work, or clears it if given None."""
        shared, source = self.shared, f"{platform}/{part}" if part else platform
        if problem is None:
            shared.trouble.pop(source, None)
            return
        if not shared.trouble:
            shared.heartbeat = self.wall
        shared.trouble[source] = Trouble(problem, self.wall + lasts, platform if deafens else None)

    def _new_context(self) -> Context:
        traits = self.setup.traits if self.setup.pacing_enabled else {}
        near = [name for name, each in traits.items() if budget.is_near(each, self.spent(name))]
        time = Time(self.wall, self.now, self.shared.lost, self.shared.inbound_down)
        return Context(self.setup, self, time, near)

    @contextmanager
    def looking(self) -> Iterator[Context]:
        """Yields a context whose changes are discarded. The records it took are parsed again."""
        yield (context := self._new_context())
        self.bugs += context.bugs
        context.sittings.clear()

    @contextmanager
    def context(self, delay: float = 0) -> Iterator[Context]:
        """Yields a context whose changes are saved when it ends. `delay` holds its mail back."""
        yield (context := self._new_context())
        pages.attach_screens(context)
        for table in context.dealt:
            self._count_game(context, table)
        if context.cleared:
            self._erase(context)
        for chat in context.chats.values():
            self.keep_chat(chat)
        for table in context.tables.values():
            self._keep_table(table)
        changes = self.changes
        for code, sitting in context.sittings.items():
            if saved_match := sitting.saved_match:
                self._cache.matches[code] = saved_match
        changes.forwarded += context.forwarded
        changes.renewed |= dict.fromkeys(context.woken, self.wall)
        self.bugs += context.bugs
        for (platform, chat_id, *_), note in context.outgoing.notes.items():
            id = self.outbox.post(platform, context.setup.traits_of(platform), chat_id, note, delay)
            if note.address:
                self.shared.goodbyes[id] = self.now + GOODBYE_SECONDS
        # Sittings refer back to the context. Breaking the cycle frees it without the collector.
        context.sittings.clear()

    def _erase(self, context: Context) -> None:
        changes = self.changes
        changes.erased += context.cleared
        changes.notes = [each for each in changes.notes if each.chat not in context.cleared]
        self.shared.erasures += 1
        self._erased_people += context.erased
        self.redacted.update(context.cleared)
        for id in context.cleared:
            context.chats[id].redacted = self.shared.erasures

    def keep_chat(self, chat: Chat) -> None:
        state = dump(CHAT, chat)
        if state != self._chats.stored(chat.id):
            has_played = chat.at or chat.profile.tables or chat.members
            days = PLAYER_DAYS if has_played else STRANGER_DAYS
            expires = (day_of(self.latest) + days) * DAY
            self.changes.chats[chat.id] = StoredChat(chat.id, chat.table, expires, state)
            self._list(chat)
        self._chats.put(chat.id, state, chat)

    def _list(self, chat: Chat) -> None:
        if (listing := ledger.listing(chat)) != self._listed.get(chat.id):
            self.changes.people[chat.id] = self._listed[chat.id] = listing

    def keep_for_good(self, chat: Chat) -> None:
        """Saves a chat with no expiry date, so that no purge deletes it."""
        self._chats.put(chat.id, state := dump(CHAT, chat))
        self.changes.chats[chat.id] = StoredChat(chat.id, None, None, state)
        self.changes.people[chat.id] = self._listed[chat.id] = ledger.listing(chat)

    def _keep_table(self, table: Table) -> None:
        state = dump(TABLE, table)
        if state != self._tables.stored(table.code):
            ended = None if table.open else table.touched
            self.changes.tables[table.code] = StoredTable(table.code, table.deadline, ended, state)
            if (hindrance := table.hindrance) != self._hindrances.get(table.code):
                self.changes.hindered[table.code] = self._hindrances[table.code] = hindrance
        self._tables.put(table.code, state, table)

    def write(self) -> None:
        if goodbyes := self.shared.goodbyes:
            for id in goodbyes.keys() & self.changes.delivered:
                del goodbyes[id]
                self.shared.erasures += 1
        if self.changes != _NO_CHANGES or self._cutoffs:
            self.shared.version = secrets.randbits(63)
        shared = dump(SHARED_STATE, self.shared)
        if shared != self._stored_shared:
            self.changes.shared_state = shared
        self.transaction.write(self.changes)
        # Erasing and purging come last, so that they cover the rows that this batch has written.
        for person in self._erased_people:
            readers = self.transaction.edit_records(person, partial(marks.erased, person))
            self.transaction.edit_chats(readers, self._redacted)
            self.redacted.update(readers)
        if self._cutoffs:
            self.transaction.purge(self._cutoffs)

    def _redacted(self, stored: str) -> str:
        return dump(CHAT, replace(CHAT.validate_json(stored), redacted=self.shared.erasures))

    def committed(self) -> dict[str, Mailbox]:
        """Updates the cache. Returns each cached chat's mailbox that was fetched or is due."""
        if self._cutoffs or self.shared.erasures > self.earlier_erasures:
            return {}  # What has been purged or erased must not live on in the cache.
        mail = self.outbox.committed()
        self._cache.close(self.shared.version)
        return {id: self._mailbox(id, mail[id]) for id in mail if self._chats.is_at_hand(id)}

    def _mailbox(self, id: str, mail: Sequence[Queued]) -> Mailbox:
        chat = self.addressee(id)
        spent = self.spent(chat.platform) if chat else 0
        return Mailbox(id, chat, mail, spent, self.wall, self.earlier_erasures)
