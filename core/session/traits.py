"""What a platform can do, and what it costs."""

from dataclasses import dataclass

from facedown.core.language.phrases import Text


@dataclass(frozen=True, kw_only=True)
class Traits:
    limit: int = 2000
    """The longest message, as rendered. Longer ones are split at line ends."""
    buttons: bool = False
    most_buttons: int = 100
    """In one message. The host pages a move's choices to fit; other messages may have 20."""
    popups: bool = True
    """The adapter shows a `Receipt`'s text. If not, the host sends that in private."""
    panels: bool = False
    """It can always show a `Receipt`'s panel, so a group's member needs no private chat to play."""
    edits: bool = False
    """A sent message can be replaced, which is also how spent buttons are removed."""
    bounces: bool = False
    """It calls `Host.bounced`, so what is sent must be kept for a day."""
    keyed: bool = False
    """The platform drops a repeat of a key, so each message gets one, and is frozen until sent."""
    writes_first: bool = True
    """Anyone seen in a group can be sent a private message."""
    pulled: bool = False
    """Clients fetch their own messages through `Host.follow`, and `send` is never called."""
    draws_table: bool = False
    """Not public. It is the built-in page, which is sent views in place of footers."""
    metered: bool = False
    """Texts cost money, so news is folded together."""
    slow: bool = False
    """People answer in hours, so timers and lobbies are long. `metered` implies it."""
    daily_budget: int | None = None
    """The most that may be sent in a day (UTC), in the units of `Adapter.cost`."""
    person_share: float = 0.25
    """The part of the budget that one person may receive."""
    chat_gap: float = 0
    """Seconds between messages to one person."""
    group_gap: float = 0
    """Seconds between messages to one group. Topics, addressed as `group/topic`, share it."""
    rate: float | None = None
    """Units of cost a second, over all chats."""
    burst: int = 1
    """How many units may go at once, after a lull."""
    buttons_cost: int = 0
    """What buttons add to a message's cost."""
    greeting: Text = ""
    """Opens the first message that anyone is sent."""
