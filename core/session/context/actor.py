"""A person at one table: a participant, or the actor who has sent the current command."""

from dataclasses import dataclass, field, replace
from typing import Self

from facedown.core.games.game import Prompt, choices
from facedown.core.language.catalogue import ENGLISH, Language, codes
from facedown.core.language.lexicon import Lexicon
from facedown.core.language.parsing import Vocabulary
from facedown.core.language.phrases import Name
from facedown.core.language.refusals import Refusal
from facedown.core.language.sentences.sentence import Sentence
from facedown.core.language.verbs import Move, Options, Verb
from facedown.core.session.context.context import Context
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.records.chat import Chat, OpenQuestion
from facedown.core.session.records.table import Table
from facedown.core.session.records.waits import Wait


@dataclass(frozen=True, eq=False)
class Participant:
    """A person and one of their tables. They need not have sent anything."""

    context: Context
    person: Chat
    sitting: Sitting | None = None
    group: Chat | None = None
    """The group in which they are speaking, or None in private."""

    @property
    def code(self) -> str:
        return self.sitting.table.code if self.sitting else ""

    @property
    def seat(self) -> int | None:
        return self.sitting.table.held_by(self.person.id) if self.sitting else None

    def at_table(self) -> Sitting:
        """Returns the table, for a command that has declared that it needs one."""
        assert self.sitting
        return self.sitting

    @property
    def table(self) -> Table:
        return self.at_table().table

    @property
    def is_in_a_game(self) -> bool:
        return bool(self.sitting and self.sitting.table.running)

    @property
    def name(self) -> Name:
        return self.names[self.seated()[1]]

    def seated(self) -> tuple[Sitting, int]:
        """Returns the table and the seat, for a command that has declared that it needs both."""
        seat = self.seat
        assert self.sitting and seat is not None
        return self.sitting, seat

    @property
    def questions(self) -> list[OpenQuestion]:
        return [each for each in self.person.profile.questions if self.code in each.turns]

    @property
    def names(self) -> list[Name]:
        return self.sitting.table.names if self.sitting else []

    @property
    def other_players(self) -> Options:
        """The choices for a command that names another player."""
        return choices(name.seat for name in self.names if name.seat != self.seat)

    def calls_a_player(self, sentence: Sentence) -> bool:
        """True if the sentence addresses another player by name."""
        return any(not self.table.seats[n].given_up for n in sentence.called - {self.seat})

    @property
    def tags(self) -> list[str]:
        return self.sitting.table.tags if self.sitting else []

    @property
    def in_private(self) -> Recipient:
        return self.context.to(self.person, "" if self.seat is None else self.code)

    @property
    def language(self) -> Language:
        return self.context.setup.languages[self.person.language_in(self.group)]

    @property
    def languages(self) -> list[Language]:
        """Every language that the host has, with their own first."""
        own, known = self.language, self.context.setup.languages
        return [own, *(known[code] for code in codes() if code != own.code)]

    @property
    def vocabulary(self) -> Vocabulary:
        return self.vocabulary_in(self.language.lexicon)

    def vocabulary_in(self, lexicon: Lexicon) -> Vocabulary:
        sitting, vocabularies = self.sitting, self.context.setup.vocabularies(lexicon)
        return vocabularies.get(sitting.table.game if sitting else None) or vocabularies[None]

    def exact_command(self, line: str) -> Move | None:
        try:
            return self.vocabulary.parse(self.vocabulary.reader(line), self.names)
        except Refusal:
            return None

    def sentence_in(self, language: Language, text: str) -> Sentence:
        return Sentence(text, self.vocabulary_in(language.lexicon).terms, self.names)

    @property
    def prompt(self) -> Prompt | None:
        """The question that the game has for them, even if it has not been sent yet."""
        sitting, seat = self.sitting, self.seat
        if not sitting or seat is None or not sitting.table.running:
            return None
        asked = seat in sitting.match.awaited and sitting.table.seats[seat].present
        return sitting.match.prompt(seat) if asked else None

    @property
    def answers(self) -> list[Verb]:
        """The verbs that answer their prompt, with the usual one first."""
        return list(prompt.moves) if (prompt := self.prompt) else []

    @property
    def has_yes_or_no(self) -> bool:
        """True if their prompt is a yes/no question: a verb means no, and the first means yes."""
        refuses = ["no" in verb.words for verb in self.answers]
        return any(refuses) and not refuses[0]

    @property
    def wait(self) -> Wait | None:
        seat = self.seat
        return self.sitting.table.seats[seat].wait if self.sitting and seat is not None else None

    @property
    def turn(self) -> int | None:
        """The id of their open turn. It stays the same if another's move rewords the prompt."""
        return wait.turn if (wait := self.wait) else None


@dataclass(frozen=True, slots=True)
class Via:
    """How an input arrived. This is the same for every command in it."""

    name: str = ""
    """The name that the platform gives the sender, if any."""
    origin: Chat | None = None
    """The record that counts what has come from their IP address."""
    is_admin: bool = False
    is_addressed: bool = False
    """In a group, the sender has clearly typed a command to the host."""
    is_overheard: bool = False
    """In a group, the sender may be talking to someone else."""
    popup: Recipient | None = None
    """For a press, this collects what is to be shown in the receipt."""
    panel: Recipient | None = None
    """For an input that the rest of its group did not see, this collects every answer."""


@dataclass(frozen=True, eq=False)
class Actor(Participant):
    """The sender of one command. A command that changes their table returns a new actor."""

    via: Via = Via()
    asked_for: str = ""
    """The code of the table that the input is for. It is empty if any table will do."""
    has_named_table: bool = False
    """The sender gave that code, so a command such as `AWAY` applies to that table alone."""
    _sentences: dict[str, Sentence] = field(default_factory=dict, init=False)

    def at(self, code: str = "") -> Self:
        """Returns the actor at this table, or at the one in focus if they are not at it.

        In a group, a person's own table there is the one in focus.
        """
        tables = self.context.tables_of(self.group or self.person)
        if len(tables) > 1:
            tables.sort(key=lambda table: (table.code == code, table.has(self.person.id)))
        sitting = self.context.sit(tables[-1]) if tables else None
        return replace(self, sitting=sitting, asked_for=code)

    def focused_on(self, sitting: Sitting) -> Self:
        """Returns the actor at a table that they have just come to or chosen."""
        self.person.focus(sitting.table.code)
        return replace(self, sitting=sitting, asked_for=sitting.table.code)

    def naming(self, code: str) -> Self:
        return replace(self.at(code), has_named_table=True)

    @property
    def is_watched(self) -> bool:
        """True if a group will see the answer in a hidden phase, when who may move is secret."""
        is_hidden = self.sitting and self.sitting.table.is_hidden
        return bool(is_hidden and self.group and not self.via.panel and not self.tapped)

    @property
    def prompt(self) -> Prompt | None:
        return None if self.is_watched else super().prompt

    @property
    def anonymous(self) -> bool:
        return not self.person.id

    @property
    def tapped(self) -> bool:
        return self.via.popup is not None

    @property
    def here(self) -> Recipient:
        """The chat in which they spoke."""
        return self.via.panel or (self.context.to(self.group) if self.group else self.in_private)

    @property
    def reply_target(self) -> Recipient:
        """Where an answer goes: to a panel, a pop-up, the group or the private chat."""
        return self.via.panel or (self.group and self.via.popup) or self.here

    @property
    def seats_meant(self) -> list[tuple[Sitting, int]]:
        """The seats that a personal command applies to: all, unless the input implies a table."""
        seats = self.context.seats_of(self.person)
        is_one = self.has_named_table or self.group or self.tapped
        return [each for each in seats if each[0] is self.sitting or not is_one]

    def sentence(self, text: str) -> Sentence:
        """Reads a text once, in their language unless their group's or English explains more."""
        if text not in self._sentences:
            languages, best = self.context.setup.languages, self.sentence_in(self.language, text)
            for code in (self.group.profile.language if self.group else ENGLISH.code, ENGLISH.code):
                if languages[code].lexicon is not best.lexicon and best.unknown:
                    rival = self.sentence_in(languages[code], text)
                    best = min(best, rival, key=lambda sentence: len(sentence.unknown))
            self._sentences[text] = best
        return self._sentences[text]
