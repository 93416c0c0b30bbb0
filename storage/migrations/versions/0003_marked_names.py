"""Stored names and quotations get the marks by which they are erased.

Format 0002 did not record whose they were, so this is the one place that searches rendered text.
A quotation is signed by whoever its line names, or else by everyone its reader has played with.
The lists that only the old erasure needed are dropped. The downtime so far is trusted, and what was
sent today to someone at no table counts against their allowance.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

Record = dict[str, Any]
People = dict[str, str]
"""Each name, and the id of the person who has had it."""

FENCE = re.compile("(\x02[a-z]+\x1f[^\x03]*\x03)")
LETTER = r"\w\u0300-\u1fff"


def _dump(value: object) -> str:
    """Returns JSON with marks unescaped, since erasure finds a mark only in that form."""
    return json.dumps(value, ensure_ascii=False)


def _rows(name: str, key: str, column: str) -> dict[Any, Record]:
    rows = op.get_bind().execute(sa.text(f"SELECT {key}, {column} FROM {name}"))
    return {id: json.loads(stored) for id, stored in rows}


def _write(name: str, key: str, column: str, records: dict[Any, Record]) -> None:
    if rows := [{"id": id, "record": _dump(record)} for id, record in records.items()]:
        statement = f"UPDATE {name} SET {column} = :record WHERE {key} = :id"
        op.get_bind().execute(sa.text(statement), rows)


def _named(text: str, people: People, *, typed: bool = False) -> str:
    """Marks each name in a text: as spelled, in capitals or, if `typed`, in lower case too."""
    spellings = {
        spelling: person
        for name, person in people.items()
        for spelling in (name, name.upper(), name.lower() if typed else name)
        if spelling in text
    }
    if not spellings:
        return text
    names = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    pattern = f"(?<![{LETTER}])(?:{names})(?![{LETTER}])"
    return re.sub(pattern, lambda name: f"\x91{spellings[name[0]]}\x93{name[0]}\x94", text)


def _signed(words: str, authors: list[str], people: People) -> str:
    named = _named(words, people, typed=True)
    return f"\x92{'+'.join(dict.fromkeys(authors))}\x93{named}\x95" if authors else named


def _line(line: str, people: People) -> str:
    pieces = FENCE.split(line)
    pieces[::2] = [_named(each, people) for each in pieces[::2]]
    authors = re.findall("\x91([^\x93]+)", "".join(pieces[::2])) or list(people.values())
    for place in range(1, len(pieces), 2):
        kind, text, extra = pieces[place][1:-1].split("\x1f", 2)
        if kind == "quote":
            pieces[place] = f"\x02quote\x1f{_signed(text, authors, people)}\x1f{extra}\x03"
        elif kind == "mention" and text in people:
            pieces[place] = f"\x91{people[text]}\x93{pieces[place]}\x94"
    return "".join(pieces)


def _text(text: str, people: People) -> str:
    return "\n".join(_line(line, people) for line in text.split("\n"))


def _buttons(keyboard: list[list[Record]], people: People) -> None:
    for button in (each for row in keyboard for each in row):
        if (label := _text(button["label"], people)) != button["label"]:
            button["label"], button["data"] = label, _text(button["data"], people)


def _note(note: Record, people_at: Callable[[str], People]) -> None:
    people = people_at(note.get("table", ""))
    for field in ("lines", "latest"):
        note[field] = [_text(each, people) for each in note.get(field, [])]
    note["heading"] = _text(note.get("heading", ""), people)
    essentials = note.get("essentials", {}).items()
    note["essentials"] = {_text(full, people): _text(plain, people) for full, plain in essentials}
    _buttons(note.get("buttons", []), people)
    if foot := note.get("foot"):
        foot |= {field: _text(foot.get(field, ""), people) for field in ("text", "example")}
        _buttons(foot.get("buttons", []), people)
    if note.get("rest"):
        _note(note["rest"], people_at)


def _log_entry(entry: str, seats: list[Record], people: People) -> str:
    named = [seats[int(seat)]["person"] for seat in re.findall(r'\["n", ?(\d+)\]', entry)]
    authors = list(filter(None, named)) or list(people.values())

    def marked(part: Any) -> Any:
        match part:
            case str():
                return _text(part, people)
            case ["q", str(words), instead]:
                return ["q", _signed(words, authors, people), instead]
            case ["p", template, values, *plural]:
                return ["p", template, {name: marked(v) for name, v in values.items()}, *plural]
            case ["j", separator, *parts]:
                return ["j", separator, *map(marked, parts)]
            case ["l", *items]:
                return ["l", *map(marked, items)]
        return part

    return _dump(marked(json.loads(entry)))


def _people_by_table(tables: dict[str, Record], chats: dict[str, Record]) -> dict[str, People]:
    """Returns everyone who has been at each table. A shared name goes to its current holder."""
    found: dict[str, People] = defaultdict(dict)
    for id, chat in chats.items():
        for code in chat["profile"].get("tables", []):
            found[code] |= dict.fromkeys(chat["profile"].get("shown_as", []), id)
    for code, table in tables.items():
        here = [*table["seats"], *table.get("guests", []), *table.get("watchers", [])]
        here = [each for each in here if each["person"]]
        found[code] |= {
            old: each["person"] for each in here for old in each.pop("former_names", [])
        }
        found[code] |= {each["name"]: each["person"] for each in here}
    return found


def _preferences(holder: Record, people: People) -> None:
    kept = holder.get("preferences", {})
    kept |= {verb: _named(words, people, typed=True) for verb, words in kept.items()}


def _mark_mail(chats: dict[str, Record], by_table: dict[str, People]) -> None:
    def known_to(reader: str) -> Callable[[str], People]:
        chat = chats.get(reader, {"profile": {}})
        known: People = {}
        for id in chat.get("members", {}).keys() & chats.keys():
            known |= dict.fromkeys(chats[id]["profile"].get("shown_as", []), id)
        for code in (*chat["profile"].get("tables", []), *chat.get("at", [])):
            known |= by_table[code]
        return lambda code: known | by_table[code]

    for name, key in (("outbox", "id"), ("sent", "ref")):
        notes = _rows(name, key, "note")
        for id, reader in op.get_bind().execute(sa.text(f"SELECT {key}, chat FROM {name}")).all():
            _note(notes[id], known_to(reader))
        _write(name, key, "note", notes)
    for id, chat in chats.items():
        _preferences(chat["profile"], known_to(id)(""))
        for live in chat["live"].values():
            _note(live["note"], known_to(id))


def upgrade() -> None:
    tables, chats = _rows("tables", "code", "state"), _rows("chats", "id", "state")
    by_table = _people_by_table(tables, chats)
    _mark_mail(chats, by_table)
    for chat in chats.values():
        chat["profile"]["last_name"] = "".join(chat["profile"].pop("shown_as", [])[-1:])
        if not chat["at"]:
            chat["spent_seatless"] = chat["spent"]
    for code, table in tables.items():
        table.pop("departed", None)
        table["log"] = [_log_entry(each, table["seats"], by_table[code]) for each in table["log"]]
        for seat in table["seats"]:
            _preferences(seat, by_table[code])
    house = _rows("house", "id", "state")
    for shared in house.values():
        shared["trusted_downtime"] = shared["downtime"]
    _write("tables", "code", "state", tables)
    _write("chats", "id", "state", chats)
    _write("house", "id", "state", house)
