"""The way into the session: each function takes a scene and one thing that happened."""

from collections.abc import Iterator
from contextlib import contextmanager

from facedown.core.language.parsing import Vocabulary
from facedown.core.language.text import plain
from facedown.core.session import deadlines, feet, picks, play, presence
from facedown.core.session.chat import Chat, Reach
from facedown.core.session.conversation import VERBS, Conversation
from facedown.core.session.inputs import (
    Gone,
    Input,
    Moved,
    Peeked,
    Pressed,
    Reachable,
    Receipt,
    Said,
)
from facedown.core.session.limits import Limit
from facedown.core.session.notes import Foot, Note, Urgency
from facedown.core.session.performing import HOST
from facedown.core.session.presses import press
from facedown.core.session.prompting import conclude
from facedown.core.session.scene import Scene, Venue
from facedown.core.session.sitting import Sitting
from facedown.core.session.table import Presence, Table
from facedown.core.session.visit import Stage, Visit

RETRY_TIMER = 30
APOLOGY = "Sorry, that hit a bug on my side. Nothing changed."


@contextmanager
def _staged(scene: Scene) -> Iterator[Stage]:
    stage = Stage(scene)
    yield stage
    for sitting in stage.sittings.values():
        conclude(sitting)


class Desk:
    def __init__(self, venue: Venue) -> None:
        every = [verb for game in venue.games.values() for verb in game.verbs]
        self.vocabularies: dict[str | None, Vocabulary] = {None: Vocabulary([*VERBS, *every])}
        for name, game in venue.games.items():
            self.vocabularies[name] = Vocabulary([*VERBS, *game.verbs, *every])

    def commands(self, *, group: bool) -> dict[str, str]:
        verbs = [verb for verb in HOST if verb.listed and not (group and verb.secret)]
        return {verb.name: verb.help for verb in verbs}

    def hear(self, scene: Scene, platform: str, heard: Input) -> Receipt:
        with _staged(scene) as stage:
            match heard:
                case Reachable(address):
                    chat = scene.chat(scene.records.id_of(platform, address))
                    if chat and chat.reach is Reach.GONE and not chat.blocked:
                        set_reach(stage, chat, Reach.OPEN)
                case Gone(address, opted_out):
                    lose(stage, scene.chat_at(platform, address), opted_out=opted_out)
                case Moved(old, new):
                    _move_group(scene, platform, old, new)
                case _:
                    return self._receive(stage, platform, heard)
        return Receipt()

    def _receive(self, stage: Stage, platform: str, heard: Said | Pressed | Peeked) -> Receipt:
        scene, traits = stage.scene, stage.scene.traits(platform)
        person = scene.chat_at(platform, heard.sender) if heard.sender else Chat("", platform)
        opted_out = person.reach is Reach.OPTED_OUT
        if person.blocked or (opted_out and not (isinstance(heard, Said) and heard.opts_in)):
            return Receipt()
        visit = Visit(stage, person, heard.name, self.vocabularies[None].verbs)
        if isinstance(heard, Peeked):
            visit.look()
            return picks.peek(visit)
        if heard.origin and scene.venue.limited:
            visit.origin = scene.chat_at("origin", heard.origin)
        if heard.group:
            visit.group = group = scene.chat_at(platform, heard.group)
            group.address, group.is_group, group.reach = heard.group, True, Reach.OPEN
        elif visit.anonymous:
            return Receipt()
        person.address, visit.tapped = heard.sender, isinstance(heard, Pressed)
        if not heard.group or traits.writes_first:
            set_reach(stage, person, Reach.OPEN)
        visit.look()
        greeted, person.profile.greeted = person.profile.greeted, True

        if (excess := visit.excess(Limit.MESSAGES)) > 0:
            if excess == 1:
                visit.answer(Limit.MESSAGES.refusal)
        elif opted_out:
            visit.answer("Welcome back. MENU lists what you can do.")
        else:
            self._converse(visit, heard)
        if not greeted and traits.greeting:
            _greet(scene, person, traits.greeting)
        return Receipt(plain("\n".join(visit.popup)))

    def _converse(self, visit: Visit, heard: Said | Pressed) -> None:
        if visit.group and visit.seated is not None:
            visit.sitting.table.seats[visit.seat].grouped = True
        if isinstance(heard, Said):
            visit.admin = heard.admin and visit.group is not None
            Conversation(visit, self.vocabularies).hear(heard.text)
        else:
            press(
                visit,
                heard.data,
                self.vocabularies[visit.found.table.game if visit.found else None],
            )


def _greet(scene: Scene, person: Chat, greeting: str) -> None:
    if note := scene.notes.get((person.platform, person.id, False)):
        note.lines.insert(0, greeting)
    else:
        person.profile.greeted = False


def set_reach(stage: Stage, chat: Chat, reach: Reach) -> None:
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
        set_reach(stage, chat, Reach.OPTED_OUT if opted_out else Reach.GONE)
    if chat.is_group:
        stage.scene.erased.append(chat.id)


def _move_group(scene: Scene, platform: str, old: str, new: str) -> None:
    before, after = scene.chat_at(platform, old), scene.chat_at(platform, new)
    after.address, after.is_group, after.reach = new, True, Reach.OPEN
    scene.forwarded.append((before.id, after.id))
    table = scene.table(before.table)
    if table and table.group == before.id:
        table.group, after.table = after.id, table.code
    before.table, before.live = None, None


def unreachable(scene: Scene, id: str, *, opted_out: bool) -> None:
    """A send has failed for good."""
    with _staged(scene) as stage:
        if chat := scene.chat(id):
            lose(stage, chat, opted_out=opted_out)


def resend(scene: Scene, id: str, note: Note) -> None:
    """A sent text did not arrive. Its foot may be out of date by now, so it gets a new one."""
    with _staged(scene) as stage:
        if chat := scene.chat(id):
            sitting = stage.sitting_of(chat)
            number = sitting.table.seat_of(id) if sitting else None
            foot = Foot(note.foot.text) if note.foot and number is None else None
            again = scene.post(chat.platform, id, "\n".join(note.lines), Urgency.NOW, foot)
            again.bounces = note.bounces + 1
            if sitting and number is not None and note.foot:
                sitting.repeat.add(number)


def fire(scene: Scene, code: str) -> None:
    """A table's deadline has come."""
    with _staged(scene) as stage:
        if table := scene.table(code):
            deadlines.fire(stage.sit(table))


def close(scene: Scene, code: str) -> bool:
    """The operator closes a table."""
    with _staged(scene) as stage:
        table = scene.table(code)
        if table and table.open:
            play.close(stage.sit(table), "The host has closed the table.")
            return True
    return False


def block(scene: Scene, platform: str, address: str, *, blocked: bool) -> None:
    """The operator blocks an address, or lifts the block."""
    with _staged(scene) as stage:
        chat = scene.chat_at(platform, address)
        chat.blocked = blocked
        if blocked:
            lose(stage, chat, opted_out=False)


def apologise(scene: Scene, platform: str, heard: Input) -> Receipt:
    """An input hit a bug. This touches no game code, since that may be what is broken."""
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


def count_fault(scene: Scene, table: Table) -> None:
    table.faults += 1
    if table.deadline is not None:
        table.deadline = None if table.parked else max(table.deadline, scene.now + RETRY_TIMER)
    if table.parked and table.open:
        sitting = Sitting(scene, table)
        sitting.tell_group(feet.PARKED)
        for number, seat in enumerate(table.seats):
            seat.wait = None
            sitting.whisper(number, "", Urgency.NOW, Foot(feet.PARKED))
