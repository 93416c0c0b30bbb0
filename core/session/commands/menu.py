"""Listing what someone can do now."""

from collections.abc import Sequence
from functools import partial

from facedown.core.language.phrases import joined, phrase, stacked
from facedown.core.language.verbs import Verb
from facedown.core.session.commands import (
    groups,
    joining,
    leaving,
    opening,
    personal,
    several,
    sleeping,
    starting,
    watching,
)
from facedown.core.session.commands.command import Command, Effect, Needs, Quirk
from facedown.core.session.commands.guidance import help_line, welcome
from facedown.core.session.context.actor import Actor
from facedown.core.session.records.table import Phase
from facedown.core.session.showing.replies import answer, show_next_step, suggest

MENU = Verb("menu", help=phrase("See what you can do now."), aliases=["help", "info", "commands"])
START = Verb("start", help=phrase("Say hello."), listed=False)


def usable(commands: Sequence[Command], actor: Actor) -> list[Command]:
    """Those that the sender can use now, and whose word no game has taken."""
    sitting, number = actor.sitting, actor.seat
    pointless = set() if actor.here.traits.metered else {personal.quiet, personal.loud}
    table = sitting.table if sitting else None
    if table and number is not None and not table.between_games:
        pointless |= {opening.new, joining.join, starting.again}
    if not actor.group:
        pointless |= set(groups.COMMANDS)
    if actor.group or len(actor.person.at) < 2:
        pointless |= set(several.COMMANDS)
    if actor.group or actor.here.traits.pulled:
        pointless |= set(sleeping.COMMANDS)
    if table and number is not None and not table.seats[number].present:
        pointless.add(leaving.away)
    if actor.group or (table and table.open):
        pointless.add(watching.watch)
    if not table or not (table.guests or table.kicked):
        pointless.add(joining.admit)
    if joining.back in commands and not joining.has_seat_to_take_back(actor):
        pointless.add(joining.back)
    verbs = actor.vocabulary.verbs
    met = {needs for needs in {each.needs for each in commands} if not needs.unmet(actor)}
    return [
        each
        for each in commands
        if each not in pointless and verbs[each.verb.name] is each.verb and each.needs in met
    ]


def _verbs(commands: Sequence[Command], actor: Actor) -> list[Verb]:
    sitting, number = actor.sitting, actor.seat
    verbs = [each.verb for each in usable(commands, actor)]
    if sitting and number is not None and sitting.table.open and not sitting.table.parked:
        verbs += [verb for verb in sitting.game.verbs if verb.preference]
        # Asides can give a secret away, so a group's menu leaves the moves out.
        if sitting.table.running and not actor.group:
            verbs[:0] = sitting.match.offered(number)
    return [verb for verb in verbs if verb.listed]


def _menu(commands: Sequence[Command], actor: Actor) -> None:
    verbs = _verbs(commands, actor)
    if actor.here.traits.metered:
        usages = [phrase("{FORGET} ME") if v is personal.FORGET else v.synopsis for v in verbs]
        answer(actor, phrase("You can text: {commands}.", commands=joined(", ", usages)))
    else:
        answer(actor, stacked(*map(help_line, verbs)))
    if not actor.sitting and not actor.group:
        welcome(actor)
    else:
        show_next_step(actor)


def _start(commands: Sequence[Command], actor: Actor) -> None:
    if not actor.sitting:
        welcome(actor)
    elif actor.sitting.table.phase is Phase.LOBBY:
        if actor.group or starting.deal.needs.unmet(actor):
            answer(actor, phrase("To start the game, its owner says {DEAL}."))
        else:
            suggest(actor, [starting.DEAL()])
    else:
        _menu(commands, actor)


def commands_for(listed: Sequence[Command]) -> list[Command]:
    """The commands that show a menu of these."""
    quirks = Quirk.ANONYMOUS | Quirk.ENDS_ITSELF
    return [
        Command(MENU, partial(_menu, listed), Needs(), Effect.LOOK, quirks),
        Command(START, partial(_start, listed), Needs(), Effect.LOOK, quirks),
    ]
