"""The host's CPU for a move, in every game on every platform. docs/performance.md gives the method.

python benchmarks/games.py [PLATFORM...]
"""

import asyncio
import os
import sqlite3
import sys
import tempfile
import time
from contextlib import AsyncExitStack, closing
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import psutil

ROOT = Path(__file__).resolve().parent.parent
PLUGINS = [str(folder) for folder in (ROOT / "plugins").iterdir()]
sys.path[:0] = [str(ROOT), *PLUGINS]

from facedown.core.games.match import Match  # noqa: E402
from facedown.core.host.codecs import TABLE  # noqa: E402
from facedown.plugins.loading import Plugins  # noqa: E402
from tests.standins import android, browser, discord, matrix, telegram, twilio, whatsapp  # noqa: E402
from tests.standins.program import Serving, install, prefixed, until  # noqa: E402
from tests.telegram.party import NAMES  # noqa: E402

MOST_MOVES, MOST_SECONDS = 80, 12


# Each function starts a platform, and returns its settings and a way to make a person there.


async def page(stack, host):
    session = await stack.enter_async_context(browser.session())
    return {"web": "on"}, lambda _: browser.Tab(session, host.url).open()


async def by_text(server, stack, host):
    server = await stack.enter_async_context(server(host))
    return prefixed("sms", server.settings), lambda _: server.phone()


async def on_telegram(stack, host, *, in_group=False):
    server = await stack.enter_async_context(telegram.Telegram(rates=False))
    group = server.group() if in_group else None

    async def person(name):
        await (user := server.user(name)).say("/start")

        def say(text):
            """The table is run from the group. Moves are made in private, since some are secret."""
            if group and text.startswith("/"):
                return user.say(text.replace(" ", "@facedown_bot ", 1), group)
            return user.say(text)

        return SimpleNamespace(say=say)

    return prefixed("telegram", server.settings), person


async def on_plugin(name, server, person, stack, host):
    server = await stack.enter_async_context(server(host.url))
    return prefixed(name, server.settings), partial(person, server)


async def on_matrix(stack, host):
    server = matrix.Homeserver(stack.enter_context(matrix.Synapse()), stack)
    return prefixed("matrix", server.settings), server.person


PLATFORMS = {
    "page": page,
    "twilio": partial(by_text, lambda host: twilio.Twilio(host.url)),
    "android": partial(by_text, lambda _: android.Android()),
    "telegram": on_telegram,
    "group": partial(on_telegram, in_group=True),
    "discord": partial(on_plugin, "discord", discord.Discord, discord.Person),
    "whatsapp": partial(on_plugin, "whatsapp", whatsapp.WhatsApp, whatsapp.Person),
    "matrix": on_matrix,
}


class Referee:
    """Reads the host's database, to learn a legal move and to see that the move has been made."""

    def __init__(self, host, database):
        self.process, self.database = psutil.Process(host.process.pid), database

    def table(self):
        row = self.database.execute("SELECT state FROM tables WHERE ended IS NULL").fetchone()
        return row and TABLE.validate_json(row[0])

    async def sees(self, is_so):
        return await until(lambda: (table := self.table()) and is_so(table) and table, 120)

    async def cpu_once_all_is_sent(self):
        due = "SELECT 1 FROM outbox WHERE due <= ? AND NOT pulled"
        await until(lambda: not self.database.execute(due, [time.time()]).fetchone(), 120)
        return sum(self.process.cpu_times()[:2])


async def cost_of_a_move(referee, game, people):
    """Returns the host's milliseconds of CPU for each move, with all that the move sends."""
    await people[0].say(f"/new {game.name} {NAMES[0]}")
    table = await referee.sees(lambda table: table.seats)
    await asyncio.gather(
        *(each.say(f"/join {table.code} {NAMES[n]}") for n, each in enumerate(people) if n)
    )
    await referee.sees(lambda table: len(table.seats) == len(people))
    # Werewolf's nights would otherwise take all of the time.
    await people[0].say(f"/set timer {'3s' if game.name == 'werewolf' else 'off'}; deal")
    table = await referee.sees(lambda table: table.saved)
    seated = [people[NAMES.index(seat.name)] for seat in table.seats]
    moves, cpu, began = 0, await referee.cpu_once_all_is_sent(), time.monotonic()
    while moves < MOST_MOVES and time.monotonic() < began + MOST_SECONDS:
        if not (table := referee.table()):
            break
        match = Match.load(game, table.chairs, table.saved, [])
        for seat in match.awaited[:1]:
            await seated[seat].say(match.example(seat).spell(match.names))
            moves += 1
        await until(lambda at=match.step: not (now := referee.table()) or now.saved.step > at)
    cpu = await referee.cpu_once_all_is_sent() - cpu
    if referee.table():
        await people[0].say("/close ")
        await until(lambda: not referee.table())
    return 1000 * cpu / moves


async def costs_on(platform, tables):
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        for name in ("discord", "matrix", "whatsapp"):
            install(folder, f"facedown_{name}", f"{name} = facedown_{name}")
        host = stack.enter_context(Serving(folder))
        settings, new_person = await PLATFORMS[platform](stack, host)
        await host.start(**settings, pacing="off", public_url=host.url)
        database = stack.enter_context(closing(sqlite3.connect(folder / "facedown.db")))
        people = []
        # The first table only warms the host up.
        for count, (game, seats) in enumerate([tables[0], *tables]):
            for name in NAMES[len(people) : seats]:
                person = new_person(name)
                people.append(await person if asyncio.iscoroutine(person) else person)
            cost = await cost_of_a_move(Referee(host, database), game, people[:seats])
            print(f"{cost:>12.1f}" if count else f"{platform:<9}", end="", flush=True)
        print()


def main(*platforms):
    os.environ["PYTHONPATH"] = os.pathsep.join(PLUGINS)
    games = Plugins().games().values()
    tables = [(game, n) for game in games for n in sorted({game.seats[0], game.seats[-1]})]
    print(" " * 9 + "".join(f"{f'{game.name} {seats}':>12}" for game, seats in tables))
    for platform in platforms or PLATFORMS:
        asyncio.run(costs_on(platform, tables))


if __name__ == "__main__":
    main(*sys.argv[1:])
