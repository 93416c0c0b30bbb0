"""What is done when an input, or a deadline, hits a bug."""

from facedown.core.session import deadlines, feet
from facedown.core.session.chat import Chat, Reach
from facedown.core.session.inputs import Gone, Input, Pressed, Receipt, Said
from facedown.core.session.notes import Foot, Urgency
from facedown.core.session.scene import Scene
from facedown.core.session.sitting import Sitting
from facedown.core.session.table import Table
from facedown.core.session.visit import Stage

RETRY_TIMER = 30
APOLOGY = "Sorry, that hit a bug on my side. Nothing changed."


def apologise(scene: Scene, platform: str, heard: Input) -> Receipt:
    """An input hit a bug. This touches no game code, since that may be what is broken."""
    if isinstance(heard, Gone):
        lose_anyway(scene, scene.chat_at(platform, heard.address), opted_out=heard.opted_out)
    if not isinstance(heard, Said | Pressed) or not heard.sender:
        return Receipt()
    chat = scene.chat(scene.records.id_of(platform, heard.group or heard.sender))
    if not chat:
        chat = scene.chat_at(platform, heard.group or heard.sender)
        chat.address, chat.is_group = heard.group or heard.sender, bool(heard.group)
        chat.reach = Reach.OPEN
    scene.post(platform, chat.id, APOLOGY, Urgency.NOW)
    if sitting := Stage(scene).sitting_of(chat):
        count_fault(scene, sitting.table)
    return Receipt()


def lose_anyway(scene: Scene, chat: Chat, *, opted_out: bool) -> None:
    """Handing the seat to a stand-in hit a bug. An opt-out must be kept all the same."""
    chat.reach = Reach.OPTED_OUT if opted_out else Reach.GONE
    if sitting := Stage(scene).sitting_of(chat):
        count_fault(scene, sitting.table)


def count_fault(scene: Scene, table: Table) -> None:
    table.faults += 1
    if table.deadline is not None:
        due = deadlines.expiry(table) if table.parked else table.deadline
        table.deadline = max(due, scene.now + RETRY_TIMER)
    if table.parked and table.open:
        sitting = Sitting(scene, table)
        sitting.tell_group(feet.PARKED)
        for number, seat in enumerate(table.seats):
            seat.wait = None
            sitting.whisper(number, "", Urgency.NOW, Foot(feet.PARKED))
