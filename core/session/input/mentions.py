"""Naming a player as people do in a group: by `@handle`, a linked name, or a reply to them."""

import re
from typing import NamedTuple

from facedown.core.language.lexicon import name_key
from facedown.core.language.reader import BETWEEN_COMMANDS
from facedown.core.language.slots import PlayerSlot, not_a_player
from facedown.core.session.context.actor import Actor
from facedown.core.session.platforms import Said

_MENTION = re.compile(r"(?<!\S)@(\w+)")


class _Members(NamedTuple):
    by_address: dict[str, str]
    by_handle: dict[str, str]
    without_handle: set[str]
    """The name keys of the players who cannot be mentioned with `@`."""


def _members(actor: Actor, said: Said) -> _Members:
    """Indexes the names of the people at the group's tables by address and by handle.

    A link to someone who joined in private must show their name, or addresses could be guessed.
    """
    own, members = actor.table, _Members({}, {}, set())
    links = {(name_key(shown), address) for shown, address in said.mentions}
    for each in (each for table in (own, *actor.at_table().beside) for each in table.everyone):
        person = actor.context.chat(each.person)
        address = person.address if person and person.platform == actor.person.platform else ""
        if address and (each.grouped or (name_key(each.name), address) in links):
            members.by_address[address] = each.name
        if person and each.grouped and person.profile.handle:
            members.by_handle[person.profile.handle.lower()] = each.name
        else:
            members.without_handle.add(name_key(each.name))
    return members


def _refuse_bystanders(actor: Actor, said: Said, members: _Members) -> None:
    """Refuses a mention of someone who is not playing, whose name could pass for a player's."""
    for command in BETWEEN_COMMANDS.split(said.text):
        verb = actor.vocabulary.first_verb(command)
        if not verb or not isinstance(verb.slot_after(()), PlayerSlot):
            continue
        links = [(shown, address) for shown, address in said.mentions if shown in command]
        strangers = [shown for shown, address in links if address not in members.by_address]
        strangers += [
            typed[0]
            for typed in _MENTION.finditer(command)
            if typed[1].lower() not in members.by_handle
            and name_key(typed[1]) not in members.without_handle
            and not any(shown.removeprefix("@").startswith(typed[1]) for shown, _ in links)
        ]
        if strangers:
            raise not_a_player(strangers[0], actor.names)


def spelt_out(actor: Actor, said: Said) -> str:
    """Returns the text with each mention of a player, or reply to one, turned into their name."""
    is_pointed = "@" in said.text or said.replies_to or said.mentions
    if not actor.group or not actor.sitting or not is_pointed:
        return said.text
    members, reader = _members(actor, said), actor.vocabulary.reader(said.text)
    names, verb = members.by_address, actor.vocabulary.verb(reader.word())
    slot = verb and reader.at_end and verb.slot_after(())
    if isinstance(slot, PlayerSlot) and not slot.optional and said.replies_to:
        return f"{said.text} {names.get(said.replies_to, '')}"
    _refuse_bystanders(actor, said, members)
    text, typed = said.text, members.by_handle | names
    if linked := {shown: names[id] for shown, id in said.mentions if id in names}:
        longest_first = "|".join(map(re.escape, sorted(linked, key=len, reverse=True)))
        text = re.sub(rf"(?<!\S)@?({longest_first})(?!\w)", lambda found: linked[found[1]], text)
    return _MENTION.sub(lambda found: typed.get(found[1].lower(), found[0]), text)
