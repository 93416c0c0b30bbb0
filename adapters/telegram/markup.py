"""Text and buttons, as Telegram shows them."""

import json
from collections.abc import Sequence
from html import escape
from typing import Any

from telegram import Bot

from facedown import Button, Card, Span

_AS_EMOJI = "\ufe0f"
_NO_PREVIEW = '{"is_disabled":true}'


def card_face(card: Card) -> str:
    return card.symbol + _AS_EMOJI


def _html(span: Span) -> str:
    text = escape(span.text, quote=False)
    match span.kind:
        case "card":
            return card_face(Card.named(span.text))
        case "quote":
            return f"<i>{text}</i>"
        case "mention":
            return f'<a href="tg://user?id={escape(span.address)}">{text}</a>'
        case _:
            return text


def render(line: Sequence[Span]) -> str:
    if line and line[0].kind == "flourish":
        return f"{line[0].text} <b>{''.join(map(_html, line[1:]))}</b>"
    return "".join(map(_html, line))


def deep_link(bot: Bot, command: str) -> str:
    return f"https://t.me/{bot.username}?start={command.replace(' ', '_')}"


def _button(button: Button, bot: Bot) -> dict[str, str]:
    label = card_face(button.card) if button.card else button.label
    if button.kind == "private":
        return {"text": label, "url": deep_link(bot, button.data)}
    if button.kind == "peek":
        return {"text": label, "switch_inline_query_current_chat": ""}
    return {"text": label, "callback_data": button.data}


def content(text: str, rows: Sequence[Sequence[Button]], bot: Bot) -> dict[str, Any]:
    """Returns the parameters that a new message and an edit have in common."""
    return {
        "text": text,
        "parse_mode": "HTML",
        "link_preview_options": _NO_PREVIEW,
        "reply_markup": _keyboard(rows, bot),
    }


def _keyboard(rows: Sequence[Sequence[Button]], bot: Bot) -> str | None:
    inline = bot.supports_inline_queries
    shown = [[_button(each, bot) for each in row if inline or each.kind != "peek"] for row in rows]
    return json.dumps({"inline_keyboard": [row for row in shown if row]}) if any(shown) else None
