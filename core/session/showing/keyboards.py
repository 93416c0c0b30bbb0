"""Buttons, and the data that they carry.

`!new abide` is a command for anywhere. `BKTRW.g0 !deal` is a command for one deal at one table.
The `!` makes it the host's, even if the game has taken its word; a game's own move has none.
`BKTRW.p12 guess 0 3 =9f04c1d7` answers prompt 12: a verb, the place of each choice among those
offered, `.` if the rest is skipped, and a checksum of the move that the button was made for.
`BKTRW.p12 ~3` opens a page of the choices at whatever step that prompt has reached.
"""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple
from zlib import crc32

from facedown.core.cards import Card
from facedown.core.language.marks import unmarked
from facedown.core.language.phrases import Text, phrase, render
from facedown.core.language.verbs import Move, Options, Verb
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.records.notes import Button, Keyboard
from facedown.core.session.records.table import Table

FINISH, CHECKSUM, PAGE = ".", "=", "~"
_ACROSS = ((3, 6), (7, 4), (10, 3), (21, 2))
"""For labels of up to this many characters, this many fit across a phone."""


def deal_stamp(table: Table) -> str:
    return f"g{table.deals}"


def computers_stamp(table: Table) -> str:
    """For "Add computer player", so that a repeated press is stale."""
    return f"{deal_stamp(table)}c{sum(seat.person is None for seat in table.seats)}"


def move_stamp(sitting: Sitting) -> str:
    """For a move that answers no prompt. It is good until the next one is made."""
    return f"{deal_stamp(sitting.table)}m{sitting.match.step}"


def anywhere(to: Recipient, label: Text, command: str) -> Button:
    return Button(to.render(label), f"!{command}")


def at_table(to: Recipient, table: Table, label: Text, command: str, stamp: str = "") -> Button:
    return game_move(to, table, label, f"!{command}", stamp)


def game_move(to: Recipient, table: Table, label: Text, move: str, stamp: str = "") -> Button:
    return Button(to.render(label), f"{table.code}.{stamp or deal_stamp(table)} {move}")


def in_private(to: Recipient, label: Text, command: str) -> Button:
    return Button(to.render(label), command, "private")


def for_one(to: Recipient, label: Text, command: str) -> Button:
    """In a group, a command for anywhere that needs a way to answer its presser alone."""
    return (anywhere if to.traits.panels or to.traits.writes_first else in_private)(
        to, label, command
    )


def verb_label(to: Recipient, verb: Verb) -> str:
    return to.render(verb.command).title()


def rows(buttons: Sequence[Button]) -> Keyboard:
    """As many to a row as fit across a phone, in rows of about equal length."""
    if not buttons:
        return []
    widest = max(len(unmarked(button.label)) for button in buttons)
    most = next((count for width, count in _ACROSS if widest <= width), 1)
    across = ceil(len(buttons) / ceil(len(buttons) / most))
    return [list(buttons[start : start + across]) for start in range(0, len(buttons), across)]


def _checksum(move: Move, tags: Sequence[str]) -> int:
    return crc32("".join([slot.spell(value, tags) for slot, value in move.filled()]).encode())


class PromptButtons:
    """The buttons that answer one seat's open prompt."""

    def __init__(self, to: Recipient, sitting: Sitting, seat: int, id: int) -> None:
        table, self._match = sitting.table, sitting.match
        self._to, self._names, self._tags = to, table.names, table.tags
        self._moves = self._match.prompt(seat).moves
        self.stamp = f"{table.code}.p{id}"

    def _path(self, verb: Verb, steps: Sequence[object]) -> str:
        return " ".join([self.stamp, verb.name, *map(str, steps)])

    def _button(self, label: Text, move: Move, steps: Sequence[object]) -> Button:
        data = f"{self._path(move.verb, steps)} {CHECKSUM}{_checksum(move, self._tags):x}"
        return Button(self._to.render(label), data)

    def _choices(self, move: Move, steps: Sequence[int], options: Options) -> Keyboard:
        slot, path, so_far = (
            move.next_slot,
            self._path(move.verb, steps),
            _checksum(move, self._tags),
        )
        assert slot
        buttons, language = [], self._to.language
        for place, value in enumerate(options):
            checksum = crc32(slot.spell(value, self._tags).encode(), so_far)
            text = slot.label(value, self._names)
            label = render(text if type(value) is Card else self._match.attributed(text), language)
            buttons.append(Button(label, f"{path} {place} {CHECKSUM}{checksum:x}"))
        return rows(buttons)

    def _skip(self, move: Move, path: Sequence[int]) -> list[Button]:
        slot = move.next_slot
        return [self._button(slot.skip, move, [*path, FINISH])] if slot and slot.optional else []

    def first(self, labels: Mapping[Verb, Text]) -> tuple[Keyboard, Keyboard]:
        """The usual verb's first real choices; and a button for each other verb."""
        usual, *others = (verb for verb in self._moves if verb.listed)
        move, options = usual(), self._moves[usual]
        while len(options) == 1:
            [(value, rest)] = options.items()
            # A move with nothing more to decide still needs a button to make it.
            if not rest or ((further := move.then(value)).complete and not further.wants_words):
                break
            move, options = further, rest
        path = [0] * len(move.args)
        keyboard = self._choices(move, path, options) if options else []
        keyboard += rows(self._skip(move, path) if path else [])
        verbs = [
            Button(self._to.render(labels.get(v) or verb_label(self._to, v)), self._path(v, []))
            for v in (others if keyboard else [usual, *others])
        ]
        return keyboard, rows(verbs)

    def after(self, move: Move) -> tuple[Keyboard, Keyboard]:
        """The choices for an unfinished move's next slot; and a way back to the last real one."""
        path, chosen, options = [], [], self._moves[move.verb]
        for step, value in enumerate(move.args):
            path.append(list(options).index(value))
            chosen += [step] if len(options) > 1 else []
            options = options[value]
        back = Button(self._to.render(phrase("Back")), self.stamp)
        if len(chosen) > 1 or (chosen and move.verb is not next(iter(self._moves))):
            before = Move(move.verb, move.args[: chosen[-1]])
            back = self._button(phrase("Back"), before, path[: chosen[-1]])
        return self._choices(move, path, options), [[back, *self._skip(move, path)]]


class Answer(NamedTuple):
    move: Move
    skips_the_rest: bool


def follow(path: Sequence[str], moves: Mapping[Verb, Options], table: Table) -> Answer | None:
    """What a prompt's button stands for, or None if its path no longer leads there."""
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
        value = list(options)[int(place)]
        move, options = move.then(value), options[value]
    if checksum and checksum != f"{CHECKSUM}{_checksum(move, table.tags):x}":
        return None
    return Answer(move, skips)
