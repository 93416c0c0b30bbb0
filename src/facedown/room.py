"""The real host with phones inside the process, driven a step at a time on a simulated clock."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass, field
from random import Random
from typing import Any, Self, TypeVar

from facedown.adapters.local import LocalAdapter
from facedown.core.cards import Card
from facedown.core.games.match import AnyGame, Match
from facedown.core.host.adapter import Adapter, Host, Message
from facedown.core.host.ledger import Job
from facedown.core.host.runtime import PULSE, Runtime
from facedown.core.language.text import HAND
from facedown.core.session.inputs import Said
from facedown.core.session.table import Table
from facedown.core.session.timer import HOUR, seconds_in
from facedown.plugins import Plugins
from facedown.simulated_time import SimulatedLoop
from facedown.storage.store import SqlStore

T = TypeVar("T")
Builder = Callable[[Host], Adapter[Any]]
EPOCH = 1_800_000_000
_CODE = re.compile(r"^Code: ([A-Z]{5})$", re.MULTILINE)


@dataclass
class Phone:
    """One person's plain-text phone."""

    room: "Room" = field(repr=False)
    name: str
    texts: list[str] = field(default_factory=list)

    def says(self, text: str) -> str:
        """Send a message, and return all that this phone receives because of it."""
        before = len(self.texts)
        self.room.run(self.room.local.host.hear(Said(self.name, text, name=self.name)))
        return "\n".join(self.texts[before:])

    @property
    def last_text(self) -> str:
        return self.texts[-1] if self.texts else ""

    @property
    def hand(self) -> list[str]:
        """The cards held now, found by asking. The answer is not kept in `texts`."""
        kept = len(self.texts)
        line = self.says("hand").partition("\n")[0]
        del self.texts[kept:]
        assert line.startswith(HAND), line
        return [word for word in line.split()[1:] if word != "empty"]

    @property
    def example(self) -> str | None:
        """The move that the last text offers after `Reply e.g.`."""
        _, found, move = self.last_text.rpartition("Reply e.g. ")
        return move if found else None


class Room:
    """`room.ann` is Ann's phone. The arguments after `seed` are not public."""

    def __init__(
        self,
        games: Iterable[AnyGame] | None = None,
        seed: int = 0,
        *,
        _database: str = "sqlite://",
        _limited: bool = False,
        _simulated: bool = True,
        _pulse: float = HOUR,
    ) -> None:
        self.games = list(Plugins().games().values() if games is None else games)
        self.random = Random(seed)
        self.code = ""
        """The code of the newest table."""
        self.on_message: Callable[[Message], None] = lambda _: None
        self.builders: dict[str, Builder] = {"local": lambda host: LocalAdapter(host, self.deliver)}
        self.phones: dict[str, Phone] = {}
        self.public_url = ""
        self.loop = SimulatedLoop() if _simulated else asyncio.new_event_loop()
        self._wall = (lambda: EPOCH + self.loop.time()) if _simulated else time.time
        self._limited, self._pulse = _limited, _pulse if _simulated else PULSE
        self._store = SqlStore(_database)
        self._stop = asyncio.Event()
        self._serving: asyncio.Task[None] | None = None
        self._runtime: Runtime | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with closing(self._store), closing(self.loop):
            self.stop()
            leftovers = asyncio.all_tasks(self.loop)
            for task in leftovers:
                task.cancel()
            if leftovers:
                self.loop.run_until_complete(asyncio.wait(leftovers))
            self.loop.run_until_complete(self.loop.shutdown_asyncgens())

    def __getattr__(self, name: str) -> Phone:
        if name.startswith("_"):
            raise AttributeError(name)
        return self.phone(name)

    def phone(self, name: str) -> Phone:
        return self.phones.setdefault(name, Phone(self, name))

    def deliver(self, message: Message) -> None:
        self.phone(message.to).texts.append(message.text)
        if opened := _CODE.search(message.news) if "Seats:" not in message.news else None:
            self.code = opened[1]
        self.on_message(message)

    @property
    def runtime(self) -> Runtime:
        return self._runtime or self.start()

    @property
    def local(self) -> Adapter[Any]:
        return self.runtime.adapters["local"]

    def start(self) -> Runtime:
        runtime = self._runtime = Runtime(
            self._store,
            self.games,
            public_url=self.public_url,
            limited=self._limited,
            wall=self._wall,
            pulse=self._pulse,
            random=self.random,
        )
        for name, build in self.builders.items():
            runtime.add(name, build)
        started = self.loop.create_future()
        self._serving = self.loop.create_task(self._serve(runtime, started))
        waited: list[asyncio.Future[None]] = [started, self._serving]
        self.run(asyncio.wait(waited, return_when=asyncio.FIRST_COMPLETED))
        if self._serving.done():
            self._serving.result()
        return runtime

    async def _serve(self, runtime: Runtime, started: asyncio.Future[None]) -> None:
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(runtime.running())
            if self.public_url:
                from facedown.server import listen, serving  # aiohttp is slow to import.

                listener = listen("127.0.0.1", int(self.public_url.rpartition(":")[2]))
                await stack.enter_async_context(serving(runtime, listener, {}))
            started.set_result(None)
            await self._stop.wait()

    def stop(self) -> None:
        if self._serving:
            self._stop.set()
            self.loop.run_until_complete(self._serving)
        self._stop.clear()
        self._serving = self._runtime = None

    def run(self, work: Awaitable[T]) -> T:
        """Run something on the host's loop, then let all that it set off finish."""
        result = self.loop.run_until_complete(work)
        self.loop.run_until_complete(asyncio.sleep(0.002))
        return result

    def wait(self, duration: str | float) -> None:
        """Let time pass: seconds, or a duration like `10m`."""
        seconds = seconds_in(duration) if isinstance(duration, str) else duration
        if seconds is None:
            raise ValueError(f"{duration!r} is not a duration like 90s, 10m, 2h or 1d")
        self.run(asyncio.sleep(seconds))

    def stack(self, cards: str) -> None:
        """Put cards, like `7H 8H`, on top of one coming shuffle."""
        self.runtime.venue.stacks.append([Card.named(name) for name in cards.split()])

    def open(self, game: str, *names: str, bots: int = 0, **settings: str) -> None:
        """Seat these people at a new table, ready for the first of them to say `deal`."""
        owner = self.phone(names[0])
        owner.says(f"new {game}")
        for name in names[1:]:
            self.phone(name).says(f"join {self.code}")
        for command in ["bot"] * bots + [f"set {name} {value}" for name, value in settings.items()]:
            owner.says(command)

    def play_out(self, most: int = 3000) -> None:
        """Answer every prompt with its `Reply e.g.` until none is left."""
        for _ in range(most):
            table, match = self.peek()
            awaited = [seat.name.lower() for seat in table.seats if seat.wait]
            if not awaited or not match:
                return
            phone = next(each for each in self.phones.values() if each.name.lower() == awaited[0])
            phone.says(phone.example or "menu")
        raise AssertionError(f"the game is not over after {most} moves")

    def peek(self, code: str = "") -> tuple[Table, Match | None]:
        """A copy of a table and its game, secrets and all. Not public."""
        table = self.runtime.ledger.do_now(Job(lambda books: books.table(code or self.code)))
        assert table, "there is no such table"
        game, chairs = self.runtime.venue.games[table.game], [seat.chair for seat in table.seats]
        return table, Match.load(game, chairs, table.saved, []) if table.saved else None
