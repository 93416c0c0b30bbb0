"""A group's life across its tables: splitting and merging them, standings, and who wants a seat."""

from collections.abc import Collection
from itertools import count

from facedown.core.language.phrases import joined, phrase
from facedown.core.language.spans import mention
from facedown.core.session.context.context import Context
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import membership
from facedown.core.session.presenters.keyboards import anywhere
from facedown.core.session.records.chat import Chat, Member, Reach
from facedown.core.session.records.notes import Urgency
from facedown.core.session.records.table import Stage, Table
from facedown.core.session.views import news

MEMBERS_KEPT = 200
"""A group remembers this many of its most recently active members."""


def _dismiss_computers(table: Table, keep: int = 0) -> None:
    for seat in reversed(table.seats[:]):
        if not seat.person and len(table.seats) > keep:
            table.remove_seat(seat)


def _copy_bans(old: Table, new: Table) -> None:
    for person in filter(old.has_banned, old.visitors):
        membership.ban(new, person)


def split(sitting: Sitting) -> list[Sitting]:
    """Splits a lobby evenly into as few tables as possible. The owner keeps the first."""
    table, needed = sitting.table, sitting.tables_needed
    _dismiss_computers(table, keep=sitting.game.seats[-1])
    if needed == 1:
        return [sitting]
    seats = sitting.setup.random.sample(table.seats, len(table.seats))
    seats.sort(key=lambda seat: (seat.person != table.owner, not seat.present))
    others = [_another_like(sitting.context, table) for _ in range(1, needed)]
    for place, other in enumerate(others, 1):
        for seat in seats[place::needed]:
            membership.move_seat(seat, sitting, other)
    return [sitting, *others]


def _another_like(context: Context, first: Table) -> Sitting:
    table = (sitting := context.new_table(first.game)).table
    table.settings, table.deals = dict(first.settings), first.deals
    _copy_bans(first, table)
    if group := context.chat(first.group):
        taken = {each.number for each in context.tables_of(group)}
        table.number = next(number for number in count(1) if number not in taken)
        table.group, table.group_platform = group.id, group.platform
        group.focus(table.code)
    return sitting


def merge(sitting: Sitting) -> None:
    """Merges into this table each of the group's other tables that is between games."""
    context, table = sitting.context, sitting.table
    for other in [context.sit(each) for each in sitting.beside if each.between_games]:
        old = other.table
        _dismiss_computers(table)
        for seat in [seat for seat in old.seats if seat.held]:
            membership.move_seat(seat, other, sitting)
        for watcher in old.watchers:
            membership.move_visitor(watcher, other, sitting)
        if old.number < table.number:
            table.number, table.owners = old.number, [*dict.fromkeys(old.owners + table.owners)]
        _copy_bans(old, table)
        if group := context.chat(old.group):
            membership.part(other, group)
        old.enter(Stage.CLOSED, sitting.now)
        old.saved, old.moved_to = None, table.code


# Members


def whole_group(context: Context, group: Chat) -> Chat:
    """Returns the group that a topic belongs to, since its topics share their members."""
    return context.chat_at(group.platform, group.address.partition("/")[0])


def member(context: Context, group: Chat, person: Chat) -> Member:
    group = whole_group(context, group)
    found = group.members.pop(person.id, Member())
    group.members = dict([*group.members.items(), (person.id, found)][-MEMBERS_KEPT:])
    if group.id not in person.profile.groups:
        person.profile.groups.append(group.id)
    return found


def everyone_in(context: Context, group: Chat) -> list[tuple[Chat, Member]]:
    known = whole_group(context, group).members.items()
    return [(person, each) for id, each in known if (person := context.chat(id)) and person.address]


def count_game(sitting: Sitting, winners: Collection[int]) -> None:
    context = sitting.context
    if not (group := context.chat(sitting.table.group)):
        return
    for number, seat in enumerate(sitting.table.seats):
        if seat.held and (person := context.chat(seat.person)):
            standing = member(context, group, person)
            standing.played, standing.won = standing.played + 1, standing.won + (number in winners)


def tell_of_opening(sitting: Sitting) -> None:
    """Tells whoever said `NEXT`, in private if possible, since they may have muted the group."""
    context, table, unmet = sitting.context, sitting.table, []
    if not (group := context.chat(table.group)):
        return
    for id, each in whole_group(context, group).members.items():
        wanted, each.wants_next = each.wants_next, False
        if not wanted or not (person := context.chat(id)) or table.has(id):
            continue
        if person.reach is Reach.OPEN:
            seats = phrase("There are seats for {game} in your group.", game=sitting.game.title)
            to = context.to(person)
            join = anywhere(to, phrase("Join"), f"sit {table.code}")
            text = joined(" ", [seats, phrase("{JOIN} {code}", code=table.code)])
            to.post(text, Urgency.NOW).buttons = [[join]]
        else:
            unmet.append(mention(person.shown, person.id, person.address))
    if unmet:
        news.ring_group(sitting, phrase("{players}: you can join now.", players=unmet))
