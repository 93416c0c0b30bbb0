"""A game of Abide as it is stored, and as one seat sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from facedown import Card
from facedown.core.games.abide.rules import Rule, Trail

GUESS_PENALTY = 5


@dataclass(frozen=True, slots=True)
class HouseRules:
    """The table's settings. The default values here are those of the published rules."""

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
    """The number of turns played before the rule was picked."""
    top: Card | None = None
    """The top card when the rule was picked."""
    is_not: list[str] = field(default_factory=list)
    name: str | None = None
    by_hand: bool = False
    """True if the player has used `CALL`, which shows that their rule is Your Own Brand."""


@dataclass(slots=True)
class Player:
    hand: list[Card] = field(default_factory=list)
    rule: Rule | None = None
    """The player's secret rule, or None while they have to pick one."""
    trail: Trail = field(default_factory=Trail)
    known: Known = field(default_factory=Known)
    first_pick: str = ""
    former: Rule | None = None
    """The rule that the player had to give up. It is kept until they pick another."""
    owed: int = 0
    """The number of penalty cards incurred before the deal, which are dealt with the hand."""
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
    """The seat whose turn it is, or None before the deal."""
    direction: int = 1
    skipped: bool = False
    rewound: bool = False
    history: list[Turn] = field(default_factory=list)
    last_chance: list[int] = field(default_factory=list)
    """The seats that may still call a last card, with Your Own Brand on."""
    ran_dry: bool = False
    """True once a draw could not be met in full at a table where that ends the game."""
    winners: list[int] = field(default_factory=list)


@dataclass(slots=True)
class View:
    house: HouseRules
    seat: int | None
    me: Player
    """The seat's own record, or a blank `Player` for an onlooker."""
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
        """The number of cards left to draw, including the discards under the top card."""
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
