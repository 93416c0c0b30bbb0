"""Finding a seat for a person or a computer player, or a place in the queue for one."""

from collections.abc import Sequence
from contextlib import suppress
from string import digits

from facedown.core.games.match import AnyGame
from facedown.core.language.phrases import Name, Text, joined, phrase, stacked, when_typed
from facedown.core.language.refusals import Refusal
from facedown.core.session.context import questions
from facedown.core.session.context.actor import Participant
from facedown.core.session.context.context import Context
from facedown.core.session.context.questions import SUGGESTION
from facedown.core.session.context.settings import settings_of
from facedown.core.session.context.sitting import GAME_MISSING, Sitting
from facedown.core.session.play import groups, membership
from facedown.core.session.play.membership import Change
from facedown.core.session.presenters import wording
from facedown.core.session.presenters.keyboards import at_table
from facedown.core.session.records import names
from facedown.core.session.records.chat import Chat
from facedown.core.session.records.notes import Movement, Urgency
from facedown.core.session.records.table import Place, Seat, Stage, Table, Visitor
from facedown.core.session.views import news, replies


def reopen(sitting: Sitting) -> None:
    """Turns a finished table back into a lobby. Call this before changing anything about it.

    Until then, `HAND` and `TABLE` still show how that game ended.
    """
    if not (table := sitting.table).between_games:
        return
    if not sitting.has_game:
        raise Refusal(GAME_MISSING)
    if table.stage is Stage.OVER:
        table.enter(Stage.LOBBY, sitting.now)
        table.log = [] if table.group else table.log  # A group's lobby shows the last line.
    for seat in [seat for seat in table.seats if seat.given_up]:
        table.remove_seat(seat)
    groups.merge(sitting)


def remember_settings(sitting: Sitting) -> None:
    table = sitting.table
    if owner := sitting.context.chat(table.owner):
        owner.profile.settings[table.game] = dict(table.settings)


def last_settings(person: Chat, game: AnyGame) -> dict[str, str]:
    """Returns the person's last non-default settings, less any that the game now refuses."""
    last, kept = person.profile.settings.get(game.name, {}), {}
    for each in settings_of(game):
        with suppress(Refusal):
            if last.get(each.name, each.values[0]) != each.values[0]:
                kept[each.name] = each.check(last[each.name])
    return kept


def arrival(players: Sequence[str]) -> Text:
    return phrase("{players} joined.", players=players)


def add_computer(sitting: Sitting, level: str | None = None) -> Name:
    table = sitting.table
    taken = [seat.name.rstrip(digits) for each in (table, *sitting.beside) for seat in each.seats]
    seat = table.add_seat(name := min(names.COMPUTERS, key=taken.count))
    seat.taste, seat.level = names.COMPUTERS.index(name) % names.TASTES, level
    sitting.rename(seat, seat.name)
    return table.names[-1]


def computers_seat(table: Table) -> Seat | None:
    """Returns the computer player's seat that a person would take."""
    return next((seat for seat in reversed(table.seats) if seat.person is None), None)


def rename(sitting: Sitting, number: int, wanted: str) -> None:
    table, seat, old = sitting.table, sitting.table.seats[number], sitting.table.names[number]
    sitting.rename(seat, wanted)
    if table.open and seat.name != old:
        renamed = phrase("{old} is now called {new}.", old=old, new=table.names[number])
        news.tell(sitting, renamed, but=number)


# Room for one more

MOST_TABLES = 5


def _given_up_for(
    context: Context, person: Chat, table: Table | None, group: Chat | None
) -> list[Table]:
    """Returns the tables that a person leaves by going to this one, or by opening one."""
    tables = [each for each in context.tables_of(person) if each is not table]

    def is_done_with(each: Table) -> bool:
        if each.group and each.group == (table.group if table else group and group.id):
            return True
        if not each.between_games:
            return False
        is_moving_on = each.moved_to == table.code if table else each.code == person.table
        return is_moving_on or not each.is_warm(context.now) or len(tables) >= MOST_TABLES

    return [each for each in tables if is_done_with(each)]


def check_can_go_to(
    context: Context, person: Chat, table: Table | None, group: Chat | None = None
) -> None:
    """Refuses someone at too many tables. `table` is None for a new one, perhaps in `group`."""
    others = [each for each in context.tables_of(person) if each is not table]
    if len(others) - len(_given_up_for(context, person, table, group)) >= MOST_TABLES:
        refusal = phrase(
            "You're at {count} tables, and that's my limit. {TABLES} lists them; {LEAVE} one.",
            count=MOST_TABLES,
        )
        raise Refusal(refusal)


def go_to(context: Context, person: Chat, table: Table | None, group: Chat | None = None) -> None:
    """Leaves the tables that this one replaces. The caller gives the person their place at it."""
    for old in map(context.sit, _given_up_for(context, person, table, group)):
        if (number := old.table.held_by(person.id)) is not None:
            membership.attend(old, old.table.seats[number], Change.LEAVES)
        membership.place(old, person.id, None)
    if table:
        table.touched = context.now


def check_budget(context: Context, person: Chat) -> None:
    if person.platform in context.near_budget:
        raise Refusal(
            phrase("I'm nearly out of texts for today, so no new games until midnight UTC.")
        )


def check_has_room(sitting: Sitting, person: Chat) -> None:
    """Refuses someone who has no seat at the table, if they cannot be given one."""
    check_can_go_to(sitting.context, person, sitting.table)
    people = sum(each.people for each in (sitting.table, *sitting.beside))
    if people >= (most := sitting.most_people):
        raise Refusal(
            phrase("That table is full: it seats {count}. {NEW} opens another.", count=most)
        )
    check_budget(sitting.context, person)


# Arriving


def arrive(sitting: Sitting, person: Chat, name: str, *, grouped: bool) -> None:
    """Gives someone their old seat, a new one, or a place in the queue."""
    table = sitting.table
    go_to(sitting.context, person, table)
    if (number := table.seat_of(person.id)) is not None:
        seat = table.seats[number]
        rename(sitting, number, person.profile.name or seat.name)
        membership.attend(sitting, seat, Change.RETURNS)
        sitting.reseat()
        membership.place(sitting, person.id, None)
        sitting.repeat_footer(number)
    elif table.stage is Stage.PLAYING:
        _join_queue(sitting, person, name, grouped=grouped)
    else:
        _join_lobby(sitting, person, name, grouped=grouped)


def _join_lobby(sitting: Sitting, person: Chat, name: str, *, grouped: bool) -> None:
    """Seats someone, in place of a computer player if need be, and tells everyone."""
    table, made_way = sitting.table, None
    reopen(sitting)
    if len(table.seats) >= sitting.game.seats[-1] and (made_way := computers_seat(table)):
        table.remove_seat(made_way)
    membership.occupy(sitting, table.add_seat(name), person, name, grouped=grouped)
    player = table.names[-1]
    left = phrase("{player} makes way.", player=made_way.name) if made_way else ""
    text = joined(" ", [arrival([player]), left])
    movement = None if made_way else Movement(person.id, "lobby", "out", "in")
    news.tell(sitting, text, soon=[table.owners_seat], but=player.seat, movement=movement)
    if table.group and not grouped and not sitting.group_has_card:
        sitting.to_group().post(wording.outsiders([player]), Urgency.NOW)
    welcome(sitting, person, player.seat)


def welcome(sitting: Sitting, person: Chat, number: int) -> None:
    table, to = sitting.table, sitting.to_seat(number)
    greeting = phrase(
        "You're in, {player}! The game is {game}.",
        player=table.names[number],
        game=sitting.game.title,
    )
    to.post(joined(" ", [greeting, how_to_rename(person)]), Urgency.NOW)
    to.post(replies.way_to_another_language(to, person), Urgency.NOW)
    if table.seats[number].grouped and not to.traits.writes_first:
        to.post(
            phrase("You can go back to the group now. Your turns will come here too."), Urgency.NOW
        )


def how_to_rename(person: Chat) -> Text:
    """Returns the tip about `NAME`, which is given only at someone's first table."""
    is_first = len(person.profile.tables) == 1
    return when_typed(phrase("{NAME} changes your name.")) if is_first else ""


def _join_queue(sitting: Sitting, person: Chat, name: str, *, grouped: bool) -> None:
    table = sitting.table
    visitor = membership.place(sitting, person.id, Place.QUEUE, name, grouped=grouped)
    text = phrase("{player} is waiting for the next deal.", player=visitor.shown)
    news.tell(sitting, text, movement=Movement(person.id, "queue", "out", "in"))
    sentences, seat = [phrase("That game is under way."), wording.NEXT_DEAL], computers_seat(table)
    if table.is_deserted:
        sentences = [wording.GAME_PAUSED, wording.NEXT_DEAL, wording.START_AFRESH]
    elif table.running and seat and membership.start_asking(table, visitor):
        parts = {"player": visitor.shown, "computer": seat.name}
        ask_owner(sitting, visitor, phrase("May {player} take {computer}'s seat now?", **parts))
        sentences.insert(1, phrase("I've asked if you may take {computer}'s seat now.", **parts))
    to = sitting.context.to(person)
    languages = replies.way_to_another_language(to, person)
    to.post(stacked(joined(" ", sentences), languages), Urgency.NOW)


def ask_owner(sitting: Sitting, visitor: Visitor, question: Text) -> None:
    table, number = sitting.table, sitting.table.owners_seat
    if number is None or not (owner := sitting.context.chat(table.owner)):
        return
    asked, to = Participant(sitting.context, owner, sitting), sitting.to_seat(number)
    how = phrase("Reply OK if so.")
    # An OK would be taken for the answer to whatever else is open.
    if asked.has_yes_or_no or questions.find(asked, SUGGESTION):
        how = phrase("Say {ADMIT} if so.")
    label = phrase("Let {player} in", player=visitor.shown)
    button = at_table(to, table, label, f"admit {to.render(visitor.shown)}")
    to.post(joined(" ", [question, when_typed(how)]), Urgency.NOW).buttons = [[button]]
    if table.seats[number].wait:
        sitting.repeat_footer(number)


def seat_queue(sitting: Sitting) -> None:
    """Seats whoever waits here, or at another of the group's tables, once a game has ended.

    Anyone who cannot be reached, or no longer fits, loses their place.
    """
    context, table = sitting.context, sitting.table
    for other in sitting.beside:
        for visitor in other.queue:
            membership.move_visitor(visitor, context.sit(other), sitting)
    for visitor in table.queue:
        person = context.chat(visitor.person)
        if not person or not context.setup.can_play(person, grouped=visitor.grouped):
            membership.place(sitting, visitor.person, None)
        elif table.seats_held < sitting.most_people:
            _join_lobby(sitting, person, visitor.name, grouped=visitor.grouped)
        else:
            full = phrase(
                "Sorry, table {code} is full again. {NEW} opens another.", code=table.code
            )
            membership.dismiss(sitting, visitor.person, full)
