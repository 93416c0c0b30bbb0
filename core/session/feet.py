"""The foot of each message: what a seat, or a group, should do or wait for now."""

from dataclasses import replace

from facedown.core.language.text import flourish, hand_line, listing, mention
from facedown.core.language.verbs import Move
from facedown.core.session import keyboards
from facedown.core.session.keyboards import anywhere, at_table, rows
from facedown.core.session.notes import Button, Foot, Keyboard
from facedown.core.session.sitting import Sitting
from facedown.core.session.table import Phase, Presence, Seat, Table

PARKED = "This table hit a bug, and is saved as it was. BACK tries again; LEAVE moves on."


def for_seat(sitting: Sitting, number: int) -> Foot:
    table, seat = sitting.table, sitting.table.seats[number]
    buttons = sitting.scene.traits(seat.platform).buttons
    if table.phase is Phase.PLAYING and not table.parked and seat.wait:
        return _prompt(sitting, number, buttons)
    foot = _without_prompt(sitting, number, buttons)
    return Foot(foot.text) if foot.buttons and not buttons else foot


def _without_prompt(sitting: Sitting, number: int, buttons: bool) -> Foot:
    table, seat = sitting.table, sitting.table.seats[number]
    if not table.open:
        return _afterwards(table)
    if table.parked:
        return Foot(PARKED)
    if table.phase is Phase.LOBBY:
        return _lobby(sitting, seat)
    if not seat.present:
        back = [[at_table(table, "I'm back", "back")]]
        return Foot("A stand-in has your seat. BACK takes it again.", back, "away")
    asides = _asides(sitting, number) if buttons else []
    return Foot(f"Waiting for {listing(awaited(table))}.", asides, "asides" if asides else "")


def awaited(table: Table) -> list[str]:
    return [seat.name for seat in table.seats if seat.wait]


def _asides(sitting: Sitting, number: int) -> Keyboard:
    verbs = sitting.match.asides(number)
    return rows([at_table(sitting.table, verb.name.title(), verb.name) for verb in verbs])


def _stamp(sitting: Sitting, number: int) -> str:
    wait = sitting.table.seats[number].wait
    assert wait
    return f"{sitting.table.code}.p{wait.id}"


def _hand(sitting: Sitting, number: int) -> str:
    hand = sitting.game.hand(sitting.match.view(number))
    return hand_line(hand) if hand else ""


def _lines(*lines: str) -> str:
    return "\n".join(line for line in lines if line)


def _prompt(sitting: Sitting, number: int, buttons: bool) -> Foot:
    match, stamp = sitting.match, _stamp(sitting, number)
    prompt = match.prompt(number)
    text = _lines(prompt.context, _hand(sitting, number), prompt.text)
    if buttons:
        keyboard = keyboards.for_prompt(stamp, prompt.moves, match.names)
        return Foot(text, keyboard + _asides(sitting, number), stamp)
    example = match.example(number)
    spelt = example.spell(match.names)
    return Foot(f"{text}\nReply e.g. {spelt.partition(' ')[2] if example.verb.bare else spelt}")


def question(sitting: Sitting, number: int, move: Move) -> Foot:
    """Ask for the next part of an answer to the seat's prompt."""
    match, slot, stamp = sitting.match, move.next_slot, _stamp(sitting, number)
    assert slot
    so_far = " ".join([repr(move.verb), *(s.label(v, match.names) for s, v in move.filled())])
    text = _lines(_hand(sitting, number), f"{so_far}: {slot.question}")
    if sitting.scene.traits(sitting.table.seats[number].platform).buttons:
        moves = match.prompt(number).moves
        return Foot(text, keyboards.for_question(stamp, move, moves, match.names), stamp)
    labels = [slot.label(value, match.names) for value in match.check(number, move)]
    return Foot(f"{text} {listing(labels, 'or')}." if 0 < len(labels) <= 11 else text)


def _afterwards(table: Table) -> Foot:
    again = [at_table(table, "Play again", "again")] if table.phase is Phase.OVER else []
    return Foot("", [[*again, anywhere("New table", "new")]], "afterwards")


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


def _lobby_buttons(sitting: Sitting, *, deals: bool) -> Keyboard:
    table = sitting.table
    room = len(table.seats) < sitting.game.seats[-1]
    return [
        [at_table(table, "Add computer player", "bot")] * room
        + [at_table(table, "Settings", "set")],
        [at_table(table, "Rules", "rules")] + [at_table(table, "Deal", "deal")] * deals,
    ]


def _lobby(sitting: Sitting, seat: Seat) -> Foot:
    table = sitting.table
    keyboard = _lobby_buttons(sitting, deals=seat.person == table.owner)
    return Foot(_lines(roll(table), _next_step(sitting, seat)), keyboard, table.code)


def settings(sitting: Sitting, *, buttons: bool) -> Foot:
    table, chosen = sitting.table, sitting.settings
    lines = [f"{each.name} {value}: {each.help}" for each, value in chosen.items()]
    if table.phase is not Phase.LOBBY:
        return Foot(_lines(*lines))
    if not buttons:
        presets = "".join(f" or SET {name}" for name in sitting.game.presets)
        return Foot(_lines(*lines, f"Change one like SET timer 1h{presets}."))
    cycles = [
        at_table(table, f"{each.name}: {value}", f"set {each.name} {each.after(value)}")
        for each, value in chosen.items()
    ]
    keyboard = [*rows(cycles), [at_table(table, "Back", "lobby")]]
    return Foot(_lines("Tap a setting to change it.", *lines), keyboard, table.code)


def for_group(sitting: Sitting) -> Foot:
    table = sitting.table
    if not table.open:
        return _afterwards(table)
    if table.phase is Phase.LOBBY:
        if sitting.group_has_card:
            return replace(_lobby_card(sitting), in_place=True)
        return Foot(f"{roll(table)}. {_next_step(sitting, None)}")
    if table.paused:
        return Foot("Paused until someone is BACK.")
    waits = []
    for seat in table.seats:
        if seat.wait and seat.person:
            person = sitting.scene.chat(seat.person) if seat.grouped else None
            waits.append(mention(seat.name, person.address) if person else seat.name)
    board = sitting.game.board(sitting.match.view(None), table.names)
    keyboard = [
        [
            at_table(table, "My hand", "hand"),
            Button("Play a card", "", "peek"),
            Button("My moves", "hand", "private"),
        ]
    ]
    return Foot(f"{board}\n{flourish('👉')}Waiting for {listing(waits)}.", keyboard)


def _lobby_card(sitting: Sitting) -> Foot:
    table, game, venue = sitting.table, sitting.game, sitting.scene.venue
    changed = [f"{each.name} {v}" for each, v in sitting.settings.items() if v != each.values[0]]
    expected = [seat.name for seat in table.seats if seat.presence is Presence.EXPECTED]
    outside = [seat.name for seat in table.seats if seat.person and not seat.grouped]
    ways = venue.invitations(table.code)
    text = _lines(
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
    extras, (_, deal) = _lobby_buttons(sitting, deals=True)
    join = Button("Join", f"sit {table.code}", "private")
    rules = Button("Rules", f"rules {game.name}", "private")
    return Foot(text, [*rows(games), [join], extras, [rules, deal]], table.code)


def outsiders(names: list[str]) -> str:
    return f"Playing from outside this group: {listing(names)}. /say reaches them."
