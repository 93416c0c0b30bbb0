"""Judging a fault run from what the platforms saw. This imports nothing of facedown.

Each move is sent with a numbered remark (`say m17`) in the same message, so the two share a
transaction, and the remark reaches all four phones. A player answers each prompt within a second,
unless they doze: then they wait to be told that their time is up.
"""

import re
from collections import Counter
from dataclasses import dataclass, field

TIMER = 12
"""Seconds for a move."""

_CARD = re.compile(r"\b(?:10|[2-9JQKA])[CDHS]\b")
_NAME = re.compile(r"\b(?:Ann|Bob|Cat|Dan)\d+\b")
_REMARK = re.compile(r'\w+ says "(m\d+)"')
# News starts with a name, and so do some prompts for a card.
_PUBLIC = re.compile(
    r"(?!.*(?:GIVE|say NO))(?:\W+ )?"
    rf"((?:{_NAME.pattern}|Match|Round \d:|Game over|Time's up).*)"
)
_OFFER = re.compile(r"(?:You offer|\w+ offers) .* for (.*)")
"""Its maker is told of it in other words."""
_TIP = re.compile(" AGAIN for a rematch.*")
"""The page leaves this out."""
_SENTENCE_END = re.compile(r"(?<=\.)(?<!Game over\.) (?!.*(?:GIVE|say NO))")
"""By SMS, several short sentences share a line."""
_SHORTER = [
    (re.compile(pattern), shorter)
    for pattern, shorter in [
        (r"^(\w+) played (\w+\.)$", r"\1 \2"),
        (r'^(\w+ (?:insults|compliments) \w+): ".*', r"\1."),
        (r"^(\w+) demands (.+) from (\w+), who has none\.$", r"\3 has no \2 for \1."),
        (r"^\w+ and \w+ traded\.$", ""),
        (r"^(\w+): (?:best )?run (\d+).*", r"\1: run \2"),
    ]
]
"""News is compared in its shortest wording, which is the one that a practised texter gets."""
_PART = re.compile(r"\(\d+/\d+\)")
_DEAL = re.compile(r"Match \d+ is dealt| starts\.$")
_GOT = re.compile("You got|You drew|Your secret rule")
_REFUSAL = re.compile(r"Not your turn|You don't hold|You can't|You've picked|Not now|hit a bug")


@dataclass
class Doze:
    prompted: float
    woken: float | None = None


@dataclass
class Record:
    """What one table's four phones were sent, and the remarks that the host acknowledged."""

    texts: dict
    acknowledged: set = field(default_factory=set)
    dozes: list = field(default_factory=list)
    late: int = 0
    """Messages from a host that had lost the lead while frozen. They are not among the `texts`."""


def _news(lines):
    matches = (_OFFER.fullmatch(line) or _PUBLIC.fullmatch(line) for line in lines)
    news = [_TIP.sub("", found[1]) for found in matches if found]
    for pattern, shorter in _SHORTER:
        news = [pattern.sub(shorter, line) for line in news]
    return list(filter(None, news))


def _sentences(text):
    return _SENTENCE_END.sub("\n", text).splitlines()


def _told(text):
    """The lines that say what happened, as opposed to what to do next."""
    return [line for line in _sentences(text) if _news([line]) or _GOT.match(line)]


def _without_repeats(texts):
    """One phone's lines, and how often a text began again from the start of the one before.

    With later news behind it, a repeat may be cut in a new place, and so run on into the next part.
    """
    lines, previous, previous_text, repeats, coming_again = [], [], None, 0, []
    for text in texts:
        told, fresh = _told(text), _sentences(text)
        start = previous[: len(told)] if _PART.match(text) else previous
        repeated = bool(start) and told[: len(start)] == start
        repeats += repeated or text == previous_text
        coming_again = previous + coming_again if repeated else coming_again
        for line in told:
            if coming_again[:1] != [line]:
                break
            fresh = fresh[fresh.index(coming_again.pop(0)) + 1 :]
        lines += fresh
        previous, previous_text = told, text
    return lines, repeats


def _hands(lines, faults):
    """The hand of each deal. Later hands may hold only cards that this phone was told of."""
    dealt, known, deals = [], set(), 0
    for line in lines:
        cards = set(_CARD.findall(line))
        if _DEAL.search(line):
            deals += 1
        elif line.startswith("Hand: ") and len(dealt) < deals:
            dealt.append(cards)
            known = set(cards)
        elif _GOT.match(line):
            known |= cards
        elif line.startswith("Hand: ") and not cards <= known:
            faults["secrets misdelivered"] += 1
    return dealt


def _judge_timers(dozes, news, faults):
    ended = [doze for doze in dozes if doze.woken is not None]
    fair = sum(doze.woken - doze.prompted >= TIMER for doze in ended)
    faults["turns timed out fairly"] += fair
    timed_out = max(len(ended), sum(line.startswith("Time's up") for line in news))
    faults["turns lost to an undelivered prompt"] += timed_out - fair
    faults["timers that never fired"] += len(dozes) - len(ended)


def judge(records):
    faults = Counter()
    for record in records:
        heard = {name: _without_repeats(texts) for name, texts in record.texts.items()}
        streams = [_news(lines) for lines, _ in heard.values()]
        fullest = max(streams, key=len)
        remarks = Counter(found[1] for line in fullest if (found := _REMARK.fullmatch(line)))
        everything = "\n".join(text for texts in record.texts.values() for text in texts)
        faults["moves acknowledged"] += len(record.acknowledged)
        faults["moves lost"] += len(record.acknowledged - remarks.keys())
        faults["moves applied twice"] += sum(count - 1 for count in remarks.values())
        faults["moves refused"] += len(_REFUSAL.findall(everything))
        faults["messages sent"] += sum(map(len, record.texts.values()))
        faults["messages repeated"] += sum(repeats for _, repeats in heard.values())
        faults["messages repeated late"] += record.late
        _judge_timers(record.dozes, fullest, faults)
        for news in streams:
            missing = Counter(fullest) - Counter(news)
            faults["lines missing"] += missing.total()
            faults["phones with news out of order"] += not missing and news != fullest
        faults["secrets misdelivered"] += len(set(_NAME.findall(everything)) - record.texts.keys())
        for hands in zip(*(_hands(lines, faults) for lines, _ in heard.values()), strict=False):
            faults["secrets misdelivered"] += sum(map(len, hands)) - len(set().union(*hands))
        faults["games finished"] += sum(line.startswith("Game over") for line in fullest)
        faults["games unfinished"] += not (fullest and fullest[-1].startswith("Game over"))
    return faults


ALLOWED = {
    "moves acknowledged",
    "messages sent",
    "messages repeated",
    "messages repeated late",
    "turns timed out fairly",
    "games finished",
}


def leaks(output, secrets):
    """How many tokens, addresses and cards a log, or the metrics, hold."""
    return sum(secret in output for secret in secrets) + len(_CARD.findall(output))
