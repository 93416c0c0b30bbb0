"""A group's tables: one lobby is split for the deal, and gathered again after it."""

from itertools import count

from facedown.core.session.context.context import Context
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import places
from facedown.core.session.records.seat import Seat
from facedown.core.session.records.table import Phase, Table


def _move_seat(context: Context, seat: Seat, old: Table, new: Sitting) -> None:
    old.remove_seat(seat)
    new.rename(new.table.add_seat(seat.name, like=seat), seat.name)
    places.move(context, seat.person, old, new.table)


def _dismiss_computers(table: Table, keep: int = 0) -> None:
    for seat in reversed(table.seats[:]):
        if not seat.person and len(table.seats) > keep:
            table.remove_seat(seat)


def split(context: Context, sitting: Sitting) -> list[Sitting]:
    """Into as few tables as will do, as even as can be. The owner keeps the first."""
    table, needed = sitting.table, sitting.tables_needed
    _dismiss_computers(table, keep=sitting.game.seats[-1])
    if needed == 1:
        return [sitting]
    seats = context.setup.random.sample(table.seats, len(table.seats))
    seats.sort(key=lambda seat: (seat.person != table.owner, not seat.present))
    others = [_another_like(context, table) for _ in range(1, needed)]
    for place, other in enumerate(others, 1):
        other.table.hand_to(seats[place].person, context.now)
        for seat in seats[place::needed]:
            _move_seat(context, seat, table, other)
    return [sitting, *others]


def _another_like(context: Context, first: Table) -> Sitting:
    table = (sitting := context.new_table(first.game)).table
    table.settings, table.kicked, table.deals = dict(first.settings), first.kicked[:], first.deals
    if group := context.chat(first.group or ""):
        taken = {each.number for each in context.tables_of(group)}
        table.number = next(number for number in count(1) if number not in taken)
        table.group, table.group_platform = group.id, group.platform
        group.focus(table.code)
    return sitting


def call_guests(context: Context, table: Table) -> None:
    """Whoever waits at one of a group's tables is seated at the first to finish."""
    for other in context.beside(table):
        for guest in other.waiting:
            other.drop_visitor(guest.person)
            table.guests.append(guest)
            places.move(context, guest.person, other, table)


def gather(context: Context, sitting: Sitting) -> None:
    """Take in each of the group's tables that is between games."""
    table = sitting.table
    for other in [each for each in context.beside(table) if each.between_games]:
        _dismiss_computers(table)
        for seat in [seat for seat in other.seats if seat.held]:
            _move_seat(context, seat, other, sitting)
        for watcher in other.watchers[:]:
            other.drop_visitor(watcher.person)
            table.watchers.append(watcher)
            sitting.rename(watcher, watcher.name)
            places.move(context, watcher.person, other, table)
        table.kicked += [person for person in other.kicked if person not in table.kicked]
        if other.number < table.number:
            table.number = other.number
            table.hand_to(other.owner, context.now)
        other.phase, other.saved, other.moved_to = Phase.CLOSED, None, table.code
        other.deadline = None
        if group := context.chat(other.group or ""):
            places.part(context, group, other)
