"""Every rule about the one deadline of a game's phase. While there is one, seats have no timers.

Nothing here may depend on who is awaited, or on who has written lately, since in a hidden phase
either would give a role away. So a deadline does not wait for a prompt that is held up.
"""

from math import inf

from facedown.core.games.phases import Deadline
from facedown.core.language.durations import seconds_in
from facedown.core.session.context.settings import TIMER
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.records.waits import Countdown


def follow_game(sitting: Sitting) -> None:
    """Replaces the countdown if the game's last step has changed the phase."""
    table, phase = sitting.table, sitting.match.phase
    if phase.title == (table.countdown.title if table.countdown else ""):
        return
    table.countdown = None
    table.close_prompts()
    for number, seat in enumerate(table.seats):
        seat.may_mean_to_whisper |= len(phase.heard_by.get(number, ())) > 1
    if phase.deadline:
        table.phases += 1
        seconds = _length(sitting, phase.deadline, is_hidden=phase.hidden)
        table.countdown = Countdown(phase.title, phase.hidden, seconds)


def _length(sitting: Sitting, deadline: Deadline, *, is_hidden: bool) -> float | None:
    """Returns a phase's seconds. `SET timer` overrides them, but a hidden phase ignores `off`."""
    usual = deadline.slow_seconds if sitting.is_slow else deadline.seconds
    timer = sitting.table.settings.get(TIMER.name, "auto")
    return None if timer == "off" and not is_hidden else seconds_in(timer) or usual


def start_or_stop(sitting: Sitting) -> None:
    """Stops the countdown if the table is paused, parked or deserted, and otherwise starts it."""
    table, time = sitting.table, sitting.time
    if not (countdown := table.countdown) or countdown.left is None:
        return
    if table.timers_paused or table.parked or table.is_deserted:
        if (end := ends_at(sitting)) is not None:
            countdown.left = min(countdown.left, max(0, end - sitting.now))
            countdown.ends = None
    elif countdown.ends is None:
        countdown.ends = _after(sitting, countdown.left)
        countdown.reminds = _after(sitting, countdown.left / 2)
        platforms = {seat.platform for seat in table.seats if seat.present}
        countdown.lost = {each: time.lost.get(each, 0) for each in platforms}


def _after(sitting: Sitting, seconds: float) -> float:
    """Returns the table time at which every player still in will have had this long awake."""
    wall, seats, out = sitting.time.wall, sitting.table.seats, sitting.match.phase.out
    is_paced = sitting.setup.pacing_enabled
    people = [n for n, seat in enumerate(seats) if is_paced and seat.present and n not in out]
    end = max((sitting.hours(n).after(wall, seconds) for n in people), default=wall + seconds)
    return round(sitting.now + end - wall, 3)


def _delay(sitting: Sitting, countdown: Countdown) -> float:
    """Returns the longest time for which any player's platform has been unable to receive."""
    return max(
        (sitting.time.lost.get(each, 0) - at for each, at in countdown.lost.items()), default=0
    )


def ends_at(sitting: Sitting) -> float | None:
    """Returns the deadline in table time, or None if nothing is counting down."""
    countdown = sitting.table.countdown
    if not countdown or countdown.ends is None:
        return None
    return countdown.ends + _delay(sitting, countdown)


def next_step(sitting: Sitting) -> float:
    """Returns the table time of the reminder or of the deadline, whichever is next."""
    countdown = sitting.table.countdown
    if not countdown or countdown.ends is None:
        return inf
    step = countdown.ends if countdown.reminded else countdown.reminds
    return step + _delay(sitting, countdown)


def is_held_up(sitting: Sitting) -> bool:
    countdown = sitting.table.countdown
    return bool(countdown and countdown.lost.keys() & set(sitting.time.inbound_down))


def is_over(sitting: Sitting) -> bool:
    """True if time is up, or all have moved and the rest of the phase would serve no purpose."""
    table, phase = sitting.table, sitting.match.phase
    assert table.countdown
    # After the last move, a phase goes on only to let people talk and to hide who moved last.
    is_anyone_in = any(seat.present and n not in phase.out for n, seat in enumerate(table.seats))
    is_needless = table.countdown.left is None or not is_anyone_in or len(sitting.audience()) == 1
    return table.countdown.has_run_out or (is_needless and not phase.awaited)
