"""What the web page is sent: a screen with every note, a snapshot, and answers to look-ups."""

from collections.abc import Callable
from dataclasses import replace

from facedown.core.language.catalogue import Language, known_language
from facedown.core.language.phrases import Text, joined, phrase
from facedown.core.language.refusals import Refusal
from facedown.core.language.slots import PlayerSlot
from facedown.core.language.verbs import Move
from facedown.core.session.commands import joining
from facedown.core.session.commands.talking import SAY
from facedown.core.session.context import questions
from facedown.core.session.context.actor import Actor, Participant, Via
from facedown.core.session.context.context import Context
from facedown.core.session.context.questions import SUGGESTION
from facedown.core.session.context.settings import WATCHING
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.input import guard, intents
from facedown.core.session.input.dispatch import players_to_choose
from facedown.core.session.platforms import Peeked
from facedown.core.session.presenters import protocol
from facedown.core.session.presenters.page import Presenter
from facedown.core.session.presenters.view import (
    Account,
    Ending,
    Pending,
    PublicView,
    Screen,
    TableScreen,
    TableView,
)
from facedown.core.session.records.chat import Chat, Profile, Source
from facedown.core.session.records.notes import Urgency
from facedown.core.session.records.table import Presence, Stage, Table
from facedown.core.session.views import building, footers

TABLES_LOOKED_BACK = 10


def attach_screens(context: Context) -> None:
    """Gives a note to each page that this input has changed, and a screen to each page's note."""
    if not context.setup.has_page:
        return
    for code, sitting in context.sittings.items():
        readers = (context.to(each, code) for each in _page_readers(context, sitting.table))
        if (untold := [to for to in readers if not to.note]) and sitting.has_changed:
            for to in untold:
                to.post("", Urgency.HELD)
    shared: dict[str, PublicView] = {}
    for key, note in list(context.outgoing.notes.items()):
        if note.cues:
            reader = context.peek(key.chat)
            screen = _table_screen(context, reader, note.table, shared)
            note.cues.screen = Screen(_account(context, reader), screen)


def _page_readers(context: Context, table: Table) -> list[Chat]:
    ids = (each.person for each in table.everyone if each.person and table.has(each.person))
    people = map(context.peek, ids)
    return [each for each in people if context.setup.traits_of(each.platform).draws_table]


def _pending(actor: Participant) -> Pending:
    suggestion: Text = ""
    if questions.find(actor, SUGGESTION) and (moves := intents.suggested(actor)):
        shown = [move.text(actor.names) for move in moves]
        suggestion = phrase("Did you mean {moves}?", moves=shown)
        if moves[0].verb is SAY:
            suggestion = phrase("Send that to the table?")
        elif guard.has_risky_remark(actor, moves[0]):
            suggestion = joined(" ", [phrase("Those words may give a card away."), suggestion])
    draft = None if questions.unfinished_answer(actor) else questions.draft(actor)
    if not (draft and draft.next_slot):
        return Pending(suggestion, "", [])
    players = players_to_choose(actor, actor.in_private, draft) if actor.sitting else []
    return Pending(suggestion, draft.next_slot.question, [each for row in players for each in row])


def _account(context: Context, person: Chat) -> Account:
    profile = person.profile
    asked = {code for each in profile.questions for code in each.turns}
    return Account(
        profile.name,
        context.to(person).language,
        list(person.at),
        dict(profile.played),
        dict(profile.won),
        person.redacted,
        {code: _pending(Participant(context, person, context.sitting(code))) for code in asked},
    )


def _clues_about(sitting: Sitting, reader: int | None, seat: int) -> Text:
    drawn = building.layout(sitting, reader).seats
    return (drawn[seat].clues if seat < len(drawn) else "") or sitting.match.clues(seat)


def _clues_for(sitting: Sitting, reader: int | None, begun: Move | None) -> Text:
    named = [v for slot, v in begun.filled() if isinstance(slot, PlayerSlot)] if begun else []
    return _clues_about(sitting, reader, named[0]) if named else ""


def _ending(sitting: Sitting) -> Ending | None:
    table = sitting.table
    if table.stage is not Stage.OVER or not sitting.is_dealt:
        return None
    match, verdict = sitting.match, table.last_news
    return Ending(list(match.outcome.winners if match.outcome else ()), verdict, match.reveal())


def _table_screen(
    context: Context, person: Chat, code: str, shared: dict[str, PublicView]
) -> TableScreen | None:
    if not (table := context.table(code)) or not table.has(person.id):
        return None
    sitting, seat, begun = context.sit(table), table.held_by(person.id), None
    public = shared[code] = shared.get(code) or building.public(sitting)
    if person.profile.questions:
        begun = questions.unfinished_answer(Participant(context, person, sitting))
    view = TableView(public, None, frozenset())
    if seat is not None:
        view = building.for_seat(sitting, seat, begun, table=public, with_cards=False)
    moved_to = None if seat is None else context.table(table.moved_to)
    return TableScreen(
        view,
        building.layout(sitting, seat),
        person.id,
        _ending(sitting),
        moved_to.code if moved_to and moved_to.open and not moved_to.has(person.id) else "",
        _clues_for(sitting, seat, begun),
    )


def _viewer(context: Context, platform: str, who: Peeked) -> Chat:
    """Returns the viewer's record, with no profile or tables if they are blocked or forgotten."""
    id = context.records.id_of(platform, who.sender)
    person = context.chat(id) or Chat(id, platform)  # A stranger who only looks leaves no record.
    if person.blocked or not person.address:
        person = replace(person, profile=Profile(), at=[])
    person.set_language(known_language(who.language), Source.PLATFORM)
    return person


def snapshot(context: Context, platform: str, who: Peeked) -> tuple[Account, list[TableScreen]]:
    """Returns all that a page needs when it connects. The context must not be stored."""
    person = _viewer(context, platform, who)
    screens = []
    for table in context.tables_of(person):
        try:
            screens.append(_table_screen(context, person, table.code, {}))
        except Exception as bug:
            context.bugs.append(bug)  # One game's bug must not blank the whole page.
    return _account(context, person), list(filter(None, screens))


def look_up(
    context: Context,
    platform: str,
    who: Peeked,
    code: str,
    seat: int | None,
    presenter_for: Callable[[Language], Presenter],
) -> protocol.Found:
    """Returns the tables that a person could rejoin, and a seat's clues or else an invitation."""
    person = _viewer(context, platform, who)
    say = presenter_for(context.to(person).language)
    recent = filter(None, map(context.table, person.profile.tables[-TABLES_LOOKED_BACK:]))
    found: protocol.Found = {
        "left": [
            {"code": table.code, "title": say.label(footers.title(table, person.id))}
            for table in recent
            if table.open and (own := table.seat_of(person.id)) is not None
            if table.seats[own].presence is Presence.LEFT
        ]
    }
    if seat is None and code:
        actor = Actor(context, person, via=Via(origin=context.origin(who.origin)))
        found["invitation"] = _invitation(actor, code, say.label)
    elif seat is not None and (table := context.table(code)) and table.has(person.id):
        sitting = context.sit(table)
        if sitting.is_dealt and seat < len(table.seats):
            found["clues"] = say.lines(_clues_about(sitting, table.held_by(person.id), seat))
    return found


def _invitation(actor: Actor, code: str, label: Callable[[Text], str]) -> protocol.Invitation:
    """Describes a table to anyone with its code, who could learn all of this by joining."""
    id = actor.person.id
    try:
        sitting = actor.context.sit(table := joining.find_table(actor, code))
        game, is_full = sitting.game, table.people >= sitting.most_people
    except Refusal as refusal:
        return {"code": code, "problem": label(refusal.text)}
    owner, has_seat = table.owners_seat, table.seat_of(id) is not None
    problem: Text = ""
    if table.has_banned(id):
        problem = phrase("You were removed from this table, but you can ask to return.")
    elif is_full and not has_seat:
        problem = phrase("This table is full.")
    elif table.stage is Stage.PLAYING and not has_seat:
        problem = phrase("The game has started. Join, and you'll be in the next.")
    return {
        "code": table.code,
        "problem": label(problem),
        "title": game.title,
        "blurb": label(game.blurb),
        "owner": "" if owner is None else table.names[owner],
        "players": [seat.name for seat in table.staying],
        "joinable": has_seat or not is_full,
        "watchable": sitting.value_of(WATCHING) == "on" and not table.has_banned(id),
    }
