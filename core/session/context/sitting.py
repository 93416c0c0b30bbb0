"""A table while one input works on it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import fields, replace
from math import ceil
from operator import attrgetter
from typing import TYPE_CHECKING, TypeAlias

from facedown.core.cards import show
from facedown.core.games.game import Event
from facedown.core.games.match import AnyGame, Match, Saved
from facedown.core.games.setting import Setting
from facedown.core.language.attribution import with_typed_names
from facedown.core.language.durations import DAY, MINUTE, seconds_in
from facedown.core.language.phrases import Text, phrase
from facedown.core.language.refusals import Refusal
from facedown.core.language.verbs import Move, Verb
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.context.settings import TIMER, settings_of
from facedown.core.session.records import names
from facedown.core.session.records.hours import Hours
from facedown.core.session.records.table import GROUP_SEATS, Seat, Stage, Table, Visitor

if TYPE_CHECKING:
    from facedown.core.session.context.context import Context

OWNERS_SILENCE = 10 * MINUTE
GAME_MISSING = phrase(
    "The host has taken this game away. The table is saved until it returns; {LEAVE} moves on."
)

_Outline: TypeAlias = tuple[object, ...]
"""A snapshot of all that a footer depends on. Outlines are only ever compared."""
_Question: TypeAlias = tuple[Text, str]
"""A prompt's text, and the hand above it."""
_NOT_IN_OUTLINE = {
    "countdown", "deadline", "faults", "finished", "last_seat_id", "last_talk", "log", "moved_to",
    "moves_since_post", "owner_heard", "owners", "platforms_missing", "prompts", "saved", "seats",
    "settings", "slow", "touched", "visitors", "warned",
}  # fmt: skip
_drawn = attrgetter(*(each.name for each in fields(Table) if each.name not in _NOT_IN_OUTLINE))
"""A change to any other field of a table, a new one included, outdates its footers and pages."""


class Sitting:
    """A table and its match. It snapshots the table, so no command has to report its changes."""

    def __init__(self, context: Context, table: Table) -> None:
        self.context, self.table = context, table
        self.setup, self.time, self.now = context.setup, context.time, context.now
        self.moves_made = self.moves_seen = 0
        """The game's steps in this input, and how many of them were public."""
        self.last_events: Sequence[Event] = ()
        self.last_answer: tuple[Verb, int] | None = None
        """The verb with which this input has answered a prompt, and the step that followed."""
        self._match: Match | None = None
        self._was_open, self._at_first = table.open, self._outline()
        self._deals_at_first, self._visitors_at_first = table.deals, self._visitors()
        self._phases_at_first = table.phases
        self._was_waiting = {seat.id for seat in table.seats if seat.wait}
        self._questions: dict[int, _Question] = {}
        """What each waiting seat was being asked, before another seat's move."""
        self._shown: dict[str, _Outline] = {}
        """For a chat that this input has given a footer, the table as it then stood."""
        self._repeats: dict[int, bool] = {}
        """The seats whose footer is to be shown again, and whether it must be in full."""
        self.has_headline = self.wants_post = False
        """`has_headline` lets the board be posted as a new message; `wants_post` forces that."""

    @property
    def has_game(self) -> bool:
        return self.table.game in self.setup.games

    @property
    def is_dealt(self) -> bool:
        """True if the table has a match, finished or not, whose game's code can be run."""
        has_match = bool(self._match or self.table.saved) and self.table.stage is not Stage.LOBBY
        return has_match and self.has_game and not self.table.parked

    @property
    def game(self) -> AnyGame:
        if not self.has_game:
            raise Refusal(GAME_MISSING)
        return self.setup.games[self.table.game]

    @property
    def match(self) -> Match:
        if not self._match:
            table, chairs = self.table, self.table.chairs
            kept = self.context.records.match(table)
            assert table.saved
            self._match = kept or Match.load(self.game, chairs, table.saved, self.setup.stacks)
            if self._match.chairs != chairs:
                self._match.seat(chairs)
        return self._match

    @property
    def saved_match(self) -> tuple[Saved, Match] | None:
        """The saved state and the loaded match, if both exist and agree."""
        saved, match = self.table.saved, self._match
        is_same = saved and match and (saved.seed, saved.step) == (match.seed, match.step)
        return (saved, match) if saved and match and is_same else None

    @property
    def most_people(self) -> int:
        """The most people who may join. A group's lobby is split into tables if need be."""
        return GROUP_SEATS if self.table.group else self.game.seats[-1]

    @property
    def seats_free(self) -> int:
        return max(0, self.game.seats[-1] - len(self.table.staying))

    @property
    def tables_needed(self) -> int:
        return max(1, ceil(self.table.seats_held / self.game.seats[-1]))

    @property
    def seats_short(self) -> int:
        """The players still needed. In a group two people will do, as computers fill the rest."""
        is_filled = self.table.group and self.table.seats_held > 1
        return 0 if is_filled else max(0, self.game.seats.start - len(self.table.staying))

    @property
    def settings(self) -> list[tuple[Setting, str]]:
        chosen = self.table.settings
        return [(s, chosen.get(s.name, s.values[0])) for s in settings_of(self.game)]

    def value_of(self, setting: Setting) -> str:
        return next((now for each, now in self.settings if each is setting), setting.values[0])

    @property
    def beside(self) -> list[Table]:
        """The other tables in this table's group."""
        group = self.context.chat(self.table.group)
        tables = self.context.tables_of(group) if group else []
        return [each for each in tables if each is not self.table]

    # Time

    @property
    def is_slow(self) -> bool:
        """A game stays slow when its last texter goes, since the others are used to its pace."""
        table, traits = self.table, self.setup.traits_of
        platforms = (traits(seat.platform) for seat in table.seats if seat.held)
        return table.slow or any(each.slow or each.metered for each in platforms)

    @property
    def time_allowed(self) -> float | None:
        """The seconds for one move, or None if there is no limit."""
        if (timer := self.table.settings.get(TIMER.name, "auto")) != "auto":
            return seconds_in(timer)
        return DAY if self.is_slow else 3 * MINUTE

    @property
    def owner_absent_from(self) -> float:
        patience = (self.time_allowed or DAY) if self.is_slow else OWNERS_SILENCE
        return self.table.owner_heard + patience

    @property
    def is_owner_absent(self) -> bool:
        """True if the owner is awaited or long silent, so any player may keep the game going."""
        owner = self.table.owners_seat
        is_awaited = owner is not None and self.table.seats[owner].wait and not self.table.is_hidden
        return bool(is_awaited) or self.now >= self.owner_absent_from

    def hours(self, number: int) -> Hours:
        person = self.table.seats[number].person
        hours = self.setup.hours_of(self.context.peek(person)) if person else Hours()
        # Counting a recent writer as awake would reveal who has acted in a hidden phase.
        return replace(hours, awake=(0, 0)) if self.table.countdown else hours

    def is_asleep(self, number: int) -> bool:
        return self.setup.pacing_enabled and self.hours(number).is_asleep(self.time.wall)

    def must_write_first(self, number: int) -> bool:
        person = self.table.seats[number].person
        return bool(person and self.context.peek(person).must_write_first(self.time.wall))

    # Who hears the table

    def to(self, chat: str) -> Recipient:
        return self.context.to(self.context.peek(chat), self.table.code)

    def to_seat(self, number: int) -> Recipient:
        person = self.table.seats[number].person
        assert person
        return self.to(person)

    def to_group(self) -> Recipient:
        assert self.table.group
        return self.to(self.table.group)

    def onlookers(self) -> list[Recipient]:
        """Returns the chats that hear only what is public: the group and the watchers."""
        watchers = [self.to(each.person) for each in self.table.watchers]
        return [self.to_group(), *watchers] if self.table.group else watchers

    def audience(self) -> list[tuple[Recipient, int | None]]:
        """Returns every chat that hears the table, with its seat number if it has one."""
        seats = [(self.to_seat(n), n) for n, seat in enumerate(self.table.seats) if seat.held]
        return [*((to, None) for to in self.onlookers()), *seats]

    def has_board(self, onlooker: Recipient) -> bool:
        """True if the onlooker follows the game in one message, which is edited in place."""
        return onlooker.traits.edits and self.table.stage is Stage.PLAYING

    @property
    def group_has_card(self) -> bool:
        """True if the group sees the lobby as one message, which is edited in place."""
        edits = self.setup.traits_of(self.table.group_platform).edits
        return edits and self.table.stage is Stage.LOBBY

    # Changing the game

    def deal(self, starter: int | None) -> list[Event]:
        table, seed = self.table, f"{self.setup.random.getrandbits(256):064x}"
        self._match, events = Match.deal(
            self.game, table.chairs, table.settings, seed, self.setup.stacks, starter
        )
        return events

    def apply(self, number: int, move: Move) -> list[Event]:
        """Makes a checked move, and closes the seat's prompt if the move answers it."""
        table, match = self.table, self.match
        if table.seats[number].wait and move.verb in match.prompt(number).moves:
            table.seats[number].wait = None
        for other, seat in enumerate(table.seats):
            if seat.wait and other not in self._questions:
                self._questions[other] = self._question(other)
        self.moves_made += 1
        self.moves_seen += not table.is_hidden
        return match.apply(number, move)

    def pass_deadline(self) -> list[Event]:
        self.table.countdown = None
        self.table.close_prompts()
        self.moves_made += 1
        self.moves_seen += 1
        return self.match.pass_deadline()

    def forget(self, number: int) -> None:
        """Has the game erase a player's words. If that raises, the match is unchanged."""
        match = self.match.without(number)
        self.table.saved, self._match = match.save(), match

    def rename(self, seat: Seat | Visitor, wanted: str) -> None:
        # Someone who was removed, and asks to come back, is both a seat and a visitor.
        others = [
            other.name
            for other in self.table.everyone
            if other is not seat and not (seat.person and other.person == seat.person)
        ]
        seat.name = names.unique(wanted, others, self.setup.reserved)
        if person := self.context.chat(seat.person):
            person.profile.last_name = seat.name
        self.reseat()

    def reseat(self) -> None:
        """Gives the game each seat's current name and preferences."""
        for seat in self.table.seats:
            has_any = seat.held and self.context.peek(seat.person).profile.preferences
            if has_any and (person := self.context.chat(seat.person)):
                # An insult may name someone and outlive this table, so mark names for erasure.
                others = [each.shown for each in self.table.everyone if each is not seat]
                kept = person.profile.preferences
                kept |= {verb: with_typed_names(words, others) for verb, words in kept.items()}
                seat.preferences = dict(kept)
        if self._match:
            self._match.seat(self.table.chairs)

    # What has changed

    def _outline(self) -> _Outline:
        table, is_open = self.table, not self.table.is_hidden
        seats = [(s.name, s.person, s.presence, is_open and bool(s.wait)) for s in table.seats]
        may_deal = table.stage is Stage.LOBBY and self.is_owner_absent
        return _drawn(table), seats, dict(table.settings), table.parked, self.moves_seen, may_deal

    def _visitors(self) -> _Outline:
        return tuple((v.name, v.place, v.is_asking) for v in self.table.visitors.values())

    def outdate(self) -> None:
        """Marks every footer and page as out of date, because time alone has changed them."""
        self._at_first = ()

    def _question(self, number: int) -> _Question:
        return self.match.prompt(number).text, show(self.game.hand(self.match.view(number)))

    def has_new_question(self, number: int) -> bool:
        """True if someone else's move has changed this seat's open prompt."""
        return number in self._questions and self._questions[number] != self._question(number)

    @property
    def has_changed(self) -> bool:
        """True if anything that a page draws has changed in this input."""
        return self._outline() != self._at_first or self._visitors() != self._visitors_at_first

    @property
    def has_just_ended(self) -> bool:
        return self._was_open and not self.table.open

    @property
    def has_progressed(self) -> bool:
        """True if this input has dealt, made a move or ended the game."""
        return self.moves_made > 0 or self.table.deals > self._deals_at_first or self.has_just_ended

    @property
    def has_new_countdown(self) -> bool:
        return bool(self.table.countdown) and self.table.phases > self._phases_at_first

    def was_waiting(self, number: int) -> bool:
        return self.table.seats[number].id in self._was_waiting

    def awaits_the_same_seats(self) -> bool:
        waiting = {seat.id for seat in self.table.seats if seat.wait}
        return bool(waiting) and waiting == self._was_waiting

    def outdated(self) -> set[str]:
        """Returns the chats whose footer no longer fits the table."""
        if not (self._was_open or self.table.open):
            return set()
        now, chats = self._outline(), (to.chat for to, _ in self.audience())
        return {chat for chat in chats if self._shown.get(chat, self._at_first) != now}

    def shown_to(self, chat: str) -> None:
        """Records that a chat has a footer for the table as it is now, and needs no other."""
        self._shown[chat] = self._outline()
        if (number := self.table.seat_of(chat)) is not None:
            self._repeats.pop(self.table.seats[number].id, None)

    def repeat_footer(self, number: int, *, in_full: bool = True) -> None:
        """Has a seat shown its footer when this input ends, even if nothing has changed."""
        id = self.table.seats[number].id
        self._repeats[id] = in_full or self._repeats.get(id, False)

    def wants_full_repeat(self, number: int) -> bool:
        return self._repeats.get(self.table.seats[number].id, False)

    def wants_repeat(self, number: int) -> bool:
        return self.table.seats[number].id in self._repeats
