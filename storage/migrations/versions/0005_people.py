"""A narrow table of people, so that listing them need not read every person's record."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

COUNTS = [
    f"{period}_{what}" for period in ("day", "month") for what in ("games", "sent", "received")
]


def upgrade() -> None:
    people = op.create_table(
        "people",
        sa.Column("id", sa.Text, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("platform", "address", "name")),
        sa.Column("blocked", sa.Boolean, nullable=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("day", *COUNTS)),
        *(sa.Column(name, sa.Double, nullable=False) for name in ("day_money", "month_money")),
    )
    rows = []
    for (stored,) in op.get_bind().execute(sa.text("SELECT state FROM chats")):
        chat = json.loads(stored)
        name = chat["profile"].get("last_name") or chat["profile"]["name"]
        if chat["address"] or chat["blocked"]:
            rows.append(
                dict.fromkeys(people.columns.keys(), 0)
                | {key: chat[key] for key in ("id", "platform", "address", "blocked")}
                | {"name": "(a group)" if chat["is_group"] else name}
            )
    op.bulk_insert(people, rows)
