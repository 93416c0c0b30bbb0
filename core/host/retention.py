"""Deleting data: a purge deletes expired rows, and a scrub clears their traces from the files."""

import logging
import math
from contextlib import suppress
from functools import partial

from pydantic import ValidationError

from facedown.core.host.batch import Batch
from facedown.core.host.codecs import CHAT
from facedown.core.host.logs import log
from facedown.core.host.shared_state import Scrub, SharedState
from facedown.core.host.store import Cutoffs, StoreDown
from facedown.core.host.writer import Job, Writer
from facedown.core.language.durations import DAY, HOUR

SENT_DAYS, SEEN_DAYS, TABLE_DAYS = 1, 7, 30
SCRUB_GAP = 30
"""Minimum seconds between scrubs, however many people are erased: each rewrites the whole file."""


def purge(batch: Batch) -> None:
    """Deletes expired goodbye notes and, at most once an hour, every other expired row."""
    store, shared, wall = batch.transaction, batch.shared, batch.earliest
    batch.changes.delivered += [id for id, end in shared.goodbyes.items() if end <= batch.now]
    if abs(batch.wall - shared.purged) < HOUR:
        return
    shared.purged = batch.wall
    shared.review_downtime(batch.now)
    for stored in store.expired_chats(wall):
        with suppress(ValidationError):  # A damaged record is purged with the others.
            chat = CHAT.validate_json(stored)
            if chat.shut_out and chat.id not in batch.changes.chats:
                batch.keep_for_good(chat.as_hash())
    sent, seen, unsent = (wall - days * DAY for days in (SENT_DAYS, SEEN_DAYS, TABLE_DAYS))
    batch.purge(Cutoffs(wall, sent, seen, unsent, ended=batch.now - TABLE_DAYS * DAY))


def scrub_due(shared: SharedState) -> float:
    """Returns the table time at which the next scrub is due."""
    if not (last := shared.scrubbed):
        return -math.inf
    return last.at + (SCRUB_GAP if shared.erasures > last.erasures else DAY)


async def scrub(writer: Writer) -> None:
    erasures, problem = await writer.do(Job(lambda batch: batch.earlier_erasures)), None
    try:
        await writer.in_thread(writer.store.scrub)
    except StoreDown as error:
        log(logging.ERROR, "cannot scrub the database", problem=str(error))
        problem = f"erased data is still in the database's files: {error}"
    await writer.do(Job(partial(_record_scrub, erasures, problem)))


def _record_scrub(erasures: int, problem: str | None, batch: Batch) -> None:
    batch.shared.scrubbed = Scrub(batch.now, -1 if problem else erasures)
    batch.report("storage", "scrub", problem)


async def leave_nothing(writer: Writer) -> None:
    """Drops goodbyes and scrubs as the only host stops, since the next may not start for long."""

    def drop_goodbyes(batch: Batch) -> bool:
        shared = batch.shared
        batch.changes.delivered += shared.goodbyes
        return (
            bool(shared.goodbyes)
            or not shared.scrubbed
            or shared.erasures > shared.scrubbed.erasures
        )

    if not writer.store.shared and await writer.do(Job(drop_goodbyes)):
        await scrub(writer)
