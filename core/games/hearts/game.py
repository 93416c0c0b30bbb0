"""The `Game` class for Hearts."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from facedown import (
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
    SeatLayout,
    Setting,
    Text,
    briefly,
    by_topic,
    choices,
    joined,
    phrase,
    show,
)
from facedown.core.games.hearts import player
from facedown.core.games.hearts.referee import PASS, PLAY, Referee
from facedown.core.games.hearts.state import SEATS, State, View, view_of

_POINTS = phrase("Avoid points: each heart that you take is 1, and QS is 13.")
_PASSING = phrase(
    "Before each hand, pass three cards: left, then right, then across, then not at all."
)
_TRICKS = phrase(
    "2C leads. Follow suit if you can. The highest card of the suit led takes the trick, with Ace "
    "high, and leads the next."
)
_BREAKING = phrase(
    "No hearts or QS on the first trick. Nobody leads a heart until one, or QS, has been played. "
    "If you hold nothing else, you may."
)
_MOON = phrase("Take all 26 points to shoot the moon: you get 0, and everyone else 26.")


class Hearts(Game[State, View]):
    name = "hearts"
    title = "Hearts"
    blurb = phrase("dodge hearts and the Queen of spades")
    primer = joined(" ", [_POINTS, phrase("Follow suit; the highest card takes the trick.")])
    seats = range(4, 5)
    verbs = (PLAY, PASS)
    state_type = State
    settings = (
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
        state = State(is_one_hand=settings["length"] == "short")
        return state, Referee(state, dealer).deal()

    def usual_moves(self, seats: int, settings: Mapping[str, str]) -> int:
        return 56 if settings["length"] == "short" else 600

    def awaited(self, state: State) -> Sequence[int]:
        if state.passing:
            return [seat for seat in SEATS if not state.passing[seat]]
        return [(state.leaders[-1] + len(state.played)) % len(SEATS)]

    def apply(self, state: State, seat: int, move: Move, dealer: Dealer) -> Iterable[Event]:
        referee = Referee(state, dealer)
        return (
            referee.put_aside(seat, move.args) if state.passing else referee.play(seat, *move.args)
        )

    def outcome(self, state: State) -> Outcome | None:
        lowest = [seat for seat in SEATS if state.scores[seat] == min(state.scores)]
        return Outcome(lowest) if state.is_over else None

    def piles(self, state: State) -> Iterable[Pile]:
        own = (
            Pile(cards, [seat])
            for each in (state.hands, state.passing)
            for seat, cards in enumerate(each)
        )
        return [*own, Pile(state.played, SEATS)]

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def hand(self, view: View) -> Sequence[Card]:
        return view.hand

    def secret(self, view: View) -> Text:
        return phrase("You are passing {cards}.", cards=show(view.passed)) if view.passed else ""

    def prompt(self, view: View, names: Sequence[str]) -> Prompt:
        assert view.seat is not None
        if view.still_passing:
            receiver = names[(view.seat + view.pass_steps) % len(SEATS)]
            text = phrase("{PASS} three cards to {player}.", player=receiver)
            return Prompt(text, {PASS: choices(view.hand)})
        cards, rule = view.rule_in_force
        text = phrase("Your lead.") if view.played else joined(" ", [phrase("Your lead."), rule])
        if view.trick and cards[0].suit == (suit := view.trick[0].suit):
            text = phrase("Your turn: follow {suit}.", suit=SUIT_NAMES[suit])
        elif view.trick:
            text = phrase("Your turn. You can't follow suit, so play another.")
        trick = phrase("This trick: {cards}", cards=joined(" ", view.trick)) if view.trick else ""
        context = joined("\n", [briefly(_standing(view, names)), trick])
        return Prompt(text, {PLAY: choices(cards)}, context)

    def board(self, view: View, names: Sequence[str]) -> Text:
        cards = view.tricks[-1].items() if view.trick else ()
        trick = joined(", ", (joined(" ", [names[seat], card]) for seat, card in cards))
        trick = trick and phrase("This trick: {cards}", cards=trick)
        return joined("\n", [_progress(view), _standing(view, names), trick])

    def layout(self, view: View, names: Sequence[str]) -> Layout:
        """A finished trick stays on the table until the next is led."""
        seats = [
            SeatLayout(
                count, score + taken, [f"+{taken}"] if taken and not view.is_one_hand else []
            )
            for count, score, taken in zip(view.counts, view.scores, _unscored(view), strict=True)
        ]
        trick = view.tricks[-1] if view.played else {}
        piles = [PileLayout(names[seat], int(seat in trick), trick.get(seat)) for seat in SEATS]
        return Layout(seats, piles, facts=_progress(view))

    def clues(self, view: View, seat: int, names: Sequence[str]) -> Text:
        if not (suits := [SUIT_NAMES[suit] for suit in sorted(view.lacks(seat))]):
            return phrase("{player} has given nothing away.", player=names[seat])
        return phrase("{player} has run out of {suits}.", player=names[seat], suits=suits)

    def explain(self, view: View, move: Move, names: Sequence[str]) -> Text | None:
        if view.passed:
            return phrase("You've passed your three. The others are still choosing.")
        if view.still_passing:
            return phrase("First {PASS} three cards.") if move.verb is PLAY else None
        if move.verb is PASS:
            return phrase("Cards are passed only before a hand. In a trick, you must play one.")
        is_my_turn = view.seat == (view.leaders[-1] + len(view.trick)) % len(SEATS)
        return view.rule_in_force[1] if is_my_turn and {*move.args} & {*view.hand} else None

    def rules(self, topic: str, settings: Mapping[str, str] | None = None) -> Text:
        passing, ending = _PASSING, phrase("When someone reaches 100, the lowest score wins.")
        if (settings or {}).get("length") == "short":
            passing = phrase("First, pass three cards to the player on your left.")
            ending = phrase("After one hand, the lowest score wins.")
        topics = {
            "point score scoring win queen heart": joined(" ", [_POINTS, ending]),
            "pass passing": passing,
            "trick play lead follow suit ace": _TRICKS,
            "break breaking broken": _BREAKING,
            "moon shoot shooting": _MOON,
        }
        short = joined(" ", [_POINTS, _TRICKS])
        return by_topic(topic, {**topics, "short": short}) or joined("\n", topics.values())

    def choose(
        self, view: View, prompt: Prompt, random: Random, level: str = "smart"
    ) -> Move | None:
        return player.choose(view, random, level)

    def reason(self, view: View, move: Move, names: Sequence[str]) -> Text:
        return player.advice(view)[1]


def _unscored(view: View) -> Sequence[int]:
    """Returns each seat's points in this hand, or zeros if the game is over and they are scored."""
    return view.taken if any(view.counts) else [0 for _ in SEATS]


def _standing(view: View, names: Sequence[str]) -> Text:
    """For example, `Points: Ann 20+3, Bob 6`, where Ann has taken 3 in this hand."""
    each = [
        joined(" ", [name, f"{score}+{taken}" if score and taken else score + taken])
        for name, score, taken in zip(names, view.scores, _unscored(view), strict=True)
    ]
    return phrase("Points: {count}", count=joined(", ", each))


def _progress(view: View) -> Text:
    if view.still_passing:
        return phrase("Everyone is choosing three cards to pass.")
    return phrase("Hearts are broken.") if view.is_broken else phrase("Hearts are not broken yet.")
