"""What a command declares: who may use it and when, and how a sentence may ask for it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal, Self

from facedown.core.language.phrases import Duration, Text, joined, phrase
from facedown.core.language.refusals import Refusal
from facedown.core.language.sentences.matching import Offer
from facedown.core.language.sentences.sentence import Sentence
from facedown.core.language.verbs import Verb
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.records.table import Stage

LOBBY_ONLY, PLAYING, NOT_PLAYING = (Stage.LOBBY,), (Stage.PLAYING,), (Stage.LOBBY, Stage.OVER)
DEALT, ANY_TABLE = (Stage.PLAYING, Stage.OVER), (*PLAYING, *NOT_PLAYING)

ANONYMOUS = phrase("I can't tell who you are. Press Join to take a seat.")
NO_TABLE_HERE = phrase("There's no table here. {NEW} opens one.")
NO_TABLE = phrase("You're not at a table. Open one with {NEW}, or {JOIN} one with its code.")
_NOT_NOW = {
    Stage.LOBBY: phrase("The cards haven't been dealt yet."),
    Stage.PLAYING: phrase("Not now: a game is under way."),
    Stage.OVER: phrase("That game has finished. {AGAIN} starts a rematch, and {NEW} a new table."),
}


@dataclass(frozen=True)
class Needs:
    when: tuple[Stage, ...] = ()
    """The stages in which the table may be. If there are none, no table is needed."""
    who: Literal["anyone", "visitor", "player", "owner"] = "player"
    """A visitor is a player, a watcher or someone in the queue."""
    or_admin: bool = False
    """True if an admin of the group may always use the command."""
    without_owner: tuple[Stage, ...] = ()
    """The stages in which any player may use an owner's command while the owner is absent."""

    def unmet(self, actor: Actor) -> Text | None:
        if not self.when:
            return None
        if not (sitting := actor.sitting):
            return NO_TABLE_HERE if actor.group else NO_TABLE
        table = sitting.table
        if self.or_admin and actor.via.is_admin:
            return None
        is_visitor = self.who == "visitor" and table.has(actor.person.id)
        if self.who != "anyone" and actor.seat is None and not is_visitor:
            if table.stage is not Stage.PLAYING:
                return phrase("Join the table first.")
            if actor.group:
                return phrase("You're not in this game. Join, and you'll be in the next.")
            return phrase("You're not in this game. {TABLE} shows how it stands.")
        if table.stage not in self.when:
            return _NOT_NOW[table.stage]
        if self.who != "owner" or table.owner == actor.person.id:
            return None
        return self._unmet_without_owner(sitting)

    def _unmet_without_owner(self, sitting: Sitting) -> Text | None:
        table, will_do_later = sitting.table, sitting.table.stage in self.without_owner
        if will_do_later and sitting.is_owner_absent:
            return None
        if (owner := table.owners_seat) is None:
            return phrase("Only the owner can do that.")
        time = Duration.about(sitting.owner_absent_from - sitting.now)
        later = phrase("After {time} more of their silence, anyone can.", time=time)
        only = phrase("Only {player} can do that.", player=table.names[owner])
        return joined(" ", [only, later if will_do_later else ""])

    def require(self, actor: Actor) -> None:
        if refusal := self.unmet(actor):
            raise Refusal(refusal)


class Effect(Enum):
    LOOK = auto()
    """The command only shows something, so a question may run it."""
    ASIDE = auto()
    """The command leaves any unfinished command in place, as a look does."""
    CHANGE = auto()


def never(*_: object) -> Sequence[Offer]:
    """Offers nothing. This is the `offers` of a command that has its own reader in `input/`."""
    return []


@dataclass(eq=False)
class Command:
    """A command's declaration, which decorates the function that carries the command out.

    That function takes the actor, and then the verb's arguments. If it moves the actor to another
    table, it returns the new actor. `settle` runs after it. Put it in one of `menu.MODULES`.
    """

    verb: Verb
    needs: Needs = Needs()
    effect: Effect = Effect.CHANGE
    allows_anonymous: bool = False
    """True if a group's anonymous admins and channels may use the command."""
    is_never_talk: bool = False
    """True if the command is obeyed when overheard in a group. Otherwise only a look is."""
    shows_next_step: bool = True
    """True if, after this look or aside, the sender is reminded of what to do next."""
    is_useful: Callable[[Actor], bool] = lambda _: True
    """True if the menu should list the command just now, and sentences be searched for it."""
    offers: Callable[[Actor, Sentence], Sequence[Offer]] | None = None
    """The forms that the command may take in a sentence. By default: alone, or with a player."""
    is_cued_by_values: bool = False
    """True if naming a game or a setting may mean the command, with no word for its verb."""
    is_harmless_alone: bool = False
    """True if the bare command only asks or drops a question, so an unsure sentence may run it."""
    is_an_exclamation: bool = False
    """True if the command may be talk when it has an exclamation mark, as "Close!" is."""
    is_plainly_meant: Callable[..., bool] = lambda *_: False
    """True if these arguments make the text a command even while free words are awaited."""
    run: Callable[..., Actor | None] = field(init=False)

    def __call__(self, run: Callable[..., Actor | None]) -> Self:
        self.run = run
        return self
