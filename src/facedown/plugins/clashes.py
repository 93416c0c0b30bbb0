"""Finds a game's verbs and settings whose words are taken. The game loads, but those fail."""

from collections.abc import Iterator

from facedown.carriers import KEYWORDS
from facedown.core.games.match import AnyGame
from facedown.core.session.commands.menu import RESERVED
from facedown.core.session.context.settings import TIMER


def clashes(game: AnyGame) -> Iterator[str]:
    for word in (word for verb in game.verbs for word in verb.words):
        if word in RESERVED:
            yield f"{game.name}: {word!r} is the host's own command; give the verb another word"
        elif word in KEYWORDS:
            yield f"{game.name}: by SMS, {word!r} is the carrier's; give the verb another word"
    for name in (*(setting.name for setting in game.settings), *game.presets):
        if name.lower() in (TIMER.name, "game"):
            yield f"{game.name}: SET {name} is the host's own; give the setting another name"
