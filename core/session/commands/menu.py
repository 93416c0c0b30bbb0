"""The welcome, the rules and the menu, and the registry of all commands."""

from collections.abc import Callable, Container, Iterable, Mapping
from contextlib import suppress
from functools import partial

from facedown.core.games.match import AnyGame, rules_of
from facedown.core.language.lexicon import lower_ascii
from facedown.core.language.phrases import Text, Typed, briefly, joined, phrase, stacked
from facedown.core.language.refusals import Refusal
from facedown.core.language.slots import TermsSlot
from facedown.core.language.verbs import Verb
from facedown.core.session.commands import (
    adjusting,
    answers,
    at_table,
    inviting,
    joining,
    leaving,
    locale,
    looking,
    opening,
    owning,
    personal,
    talking,
)
from facedown.core.session.commands.command import Command, Effect
from facedown.core.session.commands.opening import game_buttons
from facedown.core.session.context import questions
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.questions import DRAFT
from facedown.core.session.context.settings import settings_of
from facedown.core.session.presenters.keyboards import anywhere
from facedown.core.session.records.table import Stage
from facedown.core.session.views import replies
from facedown.core.session.views.replies import answer, show_next_step

RULES = Verb(
    "rules", TermsSlot(phrase("Of what?"), optional=True), help=phrase("Learn how to play.")
)
NEVERMIND = Verb(
    "nevermind", help=phrase("Drop an unfinished command."), aliases=["cancel", "nvm"], listed=False
)
SHORT = "short"
"""The topic for a game's rules in one text."""
_IN_A_GROUP = phrase("Any number can play, and nobody else sees your cards.")


def welcome(actor: Actor) -> None:
    games = actor.context.setup.games.values()
    described = stacked(
        phrase("I deal card games. To open a table:"),
        *(phrase("{NEW} {game} - {blurb}", game=game.name, blurb=game.blurb) for game in games),
    )
    named = phrase(
        "I deal card games. To open a table: {commands:or}. {RULES} says what they are.",
        commands=[joined(" ", [opening.NEW.command, game.name]) for game in games],
    )
    text = stacked(
        briefly(described, named),
        _IN_A_GROUP if actor.group else phrase("Got a code? {JOIN} and the code."),
        "" if actor.group or actor.person.profile.language else replies.other_languages(actor.here),
    )
    answer(actor, text, game_buttons(actor))


def help_line(verb: Verb) -> Text:
    return joined(" - ", [verb.synopsis, verb.help])


def _own(ask: Callable[[str], Text], topic: str) -> Text:
    """Returns the game's answer on a topic, or "" if it only falls back on its whole rules."""
    with suppress(Refusal):
        return own if str(own := ask(topic)) != str(ask("")) else ""
    return ""


def _about(game: AnyGame, topic: str, chosen: Mapping[str, str] | None = None) -> Text:
    """Returns the help for a game's verb or setting, and whatever the game itself says on it."""
    helps = [help_line(verb) for verb in game.verbs if lower_ascii(topic) in verb.words] + [
        phrase(
            "{SET} {name} (now {value}) - {help}.",
            name=Typed(each.name),
            value=Typed((chosen or {}).get(each.name, each.values[0])),
            help=each.help,
        )
        for each in settings_of(game)
        if lower_ascii(each.name) == lower_ascii(topic)
    ]
    ask = partial(rules_of, game, settings=chosen)
    if topic == SHORT:
        return joined(" ", [_own(ask, topic) or game.primer, phrase("{RULES} has it all.")])
    if not (help := next(iter(helps), "")):
        return ask(topic)
    return stacked(help, _own(ask, topic))


def _in_any(games: Iterable[AnyGame], topic: str) -> Text:
    for game in games:
        if own := _own(partial(rules_of, game), topic):
            return own
    raise Refusal(phrase("I have nothing on that. {RULES} lists the games."))


def _in_a_game(actor: Actor, topic: str) -> Text:
    """Answers on a topic for the game that it names, or else the table's game, or else any."""
    games = actor.context.setup.games
    first, _, rest = topic.partition(" ")
    named = games.get(lower_ascii(first))
    if (sitting := actor.sitting) and (not named or named.name == sitting.table.game):
        return _about(sitting.game, rest if named else topic, sitting.table.settings)
    return _about(named, rest) if named else _in_any(games.values(), topic)


def _own_answer(actor: Actor, topic: str) -> Text | None:
    """Returns what the game, or else the host, has to say on this topic in particular."""
    if actor.sitting:
        return _own(partial(_in_a_game, actor), topic) or answers.on(actor, topic.lower())
    with suppress(Refusal):
        return answers.on(actor, topic.lower()) or _in_a_game(actor, topic)
    return None


def is_a_topic(actor: Actor, topic: str = "") -> bool:
    return bool(topic) and " " not in topic and bool(_own_answer(actor, topic))


@Command(RULES, effect=Effect.LOOK, allows_anonymous=True, is_plainly_meant=is_a_topic)
def rules(actor: Actor, topic: str = "") -> None:
    games = actor.context.setup.games
    if topic or actor.sitting:
        answer(actor, _own_answer(actor, topic) or _in_a_game(actor, topic))
    else:
        lines = [
            phrase(
                "{RULES} {game} - {title}: {blurb}", game=name, title=game.title, blurb=game.blurb
            )
            for name, game in games.items()
        ]
        buttons = [[anywhere(actor.here, g.title, f"rules {name}")] for name, g in games.items()]
        answer(actor, stacked(*lines), buttons)


@Command(NEVERMIND, is_useful=lambda actor: bool(actor.questions), is_harmless_alone=True)
def nevermind(actor: Actor) -> None:
    answer(actor, phrase("Dropped."))
    questions.drop(actor, DRAFT)
    show_next_step(actor)


MODULES = (
    opening,
    inviting,
    joining,
    adjusting,
    looking,
    talking,
    at_table,
    leaving,
    owning,
    locale,
    personal,
)
"""The modules that are searched for each `Command`, before this one. The menu keeps this order."""

MENU = Verb("menu", help=phrase("See what you can do now."), aliases=["help", "info", "commands"])
START = Verb("start", help=phrase("Say hello."), listed=False)


def for_verb(verb: Verb) -> Command | None:
    """Returns None for a game's verb."""
    return COMMANDS.get(verb)


def is_a_look(verb: Verb) -> bool:
    return verb in COMMANDS and COMMANDS[verb].effect is Effect.LOOK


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
        usages = [phrase("{FORGET} ME") if v is personal.FORGET else v.command for v in verbs]
        commands = joined(", ", [*usages, "STOP"])
        answer(actor, phrase("You can text: {commands}.", commands=commands))
    else:
        answer(actor, stacked(*map(help_line, verbs)))
    if not actor.sitting and not actor.group:
        welcome(actor)
    else:
        show_next_step(actor)


@Command(START, effect=Effect.LOOK, allows_anonymous=True, shows_next_step=False)
def start(actor: Actor) -> None:
    if not actor.sitting:
        welcome(actor)
    elif actor.sitting.table.stage is not Stage.LOBBY:
        show_menu.run(actor)
    elif actor.group or opening.deal.needs.unmet(actor):
        answer(actor, phrase("To start the game, its owner says {DEAL}."))
    else:
        replies.suggest(actor, [opening.DEAL()])


_SCOPES = (*map(vars, MODULES), globals())
COMMANDS: dict[Verb, Command] = {
    each.verb: each for scope in _SCOPES for each in scope.values() if isinstance(each, Command)
}

RESERVED = frozenset([
    "again", "back", "bot", "bots", "cancel", "cards", "close", "commands", "deal", "facedown",
    "forget", "hand", "help", "info", "join", "kick", "leave", "lobby", "log", "loud", "menu",
    "name", "nevermind", "new", "nudge", "nvm", "ok", "okay", "quiet", "rematch", "rules", "say",
    "set", "settings", "sit", "start", "stats", "status", "sure", "table", "y", "yeah", "yep",
    "yes", "yup",
])  # fmt: skip
"""No game or player may take these words, or a table could not be run. Every other command gives
way to a game's verb or a player's name, so a new one needs no entry here."""
