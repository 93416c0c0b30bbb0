"""The people at a table: those in its seats, and its visitors."""

from dataclasses import dataclass, field
from enum import StrEnum

from facedown.core.language.phrases import PersonName
from facedown.core.session.records.log import Entry


class Presence(StrEnum):
    HERE = "here"
    EXPECTED = "not yet reachable"
    AWAY = "away"
    REPLACED = "replaced"
    """Another player has marked them as away. That cannot take the table from its owner."""
    UNREACHABLE = "unreachable"
    LEFT = "left"
    REMOVED = "removed"


_HERE, GIVEN_UP = Presence.HERE, (Presence.LEFT, Presence.REMOVED)


@dataclass(slots=True)
class Unsent:
    """A timer that stands still while its prompt is on the way."""

    posted: float
    used: float
    """The seconds that it had already run."""
    to_next_step: float | None = None


@dataclass(slots=True)
class Wait:
    """An open prompt. `since` is on its platform's clock, which stops while input is down."""

    id: int
    since: float
    allowed: float | None = 0
    """The longest timer that the table has had since the prompt opened. None is no limit."""
    reminded: bool = False
    nudged: float | None = None
    rewords: int | None = None
    """The id that the prompt had at first, if another player's move has changed it since."""
    unsent: Unsent | None = None
    excused: bool = False
    """The table has been told that the prompt is held up."""

    @property
    def turn(self) -> int:
        return self.rewords or self.id


class _Named:
    __slots__ = ()
    name: str
    person: str | None

    @property
    def shown(self) -> PersonName:
        """The name to put into a text, so that it can be erased."""
        return PersonName(self.name, self.person)


@dataclass(slots=True)
class Seat(_Named):
    id: int
    """It is never used again at its table, unlike a name or a place in the order."""
    name: str
    person: str | None = None
    platform: str = ""
    taste: int | None = None
    level: str | None = None
    """A computer player's own level, in place of the table's."""
    presence: Presence = Presence.HERE
    grouped: bool = False
    """They read the news in the table's group."""
    missed: int = 0
    wins: int = 0
    preferences: dict[str, str] = field(default_factory=dict)
    wait: Wait | None = None
    stood_in: list[Entry] = field(default_factory=list)
    """The latest moves that a stand-in has made since the person's own."""

    @property
    def given_up(self) -> bool:
        return self.presence in GIVEN_UP

    @property
    def present(self) -> bool:
        """A person plays this seat, not the computer."""
        return self.person is not None and self.presence is _HERE

    @property
    def away(self) -> bool:
        """A stand-in plays this seat until its person says `BACK`."""
        return self.presence in (Presence.AWAY, Presence.REPLACED)

    @property
    def held(self) -> bool:
        """It is a person's seat, whether or not they are here now."""
        return self.person is not None and self.presence not in GIVEN_UP


class Place(StrEnum):
    QUEUE = "queue"
    """They will have a seat at the next deal."""
    WATCHERS = "watchers"


@dataclass(slots=True)
class Visitor(_Named):
    """What a table knows about a person, apart from any seat of theirs."""

    person: str
    name: str = ""
    """It is empty unless they have a place, or have asked to come back."""
    place: Place | None = None
    grouped: bool = False
    is_banned: bool = False
    is_asking: bool = False
    """The owner has been asked to admit them, and has not answered."""
    has_asked: bool = False
    """The owner is asked about each person only once."""
