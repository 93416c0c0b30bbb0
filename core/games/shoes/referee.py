"""What each move of Shoes does."""

from collections.abc import Iterator
from dataclasses import replace

from facedown import (
    Card,
    Dealer,
    Event,
    Move,
    Results,
    Text,
    at_first,
    briefly,
    everyone,
    hand_line,
    joined,
    only,
    phrase,
    plural,
    quote,
    take,
)
from facedown.core.games.shoes import wording
from facedown.core.games.shoes.remarks import COMPLIMENTS, GENTLE, INSULTS
from facedown.core.games.shoes.runs import STRAIGHT, Want, longest_run, points_lost, span
from facedown.core.games.shoes.state import ROUNDS, SEATS, Attempt, State, Trade, is_compliment
from facedown.core.games.shoes.verbs import ASK, GIVE, SWAP, want_of

Events = Iterator[Event]
HAND_SIZE = 5


def is_over(state: State) -> bool:
    is_last_match = state.is_one_match and state.round == ROUNDS
    has_been_scored = not (state.to_pay or state.starters)
    return sum(points > 0 for points in state.points) <= 1 or (is_last_match and has_been_scored)


def runs(state: State) -> dict[int, tuple[int, ...]]:
    """Returns the best run of each seat that is not a ghost."""
    living = (seat for seat in SEATS if state.points[seat])
    return {seat: longest_run(card.rank for card in state.hands[seat]) for seat in living}


def winners(state: State) -> list[int]:
    """In a game of one match the longest run wins, unless everyone has made five."""
    lengths = {seat: min(len(run), STRAIGHT) for seat, run in runs(state).items()}
    if not state.is_one_match:
        return list(lengths)
    if min(lengths.values()) == STRAIGHT:
        return []
    return [seat for seat, length in lengths.items() if length == max(lengths.values())]


def _got(card: Card, given: Card | None = None) -> Text:
    if given:
        return phrase("You got {card} for {given}.", card=card, given=given)
    return phrase("You got {card}.", card=card)


class Referee:
    """Carries out one move."""

    def __init__(self, state: State, dealer: Dealer) -> None:
        self.state, self.dealer, self.names = state, dealer, dealer.names

    def apply(self, seat: int, move: Move) -> Events:
        trade = self.state.trade
        if self.state.to_pay:
            yield from self.pay(*move.args)
            return
        if move.verb is ASK:
            yield from self.ask(seat, move.args[0], want_of(*move.args[1:]))
        elif move.verb is SWAP:
            yield from self.swap(seat, *move.args)
        elif move.verb is GIVE and trade:
            yield from self.give(trade, move.args[0], want_of(*move.args[1:]))
        elif trade:
            other = trade.target if trade.answered else trade.starter
            self.end(Attempt(trade, "refused"))
            text = phrase(
                "{player} refuses {other}.", player=self.names[seat], other=self.names[other]
            )
            if trade.answered:
                text = phrase("{player} backs out.", player=self.names[seat])
            yield everyone(text, aimed_at=[other])
        else:
            yield everyone(phrase("{player} passes.", player=self.names[seat]))
        if self.state.trade is None:
            yield from self.next_starter()

    def deal(self) -> Events:
        state = self.state
        state.match, state.round = state.match + 1, 0
        state.stock = self.dealer.shuffle()
        state.hands = [take(state.stock, HAND_SIZE) for _ in SEATS]
        state.lacks, state.attempts = [[] for _ in SEATS], []
        dealt = phrase("Match {match} is dealt.", match=state.match)
        if state.match == 1:
            stakes = phrase("A run of 4 costs 1 Cool Point, less costs 2. Last with any wins.")
            dealt = wording.ONE_MATCH if state.is_one_match else joined(" ", [dealt, stakes])
        yield everyone(dealt, aimed_at=SEATS, emoji="🃏", headline=True)
        for seat in SEATS:
            yield only(seat, hand_line(state.hands[seat]))
        yield self.open_round()

    def open_round(self) -> Event:
        state = self.state
        state.round += 1
        state.to_pay, state.complimented = take(state.stock, len(SEATS) - 1), {}
        frenemy = self.names[state.frenemy]
        text = phrase("Round {round}: {player} is Frenemy.", round=state.round, player=frenemy)
        return everyone(text)

    def pay(self, target: int, card: Card, words: Text = "") -> Events:
        state, nice = self.state, is_compliment(card)
        self.hand_over(card, state.to_pay, target)
        state.complimented[target] = nice
        themes = COMPLIMENTS if nice else GENTLE if self.dealer.is_kind else INSULTS
        remark = self.dealer.phrase(state.frenemy, themes)
        said = quote(words, remark) if words else remark
        parties = self.names[state.frenemy], self.names[target]
        text = wording.payment(*parties, nice, said)
        # Where texts cost money, bystanders get a stock remark only during their first turns.
        overheard = text if words else at_first(text, wording.bare_payment(*parties, nice))
        emoji = "💐" if nice else "👞"
        yield everyone(overheard, aimed_at=[target], emoji=emoji, worded_for={target: text})
        yield only(target, _got(card))
        if not state.to_pay:
            clockwise = [(state.frenemy + step) % len(SEATS) for step in SEATS[1:]]
            state.starters = [seat for seat in clockwise if state.complimented[seat]] or clockwise

    def hand_over(self, card: Card, source: list[Card], receiver: int) -> None:
        source.remove(card)
        self.state.hands[receiver].append(card)
        self.state.lacks[receiver] = []

    def ask(self, starter: int, target: int, want: Want | None) -> Events:
        assert want
        state = self.state
        parts = {"player": self.names[starter], "other": self.names[target], "want": want.text}
        if state.complimented[target]:
            state.trade = Trade("request", starter, target, want)
            yield everyone(phrase("{player} asks {other} for {want}.", **parts))
        elif want.fitting(state.hands[target]):
            state.trade = Trade("demand", starter, target, want)
            yield everyone(phrase("{player} demands {want} from {other}.", **parts))
        else:
            state.lacks[target] += want.ranks
            self.end(Attempt(Trade("demand", starter, target, want), "missed"))
            text = phrase("{player} demands {want} from {other}, who has none.", **parts)
            later = phrase("{other} has no {want} for {player}.", **parts)
            yield everyone(at_first(text, later), aimed_at=[starter, target])

    def swap(self, starter: int, target: int, card: Card) -> Events:
        self.state.trade, self.state.offered = Trade("blind", starter, target), card
        player, other = self.names[starter], self.names[target]
        text = phrase("{player} swaps blind with {other}.", player=player, other=other)
        yield everyone(text)

    def give(self, trade: Trade, card: Card, price: Want | None) -> Events:
        state = self.state
        if trade.kind != "blind" and not trade.answered:
            state.trade = replace(trade, price=price, answered=True)
            if trade.kind == "demand":
                self.hand_over(card, state.hands[trade.target], trade.starter)
                yield only(trade.starter, _got(card))
                yield only(trade.target, phrase("You gave {card}.", card=card))
            else:
                state.offered = card
                player, want = self.names[trade.target], price.text if price else wording.ANY_CARD
                assert trade.asked
                offer = phrase(
                    "{player} offers {asked} in return for {want}.",
                    player=player,
                    asked=trade.asked.text,
                    want=want,
                )
                own = phrase("You offer {card} for {want}.", card=card, want=want)
                yield everyone(offer, worded_for={trade.target: own})
            return
        giver, taker = (
            (trade.starter, trade.target) if trade.answered else (trade.target, trade.starter)
        )
        self.hand_over(card, state.hands[giver], taker)
        self.end(Attempt(trade, "traded"))
        traders = [self.names[trade.starter], self.names[trade.target]]
        traded = phrase("{players} traded.", players=traders)
        # Only a request can fall through, so other trades are not worth a paid text for long.
        overheard = traded if trade.kind == "request" else at_first(traded)
        yield everyone(overheard, worded_for={} if state.offered else {giver: traded})
        if state.offered:
            self.hand_over(state.offered, state.hands[taker], giver)
            yield only(giver, _got(state.offered, card))
        back = phrase("You got {card} in return.", card=card)
        yield only(taker, _got(card, state.offered) if state.offered else back)

    def end(self, attempt: Attempt) -> None:
        self.state.trade = None
        self.state.attempts.append(attempt)

    def next_starter(self) -> Events:
        state = self.state
        state.offered = None
        del state.starters[0]
        if state.starters:
            return
        if state.round < ROUNDS:
            state.frenemy = (state.frenemy + 1) % len(SEATS)
            yield self.open_round()
            return
        yield from self.score()
        if not is_over(state):
            yield from self.deal()

    def score(self) -> Events:
        state, best = self.state, runs(self.state)
        all_made_it = all(len(run) >= STRAIGHT for run in best.values())
        twist = phrase("Everyone made five, so nobody is cool.") if all_made_it else ""
        ending = phrase("Match {match} ends.", match=state.match)
        headings = [phrase("Player"), briefly(phrase("best run"), phrase("run"))]
        rows: list[list[Text | int]] = [
            [self.names[seat], briefly(f"{len(run)} ({span(run)})", str(len(run)))]
            for seat, run in best.items()
        ]
        if not state.is_one_match:
            headings += [phrase("loses"), briefly(phrase("Cool Points"), phrase("Cool"))]
            for row, (seat, run) in zip(rows, best.items(), strict=True):
                lost = 1 if all_made_it else points_lost(len(run))
                state.points[seat] = max(0, state.points[seat] - lost)
                row += [lost, state.points[seat]]
        yield everyone(joined(" ", [ending, twist]), emoji="🏁", results=Results(headings, rows))
        ghosts = [self.names[seat] for seat in best if not state.points[seat]]
        if ghosts and not is_over(state):
            text = plural(
                "{players} is now a ghost: plays on, can't win.",
                "{players} are now ghosts: they play on, but can't win.",
                count=len(ghosts),
                players=ghosts,
            )
            yield everyone(text)
