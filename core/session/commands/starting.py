"""Getting a game ready, and starting it."""

from facedown.core.language.slots import PhraseSlot, PlayerSlot, unreadable
from facedown.core.language.text import listing
from facedown.core.language.verbs import Refusal, Verb
from facedown.core.session import lobby, names, play
from facedown.core.session.commands.command import ANY_TABLE, LOBBY, Needs, command
from facedown.core.session.commands.seats import check_budget, game_named
from facedown.core.session.commands.slots import CountSlot, KeywordSlot
from facedown.core.session.table import Phase, Presence, Seat
from facedown.core.session.timer import TIMER
from facedown.core.session.visit import Visit


def _add_computer(visit: Visit) -> str:
    table = visit.sitting.table
    tastes = [seat.taste for seat in table.seats]
    taste = min(range(len(names.COMPUTERS)), key=tastes.count)
    name = names.unique(names.COMPUTERS[taste], table.names, visit.commands)
    table.seats.append(Seat(name, taste=taste))
    return name


def _announce(visit: Visit, news: str) -> None:
    visit.sitting.changed = True
    visit.sitting.tell(news, now=[visit.seat])
    if not visit.group and visit.sitting.table.seats[visit.seat].grouped:
        visit.answer(news)


BOT = Verb(
    "bot", CountSlot("How many?", optional=True), help="Add computer players.", aliases=["bots"]
)


@command(BOT, Needs(LOBBY))
def bot(visit: Visit, count: int = 1) -> None:
    room = visit.sitting.game.seats[-1] - len(visit.sitting.table.seats)
    if count > room:
        raise Refusal(f"There's room for only {room} more." if room else "The table is full.")
    _announce(visit, f"{listing([_add_computer(visit) for _ in range(count)])} joined.")


SET = Verb(
    "set",
    KeywordSlot("Set what?", optional=True),
    PhraseSlot("Set it to what?", optional=True),
    help="See or change settings.",
    aliases=["settings"],
)


@command(SET, Needs(ANY_TABLE))
def set_(visit: Visit, name: str = "", value: str = "") -> None:
    sitting = visit.sitting
    table, game = sitting.table, sitting.game
    if not name:
        foot = lobby.settings(sitting, buttons=visit.has_buttons)
        return visit.show(foot) if foot.buttons else visit.answer(foot.text)
    if table.phase is not Phase.LOBBY:
        raise Refusal("Settings are fixed once the cards are dealt. A NEW table can have others.")
    settings, value = (
        {each.name: each for each in sitting.settings},
        value.lower().removeprefix("to "),
    )
    if name in game.presets:
        changes = dict(game.presets[name])
    elif name not in (*settings, "game"):
        known = [*settings, *game.presets]
        raise unreadable(name, f"isn't a setting. There's {listing(known)}.", known)
    elif not value:
        return visit.ask(SET(name))
    elif name == "game":
        return _switch_game(visit, value)
    else:
        changes = {name: settings[name].check(value)}
    table.settings |= changes
    news = f"{table.names[visit.seat]} set {listing([f'{k} {v}' for k, v in changes.items()])}."
    if not visit.tapped:
        return _announce(visit, news)
    sitting.tell(news, but=visit.seat)
    return visit.show(lobby.settings(sitting, buttons=True))


def _switch_game(visit: Visit, name: str) -> None:
    table, game = visit.sitting.table, game_named(visit, name)
    if name == table.game:
        raise Refusal(f"The game is already {game.title}.")
    if len(table.seats) > game.seats[-1]:
        raise Refusal(f"{game.title} seats only {game.seats[-1]}.")
    table.game = name
    table.settings = {key: value for key, value in table.settings.items() if key == TIMER.name}
    _announce(visit, f"The game is now {game.title}.")


@command(Verb("lobby", help="Leave the settings.", listed=False), Needs(LOBBY))
def back_to_lobby(visit: Visit) -> None:
    visit.show_foot()


DEAL = Verb("deal", PlayerSlot("Who starts?", optional=True), help="Start the game.")


@command(DEAL, Needs(LOBBY, "owner"))
def deal(visit: Visit, starter: int | None = None) -> None:
    table, game = visit.sitting.table, visit.sitting.game
    if (short := game.seats.start - len(table.seats)) > 0:
        raise Refusal(f"{game.title} needs {short} more. Invite someone, or add a BOT.")
    if missing := [seat.name for seat in table.seats if seat.person and not seat.present]:
        raise Refusal(f"I can't reach {listing(missing)}. They must write to me, or you can KICK.")
    if starter is not None and not game.names_starter:
        raise Refusal("The cards decide who starts this game. Just say DEAL.")
    play.deal(visit.sitting, starter)


AGAIN = Verb("again", help="Play again, with the same seats.", aliases=["rematch"])


@command(AGAIN, Needs([Phase.OVER]))
def again(visit: Visit) -> None:
    sitting = visit.sitting
    table, me = sitting.table, sitting.table.seats[visit.seat]
    check_budget(visit)
    if me.presence is Presence.IDLE:
        me.presence = Presence.HERE
    table.seats = [seat for seat in table.seats if seat.held or seat.taste is not None]
    while len(table.seats) < sitting.game.seats.start:
        _add_computer(visit)
    if not any(seat.present and seat.person == table.owner for seat in table.seats):
        table.owner = me.person
    table.phase = Phase.PLAYING
    sitting.tell(f"{me.name} calls a rematch.")
    play.deal(sitting)


COMMANDS = (bot, set_, back_to_lobby, deal, again)
