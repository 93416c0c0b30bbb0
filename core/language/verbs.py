"""A verb is declared once. Parsing, questions, buttons and help all come from its slots."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from facedown.core.language.lexicon import lower_ascii
from facedown.core.language.phrases import Command, Label, Text, Typed, Wording, joined, phrase
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Refusal, Unreadable

T = TypeVar("T")
Names: TypeAlias = Sequence[str]
Options: TypeAlias = Mapping[Any, "Options"]
"""A tree of legal choices: each value for one slot, and under it the choices for the next."""

_SKIP = Label("Skip")


class TrailingWords(Unreadable):
    """A complete command was followed by more words."""


class Slot(ABC, Generic[T]):
    """One argument of a verb. To write your own, give it `read`, and perhaps `spell`."""

    noun: Text = Label("value")
    """The word that stands for the argument in the menu."""
    free_text = False
    is_set = False
    """True if the slot takes several different values, in any order, each as its own argument."""
    cues: Mapping[T, Sequence[str]] = {}
    """The words for each value inside a sentence. If there are none, `read` is tried instead."""

    def __init__(self, question: Text, *, optional: bool = False, skip: Text = _SKIP) -> None:
        """`skip` labels the button that leaves an optional slot empty."""
        self.question = question
        self.optional = optional
        self.skip = skip

    def comes_next(self, reader: Reader) -> bool:
        return not reader.at_end

    def after(self, count: int) -> "Slot[T] | None":
        """Returns the slot for the next value, once this one has taken `count` of them."""
        return None if count else self

    @property
    def is_remark(self) -> bool:
        """True if the slot takes optional words beside a move, which the table hears."""
        return self.free_text and self.optional

    @abstractmethod
    def read(self, reader: Reader, names: Names) -> T:
        """Take a value from the reader, or raise a `Refusal`."""

    def spell(self, value: T, names: Names) -> str:
        """Returns words that `read` turns back into this value."""
        return str(value)

    def label(self, value: T, names: Names) -> Text:
        """The value on a button."""
        return value if isinstance(value, Wording) else self.shown(value, names)

    def shown(self, value: T, names: Names) -> Text:
        """Returns what `spell` does, as a text that is shown in the player's language."""
        spelt = self.spell(value, names)
        is_a_word = type(spelt) is str and not self.free_text and not spelt.isupper()
        return Typed(spelt) if is_a_word else spelt

    def describe(self, value: T) -> Text:
        """A line about the value, for a question whose choices do not explain themselves."""
        return ""


class Verb:
    """A command.

    A slot that depends on the values before it is given as a function of them, which returns
    None when there is nothing more to ask.
    """

    def __init__(
        self,
        name: str,
        *slots: Slot[Any] | Callable[..., Slot[Any] | None],
        help: Text,
        aliases: Sequence[str] = (),
        cues: Sequence[str] = (),
        bare: bool = False,
        secret: bool = False,
        grave: bool = False,
        listed: bool = True,
        repeats: bool = False,
        preference: bool = False,
        personal: bool = False,
        asks: bool = False,
    ) -> None:
        """
        cues: other words that mean this verb inside a sentence, as "accuse" means `GUESS`.
        bare: the arguments alone will do, as `7H` does for `PLAY 7H`.
        secret: it holds or asks for a secret, so it is refused in a group.
        grave: it must not happen by accident, so all but the exact command is only suggested.
        listed: it appears in menus and on buttons.
        repeats: several in a row are one turn, and may share a text.
        preference: it is no move; its value is kept for the player, in `Chair.preferences`.
        personal: it is left out of a stand-in's prompt, unless it is the usual verb.
        asks: the move is a question to a player, so a question mark casts no doubt on it.
        """
        if any(isinstance(slot, Slot) and slot.is_set for slot in slots[:-1]):
            raise ValueError(f"a set of cards must be the last slot of {name}")
        self.name = name
        self.slots = slots
        self.help = help
        self.words = tuple(map(lower_ascii, (name, *aliases)))
        self.command: Text = Command(name)
        self.cues = cues
        self.bare = bare
        self.secret = secret
        self.grave = grave
        self.listed = listed
        self.repeats = repeats
        self.preference = preference
        self.personal = personal
        self.asks = asks

    def __call__(self, *args: Any) -> "Move":
        return Move(self, args)

    def __repr__(self) -> str:
        return self.name.upper()

    def slot_after(self, args: Sequence[Any]) -> Slot[Any] | None:
        if not self.slots:
            return None
        place = min(len(args), len(self.slots) - 1)
        declared = self.slots[place]
        slot = declared(*args[:place]) if callable(declared) else declared
        return slot and slot.after(len(args) - place)

    @property
    def synopsis(self) -> Text:
        """The command and its required arguments, as in `GUESS player rule`."""
        nouns = [slot.noun for slot in self.slots if isinstance(slot, Slot) and not slot.optional]
        return joined(" ", [self.command, *nouns])


def _read(slot: Slot[T], reader: Reader, names: Names) -> T:
    """Reads a slot. A value that has cues may also be typed in the player's language."""
    if slot.cues and (english := reader.lexicon.english(word := reader.peek())) != word:
        for value in slot.cues:
            if slot.spell(value, names) == english:
                reader.word()
                return value
    return slot.read(reader, names)


@dataclass(frozen=True, slots=True)
class Move:
    """A verb, and as many of its arguments as are known."""

    verb: Verb
    args: tuple[Any, ...] = ()

    @property
    def next_slot(self) -> Slot[Any] | None:
        return self.verb.slot_after(self.args)

    @property
    def complete(self) -> bool:
        slot = self.next_slot
        return slot is None or slot.optional

    @property
    def wants_words(self) -> bool:
        return bool(self.next_slot and self.next_slot.free_text)

    @property
    def own_words(self) -> str:
        return " ".join(str(value) for slot, value in self.filled() if slot.free_text)

    @property
    def remark(self) -> str:
        return " ".join(str(value) for slot, value in self.filled() if slot.is_remark)

    @property
    def without_remark(self) -> "Move":
        return Move(self.verb, tuple(value for slot, value in self.filled() if not slot.is_remark))

    def then(self, value: Any) -> "Move":
        return Move(self.verb, (*self.args, value))

    def step(self, value: Any, options: Options) -> tuple["Move", Options]:
        """Takes one of the next slot's `options`. Returns the longer move, and its own options."""
        slot, move = self.next_slot, self.then(value)
        if slot and slot.is_set:
            return move, {each: {} for each in options if each != value and move.next_slot}
        return move, options.get(value, {})

    def filled(self) -> Iterator[tuple[Slot[Any], Any]]:
        for index, value in enumerate(self.args):
            slot = self.verb.slot_after(self.args[:index])
            assert slot, f"{self.verb} has too many arguments"
            yield slot, value

    def spell(self, names: Names) -> str:
        """The move as a player would type it."""
        words = [slot.spell(value, names) for slot, value in self.filled()]
        return " ".join([self.verb.name.upper(), *words])

    def text(self, names: Names, *, bare: bool = False) -> Text:
        """Returns `spell` for a player to read. `bare` omits the verb if there are arguments."""
        words = [slot.shown(value, names) for slot, value in self.filled()]
        return joined(" ", words if bare and words else [self.verb.command, *words])

    def read_on(self, reader: Reader, names: Names) -> "Move":
        """Fill further slots, until the command ends."""
        move = self
        while (slot := move.next_slot) and slot.comes_next(reader):
            try:
                move = move.then(_read(slot, reader, names))
            except Unreadable:
                raise
            except Refusal as refusal:
                raise Unreadable(refusal.text) from None
        if not reader.at_end:
            raise TrailingWords(
                phrase("I read {move}, but not the words after it.", move=move.text(names))
            )
        return move
