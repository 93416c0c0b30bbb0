"""A table setting, as in `SET laps 10`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from facedown.core.language.phrases import Text, Typed, joined, phrase
from facedown.core.language.refusals import Unreadable
from facedown.core.language.spans import plain


@dataclass(frozen=True)
class Setting:
    """A setting of a game. The first of `values` is the default, and its button cycles through all.

    `other` parses values beyond those: it returns the `str` to store, or None to refuse.
    `other_help` says what `other` accepts. `cues` are other words for the setting in a sentence.
    In a form, `title` replaces the name and help, and `labels` name and order the values.
    """

    name: str
    values: Sequence[str]
    help: Text
    other: Callable[[str], str | None] = lambda _: None
    other_help: Text = ""
    cues: Sequence[str] = ()
    title: Text = ""
    labels: Mapping[str, Text] = field(default_factory=dict, hash=False)

    @property
    def heading(self) -> Text:
        """The setting's label in a form."""
        return self.title or joined(": ", [self.name, self.help])

    def check(self, typed: str) -> str:
        listed = {value.lower(): value for value in self.values}
        if value := listed.get(typed.lower()) or self.other(typed.lower()):
            return str(value)
        words = [value for value in self.values if not self.other(value)]
        problem = phrase(
            "{word} won't do for {setting}. Use {values:or}.",
            setting=Typed(self.name),
            values=[*map(Typed, words), *filter(None, [self.other_help])],
        )
        raise Unreadable.about(typed, problem, words)

    def after(self, value: str) -> str:
        place = self.values.index(value) + 1 if value in self.values else 0
        return self.values[place % len(self.values)]


def as_stored(
    name: str, value: str, settings: Iterable[Setting], presets: Mapping[str, Mapping[str, str]]
) -> Mapping[str, str]:
    """Returns what to store for a test's or a flag's setting or preset. May raise `ValueError`."""
    known = {setting.name.lower(): setting for setting in settings}
    if preset := next((each for each in presets if each.lower() == name.lower()), None):
        if value:
            raise ValueError(f"{preset} is a preset, and takes no value")
        return presets[preset]
    if not (setting := known.get(name.lower())):
        names = ", ".join([*known, *presets]) or "none"
        raise ValueError(f"there is no setting {name!r}; the game has {names}")
    try:
        return {setting.name: setting.check(value)}
    except Unreadable as problem:
        raise ValueError(plain(str(problem))) from None
