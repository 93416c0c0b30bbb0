"""What a player of Shoes can say."""

import re

from facedown.core.cards import rank_name
from facedown.core.games.shoes.runs import THREES, Want
from facedown.core.language.reader import Reader
from facedown.core.language.slots import RANK, CardSlot, PlayerSlot, RankSlot, WordsSlot, rank_of
from facedown.core.language.verbs import Names, Slot, Unreadable, Verb

_ANOTHER = re.compile(
    rf"(?:(?P<range>\s*(?:-|\.\.+|to\b|thr(?:u|ough)\b)\s*)|[\s,/]*(?:(?:or|and)\s*)?)"
    rf"(?:an? (?!or\b)(?=\w))?(?P<rank>{RANK})(?:'?s|es)?\b",
    re.IGNORECASE | re.ASCII,
)


class RestOfWant(Slot[Want]):
    """The `or K` or the `-10` that follows a want's first value."""

    def __init__(self, first: int) -> None:
        super().__init__("Or would another do?", optional=True, skip=f"Only {rank_name(first)}")
        self.first = first

    def read(self, reader: Reader, names: Names) -> Want:
        ranks, is_range = [self.first], False
        while found := _ANOTHER.match(reader.line, reader.at):
            reader.at, is_range = found.end(), is_range or bool(found["range"])
            ranks.append(rank_of(found["rank"]))
        if len(set(ranks)) == len(ranks) == 2 and not is_range:
            return Want(tuple(ranks))
        for three in THREES:
            ends = {three.ranks[0], three.ranks[-1]}
            if self.first in ends and set(ranks) in (ends, set(three.ranks)):
                return three
        raise Unreadable("Ask for one value (8), any two (8 or K) or three in a row (8-10).")

    def spell(self, value: Want, names: Names) -> str:
        other = value.ranks[-1] if value.ranks[0] == self.first else value.ranks[0]
        return f"{'to' if len(value.ranks) == 3 else 'or'} {rank_name(other)}"

    def label(self, value: Want, names: Names) -> str:
        return str(value)


def want_of(first: int | None = None, whole: Want | None = None) -> Want | None:
    return whole or (Want((first,)) if first else None)


def _rest_of_want(_: object, first: int) -> RestOfWant:
    return RestOfWant(first)


def _payment(name: str, *, listed: bool) -> Verb:
    return Verb(
        name,
        PlayerSlot("Pay whom?"),
        CardSlot("Which status card?"),
        WordsSlot("Pick your words, or type your own.", optional=True, skip="Surprise me"),
        help="As Frenemy, give a status card. Add your own words if you like.",
        secret=True,
        repeats=True,
        listed=listed,
    )


PAY = _payment("pay", listed=True)
INSULT = _payment("insult", listed=False)
COMPLIMENT = _payment("compliment", listed=False)
ASK = Verb(
    "ask",
    PlayerSlot("Ask whom?"),
    RankSlot("For which value?"),
    _rest_of_want,
    help="Start a trade for a value (8), either of two (8 or K) or one of three (8-10).",
    aliases=["demand", "request"],
)
GIVE = Verb(
    "give",
    CardSlot("Which card?"),
    RankSlot("What do you want in return?", optional=True, skip="Any card"),
    _rest_of_want,
    help="Hand over a card. To a request, GIVE 8C FOR K names your price.",
    aliases=["offer"],
    bare=True,
    secret=True,
)
SWAP = Verb(
    "swap",
    PlayerSlot("Swap with whom?"),
    CardSlot("Which card?"),
    help="Trade blind, when all three were insulted.",
    secret=True,
)
PASS = Verb("pass", help="Start no trade.")
REFUSE = Verb("no", help="Refuse a trade.", aliases=["n", "nope", "nah", "refuse"])
