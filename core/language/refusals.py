"""A player's mistakes. Any other error is a bug."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import wraps
from typing import ParamSpec, Self

from facedown.core.language.catalogue import Language
from facedown.core.language.lexicon import lower_ascii
from facedown.core.language.phrases import (
    PersonName,
    Phrase,
    Text,
    Typed,
    Wording,
    joined,
    phrase,
    quote,
    render,
)

P = ParamSpec("P")


@dataclass(unsafe_hash=True)
class WithNearest(Wording):
    """A problem whose slow "Did you mean" search waits for rendering, as most are never shown."""

    problem: Text
    word: str
    known: tuple[str, ...]

    def _render(self, language: Language) -> str:
        spellings = {lower_ascii(each): each for each in self.known}
        nearest = get_close_matches(lower_ascii(self.word), spellings, n=1, cutoff=0.7)
        found = [spellings[each] for each in nearest]
        shown = [each if isinstance(each, PersonName) else Typed(each) for each in found]
        hints = [phrase("Did you mean {word}?", word=each) for each in shown]
        return render(joined(" ", [self.problem, *hints]), language)


class Refusal(Exception):
    """The player's mistake. Its text says what was wrong and what to do."""

    def __init__(self, text: Text = "") -> None:
        super().__init__(text)
        self.text = text

    @classmethod
    def about(cls, word: str, problem: Text, known: Iterable[str] = ()) -> Self:
        """Refuse a typed word, which fills `{word}` in a phrase. Suggests the nearest `known`."""
        if isinstance(problem, Phrase):
            shown = phrase('"{words}"', words=quote(word[:20])) if word else phrase("That")
            problem = replace(problem, values={**problem.values, "word": shown})
        return cls(WithNearest(problem, word, tuple(known)))


class Unreadable(Refusal):
    """The words do not fit the verb."""


def refusal_is_a_bug(change: Callable[P, None]) -> Callable[P, None]:
    """Turns a refusal into an error, in a function that would leave a table half changed."""

    @wraps(change)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> None:
        try:
            change(*args, **kwargs)
        except Refusal as refusal:
            raise RuntimeError(f"the game refused too late: {refusal}") from refusal

    return guarded
