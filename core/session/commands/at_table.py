"""What players do at a table between moves: nudging, and pausing its timers."""

from facedown.core.language.phrases import Text, phrase
from facedown.core.language.refusals import Refusal
from facedown.core.language.slots import PlayerSlot
from facedown.core.language.verbs import Verb
from facedown.core.session.commands.command import PLAYING, Command, Effect, Needs
from facedown.core.session.context import timers
from facedown.core.session.context.actor import Actor
from facedown.core.session.play import deadlines
from facedown.core.session.presenters import wording
from facedown.core.session.views import footers, news
from facedown.core.session.views.replies import answer

NUDGE_GAP = 300

NUDGE = Verb(
    "nudge", PlayerSlot(phrase("Whom?"), optional=True), help=phrase("Remind whoever is awaited.")
)


@Command(NUDGE, Needs(PLAYING), effect=Effect.ASIDE)
def nudge(actor: Actor, whom: int | None = None) -> None:
    (sitting, own), now = actor.seated(), actor.context.now
    if sitting.table.is_hidden:
        raise Refusal(phrase("Nobody can hurry this. It ends at its deadline."))
    names, nudged = sitting.table.names, []
    waits = {n: seat.wait for n, seat in enumerate(sitting.table.seats) if seat.wait and n != own}
    if whom is not None and whom not in waits:
        raise Refusal(phrase("{player} isn't holding things up.", player=names[whom]))
    waits = waits if whom is None else {whom: waits[whom]}
    if not waits:
        raise Refusal(phrase("Nobody else is holding things up."))
    if all(map(sitting.must_write_first, waits)):
        raise Refusal(wording.out_of_reach([names[number] for number in waits]))
    if all(map(sitting.is_asleep, waits)):
        raise Refusal(footers.asleep(sitting, min(waits)))
    for number, wait in waits.items():
        if sitting.is_asleep(number) or sitting.must_write_first(number):
            continue
        if wait.nudged is None or now - wait.nudged >= NUDGE_GAP:
            wait.nudged = now
            deadlines.remind(
                sitting, number, phrase("{player} coughs politely.", player=actor.name)
            )
            nudged.append(names[number])
    if not nudged:
        raise Refusal(phrase("They've just been nudged. Give them five minutes."))
    answer(actor, phrase("I've nudged {players}.", players=nudged))


PAUSE = Verb("pause", help=phrase("Stop the timers."), grave=True)
RESUME = Verb("resume", help=phrase("Restart the timers."), aliases=["unpause"], grave=True)


def _is_paused(actor: Actor) -> bool:
    return actor.table.timers_paused


def _tell_of_timers(actor: Actor, text: Text) -> None:
    """Announces `text`, and repeats each open prompt, since it may have shown a deadline."""
    sitting, own = actor.seated()
    news.record(sitting, text)
    news.tell(sitting, text, now=[own], soon=sitting.table.every_seat, headline=True)
    for number, seat in enumerate(sitting.table.seats):
        if seat.wait or (seat.present and sitting.table.countdown):
            sitting.repeat_footer(number)


@Command(PAUSE, Needs(PLAYING), effect=Effect.ASIDE, is_useful=lambda actor: not _is_paused(actor))
def pause(actor: Actor) -> None:
    sitting = actor.at_table()
    footers.refuse_if_parked(sitting)
    if sitting.table.timers_paused:
        raise Refusal(wording.TIMERS_PAUSED)
    timers.pause(sitting)
    text = phrase(
        "{player} paused the timers. You can still move. {RESUME} restarts them.", player=actor.name
    )
    _tell_of_timers(actor, text)


@Command(RESUME, Needs(PLAYING), effect=Effect.ASIDE, is_useful=_is_paused)
def resume(actor: Actor) -> None:
    sitting = actor.at_table()
    if not sitting.table.timers_paused:
        raise Refusal(phrase("The timers aren't paused. {PAUSE} stops them."))
    timers.resume(sitting)
    text = phrase("{player} restarted the timers.", player=actor.name)
    _tell_of_timers(actor, text)
