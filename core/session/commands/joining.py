"""Taking a seat, or taking it back."""

from facedown.core.language.verbs import Refusal, Verb
from facedown.core.session import lobby, play, presence
from facedown.core.session.chat import Reach
from facedown.core.session.commands.command import NO_TABLE_HERE, command
from facedown.core.session.commands.seats import (
    NAME,
    add_seat,
    check_budget,
    check_free,
    is_named,
    take_up,
)
from facedown.core.session.commands.slots import CodeSlot
from facedown.core.session.limits import Limit
from facedown.core.session.notes import Button, Urgency
from facedown.core.session.sitting import Sitting
from facedown.core.session.table import Phase
from facedown.core.session.visit import Visit

JOIN = Verb("join", CodeSlot("What's the table's code?", optional=True), NAME, help="Take a seat.")


@command(JOIN)
def join(visit: Visit, code: str = "", typed: str | None = None, *, member: bool = False) -> None:
    if visit.group and not visit.found:
        raise Refusal(NO_TABLE_HERE)
    if visit.group and visit.person.reach is not Reach.OPEN:
        return _ask_in_private(visit)
    if not visit.group and not code:
        return visit.ask(JOIN())
    sitting = visit.sitting if visit.group else _find(visit, code)
    table = sitting.table
    grouped = (member or bool(visit.group)) and table.group_platform == visit.person.platform
    if visit.person.id in table.kicked:
        raise Refusal("You were removed from that table.")
    if (number := table.seat_of(visit.person.id)) is not None:
        return _return_to(visit, sitting, number)
    check_free(visit)
    if table.phase is not Phase.LOBBY:
        raise Refusal("That game has already started. NEW opens a table of your own.")
    if len(table.seats) >= sitting.game.seats[-1]:
        raise Refusal(f"That table is full: it seats {len(table.seats)}.")
    check_budget(visit)
    if not is_named(visit, typed):
        return visit.ask(JOIN(table.code))
    return _sit_down(visit, sitting, grouped=grouped and bool(table.group))


def _ask_in_private(visit: Visit) -> None:
    button = Button("Join", f"sit {visit.sitting.table.code}", "private")
    visit.answer("Press Join, so that I can send you your cards.", [[button]])


def _sit_down(visit: Visit, sitting: Sitting, *, grouped: bool) -> None:
    table, owner = sitting.table, sitting.table.seat_of(sitting.table.owner or "")
    seat = add_seat(visit, sitting, grouped=grouped)
    number = len(table.seats) - 1
    sitting.tell(f"{seat.name} joined.", soon=[owner], but=number)
    if table.group and not grouped and not sitting.group_has_card:
        sitting.tell_group(lobby.outsiders([seat.name]))
    sitting.whisper(
        number, f"You're in, {seat.name}! The game is {sitting.game.title}.", Urgency.NOW
    )
    if grouped:
        sitting.whisper(
            number, "Your cards will come here, and the news to the group.", Urgency.NOW
        )


def _find(visit: Visit, code: str) -> Sitting:
    if visit.excess(Limit.CODES, 0) >= 0:
        raise Refusal(Limit.CODES.refusal)
    table = visit.scene.table(code)
    if table and table.open:
        return visit.stage.sit(table)
    visit.excess(Limit.CODES)
    if table and table.phase is Phase.OVER:
        raise Refusal("That game has finished. Ask its owner to open a NEW table.")
    raise Refusal(f"No open table has the code {code}. Check it with whoever invited you.")


def _return_to(visit: Visit, sitting: Sitting, number: int) -> None:
    seat = sitting.table.seats[number]
    if not seat.held:
        check_free(visit)
        take_up(visit, sitting.table)
    if seat.present:
        visit.answer(f"You have your seat, {seat.name}.")
    else:
        presence.come_back(sitting, number)
    sitting.repeat.add(number)


@command(Verb("sit", CodeSlot("Which table?"), help="Join from a group's link.", listed=False))
def sit(visit: Visit, code: str) -> None:
    join.run(visit, code, member=True)


@command(Verb("back", help="Take your seat back from a stand-in."))
def back(visit: Visit) -> None:
    person = visit.person
    codes = [visit.group.table] if visit.group else person.profile.tables[:-6:-1]
    seats = (
        (table, number)
        for table in map(visit.scene.table, codes)
        if table and table.open and person.id not in table.kicked
        if (number := table.seat_of(person.id)) is not None
    )
    if not (found := next(seats, None)):
        raise Refusal("You have no seat to go back to. Try NEW, or JOIN with a code.")
    if person.reach is not Reach.OPEN:
        _ask_in_private(visit)
        return
    table, number = found
    sitting, parked = visit.stage.sit(table), table.parked
    table.faults = 0
    _return_to(visit, sitting, number)
    if parked:
        play.play_on(sitting)


COMMANDS = (join, sit, back)
