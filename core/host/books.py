"""The records during one batch: read together, changed in memory, and written together."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from hashlib import blake2b

from pydantic import TypeAdapter

from facedown.core.host import budget
from facedown.core.host.house import House, day_of, spent_today
from facedown.core.host.store import Changes, Letter, StoredChat, StoredTable, Transaction
from facedown.core.session.chat import Chat, Reach
from facedown.core.session.notes import Note, Urgency
from facedown.core.session.scene import Moment, Scene, Venue
from facedown.core.session.table import Table
from facedown.core.session.timer import DAY

HOUSE, CHAT, TABLE, NOTE = (
    TypeAdapter(House),
    TypeAdapter(Chat),
    TypeAdapter(Table),
    TypeAdapter(Note),
)

FOLD_SECONDS = 58
"""Just inside the minute that players are promised."""
PLAYER_DAYS, STRANGER_DAYS = 365, 7


def keyed(secret: str, *parts: str) -> str:
    data = "\0".join(parts).encode(errors="replace")
    return blake2b(data, key=secret.encode(), digest_size=12).hexdigest()


class Books:
    def __init__(self, transaction: Transaction, venue: Venue, wall: float, pulse: float) -> None:
        self.transaction, self.venue, self.wall = transaction, venue, wall
        self.changes = Changes()
        self._stored_house = transaction.house()
        self.house = HOUSE.validate_json(self._stored_house) if self._stored_house else House(wall)
        self.house.beat(wall, pulse)
        self.now = wall - self.house.downtime
        self.mail: dict[str, list[Letter]] = {}
        self.seen: set[str] = set()
        self._chats: dict[str, str | None] = {}
        self._tables: dict[str, str | None] = {}

    def fetch(self, seen: Collection[str], senders: Collection[str], mail: Collection[str]) -> None:
        """Read, in a few statements, what the batch is known to need."""
        if seen:
            self.seen.update(self.transaction.seen(seen))
        self._chats.update(dict.fromkeys([*senders, *mail]))
        if senders:
            for id, chat, code, table in self.transaction.chats_and_tables(senders):
                self._chats[id] = chat
                if code:
                    self._tables[code] = table
        if mail:
            self._chats.update(self.transaction.chats(mail))
            for letter in self.transaction.mail(mail):
                self.mail.setdefault(letter.chat, []).append(letter)

    def id_of(self, platform: str, address: str) -> str:
        return keyed(self.house.secret, platform, address)

    def chat(self, id: str) -> Chat | None:
        if id not in self._chats:
            self._chats[id] = dict(self.transaction.chats([id])).get(id)
        stored = self._chats[id]
        return CHAT.validate_json(stored) if stored else None

    def table(self, code: str) -> Table | None:
        if code not in self._tables:
            self._tables[code] = self.transaction.table(code)
        stored = self._tables[code]
        return TABLE.validate_json(stored) if stored else None

    def spent(self, platform: str) -> int:
        return spent_today(self.house.spent.get(platform), self.wall)

    @contextmanager
    def scene(self, delay: float = 0) -> Iterator[Scene]:
        """A scene whose changes are kept when it ends. `delay` holds its mail back."""
        traits = self.venue.traits if self.venue.limited else {}
        near = [name for name, each in traits.items() if budget.is_near(each, self.spent(name))]
        scene = Scene(self.venue, Moment(self.now, self.house.lost, self.house.failing, near), self)
        yield scene
        for chat in scene.chats.values():
            self.keep_chat(chat)
        for table in scene.tables.values():
            self._keep_table(table)
        changes = self.changes
        changes.moves += scene.moves
        changes.forwarded += scene.forwarded
        if scene.erased:
            changes.erased += scene.erased
            changes.letters = [each for each in changes.letters if each.chat not in scene.erased]
        for (platform, id, _), note in scene.notes.items():
            self._post(scene, platform, id, note, delay)

    def keep_chat(self, chat: Chat) -> None:
        state = CHAT.dump_json(chat).decode()
        if state != self._chats.get(chat.id):
            self._chats[chat.id] = state
            days = PLAYER_DAYS if chat.table or chat.profile.tables else STRANGER_DAYS
            lasting = chat.blocked or chat.reach is Reach.OPTED_OUT
            expires = None if lasting else (day_of(self.wall) + days) * DAY
            self.changes.chats[chat.id] = StoredChat(chat.id, chat.table, expires, state)

    def _keep_table(self, table: Table) -> None:
        state = TABLE.dump_json(table).decode()
        if state != self._tables.get(table.code):
            self._tables[table.code] = state
            ended = None if table.open else table.touched
            self.changes.tables[table.code] = StoredTable(table.code, table.deadline, ended, state)

    def _post(self, scene: Scene, platform: str, chat: str, note: Note, delay: float) -> None:
        traits = scene.traits(platform)
        due: float | None = self.wall + delay
        if traits.pulled or note.urgency is Urgency.HELD:
            due = None
        elif traits.metered and note.urgency is not Urgency.NOW:
            due = self.wall + FOLD_SECONDS if note.urgency is Urgency.SOON else None
        self.house.last_letter += 1
        urgent, stored = note.urgency is Urgency.NOW, NOTE.dump_json(note).decode()
        self.changes.letters.append(
            Letter(
                self.house.last_letter,
                platform,
                chat,
                self.wall,
                due,
                urgent,
                traits.pulled,
                stored,
            )
        )

    def write(self) -> None:
        house = HOUSE.dump_json(self.house).decode()
        if house != self._stored_house:
            self.changes.house = house
        self.transaction.write(self.changes)
