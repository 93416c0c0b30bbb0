"""Taking a seat, or taking it back."""

from contextlib import suppress

from facedown.core.language.phrases import phrase
from facedown.core.language.refusals import Refusal
from facedown.core.language.slots import RestSlot
from facedown.core.language.verbs import Verb
from facedown.core.session.commands import guests, seats
from facedown.core.session.commands.command import ANY_TABLE, NO_TABLE_HERE, Needs, Quirk, command
from facedown.core.session.commands.slots import CodeSlot
from facedown.core.session.context.sender import Sender
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import presence, seating, turns
from facedown.core.session.presenters import wording
from facedown.core.session.records.notes import Urgency
from facedown.core.session.records.seat import Presence
from facedown.core.session.records.table import Phase, Table
from facedown.core.session.showing.replies import answer, ask, offer_seat, show_next_step

JOIN = Verb(
    "join",
    CodeSlot(phrase("What's the table's code?"), optional=True),
    seats.NAME,
    help=phrase("Take a seat."),
)
SIT = Verb(
    "sit", CodeSlot(phrase("Which table?")), help=phrase("Join from a group's link."), listed=False
)
ADMIT = Verb(
    "admit",
    RestSlot(phrase("Whom?"), optional=True),
    help=phrase("Let in someone who is waiting, or who was removed."),
)
BACK = Verb("back", help=phrase("Take your seat back from a stand-in."))


@command(JOIN, quirks=Quirk.ANONYMOUS | Quirk.NEVER_CHAT)
def join(sender: Sender, code: str = "", typed: str | None = None, *, member: bool = False) -> None:
    person = sender.person
    if sender.group and not sender.sitting:
        raise Refusal(NO_TABLE_HERE)
    if sender.group and not sender.context.setup.can_play(person, grouped=True):
        return _ask_in_private(sender)
    is_watching = sender.sitting and sender.sitting.table.watcher(person.id)
    if not (sender.group or code or is_watching):
        return ask(sender, JOIN())
    named = seats.find(sender, code) if code and not sender.group else sender.at_table().table
    sitting = _likeliest(sender, named)
    table = sitting.table
    seats.adopt_language(sender, sitting)
    in_group = (member or bool(sender.group)) and table.group_platform == person.platform
    return _arrive(sender, sitting, typed, grouped=in_group and bool(table.group))


def _arrive(sender: Sender, sitting: Sitting, typed: str | None, *, grouped: bool) -> None:
    table, person = sitting.table, sender.person
    if person.id in table.kicked:
        return guests.ask_back_in(sender, sitting, grouped=grouped)
    if (number := table.seat_of(person.id)) is not None:
        return _return_to(sender, sitting, number)
    if table.guest(person.id):
        raise Refusal(wording.NEXT_DEAL)
    seats.check_room(sender, table)
    people = sum(each.people for each in [table, *sender.context.beside(table)])
    if people >= (most := sitting.most_people):
        raise Refusal(
            phrase("That table is full: it seats {count}. {NEW} opens another.", count=most)
        )
    seats.check_budget(sender)
    if not seats.is_named(sender, typed):
        return ask(sender, JOIN(table.code))
    seats.take_up(sender, table)
    if table.phase is Phase.PLAYING:
        return guests.queue(sender, sitting, grouped=grouped)
    return seating.join_lobby(
        sender.context, sitting, person, seats.wanted_name(sender), grouped=grouped
    )


def _ask_in_private(sender: Sender) -> None:
    offer_seat(sender, phrase("Press Join, so that I can send you your cards."))


def _likeliest(sender: Sender, table: Table) -> Sitting:
    """Of a group's tables: the sender's own, one that removed them, or the soonest to seat them."""
    id = sender.person.id

    def merit(each: Table) -> tuple[bool, ...]:
        has_computer = bool(seating.computers_seat(each))
        is_theirs = each.seat_of(id) is not None or bool(each.guest(id))
        is_soon = each.phase is Phase.LOBBY, each.between_games, has_computer
        return each.has(id), id in each.kicked, is_theirs, *is_soon

    return sender.context.sit(max([table, *sender.context.beside(table)], key=merit))


def _return_to(sender: Sender, sitting: Sitting, number: int) -> None:
    seat = sitting.table.seats[number]
    if not seat.held:
        seats.check_room(sender, sitting.table)
        seats.take_up(sender, sitting.table)
        seating.rename(sitting, number, sender.person.profile.name or seat.name)
    sender.person.focus(sitting.table.code)
    sender.pinned = sitting.table.code
    seating.copy_profile(sitting, seat, sender.person)
    sitting.repeat_footer(number)
    if seat.present:
        answer(sender, phrase("You have your seat, {player}.", player=sitting.table.names[number]))
    else:
        presence.come_back(sender.context, sitting, number)


@command(SIT)
def sit(sender: Sender, code: str) -> None:
    join.run(sender, code, member=True)


def _is_away(sitting: Sitting, number: int) -> bool:
    table = sitting.table
    return not table.parked and table.seats[number].presence is Presence.IDLE


def _needs_them(table: Table, number: int) -> tuple[bool, bool]:
    return table.open, table.parked or not table.seats[number].present


def _last_seat(sender: Sender) -> tuple[Table, int] | None:
    context, person = sender.context, sender.person
    recent = [*reversed(person.at), *person.profile.tables[:-6:-1]]
    codes = sender.group.at if sender.group else [sender.pinned] if sender.chose else recent
    places = (
        (table, number)
        for table in map(context.table, codes)
        if table and table.phase is not Phase.CLOSED and person.id not in table.kicked
        if (number := table.seat_of(person.id)) is not None
    )
    return max(places, key=lambda place: _needs_them(*place), default=None)


def has_seat_to_take_back(sender: Sender) -> bool:
    seat = sender.seat
    found = _last_seat(sender) if seat is None else (sender.at_table().table, seat)
    return bool(found and all(_needs_them(*found)))


@command(BACK)
def back(sender: Sender) -> None:
    context, person = sender.context, sender.person
    if away := [each for each in sender.seats_meant if _is_away(*each)]:
        for sitting, seat in away:
            sitting.repeat_footer(seat)
            presence.come_back(context, sitting, seat)
        return
    if not (found := _last_seat(sender)):
        raise Refusal(phrase("You have no seat to go back to. Try {NEW}, or {JOIN} with a code."))
    if not context.setup.can_play(person, grouped=bool(sender.group)):
        _ask_in_private(sender)
        return
    table, number = found
    sitting, parked = context.sit(table), table.parked
    table.faults = 0
    _return_to(sender, sitting, number)
    if parked:
        turns.play_on(context, sitting)


@command(ADMIT, Needs(ANY_TABLE, "owner"))
def admit(sender: Sender, name: str = "") -> None:
    sitting = sender.at_table()
    table, (person, guest) = sitting.table, guests.named(sender, name)
    if person.id not in table.kicked:
        assert guest
        guests.take_computers_seat(sender.context, sitting, person, guest)
        show_next_step(sender)
        return
    for each in (table, *sender.context.beside(table)):
        each.kicked = [id for id in each.kicked if id != person.id]
        each.asked_about = [id for id in each.asked_about if id != person.id]
    table.drop_visitor(person.id)
    answer(sender, phrase("{player} may come back.", player=person.shown))
    show_next_step(sender)
    with suppress(Refusal):
        if guest and sender.context.setup.can_play(person, grouped=guest.grouped):
            _arrive(
                Sender(sender.context, person, guest.name), sitting, None, grouped=guest.grouped
            )
            return
    welcome = phrase("You're welcome back at that table: {JOIN} {code}", code=table.code)
    sender.context.to(person).post(welcome, Urgency.NOW)


COMMANDS = (join, sit, back, admit)
