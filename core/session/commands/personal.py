"""Commands about oneself."""

import re

from facedown.core.language.slots import PhraseSlot
from facedown.core.language.text import without_quotes
from facedown.core.language.verbs import Move, Refusal, Verb
from facedown.core.session import names, presence
from facedown.core.session.chat import Profile
from facedown.core.session.commands.command import command
from facedown.core.session.commands.seats import remember_name
from facedown.core.session.commands.slots import NameSlot
from facedown.core.session.notes import Foot, Urgency
from facedown.core.session.sitting import Sitting
from facedown.core.session.table import Phase, Presence, Seat
from facedown.core.session.visit import Visit


def _rename(visit: Visit, sitting: Sitting, seat: Seat, wanted: str) -> None:
    table, old = sitting.table, re.compile(rf"\b{re.escape(seat.name)}\b")
    others = [other.name for other in table.seats if other is not seat]
    seat.name = names.unique(wanted, others, visit.commands)
    table.log = [old.sub(seat.name, line) for line in table.log]
    sitting.reseat()


@command(Verb("name", NameSlot("What shall I call you?"), help="Change your name."))
def name(visit: Visit, wanted: str) -> None:
    remember_name(visit, wanted)
    if own := visit.stage.seat_of(visit.person):
        sitting, number = own
        seat, old = sitting.table.seats[number], sitting.table.names[number]
        _rename(visit, sitting, seat, wanted)
        wanted = seat.name
        if sitting.table.open and wanted != old:
            sitting.changed = True
            sitting.tell(f"{old} is now called {wanted}.", but=number)
    visit.answer(f"You're {wanted} from now on.")


def prefer(visit: Visit, move: Move) -> None:
    """Keep the value of a game's preference verb."""
    visit.person.profile.preferences[move.verb.name] = str(move.args[0])
    if own := visit.stage.seat_of(visit.person):
        own[0].table.seats[own[1]].preferences = dict(visit.person.profile.preferences)
        own[0].reseat()
    visit.answer("Noted. I'll use that from now on.")


def _set_volume(visit: Visit, *, loud: bool, answer: str) -> None:
    visit.person.profile.loud = loud
    if own := visit.stage.seat_of(visit.person):
        own[0].table.seats[own[1]].loud = loud
    metered = visit.scene.traits(visit.person.platform).metered
    visit.answer(answer if metered else "Noted, though it only matters by SMS.")


@command(Verb("quiet", help="By SMS, get the news with your next prompt."))
def quiet(visit: Visit) -> None:
    _set_volume(visit, loud=False, answer="Quiet: the news will come with your next prompt.")


@command(Verb("loud", help="By SMS, get the news within a minute."))
def loud(visit: Visit) -> None:
    _set_volume(visit, loud=True, answer="Loud: the news will come within a minute.")


@command(Verb("stats", help="See your wins."))
def stats(visit: Visit) -> None:
    profile = visit.person.profile
    lines = [
        f"{game}: won {profile.won[game]} of {count}" for game, count in profile.played.items()
    ]
    visit.answer("\n".join(lines) or "You haven't finished a game yet.")


FORGET = Verb(
    "forget",
    PhraseSlot("Whom?", optional=True),
    help="FORGET ME erases you.",
    secret=True,
    grave=True,
)


@command(FORGET)
def forget(visit: Visit, whom: str = "") -> None:
    if whom.lower() != "me":
        raise Refusal("To erase your name, address and stats, say FORGET ME.")
    scene, person = visit.scene, visit.person
    for table in filter(None, map(scene.table, person.profile.tables)):
        if (number := table.seat_of(person.id)) is not None:
            _erase_seat(visit, visit.stage.sit(table), number)
    scene.erased.append(person.id)
    scene.notes.pop((person.platform, person.id, False), None)
    goodbye = "Done. I've erased your name, address, words and stats."
    note = scene.post(person.platform, person.id, goodbye, Urgency.NOW, Foot())
    if not scene.traits(person.platform).pulled:
        note.address = person.address
    person.address, person.profile, person.table, person.live = "", Profile(), None, None


def _erase_seat(visit: Visit, sitting: Sitting, number: int) -> None:
    table, seat = sitting.table, sitting.table.seats[number]
    if seat.held and table.phase is not Phase.CLOSED:
        presence.go(sitting, number, Presence.LEFT)
    table.log = [without_quotes(line) if seat.name in line else line for line in table.log]
    seat.person, seat.platform, seat.presence, seat.preferences = None, "", Presence.LEFT, {}
    _rename(visit, sitting, seat, "Someone")
    if table.saved and not table.parked and table.game in visit.scene.venue.games:
        sitting.game.forget(sitting.match.state, number)
        table.saved = sitting.match.save()


COMMANDS = (name, quiet, loud, stats, forget)
