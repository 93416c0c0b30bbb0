"""All that one input can read and change. If the input hits a bug, its scene is thrown away."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import NamedTuple, Protocol

from facedown.core.cards import Card
from facedown.core.games.match import AnyGame
from facedown.core.session.chat import Chat
from facedown.core.session.notes import Foot, Note, Urgency
from facedown.core.session.table import Table
from facedown.core.session.traits import Traits


@dataclass(frozen=True)
class Venue:
    """What stays the same from one input to the next."""

    games: Mapping[str, AnyGame]
    traits: Mapping[str, Traits]
    invitations: Callable[[str], Mapping[str, str]]
    """For a table's code, how to join it on each platform."""
    limited: bool = True
    random: Random = field(default_factory=SystemRandom)
    stacks: list[list[Card]] = field(default_factory=list)


@dataclass(slots=True)
class Moment:
    """Table time, which stands still while the host is down, and the platforms' state."""

    now: float
    lost: Mapping[str, float]
    """For each platform, the seconds for which it has failed in all."""
    failing: Collection[str]
    near_budget: Collection[str]

    def clock(self, platform: str) -> float:
        return self.now - self.lost.get(platform, 0)


class Records(Protocol):
    """Fresh copies of what is stored."""

    def id_of(self, platform: str, address: str) -> str: ...

    def chat(self, id: str) -> Chat | None: ...

    def table(self, code: str) -> Table | None: ...


class Logged(NamedTuple):
    """One entry of a table's move log."""

    code: str
    deal: int
    step: int
    seat: int
    move: str


class Scene:
    def __init__(self, venue: Venue, moment: Moment, records: Records) -> None:
        self.venue, self.moment, self.records = venue, moment, records
        self.now = moment.now
        self.chats: dict[str, Chat] = {}
        self.tables: dict[str, Table] = {}
        self.notes: dict[tuple[str, str, bool], Note] = {}
        """By platform and chat. An edit in place is a note of its own."""
        self.moves: list[Logged] = []
        self.erased: list[str] = []
        """Chats whose mail, sent and unsent, is to be erased."""
        self.forwarded: list[tuple[str, str]] = []

    def traits(self, platform: str) -> Traits:
        # A table may outlive the set-up of a platform.
        return self.venue.traits.get(platform) or Traits()

    def chat(self, id: str) -> Chat | None:
        if id not in self.chats and (chat := self.records.chat(id)):
            self.chats[id] = chat
        return self.chats.get(id)

    def chat_at(self, platform: str, address: str) -> Chat:
        """The record for an address. A new one does not hold the address yet."""
        id = self.records.id_of(platform, address)
        return self.chat(id) or self.chats.setdefault(id, Chat(id, platform))

    def table(self, code: str | None) -> Table | None:
        if code and code not in self.tables and (table := self.records.table(code)):
            self.tables[code] = table
        return self.tables.get(code or "")

    def post(
        self, platform: str, chat: str, text: str, urgency: Urgency, foot: Foot | None = None
    ) -> Note:
        in_place = bool(foot and foot.in_place and self.traits(platform).edits)
        key = (platform, chat, in_place)
        note = self.notes.get(key) or self.notes.setdefault(key, Note())
        note.lines += text.splitlines()
        note.foot = foot or note.foot
        note.urgency = max(note.urgency, urgency)
        return note
