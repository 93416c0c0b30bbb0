"""The `Game` class for Werewolf."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from facedown import (
    Deadline,
    Dealer,
    Event,
    Game,
    Layout,
    Move,
    Outcome,
    Phase,
    Prompt,
    SeatLayout,
    Setting,
    Text,
    Verb,
    by_topic,
    choices,
    joined,
    phrase,
)
from facedown.core.games.werewolf import player, wording
from facedown.core.games.werewolf.referee import (
    ABSTAIN,
    KILL,
    NIGHT_MOVES,
    PROTECT,
    SEE,
    VOTE,
    Referee,
)
from facedown.core.games.werewolf.state import (
    Role,
    State,
    View,
    have_wolves_won,
    roles_for,
    view_of,
)

HOUR = 3600
_LENGTHS = {False: ((90, 3 * HOUR), (240, 6 * HOUR)), True: ((45, HOUR), (90, 2 * HOUR))}
"""By `is_quick`: the seconds in a night and in a day, each as a pair (normally, by SMS)."""
SEATS_A_ROUND, AWAKE = 2.6, 13 / 24
"""For the lobby's estimate: seats per round played, and the share of a day not in quiet hours."""
_QUESTIONS = {
    KILL: phrase("Whom will you kill?"),
    SEE: phrase("Whose secret will you see?"),
    PROTECT: phrase("Whom will you protect?"),
    VOTE: phrase("Whom do you vote out?"),
}


def _end_phase(state: State, dealer: Dealer) -> Iterable[Event]:
    return Referee(state, dealer).end_phase()


def _moves(view: View) -> dict[Verb, Any]:
    """What the seat may do in this phase, if it has anything to do."""
    others = [seat for seat in view.living if seat != view.seat]
    if view.hunter is not None:
        return {KILL: choices(others)}
    if not view.is_night:
        return {VOTE: choices(others), ABSTAIN: {}}
    if view.role is Role.DOCTOR:
        return {PROTECT: choices(seat for seat in view.living if seat != view.last_protected)}
    unknown = [seat for seat in others if seat not in view.wolves and seat not in view.cleared]
    return {KILL if view.role is Role.WEREWOLF else SEE: choices(unknown or others)}


class Werewolf(Game[State, View]):
    name = "werewolf"
    title = "Werewolf"
    blurb = phrase("find the wolves among you, for 5 to 40")
    primer = phrase(
        "Some of you are wolves, who kill by night. By day, talk, and vote one player out."
    )
    seats = range(5, 41)
    verbs = (VOTE, ABSTAIN, KILL, SEE, PROTECT)
    state_type = State
    deck = ()
    settings = (
        Setting(
            "length",
            ("full", "short"),
            phrase("how long each day and night lasts"),
            title=phrase("Days and nights"),
            labels={"full": phrase("Time to argue"), "short": phrase("Short")},
        ),
    )
    presets = {"quick": {"length": "short"}}  # noqa: RUF012

    def start(self, dealer: Dealer, settings: Mapping[str, str]) -> tuple[State, Iterable[Event]]:
        roles = dealer.shuffle(roles_for(len(dealer.chairs)))
        computers = [seat for seat, chair in enumerate(dealer.chairs) if chair.taste is not None]
        state = State(settings["length"] == "short", roles, computers)
        return state, Referee(state, dealer).deal()

    def usual_moves(self, seats: int, settings: Mapping[str, str]) -> tuple[float, float]:
        night, day = _LENGTHS[settings["length"] == "short"]
        rounds = seats / SEATS_A_ROUND
        return rounds * (night[0] + day[0]), rounds * (night[1] + day[1]) / AWAKE

    def awaited(self, state: State) -> Phase:
        night, day = _LENGTHS[state.is_quick]
        living, out = state.living, [seat for seat in state.dead if seat != state.hunter]
        heard_by: dict[int, Sequence[int]] = dict.fromkeys(out, out)
        title = wording.title(state.number, is_night=state.is_night)
        if state.hunter is not None:
            deadline = Deadline(phrase("The hunter's last shot"), *night, _end_phase)
            return Phase([state.hunter], deadline, heard_by=heard_by, out=out)
        if not state.is_night:
            voters = [seat for seat in living if seat not in state.choices]
            deadline, ballot = Deadline(title, *day, _end_phase), [*map(VOTE, living), ABSTAIN()]
            return Phase(voters, deadline, heard_by=heard_by, out=out, buttons=ballot)
        # If a villager could be heard at night, anyone who was not heard would be a wolf.
        wolves = state.seats_of(Role.WEREWOLF)
        heard_by |= {seat: wolves if seat in wolves else () for seat in living}
        awake = [seat for seat in state.seats_of(*NIGHT_MOVES) if seat not in state.choices]
        deadline = Deadline(title, *night, _end_phase)
        return Phase(awake, deadline, hidden=True, heard_by=heard_by, out=out)

    def apply(self, state: State, seat: int, move: Move, dealer: Dealer) -> Iterable[Event]:
        referee = Referee(state, dealer)
        if state.hunter is not None:
            return referee.shoot(seat, *move.args)
        return (referee.choose_at_night if state.is_night else referee.vote)(seat, *move.args)

    def outcome(self, state: State) -> Outcome | None:
        if (wolves_won := have_wolves_won(state)) is None:
            return None
        sides = ["wolves" if role is Role.WEREWOLF else "village" for role in state.roles]
        ending = "wolves" if wolves_won else "village"
        winners = [seat for seat, side in enumerate(sides) if side == ending]
        team = phrase("the wolves") if wolves_won else phrase("the village")
        return Outcome(winners, ending, state.roles, team=team)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def secret(self, view: View, names: Sequence[str] = ()) -> Text:
        assert view.role
        out = wording.farewell() if view.is_out else ""
        return joined("\n", [wording.role_line(view.role), wording.knowledge(view, names), out])

    def prompt(self, view: View, names: Sequence[str]) -> Prompt:
        verb, targets = next(iter((moves := _moves(view)).items()))
        text = joined(" ", [_QUESTIONS[verb], joined("", [wording.listed(targets, names), "."])])
        return Prompt(text, moves, beside_buttons=_QUESTIONS[verb])

    def asides(self, view: View) -> Mapping[Verb, Any]:
        """A vote can be changed, and so can a wolf's choice."""
        may_change = not view.is_night or view.role is Role.WEREWOLF
        return _moves(view) if may_change and view.seat in view.choices else {}

    def board(self, view: View, names: Sequence[str]) -> Text:
        alive = phrase("Alive: {players}", players=wording.listed(view.living, names))
        dead = [wording.with_role(names[seat], role) for seat, role in view.dead.items()]
        graves = phrase("Dead: {players}", players=joined(", ", dead)) if dead else ""
        return joined(
            "\n", [alive, graves, wording.mix(view.left), wording.votes(view.choices, names)]
        )

    def layout(self, view: View, names: Sequence[str]) -> Layout:
        badges = wording.badges(view)
        seats = [SeatLayout(badges=[badges[n]] if n in badges else []) for n in range(len(names))]
        votes = "" if view.is_night else wording.votes(view.choices, names)
        facts = votes or wording.mix(view.left)
        return Layout(seats, facts=facts, scene="night" if view.is_night else "day")

    def clues(self, view: View, seat: int, names: Sequence[str]) -> Text:
        targets = [t for votes in view.past_votes if (t := votes.get(seat)) is not None]
        if not targets:
            return phrase("{player} has given nothing away.", player=names[seat])
        shown = [
            wording.with_role(names[each], view.dead[each]) if each in view.dead else names[each]
            for each in targets
        ]
        return phrase("{player} has voted against {others}.", player=names[seat], others=shown)

    def reveal(self, state: State, names: Sequence[str]) -> Text:
        return wording.everyones_role(state.roles, names)

    def explain(self, view: View, move: Move, names: Sequence[str]) -> Text | None:
        target = next(iter(move.args), None)
        if view.is_out:
            return wording.farewell()
        if move.verb in (VOTE, ABSTAIN) and view.is_night:
            return phrase("The village votes by day.")
        if target is not None and target in view.dead:
            return phrase("{player} is already out.", player=names[target])
        if move.verb is PROTECT and target is not None and target == view.last_protected:
            return wording.POWERS[Role.DOCTOR]
        is_own = target == view.seat and move.verb is not PROTECT
        return phrase("That's you. Name someone else.") if is_own else None

    def rules(self, topic: str) -> Text:
        talk = joined(" ", [wording.TALKING, wording.HONOUR])
        topics = {str(role): power for role, power in wording.POWERS.items()}
        topics |= {"win": wording.GOAL, "vote tie day": wording.VOTING, "talk dead chat": talk}
        topics |= {"wolf wolves night": wording.POWERS[Role.WEREWOLF]}
        topics["short"] = joined(" ", [self.primer, wording.GOAL])
        whole = [wording.GOAL, *wording.POWERS.values(), wording.VOTING, talk]
        return by_topic(topic, topics) or joined("\n", whole)

    def choose(self, view: View, prompt: Prompt, random: Random, level: str = "smart") -> Move:
        return player.choose(view, prompt, random, level)

    def reason(self, view: View, move: Move, names: Sequence[str]) -> Text:
        return player.reason(view, move, names)
