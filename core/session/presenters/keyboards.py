"""Buttons, and the data that they carry.

`!new abide` is a command for anywhere. `BKTRW.g0 !deal` is a command for one deal at one table.
The `!` makes it the host's, even if the game has taken its word; a game's own move has none.

`BKTRW.p12 guess 0 3 =9f04c1d7` answers prompt 12: a verb, the place of each choice among those
offered, `.` if the rest is skipped, and a checksum of the move that the choice was made for.
`BKTRW.p12` alone starts the answer again.
"""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any, NamedTuple, TypeAlias
from zlib import crc32

from facedown.core.language.marks import unmarked
from facedown.core.language.phrases import Text, phrase, titled
from facedown.core.language.verbs import Move, Options, Verb
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.presenters.view import PublicView, TableView
from facedown.core.session.records.notes import Button, Keyboard
from facedown.core.session.records.table import Table

Stamped: TypeAlias = Table | PublicView
_ACROSS = ((3, 6), (7, 4), (10, 3), (21, 2))
"""For labels of up to this many characters, this many fit across a phone."""


def deal_stamp(table: Stamped) -> str:
    return f"g{table.deals}"


def computers_stamp(table: Stamped) -> str:
    """Returns the stamp for "Add computer player", which makes a repeated press stale."""
    return f"{deal_stamp(table)}c{table.computers}"


def phase_stamp(table: Stamped, number: int) -> str:
    return f"{deal_stamp(table)}d{number}"


def move_stamp(table: Table, step: int) -> str:
    """Stamps a move that answers no prompt. It lasts until any deadline, or else the next move."""
    return phase_stamp(table, table.phases) if table.countdown else f"{deal_stamp(table)}m{step}"


def anywhere(to: Recipient, label: Text, command: str) -> Button:
    return Button(to.render(label), f"!{command}")


def at_table(to: Recipient, table: Stamped, label: Text, command: str, stamp: str = "") -> Button:
    return game_move(to, table, label, f"!{command}", stamp)


def game_move(to: Recipient, table: Stamped, label: Text, move: str, stamp: str = "") -> Button:
    return Button(to.render(label), move_data(table, move, stamp))


def move_data(table: Stamped, move: str, stamp: str = "") -> str:
    return f"{table.code}.{stamp or deal_stamp(table)} {move}"


def in_private(to: Recipient, label: Text, command: str) -> Button:
    return Button(to.render(label), command, "private")


def for_one(to: Recipient, label: Text, command: str) -> Button:
    """Returns a group's button whose command is answered to its presser alone."""
    return (anywhere if to.traits.panels or to.traits.writes_first else in_private)(
        to, label, command
    )


def rows(buttons: Sequence[Button]) -> Keyboard:
    """Lays out as many buttons to a row as fit across a phone, in rows of about equal length."""
    if not buttons:
        return []
    widest = max(len(unmarked(button.label)) for button in buttons)
    most = next((count for width, count in _ACROSS if widest <= width), 1)
    across = ceil(len(buttons) / ceil(len(buttons) / most))
    return [list(buttons[start : start + across]) for start in range(0, len(buttons), across)]


def join_button(to: Recipient, table: Stamped) -> Button:
    return for_one(to, phrase("Join"), f"sit {table.code}")


def hand_button(to: Recipient, table: Stamped) -> Button:
    return at_table(to, table, phrase("My hand"), "hand")


FINISH, CHECKSUM = ".", "="


class Choice(NamedTuple):
    label: Text
    data: str
    value: Any = None
    """A slot's value, or a verb."""


class Choices(NamedTuple):
    stamp: str
    so_far: Move
    data_so_far: str
    values: list[Choice]
    """The choices that fill the next slot of `so_far`."""
    skip: list[Choice]
    """The choice that finishes the move without that slot, if the slot is optional."""
    others: list[Choice]
    """The prompt's other verbs; or part of the way through a move, a way back."""


class Answer(NamedTuple):
    move: Move
    skips_the_rest: bool


def verb_label(verb: Verb) -> Text:
    return titled(verb.name)


def skip_key(move: Move) -> str:
    """Returns a hint's key for the choice that skips this move's next, optional slot."""
    return f"{FINISH}{len(move.args)}"


def _checksum(move: Move, tags: Sequence[str]) -> int:
    return crc32("".join([slot.spell(value, tags) for slot, value in move.filled()]).encode())


def _path(stamp: str, move: Move, steps: Sequence[object]) -> str:
    return " ".join([stamp, move.verb.name, *map(str, steps)])


def _data(view: TableView, stamp: str, move: Move, steps: Sequence[object]) -> str:
    return f"{_path(stamp, move, steps)} {CHECKSUM}{_checksum(move, view.table.tags):x}"


def _next_slot(
    view: TableView, stamp: str, move: Move, steps: Sequence[int], options: Options
) -> Choices:
    slot, names, tags = move.next_slot, view.table.names, view.table.tags
    path, so_far = _path(stamp, move, steps), _checksum(move, tags)
    found = Choices(stamp, move, f"{path} {CHECKSUM}{so_far:x}", [], [], [])
    if not slot:
        return found
    for place, value in enumerate(options):
        checksum = crc32(slot.spell(value, tags).encode(), so_far)
        data = f"{path} {place} {CHECKSUM}{checksum:x}"
        found.values.append(Choice(slot.label(value, names), data, value))
    is_begun = bool(steps) or bool(view.question and view.question.begun)
    if slot.optional and is_begun:
        found.skip.append(Choice(slot.skip, _data(view, stamp, move, [*steps, FINISH])))
    return found


def _first(view: TableView, stamp: str) -> Choices:
    """Returns the usual verb's choices, past any forced steps, and one for each other verb."""
    assert view.question
    prompt = view.question.prompt
    usual, *others = (verb for verb in prompt.moves if verb.listed)
    move, options = usual(), prompt.moves[usual]
    while len(options) == 1:
        further, rest = move.step(next(iter(options)), options)
        # A move with nothing more to decide still needs a choice to make it.
        if not rest or (further.complete and not further.wants_words):
            break
        move, options = further, rest
    found = _next_slot(view, stamp, move, [0] * len(move.args), options)
    for verb in others if found.values or found.skip else [usual, *others]:
        label = prompt.labels.get(verb) or verb_label(verb)
        found.others.append(Choice(label, _path(stamp, verb(), []), verb))
    return found


def _after(view: TableView, stamp: str, move: Move) -> Choices:
    """Returns the choices for a move's next slot, and a way back to the last unforced step."""
    assert view.question
    moves = view.question.prompt.moves
    path, chosen, so_far, options = [], [], move.verb(), moves[move.verb]
    for step, value in enumerate(move.args):
        path.append(list(options).index(value))
        chosen += [step] if len(options) > 1 else []
        so_far, options = so_far.step(value, options)
    back = stamp
    if len(chosen) > 1 or (chosen and move.verb is not view.question.prompt.usual):
        back = _data(view, stamp, Move(move.verb, move.args[: chosen[-1]]), path[: chosen[-1]])
    found = _next_slot(view, stamp, move, path, options)
    found.others.append(Choice(phrase("Back"), back))
    return found


def choices_for(view: TableView) -> Choices:
    assert view.question
    stamp, begun = f"{view.table.code}.p{view.question.id}", view.question.begun
    return _after(view, stamp, begun) if begun else _first(view, stamp)


def follow(
    path: Sequence[str], moves: Mapping[Verb, Options], tags: Sequence[str]
) -> Answer | None:
    """Returns the move that a button's path stands for, or None if the path is out of date."""
    name, *steps = path
    verb = next((verb for verb in moves if verb.name == name), None)
    if verb is None:
        return None
    # The buttons of format 0001 have no checksum.
    checksum = steps.pop() if steps and steps[-1].startswith(CHECKSUM) else None
    skips = steps[-1:] == [FINISH]
    move, options = verb(), moves[verb]
    for place in steps[:-1] if skips else steps:
        if not (place.isdecimal() and int(place) < len(options)):
            return None
        move, options = move.step(list(options)[int(place)], options)
    if checksum and checksum != f"{CHECKSUM}{_checksum(move, tags):x}":
        return None
    return Answer(move, skips)
