"""A day's budget for a platform whose texts cost money."""

from enum import Enum

from facedown.core.session.traits import Traits

# Parts of the budget at which each thing stops, so that running games are the last to suffer.
NEW_TABLES, STRANGERS, GAMES = 0.8, 0.85, 0.95
SMALLEST_SHARE = 20

NOTICE = "That's all the texts I can send you until midnight UTC. Sorry!"


class Verdict(Enum):
    SEND = "send"
    SHARE_SPENT = "one person's share of the daily budget is spent"
    NO_STRANGERS = "the rest of the daily budget is kept for running games"
    ALL_SPENT = "the daily budget is spent; texts resume at midnight UTC"


def is_near(traits: Traits, total: int) -> bool:
    return traits.daily_budget is not None and total >= NEW_TABLES * traits.daily_budget


def share(traits: Traits) -> int:
    return max(SMALLEST_SHARE, int((traits.daily_budget or 0) * traits.person_share))


def judge(traits: Traits, cost: int, total: int, mine: int, *, seated: bool) -> Verdict:
    if traits.daily_budget is None:
        return Verdict.SEND
    if total + cost > GAMES * traits.daily_budget:
        return Verdict.ALL_SPENT
    if not seated and total + cost > STRANGERS * traits.daily_budget:
        return Verdict.NO_STRANGERS
    return Verdict.SHARE_SPENT if mine + cost > share(traits) else Verdict.SEND
