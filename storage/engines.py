"""Connecting to each kind of database, so that commits are durable and writers take turns."""

from errno import EDQUOT, ENOSPC
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, NullPool, StaticPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from facedown.storage.transaction import LOCKS

SILENCE_SECONDS = 7
"""PostgreSQL drops a host that says nothing for this long, which frees its locks for another."""
DISK_FULL = "the disk is full, or is refusing writes"
_NO_ROOM = {
    ENOSPC,
    EDQUOT,
    "SQLITE_FULL",
    "SQLITE_IOERR_WRITE",
    "SQLITE_IOERR_SHMSIZE",
    "SQLITE_IOERR_SHMOPEN",
}


class Unusable(Exception):
    """The database cannot be used as it is. The text says why, and holds no password."""


def file_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def parse(url: str | URL) -> URL:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        raise Unusable("it is not a URL like sqlite:///facedown.db or postgresql://...") from None
    if parsed.get_backend_name() in ("postgres", "postgresql"):
        return parsed.set(drivername="postgresql+psycopg")
    if parsed.get_backend_name() == "sqlite":
        if parsed.host:
            raise Unusable("write a file as sqlite:///facedown.db, with three slashes")
        return parsed.set(drivername="sqlite")
    raise Unusable("only sqlite:// and postgresql:// databases are supported")


def in_memory(url: URL) -> bool:
    return url.drivername == "sqlite" and url.database in (None, "", ":memory:")


def reason(error: DBAPIError | OSError) -> str:
    """Returns an error's cause (a driver's first line), and never the statement's parameters."""
    if isinstance(error, OSError):
        return DISK_FULL if error.errno in _NO_ROOM else str(error.strerror)
    if getattr(error.orig, "sqlite_errorname", "") in _NO_ROOM:
        return DISK_FULL
    return (str(error.orig).strip().splitlines() or [type(error.orig).__name__])[0][:200]


def engine_for(url: URL, *, writes: bool = True) -> Engine:
    """Returns an engine whose transactions exclude each other or, if read-only, see a snapshot."""
    return _sqlite(url, writes) if url.drivername == "sqlite" else _postgresql(url, writes)


def _sqlite(url: URL, writes: bool) -> Engine:
    engine = create_engine(
        url,
        poolclass=StaticPool if in_memory(url) else NullPool,
        hide_parameters=True,
        connect_args={"isolation_level": None, "check_same_thread": False, "timeout": 2},
    )

    @event.listens_for(engine, "connect")
    def _(connection: Any, _record: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        # FAST overwrites most deleted data at no cost in writes, without waiting for a scrub.
        connection.execute("PRAGMA secure_delete = FAST")

    @event.listens_for(engine, "begin")
    def _(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine


def _postgresql(url: URL, writes: bool) -> Engine:
    try:
        engine = create_engine(
            url,
            poolclass=NullPool,
            hide_parameters=True,
            isolation_level="READ COMMITTED" if writes else "REPEATABLE READ",
            connect_args={
                "connect_timeout": 3,
                "tcp_user_timeout": SILENCE_SECONDS * 1000,
                "client_encoding": "utf8",
            },
        )
    except ImportError:
        raise Unusable("PostgreSQL needs psycopg: install facedown's [postgres] extra") from None
    if not writes:
        return engine

    @event.listens_for(engine, "connect")
    def _(connection: Any, _record: object) -> None:
        connection.execute(f"SET idle_session_timeout = '{SILENCE_SECONDS}s'")
        connection.execute(f"SET idle_in_transaction_session_timeout = '{SILENCE_SECONDS}s'")
        connection.commit()

    @event.listens_for(engine, "begin")
    def _(connection: Connection) -> None:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({LOCKS}, 0)")

    return engine
