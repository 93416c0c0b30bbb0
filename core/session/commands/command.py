"""A command declares who may use it, and when."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, Flag, auto
from typing import Literal

from facedown.core.language.phrases import Text, phrase
from facedown.core.language.refusals import Refusal
from facedown.core.language.verbs import Verb
from facedown.core.session.context.actor import Actor
from facedown.core.session.records.table import Phase

PLAYING, NOT_PLAYING = (Phase.PLAYING,), (Phase.LOBBY, Phase.OVER)
DEALT, ANY_TABLE = (Phase.PLAYING, Phase.OVER), (*PLAYING, *NOT_PLAYING)

ANONYMOUS = phrase("I can't tell who you are. Press Join to take a seat.")
NO_TABLE_HERE = phrase("There's no table here. {NEW} opens one.")
NO_TABLE = phrase("You're not at a table. Open one with {NEW}, or {JOIN} one with its code.")
_NOT_NOW = {
    Phase.LOBBY: phrase("The cards haven't been dealt yet."),
    Phase.PLAYING: phrase("Not now: a game is under way."),
    Phase.OVER: phrase("That game has finished. {AGAIN} starts a rematch, and {NEW} a new table."),
}


@dataclass(frozen=True)
class Needs:
    """`when` is the phases of the table that is needed, if one is.

    A guest may only be watching, or waiting for a seat. An admin counts in a group.
    """

    when: tuple[Phase, ...] = ()
    who: Literal["anyone", "guest", "player", "owner", "owner or admin"] = "player"

    def unmet(self, actor: Actor) -> Text | None:
        if not self.when:
            return None
        if not (sitting := actor.sitting):
            return NO_TABLE_HERE if actor.group else NO_TABLE
        table = sitting.table
        if self.who == "owner or admin" and actor.via.is_admin:
            return None
        is_guest = self.who == "guest" and table.has(actor.person.id)
        if self.who != "anyone" and actor.seat is None and not is_guest:
            if table.phase is not Phase.PLAYING:
                return phrase("Join the table first.")
            if actor.group:
                return phrase("You're not in this game. Join, and you'll be in the next.")
            return phrase("You're not in this game. {TABLE} shows how it stands.")
        if table.phase not in self.when:
            return _NOT_NOW[table.phase]
        if self.who in ("owner", "owner or admin") and table.owner != actor.person.id:
            if (owner := table.seat_of(table.owner or "")) is None:
                return phrase("Only the owner can do that.")
            return phrase("Only {player} can do that.", player=table.names[owner])
        return None

    def require(self, actor: Actor) -> None:
        if refusal := self.unmet(actor):
            raise Refusal(refusal)


class Effect(Enum):
    LOOK = auto()
    """It only shows something, so it may be asked as a question."""
    ASIDE = auto()
    """It leaves any unfinished command where it was, as a look does."""
    CHANGE = auto()


class Quirk(Flag):
    NONE = 0
    ANONYMOUS = auto()
    """A group's anonymous admins and channels may use it."""
    NEVER_CHAT = auto()
    """Any other command that changes something may be mere chat, as "Close!" is."""
    ENDS_ITSELF = auto()
    """After any other look or aside, the sender is reminded what to do next."""


@dataclass(frozen=True, eq=False)
class Command:
    """`run` takes the sender, then the verb's arguments."""

    verb: Verb
    run: Callable[..., Actor | None]
    needs: Needs
    effect: Effect
    quirks: Quirk


def command(
    verb: Verb,
    needs: Needs | None = None,
    *,
    effect: Effect = Effect.CHANGE,
    quirks: Quirk = Quirk.NONE,
) -> Callable[[Callable[..., Actor | None]], Command]:
    return lambda run: Command(verb, run, needs or Needs(), effect, quirks)
