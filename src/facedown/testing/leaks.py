"""Checks that no seat is told anything that is not in its view.

Each step is replayed in "twin" worlds that differ only in what the seat cannot see. If the seat's
view ends up the same in both, the news that it got must be the same too.
"""

import re
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Any, TypeAlias

from facedown.core.games.match import EASY, FAIR, Match, random_move
from facedown.core.language.refusals import Refusal
from facedown.core.language.slots import CardSlot, ChoiceSlot
from facedown.core.language.verbs import Move
from facedown.testing import roles, worlds
from facedown.testing.roles import ENOUGH_REPEATS
from facedown.testing.worlds import Path, Shuffles, World, played, who

Disguise: TypeAlias = Callable[[Any, int, Random], None]
Twin: TypeAlias = Callable[[], World]
DEALS = 200
_REMEDY = (
    "Send a secret with only(seat, ...). If it is meant to be known, put it in the view, or move "
    "the card to a pile that is seen, or mark the event with reveals=True."
)


def _shown(match: Match, seat: int | None) -> list[object]:
    game, view = match.game, match.view(seat)
    shown = [*worlds.knowledge(match, seat), game.board(match.view(None), match.names)]
    shown += [game.layout(view, match.names), *map(match.clues, range(len(match.names)))]
    if seat is not None:
        shown += [game.hand(view), match.secret(seat), match.asides(seat)]
    if seat is not None and seat in match.awaited:
        shown += [match.prompt(seat), match.example(seat), match.hint(seat)]
        shown += [match.computer_move(seat, level) for level in (EASY, FAIR)]
    return shown


class Leaks:
    def __init__(self, disguise: Disguise | None) -> None:
        self._disguise, self._random = disguise, Random(0)
        self._secrets: dict[Path, list[Any]] = defaultdict(list)
        """For each place in the state set by chance or a secret move, the values seen there."""
        self._tried = self._failed = 0
        self._last_failure = ""

    def check_deal(self, deal: Callable[..., World], seed: str) -> None:
        real = deal(seed)
        for seat in (None, *range(len(real.match.chairs))):
            for twin in self._reshuffled(real, seat, partial(deal, seed)):
                self._compare(real, twin, seat, "the deal")

    def check_chance_at_the_deal(self, deal: Callable[..., World]) -> None:
        """Fails if, over many deals, a word of the news depends only on a hidden value."""
        deals = [deal(f"deal {number}") for number in range(DEALS)]
        roles.check_deals([each.match for each in deals])
        states = [worlds.values_in(each.match) for each in deals]
        columns = {path: [state.get(path) for state in states] for path in states[0]}
        columns = {path: column for path, column in columns.items() if len(set(column)) > 1}
        for seat in (None, 0):
            hidden = {path for path in columns if _is_hidden(deals, seat, path, columns[path])}
            self._secrets |= {path: list(dict.fromkeys(columns[path])) for path in hidden}
            heard = [re.findall(r"\w+", each.heard_by(seat)) for each in deals]
            for words in zip(*heard, strict=False):
                causes = {path for path, column in columns.items() if _follows(words, column)}
                assert not causes or causes - hidden, (
                    f"at the deal, {who(seat)} hears of state.{_dotted(min(causes, key=str))}, "
                    f"which is not in its view: {deals[0].heard_by(seat)!r}. {_REMEDY}"
                )

    def check_views(self, match: Match) -> None:
        seat = self._anyone(match)
        twin = worlds.with_hidden_cards_swapped(match, seat, self._random)
        if self._disguise and seat is not None:
            self._disguise(twin.state, seat, self._random)
        roles.check_signs(match, twin, seat)
        assert _shown(twin, seat) == _shown(match, seat), (
            f"{who(seat)} is shown what it cannot see: its view, prompt or board changes with "
            "what is hidden. Leave that out of the view, or add the seat to a pile's seen_by."
        )

    def check_move(self, match: Match, mover: int, move: Move) -> None:
        real, seat = played(match, mover, move), self._anyone(match)
        if real.match.outcome:
            return  # The end of a game may reveal anything.
        twins: list[Twin] = [
            *self._reshuffled(real, seat, partial(played, match, mover, move)),
            *(partial(played, twin, mover, move) for twin in self._with_other_secrets(match, seat)),
        ]
        if not real.shuffles:  # A shuffle may mean a new deal, which can reveal the old hands.
            twins.append(partial(self._with_other_cards, match, real, mover, move, seat))
        if move.verb.secret and seat != mover and (other := self._another_like(match, mover, move)):
            twins.append(partial(self._with_another_move, match, real, mover, other))
        for twin in twins:
            self._compare(real, twin, seat, f"{move.spell(match.names)} by seat {mover}")

    def check_deadline(self, match: Match) -> None:
        real, seat = worlds.timed_out(match), self._anyone(match)
        twins = [*self._reshuffled(real, seat, partial(worlds.timed_out, match))]
        twins += [partial(worlds.timed_out, twin) for twin in self._with_other_secrets(match, seat)]
        for twin in [] if real.match.outcome else twins:
            self._compare(real, twin, seat, f"the deadline of {match.phase.title}")

    def finish(self) -> None:
        problem = (
            f"{self._failed} of {self._tried} checks for leaks could not be made, since the game "
            f"broke when hidden things were changed ({self._last_failure}). Keep each card in one "
            "pile only, and have piles() return the state's own lists."
        )
        assert self._failed <= 0.5 * self._tried, problem
        if self._failed > 0.2 * self._tried:
            warnings.warn(problem, stacklevel=3)

    def _anyone(self, match: Match) -> int | None:
        return self._random.choice([None, *range(len(match.chairs))])

    def _compare(self, real: World, make_twin: Twin, seat: int | None, step: str) -> None:
        self._tried += 1
        try:
            twin = make_twin()
            knows_the_same = worlds.knowledge(twin.match, seat) == worlds.knowledge(
                real.match, seat
            )
        except Refusal:
            self._tried -= 1  # With other cards in the mover's hand, this move is not on offer.
            return
        except Exception as error:
            self._failed, self._last_failure = self._failed + 1, repr(error)
            return
        mine, theirs = real.heard_by(seat), twin.heard_by(seat)
        assert mine == theirs or not knows_the_same, (
            f"after {step}, {who(seat)} hears of what it cannot see: {mine!r}, but with other "
            f"secrets {theirs!r}. {_REMEDY}"
        )

    def _reshuffled(
        self, real: World, seat: int | None, replay: Callable[[Shuffles], World]
    ) -> Iterator[Twin]:
        """Reorders unseen cards in a step's last shuffle. Earlier ones, like a cut, are seen."""
        if real.shuffles:
            *earlier, last = real.shuffles
            seen = worlds.visible(real.match, seat)
            yield partial(replay, [*earlier, worlds.mixed(last, seen.__contains__, self._random)])

    def _with_other_cards(
        self, match: Match, real: World, mover: int, move: Move, seat: int | None
    ) -> World:
        shown = list(worlds.visible(real.match, seat) - worlds.visible(match, seat))
        shown += [] if move.verb.secret and seat != mover else move.args
        twin = worlds.with_hidden_cards_swapped(match, seat, self._random, fixed=shown)
        own = [
            [
                card
                for pile in each.game.piles(each.state)
                if mover in pile.seen_by
                for card in pile.cards
            ]
            for each in (match, twin)
        ]
        instead = dict(zip(*own, strict=True))
        args = [
            instead.get(v, v) if isinstance(s, CardSlot | ChoiceSlot) else v
            for s, v in move.filled()
        ]
        return played(twin, mover, Move(move.verb, tuple(args)))

    def _with_other_secrets(self, match: Match, seat: int | None) -> Iterator[Match]:
        if self._disguise and seat is not None:
            self._disguise((twin := worlds.copy(match)).state, seat, self._random)
            yield twin
        for path in self._random.sample(list(self._secrets), min(2, len(self._secrets))):
            value = self._random.choice(self._secrets[path])
            if changed := worlds.with_secret_changed(match, seat, path, value):
                yield changed

    def _another_like(self, match: Match, mover: int, move: Move) -> Move | None:
        """Returns another move with this verb. None for free text, which may tell any secret."""
        other = random_move(move.verb(), match.offered(mover)[move.verb], self._random)
        return None if move.own_words or other.own_words or other == move else other

    def _with_another_move(self, match: Match, real: World, mover: int, other: Move) -> World:
        twin, mine = played(match, mover, other), worlds.values_in(real.match)
        for path, value in worlds.values_in(twin.match).items():
            if value != mine.get(path, value) and value not in self._secrets[path]:
                self._secrets[path].append(value)
        return twin


def _is_hidden(deals: Sequence[World], seat: int | None, path: Path, column: Sequence[Any]) -> bool:
    other = next(value for value in column if value != column[0])
    return bool(worlds.with_secret_changed(deals[0].match, seat, path, other))


def _follows(words: Sequence[str], values: Sequence[Any]) -> bool:
    """True if a word varies over the deals, and is the value or is always the same for a value."""
    pairs = set(zip(values, words, strict=True))
    is_settled = len(pairs) == len(set(values)) <= len(values) - ENOUGH_REPEATS
    return len(set(words)) > 1 and (is_settled or all(str(value) == word for value, word in pairs))


def _dotted(path: Path) -> str:
    return ".".join(map(str, path))
