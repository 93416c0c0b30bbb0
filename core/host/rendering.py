"""From a note to the message that an adapter is handed."""

import logging
from functools import lru_cache
from typing import Any

from facedown.core.host.adapter import Adapter, Message
from facedown.core.host.journal import describe, log
from facedown.core.language.text import spans, without_quotes
from facedown.core.session.notes import Note


class Renderer:
    def __init__(self, adapter: Adapter[Any]) -> None:
        self._buttons = adapter.traits.buttons
        self._adapter = adapter
        # A line of news is measured and rendered for every seat at its table.
        self.line = lru_cache(maxsize=1024)(self._line)

    def _line(self, line: str) -> str:
        """A line that the adapter chokes on must not hold up all the mail behind it."""
        for each in (line, without_quotes(line)):
            try:
                return self._adapter.render(spans(each))
            except Exception as bug:
                log(logging.ERROR, "bug", platform=self._adapter.name, error=describe(bug))
        return "..."

    def measure(self, line: str) -> int:
        return len(self.line(line))

    def message(self, to: str, note: Note, **more: Any) -> Message:
        news = "\n".join(map(self.line, note.lines))
        foot = "\n".join(map(self.line, note.foot.text.splitlines())) if note.foot else None
        buttons = note.buttons + (note.foot.buttons if note.foot else []) if self._buttons else []
        return Message(to, news, foot, buttons, **more)
