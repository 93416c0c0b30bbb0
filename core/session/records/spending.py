"""What a person, or a whole platform, has played and cost lately."""

from typing import NamedTuple


class Tally(NamedTuple):
    games: int = 0
    """Games are counted at the deal."""
    sent: int = 0
    received: int = 0
    """`sent` and `received` are in units of `Adapter.cost`, and count only metered texts."""
    money: float = 0


class Spending(NamedTuple):
    day: int = 0
    """The last day (UTC) on which anything was counted."""
    on_day: Tally = Tally()
    in_month: Tally = Tally()
