"""One game in progress. The session, checks and playtests all run a game through `Match`."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Any, Self, TypeAlias

from pydantic import TypeAdapter
from pydantic_core import to_json

from facedown.core.cards import Card
from facedown.core.games.dealer import Chair, Dealer, Stacks, stream
from facedown.core.games.game import Event, Game, Outcome, Prompt
from facedown.core.games.layout import Layout
from facedown.core.games.phases import Phase
from facedown.core.language import marks
from facedown.core.language.attribution import Attribution
from facedown.core.language.lexicon import name_key
from facedown.core.language.notation import cards_in
from facedown.core.language.phrases import Text, phrase, seat_names
from facedown.core.language.refusals import Refusal
from facedown.core.language.slots import WordsSlot
from facedown.core.language.verbs import Move, Options, Verb
from facedown.core.optional_arguments import offer

AnyGame: TypeAlias = Game[Any, Any]
LEVELS = EASY, FAIR, SMART = "easy", "fair", "smart"
WORDS_KEPT = 40


@dataclass(frozen=True, slots=True)
class Saved:
    seed: str
    step: int
    version: int
    state: str
    words: tuple[str, ...] = ()
    """The latest free text that players typed in moves, each marked with its author."""


_codec: Callable[[Any], TypeAdapter[Any]] = lru_cache(maxsize=64)(TypeAdapter)


def random_move(move: Move, options: Options, random: Random, *, optional: float = 0) -> Move:
    """Finishes a move with random legal values. Optional slots fill with the chance `optional`."""
    while options and not (move.complete and random.random() >= optional):
        needs_no_words = [v for v, rest in options.items() if rest or move.then(v).complete]
        value = random.choice(needs_no_words or list(options))
        move, options = move.step(value, options)
    while isinstance(slot := move.next_slot, WordsSlot) and not slot.optional:
        move = move.then(slot.example)
    return move


def past_forced_steps(move: Move, options: Options) -> Move:
    """Fills the next required slots for as long as each has only one choice."""
    while len(options) == 1 and not (move.complete or move.wants_words):
        move, options = move.step(next(iter(options)), options)
    return move


def with_defaults(game: AnyGame, settings: Mapping[str, str]) -> dict[str, str]:
    return {each.name: settings.get(each.name, each.values[0]) for each in game.settings}


def rules_of(game: AnyGame, topic: str = "", settings: Mapping[str, str] | None = None) -> Text:
    return offer(game.rules, settings=with_defaults(game, settings or {}))(topic)


def _values(options: Options) -> set[Any]:
    return set(options).union(*map(_values, options.values()))


def _guard_words(words: str, offered: Mapping[Verb, Options]) -> None:
    """Refuses free text that names a hidden card: `PAY Bob 4C, Cat 9H` would announce the 9H."""
    hidden = _values({verb: options for verb, options in offered.items() if verb.secret})
    for card in cards_in(words):
        if card in hidden:
            raise Refusal(
                phrase(
                    "Everyone would hear {card} in your words. Send one move to a line.", card=card
                )
            )


class Match:
    def __init__(
        self,
        game: AnyGame,
        chairs: Sequence[Chair],
        state: Any,
        seed: str,
        step: int,
        stacks: Stacks,
    ) -> None:
        self.game, self.state, self.seed, self.step = game, state, seed, step
        self._stacks = stacks
        self.words: tuple[str, ...] = ()
        self.seat(chairs)

    @classmethod
    def deal(
        cls,
        game: AnyGame,
        chairs: Sequence[Chair],
        settings: Mapping[str, str],
        seed: str,
        stacks: Stacks,
        starter: int | None = None,
    ) -> tuple[Self, list[Event]]:
        match = cls(game, chairs, None, seed, 0, stacks)
        return match, match.start(settings, match._dealer(starter))

    @classmethod
    def load(cls, game: AnyGame, chairs: Sequence[Chair], saved: Saved, stacks: Stacks) -> Self:
        if saved.version > game.version:
            raise ValueError(f"this table needs a newer version of {game.name}")
        stored = saved.state
        for version in range(saved.version, game.version):
            stored = json.dumps(game.upgrade(json.loads(stored), version))
        state = _codec(game.state_type).validate_json(stored)
        match = cls(game, chairs, state, saved.seed, saved.step, stacks)
        match.words = saved.words
        return match

    def save(self) -> Saved:
        # A value of the wrong type might not load again, so fail the move that stored it.
        stored = _codec(self.game.state_type).dump_json(self.state, warnings="error")
        return Saved(self.seed, self.step, self.game.version, stored.decode(), self.words)

    def seat(self, chairs: Sequence[Chair]) -> None:
        self.chairs = chairs
        self.names = seat_names(chair.name for chair in chairs)
        self._clear_cache()

    @property
    def attribution(self) -> Attribution | None:
        """What marks names and quotations, or None if every seat is a computer player."""
        has_people = any(name.person for name in self.names)
        return Attribution(self.names, self._authors) if has_people else None

    def attributed(self, text: Text) -> Text:
        """Marks the names and quotations in a game's text. Every stored text must pass here."""
        return attribution.of_text(text) if (attribution := self.attribution) else text

    def _authors(self, quoted: str) -> list[str]:
        """Returns who typed these words, in a move or a preference, or everyone if unknown."""
        preferences = [
            marks.signed(value, [name.person])
            for name, chair in zip(self.names, self.chairs, strict=True)
            for value in chair.preferences.values()
            if name.person
        ]
        wanted, typed = name_key(marks.unmarked(quoted)), (*self.words, *preferences)
        alike = [each for each in typed if name_key(marks.unmarked(each)) == wanted]
        authors = [person for each in alike for person in marks.authors_of(each)]
        return list(dict.fromkeys(authors)) or [name.person for name in self.names if name.person]

    def without(self, seat: int) -> Self:
        """Returns a copy without a player's own words, or their name in words that others typed."""
        person, saved = self.names[seat].person or "", self.save()
        state = saved.state
        for words in self.words:
            if person not in marks.authors_of(words):
                old, new = (marks.unmarked(each) for each in (words, marks.erased(person, words)))
                state = state.replace(to_json(old).decode(), to_json(new).decode())
        copy = self.load(self.game, self.chairs, replace(saved, state=state), self._stacks)
        self.game.forget(copy.state, seat)
        return copy

    def _clear_cache(self) -> None:
        """Views, prompts, layouts and the phase are cached until the state or the chairs change."""
        self._views: dict[int | None, Any] = {}
        self._prompts: dict[int, Prompt] = {}
        self._layouts: dict[int | None, Layout] = {}
        self._phase: Phase | None = None

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    @property
    def phase(self) -> Phase:
        if self._phase is None:
            found = () if self.outcome else self.game.awaited(self.state)
            self._phase = found if isinstance(found, Phase) else Phase(tuple(found))
        return self._phase

    @property
    def awaited(self) -> Sequence[int]:
        return self.phase.awaited

    def view(self, seat: int | None) -> Any:
        if seat not in self._views:
            self._views[seat] = self.game.view(self.state, seat)
        return self._views[seat]

    def prompt(self, seat: int) -> Prompt:
        if seat not in self._prompts:
            self._prompts[seat] = self.game.prompt(self.view(seat), self.names)
        return self._prompts[seat]

    def layout(self, seat: int | None) -> Layout:
        """Returns a seat's layout. The hand is copied, since it may be drawn after later moves."""
        if seat not in self._layouts:
            game, view = self.game, self.view(seat)
            drawn = game.layout(view, self.names)
            hand = [] if seat is None else list(drawn.hand or game.hand(view))
            secret = "" if seat is None else drawn.secret or self.secret(seat)
            self._layouts[seat] = replace(drawn, hand=hand, secret=secret)
        return self._layouts[seat]

    def secret(self, seat: int) -> Text:
        return offer(self.game.secret, names=self.names)(self.view(seat))

    def asides(self, seat: int) -> Mapping[Verb, Options]:
        return self.game.asides(self.view(seat))

    def offered(self, seat: int) -> Mapping[Verb, Options]:
        prompted = self.prompt(seat).moves if seat in self.awaited else {}
        return {**prompted, **self.asides(seat)}

    def check(self, seat: int, move: Move) -> Options:
        """Refuses an illegal move, finished or not. Otherwise returns the next slot's options."""
        offered = self.offered(seat)
        options = offered.get(move.verb)
        if options is None and seat not in self.awaited:
            raise self._refusal(seat, move, phrase("Not your turn."))
        if options is None:
            problem = phrase(
                "{command} isn't an option now. Try {others:or}.",
                command=move.verb.command,
                others=[verb.command for verb in offered if verb.listed],
            )
            raise self._refusal(seat, move, problem)
        so_far = move.verb()
        for slot, value in move.filled():
            if not slot.free_text and value not in options:
                label = slot.label(value, self.names)
                problem = phrase("You can't choose {choice}.", choice=label)
                if slot.is_set and value in so_far.args:
                    problem = phrase("You've already chosen {card}.", card=label)
                elif isinstance(value, Card) and value not in self.game.hand(self.view(seat)):
                    problem = phrase("You don't hold {card}.", card=label)
                raise self._refusal(seat, move, problem)
            if move.verb.secret and isinstance(value, Card) and move.own_words:
                _guard_words(move.own_words, offered)
            so_far, options = so_far.step(value, options)
        return options

    def _refusal(self, seat: int, move: Move, otherwise: Text) -> Refusal:
        explanation = self.game.explain(self.view(seat), move, self.names)
        return Refusal(self.attributed(explanation) if explanation else otherwise)

    def start(self, settings: Mapping[str, str], dealer: Dealer) -> list[Event]:
        self.state, events = self.game.start(dealer, with_defaults(self.game, settings))
        return self._end_step(events)

    def apply(self, seat: int, move: Move, dealer: Dealer | None = None) -> list[Event]:
        """Make a move that has passed `check`."""
        assert move.complete, f"{move.verb} is unfinished"
        if person := self.names[seat].person:
            typed = [
                value for slot, value in move.filled() if slot.free_text and type(value) is str
            ]
            signed = map(Attribution(self.names, lambda _: [person]).of_words, typed)
            self.words = (*self.words, *signed)[-WORDS_KEPT:]
        return self._end_step(self.game.apply(self.state, seat, move, dealer or self._dealer()))

    def pass_deadline(self, dealer: Dealer | None = None) -> list[Event]:
        assert self.phase.deadline
        return self._end_step(self.phase.deadline.then(self.state, dealer or self._dealer()))

    def _dealer(self, starter: int | None = None) -> Dealer:
        return Dealer(self.chairs, self.seed, self.step, self._stacks, starter, self.game.deck)

    def _end_step(self, events: Iterable[Event]) -> list[Event]:
        told = list(events)  # A game may change its state as it yields them.
        self.step += 1
        self._clear_cache()
        return [self._attributed_event(event) for event in told]

    def _attributed_event(self, event: Event) -> Event:
        worded_for = {seat: self.attributed(text) for seat, text in event.worded_for.items()}
        text, logged = self.attributed(event.text), event.logged and self.attributed(event.logged)
        if results := event.results:
            rows = [
                [cell if isinstance(cell, int) else self.attributed(cell) for cell in row]
                for row in results.rows
            ]
            results = replace(results, rows=rows)
        return replace(event, text=text, worded_for=worded_for, logged=logged, results=results)

    def example(self, seat: int, begun: Move | None = None) -> Move:
        """Returns a random legal move, not advice: it finishes `begun`, or uses the usual verb."""
        begun = begun or self.prompt(seat).usual()
        random = stream(self.seed, f"example {seat}", self.step)
        return random_move(begun, self.check(seat, begun), random)

    def computer_move(self, seat: int, level: str = SMART, *, stands_in: bool = False) -> Move:
        return self._choice(seat, level, stands_in=stands_in) or self.example(seat)

    def hint(self, seat: int) -> tuple[Move, Text] | None:
        """Returns the computer's best move and its reason, or None if it would play at random."""
        if not (move := self._choice(seat, SMART, stands_in=False)):
            return None
        return move, self.attributed(self.game.reason(self.view(seat), move, self.names))

    def _choice(self, seat: int, level: str, *, stands_in: bool) -> Move | None:
        # Each seat has its own stream, or one player's hint would give away another's.
        random = stream(self.seed, f"computer {seat}", self.step)
        view, prompt = self.view(seat), self.prompt(seat)
        if stands_in:
            usual = prompt.usual
            moves = {v: each for v, each in prompt.moves.items() if v is usual or not v.personal}
            prompt = replace(prompt, moves=moves)
        move = offer(self.game.choose, level=level)(view, prompt, random)
        self._clear_cache()  # `choose` may have altered the cached view.
        try:
            if move:
                self.check(seat, move)
        except Refusal as refusal:
            raise RuntimeError(f"choose returned {move}, which is not on offer") from refusal
        return move

    def clues(self, seat: int) -> Text:
        return self.attributed(self.game.clues(self.view(None), seat, self.names))

    def board(self) -> Text:
        return self.attributed(self.game.board(self.view(None), self.names))

    def reveal(self) -> Text:
        return self.attributed(self.game.reveal(self.state, self.names))
