"""Putting people and computer players into seats."""

from collections.abc import Sequence

from facedown.core.language.phrases import Name, Text, joined, phrase, when_typed
from facedown.core.language.refusals import Refusal
from facedown.core.session.context.context import Context
from facedown.core.session.context.sitting import GAME_MISSING, Sitting
from facedown.core.session.context.timer import is_slow
from facedown.core.session.play import mixing
from facedown.core.session.presenters import wording
from facedown.core.session.records import names
from facedown.core.session.records.chat import Chat
from facedown.core.session.records.notes import Movement, Urgency
from facedown.core.session.records.seat import Presence, Seat
from facedown.core.session.records.table import Phase, Table
from facedown.core.session.showing import languages, news

ABANDONED = 600
"""Seconds of silence after which others may take over a group's lobby, or its paused game."""


def reopen(context: Context, sitting: Sitting) -> None:
    """After a game, a table becomes a lobby again as soon as anything about it is to change.

    Until then, `HAND` and `TABLE` still show how that game ended.
    """
    if not (table := sitting.table).between_games:
        return
    if not sitting.has_game:
        raise Refusal(GAME_MISSING)
    if table.phase is Phase.OVER:
        table.phase, table.saved, table.owner_heard = Phase.LOBBY, None, context.now
        table.log = [] if table.group else table.log  # A group's lobby shows the last line.
    for seat in [seat for seat in table.seats if seat.given_up]:
        table.remove_seat(seat)
    mixing.gather(context, sitting)
    if here := next((seat for seat in table.seats if seat.present), None):
        claim_if_ownerless(sitting, here)


def claim_if_ownerless(sitting: Sitting, seat: Seat) -> None:
    """An owner who went with nobody to follow them gives way to the next person to arrive."""
    table = sitting.table
    owners = [other for other in table.seats if other.person and other.person == table.owner]
    if not any(other.present or other.presence is Presence.EXPECTED for other in owners):
        table.hand_to(seat.person, sitting.time.now)


def claim_if_owner_is_silent(context: Context, sitting: Sitting, person: str) -> None:
    """A group has only the one lobby, so its owner must not hold it up for ever."""
    table = sitting.table
    is_silent = context.now - table.owner_heard >= ABANDONED and table.owner != person
    number = table.held_by(person)
    is_brisk = table.group and not is_slow(table, context.setup.traits)
    if is_silent and is_brisk and table.phase is Phase.LOBBY and number is not None:
        table.hand_to(person, context.now)
        news.tell(sitting, phrase("{player} now owns the table.", player=table.names[number]))


def arrival(players: Sequence[str]) -> Text:
    return phrase("{players} joined.", players=players)


def add_computer(sitting: Sitting, level: str | None = None, beside: Sequence[Table] = ()) -> Name:
    table = sitting.table
    tastes = [seat.taste for each in (table, *beside) for seat in each.seats]
    taste = min(range(len(names.COMPUTERS)), key=tastes.count)
    seat = table.add_seat(names.COMPUTERS[taste])
    seat.taste, seat.level = taste, level
    sitting.rename(seat, seat.name)
    return table.names[-1]


def computers_seat(table: Table) -> Seat | None:
    """The one that a person would take."""
    return next((seat for seat in reversed(table.seats) if seat.person is None), None)


def occupy(sitting: Sitting, seat: Seat, person: Chat, name: str, *, grouped: bool) -> None:
    sitting.table.drop_visitor(person.id)
    seat.person, seat.platform, seat.grouped = person.id, person.platform, grouped
    seat.taste, seat.level, seat.wins = None, None, 0
    is_here = sitting.setup.can_play(person, grouped=grouped)
    seat.presence = Presence.HERE if is_here else Presence.EXPECTED
    copy_profile(sitting, seat, person)
    sitting.rename(seat, name)
    claim_if_ownerless(sitting, seat)


def copy_profile(sitting: Sitting, seat: Seat, person: Chat) -> None:
    """A seat keeps these, so that a move need not read everyone's record."""
    seat.loud, seat.preferences = person.profile.loud, dict(person.profile.preferences)
    seat.language = person.profile.language
    sitting.reseat()


def rename(sitting: Sitting, number: int, wanted: str) -> None:
    table, seat, old = sitting.table, sitting.table.seats[number], sitting.table.names[number]
    sitting.rename(seat, wanted)
    if table.open and seat.name != old:
        renamed = phrase("{old} is now called {new}.", old=old, new=table.names[number])
        news.tell(sitting, renamed, but=number)


def join_lobby(
    context: Context, sitting: Sitting, person: Chat, name: str, *, grouped: bool
) -> None:
    """Seat someone, in place of a computer player if need be, and tell everyone."""
    table, made_way = sitting.table, None
    reopen(context, sitting)
    if len(table.seats) >= sitting.game.seats[-1] and (made_way := computers_seat(table)):
        table.remove_seat(made_way)
    owner = table.seat_of(table.owner or "")
    occupy(sitting, table.add_seat(name), person, name, grouped=grouped)
    player = table.names[-1]
    left = phrase("{player} makes way.", player=made_way.name) if made_way else ""
    text = joined(" ", [arrival([player]), left])
    movement = None if made_way else Movement(person.id, "lobby", "out", "in")
    news.tell(sitting, text, soon=[owner], but=player.seat, movement=movement)
    if table.group and not grouped and not sitting.group_has_card:
        sitting.to_group().post(wording.outsiders([player]), Urgency.NOW)
    welcome(sitting, person)


def welcome(sitting: Sitting, person: Chat) -> None:
    table, number = sitting.table, sitting.table.seat_of(person.id)
    assert number is not None
    greeting = phrase(
        "You're in, {player}! The game is {game}.",
        player=table.names[number],
        game=sitting.game.title,
    )
    news.whisper(sitting, number, joined(" ", [greeting, how_to_rename(person)]), Urgency.NOW)
    news.whisper(sitting, number, languages.way_out(sitting.to_seat(number), person), Urgency.NOW)
    if table.seats[number].grouped and not sitting.to_seat(number).traits.writes_first:
        where = phrase("You can go back to the group now. Your turns will come here too.")
        news.whisper(sitting, number, where, Urgency.NOW)


def how_to_rename(person: Chat) -> Text:
    """For someone's first table."""
    is_first = len(person.profile.tables) == 1
    return when_typed(phrase("{NAME} changes your name.")) if is_first else ""


def seat_guests(context: Context, sitting: Sitting) -> None:
    """A game has ended. Anyone who cannot be reached, or no longer fits, loses their place."""
    mixing.call_guests(context, table := sitting.table)
    for guest in table.waiting:
        table.drop_visitor(guest.person)
        person = context.chat(guest.person)
        if not person or not context.setup.can_play(person, grouped=guest.grouped):
            continue
        if sum(seat.held for seat in table.seats) < sitting.most_people:
            join_lobby(context, sitting, person, guest.name, grouped=guest.grouped)
        else:
            full = phrase(
                "Sorry, table {code} is full again. {NEW} opens another.", code=table.code
            )
            context.to(person).post(full, Urgency.NOW)
