"""The `Game` class for Shoes."""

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
    SeatLayout,
    Setting,
    Text,
    joined,
    phrase,
    show,
)
from facedown.core.games.shoes import hints, player, prompts, rulebook, wording
from facedown.core.games.shoes.referee import Referee, is_over, winners
from facedown.core.games.shoes.state import SEATS, State, View, is_compliment, view_of
from facedown.core.games.shoes.verbs import ASK, COMPLIMENT, GIVE, INSULT, PASS, PAY, REFUSE, SWAP

_NO_REFUSING = {
    "blind": phrase("You can't refuse a blind swap."),
    "demand": phrase("You can't refuse a demand."),
}


class Shoes(Game[State, View]):
    name = "shoes"
    title = "Your Shoes Are Stupid"
    blurb = phrase("trade cards and insults for a straight")
    primer = rulebook.PRIMER
    seats = range(4, 5)
    verbs = (PAY, INSULT, COMPLIMENT, ASK, GIVE, SWAP, PASS, REFUSE)
    state_type = State
    settings = (
        Setting(
            "length",
            ("full", "short"),
            phrase("to the last Cool Point, or one match"),
            title=phrase("Length of the game"),
            labels={"full": phrase("To the last Cool Point"), "short": phrase("One match")},
        ),
    )
    presets = {"quick": {"length": "short"}}  # noqa: RUF012
    names_starter = True

    def start(self, dealer: Dealer, settings: Mapping[str, str]) -> tuple[State, Iterable[Event]]:
        frenemy = dealer.random.choice(SEATS) if dealer.starter is None else dealer.starter
        state = State(frenemy, is_one_match=settings["length"] == "short")
        return state, Referee(state, dealer).deal()

    def usual_moves(self, seats: int, settings: Mapping[str, str]) -> int:
        return 26 if settings["length"] == "short" else 80

    def awaited(self, state: State) -> Sequence[int]:
        if state.to_pay:
            return [state.frenemy]
        if state.trade and not state.trade.answered:
            return [state.trade.target]
        return state.starters[:1]

    def apply(self, state: State, seat: int, move: Move, dealer: Dealer) -> Iterable[Event]:
        return Referee(state, dealer).apply(seat, move)

    def outcome(self, state: State) -> Outcome | None:
        if not is_over(state):
            return None
        won = "longest run" if state.is_one_match else "one left standing"
        return Outcome(seats := winners(state), won if seats else "everyone loses")

    def piles(self, state: State) -> Iterable[Pile]:
        hands = [Pile(state.hands[seat], [seat]) for seat in SEATS]
        return [*hands, Pile(state.stock), Pile(state.to_pay, [state.frenemy])]

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def hand(self, view: View) -> Sequence[Card]:
        return view.hand

    def secret(self, view: View) -> Text:
        return phrase("To pay: {cards}", cards=show(view.to_pay)) if view.to_pay else ""

    def board(self, view: View, names: Sequence[str]) -> Text:
        return wording.board(view, names)

    def layout(self, view: View, names: Sequence[str]) -> Layout:
        seats = [
            SeatLayout(
                view.counts[seat],
                None if view.is_one_match else view.points[seat],
                wording.role(view, seat) + ([] if view.points[seat] else [phrase("ghost")]),
            )
            for seat in SEATS
        ]
        facts = joined(". ", [wording.progress(view), wording.best_run(view) if view.hand else ""])
        piles = [PileLayout(phrase("Draw pile"), view.stock)]
        return Layout(seats, piles, view.hand, self.secret(view), facts)

    def clues(self, view: View, seat: int, names: Sequence[str]) -> Text:
        return wording.clues(view, seat, names)

    def prompt(self, view: View, names: Sequence[str]) -> Prompt:
        return prompts.prompt(view, names)

    def explain(self, view: View, move: Move, names: Sequence[str]) -> Text | None:
        if view.to_pay and move.verb in (PAY, INSULT, COMPLIMENT):
            return _explain_payment(view, move, names)
        if move.verb in (ASK, SWAP) and move.args and not view.trade and not view.unpaid:
            if move.args[0] == view.frenemy:
                return phrase("Nobody trades with the Frenemy.")
            return phrase("That's you. Name someone else.") if move.args[0] == view.seat else None
        trade = view.trade
        if not trade or view.seat != (trade.starter if trade.answered else trade.target):
            return None
        if move.verb in (REFUSE, PASS):
            return _NO_REFUSING.get(trade.kind)
        if move.verb is GIVE and move.args and move.args[0] in view.hand:
            if trade.want and not trade.want.fitting(move.args[:1]):
                return phrase(
                    "{card} won't do: the want is {want}.", card=move.args[0], want=trade.want.text
                )
            return phrase("You can name a price only when you answer a request.")
        return None

    def rules(self, topic: str, settings: Mapping[str, str] | None = None) -> Text:
        return rulebook.on(topic, is_one_match=(settings or {}).get("length") == "short")

    def choose(self, view: View, prompt: Prompt, random: Random, level: str = "smart") -> Move:
        return player.choose(view, random, player.SKILLS[level])

    def reason(self, view: View, move: Move, names: Sequence[str]) -> Text:
        return hints.reason(view, move, names)


def _explain_payment(view: View, move: Move, names: Sequence[str]) -> Text | None:
    if move.args and move.args[0] not in view.unpaid:
        return phrase(
            "Only {players} can be paid now.", players=[names[seat] for seat in view.unpaid]
        )
    if len(move.args) < 2:
        return None
    card = move.args[1]
    if card not in view.to_pay:
        return phrase("{card} isn't one of your extra cards.", card=card)
    if is_compliment(card):
        return phrase("{card} is a compliment. The card decides.", card=card)
    return phrase("{card} is an insult. The card decides.", card=card)
