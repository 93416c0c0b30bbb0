"""From the host's receipts to pop-ups and inline results.

Errors are ignored, since the input is already committed and a query expires within seconds.
"""

from collections.abc import Sequence
from contextlib import suppress

from telegram import (
    Bot,
    CallbackQuery,
    InlineQuery,
    InlineQueryResultArticle,
    InlineQueryResultsButton,
    InputTextMessageContent,
)
from telegram.error import TelegramError

from facedown import Card, Host, Receipt, Span, phrase
from facedown.adapters.telegram.markup import card_face

LONGEST_POPUP, LONGEST_TITLE, MOST_PICKS = 200, 64, 50


def _with_suits(line: Sequence[Span]) -> str:
    shown = (span for span in line if span.kind != "flourish")
    return "".join(card_face(Card.named(s.text)) if s.kind == "card" else s.text for s in shown)


def _cut(text: str, limit: int) -> str:
    units = text.encode("utf-16-le")
    if len(units) <= 2 * limit:
        return text
    return units[: 2 * limit - 2].decode("utf-16-le", "ignore") + "…"


async def pop_up(press: CallbackQuery, receipt: Receipt, bot: Bot, *, interrupts: bool) -> None:
    text = _cut("\n".join(map(_with_suits, receipt.lines)), LONGEST_POPUP)
    with suppress(TelegramError):
        await bot.answer_callback_query(press.id, text or None, bool(text) and interrupts)


async def offer_picks(query: InlineQuery, receipt: Receipt, bot: Bot, host: Host) -> None:
    results = []
    for place, pick in enumerate(receipt.picks[:MOST_PICKS]):
        verb, _, rest = pick.command.partition(" ")
        said = InputTextMessageContent(f"/{verb.lower()}@{bot.username} {rest}")
        title = _cut(_with_suits(pick.spans), LONGEST_TITLE)
        results.append(InlineQueryResultArticle(str(place), title, said))
    lines = receipt.lines
    hand = (
        _with_suits(lines[0])
        if lines
        else host.translate(phrase("Open the game"), receipt.language)
    )
    with suppress(TelegramError):
        # By default Telegram would cache this hand, and show it to others.
        await bot.answer_inline_query(
            query.id,
            results,
            cache_time=0,
            is_personal=True,
            button=InlineQueryResultsButton(_cut(hand, LONGEST_TITLE), start_parameter="hand"),
        )
