"""People who cannot sit down at once: they came in mid-game, or they were removed."""

from facedown.core.language.lexicon import key
from facedown.core.language.phrases import Text, joined, phrase, stacked, when_typed
from facedown.core.language.refusals import Refusal
from facedown.core.session.commands import seats
from facedown.core.session.context.actor import Actor, Participant
from facedown.core.session.context.context import Context
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import places, presence, seating, turns
from facedown.core.session.presenters import wording
from facedown.core.session.presenters.keyboards import at_table
from facedown.core.session.records.chat import Chat
from facedown.core.session.records.notes import Movement, Urgency
from facedown.core.session.records.seat import Guest
from facedown.core.session.showing import languages, news
from facedown.core.session.showing.replies import answer


def _add(actor: Actor, sitting: Sitting, *, grouped: bool, asking: bool) -> Guest:
    guest = Guest(actor.person.id, seats.wanted_name(actor), grouped, asking)
    sitting.table.guests.append(guest)
    sitting.rename(guest, guest.name)
    return guest


def _ask_owner(actor: Actor, sitting: Sitting, guest: Guest, question: Text) -> None:
    table, context = sitting.table, actor.context
    if not (owner := context.chat(table.owner or "")):
        return
    asked = Participant(context, owner, sitting)
    to, how = asked.in_private, phrase("Reply OK if so.")
    # An OK would be taken for the answer to whatever else is open.
    if asked.has_yes_or_no or asked.thread.suggestion:
        how = phrase("Say {ADMIT} if so.")
    label = phrase("Let {player} in", player=guest.shown)
    button = at_table(to, table, label, f"admit {to.render(guest.shown)}")
    to.post(joined(" ", [question, when_typed(how)]), Urgency.NOW).buttons = [[button]]
    if (number := table.held_by(owner.id)) is not None and table.seats[number].wait:
        sitting.repeat_footer(number)


def queue(actor: Actor, sitting: Sitting, *, grouped: bool) -> None:
    table = sitting.table
    seat = seating.computers_seat(table) if table.running and not table.paused else None
    is_asking = bool(seat) and table.may_ask_about(actor.person.id)
    guest = _add(actor, sitting, grouped=grouped, asking=is_asking)
    arrival = phrase("{player} is waiting for the next deal.", player=guest.shown)
    news.tell(sitting, arrival, movement=Movement(guest.person, "queue", "out", "in"))
    sooner: Text = ""
    if seat and is_asking:
        parts = {"player": guest.shown, "computer": seat.name}
        _ask_owner(
            actor, sitting, guest, phrase("May {player} take {computer}'s seat now?", **parts)
        )
        sooner = phrase("I've asked if you may take {computer}'s seat now.", **parts)
    sentences = [phrase("That game is under way."), sooner, wording.NEXT_DEAL]
    if table.paused:
        sentences = [wording.GAME_PAUSED, wording.NEXT_DEAL, wording.START_AFRESH]
    to, text = actor.context.to(actor.person), joined(" ", sentences)
    to.post(stacked(text, languages.way_out(to, actor.person)), Urgency.NOW)


def ask_back_in(actor: Actor, sitting: Sitting, *, grouped: bool) -> None:
    """The owner is asked once, however often they try."""
    if sitting.table.guest(actor.person.id) or not sitting.table.may_ask_about(actor.person.id):
        raise Refusal(phrase("You were removed from that table. {NEW} opens one of your own."))
    guest = _add(actor, sitting, grouped=grouped, asking=True)
    places.remember(actor.person, sitting.table)
    question = phrase("{player} was removed, and asks to come back. May they?", player=guest.shown)
    _ask_owner(actor, sitting, guest, question)
    answer(actor, phrase("You were removed from that table, so I've asked its owner about you."))


def asking(actor: Participant) -> Guest | None:
    """Whom the sender, as owner, has last been asked about."""
    sitting = actor.sitting
    if not sitting or actor.seat is None or sitting.table.owner != actor.person.id:
        return None
    return next((guest for guest in reversed(sitting.table.guests) if guest.asking), None)


def named(actor: Actor, name: str) -> tuple[Chat, Guest | None]:
    """With no name: whoever has last asked, or else last came or was last removed."""
    table, last_to_ask = actor.at_table().table, asking(actor)
    ids = [*table.kicked, *(guest.person for guest in table.guests)]
    alike = []
    for id in reversed([*ids, last_to_ask.person] if last_to_ask else ids):
        if (person := actor.context.chat(id)) and person.address:
            guest = table.guest(id)
            shown = key(guest.name if guest else person.shown)
            if shown == key(name):
                return person, guest
            if shown.startswith(key(name)):
                alike.append((person, guest))
    if not alike:
        raise Refusal(phrase("Nobody like that is waiting for a seat, or has been removed."))
    return alike[0]


def take_computers_seat(context: Context, sitting: Sitting, person: Chat, guest: Guest) -> None:
    table, seat = sitting.table, seating.computers_seat(sitting.table)
    guest.asking = False
    if not (seat and table.running and context.setup.can_play(person, grouped=guest.grouped)):
        raise Refusal(phrase("{player} will have to wait for the next deal.", player=guest.shown))
    computer, number = seat.name, table.seats.index(seat)
    seating.occupy(sitting, seat, person, guest.name, grouped=guest.grouped)
    text = phrase(
        "{player} takes {computer}'s seat.", player=table.names[number], computer=computer
    )
    news.tell(sitting, text, now=[table.seat_of(table.owner or "")], but=number)
    seating.welcome(sitting, person)
    turns.prime(context, sitting, number)
    presence.catch_up(sitting, number)
    turns.play_on(context, sitting)
