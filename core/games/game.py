"""The interface of a game, which knows seats and cards but nothing of people or platforms."""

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
    """A small table, such as the scores of a hand. The first cell of each row names its player.

    The page shows the table until it is dismissed. Elsewhere each row is a line of text, in which a
    heading goes before its cell, so write the headings in lower case.
    """

    headings: Sequence[Text]
    rows: Sequence[Sequence[Text | int]]

    @property
    def lines(self) -> list[Text]:
        """The rows as lines of text, such as `Ann: this hand 5, total 12`."""
        lines = []
        for name, *cells in self.rows:
            facts = [joined(" ", pair) for pair in zip(self.headings[1:], cells, strict=True)]
            lines.append(joined(": ", [name, joined(", ", facts)]))
        return lines


@dataclass(slots=True)
class Event:
    """News for everyone, or only for `seat` if that is set. Make one with `everyone` or `only`."""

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
        """Returns `text`, which is one wording of this event, followed by any results as lines."""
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
    """Returns an event that every player and onlooker is told of.

    `aimed_at`: where texts cost money, only these seats get the news at once.
    `emoji`: decorates the news, on platforms that can show it.
    `worded_for`: another wording for some seats, such as one that says "you".
    `logged`: a fuller wording for `LOG`.
    `headline`: the news may get a new post in a group, where other news only edits the board.
    `reveals`: tells `check_game` that a secret is given away on purpose, as in a showdown.
    `results`: a small table to show under `text`.
    `on_board`: the board shows this (a vote, say), so it is not logged, nor kept for a later text.
    """

    def shown(words: Text) -> Text:
        return flourished(emoji, words) if emoji else words

    personal = {seat: shown(words) for seat, words in (worded_for or {}).items()}
    return Event(
        shown(text), None, aimed_at, personal, logged, headline, reveals, results, on_board
    )


def only(seat: int, text: Text) -> Event:
    """Returns an event that only `seat` is told of."""
    return Event(text, seat)


def by_topic(topic: str, answers: Mapping[str, Text]) -> Text | None:
    """For `Game.rules`: returns the answer whose key has a word of `topic`, or its singular."""
    by_word = {word: text for words, text in answers.items() for word in words.split()}
    words = re.findall(r"\w+", topic.lower())
    found = (by_word.get(word) or by_word.get(word.removesuffix("s")) for word in words)
    return next(filter(None, found), None)


def choices(values: Iterable[Any], then: Options | None = None) -> Options:
    """Builds a level of `Prompt.moves`: `values` for one slot, each leading to `then`."""
    return dict.fromkeys(values, then or {})


@dataclass(frozen=True, slots=True)
class Prompt:
    """A question for one seat. The host adds the hand, the buttons and an example.

    `moves` maps each allowed verb, the usual one first, to its tree of `choices`. The host refuses
    any other move. `context` is shown above the hand. `labels` has button labels for the verbs
    after the first. `seconds` sets a time limit, which the player is told. When it runs out, the
    computer player answers, and that does not count as a missed turn.
    """

    text: Text
    moves: Mapping[Verb, Options]
    context: Text = ""
    seconds: float | None = None
    labels: Mapping[Verb, Text] = field(default_factory=dict)
    beside_buttons: Text = ""
    """A shorter `text`, used where buttons already show the choices."""

    @property
    def usual(self) -> Verb:
        return next(iter(self.moves))


@dataclass(frozen=True, slots=True)
class Outcome:
    """The result of a finished game. `winners` lists the winning seats, and may be empty.

    Playtests count games by `ending`, and wins by `traits`: a label for each seat, like its role.
    """

    winners: Sequence[int]
    ending: str = "finished"
    traits: Sequence[str] = ()
    team: Text = ""
    """The winning side, such as "the wolves". It is announced in place of the winners' names."""


@dataclass(frozen=True, slots=True)
class Pile:
    """A list of cards (the state's own list, not a copy), and the seats that may see them."""

    cards: list[Any]
    seen_by: Sequence[int] = ()


class Game(ABC, Generic[State, View]):
    """A game's rules. One instance serves every table, so it must keep nothing between calls.

    Whatever is shown to a seat, or decided for it, must depend only on that seat's view.
    """

    name: str
    """One lower-case word, as in `NEW abide`."""
    title: str
    blurb: Text
    primer: Text
    """A short introduction, sent to a player at their first game."""
    seats: range
    verbs: Sequence[Verb]
    state_type: type[State]
    """A dataclass that pydantic can store as JSON."""
    deck: Sequence[Any] = DECK
    """Every card, or `()`. Cards may repeat, and be anything hashable whose `str` is its name."""
    version = 1
    settings: Sequence[Setting] = ()
    presets: Mapping[str, Mapping[str, str]] = {}
    """Named groups of settings. The lobby offers the group called `quick`."""
    names_starter = False
    """True if `DEAL Bob` chooses who starts. The game reads the seat from `Dealer.starter`."""
    languages: Traversable | None = None
    """A folder of the game's translations, like `es.mo`, and its players' words, like `es.toml`."""

    @abstractmethod
    def start(self, dealer: Dealer, settings: Mapping[str, str]) -> tuple[State, Iterable[Event]]:
        """Returns the first state and the events of the deal. `settings` includes the defaults."""

    @abstractmethod
    def awaited(self, state: State) -> Sequence[int] | Phase:
        """Returns the seats to prompt now: at least one, unless in a `Phase` with a deadline."""

    @abstractmethod
    def apply(self, state: State, seat: int, move: Move, dealer: Dealer) -> Iterable[Event]:
        """Changes `state` in place and returns the events. The move is legal: never refuse it."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """Returns the result, or None while the game goes on."""

    def piles(self, state: State) -> Iterable[Pile]:
        """Returns where every card is. `check_game` counts the cards, and swaps the hidden ones."""
        return ()

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """Returns all that `seat` may know. For None, returns what an onlooker may know."""

    def hand(self, view: View) -> Sequence[Any]:
        """Returns the seat's cards. The host sorts them by value, unless they are `Arranged`."""
        return ()

    @abstractmethod
    def prompt(self, view: View, names: Names) -> Prompt:
        """Returns the question for an awaited seat, and its legal moves."""

    @abstractmethod
    def board(self, view: View, names: Names) -> Text:
        """Describes the public state, for `TABLE` and for groups. The view is an onlooker's."""

    def secret(self, view: View) -> Text:
        """Returns what `HAND` shows beside the cards. An override may add a parameter `names`."""
        return ""

    def layout(self, view: View, names: Names) -> Layout:
        """Returns the table as data for the page. With `seats`, it replaces `Prompt.context`."""
        secret = offer(self.secret, names=names)(view)
        return Layout(hand=self.hand(view), secret=secret, facts=self.board(view, names))

    def clues(self, view: View, seat: int, names: Names) -> Text:
        """Returns the public evidence about `seat`, for `CLUES`. The view is an onlooker's."""
        return ""

    def reveal(self, state: State, names: Names) -> Text:
        """Returns secrets to show everyone when the game ends, or the table closes in mid-game."""
        return ""

    def asides(self, view: View) -> Mapping[Verb, Options]:
        """Returns the moves that the seat may make unprompted, in the form of `Prompt.moves`."""
        return {}

    def explain(self, view: View, move: Move, names: Names) -> Text | None:
        """Says why a move, perhaps unfinished, is illegal. None leaves the wording to the host."""
        return None

    def rules(self, topic: str) -> Text:
        """Returns the answer to `RULES` or `RULES topic`. Raise a `Refusal` for an unknown topic.

        An override may add a parameter `settings`, to get the table's settings or the defaults.
        """
        return self.primer

    def choose(self, view: View, prompt: Prompt, random: Random) -> Move | None:
        """Returns the computer player's move, or None to play at random.

        An override may add a parameter `level`, to get the skill: `easy`, `fair` or `smart`.
        """
        return None

    def reason(self, view: View, move: Move, names: Names) -> Text:
        """Says why `choose` picked this move, for `HINT`."""
        return ""

    def usual_moves(
        self, seats: int, settings: Mapping[str, str]
    ) -> int | tuple[float, float] | None:
        """Returns about how many moves a game takes, from which the lobby estimates its length.

        A game that runs by deadlines returns two lengths in seconds instead: normally, and by SMS.
        """
        return None

    def upgrade(self, stored: Any, version: int) -> Any:
        """Converts the parsed JSON of a state stored at `version` into that of `version + 1`."""
        raise NotImplementedError(f"{self.name} cannot upgrade a state of version {version}")

    def forget(self, state: State, seat: int) -> None:
        """Erases from the state any words that this seat's player typed, for `FORGET ME`."""
