"""Statistics over the games of a playtest."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import median

from facedown.playtest.trials import Bill, Trial


@dataclass(frozen=True, slots=True)
class Rate:
    rate: float
    low: float
    high: float

    @classmethod
    def of(cls, hits: int, tries: int) -> "Rate":
        """Returns the rate with Wilson's 95% interval, which stays sensible near 0 and 1."""
        z, rate = 1.96, hits / tries
        centre = (hits + z * z / 2) / (tries + z * z)
        margin = z * sqrt(hits * (1 - rate) + z * z / 4) / (tries + z * z)
        return cls(round(rate, 4), round(max(0, centre - margin), 4), round(centre + margin, 4))

    def __str__(self) -> str:
        return f"{self.rate:6.1%}  ({self.low:.1%} to {self.high:.1%})"


@dataclass(frozen=True, slots=True)
class Findings:
    game: str
    seats: Sequence[str]
    settings: Mapping[str, str]
    games: int
    wins: list[int]
    """Wins by seat. A shared win counts for each of its winners."""
    median_decisions: float
    middle_decisions: tuple[int, int]
    by_seat: dict[str, Rate]
    by_rule: dict[str, Rate]
    endings: dict[str, Rate]
    sms: Bill
    lengths: list[int]
    games_per_second: float
    ms_per_decision: float

    @property
    def label(self) -> str:
        return ", ".join(f"{k} {v}" for k, v in self.settings.items()) or "default settings"


def summarise(
    game: str, seats: Sequence[str], settings: Mapping[str, str], trials: Sequence[Trial], sms: Bill
) -> Findings:
    games, outcomes = len(trials), [each.outcome for each in trials]
    lengths = sorted(each.decisions for each in trials)
    wins = [sum(seat in each.winners for each in outcomes) for seat in range(len(seats))]
    held = Counter(trait for each in outcomes for trait in each.traits)
    won = Counter(each.traits[seat] for each in outcomes if each.traits for seat in each.winners)
    endings = Counter(each.ending for each in outcomes)
    smart = [seconds for each in trials for seconds in each.smart_seconds]
    return Findings(
        game,
        seats,
        settings,
        games,
        wins,
        median(lengths),
        (lengths[games // 10], lengths[games * 9 // 10]),
        {f"seat {n + 1} ({seats[n]})": Rate.of(count, games) for n, count in enumerate(wins)},
        {trait: Rate.of(won[trait], held[trait]) for trait in sorted(held)},
        {ending: Rate.of(count, games) for ending, count in endings.most_common()},
        sms,
        lengths,
        games / sum(each.seconds for each in trials),
        1000 * sum(smart) / max(1, len(smart)),
    )
