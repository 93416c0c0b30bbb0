"""What a game must provide. It knows seats and cards, and nothing of people or platforms."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources.abc import Traversable
from random import Random
from typing import Any, Generic, TypeVar

from facedown.core.cards import DECK
from facedown.core.games.dealer import Dealer
from facedown.core.games.layout import Layout
from facedown.core.games.phases import Phase
from facedown.core.games.setting import Setting
from facedown.core.language.phrases import Text, flourished, joined, stacked
from facedown.core.language.verbs import Move, Names, Options, Verb
from facedown.core.optional_arguments import offer

State = TypeVar("State")
View = TypeVar("View")


@dataclass(frozen=True, slots=True)
class Results:
    """A small table, such as the scores of a hand. The first cell of each row says whose it is.

    The page keeps it up until it is dismissed. Elsewhere each row is a line of text, in which a
    heading goes before its cell, so write the headings in lower case.
    """

    headings: Sequence[Text]
    rows: Sequence[Sequence[Text | int]]

    @property
    def lines(self) -> list[Text]:
        """For example, `Ann: this hand 5, total 12`."""
        lines = []
        for name, *cells in self.rows:
            facts = [joined(" ", pair) for pair in zip(self.headings[1:], cells, strict=True)]
            lines.append(joined(": ", [name, joined(", ", facts)]))
        return lines


@dataclass(slots=True)
class Event:
    """Something that happened. Make one with `everyone` or `only`."""

    text: Text
    seat: int | None
    aimed_at: Sequence[int] = ()
    worded_for: Mapping[int, Text] = field(default_factory=dict)
    logged: Text = ""
    headline: bool = False
    reveals: bool = False
    results: Results | None = None
    on_board: bool = False

    def with_results(self, text: Text) -> Text:
        """Returns one of its wordings, followed by any results as lines of text."""
        return stacked(text, *self.results.lines) if self.results else text


def everyone(
    text: Text,
    *,
    aimed_at: Sequence[int] = (),
    emoji: str = "",
    worded_for: Mapping[int, Text] | None = None,
    logged: Text = "",
    headline: bool = False,
    reveals: bool = False,
    results: Results | None = None,
    on_board: bool = False,
) -> Event:
    """Public news. Where texts cost money, only the seats that it is aimed at get it at once.

    An `emoji` makes a show of it, on platforms that can. `worded_for` gives some seats the same
    news in other words, such as "you". `logged` is a fuller version for `LOG`. A `headline` is
    worth a new post in a group, where other news only changes the board. `reveals` tells the
    checks that it gives a secret away on purpose, as a showdown does. `results` go under `text`.
    News that is `on_board`, such as a vote, is not kept for `LOG` or for anyone's next message.
    """

    def shown(words: Text) -> Text:
        return flourished(emoji, words) if emoji else words

    personal = {seat: shown(words) for seat, words in (worded_for or {}).items()}
    return Event(
        shown(text), None, aimed_at, personal, logged, headline, reveals, results, on_board
    )


def only(seat: int, text: Text) -> Event:
    """A secret for one seat."""
    return Event(text, seat)


def by_topic(topic: str, answers: Mapping[str, Text]) -> Text | None:
    """For `Game.rules`: the answer whose key has one of the topic's words, or its singular."""
    by_word = {word: text for words, text in answers.items() for word in words.split()}
    words = re.findall(r"\w+", topic.lower())
    found = (by_word.get(word) or by_word.get(word.removesuffix("s")) for word in words)
    return next(filter(None, found), None)


def choices(values: Iterable[Any], then: Options | None = None) -> Options:
    """Offer each of `values` for a slot, and `then` for the slot after it."""
    return dict.fromkeys(values, then or {})


@dataclass(frozen=True, slots=True)
class Prompt:
    """A question for one seat. The host adds the hand, the buttons and an example.

    `moves` is all that the seat may do, with the usual verb first; the host refuses the rest.
    `context` is shown above the hand. `labels` word the buttons of the other verbs. With `seconds`,
    the host says how long there is. The question then lapses, the computer player answers it, and
    nobody has missed a turn.
    """

    text: Text
    moves: Mapping[Verb, Options]
    context: Text = ""
    seconds: float | None = None
    labels: Mapping[Verb, Text] = field(default_factory=dict)
    beside_buttons: Text = ""
    """A shorter `text`, for where the buttons say the rest."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """Who won. For playtests, `ending` says how, and `traits` labels each seat."""

    winners: Sequence[int]
    ending: str = "finished"
    traits: Sequence[str] = ()
    team: Text = ""
    """The winners' side, such as "the wolves". It is announced in place of their names."""


@dataclass(frozen=True, slots=True)
class Pile:
    """One of the state's own lists of cards, and the seats that may see it."""

    cards: list[Any]
    seen_by: Sequence[int] = ()


class Game(ABC, Generic[State, View]):
    """A game's rules. One instance serves every table, so it keeps nothing between calls.

    Whatever is shown to a seat, or decided for it, is a function of that seat's view alone.
    """

    name: str
    """One lower-case word, as in `NEW abide`."""
    title: str
    blurb: Text
    primer: Text
    """A few lines for someone's first game."""
    seats: range
    verbs: Sequence[Verb]
    state_type: type[State]
    """A dataclass that pydantic can store as JSON."""
    deck: Sequence[Any] = DECK
    """It may repeat cards, be empty, or hold anything hashable whose `str` is its name."""
    version = 1
    settings: Sequence[Setting] = ()
    presets: Mapping[str, Mapping[str, str]] = {}
    """Several settings under one name. The lobby offers the one called `quick`."""
    names_starter = False
    """Whether `DEAL Bob` means anything."""
    languages: Traversable | None = None
    """A folder of its translations, like `es.mo`, and its players' words, like `es.toml`."""

    @abstractmethod
    def start(self, dealer: Dealer, settings: Mapping[str, str]) -> tuple[State, Iterable[Event]]:
        """Set up a game."""

    @abstractmethod
    def awaited(self, state: State) -> Sequence[int] | Phase:
        """The seats with an open prompt: at least one, unless a `Phase` has a deadline."""

    @abstractmethod
    def apply(self, state: State, seat: int, move: Move, dealer: Dealer) -> Iterable[Event]:
        """Change `state` in place. The move is one that was offered, and cannot be refused."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """The result, once the game is over."""

    def piles(self, state: State) -> Iterable[Pile]:
        """Where every card is. The checks count them, and swap those that a seat cannot see."""
        return ()

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What a seat may know; for None, what an onlooker may."""

    def hand(self, view: View) -> Sequence[Any]:
        """The seat's cards. They are shown by value, unless they are `Arranged`."""
        return ()

    @abstractmethod
    def prompt(self, view: View, names: Names) -> Prompt:
        """The question for an awaited seat."""

    @abstractmethod
    def board(self, view: View, names: Names) -> Text:
        """The public state, for `TABLE` and for groups."""

    def secret(self, view: View) -> Text:
        """What `HAND` shows beside the cards. Add a parameter `names` to be given those."""
        return ""

    def layout(self, view: View, names: Names) -> Layout:
        """The table as data, for the page. If it has seats, it stands for a prompt's context."""
        secret = offer(self.secret, names=names)(view)
        return Layout(hand=self.hand(view), secret=secret, facts=self.board(view, names))

    def clues(self, view: View, seat: int, names: Names) -> Text:
        """The evidence about one seat, for `CLUES`. The view is an onlooker's."""
        return ""

    def reveal(self, state: State, names: Names) -> Text:
        """Secrets to show everyone: if the table is closed in mid-game, or on the last screen."""
        return ""

    def asides(self, view: View) -> Mapping[Verb, Options]:
        """Moves that need no prompt."""
        return {}

    def explain(self, view: View, move: Move, names: Names) -> Text | None:
        """Why a move, perhaps unfinished, is not on offer. None leaves the wording to the host."""
        return None

    def rules(self, topic: str) -> Text:
        """The answer to `RULES`, or to `RULES topic`. Raise a `Refusal` for an unknown topic.

        Add a parameter `settings` to be given those of the table, or else the defaults.
        """
        return self.primer

    def choose(self, view: View, prompt: Prompt, random: Random) -> Move | None:
        """The computer player's move. None plays at random.

        Add a parameter `level` to be told how well to play: `easy`, `fair` or `smart`.
        """
        return None

    def reason(self, view: View, move: Move, names: Names) -> Text:
        """Why `choose` picked this move, for `HINT`."""
        return ""

    def usual_moves(
        self, seats: int, settings: Mapping[str, str]
    ) -> int | tuple[float, float] | None:
        """About how many moves a game takes, so that the lobby can say how long that is.

        A game that runs by deadlines returns the seconds instead: usually, and by text.
        """
        return None

    def upgrade(self, stored: Any, version: int) -> Any:
        """Turn the JSON of a state stored at `version` into that of `version + 1`."""
        raise NotImplementedError(f"{self.name} cannot upgrade a state of version {version}")

    def forget(self, state: State, seat: int) -> None:
        """Erase any of a player's own words that the state holds."""
