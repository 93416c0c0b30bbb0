"""facedown with one fault put in: it acknowledges input first, and commits it a moment later."""

import asyncio

from facedown import Receipt
from facedown.cli.app import app
from facedown.core.host.intake import Intake

commit, pending = Intake.hear, set()


async def commit_later(intake, heard):
    await asyncio.sleep(0.3)
    await commit(intake, heard)


async def acknowledge_first(intake, heard):
    pending.add(task := asyncio.create_task(commit_later(intake, heard)))
    task.add_done_callback(pending.discard)
    return Receipt()


Intake.hear = acknowledge_first
app()
