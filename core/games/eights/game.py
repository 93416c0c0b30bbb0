"""The `Game` class for Crazy Eights."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from facedown import (
    DECK,
    SUIT_NAMES,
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
    when_typed,
)
from facedown.core.games.eights import player
from facedown.core.games.eights.referee import ACTIONS, DRAW, PASS, PLAY, Referee, on_top
from facedown.core.games.eights.state import WILD, State, View, view_of

MOST_FOR_ONE_DECK = 5
_MATCHING = phrase("On your turn, play a card with the same suit or value as the top card.")
_EIGHTS = joined(" ", [
    phrase("An 8 fits anything, and you name the next suit."),
    when_typed(phrase("Send both, like 8C hearts.")),
])  # fmt: skip
_DRAWING = phrase("You can {DRAW} one card a turn. After that, play a card or {PASS}.")
_SCORING = phrase(
    "Whoever runs out of cards scores what the others hold: 50 for an 8, 10 for a picture, 1 for "
    "an Ace, and the rest at face value. First to 100 wins."
)


class Eights(Game[State, View]):
    name = "eights"
    title = "Crazy Eights"
    blurb = phrase("match the suit or value; 8s are wild")
    primer = when_typed(
        phrase("Match the top card's suit or value to run out first. 8s are wild: 8C hearts."),
        phrase("Match the top card's suit or value to run out first. 8s are wild."),
    )
    seats = range(2, 11)
    verbs = (PLAY, DRAW, PASS)
    state_type = State
    deck = DECK * 2
    settings = (
        Setting(
            "actions",
            ("on", "off"),
            phrase("2 draws two, Q skips, A reverses"),
            cues=["action cards", "special cards"],
            title=phrase("Draw two (2), skip (Queen) and reverse (Ace)"),
            labels={"on": phrase("In play"), "off": phrase("Plain cards")},
        ),
        Setting(
            "length",
            ("full", "short"),
            phrase("to 100 points, or one hand"),
            title=phrase("Length of the game"),
            labels={"full": phrase("To 100 points"), "short": phrase("One hand")},
        ),
    )
    presets = {"quick": {"length": "short"}}  # noqa: RUF012

    def start(self, dealer: Dealer, settings: Mapping[str, str]) -> tuple[State, Iterable[Event]]:
        seats = len(dealer.chairs)
        spare, stock = ([*DECK], [*DECK]) if seats <= MOST_FOR_ONE_DECK else ([], [*self.deck])
        has_actions, is_one_hand = settings["actions"] == "on", settings["length"] == "short"
        state = State(has_actions, is_one_hand, [0] * seats, spare, stock)
        return state, Referee(state, dealer).deal()

    def usual_moves(self, seats: int, settings: Mapping[str, str]) -> int:
        hands = 1 if settings["length"] == "short" else max(1, 15 // seats)
        return hands * (22 + 3 * seats)

    def awaited(self, state: State) -> Sequence[int]:
        return [state.turn]

    def apply(self, state: State, seat: int, move: Move, dealer: Dealer) -> Iterable[Event]:
        return Referee(state, dealer).apply(seat, move)

    def outcome(self, state: State) -> Outcome | None:
        return None if state.winner is None else Outcome([state.winner])

    def piles(self, state: State) -> Iterable[Pile]:
        hands = [Pile(hand, [seat]) for seat, hand in enumerate(state.hands)]
        seen = [Pile(cards, range(len(hands))) for cards in (state.discards, state.spare)]
        return [*hands, *seen, Pile(state.stock)]

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def hand(self, view: View) -> Sequence[Card]:
        return view.hand

    def prompt(self, view: View, names: Sequence[str]) -> Prompt:
        top, cards = on_top(view.top, view.suit), view.playable
        other = DRAW if view.drawable and not view.has_drawn else PASS
        context = briefly(_tally(phrase("Cards"), view.counts, names))
        if not cards:
            text = phrase("Nothing fits {top}, so {move}.", top=top, move=other.command)
            return Prompt(text, {other: {}}, context)
        moves = {PLAY: {card: choices(SUIT_NAMES) if card.rank == WILD else {} for card in cards}}
        # With nothing to draw, a card that fits must be played, or a hand might never end.
        moves |= {other: {}} if view.drawable or view.has_drawn else {}
        ways = [*cards, *(verb.command for verb in moves if verb is not PLAY)]
        text = phrase("Your turn on {top}: {moves:or}?", top=top, moves=ways)
        tapped = phrase("Your turn on {top}.", top=top)
        if len(cards) == 1 and cards[0].rank == WILD:
            # Buttons skip a step with one choice, so they start with the suits.
            tapped = joined(
                " ", [tapped, phrase("To play {card}, pick the next suit.", card=cards[0])]
            )
        return Prompt(text, moves, context, beside_buttons=tapped)

    def board(self, view: View, names: Sequence[str]) -> Text:
        top = phrase("Top card: {card}.", card=on_top(view.top, view.suit))
        counts = _tally(phrase("Cards"), view.counts, names)
        scores = _tally(phrase("Scores"), view.scores, names) if view.scores else ""
        return joined("\n", [joined(" ", [top, _order(view)]), counts, scores])

    def layout(self, view: View, names: Sequence[str]) -> Layout:
        seats = [
            SeatLayout(count, view.scores[seat] if view.scores else None)
            for seat, count in enumerate(view.counts)
        ]
        piles = [
            PileLayout(phrase("Draw pile"), view.stock or view.drawable),
            PileLayout(phrase("Top card"), 1, view.top),
        ]
        suit = phrase("Suit: {suit}.", suit=SUIT_NAMES[view.suit])
        return Layout(seats, piles, facts=joined(" ", [suit, _order(view)]))

    def clues(self, view: View, seat: int, names: Sequence[str]) -> Text:
        if not (suits := [SUIT_NAMES[suit] for suit in view.drew_on[seat]]):
            return phrase("{player} has given nothing away.", player=names[seat])
        return phrase("{player} drew on {suits}.", player=names[seat], suits=suits)

    def explain(self, view: View, move: Move, names: Sequence[str]) -> Text | None:
        if not view.is_my_turn:
            return None
        if move.verb is not PLAY:
            return _DRAWING if view.drawable else phrase("There is nothing left to draw.")
        card = move.args[0] if move.args else None
        if card in view.hand and card not in view.playable:
            needs = {"suit": SUIT_NAMES[view.suit], "value": Rank(view.top.rank)}
            if view.top.rank == WILD:
                return phrase(
                    "{card} doesn't fit. Play {suit} or an 8.", card=card, suit=needs["suit"]
                )
            return phrase(
                "{card} doesn't fit. Play {suit}, another {value} or an 8.", card=card, **needs
            )
        return None

    def rules(self, topic: str, settings: Mapping[str, str] | None = None) -> Text:
        chosen = settings or {}
        actions = ACTIONS if chosen.get("actions") != "off" else ""
        ending = phrase("First out of cards wins.") if chosen.get("length") == "short" else _SCORING
        topics = {
            "eight 8 wild suit": _EIGHTS,
            "action 2 two queen ace skip reverse": actions or _MATCHING,
            "draw pass": joined(" ", [_MATCHING, _DRAWING]),
            "point score scoring win": ending,
        }
        whole = joined("\n", [topics["draw pass"], _EIGHTS, actions, ending])
        short = joined(" ", [_MATCHING, _EIGHTS, _DRAWING])
        return by_topic(topic, {**topics, "short": short}) or whole

    def choose(self, view: View, prompt: Prompt, random: Random, level: str = "smart") -> Move:
        return player.choose(view, prompt.moves, random, level)

    def reason(self, view: View, move: Move, names: Sequence[str]) -> Text:
        return player.reason(view, move)


def _tally(heading: Text, numbers: Sequence[int], names: Sequence[str]) -> Text:
    each = [joined(" ", pair) for pair in zip(names, numbers, strict=True)]
    return joined(": ", [heading, joined(", ", each)])


def _order(view: View) -> Text:
    return phrase("Order reversed.") if view.is_reversed else ""
