"""The fixture for `AdapterChecks`: a host with one adapter, and players on its real protocol."""

import asyncio
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack
from dataclasses import fields
from functools import partial
from typing import Any, NamedTuple, Protocol

import pytest

from facedown.core.host.adapter import Adapter, Host, Message, SendError
from facedown.core.session.platforms import Input, Receipt
from facedown.program.ports import free_port
from facedown.simulation.room import Room

_AS_LETTERS = str.maketrans("♣♦♥♠", "CDHS", "\ufe0e\ufe0f")


class Player(Protocol):
    """A test user on the platform. These optional members turn on more checks:

    `buttons`, the labels that the user could press now, and `async tap(label)`;
    `async repeat()`, which makes the platform deliver the user's last message again.
    """

    @property
    def texts(self) -> Sequence[str]:
        """Every private message from the host, as the user sees it, without markup."""

    async def say(self, text: str) -> object:
        """Send the host a private message."""


class Group(Protocol):
    """A group chat that has the host in it."""

    @property
    def texts(self) -> Sequence[str]:
        """All that the host has posted there, after any edits."""

    async def say(self, player: Any, text: str) -> object:
        """Have a player send a command there, in the way that the platform needs."""


class Sent(NamedTuple):
    message: Message
    read: set[str]
    """The names of the message's fields that the adapter read."""
    outcome: str | BaseException | None


def _watched(message: Message, read: set[str]) -> Message:
    class Watched(Message):
        def __getattribute__(self, name: str) -> Any:
            read.add(name)
            return object.__getattribute__(self, name)

    return Watched(**{each.name: getattr(message, each.name) for each in fields(message)})


class Bench:
    adapter: type[Adapter[Any]]
    patience = 30
    """Seconds to wait for a message."""
    simulated = False
    """Set to True if the platform runs wholly on the test's event loop. Waits then take no time."""

    async def set_up(self, stack: AsyncExitStack, url: str) -> Mapping[str, Any]:
        """Start the platform, and return the adapter's settings. The host will listen at `url`."""
        raise NotImplementedError

    async def player(self, name: str) -> Player:
        """Create a new user on the platform."""
        raise NotImplementedError

    async def group(self, players: Sequence[Any]) -> Group:
        """Optional: make a group of these people."""
        pytest.skip("to check groups, write group()")

    async def provoke(self, player: Any, error: type[SendError]) -> bool:
        """Optional: make one send to this player fail with `error`. Return False if it cannot."""
        return False

    def _build(self, settings: Any, host: Host) -> Adapter[Any]:
        """Builds the adapter, and records its inputs in `heard` and its sends in `sent`."""
        hear, adapter = host.hear, self.adapter(settings, host)
        send = adapter.send

        async def hearing(heard: Input) -> Receipt:
            self.heard.append(heard)
            return await hear(heard)

        async def sending(message: Message) -> str | None:
            read: set[str] = set()
            try:
                ref = await send(_watched(message, read))
            except Exception as error:
                self.sent.append(Sent(message, read, error))
                raise
            self.sent.append(Sent(message, read, ref))
            return ref

        vars(host)["hear"], vars(adapter)["send"] = hearing, sending
        return adapter

    @pytest.fixture
    def room(self) -> Iterator[Room]:
        stack = AsyncExitStack()
        self.heard: list[Input] = []
        self.sent: list[Sent] = []
        with Room(_simulated=self.simulated) as room:
            room.public_url = f"http://127.0.0.1:{free_port()}"
            try:
                settings = self.adapter.settings_type(
                    **room.run(self.set_up(stack, room.public_url))
                )
                room.builders[self.adapter.name] = partial(self._build, settings)
                room.start()
                yield room
            finally:
                room.stop()
                room.run(stack.aclose())

    def _until(self, room: Room, condition: Callable[[], object]) -> None:
        async def poll() -> None:
            async with asyncio.timeout(self.patience):
                while not condition():
                    await asyncio.sleep(0.02)

        room.run(poll())

    def _happens(self, room: Room, condition: Callable[[], object]) -> bool:
        try:
            self._until(room, condition)
        except TimeoutError:
            return False
        return True

    def _check(self, room: Room, condition: Callable[[], object], otherwise: str) -> None:
        if not self._happens(room, condition):
            pytest.fail(otherwise)

    def _expect(self, room: Room, player: Player | Group, words: str, after: int = 0) -> str:
        def seen() -> str:
            return "\n".join(player.texts[after:]).translate(_AS_LETTERS)

        if not self._happens(room, lambda: words in seen()):
            errors = [each.outcome for each in self.sent if isinstance(each.outcome, Exception)]
            pytest.fail(f"expected {words!r}, but got {seen()[-500:]!r}; send raised {errors[-3:]}")
        return seen()

    def _ask(self, room: Room, player: Player, text: str, words: str) -> str:
        before = len(player.texts)
        room.run(player.say(text))
        return self._expect(room, player, words, before)

    def _stranger(self, room: Room, name: str) -> Player:
        """Returns a new player. A shared inbox ignores strangers, so there they send `NEW`."""
        player = room.run(self.player(name))
        if room.runtime.adapters[self.adapter.name].traits.shared_inbox:
            self._ask(room, player, "new", "?")
        return player

    def _seat(self, room: Room, *names: str) -> list[Player]:
        """Zed, on a built-in phone, opens a table and these people join it."""
        room.open("abide", "zed", laps="2", timer="off")
        players = [room.run(self.player(name)) for name in names]
        for name, player in zip(names, players, strict=True):
            self._ask(room, player, f"join {room.code} {name}", f"You're in, {name}")
        return players

    def _play(self, room: Room, players: Sequence[Player], until: Callable[[], object]) -> None:
        while not until():
            match = room.peek()[1]
            assert match
            seat, step = match.awaited[0], match.step
            move = match.example(seat).spell(match.names)
            if seat == 0:
                room.zed.says(move)
            else:
                room.run(players[seat - 1].say(move))
            self._until(room, lambda: room.peek()[1].step > step)  # type: ignore[union-attr]  # noqa: B023
