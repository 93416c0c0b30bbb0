"""Taking a seat, or taking it back."""

from contextlib import suppress
from dataclasses import replace

from facedown.core.language.phrases import phrase
from facedown.core.language.refusals import Refusal
from facedown.core.language.slots import RestSlot
from facedown.core.language.verbs import Verb
from facedown.core.session.commands import guests, seats
from facedown.core.session.commands.command import ANY_TABLE, NO_TABLE_HERE, Needs, Quirk, command
from facedown.core.session.commands.slots import CodeSlot
from facedown.core.session.context.actor import Actor, Via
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
def join(actor: Actor, code: str = "", typed: str | None = None, *, member: bool = False) -> Actor:
    person = actor.person
    if actor.group and not actor.sitting:
        raise Refusal(NO_TABLE_HERE)
    if actor.group and not actor.context.setup.can_play(person, grouped=True):
        return _ask_in_private(actor)
    is_watching = actor.sitting and actor.sitting.table.watcher(person.id)
    if not (actor.group or code or is_watching):
        return ask(actor, JOIN())
    named = seats.find(actor, code) if code and not actor.group else actor.at_table().table
    sitting = _likeliest(actor, named)
    table = sitting.table
    seats.adopt_language(actor, sitting)
    in_group = (member or bool(actor.group)) and table.group_platform == person.platform
    return _arrive(actor, sitting, typed, grouped=in_group and bool(table.group))


def _arrive(actor: Actor, sitting: Sitting, typed: str | None, *, grouped: bool) -> Actor:
    table, person = sitting.table, actor.person
    if person.id in table.kicked:
        guests.ask_back_in(actor, sitting, grouped=grouped)
        return actor
    if (number := table.seat_of(person.id)) is not None:
        return _return_to(actor, sitting, number)
    if table.guest(person.id):
        raise Refusal(wording.NEXT_DEAL)
    seats.check_room(actor, table)
    people = sum(each.people for each in [table, *actor.context.beside(table)])
    if people >= (most := sitting.most_people):
        raise Refusal(
            phrase("That table is full: it seats {count}. {NEW} opens another.", count=most)
        )
    seats.check_budget(actor)
    if not seats.is_named(actor, typed):
        return ask(actor, JOIN(table.code))
    actor = seats.take_up(actor, table)
    if table.phase is Phase.PLAYING:
        guests.queue(actor, sitting, grouped=grouped)
    else:
        seating.join_lobby(
            actor.context, sitting, person, seats.wanted_name(actor), grouped=grouped
        )
    return actor


def _ask_in_private(actor: Actor) -> Actor:
    return offer_seat(actor, phrase("Press Join, so that I can send you your cards."))


def _likeliest(actor: Actor, table: Table) -> Sitting:
    """Of a group's tables: the sender's own, one that removed them, or the soonest to seat them."""
    id = actor.person.id

    def merit(each: Table) -> tuple[bool, ...]:
        has_computer = bool(seating.computers_seat(each))
        is_theirs = each.seat_of(id) is not None or bool(each.guest(id))
        is_soon = each.phase is Phase.LOBBY, each.between_games, has_computer
        return each.has(id), id in each.kicked, is_theirs, *is_soon

    return actor.context.sit(max([table, *actor.context.beside(table)], key=merit))


def _return_to(actor: Actor, sitting: Sitting, number: int) -> Actor:
    seat = sitting.table.seats[number]
    if not seat.held:
        seats.check_room(actor, sitting.table)
        seats.take_up(actor, sitting.table)
        seating.rename(sitting, number, actor.person.profile.name or seat.name)
    actor.person.focus(sitting.table.code)
    actor = replace(actor, sitting=sitting, asked_for=sitting.table.code)
    seating.copy_profile(sitting, seat, actor.person)
    sitting.repeat_footer(number)
    if seat.present:
        answer(actor, phrase("You have your seat, {player}.", player=sitting.table.names[number]))
    else:
        presence.come_back(actor.context, sitting, number)
    return actor


@command(SIT)
def sit(actor: Actor, code: str) -> Actor | None:
    return join.run(actor, code, member=True)


def _is_away(sitting: Sitting, number: int) -> bool:
    table = sitting.table
    return not table.parked and table.seats[number].presence is Presence.IDLE


def _needs_them(table: Table, number: int) -> tuple[bool, bool]:
    return table.open, table.parked or not table.seats[number].present


def _last_seat(actor: Actor) -> tuple[Table, int] | None:
    context, person = actor.context, actor.person
    recent = [*reversed(person.at), *person.profile.tables[:-6:-1]]
    codes = (
        actor.group.at if actor.group else [actor.asked_for] if actor.has_named_table else recent
    )
    places = (
        (table, number)
        for table in map(context.table, codes)
        if table and table.phase is not Phase.CLOSED and person.id not in table.kicked
        if (number := table.seat_of(person.id)) is not None
    )
    return max(places, key=lambda place: _needs_them(*place), default=None)


def has_seat_to_take_back(actor: Actor) -> bool:
    seat = actor.seat
    found = _last_seat(actor) if seat is None else (actor.at_table().table, seat)
    return bool(found and all(_needs_them(*found)))


@command(BACK)
def back(actor: Actor) -> Actor:
    context, person = actor.context, actor.person
    if away := [each for each in actor.seats_meant if _is_away(*each)]:
        for sitting, seat in away:
            sitting.repeat_footer(seat)
            presence.come_back(context, sitting, seat)
        return actor
    if not (found := _last_seat(actor)):
        raise Refusal(phrase("You have no seat to go back to. Try {NEW}, or {JOIN} with a code."))
    if not context.setup.can_play(person, grouped=bool(actor.group)):
        return _ask_in_private(actor)
    table, number = found
    sitting, parked = context.sit(table), table.parked
    table.faults = 0
    actor = _return_to(actor, sitting, number)
    if parked:
        turns.play_on(context, sitting)
    return actor


@command(ADMIT, Needs(ANY_TABLE, "owner"))
def admit(actor: Actor, name: str = "") -> None:
    sitting = actor.at_table()
    table, (person, guest) = sitting.table, guests.named(actor, name)
    if person.id not in table.kicked:
        assert guest
        guests.take_computers_seat(actor.context, sitting, person, guest)
        show_next_step(actor)
        return
    for each in (table, *actor.context.beside(table)):
        each.kicked = [id for id in each.kicked if id != person.id]
        each.asked_about = [id for id in each.asked_about if id != person.id]
    table.drop_visitor(person.id)
    answer(actor, phrase("{player} may come back.", player=person.shown))
    show_next_step(actor)
    with suppress(Refusal):
        if guest and actor.context.setup.can_play(person, grouped=guest.grouped):
            _arrive(
                Actor(actor.context, person, via=Via(guest.name)).at(),
                sitting,
                None,
                grouped=guest.grouped,
            )
            return
    welcome = phrase("You're welcome back at that table: {JOIN} {code}", code=table.code)
    actor.context.to(person).post(welcome, Urgency.NOW)


COMMANDS = (join, sit, back, admit)
