"""What a command declares: who may use it and when, and the arguments that only commands take."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Literal, Self

from facedown.core.games.match import LEVELS
from facedown.core.language.lexicon import Lexicon, Role, fold, key
from facedown.core.language.phrases import Duration, Label, Text, joined, phrase
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Refusal, Unreadable
from facedown.core.language.sentences.matching import Offer
from facedown.core.language.sentences.sentence import Sentence, has_question_mark
from facedown.core.language.slots import ChoiceSlot, NumberSlot, PlayerSlot, RestSlot
from facedown.core.language.verbs import Names, Slot, Verb
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.records.names import CODE, first_name, is_everyday
from facedown.core.session.records.table import Phase

LOBBY_ONLY, PLAYING, NOT_PLAYING = (Phase.LOBBY,), (Phase.PLAYING,), (Phase.LOBBY, Phase.OVER)
DEALT, ANY_TABLE = (Phase.PLAYING, Phase.OVER), (*PLAYING, *NOT_PLAYING)

ANONYMOUS = phrase("I can't tell who you are. Press Join to take a seat.")
NO_TABLE_HERE = phrase("There's no table here. {NEW} opens one.")
NO_TABLE = phrase("You're not at a table. Open one with {NEW}, or {JOIN} one with its code.")
_NOT_NOW = {
    Phase.LOBBY: phrase("The cards haven't been dealt yet."),
    Phase.PLAYING: phrase("Not now: a game is under way."),
    Phase.OVER: phrase("That game has finished. {AGAIN} starts a rematch, and {NEW} a new table."),
}


@dataclass(frozen=True)
class Needs:
    when: tuple[Phase, ...] = ()
    """The phases in which the table may be. If there are none, no table is needed."""
    who: Literal["anyone", "visitor", "player", "owner"] = "player"
    """A visitor is a player, a watcher or someone in the queue."""
    or_admin: bool = False
    """An admin of the group may always use it."""
    without_owner: tuple[Phase, ...] = ()
    """In these phases, any player may use it while the owner is absent."""

    def unmet(self, actor: Actor) -> Text | None:
        if not self.when:
            return None
        if not (sitting := actor.sitting):
            return NO_TABLE_HERE if actor.group else NO_TABLE
        table = sitting.table
        if self.or_admin and actor.via.is_admin:
            return None
        is_visitor = self.who == "visitor" and table.has(actor.person.id)
        if self.who != "anyone" and actor.seat is None and not is_visitor:
            if table.phase is not Phase.PLAYING:
                return phrase("Join the table first.")
            if actor.group:
                return phrase("You're not in this game. Join, and you'll be in the next.")
            return phrase("You're not in this game. {TABLE} shows how it stands.")
        if table.phase not in self.when:
            return _NOT_NOW[table.phase]
        if self.who != "owner" or table.owner == actor.person.id:
            return None
        return self._unmet_without_owner(sitting)

    def _unmet_without_owner(self, sitting: Sitting) -> Text | None:
        table, will_do_later = sitting.table, sitting.table.phase in self.without_owner
        if will_do_later and sitting.is_owner_absent:
            return None
        if (owner := table.owners_seat) is None:
            return phrase("Only the owner can do that.")
        time = Duration.about(sitting.owner_absent_from - sitting.now)
        later = phrase("After {time} more of their silence, anyone can.", time=time)
        only = phrase("Only {player} can do that.", player=table.names[owner])
        return joined(" ", [only, later if will_do_later else ""])

    def require(self, actor: Actor) -> None:
        if refusal := self.unmet(actor):
            raise Refusal(refusal)


class Effect(Enum):
    LOOK = auto()
    """It only shows something, so it may be asked as a question."""
    ASIDE = auto()
    """It leaves any unfinished command where it was, as a look does."""
    CHANGE = auto()


def never(*_: object) -> Sequence[Offer]:
    """For the `offers` of a command that has a reader of its own in `input/`."""
    return []


@dataclass(eq=False)
class Command:
    """It decorates the function that carries the command out.

    That function takes the actor, and then the verb's arguments. If it moves the actor to another
    table, it returns the new actor. `settle` runs after it. Put it in one of `menu.MODULES`.
    """

    verb: Verb
    needs: Needs = Needs()
    effect: Effect = Effect.CHANGE
    allows_anonymous: bool = False
    """A group's anonymous admins and channels may use it."""
    is_never_chat: bool = False
    """It is obeyed when it is overheard in a group. Otherwise only a look is."""
    shows_next_step: bool = True
    """After this look or aside, the sender is reminded of what to do next."""
    is_useful: Callable[[Actor], bool] = lambda _: True
    """Whether to list it in the menu just now, and to look for it in a sentence."""
    offers: Callable[[Actor, Sentence], Sequence[Offer]] | None = None
    """The forms that a sentence may give it. By default: alone, or with another player's name."""
    is_cued_by_values: bool = False
    """A sentence that names a game or a setting may mean it, with no word for the command."""
    is_harmless_alone: bool = False
    """With no arguments it only asks or drops a question, so an unsure sentence may run it."""
    is_an_exclamation: bool = False
    """With an exclamation mark it may be chat, as "Close!" is."""
    is_plainly_meant: Callable[..., bool] = lambda *_: False
    """Whether these arguments make it a command even while the actor's own words are awaited."""
    run: Callable[..., Actor | None] = field(init=False)

    def __call__(self, run: Callable[..., Actor | None]) -> Self:
        self.run = run
        return self


_NO_NAME = {
    Role.NOT_A_NAME, Role.OPEN_QUESTION, Role.GREETING, Role.BREAK, Role.HESITATION, Role.NEGATION,
}  # fmt: skip
MOST_NAME_WORDS, LONGEST_OPENING = 3, 4


class KeywordSlot(Slot[str]):
    """One word, which the command itself checks."""

    def read(self, reader: Reader, names: Names) -> str:
        return fold(reader.lexicon.english(reader.word()))


class GameSlot(KeywordSlot):
    def read(self, reader: Reader, names: Names) -> str:
        reader.skip(frozenset({"a", "game", "table", "of"}))
        return super().read(reader, names)


class CodeSlot(Slot[str]):
    noun = Label("code")

    def read(self, reader: Reader, names: Names) -> str:
        reader.skip(frozenset({"code", "table", "game"}))
        if CODE.fullmatch(word := reader.word()):
            return word.upper()
        raise Unreadable.about(
            word, phrase("{word} isn't a table code. A code is five consonants, like BKTRW.")
        )


def _without(role: Role, words: list[str], lexicon: Lexicon) -> list[str]:
    """The words less their longest opening that has this role, if any would be left."""
    lengths = range(min(len(words) - 1, LONGEST_OPENING), 0, -1)
    return words[next((n for n in lengths if role in lexicon.roles(" ".join(words[:n]))), 0) :]


class NameSlot(RestSlot):
    noun = Label("name")

    def read(self, reader: Reader, names: Names) -> str:
        words, lexicon = super().read(reader, names).split(), reader.lexicon
        words = _without(Role.INTRODUCTION, _without(Role.GREETING, words, lexicon), lexicon)
        name = first_name(" ".join(words), lexicon)
        # A surname may follow, but a sentence is no name.
        is_sentence = len(words) > MOST_NAME_WORDS or any(
            is_everyday(w, lexicon) for w in words[1:]
        )
        is_other_talk = lexicon.is_auto_reply(reader.line) or has_question_mark(reader.trailing)
        if name and not (is_sentence or is_other_talk or lexicon.roles(name) & _NO_NAME):
            return name
        raise Unreadable(phrase("That doesn't look like a name. One word will do, like Sue."))


class AnyoneSlot(PlayerSlot):
    """A seat, if it is named in full. Anything else is kept as typed, since it may be a visitor."""

    def read(self, reader: Reader, names: Names) -> Any:
        start = reader.at
        with suppress(Unreadable):
            seat = super().read(reader, names)
            if key(reader.line[start : reader.at]).endswith(key(names[seat])):
                return seat
        reader.at = start
        if (word := self._word(reader))[:1].isalpha():
            return word
        reader.at = start
        return super().read(reader, names)

    def spell(self, value: int | str, names: Names) -> str:
        return value if isinstance(value, str) else names[value]

    @staticmethod
    def among(value: int | str, names: Names) -> int:
        return value if isinstance(value, int) else PlayerSlot("").read(Reader(value), names)


class SwitchSlot(ChoiceSlot):
    noun = Label("on/off")

    def __init__(self, question: Text) -> None:
        super().__init__(question, ["on", "off"])


class CountSlot(NumberSlot):
    """How many computer players. A level by itself means one."""

    def read(self, reader: Reader, names: Names) -> int:
        if fold(reader.lexicon.english(reader.peek())) in LEVELS:
            return 1
        typed = reader.chunk().lower()
        spelt = reader.lexicon.word(reader.lexicon.english(typed)) if typed.isalpha() else typed
        if re.fullmatch("[1-9][0-9]?", digits := "1" if spelt == "one" else spelt):
            return int(digits)
        raise Unreadable.about(typed, phrase("{word} isn't a number or a level: try {BOT} 2 easy."))
