"""A small party game, and a broken copy for each way of giving a role away without a word."""

from dataclasses import dataclass, field, replace

import pytest

import facedown as fd
from facedown.testing import Room, check_game

SNOOP = fd.Verb("snoop", help="Look through the files.", secret=True)


@dataclass
class State:
    roles: list[str]
    night: int = 1
    done: list[int] = field(default_factory=list)


def dawn(state, dealer):
    state.night, state.done = state.night + 1, []
    return [fd.everyone("Morning.")]


class Spies(fd.Game):
    name = title = "spies"
    blurb = primer = "Two of you are spies, for three nights."
    seats, verbs, state_type, deck = range(5, 7), (SNOOP,), State, ()

    def start(self, dealer, settings):
        roles = ["spy"] * 2 + ["clerk"] * (len(dealer.chairs) - 2)
        return State(dealer.shuffle(roles)), []

    def spies(self, state):
        return [seat for seat, role in enumerate(state.roles) if role == "spy"]

    def awaited(self, state):
        spies, seats = self.spies(state), range(len(state.roles))
        return fd.Phase(
            [seat for seat in spies if seat not in state.done],
            fd.Deadline(f"Night {state.night}", 60, 3600, dawn),
            hidden=True,
            heard_by={seat: spies if seat in spies else () for seat in seats},
        )

    def apply(self, state, seat, move, dealer):
        state.done.append(seat)
        return [fd.only(seat, "You find nothing.")]

    def outcome(self, state):
        return fd.Outcome(self.spies(state), team="the spies") if state.night > 3 else None

    def view(self, state, seat):
        return state.night, self.spies(state) if seat in self.spies(state) else []

    def secret(self, view):
        return "You are a spy." if view[1] else "You are a clerk."

    def prompt(self, view, names):
        return fd.Prompt("Snoop?", {SNOOP: {}})

    def board(self, view, names):
        return f"Night {view[0]}"


class NamesWhoIsAwaited(Spies):
    def awaited(self, state):
        return replace(super().awaited(state), hidden=False)


class HasNoPhases(Spies):
    def awaited(self, state):
        return self.spies(state)[:1]

    def apply(self, state, seat, move, dealer):
        return dawn(state, dealer)


class GivesTheLastSeatMoreTime(Spies):
    def awaited(self, state):
        phase, is_spy = super().awaited(state), state.roles[-1] == "spy"
        return replace(phase, deadline=replace(phase.deadline, seconds=60 + 30 * is_spy))


class EndsOnceTheSpiesHaveMoved(Spies):
    def apply(self, state, seat, move, dealer):
        state.done.append(seat)
        return dawn(state, dealer) if len(state.done) == 2 else []


class LetsClerksBeHeard(Spies):
    def awaited(self, state):
        spies = self.spies(state)
        return replace(super().awaited(state), heard_by=dict.fromkeys(spies, spies))


class LetsClerksBeHeardLater(LetsClerksBeHeard):
    def awaited(self, state):
        return Spies.awaited(self, state) if state.night == 1 else super().awaited(state)


class TellsOfAMove(Spies):
    def apply(self, state, seat, move, dealer):
        return [*super().apply(state, seat, move, dealer), fd.everyone("A drawer creaks.")]


def test_a_sound_game_passes_and_is_played_out():
    check_game(Spies())
    with Room([Spies()]) as table:
        table.open("spies", "ann", "bob", bots=3)
        table.ann.says("deal")
        table.play_out()
        assert "Victory for the spies!" in table.bob.last_text


@pytest.mark.parametrize(
    ("game", "complaint"),
    [
        (NamesWhoIsAwaited, "from who is awaited"),
        (HasNoPhases, "from who is awaited"),
        (GivesTheLastSeatMoreTime, "from a deadline"),
        (EndsOnceTheSpiesHaveMoved, "ended a hidden phase before a deadline"),
        (LetsClerksBeHeard, "from who is heard"),
        (LetsClerksBeHeardLater, "from who is heard"),
        (TellsOfAMove, "everyone hears of SNOOP"),
    ],
)
def test_a_role_that_is_given_away_is_caught(game, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_game(game())


def test_a_verb_in_place_of_a_boards_move_is_caught_without_a_group():
    class HasAVerbForAButton(Spies):
        def awaited(self, state):
            return replace(super().awaited(state), buttons=[SNOOP])

    with pytest.raises(AssertionError, match="buttons must be moves"):
        check_game(HasAVerbForAButton())
