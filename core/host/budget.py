"""A day's budget for a platform whose texts cost money."""

from dataclasses import dataclass
from enum import Enum
from typing import Self

from facedown.core.host.addressee import Addressee
from facedown.core.host.shared_state import day_of, spent_today
from facedown.core.language.phrases import phrase
from facedown.core.session.platforms import Traits
from facedown.core.session.records.chat import Allowance

# The fraction of the budget at which each kind of use stops. Running games are the last to stop.
NEW_TABLES, STRANGERS, GAMES = 0.8, 0.85, 0.95
SMALLEST_SHARE = 20
RESERVE = 0.4
"""The part of a person's share that is kept for their prompts and answers."""
SEATLESS, SEATLESS_RESERVE = 30, 5
"""The daily limit for someone with no seat, and how much of it is kept so that they can join."""

NOTICE_COST = 2
"""The most that a notice costs in any language."""
NOTICES = {
    "all": phrase("That's all the texts I can send you until midnight UTC. Sorry!"),
    "extras": phrase(
        "To save texts for your turns, chat and some news will wait for midnight UTC."
    ),
    "seatless": phrase(
        "That's all the texts I can send you until midnight UTC, unless you {JOIN} a table."
    ),
}


class Verdict(Enum):
    SEND = "send"
    SHARE_SPENT = "one person's share of the daily budget is spent"
    NO_STRANGERS = "the rest of the daily budget is kept for running games"
    ALL_SPENT = "the daily budget is spent until midnight UTC, or a restart with a higher one"


def is_near(traits: Traits, total: int) -> bool:
    """True if the platform has spent so much of today's budget that no new game may start."""
    return traits.daily_budget is not None and total >= NEW_TABLES * traits.daily_budget


@dataclass(frozen=True, slots=True)
class Account:
    """What one chat has spent today, and what it may still be sent."""

    allowance: Allowance
    total: int
    """What the whole platform has spent."""
    own: int
    seated: bool
    notified: Allowance | None

    @classmethod
    def of(cls, chat: Addressee, traits: Traits, total: int, wall: float) -> Self | None:
        """Returns None on a platform with no budget. A changed budget voids any earlier notice."""
        if (whole := traits.daily_budget) is None:
            return None
        share = max(SMALLEST_SHARE, int(whole * traits.person_share))
        allowance, own = Allowance(day_of(wall), whole, share), spent_today(chat.spent, wall)
        return cls(allowance, total, own, chat.is_seated, chat.notified)

    @property
    def _for_extras(self) -> int:
        share = self.allowance.share
        return int(share * (1 - RESERVE)) if self.seated else self._limit - SEATLESS_RESERVE

    @property
    def _limit(self) -> int:
        return self.allowance.share if self.seated else min(self.allowance.share, SEATLESS)

    @property
    def _extras_spent(self) -> Allowance:
        return self.allowance._replace(part="extras" if self.seated else "seatless")

    @property
    def _is_all_spent(self) -> bool:
        return self.notified == self.allowance

    @property
    def _are_extras_spent(self) -> bool:
        return self._is_all_spent or self.notified == self._extras_spent

    @property
    def room_for_extras(self) -> float:
        """The cost that may still be sent without using the chat's reserve or the platform's."""
        if self._are_extras_spent:
            return 0
        return min(self._for_extras - self.own, STRANGERS * self.allowance.whole - self.total)

    def notice_of_extras(self) -> Allowance | None:
        """Returns the allowance to announce as spent when extra mail does not fit, if any."""
        if self._are_extras_spent or self.judge(NOTICE_COST) is not Verdict.SEND:
            return None
        return self._extras_spent

    def judge(self, cost: int) -> Verdict:
        """Decides whether a message can be afforded, if it is allowed to use the reserve."""
        whole = self.allowance.whole
        if self.total + cost > GAMES * whole:
            return Verdict.ALL_SPENT
        if not self.seated and self.total + cost > STRANGERS * whole:
            return Verdict.NO_STRANGERS
        is_spent = self._is_all_spent or self.own + cost > self._limit
        return Verdict.SHARE_SPENT if is_spent else Verdict.SEND

    def may_confirm(self, cost: int) -> bool:
        """True if an opt-out can be confirmed.

        A seated person may go past their share, but not far, or opting in and out could be endless.
        """
        limit = self._limit + (3 * NOTICE_COST if self.seated else 0)
        return self.own + cost <= limit and self.total + cost <= self.allowance.whole

    def notice_of_all(self) -> Allowance | None:
        """Returns the allowance to announce as spent. The notice may pass a share, not a budget."""
        affordable = self.own <= self._limit and self.total + NOTICE_COST <= self.allowance.whole
        return self.allowance if self.seated and affordable and not self._is_all_spent else None
