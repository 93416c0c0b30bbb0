"""A game of Abide as it is stored, and as one seat sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from facedown import Card
from facedown.core.games.abide.rules import Rule, Trail

GUESS_PENALTY = 5


@dataclass(frozen=True, slots=True)
class HouseRules:
    """The table settings. The defaults are the published rules."""

    turn_limit: int | None
    guessed_stays: bool
    open_turns: bool
    early_twins: bool
    brand: bool
    penalty: int = 2
    dry_ends: bool = False

    @classmethod
    def of(cls, settings: Mapping[str, str], seats: int) -> Self:
        return cls(
            turn_limit=None if settings["laps"] == "off" else int(settings["laps"]) * seats,
            guessed_stays=settings["guessed"] == "stays",
            open_turns=settings["turns"] == "open",
            early_twins=settings["twins"] == "early",
            brand=settings["brand"] == "on",
            penalty=int(settings["penalty"]),
            dry_ends=settings["dry"] == "ends",
        )


class Turn(NamedTuple):
    """What everyone saw of one turn."""

    seat: int
    card: Card | None = None
    callers: tuple[int, ...] = ()
    paid_to_pass: bool = False
    passed_free: bool = False


@dataclass(slots=True)
class Known:
    """What everyone knows of a player's rule."""

    since: int = 0
    """The number of turns played before it was picked."""
    top: Card | None = None
    """The top card then."""
    is_not: list[str] = field(default_factory=list)
    name: str | None = None
    by_hand: bool = False
    """They have made a `CALL`, which only Your Own Brand can."""


@dataclass(slots=True)
class Player:
    hand: list[Card] = field(default_factory=list)
    rule: Rule | None = None
    """None while they owe a pick."""
    trail: Trail = field(default_factory=Trail)
    known: Known = field(default_factory=Known)
    first_pick: str = ""
    former: Rule | None = None
    """The rule that they have had to give up, until they pick another."""
    owed: int = 0
    """Penalty cards that come with the deal."""
    has_called: bool = False

    @property
    def barred(self) -> str | None:
        return self.former.name if self.former else None


@dataclass(slots=True)
class State:
    house: HouseRules
    players: list[Player]
    stock: list[Card]
    pile: list[Card] = field(default_factory=list)
    """The discards, top card last."""
    turn: int | None = None
    """None before the deal."""
    direction: int = 1
    skipped: bool = False
    rewound: bool = False
    history: list[Turn] = field(default_factory=list)
    last_chance: list[int] = field(default_factory=list)
    """The seats that may still call a last card, with Your Own Brand on."""
    ran_dry: bool = False
    """Someone has been owed more cards than there were, and that ends this game."""
    winners: list[int] = field(default_factory=list)


@dataclass(slots=True)
class View:
    house: HouseRules
    seat: int | None
    me: Player
    """Empty for an onlooker."""
    counts: Sequence[int]
    known: Sequence[Known]
    top: Card | None
    turn: int | None
    direction: int
    history: Sequence[Turn]
    last_chance: bool
    picking: Sequence[int]
    """The seats that have no rule just now."""
    stock: int
    pile: int

    @property
    def drawable(self) -> int:
        """The discards under the top card are shuffled in when they are needed."""
        return self.stock + max(0, self.pile - 1)

    @property
    def others(self) -> list[int]:
        return [seat for seat in range(len(self.counts)) if seat != self.seat]


def view_of(state: State, seat: int | None) -> View:
    return View(
        state.house,
        seat,
        Player() if seat is None else state.players[seat],
        [len(player.hand) for player in state.players],
        [player.known for player in state.players],
        state.pile[-1] if state.pile else None,
        state.turn,
        state.direction,
        state.history,
        bool(state.last_chance),
        [n for n, each in enumerate(state.players) if each.rule is None and not state.winners],
        len(state.stock),
        len(state.pile),
    )
