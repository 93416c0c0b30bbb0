"""Opening a table."""

from facedown.core.games.match import AnyGame
from facedown.core.language.phrases import Text, joined, phrase, stacked
from facedown.core.language.refusals import Refusal
from facedown.core.language.verbs import Verb
from facedown.core.session.commands import seats
from facedown.core.session.commands.command import (
    ANONYMOUS,
    ANY_TABLE,
    Effect,
    Needs,
    Quirk,
    command,
)
from facedown.core.session.commands.slots import GameSlot
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.context import Context
from facedown.core.session.context.limits import Limit
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import ending, members, places, seating
from facedown.core.session.presenters import wording
from facedown.core.session.presenters.keyboards import anywhere
from facedown.core.session.records.chat import Chat
from facedown.core.session.records.notes import Keyboard, Urgency
from facedown.core.session.records.table import Phase, Table
from facedown.core.session.showing.replies import answer, ask, offer_seat, repeat_footer

NEW = Verb(
    "new", GameSlot(phrase("Which game?"), optional=True), seats.NAME, help=phrase("Open a table.")
)
INVITE = Verb("invite", help=phrase("Get the invitation again."))


def game_buttons(actor: Actor) -> Keyboard:
    games = actor.context.setup.games.values()
    return [[anywhere(actor.here, game.title, f"new {game.name}")] for game in games]


def _is_abandoned(table: Table, now: float) -> bool:
    return (table.paused or not table.running) and now - table.touched >= seating.ABANDONED


def _is_in_use(actor: Actor, table: Table) -> bool:
    """Between games, only its own players may give up a table, and its score, for a new one."""
    is_idle = table.phase is Phase.OVER and (actor.seat is not None or not table.people)
    return not is_idle and not _is_abandoned(table, actor.context.now)


@command(NEW, quirks=Quirk.ANONYMOUS)
def new(actor: Actor, name: str = "", typed: str | None = None) -> Actor:
    context, games = actor.context, actor.context.setup.games
    old = context.tables_of(actor.group) if actor.group else []
    if any(_is_in_use(actor, table) for table in old):
        if actor.seat is None:
            return offer_seat(actor, phrase("There's already a table here. Join it!"))
        raise Refusal(phrase("There's already a table here. Its owner or an admin can {CLOSE} it."))
    seats.check_room(actor)
    seats.check_budget(actor)
    if not name and not actor.group:
        if not actor.here.traits.buttons:
            answer(actor, stacked(*(joined(": ", [g.name, g.blurb]) for g in games.values())))
        return ask(actor, NEW(), game_buttons(actor))
    game = seats.game_named(actor, name or next(iter(games)))
    if not seats.is_named(actor, typed):
        return ask(actor, NEW(game.name))
    Limit.TABLES.spend(actor)
    return _open(actor, game)


def _clear(context: Context, group: Chat) -> None:
    for sitting in context.sittings_of(group):
        table = sitting.table
        if table.open:
            cleared = phrase("Table {code} was abandoned, so I've cleared it.", code=table.code)
            ending.close(context, sitting, cleared, then="")
        table.leave_group()
        places.part(context, group, table)


def _open(actor: Actor, game: AnyGame) -> Actor:
    context, group = actor.context, actor.group
    last = _last_table(actor)
    company = _company(actor, last) if last else {}
    seats.make_room(actor)
    if group:
        _clear(context, group)
    table = (sitting := context.new_table(game.name)).table
    if last:
        last.moved_to = table.code if company else None
    if group:
        table.group, table.group_platform = group.id, group.platform
        group.focus(table.code)
    if not actor.anonymous:
        seats.adopt_language(actor, sitting)
        name = seats.wanted_name(actor)
        actor = seats.take_up(actor, table)
        seating.occupy(sitting, table.add_seat(name), actor.person, name, grouped=bool(group))
    for id, grouped in company.items():
        _invite_along(context, sitting, id, grouped=grouped)
    members.tell_of_opening(context, sitting)
    if not sitting.group_has_card:
        text = _invitation(sitting, actor.here)
        actor.here.post_essential(text, wording.code_line(table.code)).invites_to = table.code
    if not group and (tip := seating.how_to_rename(actor.person)):
        answer(actor, tip)
    if actor.anonymous:
        answer(actor, ANONYMOUS)
    elif not group:
        repeat_footer(actor)
    return actor.at(table.code)


def _last_table(actor: Actor) -> Table | None:
    """Where they have just been playing."""
    table = actor.at_table().table if actor.seat is not None else None
    return table if table and table.is_warm(actor.context.now) else None


def _company(actor: Actor, table: Table) -> dict[str, bool]:
    """The other people at a table, and whether each is in the sender's group."""
    is_here = bool(actor.group and actor.group.id == table.group)
    others = (seat for seat in table.seats if seat.present and seat.person != actor.person.id)
    return {seat.person: seat.grouped and is_here for seat in others if seat.person}


def _invite_along(context: Context, sitting: Sitting, id: str, *, grouped: bool) -> None:
    table, person = sitting.table, context.chat(id)
    assert person
    text = phrase(
        "{player} has opened a new table, for {game}. To come along: {JOIN} {code}",
        player=table.names[0],
        game=sitting.game.title,
        code=table.code,
    )
    to = context.to(person)
    button = anywhere(to, phrase("Join"), f"{'sit' if grouped else 'join'} {table.code}")
    to.post(text, Urgency.NOW).buttons = [[button]]


def _invitation(sitting: Sitting, to: Recipient) -> Text:
    table, title = sitting.table, sitting.game.title
    ways = wording.ways_in(sitting.setup.invitations(table.code), to.language)
    opening = phrase("Join my game of {game}!", game=title)
    if not ways:
        opening = phrase("{game}. Friends can {JOIN}.", game=title)
    return stacked(opening, wording.code_line(table.code), *ways)


@command(INVITE, Needs(ANY_TABLE), effect=Effect.ASIDE, quirks=Quirk.ENDS_ITSELF)
def invite(actor: Actor) -> None:
    """It goes by itself, since it is for forwarding."""
    sitting = actor.at_table()
    invitation = _invitation(sitting, actor.here)
    if actor.via.panel:
        answer(actor, invitation)
        return
    note = actor.here.post_alone(invitation)
    note.invites_to = sitting.table.code
    note.essentials[note.lines[0]] = actor.here.render(wording.code_line(sitting.table.code))


COMMANDS = (new, invite)
