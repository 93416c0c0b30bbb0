"""Opening a table, and taking or giving up a seat at one."""

from facedown.core.games.match import AnyGame
from facedown.core.language.slots import PlayerSlot, unreadable
from facedown.core.language.text import listing
from facedown.core.language.verbs import Refusal, Verb
from facedown.core.session import feet, names, play, presence
from facedown.core.session.chat import Reach
from facedown.core.session.commands.command import ANY_TABLE, OPEN, Needs, command
from facedown.core.session.commands.slots import CodeSlot, GameSlot, NameSlot
from facedown.core.session.keyboards import anywhere
from facedown.core.session.limits import Limit
from facedown.core.session.notes import Button, Foot, Keyboard, Urgency
from facedown.core.session.sitting import Sitting
from facedown.core.session.table import Phase, Presence, Seat, Table
from facedown.core.session.visit import Visit

ABANDONED = 600
"""Seconds of silence after which `NEW` may replace a group's lobby, or its paused game."""
TABLES_REMEMBERED = 300

_NAME = NameSlot("What shall I call you?", optional=True)
NEW = Verb("new", GameSlot("Which game?", optional=True), _NAME, help="Open a table.")
JOIN = Verb("join", CodeSlot("What's the table's code?", optional=True), _NAME, help="Take a seat.")


def game_named(visit: Visit, name: str) -> AnyGame:
    games = visit.scene.venue.games
    if name not in games:
        raise unreadable(name, f"isn't a game here. I know {listing(list(games))}.", games)
    return games[name]


def game_buttons(visit: Visit) -> Keyboard:
    return [[anywhere(game.title, f"new {game.name}")] for game in visit.scene.venue.games.values()]


def check_budget(visit: Visit) -> None:
    if visit.person.platform in visit.scene.moment.near_budget:
        raise Refusal("I'm nearly out of texts for today, so no new games until midnight UTC.")


def remember_name(visit: Visit, name: str) -> None:
    if names.is_reserved(name, visit.commands):
        raise Refusal(f"{name} means something else here. Pick another name.")
    visit.person.profile.name = name


def _is_named(visit: Visit, typed: str | None) -> bool:
    if typed:
        remember_name(visit, typed)
    return bool(visit.person.profile.name or visit.known_as or visit.group)


def _check_free(visit: Visit) -> None:
    sitting = visit.stage.sitting_of(visit.person)
    if sitting and sitting.table.open:
        where = "another table" if visit.group else f"table {sitting.table.code}"
        raise Refusal(f"You already have a seat at {where}. LEAVE it first.")


def _take_up(visit: Visit, table: Table) -> None:
    """Make this the person's one table."""
    person = visit.person
    old = visit.stage.sitting_of(person)
    if old and old.table is not table and (number := old.table.seat_of(person.id)) is not None:
        presence.go(old, number, Presence.LEFT)
    person.table, table.touched = table.code, visit.scene.now
    earlier = [code for code in person.profile.tables if code != table.code]
    person.profile.tables = [*earlier[1 - TABLES_REMEMBERED :], table.code]


def _add_seat(visit: Visit, sitting: Sitting, *, grouped: bool) -> Seat:
    person, table = visit.person, sitting.table
    wanted = person.profile.name or names.first_name(visit.known_as) or "Player"
    seat = Seat(
        names.unique(wanted, table.names, visit.commands),
        person.id,
        person.platform,
        presence=Presence.HERE if person.reach is Reach.OPEN else Presence.EXPECTED,
        grouped=grouped,
        loud=person.profile.loud,
        preferences=dict(person.profile.preferences),
    )
    _take_up(visit, table)
    table.seats.append(seat)
    table.owner, sitting.changed = table.owner or person.id, True
    return seat


@command(NEW)
def new(visit: Visit, name: str = "", typed: str | None = None) -> None:
    scene, group = visit.scene, visit.group
    old = visit.found if group and visit.found and visit.found.table.open else None
    if old and (
        (old.table.phase is Phase.PLAYING and not old.table.paused and not old.table.parked)
        or scene.now - old.table.touched < ABANDONED
    ):
        raise Refusal("There's already a table here. Its owner or an admin can CLOSE it.")
    if not old or visit.seated is None:
        _check_free(visit)
    check_budget(visit)
    if not name and not group:
        if not visit.has_buttons:
            visit.answer("\n".join(f"{g.name}: {g.blurb}" for g in scene.venue.games.values()))
        return visit.ask(NEW(), game_buttons(visit))
    game = game_named(visit, name or next(iter(scene.venue.games)))
    if not _is_named(visit, typed):
        return visit.ask(NEW(game.name))
    visit.spend(Limit.TABLES)
    if old:
        play.close(old, f"Table {old.table.code} was abandoned, so I've cleared it.")
        old.table.leave_group()
    return _open(visit, game)


def _open(visit: Visit, game: AnyGame) -> None:
    scene, group = visit.scene, visit.group
    while scene.table(code := names.new_code(scene.venue.random)):
        pass
    if group and visit.found:
        visit.found.table.leave_group()
    table = scene.tables[code] = Table(code, game.name, scene.now)
    sitting = visit.stage.sit(table)
    sitting.changed = True
    if group:
        group.table, table.group, table.group_platform = code, group.id, group.platform
    if not visit.anonymous:
        _add_seat(visit, sitting, grouped=bool(group))
    visit.look()
    if not sitting.group_has_card:
        ways = scene.venue.invitations(code).values()
        opening = f"Join my game of {game.title}!" if ways else f"{game.title}. Friends can JOIN."
        visit.answer("\n".join([opening, f"Code: {code}", *ways]))
    if visit.anonymous:
        visit.answer("I can't tell who you are. Press Join to take a seat.")
    elif not group:
        visit.repeat_foot()


@command(JOIN)
def join(visit: Visit, code: str = "", typed: str | None = None, *, member: bool = False) -> None:
    if visit.group and not visit.found:
        raise Refusal("There's no table here. NEW opens one.")
    if visit.group and visit.person.reach is not Reach.OPEN:
        button = Button("Join", f"sit {visit.sitting.table.code}", "private")
        return visit.answer("Press Join, so that I can send you your cards.", [[button]])
    if not visit.group and not code:
        return visit.ask(JOIN())
    sitting = visit.sitting if visit.group else _find(visit, code)
    table = sitting.table
    grouped = (member or bool(visit.group)) and table.group_platform == visit.person.platform
    if visit.person.id in table.kicked:
        raise Refusal("You were removed from that table.")
    if (number := table.seat_of(visit.person.id)) is not None:
        return _return_to(visit, sitting, number)
    _check_free(visit)
    if table.phase is not Phase.LOBBY:
        raise Refusal("That game has already started. NEW opens a table of your own.")
    if len(table.seats) >= sitting.game.seats[-1]:
        raise Refusal(f"That table is full: it seats {len(table.seats)}.")
    check_budget(visit)
    if not _is_named(visit, typed):
        return visit.ask(JOIN(table.code))
    return _sit_down(visit, sitting, grouped=grouped and bool(table.group))


def _sit_down(visit: Visit, sitting: Sitting, *, grouped: bool) -> None:
    table, owner = sitting.table, sitting.table.seat_of(sitting.table.owner or "")
    seat = _add_seat(visit, sitting, grouped=grouped)
    number = len(table.seats) - 1
    sitting.tell(f"{seat.name} joined.", soon=[owner], but=number)
    if table.group and not grouped and not sitting.group_has_card:
        sitting.tell_group(feet.outsiders([seat.name]))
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
    raise Refusal(f"No open table has the code {code}. Check it with whoever invited you.")


def _return_to(visit: Visit, sitting: Sitting, number: int) -> None:
    seat = sitting.table.seats[number]
    if not seat.held:
        _check_free(visit)
        _take_up(visit, sitting.table)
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
    tables = visit.person.profile.tables
    table = visit.scene.table(visit.group.table if visit.group else tables[-1] if tables else None)
    number = table.seat_of(visit.person.id) if table and table.open else None
    if not table or number is None or visit.person.id in table.kicked:
        raise Refusal("You have no seat to go back to. Try NEW, or JOIN with a code.")
    sitting, parked = visit.stage.sit(table), table.parked
    table.faults = 0
    _return_to(visit, sitting, number)
    if parked:
        play.play_on(sitting)


def _unseat(visit: Visit, sitting: Sitting, number: int, how: Presence, farewell: str) -> None:
    seat = sitting.table.seats[number]
    if seat.held:
        sitting.whisper(number, farewell, Urgency.NOW, Foot())
    if seat.person and seat.held and (person := visit.scene.chat(seat.person)):
        person.table = None
    presence.go(sitting, number, how)


@command(Verb("leave", help="Give up your seat."), Needs(ANY_TABLE))
def leave(visit: Visit) -> None:
    playing = visit.sitting.table.phase is Phase.PLAYING
    farewell = "You've left the table." + " BACK gets you the same hand again." * playing
    _unseat(visit, visit.sitting, visit.seat, Presence.LEFT, farewell)


@command(Verb("kick", PlayerSlot("Remove whom?"), help="Remove a player."), Needs(OPEN, "owner"))
def kick(visit: Visit, number: int) -> None:
    sitting = visit.sitting
    table, seat = sitting.table, sitting.table.seats[number]
    if number == visit.seat:
        raise Refusal("That's you. LEAVE gives up your seat.")
    if table.phase is Phase.PLAYING and (not seat.person or seat.person in table.kicked):
        raise Refusal(f"The computer already plays for {seat.name}.")
    if seat.person:
        table.kicked.append(seat.person)
    _unseat(visit, sitting, number, Presence.KICKED, "The table's owner has removed you.")
    visit.look()
    if not visit.group:
        visit.repeat_foot()


@command(Verb("close", help="End the table."), Needs(ANY_TABLE, "owner or admin"))
def close(visit: Visit) -> None:
    table = visit.sitting.table
    closer = "An admin" if visit.seated is None else table.names[visit.seat]
    play.close(visit.sitting, f"{closer} closed the table.")


COMMANDS = (new, join, sit, back, leave, kick, close)
