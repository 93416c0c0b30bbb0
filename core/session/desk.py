"""The way into the session: each function takes a scene and one thing that happened."""

from facedown.core.language.parsing import Vocabulary
from facedown.core.language.text import plain
from facedown.core.session import deadlines, picks, play, reach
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
from facedown.core.session.performing import HOST
from facedown.core.session.presses import press
from facedown.core.session.prompting import staged
from facedown.core.session.scene import Scene, Venue
from facedown.core.session.visit import Stage, Visit


class Desk:
    def __init__(self, venue: Venue) -> None:
        every = [verb for game in venue.games.values() for verb in game.verbs]
        self.vocabularies: dict[str | None, Vocabulary] = {None: Vocabulary(VERBS, every)}
        for name, game in venue.games.items():
            self.vocabularies[name] = Vocabulary(VERBS, [*game.verbs, *every])

    def commands(self, *, group: bool) -> dict[str, str]:
        verbs = [verb for verb in HOST if verb.listed and not (group and verb.secret)]
        return {verb.name: verb.help for verb in verbs}

    def hear(self, scene: Scene, platform: str, heard: Input) -> Receipt:
        with staged(scene) as stage:
            match heard:
                case Reachable(address):
                    chat = scene.chat(scene.records.id_of(platform, address))
                    if chat and chat.reach is Reach.GONE and not chat.blocked:
                        reach.change(stage, chat, Reach.OPEN)
                case Gone(address, opted_out):
                    reach.lose(stage, scene.chat_at(platform, address), opted_out=opted_out)
                case Moved(old, new):
                    reach.move_group(scene, platform, old, new)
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
        if visit.group.blocked if visit.group else visit.anonymous:
            return Receipt()
        person.address, visit.tapped = heard.sender, isinstance(heard, Pressed)
        if not heard.group or traits.writes_first:
            reach.change(stage, person, Reach.OPEN)
        visit.look()
        greeted, person.profile.greeted = person.profile.greeted, True

        if (excess := visit.excess(Limit.MESSAGES)) > 0:
            if excess == 1:
                visit.answer(Limit.MESSAGES.refusal)
        elif opted_out:
            visit.answer("Welcome back. MENU lists what you can do.")
        else:
            self._converse(visit, heard)
        if excess > 1 and not greeted:
            # Identities may be free, so one that is over the limit from the start leaves no record.
            scene.chats.pop(person.id, None)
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
            game = visit.found.table.game if visit.found else None
            press(visit, heard.data, self.vocabularies[game])


def _greet(scene: Scene, person: Chat, greeting: str) -> None:
    if note := scene.notes.get((person.platform, person.id, False)):
        note.lines.insert(0, greeting)
    else:
        person.profile.greeted = False


def fire(scene: Scene, code: str) -> None:
    """A table's deadline has come."""
    with staged(scene) as stage:
        if table := scene.table(code):
            deadlines.fire(stage.sit(table))


def close(scene: Scene, code: str) -> bool:
    """The operator closes a table."""
    with staged(scene) as stage:
        table = scene.table(code)
        if table and table.open:
            play.close(stage.sit(table), "The host has closed the table.")
            return True
    return False


def block(scene: Scene, platform: str, address: str, *, blocked: bool) -> None:
    """The operator blocks an address, or lifts the block."""
    with staged(scene) as stage:
        chat = scene.chat_at(platform, address)
        chat.blocked = blocked
        if blocked:
            reach.lose(stage, chat, opted_out=False)
