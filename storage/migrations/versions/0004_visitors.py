"""A table's four lists of people without a seat become one, and its owner gets a lasting claim.

Each open prompt keeps the time that it was allowed, since a timer can now be shortened. A person's
drafts, suggestions and question of which table become one list. The log of moves, which nothing
ever read, is dropped.
"""

import json
import re
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

Record = dict[str, Any]
GRAVE = {"away", "close", "forget", "kick", "leave", "optout"}
SECONDS = {"s": 1, "m": 60, "h": 3600}


def _visitors(table: Record) -> Record:
    found: dict[str, Record] = {}

    def visitor(person: str) -> Record:
        return found.setdefault(person, {"person": person})

    banned = table.pop("kicked", [])
    for person in banned:
        visitor(person)["is_banned"] = True
    for each in table.pop("guests", []):
        place = None if each["person"] in banned else "queue"
        visitor(each["person"]).update(
            name=each["name"],
            place=place,
            grouped=each["grouped"],
            is_asking=each["asking"],
            has_asked=True,
        )
    for each in table.pop("watchers", []):
        visitor(each["person"]).update(name=each["name"], place="watchers")
    for person in table.pop("asked_about", []):
        if person not in banned:
            visitor(person)["has_asked"] = True
    return found


def _time_allowed(table: Record) -> float | None:
    timer = table["settings"].get("timer", "auto")
    if timer == "auto":
        return 86400 if table.get("slow") else 180
    found = re.fullmatch(r"(\d+)([hms])", timer)
    return int(found[1]) * SECONDS[found[2]] if found else None


def _table(table: Record) -> None:
    table["visitors"] = _visitors(table)
    table["owners"] = [table["owner"]] if table["owner"] else []
    for seat in table["seats"]:
        for copied_from_the_person in ("loud", "language", "several"):
            seat.pop(copied_from_the_person, None)
        if wait := seat["wait"]:
            wait["allowed"] = _time_allowed(table)
            wait["spent"] = (wait.get("unsent") or {}).pop("used", 0)


def _kind_of_suggestion(command: str) -> str:
    verb = command.partition(" ")[0].lower()
    return "send chat" if verb == "say" else "confirm grave" if verb in GRAVE else "confirm"


def _chat(chat: Record) -> None:
    profile, questions = chat["profile"], []
    for code, thread in profile.pop("threads", {}).items():
        for name, asked in thread.items():
            if asked:
                text = asked["command"]
                questions.append(
                    {
                        "kind": "fill slot" if name == "draft" else _kind_of_suggestion(text),
                        "text": text,
                        "turns": {code: asked.get("prompt")},
                        "asked_at": asked.get("at", 0),
                        "said": asked.get("said", ""),
                    }
                )
    if unplaced := profile.pop("unplaced", None):
        questions.append({"kind": "choose table", **unplaced})
    profile["questions"] = questions


def upgrade() -> None:
    op.drop_table("moves")
    connection = op.get_bind()
    for name, key, change in (("tables", "code", _table), ("chats", "id", _chat)):
        rows = []
        for id, stored in connection.execute(sa.text(f"SELECT {key}, state FROM {name}")).all():
            change(record := json.loads(stored))
            # Erasure finds a marked name only if it is not escaped.
            rows.append({"id": id, "state": json.dumps(record, ensure_ascii=False)})
        if rows:
            connection.execute(sa.text(f"UPDATE {name} SET state = :state WHERE {key} = :id"), rows)
