"""Opening a table, and dealing its games."""

from collections import ChainMap
from collections.abc import Mapping

from facedown.core.games.game import choices
from facedown.core.games.match import AnyGame
from facedown.core.language.durations import MINUTE
from facedown.core.language.lexicon import lower_ascii
from facedown.core.language.phrases import Text, Typed, briefly, joined, phrase, stacked
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Refusal, Unreadable
from facedown.core.language.sentences.matching import Offer
from facedown.core.language.sentences.sentence import Sentence
from facedown.core.language.slots import PlayerSlot
from facedown.core.language.verbs import Names, Slot, Verb
from facedown.core.session.commands import inviting, joining
from facedown.core.session.commands.command import ANONYMOUS, NOT_PLAYING, Command, Needs
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.context import Context
from facedown.core.session.context.limits import Limit
from facedown.core.session.context.settings import PRESETS, presets_of
from facedown.core.session.play import groups, membership, seating, turns
from facedown.core.session.play.membership import Change
from facedown.core.session.presenters import lengths, wording
from facedown.core.session.presenters.keyboards import anywhere
from facedown.core.session.records.chat import Chat
from facedown.core.session.records.notes import Keyboard
from facedown.core.session.records.table import Presence, Seat, Stage, Table
from facedown.core.session.views.replies import answer, ask, offer_seat, repeat_footer

WORDS_IN_A_TITLE = 5
ANY_PRESET = frozenset([lengths.QUICK, *PRESETS])
ABANDONED = 10 * MINUTE
"""After this much silence, others may clear a group's table unless a game is being played at it."""


class KeywordSlot(Slot[str]):
    """One word, which the command itself checks."""

    def read(self, reader: Reader, names: Names) -> str:
        return lower_ascii(reader.lexicon.english(reader.word()))


class GameSlot(KeywordSlot):
    """A game's name, or any words for it that the language lists, like "go fish".

    With "quick" or "kind" before or after it, the value is like `hearts quick`.
    """

    def read(self, reader: Reader, names: Names) -> str:
        words = [self._name(reader, names)]
        while (
            ANY_PRESET.issuperset(words)
            and not reader.at_end
            and (word := self._name(reader, names))
        ):
            words.append(word)
        while reader.lexicon.english(reader.peek()).lower() in ANY_PRESET:
            words.append(self._name(reader, names))
        return " ".join(sorted(words, key=ANY_PRESET.__contains__))

    def _name(self, reader: Reader, names: Names) -> str:
        reader.skip(frozenset({"a", "game", "table", "of"}))
        start = reader.at
        for length in range(WORDS_IN_A_TITLE, 1, -1):
            name = reader.lexicon.english(" ".join(reader.word() for _ in range(length)))
            if name in reader.lexicon.values:
                return name
            reader.at = start
        return super().read(reader, names)


NEW = Verb(
    "new",
    GameSlot(phrase("Which game?"), optional=True),
    joining.OWN_NAME,
    help=phrase("Open a table."),
)


def game_named(actor: Actor, name: str) -> AnyGame:
    games = actor.context.setup.games
    if name not in games:
        problem = phrase("{word} isn't a game here. I know {games}.", games=list(games))
        raise Unreadable.about(name, problem, games)
    return games[name]


def game_buttons(actor: Actor) -> Keyboard:
    games = actor.context.setup.games.values()
    return [[anywhere(actor.here, game.title, f"new {game.name}")] for game in games]


def _in_a_list(game: AnyGame) -> Text:
    return joined(". ", [joined(": ", [game.name, game.blurb]), briefly(lengths.in_a_list(game))])


def _is_abandoned(table: Table, now: float) -> bool:
    return (table.is_deserted or not table.running) and now - table.touched >= ABANDONED


def _is_in_use(actor: Actor, table: Table) -> bool:
    """True unless the table is abandoned, or is finished and the actor's own or empty."""
    is_idle = table.stage is Stage.OVER and (actor.seat is not None or not table.people)
    return not is_idle and not _is_abandoned(table, actor.context.now)


def _games_on_offer(actor: Actor, _: Sentence) -> list[Offer]:
    return [] if actor.group else [Offer(NEW(), choices(actor.context.setup.games), expected=True)]


@Command(
    NEW,
    allows_anonymous=True,
    is_useful=joining.is_free,
    offers=_games_on_offer,
    is_cued_by_values=True,
    is_harmless_alone=True,
)
def new(actor: Actor, name: str = "", typed: str | None = None) -> Actor:
    context, games = actor.context, actor.context.setup.games
    old = context.tables_of(actor.group) if actor.group else []
    if any(_is_in_use(actor, table) for table in old):
        if actor.seat is None:
            return offer_seat(actor, phrase("There's already a table here. Join it!"))
        raise Refusal(phrase("There's already a table here. Its owner or an admin can {CLOSE} it."))
    seating.check_can_go_to(context, actor.person, None, actor.group)
    seating.check_budget(actor.context, actor.person)
    if not name and not actor.group:
        if not actor.here.traits.buttons:
            answer(actor, stacked(*map(_in_a_list, games.values())))
        return ask(actor, NEW(), game_buttons(actor))
    first, *wishes = name.split(" ")
    game = game_named(actor, first or next(iter(games)))
    if not joining.is_named(actor, typed):
        return ask(actor, NEW(name or game.name))
    Limit.TABLES.spend(actor)
    return _open(actor, game, ChainMap(*(dict(presets_of(game).get(each, {})) for each in wishes)))


def _clear(context: Context, group: Chat) -> None:
    for sitting in context.sittings_of(group):
        table = sitting.table
        if table.open:
            cleared = phrase("Table {code} was abandoned, so I've cleared it.", code=table.code)
            turns.close(sitting, cleared, then="")
        table.leave_group()
        membership.part(sitting, group)


def _open(actor: Actor, game: AnyGame, settings: Mapping[str, str]) -> Actor:
    context, group = actor.context, actor.group
    last = _last_table(actor)
    seats = last.seats if last else []
    company = [seat.shown for seat in seats if seat.present and seat.person != actor.person.id]
    usual = seating.last_settings(actor.person, game)
    seating.go_to(context, actor.person, None, group)
    if group:
        _clear(context, group)
    table = (sitting := context.new_table(game.name)).table
    table.settings = usual | dict(settings)
    if last:
        last.moved_to = table.code if company else None
    if group:
        table.group, table.group_platform = group.id, group.platform
        group.focus(table.code)
    if not actor.anonymous:
        joining.adopt_language(actor, table)
        name = joining.wanted_name(actor)
        membership.occupy(sitting, table.add_seat(name), actor.person, name, grouped=bool(group))
        actor = actor.focused_on(sitting)
    groups.tell_of_opening(sitting)
    if not sitting.group_has_card:
        text = inviting.invitation(sitting, actor.here)
        actor.here.post_essential(text, wording.code_line(table.code)).invites_to = table.code
    if not group and (tip := seating.how_to_rename(actor.person)):
        answer(actor, tip)
    if usual:
        chosen = [Typed(f"{name} {table.settings[name]}") for name in usual]
        answer(actor, phrase("As last time: {settings}. {SET} changes that.", settings=chosen))
    if company and not group:
        inviting.suggest_company(actor, company)
    if actor.anonymous:
        answer(actor, ANONYMOUS)
    elif not group:
        repeat_footer(actor, in_full=True)
    return actor.at(table.code)


def _last_table(actor: Actor) -> Table | None:
    """Returns the table at which the actor has just finished a game."""
    table = actor.table if actor.seat is not None else None
    return table if table and table.is_warm(actor.context.now) else None


DEAL = Verb(
    "deal", PlayerSlot(phrase("Who starts?"), optional=True), help=phrase("Start the game.")
)
AGAIN = Verb("again", help=phrase("Play again, with the same seats."), aliases=["rematch"])


def _may_yet_write(actor: Actor, seat: Seat) -> bool:
    """True if the deal waits for this seat. Someone away, shut out or long gone gets a stand-in."""
    is_missing = seat.presence is Presence.UNREACHABLE and not actor.table.deals
    is_late = is_missing or seat.presence is Presence.EXPECTED
    person = actor.context.chat(seat.person) if is_late else None
    return bool(person and not person.shut_out)


def _deal_on_offer(actor: Actor, _: Sentence) -> list[Offer]:
    """After a game, "let's start" means `AGAIN`."""
    return [Offer(DEAL(), {})] if actor.table.stage is Stage.LOBBY else []


def _deal_all(actor: Actor, first: Seat | None = None, preface: Text = "") -> None:
    """Deals at each table that the lobby splits into. Computer players fill any seats it lacks."""
    lobby, number = actor.seated()
    if lobby.table.seats[number].away:
        membership.attend(lobby, lobby.table.seats[number], Change.RETURNS)
    seating.reopen(lobby)
    seating.remember_settings(lobby)
    for sitting in groups.split(lobby):
        table = sitting.table
        while len(table.seats) < sitting.game.seats.start:
            seating.add_computer(sitting)
        starter = table.seats.index(first) if first and first in table.seats else None
        turns.deal(sitting, starter, preface)


@Command(
    DEAL,
    Needs(NOT_PLAYING, "owner", without_owner=NOT_PLAYING),
    is_never_talk=True,
    offers=_deal_on_offer,
)
def deal(actor: Actor, starter: int | None = None) -> None:
    sitting = actor.at_table()
    table, game = sitting.table, sitting.game
    if short := sitting.seats_short:
        raise Refusal(
            phrase(
                "{game} needs {count} more. Invite someone, or add a {BOT}.",
                game=game.title,
                count=short,
            )
        )
    if missing := [seat.shown for seat in table.staying if _may_yet_write(actor, seat)]:
        raise Refusal(
            phrase(
                "I can't reach {players}. They must write to me, or you can {KICK}.",
                players=missing,
            )
        )
    if starter is not None and not game.names_starter:
        raise Refusal(phrase("The cards decide who starts this game. Just say {DEAL}."))
    first = None if starter is None else table.seats[starter]
    if first and first.given_up:
        raise Refusal(phrase("{player} has gone. Name someone else.", player=first.shown))
    if table.deals:
        seating.check_budget(actor.context, actor.person)
    _deal_all(actor, first)


@Command(AGAIN, Needs(NOT_PLAYING), is_never_talk=True, is_useful=joining.is_free)
def again(actor: Actor) -> None:
    table = actor.table
    if not table.deals:
        raise Refusal(phrase("There hasn't been a game yet. The owner says {DEAL}."))
    seating.check_budget(actor.context, actor.person)
    caller = table.seats[actor.name.seat].shown
    _deal_all(actor, preface=phrase("{player} calls a rematch.", player=caller))
