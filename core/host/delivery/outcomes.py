"""The jobs that record each way in which a send can end."""

import logging
import secrets
from dataclasses import replace
from typing import NamedTuple

from facedown.core.host import budget
from facedown.core.host.adapter import (
    Misconfigured,
    SendError,
    TextRefused,
    Unreachable,
    WindowClosed,
)
from facedown.core.host.addressee import Addressee, Mailbox
from facedown.core.host.batch import Batch
from facedown.core.host.codecs import NOTE, dump
from facedown.core.host.delivery.folding import Folded, rejoined
from facedown.core.host.delivery.plainer import plainer
from facedown.core.host.delivery.saving import Edits
from facedown.core.host.logs import log
from facedown.core.host.shared_state import day_of, midnight_after, spent_today
from facedown.core.host.store import Bounce, BounceKind, Sent
from facedown.core.language.durations import HOUR
from facedown.core.session import recovery, service
from facedown.core.session.records.chat import Live
from facedown.core.session.records.notes import Urgency
from facedown.core.session.records.spending import Tally

MOST_BOUNCES = 3
"""After this many, news waits to go with the next text, and a prompt is tried ever more rarely."""
_BOUNCE_DELAYS = {BounceKind.LATER: 30, BounceKind.SETUP: 300}
LONGEST_BOUNCE_DELAY = 6 * HOUR


class Attempt(NamedTuple):
    to: Addressee
    """The chat as it was read, with `notified` or `knocked` updated for a notice or a knock."""
    folded: Folded
    erasures: int
    """The count of erasures when the mail was read."""

    def is_stale(self, batch: Batch) -> bool:
        """True if the message may hold words erased since, so that it must not be stored again."""
        return _is_redacted_since(self.erasures, self.to.id, batch)


def _is_redacted_since(erasures: int, id: str, batch: Batch) -> bool:
    chat = batch.chat(id) if batch.shared.erasures != erasures else None
    return bool(chat and chat.redacted > erasures)


def sent(attempt: Attempt, ref: str | None, cost: int, batch: Batch) -> None:
    to, folded = attempt.to, attempt.folded
    platform, note = to.platform, folded.note
    if note.ticket:
        with batch.context() as context:
            service.handed_over(context, note.ticket)
    traits = batch.setup.traits[platform]
    sent_anyway(attempt, cost, batch)
    ref = None if attempt.is_stale(batch) else ref
    batch.report(platform, "send", None)
    if ref and traits.bounces and not (note.address or note.confirms_opt_out):
        stored = dump(NOTE, note)
        batch.changes.sent.append(Sent(f"{platform}/{ref}", to.id, batch.wall, stored))
    live = Live(ref, note) if ref and traits.edits and note.foot and note.foot.key else None
    if not (cost or live or folded.replaces or folded.is_knock) or not (chat := batch.chat(to.id)):
        return
    batch.count(platform, chat, Tally(sent=cost))
    if live and chat.address:
        chat.live[note.table] = live
    elif folded.replaces:
        chat.live.pop(note.table, None)
    if cost and batch.setup.pacing_enabled:
        spent = day_of(batch.wall), spent_today(to.spent, batch.wall) + cost
        if to.is_seated:
            chat.spent = spent
        else:
            chat.spent_seatless = spent
    chat.notified, chat.knocked = to.notified, to.knocked
    batch.keep_chat(chat)


def sent_anyway(attempt: Attempt, cost: int, batch: Batch) -> None:
    """Records only what stops a repeat and keeps the budget. This is also the rescue for `sent`."""
    to, folded = attempt.to, attempt.folded
    if not (folded.rest and attempt.is_stale(batch)):
        batch.outbox.use_up(to.id, folded.taken, folded.rest)
    if cost and batch.setup.pacing_enabled:
        batch.shared.spent[to.platform] = (day_of(batch.wall), batch.spent(to.platform) + cost)


def frozen(attempt: Attempt, batch: Batch) -> None:
    """Stores the message as one note with an idempotency key, so that every try is identical."""
    if not attempt.is_stale(batch):
        folded, key = attempt.folded, secrets.token_hex(12)
        whole = replace(folded.note, key=key, rest=folded.rest)
        batch.outbox.use_up(attempt.to.id, folded.taken, whole)


def edited(mailbox: Mailbox, edits: Edits, batch: Batch) -> None:
    if _is_redacted_since(mailbox.erasures, mailbox.id, batch):
        return
    batch.outbox.use_up(mailbox.id, [id for id, kept in edits.items() if not kept])
    for id, kept in edits.items():
        if kept:
            batch.outbox.rewrite(mailbox.id, id, kept.note, kept.due)


def discarded(id: str, folded: Folded, batch: Batch) -> None:
    batch.outbox.use_up(id, folded.taken)
    if folded.note.ticket:
        with batch.context() as context:
            service.never_sent(context, folded.note.ticket)


def refused(attempt: Attempt, batch: Batch) -> None:
    to, folded = attempt.to, attempt.folded
    if not (folded.replaces or attempt.is_stale(batch)):
        plain = replace(plainer(folded.note, to.language), parts=folded.note.parts)
        again = rejoined(plain, folded.rest)
        batch.outbox.use_up(to.id, folded.taken, again)
    if chat := batch.chat(to.id):
        if folded.replaces:
            chat.live.pop(folded.note.table, None)
        chat.notified, chat.knocked = to.notified, to.knocked
        batch.keep_chat(chat)


def window_closed(id: str, sent_at: float, batch: Batch) -> None:
    """Marks the chat's window as closed, unless the person has written since `sent_at`."""
    if chat := batch.chat(id):
        window = batch.setup.traits[chat.platform].window or 0
        if (chat.window_closes or 0) - window <= sent_at:
            chat.window_closes = min(chat.window_closes or sent_at, sent_at)
        batch.keep_chat(chat)


def failing(platform: str, error: SendError, batch: Batch) -> None:
    problem = str(error) or "sends are failing"
    is_about_one = isinstance(error, Misconfigured) and error.this_recipient
    batch.report(platform, "recipient" if is_about_one else "send", problem)


def failing_for_one(platform: str, error: SendError, lasts: float, batch: Batch) -> None:
    """Reports one chat's failures as `recipient`, since other chats' successes clear `send`."""
    batch.report(platform, "recipient", str(error) or "sends are failing", lasts=lasts)


def held(id: str, batch: Batch) -> None:
    batch.changes.put_off[id] = None


def asleep(seen: Addressee, morning: float, batch: Batch) -> None:
    if batch.addressee(seen.id) == seen:
        batch.changes.renewed[seen.id] = morning


def undeliverable(seen: Addressee | None, id: str, batch: Batch) -> None:
    # The person may have written to the host since their mail was read.
    if batch.addressee(id) == seen:
        held(id, batch)


def unreachable(id: str, error: Unreachable, batch: Batch) -> None:
    with batch.context() as context:
        service.unreachable(context, id, opted_out=error.opted_out)


def unreachable_anyway(id: str, error: Unreachable, batch: Batch) -> None:
    with batch.context() as context:
        if chat := context.chat(id):
            recovery.lose_anyway(context, chat, opted_out=error.opted_out)


def over_budget(chat: Addressee, verdict: budget.Verdict, batch: Batch) -> None:
    midnight = midnight_after(batch.wall)
    batch.changes.put_off[chat.id] = midnight
    if verdict is budget.Verdict.ALL_SPENT:
        batch.report(chat.platform, "budget", verdict.value, lasts=midnight - batch.wall)


def _kind(error: SendError) -> BounceKind:
    match error:
        case Unreachable():
            return BounceKind.OPTED_OUT if error.opted_out else BounceKind.GONE
        case WindowClosed():
            return BounceKind.CLOSED
        case TextRefused():
            return BounceKind.REFUSED
        case Misconfigured():
            return BounceKind.SETUP
        case _:
            return BounceKind.LATER


def bounce(platform: str, ref: str, error: SendError, batch: Batch) -> None:
    """Only stores a bounce: it may arrive before the send is recorded, or in another process."""
    batch.changes.bounces.append(Bounce(f"{platform}/{ref}", batch.wall, _kind(error), str(error)))


def answer_bounce(message: Sent, bounce: Bounce, batch: Batch) -> None:
    platform, note = message.ref.partition("/")[0], NOTE.validate_json(message.note)
    batch.changes.answered.append(message.ref)
    lost = bounce.kind in (BounceKind.GONE, BounceKind.OPTED_OUT)
    if bounce.kind is BounceKind.SETUP:
        batch.report(platform, "carrier", bounce.reason)
    if bounce.kind is BounceKind.CLOSED:
        window_closed(message.chat, message.at, batch)
    if bounce.kind is BounceKind.REFUSED:
        note = plainer(note, batch.setup.language_of(batch.chat(message.chat)))
    has_bounced_often = note.bounces >= MOST_BOUNCES
    delay = _BOUNCE_DELAYS.get(bounce.kind, 0) * 4 ** max(0, note.bounces + 1 - MOST_BOUNCES)
    with batch.context(min(delay, LONGEST_BOUNCE_DELAY)) as context:
        if lost:
            service.unreachable(
                context, message.chat, opted_out=bounce.kind is BounceKind.OPTED_OUT
            )
        elif note.ticket and has_bounced_often and bounce.kind is BounceKind.REFUSED:
            service.never_sent(context, note.ticket)
        again = service.resend(context, message.chat, note)
        if again and (lost or has_bounced_often) and not again.ticket:
            again.urgency = Urgency.HELD
    level = logging.ERROR if bounce.kind is BounceKind.SETUP else logging.WARNING
    log(level, "text bounced", platform=platform, chat=message.chat, problem=bounce.reason)
