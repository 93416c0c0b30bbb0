"""From a chat's waiting letters to its next message."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from facedown.core.host.books import NOTE
from facedown.core.host.store import Letter
from facedown.core.language.text import without_quotes, words_of
from facedown.core.session.chat import Live
from facedown.core.session.notes import Foot, Note
from facedown.core.session.timer import DAY, MINUTE

LONGEST_BACKLOG = 50
CATCH_UP_LINES = 4

Measure = Callable[[str], int]


@dataclass(slots=True)
class Parcel:
    """One message, the letters that it uses up, and what is left of them."""

    note: Note
    taken: Sequence[int] = ()
    rest: Note | None = None
    replaces: str | None = None

    @property
    def empty(self) -> bool:
        return not (self.note.lines or (self.note.foot and self.note.foot.text))


def pack(
    letters: Sequence[Letter], live: Live | None, wall: float, limit: int, measure: Measure
) -> Parcel | None:
    """None if nothing is due."""
    due = [letter.id for letter in letters if letter.due is not None and letter.due <= wall]
    if not due:
        return None
    notes = {letter.id: NOTE.validate_json(letter.note) for letter in letters}
    feet = {id: note.foot for id, note in notes.items() if note.foot}
    if live and feet:
        return _edit(live, feet, limit, measure)
    whole = merge(list(notes.values()))
    if not any(notes[id].lines for id in due) and not (whole.foot and whole.foot.text):
        return Parcel(Note(), due)
    stuck = any(letter.urgent and letter.made < wall - DAY for letter in letters)
    if stuck or len(letters) > LONGEST_BACKLOG:
        whole.lines = _caught_up(letters, notes, wall)
    first, rest = _split(whole, limit, measure)
    return Parcel(first, list(notes), rest)


def _caught_up(letters: Sequence[Letter], notes: dict[int, Note], wall: float) -> list[str]:
    """The end of the backlog, then all of what has only just been asked for or aimed at them."""
    fresh = {letter.id for letter in letters if letter.urgent and letter.made > wall - MINUTE}
    old = [line for id, note in notes.items() if id not in fresh for line in note.lines]
    if len(old) <= CATCH_UP_LINES:
        return merge(list(notes.values())).lines
    new = [line for id in sorted(fresh) for line in notes[id].lines]
    return ["You've missed a lot. The latest:", *old[-CATCH_UP_LINES:], *new]


def _edit(live: Live, feet: dict[int, Foot], limit: int, measure: Measure) -> Parcel:
    """Change the live message's foot if that is all that is asked; else take its buttons away."""
    old = live.note.foot
    assert old
    if all(foot.in_place and foot.key == old.key for foot in feet.values()):
        edited = replace(live.note, foot=feet[max(feet)])
        if _split(edited, limit, measure)[1] is None:
            return Parcel(edited, list(feet), replaces=live.ref)
    return Parcel(Note(live.note.lines, Foot(old.text)), replaces=live.ref)


def merge(notes: Sequence[Note]) -> Note:
    whole = Note()
    for note in notes:
        whole.lines += note.lines
        whole.foot = note.foot or whole.foot
        whole.buttons = note.buttons or whole.buttons
        whole.address = note.address or whole.address
        whole.bounces = max(whole.bounces, note.bounces)
    return whole


def _split(note: Note, limit: int, measure: Measure) -> tuple[Note, Note | None]:
    """Cut at a line end. The foot stays whole if it can, so that its text makes sense alone."""
    foot = note.foot.text.splitlines() if note.foot else []
    news = note.lines
    if sum(map(measure, news + foot)) + len(news + foot) - 1 <= limit:
        return note, None
    while sum(map(measure, foot)) + len(foot) - 1 > limit:
        news = [*news, foot.pop(0)]
    lines = [piece for line in news for piece in _wrap(line, limit, measure)]
    ends = accumulate(measure(line) + 1 for line in lines)
    count = max(1, sum(end - 1 <= limit for end in ends))
    rest = replace(
        note, lines=lines[count:], foot=note.foot and replace(note.foot, text="\n".join(foot))
    )
    return Note(lines[:count], address=note.address, bounces=note.bounces), rest


def _wrap(line: str, limit: int, measure: Measure) -> list[str]:
    if measure(line) <= limit:
        return [line]
    pieces: list[str] = []
    for word in words_of(line):
        if pieces and measure(f"{pieces[-1]} {word}") <= limit:
            pieces[-1] += f" {word}"
        else:
            pieces.append(word)
    return pieces


def plainer(note: Note) -> Note:
    """What to try in place of a refused text: it without players' words, or else its foot alone."""
    lines = [without_quotes(line) for line in note.lines]
    if lines != note.lines:
        return replace(note, lines=lines)
    return Note(foot=note.foot if lines else None, bounces=note.bounces)
