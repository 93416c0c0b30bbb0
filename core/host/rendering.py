"""From a note to the message that an adapter is handed."""

from functools import lru_cache
from typing import Any

from facedown.core.host.adapter import Adapter, Message
from facedown.core.language.text import spans
from facedown.core.session.notes import Note


class Renderer:
    def __init__(self, adapter: Adapter[Any]) -> None:
        self._buttons = adapter.traits.buttons
        # A line of news is measured and rendered for every seat at its table.
        self.line = lru_cache(maxsize=1024)(lambda line: adapter.render(spans(line)))

    def measure(self, line: str) -> int:
        return len(self.line(line))

    def message(self, to: str, note: Note, **more: Any) -> Message:
        news = "\n".join(map(self.line, note.lines))
        foot = "\n".join(map(self.line, note.foot.text.splitlines())) if note.foot else None
        buttons = note.buttons + (note.foot.buttons if note.foot else []) if self._buttons else []
        return Message(to, news, foot, buttons, **more)
