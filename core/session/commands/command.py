"""A command declares who may use it, and when."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Literal

from facedown.core.language.verbs import Verb
from facedown.core.session.table import Phase
from facedown.core.session.visit import Visit

LOBBY, PLAYING, OPEN = [Phase.LOBBY], [Phase.PLAYING], [Phase.LOBBY, Phase.PLAYING]
ANY_TABLE = [*OPEN, Phase.OVER]

ANONYMOUS = "I can't tell who you are. Press Join to take a seat."
NO_TABLE_HERE = "There's no table here. NEW opens one."
_NOT_NOW = {
    Phase.LOBBY: "The cards haven't been dealt yet.",
    Phase.PLAYING: "Not now: a game is under way.",
    Phase.OVER: "That game has finished. AGAIN starts a rematch, and NEW a new table.",
}


@dataclass(frozen=True)
class Needs:
    """`when` is the phases of the table that is needed, if one is. An admin counts in a group."""

    when: Collection[Phase] = ()
    who: Literal["anyone", "player", "owner", "owner or admin"] = "player"

    def unmet(self, visit: Visit) -> str | None:
        sitting = visit.found
        if not self.when:
            return None
        if not sitting:
            if visit.group:
                return NO_TABLE_HERE
            return "You're not at a table. Open one with NEW, or JOIN one with its code."
        table = sitting.table
        if self.who == "owner or admin" and visit.admin:
            return None
        if self.who != "anyone" and visit.seated is None:
            return (
                "Join the table first."
                if table.phase is Phase.LOBBY
                else "You're not in this game."
            )
        if table.phase not in self.when:
            return _NOT_NOW[table.phase]
        if self.who.startswith("owner") and table.owner != visit.person.id:
            number = table.seat_of(table.owner or "")
            return f"Only {'the owner' if number is None else table.names[number]} can do that."
        return None


@dataclass(frozen=True, eq=False)
class Command:
    """`run` takes the visit, then the verb's arguments."""

    verb: Verb
    run: Callable[..., None]
    needs: Needs


def command(verb: Verb, needs: Needs | None = None) -> Callable[[Callable[..., None]], Command]:
    return lambda run: Command(verb, run, needs or Needs())
