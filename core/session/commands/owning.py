"""What a table's owner does: removing and admitting people, handing over, and closing."""

from contextlib import suppress
from typing import Any

from facedown.core.language.lexicon import name_key
from facedown.core.language.phrases import phrase, when_typed
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Refusal, Unreadable
from facedown.core.language.sentences.matching import Offer
from facedown.core.language.sentences.sentence import Sentence
from facedown.core.language.sentences.terms import Player
from facedown.core.language.slots import PlayerSlot, RestSlot
from facedown.core.language.verbs import Names, Verb
from facedown.core.session.commands.command import ANY_TABLE, LOBBY_ONLY, Command, Needs
from facedown.core.session.commands.leaving import unseat
from facedown.core.session.context.actor import Actor, Participant
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import membership, seating, turns
from facedown.core.session.play.membership import Change
from facedown.core.session.presenters import wording
from facedown.core.session.records.chat import Chat
from facedown.core.session.records.notes import Urgency
from facedown.core.session.records.table import Place, Seat, Stage, Table, Visitor
from facedown.core.session.views import news
from facedown.core.session.views.replies import answer, show_next_step


class AnyoneSlot(PlayerSlot):
    """Reads a seat named in full. Any other word is kept as typed, since it may name a visitor."""

    def read(self, reader: Reader, names: Names) -> Any:
        start = reader.at
        with suppress(Unreadable):
            seat = super().read(reader, names)
            if name_key(reader.line[start : reader.at]).endswith(name_key(names[seat])):
                return seat
        reader.at = start
        if (word := self._word(reader))[:1].isalpha():
            return word
        reader.at = start
        return super().read(reader, names)

    def spell(self, value: int | str, names: Names) -> str:
        return value if isinstance(value, str) else names[value]

    @staticmethod
    def among(value: int | str, names: Names) -> int:
        return value if isinstance(value, int) else PlayerSlot("").read(Reader(value), names)


KICK = Verb(
    "kick",
    AnyoneSlot(phrase("Remove whom?")),
    help=phrase("Remove a player or a watcher."),
    grave=True,
)
ADMIT = Verb(
    "admit",
    RestSlot(phrase("Whom?"), optional=True),
    help=phrase("Let in someone who is waiting, or who was removed."),
)
OWNER = Verb(
    "owner",
    PlayerSlot(phrase("Hand the table to whom?")),
    help=phrase("Hand the table to another player."),
    grave=True,
)
CLOSE = Verb("close", help=phrase("End the table."), grave=True)
_JOIN_ANOTHER = phrase("{JOIN} gets you a seat at one of the others.")


def _tables_in_charge_of(actor: Actor) -> list[Table]:
    """Returns the actor's table, and the group's others if they are an admin or own its first."""
    own = actor.at_table()
    return [own.table, *(own.beside if actor.via.is_admin or own.table.number == 1 else [])]


def _whom(actor: Actor, whom: int | str) -> tuple[Sitting, Seat | Visitor]:
    own, tables = actor.table, _tables_in_charge_of(actor)
    people = [(t, each) for t in tables for each in t.everyone if t is own or each.person]
    table, found = people[AnyoneSlot.among(whom, [each.shown for _, each in people])]
    return actor.context.sit(table), found


@Command(KICK, Needs(ANY_TABLE, "owner", or_admin=True))
def kick(actor: Actor, whom: int | str) -> None:
    sitting, found = _whom(actor, whom)
    table, person, shown = sitting.table, found.person, found.shown
    if isinstance(found, Seat) and person == actor.person.id:
        raise Refusal(phrase("That's you. {LEAVE} gives up your seat."))
    if table.stage is Stage.PLAYING and (not person or table.has_banned(person)):
        raise Refusal(phrase("The computer already plays for {player}.", player=shown))
    farewell = phrase("The table's owner has removed you. {NEW} opens a table of your own.")
    if person:
        membership.ban(table, person)
        membership.dismiss(sitting, person, farewell)
    if isinstance(found, Visitor):
        answer(actor, phrase("{player} was removed.", player=shown))
    else:
        unseat(sitting, table.seats.index(found), Change.IS_REMOVED, farewell)
        if person and not actor.group:
            answer(actor, when_typed(phrase("{ADMIT} lets them back in.")))
    show_next_step(actor)


def who_is_asking(actor: Participant) -> Visitor | None:
    """Returns the last person whom the actor, as owner, has been asked to admit."""
    is_owner = actor.seat is not None and actor.table.owner == actor.person.id
    visitors = reversed(actor.table.visitors.values()) if is_owner else ()
    return next((each for each in visitors if each.is_asking), None)


def _admissible(actor: Actor) -> list[tuple[Table, Visitor]]:
    """Lists the banned and the queue: first those asking, then the queue, each newest first."""
    found = [
        (table, each)
        for table in reversed(_tables_in_charge_of(actor))
        for each in table.visitors.values()
        if each.is_banned or each.place is Place.QUEUE
    ]
    return sorted(found, key=lambda each: (each[1].is_asking, not each[1].is_banned))[::-1]


def _visitor_named(actor: Actor, name: str) -> tuple[Sitting, Chat, Visitor]:
    found = [
        (name_key(each.name or person.shown), table, person, each)
        for table, each in _admissible(actor)
        if (person := actor.context.chat(each.person)) and person.profile.last_name
    ]
    for shown, table, person, visitor in sorted(found, key=lambda each: each[0] != name_key(name)):
        if shown.startswith(name_key(name)):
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
    """Lifts a ban. Someone who has asked to come back is seated, and anyone else is invited."""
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


def _has_company(actor: Actor) -> bool:
    return actor.table.seats_held > 1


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
    if actor.seat is not None:
        reason = phrase("{player} closed the table.", player=actor.name)
        others = any(each.open for each in sitting.beside)
        turns.close(sitting, reason, _JOIN_ANOTHER if others else wording.START_AFRESH)
        return
    for table in [sitting.table, *sitting.beside]:
        turns.close(actor.context.sit(table), phrase("An admin closed the table."))
