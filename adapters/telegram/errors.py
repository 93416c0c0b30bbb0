"""Maps Telegram's errors to the host's. Their messages are dropped, as they can hold the token."""

import re
import warnings
from datetime import timedelta

from telegram.error import (
    BadRequest,
    Conflict,
    EndPointNotFound,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
)

from facedown import Misconfigured, SendError, TextRefused, TryLater, Unreachable

CONFLICT = (
    "another program is polling with this token, or a webhook is set. Stop the other, "
    "or set FACEDOWN_TELEGRAM_MODE=webhook, or call the Bot API's deleteWebhook"
)
_NO_WAY_IN = re.compile(
    "(chat|thread) not found|topic_(closed|deleted)|rights|write access|group chat was deactivated"
    "|channel_private|chat_(restricted|admin_required|(write|send_\\w+)_forbidden)|banned_in_channel",
    re.IGNORECASE,
)


def meaning(error: TelegramError) -> SendError:
    match error:
        case RetryAfter():
            with warnings.catch_warnings(action="ignore"):
                wait = error.retry_after
            seconds = wait.total_seconds() if isinstance(wait, timedelta) else wait
            return TryLater("Telegram asked us to slow down", seconds=seconds)
        case InvalidToken() | EndPointNotFound():
            return Misconfigured("Telegram refused FACEDOWN_TELEGRAM_TOKEN: copy it from BotFather")
        case Conflict():
            return Misconfigured(CONFLICT)
        case Forbidden():
            return Unreachable("the bot is blocked or removed")
        case BadRequest() if _NO_WAY_IN.search(error.message):
            return Unreachable("the chat is gone, or closed to the bot")
        case BadRequest():
            return TextRefused("Telegram refused the request")
        case _:
            return TryLater(f"cannot reach Telegram ({type(error).__name__})")
