"""Highball: all play a card face down, and the highest value that nobody matched scores."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import facedown as fd

PLAY = fd.Verb("play", fd.CardSlot("Which card?"), help="Play a card.", bare=True, secret=True)


@dataclass
class State:
    stock: list[fd.Card]
    hands: list[list[fd.Card]]
    played: list[list[fd.Card]]
    discards: list[fd.Card]
    scores: list[int]


@dataclass
class View:
    hand: list[fd.Card]
    scores: list[int]


class Highball(fd.Game[State, View]):
    name = "highball"
    title = "Highball"
    blurb = "play high, but don't match"
    primer = "Highball: everyone plays a card at once. The highest unmatched value scores."
    seats = range(2, 7)
    verbs = (PLAY,)
    state_type = State

    def start(self, dealer: fd.Dealer, settings: Mapping[str, str]) -> tuple[State, list[fd.Event]]:
        stock = dealer.shuffle()
        hands = [fd.take(stock, 5) for _ in dealer.names]
        return State(stock, hands, [[] for _ in hands], [], [0 for _ in hands]), []

    def awaited(self, state: State) -> list[int]:
        return [seat for seat, played in enumerate(state.played) if not played]

    def apply(
        self, state: State, seat: int, move: fd.Move, dealer: fd.Dealer
    ) -> Iterator[fd.Event]:
        state.hands[seat].remove(move.args[0])
        state.played[seat].append(move.args[0])
        if self.awaited(state):
            return
        cards = [played.pop() for played in state.played]
        state.discards += cards
        yield fd.everyone(", ".join(map("{} {}".format, dealer.names, cards)) + ".")
        ranks = [card.rank for card in cards]
        if unmatched := [rank for rank in ranks if ranks.count(rank) == 1]:
            scorer = ranks.index(max(unmatched))
            state.scores[scorer] += 1
            yield fd.everyone(f"{dealer.names[scorer]} scores.", aimed_at=[scorer])

    def outcome(self, state: State) -> fd.Outcome | None:
        if any(state.hands):
            return None
        return fd.Outcome([s for s, score in enumerate(state.scores) if score == max(state.scores)])

    def piles(self, state: State) -> Iterator[fd.Pile]:
        yield fd.Pile(state.stock)
        yield fd.Pile(state.discards, seen_by=range(len(state.hands)))
        for seat, hand in enumerate(state.hands):
            yield fd.Pile(hand, seen_by=[seat])
            yield fd.Pile(state.played[seat], seen_by=[seat])

    def view(self, state: State, seat: int | None) -> View:
        return View([] if seat is None else sorted(state.hands[seat]), state.scores)

    def hand(self, view: View) -> list[fd.Card]:
        return view.hand

    def prompt(self, view: View, names: Sequence[str]) -> fd.Prompt:
        return fd.Prompt("Play a card.", {PLAY: fd.choices(view.hand)}, self.board(view, names))

    def board(self, view: View, names: Sequence[str]) -> str:
        return "Score: " + ", ".join(map("{} {}".format, names, view.scores))


@fd.hookimpl
def facedown_games() -> list[fd.Game[Any, Any]]:
    return [Highball()]
