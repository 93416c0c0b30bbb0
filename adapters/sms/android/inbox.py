"""Finding the new texts in the phone's inbox.

Dates cannot serve as a cursor, since a delayed text arrives after texts with later dates. So every
text within `WINDOW` is offered to the host, which ignores any whose key it has seen.
"""

from datetime import timedelta

from facedown.adapters.sms.android.phone import LARGEST_PAGE, Phone, Received

WINDOW = timedelta(days=5)
"""`WINDOW` plus `phone.AHEAD` must be less than the week for which the host remembers a key."""


class Inbox:
    def __init__(self, phone: Phone) -> None:
        self._phone = phone
        self._known: set[str] = set()

    async def new_texts(self) -> list[Received]:
        """Returns the texts that this object has not returned before, oldest first."""
        newest, total = await self._phone.inbox(WINDOW, limit=1)
        if total == len(self._known) and all(each.key in self._known for each in newest):
            return []
        listed: list[Received] = []
        while len(listed) < total:
            # If a text arrives meanwhile, the next poll finds that the count has changed.
            page, total = await self._phone.inbox(WINDOW, LARGEST_PAGE, len(listed))
            listed += page
            if not page:
                break
        texts = {each.key: each for each in reversed(listed)}
        new, self._known = [texts[key] for key in texts if key not in self._known], set(texts)
        return new
