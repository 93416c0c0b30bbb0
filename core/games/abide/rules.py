"""The sheet of ten secret rules."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from facedown import DECK, Card, Rank, Text, phrase, quote

ACE, ROYAL = Rank.ACE, (Rank.JACK, Rank.QUEEN, Rank.KING)


class Trail(NamedTuple):
    """What a rule has seen of the pile since it was picked. All of it is public."""

    last: Card | None = None
    fresh: bool = False
    """True if `last` was played on the turn just gone."""
    locked: str | None = None
    """The suit that an Ace has locked, for Matching Suits."""
    since_royal: tuple[int, ...] = ()
    """The values played from the latest J, Q or K onwards, for VIP Lounge."""

    def after(self, card: Card) -> "Trail":
        lifted = self.last is not None and card.rank == self.last.rank
        locked = card.suit if card.rank == ACE else None if lifted else self.locked
        since_royal = self.since_royal
        if card.rank in ROYAL:
            since_royal = (card.rank,)
        elif since_royal and card.rank not in since_royal:
            since_royal = (*since_royal, card.rank)
        return Trail(card, True, locked, since_royal)

    def rested(self) -> "Trail":
        """Returns the trail after a turn on which no card was played."""
        return Trail(self.last, False, self.locked, self.since_royal)


@dataclass(frozen=True, slots=True)
class Rule:
    """One player's rule: an entry on the sheet, and whatever they picked for it."""

    name: str
    kind: int | None = None
    card: Card | None = None
    words: str = ""

    @property
    def text(self) -> Text:
        title = SHEET[self.name].title
        pick = Rank(self.kind) if self.kind else self.card or (self.words and quote(self.words))
        return phrase("{rule} ({pick})", rule=title, pick=pick) if pick else title

    def broken_by(self, card: Card, trail: Trail) -> bool:
        if trail.last is None:
            return card == self.card
        return SHEET[self.name].broken(self, card, trail.last, trail)


def _straight_after(rule: Rule, card: Card, last: Card, trail: Trail) -> bool:
    return trail.fresh and last.rank == rule.kind


def _off_suit(rule: Rule, card: Card, last: Card, trail: Trail) -> bool:
    return trail.locked is not None and card.suit != trail.locked and card.rank != last.rank


def _same_colour(rule: Rule, card: Card, last: Card, trail: Trail) -> bool:
    return card.red == last.red and card.rank != last.rank


def _other_colour(rule: Rule, card: Card, last: Card, trail: Trail) -> bool:
    return card.red != last.red and card.rank != rule.kind


def _other_parity(rule: Rule, card: Card, last: Card, trail: Trail) -> bool:
    return card.rank <= 10 and last.rank <= 10 and card.rank % 2 != last.rank % 2


def _banned(rule: Rule, card: Card, last: Card, trail: Trail) -> bool:
    return card == rule.card


def _gatecrashes(rule: Rule, card: Card, last: Card, trail: Trail) -> bool:
    is_open = bool(trail.since_royal) and rule.kind not in trail.since_royal
    return is_open and card.rank not in ROYAL and card.rank != rule.kind


def _no_higher(rule: Rule, card: Card, last: Card, trail: Trail) -> bool:
    return last.rank != ACE and card.rank <= last.rank


def _never(rule: Rule, card: Card, last: Card, trail: Trail) -> bool:
    return False


@dataclass(frozen=True)
class Entry:
    number: int
    title: Text
    gist: Text
    picks: Literal["kind", "card", "words"] | None
    broken: Callable[[Rule, Card, Card, Trail], bool]

    @property
    def line(self) -> Text:
        return phrase(
            "{number} {rule}: {gist}", number=self.number, rule=self.title, gist=self.gist
        )


SHEET = {
    "skip": Entry(1, phrase("Skip"), phrase("pass after a chosen value"), "kind", _straight_after),
    "rewind": Entry(
        2, phrase("Rewind"), phrase("as Skip, and play reverses"), "kind", _straight_after
    ),
    "suits": Entry(
        3, phrase("Matching Suits"), phrase("follow the last Ace's suit"), None, _off_suit
    ),
    "black": Entry(
        4, phrase("Black and Red"), phrase("switch colour or match value"), None, _same_colour
    ),
    "mono": Entry(
        5,
        phrase("Monochromatic"),
        phrase("keep the colour, except with Jacks"),
        "kind",
        _other_colour,
    ),
    "evens": Entry(
        6, phrase("Evens and Odds"), phrase("odd on odd, even on even"), None, _other_parity
    ),
    "banned": Entry(
        7, phrase("Banned From the Races"), phrase("one card is banned"), "card", _banned
    ),
    "vip": Entry(
        8,
        phrase("VIP Lounge"),
        phrase("after J/Q/K, only J/Q/K until a chosen value"),
        "kind",
        _gatecrashes,
    ),
    "escalation": Entry(9, phrase("Escalation"), phrase("go higher, Ace resets"), None, _no_higher),
    "brand": Entry(10, phrase("Your Own Brand"), phrase("you make it up"), "words", _never),
}


@cache
def allowed(brand: bool) -> tuple[str, ...]:
    return tuple(name for name in SHEET if name != "brand" or brand)


def _variants(name: str) -> list[Rule]:
    match SHEET[name].picks:
        case "kind":
            return [Rule(name, kind=rank.value) for rank in Rank]
        case "card":
            return [Rule(name, card=card) for card in DECK]
        case _:
            return [Rule(name)]


VARIANTS = {name: _variants(name) for name in SHEET if name != "brand"}
"""By rule name, every variant of it. Your Own Brand is left out, as the host cannot judge it."""
