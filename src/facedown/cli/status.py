"""`facedown status` and `facedown tables`."""

from collections import Counter
from collections.abc import Iterator

from facedown.cli import database
from facedown.core.host import health
from facedown.core.host.batch import Batch
from facedown.core.host.codecs import TABLE
from facedown.core.language.durations import DAY, HOUR, MINUTE
from facedown.core.session.records.table import Table


def _state(table: Table) -> str:
    return "parked" if table.parked else "paused" if table.is_deserted else table.phase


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
    def summaries(batch: Batch) -> list[str]:
        stored = batch.transaction.open_tables()
        return sorted(_summary(TABLE.validate_json(each), batch.now) for each in stored)

    print("\n".join(database.read(summaries)) or "No open tables.")


def _facts(batch: Batch) -> Iterator[tuple[str, str]]:
    store, silence = batch.transaction, _age(batch.wall - batch.shared.heartbeat)
    if batch.host_is_up and batch.shared.fitted_to:
        yield "host", f"running as of {silence} ago"
    else:
        yield "host", f"not running for {silence}" if batch.shared.fitted_to else "not running"
    states = Counter(_state(TABLE.validate_json(each)) for each in store.open_tables())
    kinds = ", ".join(f"{count} {state}" for state, count in sorted(states.items()))
    yield "tables", f"{states.total()} open: {kinds}" if states else "0 open"
    queues = store.queues(batch.wall)
    for platform in sorted({*batch.setup.traits, *(each.platform for each in queues)}):
        line = "0 unsent"
        if own := [each for each in queues if each.platform == platform]:
            age = batch.wall - min(each.oldest for each in own)
            how_long = f"the oldest for {_age(age)}" if age >= 0 else "until quiet hours end"
            line = f"{sum(each.notes for each in own)} unsent, {how_long}"
        yield "queue", f"{platform}: {line}"
    for platform, traits in batch.setup.traits.items():
        if traits.daily_budget is not None:
            spent = f"{batch.spent(platform)} of {traits.daily_budget} today (UTC)"
            spent = spent if batch.setup.pacing_enabled else "not counted with pacing off"
            yield "spent", f"{platform}: {spent}"
    for source, problem in health.problems(batch).items():
        yield "problem", f"{source}: {problem}"


def status() -> None:
    for subject, fact in database.read(lambda batch: list(_facts(batch))):
        print(f"{subject:<8} {fact}")
