"""Coming to a table: taking a seat, taking it back, watching, and being let in."""

from contextlib import suppress

from facedown.core.language.lexicon import key
from facedown.core.language.phrases import joined, phrase, stacked
from facedown.core.language.refusals import Refusal
from facedown.core.language.sentences.matching import Offer
from facedown.core.language.slots import RestSlot
from facedown.core.language.verbs import Verb
from facedown.core.session.commands.command import (
    ANY_TABLE,
    NO_TABLE_HERE,
    CodeSlot,
    Command,
    NameSlot,
    Needs,
)
from facedown.core.session.context.actor import Actor, Participant
from facedown.core.session.context.limits import Limit
from facedown.core.session.context.settings import WATCHING
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import membership, seating, turns
from facedown.core.session.play.membership import Change
from facedown.core.session.presenters import wording
from facedown.core.session.presenters.keyboards import in_private
from facedown.core.session.records import names
from facedown.core.session.records.chat import Chat, Source
from facedown.core.session.records.notes import Footer, Movement, Urgency
from facedown.core.session.records.table import Phase, Place, Table, Visitor
from facedown.core.session.views import building, footers, news, replies
from facedown.core.session.views.replies import answer, ask, offer_seat, show_next_step

MOST_WATCHERS = 20
CLOSED_DOORS = phrase("That table has turned watching off.")
_BANNED = phrase("You were removed from that table. {NEW} opens one of your own.")

OWN_NAME = NameSlot(phrase("What shall I call you?"), optional=True)
_CODE = CodeSlot(phrase("What's the table's code?"), optional=True)
JOIN = Verb("join", _CODE, OWN_NAME, help=phrase("Take a seat."))
SIT = Verb(
    "sit", CodeSlot(phrase("Which table?")), help=phrase("Join from a group's link."), listed=False
)
BACK = Verb("back", help=phrase("Take your seat back from a stand-in."))
ADMIT = Verb(
    "admit",
    RestSlot(phrase("Whom?"), optional=True),
    help=phrase("Let in someone who is waiting, or who was removed."),
)
WATCH = Verb("watch", _CODE, help=phrase("Follow a table's play."))


def remember_name(actor: Actor, name: str) -> None:
    if names.is_reserved(name, actor.context.setup.reserved):
        raise Refusal(phrase("{name} means something else here. Pick another name.", name=name))
    actor.person.profile.name = name


def is_named(actor: Actor, typed: str | None) -> bool:
    if typed:
        remember_name(actor, typed)
    return bool(actor.person.profile.name or actor.via.name or actor.group)


def wanted_name(actor: Actor, otherwise: str = names.NAMELESS) -> str:
    given = names.first_name(actor.via.name, actor.language.lexicon)
    return actor.person.profile.name or given or otherwise


def find_table(actor: Actor, code: str) -> Table:
    if Limit.CODES.excess(actor, spend=0) >= 0:
        raise Refusal(Limit.CODES.refusal)
    table = actor.context.table(code)
    while table and table.phase is Phase.CLOSED and (group := table.group):
        # It may have been gathered into another of its group's tables.
        table = actor.context.table(table.moved_to)
        table = table if table and table.group == group else None
    if table and table.phase is not Phase.CLOSED:
        return table
    Limit.CODES.excess(actor)
    raise Refusal(
        phrase("No open table has the code {code}. Check it with whoever invited you.", code=code)
    )


def adopt_language(actor: Actor, table: Table) -> None:
    """Someone with no language of their own takes that of their first table's group or owner."""
    if not actor.person.profile.tables:
        theirs = actor.context.peek(table.group or table.owner or "").profile.language
        actor.person.set_language(theirs, Source.TABLE)


def is_free(actor: Actor) -> bool:
    """They have no seat in a game that is still to be dealt or finished."""
    return actor.seat is None or actor.at_table().table.between_games


@Command(
    JOIN,
    allows_anonymous=True,
    is_never_chat=True,
    is_useful=is_free,
    offers=lambda actor, _: [] if actor.group or actor.sitting else [Offer(JOIN(), {})],
    is_harmless_alone=True,
    is_plainly_meant=lambda actor, code, *_: bool(actor.context.table(code)),
)
def join(actor: Actor, code: str = "", typed: str | None = None, *, member: bool = False) -> Actor:
    person = actor.person
    if actor.group and not actor.sitting:
        raise Refusal(NO_TABLE_HERE)
    if actor.group and not actor.context.setup.can_play(person, grouped=True):
        return _ask_in_private(actor)
    is_watching = actor.sitting and actor.sitting.table.place_of(person.id) is Place.WATCHERS
    if not (actor.group or code or is_watching):
        return ask(actor, JOIN())
    named = find_table(actor, code) if code and not actor.group else actor.at_table().table
    table = (sitting := _likeliest(actor.context.sit(named), person.id)).table
    adopt_language(actor, table)
    in_group = (member or bool(actor.group)) and table.group_platform == person.platform
    grouped = in_group and bool(table.group)
    if table.has_banned(person.id):
        return _ask_back_in(actor, sitting, grouped=grouped)
    if (number := table.seat_of(person.id)) is not None:
        return _return_to(actor, sitting, number)
    if table.place_of(person.id) is Place.QUEUE:
        raise Refusal(wording.NEXT_DEAL)
    seating.check_has_room(sitting, person)
    if not is_named(actor, typed):
        return ask(actor, JOIN(table.code))
    seating.arrive(sitting, person, wanted_name(actor), grouped=grouped)
    return actor.focused_on(sitting)


@Command(SIT)
def sit(actor: Actor, code: str) -> Actor | None:
    return join.run(actor, code, member=True)


def _ask_in_private(actor: Actor) -> Actor:
    return offer_seat(actor, phrase("Press Join, so that I can send you your cards."))


def _likeliest(sitting: Sitting, person: str) -> Sitting:
    """Of a group's tables: the person's own, one that removed them, or the soonest to seat them."""

    def merit(each: Table) -> tuple[bool, ...]:
        is_soon = each.phase is Phase.LOBBY, each.between_games, bool(seating.computers_seat(each))
        return each.has(person), each.has_banned(person), each.seat_of(person) is not None, *is_soon

    return sitting.context.sit(max([sitting.table, *sitting.beside], key=merit))


def _ask_back_in(actor: Actor, sitting: Sitting, *, grouped: bool) -> Actor:
    visitor = sitting.table.visitors[actor.person.id]
    if not membership.start_asking(sitting.table, visitor):
        raise Refusal(_BANNED)
    visitor.grouped = grouped
    sitting.rename(visitor, wanted_name(actor))
    membership.remember(actor.person, sitting.table)
    question = phrase(
        "{player} was removed, and asks to come back. May they?", player=visitor.shown
    )
    seating.ask_owner(sitting, visitor, question)
    answer(actor, phrase("You were removed from that table, so I've asked its owner about you."))
    return actor


def _return_to(actor: Actor, sitting: Sitting, number: int) -> Actor:
    table, seat = sitting.table, sitting.table.seats[number]
    was_present = seat.present
    if seat.held:
        membership.attend(sitting, seat, Change.RETURNS)
        sitting.repeat_footer(number)
    else:
        seating.check_can_go_to(actor.context, actor.person, table)
        seating.arrive(sitting, actor.person, seat.name, grouped=seat.grouped)
    actor = actor.focused_on(sitting)
    if was_present:
        answer(actor, phrase("You have your seat, {player}.", player=table.names[number]))
    return actor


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
        if table and table.phase is not Phase.CLOSED and not table.has_banned(person.id)
        if (number := table.seat_of(person.id)) is not None
    )
    return max(places, key=lambda place: _needs_them(*place), default=None)


def _table_that_knows(actor: Actor) -> str | None:
    """Returns the code of their last table, if they have owned it or been removed from it."""
    id, table = actor.person.id, actor.context.table("".join(actor.person.profile.tables[-1:]))
    is_known = table and table.open and (id in table.owners or table.has_banned(id))
    return table.code if table and is_known and not actor.has_named_table else None


def _has_seat_to_take_back(actor: Actor) -> bool:
    seat = actor.seat
    found = _last_seat(actor) if seat is None else (actor.at_table().table, seat)
    return bool(found and all(_needs_them(*found)))


@Command(BACK, is_useful=_has_seat_to_take_back)
def back(actor: Actor) -> Actor | None:
    if not (found := _last_seat(actor)):
        if code := _table_that_knows(actor):
            return join.run(actor, code)
        raise Refusal(phrase("You have no seat to go back to. Try {NEW}, or {JOIN} with a code."))
    if not actor.context.setup.can_play(actor.person, grouped=bool(actor.group)):
        return _ask_in_private(actor)
    away = [
        (at, n) for at, n in actor.seats_meant if at.table.seats[n].away and not at.table.parked
    ]
    for sitting, number in away:
        membership.attend(sitting, sitting.table.seats[number], Change.RETURNS)
        sitting.repeat_footer(number)
    if away:
        return actor
    table, number = found
    sitting, table.faults = actor.context.sit(table), 0
    return _return_to(actor, sitting, number)


def who_is_asking(actor: Participant) -> Visitor | None:
    """Returns the last person whom the actor, as owner, has been asked to admit."""
    if (
        not (sitting := actor.sitting)
        or actor.seat is None
        or sitting.table.owner != actor.person.id
    ):
        return None
    return next(
        (each for each in reversed(sitting.table.visitors.values()) if each.is_asking), None
    )


def tables_in_charge_of(actor: Actor) -> list[Table]:
    """Whoever opened a group's lobby owns its first table, and answers for the rest too."""
    own = actor.at_table()
    return [own.table, *(own.beside if actor.via.is_admin or own.table.number == 1 else [])]


def _admissible(actor: Actor) -> list[tuple[Table, Visitor]]:
    """The likeliest comes first: whoever has last asked, or else last came or was last removed."""
    found = [
        (table, each)
        for table in reversed(tables_in_charge_of(actor))
        for each in table.visitors.values()
        if each.is_banned or each.place is Place.QUEUE
    ]
    return sorted(found, key=lambda each: (each[1].is_asking, not each[1].is_banned))[::-1]


def _visitor_named(actor: Actor, name: str) -> tuple[Sitting, Chat, Visitor]:
    found = [
        (key(each.name or person.shown), table, person, each)
        for table, each in _admissible(actor)
        if (person := actor.context.chat(each.person)) and person.profile.last_name
    ]
    for shown, table, person, visitor in sorted(found, key=lambda each: each[0] != key(name)):
        if shown.startswith(key(name)):
            return actor.context.sit(table), person, visitor
    raise Refusal(phrase("Nobody like that is waiting for a seat, or has been removed."))


@Command(ADMIT, Needs(ANY_TABLE, "owner"), is_useful=lambda actor: bool(_admissible(actor)))
def admit(actor: Actor, name: str = "") -> None:
    sitting, person, visitor = _visitor_named(actor, name)
    if visitor.is_banned:
        answer(actor, phrase("{player} may come back.", player=person.shown))
        _readmit(sitting, person, visitor)
    else:
        _give_computers_seat(sitting, person, visitor)
    show_next_step(actor)


def _readmit(sitting: Sitting, person: Chat, visitor: Visitor) -> None:
    """Someone who has asked to come back is seated. Anyone else is only invited."""
    table, context = sitting.table, sitting.context
    membership.lift_ban(sitting, person.id)
    if visitor.name and context.setup.can_play(person, grouped=visitor.grouped):
        with suppress(Refusal):
            if table.seat_of(person.id) is None:
                seating.check_has_room(sitting, person)
            else:
                seating.check_can_go_to(context, person, table)
            seating.arrive(sitting, person, visitor.name, grouped=visitor.grouped)
            return
    welcome = phrase("You're welcome back at that table: {JOIN} {code}", code=table.code)
    context.to(person).post(welcome, Urgency.NOW)


def _give_computers_seat(sitting: Sitting, person: Chat, visitor: Visitor) -> None:
    table, seat = sitting.table, seating.computers_seat(sitting.table)
    visitor.is_asking = False
    if not (seat and table.running and sitting.setup.can_play(person, grouped=visitor.grouped)):
        raise Refusal(phrase("{player} will have to wait for the next deal.", player=visitor.shown))
    computer, number = seat.name, table.seats.index(seat)
    membership.occupy(sitting, seat, person, visitor.name, grouped=visitor.grouped)
    text = phrase(
        "{player} takes {computer}'s seat.", player=table.names[number], computer=computer
    )
    news.tell(sitting, text, now=[table.owners_seat], but=number)
    seating.welcome(sitting, person, number)
    turns.prime(sitting, number)
    membership.catch_up(sitting, number)


def _check_may_watch(sitting: Sitting, person: str) -> None:
    table, others = sitting.table, sitting.beside
    if table.place_of(person) is Place.WATCHERS:
        raise Refusal(wording.WATCHING)
    if table.has(person):
        raise Refusal(phrase("You're at that table already."))
    if any(t.open and t.has(person) and t.place_of(person) is not Place.WATCHERS for t in others):
        raise Refusal(phrase("You have a seat at another of that group's tables."))
    if any(each.has_banned(person) for each in (table, *others)):
        raise Refusal(_BANNED)
    if sitting.value_of(WATCHING) == "off":
        raise Refusal(CLOSED_DOORS)
    if len(table.watchers) >= MOST_WATCHERS:
        raise Refusal(phrase("That table has its {count} watchers.", count=MOST_WATCHERS))


def _has_nothing_to_follow(actor: Actor) -> bool:
    return not actor.group and not (actor.sitting and actor.sitting.table.open)


@Command(WATCH, is_useful=_has_nothing_to_follow)
def watch(actor: Actor, code: str = "") -> Actor:
    context, person = actor.context, actor.person
    if actor.group and not code:
        raise Refusal(phrase("Everyone here sees the play. For a table elsewhere, add its code."))
    if not code:
        return ask(actor, WATCH())
    if actor.group:
        link = in_private(actor.here, phrase("Watch"), f"watch {code}")
        answer(actor, phrase("Send me that in our private chat."), [[link]])
        return actor
    sitting = context.sit(table := find_table(actor, code))
    adopt_language(actor, table)
    _check_may_watch(sitting, person.id)
    seating.check_can_go_to(context, person, table)
    seating.check_budget(context, person)
    seating.go_to(context, person, table)
    # The table is told first, so that the watcher does not hear of their own arrival.
    watcher = Visitor(person.id)
    sitting.rename(watcher, wanted_name(actor, names.NAMELESS_WATCHER))
    arrival = phrase("{player} is watching.", player=watcher.shown)
    movement = Movement(person.id, "watchers", "out", "in")
    news.tell(sitting, arrival, soon=[table.owners_seat], movement=movement)
    membership.place(sitting, person.id, Place.WATCHERS, watcher.name)
    to = sitting.to(person.id)
    if to.traits.pulled and table.seat_of(person.id) is not None:
        # A watcher's screen may be shared, and its history holds the hand that they have left.
        context.cleared.append(person.id)
    roll = wording.roll(building.public(sitting)) if table.saved else ""
    title = joined(": ", [sitting.game.title, roll])
    footer = Footer() if table.parked else footers.for_onlooker(sitting, to)
    to.post(
        stacked(title, wording.WATCHING, replies.way_to_another_language(to, person)),
        Urgency.NOW,
        footer,
    )
    return actor.focused_on(sitting)
