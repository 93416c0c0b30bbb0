"""The view of a table. A view is a copy, so later changes to the table do not affect it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from facedown.core.cards import Card
from facedown.core.games.game import Prompt
from facedown.core.games.layout import Layout
from facedown.core.games.match import AnyGame
from facedown.core.games.setting import Setting
from facedown.core.language.attribution import Attribution
from facedown.core.language.catalogue import Language
from facedown.core.language.phrases import Name, PersonName, Text
from facedown.core.language.verbs import Move, Options, Verb
from facedown.core.session.context.timers import Due
from facedown.core.session.records.notes import Button
from facedown.core.session.records.table import Presence


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    DESERTED = "deserted"
    """No person is present."""
    PARKED = "parked"
    """The table's game has hit a bug, or is not installed."""
    OVER = "over"
    CLOSED = "closed"


class Player(NamedTuple):
    name: Name
    tag: str
    presence: Presence
    is_computer: bool
    remark: Text
    """Why no person is playing the seat, if none is."""
    in_group: bool
    wins: int
    is_out: bool = False

    @property
    def is_present(self) -> bool:
        return not self.is_computer and self.presence is Presence.HERE


class Awaited(NamedTuple):
    """A seat that has an open prompt."""

    is_asleep: bool
    due: Due | None
    """None if the seat has no timer."""
    is_held_up: bool
    """True if the prompt cannot be sent, so the seat's timer is standing still."""

    def seconds_left(self, wall: float) -> float | None:
        """Returns None unless the seat's timer is running."""
        if not self.due or self.is_asleep or self.is_held_up:
            return None
        return round(self.due.deadline - wall, 1)


class PhaseView(NamedTuple):
    """A phase that has a deadline."""

    title: Text
    number: int
    ends: float | None
    """The deadline in wall time, or None if the timers are paused or off."""
    buttons: Sequence[Move]


class VisitorView(NamedTuple):
    name: PersonName
    wants_seat: bool
    is_asking: bool
    """True if the owner has been asked to admit this visitor."""


class Lobby(NamedTuple):
    seats_short: int
    room: int
    tables_needed: int
    """A large group's lobby is dealt as several tables."""
    ways_in: Mapping[str, Text]
    """How to join, by platform."""
    games: Sequence[AnyGame]
    last_news: Text
    is_slow: bool


@dataclass(slots=True, eq=False)
class PublicView:
    """What everyone may see. All of a table's readers share one."""

    code: str
    game_name: str
    game: AnyGame | None
    """None if the game is not installed."""
    status: Status
    deals: int
    players: tuple[Player, ...]
    awaited: Mapping[int, Awaited]
    """The seats that have an open prompt. A hidden phase lists none."""
    phase: PhaseView | None
    visitors: Sequence[VisitorView]
    owner: int | None
    is_owner_absent: bool
    settings: tuple[tuple[Setting, str], ...]
    lobby: Lobby | None
    group_platform: str
    has_just_ended: bool
    wall: float
    """The wall time at which the view was built."""

    @property
    def names(self) -> list[Name]:
        return [each.name for each in self.players]

    @property
    def tags(self) -> list[str]:
        return [each.tag for each in self.players]

    @property
    def computers(self) -> int:
        return sum(each.is_computer for each in self.players)


@dataclass(slots=True)
class Question:
    """A seat's open prompt, and how far the player has got with their answer."""

    id: int
    prompt: Prompt
    begun: Move | None
    options: Options
    """The choices for the next part of `begun`."""
    card_in_mind: Card | None
    """A card that the player named before the move had reached its slot."""
    example: Move | None
    """A legal answer, for a surface with no buttons."""


@dataclass(slots=True)
class TableView:
    """What one participant may see. An onlooker has no seat, and is shown nothing secret."""

    table: PublicView
    seat: int | None
    actions: frozenset[str]
    """The host's commands that are worth a control just now."""
    hand: Sequence[Any] = ()
    secret: Text = ""
    question: Question | None = None
    asides: Sequence[Verb] = ()
    attribution: Attribution | None = None
    zones: Sequence[str] = ()
    """The time zones in which to give the reader's deadline."""
    board: Text = ""
    """For an onlooker, the game's public state."""
    mentions: Mapping[int, str] = field(default_factory=dict)
    """For a group, how to get the attention of each awaited seat."""
    others_are_playing: bool = False
    """For a group, True if another of its tables has yet to finish."""

    @property
    def me(self) -> Player:
        assert self.seat is not None
        return self.table.players[self.seat]

    def attributed(self, text: Text) -> Text:
        """Returns a game's text with its names marked, so that it may be stored."""
        return self.attribution.of_text(text) if self.attribution else text


class Pending(NamedTuple):
    """What the host has asked someone, apart from their game's prompt."""

    suggestion: Text
    question: Text
    choices: Sequence[Button]


class Account(NamedTuple):
    name: str
    language: Language
    tables: Sequence[str]
    """The codes of the person's tables, with the one in focus last."""
    played: Mapping[str, int]
    won: Mapping[str, int]
    erasures: int
    """A number that changes whenever something is erased from what the person was sent."""
    pending: Mapping[str, Pending]
    """The open questions by table code, or under "" for those at no table."""


class Ending(NamedTuple):
    winners: Sequence[int]
    verdict: Text
    reveal: Text


@dataclass(slots=True)
class TableScreen:
    view: TableView
    layout: Layout
    reader: str
    ending: Ending | None
    moved_to: str
    """The table that one of its players has opened since."""
    clues: Text
    """What is known about the player whom an unfinished answer names."""


class Screen(NamedTuple):
    """The state that is sent to a page with each note."""

    account: Account
    table: TableScreen | None
    """None if the reader is not at the note's table."""
