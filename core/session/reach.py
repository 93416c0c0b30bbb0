"""What follows when a person or a group can, or cannot, be reached."""

from facedown.core.session import presence
from facedown.core.session.chat import Chat, Reach
from facedown.core.session.notes import Foot, Note, Urgency
from facedown.core.session.prompting import staged
from facedown.core.session.scene import Scene
from facedown.core.session.table import Presence
from facedown.core.session.visit import Stage


def change(stage: Stage, chat: Chat, reach: Reach) -> None:
    if chat.reach is reach:
        return
    chat.reach, sitting = reach, stage.sitting_of(chat)
    if not sitting:
        return
    table = sitting.table
    if chat.is_group:
        if reach is not Reach.OPEN:
            table.leave_group()
            sitting.changed = table.open
            if table.open:
                sitting.tell("I've lost the group, so we carry on here.")
    elif (number := table.seat_of(chat.id)) is not None:
        if reach is not Reach.OPEN:
            presence.go(sitting, number, Presence.UNREACHABLE)
        elif table.seats[number].presence in (Presence.UNREACHABLE, Presence.EXPECTED):
            presence.come_back(sitting, number)


def lose(stage: Stage, chat: Chat, *, opted_out: bool) -> None:
    if chat.reach is not Reach.OPTED_OUT:
        change(stage, chat, Reach.OPTED_OUT if opted_out else Reach.GONE)
    if chat.is_group:
        stage.scene.erased.append(chat.id)


def move_group(scene: Scene, platform: str, old: str, new: str) -> None:
    before, after = scene.chat_at(platform, old), scene.chat_at(platform, new)
    after.address, after.is_group, after.reach = new, True, Reach.OPEN
    scene.forwarded.append((before.id, after.id))
    table = scene.table(before.table)
    if table and table.group == before.id:
        table.group, after.table = after.id, table.code
    before.table, before.live = None, None


def unreachable(scene: Scene, id: str, *, opted_out: bool) -> None:
    """A send has failed for good."""
    with staged(scene) as stage:
        if chat := scene.chat(id):
            lose(stage, chat, opted_out=opted_out)


def resend(scene: Scene, id: str, note: Note) -> None:
    """A sent text did not arrive. Its foot may be out of date by now, so it gets a new one."""
    with staged(scene) as stage:
        if chat := scene.chat(id):
            own = stage.seat_of(chat)
            foot = Foot(note.foot.text) if note.foot and not own else None
            again = scene.post(chat.platform, id, "\n".join(note.lines), Urgency.NOW, foot)
            again.bounces = note.bounces + 1
            if own and note.foot:
                own[0].repeat.add(own[1])
