"""A table setting, as in `SET laps 10`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from facedown.core.language.slots import unreadable
from facedown.core.language.text import listing


@dataclass(frozen=True)
class Setting:
    """The first of `values` is the default, and buttons cycle through them all.

    `other` accepts further values: it returns one as it is to be stored, or None. `other_help`
    says what it takes.
    """

    name: str
    values: Sequence[str]
    help: str
    other: Callable[[str], str | None] = lambda _: None
    other_help: str = ""

    def check(self, typed: str) -> str:
        if value := typed.lower() if typed.lower() in self.values else self.other(typed.lower()):
            return value
        words = [value for value in self.values if not self.other(value)]
        allowed = listing([*words, self.other_help] if self.other_help else words, "or")
        raise unreadable(typed, f"won't do for {self.name}. Use {allowed}.", words)

    def after(self, value: str) -> str:
        place = self.values.index(value) + 1 if value in self.values else 0
        return self.values[place % len(self.values)]
