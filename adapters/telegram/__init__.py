"""Telegram, in private chats and in groups."""
