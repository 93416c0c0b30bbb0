"""The last step of every input: open and close prompts, send the feet, and set the deadline."""

from collections.abc import Iterator
from contextlib import contextmanager
from zlib import crc32

from facedown.core.cards import show
from facedown.core.language.text import HAND
from facedown.core.session import feet
from facedown.core.session.deadlines import next_deadline
from facedown.core.session.notes import Foot, Urgency
from facedown.core.session.scene import Scene
from facedown.core.session.sitting import Sitting
from facedown.core.session.table import Phase, Wait
from facedown.core.session.visit import Stage


@contextmanager
def staged(scene: Scene) -> Iterator[Stage]:
    """A stage whose tables are concluded when the work on it ends."""
    stage = Stage(scene)
    yield stage
    for sitting in stage.sittings.values():
        _conclude(sitting)


def _conclude(sitting: Sitting) -> None:
    table = sitting.table
    running = table.phase is Phase.PLAYING and not table.parked
    opened = _open_prompts(sitting) if running else set()
    for number, seat in enumerate(table.seats):
        if not seat.held:
            continue
        if number in opened or number in sitting.repeat:
            _send_foot(sitting, number, Urgency.NOW)
        elif sitting.changed and not seat.wait:
            _update_foot(sitting, number)
    if table.group and sitting.changed and not (table.open and table.parked):
        sitting.tell_group("", feet.for_group(sitting))
    if running:
        table.saved = sitting.match.save()
    table.deadline = next_deadline(sitting)


def _open_prompts(sitting: Sitting) -> set[int]:
    """Give each awaited person a prompt id, and a new one if their choices have changed."""
    table, match, opened = sitting.table, sitting.match, set()
    awaited = match.awaited
    for number, seat in enumerate(table.seats):
        if number not in awaited or not seat.present:
            if seat.wait:
                seat.wait, sitting.changed = None, True
                sitting.spent.add(number)
            continue
        asked = match.prompt(number).text + show(sitting.game.hand(match.view(number)))
        digest = crc32(asked.encode())
        if not seat.wait or seat.wait.digest != digest:
            table.prompts += 1
            since = seat.wait.since if seat.wait else sitting.scene.moment.clock(seat.platform)
            seat.wait = Wait(table.prompts, digest, since)
            opened.add(number)
    return opened


def _send_foot(sitting: Sitting, number: int, urgency: Urgency) -> None:
    seat, foot = sitting.table.seats[number], feet.for_seat(sitting, number)
    assert seat.person
    note = sitting.scene.post(seat.platform, seat.person, "", urgency, foot)
    if HAND in foot.text:
        shown = foot.text.splitlines()
        note.lines = [line for line in note.lines if line not in shown]


def _update_foot(sitting: Sitting, number: int) -> None:
    """Keep the foot true for someone who has nothing to answer."""
    table, seat = sitting.table, sitting.table.seats[number]
    assert seat.person
    spent = number in sitting.spent
    if not spent and (seat.platform, seat.person, False) not in sitting.scene.notes:
        return
    if not (seat.grouped and seat.present and table.open):
        _send_foot(sitting, number, Urgency.SOON if spent and seat.present else Urgency.HELD)
    elif (foot := feet.for_seat(sitting, number)).buttons or spent:
        # The group shows who is awaited. An empty foot takes the spent buttons away.
        urgency = Urgency.NOW if spent else Urgency.HELD
        sitting.whisper(number, "", urgency, foot if foot.buttons else Foot())
