"""All that one person's page is drawn from, beyond the view of a table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from facedown.core.games.layout import Layout
from facedown.core.language.catalogue import Language
from facedown.core.language.phrases import Text
from facedown.core.session.records.notes import Button
from facedown.core.session.views.view import TableView


class Pending(NamedTuple):
    """What the host has asked someone, apart from their game's prompt."""

    suggestion: Text
    question: Text
    choices: Sequence[Button]


class Account(NamedTuple):
    name: str
    language: Language
    tables: Sequence[str]
    """The codes of their tables, with the one in focus last."""
    played: Mapping[str, int]
    won: Mapping[str, int]
    erasures: int
    """It changes whenever something is erased from what they have been sent."""
    pending: Mapping[str, Pending]
    """By table, or under "" for none."""


class Ending(NamedTuple):
    winners: Sequence[int]
    verdict: Text
    reveal: Text


@dataclass(slots=True)
class TableScreen:
    view: TableView
    layout: Layout
    reader: str
    ending: Ending | None
    moved_to: str
    """The table that one of its players has opened since."""
    clues: Text
    """What is known about the player whom an unfinished answer names."""


class Screen(NamedTuple):
    """It goes with each note to a page."""

    account: Account
    table: TableScreen | None
    """None if the reader is not at the note's table."""
