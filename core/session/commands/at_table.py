"""Looking at a table, and talking across it."""

from facedown.core.language.attribution import with_typed_names
from facedown.core.language.marks import signed
from facedown.core.language.phrases import phrase, quote, stacked
from facedown.core.language.refusals import Refusal
from facedown.core.language.slots import WordsSlot
from facedown.core.language.verbs import Verb
from facedown.core.session.commands.command import (
    ANY_TABLE,
    DEALT,
    PLAYING,
    Effect,
    Needs,
    Quirk,
    command,
)
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.limits import Limit
from facedown.core.session.play import deadlines
from facedown.core.session.presenters import wording
from facedown.core.session.records import log
from facedown.core.session.records.notes import Urgency
from facedown.core.session.records.table import Phase
from facedown.core.session.showing import footers
from facedown.core.session.showing.replies import answer
from facedown.core.session.views import building

NUDGE_GAP = 300

HAND = Verb("hand", help=phrase("See your cards."), aliases=["cards"], secret=True)
TABLE = Verb("table", help=phrase("See the table."), aliases=["status"])
LOG = Verb("log", help=phrase("See the latest moves."))
SAY = Verb("say", WordsSlot(phrase("Say what?")), help=phrase("Talk to the table."))
NUDGE = Verb("nudge", help=phrase("Remind whoever is awaited."))


@command(HAND, Needs(DEALT), effect=Effect.LOOK)
def show_hand(actor: Actor) -> None:
    if actor.here.is_page:
        actor.here.post_secret(footers.hand_and_secret(*actor.seated()), Urgency.NOW)
    elif not actor.via.panel:
        answer(actor, footers.hand_and_secret(*actor.seated()))


def _is_told_who_is_awaited(actor: Actor) -> bool:
    """The footer or the buttons that follow a seat's answer in private make it plain."""
    if actor.seat is None or actor.group:
        return False
    is_present = actor.at_table().table.seats[actor.seat].present
    return actor.here.traits.buttons or (is_present and not actor.prompt)


@command(TABLE, Needs(ANY_TABLE, "anyone"), effect=Effect.LOOK, quirks=Quirk.ANONYMOUS)
def show_table(actor: Actor) -> None:
    sitting = actor.at_table()
    table = sitting.table
    heading = phrase("{game}, table {code}", game=sitting.game.title, code=table.code)
    # A seat's own footer in the lobby has the roll and the score.
    is_in_footer = table.phase is Phase.LOBBY and actor.seat is not None and not actor.group
    view = building.public(sitting)
    roll, score = ("", "") if is_in_footer else (wording.roll(view), wording.score(view))
    lines = [heading, roll]
    if table.watchers:
        lines.append(phrase("Watching: {players}", players=[each.shown for each in table.watchers]))
    if actor.group:
        lines += [
            phrase(
                "Table {number} ({code}): {players}",
                number=each.number,
                code=each.code,
                players=each.names,
            )
            for each in actor.context.beside(table)
        ]
    if actor.group and not actor.via.panel and table.running and sitting.has_board(actor.here):
        sitting.to_group().post(stacked(*lines), Urgency.NOW)
        sitting.wants_post = True
        return
    if table.phase is Phase.LOBBY:
        lines = [heading, wording.code_line(table.code), *lines[1:], score]
    elif table.parked:
        lines.append(footers.parked(sitting))
    else:
        lines.append(sitting.match.board())
        if table.phase is Phase.OVER:
            lines += [log.read(table.log[-1], table.names), score]
        elif table.paused:
            lines.append(wording.PAUSED)
        elif not _is_told_who_is_awaited(actor):
            lines.append(wording.awaited(view))
    answer(actor, stacked(*lines))


@command(LOG, Needs(ANY_TABLE, "anyone"), effect=Effect.LOOK, quirks=Quirk.ANONYMOUS)
def show_log(actor: Actor) -> None:
    table = actor.at_table().table
    lines = [log.read(entry, table.names) for entry in table.log]
    answer(actor, stacked(*lines) or phrase("No moves yet."))


@command(SAY, Needs(ANY_TABLE), effect=Effect.ASIDE, quirks=Quirk.ENDS_ITSELF)
def say(actor: Actor, words: str) -> None:
    sitting, speaker = actor.seated()
    table = sitting.table
    Limit.TALK.spend(actor)
    table.last_talk = actor.context.now
    named = with_typed_names(words, [each.shown for each in table.everyone])
    said = quote(signed(named, [actor.person.id]))
    line = phrase('{player} says "{words}"', player=table.names[speaker], words=said)
    for to, number in sitting.audience():
        if number is None:
            if not (to.is_group and actor.group) or actor.via.panel:
                to.post(line, Urgency.NOW if to.is_group else Urgency.SOON)
        elif table.seats[number].grouped:
            continue
        elif number == speaker:
            # Echoing their own words is worth a text only if it shows where they went.
            to.post(line, Urgency.SOON if table.seats[number].several else Urgency.LATER)
        else:
            to.post(line, Urgency.SOON if table.seats[number].present else Urgency.HELD)


@command(NUDGE, Needs(PLAYING), effect=Effect.ASIDE)
def nudge(actor: Actor) -> None:
    (sitting, own), now = actor.seated(), actor.context.now
    names, nudged = sitting.table.names, []
    waits = {n: seat.wait for n, seat in enumerate(sitting.table.seats) if seat.wait and n != own}
    if not waits:
        raise Refusal(phrase("Nobody else is holding things up."))
    if all(map(sitting.is_asleep, waits)):
        raise Refusal(footers.asleep(sitting, min(waits)))
    for number, wait in waits.items():
        if sitting.is_asleep(number):
            continue
        if wait.nudged is None or now - wait.nudged >= NUDGE_GAP:
            wait.nudged = now
            deadlines.remind(
                sitting, number, phrase("{player} coughs politely.", player=names[own])
            )
            nudged.append(names[number])
    if not nudged:
        raise Refusal(phrase("They've just been nudged. Give them five minutes."))
    answer(actor, phrase("I've nudged {players}.", players=nudged))


COMMANDS = (show_hand, show_table, show_log, say, nudge)
