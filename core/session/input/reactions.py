"""Recognising a phone's reaction by its shape: a few words, in any language, and a quotation.

A reaction quotes the host's text, hand and all, and a long one can arrive in parts.
"""

import re

from facedown.core.language.lexicon import Role, name_key
from facedown.core.language.noise import lines_of, tidy
from facedown.core.language.phrases import stacked
from facedown.core.language.spans import plain, spans
from facedown.core.session.context import questions
from facedown.core.session.context.actor import Actor
from facedown.core.session.input import stopping
from facedown.core.session.records import log
from facedown.core.session.records.table import Stage
from facedown.core.session.views import footers

MOST_WORDS_BESIDE = 7
RUN = 3
"""This many words in a row from something that the host sent are a quotation of it."""

_QUOTATION = re.compile(
    r"""(?P<before>[^"]{0,60}?) (?: " (?P<double>.*?) (?: " (?P<after>.{0,40}) )?
                                  | (?<!\w) ' (?P<single>.*) ' (?P<after_single>[^']{0,40}) )""",
    re.VERBOSE,
)
_LAST_PART = re.compile(r"""[^"]*[^"\s]"[^"]{0,40}|[^']*[\d.!?A-Z]'""")
_TO_AN_ATTACHMENT = re.compile(
    r"(?:liked|loved|disliked|laughed at|emphasi[sz]ed|questioned|re(?:acted|moved) .{1,40}) "
    r"an? (?:image|photo|movie|attachment|message)\W*",
    re.IGNORECASE,
)


def _runs(text: str) -> set[tuple[str, ...]]:
    """Returns every run of `RUN` words in each line. A shorter line is a run by itself."""
    lines = ([*filter(None, map(name_key, line.split()))] for line in text.splitlines())
    return {
        tuple(words[start : start + RUN])
        for words in lines
        for start in range(max(1, len(words) - RUN + 1))
        if words
    }


def _lately_sent(actor: Actor) -> str:
    """Returns what the person would be sent now, since the texts that were sent are not kept."""
    texts = [slot.question] if (slot := questions.awaited_slot(actor)) else []
    sitting = None if actor.group or actor.seat is None else actor.sitting
    if sitting and sitting.has_game and not sitting.table.parked:
        sitting, seat = actor.seated()
        table = sitting.table
        texts += [sitting.game.primer, footers.for_seat(sitting, seat).text]
        texts += [log.read(entry, table.names) for entry in table.log]
        if table.stage is not Stage.LOBBY:
            texts.append(footers.hand_and_secret(sitting, seat))
    return plain(actor.here.render(stacked(*texts)))


def quotes_the_host(actor: Actor, text: str, *, shortest: int = RUN) -> bool:
    return any(len(run) >= shortest for run in _runs(text) & _runs(_lately_sent(actor)))


def is_reaction(actor: Actor, text: str) -> bool:
    if actor.here.traits.buttons:
        return False  # Such a platform has reactions of its own, which are not texts.
    line = tidy(text)
    if _TO_AN_ATTACHMENT.fullmatch(line):
        return True
    if _LAST_PART.fullmatch(line) and (line[-1] in "\"'" or not _has_a_verb(actor, line)):
        return _names_a_card(line) or quotes_the_host(actor, text)
    if parts := _QUOTATION.fullmatch(line):
        beside = parts.expand(r"\g<before> \g<after>\g<after_single>")
        quoted = parts.expand(r"\g<double>\g<single>")
        is_short = len(re.findall(r"\w+", beside)) <= MOST_WORDS_BESIDE
        if beside.strip(" .,!?") and is_short and not _is_to_the_host(actor, beside):
            # Any older text may be quoted, so a long quotation need not be recognised.
            if len(quoted.split()) > RUN:
                return True
            is_quotation = _names_a_card(quoted) or quotes_the_host(actor, quoted, shortest=1)
            return is_quotation and not _is_asking(actor, beside)
    return _is_middle_part(actor, text)


def _is_to_the_host(actor: Actor, beside: str) -> bool:
    return _has_a_verb(actor, beside) or bool(stopping.request_in(actor, beside))


def _is_asking(actor: Actor, beside: str) -> bool:
    """True if only "I choose", "please" or the like is beside a quotation. No phone writes that."""
    sentence = actor.sentence(beside)
    return bool(sentence.find(Role.INTENT, Role.COURTESY)) and not sentence.unexplained()


def _has_a_verb(actor: Actor, text: str) -> bool:
    """True if the text has a verb like "say" or "play", so the quotation is the player's own."""
    verbs = map(actor.vocabulary.verb, re.findall(r"\w\w+", text))
    return any(verb and verb.slots for verb in verbs)


def _names_a_card(text: str) -> bool:
    return any(span.kind == "card" for span in spans(text))


def _is_middle_part(actor: Actor, text: str) -> bool:
    """True for the middle part of a long reaction, whose first line may look like a move."""
    later = lines_of(text)[1:]
    if not later or actor.seat is None or not actor.table.open:
        return False
    sent = "\n" + _lately_sent(actor)
    return any(len(line.split()) >= RUN and f"\n{line}" in sent for line in later)
