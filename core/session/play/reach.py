"""What follows when a person or a group can, or cannot, be reached."""

from facedown.core.language.phrases import phrase
from facedown.core.session.context import timers
from facedown.core.session.context.context import Context
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import membership, turns
from facedown.core.session.play.membership import Change
from facedown.core.session.records.chat import Chat, Reach
from facedown.core.session.records.hours import AWAKE_FOR
from facedown.core.session.records.notes import Ticket
from facedown.core.session.records.table import Place, Presence, Seat, Stage
from facedown.core.session.views import news


def mark_reachable(context: Context, chat: Chat) -> None:
    if chat.reach is not Reach.OPEN:
        chat.reach = Reach.OPEN
        for sitting, number in context.seats_of(chat):
            membership.attend(sitting, sitting.table.seats[number], Change.IS_REACHED)


def mark_unreachable(context: Context, chat: Chat, *, opted_out: bool) -> None:
    reach = Reach.OPTED_OUT if opted_out else Reach.GONE
    if chat.reach is not Reach.OPTED_OUT and (chat.reach is not reach or chat.blocked):
        chat.reach = reach
        for sitting in context.sittings_of(chat):
            if chat.is_group:
                _lose_group(sitting)
            elif (number := sitting.table.held_by(chat.id)) is not None:
                _lose_player(sitting, sitting.table.seats[number])
            elif sitting.table.place_of(chat.id) is Place.WATCHERS:
                membership.place(sitting, chat.id, None)
    if chat.is_group:
        context.cleared.append(chat.id)
        chat.live = {}


def _lose_player(sitting: Sitting, seat: Seat) -> None:
    """Cuts a seat off, unless its player can go on by panels, which need no prompt to be sent."""
    context = sitting.context
    if not context.setup.can_play(context.peek(seat.person), grouped=seat.grouped):
        membership.attend(sitting, seat, Change.IS_CUT_OFF)
    elif seat.wait and seat.wait.unsent:
        timers.start(context, Ticket(sitting.table.code, seat.wait.turn, seat.wait.unsent.posted))


def _lose_group(sitting: Sitting) -> None:
    table = sitting.table
    table.lost_group = table.group
    table.leave_group()
    if table.stage is Stage.LOBBY and sum(seat.present for seat in table.seats) < 2:
        reason = phrase("I can't write in that group or topic, so I've closed its table.")
        turns.close(sitting, reason)
    if not table.open:
        return
    for seat in table.seats[:]:
        if seat.presence is Presence.EXPECTED:
            membership.attend(sitting, seat, Change.LEAVES)
        elif seat.present and sitting.context.peek(seat.person).reach is Reach.GONE:
            _lose_player(sitting, seat)
    news.tell(sitting, phrase("I can't write in the group, so we carry on here."))


def regain_group(context: Context, group: Chat, person: Chat) -> None:
    """Returns a table to the group that it had lost, now that a player has written there."""
    for table in context.tables_of(person):
        if group.id not in (table.lost_group, table.group) or not table.open:
            continue
        if not table.group and all(t.number != table.number for t in context.tables_of(group)):
            table.group, table.lost_group = group.id, None
            group.focus(table.code)
            context.sit(table).wants_post = True
        number = table.held_by(person.id)
        if table.group and number is not None and context.setup.can_play(person, grouped=True):
            seat = table.seats[number]
            if seat.presence is Presence.UNREACHABLE and person.reach is Reach.GONE:
                seat.grouped = True
                membership.attend(context.sit(table), seat, Change.IS_REACHED)


def give_up_on(sitting: Sitting, seat: Seat) -> None:
    """Cuts off a player whose prompt cannot be sent. Their next message brings them back."""
    context = sitting.context
    membership.attend(sitting, seat, Change.IS_CUT_OFF)
    if (person := context.chat(seat.person)) and person.reach is Reach.OPEN:
        person.reach = Reach.GONE
        for other, number in context.seats_of(person):
            if other.table.seats[number].present:
                _lose_player(other, other.table.seats[number])


def open_window(context: Context, person: Chat) -> None:
    """Reopens `Traits.window` for someone who has just written, and resumes what has waited."""
    if not (window := context.setup.traits_of(person.platform).window):
        return
    if person.must_write_first(context.time.wall):
        context.woken.append(person.id)
        person.profile.questions = []  # An OK that is a day late agrees to nothing.
        for sitting, number in context.seats_of(person):
            if (wait := sitting.table.seats[number].wait) and wait.unsent:
                timers.begin_afresh(sitting, number, wait)
                sitting.repeat_footer(number)
    person.window_closes = context.time.wall + window


def mark_awake(context: Context, person: Chat) -> None:
    """Someone who has just written is awake, whatever their quiet hours say."""
    if not context.setup.pacing_enabled:
        return
    wall, (since, until) = context.time.wall, person.profile.awake
    if context.setup.hours_of(person).is_asleep(wall):
        context.woken.append(person.id)
    person.profile.awake = since if since <= wall < until else wall, wall + AWAKE_FOR


def move_group(context: Context, platform: str, old: str, new: str) -> None:
    before, after = context.chat_at(platform, old), context.chat_at(platform, new)
    after.address, after.is_group, after.reach = new, True, Reach.OPEN
    after.profile.language = before.profile.language or after.profile.language
    after.blocked |= before.blocked
    context.forwarded.append((before.id, after.id))
    for table in context.tables_of(before):
        table.group = after.id
        after.focus(table.code)
    for person in filter(None, map(context.chat, before.members)):
        person.profile.groups = [after.id if g == before.id else g for g in person.profile.groups]
    after.members |= before.members
    before.at, before.live, before.members = [], {}, {}
