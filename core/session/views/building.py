"""Building a view from a table. This is the one place that decides who may see what."""

from collections.abc import Collection

from facedown.core.cards import Card, arranged
from facedown.core.games.layout import Layout
from facedown.core.language import spans
from facedown.core.language.phrases import Name, Text, Typed, phrase
from facedown.core.language.verbs import Move
from facedown.core.session.context import countdowns
from facedown.core.session.context.outgoing import Recipient, Surface
from facedown.core.session.context.settings import HINTS
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.context.timers import when_due
from facedown.core.session.presenters.view import (
    Awaited,
    Lobby,
    PhaseView,
    Player,
    PublicView,
    Question,
    Status,
    TableView,
    VisitorView,
)
from facedown.core.session.records.table import Place, Presence, Seat, Table

_ABSENCES = {
    Presence.EXPECTED: phrase("must press Join"),
    Presence.AWAY: phrase("away"),
    Presence.REPLACED: phrase("away"),
    Presence.UNREACHABLE: phrase("unreachable"),
    Presence.LEFT: phrase("left"),
    Presence.REMOVED: phrase("removed"),
}


def _status(table: Table) -> Status:
    if table.open and table.parked:
        return Status.PARKED
    return Status.DESERTED if table.is_deserted else Status(table.stage)


def _remark(seat: Seat) -> Text:
    if seat.taste is None or seat.presence in _ABSENCES:
        return _ABSENCES.get(seat.presence, "")
    return phrase("{level} computer", level=Typed(seat.level)) if seat.level else phrase("computer")


def _player(seat: Seat, name: Name, tag: str, out: Collection[int]) -> Player:
    is_computer, is_out = seat.person is None, name.seat in out
    remark = phrase("out") if is_out else _remark(seat)
    return Player(name, tag, seat.presence, is_computer, remark, seat.grouped, seat.wins, is_out)


def players(table: Table, out: Collection[int] = ()) -> tuple[Player, ...]:
    seats = zip(table.seats, table.names, table.tags, strict=True)
    return tuple(_player(seat, name, tag, out) for seat, name, tag in seats)


def _awaited(sitting: Sitting) -> dict[int, Awaited]:
    return {
        number: Awaited(
            sitting.is_asleep(number),
            when_due(sitting, number),
            is_held_up=bool(seat.wait.unsent and seat.wait.excused),
        )
        for number, seat in enumerate(sitting.table.seats)
        if seat.wait and not sitting.table.is_hidden
    }


def _phase(sitting: Sitting) -> PhaseView | None:
    if not (deadline := (phase := sitting.match.phase).deadline):
        return None
    end = countdowns.ends_at(sitting)
    wall = None if end is None else end - sitting.now + sitting.time.wall
    title = sitting.match.attributed(deadline.title)
    return PhaseView(title, sitting.table.phases, wall, phase.buttons)


def _lobby(sitting: Sitting) -> Lobby:
    table, setup = sitting.table, sitting.setup
    return Lobby(
        sitting.seats_short,
        room=sitting.seats_free,
        tables_needed=sitting.tables_needed,
        ways_in=setup.invitations(table.code),
        games=list(setup.games.values()),
        last_news=table.last_news,
        is_slow=sitting.is_slow,
    )


def public(sitting: Sitting) -> PublicView:
    table, game = sitting.table, sitting.setup.games.get(sitting.table.game)
    is_playing = (status := _status(table)) is Status.PLAYING
    return PublicView(
        table.code,
        table.game,
        game,
        status,
        table.deals,
        players=players(table, sitting.match.phase.out if is_playing else ()),
        awaited=_awaited(sitting) if is_playing else {},
        phase=_phase(sitting) if is_playing else None,
        visitors=[
            VisitorView(each.shown, each.place is not Place.WATCHERS, each.is_asking)
            for each in table.visitors.values()
            if each.place or each.is_asking
        ],
        owner=table.owners_seat,
        is_owner_absent=sitting.is_owner_absent,
        settings=tuple(sitting.settings) if game else (),
        lobby=_lobby(sitting) if status is Status.LOBBY and game else None,
        group_platform=table.group_platform,
        has_just_ended=sitting.has_just_ended,
        wall=sitting.time.wall,
    )


def _actions(table: PublicView, number: int, *, is_awaited: bool) -> frozenset[str]:
    """Returns the host's commands that are worth a control for this seat just now."""
    status, is_owner = table.status, number == table.owner
    is_present, is_in_charge = table.players[number].is_present, is_owner or table.is_owner_absent
    is_between_games = status in (Status.LOBBY, Status.OVER)
    offered = {
        "say": True,
        "set": status is not Status.PARKED,
        "away": is_present,
        "back": status is Status.PARKED or not is_present,
        "bot": table.lobby and table.lobby.room,
        "deal": is_between_games and is_in_charge,
        "replace": status is Status.PLAYING and is_in_charge,
        "again": is_between_games and table.deals,
        "hint": is_awaited and (HINTS, "off") not in table.settings,
        "nudge": table.awaited and is_present and not is_awaited,
        "kick": is_owner,
        "admit": is_owner,
        "close": is_owner,
    }
    return frozenset(name for name, is_offered in offered.items() if is_offered)


def _question(
    sitting: Sitting, number: int, begun: Move | None, card_in_mind: Card | None
) -> Question:
    wait = sitting.table.seats[number].wait
    assert wait
    match, is_typed = sitting.match, sitting.to_seat(number).surface is Surface.TEXT
    return Question(
        wait.id,
        match.prompt(number),
        begun,
        options=match.check(number, begun) if begun else {},
        card_in_mind=card_in_mind,
        example=match.example(number, begun) if is_typed else None,
    )


def for_seat(
    sitting: Sitting,
    number: int,
    begun: Move | None = None,
    card_in_mind: Card | None = None,
    table: PublicView | None = None,
    *,
    with_cards: bool = True,
) -> TableView:
    """Builds a seat's view. `begun` is its unfinished answer; `table` is a shared public view.

    Most readers of a move are only told who is awaited, and can do without their cards.
    """
    table = table or public(sitting)
    is_present = (seat := sitting.table.seats[number]).present
    is_awaited = table.status is Status.PLAYING and bool(seat.wait)
    actions = _actions(table, number, is_awaited=is_awaited)
    if not sitting.is_dealt:
        return TableView(table, number, actions)
    match, is_typed = sitting.match, sitting.to_seat(number).surface is Surface.TEXT
    has_asides = table.status is Status.PLAYING and is_present and not is_typed
    return TableView(
        table,
        number,
        actions,
        hand=arranged(match.game.hand(match.view(number))) if with_cards else (),
        secret=match.secret(number) if with_cards else "",
        question=_question(sitting, number, begun, card_in_mind) if is_awaited else None,
        asides=list(match.asides(number)) if has_asides else (),
        attribution=match.attribution,
        zones=sitting.hours(number).zones if is_awaited or table.phase else (),
    )


def mention(sitting: Sitting, number: int) -> str:
    """Returns a player's name, as a mention that notifies them if they play in a group."""
    seat, name = sitting.table.seats[number], sitting.table.names[number]
    member = sitting.context.peek(seat.person) if seat.person and seat.grouped else None
    return spans.mention(name, member.id, member.address) if member else name


def for_onlooker(sitting: Sitting, to: Recipient) -> TableView:
    table, record = public(sitting), sitting.table
    awaited = record.awaited if to.is_group else []
    is_group_over = to.is_group and table.status is Status.OVER
    return TableView(
        table,
        None,
        frozenset(),
        board=sitting.match.board() if table.status is Status.PLAYING else "",
        mentions={name.seat: mention(sitting, name.seat) for name in awaited},
        others_are_playing=is_group_over and any(each.running for each in sitting.beside),
    )


def layout(sitting: Sitting, seat: int | None) -> Layout:
    """Returns the page's layout of the game. A bug gives an empty one, so play can go on."""
    if not sitting.is_dealt:
        return Layout()
    try:
        return sitting.match.layout(seat)
    except Exception as bug:
        sitting.context.bugs.append(bug)
        return Layout()
