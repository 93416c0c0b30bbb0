"""What one input works with: the time, the records that it reads, and what it will write."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Protocol

from facedown.core.games.match import Match
from facedown.core.session.context.outgoing import Outgoing, Recipient
from facedown.core.session.context.setup import Setup
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.records.chat import Chat
from facedown.core.session.records.names import new_code
from facedown.core.session.records.table import Table


@dataclass(frozen=True, slots=True)
class Time:
    wall: float
    now: float
    """Table time, which stands still while the host is down."""
    lost: Mapping[str, float]
    """For each platform, the total seconds for which it has been unable to receive."""
    inbound_down: Collection[str]
    """The platforms that cannot receive just now."""

    def on(self, platform: str) -> float:
        """Table time, less the time for which the platform could not receive."""
        return self.now - self.lost.get(platform, 0)


class Records(Protocol):
    """Access to stored records. The caller may change any, except one from `peek`."""

    def id_of(self, platform: str, address: str) -> str: ...

    def chat(self, id: str) -> Chat | None: ...

    def peek(self, id: str) -> Chat | None: ...

    def table(self, code: str) -> Table | None: ...

    def match(self, table: Table) -> Match | None:
        """Returns the table's match, if it is still loaded from an earlier input."""


@dataclass
class Context:
    setup: Setup
    records: Records
    time: Time
    near_budget: Collection[str]

    def __post_init__(self) -> None:
        self.now = self.time.now
        self.chats: dict[str, Chat] = {}
        self._peeked: dict[str, Chat] = {}
        self.tables: dict[str, Table] = {}
        self.sittings: dict[str, Sitting] = {}
        self.outgoing = Outgoing(self.setup)
        self.cleared: list[str] = []
        """Chats whose mail, sent and unsent, is to be deleted."""
        self.erased: list[str] = []
        """People whose marked names and words are to be erased from every record."""
        self.forwarded: list[tuple[str, str]] = []
        self.woken: list[str] = []
        """Chats whose mail need not wait for the morning after all."""
        self.dealt: list[Table] = []
        self.bugs: list[Exception] = []
        """Exceptions that were caught so that the input could go on, and must be reported."""
        self.ignored = False
        """The input has had no effect, and need not be remembered."""

    def chat(self, id: str | None) -> Chat | None:
        if id and id not in self.chats and (chat := self.records.chat(id)):
            self.chats[id] = chat
        return self.chats.get(id or "")

    def peek(self, id: str | None) -> Chat:
        """Returns a read-only record, which need not be written back."""
        id = id or ""
        if not (chat := self.chats.get(id) or self._peeked.get(id)):
            chat = self._peeked[id] = self.records.peek(id) or Chat(id, "")
        return chat

    def known_at(self, platform: str, address: str) -> Chat | None:
        return self.chat(self.records.id_of(platform, address))

    def chat_at(self, platform: str, address: str) -> Chat:
        """Returns or creates the record for an address. A new record's `address` is empty."""
        id = self.records.id_of(platform, address)
        return self.chat(id) or self.chats.setdefault(id, Chat(id, platform))

    def origin(self, address: str) -> Chat | None:
        """Returns the record that counts what has come from one IP address."""
        return self.chat_at("origin", address) if address and self.setup.pacing_enabled else None

    def to(self, chat: Chat, table: str = "") -> Recipient:
        language, record = chat.profile.language, self.tables.get(table)
        is_metered = self.setup.traits_of(chat.platform).metered
        practised = bool(is_metered and record and record.is_practised(chat.id))
        return self.outgoing.to(
            chat.platform, chat.id, language, table, group=chat.is_group, practised=practised
        )

    def to_receipt(self, person: Chat, group: Chat | None, *, in_group: bool = False) -> Recipient:
        """Returns a recipient for a pop-up or a panel, whose notes stay out of the outbox."""
        language = person.language_in(group)
        return self.outgoing.to(person.platform, person.id, language, group=in_group).for_receipt()

    def new_table(self, game: str) -> Sitting:
        while self.table(code := new_code(self.setup.random)):
            pass
        return self.sit(Table(code, game, self.now, owner_heard=self.now))

    def table(self, code: str | None) -> Table | None:
        if code and code not in self.tables and (table := self.records.table(code)):
            self.tables[code] = table
        return self.tables.get(code or "")

    def sit(self, table: Table) -> Sitting:
        if table.code not in self.sittings:
            self.tables[table.code] = table
            self.sittings[table.code] = Sitting(self, table)
        return self.sittings[table.code]

    def sitting(self, code: str) -> Sitting | None:
        return self.sit(table) if (table := self.table(code)) else None

    def tables_of(self, chat: Chat) -> list[Table]:
        """Returns the chat's tables, with the one in focus last."""
        # A deleted table's code may be reused, so check that each table still has this chat.
        tables = [table for table in map(self.table, chat.at) if table and table.has(chat.id)]
        if len(tables) < len(chat.at):
            chat.at = [table.code for table in tables]
        return tables

    def sittings_of(self, chat: Chat) -> list[Sitting]:
        return [self.sit(table) for table in self.tables_of(chat)]

    def seats_of(self, person: Chat) -> list[tuple[Sitting, int]]:
        held = [(table, table.held_by(person.id)) for table in self.tables_of(person)]
        return [(self.sit(table), number) for table, number in held if number is not None]

    def has_seat(self, person: Chat) -> bool:
        tables = filter(None, map(self.table, person.at))
        return any(table.held_by(person.id) is not None for table in tables)
