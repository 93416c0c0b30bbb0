"""The built-in games, registered as any plugin's would be."""

from typing import Any

from facedown import Game, hookimpl
from facedown.core.games.abide.game import Abide
from facedown.core.games.eights.game import Eights
from facedown.core.games.gofish.game import GoFish
from facedown.core.games.hearts.game import Hearts
from facedown.core.games.shoes.game import Shoes
from facedown.core.games.werewolf.game import Werewolf


@hookimpl
def facedown_games() -> list[Game[Any, Any]]:
    return [Abide(), Shoes(), Eights(), GoFish(), Hearts(), Werewolf()]
