"""One table on a screen: its seats, and its lobby or its game."""

from dataclasses import replace
from math import inf

from facedown.core.games.layout import Layout
from facedown.core.games.match import with_defaults
from facedown.core.games.setting import Setting
from facedown.core.language.phrases import Text, joined, phrase
from facedown.core.session.context.due import when_due
from facedown.core.session.context.settings import HINTS, IN_MID_GAME
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.records import log
from facedown.core.session.records.seat import Guest, Watcher
from facedown.core.session.records.table import Phase
from facedown.core.session.screens.painter import Json, Painter
from facedown.core.session.showing import footers, keyboards, lobby


def layout_of(sitting: Sitting, seat: int | None) -> Layout:
    table = sitting.table
    if not table.saved or table.parked or not sitting.has_game:
        return Layout()
    game, view = sitting.game, sitting.match.view(seat)
    layout = game.layout(view, table.names)
    if seat is None:
        return replace(layout, secret="")
    return replace(
        layout, hand=layout.hand or game.hand(view), secret=layout.secret or game.secret(view)
    )


def of(paint: Painter, sitting: Sitting) -> Json:
    sender, table = paint.sender, sitting.table
    try:
        layout, ending = layout_of(sitting, sender.seat), _ending(paint, sitting)
    except Exception as bug:
        # The game can still be played from its prompts.
        sender.context.bugs.append(bug)
        layout, ending = Layout(), None
    visitors: list[Guest | Watcher] = [*table.guests, *table.watchers]
    moved_to = None if sender.seat is None else sender.context.table(table.moved_to)
    return {
        "code": table.code,
        "game": table.game,
        "phase": table.phase,
        "stamp": f"{table.code}.{keyboards.deal_stamp(table)}",
        "computers_stamp": f"{table.code}.{keyboards.computers_stamp(table)}",
        "you": sender.seat,
        "status": paint.lines(_status(paint, sitting)),
        "seats": [_seat(paint, sitting, n, layout) for n in range(len(table.seats))],
        "visitors": [
            {
                "name": each.name,
                "waits": isinstance(each, Guest),
                "asks": isinstance(each, Guest) and each.asking,
                "you": each.person == sender.person.id,
            }
            for each in visitors
        ],
        "piles": [
            {
                "label": paint.label(pile.label),
                "count": pile.count,
                "top": "" if pile.top is None else str(pile.top),
            }
            for pile in layout.piles
        ],
        "hand": [str(card) for card in layout.hand],
        "secret": paint.lines(layout.secret),
        "facts": paint.lines(layout.facts),
        "ending": ending,
        "moved_to": moved_to.code if moved_to and moved_to.open else "",
        **(_choices(paint, sitting) if sitting.has_game else {"settings": [], "ways": ""}),
    }


def _ending(paint: Painter, sitting: Sitting) -> Json | None:
    table = sitting.table
    if table.phase is not Phase.OVER or not (table.saved and sitting.has_game) or table.parked:
        return None
    match = sitting.match
    return {
        "winners": list(match.outcome.winners if match.outcome else ()),
        "reveal": paint.lines(match.reveal()),
    }


def _choices(paint: Painter, sitting: Sitting) -> Json:
    game, table = sitting.game, sitting.table
    return {
        "rules": paint.as_typed(game.rules_with(with_defaults(game, table.settings), "")),
        "hints": sitting.value_of(HINTS) == "on",
        "short": sitting.seats_short,
        "room": max(0, game.seats[-1] - len(table.staying)),
        "settings": [_setting(paint, *each) for each in sitting.settings],
        "ways": paint.as_typed(
            joined(
                "\n", lobby.ways_in(sitting, paint.sender.here, but=paint.sender.person.platform)
            )
        ),
    }


def _setting(paint: Painter, setting: Setting, now: str) -> Json:
    title = setting.title or joined(": ", [setting.name, setting.help])
    offered = dict.fromkeys([*setting.labels, *setting.values, now])
    values = sorted(
        (value for value in offered if value in (*setting.values, now)),
        key=lambda value: int(value) if value.isdecimal() else inf,
    )
    labels = [[value, paint.label(setting.labels.get(value, value))] for value in values]
    return {
        "name": setting.name,
        "title": paint.label(title),
        "now": now,
        "values": labels,
        "in_mid_game": setting in IN_MID_GAME,
    }


def _status(paint: Painter, sitting: Sitting) -> Text:
    table = sitting.table
    if table.parked:
        return footers.parked(table)
    if table.phase is Phase.OVER:
        return log.read(table.log[-1], table.names) if table.log else ""
    if table.phase is Phase.PLAYING:
        return footers.GAME_PAUSED if table.paused else footers.awaited(sitting)
    if short := sitting.seats_short:
        return phrase("We need {count} more to play.", count=short)
    if (owner := table.seat_of(table.owner or "")) in (None, paint.sender.seat) or table.deals:
        return ""
    return phrase("Waiting for {player} to deal.", player=table.names[owner or 0])


def _seat(paint: Painter, sitting: Sitting, number: int, layout: Layout) -> Json:
    table, seat = sitting.table, sitting.table.seats[number]
    drawn = layout.seats[number] if number < len(layout.seats) else None
    due = when_due(sitting, number) if seat.wait else None
    is_asleep = bool(seat.wait) and sitting.is_asleep(number)
    is_stopped = is_asleep or bool(seat.wait and seat.wait.unsent)
    asleep = phrase("asleep") if is_asleep else ""
    badges = [*(drawn.badges if drawn else ()), lobby.remark(seat), asleep]
    return {
        "name": seat.name,
        "tag": table.tags[number],
        "computer": seat.person is None,
        "present": seat.present,
        "owner": bool(seat.person) and seat.person == table.owner,
        "wins": seat.wins,
        "count": drawn and drawn.count,
        "points": drawn and drawn.points,
        "badges": [paint.label(each) for each in badges if each],
        "clues": paint.lines(drawn.clues if drawn else ""),
        "awaited": bool(seat.wait),
        "seconds": due.deadline - sitting.time.wall if due and not is_stopped else None,
    }
