"""The moves of Hearts, and what each does."""

from collections.abc import Iterator, Sequence

from facedown import (
    Card,
    CardSlot,
    CardsSlot,
    Dealer,
    Event,
    Results,
    Verb,
    everyone,
    hand_line,
    only,
    phrase,
    plural,
    show,
    take,
)
from facedown.core.games.hearts.state import (
    HAND_SIZE,
    LOSING_SCORE,
    MOON,
    PASSED,
    SEATS,
    TWO_OF_CLUBS,
    State,
    by_suit,
    points,
    view_of,
    winning,
)

PLAY = Verb("play", CardSlot(phrase("Which card?")), help=phrase("Play a card."), bare=True)
PASS = Verb(
    "pass",
    CardsSlot(phrase("Which card next? You pass three."), PASSED),
    help=phrase("Pass three cards before a hand: {PASS} 2C 7H QS."),
    cues=[
        "give", "giving", "give away", "send", "sending", "get rid of", "dump", "can have", "gets",
    ],
    secret=True,
)  # fmt: skip


class Referee:
    """Carries out one move."""

    def __init__(self, state: State, dealer: Dealer) -> None:
        self.state, self.dealer, self.names = state, dealer, dealer.names

    def deal(self) -> Iterator[Event]:
        state, deck = self.state, self.dealer.shuffle()
        state.hands = [take(deck, HAND_SIZE) for _ in SEATS]
        state.hands_dealt, state.played, state.leaders = state.hands_dealt + 1, [], []
        text = phrase("Hand {count} is dealt.", count=state.hands_dealt)
        yield everyone(text, emoji="🃏", headline=True)
        yield from (only(seat, hand_line(by_suit(state.hands[seat]))) for seat in SEATS)
        if view_of(state, None).pass_steps:
            state.passing = [[] for _ in SEATS]
        else:
            yield everyone(phrase("Nobody passes cards in this hand."))
            self.find_leader()

    def find_leader(self) -> None:
        self.state.leaders = [next(s for s in SEATS if TWO_OF_CLUBS in self.state.hands[s])]

    def put_aside(self, seat: int, cards: Sequence[Card]) -> Iterator[Event]:
        state, steps = self.state, view_of(self.state, None).pass_steps
        state.hands[seat] = [card for card in state.hands[seat] if card not in cards]
        state.passing[seat] = sorted(cards)
        receiver = self.names[(seat + steps) % len(SEATS)]
        yield only(
            seat,
            phrase("You pass {cards} to {player}.", cards=show(by_suit(cards)), player=receiver),
        )
        if not all(state.passing):
            return
        yield everyone(phrase("Everyone has passed three cards."))
        for giver, given in enumerate(state.passing):
            state.hands[taker := (giver + steps) % len(SEATS)] += given
            text = phrase(
                "{player} passed you {cards}.", player=self.names[giver], cards=show(by_suit(given))
            )
            yield only(taker, text)
        state.passing = []
        self.find_leader()

    def play(self, seat: int, card: Card) -> Iterator[Event]:
        state = self.state
        breaks_hearts = points([card]) and not points(state.played)
        state.hands[seat].remove(card)
        state.played.append(card)
        yield everyone(phrase("{player} played {card}.", player=self.names[seat], card=card))
        if breaks_hearts:
            yield everyone(phrase("Hearts are broken."), emoji="💔")
        if len(state.played) % len(SEATS):
            return
        trick = state.played[-len(SEATS) :]
        state.leaders.append(
            taker := (state.leaders[-1] + trick.index(winning(trick))) % len(SEATS)
        )
        name, count = self.names[taker], points(trick)
        yield everyone(
            plural(
                "{player} takes it, and {count} point.",
                "{player} takes it, and {count} points.",
                count=count,
                player=name,
            )
            if count
            else phrase("{player} takes it.", player=name)
        )
        if not state.hands[seat]:
            yield from self.score()

    def score(self) -> Iterator[Event]:
        state, taken = self.state, view_of(self.state, None).taken
        text = phrase("Hand {count} ends.", count=state.hands_dealt)
        if MOON in taken:
            shooter = self.names[taken.index(MOON)]
            text = phrase("{player} shot the moon! Everyone else gets 26.", player=shooter)
            taken = [MOON - each for each in taken]
        state.scores = [old + new for old, new in zip(state.scores, taken, strict=True)]
        headings = [phrase("Player"), phrase("points"), phrase("total")]
        rows = list(zip(self.names, taken, state.scores, strict=True))
        columns = 2 if state.is_one_hand else 3
        results = Results(headings[:columns], [row[:columns] for row in rows])
        yield everyone(text, emoji="🏁", headline=True, results=results)
        state.is_over = state.is_one_hand or max(state.scores) >= LOSING_SCORE
        if not state.is_over:
            yield from self.deal()
