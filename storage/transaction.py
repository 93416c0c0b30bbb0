"""The store's statements. Each is built once, and serves a whole batch."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from typing import Any
from zlib import crc32

from sqlalchemy import (
    Column,
    Connection,
    Integer,
    Table,
    bindparam,
    cast,
    delete,
    func,
    select,
    text,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine import Dialect
from sqlalchemy.sql import ClauseElement, ColumnElement, Executable

from facedown.core.host.store import (
    Backlog,
    Bounce,
    BounceKind,
    Changes,
    Cutoffs,
    ListedPerson,
    Sent,
    StoredNote,
)
from facedown.core.session.records.table import Hindrance
from facedown.storage.models import Row

_NAMES = "house", "chats", "people", "tables", "hindered", "seen", "outbox", "sent", "bounces"
house, chats, people, tables, hindered, seen, outbox, sent, bounces = map(
    Row.metadata.tables.__getitem__, _NAMES
)
RECORDS = house.c.state, chats.c.state, tables.c.state, outbox.c.note, sent.c.note
"""The columns that hold JSON."""
LOCKS = 0x66616365
"""The first half of every advisory lock's key. The second is 0 for writing, or a platform's."""
PLATFORMS_LED = text(
    f"SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND classid = {LOCKS} "
    "AND objid <> 0 AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)

_KEYS, _KEY, _TIME = bindparam("keys", expanding=True), bindparam("key"), bindparam("time")  # type: ignore[var-annotated]

_SHARED_STATE = select(house.c.state)
_SEEN = select(seen.c.id).where(seen.c.id.in_(_KEYS))
_CHATS_AND_TABLES = (
    select(chats.c.id, chats.c.state, tables.c.code, tables.c.state)
    .outerjoin_from(chats, tables, chats.c.table_code == tables.c.code)
    .where(chats.c.id.in_(_KEYS))
)
_TABLE = select(tables.c.state).where(tables.c.code == _KEY)
_OPEN_TABLES = select(tables.c.state).where(tables.c.ended.is_(None))
_HINDRANCES = select(hindered.c.kind, hindered.c.plugin, func.count()).group_by(
    hindered.c.kind, hindered.c.plugin
)
_EXPIRED_CHATS = select(chats.c.state).where(chats.c.expires < _TIME)
_PEOPLE = select(*(people.c[name] for name in ListedPerson._fields)).order_by(
    people.c.day.desc(), people.c.month_money.desc(), people.c.month_games.desc()
)
_QUEUES = (
    select(
        outbox.c.platform,
        outbox.c.urgent,
        func.count(),
        func.min(outbox.c.made),
        func.max(outbox.c.due - outbox.c.made),
    )
    # This bound makes SQLite use the index on `due`, and so skip the mail that is held.
    .where(outbox.c.due > 0)
    .group_by(outbox.c.platform, outbox.c.urgent)
)
_SOONEST_TABLES = (
    select(tables.c.code, tables.c.deadline)
    .where(tables.c.deadline.is_not(None))
    .order_by(tables.c.deadline)
    .limit(bindparam("most"))
)
_MAIL = select(outbox).where(outbox.c.chat.in_(_KEYS)).order_by(outbox.c.id)
_HISTORY = (
    select(outbox)
    .where(outbox.c.chat == _KEY)
    .order_by(outbox.c.id.desc())
    .limit(bindparam("most"))
)
_MAIL_AFTER = select(outbox).where(outbox.c.id > _KEY).order_by(outbox.c.id)
_DUE_CHATS = (
    select(outbox.c.platform, outbox.c.chat, func.max(cast(outbox.c.urgent, Integer)))
    .where(outbox.c.due <= _TIME)
    .group_by(outbox.c.platform, outbox.c.chat)
    .order_by(func.min(outbox.c.id))
)
_NEXT_DUE = select(func.min(outbox.c.due)).where(outbox.c.due > _TIME)
_BOUNCED = (
    select(sent, bounces)
    .where(sent.c.ref == bounces.c.ref, sent.c.ref.in_(select(bounces.c.ref).correlate(None)))
    .order_by(sent.c.at)
    .limit(1)
)
_DELIVERED = delete(outbox).where(outbox.c.id == _KEY)
_REWRITE = update(outbox).where(outbox.c.id == _KEY).values(due=_TIME, note=bindparam("rest"))
_PUT_OFF = update(outbox).where(outbox.c.chat == _KEY, outbox.c.due.is_not(None)).values(due=_TIME)
_RENEW = _PUT_OFF.values(made=_TIME)
_BRING_FORWARD = update(outbox).where(outbox.c.due > _TIME).values(due=_TIME)
_FORWARD = update(outbox).where(outbox.c.chat == _KEY).values(chat=bindparam("new"))
_ERASE = [delete(table).where(table.c.chat == _KEY) for table in (outbox, sent)]
_UNLIST = delete(people).where(people.c.id == _KEY)
_UNHINDER = delete(hindered).where(hindered.c.code == _KEY)
_ANSWER = [delete(table).where(table.c.ref == _KEY) for table in (sent, bounces)]


def _upsert(dialect: Any, table: Table) -> ClauseElement:
    insert = dialect.insert(table)
    others = {c.name: insert.excluded[c.name] for c in table.columns if not c.primary_key}
    statement: ClauseElement = insert.on_conflict_do_update(
        index_elements=table.primary_key, set_=others
    )
    return statement


_UPSERTS = {
    name: {table: _upsert(dialect, table) for table in Row.metadata.sorted_tables}
    for name, dialect in (("sqlite", sqlite), ("postgresql", postgresql))
}
_DRIVERS: dict[str, Dialect] = {
    "sqlite": sqlite.pysqlite.dialect(paramstyle="named"),
    "postgresql": postgresql.psycopg.dialect(),  # type: ignore[no-untyped-call]
}


@cache
def _sql(statement: ClauseElement, dialect: str) -> str:
    """Compiles a frequent statement once. Given SQL text, SQLAlchemy does no work for each row."""
    return str(statement.compile(dialect=_DRIVERS[dialect]))


class SqlTransaction:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._dialect = connection.dialect.name

    def _rows(self, statement: Executable, **parameters: Any) -> Sequence[Any]:
        return self._connection.execute(statement, parameters).all()

    def _value(self, statement: Executable, **parameters: Any) -> Any:
        return self._connection.execute(statement, parameters).scalar()

    def shared_state(self) -> str | None:
        sql = _sql(_SHARED_STATE, self._dialect)
        state: str | None = self._connection.exec_driver_sql(sql).scalar()
        return state

    def seen(self, ids: Collection[str]) -> Collection[str]:
        return [id for (id,) in self._rows(_SEEN, keys=list(ids))]

    def chats_and_tables(
        self, ids: Collection[str]
    ) -> Sequence[tuple[str, str, str | None, str | None]]:
        return self._rows(_CHATS_AND_TABLES, keys=list(ids))

    def table(self, code: str) -> str | None:
        state: str | None = self._value(_TABLE, key=code)
        return state

    def open_tables(self) -> Iterable[str]:
        return self._connection.execute(_OPEN_TABLES).scalars()

    def hindrances(self) -> Sequence[tuple[Hindrance, int]]:
        return [(Hindrance(kind, plugin), n) for kind, plugin, n in self._rows(_HINDRANCES)]

    def expired_chats(self, now: float) -> Iterable[str]:
        return self._connection.execute(_EXPIRED_CHATS, {"time": now}).scalars()

    def people(self, most: int | None) -> tuple[list[ListedPerson], int]:
        """Returns the `most` latest people followed by all who are blocked, and the total count."""
        found = self._rows(_PEOPLE.where(~people.c.blocked).limit(most))
        blocked = self._rows(_PEOPLE.where(people.c.blocked))
        total = self._value(select(func.count()).select_from(people))
        return list(map(ListedPerson._make, [*found, *blocked])), total

    def platforms_led(self) -> int:
        """On PostgreSQL, how many platforms any host is leading."""
        return int(self._value(PLATFORMS_LED))

    def queues(self, now: float) -> Sequence[Backlog]:
        return [
            Backlog(platform, urgent, notes, oldest, max(put_off, now - oldest))
            for platform, urgent, notes, oldest, put_off in self._rows(_QUEUES)
        ]

    def mail(self, chats: Collection[str]) -> Sequence[StoredNote]:
        return list(map(StoredNote._make, self._rows(_MAIL, keys=list(chats))))

    def history(self, chat: str, most: int) -> Sequence[StoredNote]:
        newest_first = self._rows(_HISTORY, key=chat, most=most)
        return list(map(StoredNote._make, reversed(newest_first)))

    def mail_after(self, id: int) -> Sequence[StoredNote]:
        return list(map(StoredNote._make, self._rows(_MAIL_AFTER, key=id)))

    def due_chats(self, now: float) -> Sequence[tuple[str, str, bool]]:
        return self._rows(_DUE_CHATS, time=now)

    def next_due(self, now: float) -> float | None:
        due: float | None = self._value(_NEXT_DUE, time=now)
        return due

    def soonest_tables(self, most: int) -> Sequence[tuple[str, float]]:
        return self._rows(_SOONEST_TABLES, most=most)

    def bounced(self) -> tuple[Sent, Bounce] | None:
        for *message, ref, at, kind, reason in self._rows(_BOUNCED):
            return Sent._make(message), Bounce(ref, at, BounceKind(kind), reason)
        return None

    def lead(self, platform: str) -> bool:
        return self._try_lock(func.pg_try_advisory_lock, platform)

    def could_lead(self, platform: str) -> bool:
        return self._try_lock(func.pg_try_advisory_xact_lock, platform)

    def _try_lock(self, lock: Callable[[int, int], ColumnElement[Any]], platform: str) -> bool:
        key = crc32(platform.encode()) >> 1 | 1
        return self._dialect == "sqlite" or bool(self._value(select(lock(LOCKS, key))))

    def _run(self, statement: ClauseElement, rows: list[dict[str, Any]]) -> None:
        if rows:
            self._connection.exec_driver_sql(_sql(statement, self._dialect), rows)

    def _delete(self, statements: Sequence[ClauseElement], keys: Collection[object]) -> None:
        for statement in statements if keys else ():
            self._run(statement, [{"key": key} for key in keys])

    def write(self, changes: Changes) -> None:
        run, put = self._run, _UPSERTS[self._dialect]
        # Changes to old notes come first, so that none touches a note of this batch.
        self._delete([_DELIVERED], changes.delivered)
        run(
            _REWRITE,
            [{"key": id, "time": t, "rest": n} for id, (t, n) in changes.rewritten.items()],
        )
        run(_PUT_OFF, [{"key": chat, "time": due} for chat, due in changes.put_off.items()])
        run(_RENEW, [{"key": chat, "time": due} for chat, due in changes.renewed.items()])
        run(_BRING_FORWARD, [{"time": changes.all_due_by}] if changes.all_due_by else [])
        run(put[sent], [each._asdict() for each in changes.sent])
        run(put[bounces], [each._asdict() for each in changes.bounces])
        self._delete(_ANSWER, changes.answered)
        self._delete(_ERASE, changes.erased)
        run(put[outbox], [each._asdict() for each in changes.notes])
        run(_FORWARD, [{"key": old, "new": new} for old, new in changes.forwarded])
        run(put[house], [{"id": 1, "state": changes.shared_state}] if changes.shared_state else [])
        run(put[seen], [{"id": id, "at": at} for id, at in changes.seen.items()])
        run(put[chats], [each._asdict() for each in changes.chats.values()])
        run(put[people], [each._asdict() for each in changes.people.values() if each])
        self._delete([_UNLIST], [id for id, each in changes.people.items() if not each])
        run(put[tables], [each._asdict() for each in changes.tables.values()])
        self._delete([_UNHINDER], changes.hindered)
        held_up = changes.hindered.items()
        run(put[hindered], [{"code": code, **by._asdict()} for code, by in held_up if by])

    def _edit(
        self, column: Column[str], which: ColumnElement[bool], edit: Callable[[str], str]
    ) -> list[Any]:
        """Rewrite one column of these rows, and return the rows that have changed."""
        table, changed = column.table, []
        [key] = table.primary_key
        for row in self._connection.execute(select(table).where(which)).mappings().all():
            if (edited := edit(row[column])) != row[column]:
                self._connection.execute(
                    update(table).where(key == row[key]), {column.name: edited}
                )
                changed.append(row)
        return changed

    def edit_records(self, holding: str, edit: Callable[[str], str]) -> Collection[str]:
        readers = {
            tables.c.state: "",
            chats.c.state: "id",
            outbox.c.note: "chat",
            sent.c.note: "chat",
        }
        return {
            row[reader]
            for column, reader in readers.items()
            for row in self._edit(column, column.contains(holding), edit)
            if reader
        }

    def edit_chats(self, ids: Collection[str], edit: Callable[[str], str]) -> None:
        self._edit(chats.c.state, chats.c.id.in_(list(ids)), edit)

    def purge(self, cutoffs: Cutoffs) -> None:
        ended, expired = tables.c.ended < cutoffs.ended, chats.c.expires < cutoffs.now
        for statement in (
            delete(sent).where(sent.c.at < cutoffs.sent),
            delete(bounces).where(bounces.c.at < cutoffs.sent),
            delete(outbox).where(outbox.c.made < cutoffs.sent, outbox.c.pulled),
            delete(outbox).where(outbox.c.made < cutoffs.unsent),
            delete(seen).where(seen.c.at < cutoffs.seen),
            delete(tables).where(ended),
            delete(people).where(people.c.id.in_(select(chats.c.id).where(expired))),
            delete(chats).where(expired),
        ):
            self._connection.execute(statement)
