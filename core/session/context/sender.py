"""The person behind a message or a press, and where they sit."""

from dataclasses import dataclass, field

from facedown.core.games.game import Prompt
from facedown.core.language.catalogue import ENGLISH, Language, codes
from facedown.core.language.lexicon import Lexicon
from facedown.core.language.parsing import Vocabulary
from facedown.core.language.phrases import Name, Text
from facedown.core.language.sentences.sentence import Sentence
from facedown.core.language.verbs import Verb
from facedown.core.session.context.context import Context
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.records.chat import Chat, Thread
from facedown.core.session.records.seat import Wait


@dataclass(eq=False)
class Sender:
    """Their table and seat are looked up at each use, since any command may change them."""

    context: Context
    person: Chat
    known_as: str
    """The name that the platform gives, if any."""
    group: Chat | None = None
    origin: Chat | None = None
    admin: bool = False
    tapped: bool = False
    addressed: bool = False
    """In a group, they have plainly typed a command to the host."""
    chatting: bool = False
    """In a group, they may well be talking to someone else."""
    pinned: str = ""
    """The code of the table that this input is for, if that is not left to the default."""
    chose: bool = False
    """They named that table themselves."""
    panel: Recipient | None = None
    """Takes every answer to an input that the rest of its group did not see."""
    opens_panel: bool = False
    popup: list[Text] = field(default_factory=list)
    last_moves: dict[str, tuple[Verb, int]] = field(default_factory=dict)
    """By table: the verb with which this input has answered a prompt, and the step after it."""
    commands_read: int = 0
    was_refused: bool = False
    """So the rest of their message is not read, even if it names another table."""
    _last_read: tuple[object, Sentence] | None = None

    @property
    def anonymous(self) -> bool:
        return not self.person.id

    @property
    def here(self) -> Recipient:
        """The chat in which they spoke."""
        return self.panel or (self.context.to(self.group) if self.group else self.in_private)

    @property
    def alone(self) -> Recipient:
        """For what only they are shown in a group."""
        person = self.person
        return self.context.outgoing.to(person.platform, person.id, self.language.code)

    @property
    def in_private(self) -> Recipient:
        sitting, seat = self._place()
        return (
            sitting.to_seat(seat) if sitting and seat is not None else self.context.to(self.person)
        )

    @property
    def thread(self) -> Thread:
        code = sitting.table.code if (sitting := self.sitting) else ""
        return self.person.profile.threads.setdefault(code, Thread())

    @property
    def sitting(self) -> Sitting | None:
        """By default, the table in focus; but in a group, their own one there."""
        chat = self.group or self.person
        only = self.context.sittings.get(chat.at[0]) if len(chat.at) == 1 else None
        if only and only.table.has(chat.id):
            return only  # This is asked fifty times for one text.
        tables = self.context.tables_of(chat)
        if len(tables) > 1:
            tables.sort(key=lambda table: (table.code == self.pinned, table.has(self.person.id)))
        return self.context.sit(tables[-1]) if tables else None

    @property
    def seat(self) -> int | None:
        return self._place()[1]

    def _place(self) -> tuple[Sitting | None, int | None]:
        sitting = self.sitting
        return sitting, sitting.table.held_by(self.person.id) if sitting else None

    @property
    def seats_meant(self) -> list[tuple[Sitting, int]]:
        """For a command about the person: all their seats, unless they have shown which."""
        seats = self.context.seats_of(self.person)
        is_one = self.chose or self.group or self.tapped
        return [each for each in seats if each[0] is self.sitting or not is_one]

    def at_table(self) -> Sitting:
        """For a command that has declared that it needs a table."""
        sitting = self.sitting
        assert sitting
        return sitting

    def seated(self) -> tuple[Sitting, int]:
        """For a command that has declared that it needs a seat."""
        sitting, seat = self._place()
        assert sitting and seat is not None
        return sitting, seat

    @property
    def names(self) -> list[Name]:
        return sitting.table.names if (sitting := self.sitting) else []

    @property
    def is_newcomer(self) -> bool:
        """They are writing in private, and are at no open table."""
        return not self.group and not ((sitting := self.sitting) and sitting.table.open)

    @property
    def language(self) -> Language:
        own, group = self.person.profile.language, self.group
        return self.context.setup.languages[own or (group.profile.language if group else "")]

    @property
    def languages(self) -> list[Language]:
        """Every language that the host has, with their own first."""
        own, known = self.language, self.context.setup.languages
        return [own, *(known[code] for code in codes() if code != own.code)]

    def sentence_in(self, language: Language, text: str) -> Sentence:
        return Sentence(text, self.vocabulary_in(language.lexicon).terms, self.names)

    def sentence(self, text: str) -> Sentence:
        """Several steps may each want the same text read, and it is read once."""
        asked = text, self.vocabulary, self.names
        if not self._last_read or self._last_read[0] != asked:
            self._last_read = asked, self._read(text)
        return self._last_read[1]

    def _read(self, text: str) -> Sentence:
        """In their own language, unless their group's or English explains more of it."""
        languages, best = self.context.setup.languages, self.sentence_in(self.language, text)
        for code in (self.group.profile.language if self.group else ENGLISH.code, ENGLISH.code):
            if languages[code].lexicon is not best.lexicon and best.unknown:
                rival = self.sentence_in(languages[code], text)
                best = min(best, rival, key=lambda sentence: len(sentence.unknown))
        return best

    @property
    def vocabulary(self) -> Vocabulary:
        return self.vocabulary_in(self.language.lexicon)

    def vocabulary_in(self, lexicon: Lexicon) -> Vocabulary:
        sitting, vocabularies = self.sitting, self.context.setup.vocabularies(lexicon)
        return vocabularies.get(sitting.table.game if sitting else None) or vocabularies[None]

    @property
    def prompt(self) -> Prompt | None:
        """The question that the game has for them, even if it has not been sent yet."""
        sitting, seat = self._place()
        if not sitting or seat is None or not sitting.table.running:
            return None
        asked = seat in sitting.match.awaited and sitting.table.seats[seat].present
        return sitting.match.prompt(seat) if asked else None

    @property
    def has_yes_or_no(self) -> bool:
        """A prompt that can be refused is a yes/no question, and its usual verb is the yes."""
        refuses = ["no" in verb.words for verb in prompt.moves] if (prompt := self.prompt) else []
        return any(refuses) and not refuses[0]

    @property
    def _wait(self) -> Wait | None:
        sitting, seat = self._place()
        return sitting.table.seats[seat].wait if sitting and seat is not None else None

    @property
    def prompt_id(self) -> int | None:
        return wait.id if (wait := self._wait) else None

    @property
    def turn_id(self) -> int | None:
        """As `prompt_id`, but it stays the same when someone else's move rewords the prompt."""
        return wait.turn if (wait := self._wait) else None
