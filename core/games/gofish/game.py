"""The `Game` class for Go Fish."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from facedown import (
    Card,
    Dealer,
    Event,
    Game,
    Layout,
    Move,
    Outcome,
    Pile,
    PileLayout,
    Prompt,
    Rank,
    SeatLayout,
    Setting,
    Text,
    briefly,
    by_topic,
    choices,
    joined,
    phrase,
    plural,
    when_typed,
)
from facedown.core.games.gofish import player
from facedown.core.games.gofish.referee import ASK, Referee, all_of
from facedown.core.games.gofish.state import State, View, known, view_of, winners

_BOOKS = phrase("A book is all four cards of one value. I lay it down for you.")
_ASKING = phrase(
    "On your turn, ask one player for a value that you hold. I answer for them. If they have any, "
    "you get them all and go again."
)
_FISHING = phrase(
    "If not, you go fish: I draw you a card. If it's the value you asked for, you go again. With "
    "an empty hand, you draw one card."
)


def _goal(*, is_quick: bool) -> Text:
    return phrase("First to three books wins.") if is_quick else phrase("Most books wins.")


class GoFish(Game[State, View]):
    name = "gofish"
    title = "Go Fish"
    blurb = phrase("ask for cards, collect four of a kind")
    primer = joined(" ", [
        phrase("Four of a value make a book. Ask for one that you hold."),
        when_typed(phrase('Try "Bob, any 5s?" I answer for Bob.')),
    ])  # fmt: skip
    seats = range(2, 7)
    verbs = (ASK,)
    state_type = State
    settings = (
        Setting(
            "length",
            ("full", "short"),
            phrase("all 13 books, or first to three"),
            title=phrase("Length of the game"),
            labels={"full": phrase("All 13 books"), "short": phrase("First to three books")},
        ),
    )
    presets = {"quick": {"length": "short"}}  # noqa: RUF012

    def start(self, dealer: Dealer, settings: Mapping[str, str]) -> tuple[State, Iterable[Event]]:
        hands, books = ([[] for _ in dealer.chairs] for _ in range(2))  # type: ignore[var-annotated]
        state = State(settings["length"] == "short", dealer.shuffle(), hands, books)
        return state, Referee(state, dealer).deal()

    def usual_moves(self, seats: int, settings: Mapping[str, str]) -> int:
        return 35 if settings["length"] == "short" else 60

    def awaited(self, state: State) -> Sequence[int]:
        return [state.turn]

    def apply(self, state: State, seat: int, move: Move, dealer: Dealer) -> Iterable[Event]:
        return Referee(state, dealer).ask(seat, *move.args)

    def outcome(self, state: State) -> Outcome | None:
        return Outcome(seats) if (seats := winners(state)) else None

    def piles(self, state: State) -> Iterable[Pile]:
        hands = [Pile(hand, [seat]) for seat, hand in enumerate(state.hands)]
        return [*hands, *(Pile(each, range(len(hands))) for each in state.books), Pile(state.pond)]

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def hand(self, view: View) -> Sequence[Card]:
        return view.hand

    def prompt(self, view: View, names: Sequence[str]) -> Prompt:
        players = [names[seat] for seat in view.targets]
        text = phrase("Your turn: ask {players:or} for a value that you hold.", players=players)
        moves = {ASK: choices(view.targets, choices(view.ranks))}
        books = [joined(" ", [names[seat], len(own)]) for seat, own in enumerate(view.books)]
        context = phrase("Books: {counts}", counts=joined(", ", books))
        return Prompt(briefly(text, phrase("Your turn.")), moves, briefly(context))

    def board(self, view: View, names: Sequence[str]) -> Text:
        lines = [
            joined(
                " ",
                [_goal(is_quick=view.is_quick), phrase("{count} left to draw.", count=view.pond)],
            )
        ]
        for name, count, books in zip(names, view.counts, view.books, strict=True):
            facts = [
                plural("{count} book", "{count} books", count=len(books)),
                plural("{count} card", "{count} cards", count=count),
            ]
            lines.append(joined(": ", [name, joined(", ", facts)]))
        return joined("\n", lines)

    def layout(self, view: View, names: Sequence[str]) -> Layout:
        seats = [
            SeatLayout(count, len(books), [all_of(rank) for rank in books])
            for count, books in zip(view.counts, view.books, strict=True)
        ]
        pond = PileLayout(phrase("Draw pile"), view.pond)
        return Layout(seats, [pond], facts=_goal(is_quick=view.is_quick))

    def clues(self, view: View, seat: int, names: Sequence[str]) -> Text:
        holds = known(view.asks)
        if not (held := [all_of(rank) for rank in Rank if holds.get((seat, rank))]):
            return phrase("{player} has given nothing away.", player=names[seat])
        return phrase("{player} holds {cards}.", player=names[seat], cards=held)

    def explain(self, view: View, move: Move, names: Sequence[str]) -> Text | None:
        target, rank = (*move.args, None, None)[:2]
        if target is not None and target == view.seat:
            return phrase("That's you. Name someone else.")
        if target is not None and not view.counts[target]:
            return phrase("{player} has no cards left.", player=names[target])
        if rank and rank not in view.ranks:
            return phrase("You hold no {cards}, so you can't ask for them.", cards=all_of(rank))
        return None

    def rules(self, topic: str, settings: Mapping[str, str] | None = None) -> Text:
        books = joined(" ", [_BOOKS, _goal(is_quick=(settings or {}).get("length") == "short")])
        topics = {"book pair point score win": books, "ask": _ASKING, "draw": _FISHING}
        topics["short"] = joined(" ", [books, _ASKING])
        return by_topic(topic, topics) or joined("\n", [books, _ASKING, _FISHING])

    def choose(self, view: View, prompt: Prompt, random: Random, level: str = "smart") -> Move:
        return player.choose(view, random, level)

    def reason(self, view: View, move: Move, names: Sequence[str]) -> Text:
        return player.reason(view, move, names)
