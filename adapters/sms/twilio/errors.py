"""What each of Twilio's error codes means for the host."""

from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import ClientError
from twilio.base.exceptions import TwilioException

from facedown import Misconfigured, SendError, TextRefused, TryLater, Unreachable

OPTED_OUT = 21610
TOO_MANY_REPLIES = 14107
PAGE = "https://www.twilio.com/docs/api/errors/{}"
_UNREACHABLE = {21211, 21612, 21614, 21635, 30004, 30005, 30006}
_REFUSED = {21602, 21617, 30007, 30019}
_UPGRADE = "a trial account cannot send a game's texts: upgrade it"
_SENDER = "this account cannot text from that number: check FACEDOWN_SMS_NUMBER"
_CAP = "a carrier's daily cap is reached: wait a day, or raise the brand's limit"
_REMEDIES = {
    10001: "the account is not active: add funds, or contact Twilio",
    20003: "the credentials were refused: check FACEDOWN_SMS_ACCOUNT_SID and the token or API key",
    20404: "no such account or service: check FACEDOWN_SMS_ACCOUNT_SID and the service's SID",
    21408: "texts to this region are off: enable it under Messaging > Geo permissions",
    21606: _SENDER,
    21608: "only verified numbers may be texted: upgrade, and have the compliance profile approved",
    21609: "the status callback's address is refused: check FACEDOWN_PUBLIC_URL",
    21659: _SENDER,
    21660: "the number belongs to another account: check FACEDOWN_SMS_ACCOUNT_SID",
    21703: "no sender in the Messaging Service can reach this number: add one that can",
    21704: "the Messaging Service has no sender: add the number to it",
    30002: "the account is suspended: contact Twilio",
    30023: _CAP,
    30024: "a carrier does not know the number yet: wait if it is new, or contact Twilio",
    30027: _CAP,
    30032: "the toll-free number is not verified: complete toll-free verification",
    30033: "the campaign is suspended: contact Twilio",
    30034: "the number is not registered: complete A2P 10DLC registration",
    30035: "the number's registration is not finished: wait for it",
    30037: "the account's outgoing texts are turned off: contact Twilio",
    30044: _UPGRADE,
    63038: "the account's daily limit is reached: wait a day, or ask Twilio to raise it",
    572002: _UPGRADE,
    572006: _UPGRADE,
}
_ABOUT_SOME_RECIPIENTS = {21408, 21608, 21703, 30023, 30024, 30027}


def meaning(code: int | None, status: int | None = None) -> SendError:
    """Treats an unknown code as temporary, so that no text is dropped on a guess."""
    name = f"Twilio error {code}" if code else f"Twilio answered {status}"
    if code == OPTED_OUT or code in _UNREACHABLE:
        return Unreachable(name, opted_out=code == OPTED_OUT)
    if code in _REFUSED:
        return TextRefused(name)
    if remedy := _REMEDIES.get(code or 0) or (status == 401 and _REMEDIES[20003]):
        return Misconfigured(f"{name}: {remedy}", this_recipient=code in _ABOUT_SOME_RECIPIENTS)
    explained = f"{name}: see {PAGE.format(code)}" if code else name
    return TryLater(explained, seconds=30 if code == TOO_MANY_REPLIES else None)


@contextmanager
def translated() -> Iterator[None]:
    try:
        yield
    except TwilioException as error:
        # The exception from a failed list call has no code or status, only the response.
        response = error.args[-1] if error.args else None
        status = getattr(error, "status", None) or getattr(response, "status_code", None)
        raise meaning(getattr(error, "code", None), status) from None
    except (ClientError, OSError) as error:
        raise TryLater(f"cannot reach Twilio ({type(error).__name__})") from None
