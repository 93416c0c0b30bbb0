"""The stored record of a table. It knows people by opaque id, never by address."""

from dataclasses import dataclass, field
from enum import StrEnum

from facedown.core.games.dealer import Chair
from facedown.core.games.match import Saved

FAULTS_TO_PARK = 3


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"
    CLOSED = "closed"


class Presence(StrEnum):
    HERE = "here"
    EXPECTED = "not yet reachable"
    IDLE = "away"
    UNREACHABLE = "unreachable"
    LEFT = "left"
    KICKED = "removed"


_HERE, _GIVEN_UP = Presence.HERE, (Presence.LEFT, Presence.KICKED)


@dataclass(slots=True)
class Wait:
    """An open prompt. `since` is on its platform's clock, which stops during an outage."""

    id: int
    digest: int
    since: float
    reminded: bool = False
    nudged: float | None = None


@dataclass(slots=True)
class Seat:
    name: str
    person: str | None = None
    platform: str = ""
    taste: int | None = None
    presence: Presence = Presence.HERE
    grouped: bool = False
    """They read the news in the table's group."""
    loud: bool = False
    missed: int = 0
    wins: int = 0
    preferences: dict[str, str] = field(default_factory=dict)
    wait: Wait | None = None

    @property
    def present(self) -> bool:
        """A person plays this seat, not the computer."""
        return self.person is not None and self.presence is _HERE

    @property
    def held(self) -> bool:
        """It is a person's seat, whether or not they are here now."""
        return self.person is not None and self.presence not in _GIVEN_UP

    @property
    def chair(self) -> Chair:
        return Chair(self.name, self.taste, self.preferences)


@dataclass(slots=True)
class Table:
    code: str
    game: str
    touched: float
    """When a player last said anything."""
    phase: Phase = Phase.LOBBY
    settings: dict[str, str] = field(default_factory=dict)
    seats: list[Seat] = field(default_factory=list)
    owner: str | None = None
    group: str | None = None
    group_platform: str = ""
    kicked: list[str] = field(default_factory=list)
    deals: int = 0
    prompts: int = 0
    log: list[str] = field(default_factory=list)
    saved: Saved | None = field(default=None, repr=False)
    deadline: float | None = None
    faults: int = 0

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def open(self) -> bool:
        return self.phase in (Phase.LOBBY, Phase.PLAYING)

    @property
    def parked(self) -> bool:
        return self.faults >= FAULTS_TO_PARK

    @property
    def paused(self) -> bool:
        return self.phase is Phase.PLAYING and not any(seat.present for seat in self.seats)

    def seat_of(self, person: str) -> int | None:
        people = [seat.person for seat in self.seats]
        return people.index(person) if person in people else None

    def leave_group(self) -> None:
        self.group = None
        for seat in self.seats:
            seat.grouped = False
