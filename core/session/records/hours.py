"""When a person may be disturbed. All times here are wall times."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from math import inf
from typing import NamedTuple

from facedown.core.language.durations import DAY, HOUR
from facedown.core.language.local_time import next_time


class Night(NamedTuple):
    """Quiet hours, in minutes after midnight. Equal times mean that there are none."""

    start: int
    end: int


USUAL_NIGHT, NO_NIGHT = Night(21 * 60, 8 * 60), Night(0, 0)
AWAKE_FOR = HOUR
"""Someone counts as awake for this long after writing. A move due at night waits as long."""


@dataclass(frozen=True, slots=True)
class Hours:
    zones: Sequence[str] = ()
    """The time zones that the person may be in. Night in any of them counts as night."""
    night: Night = NO_NIGHT
    awake: tuple[float, float] = (0, 0)
    """The start and end of the last period in which the person was known to be awake."""

    def _night_around(self, wall: float) -> tuple[float, float]:
        """Returns the start and end of the current night, or else of the next."""
        ends = [(next_time(wall, self.night.end, zone), zone) for zone in self.zones]
        return min((next_time(end - DAY + 1, self.night.start, zone), end) for end, zone in ends)

    def _is_never_quiet(self) -> bool:
        return not self.zones or self.night.start == self.night.end

    def next_awake(self, wall: float) -> float:
        if self._is_never_quiet() or self.awake[0] <= wall < self.awake[1]:
            return wall
        morning = wall
        while (night := self._night_around(morning))[0] <= morning:
            if (morning := night[1]) > wall + DAY:
                # It is always night in one of the zones.
                return replace(self, zones=self.zones[:1]).next_awake(wall)
        return self.awake[0] if wall < self.awake[0] < morning else morning

    def is_asleep(self, wall: float) -> bool:
        return self.next_awake(wall) > wall

    def _waking_stretches(self, start: float) -> Iterator[tuple[float, float]]:
        while not self._is_never_quiet():
            start = self.next_awake(start)
            bedtime = self._night_around(start)[0]
            if self.awake[0] <= start < self.awake[1]:
                bedtime = max(bedtime, self.awake[1])
            elif bedtime <= start:  # It is always night in one of the zones.
                yield from replace(self, zones=self.zones[:1])._waking_stretches(start)
            yield start, bedtime
            start = bedtime
        yield start, inf

    def after(self, start: float, seconds: float) -> float:
        """Returns the time at which this much waking time will have passed."""
        for morning, bedtime in self._waking_stretches(start):
            if morning + seconds <= bedtime:
                break
            seconds -= bedtime - morning
        return morning + seconds

    def awake_between(self, start: float, end: float) -> float:
        stretches = takewhile(lambda each: each[0] < end, self._waking_stretches(start))
        return sum(min(bedtime, end) - morning for morning, bedtime in stretches)
