"""The database's tables. Columns are for finding rows, and everything else is in a row's JSON."""

from sqlalchemy import BigInteger, Double, Integer, MetaData, Text
from sqlmodel import Field, SQLModel

# On SQLite, only a key of type INTEGER is the row's own id, which saves an index.
_NoteId = BigInteger().with_variant(Integer(), "sqlite")


class Row(SQLModel):
    # This is separate from SQLModel's global metadata, which a plugin may be using.
    metadata = MetaData()


class SharedStateRow(Row, table=True):
    __tablename__ = "house"

    id: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    state: str = Field(sa_type=Text)


class ChatRow(Row, table=True):
    """A person or a group. `table_code` is the table in focus, which is read along with it."""

    __tablename__ = "chats"

    id: str = Field(primary_key=True, sa_type=Text)
    table_code: str | None = Field(sa_type=Text)
    expires: float | None = Field(sa_type=Double)
    state: str = Field(sa_type=Text)


class PersonRow(Row, table=True):
    """A narrow copy of part of a chat, so that people can be listed without parsing them all."""

    __tablename__ = "people"

    id: str = Field(primary_key=True, sa_type=Text)
    platform: str = Field(sa_type=Text)
    address: str = Field(sa_type=Text)
    name: str = Field(sa_type=Text)
    blocked: bool
    day: int
    day_games: int
    day_sent: int
    day_received: int
    day_money: float = Field(sa_type=Double)
    month_games: int
    month_sent: int
    month_received: int
    month_money: float = Field(sa_type=Double)


class TableRow(Row, table=True):
    __tablename__ = "tables"

    code: str = Field(primary_key=True, sa_type=Text)
    deadline: float | None = Field(sa_type=Double, index=True)
    ended: float | None = Field(sa_type=Double)
    state: str = Field(sa_type=Text)


class HinderedRow(Row, table=True):
    """An open table that needs the operator, so that health need not read every table."""

    __tablename__ = "hindered"

    code: str = Field(primary_key=True, sa_type=Text)
    kind: str = Field(sa_type=Text)
    plugin: str = Field(sa_type=Text)


class SeenRow(Row, table=True):
    __tablename__ = "seen"

    id: str = Field(primary_key=True, sa_type=Text)
    at: float = Field(sa_type=Double)


class OutboxRow(Row, table=True):
    __tablename__ = "outbox"

    id: int = Field(primary_key=True, sa_type=_NoteId, sa_column_kwargs={"autoincrement": False})
    platform: str = Field(sa_type=Text)
    chat: str = Field(sa_type=Text, index=True)
    made: float = Field(sa_type=Double)
    due: float | None = Field(sa_type=Double, index=True)
    urgent: bool
    pulled: bool
    note: str = Field(sa_type=Text)


class SentRow(Row, table=True):
    __tablename__ = "sent"

    ref: str = Field(primary_key=True, sa_type=Text)
    chat: str = Field(sa_type=Text)
    at: float = Field(sa_type=Double)
    note: str = Field(sa_type=Text)


class BounceRow(Row, table=True):
    __tablename__ = "bounces"

    ref: str = Field(primary_key=True, sa_type=Text)
    at: float = Field(sa_type=Double)
    kind: str = Field(sa_type=Text)
    reason: str = Field(sa_type=Text)
