"""Table talk, and who hears it."""

from collections.abc import Collection
from zlib import crc32

from facedown.core.language.attribution import with_typed_names
from facedown.core.language.marks import signed
from facedown.core.language.phrases import Text, phrase, quote
from facedown.core.language.slots import WordsSlot
from facedown.core.language.verbs import Verb
from facedown.core.session.commands.command import ANY_TABLE, Command, Effect, Needs
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.limits import Limit
from facedown.core.session.records.notes import Urgency
from facedown.core.session.views import news
from facedown.core.session.views.replies import answer_privately

SAY = Verb("say", WordsSlot(phrase("Say what?")), help=phrase("Talk to the table."))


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
        elif not table.seats[number].grouped:
            is_wanted = number == speaker or table.seats[number].present
            to.post(line, Urgency.SOON if is_wanted else Urgency.HELD)


def _is_meant_for_all(actor: Actor, words: str) -> bool:
    """True if the talk may go to everyone. After a chance to whisper, it must be sent twice.

    A phase may end while someone is typing to their side, or another table may be in focus.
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
    """Sends talk to `listeners` in private. The group and the watchers get nothing at all."""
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
