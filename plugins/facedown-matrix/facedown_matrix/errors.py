"""Raises nio's error responses, which it returns as values, as the host's `SendError`s."""

from typing import TypeVar

from nio import ErrorResponse

from facedown import Misconfigured, TextRefused, TryLater, Unreachable

T = TypeVar("T")


def checked(response: T) -> T:
    if not isinstance(response, ErrorResponse):
        return response
    match code := str(response.status_code):
        case "M_LIMIT_EXCEEDED":
            raise TryLater(code, seconds=(response.retry_after_ms or 5000) / 1000, everyone=True)
        case "M_UNKNOWN_TOKEN" | "M_MISSING_TOKEN":
            raise Misconfigured("the homeserver refused FACEDOWN_MATRIX_TOKEN: log in again")
        case "M_FORBIDDEN" | "M_NOT_FOUND" | "M_INVITE_BLOCKED":
            raise Unreachable(code)
        case "M_TOO_LARGE":
            raise TextRefused(code)
    raise TryLater(code)
