"""The stored record of a person or a group."""

from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from typing import Literal, NamedTuple, Self

from facedown.core.language.phrases import PersonName
from facedown.core.session.records.hours import Night
from facedown.core.session.records.names import NAMELESS
from facedown.core.session.records.notes import Note
from facedown.core.session.records.spending import Spending


class Reach(StrEnum):
    UNMET = "unmet"
    """The person was seen in a group, on a platform where the host cannot write first."""
    OPEN = "open"
    GONE = "gone"
    OPTED_OUT = "opted out"


class Source(IntEnum):
    """Where a language has come from. A lower source never replaces a higher one."""

    HOST = 0
    TABLE = 1
    PLATFORM = 2
    CHOICE = 3


class Kind(StrEnum):
    """What the host has asked a person, apart from their game's prompt."""

    FILL_SLOT = "fill slot"
    """The next argument of an unfinished command, which is called a draft."""
    CONFIRM = "confirm"
    CONFIRM_GRAVE = "confirm grave"
    SEND_TALK = "send chat"
    CHOOSE_TABLE = "choose table"


@dataclass(frozen=True, slots=True, eq=False)
class OpenQuestion:
    kind: Kind
    text: str
    """The proposed commands, one to a line, or the message whose table is to be chosen."""
    turns: dict[str, int | None]
    """For each table concerned, its code ("" for no table) and the turn that was open there."""
    asked_at: float = 0
    said: str = ""
    """The sentence that a draft came from, if that has values for the slots still to come."""


@dataclass(slots=True)
class Profile:
    """All that `FORGET ME` erases, besides the address."""

    name: str = ""
    handle: str = ""
    """What others type after `@` to mean this person, where the platform has handles."""
    remembered: str = ""
    """The text that the adapter has stored with `Host.remember`."""
    last_name: str = ""
    """The name that they last had at a table, for a group's standings and for `ADMIT`."""
    language: str = ""
    """A language code, or empty for the host's default."""
    language_from: Source = Source.HOST
    offered_language: bool = False
    greeted: bool = False
    loud: bool = False
    primed: list[str] = field(default_factory=list)
    knows_codes: bool = False
    played: dict[str, int] = field(default_factory=dict)
    won: dict[str, int] = field(default_factory=dict)
    preferences: dict[str, str] = field(default_factory=dict)
    settings: dict[str, dict[str, str]] = field(default_factory=dict)
    """By game, the settings of the last table that they owned."""
    company: list[str] = field(default_factory=list)
    """The marked name of each person whom they have played with, newest last."""
    takes_invitations: bool = True
    invited_at: float | None = None
    invited_to: str = ""
    """The code in their last invitation, until they decline it."""
    tables: list[str] = field(default_factory=list)
    """The codes of the tables that they have been at, newest last."""
    groups: list[str] = field(default_factory=list)
    """Ids of the groups that list this person."""
    questions: list[OpenQuestion] = field(default_factory=list)
    wrote: float = 0
    """When the person last wrote while they were at several tables."""
    zones: list[str] = field(default_factory=list)
    night: Night | None = None
    """`zones` and `night` are empty unless the person has chosen them."""
    awake: tuple[float, float] = (0, 0)
    talks: bool = False
    last_line: int = 0
    """A checksum of the last line of their latest text that had several."""
    correctable: str = ""
    """The platform's id for their latest message, if that did nothing."""
    misses: int = 0
    last_miss: int = 0
    missed_at: float = 0
    spending: Spending = field(default_factory=Spending)


@dataclass(frozen=True, slots=True)
class Live:
    """A sent message whose buttons still work. `Chat.live` holds one for each table code."""

    ref: str
    note: Note


class Allowance(NamedTuple):
    """A day's budget, and one person's share of it."""

    day: int
    whole: int
    share: int
    part: Literal["all", "extras", "seatless"] = "all"
    """Which limit ran out: the whole share, or the part for extras or for someone with no seat."""


@dataclass(slots=True)
class Member:
    """What a group remembers of a person. Their name stays in their own record."""

    played: int = 0
    won: int = 0
    wants_next: bool = False


@dataclass(slots=True)
class Chat:
    id: str
    """A keyed hash of the platform and the address."""
    platform: str
    address: str = field(default="", repr=False)
    """The address is empty for someone forgotten, and for an IP address's rate-limit record."""
    is_group: bool = False
    reach: Reach = Reach.UNMET
    blocked: bool = False
    at: list[str] = field(default_factory=list)
    """The codes of the chat's tables, the one in focus last. `Table.has` overrules this list."""
    members: dict[str, Member] = field(default_factory=dict)
    profile: Profile = field(default_factory=Profile, repr=False)
    tallies: dict[str, tuple[float, int]] = field(default_factory=dict)
    """For each limit, when its window began and the count in it."""
    live: dict[str, Live] = field(default_factory=dict, repr=False)
    spent: tuple[int, int] = (0, 0)
    """A day, and the cost of what was sent to this chat on that day."""
    spent_seatless: tuple[int, int] = (0, 0)
    """Like `spent`, but only for what was sent while the person had no seat."""
    only_visits: bool = False
    """The person only watches or queues. This is kept up to date only where there is a budget."""
    notified: Allowance | None = None
    """The daily allowance for which we last sent an out-of-texts notice."""
    window_closes: float | None = None
    """With `Traits.window`, the wall time from which the host must wait for them to write."""
    knocked: float | None = None
    """The value of `window_closes` for which they have been sent a knock."""
    redacted: int = 0
    """The serial number of the last erasure that changed this chat's mail."""

    @property
    def shown(self) -> PersonName:
        return PersonName(self.profile.last_name or NAMELESS, self.id)

    @property
    def table(self) -> str | None:
        """The code of the table in focus."""
        return self.at[-1] if self.at else None

    def language_in(self, group: Self | None) -> str:
        """Returns the person's language, or the group's if they have none of their own."""
        return self.profile.language or (group.profile.language if group else "")

    def set_language(self, code: str, source: Source) -> None:
        if code and source >= self.profile.language_from:
            self.profile.language, self.profile.language_from = code, source

    def focus(self, code: str) -> None:
        self.drop(code)
        self.at.append(code)

    def drop(self, code: str) -> None:
        self.at = [each for each in self.at if each != code]

    def must_write_first(self, wall: float) -> bool:
        return self.window_closes is not None and self.window_closes <= wall

    @property
    def shut_out(self) -> bool:
        return self.blocked or self.reach is Reach.OPTED_OUT

    def as_hash(self) -> "Chat":
        """Returns the minimal record that keeps a block or an opt-out in force."""
        return Chat(self.id, self.platform, reach=self.reach, blocked=self.blocked)
