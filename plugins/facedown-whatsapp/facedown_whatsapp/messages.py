"""Text and buttons, as WhatsApp shows them."""

import re
from collections.abc import Sequence
from typing import Any

from facedown import Button, Card, Span

LONGEST_BODY, MOST_ROWS, MOST_BUTTONS = 1024, 10, 3
LONGEST_BUTTON, LONGEST_TITLE, LONGEST_DESCRIPTION = 20, 24, 72
_LINK_OR_MARK = re.compile(r"(https?://\S+)|([*_~`])")
_JOINER = "\u2060"
"""An invisible character put on each side of a formatting mark, since WhatsApp has no escape."""


def _text(span: Span) -> str:
    if span.kind == "card":
        return Card.named(span.text).symbol
    return _LINK_OR_MARK.sub(lambda found: found[1] or _JOINER + found[2] + _JOINER, span.text)


def render(line: Sequence[Span]) -> str:
    if line and line[0].kind == "flourish":
        return f"{line[0].text} *{''.join(map(_text, line[1:])).strip()}*"
    return "".join(map(_text, line))


def _row(id: str, label: str) -> dict[str, str]:
    if len(label) <= LONGEST_TITLE:
        return {"id": id, "title": label}
    title = f"{label[: LONGEST_TITLE - 1]}…"
    return {"id": id, "title": title, "description": label[:LONGEST_DESCRIPTION]}


def content(text: str, keyboard: Sequence[Sequence[Button]], choose: str) -> dict[str, Any]:
    """Shows up to three short choices as buttons, or else a list behind the button `choose`."""
    presses = (button for row in keyboard for button in row if button.kind == "press")
    labels = {each.data: each.card.symbol if each.card else each.label for each in presses}
    if not labels:
        return {"type": "text", "text": {"body": text}}
    fitting = {label for label in labels.values() if len(label) <= LONGEST_BUTTON}
    if len(fitting) == len(labels) <= MOST_BUTTONS:
        replies = [{"id": id, "title": label} for id, label in labels.items()]
        buttons = [{"type": "reply", "reply": each} for each in replies]
        interactive = {"type": "button", "action": {"buttons": buttons}}
    else:
        # The host pages a move's choices. A longer list is cut, keeping its last row: the way back.
        rows = [_row(*each) for each in labels.items()]
        del rows[MOST_ROWS - 1 : -1]
        interactive = {"type": "list", "action": {"button": choose, "sections": [{"rows": rows}]}}
    return {"type": "interactive", "interactive": interactive | {"body": {"text": text}}}
