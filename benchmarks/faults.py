"""Kill the host over and over while fifty tables play. docs/performance.md has the results.

python benchmarks/faults.py [--postgres] [--android] [--kills 200] [--tables 50] [--flaw hasty]

Each table has an SMS phone, a Telegram user, a browser and one more player, and a 12-second timer.
Pacing is on, except for `SAY`: the checker follows each move by a remark that is sent with it.

- A host is killed at random. Twice in ten kills, the database crashes, is locked or is full.
- After every 20 kills, a host is frozen for 9 seconds, and a platform then refuses sends for 20.
- One send in 100 fails or stalls, and three inputs in 100 arrive twice.
- One prompt in 30 is left unanswered. It must time out, but no sooner than its timer says.

With a `--flaw`, the run must fail: `hasty` acknowledges before it commits, `impatient` starts
timers at the commit, and `forgetful` never starts them.
"""

import argparse
import asyncio
import sys
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

import uvloop

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks import altered_host, checker
from benchmarks.crowd import Crowd
from benchmarks.saboteur import DRAIN, LONG, LOOPBACK_NAMES, Saboteur
from tests.standins import android, browser, telegram, twilio
from tests.standins.postgres import Postgres
from tests.standins.program import Serving, prefixed

SETTINGS = {
    "log_level": "debug",
    "web": "on",
    "metrics_token": "metrics-token",
    "sms_segments_per_second": 100,
    "sms_daily_segments": 10**7,
}


async def fault_run(kills, tables, *, on_postgres=False, by_android=False, flaw="none"):
    """Returns the checker's counts, and what was done to the host."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = stack.enter_context(Postgres()) if on_postgres else None
        command = [sys.executable, altered_host.__file__, flaw]
        hosts = [stack.enter_context(Serving(folder, command)) for _ in range(1 + on_postgres)]
        sms = (
            android.Android() if by_android else twilio.Twilio(*(h.url for h in [hosts[0], *hosts]))
        )
        await stack.enter_async_context(sms)
        chat = await stack.enter_async_context(telegram.Telegram())
        settings = SETTINGS | prefixed("sms", sms.settings) | prefixed("telegram", chat.settings)
        settings |= {"database_url": postgres.new_database()} if postgres else {}
        for host, name in zip(hosts, LOOPBACK_NAMES, strict=False):
            urls = {
                f"sms_{'gateway' if by_android else 'api'}_url": sms.url,
                "telegram_api_url": chat.url,
            }
            urls = {key: url.replace(LOOPBACK_NAMES[0], name) for key, url in urls.items()}
            await host.start(public_url=hosts[0].url, **settings | urls)

        session = await stack.enter_async_context(browser.session())
        crowd = Crowd(sms, chat, session, [host.url for host in hosts], tables)
        saboteur = Saboteur(hosts, postgres, crowd)
        async with asyncio.TaskGroup() as group:
            crowd.tasks = group
            playing = [group.create_task(player.play()) for player in crowd.players]
            await asyncio.gather(*(table.sit_down() for table in crowd.tables))
            await saboteur.run(kills)
            await crowd.stop_dozing(patience=2 * LONG if flaw == "none" else LONG)
            await _lift_pacing(hosts, chat)
            await crowd.finish(patience=DRAIN + LONG if flaw == "none" else 3)
            crowd.is_over = True
            for task in playing:
                task.cancel()

        found = checker.judge([table.record for table in crowd.tables])
        secrets = [
            twilio.TOKEN,
            android.PASSWORD,
            telegram.TOKEN,
            "metrics-token",
            *map(str, chat.chats),
        ]
        secrets += [number[2:] for number in [twilio.NUMBER, *sms.phones]]
        output = saboteur.metrics + "".join(host.log.read_text() for host in hosts)
        found["secrets in logs or metrics"] = checker.leaks(output, secrets)
        found["bugs logged"] = output.count('"event": "bug"')
        if saboteur.takeovers:
            saboteur.done["takeovers timed"] = len(saboteur.takeovers)
            saboteur.done["slowest takeover, s"] = round(max(saboteur.takeovers), 1)
        return found, saboteur.done


async def _lift_pacing(hosts, chat):
    """So that the games in progress are soon played out."""
    await asyncio.gather(*(host.stop() for host in hosts))
    chat.rates = None
    await asyncio.gather(*(host.start(pacing="off") for host in hosts))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true", help="two hosts on PostgreSQL")
    parser.add_argument("--android", action="store_true", help="texts through an Android phone")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--flaw", choices=altered_host.FLAWS, default="none")
    flags = parser.parse_args()
    run = fault_run(
        flags.kills,
        flags.tables,
        on_postgres=flags.postgres,
        by_android=flags.android,
        flaw=flags.flaw,
    )
    found, done = uvloop.run(run)
    for name, count in [*sorted(done.items()), *found.items()]:
        print(f"{name:<40}{count:>8}")
    sys.exit(any(count for name, count in found.items() if name not in checker.ALLOWED))


if __name__ == "__main__":
    main()
