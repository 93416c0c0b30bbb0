"""One person's message or press: who they are, which table it is for, and where answers go."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from facedown.core.games.game import Prompt
from facedown.core.language.verbs import Move, Refusal
from facedown.core.session import feet
from facedown.core.session.chat import Chat, Draft
from facedown.core.session.limits import Limit
from facedown.core.session.notes import Foot, Keyboard, Note, Urgency
from facedown.core.session.scene import Scene
from facedown.core.session.sitting import Sitting
from facedown.core.session.table import Phase, Table


@dataclass
class Stage:
    """The tables that one input has touched."""

    scene: Scene
    sittings: dict[str, Sitting] = field(default_factory=dict)

    def sit(self, table: Table) -> Sitting:
        if table.code not in self.sittings:
            self.sittings[table.code] = Sitting(self.scene, table)
        return self.sittings[table.code]

    def sitting_of(self, chat: Chat) -> Sitting | None:
        """The table where a person holds a seat, or that a group hosts."""
        table = self.scene.table(chat.table)
        if not table or table.phase is Phase.CLOSED:
            return None
        # Codes are used again once a table has been deleted, so the table has the last word.
        if table.group == chat.id or any(s.person == chat.id and s.held for s in table.seats):
            return self.sit(table)
        return None

    def seat_of(self, person: Chat) -> tuple[Sitting, int] | None:
        sitting = self.sitting_of(person)
        number = sitting.table.seat_of(person.id) if sitting else None
        return (sitting, number) if sitting and number is not None else None


@dataclass
class Visit:
    stage: Stage
    person: Chat
    known_as: str
    """The name that the platform gives, if any."""
    commands: Collection[str]
    """Every word that is a command, and so cannot be a name."""
    group: Chat | None = None
    origin: Chat | None = None
    admin: bool = False
    tapped: bool = False
    popup: list[str] = field(default_factory=list)
    found: Sitting | None = None
    """The table that this input is for."""
    seated: int | None = None

    def look(self) -> None:
        """Find the table and the seat. Any command may change them."""
        self.found = self.stage.sitting_of(self.group or self.person)
        table = self.found.table if self.found else None
        number = table.seat_of(self.person.id) if table else None
        self.seated = number if table and number is not None and table.seats[number].held else None

    @property
    def scene(self) -> Scene:
        return self.stage.scene

    @property
    def anonymous(self) -> bool:
        return not self.person.id

    @property
    def has_buttons(self) -> bool:
        return self.scene.traits(self.person.platform).buttons

    @property
    def sitting(self) -> Sitting:
        assert self.found
        return self.found

    @property
    def seat(self) -> int:
        assert self.seated is not None
        return self.seated

    @property
    def prompt(self) -> Prompt | None:
        """The question that the game has for this person, even if it has not been sent yet."""
        table = self.found.table if self.found else None
        if not table or self.seated is None or table.phase is not Phase.PLAYING or table.parked:
            return None
        match = self.sitting.match
        asked = self.seated in match.awaited and table.seats[self.seated].present
        return match.prompt(self.seated) if asked else None

    @property
    def prompt_id(self) -> int | None:
        wait = None if self.seated is None else self.sitting.table.seats[self.seat].wait
        return wait.id if wait else None

    def answer(self, text: str, buttons: Keyboard | None = None) -> None:
        """Reply where the person spoke, or in a pop-up if they pressed a button in a group."""
        if self.group and self.tapped:
            self.popup.append(text)
        elif buttons and self.has_buttons:
            self._post(self.group or self.person, text).buttons = buttons
        elif self.group:
            self._post(self.group, text)
        else:
            self.answer_privately(text)

    def answer_privately(self, text: str) -> None:
        self._post(self.person, text)
        if self.has_buttons:
            self.repeat_foot()

    def _post(self, chat: Chat, text: str, foot: Foot | None = None) -> Note:
        return self.scene.post(chat.platform, chat.id, text, Urgency.NOW, foot)

    def show(self, foot: Foot) -> None:
        """Put a foot before the person, in place of the one that they tapped."""
        if self.seated is not None:
            self.sitting.repeat.discard(self.seat)
        self._post(self.group or self.person, "", replace(foot, in_place=self.tapped))

    def show_foot(self) -> None:
        sitting = self.sitting
        self.show(feet.for_group(sitting) if self.group else feet.for_seat(sitting, self.seat))

    def repeat_foot(self) -> None:
        if self.seated is not None:
            self.sitting.repeat.add(self.seat)

    def ask(self, move: Move, buttons: Keyboard | None = None) -> None:
        """Ask for a command's next slot, and read the next private message as the answer."""
        slot = move.next_slot
        assert slot
        if self.group and not buttons:
            raise Refusal(f"Send it in one go: {move.verb.usage}")
        self.keep_draft(move)
        asked = self._post(self.group or self.person, slot.question)
        asked.buttons = (buttons or []) if self.has_buttons else []

    def keep_draft(self, move: Move, *, suggested: bool = False) -> None:
        names = self.found.table.names if self.found else ()
        self.person.profile.draft = Draft(move.spell(names), self.prompt_id, suggested)

    def excess(self, limit: Limit, spend: int = 1) -> int:
        counted = self.group if self.anonymous and self.group else self.person
        return limit.excess(self.scene, counted, self.origin, spend)

    def spend(self, limit: Limit) -> None:
        if self.excess(limit) > 0:
            raise Refusal(limit.refusal)
