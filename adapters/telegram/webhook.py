"""Sets the webhook, and polls its status, since only Telegram sees its deliveries fail."""

import asyncio
from urllib.parse import urlsplit

from telegram import Bot, WebhookInfo
from telegram.error import BadRequest, TelegramError

from facedown import Host, Misconfigured
from facedown.adapters.telegram.errors import meaning
from facedown.adapters.telegram.updates import ALLOWED

CHECK_SECONDS = 30


def check_address(url: str) -> None:
    parts = urlsplit(url)
    if parts.scheme != "https" or (parts.port or 443) not in (80, 88, 443, 8443):
        raise Misconfigured(
            "for webhook mode, FACEDOWN_PUBLIC_URL must be an https:// address "
            "on port 443, 80, 88 or 8443"
        )


def failure(info: WebhookInfo) -> str | None:
    """Describes the last error if updates are waiting. Telegram never clears an old error."""
    if not (info.last_error_message and info.pending_update_count):
        return None
    return (
        f"Telegram cannot deliver to the webhook, and {info.pending_update_count} updates wait. "
        f"It says: {info.last_error_message}"
    )


async def keep(bot: Bot, url: str, secret: str, host: Host) -> None:
    try:
        await bot.set_webhook(url, allowed_updates=ALLOWED, secret_token=secret)
    except BadRequest as refusal:
        raise Misconfigured(f"Telegram refused the webhook: {refusal.message}") from None
    last, problem = WebhookInfo(url, False, 0), None
    while True:
        try:
            info = await bot.get_webhook_info()
        except TelegramError as error:
            await host.trouble(str(meaning(error)))
        else:
            # A busy bot always has updates pending, so a problem starts only with a new error.
            is_failing = problem or info.last_error_date != last.last_error_date
            last, problem = info, failure(info) if is_failing else None
            moved = "another program has changed the webhook: stop it, and restart this host"
            await host.trouble(problem if info.url == url else moved)
        await asyncio.sleep(CHECK_SECONDS)
