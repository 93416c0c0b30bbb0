"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _required(name: str, kind: type[sa.types.TypeEngine]) -> sa.Column:  # type: ignore[type-arg]
    return sa.Column(name, kind, nullable=False)


def upgrade() -> None:
    op.create_table(
        "house",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        _required("state", sa.Text),
    )
    op.create_table(
        "chats",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("table_code", sa.Text),
        sa.Column("expires", sa.Double),
        _required("state", sa.Text),
    )
    op.create_table(
        "tables",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("deadline", sa.Double, index=True),
        sa.Column("ended", sa.Double),
        _required("state", sa.Text),
    )
    op.create_table(
        "moves",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("deal", sa.Integer, primary_key=True),
        sa.Column("step", sa.Integer, primary_key=True),
        _required("seat", sa.Integer),
        _required("move", sa.Text),
    )
    op.create_table("seen", sa.Column("id", sa.Text, primary_key=True), _required("at", sa.Double))
    letter_id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
    op.create_table(
        "outbox",
        sa.Column("id", letter_id, primary_key=True, autoincrement=False),
        _required("platform", sa.Text),
        sa.Column("chat", sa.Text, nullable=False, index=True),
        _required("made", sa.Double),
        sa.Column("due", sa.Double, index=True),
        _required("urgent", sa.Boolean),
        _required("pulled", sa.Boolean),
        _required("note", sa.Text),
    )
    op.create_table(
        "sent",
        sa.Column("ref", sa.Text, primary_key=True),
        _required("chat", sa.Text),
        _required("at", sa.Double),
        _required("note", sa.Text),
    )
    op.create_table(
        "bounces",
        sa.Column("ref", sa.Text, primary_key=True),
        _required("at", sa.Double),
        _required("kind", sa.Text),
        _required("reason", sa.Text),
    )
