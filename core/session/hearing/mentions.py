"""Naming a player as people do in a group: by `@handle`, a linked name, or a reply to them."""

import re

from facedown.core.language.slots import PlayerSlot, not_a_player
from facedown.core.session.context.sender import Sender
from facedown.core.session.inputs import Said
from facedown.core.session.records.seat import Watcher

_MENTION = re.compile(r"(?<!\S)@(\w+)")


def _names(sender: Sender) -> dict[str, str]:
    """By address and by handle. Only members count, or anyone's address could be guessed at."""
    own = sender.at_table().table
    return {
        key: each.name
        for table in (own, *sender.context.beside(own))
        for each in table.everyone
        if not isinstance(each, Watcher) and each.grouped
        if (person := sender.context.chat(each.person or ""))
        for key in (person.address, person.profile.handle.lower())
    }


def _refuse_bystanders(sender: Sender, said: Said, names: dict[str, str]) -> None:
    """Left as it is, the name of someone who is not playing could be taken for a player's."""
    verbs = map(sender.vocabulary.first_verb, re.split("[;\n]", said.text))
    if any(verb and isinstance(verb.slot_after(()), PlayerSlot) for verb in verbs):
        for shown, id in said.mentions:
            if id not in names:
                raise not_a_player(shown, sender.names)


def spelt_out(sender: Sender, said: Said) -> str:
    """The text, with a player's name wherever they were pointed at."""
    is_pointed = "@" in said.text or said.replies_to or said.mentions
    if not sender.group or not sender.sitting or not is_pointed:
        return said.text
    names, reader = _names(sender), sender.vocabulary.reader(said.text)
    verb = sender.vocabulary.verb(reader.word())
    slot = verb and reader.at_end and verb.slot_after(())
    if isinstance(slot, PlayerSlot) and not slot.optional and said.replies_to:
        return f"{said.text} {names.get(said.replies_to, '')}"
    _refuse_bystanders(sender, said, names)
    text = _MENTION.sub(lambda found: names.get(found[1].lower(), found[0]), said.text)
    if not (linked := {shown: names[id] for shown, id in said.mentions if id in names}):
        return text
    longest_first = "|".join(map(re.escape, sorted(linked, key=len, reverse=True)))
    return re.sub(rf"(?<!\S)(?:{longest_first})(?!\w)", lambda found: linked[found[0]], text)
