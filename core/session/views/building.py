"""Building a view from a table. This is the one place that decides who may see what."""

from facedown.core.cards import Card
from facedown.core.games.layout import Layout
from facedown.core.language import spans
from facedown.core.language.phrases import Name, Text, Typed, phrase
from facedown.core.language.verbs import Move
from facedown.core.session.context.context import Context
from facedown.core.session.context.due import when_due
from facedown.core.session.context.outgoing import Recipient, Surface
from facedown.core.session.context.settings import HINTS
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.records import log
from facedown.core.session.records.seat import Presence, Seat
from facedown.core.session.records.table import Table
from facedown.core.session.views.view import (
    Lobby,
    Player,
    PublicView,
    Question,
    Status,
    TableView,
    Visitor,
)

_ABSENCES = {
    Presence.EXPECTED: phrase("must press Join"),
    Presence.IDLE: phrase("away"),
    Presence.UNREACHABLE: phrase("unreachable"),
    Presence.LEFT: phrase("left"),
    Presence.KICKED: phrase("removed"),
}


def _status(table: Table) -> Status:
    if table.open and table.parked:
        return Status.PARKED
    return Status.PAUSED if table.paused else Status(table.phase)


def _remark(seat: Seat) -> Text:
    if seat.taste is None or seat.presence in _ABSENCES:
        return _ABSENCES.get(seat.presence, "")
    return phrase("{level} computer", level=Typed(seat.level)) if seat.level else phrase("computer")


def _player(sitting: Sitting, name: Name, tag: str) -> Player:
    seat = sitting.table.seats[name.seat]
    wait = seat.wait if sitting.table.running else None
    return Player(
        name,
        tag,
        seat.presence,
        is_computer=seat.person is None,
        remark=_remark(seat),
        in_group=seat.grouped,
        wins=seat.wins,
        is_awaited=bool(wait),
        is_asleep=bool(wait) and sitting.is_asleep(name.seat),
        due=when_due(sitting, name.seat) if wait else None,
        is_held_up=bool(wait and wait.unsent and wait.excused),
    )


def _lobby(sitting: Sitting) -> Lobby:
    table, setup = sitting.table, sitting.setup
    return Lobby(
        sitting.seats_short,
        room=max(0, sitting.game.seats[-1] - len(table.staying)),
        tables_needed=sitting.tables_needed,
        ways_in=setup.invitations(table.code),
        games=list(setup.games.values()),
        last_news=log.read(table.log[-1], table.names) if table.log else "",
    )


def public(sitting: Sitting) -> PublicView:
    table, game = sitting.table, sitting.setup.games.get(sitting.table.game)
    status = _status(table)
    return PublicView(
        table.code,
        table.game,
        game,
        status,
        table.deals,
        players=[_player(sitting, *each) for each in zip(table.names, table.tags, strict=True)],
        visitors=[
            *(Visitor(each.shown, True, each.asking) for each in table.guests),
            *(Visitor(each.shown, False, False) for each in table.watchers),
        ],
        owner=table.seat_of(table.owner or ""),
        settings=tuple(sitting.settings) if game else (),
        lobby=_lobby(sitting) if status is Status.LOBBY and game else None,
        group_platform=table.group_platform,
        has_just_ended=sitting.has_just_ended,
        wall=sitting.time.wall,
    )


def _actions(sitting: Sitting, table: PublicView, number: int) -> frozenset[str]:
    me, status, is_owner = table.players[number], table.status, number == table.owner
    is_between_games = status in (Status.LOBBY, Status.OVER)
    is_playing = status is Status.PLAYING and me.is_present
    offered = {
        "say": True,
        "set": status is not Status.PARKED,
        "away": me.is_present,
        "back": status is Status.PARKED or not me.is_present,
        "bot": bool(table.lobby and table.lobby.room),
        "deal": is_between_games and is_owner,
        "again": is_between_games and table.deals > 0,
        "hint": me.is_awaited and sitting.value_of(HINTS) == "on",
        "nudge": is_playing and not me.is_awaited,
        "kick": is_owner,
        "admit": is_owner,
        "close": is_owner,
    }
    return frozenset(name for name, is_offered in offered.items() if is_offered)


def _question(
    sitting: Sitting, number: int, begun: Move | None, card_in_mind: Card | None
) -> Question | None:
    if not (wait := sitting.table.seats[number].wait):
        return None
    match, is_typed = sitting.match, sitting.to_seat(number).surface is Surface.TEXT
    return Question(
        wait.id,
        match.prompt(number),
        begun,
        options=match.check(number, begun) if begun else {},
        card_in_mind=card_in_mind,
        zones=sitting.hours(number).zones,
        example=match.example(number, begun) if is_typed else None,
    )


def for_seat(
    sitting: Sitting,
    number: int,
    begun: Move | None = None,
    card_in_mind: Card | None = None,
    table: PublicView | None = None,
) -> TableView:
    """`begun` is their unfinished answer. Pass `table` to share it between readers."""
    table = table or public(sitting)
    actions = _actions(sitting, table, number)
    if not sitting.is_dealt:
        return TableView(table, number, actions)
    match = sitting.match
    view, is_playing = match.view(number), table.status is Status.PLAYING
    return TableView(
        table,
        number,
        actions,
        hand=list(match.game.hand(view)),
        secret=match.game.secret(view),
        question=_question(sitting, number, begun, card_in_mind) if is_playing else None,
        asides=list(match.asides(number)) if is_playing and "away" in actions else (),
        attribution=match.attribution,
    )


def mention(context: Context, table: Table, number: int) -> str:
    """A player's name, which in their group also gets their attention."""
    seat, name = table.seats[number], table.names[number]
    member = context.chat(seat.person) if seat.person and seat.grouped else None
    return spans.mention(name, member.id, member.address) if member else name


def for_onlooker(context: Context, sitting: Sitting, to: Recipient) -> TableView:
    table, record = public(sitting), sitting.table
    awaited = record.awaited if to.is_group else []
    is_group_over = to.is_group and table.status is Status.OVER
    return TableView(
        table,
        None,
        frozenset(),
        board=sitting.match.board() if table.status is Status.PLAYING else "",
        mentions={name.seat: mention(context, record, name.seat) for name in awaited},
        others_are_playing=is_group_over and any(each.running for each in context.beside(record)),
    )


def layout(sitting: Sitting, seat: int | None) -> Layout:
    """The game as the page draws it. If the game has a bug here, it can still be played."""
    if not sitting.is_dealt:
        return Layout()
    try:
        return sitting.match.layout(seat)
    except Exception as bug:
        sitting.bugs.append(bug)
        return Layout()
