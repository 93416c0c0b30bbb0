"""What is done when an input or a deadline hits a bug, or a plugin has gone or come back."""

from facedown.core.language.catalogue import known_language
from facedown.core.language.phrases import phrase
from facedown.core.session.commands import personal
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.context import Context
from facedown.core.session.context.setup import Setup
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.input import admission
from facedown.core.session.platforms import Gone, Input, Pressed, Receipt, Said
from facedown.core.session.play import deadlines, erasure, membership
from facedown.core.session.play.membership import Change
from facedown.core.session.play.settling import conclude
from facedown.core.session.records.chat import Chat, Reach, Source
from facedown.core.session.records.notes import Urgency
from facedown.core.session.records.table import FAULTS_TO_PARK, Table
from facedown.core.session.views import news

RETRY_TIMER = 30


def apologise(context: Context, platform: str, heard: Input) -> Receipt:
    if isinstance(heard, Gone):
        lose_anyway(context, context.chat_at(platform, heard.address), opted_out=heard.opted_out)
    if person := personal.asks_to_be_forgotten(context, platform, heard):
        _park_tables_of(context, person)
        erasure.erase_with_goodbye(context, person)
        return Receipt()
    if not isinstance(heard, Said | Pressed) or not heard.sender:
        return Receipt()
    address = heard.group or heard.sender
    if not (chat := context.known_at(platform, address)):
        chat = context.chat_at(platform, address)
        chat.address, chat.is_group, chat.reach = address, bool(heard.group), Reach.OPEN
        chat.set_language(known_language(heard.language), Source.PLATFORM)
    context.to(chat).post(phrase("Sorry, that hit a bug on my side. Nothing changed."), Urgency.NOW)
    person = context.known_at(platform, heard.sender) or chat
    actor = Actor(context, person, group=chat if heard.group else None)
    if sitting := actor.at(admission.table_named(heard)).sitting:
        count_fault(context, sitting.table)
    return Receipt()


def forget_anyway(context: Context, person: Chat) -> list[str]:
    _park_tables_of(context, person)
    return erasure.erase(context, person)


def reconcile_anyway(context: Context, code: str) -> None:
    """Parks a table whose reconciling hit a bug, and reconciles it without running its game."""
    if table := context.table(code):
        table.faults = FAULTS_TO_PARK
        _reconcile(context.sit(table))
        deadlines.park(context.sit(table))


def _park_tables_of(context: Context, person: Chat) -> None:
    """Parks a person's games, so that erasing them seats no stand-in and repeats no bug."""
    for sitting, _ in context.seats_of(person):
        if sitting.table.running:
            sitting.table.faults = FAULTS_TO_PARK
            deadlines.park(sitting)


def lose_anyway(context: Context, chat: Chat, *, opted_out: bool) -> None:
    """Records an opt-out or a lost chat, after handing its seats to stand-ins hit a bug."""
    chat.reach = Reach.OPTED_OUT if opted_out else Reach.GONE
    for table in context.tables_of(chat):
        count_fault(context, table)


def count_fault(context: Context, table: Table) -> None:
    table.faults += 1
    if table.parked and table.open:
        deadlines.park(context.sit(table))
    if table.deadline is not None:
        table.deadline = max(table.deadline, context.now + RETRY_TIMER)


# Plugins that have gone, or come back


def _missing(table: Table, setup: Setup) -> tuple[bool, list[str]]:
    platforms = {seat.platform for seat in table.seats if seat.held}
    return table.game not in setup.games, sorted(platforms - setup.traits.keys())


def has_plugins_changed(table: Table, setup: Setup) -> bool:
    return table.open and _missing(table, setup) != (table.game_missing, table.platforms_missing)


def reconcile_plugins(context: Context, code: str) -> None:
    if (table := context.table(code)) and has_plugins_changed(table, context.setup):
        _reconcile(context.sit(table))
    conclude(context)


def _reconcile(sitting: Sitting) -> None:
    table = sitting.table
    had_no_game, lacked = table.game_missing, table.platforms_missing
    table.game_missing, table.platforms_missing = _missing(table, sitting.setup)
    if table.game_missing and not had_no_game:
        deadlines.park(sitting)
    elif had_no_game and not table.game_missing:
        table.touched = sitting.now
        everyone = table.every_seat
        news.tell(sitting, phrase("{game} is back.", game=sitting.game.title), now=everyone)
    for seat in table.seats:
        if seat.platform in table.platforms_missing:
            if seat.present:
                membership.attend(sitting, seat, Change.IS_CUT_OFF)
        elif seat.platform in lacked and sitting.context.peek(seat.person).reach is Reach.OPEN:
            table.touched = sitting.now
            membership.attend(sitting, seat, Change.IS_REACHED)
