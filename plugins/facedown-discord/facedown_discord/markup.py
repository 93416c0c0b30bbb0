"""Text and buttons, as Discord shows them."""

import re
from collections.abc import Sequence

from hikari import ButtonStyle
from hikari.api import ComponentBuilder
from hikari.impl import MessageActionRowBuilder

from facedown import Button, Card, Span

LONGEST_TEXT, LONGEST_LABEL, MOST_ROWS, ROW, MOST_OPTIONS = 2000, 80, 5, 5, 25
_LINK_OR_MARKDOWN = re.compile(r"""(https?://[^\s<>"]*[^\s<>".,;:!?)])|([\\*_~`|<>\[\]#@])""")


def _markdown(span: Span) -> str:
    if span.kind == "card":
        return Card.named(span.text).symbol
    if span.kind == "mention":
        return f"<@{span.address}>"
    # A link in angle brackets gets no preview.
    return _LINK_OR_MARKDOWN.sub(lambda m: f"<{m[1]}>" if m[1] else f"\\{m[2]}", span.text)


def render(line: Sequence[Span]) -> str:
    if line and line[0].kind == "flourish":
        return f"{line[0].text} **{''.join(map(_markdown, line[1:]))}**"
    return "".join(map(_markdown, line))


def _label(button: Button) -> str:
    return button.card.symbol if button.card else button.label[:LONGEST_LABEL]


def _row(buttons: Sequence[Button]) -> ComponentBuilder:
    row = MessageActionRowBuilder()
    for button in buttons:
        row.add_interactive_button(ButtonStyle.SECONDARY, button.data, label=_label(button))
    return row


def _menu(buttons: Sequence[Button]) -> ComponentBuilder:
    row = MessageActionRowBuilder()
    menu = row.add_text_menu("menu", placeholder=", ".join(map(_label, buttons))[:100])
    for button in buttons:
        menu.add_option(_label(button), button.data)
    return row


def components(keyboard: Sequence[Sequence[Button]]) -> list[ComponentBuilder]:
    """Returns rows of buttons. If there are over five, all but the last become one select menu."""
    presses = ([button for button in row if button.kind == "press"] for row in keyboard)
    rows = [row[start : start + ROW] for row in presses for start in range(0, len(row), ROW)]
    if len(rows) <= MOST_ROWS:
        return [_row(row) for row in rows]
    return [_menu([button for row in rows[:-1] for button in row]), _row(rows[-1])]
