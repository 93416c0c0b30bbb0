"""Running a table's game: the deal, each move, the computer players and the end."""

from facedown.core.games.game import Outcome
from facedown.core.games.match import Match
from facedown.core.language.text import flourish, listing
from facedown.core.language.verbs import Move
from facedown.core.session.notes import Urgency
from facedown.core.session.scene import Logged
from facedown.core.session.sitting import Sitting
from facedown.core.session.table import Phase

LONGEST_RUN = 2000
"""Computer moves in a row after which a game is taken to be stuck in a loop."""


def deal(sitting: Sitting, starter: int | None = None) -> None:
    table, game, scene = sitting.table, sitting.game, sitting.scene
    table.phase, table.deals, table.log = Phase.PLAYING, table.deals + 1, []
    for number, seat in enumerate(table.seats):
        seat.missed = 0
        person = scene.chat(seat.person) if seat.person else None
        if person and game.name not in person.profile.primed:
            person.profile.primed.append(game.name)
            sitting.whisper(number, game.primer, Urgency.NOW)
    sitting.tell(f"{flourish('🃏')}{game.title}, with {listing(table.names)}.")
    sitting.match, events = Match.deal(
        game,
        [seat.chair for seat in table.seats],
        table.settings,
        f"{scene.venue.random.getrandbits(256):064x}",
        scene.venue.stacks,
        starter,
    )
    sitting.announce(events, None)
    play_on(sitting)


def make(sitting: Sitting, number: int, move: Move) -> None:
    """Apply one seat's move and tell of it. Nothing else happens until `play_on`."""
    table, match, seat = sitting.table, sitting.match, sitting.table.seats[number]
    prompted = seat.wait is not None and move.verb in match.prompt(number).moves
    step, events = match.step, match.apply(number, move)
    spelt = move.spell([f"#{n}" for n in range(len(table.seats))], own_words=False)
    sitting.scene.moves.append(Logged(table.code, table.deals, step, number, spelt))
    table.faults = 0
    if prompted:
        seat.wait = None
        sitting.spent.add(number)
    sitting.announce(events, number)


def play_on(sitting: Sitting) -> None:
    """Let the computer move until a person is awaited or the game ends."""
    table = sitting.table
    if table.phase is not Phase.PLAYING or table.parked:
        return
    match = sitting.match
    for _ in range(LONGEST_RUN):
        if outcome := match.outcome:
            _finish(sitting, outcome)
            return
        absent = [number for number in match.awaited if not table.seats[number].present]
        if not absent or table.paused:
            return
        make(sitting, absent[0], match.computer_move(absent[0]))
    raise RuntimeError("the game never awaits a person")


def _finish(sitting: Sitting, outcome: Outcome) -> None:
    table = sitting.table
    for number, seat in enumerate(table.seats):
        won = number in outcome.winners
        seat.wins += won
        if seat.person and seat.held and (person := sitting.scene.chat(seat.person)):
            profile = person.profile
            profile.played[table.game] = profile.played.get(table.game, 0) + 1
            profile.won[table.game] = profile.won.get(table.game, 0) + won
    if table.deals > 1:
        sitting.tell("Wins so far: " + ", ".join(f"{s.name} {s.wins}" for s in table.seats))
    winners = [table.seats[number].name for number in outcome.winners]
    result = f"{listing(winners)} {'wins' if len(winners) == 1 else 'share the win'}!"
    verdict = f"Game over. {result if winners else 'Everyone loses!'} AGAIN for a rematch."
    table.log.append(verdict)
    table.saved = sitting.match.save()
    _end(sitting, Phase.OVER, flourish("🏆") + verdict)


def close(sitting: Sitting, reason: str) -> None:
    playing = sitting.table.phase is Phase.PLAYING
    _end(sitting, Phase.CLOSED, f"Game over. {reason}" if playing else reason)


def _end(sitting: Sitting, phase: Phase, text: str) -> None:
    table = sitting.table
    table.phase, table.touched, sitting.changed = phase, sitting.scene.now, True
    sitting.tell_group(text)
    for number, seat in enumerate(table.seats):
        seat.wait = None
        sitting.whisper(number, text, Urgency.NOW)
