"""The stored records of what a table is waiting for: a seat's prompt, or a phase's deadline."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Unsent:
    """A prompt that the platform has not yet accepted. Its timer stands still meanwhile."""

    posted: float
    """When the prompt was first posted, in table time. This also identifies its ticket."""
    to_next_step: float | None = None
    """The seconds from the send until the prompt's reminder or deadline."""


@dataclass(slots=True)
class Wait:
    """An open prompt, and its timer. `context/timers.py` has the rules."""

    id: int
    since: float
    """When the timer last started, on the clock of the seat's platform."""
    spent: float = 0
    """The seconds that the timer had counted before `since`."""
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


@dataclass(slots=True)
class Countdown:
    """The deadline of the game's present phase. `context/countdowns.py` has the rules."""

    title: str
    is_hidden: bool
    left: float | None
    """The seconds left when the countdown last started or stopped. None is no limit."""
    ends: float | None = None
    """The deadline in table time, or None while the countdown stands still."""
    reminds: float = 0
    reminded: bool = False
    has_run_out: bool = False
    lost: dict[str, float] = field(default_factory=dict)
    """For each player's platform, the total of its outages when the countdown last started."""
