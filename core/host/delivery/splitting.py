"""Splitting a note that is too long, or too expensive, for one message."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from facedown.core.language.spans import words_of
from facedown.core.session.platforms import Traits
from facedown.core.session.records.notes import Footer, Note

# The penalty for each flaw in a split, in the units of `Adapter.cost`.
ANOTHER_PART, A_LONE_LINE, A_DEARER_FOOTER = 0.1, 0.7, 5


@dataclass(frozen=True)
class Splitter:
    traits: Traits
    render: Callable[[str], str]
    cost: Callable[[str], int]
    letter: str
    """A letter of the reader's alphabet, used to measure what their ordinary text costs."""

    def _text(self, pieces: Sequence[str]) -> str:
        return "\n".join(map(self.render, "\n".join(filter(None, pieces)).splitlines()))

    @cached_property
    def _highest_cost(self) -> int:
        """The cost of a full message in the reader's alphabet, which no message may exceed."""
        return self.cost(self.letter * self.traits.limit)

    def _is_short(self, text: str) -> bool:
        if len(text) > self.traits.limit:
            return False
        return not self.traits.metered or self.cost(text) <= self._highest_cost

    def _fits(self, *pieces: str) -> bool:
        return self._is_short(self._text(pieces))

    def _is_dear(self, text: str) -> bool:
        """True if the text costs more than one of the same length in the reader's alphabet."""
        if not self.traits.metered or text.isascii():
            return False
        return self.cost(text) > self.cost(self.letter * len(text))

    def fits(self, note: Note) -> bool:
        return self._fits(*note.news, note.foot.text if note.foot else "")

    def split(self, note: Note) -> tuple[Note, Note | None]:
        """Returns the first part and the rest. Where texts cost money, the parts are numbered."""
        if not (self.traits.metered and note.lines and note.foot and note.foot.if_free):
            return self._split(note)
        first, rest = self._split(replace(note, foot=Footer()))
        if rest:
            return first, replace(rest, foot=note.foot)
        bare, full = self._text(first.news), self._text([*first.news, note.foot.text])
        is_free = self._is_short(full) and self.cost(full) == self.cost(bare)
        return replace(first, foot=note.foot) if is_free else first, None

    def _split(self, note: Note) -> tuple[Note, Note | None]:
        done, foot = note.parts[0], note.foot.text if note.foot else ""
        last = replace(note, parts=(done + 1, done + 1)) if done else note
        whole = self._text([*last.news, foot])
        if self._is_short(whole) and (
            not self._is_dear(whole) or self._is_dear(self._text([foot]))
        ):
            return last, None
        top = "\n".join(Note(heading=note.heading, parts=self._number(9, 9)).news)
        news = [piece for each in note.lines + note.latest for piece in self._pieces(top, each)]
        footer = list(self._footer_pieces(top, note))
        count, parts = self._first_part(top, news, footer)
        if parts == 1:
            return last, None
        first = Note((news + footer)[:count], address=note.address, bounces=note.bounces)
        first.heading, first.essentials = note.heading, note.essentials
        first.confirms_opt_out, first.answers = note.confirms_opt_out, note.answers
        first.parts = self._number(done + 1, done + parts)
        rest = replace(note, lines=news[count:], latest=[], parts=self._number(done + 1, 0))
        if note.foot and count > len(news):
            rest.foot = replace(note.foot, text="\n".join(footer[count - len(news) :]), lead=0)
        return first, rest

    def _number(self, part: int, total: int) -> tuple[int, int]:
        return (part, total) if self.traits.metered else (0, 0)

    def _footer_pieces(self, top: str, note: Note) -> Iterator[str]:
        if not note.foot or not note.foot.text:
            return
        lines = note.foot.text.splitlines()
        lead = 0 if self._fits(top, note.foot.text) else note.foot.lead
        for piece in filter(None, (lines[:lead], lines[lead:])):
            yield from self._pieces(top, "\n".join(piece))

    def _pieces(self, top: str, text: str) -> Iterator[str]:
        """Yields the text whole if it fits, or else its lines, or else runs of their words."""
        if self._fits(top, text):
            yield text
        elif "\n" in text:
            for line in text.splitlines():
                yield from self._pieces(top, line)
        else:
            run = ""
            for word in words_of(text):
                if run and not self._fits(top, f"{run} {word}"):
                    yield run
                    run = ""
                run = f"{run} {word}" if run else word
            yield run

    def _first_part(self, top: str, news: list[str], footer: list[str]) -> tuple[int, int]:
        """For the cheapest split, returns the first part's piece count and the number of parts."""
        head, pieces = self._text([top]), [self._text([piece]) for piece in news + footer]
        best = {len(pieces): (0.0, 0, 0)}
        """By first piece, the best split's cost, first part's end (negated) and part count."""
        for start in reversed(range(len(pieces))):
            ways: list[tuple[float, int, int]] = []
            for end in range(start + 1, len(pieces) + 1):
                text = "\n".join(filter(None, [head, *pieces[start:end]]))
                if ways and not self._is_short(text):
                    break
                is_lone = end == start + 1 and "\n" not in pieces[start]
                cost = self._price(
                    text, pieces[len(news) : end] if start < len(news) else [], is_lone=is_lone
                )
                ways.append((round(cost + best[end][0], 2), -end, 1 + best[end][2]))
            best[start] = min(ways)
        return -best[0][1], best[0][2]

    def _price(self, text: str, footer: list[str], *, is_lone: bool) -> float:
        if not self.traits.metered:
            return ANOTHER_PART
        taints = footer and self._is_dear(text) and not self._is_dear("\n".join(footer))
        extras = [ANOTHER_PART, A_LONE_LINE if is_lone else 0, A_DEARER_FOOTER if taints else 0]
        return self.cost(text) + sum(extras)
