"""Counting games, texts and money by the day and the month (UTC), for the operator."""

from functools import cache
from operator import add
from time import gmtime

from facedown.core.host.shared_state import day_of
from facedown.core.host.store import ListedPerson
from facedown.core.language.durations import DAY
from facedown.core.session.records.chat import Chat
from facedown.core.session.records.spending import Spending, Tally

NOTHING = Tally()


@cache
def first_of_month(day: int) -> int:
    return day - gmtime(day * DAY).tm_mday + 1


def as_of(wall: float, spending: Spending) -> Spending:
    """Resets the tally of a day or a month that is over. A clock set back resets nothing."""
    if (today := day_of(wall)) <= spending.day:
        return spending
    is_same_month = spending.day >= first_of_month(today)
    return Spending(today, NOTHING, spending.in_month if is_same_month else NOTHING)


def plus(wall: float, spending: Spending, more: Tally) -> Spending:
    day, *tallies = as_of(wall, spending)
    return Spending(day, *(Tally._make(map(add, each, more)) for each in tallies))


def listing(chat: Chat) -> ListedPerson | None:
    """Returns a chat's line in `facedown people`. Someone who has been forgotten has none."""
    if not chat.address and not chat.blocked:
        return None
    profile, (day, on_day, in_month) = chat.profile, chat.profile.spending
    name = "(a group)" if chat.is_group else profile.last_name or profile.name
    who = chat.id, chat.platform, chat.address, name, chat.blocked
    return ListedPerson(*who, day, *on_day, *in_month)


def spending_of(person: ListedPerson) -> Spending:
    counts = person[-2 * len(NOTHING) :]
    return Spending(
        person.day, Tally._make(counts[: len(NOTHING)]), Tally._make(counts[len(NOTHING) :])
    )


def as_json(tally: Tally, but: str = "") -> dict[str, float]:
    counts = tally._replace(money=round(tally.money, 4))._asdict()
    return {name: count for name, count in counts.items() if name != but}
