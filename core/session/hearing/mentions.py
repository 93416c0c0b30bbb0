"""Naming a player as people do in a group: by `@handle`, a linked name, or a reply to them."""

import re
from typing import NamedTuple

from facedown.core.language.lexicon import key
from facedown.core.language.reader import BETWEEN_COMMANDS
from facedown.core.language.slots import PlayerSlot, not_a_player
from facedown.core.session.context.sender import Sender
from facedown.core.session.inputs import Said
from facedown.core.session.records.seat import Watcher

_MENTION = re.compile(r"(?<!\S)@(\w+)")


class _Members(NamedTuple):
    names: list[str]
    by_address: dict[str, str]
    by_handle: dict[str, str]


def _members(sender: Sender) -> _Members:
    """Only those who play in the group can be pointed at, or any address could be guessed at."""
    own, members = sender.at_table().table, _Members([], {}, {})
    for table in (own, *sender.context.beside(own)):
        for each in table.everyone:
            members.names.append(each.name)
            is_known = not isinstance(each, Watcher) and each.grouped
            if is_known and (person := sender.context.chat(each.person or "")):
                members.by_address[person.address] = each.name
                if person.profile.handle:
                    members.by_handle[person.profile.handle.lower()] = each.name
    return members


def _refuse_bystanders(sender: Sender, said: Said, members: _Members) -> None:
    """Left as it is, the name of someone who is not playing could be taken for a player's.

    So it stands only if it is the whole name of a member who cannot be pointed at in that way.
    """
    for command in BETWEEN_COMMANDS.split(said.text):
        verb = sender.vocabulary.first_verb(command)
        if not verb or not isinstance(verb.slot_after(()), PlayerSlot):
            continue
        links = [(shown, id, members.by_address) for shown, id in said.mentions if shown in command]
        handles = [(m[0], m[1].lower(), members.by_handle) for m in _MENTION.finditer(command)]
        for shown, pointer, known in (*links, *handles):
            others = {key(name) for name in members.names if name not in known.values()}
            if pointer not in known and key(shown.removeprefix("@")) not in others:
                raise not_a_player(shown, sender.names)


def spelt_out(sender: Sender, said: Said) -> str:
    """The text, with a player's name wherever they were pointed at."""
    is_pointed = "@" in said.text or said.replies_to or said.mentions
    if not sender.group or not sender.sitting or not is_pointed:
        return said.text
    members, reader = _members(sender), sender.vocabulary.reader(said.text)
    names, verb = members.by_address, sender.vocabulary.verb(reader.word())
    slot = verb and reader.at_end and verb.slot_after(())
    if isinstance(slot, PlayerSlot) and not slot.optional and said.replies_to:
        return f"{said.text} {names.get(said.replies_to, '')}"
    _refuse_bystanders(sender, said, members)
    typed = members.by_handle | names
    text = _MENTION.sub(lambda found: typed.get(found[1].lower(), found[0]), said.text)
    if not (linked := {shown: names[id] for shown, id in said.mentions if id in names}):
        return text
    longest_first = "|".join(map(re.escape, sorted(linked, key=len, reverse=True)))
    return re.sub(rf"(?<!\S)(?:{longest_first})(?!\w)", lambda found: linked[found[0]], text)
