"""Marking the notes that a reader can do without, so that nobody can spend another's texts.

Whatever a stranger or another player makes the host send is extra by default. A game's own
news is not, since the reader's turns limit how much of it there can be.
"""

from facedown.core.session.commands.joining import JOIN
from facedown.core.session.context import questions
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.context import Context
from facedown.core.session.records.table import Place


def _needs_answer(actor: Actor) -> bool:
    """True if the sender has a seat, is queueing or joining, or is being forgotten."""
    person, context = actor.person, actor.context
    is_waiting = any(
        table.place_of(person.id) is Place.QUEUE for table in context.tables_of(person)
    )
    if is_waiting or person.id in context.erased or context.has_seat(person):
        return True
    asked = (questions.moves_in(actor, each) for each in person.profile.questions)
    return any(move.verb is JOIN for moves in asked for move in moves)


def _needs_news(context: Context, reader: str, code: str) -> bool:
    """True for a move's news to a player who is present, and for the result to a watcher."""
    if not (sitting := context.sittings.get(code)) or not sitting.has_progressed:
        return False
    if sitting.table.place_of(reader) is Place.WATCHERS:
        return sitting.has_just_ended
    return any(seat.person == reader and seat.present for seat in sitting.table.seats)


def mark(context: Context, actor: Actor | None) -> None:
    for key, note in context.outgoing.notes.items():
        if context.setup.traits_of(key.platform).daily_budget is None:
            continue
        chat = context.chats.get(key.chat)
        if note.ticket or note.confirms_opt_out or (chat and chat.is_group):
            continue
        if actor and chat is actor.person:
            note.is_extra = not _needs_answer(actor)
        elif note.lines or note.urgency:
            note.is_extra = not _needs_news(context, key.chat, key.table)
