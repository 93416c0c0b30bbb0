"""Copies of a match that differ only in what one seat, or an onlooker (None), cannot see."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple, TypeAlias

from facedown.core.games.dealer import OWN_DECK, Chair, Dealer
from facedown.core.games.game import Event, Pile
from facedown.core.games.match import AnyGame, Match
from facedown.core.language.phrases import Text
from facedown.core.language.spans import plain
from facedown.core.language.verbs import Move

Path: TypeAlias = tuple[str | int, ...]
"""The keys and indexes that lead to one value in a state's JSON."""
Shuffles: TypeAlias = Sequence[list[Any]]


class _RiggedDealer(Dealer):
    """A dealer that records its shuffles, and returns those in `rigged` until they run out."""

    def __init__(self, match: Match, rigged: Shuffles) -> None:
        super().__init__(match.chairs, match.seed, match.step, [], deck=match.game.deck)
        self.shuffles: list[list[Any]] = []
        self._rigged = list(rigged)

    def shuffle(self, cards: Iterable[Any] = OWN_DECK) -> list[Any]:
        self.shuffles.append(self._rigged.pop(0) if self._rigged else super().shuffle(cards))
        return self.shuffles[-1][:]


class World(NamedTuple):
    """A match after one step, with the events and shuffles of that step."""

    match: Match
    news: Sequence[Event]
    shuffles: Shuffles

    @property
    def wordings(self) -> list[Text]:
        """Every wording of every event: public, logged and personal."""
        return [text for e in self.news for text in (e.text, e.logged, *e.worded_for.values())]

    def heard_by(self, seat: int | None) -> str:
        heard = [event for event in self.news if event.seat in (None, seat) and not event.reveals]
        texts = [t for e in heard for t in (e.worded_for.get(seat, e.text), e.logged)]  # type: ignore[arg-type]
        texts += [str(cell) for e in heard if e.results for row in e.results.rows for cell in row]
        return plain("\n".join(filter(None, map(str, texts))))


def who(seat: int | None) -> str:
    return "an onlooker" if seat is None else f"seat {seat}"


def copy(match: Match, state: str = "") -> Match:
    saved = match.save()
    return Match.load(match.game, match.chairs, replace(saved, state=state or saved.state), [])


def dealt(
    game: AnyGame,
    chairs: Sequence[Chair],
    settings: Mapping[str, str],
    seed: str,
    rigged: Shuffles = (),
) -> World:
    match = Match(game, chairs, None, seed, 0, [])
    dealer = _RiggedDealer(match, rigged)
    return World(match, match.start(settings, dealer), dealer.shuffles)


def timed_out(match: Match, rigged: Shuffles = ()) -> World:
    """Lets the phase's deadline pass, on a copy of the match."""
    dealer = _RiggedDealer(match := copy(match), rigged)
    return World(match, match.pass_deadline(dealer), dealer.shuffles)


def played(match: Match, seat: int, move: Move, rigged: Shuffles = ()) -> World:
    """Checks and applies a move, on a copy of the match."""
    (match := copy(match)).check(seat, move)
    dealer = _RiggedDealer(match, rigged)
    return World(match, match.apply(seat, move, dealer), dealer.shuffles)


def _is_seen(pile: Pile, match: Match, seat: int | None) -> bool:
    return len(set(pile.seen_by)) == len(match.chairs) if seat is None else seat in pile.seen_by


def visible(match: Match, seat: int | None) -> Counter[Any]:
    piles = match.game.piles(match.state)
    return Counter(card for pile in piles if _is_seen(pile, match, seat) for card in pile.cards)


def views(match: Match, seat: int | None) -> list[object]:
    """Returns everything that the game allows a seat to know."""
    return [match.view(seat), match.view(None), visible(match, seat), match.outcome]


def signs(match: Match, seat: int | None) -> dict[str, object]:
    """Returns the "signs", by name: what a seat can tell from the host's behaviour alone."""
    phase = match.phase
    timers = [] if phase.hidden else [match.prompt(each).seconds for each in phase.awaited]
    lengths = phase.deadline and (phase.deadline.seconds, phase.deadline.slow_seconds)
    return {
        "who is awaited": tuple(n for n in phase.awaited if not phase.hidden or n == seat),
        "a deadline": (phase.title, phase.hidden, lengths, *filter(None, timers)),
        "who is heard": tuple(
            (speaker, seat in heard, speaker == seat and bool(set(heard) - {seat}))
            for speaker, heard in sorted(phase.heard_by.items())
        ),
        "who is out": tuple(sorted(phase.out)),
        "the board's buttons": tuple(phase.buttons),
    }


def knowledge(match: Match, seat: int | None) -> list[object]:
    return [*views(match, seat), signs(match, seat)]


def mixed(cards: Sequence[Any], is_fixed: Callable[[Any], bool], random: Random) -> list[Any]:
    loose = [card for card in cards if not is_fixed(card)]
    random.shuffle(loose)
    return [card if is_fixed(card) else loose.pop() for card in cards]


def with_hidden_cards_swapped(
    match: Match, seat: int | None, random: Random, fixed: Sequence[Any] = ()
) -> Match:
    twin = copy(match)
    hidden = [each.cards for each in twin.game.piles(twin.state) if not _is_seen(each, twin, seat)]
    cards = iter(mixed([card for pile in hidden for card in pile], fixed.__contains__, random))
    for pile in hidden:
        pile[:] = [next(cards) for _ in pile]
    again = [each.cards for each in twin.game.piles(twin.state) if not _is_seen(each, twin, seat)]
    assert again == hidden, (
        "piles() must return the state's own lists, or no leak can be looked for"
    )
    return twin


def values_in(match: Match) -> dict[Path, Any]:
    def walk(data: Any, path: Path) -> Iterator[tuple[Path, Any]]:
        if isinstance(data, dict | list):
            for step, part in data.items() if isinstance(data, dict) else enumerate(data):
                yield from walk(part, (*path, step))
        else:
            yield path, data

    return dict(walk(json.loads(match.save().state), ()))


def with_secret_changed(match: Match, seat: int | None, path: Path, value: Any) -> Match | None:
    """Returns a copy with `value` at `path`, or None if that fails, alters a pile or is seen."""
    data = inner = json.loads(match.save().state)
    try:
        for step in path[:-1]:
            inner = inner[step]
        inner[path[-1]] = value
        twin = copy(match, json.dumps(data))
        piles = [[pile.cards for pile in each.game.piles(each.state)] for each in (match, twin)]
        is_secret = piles[0] == piles[1] and knowledge(twin, seat) == knowledge(match, seat)
    except Exception:
        return None
    return twin if is_secret else None
