"""What a player of Abide can say."""

import re
from typing import Any

from facedown.core.games.abide.rules import SHEET
from facedown.core.language.reader import Reader, fold
from facedown.core.language.slots import CardSlot, PlayerSlot, RankSlot, WordsSlot, unreadable
from facedown.core.language.verbs import Names, Slot, Verb

ANY = "any"

_LINKS = frozenset({"and", "from", "the", "your", "is", "has", "rule", "number", "no", "to"})
_NUMBERS = {str(number): name for number, name in enumerate(SHEET, 1)}
_WORDS = (
    {word: name for name, entry in SHEET.items() for word in fold(entry.title).split()}
    | {name: name for name in SHEET}
    | {"suit": "suits", "match": "suits", "even": "evens", "odd": "evens", "ban": "banned"}
    | {"monochrome": "mono", "escalate": "escalation", "reverse": "rewind"}
    | {ANY: ANY, "random": ANY}
)
# "Skip to", "Banned From the": the small words between the words of a name.
_MORE = re.compile(r"(?:(?:and|from|the)\W+)*([a-z]+)", re.IGNORECASE)


class RuleSlot(Slot[str]):
    """A rule, by its number on the sheet or any distinctive word of its name."""

    noun = "rule"

    def read(self, reader: Reader, names: Names) -> str:
        reader.skip(_LINKS)
        word = reader.word()
        name = _NUMBERS.get(word) or _WORDS.get(fold(word))
        if not name:
            raise unreadable(word, "isn't a rule. RULES lists them.", _WORDS.keys() - _LINKS)
        while True:
            end, more = reader.at, reader.take(_MORE)
            if not more or more[1].lower() in _LINKS or _WORDS.get(more[1].lower()) != name:
                reader.at = end
                return name

    def label(self, value: str, names: Names) -> str:
        return "Surprise me" if value == ANY else SHEET[value].title


_PICKS: dict[str, Slot[Any]] = {
    "skip": RankSlot("Which value makes the next player skip?"),
    "rewind": RankSlot("Which value reverses the order?"),
    "mono": RankSlot("Which value may change the colour?", optional=True, skip="Jack, as usual"),
    "vip": RankSlot("Which value closes the lounge?"),
    "banned": CardSlot("Which card is banned?"),
    "brand": WordsSlot(
        "Type your rule. It must be something a player does, in playing or in talking, "
        "and it must not win by itself.",
        limit=80,
    ),
}

PLAY = Verb("play", CardSlot("Which card?"), help="Play a card.", aliases=["p"], bare=True)
GUESS = Verb(
    "guess",
    PlayerSlot("Whose rule?"),
    RuleSlot("Which rule?"),
    help="Name a secret rule. Right, they draw 5; wrong, you do.",
)
RULE = Verb(
    "rule",
    RuleSlot("Which rule?"),
    _PICKS.get,
    help="Pick your secret rule. On your turn, change it and draw 1.",
    aliases=["change", "pick"],
    secret=True,
)
PASS = Verb("pass", help="Free if a Skip or Rewind applies to you; otherwise draw 1.")
CALL = Verb("call", PlayerSlot("Who broke your rule?"), help="Call a breach of Your Own Brand.")
MYINSULT = Verb(
    "myinsult",
    WordsSlot("What will you call offenders? (NAME uses their name; ANY lets me pick.)", limit=40),
    help="Set what you call offenders.",
    preference=True,
)
