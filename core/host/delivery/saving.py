"""Edits to a chat's waiting mail that save texts, and keep the chat within its budget."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from facedown.core.host.cache import Queued
from facedown.core.host.shared_state import midnight_after
from facedown.core.session.records.notes import Movement, Note, Urgency

EXTRAS_KEPT, ANSWERS_KEPT = 20, 1
"""How many extra notes are kept for midnight: for a player, and for someone with no seat."""


class Kept(NamedTuple):
    note: Note
    due: float | None


Edits: TypeAlias = Mapping[int, Kept | None]
"""By id, each note as it is to be kept, or None if it is to be deleted."""


def _undone(mail: Sequence[Queued]) -> dict[int, list[Movement]]:
    """Returns, by note id, the movements that a later one outdates or that end a round trip."""
    trips: dict[tuple[str, ...], list[tuple[int, Movement]]] = defaultdict(list)
    for row, note in mail:
        for each in note.movements:
            trips[note.table, each.person, each.place].append((row.id, each))
    undone = defaultdict(list)
    for trip in trips.values():
        is_back_where_it_began = trip[0][1].was == trip[-1][1].now
        for id, movement in trip if is_back_where_it_began else trip[:-1]:
            undone[id].append(movement)
    return undone


def cancel_round_trips(mail: Sequence[Queued]) -> Edits:
    """Drops news of arrivals and departures that cancel out. A note left empty is no longer due."""
    if not (undone := _undone(mail)):
        return {}
    edits: dict[int, Kept | None] = {}
    newest_footers = {note.table: row.id for row, note in mail if note.foot}
    for row, note in mail:
        gone = undone.get(row.id, [])
        lines = [line for line in note.lines if all(line != each.line for each in gone)]
        left = replace(note, lines=lines, movements=[m for m in note.movements if m not in gone])
        is_empty = not (lines or note.latest or note.urgency is Urgency.NOW)
        if is_empty and not left.movements and newest_footers.get(note.table) != row.id:
            edits[row.id] = None
        elif gone:
            edits[row.id] = Kept(left, None if is_empty else row.due)
    return edits


def is_postponed(queued: Queued, wall: float) -> bool:
    return queued.note.is_extra and queued.row.due == midnight_after(wall)


def extras_beyond(room: float, mail: Sequence[Queued], cost: Callable[[str], int]) -> list[Queued]:
    """Returns the extra notes that do not fit in `room` after the needed mail and older extras."""
    extras = [each for each in mail if each.note.is_extra]
    footers = [note.foot.text for _, note in mail if note.foot][-1:]
    needed = [line for _, note in mail if not note.is_extra for line in note.news]
    texts = ["\n".join(needed + footers)] if needed or footers else []
    apart = sum(map(cost, texts)) if extras else 0
    for place, (_, note) in enumerate(extras):
        texts.append("\n".join(note.news))
        apart += cost(texts[-1])
        # Short lines cost less together, and lines in different alphabets cost less apart.
        if apart > room and cost("\n".join(texts)) > room:
            return extras[place:]
    return []


def postpone(extras: Sequence[Queued], most: int, midnight: float) -> Edits:
    """Keeps the newest extras for midnight, without their footers, and deletes the others."""
    kept = [each for each in extras if each.note.lines][-most:]
    return dict.fromkeys(row.id for row, _ in extras) | {
        row.id: Kept(replace(note, foot=None), midnight) for row, note in kept
    }


def hold_for_next_text(mail: Sequence[Queued]) -> Edits:
    return {row.id: Kept(note, None) for row, note in mail}
