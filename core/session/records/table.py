"""The stored record of a table. It knows its people by opaque id, never by address."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from facedown.core.games.dealer import Chair
from facedown.core.games.match import Saved
from facedown.core.language.durations import DAY
from facedown.core.language.marks import unmarked
from facedown.core.language.phrases import Name, PersonName, Text
from facedown.core.session.records.log import Entry, read
from facedown.core.session.records.waits import Countdown, Wait


class Presence(StrEnum):
    HERE = "here"
    EXPECTED = "not yet reachable"
    AWAY = "away"
    REPLACED = "replaced"
    """Another player has marked them as away. An owner keeps the table unless long silent."""
    UNREACHABLE = "unreachable"
    LEFT = "left"
    REMOVED = "removed"


_HERE, GIVEN_UP = Presence.HERE, (Presence.LEFT, Presence.REMOVED)


class _Named:
    __slots__ = ()
    name: str
    person: str | None

    @property
    def shown(self) -> PersonName:
        """The name, marked with its person so that it can be erased from any text."""
        return PersonName(self.name, self.person)


@dataclass(slots=True)
class Seat(_Named):
    id: int
    """An id is never reused at its table, unlike a name or a seat number."""
    name: str
    person: str | None = None
    platform: str = ""
    taste: int | None = None
    level: str | None = None
    """A computer player's own level, in place of the table's."""
    presence: Presence = Presence.HERE
    grouped: bool = False
    """The player reads the news in the table's group."""
    missed: int = 0
    turns: int = 0
    """The turns that the seat's person has taken in this game."""
    wins: int = 0
    preferences: dict[str, str] = field(default_factory=dict)
    wait: Wait | None = None
    stood_in: list[Entry] = field(default_factory=list)
    """The latest moves that a stand-in has made since the person's own."""
    may_mean_to_whisper: bool = False
    """The player has had a chance to whisper since they last spoke to a whole table."""
    held_remark: int = 0
    """A checksum of the last remark that was held back in case it was meant as a whisper."""

    @property
    def given_up(self) -> bool:
        return self.presence in GIVEN_UP

    @property
    def present(self) -> bool:
        """True if a person plays this seat, not the computer."""
        return self.person is not None and self.presence is _HERE

    @property
    def away(self) -> bool:
        """True if a stand-in plays this seat until its person says `BACK`."""
        return self.presence in (Presence.AWAY, Presence.REPLACED)

    @property
    def held(self) -> bool:
        """True if the seat belongs to a person, whether or not they are here now."""
        return self.person is not None and self.presence not in GIVEN_UP


class Place(StrEnum):
    QUEUE = "queue"
    """People in the queue get a seat at the next deal."""
    WATCHERS = "watchers"


@dataclass(slots=True)
class Visitor(_Named):
    """What a table knows about a person, apart from any seat of theirs."""

    person: str
    name: str = ""
    """The name is empty unless the person has a place, or has asked to come back."""
    place: Place | None = None
    grouped: bool = False
    is_banned: bool = False
    is_asking: bool = False
    """The owner has been asked to admit them, and has not answered."""
    has_asked: bool = False
    """The owner is asked about each person only once."""


FAULTS_TO_PARK = 3
GROUP_SEATS = 40
TURNS_TO_LEARN = 3
KIND = "kind"


class Stage(StrEnum):
    """Where a table is in its life. A `Phase` is something else: a part of one game."""

    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"
    CLOSED = "closed"


NEXT_STAGES = {
    Stage.LOBBY: (Stage.PLAYING, Stage.CLOSED),
    Stage.PLAYING: (Stage.OVER, Stage.CLOSED),
    Stage.OVER: (Stage.LOBBY, Stage.CLOSED),
    Stage.CLOSED: (),
}


class Hindrance(NamedTuple):
    kind: Literal["bug", "game", "adapter"]
    plugin: str


@dataclass(slots=True)
class Table:
    code: str
    game: str
    touched: float
    """When a player last said anything."""
    stage: Annotated[Stage, Field(alias="phase")] = Stage.LOBBY
    settings: dict[str, str] = field(default_factory=dict)
    seats: list[Seat] = field(default_factory=list)
    visitors: dict[str, Visitor] = field(default_factory=dict)
    """Visitors by person id, with the latest to arrive or be banned last."""
    owners: list[str] = field(default_factory=list)
    """Everyone with a claim to the table, the best claim first."""
    owner: str | None = None
    """The first of `owners` who is at the table. `membership.choose_owner` assigns it."""
    owner_heard: float = 0
    group: str | None = None
    lost_group: str | None = None
    """The group that the table had until the host could no longer write there."""
    group_platform: str = ""
    number: int = 1
    """The table's number among its group's tables."""
    moves_since_post: int = 0
    """People's moves since the board was last posted as a new message."""
    deals: int = 0
    finished: float = 0
    """When the last game ended."""
    warned: float = 0
    """When the owner was last warned that the lobby was about to close."""
    moved_to: str | None = None
    """The code of the table that a player has opened since, or that this one was merged into."""
    prompts: int = 0
    last_seat_id: int = 0
    last_talk: float = 0
    log: list[Entry] = field(default_factory=list)
    saved: Saved | None = field(default=None, repr=False)
    deadline: float | None = None
    countdown: Countdown | None = None
    phases: int = 0
    """How many countdowns the table has had."""
    timers_paused: bool = False
    """A player has said `PAUSE`, which lasts until `RESUME` or the end of the game."""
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
        """Each seat's token in stored commands. A tag is never a name, or a prefix of another."""
        return [f"{seat.id}x" for seat in self.seats]

    @property
    def chairs(self) -> list[Chair]:
        return [
            Chair(
                seat.shown,
                seat.taste,
                {verb: unmarked(value) for verb, value in seat.preferences.items()},
                self.is_kind,
            )
            for seat in self.seats
        ]

    @property
    def is_kind(self) -> bool:
        return self.settings.get("tone") == KIND

    @property
    def computers(self) -> int:
        return sum(seat.person is None for seat in self.seats)

    @property
    def is_hidden(self) -> bool:
        """True in a hidden phase, when nobody may learn who is awaited or has moved."""
        return bool(self.countdown and self.countdown.is_hidden)

    @property
    def awaited(self) -> list[Name]:
        """The publicly awaited players. Only a seat's own messages may depend on its `wait`."""
        seats = () if self.is_hidden else enumerate(self.seats)
        return [Name(seat.name, number, seat.person) for number, seat in seats if seat.wait]

    @property
    def open(self) -> bool:
        return self.stage in (Stage.LOBBY, Stage.PLAYING)

    @property
    def between_games(self) -> bool:
        return self.stage is Stage.OVER or (self.stage is Stage.LOBBY and self.deals > 0)

    def is_warm(self, now: float) -> bool:
        """True between games, while the players are still likely to care who comes and goes."""
        return self.between_games and now - self.finished < DAY

    @property
    def staying(self) -> list[Seat]:
        """The seats that will still be there at the next deal."""
        return [seat for seat in self.seats if not seat.given_up]

    @property
    def seats_held(self) -> int:
        return sum(seat.held for seat in self.seats)

    @property
    def every_seat(self) -> range:
        return range(len(self.seats))

    @property
    def people(self) -> int:
        """The number of people who will want a seat at the next deal."""
        return len(self.queue) + self.seats_held

    @property
    def last_news(self) -> Text:
        return read(self.log[-1], self.names) if self.log else ""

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
        held = (seat.platform for seat in self.seats if seat.held)
        missing = (platform for platform in held if platform in self.platforms_missing)
        return next((Hindrance("adapter", platform) for platform in missing), None)

    @property
    def running(self) -> bool:
        return self.stage is Stage.PLAYING and not self.parked

    @property
    def is_deserted(self) -> bool:
        """True if no person is present at a game in progress. Stand-ins do not move then."""
        return self.stage is Stage.PLAYING and not any(seat.present for seat in self.seats)

    def seat_of(self, person: str) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.person == person:
                return number
        return None

    def held_by(self, person: str) -> int | None:
        """Returns the person's seat, unless they have given it up."""
        for number, seat in enumerate(self.seats):
            if seat.person == person and seat.held:
                return number
        return None

    def is_practised(self, person: str) -> bool:
        return any(seat.person == person and seat.turns >= TURNS_TO_LEARN for seat in self.seats)

    @property
    def owners_seat(self) -> int | None:
        return self.seat_of(self.owner) if self.owner else None

    def place_of(self, person: str) -> Place | None:
        return visitor.place if (visitor := self.visitors.get(person)) else None

    def has_banned(self, person: str) -> bool:
        return person in self.visitors and self.visitors[person].is_banned

    @property
    def queue(self) -> list[Visitor]:
        return [each for each in self.visitors.values() if each.place is Place.QUEUE]

    @property
    def watchers(self) -> list[Visitor]:
        return [each for each in self.visitors.values() if each.place is Place.WATCHERS]

    @property
    def everyone(self) -> list[Seat | Visitor]:
        return [*self.seats, *self.queue, *self.watchers]

    def enter(self, stage: Stage, now: float) -> None:
        """Changes the stage. No other code may assign `stage`."""
        assert stage in NEXT_STAGES[self.stage]
        self.stage, self.timers_paused, self.countdown = stage, False, None
        self.close_prompts()
        if stage is Stage.LOBBY:
            self.saved = None
        elif not self.open:
            self.touched = now

    def close_prompts(self) -> None:
        for seat in self.seats:
            seat.wait = None

    def touch(self, person: str, now: float) -> None:
        """Records that a player has said something."""
        self.touched, self.faults = now, self.faults if self.parked else 0
        if person == self.owner and not self.is_hidden:
            self.owner_heard = now

    def has(self, chat: str) -> bool:
        """True if the chat is the table's group, or holds a seat, queues for one or watches."""
        is_seated = self.held_by(chat) is not None
        is_here = is_seated or chat == self.group or self.place_of(chat)
        return bool(is_here) and self.stage is not Stage.CLOSED

    def add_seat(self, name: str, like: Seat | None = None) -> Seat:
        self.last_seat_id += 1
        id = self.last_seat_id
        self.seats.append(replace(like, id=id, name=name) if like else Seat(id, name))
        return self.seats[-1]

    def remove_seat(self, seat: Seat) -> None:
        """Removes a seat and clears the log, whose entries name players by seat number."""
        self.seats.remove(seat)
        self.log = []

    def leave_group(self) -> None:
        self.group = None
        for each in self.everyone:
            each.grouped = False
