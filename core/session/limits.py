"""How much one person may do, so that a stranger cannot flood the host or hunt for codes."""

from enum import Enum

from facedown.core.session.chat import Chat
from facedown.core.session.scene import Scene

ORIGIN_FACTOR = 6
"""Friends on one network share an IP address, so it may do this many times as much."""


class Limit(Enum):
    MESSAGES = (120, 60, "That's a lot of messages. I'll listen again in a minute.")
    TABLES = (10, 3600, "That's a lot of new tables. Try again in an hour.")
    CODES = (5, 600, "Too many wrong codes. Try again in 10 minutes.")
    TALK = (20, 600, "That's a lot of table talk. Give it 10 minutes.")

    def __init__(self, most: int, seconds: int, refusal: str) -> None:
        self.most, self.seconds, self.refusal = most, seconds, refusal

    def excess(self, scene: Scene, person: Chat, origin: Chat | None, spend: int) -> int:
        """Count `spend` more, and say how far past the limit that is."""
        if not scene.venue.limited:
            return -self.most
        over = self._count(scene.now, person, spend) - self.most
        if origin:
            over = max(over, self._count(scene.now, origin, spend) - self.most * ORIGIN_FACTOR)
        return over

    def _count(self, now: float, chat: Chat, spend: int) -> int:
        began, count = chat.tallies.get(self.name, (now, 0))
        if now - began >= self.seconds:
            began, count = now, 0
        if spend:
            chat.tallies[self.name] = (began, count + spend)
        return count + spend
