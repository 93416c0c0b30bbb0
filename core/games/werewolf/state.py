"""A game of Werewolf as it is stored, and as one seat sees it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum


class Role(StrEnum):
    WEREWOLF = "werewolf"
    SEER = "seer"
    DOCTOR = "doctor"
    HUNTER = "hunter"
    VILLAGER = "villager"


_ANOTHER_WOLF_FROM = (5, 8, 13, 17, 22, 28, 35)
_HELPERS_FROM = {Role.SEER: 5, Role.DOCTOR: 5, Role.HUNTER: 8}


def roles_for(seats: int) -> list[Role]:
    wolves = [Role.WEREWOLF for fewest in _ANOTHER_WOLF_FROM if seats >= fewest]
    helpers = [role for role, fewest in _HELPERS_FROM.items() if seats >= fewest]
    return [*wolves, *helpers, *[Role.VILLAGER] * (seats - len(wolves) - len(helpers))]


@dataclass(slots=True)
class State:
    is_quick: bool
    roles: list[Role]
    computers: list[int]
    number: int = 1
    """The number of this night or day. Night 1 comes before day 1."""
    is_night: bool = True
    dead: list[int] = field(default_factory=list)
    hunter: int | None = None
    """The seat of a hunter who has just died, and has yet to shoot."""
    choices: dict[int, int | None] = field(default_factory=dict)
    """By seat, tonight's choice or today's vote. None is an abstention."""
    seen: list[int] = field(default_factory=list)
    last_protected: int | None = None
    past_votes: list[dict[int, int | None]] = field(default_factory=list)

    @property
    def living(self) -> list[int]:
        return [seat for seat in range(len(self.roles)) if seat not in self.dead]

    def seats_of(self, *roles: Role) -> list[int]:
        """Returns the living seats that have any of these roles."""
        return [seat for seat in self.living if self.roles[seat] in roles]


@dataclass(slots=True)
class View:
    seat: int | None
    role: Role | None
    number: int
    is_night: bool
    hunter: int | None
    living: Sequence[int]
    dead: Mapping[int, Role]
    left: Mapping[Role, int]
    """How many of each role are alive, which follows from the public mix of roles and the dead."""
    wolves: Sequence[int]
    """The wolves whom this seat knows of: a wolf's own pack, or those that a seer has seen."""
    cleared: Sequence[int]
    choices: Mapping[int, int | None]
    """By day, everyone's votes. At night, only the seat's own choice, or its pack's choices."""
    last_protected: int | None
    past_votes: Sequence[Mapping[int, int | None]]
    computers: Sequence[int]

    @property
    def is_out(self) -> bool:
        return self.seat in self.dead and self.seat != self.hunter


def view_of(state: State, seat: int | None) -> View:
    roles, living = state.roles, state.living
    role = None if seat is None else roles[seat]
    known = {Role.WEREWOLF: range(len(roles)), Role.SEER: state.seen}.get(role) if role else ()
    wolves = [each for each in known or () if roles[each] is Role.WEREWOLF]
    choices = state.choices
    if state.is_night:
        allies = wolves if role is Role.WEREWOLF and seat in living else [seat]
        choices = {each: choice for each, choice in choices.items() if each in allies}
    return View(
        seat,
        role,
        state.number,
        state.is_night,
        state.hunter,
        living,
        {each: roles[each] for each in state.dead},
        Counter(roles[each] for each in living),
        wolves,
        [each for each in state.seen if each not in wolves] if role is Role.SEER else [],
        choices,
        state.last_protected if role is Role.DOCTOR else None,
        state.past_votes,
        state.computers,
    )


def tally(votes: Mapping[int, int | None]) -> dict[int, list[int]]:
    """For each seat that has any votes, those who cast them. The most votes come first."""
    voters: dict[int, list[int]] = {}
    for voter, target in sorted(votes.items()):
        if target is not None:
            voters.setdefault(target, []).append(voter)
    return dict(sorted(voters.items(), key=lambda each: -len(each[1])))


def leaders(votes: Mapping[int, int | None]) -> list[int]:
    counts = {seat: len(voters) for seat, voters in tally(votes).items()}
    return [seat for seat, count in counts.items() if count == max(counts.values())]


def have_wolves_won(state: State) -> bool | None:
    """True if the wolves have won, False if the village has, and None while the game goes on."""
    wolves = len(state.seats_of(Role.WEREWOLF))
    if state.hunter is not None or 0 < 2 * wolves < len(state.living):
        return None
    return wolves > 0
