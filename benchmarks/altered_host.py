"""facedown for the fault run: `altered_host.py FLAW serve`. Each flaw is one that it must catch."""

import asyncio
import math
import sys

from facedown import Receipt
from facedown.cli.app import app
from facedown.core.host.intake import Intake
from facedown.core.session.context import timers
from facedown.core.session.context.limits import Limit


def hasty():
    """It acknowledges input first, and commits it a moment later."""
    commit, pending = Intake.hear, set()

    async def commit_later(intake, heard):
        await asyncio.sleep(0.3)
        await commit(intake, heard)

    async def acknowledge_first(intake, heard):
        pending.add(task := asyncio.create_task(commit_later(intake, heard)))
        task.add_done_callback(pending.discard)
        return Receipt()

    Intake.hear = acknowledge_first


def impatient():
    """Its timers start at the commit."""
    timers.stop_until_sent = lambda *_: None


def forgetful():
    """Its timers do not start when their prompts are sent."""
    timers.start = lambda *_: None


FLAWS = {"none": lambda: None, "hasty": hasty, "impatient": impatient, "forgetful": forgetful}

if __name__ == "__main__":
    # The checker follows each move by a remark that is sent with it.
    Limit.TALK.most = math.inf
    FLAWS[sys.argv.pop(1)]()
    app()
