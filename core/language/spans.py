"""Rendered text, as the outbox holds it, and the typed pieces that adapters are handed.

A card is found by its spelling. Anything else that a platform may treat specially is fenced with
control characters, which `tidy` removes from all input, so that no player can forge or close a
fence.
"""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from facedown.core.cards import CARDS
from facedown.core.language import marks

_FENCES = re.compile("\x02(?P<kind>[a-z]+)\x1f(?P<text>[^\x1f]*)\x1f(?P<extra>[^\x03]*)\x03")
_SPECIAL = re.compile(r"(\x02[^\x03]*\x03|(?<![\w/=@#])(?:10|[2-9JQKA])[CDHS](?!\w))")
_UNBREAKABLE = re.compile(f"(?:\x02[^\x03]*\x03|{marks.MARKED_NAME}|[^ ])+")
# Arabic digits are left out, since numbers run from left to right.
_RTL = (
    "\u0590-\u065f\u066a-\u06ef\u06fa-\u08ff"
    "\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
)
_RIGHT_TO_LEFT = re.compile(
    f"\x02quote\x1f[^\x1f]*[{_RTL}][^\x03]*\x03|[{_RTL}](?:[{_RTL}\\d]|[ '-](?=[{_RTL}]))*"
)


class Span(NamedTuple):
    """A stretch of one line.

    `words` are the host's and `quote` a player's. A `card` is spelt `7H`. A `mention` is a name,
    with the `address` of that member of the group. A `flourish` is an emoji that opens a line
    which deserves a show.
    """

    kind: Literal["words", "card", "quote", "mention", "flourish"]
    text: str
    address: str = ""


def fence(kind: Literal["quote", "mention", "flourish"], text: str, extra: str = "") -> str:
    return f"\x02{kind}\x1f{text}\x1f{extra}\x03"


_COMMON = {name: Span("card", name) for name in CARDS} | {" ": Span("words", " ")}


def _span(piece: str) -> Span:
    match piece[1:-1].split("\x1f") if piece[0] == "\x02" else None:
        case ["mention", name, address]:
            return Span("mention", name, address)
        case ["quote", marks.FORGOTTEN_WORDS, instead]:
            return Span("quote", instead)
        case ["quote" | "flourish" as kind, text, _]:
            return Span(kind, text)
        case _:
            return Span("words", piece)


def spans(line: str) -> list[Span]:
    pieces = _SPECIAL.split(marks.unmarked(line))
    return [_COMMON.get(piece) or _span(piece) for piece in pieces if piece]


def has_flourish(line: str) -> bool:
    return line.startswith("\x02flourish")


def plain(text: str) -> str:
    if "\x02" not in (text := marks.unmarked(text)):
        return text
    return _FENCES.sub(lambda match: "" if match["kind"] == "flourish" else match["text"], text)


def isolated(line: str) -> str:
    """Isolates each right-to-left name or quotation, so that it cannot reorder the line.

    The leading left-to-right mark is for clients that take the direction from the first letter.
    """
    if (line := marks.unmarked(line)).isascii():
        return line
    marked, count = _RIGHT_TO_LEFT.subn("\u2068\\g<0>\u2069", line)
    if not count:
        return line
    opening = _FENCES.match(line)
    start = opening.end() if opening and opening["kind"] == "flourish" else 0
    return f"{marked[:start]}\u200e{marked[start:]}"


def without_quotes(text: str) -> str:
    return _FENCES.sub(lambda match: match["extra" if match["kind"] == "quote" else 0], text)


def with_quotes_edited(text: str, edit: Callable[[str], str]) -> str:
    def edited(match: re.Match[str]) -> str:
        is_quote = match["kind"] == "quote"
        return fence("quote", edit(match["text"]), match["extra"]) if is_quote else match[0]

    return _FENCES.sub(edited, text)


def mention(name: str, person: str, address: str) -> str:
    """The person's mark goes around the fence, so that the address is erased with the name."""
    return marks.named(fence("mention", name, address), person)


def words_of(line: str) -> list[str]:
    """Splits a line where it may be broken: at spaces, but never inside a fence or a name."""
    return _UNBREAKABLE.findall(line)
