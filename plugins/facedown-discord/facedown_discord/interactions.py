"""From a slash command or a press to the host, and from its receipt to the answer."""

import asyncio
import re
from collections.abc import AsyncGenerator
from textwrap import wrap
from typing import Any

from hikari import (
    CommandInteraction,
    ComponentInteraction,
    MessageFlag,
    Permissions,
    ResponseType,
    Snowflake,
)
from hikari.impl import InteractionDeferredBuilder, InteractionMessageBuilder

from facedown import Host, Pressed, Receipt, Said, phrase
from facedown_discord import commands, markup

Interaction = CommandInteraction | ComponentInteraction
PATIENCE = 2.5
"""Seconds to wait for the commit before deferring the answer. Discord waits only 3."""
FOLLOW_UP_GAP = 0.5
"""Seconds before each follow-up, since Discord refuses one until it has had the first answer."""
_MENTION, _CUSTOM_EMOJI = re.compile(r"(<@!?(\d{1,20})>)"), re.compile(r"<a?(:\w+:)\d+>")


def _as_shown(text: str, interaction: CommandInteraction) -> tuple[str, list[tuple[str, str]]]:
    """Returns the text as its sender saw it, and the name and id of each person mentioned."""
    mentions, resolved = [], interaction.resolved
    people = {**resolved.users, **resolved.members} if resolved else {}
    for number, (code, id) in enumerate(dict(_MENTION.findall(text)).items(), 1):
        person = people.get(Snowflake(id))
        name = (person.display_name or person.username) if person else f"someone{number}"
        text = text.replace(code, f"@{name}")
        mentions.append((name, id))
    return _CUSTOM_EMOJI.sub(r"\1", text), mentions


def _cannot_post(interaction: Interaction) -> bool:
    is_thread = "THREAD" in getattr(interaction.channel.type, "name", "")
    sending = Permissions.SEND_MESSAGES_IN_THREADS if is_thread else Permissions.SEND_MESSAGES
    needed, given = Permissions.VIEW_CHANNEL | sending, interaction.app_permissions
    return bool(interaction.member) and given is not None and needed not in given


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
        text, mentions = _as_shown(commands.typed(host, interaction), interaction)
        return Said(str(user.id), text, private=bool(member), mentions=mentions, **about)
    data = next(iter(interaction.values), interaction.custom_id)
    is_on_panel = bool(member) and MessageFlag.EPHEMERAL in interaction.message.flags
    return Pressed(str(user.id), data, private=is_on_panel, **about)


def _pages(host: Host, interaction: Interaction, receipt: Receipt) -> list[str]:
    """Returns the answer split into messages, or an empty list if there is nothing to say."""
    lines = [markup.render(line) for line in receipt.panel or receipt.lines]
    if _cannot_post(interaction):
        barred = phrase(
            "I can't post in this channel. An admin can let me see it and send messages."
        )
        lines = [host.translate(barred, receipt.language), *lines]
    pages = [""]
    for line in (part for each in lines for part in wrap(each, markup.LONGEST_TEXT) or [""]):
        if len(pages[-1]) + len(line) >= markup.LONGEST_TEXT:
            pages.append("")
        pages[-1] += f"{line}\n"
    return [page.strip() for page in pages if page.strip()]


async def answer(host: Host, interaction: Interaction) -> AsyncGenerator[Any, None]:
    """Yields the answer, which only the sender sees. Only a deferral may precede the commit."""
    heard = _input(host, interaction)
    hearing, is_press = asyncio.create_task(host.hear(heard)), isinstance(heard, Pressed)
    if is_late := not (await asyncio.wait([hearing], timeout=PATIENCE))[0]:
        later = InteractionDeferredBuilder(ResponseType.DEFERRED_MESSAGE_CREATE)
        yield later.set_flags(MessageFlag.EPHEMERAL)
    receipt = await hearing
    pages, rows = _pages(host, interaction, receipt), markup.components(receipt.buttons)
    first, *rest = pages or [host.translate(phrase("Done."), receipt.language)]
    if is_late:
        await interaction.edit_initial_response(first, components=[] if rest else rows)
    elif is_press and not pages:
        yield InteractionDeferredBuilder(ResponseType.DEFERRED_MESSAGE_UPDATE)
    else:
        redraws = is_press and heard.private and receipt.panel
        yield InteractionMessageBuilder(
            ResponseType.MESSAGE_UPDATE if redraws else ResponseType.MESSAGE_CREATE,
            first,
            flags=MessageFlag.NONE if redraws else MessageFlag.EPHEMERAL,
            mentions_everyone=False,
            components=None if rest else rows or None,
        )
    for count, page in enumerate(rest, 1):
        await asyncio.sleep(FOLLOW_UP_GAP)
        buttons = rows if count == len(rest) else []
        await interaction.execute(page, components=buttons, flags=MessageFlag.EPHEMERAL)
