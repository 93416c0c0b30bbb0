"""The one record that all processes share: the heartbeat, the outages and the day's spending."""

import secrets
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple

from facedown.core.language.durations import DAY
from facedown.core.session.records.spending import Spending

PULSE = 2
"""Seconds between heartbeats."""
FOLD_SECONDS = 58
"""How long news waits to be folded into one text: just inside the minute promised to players."""
DRAIN = 15
"""After downtime, the seconds in which waiting input comes in before any deadline fires."""
TROUBLE_SECONDS = 900
DOUBT_SECONDS = DAY
"""A wrong clock looks like downtime, so retention counts a gap only once it has stood this long."""


class Trouble(NamedTuple):
    """A problem that expires unless it is reported again, so a dead process leaves none behind."""

    problem: str
    until: float
    deafens: str | None
    """The platform whose players cannot be heard meanwhile, so that their timers stop."""


class Alert(NamedTuple):
    """The last alert that the operator was sent about one source of problems."""

    at: float = 0
    times: int = 0
    """How many times the problem has started. The count is dropped after a day without it."""
    is_open: bool = False


class Scrub(NamedTuple):
    """The last time that deleted data was cleared from the database's files."""

    at: float
    """In table time."""
    erasures: int


@dataclass(slots=True)
class SharedState:
    heartbeat: float
    secret: str = field(default_factory=lambda: secrets.token_hex(32), repr=False)
    """The key for hashing addresses."""
    version: int = 0
    """A random number, renewed when any other row changes. A count could recur after failover."""
    last_note: int = 0
    downtime: float = 0
    """Total seconds of downtime. Table time is wall time less this, so it moves every deadline."""
    trusted_downtime: float = 0
    """The part of `downtime` that counts towards deleting data."""
    doubted_downtime: tuple[float, float] | None = None
    """A later value of `downtime`, and the table time from which it will be trusted."""
    draining_until: float = 0
    purged: float = 0
    erasures: int = 0
    """How many erasures there have ever been."""
    scrubbed: Scrub | None = None
    goodbyes: dict[int, float] = field(default_factory=dict)
    """The notes that hold an erased address, and the table time at which each is dropped."""
    fitted_to: list[str] = field(default_factory=list)
    """The games and platforms that the open tables were last checked against."""
    trouble: dict[str, Trouble] = field(default_factory=dict)
    """The reported problems, by the source name that health shows."""
    lost: dict[str, float] = field(default_factory=dict)
    """By platform, the total seconds for which its input was down while a host was running."""
    spent: dict[str, tuple[int, int]] = field(default_factory=dict)
    """By platform, a day and how much of that day's budget has gone."""
    budgets: dict[str, int | None] = field(default_factory=dict)
    """Each platform that was on when a host last started, with its daily budget."""
    spending: dict[str, Spending] = field(default_factory=dict)
    """Spending by platform. Games are counted under "", since one table may mix platforms."""
    alerts: dict[str, Alert] = field(default_factory=dict)

    @property
    def inbound_down(self) -> set[str]:
        return {each.deafens for each in self.trouble.values() if each.deafens}

    def is_beating(self, wall: float, pulse: float) -> bool:
        """True if the heartbeat is recent: False after downtime, or a clock step either way."""
        return abs(wall - self.heartbeat) <= 2.5 * pulse

    def table_time(self, wall: float, pulse: float) -> float:
        return (wall if self.is_beating(wall, pulse) else self.heartbeat) - self.downtime

    def review_downtime(self, now: float) -> None:
        """Trust a gap that has not been undone in a day of running. `now` is table time."""
        if self.doubted_downtime and now >= self.doubted_downtime[1]:
            # The median trusts only the part of the change that was there both then and now.
            values = self.trusted_downtime, self.doubted_downtime[0], self.downtime
            self.trusted_downtime, self.doubted_downtime = median(values), None
        if not self.doubted_downtime and self.downtime != self.trusted_downtime:
            self.doubted_downtime = self.downtime, now + DOUBT_SECONDS

    def record_heartbeat(self, wall: float, pulse: float) -> None:
        gap, set_back = wall - self.heartbeat, 0.0
        if not self.is_beating(wall, pulse):
            self.downtime += gap
            self.draining_until, set_back = wall + DRAIN, min(gap, 0)
        elif gap >= pulse or (self.trouble and gap >= 1):
            for platform in self.inbound_down:
                self.lost[platform] = self.lost.get(platform, 0) + gap
        else:
            return
        self.heartbeat = wall
        self.trouble = {
            source: each._replace(until=each.until + set_back)
            for source, each in self.trouble.items()
            if each.until + set_back > wall
        }


def day_of(wall: float) -> int:
    return int(wall // DAY)


def midnight_after(wall: float) -> float:
    return (day_of(wall) + 1) * DAY


def spent_today(spent: tuple[int, int] | None, wall: float) -> int:
    """Returns today's cost from a (day, cost) pair. A clock set back does not begin a new day."""
    return spent[1] if spent and spent[0] >= day_of(wall) else 0
