"""The notes that one input writes. A phrase is rendered here, when its reader is known."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from facedown.core.language.catalogue import Language
from facedown.core.language.phrases import Text, render
from facedown.core.session.context.setup import Setup
from facedown.core.session.platforms import Traits
from facedown.core.session.records.notes import Cues, Footer, Note, Urgency


class Surface(Enum):
    """How a chat is shown its own seat. It is chosen once, from the platform's traits."""

    TEXT = auto()
    BUTTONS = auto()
    PAGE = auto()

    @classmethod
    def of(cls, traits: Traits) -> "Surface":
        return cls.PAGE if traits.draws_table else cls.BUTTONS if traits.buttons else cls.TEXT


class _Key(NamedTuple):
    platform: str
    chat: str
    table: str
    apart: bool = False
    """The note is kept separate from the chat's main note, as an edit in place must be."""
    alone: str = ""
    """The text of a note that is a message by itself."""


class Outgoing:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self.notes: dict[_Key, Note] = {}
        self._recipients: dict[tuple[str, str, str, bool, bool], Recipient] = {}

    def to(
        self,
        platform: str,
        chat: str,
        language: str,
        table: str = "",
        *,
        group: bool = False,
        practised: bool = False,
    ) -> "Recipient":
        if not (recipient := self._recipients.get((chat, table, language, group, practised))):
            traits, wording = self._setup.traits_of(platform), self._setup.languages[language]
            if traits.metered:
                wording = wording.practised if practised else wording.brief
            if (surface := Surface.of(traits)) is Surface.PAGE:
                wording = wording.for_taps(self._setup.host_commands)
            if group:
                wording = wording.with_commands(self._setup.group_command(platform))
            key = _Key(platform, chat, table)
            recipient = Recipient(self.notes, key, traits, surface, wording, group)
            self._recipients[chat, table, language, group, practised] = recipient
        return recipient

    def notes_to(self, chat: str) -> list[Note]:
        return [note for key, note in self.notes.items() if key.chat == chat]

    def withdraw(self, chat: str) -> None:
        for key in [key for key in self.notes if key.chat == chat]:
            del self.notes[key]


@dataclass(slots=True)
class Recipient:
    """A handle for posting to one chat, about one table or about none."""

    _notes: dict[_Key, Note]
    _key: _Key
    traits: Traits
    surface: Surface
    language: Language
    is_group: bool
    _posted: list[tuple[Text, str]] = field(default_factory=list)
    """Each text that this input has posted, and the entry of `Note.lines` that it became."""

    @property
    def chat(self) -> str:
        return self._key.chat

    @property
    def is_page(self) -> bool:
        return self.surface is Surface.PAGE

    def render(self, text: Text) -> str:
        return render(text, self.language)

    def _new_note(self, table: str = "") -> Note:
        language = self.language.code if self.traits.pulled else ""
        return Note(table=table, language=language, cues=Cues() if self.is_page else None)

    def post(self, text: Text, urgency: Urgency, footer: Footer | None = None) -> Note:
        is_apart = footer and footer.in_place and self.traits.edits and not footer.is_board
        key = self._key._replace(apart=True) if is_apart else self._key
        if not (note := self._notes.get(key)):
            note = self._notes[key] = self._new_note(key.table)
        if text and (line := render(text, self.language)):
            note.add([line])
            self._posted.append((text, line))
        note.foot = footer or note.foot
        note.urgency = max(note.urgency, urgency)
        return note

    def withdraw(self, texts: Sequence[Text]) -> None:
        """Takes back any of these texts that this input has posted."""
        for text, line in self._posted:
            if text in texts and (note := self.note) and line in note.lines:
                note.lines.remove(line)

    def post_secret(self, text: Text, urgency: Urgency) -> None:
        before = len(note.news) if self.is_page and (note := self.note) else 0
        if cues := (note := self.post(text, urgency)).cues:
            cues.secrets += range(before, len(note.news))

    def post_latest(self, text: Text) -> None:
        self.post("", Urgency.NOW).latest += self.render(text).splitlines()

    def post_essential(self, text: Text, plainly: Text) -> Note:
        note = self.post(text, Urgency.NOW)
        note.essentials[note.lines[-1]] = self.render(plainly)
        return note

    def post_alone(self, text: Text) -> Note:
        line = self.render(text)
        note = replace(self._new_note(), lines=[line], urgency=Urgency.NOW, alone=True)
        self._notes[self._key._replace(table="", alone=line)] = note
        return note

    @property
    def note(self) -> Note | None:
        """What this input has posted so far."""
        return self._notes.get(self._key)

    def for_receipt(self) -> "Recipient":
        """Returns a copy of this recipient whose notes stay out of the outbox."""
        return replace(self, _notes={}, _posted=[], traits=replace(self.traits, edits=False))
