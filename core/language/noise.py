"""What phones add to a message, and the messages that phones send by themselves."""

import re
import unicodedata

# Letters and marks that draw nothing. Format and control characters go by their category.
_BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u20e3\u2800\ufe00-\ufe0f]")
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Co"}
_LOOKALIKES = str.maketrans(
    {"🔟": "10"}
    | dict.fromkeys("‘’‚‛`", "'")
    | dict.fromkeys("“”„‟«»", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
)

_REACTION = re.compile(
    r"""(?: (?:liked|loved|disliked|laughed\ at|emphasi[sz]ed|questioned)
          | reacted\ .{1,40}?\ to
          | removed\ .{1,40}?\ from
          | [^\w\s"']{1,12}\ ?to
          | le\ (?:gusta|gustó|encanta|encantó) | a\ (?:aimé|adoré) | gefällt\ mir:?
        )\ ?(?:["']|an?\ (?:image|photo|movie|attachment|message)\W*$)""",
    re.IGNORECASE | re.VERBOSE,
)
_SIGNATURE = re.compile(
    r"(?:^|[\s(-])(?:sent (?:from|via|with|using) (?:my|an?|the|mail|yahoo)\b|get outlook for).*",
    re.IGNORECASE,
)
_AUTO_REPLY = re.compile(
    r"i'?m driving|do not disturb|focus turned on|auto[- ]?(?:matic |mated )?(?:reply|response)"
    r"|out of (?:the )?office|can'?t (?:talk|text) (?:right )?now|not receiving notifications",
    re.IGNORECASE,
)


def tidy(text: str) -> str:
    """One line of visible characters, in their plainest spelling."""
    if not (text.isascii() and text.isprintable()):
        text = _BLANKS.sub("", unicodedata.normalize("NFKC", text).translate(_LOOKALIKES))
        text = "".join(
            char
            for char in text
            if char.isspace() or unicodedata.category(char) not in _UNPRINTABLE
        )
    return " ".join(text.split())


def lines_of(text: str) -> list[str]:
    """The lines of a message that say something, up to any signature."""
    lines = []
    for line in map(tidy, text.splitlines()):
        if line == "--":
            break
        if signature := _SIGNATURE.search(line):
            lines.append(line[: signature.start()])
            break
        lines.append(line)
    return [line for line in lines if line]


def is_reaction(text: str) -> bool:
    """A tapback quotes the text that it reacts to, hand and all."""
    return bool(_REACTION.match(tidy(text)))


def is_auto_reply(line: str) -> bool:
    return bool(_AUTO_REPLY.search(line))
