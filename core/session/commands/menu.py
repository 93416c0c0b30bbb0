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
from facedown.core.session.context.sender import Sender
from facedown.core.session.records.table import Phase
from facedown.core.session.showing.replies import answer, show_next_step, suggest

MENU = Verb("menu", help=phrase("See what you can do now."), aliases=["help", "info", "commands"])
START = Verb("start", help=phrase("Say hello."), listed=False)


def usable(commands: Sequence[Command], sender: Sender) -> list[Command]:
    """Those that the sender can use now, and whose word no game has taken."""
    sitting, number = sender.sitting, sender.seat
    pointless = set() if sender.here.traits.metered else {personal.quiet, personal.loud}
    table = sitting.table if sitting else None
    if table and number is not None and not table.between_games:
        pointless |= {opening.new, joining.join, starting.again}
    if not sender.group:
        pointless |= set(groups.COMMANDS)
    if sender.group or len(sender.person.at) < 2:
        pointless |= set(several.COMMANDS)
    if sender.group or sender.here.traits.pulled:
        pointless |= set(sleeping.COMMANDS)
    if table and number is not None and not table.seats[number].present:
        pointless.add(leaving.away)
    if sender.group or (table and table.open):
        pointless.add(watching.watch)
    if not table or not (table.guests or table.kicked):
        pointless.add(joining.admit)
    if joining.back in commands and not joining.has_seat_to_take_back(sender):
        pointless.add(joining.back)
    verbs = sender.vocabulary.verbs
    met = {needs for needs in {each.needs for each in commands} if not needs.unmet(sender)}
    return [
        each
        for each in commands
        if each not in pointless and verbs[each.verb.name] is each.verb and each.needs in met
    ]


def _verbs(commands: Sequence[Command], sender: Sender) -> list[Verb]:
    sitting, number = sender.sitting, sender.seat
    verbs = [each.verb for each in usable(commands, sender)]
    if sitting and number is not None and sitting.table.open and not sitting.table.parked:
        verbs += [verb for verb in sitting.game.verbs if verb.preference]
        # Asides can give a secret away, so a group's menu leaves the moves out.
        if sitting.table.running and not sender.group:
            verbs[:0] = sitting.match.offered(number)
    return [verb for verb in verbs if verb.listed]


def _menu(commands: Sequence[Command], sender: Sender) -> None:
    verbs = _verbs(commands, sender)
    if sender.here.traits.metered:
        usages = [phrase("{FORGET} ME") if v is personal.FORGET else v.synopsis for v in verbs]
        answer(sender, phrase("You can text: {commands}.", commands=joined(", ", usages)))
    else:
        answer(sender, stacked(*map(help_line, verbs)))
    if not sender.sitting and not sender.group:
        welcome(sender)
    else:
        show_next_step(sender)


def _start(commands: Sequence[Command], sender: Sender) -> None:
    if not sender.sitting:
        welcome(sender)
    elif sender.sitting.table.phase is Phase.LOBBY:
        if sender.group or starting.deal.needs.unmet(sender):
            answer(sender, phrase("To start the game, its owner says {DEAL}."))
        else:
            suggest(sender, [starting.DEAL()])
    else:
        _menu(commands, sender)


def commands_for(listed: Sequence[Command]) -> list[Command]:
    """The commands that show a menu of these."""
    quirks = Quirk.ANONYMOUS | Quirk.ENDS_ITSELF
    return [
        Command(MENU, partial(_menu, listed), Needs(), Effect.LOOK, quirks),
        Command(START, partial(_start, listed), Needs(), Effect.LOOK, quirks),
    ]
