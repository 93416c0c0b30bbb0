"""What to try next for a text that a platform has refused, or a carrier has filtered."""

import re
from collections.abc import Iterator
from dataclasses import replace

from facedown.core.language.catalogue import Language
from facedown.core.language.phrases import phrase, render
from facedown.core.language.spans import without_quotes
from facedown.core.session.records.notes import Note

_LINK = re.compile(r"https?://|www\.")
_BLOCKED = phrase("One of my messages to you was blocked. {MENU} lists what you can ask for.")


def _without_links(text: str) -> str:
    """Drops each line with a link of the host's, and a player's words if they hold a link."""
    lines = (without_quotes(line) if _LINK.search(line) else line for line in text.splitlines())
    return "\n".join(line for line in lines if not _LINK.search(line))


def _versions(note: Note, language: Language) -> Iterator[Note]:
    for edit in (_without_links, without_quotes):
        essentials = {edit(full): plain for full, plain in note.essentials.items()}
        yield replace(note, lines=list(filter(None, map(edit, note.lines))), essentials=essentials)
    lines = [note.essentials[line] for line in note.lines if line in note.essentials]
    if not lines and not (note.foot and note.foot.text):
        lines = [render(_BLOCKED, language)]
    yield replace(note, lines=lines, essentials={line: line for line in lines})


def plainer(note: Note, language: Language) -> Note:
    """Each call strips more: links, then players' words, then all but essentials and the footer."""
    note = replace(note, lines=note.lines + note.latest, latest=[], parts=(0, 0), key="")
    versions = (each for each in _versions(note, language) if each.lines != note.lines)
    return next(versions, Note(bounces=note.bounces, ticket=note.ticket, table=note.table))
