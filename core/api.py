"""The names that `facedown` exports. Each is a promise to plugin authors, so keep them few."""

from pluggy import HookimplMarker

from facedown.core.cards import DECK, Arranged, Card, Rank, show, take
from facedown.core.games.dealer import Dealer
from facedown.core.games.game import (
    Event,
    Game,
    Outcome,
    Pile,
    Prompt,
    Results,
    by_topic,
    choices,
    everyone,
    only,
)
from facedown.core.games.layout import Layout, PileLayout, SeatLayout
from facedown.core.games.phases import Deadline, Phase
from facedown.core.games.setting import Setting
from facedown.core.host.adapter import (
    Adapter,
    Host,
    Message,
    Misconfigured,
    SendError,
    TextRefused,
    TryLater,
    Unreachable,
    Usage,
    WindowClosed,
)
from facedown.core.language.phrases import (
    Text,
    at_first,
    briefly,
    hand_line,
    joined,
    phrase,
    plural,
    quote,
    when_typed,
)
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Refusal
from facedown.core.language.slots import (
    SUIT_NAMES,
    CardSlot,
    CardsSlot,
    ChoiceSlot,
    NumberSlot,
    PlayerSlot,
    RankSlot,
    SuitSlot,
    WordsSlot,
)
from facedown.core.language.spans import Span
from facedown.core.language.verbs import Move, Slot, Verb
from facedown.core.session.platforms import (
    Gone,
    Input,
    Moved,
    Peeked,
    Pressed,
    Reachable,
    Receipt,
    Said,
    Traits,
    TurnedAway,
)
from facedown.core.session.records.notes import Button

hookimpl = HookimplMarker("facedown")

__all__ = [  # noqa: RUF022
    "hookimpl",
    # Adapters
    "Adapter", "Host", "Traits", "Message", "Button", "Span", "Usage",
    "Input", "Said", "Pressed", "Peeked", "Reachable", "Gone", "Moved", "TurnedAway", "Receipt",
    "SendError", "TryLater", "Unreachable", "TextRefused", "Misconfigured", "WindowClosed",
    # Games
    "Game", "Dealer", "Setting", "Prompt", "choices", "Outcome", "Pile", "Phase", "Deadline",
    "Layout", "SeatLayout", "PileLayout",
    "Event", "Results", "everyone", "only", "by_topic",
    "Verb", "Move", "CardSlot", "RankSlot", "PlayerSlot", "ChoiceSlot", "WordsSlot",
    "NumberSlot", "CardsSlot", "SuitSlot", "Slot", "Reader", "Refusal",
    "Card", "Rank", "DECK", "SUIT_NAMES", "Arranged", "show", "take",
    # Wording
    "Text", "phrase", "plural", "joined", "briefly", "at_first", "when_typed", "quote", "hand_line",
]  # fmt: skip
