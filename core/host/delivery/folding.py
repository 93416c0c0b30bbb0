"""Folding: merging a chat's waiting notes into its next message."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from facedown.core.host.addressee import Addressee
from facedown.core.host.cache import Queued
from facedown.core.host.delivery.splitting import Splitter
from facedown.core.host.store import StoredNote
from facedown.core.language.catalogue import Language
from facedown.core.language.durations import DAY, MINUTE
from facedown.core.language.phrases import phrase, render
from facedown.core.language.spans import plain
from facedown.core.session.records.chat import Live
from facedown.core.session.records.notes import Footer, Note

LONGEST_BACKLOG = 50
CATCH_UP_LINES = 4
LATEST_LINES = 6
SHORT_SENTENCE = 30


@dataclass(slots=True)
class Folded:
    """One message (`note`), the ids of the notes that it uses up, and their unsent `rest`."""

    note: Note
    taken: Sequence[int] = ()
    rest: Note | None = None
    replaces: str | None = None
    others_wait: bool = False
    """True if the chat has other mail due, which this message does not take."""
    is_knock: bool = False

    @property
    def leaves_mail(self) -> bool:
        return bool(self.rest or self.others_wait or self.replaces or not self.taken)

    @property
    def empty(self) -> bool:
        note = self.note
        return not (note.lines or note.latest or (note.foot and note.foot.text))


@dataclass(frozen=True)
class Folder:
    splitter: Splitter
    language: Language

    def next_message(self, mail: Sequence[Queued], chat: Addressee, wall: float) -> Folded | None:
        """Returns None if nothing is due. The table whose mail has waited longest goes first."""
        due = [each.row.id for each in mail if each.is_due(wall)]
        if not due:
            return None
        notes = {row.id: note if row.due is not None else _thawed(note) for row, note in mail}
        # A held note that must go alone is no longer worth sending, unless it is an invitation.
        going = [id for id, note in notes.items() if id in due or note.invites_to]
        if apart := [id for id in going if notes[id].key or notes[id].alone]:
            id = min(apart, key=lambda id: (not notes[id].key, not notes[id].confirms_opt_out))
            if (note := notes[id]).key:
                return Folded(replace(note, rest=None), [id], note.rest, others_wait=due != [id])
            first, rest = self.splitter.split(note)
            return Folded(first, [id], rest, others_wait=due != [id])
        foldable = {id: note for id, note in notes.items() if not (note.key or note.alone)}
        table, notes = _one_table(foldable, due, chat)
        own = [row for row, _ in mail if row.id in notes]
        folded = self._edit(chat.live.get(table), notes) or self._post(own, notes, due, wall)
        folded.note.table, folded.others_wait = table, not notes.keys() >= set(due)
        return folded

    def _edit(self, live: Live | None, notes: dict[int, Note]) -> Folded | None:
        """Edits the live message if the notes allow that, or else removes its buttons."""
        if not live or not (old := live.note.foot):
            return None
        if not (notes := {id: note for id, note in notes.items() if note.foot or old.is_board}):
            return None
        footers = [note.foot for note in notes.values() if note.foot]
        if all(footer.in_place and footer.key == old.key for footer in footers):
            edited = merge([replace(live.note, ticket=None), *notes.values()])
            if self.splitter.fits(edited):
                return Folded(edited, list(notes), replaces=live.ref)
        lines = live.note.lines
        spent = Note(lines, Footer("" if old.is_board and lines else old.text))
        spent.heading = live.note.heading
        if not live.note.latest:
            return Folded(spent, replaces=live.ref)
        # The old board's latest moves are carried over to the new board.
        id, first = next(iter(notes.items()))
        return Folded(spent, [id], merge([Note(latest=live.note.latest), first]), live.ref)

    def _post(
        self, mail: Sequence[StoredNote], notes: dict[int, Note], due: list[int], wall: float
    ) -> Folded:
        whole, due = merge(list(notes.values())), [id for id in due if id in notes]
        has_news = any(notes[id].lines or notes[id].latest for id in due)
        if not has_news and not (whole.foot and whole.foot.text):
            return Folded(Note(ticket=whole.ticket), due)
        stuck = any(each.urgent and each.made < wall - DAY for each in mail)
        if stuck or len(mail) > LONGEST_BACKLOG:
            fresh = {each.id for each in mail if each.urgent and each.made > wall - MINUTE}
            whole.lines = _caught_up(notes, fresh, self.language)
        if self.splitter.traits.metered:
            whole.lines = _run_together(whole)
        first, rest = self.splitter.split(whole)
        return Folded(first, list(notes), rest)


def _run_together(note: Note) -> list[str]:
    """Puts each run of short sentences, such as several plays, on one line."""

    def is_short(line: str) -> bool:
        is_plain = line.endswith(".") and "\n" not in line and line not in note.essentials
        return is_plain and len(plain(line)) <= SHORT_SENTENCE

    runs = groupby(note.lines, is_short)
    return [line for is_run, lines in runs for line in ([" ".join(lines)] if is_run else lines)]


def _thawed(note: Note) -> Note:
    """Removes the key from a note that was frozen and then held, so that it can be folded again."""
    return rejoined(note, note.rest) if note.key else note


def rejoined(unsent: Note, rest: Note | None) -> Note:
    """Joins an unsent part to its rest, which gives the note as it was before the split."""
    whole = merge([unsent, rest or Note()])
    whole.parts = max(0, unsent.parts[0] - 1), 0
    return whole


def _one_table(
    notes: dict[int, Note], due: list[int], chat: Addressee
) -> tuple[str, dict[int, Note]]:
    """Picks the next message's table and notes. Notes about no table join any but a board."""
    table = next(filter(None, (notes[id].table for id in due)), chat.table or "")
    own = [note for note in notes.values() if note.table == table]
    shown = [*own, chat.live[table].note] if table in chat.live else own
    tables = {table, ""}
    if any(note.foot and note.foot.is_board for note in shown):
        table = notes[due[0]].table
        tables = {table}
    return table, {id: note for id, note in notes.items() if note.table in tables}


def _caught_up(notes: dict[int, Note], fresh: set[int], language: Language) -> list[str]:
    """Returns the last few lines of a backlog, and then every line of the `fresh` notes."""
    old = [line for id, note in notes.items() if id not in fresh for line in note.lines]
    if len(old) <= CATCH_UP_LINES:
        return merge(list(notes.values())).lines
    heading = render(phrase("You've missed a lot. The latest:"), language)
    new = [line for id in sorted(fresh) for line in notes[id].lines]
    return [heading, *old[-CATCH_UP_LINES:], *new]


def merge(notes: Sequence[Note]) -> Note:
    whole = Note()
    for note in notes:
        whole.add(note.lines)
        whole.latest += note.latest
        whole.foot, whole.ticket = note.foot or whole.foot, note.ticket or whole.ticket
        whole.table, whole.heading = note.table or whole.table, note.heading or whole.heading
        whole.buttons, whole.address = note.buttons or whole.buttons, note.address or whole.address
        whole.answers = note.answers or whole.answers
        whole.invites_to = note.invites_to or whole.invites_to
        whole.rings, whole.alone = whole.rings or note.rings, whole.alone or note.alone
        whole.essentials |= note.essentials
        whole.parts = max(whole.parts, note.parts)
        whole.bounces = max(whole.bounces, note.bounces)
        whole.urgency = max(whole.urgency, note.urgency)
    whole.latest = whole.latest[-LATEST_LINES:]
    return whole
