"""Renders a note as the `Message` that an adapter is handed, using the adapter's own methods."""

import logging
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from math import ceil
from typing import Any

from facedown.core.host.adapter import Adapter, Message
from facedown.core.host.logs import describe, log
from facedown.core.host.shared_state import TROUBLE_SECONDS
from facedown.core.language.marks import unmarked
from facedown.core.language.phrases import Text
from facedown.core.language.spans import isolated, spans, without_quotes
from facedown.core.language.zones import all_zones
from facedown.core.optional_arguments import offer
from facedown.core.session.records.notes import Footer, Note, without_marks

_NO_FOOTER = Footer()


class Renderer:
    """Calls an adapter's methods. If one fails, the bug is logged and a fallback value is used."""

    def __init__(self, adapter: Adapter[Any], wall: Callable[[], float]) -> None:
        self._adapter, self._wall = adapter, wall
        self._bugs: dict[str, tuple[float, str]] = {}
        self.lines_in = cache(self._lines_in)
        # A message's cost is asked for several times before it is sent.
        self.cost = lru_cache(maxsize=64)(self._cost)

    @property
    def problems(self) -> dict[str, str]:
        """The adapter's methods that have failed lately, as problems for health."""
        since, name = self._wall() - TROUBLE_SECONDS, self._adapter.name
        # Copy first, since the writer's thread may add a bug meanwhile.
        bugs = self._bugs.copy()
        return {f"{name}/{method}": bug for method, (at, bug) in bugs.items() if at > since}

    def _call(self, method: str, returns: Any, *arguments: object, **optional: object) -> Any:
        """Calls an adapter's method. Returns None if it raises or returns the wrong type."""
        try:
            result = offer(getattr(self._adapter, method), **optional)(*arguments)
            if isinstance(result, returns):
                return result
            problem = f"it returned a {type(result).__name__}"
        except Exception as bug:
            problem = describe(bug)
        self._blame(method, problem)
        return None

    def _blame(self, method: str, problem: str) -> None:
        log(logging.ERROR, "bug", platform=self._adapter.name, method=method, error=problem)
        self._bugs[method] = self._wall(), problem

    def _lines_in(self, language: str) -> Callable[[str], str]:
        # A line of news is measured and rendered for every seat at its table.
        return lru_cache(maxsize=2048)(partial(self._line, language))

    def _line(self, language: str, line: str) -> str:
        for each in (line, without_quotes(line)):
            rendered = self._call("render", str, spans(isolated(each)), language=language)
            if rendered is not None:
                return str(rendered)
        return "..."

    def zones(self, address: str) -> Sequence[str]:
        zones = [str(zone) for zone in self._call("zones", list | tuple, address) or ()]
        if zones and not all_zones().issuperset(zones):
            self._blame("zones", "it returned a name that is not an IANA time zone")
            return ()
        return zones

    def _cost(self, text: str) -> int:
        cost = self._call("cost", int | float, text)
        return 1 if cost is None else ceil(cost)

    def invitation(self, code: str) -> Text:
        return self._call("invitation", Text | None, code) or ""

    def message(
        self, to: str, note: Note, *, in_group: bool = False, language: str = "", **more: Any
    ) -> Message:
        footer, news = note.foot or _NO_FOOTER, note.news
        line, foot = self.lines_in(language), footer.text.splitlines()
        buttons = note.buttons + footer.buttons if self._adapter.traits.buttons else []
        return Message(
            to,
            news="\n".join(map(line, news)),
            foot="\n".join(map(line, foot)) if note.foot else None,
            buttons=without_marks(buttons),
            table=note.table,
            key=note.key,
            _source=news + foot,
            example=unmarked(footer.example),
            invites_to=note.invites_to,
            answers=note.answers,
            silent=(in_group or footer.is_board) and not note.rings,
            in_group=in_group,
            language=language,
            **more,
        )
