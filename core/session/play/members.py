"""What a group remembers from one table to the next: its standings, and who wants telling."""

from collections.abc import Collection

from facedown.core.language.phrases import joined, phrase
from facedown.core.language.spans import mention
from facedown.core.session.context.context import Context
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.presenters.keyboards import anywhere
from facedown.core.session.records.chat import Chat, Member, Reach
from facedown.core.session.records.notes import Urgency
from facedown.core.session.showing import news

MEMBERS_KEPT = 200
"""The most lately active."""


def whole_group(context: Context, group: Chat) -> Chat:
    """Its topics share their members."""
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


def count_game(context: Context, sitting: Sitting, winners: Collection[int]) -> None:
    if not (group := context.chat(sitting.table.group or "")):
        return
    for number, seat in enumerate(sitting.table.seats):
        if seat.held and (person := context.chat(seat.person or "")):
            standing = member(context, group, person)
            standing.played, standing.won = standing.played + 1, standing.won + (number in winners)


def tell_of_opening(context: Context, sitting: Sitting) -> None:
    """In private if that is possible, since they may have muted the group."""
    table, unmet = sitting.table, []
    if not (group := context.chat(table.group or "")):
        return
    for id, each in whole_group(context, group).members.items():
        wanted, each.wants_next = each.wants_next, False
        if not wanted or not (person := context.chat(id)) or table.has(id):
            continue
        if person.reach is Reach.OPEN:
            text = phrase("There are seats for {game} in your group.", game=sitting.game.title)
            to = context.to(person)
            join = anywhere(to, phrase("Join"), f"sit {table.code}")
            to.post(
                joined(" ", [text, phrase("{JOIN} {code}", code=table.code)]), Urgency.NOW
            ).buttons = [[join]]
        else:
            unmet.append(mention(person.shown, person.id, person.address))
    if unmet:
        news.ring_group(sitting, phrase("{players}: you can join now.", players=unmet))


def move(context: Context, old: Chat, new: Chat) -> None:
    for id in old.members:
        if person := context.chat(id):
            person.profile.groups = [new.id if g == old.id else g for g in person.profile.groups]
    new.members, old.members = new.members | old.members, {}


def forget(context: Context, person: Chat) -> None:
    for group in filter(None, map(context.chat, person.profile.groups)):
        group.members.pop(person.id, None)
