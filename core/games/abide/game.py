"""The `Game` class for Abide."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from facedown import (
    DECK,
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
    Reader,
    SeatLayout,
    Text,
    Verb,
    joined,
    phrase,
    when_typed,
)
from facedown.core.games.abide import evidence, player, prompts, rulebook, wording
from facedown.core.games.abide.referee import Referee
from facedown.core.games.abide.rules import SHEET
from facedown.core.games.abide.settings import SETTINGS
from facedown.core.games.abide.state import HouseRules, Player, State, View, view_of
from facedown.core.games.abide.verbs import ANY, CALL, GUESS, MYINSULT, PASS, PLAY, RULE, RuleSlot

_PICKING, _DRAW_PILE, _TOP_CARD = phrase("picking a rule"), phrase("Draw pile"), phrase("Top card")


class Abide(Game[State, View]):
    name = "abide"
    title = "Abide by the Rules"
    blurb = phrase("shed your cards, dodge secret rules")
    primer = rulebook.PRIMER
    seats = range(2, 6)
    verbs = (PLAY, GUESS, RULE, PASS, CALL, MYINSULT)
    state_type = State
    settings = SETTINGS
    presets = {  # noqa: RUF012
        "quick": {"penalty": "1"},
        "published": {"laps": "off", "penalty": "2", "dry": "plays", "guessed": "stays"},
    }

    def start(self, dealer: Dealer, settings: Mapping[str, str]) -> tuple[State, Iterable[Event]]:
        seats = len(dealer.chairs)
        return State(
            HouseRules.of(settings, seats), [Player() for _ in range(seats)], list(DECK)
        ), ()

    def usual_moves(self, seats: int, settings: Mapping[str, str]) -> int:
        return 15 if seats == 2 else 9 * seats if settings["penalty"] == "1" else 50

    def awaited(self, state: State) -> Sequence[int]:
        picking = [seat for seat, each in enumerate(state.players) if each.rule is None]
        return picking or state.last_chance or [state.turn or 0]

    def apply(self, state: State, seat: int, move: Move, dealer: Dealer) -> Iterable[Event]:
        return Referee(state, dealer).apply(seat, move)

    def outcome(self, state: State) -> Outcome | None:
        if not state.winners:
            return None
        ending = "ran dry" if state.ran_dry else "out of turns"
        ending = ending if state.players[state.winners[0]].hand else "out of cards"
        return Outcome(
            state.winners, ending, [str(SHEET[p.first_pick].title) for p in state.players]
        )

    def piles(self, state: State) -> Iterable[Pile]:
        hands = [Pile(each.hand, [seat]) for seat, each in enumerate(state.players)]
        return [*hands, Pile(state.stock), Pile(state.pile, range(len(hands)))]

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def hand(self, view: View) -> Sequence[Card]:
        return view.me.hand

    def secret(self, view: View) -> Text:
        rule = wording.secret(view.me.rule) if view.me.rule or view.me.hand else ""
        return joined(" ", [rule, when_typed(wording.progress(view)) if view.turn is None else ""])

    def board(self, view: View, names: Sequence[str]) -> Text:
        return wording.board(view, names)

    def layout(self, view: View, names: Sequence[str]) -> Layout:
        seats = [
            SeatLayout(count, badges=[_PICKING] if seat in view.picking else [])
            for seat, count in enumerate(view.counts)
        ]
        piles = [PileLayout(_DRAW_PILE, view.drawable), PileLayout(_TOP_CARD, view.pile, view.top)]
        return Layout(seats, piles, sorted(view.me.hand), self.secret(view), wording.progress(view))

    def clues(self, view: View, seat: int, names: Sequence[str]) -> Text:
        return evidence.clues(view, seat, names)

    def reveal(self, state: State, names: Sequence[str]) -> Text:
        return wording.reveal(state, names)

    def prompt(self, view: View, names: Sequence[str]) -> Prompt:
        return prompts.prompt(view, names)

    def asides(self, view: View) -> Mapping[Verb, Mapping[Any, Any]]:
        return prompts.calls(view)

    def explain(self, view: View, move: Move, names: Sequence[str]) -> Text | None:
        me = view.me
        if move.verb is CALL and not self.asides(view):
            if me.rule and me.rule.name == "brand":
                return phrase("You can {CALL} once between your turns, after the deal.")
            return phrase("{CALL} is for Your Own Brand. I make the other calls for you.")
        if move.verb in (GUESS, CALL) and move.args[:1] == (view.seat,):
            return phrase("That's you. Name someone else.")
        if move.verb is GUESS and ANY in move.args:
            return phrase("A guess has to name one rule.")
        if "brand" in move.args and not view.house.brand:
            return phrase("Your Own Brand is off at this table.")
        if move.verb is RULE and me.barred and move.args[:1] == (me.barred,):
            return phrase("It can't be {rule} again.", rule=SHEET[me.barred].title)
        if move.verb is RULE and me.rule and view.turn is None:
            return phrase("You've picked your rule. You can change it on your turn.")
        return None

    def rules(self, topic: str, settings: Mapping[str, str] | None = None) -> Text:
        defaults = {each.name: each.values[0] for each in self.settings}
        house = HouseRules.of(settings or defaults, seats=1)
        if answer := rulebook.on_topic(topic, house):
            return answer
        name = RuleSlot("").read(Reader(topic), ()) if topic else None
        return rulebook.on_rule(name, house) if name in SHEET else rulebook.whole(house)

    def choose(self, view: View, prompt: Prompt, random: Random, level: str = "smart") -> Move:
        return player.choose(view, random, player.SKILLS[level], may_change=RULE in prompt.moves)

    def reason(self, view: View, move: Move, names: Sequence[str]) -> Text:
        return player.reason(view, move, names)

    def forget(self, state: State, seat: int) -> None:
        own = state.players[seat]
        own.rule, own.former = (
            replace(rule, words="...") if rule and rule.words else rule
            for rule in (own.rule, own.former)
        )
