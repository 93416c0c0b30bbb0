"""The real host with phones inside the process, driven a step at a time on a simulated clock."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass, field
from random import Random
from typing import Any, Self, TypeVar

from facedown.adapters.local import LocalAdapter, TappingAdapter
from facedown.core.cards import Card, in_order
from facedown.core.games.match import AnyGame, Match
from facedown.core.games.setting import as_stored
from facedown.core.host.adapter import Adapter, Host, Message
from facedown.core.host.cancelling import cancel
from facedown.core.host.runtime import STOP_SECONDS, Runtime
from facedown.core.host.shared_state import PULSE
from facedown.core.host.writer import Job
from facedown.core.language.durations import HOUR, seconds_in
from facedown.core.session.context.settings import settings_of
from facedown.core.session.platforms import Pressed, Said
from facedown.core.session.records.chat import Chat
from facedown.core.session.records.notes import Button
from facedown.core.session.records.table import Table
from facedown.plugins.loading import Plugins
from facedown.program.ports import listen
from facedown.simulation.clock import SimulatedLoop
from facedown.storage.store import SqlStore

GROUP = "#group"


@dataclass
class Phone:
    """One person's phone, or the room's group chat."""

    room: "Room" = field(repr=False)
    name: str
    texts: list[str] = field(default_factory=list)
    _last: Message | None = field(default=None, init=False, repr=False)
    _buttons: list[Button] = field(default_factory=list, init=False, repr=False)

    def says(self, text: str, *, in_group: bool = False) -> str:
        """Send a message. Returns the texts that this phone (or, if `in_group`, the group) gets."""
        return self._sends(Said(self.name, text, name=self.name, group=GROUP if in_group else None))

    def taps(self, label: str, *, in_group: bool = False) -> str:
        """Press one of this phone's buttons, or the group's. Returns as `says`, plus any pop-up."""
        chat = self.room.group if in_group else self
        button = next((each for each in chat._buttons if each.label == label), None)
        assert button, f"there is no button {label!r}, only {chat.buttons}"
        if button.kind == "private":
            return self.says(button.data)
        group = GROUP if in_group else None
        return self._sends(Pressed(self.name, button.data, name=self.name, group=group))

    def _sends(self, sent: Said | Pressed) -> str:
        texts = (self.room.group if sent.group else self).texts
        before = len(texts)
        receipt = self.room.run(self.room.local.host.hear(sent))
        return "\n".join([*texts[before:], *filter(None, [receipt.text])])

    def _receive(self, message: Message) -> None:
        self.texts.append(message.text)
        self._last = message
        if message.buttons or message.foot is not None:
            self._buttons = [each for row in message.buttons for each in row if each.kind != "peek"]

    @property
    def last_text(self) -> str:
        return self.texts[-1] if self.texts else ""

    @property
    def buttons(self) -> list[str]:
        """The labels of the buttons that can be pressed now."""
        return [button.label for button in self._buttons]

    @property
    def hand(self) -> list[str]:
        """The names of the cards that this person holds, in order of value."""
        person = self.room.record_of(self)
        assert person and person.table, f"{self.name} is not at a table"
        table, match = self.room.peek(person.table)
        assert match, "the cards haven't been dealt yet"
        return list(map(str, in_order(match.game.hand(match.view(table.seat_of(person.id))))))

    @property
    def example(self) -> str | None:
        """The move that the last text offers after `Reply e.g.`."""
        last = self._last
        return last.example or None if last and last.text == self.last_text else None


T = TypeVar("T")
Builder = Callable[[Host], Adapter[Any]]
EPOCH = 1_800_000_000


class Room:
    """The real host in memory, for tests. Any other attribute is a phone: `room.ann` is Ann's.

    `games` defaults to every installed game. With `buttons`, phones get buttons, not `Reply e.g.`.
    If a game raises, the host rolls back and apologises as usual, and then the room re-raises.
    """

    def __init__(
        self,
        games: Iterable[AnyGame] | None = None,
        seed: int = 0,
        *,
        buttons: bool = False,
        _database: str = "sqlite://",
        _pacing_enabled: bool = False,
        _simulated: bool = True,
        _pulse: float = HOUR,
        _strict: bool = True,
        _language: str = "en",
    ) -> None:
        self.games = list(Plugins().games().values() if games is None else games)
        self.random = Random(seed)
        self.code = ""
        """The code of the newest table."""
        self.on_message: Callable[[Message], None] = lambda _: None
        self.before_start: Callable[[Runtime], None] = lambda _: None
        local = TappingAdapter if buttons else LocalAdapter
        self.builders: dict[str, Builder] = {"local": lambda host: local(host, self.deliver)}
        self.phones: dict[str, Phone] = {}
        self.public_url = ""
        self.loop = SimulatedLoop() if _simulated else asyncio.new_event_loop()
        self._wall = (lambda: EPOCH + self.loop.time()) if _simulated else time.time
        self._pacing_enabled, self._pulse = _pacing_enabled, _pulse if _simulated else PULSE
        self._strict, self._language = _strict, _language
        self._bugs: list[Exception] = []
        self._store = SqlStore(_database, any_format=True)
        self._store.migrate()
        self._stop = asyncio.Event()
        self._serving: asyncio.Task[None] | None = None
        self._runtime: Runtime | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with closing(self._store), closing(self.loop):
            self.stop()
            self.loop.run_until_complete(cancel(asyncio.all_tasks(self.loop), STOP_SECONDS))
            self.loop.run_until_complete(self.loop.shutdown_asyncgens())

    def __getattr__(self, name: str) -> Phone:
        if name.startswith("_") or hasattr(type(self), name):
            raise AttributeError(name)
        return self.phone(name)

    def phone(self, name: str) -> Phone:
        return self.phones.setdefault(name, Phone(self, name))

    @property
    def group(self) -> Phone:
        """A `Phone` that gets the group's messages, once someone has sent one with `in_group`."""
        return self.phone(GROUP)

    def record_of(self, phone: Phone) -> Chat | None:
        """Returns the stored `Chat` of a phone's owner. Not part of the plugin API."""
        address = LocalAdapter.name, phone.name
        return self.runtime.writer.do_now(Job(lambda batch: batch.chat(batch.id_of(*address))))

    def deliver(self, message: Message) -> None:
        self.phone(message.to)._receive(message)
        self.code = message.invites_to or (message.in_group and message.table) or self.code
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
            pacing_enabled=self._pacing_enabled,
            wall=self._wall,
            pulse=self._pulse,
            random=self.random,
            language=self._language,
        )
        if self._strict:
            runtime.writer.on_bug = self._bugs.append
        for name, build in self.builders.items():
            runtime.add(name, build)
        self.before_start(runtime)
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
                from facedown.program.server import serving  # aiohttp is slow to import.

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

    def restart(self) -> None:
        """Stop the host, and start another on the same database."""
        self.stop()
        self.start()

    def run(self, work: Awaitable[T]) -> T:
        """Run `work` on the host's loop, then let any work that it started finish."""
        result = self.loop.run_until_complete(work)
        self.loop.run_until_complete(asyncio.sleep(0.002))
        if self._bugs:
            first = self._bugs[0]
            self._bugs.clear()
            raise first
        return result

    def wait(self, duration: str | float) -> None:
        """Let time pass: seconds, or a duration like `10m`."""
        seconds = seconds_in(duration) if isinstance(duration, str) else duration
        if seconds is None:
            raise ValueError(f"{duration!r} is not a duration like 90s, 10m, 2h or 1d")
        self.run(asyncio.sleep(seconds))

    def stack(self, cards: str) -> None:
        """Put cards, like `7H 8H` or `Red Two, Wild`, on top of a shuffle. Calls queue in order."""
        self.runtime.setup.stacks.append(self.cards_named(cards))

    def cards_named(self, text: str) -> list[Any]:
        known = {str(card).upper(): card for game in self.games for card in game.deck}
        pieces = (piece.strip() for piece in text.split(","))
        names = (n for each in pieces for n in ([each] if each.upper() in known else each.split()))
        return [known[n.upper()] if n.upper() in known else Card.named(n) for n in names]

    def open(self, game: str, *names: str, bots: int | str = 0, **settings: str) -> None:
        """Seat these people at a new table, ready for the first of them to say `deal`.

        An integer `bots` adds that many computer players. A string is the value for `SET bots`.
        """
        if isinstance(bots, str):
            settings["bots"] = bots
            bots = 0
        self._check_table(game.lower(), len(names) + bots, settings)
        owner = self.phone(names[0])
        owner.says(f"new {game}")
        for name in names[1:]:
            self.phone(name).says(f"join {self.code}")
        for command in ["bot"] * bots + [f"set {name} {value}" for name, value in settings.items()]:
            owner.says(command)

    def _check_table(self, name: str, seats: int, settings: Mapping[str, str]) -> None:
        games = self.runtime.setup.games
        if not (game := games.get(name)):
            raise ValueError(
                f"there is no game {name!r}, only {list(games)}: pass it to Room([...])"
            )
        if seats > game.seats[-1]:
            raise ValueError(f"{name} seats at most {game.seats[-1]}, not {seats}")
        for setting, value in settings.items():
            # A preset takes no value, but a keyword needs one, so accept anything except a "no".
            if setting not in game.presets or str(value).lower() in ("off", "no", "false"):
                as_stored(setting, str(value), settings_of(game), game.presets)

    def play_out(self, most: int = 3000) -> None:
        """Finish the newest table's game with random legal moves, letting deadlines pass."""
        phones = {chat.id: each for each in self.phones.values() if (chat := self.record_of(each))}
        for _ in range(most):
            table, match = self.peek()
            seat = next((n for n, seat in enumerate(table.seats) if seat.wait), None)
            if seat is None and table.countdown and table.countdown.ends:
                self.wait_for_deadline()
                continue
            if seat is None or not match:
                return
            phone = phones[table.seats[seat].person or ""]
            phone.says(f"{table.code} {match.example(seat).spell(match.names)}")
        raise AssertionError(f"the game is not over after {most} moves")

    def wait_for_deadline(self) -> None:
        """Let time pass until the newest table's next deadline. Not part of the plugin API."""
        now = self.runtime.writer.do_now(Job(lambda batch: batch.now))
        self.wait((self.peek()[0].deadline or now) - now + 0.01)

    def peek(self, code: str = "") -> tuple[Table, Match | None]:
        """Returns a copy of a table and its match, secrets and all. Not part of the plugin API."""
        table = self.runtime.writer.do_now(Job(lambda batch: batch.table(code or self.code)))
        assert table, "there is no such table"
        game, chairs = self.runtime.setup.games[table.game], table.chairs
        return table, Match.load(game, chairs, table.saved, []) if table.saved else None
