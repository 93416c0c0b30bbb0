"""What is written down for each way that a send can end."""

import logging

from facedown.core.host import budget
from facedown.core.host.adapter import Misconfigured, SendError, TextRefused, Unreachable
from facedown.core.host.books import NOTE, Books
from facedown.core.host.folding import Parcel, merge, plainer
from facedown.core.host.house import day_of, spent_today
from facedown.core.host.journal import log
from facedown.core.host.store import Bounce, Sent
from facedown.core.session import faults, reach
from facedown.core.session.chat import Chat, Live
from facedown.core.session.notes import Note, Urgency
from facedown.core.session.timer import DAY

MOST_BOUNCES = 3
"""After this many, a text waits to go with the next one."""
_BOUNCE_DELAYS = {"later": 30, "setup": 300}


def _use_up(books: Books, parcel: Parcel, rest: Note | None) -> None:
    taken = list(parcel.taken)
    if rest and taken:
        books.changes.rewritten[taken.pop()] = (books.wall, NOTE.dump_json(rest).decode())
    books.changes.delivered += taken


def sent(
    before: Chat, parcel: Parcel, ref: str | None, cost: int, is_notice: bool, books: Books
) -> None:
    platform, note = before.platform, parcel.note
    traits = books.venue.traits[platform]
    _use_up(books, parcel, parcel.rest)
    books.house.report(f"{platform}/send", None, books.wall)
    if ref and not traits.edits and not note.address:
        stored = NOTE.dump_json(note).decode()
        books.changes.sent.append(Sent(f"{platform}/{ref}", before.id, books.wall, stored))
    live = Live(ref, note) if ref and traits.edits and note.foot and note.foot.key else None
    if not (cost or live or parcel.replaces) or not (chat := books.chat(before.id)):
        return
    if live or parcel.replaces:
        chat.live = live if chat.address else None
    if cost:
        today = day_of(books.wall)
        books.house.spent[platform] = (today, books.spent(platform) + cost)
        # A count past the share records that the notice has gone out.
        mine = budget.share(traits) + 1 if is_notice else spent_today(chat.spent, books.wall) + cost
        chat.spent = (today, mine)
    books.keep_chat(chat)


def discarded(parcel: Parcel, books: Books) -> None:
    _use_up(books, parcel, None)


def refused(id: str, parcel: Parcel, books: Books) -> None:
    if not parcel.replaces:
        _use_up(books, parcel, merge([plainer(parcel.note), parcel.rest or Note()]))
    elif chat := books.chat(id):
        chat.live = None
        books.keep_chat(chat)


def failing(platform: str, error: SendError, books: Books) -> None:
    # Only a source that starts with `platform/` stops that platform's timers.
    narrow = isinstance(error, Misconfigured) and error.this_recipient
    source = f"{platform} recipient" if narrow else f"{platform}/send"
    books.house.report(source, str(error) or "sends are failing", books.wall)


def held(id: str, books: Books) -> None:
    books.changes.put_off[id] = None


def undeliverable(seen: Chat | None, id: str, books: Books) -> None:
    # They may have written in since their mail was read.
    if books.chat(id) == seen:
        held(id, books)


def unreachable(id: str, error: Unreachable, books: Books) -> None:
    with books.scene() as scene:
        reach.unreachable(scene, id, opted_out=error.opted_out)


def unreachable_anyway(id: str, error: Unreachable, books: Books) -> None:
    with books.scene() as scene:
        if chat := scene.chat(id):
            faults.lose_anyway(scene, chat, opted_out=error.opted_out)


def over_budget(chat: Chat, verdict: budget.Verdict, books: Books) -> None:
    midnight = (day_of(books.wall) + 1) * DAY
    books.changes.put_off[chat.id] = midnight
    if verdict is budget.Verdict.ALL_SPENT:
        source = f"{chat.platform}/budget"
        books.house.report(source, verdict.value, books.wall, midnight - books.wall)


def bounce(platform: str, ref: str, error: SendError, books: Books) -> None:
    """Only note it: the report may arrive before the send is marked, and in another process."""
    if isinstance(error, Unreachable):
        kind = "opted out" if error.opted_out else "gone"
    else:
        kind = {TextRefused: "refused", Misconfigured: "setup"}.get(type(error), "later")
    books.changes.bounces.append(Bounce(f"{platform}/{ref}", books.wall, kind, str(error)))


def answer_bounce(message: Sent, bounce: Bounce, books: Books) -> None:
    platform, note = message.ref.partition("/")[0], NOTE.validate_json(message.note)
    books.changes.answered.append(message.ref)
    lost = bounce.kind in ("gone", "opted out")
    if bounce.kind == "setup":
        books.house.report(f"{platform}/carrier", bounce.reason, books.wall)
    if bounce.kind == "refused":
        note = plainer(note)
    with books.scene(_BOUNCE_DELAYS.get(bounce.kind, 0)) as scene:
        if lost:
            reach.unreachable(scene, message.chat, opted_out=bounce.kind == "opted out")
        reach.resend(scene, message.chat, note)
        again = scene.notes.get((platform, message.chat, False))
        if again and (lost or note.bounces >= MOST_BOUNCES):
            again.urgency = Urgency.HELD
    level = logging.ERROR if bounce.kind == "setup" else logging.WARNING
    log(level, "text bounced", platform=platform, chat=message.chat, problem=bounce.reason)
