"""The topics of a private chat, which a bot has only if its owner has turned them on."""

from telegram import Bot, Message

from facedown import Host


class PrivateTopics:
    """Remembers each person's latest topic, since their address is the same in every topic."""

    def __init__(self, host: Host) -> None:
        self._host, self._has_seen_one = host, False

    def _are_on(self, bot: Bot) -> bool:
        return self._has_seen_one or bool(bot.bot.has_topics_enabled)

    async def see(self, message: Message | None, bot: Bot) -> None:
        if message and message.chat.type == "private":
            topic = str(message.message_thread_id) if message.is_topic_message else ""
            self._has_seen_one |= bool(topic)
            if topic != await self.of(address := str(message.chat.id), bot):
                await self._host.remember(address, topic)

    async def of(self, address: str, bot: Bot) -> str:
        return await self._host.recall(address) if self._are_on(bot) else ""
