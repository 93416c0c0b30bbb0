"""Tracks how far the talk in a group has pushed each of the bot's posts up the screen."""

from dataclasses import dataclass, field

from telegram import Message

from facedown.adapters.telegram.updates import group_of

BURIED_UNDER = 8
"""How many messages push a post out of sight: about one phone screen."""
GROUPS_KEPT, POSTS_KEPT = 5000, 50


@dataclass
class _Group:
    newest: int = 0
    talk: int = 0
    """How many messages people have sent, as far as the bot can tell."""
    posts: dict[int, int] = field(default_factory=dict)
    """By message id, the value of `talk` when each of the bot's latest posts was sent."""


class Scrolling:
    """The counts are only a hint, so they are kept in memory and lost on a restart."""

    def __init__(self) -> None:
        self._groups: dict[str, _Group] = {}

    def see(self, message: Message, *, own: bool = False) -> None:
        if not (address := group_of(message)) or not message.message_id:
            return
        group = self._groups[address] = self._groups.pop(address, _Group())
        # In privacy mode the bot sees no talk. But a supergroup numbers its messages in sequence
        # across all its topics, so in one with no topics the gaps in the ids count the talk.
        if message.chat.type == "supergroup" and not message.chat.is_forum and group.newest:
            group.talk += max(0, message.message_id - group.newest - 1)
        group.newest = max(group.newest, message.message_id)
        if own:
            group.posts = dict(
                [*group.posts.items(), (message.message_id, group.talk)][-POSTS_KEPT:]
            )
        else:
            group.talk += 1
        if len(self._groups) > GROUPS_KEPT:
            del self._groups[next(iter(self._groups))]

    def is_buried(self, address: str, post: int) -> bool:
        group = self._groups.get(address)
        return bool(group and group.talk - group.posts.get(post, 0) >= BURIED_UNDER)
