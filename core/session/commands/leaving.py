"""Giving up a seat, taking one away, and closing a table."""

from facedown.core.language.phrases import Text, phrase, when_typed
from facedown.core.language.refusals import Refusal
from facedown.core.language.verbs import Verb
from facedown.core.session.commands import watching
from facedown.core.session.commands.command import ANY_TABLE, Needs, Quirk, command
from facedown.core.session.commands.slots import AnyoneSlot
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.context import Context
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import ending, presence
from facedown.core.session.presenters import wording
from facedown.core.session.records.notes import Footer, Urgency
from facedown.core.session.records.seat import Guest, Presence, Watcher
from facedown.core.session.records.table import Phase
from facedown.core.session.showing import news
from facedown.core.session.showing.replies import answer, repeat_footer, show_next_step

LEAVE = Verb("leave", help=phrase("Give up your seat."), grave=True)
AWAY = Verb("away", help=phrase("Have a stand-in play for you until you're {BACK}."), grave=True)
KICK = Verb(
    "kick",
    AnyoneSlot(phrase("Remove whom?")),
    help=phrase("Remove a player or a watcher."),
    grave=True,
)
_JOIN_ANOTHER = phrase("{JOIN} gets you a seat at one of the others.")
CLOSE = Verb("close", help=phrase("End the table."), grave=True)


def _unseat(context: Context, sitting: Sitting, number: int, how: Presence, farewell: Text) -> None:
    seat = sitting.table.seats[number]
    news.whisper(sitting, number, farewell, Urgency.NOW, Footer())
    if seat.person and seat.held and (person := context.chat(seat.person)):
        person.drop(sitting.table.code)
    presence.go(context, sitting, number, how)


@command(LEAVE, Needs(ANY_TABLE, "guest"))
def leave(actor: Actor) -> None:
    sitting, number = actor.at_table(), actor.seat
    farewell = phrase("You've left the table. {NEW} opens another.")
    if number is None:
        _stop_visiting(actor, farewell)
        return
    if sitting.table.phase is Phase.PLAYING:
        farewell = phrase("You've left the table. {BACK} gets you the same hand again.")
    _unseat(actor.context, sitting, number, Presence.LEFT, farewell)


@command(AWAY, Needs(ANY_TABLE))
def away(actor: Actor) -> None:
    answer(actor, when_typed(phrase("You're away until you say {BACK}.")))
    for sitting, number in actor.seats_meant:
        if sitting.table.seats[number].present:
            presence.go(actor.context, sitting, number, Presence.IDLE)
    show_next_step(actor)


def _stop_visiting(actor: Actor, farewell: Text) -> None:
    """Someone who was removed stays on record as having asked, so that they cannot pester."""
    sitting, id = actor.at_table(), actor.person.id
    if id in sitting.table.kicked:
        answer(actor, farewell)
    else:
        watching.dismiss(actor.context, sitting, id, farewell)


def _remove_visitor(
    actor: Actor, sitting: Sitting, visitor: Guest | Watcher, farewell: Text
) -> None:
    sitting.table.kicked.append(visitor.person)
    watching.dismiss(actor.context, sitting, visitor.person, farewell)
    answer(actor, phrase("{player} was removed.", player=visitor.shown))
    show_next_step(actor)


def _whom(actor: Actor, whom: int | str) -> tuple[Sitting, int]:
    """A table, and a place among its seats and then its visitors."""
    context, own = actor.context, actor.at_table().table
    # Whoever opened a group's lobby owns its first table, and answers for the rest.
    tables = [own, *(context.beside(own) if actor.via.is_admin or own.number == 1 else [])]
    people = [
        (table, place, each.shown)
        for table in tables
        for place, each in enumerate(table.everyone)
        if table is own or each.person
    ]
    table, place, _ = people[AnyoneSlot.among(whom, [name for *_, name in people])]
    return context.sit(table), place


@command(KICK, Needs(ANY_TABLE, "owner or admin"))
def kick(actor: Actor, whom: int | str) -> None:
    sitting, number = _whom(actor, whom)
    table, own = sitting.table, sitting.table.seat_of(actor.person.id)
    farewell = phrase("The table's owner has removed you. {NEW} opens a table of your own.")
    if number >= len(table.seats):
        _remove_visitor(actor, sitting, table.visitors[number - len(table.seats)], farewell)
        return
    seat = table.seats[number]
    if number == own:
        raise Refusal(phrase("That's you. {LEAVE} gives up your seat."))
    if table.phase is Phase.PLAYING and (not seat.person or seat.person in table.kicked):
        raise Refusal(
            phrase("The computer already plays for {player}.", player=table.names[number])
        )
    if seat.person and seat.person not in table.kicked:
        table.kicked.append(seat.person)
    if seat.person and table.watcher(seat.person):  # They left the game, and stayed to watch it.
        watching.dismiss(actor.context, sitting, seat.person, farewell)
    _unseat(actor.context, sitting, number, Presence.KICKED, farewell)
    if not actor.group:
        answer(actor, when_typed(phrase("{ADMIT} lets them back in.")) if seat.person else "")
        repeat_footer(actor)


@command(CLOSE, Needs(ANY_TABLE, "owner or admin"), quirks=Quirk.ANONYMOUS)
def close(actor: Actor) -> None:
    context, sitting = actor.context, actor.at_table()
    if (seat := actor.seat) is not None:
        reason = phrase("{player} closed the table.", player=sitting.table.names[seat])
        others = any(each.open for each in context.beside(sitting.table))
        ending.close(context, sitting, reason, _JOIN_ANOTHER if others else wording.START_AFRESH)
        return
    for table in [sitting.table, *context.beside(sitting.table)]:
        ending.close(context, context.sit(table), phrase("An admin closed the table."))


COMMANDS = (leave, away, kick, close)
