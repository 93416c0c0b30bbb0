"""Cleaning a message of what phones add: invisible characters, signatures and quoted mail."""

import re
import unicodedata

LONGEST_MESSAGE = 1600

# These letters and marks draw nothing. Format and control characters are found by category.
_BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u20e3\u2800\ufe00-\ufe0f]")
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Co"}
_LOOKALIKES = str.maketrans(
    {"🔟": "10"}
    | dict.fromkeys("‘’‚‛`", "'")
    | dict.fromkeys("“”„‟«»「」『』", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
)

_DEVICE = r"(?:i?phone|ipad|android|samsung|galaxy|pixel|blackberry|mobile|smartphone|mail|outlook)"
_SIGNATURE = re.compile(
    # In mid-line, only its capital tells a signature from a player's own words.
    r"(?:^(?i:sent|get)|(?<=[\s(-])(?:Sent|Get)) "
    rf"(?i:(?:from|via|with|using) (?:\S+ ){{0,4}}{_DEVICE}|outlook for)\b[^,]{{0,30}}$"
)


def is_too_long(text: str) -> bool:
    """One ligature can become 18 characters, so the length after normalising counts too."""
    return len(text) > LONGEST_MESSAGE or len(unicodedata.normalize("NFKC", text)) > LONGEST_MESSAGE


def is_ornamented(line: str) -> bool:
    """True for a line like `~*Nana*~` or `-Sue`."""
    return bool(re.fullmatch(r"[~-].*|[*_=^<#+].*[~*_=^>#+-]", line))


def tidy(text: str) -> str:
    """Returns the text as one line of visible characters, in their plainest spelling."""
    if not (text.isascii() and text.isprintable()):
        text = _BLANKS.sub("", unicodedata.normalize("NFKC", text).translate(_LOOKALIKES))
        text = "".join(
            char
            for char in text
            if char.isspace() or unicodedata.category(char) not in _UNPRINTABLE
        )
    return " ".join(text.split())


def lines_of(text: str) -> list[str]:
    """Returns a message's non-empty lines, tidied, up to any signature or quoted mail."""
    lines: list[str] = []
    for line in map(tidy, text.splitlines()):
        if line == "--" or (lines and line.startswith(">")):
            break
        if signature := _SIGNATURE.search(line):
            lines.append(line[: signature.start()])
            break
        lines.append(line)
    return [line for line in lines if line]
