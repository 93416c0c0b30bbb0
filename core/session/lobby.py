"""How a table looks before the deal."""

from facedown.core.language.text import flourish, listing, stacked
from facedown.core.session.keyboards import at_table, rows
from facedown.core.session.notes import Button, Foot, Keyboard
from facedown.core.session.sitting import Sitting
from facedown.core.session.table import Phase, Presence, Seat, Table


def roll(table: Table) -> str:
    """`Seats: Ann, Bob (away), Vera (computer)`."""

    def entry(seat: Seat) -> str:
        if seat.taste is not None:
            return f"{seat.name} (computer)"
        return seat.name if seat.present else f"{seat.name} ({seat.presence})"

    return "Seats: " + (", ".join(map(entry, table.seats)) or "none taken yet")


def _next_step(sitting: Sitting, reader: Seat | None) -> str:
    table = sitting.table
    short = sitting.game.seats.start - len(table.seats)
    if short > 0:
        return f"We need {short} more to play. BOT adds a computer player."
    owner = next((seat for seat in table.seats if seat.person == table.owner), None)
    if owner is reader or not owner:
        return "DEAL when everyone is in."
    return f"Waiting for {owner.name} to deal."


def _buttons(sitting: Sitting, *, deals: bool) -> Keyboard:
    table = sitting.table
    room = len(table.seats) < sitting.game.seats[-1]
    return [
        [at_table(table, "Add computer player", "bot")] * room
        + [at_table(table, "Settings", "set")],
        [at_table(table, "Rules", "rules")] + [at_table(table, "Deal", "deal")] * deals,
    ]


def for_seat(sitting: Sitting, seat: Seat) -> Foot:
    table = sitting.table
    keyboard = _buttons(sitting, deals=seat.person == table.owner)
    return Foot(stacked(roll(table), _next_step(sitting, seat)), keyboard, table.code)


def settings(sitting: Sitting, *, buttons: bool) -> Foot:
    table, chosen = sitting.table, sitting.settings
    lines = [f"{each.name} {value}: {each.help}" for each, value in chosen.items()]
    if table.phase is not Phase.LOBBY:
        return Foot(stacked(*lines))
    if not buttons:
        others = (", ".join(v for v in each.values if v != now) for each, now in chosen.items())
        lines = [f"{line} (or {values})" for line, values in zip(lines, others, strict=True)]
        presets = "".join(f" or SET {name}" for name in sitting.game.presets)
        return Foot(stacked(*lines, f"Change one like SET timer 1h{presets}."))
    cycles = [
        at_table(table, f"{each.name}: {value}", f"set {each.name} {each.after(value)}")
        for each, value in chosen.items()
    ]
    keyboard = [*rows(cycles), [at_table(table, "Back", "lobby")]]
    return Foot(stacked("Tap a setting to change it.", *lines), keyboard, table.code)


def for_group(sitting: Sitting) -> Foot:
    if sitting.group_has_card:
        return _card(sitting)
    return Foot(f"{roll(sitting.table)}. {_next_step(sitting, None)}")


def _card(sitting: Sitting) -> Foot:
    table, game, venue = sitting.table, sitting.game, sitting.scene.venue
    changed = [f"{each.name} {v}" for each, v in sitting.settings.items() if v != each.values[0]]
    expected = [seat.name for seat in table.seats if seat.presence is Presence.EXPECTED]
    outside = [seat.name for seat in table.seats if seat.person and not seat.grouped]
    ways = venue.invitations(table.code)
    text = stacked(
        f"{flourish('🃏')}{game.title}: {game.blurb}",
        f"Code: {table.code}",
        *(way for platform, way in ways.items() if platform != table.group_platform),
        f"Settings: {', '.join(changed)}" if changed else "",
        roll(table),
        f"{listing(expected)}: press Join, so that I can send you your cards." if expected else "",
        outsiders(outside) if outside else "",
        _next_step(sitting, None),
    )
    games = [
        at_table(table, f"{'✓ ' * (each is game)}{each.title}", f"set game {each.name}")
        for each in venue.games.values()
    ]
    extras, (_, deal) = _buttons(sitting, deals=True)
    join = Button("Join", f"sit {table.code}", "private")
    rules = Button("Rules", f"rules {game.name}", "private")
    return Foot(text, [*rows(games), [join], extras, [rules, deal]], table.code, in_place=True)


def outsiders(names: list[str]) -> str:
    return f"Playing from outside this group: {listing(names)}. /say reaches them."
