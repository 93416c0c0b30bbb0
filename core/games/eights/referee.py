"""The moves of Crazy Eights, and what each does."""

from collections.abc import Iterator

from facedown import (
    SUIT_NAMES,
    Card,
    CardSlot,
    Dealer,
    Event,
    Move,
    Results,
    SuitSlot,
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
from facedown.core.games.eights.state import (
    DRAW_TWO,
    REVERSE,
    SKIP,
    WILD,
    WINNING_SCORE,
    State,
    points,
    view_of,
)

_NEW_SUIT = SuitSlot(phrase("Which suit comes next?"))
PLAY = Verb(
    "play",
    CardSlot(phrase("Which card?")),
    lambda card: _NEW_SUIT if card.rank == WILD else None,
    help=phrase("Play a card. After an 8, name a suit: 8C hearts."),
    cues=[
        "make it", "change it", "change to", "switch to", "call", "calling", "pick", "suit",
        "i want", "wild card",
    ],
    bare=True,
)  # fmt: skip
DRAW = Verb("draw", help=phrase("Take a card from the draw pile."))
PASS = Verb(
    "pass",
    help=phrase("End your turn, once you have drawn."),
    cues=["done", "im done", "end turn", "end my turn", "keep it"],
)
ACTIONS = phrase("A 2 makes the next player draw two, a Queen skips them, and an Ace reverses.")


def on_top(card: Card, suit: str) -> Text:
    """For example, `7H`, or `8C (Hearts)`."""
    return (
        joined("", [card, " (", SUIT_NAMES[suit], ")"]) if card.rank == WILD else joined("", [card])
    )


class Referee:
    """Carries out one move."""

    def __init__(self, state: State, dealer: Dealer) -> None:
        self.state, self.dealer, self.names = state, dealer, dealer.names
        self.seats = range(len(state.scores))

    def deal(self) -> Iterator[Event]:
        state = self.state
        held = [card for hand in state.hands for card in hand]
        state.stock = self.dealer.shuffle([*state.stock, *state.discards, *held])
        state.hands = [take(state.stock, 7 if len(self.seats) == 2 else 5) for _ in self.seats]
        first = next(place for place, card in enumerate(state.stock) if card.rank != WILD)
        state.discards = [top := state.stock.pop(first)]
        state.suit, state.drew_on = top.suit, ["" for _ in self.seats]
        state.turn, state.direction = state.hands_dealt % len(self.seats), 1
        state.hands_dealt, state.has_drawn = state.hands_dealt + 1, False
        if state.has_actions and state.hands_dealt == 1:
            yield everyone(briefly(ACTIONS, phrase("2: draw two. Q: skip. A: reverse.")))
        if state.hands_dealt > 1:
            yield everyone(phrase("Hand {count} is dealt.", count=state.hands_dealt), emoji="🃏")
        yield everyone(phrase("{card} is turned up.", card=top), headline=True)
        yield from (only(seat, hand_line(state.hands[seat])) for seat in self.seats)

    def apply(self, seat: int, move: Move) -> Iterator[Event]:
        state, name = self.state, self.names[seat]
        if move.verb is PLAY:
            yield from self.play(seat, *move.args)
        elif move.verb is PASS:
            yield everyone(phrase("{player} passes.", player=name))
            self.move_on()
        else:
            drawn = show(self.draw(seat, 1))
            state.drew_on[seat] = "".join(sorted({*state.drew_on[seat], state.suit}))
            yield everyone(phrase("{player} drew.", player=name), worded_for={seat: ""})
            state.has_drawn = True
            if view_of(state, seat).playable:
                yield only(seat, phrase("You drew {cards}.", cards=drawn))
            else:
                yield only(seat, phrase("You drew {cards}, and can't go.", cards=drawn))
                self.move_on()

    def draw(self, seat: int, count: int) -> list[Card]:
        state = self.state
        if len(state.stock) < count:
            state.stock += self.dealer.shuffle(take(state.discards, len(state.discards) - 1))
        state.hands[seat] += (cards := take(state.stock, count))
        return cards

    def move_on(self) -> None:
        state = self.state
        state.turn, state.has_drawn = (state.turn + state.direction) % len(self.seats), False

    def play(self, seat: int, card: Card, suit: str = "") -> Iterator[Event]:
        state, hand = self.state, self.state.hands[seat]
        hand.remove(card)
        state.discards.append(card)
        state.suit, state.drew_on[seat] = (
            suit or card.suit,
            state.drew_on[seat].replace(card.suit, ""),
        )
        shown = on_top(card, state.suit)
        played = phrase("{player} played {card}.", player=self.names[seat], card=shown)
        yield everyone(joined(" ", [played, phrase("One card left!") if len(hand) == 1 else ""]))
        if not hand:
            yield from self.score(seat)
            return
        action = card.rank if state.has_actions else None
        if action == REVERSE and len(self.seats) > 2:
            state.direction *= -1
            yield everyone(phrase("Play reverses."), emoji="🔄")
        elif action in (DRAW_TWO, SKIP, REVERSE):
            self.move_on()
            yield from self.miss_turn(state.turn, self.draw(state.turn, 2 * (action == DRAW_TWO)))
        self.move_on()

    def miss_turn(self, seat: int, drawn: list[Card]) -> Iterator[Event]:
        name = self.names[seat]
        if not drawn:
            yield everyone(phrase("{player} is skipped.", player=name))
            return
        yield everyone(
            phrase("{player} draws {count} and is skipped.", player=name, count=len(drawn))
        )
        yield only(seat, briefly(phrase("You drew {cards}.", cards=show(drawn))))

    def score(self, winner: int) -> Iterator[Event]:
        state = self.state
        out = phrase("{player} is out of cards!", player=self.names[winner])
        if state.is_one_hand:
            state.winner = winner
            yield everyone(out)
            return
        left = [sum(map(points, hand)) for hand in state.hands]
        state.scores[winner] += sum(left)
        rows = list(zip(self.names, left, state.scores, strict=True))
        results = Results([phrase("Player"), phrase("left in hand"), phrase("score")], rows)
        text = joined(" ", [out, phrase("That scores {count}.", count=sum(left))])
        yield everyone(text, emoji="🏁", headline=True, reveals=True, results=results)
        if state.scores[winner] >= WINNING_SCORE:
            state.winner = winner
        else:
            yield from self.deal()
