"""The stored records of what a table is waiting for: a seat's prompt, or a phase's deadline."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Unsent:
    """A prompt that is on its way. Its timer stands still meanwhile."""

    posted: float
    """When it was first posted, in table time. Its ticket is known by this."""
    to_next_step: float | None = None
    """The seconds from its being sent until its reminder or its deadline."""


@dataclass(slots=True)
class Wait:
    """An open prompt, and its timer. `context/timers.py` has the rules."""

    id: int
    since: float
    """When its timer last started, on its platform's clock."""
    spent: float = 0
    """The seconds that its timer had counted before that."""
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
    """The seconds that it had when it last started or stopped. None is no limit."""
    ends: float | None = None
    """In table time. It is None while the countdown stands still."""
    reminds: float = 0
    reminded: bool = False
    has_run_out: bool = False
    lost: dict[str, float] = field(default_factory=dict)
    """For each player's platform, the total of its outages when the countdown last started."""
