"""The welcome, the rules and the menu."""

from facedown.core.language.reader import fold
from facedown.core.language.slots import PhraseSlot
from facedown.core.language.verbs import Refusal, Verb
from facedown.core.session.commands import at_table, joining, leaving, opening, personal, starting
from facedown.core.session.commands.command import Command, command
from facedown.core.session.keyboards import anywhere
from facedown.core.session.sitting import Sitting
from facedown.core.session.table import Phase
from facedown.core.session.visit import Visit


def welcome(visit: Visit) -> None:
    games = visit.scene.venue.games.values()
    lines = [
        "I deal card games. To open a table:",
        *(f"NEW {game.name} - {game.blurb}" for game in games),
        "Got a code? JOIN and the code.",
    ]
    visit.answer("\n".join(lines), opening.game_buttons(visit))


def _about(sitting: Sitting, topic: str) -> str:
    """The game's own answer, or else the help for one of its verbs or settings."""
    helps = {s.name: f"SET {s.name} (now {v}) - {s.help}." for s, v in sitting.settings.items()}
    helps |= {verb.name: f"{verb.usage} - {verb.help}" for verb in sitting.game.verbs}
    try:
        return sitting.game.rules(topic)
    except Refusal:
        if fold(topic) in helps:
            return helps[fold(topic)]
        raise


@command(Verb("rules", PhraseSlot("Of what?", optional=True), help="Learn how to play."))
def rules(visit: Visit, topic: str = "") -> None:
    games = visit.scene.venue.games
    first, _, rest = topic.partition(" ")
    if fold(first) in games:
        visit.answer(games[fold(first)].rules(rest))
    elif visit.found:
        visit.answer(_about(visit.found, topic))
    elif topic:
        visit.answer(next(iter(games.values())).rules(topic))
    else:
        lines = [f"RULES {game.name} - {game.title}: {game.blurb}" for game in games.values()]
        buttons = [[anywhere(game.title, f"rules {game.name}")] for game in games.values()]
        visit.answer("\n".join(lines), buttons)


def _usable(visit: Visit) -> list[Verb]:
    sitting, number = visit.found, visit.seated
    skipped = {menu, joining.back}
    if sitting and number is not None and sitting.table.open:
        skipped = {menu, opening.new, joining.join}
        if sitting.table.seats[number].present:
            skipped.add(joining.back)
    if not visit.scene.traits(visit.person.platform).metered:
        skipped |= {personal.quiet, personal.loud}
    verbs = [each.verb for each in COMMANDS if each not in skipped and not each.needs.unmet(visit)]
    if sitting and number is not None and sitting.table.open and not sitting.table.parked:
        # Asides can give a secret away, so a group's menu leaves the moves out.
        playing = sitting.table.phase is Phase.PLAYING and not visit.group
        moves = list(sitting.match.offered(number)) if playing else []
        verbs = moves + verbs + [verb for verb in sitting.game.verbs if verb.preference]
    return [verb for verb in verbs if verb.listed]


@command(Verb("menu", help="See what you can do now.", aliases=["help", "info", "commands"]))
def menu(visit: Visit) -> None:
    verbs = _usable(visit)
    if visit.scene.traits(visit.person.platform).metered:
        usages = ["FORGET ME" if verb is personal.FORGET else verb.usage for verb in verbs]
        visit.answer(f"You can text: {', '.join(usages)}.")
    else:
        visit.answer("\n".join(f"{verb.usage} - {verb.help}" for verb in verbs))
    if visit.seated is None and not visit.group:
        welcome(visit)
    elif not visit.group:
        visit.repeat_foot()


@command(Verb("start", help="Say hello.", listed=False))
def start(visit: Visit) -> None:
    if not visit.found:
        return welcome(visit)
    if visit.sitting.table.phase is Phase.LOBBY:
        return visit.answer("To start the game, its owner says DEAL.")
    return menu.run(visit)


NEVERMIND = Verb(
    "nevermind", help="Drop an unfinished command.", aliases=["cancel", "nvm"], listed=False
)


@command(NEVERMIND)
def nevermind(visit: Visit) -> None:
    visit.answer("Dropped.")
    if not visit.group:
        visit.repeat_foot()


COMMANDS: tuple[Command, ...] = (
    *opening.COMMANDS,
    *joining.COMMANDS,
    *starting.COMMANDS,
    *at_table.COMMANDS,
    rules,
    menu,
    start,
    nevermind,
    *leaving.COMMANDS,
    *personal.COMMANDS,
)
