"""What each of Twilio's error codes means for the host."""

from facedown import Misconfigured, SendError, TextRefused, TryLater, Unreachable

OPTED_OUT = 21610
TOO_MANY_REPLIES = 14107
_UNREACHABLE = {21211, 21612, 21614, 30004, 30005, 30006}
_REFUSED = {21602, 21617, 30007}
_REMEDIES = {
    20003: "the credentials were refused: check FACEDOWN_SMS_ACCOUNT_SID and the token or API key",
    20404: "no such account or service: check FACEDOWN_SMS_ACCOUNT_SID and the service's SID",
    21408: "texts to this region are off: enable it under Messaging > Geo permissions",
    21606: "this account cannot text from that number: check FACEDOWN_SMS_NUMBER",
    21608: "a trial account texts only verified numbers: verify the players, or upgrade",
    30002: "the account is suspended: contact Twilio",
    30032: "the toll-free number is not verified: complete toll-free verification",
    30034: "the number is not registered: complete A2P 10DLC registration",
}


def meaning(code: int | None, status: int | None = None) -> SendError:
    """Anything unknown is taken to be passing, so that no text is dropped on a guess."""
    name = f"Twilio error {code}" if code else f"Twilio answered {status}"
    if code == OPTED_OUT or code in _UNREACHABLE:
        return Unreachable(name, opted_out=code == OPTED_OUT)
    if code in _REFUSED:
        return TextRefused(name)
    if remedy := _REMEDIES.get(code or 0) or (status == 401 and _REMEDIES[20003]):
        return Misconfigured(f"{name}: {remedy}", this_recipient=code in (21408, 21608))
    return TryLater(name, seconds=30 if code == TOO_MANY_REPLIES else None)
