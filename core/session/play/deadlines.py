"""What happens when nobody says anything: reminders, stand-ins and expiry."""

import math
from typing import NamedTuple

from facedown.core.language.durations import DAY
from facedown.core.language.phrases import Duration, Text, briefly, flourished, joined, phrase
from facedown.core.session.context import countdowns, timers
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import membership, reach, turns
from facedown.core.session.play.membership import Change
from facedown.core.session.presenters import wording
from facedown.core.session.records.notes import Footer, Urgency
from facedown.core.session.records.table import Stage
from facedown.core.session.records.waits import Countdown, Unsent, Wait
from facedown.core.session.views import building, footers, news

MISSES_TO_GO = 2
RECHECK = 5
"""The seconds after which to look again at a timer whose platform cannot receive."""
WARNING = 2 * DAY
"""A lobby's owner is warned this long before it closes, which leaves a day even after a night."""
BUTTONS_LAST = 7 * DAY
"""Buttons are removed this long after a game, since a message with live ones stays stored."""
MARGIN = 0.001
"""The seconds of slack that absorb the rounding of a stored deadline."""


class _Silence(NamedTuple):
    seconds: float
    in_words: Text


def _silence_allowed(sitting: Sitting) -> _Silence:
    if (table := sitting.table).parked:
        return _Silence(30 * DAY, phrase("a month"))
    if table.stage is Stage.LOBBY and not sitting.is_slow:
        return _Silence(DAY, phrase("a day"))
    return _Silence(7 * DAY, phrase("a week"))


def expiry(sitting: Sitting) -> float:
    return sitting.table.touched + _silence_allowed(sitting).seconds


def _warning_time(sitting: Sitting) -> float:
    """Returns when to warn a lobby's owner that it is about to close, or infinity for never."""
    table, at = sitting.table, expiry(sitting) - WARNING
    is_owed = table.stage is Stage.LOBBY and not table.parked and table.warned < table.touched < at
    return at if is_owed else math.inf


def _warn(sitting: Sitting) -> None:
    table = sitting.table
    table.warned = sitting.now
    if (owner := table.owners_seat) is not None:
        text = phrase(
            "Your table closes in {time} unless someone writes. {INVITE} repeats the invitation.",
            time=Duration.about(expiry(sitting) - sitting.now),
        )
        news.whisper(sitting, owner, text, Urgency.NOW)
        sitting.repeat_footer(owner)


def _waits_for_its_owner(sitting: Sitting) -> bool:
    """True for a lobby whose other players must be offered the deal once the owner is absent."""
    table = sitting.table
    return table.stage is Stage.LOBBY and not table.parked and table.people > 1


def _with_buttons_left(sitting: Sitting) -> list[Recipient]:
    return [to for to, _ in sitting.audience() if to.traits.edits]


def next_deadline(sitting: Sitting) -> float | None:
    table = sitting.table
    if not table.open:
        is_due = table.stage is Stage.OVER and sitting.now < table.finished + BUTTONS_LAST
        return table.finished + BUTTONS_LAST if is_due and _with_buttons_left(sitting) else None
    deadline = min(expiry(sitting), _warning_time(sitting))
    if _waits_for_its_owner(sitting) and not sitting.is_owner_absent:
        deadline = min(deadline, sitting.owner_absent_from)
    earliest = sitting.now + RECHECK if countdowns.is_held_up(sitting) else -math.inf
    deadline = min(deadline, max(countdowns.next_step(sitting), earliest))
    for number, seat in enumerate(table.seats):
        if (step := timers.next_step(sitting, number)) is not None:
            is_down = seat.platform in sitting.time.inbound_down
            deadline = min(deadline, max(step, sitting.now + RECHECK) if is_down else step)
    return deadline


def fire(sitting: Sitting) -> None:
    table = sitting.table
    if table.stage is Stage.OVER and sitting.now >= table.finished + BUTTONS_LAST:
        for to in _with_buttons_left(sitting):
            to.post("", Urgency.NOW, Footer())
    if table.open and sitting.now >= expiry(sitting):
        silence = _silence_allowed(sitting).in_words
        reason = phrase(
            "Table {code} closed after {time} of silence.", code=table.code, time=silence
        )
        turns.close(sitting, reason)
    elif sitting.now >= _warning_time(sitting):
        _warn(sitting)
    elif _waits_for_its_owner(sitting):
        sitting.outdate()
    if table.countdown and countdowns.next_step(sitting) <= sitting.now + MARGIN:
        _advance_countdown(sitting, table.countdown)
    for number, seat in enumerate(table.seats):
        if not seat.wait or number not in sitting.match.awaited:
            continue
        step = timers.next_step(sitting, number)
        if step is not None and step <= sitting.now + MARGIN:
            _take_next_step(sitting, number, seat.wait)


def _take_next_step(sitting: Sitting, number: int, wait: Wait) -> None:
    if sitting.must_write_first(number):
        _wait_until_they_write(sitting, number, wait)
    elif not wait.unsent:
        _remind_or_stand_in(sitting, number, wait)
    elif wait.excused:
        reach.give_up_on(sitting, sitting.table.seats[number])
    else:
        _tell_of_delay(sitting, number, wait)


def _advance_countdown(sitting: Sitting, countdown: Countdown) -> None:
    """Reminds the awaited at half time. At the deadline, marks the phase for `settle` to end."""
    table, left = sitting.table, (countdowns.ends_at(sitting) or 0) - sitting.now
    countdown.reminded, countdown.has_run_out = True, left <= MARGIN
    if countdown.has_run_out:
        return
    deadline = sitting.match.phase.deadline
    assert deadline
    text = wording.ends_in(deadline.title, left)
    for number in [number for number, seat in enumerate(table.seats) if seat.wait]:
        remind(sitting, number, text)
    if not countdown.is_hidden:
        news.ring_group(sitting, "")  # The board says how long is left.


def _wait_until_they_write(sitting: Sitting, number: int, wait: Wait) -> None:
    """Stops the timer of a player whose `Traits.window` has closed, and tells the table."""
    wait.unsent, wait.excused = wait.unsent or Unsent(sitting.now), True
    sitting.repeat_footer(number)
    player, everyone = sitting.table.names[number], sitting.table.every_seat
    advice = phrase("Their turn will wait, unless you send {AWAY} {player}.", player=player)
    text = joined(" ", [wording.out_of_reach([player]), advice])
    news.tell(sitting, text, soon=everyone, but=number)


def _tell_of_delay(sitting: Sitting, number: int, wait: Wait) -> None:
    wait.excused = True
    if sitting.is_asleep(number):
        # Where texts cost money this would arrive hours late, and the footer says it anyway.
        news.tell(sitting, briefly(footers.asleep(sitting, number)), but=number)
        return
    excuse = phrase(
        "I can't get through to {player} yet, so their turn will wait.",
        player=sitting.table.names[number],
    )
    news.tell(sitting, excuse, soon=sitting.table.every_seat, but=number)


def _remind_or_stand_in(sitting: Sitting, number: int, wait: Wait) -> None:
    due = timers.when_due(sitting, number)
    if not due or (left := due.deadline - sitting.time.wall) <= MARGIN:
        _stand_in(sitting, number)
        return
    wait.reminded = True
    table, shown = sitting.table, Duration.about(left)
    remind(sitting, number, _reminder(table.names[number], shown))
    if table.seats[number].grouped:
        reminder = _reminder(building.mention(sitting, number), shown)
        news.ring_group(sitting, flourished("⏰", reminder))


def _reminder(player: str, time: Text) -> Text:
    return phrase(
        "{time} left, {player}, before a stand-in moves for you.", time=time, player=player
    )


def remind(sitting: Sitting, number: int, text: Text) -> None:
    wait, to = sitting.table.seats[number].wait, sitting.to_seat(number)
    # A short footer must not take the place of a prompt that has still to be sent.
    if to.traits.metered and wait and not wait.unsent:
        to.post(text, Urgency.NOW, footers.reminder(sitting, number))
    else:
        to.post(flourished("⏰", text), Urgency.NOW)
        sitting.repeat_footer(number)


def _stand_in(sitting: Sitting, number: int) -> None:
    match, seat = sitting.match, sitting.table.seats[number]
    missed = not match.prompt(number).seconds
    if missed:
        seat.missed += 1
        text = phrase("Time's up for {player}. A stand-in moves.", player=match.names[number])
        news.tell(sitting, flourished("⏰", text), now=[number])
    move = turns.move_for(sitting, number)
    while move.verb.repeats and number in match.awaited and move.verb in match.prompt(number).moves:
        move = turns.move_for(sitting, number)
    if seat.missed >= MISSES_TO_GO and missed and not match.outcome:
        sitting.repeat_footer(number)
        membership.attend(sitting, seat, Change.STEPS_AWAY)


def park(sitting: Sitting) -> None:
    """Closes the prompts of a table that is now `parked`, without running any of its game."""
    table = sitting.table
    table.deadline = max(expiry(sitting), sitting.now)
    countdowns.start_or_stop(sitting)
    table.close_prompts()
    for to, _ in sitting.audience():
        to.post("", Urgency.NOW, Footer(to.render(footers.parked(sitting))))
