"""People coming to a table and going from it.

Every such change goes through this file, which keeps each person's own list of tables in step.
What follows from a change, such as a stand-in's move or a new owner, is left to `settle`.
"""

from enum import Enum, auto

from facedown.core.language import marks
from facedown.core.language.phrases import Text, joined, phrase, stacked
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.presenters import wording
from facedown.core.session.records import log
from facedown.core.session.records.chat import Chat, Reach
from facedown.core.session.records.notes import Footer, Movement, Urgency
from facedown.core.session.records.table import (
    GROUP_SEATS,
    Place,
    Presence,
    Seat,
    Stage,
    Table,
    Visitor,
)
from facedown.core.session.views import footers, news

TABLES_REMEMBERED, COMPANY_REMEMBERED = 300, 60
MOST_ASKED = 2 * GROUP_SEATS
"""The most people that a table's owner is ever asked to admit."""


class Change(Enum):
    STEPS_AWAY = auto()
    IS_REPLACED = auto()
    IS_CUT_OFF = auto()
    IS_REACHED = auto()
    RETURNS = auto()
    LEAVES = auto()
    IS_REMOVED = auto()


_CUT_OFF = {Presence.EXPECTED, Presence.UNREACHABLE}
_HELD = {Presence.HERE, Presence.AWAY, Presence.REPLACED, *_CUT_OFF}
ATTENDANCE = {
    Change.STEPS_AWAY: ({Presence.HERE}, Presence.AWAY),
    Change.IS_REPLACED: ({Presence.HERE, *_CUT_OFF}, Presence.REPLACED),
    Change.IS_CUT_OFF: (_HELD, Presence.UNREACHABLE),
    Change.IS_REACHED: (_CUT_OFF, Presence.HERE),
    Change.RETURNS: ({*Presence} - {Presence.HERE}, Presence.HERE),
    Change.LEAVES: (_HELD, Presence.LEFT),
    Change.IS_REMOVED: ({*Presence}, Presence.REMOVED),
}
"""For each change, the states in which it can happen to a seat, and the state that it leads to."""


# Seats


def attend(sitting: Sitting, seat: Seat, change: Change, why: Text = "") -> None:
    """Applies a change to a seat, if it can happen now, and tells the table.

    `why` replaces the usual sentence about a departure.
    """
    table, was, (possible_from, presence) = sitting.table, seat.presence, ATTENDANCE[change]
    if was not in possible_from:
        return
    seat.presence, seat.wait, seat.missed = presence, None, 0
    _update_tables_of(sitting, seat.person)
    movement = Movement(seat.person or "", "seat", was, presence)
    if seat.present:
        if was is not Presence.EXPECTED and (table.open or was is Presence.LEFT):
            news.tell(sitting, phrase("{player} is back.", player=seat.shown), movement=movement)
            catch_up(sitting, table.seats.index(seat))
    elif table.open or (seat.given_up and table.is_warm(sitting.now)):
        if table.stage is Stage.LOBBY and seat.given_up:
            table.remove_seat(seat)
            movement = Movement(seat.person or "", "lobby", "in", "out")
        _tell_of_departure(sitting, seat, movement, why)


def _tell_of_departure(sitting: Sitting, seat: Seat, movement: Movement, why: Text) -> None:
    table, player = sitting.table, seat.shown
    sentences = [
        why
        or {
            Presence.UNREACHABLE: phrase("{player} can't be reached.", player=player),
            Presence.LEFT: phrase("{player} left.", player=player),
            Presence.REMOVED: phrase("{player} was removed.", player=player),
        }.get(seat.presence, phrase("{player} is away.", player=player))
    ]
    opted_out = seat.held and sitting.context.peek(movement.person).reach is Reach.OPTED_OUT
    if opted_out:
        sentences.append(phrase("They opted out, and must text {START} to return."))
    if table.stage is Stage.PLAYING:
        stand_in = phrase("A stand-in takes the seat.")
        sentences.append(wording.GAME_PAUSED if table.is_deserted else stand_in)
    # With every seat given up, the next deal may never come.
    for visitor in [] if table.seats_held else table.queue:
        warning = joined(" ", [wording.GAME_PAUSED, wording.START_AFRESH])
        sitting.to(visitor.person).post(warning, Urgency.NOW)
    everyone = table.every_seat if table.open else ()
    but = table.seats.index(seat) if opted_out else None
    news.tell(sitting, joined(" ", sentences), soon=everyone, but=but, movement=movement)


def catch_up(sitting: Sitting, number: int) -> None:
    """Shows someone the seat that the computer has been playing."""
    table, seat = sitting.table, sitting.table.seats[number]
    sitting.repeat_footer(number)
    if not table.running:
        return
    moves, seat.stood_in = [log.read(each, table.names) for each in seat.stood_in], []
    did = phrase("Your stand-in's last moves: {moves}.", moves=joined(", ", moves)) if moves else ""
    hand = footers.hand_and_secret(sitting, number)
    news.whisper_secret(sitting, number, stacked(did, hand), Urgency.NOW)


def occupy(sitting: Sitting, seat: Seat, person: Chat, name: str, *, grouped: bool) -> None:
    """Puts a person into a new seat, or into a computer player's."""
    seat.person, seat.platform, seat.grouped = person.id, person.platform, grouped
    seat.taste, seat.level, seat.wins, seat.turns = None, None, 0, 0
    can_play = sitting.setup.can_play(person, grouped=grouped)
    seat.presence = Presence.HERE if can_play else Presence.EXPECTED
    place(sitting, person.id, None)
    sitting.rename(seat, name)


def move_seat(seat: Seat, old: Sitting, new: Sitting) -> None:
    old.table.remove_seat(seat)
    new.rename(new.table.add_seat(seat.name, like=seat), seat.name)
    _update_tables_of(old, seat.person)
    _update_tables_of(new, seat.person)


# Visitors


def place(
    sitting: Sitting, person: str, where: Place | None, name: str = "", *, grouped: bool = False
) -> Visitor:
    """Puts someone in the queue or among the watchers, or takes them out of either."""
    visitors = sitting.table.visitors
    visitor = visitors.pop(person, Visitor(person))
    visitor.place, visitor.name, visitor.grouped, visitor.is_asking = where, "", grouped, False
    if where or visitor.is_banned or visitor.has_asked:
        visitors[person] = visitor
    if name:
        sitting.rename(visitor, name)
    _update_tables_of(sitting, person)
    return visitor


def move_visitor(visitor: Visitor, old: Sitting, new: Sitting) -> None:
    where, name, grouped = visitor.place, visitor.name, visitor.grouped
    place(old, visitor.person, None)
    place(new, visitor.person, where, name, grouped=grouped)


def dismiss(sitting: Sitting, person: str, farewell: Text) -> None:
    """Sends away a watcher, or someone in the queue."""
    if where := sitting.table.place_of(person):
        place(sitting, person, None)
        news.note_movement(sitting, Movement(person, where.value, "in", "out"))
        sitting.to(person).post(farewell, Urgency.NOW, Footer())


def ban(table: Table, person: str) -> None:
    if not table.has_banned(person):
        visitor = table.visitors[person] = table.visitors.pop(person, Visitor(person))
        visitor.is_banned, visitor.has_asked = True, False


def lift_ban(sitting: Sitting, person: str) -> None:
    """Lifts a ban at each of a group's tables, and drops any request to come back."""
    for table in (sitting.table, *sitting.beside):
        if table.has_banned(person):
            del sitting.context.sit(table).table.visitors[person]


def start_asking(table: Table, visitor: Visitor) -> bool:
    """Records a request to be admitted. Returns False if the owner may not be asked."""
    if visitor.has_asked or sum(each.has_asked for each in table.visitors.values()) >= MOST_ASKED:
        return False
    visitor.is_asking = visitor.has_asked = True
    return True


# A chat's own list of its tables


def _update_tables_of(sitting: Sitting, id: str | None) -> None:
    table, chat = sitting.table, sitting.context.chat(id)
    if not chat or table.has(chat.id) == (table.code in chat.at):
        return
    if table.code in chat.at:
        part(sitting, chat)
    else:
        chat.focus(table.code)
        remember(chat, table)


def release_everyone(sitting: Sitting) -> None:
    """Takes a closed table off each chat's list of tables."""
    for to, _ in sitting.audience():
        if chat := sitting.context.chat(to.chat):
            chat.drop(sitting.table.code)


def remember(person: Chat, table: Table) -> None:
    """Records that the person has been at the table, so that `FORGET ME` will look there."""
    earlier = [code for code in person.profile.tables if code != table.code]
    person.profile.tables = [*earlier[1 - TABLES_REMEMBERED :], table.code]


def remember_company(sitting: Sitting) -> None:
    """Records who has played with whom, so that they can invite each other."""
    seats = [seat for seat in sitting.table.seats if seat.held]
    for person in filter(None, (sitting.context.chat(seat.person) for seat in seats)):
        met = {marks.person_named(each): each for each in person.profile.company}
        for seat in seats:
            met.pop(seat.person or "", None)
            met[seat.person or ""] = marks.named(seat.name, seat.person)
        others = [name for id, name in met.items() if id not in ("", person.id)]
        person.profile.company = others[-COMPANY_REMEMBERED:]


def part(sitting: Sitting, chat: Chat) -> None:
    """Takes the table off a chat's list, and clears its buttons and any unsent footer there."""
    chat.drop(sitting.table.code)
    if not (to := sitting.to(chat.id)).traits.pulled:
        to.post("", Urgency.NOW if to.traits.edits else Urgency.HELD, Footer())


# The owner


def can_own(sitting: Sitting, seat: Seat) -> bool:
    if seat.presence is Presence.REPLACED:
        return seat.person == sitting.table.owner and not sitting.is_owner_absent
    return seat.presence in (Presence.HERE, Presence.EXPECTED)


def pass_claim(table: Table, giver: str, receiver: str) -> None:
    """Puts the receiver in the giver's place in `owners`, so an absent owner keeps their claim."""
    claims = (receiver if each == giver else each for each in table.owners)
    table.owners = list(dict.fromkeys(claims))


def choose_owner(sitting: Sitting) -> None:
    """Gives the table to the best claimant who can own it, or else to the next player."""
    table, was, seat = sitting.table, sitting.table.owner, sitting.table.owners_seat
    if seat is not None and table.seats[seat].present and table.owners[:1] == [was]:
        return  # A fast path, taken after nearly every command.
    able = [each.person for each in table.seats if each.person and can_own(sitting, each)]
    present = [each.person for each in table.seats if each.person and each.present]
    owner = next((each for each in (*table.owners, *present, *able) if each in able), None)
    if owner == was or (not owner and table.held_by(was or "") is not None):
        return
    # A new owner does not inherit the last one's silence.
    table.owner, table.owner_heard = owner, sitting.now
    if owner and owner not in table.owners:
        table.owners.append(owner)
    if was and owner:
        _tell_of_new_owner(sitting, was, owner)


def _tell_of_new_owner(sitting: Sitting, was: str, owner: str) -> None:
    """Announces a new owner. Between games that is worth a text only if the last is present."""
    table, old, new = sitting.table, sitting.table.held_by(was), sitting.table.owners_seat
    assert new is not None
    is_wanted = table.open or (old is not None and table.seats[old].present)
    text = phrase("{player} now owns the table.", player=table.names[new])
    if table.stage is Stage.LOBBY:
        news.record(sitting, text)  # A group's lobby shows only the last line of the log.
    if is_wanted or table.is_warm(sitting.now):
        movement = Movement("", "owner", was, owner)
        news.tell(sitting, text, soon=[old, new] if is_wanted else (), movement=movement)
