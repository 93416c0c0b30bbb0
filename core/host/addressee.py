"""What delivery needs to know of a chat, and its mail."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from facedown.core.host.cache import Queued
from facedown.core.language.catalogue import Language
from facedown.core.session.context.setup import Setup
from facedown.core.session.records.chat import Allowance, Chat, Live, Reach
from facedown.core.session.records.hours import Hours


class Addressee(NamedTuple):
    """A copy of a chat's fields, since the writer may change the chat during a send."""

    id: str
    platform: str
    address: str
    handle: str
    is_group: bool
    reach: Reach | None
    """None if the chat is blocked."""
    table: str | None
    live: Mapping[str, Live]
    hours: Hours
    language: Language
    is_seated: bool
    spent: tuple[int, int]
    """A day, and that day's cost: `Chat.spent` if `is_seated`, or else `Chat.spent_seatless`."""
    notified: Allowance | None
    window_closes: float | None
    knocked: float | None

    @classmethod
    def of(cls, chat: Chat, setup: Setup) -> Self:
        is_seated = bool(chat.at) and not chat.only_visits
        return cls(
            chat.id,
            chat.platform,
            chat.address,
            chat.profile.handle,
            chat.is_group,
            None if chat.blocked else chat.reach,
            chat.table,
            dict(chat.live),
            setup.hours_of(chat),
            setup.language_of(chat),
            is_seated,
            chat.spent if is_seated else chat.spent_seatless,
            chat.notified,
            chat.window_closes,
            chat.knocked,
        )


class Mailbox(NamedTuple):
    """A chat and its mail, as one commit left them."""

    id: str
    chat: Addressee | None
    mail: Sequence[Queued]
    spent_on_platform: int
    wall: float
    erasures: int
