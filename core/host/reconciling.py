"""Reconciles the open tables, at startup, with the games and platforms that this host has."""

import asyncio
from functools import partial

from facedown.core.host.batch import Batch
from facedown.core.host.codecs import TABLE
from facedown.core.host.writer import Job, Writer
from facedown.core.session import recovery


def _installed(batch: Batch) -> list[str]:
    games, platforms = sorted(batch.setup.games), sorted(batch.setup.traits)
    return [*(f"game {name}" for name in games), *(f"adapter {name}" for name in platforms)]


def _misfits(batch: Batch) -> list[str]:
    if batch.shared.fitted_to == _installed(batch):
        return []
    tables = map(TABLE.validate_json, batch.transaction.open_tables())
    return [table.code for table in tables if recovery.has_plugins_changed(table, batch.setup)]


def _reconcile(code: str, batch: Batch) -> None:
    with batch.context() as context:
        recovery.reconcile_plugins(context, code)


def _reconcile_anyway(code: str, batch: Batch) -> None:
    with batch.context() as context:
        recovery.reconcile_anyway(context, code)


def _record(batch: Batch) -> None:
    batch.shared.fitted_to, setup = _installed(batch), batch.setup
    batch.shared.budgets = {
        name: each.daily_budget if setup.pacing_enabled else None
        for name, each in setup.traits.items()
    }


async def reconcile_plugins(writer: Writer) -> None:
    if (misfits := await writer.do(Job[list[str] | None](_misfits, rescue=lambda _: None))) is None:
        return
    jobs = [
        Job(partial(_reconcile, code), rescue=partial(_reconcile_anyway, code)) for code in misfits
    ]
    await asyncio.gather(*map(writer.do, jobs), return_exceptions=True)
    await writer.do(Job(_record))
