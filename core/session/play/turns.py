"""Running a table's game: the deal, each move and the computer players."""

from facedown.core.cards import DECK
from facedown.core.language.phrases import flourished, phrase, stacked
from facedown.core.language.refusals import refusal_is_a_bug
from facedown.core.language.verbs import Move
from facedown.core.session.context.context import Context
from facedown.core.session.context.settings import BOTS
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import ending
from facedown.core.session.records import log
from facedown.core.session.records.chat import Source
from facedown.core.session.records.notes import Urgency
from facedown.core.session.records.table import Phase
from facedown.core.session.showing import languages, news

LONGEST_RUN = 2000
"""Computer moves in a row after which a game is taken to be stuck in a loop."""
STOOD_IN_KEPT = 8


@refusal_is_a_bug
def deal(context: Context, sitting: Sitting, starter: int | None = None) -> None:
    table, game = sitting.table, sitting.game
    table.phase, table.deals, table.log = Phase.PLAYING, table.deals + 1, []
    table.slow, table.moved_to = False, None
    for number, seat in enumerate(table.seats):
        seat.stood_in = []
        prime(context, sitting, number)
    opening = phrase("{game}, with {players}.", game=game.title, players=table.names)
    news.tell(sitting, flourished("🃏", opening), headline=True)
    has_buttons = table.group and (traits := sitting.to_group().traits).buttons and traits.popups
    news.ring_group(
        sitting,
        phrase("Press My hand for your cards. Your turns come in private too.")
        if has_buttons
        else "",
    )
    news.announce(sitting, sitting.deal(starter), None)
    play_on(context, sitting)


def prime(context: Context, sitting: Sitting, number: int) -> None:
    """Give the game's primer to someone who has never had it."""
    game, person = sitting.game, context.chat(sitting.table.seats[number].person or "")
    if person and game.name not in person.profile.primed:
        has_been_told = person.profile.primed or person.profile.language_from is Source.CHOICE
        is_first = game.deck is DECK and not has_been_told
        person.profile.primed.append(game.name)
        letters = languages.card_letters(sitting.to_seat(number)) if is_first else ""
        news.whisper(sitting, number, stacked(game.primer, letters), Urgency.NOW)


def move_for(sitting: Sitting, number: int) -> Move:
    """Have the computer make a seat's move: its own, or a person's."""
    table, seat = sitting.table, sitting.table.seats[number]
    level = seat.level or sitting.value_of(BOTS)
    move = sitting.match.computer_move(number, level, stands_in=seat.person is not None)
    if seat.person:
        seat.stood_in = [*seat.stood_in[1 - STOOD_IN_KEPT :], log.entry(move.text(table.names))]
    make(sitting, number, move)
    return move


@refusal_is_a_bug
def make(sitting: Sitting, number: int, move: Move) -> None:
    """Apply one seat's move and tell of it. Nothing else happens until `play_on`."""
    news.announce(sitting, sitting.apply(number, move), number)
    sitting.table.faults = 0


@refusal_is_a_bug
def play_on(context: Context, sitting: Sitting) -> None:
    """Let the computer move until a person is awaited or the game ends."""
    table = sitting.table
    if not table.running:
        return
    match = sitting.match
    for _ in range(LONGEST_RUN):
        if outcome := match.outcome:
            ending.finish(context, sitting, outcome)
            return
        absent = [number for number in match.awaited if not table.seats[number].present]
        if not absent or table.paused:
            return
        move_for(sitting, absent[0])
    raise RuntimeError("the game never awaits a person")
