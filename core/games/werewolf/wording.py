"""Werewolf's rules, its narration, and what it shows of the village."""

from collections.abc import Mapping, Sequence

from facedown import Text, briefly, joined, phrase, plural
from facedown.core.games.werewolf.state import Role, View, tally

ROLES = {
    Role.WEREWOLF: phrase("Werewolf"),
    Role.SEER: phrase("Seer"),
    Role.DOCTOR: phrase("Doctor"),
    Role.HUNTER: phrase("Hunter"),
    Role.VILLAGER: phrase("Villager"),
}
POWERS = {
    Role.WEREWOLF: phrase("Each night the wolves {KILL} one player."),
    Role.SEER: phrase("Each night the seer can {SEE} if one player is a wolf."),
    Role.DOCTOR: phrase("Each night the doctor can {PROTECT} one player, but not twice running."),
    Role.HUNTER: phrase("A hunter who dies can {KILL} one player."),
    Role.VILLAGER: phrase("A villager sleeps at night, and votes by day."),
}
GOAL = phrase("The village wins when no wolf is left. The wolves win when they equal the rest.")
VOTING = phrase(
    "By day, {VOTE} or {ABSTAIN}. You can change your vote until the deadline. Whoever has the "
    "most votes is out, and a tie spares everyone. Roles are shown at death."
)
TALKING = phrase("At night only wolves hear each other's {SAY}. Only the dead hear the dead.")
PACK_TALK = phrase("At night, what you {SAY} to me reaches only your pack.")
HONOUR = phrase("I can't stop the dead from typing in a group, so that is left to their honour.")
GRIM_DAWNS = (
    phrase("The baker's oven is cold, and there are paw prints in the flour."),
    phrase("The rooster crows. One door hangs from a single hinge."),
    phrase("Everyone gathers at the well, and counts. Then they count again."),
    phrase("Somebody in this village has already had breakfast."),
)


def title(number: int, *, is_night: bool) -> Text:
    night, day = phrase("Night {number}", number=number), phrase("Day {number}", number=number)
    return night if is_night else day


def _with_remark(name: str, remark: Text) -> Text:
    return phrase("{player} ({remark})", player=name, remark=remark)


def with_role(name: str, role: Role) -> Text:
    return _with_remark(name, ROLES[role])


def mix(counts: Mapping[Role, int]) -> Text:
    """For example, `Among you: Werewolf 2, Seer 1, Villager 4`."""
    parts = [joined(" ", [ROLES[role], counts[role]]) for role in Role if counts.get(role)]
    return phrase("Among you: {roles}", roles=joined(", ", parts))


def _count(voters: Sequence[int]) -> Text:
    return plural("{count} vote", "{count} votes", count=len(voters))


def votes(cast: Mapping[int, int | None], names: Sequence[str]) -> Text:
    """A line for each candidate, like `Bob (2 votes): Ann, Cat`."""
    lines = [
        joined(": ", [_with_remark(names[seat], _count(voters)), listed(voters, names)])
        for seat, voters in tally(cast).items()
    ]
    against_nobody = listed([seat for seat in sorted(cast) if cast[seat] is None], names)
    lines += [phrase("Abstaining: {players}", players=against_nobody)] if against_nobody else []
    return joined("\n", lines)


def badges(view: View) -> dict[int, Text]:
    """By seat, the role of someone who is dead, or the votes against someone who is not."""
    against = {} if view.is_night else tally(view.choices)
    roles = {seat: ROLES[role] for seat, role in view.dead.items()}
    return roles | {seat: _count(voters) for seat, voters in against.items()}


def listed(seats: Sequence[int], names: Sequence[str]) -> Text:
    return joined(", ", [names[seat] for seat in seats])


def role_line(role: Role) -> Text:
    return phrase("Role: {role}", role=ROLES[role])


def knowledge(view: View, names: Sequence[str]) -> Text:
    """A wolf's pack, or what a seer has seen."""
    wolves = phrase("Wolves: {players}", players=listed(view.wolves, names))
    cleared = phrase("Not wolves: {players}", players=listed(view.cleared, names))
    is_news = set(view.wolves) - {view.seat}
    return joined("\n", [wolves if is_news else "", cleared if view.cleared else ""])


def farewell() -> Text:
    return joined(" ", [phrase("You're out. Only the dead hear your {SAY}."), briefly(HONOUR)])


def everyones_role(roles: Sequence[Role], names: Sequence[str]) -> Text:
    seats = {role: [seat for seat, each in enumerate(roles) if each is role] for role in Role}
    lines = [joined(": ", [ROLES[role], listed(own, names)]) for role, own in seats.items() if own]
    return joined("\n", lines)
