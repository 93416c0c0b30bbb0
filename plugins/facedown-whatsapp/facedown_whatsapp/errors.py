"""Maps Meta's error codes to the host's. Its messages are dropped, as they may hold a number."""

from facedown import Misconfigured, SendError, TextRefused, TryLater, Unreachable, WindowClosed

_TOKEN = "Meta refused FACEDOWN_WHATSAPP_TOKEN. A temporary one soon expires: use a system user's"
_TEMPLATE = "FACEDOWN_WHATSAPP_TEMPLATE must name an approved Utility template with no variables"
_REMEDIES = {
    **dict.fromkeys([0, 3, 10, 190, 131005, *range(200, 300)], _TOKEN),
    **dict.fromkeys(
        [368, 131031, 131048, 131064], "Meta has restricted the account: see WhatsApp Manager"
    ),
    131037: "the number's display name must be approved first",
    **dict.fromkeys([131042, 131044], "the account's payment method is missing or has failed"),
    **dict.fromkeys([33, 131045, 133010], "the number is not registered with the Cloud API"),
}
_REMEDIES_FOR_SOME = {
    131030: "a test number writes only to the numbers on its list, so add this player's",
    **dict.fromkeys([131049, 131050, 132000, 132001, 132007, 132012, 132015, 132016], _TEMPLATE),
}
_UNREACHABLE = {130403, 130497, 131021, 131026, 131062}
_REFUSED = {100, 130472, 131008, 131009, 131051, 135000}
_ACCOUNT_WAITS = {4: 60, 80007: 60, 130429: 1}
"""For each limit on the whole account, the seconds to wait."""
WINDOW_CLOSED, TOO_FAST_FOR_ONE = 131047, 131056
NO_SUCH_OBJECT = 100, 33


def meaning(code: int | None, subcode: int | None = None) -> SendError:
    """Treats an unknown code as temporary, so that no message is dropped on a guess."""
    name = f"WhatsApp error {code}"
    if (code, subcode) == NO_SUCH_OBJECT:
        return Misconfigured("FACEDOWN_WHATSAPP_NUMBER_ID is wrong, or the token may not use it")
    if code is None:
        return TryLater("Meta gave no reason")
    if remedy := _REMEDIES.get(code) or _REMEDIES_FOR_SOME.get(code):
        return Misconfigured(f"{name}: {remedy}", this_recipient=code in _REMEDIES_FOR_SOME)
    if code in _ACCOUNT_WAITS:
        return TryLater(name, seconds=_ACCOUNT_WAITS[code], everyone=True)
    if code in _UNREACHABLE or code in _REFUSED:
        return Unreachable(name) if code in _UNREACHABLE else TextRefused(name)
    if code == WINDOW_CLOSED:
        return WindowClosed(name)
    return TryLater(name, seconds=6 if code == TOO_FAST_FOR_ONE else None)
