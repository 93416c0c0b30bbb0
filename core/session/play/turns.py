"""Running a table's game: the deal, and each move."""

from facedown.core.cards import DECK
from facedown.core.language.phrases import Text, flourished, phrase, stacked
from facedown.core.language.refusals import refusal_is_a_bug
from facedown.core.language.verbs import Move
from facedown.core.session.context.settings import BOTS
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.records import log
from facedown.core.session.records.chat import Source
from facedown.core.session.records.notes import Urgency
from facedown.core.session.records.table import Phase
from facedown.core.session.views import languages, news

STOOD_IN_KEPT = 8


@refusal_is_a_bug
def deal(sitting: Sitting, starter: int | None, preface: Text) -> None:
    table, game = sitting.table, sitting.game
    table.enter(Phase.PLAYING, sitting.now)
    table.deals, table.log, table.slow, table.moved_to = table.deals + 1, [], False, None
    if preface:
        news.tell(sitting, preface)
    for number, seat in enumerate(table.seats):
        seat.stood_in = []
        prime(sitting, number)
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


def prime(sitting: Sitting, number: int) -> None:
    """Give the game's primer to someone who has never had it."""
    game, person = sitting.game, sitting.context.chat(sitting.table.seats[number].person or "")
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
    """Apply one seat's move and tell of it. Nothing else happens until `settle`."""
    news.announce(sitting, sitting.apply(number, move), number)
    sitting.table.faults = 0
