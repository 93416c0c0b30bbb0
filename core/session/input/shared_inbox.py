"""Telling texts for the host from texts for the phone's owner, where the two share a phone."""

from facedown.core.language.durations import DAY, HOUR
from facedown.core.language.noise import LONGEST_MESSAGE, lines_of
from facedown.core.language.verbs import Move
from facedown.core.session.commands import inviting, joining, menu, opening, personal
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.context import Context
from facedown.core.session.platforms import Said
from facedown.core.session.records.chat import Chat
from facedown.core.session.records.names import codes_in

LINGER = HOUR
"""Someone is still a player for this long after their game, or after the host's last question."""
_WAYS_BACK = (
    opening.AGAIN, inviting.INVITE, inviting.INVITES, personal.STATS, personal.FORGET, menu.MENU,
    menu.START,
)  # fmt: skip
"""The commands that are obeyed from anyone whom the host knows, as a STOP is."""


def is_for_the_host(context: Context, platform: str, said: Said) -> bool:
    if said.group or not context.setup.traits_of(platform).shared_inbox:
        return True
    person, text = context.known_at(platform, said.sender), said.text[:LONGEST_MESSAGE]
    if person and _is_playing(context, person):
        return True
    if any(context.table(code.upper()) for code in codes_in(text)[:1]):
        return True
    first_line = next(iter(lines_of(text)), "")
    move = Actor(context, person or Chat("", platform)).exact_command(first_line)
    if person and (text == "stop" or (move and move.verb in _WAYS_BACK)):
        return bool(person.address or person.shut_out)
    return bool(move and _is_a_way_in(context, move))


def _is_playing(context: Context, person: Chat) -> bool:
    profile, now = person.profile, context.now
    tables, invited = context.tables_of(person), context.table(profile.invited_to)
    return (
        any(table.open or now - table.finished < LINGER for table in tables)
        or any(now - question.asked_at < LINGER for question in profile.questions)
        or bool(invited and invited.open and now - (profile.invited_at or 0) < DAY)
    )


def _is_a_way_in(context: Context, move: Move) -> bool:
    """True for "new shoes" and for "join BKTRW", but not for "new phone"."""
    if move.verb is opening.NEW:
        words = set(str(move.args[0]).split()) if move.args else set()
        return words <= {*context.setup.games, *opening.ANY_PRESET}
    return move.verb is joining.JOIN
