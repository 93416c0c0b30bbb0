"""Shoes, as the host sees it: prompts and refusals."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from facedown.core.cards import RANKS, Card, show
from facedown.core.games.dealer import Dealer
from facedown.core.games.game import Event, Game, Outcome, Pile, Prompt, choices
from facedown.core.games.shoes import player, wording
from facedown.core.games.shoes.referee import Referee, is_over
from facedown.core.games.shoes.remarks import COMPLIMENTS, INSULTS
from facedown.core.games.shoes.runs import wider
from facedown.core.games.shoes.state import SEATS, State, Trade, View, is_compliment, view_of
from facedown.core.games.shoes.verbs import ASK, COMPLIMENT, GIVE, INSULT, PASS, PAY, REFUSE, SWAP
from facedown.core.language.text import listing
from facedown.core.language.verbs import Move, Names, Options, Verb

_WANTS = {rank: choices(wider(rank)) for rank in RANKS}


def _suggestions(view: View, card: Card) -> Options:
    """One remark from each theme, turning over as the game goes on."""
    turn = 3 * (4 * view.match + view.round - 5) + len(view.complimented)
    themes = COMPLIMENTS if is_compliment(card) else INSULTS
    return choices(theme[turn % len(theme)] for theme in themes)


def _pay_prompt(view: View, names: Names) -> Prompt:
    moves: dict[Verb, Options] = {}
    groups = []
    for verb, noun, nice in ((INSULT, "insult", False), (COMPLIMENT, "compliment", True)):
        if cards := [card for card in view.to_pay if is_compliment(card) == nice]:
            moves[verb] = choices(view.unpaid, choices(cards))
            groups.append(f"{show(cards)} ({noun})")
    every = choices(view.unpaid, {card: _suggestions(view, card) for card in view.to_pay})
    unpaid = listing([names[seat] for seat in view.unpaid])
    tip = "" if view.complimented else " Add your own words if you like."
    return Prompt(f"PAY {unpaid} from {', '.join(groups)}.{tip}", {PAY: every, **moves})


def _trade_prompt(view: View, trade: Trade, names: Names) -> Prompt:
    other = names[trade.target if trade.answered else trade.starter]
    cards = trade.want.fitting(view.hand) if trade.want else view.hand
    if trade.kind != "request":
        ask = (
            f"{other} demands {trade.want}. GIVE one."
            if trade.want
            else f"GIVE any card; it goes to {other}."
        )
        return Prompt(ask, {GIVE: choices(cards)})
    if not cards:
        return Prompt(f"You have no {trade.want} for {other}, so say NO.", {REFUSE: {}})
    ask = f"{other} wants {trade.want or 'any card'}. GIVE one"
    if trade.answered:
        return Prompt(f"{ask} to agree, or NO.", {GIVE: choices(cards), REFUSE: {}})
    moves = {GIVE: choices(cards, _WANTS), REFUSE: {}}
    return Prompt(f"{ask} (add FOR and a value to set a price), or NO.", moves)


class Shoes(Game[State, View]):
    name = "shoes"
    title = "Your Shoes Are Stupid"
    blurb = "trade cards and insults for a straight"
    primer = wording.PRIMER
    seats = range(4, 5)
    verbs = (PAY, INSULT, COMPLIMENT, ASK, GIVE, SWAP, PASS, REFUSE)
    state_type = State
    names_starter = True

    def start(self, dealer: Dealer, settings: Mapping[str, str]) -> tuple[State, Iterable[Event]]:
        state = State(dealer.random.choice(SEATS) if dealer.starter is None else dealer.starter)
        return state, Referee(state, dealer).deal()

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
        winners = [seat for seat in SEATS if state.points[seat]]
        return Outcome(winners, "one left standing" if winners else "everyone loses")

    def piles(self, state: State) -> Iterable[Pile]:
        hands = [Pile(state.hands[seat], [seat]) for seat in SEATS]
        return [*hands, Pile(state.stock), Pile(state.to_pay, [state.frenemy])]

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def hand(self, view: View) -> Sequence[Card]:
        return view.hand

    def secret(self, view: View) -> str:
        return f"To pay: {show(view.to_pay)}" if view.to_pay else ""

    def board(self, view: View, names: Names) -> str:
        return wording.board(view, names)

    def prompt(self, view: View, names: Names) -> Prompt:
        if view.to_pay:
            return _pay_prompt(view, names)
        if view.trade:
            return _trade_prompt(view, view.trade, names)
        partners = listing([names[seat] for seat in view.partners], "or")
        if not any(view.complimented.values()):
            moves = {SWAP: choices(view.partners, choices(view.hand)), PASS: {}}
            return Prompt(f"SWAP a card blind with {partners}, or PASS.", moves)
        asked = [
            f"{names[seat]} ({'may refuse' if view.complimented[seat] else 'must give'})"
            for seat in view.partners
        ]
        text = f"ASK {listing(asked, 'or')} for a value, or PASS."
        return Prompt(text, {ASK: choices(view.partners, _WANTS), PASS: {}})

    def explain(self, view: View, move: Move, names: Names) -> str | None:
        if view.to_pay and move.verb in (PAY, INSULT, COMPLIMENT):
            return _explain_payment(view, move, names)
        if move.verb in (ASK, SWAP) and move.args and not view.trade and not view.unpaid:
            if move.args[0] == view.frenemy:
                return "Nobody trades with the Frenemy."
            return "That's you. Name someone else." if move.args[0] == view.seat else None
        trade = view.trade
        if not trade or view.seat != (trade.starter if trade.answered else trade.target):
            return None
        if move.verb in (REFUSE, PASS) and trade.kind != "request":
            return f"You can't refuse a {'blind swap' if trade.kind == 'blind' else 'demand'}."
        if move.verb is GIVE and move.args and move.args[0] in view.hand:
            if trade.want and not trade.want.fitting(move.args[:1]):
                return f"{move.args[0]} won't do: the want is {trade.want}."
            return "You can name a price only when you answer a request."
        return None

    def rules(self, topic: str) -> str:
        return wording.RULES

    def choose(self, view: View, prompt: Prompt, random: Random) -> Move:
        return player.choose(view, random)


def _explain_payment(view: View, move: Move, names: Names) -> str | None:
    if move.args and move.args[0] not in view.unpaid:
        return f"Only {listing([names[seat] for seat in view.unpaid])} can be paid now."
    if len(move.args) < 2:
        return None
    card = move.args[1]
    if card not in view.to_pay:
        return f"{card} isn't one of your status cards."
    return f"{card} is {'a compliment' if is_compliment(card) else 'an insult'}. The card decides."
