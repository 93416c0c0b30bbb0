"""Abide, as the host sees it: settings, prompts and refusals."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random

from facedown.core.cards import DECK, RANKS, Card
from facedown.core.games.abide import player, wording
from facedown.core.games.abide.referee import Referee
from facedown.core.games.abide.rules import SHEET
from facedown.core.games.abide.state import House, Player, State, View, view_of
from facedown.core.games.abide.verbs import ANY, CALL, GUESS, MYINSULT, PASS, PLAY, RULE, RuleSlot
from facedown.core.games.dealer import Dealer
from facedown.core.games.game import Event, Game, Outcome, Pile, Prompt, choices
from facedown.core.games.setting import Setting
from facedown.core.language.reader import Reader
from facedown.core.language.verbs import Move, Names, Options, Verb

LAST_CHANCE_SECONDS = 30

_PICKS = {"kind": choices(RANKS), "card": choices(DECK), "words": {}, None: {}}


def _laps(typed: str) -> str | None:
    return str(int(typed)) if typed.isdecimal() and 1 <= int(typed) <= 999 else None


def _rule_names(view: View) -> list[str]:
    return [name for name in SHEET if name != "brand" or view.house.brand]


def _rule_picks(view: View) -> Options:
    allowed = [name for name in _rule_names(view) if name != view.me.barred]
    return {name: _PICKS[SHEET[name].picks] for name in allowed} | {ANY: {}}


class Abide(Game[State, View]):
    name = "abide"
    title = "Abide by the Rules"
    blurb = "shed your cards, dodge secret rules"
    primer = wording.PRIMER
    seats = range(2, 6)
    verbs = (PLAY, GUESS, RULE, PASS, CALL, MYINSULT)
    state_type = State
    settings = (
        Setting(
            "laps", ("25", "50", "off", "10"), "turns each, then fewest cards wins", _laps, "1-999"
        ),
        Setting("guessed", ("repick", "stays"), "what becomes of a guessed rule"),
        Setting("turns", ("secret", "open"), "whether I announce Skip and Rewind"),
        Setting("twins", ("found", "early"), "when a shared rule comes out"),
        Setting("brand", ("off", "on"), "made-up rules"),
    )
    presets = {"published": {"laps": "off", "guessed": "stays"}}  # noqa: RUF012

    def start(self, dealer: Dealer, settings: Mapping[str, str]) -> tuple[State, Iterable[Event]]:
        seats = len(dealer.chairs)
        house = House(
            turn_limit=None if settings["laps"] == "off" else int(settings["laps"]) * seats,
            guessed_stays=settings["guessed"] == "stays",
            open_turns=settings["turns"] == "open",
            early_twins=settings["twins"] == "early",
            brand=settings["brand"] == "on",
        )
        return State(house, [Player() for _ in range(seats)], list(DECK)), ()

    def awaited(self, state: State) -> Sequence[int]:
        picking = [seat for seat, each in enumerate(state.players) if each.rule is None]
        return picking or state.last_chance or [state.turn or 0]

    def apply(self, state: State, seat: int, move: Move, dealer: Dealer) -> Iterable[Event]:
        return Referee(state, dealer).apply(seat, move)

    def outcome(self, state: State) -> Outcome | None:
        if not state.winners:
            return None
        ending = "out of turns" if state.players[state.winners[0]].hand else "out of cards"
        return Outcome(state.winners, ending, [SHEET[p.first_pick].title for p in state.players])

    def piles(self, state: State) -> Iterable[Pile]:
        hands = [Pile(each.hand, [seat]) for seat, each in enumerate(state.players)]
        return [*hands, Pile(state.stock), Pile(state.pile, range(len(hands)))]

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def hand(self, view: View) -> Sequence[Card]:
        return view.me.hand

    def secret(self, view: View) -> str:
        return f"Your secret rule: {view.me.rule or 'none just now'}."

    def board(self, view: View, names: Names) -> str:
        return wording.board(view, names)

    def prompt(self, view: View, names: Names) -> Prompt:
        me = view.me
        if me.rule is None:
            ask = "Pick your secret rule by name or number, or RULE any."
            if me.barred:
                ask = f"Pick a new secret rule, not {SHEET[me.barred].title}."
            sheet = "" if me.barred else wording.sheet(_rule_names(view))
            return Prompt(ask, {RULE: _rule_picks(view)}, sheet)
        if view.last_chance:
            ask = f"{LAST_CHANCE_SECONDS}s to CALL it, or PASS."
            if not self.asides(view):
                ask = f"You have no call to make. PASS, or wait {LAST_CHANCE_SECONDS}s."
            return Prompt(ask, {PASS: {}}, seconds=LAST_CHANCE_SECONDS)
        moves: dict[Verb, Options] = {
            PLAY: choices(sorted(me.hand)),
            GUESS: choices(view.others, choices(_rule_names(view))),
            RULE: _rule_picks(view),
            PASS: {},
        }
        lead = f"Your turn on {view.top}" if view.top else "You lead: play a card"
        context = wording.counts(view, names, view.others)
        return Prompt(f"{lead}, or GUESS, RULE, PASS.", moves, context)

    def asides(self, view: View) -> Mapping[Verb, Options]:
        me = view.me
        if not me.rule or me.rule.name != "brand" or me.has_called or view.turn is None:
            return {}
        offenders = [s for s in view.others if not view.last_chance or not view.counts[s]]
        return {CALL: choices(offenders)} if offenders else {}

    def explain(self, view: View, move: Move, names: Names) -> str | None:
        me = view.me
        if move.verb is CALL and not self.asides(view):
            if me.rule and me.rule.name == "brand":
                return "You can CALL once between your turns, after the deal."
            return "CALL is for Your Own Brand. I make the other calls for you."
        if move.verb in (GUESS, CALL) and move.args[:1] == (view.seat,):
            return "That's you. Name someone else."
        if move.verb is GUESS and ANY in move.args:
            return "A guess has to name one rule."
        if "brand" in move.args and not view.house.brand:
            return "Your Own Brand is off at this table."
        if move.verb is RULE and me.barred and move.args[:1] == (me.barred,):
            return f"It can't be {SHEET[me.barred].title} again."
        if move.verb is RULE and me.rule and view.turn is None:
            return "You've picked your rule. You can change it on your turn."
        return None

    def rules(self, topic: str) -> str:
        if not topic:
            return f"{self.primer.splitlines()[0]}\n{wording.TURN}\n{wording.sheet(list(SHEET))}"
        name = RuleSlot("").read(Reader(topic), ())
        return f"{SHEET[name].title}: {wording.DETAILS[name]}" if name in SHEET else self.rules("")

    def choose(self, view: View, prompt: Prompt, random: Random) -> Move:
        return player.choose(view, random)

    def forget(self, state: State, seat: int) -> None:
        own = state.players[seat]
        own.rule, own.former = (
            replace(rule, words="...") if rule and rule.words else rule
            for rule in (own.rule, own.former)
        )
