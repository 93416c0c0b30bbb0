"""Buttons, and the data that they carry.

`!new abide` is a command for anywhere. `BKTRW.g0 deal` is a command for one deal at one table.
`BKTRW.p12 guess 0 3` answers prompt 12: a verb, then the place of each choice among those
offered, then `.` if the rest is skipped.
"""

from collections.abc import Mapping, Sequence

from facedown.core.language.verbs import Move, Names, Options, Verb
from facedown.core.session.notes import Button, Keyboard
from facedown.core.session.table import Table

FINISH = "."


def stamps(table: Table) -> tuple[str, str]:
    """What marks a button as current: the deal, or the deal and its number of computer players.

    The second makes a repeated press of "Add computer player" stale.
    """
    computers = sum(seat.person is None for seat in table.seats)
    return f"g{table.deals}", f"g{table.deals}c{computers}"


def anywhere(label: str, command: str) -> Button:
    return Button(label, f"!{command}")


def at_table(table: Table, label: str, command: str) -> Button:
    return Button(label, f"{table.code}.{stamps(table)[command == 'bot']} {command}")


def rows(buttons: Sequence[Button]) -> Keyboard:
    """As many to a row as fit across a phone, in rows of about equal length."""
    if not buttons:
        return []
    widest = max(len(button.label) for button in buttons)
    across = (
        6 if widest <= 3 else 4 if widest <= 7 else 3 if widest <= 10 else 2 if widest <= 21 else 1
    )
    across = -(-len(buttons) // -(-len(buttons) // across))
    return [list(buttons[start : start + across]) for start in range(0, len(buttons), across)]


def _choices(path: str, move: Move, options: Options, names: Names) -> Keyboard:
    slot = move.next_slot
    assert slot
    return rows(
        [Button(slot.label(value, names), f"{path} {n}") for n, value in enumerate(options)]
    )


def for_prompt(stamp: str, moves: Mapping[Verb, Options], names: Names) -> Keyboard:
    """The usual verb's choices, then a button for each other verb."""
    usual, *others = (verb for verb in moves if verb.listed)
    keyboard = (
        _choices(f"{stamp} {usual.name}", usual(), moves[usual], names) if moves[usual] else []
    )
    verbs = others if keyboard else [usual, *others]
    return keyboard + rows([Button(verb.name.title(), f"{stamp} {verb.name}") for verb in verbs])


def for_question(stamp: str, move: Move, moves: Mapping[Verb, Options], names: Names) -> Keyboard:
    """The choices for an unfinished move's next slot, and a way back."""
    path, options = [move.verb.name], moves[move.verb]
    for value in move.args:
        path.append(str(list(options).index(value)))
        options = options[value]
    here = " ".join([stamp, *path])
    back = path[:-1] if len(path) > 2 or move.verb is not next(iter(moves)) else []
    last = [Button("Back", " ".join([stamp, *back]))]
    if (slot := move.next_slot) and slot.optional:
        last.append(Button(slot.skip, f"{here} {FINISH}"))
    return [*_choices(here, move, options, names), last]


def follow(path: Sequence[str], moves: Mapping[Verb, Options]) -> Move | None:
    """The move at the end of a button's path, or None if no button has that path."""
    verb = next((verb for verb in moves if verb.name == path[0]), None)
    if verb is None:
        return None
    move, options = verb(), moves[verb]
    for place in path[1:]:
        values = {str(n): value for n, value in enumerate(options)}
        if place not in values:
            return None
        move, options = move.then(values[place]), options[values[place]]
    return move
