"""Buttons, and the data that they carry.

`!new abide` is a command for anywhere. `BKTRW.g0 !deal` is a command for one deal at one table.
The `!` makes it the host's, even if the game has taken its word; a game's own move has none.
`choices` describes the data that answers a prompt.
"""

from collections.abc import Sequence
from math import ceil
from typing import TypeAlias

from facedown.core.language.marks import unmarked
from facedown.core.language.phrases import Text, phrase
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.presenters.view import PublicView
from facedown.core.session.records.notes import Button, Keyboard
from facedown.core.session.records.table import Table

Stamped: TypeAlias = Table | PublicView
_ACROSS = ((3, 6), (7, 4), (10, 3), (21, 2))
"""For labels of up to this many characters, this many fit across a phone."""


def deal_stamp(table: Stamped) -> str:
    return f"g{table.deals}"


def computers_stamp(table: Stamped) -> str:
    """For "Add computer player", so that a repeated press is stale."""
    return f"{deal_stamp(table)}c{table.computers}"


def move_stamp(table: Stamped, step: int) -> str:
    """For a move that answers no prompt. It is good until the next one is made."""
    return f"{deal_stamp(table)}m{step}"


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
    """In a group, a command for anywhere that needs a way to answer its presser alone."""
    return (anywhere if to.traits.panels or to.traits.writes_first else in_private)(
        to, label, command
    )


def rows(buttons: Sequence[Button]) -> Keyboard:
    """As many to a row as fit across a phone, in rows of about equal length."""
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
