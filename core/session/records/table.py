"""The stored record of a table. It knows people by opaque id, never by address."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Literal, NamedTuple

from facedown.core.games.dealer import Chair
from facedown.core.games.match import Saved
from facedown.core.language.durations import DAY
from facedown.core.language.marks import unmarked
from facedown.core.language.phrases import Name
from facedown.core.session.records.log import Entry
from facedown.core.session.records.seat import Guest, Seat, Watcher

FAULTS_TO_PARK = 3
GROUP_SEATS = 40
MOST_ASKED = 2 * GROUP_SEATS


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"
    CLOSED = "closed"


class LoggedMove(NamedTuple):
    """One entry of a table's move log."""

    code: str
    deal: int
    step: int
    seat: int
    move: str


class Hindrance(NamedTuple):
    kind: Literal["bug", "game", "adapter"]
    plugin: str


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
    owner_heard: float = 0
    group: str | None = None
    group_platform: str = ""
    number: int = 1
    """Among its group's tables."""
    moves_since_post: int = 0
    """People's moves since its board was last posted afresh."""
    kicked: list[str] = field(default_factory=list)
    guests: list[Guest] = field(default_factory=list)
    asked_about: list[str] = field(default_factory=list)
    """The people whom the owner has been asked to admit, and will not be asked about again."""
    watchers: list[Watcher] = field(default_factory=list)
    deals: int = 0
    finished: float = 0
    """When its last game ended."""
    warned: float = 0
    """When its owner was last told that it was about to close."""
    moved_to: str | None = None
    """The table that one of its players has opened since, or that has taken them all in."""
    prompts: int = 0
    last_seat_id: int = 0
    last_talk: float = 0
    log: list[Entry] = field(default_factory=list)
    saved: Saved | None = field(default=None, repr=False)
    deadline: float | None = None
    faults: int = 0
    slow: bool = False
    """Someone who plays by text has held a seat since the deal."""
    game_missing: bool = False
    platforms_missing: list[str] = field(default_factory=list)

    @property
    def names(self) -> list[Name]:
        return [Name(seat.name, number, seat.person) for number, seat in enumerate(self.seats)]

    @property
    def tags(self) -> list[str]:
        """For each seat, a word to stand for its name. It is no name, and starts no other tag."""
        return [f"{seat.id}x" for seat in self.seats]

    @property
    def chairs(self) -> list[Chair]:
        return [
            Chair(seat.shown, seat.taste, {k: unmarked(v) for k, v in seat.preferences.items()})
            for seat in self.seats
        ]

    @property
    def computers(self) -> int:
        return sum(seat.person is None for seat in self.seats)

    @property
    def awaited(self) -> list[Name]:
        return [Name(s.name, number, s.person) for number, s in enumerate(self.seats) if s.wait]

    @property
    def open(self) -> bool:
        return self.phase in (Phase.LOBBY, Phase.PLAYING)

    @property
    def between_games(self) -> bool:
        return self.phase is Phase.OVER or (self.phase is Phase.LOBBY and self.deals > 0)

    def is_warm(self, now: float) -> bool:
        """Its players are between games, and still likely to care who comes and goes."""
        return self.between_games and now - self.finished < DAY

    @property
    def staying(self) -> list[Seat]:
        """The seats that will still be there at the next deal."""
        return [seat for seat in self.seats if not seat.given_up]

    @property
    def waiting(self) -> list[Guest]:
        """The guests who need no leave to be in the next deal."""
        return [guest for guest in self.guests if guest.person not in self.kicked]

    @property
    def people(self) -> int:
        """How many will want a seat at the next deal."""
        return len(self.waiting) + sum(seat.held for seat in self.seats)

    @property
    def parked(self) -> bool:
        return self.faults >= FAULTS_TO_PARK or self.game_missing

    @property
    def hindrance(self) -> Hindrance | None:
        """What the operator must put right for the table to go on as it was."""
        if not self.open:
            return None
        if self.parked:
            return Hindrance("game" if self.game_missing else "bug", self.game)
        missing = (
            seat.platform
            for seat in self.seats
            if seat.platform in self.platforms_missing and seat.held
        )
        return next((Hindrance("adapter", platform) for platform in missing), None)

    @property
    def running(self) -> bool:
        return self.phase is Phase.PLAYING and not self.parked

    @property
    def paused(self) -> bool:
        return self.phase is Phase.PLAYING and not any(seat.present for seat in self.seats)

    def seat_of(self, person: str) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.person == person:
                return number
        return None

    def held_by(self, person: str) -> int | None:
        """The person's seat, unless they have given it up."""
        for number, seat in enumerate(self.seats):
            if seat.person == person and seat.held:
                return number
        return None

    def guest(self, person: str) -> Guest | None:
        return next((guest for guest in self.guests if guest.person == person), None)

    def watcher(self, person: str) -> Watcher | None:
        return next((each for each in self.watchers if each.person == person), None)

    @property
    def visitors(self) -> list[Guest | Watcher]:
        """Those who are here without a seat."""
        return [*self.waiting, *self.watchers]

    @property
    def everyone(self) -> list[Seat | Guest | Watcher]:
        return [*self.seats, *self.visitors]

    def hand_to(self, person: str | None, now: float) -> None:
        """A new owner does not inherit the last one's silence."""
        self.owner, self.owner_heard = person, now

    def touch(self, person: str, now: float) -> None:
        """One of its players has said something."""
        self.touched, self.faults = now, self.faults if self.parked else 0
        if person == self.owner:
            self.owner_heard = now

    def has(self, chat: str) -> bool:
        """The chat is its group, or holds a seat, waits for one or watches."""
        is_seated = self.held_by(chat) is not None
        is_here = is_seated or chat == self.group or self.guest(chat) or self.watcher(chat)
        return bool(is_here) and self.phase is not Phase.CLOSED

    def may_ask_about(self, person: str) -> bool:
        """True the first time only. Past `MOST_ASKED` people, the owner is asked no more."""
        if is_first := person not in self.asked_about and len(self.asked_about) < MOST_ASKED:
            self.asked_about.append(person)
        return is_first

    def drop_visitor(self, person: str) -> None:
        """A guest or a watcher goes."""
        self.guests = [each for each in self.guests if each.person != person]
        self.watchers = [each for each in self.watchers if each.person != person]

    def add_seat(self, name: str, like: Seat | None = None) -> Seat:
        self.last_seat_id += 1
        id = self.last_seat_id
        self.seats.append(replace(like, id=id, name=name) if like else Seat(id, name))
        return self.seats[-1]

    def remove_seat(self, seat: Seat) -> None:
        """The log goes too, since it knows players by their places."""
        self.seats.remove(seat)
        self.log = []

    def leave_group(self) -> None:
        self.group = None
        for seat in self.seats:
            seat.grouped = False
        for guest in self.guests:
            guest.grouped = False
