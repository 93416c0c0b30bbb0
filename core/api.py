"""The names that `facedown` exports. Each is a promise to plugin authors, so keep them few."""

from pluggy import HookimplMarker

from facedown.core.cards import DECK, Card, show, take
from facedown.core.games.dealer import Dealer
from facedown.core.games.game import Event, Game, Outcome, Pile, Prompt, choices, everyone, only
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
)
from facedown.core.language.slots import CardSlot, ChoiceSlot, PlayerSlot, RankSlot, WordsSlot
from facedown.core.language.text import Span, quote
from facedown.core.language.verbs import Move, Verb
from facedown.core.session.inputs import (
    Gone,
    Input,
    Moved,
    Peeked,
    Pressed,
    Reachable,
    Receipt,
    Said,
)
from facedown.core.session.notes import Button
from facedown.core.session.traits import Traits

hookimpl = HookimplMarker("facedown")

__all__ = [  # noqa: RUF022
    "hookimpl",
    # Adapters
    "Adapter", "Host", "Traits", "Message", "Button", "Span",
    "Input", "Said", "Pressed", "Peeked", "Reachable", "Gone", "Moved", "Receipt",
    "SendError", "TryLater", "Unreachable", "TextRefused", "Misconfigured",
    # Games
    "Game", "Dealer", "Setting", "Prompt", "choices", "Outcome", "Pile",
    "Event", "everyone", "only", "quote",
    "Verb", "Move", "CardSlot", "RankSlot", "PlayerSlot", "ChoiceSlot", "WordsSlot",
    "Card", "DECK", "show", "take",
]  # fmt: skip
