"""Looking at a table, and talking across it."""

from facedown.core.language.slots import WordsSlot
from facedown.core.language.text import hand_line, listing, quote
from facedown.core.language.verbs import Refusal, Verb
from facedown.core.session import deadlines, feet, lobby
from facedown.core.session.commands.command import ANY_TABLE, PLAYING, Needs, command
from facedown.core.session.limits import Limit
from facedown.core.session.notes import Urgency
from facedown.core.session.table import Phase
from facedown.core.session.visit import Visit

NUDGE_GAP = 300
DEALT = [Phase.PLAYING, Phase.OVER]


def hand_of(visit: Visit) -> str:
    game, view = visit.sitting.game, visit.sitting.match.view(visit.seat)
    return f"{hand_line(game.hand(view))}\n{game.secret(view)}".strip()


@command(Verb("hand", help="See your cards.", aliases=["cards"], secret=True), Needs(DEALT))
def hand(visit: Visit) -> None:
    visit.answer(hand_of(visit))


@command(Verb("table", help="See the table.", aliases=["status"]), Needs(ANY_TABLE, "anyone"))
def table(visit: Visit) -> None:
    sitting = visit.sitting
    record = sitting.table
    lines = [f"{sitting.game.title}, table {record.code}", lobby.roll(record)]
    if record.phase is Phase.LOBBY:
        lines.insert(1, f"Code: {record.code}")
    elif record.parked:
        lines.append(feet.PARKED)
    else:
        lines.append(sitting.game.board(sitting.match.view(None), record.names))
        if record.phase is Phase.OVER:
            lines.append("The game has finished. AGAIN starts a rematch.")
        elif record.paused:
            lines.append("Paused until someone is BACK.")
        elif visit.group or not visit.has_buttons:
            lines.append(f"Waiting for {listing(feet.awaited(record))}.")
    visit.answer("\n".join(lines))


@command(Verb("log", help="See the latest moves."), Needs(ANY_TABLE, "anyone"))
def log(visit: Visit) -> None:
    visit.answer("\n".join(visit.sitting.table.log) or "No moves yet.")


@command(Verb("say", WordsSlot("Say what?"), help="Talk to the table."), Needs(ANY_TABLE))
def say(visit: Visit, words: str) -> None:
    sitting = visit.sitting
    visit.spend(Limit.TALK)
    line = f'{sitting.table.names[visit.seat]} says "{quote(words)}"'
    if not visit.group:
        sitting.tell_group(line)
    for number, seat in enumerate(sitting.table.seats):
        if seat.grouped:
            continue
        if number == visit.seat:
            # Echoing their own words is worth a line, but not a text.
            sitting.whisper(number, line, Urgency.LATER)
        else:
            sitting.whisper(number, line, Urgency.SOON if seat.present else Urgency.HELD)


@command(Verb("nudge", help="Remind whoever is awaited."), Needs(PLAYING))
def nudge(visit: Visit) -> None:
    sitting, now = visit.sitting, visit.scene.now
    seats, nudged = sitting.table.seats, []
    waits = {n: seat.wait for n, seat in enumerate(seats) if seat.wait and n != visit.seat}
    if not waits:
        raise Refusal("Nobody else is holding things up.")
    for number, wait in waits.items():
        if wait.nudged is None or now - wait.nudged >= NUDGE_GAP:
            wait.nudged = now
            deadlines.remind(sitting, number, f"{seats[visit.seat].name} coughs politely.")
            nudged.append(seats[number].name)
    if not nudged:
        raise Refusal("They've just been nudged. Give them five minutes.")
    visit.answer(f"I've nudged {listing(nudged)}.")


COMMANDS = (hand, table, log, say, nudge)
