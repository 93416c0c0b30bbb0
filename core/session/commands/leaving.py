"""Giving up a seat, taking one away, and handing over or closing a table."""

from facedown.core.language.phrases import Text, phrase, when_typed
from facedown.core.language.refusals import Refusal
from facedown.core.language.sentences.matching import Offer
from facedown.core.language.sentences.sentence import Sentence
from facedown.core.language.sentences.terms import Player
from facedown.core.language.slots import PlayerSlot
from facedown.core.language.verbs import Verb
from facedown.core.session.commands import joining
from facedown.core.session.commands.command import ANY_TABLE, LOBBY_ONLY, AnyoneSlot, Command, Needs
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import membership, turns
from facedown.core.session.play.membership import Change
from facedown.core.session.presenters import wording
from facedown.core.session.records.notes import Footer, Urgency
from facedown.core.session.records.table import Phase, Seat, Visitor
from facedown.core.session.views import news
from facedown.core.session.views.replies import answer, show_next_step

LEAVE = Verb("leave", help=phrase("Give up your seat."), grave=True)
AWAY = Verb(
    "away",
    PlayerSlot(phrase("Who is away?"), optional=True),
    help=phrase("Have a stand-in play for you until you're {BACK}, or for a player you name."),
    grave=True,
)
KICK = Verb(
    "kick",
    AnyoneSlot(phrase("Remove whom?")),
    help=phrase("Remove a player or a watcher."),
    grave=True,
)
OWNER = Verb(
    "owner",
    PlayerSlot(phrase("Hand the table to whom?")),
    help=phrase("Hand the table to another player."),
    grave=True,
)
CLOSE = Verb("close", help=phrase("End the table."), grave=True)
_JOIN_ANOTHER = phrase("{JOIN} gets you a seat at one of the others.")


def _unseat(sitting: Sitting, number: int, change: Change, farewell: Text) -> None:
    news.whisper(sitting, number, farewell, Urgency.NOW, Footer())
    membership.attend(sitting, sitting.table.seats[number], change)


@Command(LEAVE, Needs(ANY_TABLE, "visitor"))
def leave(actor: Actor) -> None:
    sitting, number = actor.at_table(), actor.seat
    farewell = phrase("You've left the table. {NEW} opens another.")
    if number is None:
        membership.dismiss(sitting, actor.person.id, farewell)
        return
    if sitting.table.phase is Phase.PLAYING:
        farewell = phrase("You've left the table. {BACK} gets you the same hand again.")
    _unseat(sitting, number, Change.LEAVES, farewell)


def _is_present(actor: Actor) -> bool:
    return actor.seat is None or actor.at_table().table.seats[actor.seat].present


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
    sitting, own = actor.seated()
    seat, names = sitting.table.seats[number], sitting.table.names
    if not seat.held or seat.away:
        raise Refusal(phrase("The computer already plays for {player}.", player=names[number]))
    why = phrase("{player} has marked {other} as away.", player=names[own], other=names[number])
    membership.attend(sitting, seat, Change.IS_REPLACED, why)
    sitting.repeat_footer(number)


def _whom(actor: Actor, whom: int | str) -> tuple[Sitting, Seat | Visitor]:
    own, tables = actor.at_table().table, joining.tables_in_charge_of(actor)
    people = [(t, each) for t in tables for each in t.everyone if t is own or each.person]
    table, found = people[AnyoneSlot.among(whom, [each.shown for _, each in people])]
    return actor.context.sit(table), found


@Command(KICK, Needs(ANY_TABLE, "owner", or_admin=True))
def kick(actor: Actor, whom: int | str) -> None:
    sitting, found = _whom(actor, whom)
    table, person, shown = sitting.table, found.person, found.shown
    if isinstance(found, Seat) and person == actor.person.id:
        raise Refusal(phrase("That's you. {LEAVE} gives up your seat."))
    if table.phase is Phase.PLAYING and (not person or table.has_banned(person)):
        raise Refusal(phrase("The computer already plays for {player}.", player=shown))
    farewell = phrase("The table's owner has removed you. {NEW} opens a table of your own.")
    if person:
        membership.ban(table, person)
        membership.dismiss(sitting, person, farewell)
    if isinstance(found, Visitor):
        answer(actor, phrase("{player} was removed.", player=shown))
    else:
        _unseat(sitting, table.seats.index(found), Change.IS_REMOVED, farewell)
        if person and not actor.group:
            answer(actor, when_typed(phrase("{ADMIT} lets them back in.")))
    show_next_step(actor)


def _has_company(actor: Actor) -> bool:
    return sum(seat.held for seat in actor.at_table().table.seats) > 1


def _new_owners_on_offer(actor: Actor, sentence: Sentence) -> list[Offer]:
    """A sentence that names nobody, like "the host is slow", must not ask who gets the table."""
    others = actor.other_players
    is_named = any(mark.meaning.seat in others for mark in sentence.find(Player))
    return [Offer(OWNER(), others)] if is_named else []


@Command(OWNER, Needs(ANY_TABLE, "owner"), is_useful=_has_company, offers=_new_owners_on_offer)
def owner(actor: Actor, number: int) -> None:
    sitting = actor.at_table()
    seat = sitting.table.seats[number]
    if number == actor.seat:
        raise Refusal(phrase("You already own the table. Name another player."))
    if not seat.person or not membership.can_own(sitting, seat):
        raise Refusal(
            phrase("{player} can't take the table. Name a person who is here.", player=seat.shown)
        )
    membership.pass_claim(sitting.table, actor.person.id, seat.person)
    show_next_step(actor)


@Command(
    CLOSE,
    Needs(ANY_TABLE, "owner", or_admin=True, without_owner=LOBBY_ONLY),
    allows_anonymous=True,
    is_an_exclamation=True,
)
def close(actor: Actor) -> None:
    sitting = actor.at_table()
    if (seat := actor.seat) is not None:
        reason = phrase("{player} closed the table.", player=sitting.table.names[seat])
        others = any(each.open for each in sitting.beside)
        turns.close(sitting, reason, _JOIN_ANOTHER if others else wording.START_AFRESH)
        return
    for table in [sitting.table, *sitting.beside]:
        turns.close(actor.context.sit(table), phrase("An admin closed the table."))
