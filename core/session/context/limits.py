"""How much one person may do, so that a stranger cannot flood the host or hunt for codes."""

from enum import Enum

from facedown.core.language.phrases import Text, phrase
from facedown.core.language.refusals import Refusal
from facedown.core.session.context.actor import Actor
from facedown.core.session.records.chat import Chat

ORIGIN_FACTOR = 6
"""Friends on one network share an IP address, so it may do this many times as much."""


class Limit(Enum):
    MESSAGES = (120, 60, phrase("That's a lot of messages. I'll listen again in a minute."))
    TABLES = (10, 3600, phrase("That's a lot of new tables. Try again in an hour."))
    CODES = (5, 600, phrase("Too many wrong codes. Try again in 10 minutes."))
    TALK = (20, 600, phrase("That's a lot of table talk. Give it 10 minutes."))
    TURNED_AWAY = (1, 3600, "")
    """Notices to a table's owner that someone could not join."""

    def __init__(self, most: int, seconds: int, refusal: Text) -> None:
        self.most, self.seconds, self.refusal = most, seconds, refusal

    def excess(self, actor: Actor, spend: int = 1) -> int:
        """Adds `spend` to the count, and returns how far past the limit the count is."""
        if not actor.context.setup.pacing_enabled:
            return -self.most
        now = actor.context.now
        counted = actor.group if actor.anonymous and actor.group else actor.person
        over = self._excess(now, counted, self.most, spend)
        if actor.via.origin:
            over = max(over, self._excess(now, actor.via.origin, self.most * ORIGIN_FACTOR, spend))
        return over

    def spend(self, actor: Actor) -> None:
        if self.excess(actor) > 0:
            raise Refusal(self.refusal)

    def _excess(self, now: float, chat: Chat, most: int, spend: int) -> int:
        began, count = chat.tallies.get(self.name, (now, 0))
        if now - began >= self.seconds:
            began, count = now, 0
        # The count is capped at the first ignored input, so that a flood changes no record.
        count = min(count + spend, most + 2)
        if spend:
            chat.tallies[self.name] = (began, count)
        return count - most
