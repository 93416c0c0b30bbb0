"""What a player of Shoes can say."""

import re
from collections.abc import Sequence
from contextlib import suppress

from facedown import (
    CardSlot,
    PlayerSlot,
    Rank,
    RankSlot,
    Reader,
    Refusal,
    Slot,
    Text,
    Verb,
    WordsSlot,
    phrase,
)
from facedown.core.games.shoes.runs import THREES, Want

_RANGE = re.compile(r"\s*(?:-|\.\.+)")
_TO = frozenset({"to", "thru", "through"})
_ALSO = frozenset({"or", "and"})


def _is_a_price(reader: Reader) -> bool:
    """True if the next word is "for", which starts a price, as in "the 8 for a King"."""
    start = reader.at
    reader.skip(frozenset({"for"}))
    is_price, reader.at = reader.at > start, start
    return is_price


class RestOfWant(Slot[Want]):
    """The `or K` or the `-10` that follows a want's first value."""

    def __init__(self, first: int) -> None:
        only_first = phrase("Only {value}", value=Rank(first))
        super().__init__(phrase("Or would another do?"), optional=True, skip=only_first)
        self.first = first

    def read(self, reader: Reader, names: Sequence[str]) -> Want:
        ranks, is_range = [self.first], False
        with suppress(Refusal):
            while not reader.at_end and not _is_a_price(reader):
                start = reader.at
                if dash := _RANGE.match(reader.line, start):
                    reader.at = dash.end()
                reader.skip(_TO)
                is_range |= reader.at > start
                reader.skip(_ALSO)
                ranks.append(RankSlot("").read(reader, names))
        if len(set(ranks)) == len(ranks) == 2 and not is_range:
            return Want(tuple(ranks))
        for three in THREES:
            ends = {three.ranks[0], three.ranks[-1]}
            if self.first in ends and set(ranks) in (ends, set(three.ranks)):
                return three
        raise Refusal(phrase("Ask for one value (8), any two (8 or K) or three in a row (8-10)."))

    def spell(self, value: Want, names: Sequence[str]) -> str:
        other = value.ranks[-1] if value.ranks[0] == self.first else value.ranks[0]
        return f"{'to' if len(value.ranks) == 3 else 'or'} {Rank(other)}"

    def label(self, value: Want, names: Sequence[str]) -> Text:
        return value.text


class Price(RankSlot):
    """A value wanted in return. It is shown after FOR, or `GIVE 4D Q` would look like two cards."""

    def shown(self, value: int, names: Sequence[str]) -> Text:
        return phrase("FOR {value}", value=Rank(value))

    def label(self, value: int, names: Sequence[str]) -> Text:
        return self.spell(value, names)


def want_of(first: int | None = None, whole: Want | None = None) -> Want | None:
    return whole or (Want((first,)) if first else None)


def _rest_of_want(_: object, first: int) -> RestOfWant:
    return RestOfWant(first)


def _payment(name: str, *, listed: bool, cues: Sequence[str]) -> Verb:
    return Verb(
        name,
        PlayerSlot(phrase("Pay whom?")),
        CardSlot(phrase("Which card? 2-9 is an insult, 10-A a compliment.")),
        WordsSlot(
            phrase("Pick your words, or type your own."), optional=True, skip=phrase("Surprise me")
        ),
        help=phrase("As Frenemy, give an extra card. Add your own words if you like."),
        cues=cues,
        secret=True,
        repeats=True,
        listed=listed,
    )


PAY = _payment(
    "pay",
    listed=True,
    cues=["give", "giving", "gets", "can have", "may have", "hand", "send", "goes to"],
)
INSULT = _payment(
    "insult", listed=False, cues=["insults", "nasty", "mean one", "bad one", "bad card"]
)
COMPLIMENT = _payment(
    "compliment",
    listed=False,
    cues=["complement", "the nice one", "the good one", "nice card", "good card"],
)
ASK = Verb(
    "ask",
    PlayerSlot(phrase("Ask whom?")),
    RankSlot(phrase("For which value?")),
    _rest_of_want,
    help=phrase("Start a trade for a value (8), either of two (8 or K) or one of three (8-10)."),
    aliases=["demand", "request"],
    cues=[
        "asking", "want", "want a", "want an", "need", "need a", "need an", "give me", "gimme",
        "got any", "got a", "got an", "have any", "have a", "have an", "do you have", "can i have",
        "can i get", "hand over", "trade", "trade with", "get", "any", "dont suppose", "spare",
        "happen to have", "have you", "have you got", "trouble", "may i have", "could i have",
        "give us", "if he has", "if she has", "whether he has", "whether she has", "if hes got",
        "if shes got", "either", "steal",
    ],
    asks=True,
)  # fmt: skip
GIVE = Verb(
    "give",
    CardSlot(phrase("Which card?")),
    Price(phrase("What do you want in return?"), optional=True, skip=phrase("Any card")),
    _rest_of_want,
    help=phrase("Hand over a card. To a request, {GIVE} 8C FOR K names your price."),
    aliases=["offer"],
    cues=[
        "give you", "give me", "want a", "want an", "need a", "only if", "price", "giving",
        "can have", "trade", "swap", "hand over", "take my", "in return", "in exchange",
        "may have", "hand it over", "if i get",
    ],
    bare=True,
    secret=True,
)  # fmt: skip
SWAP = Verb(
    "swap",
    PlayerSlot(phrase("Swap with whom?")),
    CardSlot(phrase("Which card?")),
    help=phrase("Trade blind, when all three were insulted."),
    cues=[
        "swapping", "swapsies", "trade", "exchange", "switch", "give", "send", "blind", "can have",
    ],
    secret=True,
)  # fmt: skip
PASS = Verb(
    "pass",
    help=phrase("Start no trade."),
    cues=[
        "no thanks", "no thank you", "im good", "im fine", "im ok", "im happy", "all good", "skip",
        "not this time", "not this round", "no trade", "no trades", "no swap", "nothing for me",
        "keep my cards", "keep my hand", "keep what i have", "sit this one out", "stick",
        "dont need anything", "dont want anything", "leave my hand", "leave it", "as it is",
        "stay", "as i am",
    ],
)  # fmt: skip
REFUSE = Verb("no", help=phrase("Refuse a trade."), aliases=["n", "nope", "nah", "refuse"])
