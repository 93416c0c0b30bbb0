"""The commands that every game shares."""

from collections.abc import Container

from facedown.core.language.verbs import Verb
from facedown.core.session.commands import (
    adjusting,
    advice,
    at_table,
    groups,
    guidance,
    joining,
    languages,
    leaving,
    menu,
    opening,
    opting_out,
    personal,
    several,
    sleeping,
    starting,
    watching,
)
from facedown.core.session.commands.command import Command
from facedown.core.session.context.actor import Actor

_LISTED = (
    *opening.COMMANDS,
    *joining.COMMANDS,
    *watching.COMMANDS,
    *adjusting.COMMANDS,
    *starting.COMMANDS,
    *at_table.COMMANDS,
    *advice.COMMANDS,
    *groups.COMMANDS,
    *guidance.COMMANDS,
    *leaving.COMMANDS,
    *several.COMMANDS,
    *sleeping.COMMANDS,
    *languages.COMMANDS,
    *personal.COMMANDS,
    *opting_out.COMMANDS,
)
COMMANDS = (*_LISTED, *menu.commands_for(_LISTED))

RESERVED = frozenset([
    "again", "back", "bot", "bots", "cancel", "cards", "close", "commands", "deal", "facedown",
    "forget", "hand", "help", "info", "join", "kick", "leave", "lobby", "log", "loud", "menu",
    "name", "nevermind", "new", "nudge", "nvm", "ok", "okay", "quiet", "rematch", "rules", "say",
    "set", "settings", "sit", "start", "stats", "status", "sure", "table", "y", "yeah", "yep",
    "yes", "yup",
])  # fmt: skip
"""The words that are the host's at every table. Never add one: a game or a player may have it."""


def usable(actor: Actor, names: Container[str]) -> list[Command]:
    """Those of the commands with these names that the sender can use now."""
    named = [command for command in COMMANDS if command.verb.name in names]
    return menu.usable(named, actor) if named else []


def for_verb(verb: Verb) -> Command | None:
    for command in COMMANDS:
        if command.verb is verb:
            return command
    return None
