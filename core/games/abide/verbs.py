"""What a player of Abide can say."""

import re
from collections.abc import Sequence
from typing import Any

from facedown import (
    CardSlot,
    PlayerSlot,
    RankSlot,
    Reader,
    Refusal,
    Slot,
    Text,
    Verb,
    WordsSlot,
    phrase,
    when_typed,
)
from facedown.core.games.abide.rules import SHEET

ANY = "any"

_LINKS = frozenset({"and", "from", "the", "your", "is", "has", "rule", "number", "to"})
_NUMBERS = {str(entry.number): name for name, entry in SHEET.items()}
_WORDS = (
    {word: name for name, entry in SHEET.items() for word in str(entry.title).lower().split()}
    | {name: name for name in SHEET}
    | {"suit": "suits", "match": "suits", "even": "evens", "odd": "evens", "ban": "banned"}
    | {"monochrome": "mono", "escalate": "escalation", "reverse": "rewind"}
    | {ANY: ANY, "random": ANY}
)
# Matches the next word of a rule's title, past small words as in "Banned From the Races".
_MORE = re.compile(r"(?:(?:and|from|the)\W+)*([a-z]+)", re.IGNORECASE)
_NO_FOR_NUMBER = re.compile(r"no(?=\W*\d)", re.IGNORECASE)
_ALSO_CALLED = {
    "skip": [
        "skips", "skipping", "number one", "first one", "miss a go after", "miss a turn after",
    ],
    "rewind": ["reverse", "reverses", "reversing", "second one"],
    "suits": ["matching", "matching suit", "match suits", "same suit", "locks"],
    "black": ["red and black", "black red", "red black", "alternate", "alternating", "colour"],
    "mono": ["monochrome", "same colour", "keep the colour", "one colour", "colour"],
    "evens": [
        "odds", "odds and evens", "even and odd", "odd and even", "odd or even", "even odd",
        "even numbers", "odd numbers",
    ],
    "banned": [
        "ban", "banning", "races", "forbid", "forbidden", "no one can play", "nobody can play",
        "nobody gets to play", "no one gets to play", "outlaw", "nobody is allowed to play",
        "nobodys allowed to play", "no one is allowed to play", "not allowed to play",
    ],
    "vip": ["lounge", "royals", "royal", "face cards"],
    "escalation": ["escalate", "escalating", "escalator", "higher", "go higher", "last one"],
    "brand": ["own brand", "my own", "own rule", "make up", "made up"],
    ANY: [
        "random", "surprise", "you pick", "you choose", "you decide", "pick for me",
        "choose for me", "pick one for me", "anything", "whatever", "whichever", "dont mind",
        "dont care", "up to you", "dealers choice", "idc", "pick one", "choose one", "any one",
        "any will do", "you do it", "dont know which", "lucky dip", "dunno", "no preference",
        "whichever you think", "whatever you think", "whichever you like", "whatever you like",
    ],
}  # fmt: skip


class RuleSlot(Slot[str]):
    """A rule, by its number on the sheet or any distinctive word of its name."""

    noun = phrase("rule")
    cues = {  # noqa: RUF012
        name: [name, *also, *(n for n in _NUMBERS if _NUMBERS[n] == name)]
        + ([str(SHEET[name].title)] if name in SHEET else [])
        for name, also in _ALSO_CALLED.items()
    }

    def read(self, reader: Reader, names: Sequence[str]) -> str:
        reader.skip(_LINKS)
        reader.take(_NO_FOR_NUMBER)
        word = reader.word()
        name = _NUMBERS.get(word) or _WORDS.get(word.lower())
        if not name:
            problem = phrase("{word} isn't a rule. {RULES} lists them.")
            raise Refusal.about(word, problem, _WORDS.keys() - _LINKS)
        # A player's own words may follow the last word of Your Own Brand.
        while word.lower() not in ("brand", "10"):
            end, more = reader.at, reader.take(_MORE)
            if not more or more[1].lower() in _LINKS or _WORDS.get(more[1].lower()) != name:
                reader.at = end
                break
            word = more[1]
        return name

    def label(self, value: str, names: Sequence[str]) -> Text:
        return phrase("Surprise me") if value == ANY else SHEET[value].title

    def describe(self, value: str) -> Text:
        return "" if value == ANY else when_typed(SHEET[value].line, SHEET[value].gist)


_PICKS: dict[str, Slot[Any]] = {
    "skip": RankSlot(phrase("Which value makes the next player skip?")),
    "rewind": RankSlot(phrase("Which value reverses the order?")),
    "mono": RankSlot(
        phrase("Which value may change the colour?"), optional=True, skip=phrase("Jack, as usual")
    ),
    "vip": RankSlot(phrase("Which value ends a run of only J/Q/K?")),
    "banned": CardSlot(phrase("Which card is banned?")),
    "brand": WordsSlot(
        phrase(
            "Type your rule. It must be something a player does, in playing or in talking, "
            "and it must not win by itself."
        ),
        limit=80,
        example="no laughing",
    ),
}

PLAY = Verb(
    "play", CardSlot(phrase("Which card?")), help=phrase("Play a card."), aliases=["p"], bare=True
)
GUESS = Verb(
    "guess",
    PlayerSlot(phrase("Whose rule?")),
    RuleSlot(phrase("Which rule?")),
    help=phrase("Use your turn to name a secret rule. Right, they draw 5; wrong, you do."),
    cues=[
        "guessing", "accuse", "accusing", "i think", "i reckon", "i bet", "suspect", "my guess",
        "has", "has got", "is using", "must have", "picked",
    ],
)  # fmt: skip
RULE = Verb(
    "rule",
    RuleSlot(phrase("Which rule?")),
    _PICKS.get,
    help=phrase("Pick your secret rule. To change it takes your turn, and you draw 1."),
    aliases=["change", "pick"],
    cues=[
        "changing", "switch", "switching", "swap", "new rule", "different rule", "another rule",
        "make my rule", "make mine", "change mine",
    ],
    secret=True,
    personal=True,
)  # fmt: skip
PASS = Verb(
    "pass",
    help=phrase("Free if a Skip or Rewind applies to you; otherwise draw 1."),
    cues=["draw", "draw a card", "draw one", "pick up", "take a card"],
)
CALL = Verb(
    "call",
    PlayerSlot(phrase("Who broke your rule?")),
    help=phrase("Call a breach of Your Own Brand."),
)
MYINSULT = Verb(
    "myinsult",
    WordsSlot(
        phrase("What will you call offenders? (NAME uses their name; ANY lets me pick.)"), limit=40
    ),
    help=phrase("Set what you call offenders."),
    preference=True,
)
