"""`facedown people`."""

import json
from time import gmtime, strftime
from typing import Any

from facedown.cli.reading import snapshot
from facedown.core.host import ledger
from facedown.core.host.store import ListedPerson
from facedown.core.language.durations import DAY

_HEADINGS = "ADDRESS", "NAME", "LAST SEEN", "GAMES", "SENT", "RECEIVED", "MONEY", ""


def _facts(person: ListedPerson, wall: float) -> dict[str, Any]:
    _, today, month = ledger.as_of(wall, ledger.spending_of(person))
    prefix = "" if person.platform == "sms" else f"{person.platform}:"
    return {
        "address": prefix + person.address if person.address else None,
        "name": person.name,
        "blocked": person.blocked,
        "last_seen": strftime("%Y-%m-%d", gmtime(person.day * DAY)) if person.day else None,
        "today": ledger.as_json(today),
        "month": ledger.as_json(month),
    }


def _row(facts: dict[str, Any]) -> tuple[str, ...]:
    today, month = facts["today"], facts["month"]
    return (
        facts["address"] or "(not stored)",
        facts["name"] or "-",
        facts["last_seen"] or "-",
        *(f"{today[count]}/{month[count]}" for count in ("games", "sent", "received")),
        f"{today['money']:.2f}/{month['money']:.2f}",
        "blocked" if facts["blocked"] else "",
    )


def people(most: int | None, *, as_json: bool) -> None:
    with snapshot() as look:
        listed, total = look.rows.people(most)
    found = [_facts(each, look.wall) for each in listed]
    if as_json:
        print(json.dumps({"total": total, "people": found}))
    elif found:
        rows = [_HEADINGS, *map(_row, found)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        print("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows))
        print("Each pair is today/this month (UTC). Texts are counted in segments.")
        if total > len(found):
            print(f"These are {len(found)} of {total}. --all lists everyone.")
    else:
        print("Nobody has used this host yet.")
