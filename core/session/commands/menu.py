"""All of the host's commands, and listing those that someone can use now."""

from collections.abc import Container

from facedown.core.language.phrases import joined, phrase, stacked
from facedown.core.language.verbs import Verb
from facedown.core.session.commands import (
    adjusting,
    at_table,
    guidance,
    joining,
    leaving,
    locale,
    opening,
    personal,
)
from facedown.core.session.commands.command import Command, Effect
from facedown.core.session.context.actor import Actor
from facedown.core.session.records.table import Phase
from facedown.core.session.views import replies
from facedown.core.session.views.replies import answer, show_next_step

MODULES = (opening, joining, adjusting, at_table, guidance, leaving, locale, personal)
"""Each `Command` in these is found by itself, and listed in this order."""

MENU = Verb("menu", help=phrase("See what you can do now."), aliases=["help", "info", "commands"])
START = Verb("start", help=phrase("Say hello."), listed=False)


def for_verb(verb: Verb) -> Command | None:
    """Returns None for a game's verb."""
    return COMMANDS.get(verb)


def usable(actor: Actor, names: Container[str] | None = None) -> list[Command]:
    """Returns the commands that the actor can use now, less any whose word the game has taken."""
    verbs = actor.vocabulary.verbs
    return [
        command
        for verb, command in COMMANDS.items()
        if (names is None or verb.name in names) and verbs[verb.name] is verb
        if not command.needs.unmet(actor) and command.is_useful(actor)
    ]


def _verbs(actor: Actor) -> list[Verb]:
    sitting, number = actor.sitting, actor.seat
    verbs = [each.verb for each in usable(actor) if each is not show_menu]
    if sitting and number is not None and sitting.table.open and not sitting.table.parked:
        verbs += [verb for verb in sitting.game.verbs if verb.preference]
        # Asides can give a secret away, so a group's menu leaves the moves out.
        if sitting.table.running and not actor.group:
            verbs[:0] = sitting.match.offered(number)
    return [verb for verb in verbs if verb.listed]


@Command(MENU, effect=Effect.LOOK, allows_anonymous=True, shows_next_step=False)
def show_menu(actor: Actor) -> None:
    verbs = _verbs(actor)
    if actor.here.traits.metered:
        usages = [phrase("{FORGET} ME") if v is personal.FORGET else v.synopsis for v in verbs]
        answer(actor, phrase("You can text: {commands}.", commands=joined(", ", usages)))
    else:
        answer(actor, stacked(*map(guidance.help_line, verbs)))
    if not actor.sitting and not actor.group:
        guidance.welcome(actor)
    else:
        show_next_step(actor)


@Command(START, effect=Effect.LOOK, allows_anonymous=True, shows_next_step=False)
def start(actor: Actor) -> None:
    if not actor.sitting:
        guidance.welcome(actor)
    elif actor.sitting.table.phase is not Phase.LOBBY:
        show_menu.run(actor)
    elif actor.group or opening.deal.needs.unmet(actor):
        answer(actor, phrase("To start the game, its owner says {DEAL}."))
    else:
        replies.suggest(actor, [opening.DEAL()])


_FOUND = [each for module in MODULES for each in vars(module).values() if isinstance(each, Command)]
COMMANDS: dict[Verb, Command] = {each.verb: each for each in (*_FOUND, show_menu, start)}

RESERVED = frozenset([
    "again", "back", "bot", "bots", "cancel", "cards", "close", "commands", "deal", "facedown",
    "forget", "hand", "help", "info", "join", "kick", "leave", "lobby", "log", "loud", "menu",
    "name", "nevermind", "new", "nudge", "nvm", "ok", "okay", "quiet", "rematch", "rules", "say",
    "set", "settings", "sit", "start", "stats", "status", "sure", "table", "y", "yeah", "yep",
    "yes", "yup",
])  # fmt: skip
"""No game or player may take these words, or a table could not be run. Every other command gives
way to a game's verb or a player's name, so a new one needs no entry here."""
