"""What the page is sent. `Html` has been escaped; any other string is plain text."""

from typing import NotRequired, TypeAlias, TypedDict

Html: TypeAlias = str


class Game(TypedDict):
    name: str
    title: str
    blurb: str
    length: str
    fewest: int
    most: int
    rules: Html


class Choice(TypedDict):
    label: str
    data: str
    """The page sends this back to make the choice."""
    key: str
    """A hint names the choice by this."""
    card: NotRequired[bool]
    detail: NotRequired[str]


class Pending(TypedDict):
    suggestion: Html
    question: Html
    choices: list[Choice]


class Account(TypedDict):
    name: str
    tables: list[str]
    played: dict[str, int]
    won: dict[str, int]
    erasures: int
    pending: dict[str, Pending]


class Words(TypedDict):
    """The player may finish the move with their own words, sent with `data`."""

    data: str
    limit: int
    question: Html


class CardSet(TypedDict):
    """The player picks several of the choices, and sends their keys together with `data`."""

    data: str
    least: int
    most: int
    label: str


class Question(TypedDict):
    id: int
    text: Html
    context: Html
    clues: Html
    choices: list[Choice]
    others: list[Choice]
    words: Words | None
    set: NotRequired[CardSet]
    is_begun: bool


class Setting(TypedDict):
    name: str
    title: str
    now: str
    values: list[tuple[str, str]]
    in_mid_game: bool


class Setup(TypedDict):
    rules: Html
    settings: list[Setting]


class Player(TypedDict):
    name: str
    tag: str
    computer: bool
    present: bool
    out: bool
    wins: int
    remark: str


class Visitor(TypedDict):
    name: str
    waits: bool
    asks: bool
    you: bool


class Awaited(TypedDict):
    seat: int
    seconds: float | None
    asleep: bool


class Seat(TypedDict):
    count: int | None
    points: int | None
    badges: list[str]


class Pile(TypedDict):
    label: str
    count: int
    top: str


class Layout(TypedDict):
    seats: list[Seat]
    piles: list[Pile]
    hand: list[str]
    secret: Html
    facts: Html
    scene: str


class Ending(TypedDict):
    winners: list[int]
    verdict: Html
    reveal: Html


class Table(TypedDict, total=False):
    """An update leaves out each part that is the same as when it was last sent."""

    game: str
    title: str
    stage: str
    stamp: str
    computers_stamp: str
    you: int | None
    owner: int | None
    short: int
    players: list[Player]
    visitors: list[Visitor]
    awaited: list[Awaited]
    seconds: float | None
    """The time until the deadline of the game's phase."""
    status: Html
    actions: list[str]
    asides: list[Choice]
    setup: Setup
    ways: Html
    layout: Layout
    question: Question | None
    ending: Ending | None
    moved_to: str


class Scorecard(TypedDict):
    title: Html
    lines: Html
    rows: list[list[str]]
    is_ending: bool
    has_won: bool


class Step(TypedDict):
    """The news of one move, or of no move, and the table as it stood afterwards."""

    lines: list[Html]
    secrets: NotRequired[list[int]]
    """The indexes of the lines that the page covers."""
    loud: NotRequired[list[int]]
    """The indexes of the lines that the page shows in a banner."""
    mover: NotRequired[int | None]
    """The seat that moved, or None for the deal."""
    layout: NotRequired[Layout]
    """The layout after this step, which is left out if it is the table's latest."""
    scorecard: NotRequired[Scorecard]


class Entry(TypedDict):
    """One note, as the page's log holds it."""

    id: int
    code: str
    steps: list[Step]
    hint: NotRequired[list[str]]


class Update(Entry):
    table: Table | None
    """None if the reader is not at the table `code`."""
    account: NotRequired[Account]


class Snapshot(TypedDict):
    language: str
    games: list[Game]
    account: Account
    tables: dict[str, Table]
    history: list[Entry]
    afresh: bool
    """True if `history` replaces the log. Otherwise `history` is what the page has missed."""


class Invitation(TypedDict):
    """A code that leads to no table has only its problem."""

    code: str
    problem: str
    title: NotRequired[str]
    blurb: NotRequired[str]
    owner: NotRequired[str]
    players: NotRequired[list[str]]
    joinable: NotRequired[bool]
    watchable: NotRequired[bool]


class LeftTable(TypedDict):
    code: str
    title: str


class Found(TypedDict):
    left: list[LeftTable]
    invitation: NotRequired[Invitation]
    clues: NotRequired[Html]
