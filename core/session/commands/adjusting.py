"""Changing a table before a deal: its computer players, its game and its settings."""

import math
from dataclasses import replace

from facedown.core.games.match import LEVELS
from facedown.core.language.lexicon import fold
from facedown.core.language.phrases import Text, Typed, phrase, stacked, when_typed
from facedown.core.language.refusals import Refusal, Unreadable
from facedown.core.language.slots import ChoiceSlot, TermsSlot
from facedown.core.language.verbs import Verb
from facedown.core.session.commands import seats, watching
from facedown.core.session.commands.command import ANY_TABLE, NOT_PLAYING, PLAYING, Needs, command
from facedown.core.session.commands.slots import CountSlot, KeywordSlot
from facedown.core.session.context.outgoing import Surface
from facedown.core.session.context.sender import Sender
from facedown.core.session.context.settings import COMMON, IN_MID_GAME, WATCHING, settings_of
from facedown.core.session.context.timer import TIMER, time_allowed
from facedown.core.session.play import seating
from facedown.core.session.records.table import Phase
from facedown.core.session.showing import news, replies, settings

BOT = Verb(
    "bot",
    CountSlot(phrase("How many?"), optional=True),
    ChoiceSlot(phrase("How good?"), LEVELS, optional=True),
    help=phrase("Add computer players: easy, fair or smart."),
    aliases=["bots"],
)
SET = Verb(
    "set",
    KeywordSlot(phrase("Set what?"), optional=True),
    TermsSlot(phrase("Set it to what?"), optional=True),
    help=phrase("See or change settings."),
    aliases=["settings"],
)
LOBBY = Verb("lobby", help=phrase("Go back to the lobby."), listed=False)


def _announce(sender: Sender, text: Text) -> None:
    sitting, number = sender.seated()
    news.record(sitting, text)
    news.tell(sitting, text, now=[number])
    if not sitting.table.seats[number].grouped:
        sitting.repeat_footer(number)
    elif not sender.group and sitting.table.phase is Phase.LOBBY:
        replies.answer(sender, text)


def _player(sender: Sender) -> str:
    sitting, number = sender.seated()
    return sitting.table.names[number]


@command(BOT, Needs(NOT_PLAYING))
def bot(sender: Sender, count: int = 1, level: str | None = None) -> None:
    sitting = sender.at_table()
    room = sitting.game.seats[-1] - len(sitting.table.staying)
    if room <= 0:
        raise Refusal(phrase("The table is full."))
    if count > room:
        raise Refusal(phrase("There's room for only {count} more.", count=room))
    seating.reopen(sender.context, sitting)
    _announce(sender, seating.arrival([seating.add_computer(sitting, level) for _ in range(count)]))


@command(SET, Needs(ANY_TABLE))
def set_(sender: Sender, name: str = "", value: str = "") -> None:
    sitting = sender.at_table()
    table, value = sitting.table, value.lower().removeprefix("to ")
    if not name:
        return _show_settings(sender)
    known, presets = {fold(each.name): each for each, _ in sitting.settings}, sitting.game.presets
    if name not in (*known, *presets, "game"):
        problem = phrase(
            "{word} isn't a setting. There's {settings}.", settings=map(Typed, [*known, *presets])
        )
        raise Unreadable.about(name, problem, [*known, *presets])
    if table.phase is Phase.PLAYING and known.get(name) not in IN_MID_GAME:
        raise Refusal(phrase("That can be changed once this game is over."))
    if name in presets:
        return _change(sender, dict(presets[name]))
    if not value:
        return replies.ask(sender, SET(name))
    if name == "game":
        return _switch_game(sender, value)
    if table.phase is Phase.PLAYING and known[name] is TIMER:
        return _lengthen_timer(sender, TIMER.check(value))
    is_cycled = sender.tapped and not sender.here.is_page
    return _change(sender, {known[name].name: known[name].check(value)}, cycled=is_cycled)


def _change(sender: Sender, changes: dict[str, str], *, cycled: bool = False) -> None:
    sitting = sender.at_table()
    seating.reopen(sender.context, sitting)
    sitting.table.settings |= changes
    if sitting.value_of(WATCHING) == "off":
        for watcher in sitting.table.watchers[:]:
            watching.dismiss(sender.context, sitting, watcher.person, watching.CLOSED_DOORS)
    chosen = [Typed(f"{setting} {choice}") for setting, choice in changes.items()]
    player = _player(sender)
    in_words = [
        phrase("{player} changed a setting. {setting}: {value}.", player=player, **labels)
        for each, now in sitting.settings
        if each.name in changes
        for labels in [{"setting": each.heading, "value": each.labels.get(now, now)}]
    ]
    text = when_typed(
        phrase("{player} set {settings}.", player=player, settings=chosen), stacked(*in_words)
    )
    if not cycled:
        _announce(sender, text)
        return
    news.record(sitting, text)
    news.tell(sitting, text, but=sender.seat)
    # Taps cycle through the values, and the others need no new footer for each.
    for to, _ in sitting.audience():
        sitting.shown_to(to.chat)
    _show_settings(sender)


def _lengthen_timer(sender: Sender, timer: str) -> None:
    Needs(PLAYING, "owner").require(sender)
    table, traits = sender.at_table().table, sender.context.setup.traits
    longer = replace(table, settings={TIMER.name: timer})
    if (time_allowed(longer, traits) or math.inf) < (time_allowed(table, traits) or math.inf):
        raise Refusal(phrase("During a game, the timer can only be made longer."))
    for seat in table.seats:
        if seat.wait:
            seat.wait.reminded = False
    _change(sender, {TIMER.name: timer})


def _show_settings(sender: Sender) -> None:
    sitting = sender.at_table()
    if sitting.table.phase is not Phase.LOBBY or sender.here.surface is not Surface.BUTTONS:
        replies.answer(sender, settings.as_text(sitting))
        if sitting.table.phase is Phase.PLAYING:
            replies.show_next_step(sender)
    else:
        replies.show(
            sender,
            settings.as_buttons(sitting.to_group() if sender.group else sender.here, sitting),
        )


def _switch_game(sender: Sender, name: str) -> None:
    sitting, game = sender.at_table(), seats.game_named(sender, name)
    table = sitting.table
    if name == table.game:
        raise Refusal(phrase("The game is already {game}.", game=game.title))
    if len(table.staying) > game.seats[-1] and not table.group:
        raise Refusal(
            phrase(
                "{game} seats only {count}. The owner can {KICK} someone.",
                game=game.title,
                count=game.seats[-1],
            )
        )
    seating.reopen(sender.context, sitting)
    kept = {
        each.name
        for each in COMMON
        if each in settings_of(game) and each in settings_of(sitting.game)
    }
    table.game = name
    table.settings = {key: value for key, value in table.settings.items() if key in kept}
    changed = phrase(
        "{player} changed the game. It's now {game}.", player=_player(sender), game=game.title
    )
    _announce(sender, changed)


@command(LOBBY, Needs(NOT_PLAYING, "anyone"))
def lobby(sender: Sender) -> None:
    if sender.at_table().table.phase is Phase.OVER or not sender.group:
        Needs(NOT_PLAYING).require(sender)
    seating.reopen(sender.context, sender.at_table())
    replies.show_footer(sender)


COMMANDS = (bot, set_, lobby)
