"""Marks that tie each stored name and quotation to a person's id, so that erasure need not search.

The marks are C1 control characters. `tidy` strips those from all input, so nobody can forge one.
JSON does not escape them, so a mark looks the same in any record, however deeply it is nested.
"""

import re
from collections.abc import Collection

FORGOTTEN, FORGOTTEN_WORDS = "Someone", "..."

_NAME, _WORDS, _TEXT, _NAME_END, _WORDS_END = "\x91\x92\x93\x94\x95"
MARKED_NAME = f"{_NAME}[^{_NAME_END}]*{_NAME_END}"
"""A pattern for a name, with its marks."""
_ANY_MARK = re.compile(rf"[{_NAME}{_WORDS}][\w+]*{_TEXT}|[{_NAME_END}{_WORDS_END}]")
_SIGNATURE = re.compile(rf"{_WORDS}([\w+]+){_TEXT}")


def named(name: str, person: str | None) -> str:
    """Mark a name as this person's. A computer player has no id, and needs no mark."""
    return f"{_NAME}{person}{_TEXT}{name}{_NAME_END}" if person else name


def person_named(marked: str) -> str:
    """Returns the id in a marked name, which is empty once that person has been erased."""
    return marked[1:].partition(_TEXT)[0] if marked.startswith(_NAME) else ""


def signed(words: str, authors: Collection[str]) -> str:
    """Mark words, so that they are erased with any of their possible authors."""
    if not authors:
        return words
    # A long message is cut between lines, so a mark must not span two.
    lines = words.split("\n")
    return "\n".join(f"{_WORDS}{'+'.join(authors)}{_TEXT}{line}{_WORDS_END}" for line in lines)


def authors_of(words: str) -> list[str]:
    found = _SIGNATURE.search(words)
    return found[1].split("+") if found else []


def unmarked(text: str) -> str:
    return text if text.isascii() else _ANY_MARK.sub("", text)


def erased(person: str, text: str) -> str:
    """Replace a person's name and words in any text, including a whole record's JSON."""
    words = rf"{_WORDS}[\w+]*{person}[\w+]*{_TEXT}[^{_WORDS_END}]*{_WORDS_END}"
    name = f"{_NAME}{person}{_TEXT}[^{_NAME_END}]*{_NAME_END}"
    return re.sub(name, FORGOTTEN, re.sub(words, FORGOTTEN_WORDS, text))
