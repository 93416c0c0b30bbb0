"""Answering what was not a command, but not for ever: it may come from an auto-responder."""

from enum import Enum, auto
from zlib import crc32

from facedown.core.language.durations import HOUR, MINUTE
from facedown.core.language.phrases import phrase
from facedown.core.session.context.actor import Actor
from facedown.core.session.views import replies

MISSES_ANSWERED = 2


class Miss(Enum):
    NO_SENSE = auto()
    """Each one within an hour of the last counts."""
    SLIP = auto()
    """It is a person's, unless the very same words keep coming."""
    QUESTION = auto()
    """A person may well ask the same thing again, but not at once."""


def clear(actor: Actor) -> None:
    actor.person.profile.misses = 0


def count(actor: Actor, text: str, miss: Miss) -> bool:
    """Whether to answer. Nothing answers by itself where there are buttons, or in a group."""
    if actor.group or actor.here.traits.buttons:
        return True
    profile, now = actor.person.profile, actor.context.now
    digest = crc32(text.encode(errors="replace"))
    recent = now - profile.missed_at < (MINUTE if miss is Miss.QUESTION else HOUR)
    in_a_row = recent and (miss is Miss.NO_SENSE or digest == profile.last_miss)
    profile.misses = profile.misses + 1 if in_a_row else 1
    profile.last_miss, profile.missed_at = digest, now
    return profile.misses <= MISSES_ANSWERED


def warn_if_last(actor: Actor) -> None:
    profile = actor.person.profile
    if profile.misses == MISSES_ANSWERED and profile.missed_at == actor.context.now:
        warning = phrase(
            "In case that's an auto-reply, I won't answer the next one like it. {MENU} lists what "
            "you can do, and {SAY} talks to the table."
        )
        replies.answer(actor, warning)
