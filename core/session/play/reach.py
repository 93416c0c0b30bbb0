"""What follows when a person or a group can, or cannot, be reached."""

from facedown.core.language.phrases import phrase
from facedown.core.session.context.context import Context
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import ending, members, presence, timers
from facedown.core.session.records.chat import Chat, Reach
from facedown.core.session.records.hours import AWAKE_FOR
from facedown.core.session.records.notes import Ticket
from facedown.core.session.records.seat import Presence
from facedown.core.session.records.table import Phase
from facedown.core.session.showing import news

_CUT_OFF = (Presence.UNREACHABLE, Presence.EXPECTED)


def change(context: Context, chat: Chat, reach: Reach) -> None:
    if chat.reach is reach and not chat.blocked:
        return
    chat.reach = reach
    for sitting in context.sittings_of(chat):
        table, number = sitting.table, sitting.table.held_by(chat.id)
        if reach is Reach.OPEN:
            if number is not None and table.seats[number].presence in _CUT_OFF:
                presence.come_back(context, sitting, number)
        elif chat.is_group:
            _lose_group(context, sitting)
        elif number is not None:
            _lose_player(context, sitting, number, chat)
        elif table.watcher(chat.id):
            table.drop_visitor(chat.id)


def _lose_player(context: Context, sitting: Sitting, number: int, person: Chat) -> None:
    seat = sitting.table.seats[number]
    if not context.setup.can_play(person, grouped=seat.grouped):
        presence.go(context, sitting, number, Presence.UNREACHABLE)
    elif seat.wait and seat.wait.unsent:
        timers.start(context, Ticket(sitting.table.code, seat.wait.turn, seat.wait.unsent.posted))


def _lose_group(context: Context, sitting: Sitting) -> None:
    table = sitting.table
    table.leave_group()
    if table.phase is Phase.LOBBY and sum(seat.present for seat in table.seats) < 2:
        reason = phrase("I can't write in that group or topic, so I've closed its table.")
        ending.close(context, sitting, reason)
    if not table.open:
        return
    for seat in [seat for seat in table.seats if seat.presence is Presence.EXPECTED]:
        presence.go(context, sitting, table.seats.index(seat), Presence.LEFT)
    for seat in table.seats[:]:
        if (
            seat.present
            and (person := context.chat(seat.person or ""))
            and person.reach is Reach.GONE
        ):
            _lose_player(context, sitting, table.seats.index(seat), person)
    news.tell(sitting, phrase("I can't write in the group, so we carry on here."))


def note_awake(context: Context, person: Chat) -> None:
    """They have written."""
    if not context.setup.limited:
        return
    wall, (since, until) = context.time.wall, person.profile.awake
    if context.setup.hours_of(person).is_asleep(wall):
        context.woken.append(person.id)
    person.profile.awake = since if since <= wall < until else wall, wall + AWAKE_FOR


def lose(context: Context, chat: Chat, *, opted_out: bool) -> None:
    if chat.reach is not Reach.OPTED_OUT:
        change(context, chat, Reach.OPTED_OUT if opted_out else Reach.GONE)
    if chat.is_group:
        context.cleared.append(chat.id)
        chat.live = {}


def give_up(context: Context, sitting: Sitting, number: int) -> None:
    """A seat's prompt cannot be sent. Their next message brings them back."""
    person = context.chat(sitting.table.seats[number].person or "")
    presence.go(context, sitting, number, Presence.UNREACHABLE)
    if person and person.reach is Reach.OPEN:
        person.reach = Reach.GONE
        for other, seat in context.seats_of(person):
            if other.table.seats[seat].present:
                _lose_player(context, other, seat, person)


def move_group(context: Context, platform: str, old: str, new: str) -> None:
    before, after = context.chat_at(platform, old), context.chat_at(platform, new)
    after.address, after.is_group, after.reach = new, True, Reach.OPEN
    after.profile.language = before.profile.language or after.profile.language
    after.blocked |= before.blocked
    context.forwarded.append((before.id, after.id))
    for table in context.tables_of(before):
        table.group = after.id
        after.focus(table.code)
    members.move(context, before, after)
    before.at, before.live = [], {}
