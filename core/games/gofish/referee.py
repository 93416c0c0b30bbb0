"""The one move of Go Fish, and what it does."""

from collections import Counter
from collections.abc import Iterator

from facedown import (
    Dealer,
    Event,
    PlayerSlot,
    Rank,
    RankSlot,
    Results,
    Text,
    Verb,
    briefly,
    everyone,
    hand_line,
    joined,
    only,
    phrase,
    show,
    take,
)
from facedown.core.games.gofish.state import BOOK, Ask, State, winners

ASK = Verb(
    "ask",
    PlayerSlot(phrase("Ask whom?")),
    RankSlot(phrase("For which value?")),
    help=phrase("Ask a player for a value that you hold: {ASK} Bob 5."),
    cues=[
        "asking", "any", "got any", "got a", "got an", "have any", "have a", "have an", "has any",
        "do you have", "have you", "have you got", "you got", "you have", "does", "has",
        "can i have", "can i get", "could i have", "may i have", "give me", "gimme", "hand over",
        "want", "need", "all your", "your", "fish for", "fishing for", "how about", "what about",
        "happen to have", "wouldnt happen to have", "dont suppose", "youve",
    ],
    asks=True,
)  # fmt: skip
_PICTURES = {11: phrase("Jacks"), 12: phrase("Queens"), 13: phrase("Kings"), 14: phrase("Aces")}


def all_of(rank: int) -> Text:
    """For example, `5s` or `Jacks`."""
    # Translators: all the cards of one number, as in "Ann asked Bob for 5s".
    return _PICTURES.get(rank) or phrase("{value}s", value=Rank(rank))


class Referee:
    """Carries out one move."""

    def __init__(self, state: State, dealer: Dealer) -> None:
        self.state, self.names = state, dealer.names
        self.seats = range(len(state.hands))

    def deal(self) -> Iterator[Event]:
        state = self.state
        # Larger hands make books sooner.
        size = 7 if len(self.seats) <= 3 or state.is_quick else 5
        state.hands = [take(state.pond, size) for _ in self.seats]
        if state.is_quick:
            yield everyone(phrase("First to three books wins."))
        for seat in self.seats:
            yield from self.lay_books(seat)
        yield from (only(seat, hand_line(state.hands[seat])) for seat in self.seats)

    def ask(self, seat: int, target: int, rank: int) -> Iterator[Event]:
        state, hands = self.state, self.state.hands
        got = [card for card in hands[target] if card.rank == rank]
        hands[target] = [card for card in hands[target] if card.rank != rank]
        drawn = [] if got else take(state.pond, 1)
        hands[seat] += got + drawn
        state.asks.append(Ask(seat, target, rank, len(got)))
        is_lucky = any(card.rank == rank for card in drawn)
        yield self.answer(seat, target, rank, len(got))
        if is_lucky:
            yield everyone(phrase("{player} fished one!", player=self.names[seat]), emoji="🎣")
        if got or drawn:
            took = phrase("You got {card}.", card=show(got))
            yield only(
                seat, briefly(took) if got else phrase("You drew {cards}.", cards=show(drawn))
            )
        yield from self.lay_books(seat)
        if winners(state):
            rows = [
                (name, len(cards) // BOOK)
                for name, cards in zip(self.names, state.books, strict=True)
            ]
            results = Results([phrase("Player"), phrase("books")], rows)
            yield everyone(phrase("The books are counted."), results=results)
            return
        for each in (seat, target):
            yield from self.refill(each)
        first = seat if got or is_lucky else seat + 1
        order = (each % len(hands) for each in range(first, first + len(hands)))
        state.turn = next(each for each in order if hands[each])

    def answer(self, seat: int, target: int, rank: int, count: int) -> Event:
        parts = {"player": self.names[seat], "other": self.names[target], "cards": all_of(rank)}
        asked = briefly(
            phrase("{player} asked {other} for {cards}.", **parts),
            phrase("{player} to {other}: {cards}?", **parts),
        )
        got = phrase("Got {count}.", count=count) if count else phrase("Go fish!")
        return everyone(joined(" ", [asked, got]))

    def lay_books(self, seat: int) -> Iterator[Event]:
        state = self.state
        for rank, count in Counter(card.rank for card in state.hands[seat]).items():
            if count == BOOK:
                state.books[seat] += sorted(card for card in state.hands[seat] if card.rank == rank)
                state.hands[seat] = [card for card in state.hands[seat] if card.rank != rank]
                state.asks = [each for each in state.asks if each.rank != rank]
                text = phrase(
                    "{player} makes book {count}: {cards}!",
                    player=self.names[seat],
                    count=len(state.books[seat]) // BOOK,
                    cards=all_of(rank),
                )
                yield everyone(text, emoji="📚", headline=True)

    def refill(self, seat: int) -> Iterator[Event]:
        state, name = self.state, self.names[seat]
        if state.hands[seat]:
            return
        state.hands[seat] = take(state.pond, 1)
        if not state.hands[seat]:
            yield everyone(phrase("{player} has no cards left, and sits out.", player=name))
            return
        yield everyone(phrase("{player} has no cards left, and draws one.", player=name))
        yield only(seat, briefly(phrase("You drew {cards}.", cards=show(state.hands[seat]))))
