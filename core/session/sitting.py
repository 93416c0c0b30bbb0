"""A table while one input is being handled, and who at it hears what."""

from collections.abc import Collection, Iterable
from functools import cached_property

from facedown.core.games.game import Event
from facedown.core.games.match import AnyGame, Match
from facedown.core.games.setting import Setting
from facedown.core.session.notes import Foot, Urgency
from facedown.core.session.scene import Scene
from facedown.core.session.table import Phase, Table
from facedown.core.session.timer import TIMER

LOG_LINES = 12


class Sitting:
    def __init__(self, scene: Scene, table: Table) -> None:
        self.scene, self.table = scene, table
        self.changed = False
        """The lobby or the game has moved on, so everyone's foot is out of date."""
        self.spent: set[int] = set()
        """Seats whose prompt has closed."""
        self.repeat: set[int] = set()
        """Seats to be shown their foot again."""

    @property
    def game(self) -> AnyGame:
        return self.scene.venue.games[self.table.game]

    @cached_property
    def match(self) -> Match:
        assert self.table.saved
        chairs = [seat.chair for seat in self.table.seats]
        return Match.load(self.game, chairs, self.table.saved, self.scene.venue.stacks)

    def reseat(self) -> None:
        """Show the game a changed name or preference."""
        if "match" in vars(self):
            self.match.seat([seat.chair for seat in self.table.seats])

    @property
    def settings(self) -> dict[Setting, str]:
        chosen = self.table.settings
        return {s: chosen.get(s.name, s.values[0]) for s in (*self.game.settings, TIMER)}

    @property
    def group_has_card(self) -> bool:
        """The group's lobby is one message, edited in place."""
        return (
            self.table.phase is Phase.LOBBY and self.scene.traits(self.table.group_platform).edits
        )

    def whisper(self, number: int, text: str, urgency: Urgency, foot: Foot | None = None) -> None:
        seat = self.table.seats[number]
        if seat.person and seat.held:
            self.scene.post(seat.platform, seat.person, text, urgency, foot)

    def tell_group(self, text: str, foot: Foot | None = None) -> None:
        if self.table.group:
            self.scene.post(self.table.group_platform, self.table.group, text, Urgency.NOW, foot)

    def tell(
        self,
        text: str,
        urgency: Urgency = Urgency.LATER,
        *,
        now: Collection[int | None] = (),
        soon: Collection[int | None] = (),
        but: int | None = None,
    ) -> None:
        """Tell everyone, and some seats sooner than the rest."""
        if not self.group_has_card:
            self.tell_group(text)
        for number, seat in enumerate(self.table.seats):
            if number == but or (seat.grouped and self.table.phase is Phase.LOBBY):
                continue
            if not seat.present:
                mine = Urgency.HELD
            elif number in now:
                mine = Urgency.NOW
            elif seat.grouped:
                mine = Urgency.HELD
            else:
                mine = max(urgency, Urgency.SOON) if seat.loud or number in soon else urgency
            self.whisper(number, text, mine)

    def announce(self, events: Iterable[Event], mover: int | None) -> None:
        self.changed = True
        for event in events:
            if event.seat is None:
                self.tell(event.text, now=event.aimed_at, soon=[mover])
                self.table.log = [*self.table.log[1 - LOG_LINES :], event.text]
            elif not self.table.seats[event.seat].present:
                self.whisper(event.seat, event.text, Urgency.HELD)
            else:
                urgency = Urgency.SOON if event.seat == mover else Urgency.NOW
                self.whisper(event.seat, event.text, urgency)
