"""What players do at a table between moves: talking, nudging, and pausing its timers."""

from collections.abc import Collection
from zlib import crc32

from facedown.core.language.attribution import with_typed_names
from facedown.core.language.marks import signed
from facedown.core.language.phrases import Text, phrase, quote
from facedown.core.language.refusals import Refusal
from facedown.core.language.slots import PlayerSlot, WordsSlot
from facedown.core.language.verbs import Verb
from facedown.core.session.commands.command import ANY_TABLE, PLAYING, Command, Effect, Needs
from facedown.core.session.context import timers
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.limits import Limit
from facedown.core.session.play import deadlines
from facedown.core.session.presenters import wording
from facedown.core.session.records.notes import Urgency
from facedown.core.session.views import footers, news
from facedown.core.session.views.replies import answer, answer_privately

NUDGE_GAP = 300

SAY = Verb("say", WordsSlot(phrase("Say what?")), help=phrase("Talk to the table."))
NUDGE = Verb(
    "nudge", PlayerSlot(phrase("Whom?"), optional=True), help=phrase("Remind whoever is awaited.")
)


@Command(SAY, Needs(ANY_TABLE), effect=Effect.ASIDE, shows_next_step=False)
def say(actor: Actor, words: str) -> None:
    sitting, speaker = actor.seated()
    table = sitting.table
    Limit.TALK.spend(actor)
    named = with_typed_names(words, [each.shown for each in table.everyone])
    said = quote(signed(named, [actor.person.id]))
    if table.running and (listeners := sitting.match.phase.heard_by.get(speaker)) is not None:
        _whisper(actor, said, listeners)
        return
    if not _is_meant_for_all(actor, words):
        answer_privately(
            actor, phrase("Everyone would hear that now. Send it again if you mean it.")
        )
        return
    table.last_talk = actor.context.now
    line = phrase('{player} says "{words}"', player=table.names[speaker], words=said)
    for to, number in sitting.audience():
        if number is None:
            if not (to.is_group and actor.group) or actor.via.panel:
                to.post(line, Urgency.NOW if to.is_group else Urgency.SOON)
        elif table.seats[number].grouped:
            continue
        else:
            is_wanted = number == speaker or table.seats[number].present
            to.post(line, Urgency.SOON if is_wanted else Urgency.HELD)


def _is_meant_for_all(actor: Actor, words: str) -> bool:
    """A phase may end while someone is typing to their side, or another table may be in focus.

    So their first remark after any chance to whisper counts only if it is sent twice.
    """
    (sitting, speaker), checksum = actor.seated(), crc32(words.encode(errors="replace"))
    own = sitting.table.seats[speaker]
    seats = [each.table.seats[number] for each, number in actor.seats_meant if each.table.running]
    is_seen_already = actor.group and not actor.via.panel
    if is_seen_already or not any(seat.may_mean_to_whisper for seat in seats):
        return True
    is_repeat, own.held_remark = own.held_remark == checksum, checksum
    for seat in seats if is_repeat else ():
        seat.may_mean_to_whisper, own.held_remark = False, 0
    return is_repeat


def _whisper(actor: Actor, said: Text, listeners: Collection[int]) -> None:
    """Nothing goes to the group or to a watcher, not even the answer to a `SAY` typed there."""
    sitting, speaker = actor.seated()
    table = sitting.table
    if not set(listeners) - {speaker}:
        answer_privately(actor, phrase("Nobody can hear you just now."))
        return
    line = phrase('{player} whispers "{words}"', player=table.names[speaker], words=said)
    for number in {speaker, *listeners}:
        seat = table.seats[number]
        seat.may_mean_to_whisper = True
        news.whisper_secret(sitting, number, line, Urgency.SOON if seat.present else Urgency.HELD)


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
                sitting, number, phrase("{player} coughs politely.", player=names[own])
            )
            nudged.append(names[number])
    if not nudged:
        raise Refusal(phrase("They've just been nudged. Give them five minutes."))
    answer(actor, phrase("I've nudged {players}.", players=nudged))


PAUSE = Verb("pause", help=phrase("Stop the timers."), grave=True)
RESUME = Verb("resume", help=phrase("Restart the timers."), aliases=["unpause"], grave=True)


def _is_paused(actor: Actor) -> bool:
    return actor.at_table().table.timers_paused


def _tell_of_timers(actor: Actor, text: Text) -> None:
    """Whoever is awaited is asked again, since their prompt may have shown a deadline."""
    sitting, own = actor.seated()
    news.record(sitting, text)
    news.tell(sitting, text, now=[own], soon=range(len(sitting.table.seats)), headline=True)
    for number, seat in enumerate(sitting.table.seats):
        if seat.wait or (seat.present and sitting.table.countdown):
            sitting.repeat_footer(number)


@Command(PAUSE, Needs(PLAYING), effect=Effect.ASIDE, is_useful=lambda actor: not _is_paused(actor))
def pause(actor: Actor) -> None:
    sitting, own = actor.seated()
    if sitting.table.parked:
        raise Refusal(footers.parked(sitting))
    if sitting.table.timers_paused:
        raise Refusal(wording.TIMERS_PAUSED)
    timers.pause(sitting)
    text = phrase(
        "{player} paused the timers. You can still move. {RESUME} restarts them.",
        player=sitting.table.names[own],
    )
    _tell_of_timers(actor, text)


@Command(RESUME, Needs(PLAYING), effect=Effect.ASIDE, is_useful=_is_paused)
def resume(actor: Actor) -> None:
    sitting, own = actor.seated()
    if not sitting.table.timers_paused:
        raise Refusal(phrase("The timers aren't paused. {PAUSE} stops them."))
    timers.resume(sitting)
    text = phrase("{player} restarted the timers.", player=sitting.table.names[own])
    _tell_of_timers(actor, text)
