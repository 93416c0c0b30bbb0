"""`facedown status` and `facedown tables`."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from pydantic import TypeAdapter

from facedown.cli.reading import Snapshot, snapshot
from facedown.core.host import health, ledger
from facedown.core.host.shared_state import PULSE, spent_today
from facedown.core.language.durations import DAY, HOUR, MINUTE
from facedown.core.session.records.spending import Spending
from facedown.core.session.records.table import Table
from facedown.problem import Problem


def _open_tables(look: Snapshot) -> Iterator[Table]:
    return map(TypeAdapter(Table).validate_json, look.rows.open_tables())


def _state(table: Table) -> str:
    return "parked" if table.parked else "paused" if table.is_deserted else table.stage


def _age(seconds: float) -> str:
    units = (("d", DAY), ("h", HOUR), ("m", MINUTE))
    unit, size = next(((unit, size) for unit, size in units if seconds >= 2 * size), ("s", 1))
    return f"{max(seconds, 0) // size:.0f}{unit}"


def _summary(table: Table, now: float) -> str:
    seats = ", ".join(f"{seat.name} ({seat.platform or 'computer'})" for seat in table.seats)
    waiting = f"; waiting for {', '.join(table.awaited)}" if table.awaited else ""
    silence = f"silent {max(0, now - table.touched) // 60:.0f}m"
    return f"{table.code}  {table.game:<8} {_state(table):<8} {silence:<13} {seats}{waiting}"


def tables() -> None:
    with snapshot() as look:
        now = look.shared.table_time(look.wall, PULSE)
        print("\n".join(sorted(_summary(t, now) for t in _open_tables(look))) or "No open tables.")


def _platform(look: Snapshot, name: str) -> dict[str, Any]:
    queues = [each for each in look.rows.queues(look.wall) if each.platform == name]
    _, today, month = ledger.as_of(look.wall, look.shared.spending.get(name, Spending()))
    return {
        "unsent": sum(each.notes for each in queues),
        "oldest_unsent_seconds": max((round(look.wall - q.oldest) for q in queues), default=None),
        "budget": look.shared.budgets.get(name),
        "budget_spent": spent_today(look.shared.spent.get(name), look.wall),
        "today": ledger.as_json(today, but="games"),
        "month": ledger.as_json(month, but="games"),
    }


def _facts(look: Snapshot) -> dict[str, Any]:
    store, rows, shared, wall = look
    problems = health.problems(rows, shared, wall) | store.problems()
    if (is_served := store.is_served(rows)) and not shared.is_beating(wall, PULSE):
        problems["database"] = (
            "the host cannot write to it: the disk is full, another program has it locked, "
            "or the host is frozen"
        )
    platforms = {*shared.budgets, *shared.spending, *(q.platform for q in rows.queues(wall))} - {""}
    _, today, month = ledger.as_of(wall, shared.spending.get("", Spending()))
    return {
        "running": is_served,
        "silent_seconds": round(wall - shared.heartbeat) if shared.fitted_to else None,
        "tables": dict(sorted(Counter(map(_state, _open_tables(look))).items())),
        "games": {"today": today.games, "month": month.games},
        "platforms": {name: _platform(look, name) for name in sorted(platforms)},
        "problems": problems,
    }


def _spending(platform: dict[str, Any]) -> Iterator[str]:
    if platform["budget"] is not None:
        yield f"{platform['budget_spent']} of {platform['budget']} today (UTC)"
    if any((month := platform["month"]).values()):
        yield "this month {sent} sent and {received} received, costing {money:.2f}".format(**month)


def _lines(facts: dict[str, Any]) -> Iterator[tuple[str, str]]:
    host, silence = "running" if facts["running"] else "not running", facts["silent_seconds"]
    yield "host", host if silence is None else f"{host}, last heard {_age(silence)} ago"
    kinds = ", ".join(f"{count} {state}" for state, count in facts["tables"].items())
    yield "tables", f"{sum(facts['tables'].values())} open: {kinds}" if kinds else "0 open"
    yield "games", "{today} today, {month} this month".format(**facts["games"])
    for name, platform in facts["platforms"].items():
        line = f"{name}: {platform['unsent']} unsent"
        if (age := platform["oldest_unsent_seconds"]) is not None:
            line += f", the oldest for {_age(age)}" if age >= 0 else ", until quiet hours end"
        yield "queue", line
    for name, platform in facts["platforms"].items():
        if spent := "; ".join(_spending(platform)):
            yield "spent", f"{name}: {spent}"
    for source, problem in facts["problems"].items():
        yield "problem", f"{source}: {problem}"


def status(*, as_json: bool) -> bool:
    """Returns True if a host is running, and nothing is wrong."""
    try:
        with snapshot() as look:
            facts = _facts(look)
    except Problem as problem:
        if as_json:
            print(json.dumps({"running": None, "problems": {"database": str(problem)}}))
        raise
    lines = (f"{subject:<8} {fact}" for subject, fact in _lines(facts))
    print(json.dumps(facts) if as_json else "\n".join(lines))
    return facts["running"] and not facts["problems"]
