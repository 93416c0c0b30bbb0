"""Stepping away from a seat or giving it up, and taking it back."""

from facedown.core.language.phrases import Text, phrase, when_typed
from facedown.core.language.refusals import Refusal
from facedown.core.language.slots import PlayerSlot
from facedown.core.language.verbs import Verb
from facedown.core.session.commands import joining
from facedown.core.session.commands.command import ANY_TABLE, Command, Needs
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import membership
from facedown.core.session.play.membership import Change
from facedown.core.session.records.notes import Footer, Urgency
from facedown.core.session.records.table import Stage, Table
from facedown.core.session.views import news
from facedown.core.session.views.replies import answer, show_next_step

LEAVE = Verb("leave", help=phrase("Give up your seat."), grave=True)
AWAY = Verb(
    "away",
    PlayerSlot(phrase("Who is away?"), optional=True),
    help=phrase("Have a stand-in play for you until you're {BACK}, or for a player you name."),
    grave=True,
)
BACK = Verb("back", help=phrase("Take your seat back from a stand-in."))


def unseat(sitting: Sitting, number: int, change: Change, farewell: Text) -> None:
    news.whisper(sitting, number, farewell, Urgency.NOW, Footer())
    membership.attend(sitting, sitting.table.seats[number], change)


@Command(LEAVE, Needs(ANY_TABLE, "visitor"))
def leave(actor: Actor) -> None:
    sitting, number = actor.at_table(), actor.seat
    farewell = phrase("You've left the table. {NEW} opens another.")
    if number is None:
        membership.dismiss(sitting, actor.person.id, farewell)
        return
    if sitting.table.stage is Stage.PLAYING:
        farewell = phrase("You've left the table. {BACK} gets you the same hand again.")
    unseat(sitting, number, Change.LEAVES, farewell)


def _is_present(actor: Actor) -> bool:
    return actor.seat is None or actor.table.seats[actor.seat].present


@Command(AWAY, Needs(ANY_TABLE), is_useful=_is_present)
def away(actor: Actor, whom: int | None = None) -> None:
    if whom is None or whom == actor.seat:
        answer(actor, when_typed(phrase("You're away until you say {BACK}.")))
        for sitting, number in actor.seats_meant:
            membership.attend(sitting, sitting.table.seats[number], Change.STEPS_AWAY)
    else:
        _replace(actor, whom)
    show_next_step(actor)


def _replace(actor: Actor, number: int) -> None:
    Needs(ANY_TABLE, "owner", without_owner=ANY_TABLE).require(actor)
    sitting = actor.at_table()
    seat, names = sitting.table.seats[number], sitting.table.names
    if not seat.held or seat.away:
        raise Refusal(phrase("The computer already plays for {player}.", player=names[number]))
    why = phrase("{player} has marked {other} as away.", player=actor.name, other=names[number])
    membership.attend(sitting, seat, Change.IS_REPLACED, why)
    sitting.repeat_footer(number)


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
        if table and table.stage is not Stage.CLOSED and not table.has_banned(person.id)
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
    found = _last_seat(actor) if seat is None else (actor.table, seat)
    return bool(found and all(_needs_them(*found)))


@Command(BACK, is_useful=_has_seat_to_take_back)
def back(actor: Actor) -> Actor | None:
    if not (found := _last_seat(actor)):
        if code := _table_that_knows(actor):
            return joining.join.run(actor, code)
        raise Refusal(phrase("You have no seat to go back to. Try {NEW}, or {JOIN} with a code."))
    if not actor.context.setup.can_play(actor.person, grouped=bool(actor.group)):
        return joining.ask_in_private(actor)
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
    return joining.return_to(actor, sitting, number)
