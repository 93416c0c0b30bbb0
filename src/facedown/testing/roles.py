"""Checks that no role is given away by a "sign", like who is awaited, a deadline or who is heard.

A role is whatever `Game.secret` shows, so an author need not say where the state keeps it.
"""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from facedown.core.games.match import Match
from facedown.core.language.verbs import Move
from facedown.testing import worlds

ENOUGH_REPEATS = 10


def _given_away(sign: str, seat: int | None) -> str:
    return (
        f"{worlds.who(seat)} can tell something that is not in its view from {sign}. Make that the "
        "same whoever has which role: return a hidden Phase from awaited(), with one deadline, "
        "and list every seat in heard_by, heard only by those who may know its role."
    )


def check_signs(match: Match, twin: Match, seat: int | None) -> None:
    """Fails if a seat has the same view of two matches, but sees different signs."""
    if worlds.views(match, seat) == worlds.views(twin, seat):
        theirs = worlds.signs(twin, seat)
        for name, sign in worlds.signs(match, seat).items():
            assert sign == theirs[name], _given_away(name, seat)


def _secrets(match: Match) -> tuple[str, ...]:
    return tuple(str(match.secret(seat)) for seat in range(len(match.chairs)))


def check_deals(deals: Sequence[Match]) -> None:
    """Fails if a sign at the deal depends on the roles. A sign may be random, like who starts."""
    for seat in (None, 0):
        alike = [each for each in deals if worlds.views(each, seat) == worlds.views(deals[0], seat)]
        roles, signs = [*map(_secrets, alike)], [worlds.signs(each, seat) for each in alike]
        for name in signs[0]:
            by_roles = defaultdict(set)
            for key, each in zip(roles, signs, strict=True):
                by_roles[key].add(each[name])
            is_settled = sum(map(len, by_roles.values())) == len(by_roles)
            has_repeats = len(by_roles) <= len(alike) - ENOUGH_REPEATS
            varies = len({each[name] for each in signs}) > 1
            assert not (varies and is_settled and has_repeats), _given_away(name, seat)


def _lists_by_seat(data: Any, seats: int) -> Iterator[list[Any]]:
    if isinstance(data, list) and len(data) == seats:
        yield data
    elif isinstance(data, dict):
        for part in data.values():
            yield from _lists_by_seat(part, seats)


def _with_roles_swapped(match: Match, one: int, other: int) -> Iterator[Match]:
    """Swaps two seats' entries in each per-seat list in turn. Yields if that changes secrets."""
    data, before = json.loads(match.save().state), _secrets(match)
    for entries in _lists_by_seat(data, len(match.chairs)):
        mine, theirs = entries[one], entries[other]
        # An empty entry is a choice not yet made, not a role.
        if mine != theirs and not any(each in (None, "", [], {}) for each in (mine, theirs)):
            entries[one], entries[other] = theirs, mine
            with suppress(Exception):  # A game may fail on a state that it never makes.
                twin = worlds.copy(match, json.dumps(data))
                if _secrets(twin) != before and twin.phase:
                    yield twin
            entries[one], entries[other] = mine, theirs


def check_swap(match: Match, random: Random) -> None:
    """Swaps the roles of two seats, and fails if a third seat or an onlooker could tell."""
    seats = range(len(match.chairs))
    pair = random.sample(seats, 2) if len(seats) > 1 else [0, 0]
    watcher = random.choice([None, *(seat for seat in seats if seat not in pair)])
    for twin in _with_roles_swapped(match, *pair):
        check_signs(match, twin, watcher)


def check_unseen(match: Match, mover: int, move: Move) -> None:
    """Fails if a move in a hidden phase changes anything for a seat that is not told of it."""
    if not match.phase.hidden:
        return
    after, spelt = worlds.played(match, mover, move), move.spell(match.names)
    assert after.match.phase.title == match.phase.title, (
        f"{spelt} ended a hidden phase before a deadline, so its length shows who is awaited"
    )
    told = {mover, *(event.seat for event in after.news)}
    assert None not in told, f"everyone hears of {spelt} in a hidden phase; use only()"
    for seat in {None, *range(len(match.chairs))} - told:
        assert worlds.knowledge(after.match, seat) == worlds.knowledge(match, seat), (
            f"{worlds.who(seat)} can see that {spelt} was made in a hidden phase"
        )
