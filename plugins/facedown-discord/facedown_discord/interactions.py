"""From a slash command or a press to the host, and from its receipt to the answer."""

import asyncio
from collections.abc import AsyncGenerator
from typing import Any

from hikari import CommandInteraction, ComponentInteraction, MessageFlag, Permissions, ResponseType
from hikari.impl import InteractionDeferredBuilder, InteractionMessageBuilder

from facedown import Host, Pressed, Receipt, Said, phrase
from facedown_discord import commands, markup

Interaction = CommandInteraction | ComponentInteraction
PATIENCE = 2.5
"""Discord waits 3 seconds for an answer."""


def _input(host: Host, interaction: Interaction) -> Said | Pressed:
    user, member = interaction.user, interaction.member
    about: dict[str, Any] = {
        "id": str(interaction.id),
        "name": (member or user).display_name or user.username,
        "handle": user.username,
        "language": str(interaction.locale),
        "group": str(interaction.channel.id) if member else None,
        "admin": bool(member and Permissions.MANAGE_MESSAGES in member.permissions),
    }
    if isinstance(interaction, CommandInteraction):
        text = commands.typed(host, interaction)
        return Said(str(user.id), text, private=bool(member), **about)
    data = next(iter(interaction.values), interaction.custom_id)
    is_on_panel = bool(member) and MessageFlag.EPHEMERAL in interaction.message.flags
    return Pressed(str(user.id), data, private=is_on_panel, **about)


def _done(host: Host, receipt: Receipt) -> str:
    return host.translate(phrase("Done."), receipt.language)


def _text(receipt: Receipt) -> str:
    return "\n".join(map(markup.render, receipt.panel or receipt.lines))[: markup.LONGEST_TEXT]


async def answer(host: Host, interaction: Interaction) -> AsyncGenerator[Any, None]:
    """Yields the answer, which only the sender sees. It claims nothing before the commit."""
    heard = _input(host, interaction)
    hearing = asyncio.create_task(host.hear(heard))
    if not (await asyncio.wait([hearing], timeout=PATIENCE))[0]:
        later = InteractionDeferredBuilder(ResponseType.DEFERRED_MESSAGE_CREATE)
        yield later.set_flags(MessageFlag.EPHEMERAL)
        receipt = await hearing
        rows = markup.components(receipt.buttons)
        await interaction.edit_initial_response(
            _text(receipt) or _done(host, receipt), components=rows
        )
        return
    receipt, is_press = hearing.result(), isinstance(heard, Pressed)
    if is_press and not _text(receipt):
        yield InteractionDeferredBuilder(ResponseType.DEFERRED_MESSAGE_UPDATE)
        return
    redraws = is_press and heard.private and receipt.panel
    yield InteractionMessageBuilder(
        ResponseType.MESSAGE_UPDATE if redraws else ResponseType.MESSAGE_CREATE,
        _text(receipt) or _done(host, receipt),
        flags=MessageFlag.NONE if redraws else MessageFlag.EPHEMERAL,
        mentions_everyone=False,
        components=markup.components(receipt.buttons) or None,
    )
