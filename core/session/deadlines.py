"""What happens when nobody says anything: reminders, stand-ins and expiry."""

from facedown.core.language.text import flourish
from facedown.core.session import play, presence, timer
from facedown.core.session.notes import Urgency
from facedown.core.session.sitting import Sitting
from facedown.core.session.table import Phase, Presence, Table

MISSES_TO_GO = 2
OUTAGE_RECHECK = 5


def _silence(table: Table) -> tuple[float, str]:
    if table.parked:
        return 30 * timer.DAY, "a month"
    return (timer.DAY, "a day") if table.phase is Phase.LOBBY else (7 * timer.DAY, "a week")


def expiry(table: Table) -> float:
    return table.touched + _silence(table)[0]


def _time_left(sitting: Sitting, number: int) -> tuple[float, float] | None:
    """Seconds until the seat's reminder or deadline, whichever is next, and until the deadline."""
    seat = sitting.table.seats[number]
    if not seat.wait or sitting.table.parked:
        return None
    lapses = sitting.match.prompt(number).seconds
    allowed = lapses or timer.time_allowed(sitting.scene, sitting.table)
    if not allowed:
        return None
    moment = sitting.scene.moment
    left = seat.wait.since + allowed - moment.clock(seat.platform)
    step = left if lapses or seat.wait.reminded else left - allowed / 2
    return (max(step, OUTAGE_RECHECK) if seat.platform in moment.failing else step), left


def next_deadline(sitting: Sitting) -> float | None:
    table = sitting.table
    if not table.open:
        return None
    times = (_time_left(sitting, number) for number in range(len(table.seats)))
    return min([expiry(table), *(sitting.scene.now + time[0] for time in times if time)])


def fire(sitting: Sitting) -> None:
    table = sitting.table
    if table.open and sitting.scene.now >= expiry(table):
        play.close(sitting, f"Table {table.code} closed after {_silence(table)[1]} of silence.")
    for number, seat in enumerate(table.seats):
        if not seat.wait or number not in sitting.match.awaited:
            continue
        time = _time_left(sitting, number)
        # The margin absorbs rounding in the stored deadline.
        if not seat.wait or not time or time[0] > 0.001:
            continue
        if time[1] > 0.001:
            seat.wait.reminded = True
            left = timer.spell(round(time[1], -1) if time[1] > 60 else time[1])
            remind(sitting, number, f"{left} left, {seat.name}, before a stand-in moves for you.")
        else:
            _stand_in(sitting, number)
    play.play_on(sitting)


def remind(sitting: Sitting, number: int, text: str) -> None:
    sitting.whisper(number, flourish("⏰") + text, Urgency.NOW)
    sitting.repeat.add(number)


def _stand_in(sitting: Sitting, number: int) -> None:
    match, seat = sitting.match, sitting.table.seats[number]
    missed = not match.prompt(number).seconds
    if missed:
        seat.missed += 1
        sitting.tell(f"{flourish('⏰')}Time's up for {seat.name}. A stand-in moves.", now=[number])
    play.make(sitting, number, move := match.computer_move(number))
    while move.verb.repeats and number in match.awaited and move.verb in match.prompt(number).moves:
        play.make(sitting, number, move := match.computer_move(number))
    if seat.missed >= MISSES_TO_GO and missed and not match.outcome:
        presence.go(sitting, number, Presence.IDLE)
        sitting.repeat.add(number)
