"""Following a table's public play without a seat."""

from facedown.core.language.phrases import Text, joined, phrase, stacked
from facedown.core.language.refusals import Refusal
from facedown.core.language.verbs import Verb
from facedown.core.session.commands import seats
from facedown.core.session.commands.command import command
from facedown.core.session.commands.slots import CodeSlot
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.context import Context
from facedown.core.session.context.settings import WATCHING
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import places
from facedown.core.session.presenters import wording
from facedown.core.session.presenters.keyboards import in_private
from facedown.core.session.records import names
from facedown.core.session.records.notes import Footer, Movement, Place, Urgency
from facedown.core.session.records.seat import Watcher
from facedown.core.session.showing import footers, languages, news
from facedown.core.session.showing.replies import answer, ask
from facedown.core.session.views import building

MOST_WATCHERS = 20
CLOSED_DOORS = phrase("That table has turned watching off.")

WATCH = Verb(
    "watch",
    CodeSlot(phrase("What's the table's code?"), optional=True),
    help=phrase("Follow a table's play."),
)


def _check_welcome(actor: Actor, sitting: Sitting) -> None:
    table, id = sitting.table, actor.person.id
    if table.watcher(id):
        raise Refusal(wording.WATCHING)
    if table.has(id):
        raise Refusal(phrase("You're at that table already."))
    others = actor.context.beside(table)
    if any(each.open and each.has(id) and not each.watcher(id) for each in others):
        raise Refusal(phrase("You have a seat at another of that group's tables."))
    if any(id in each.kicked for each in (table, *others)):
        raise Refusal(phrase("You were removed from that table. {NEW} opens one of your own."))
    if sitting.value_of(WATCHING) == "off":
        raise Refusal(CLOSED_DOORS)
    if len(table.watchers) >= MOST_WATCHERS:
        raise Refusal(phrase("That table has its {count} watchers.", count=MOST_WATCHERS))


@command(WATCH)
def watch(actor: Actor, code: str = "") -> Actor:
    context, person = actor.context, actor.person
    if actor.group and not code:
        raise Refusal(phrase("Everyone here sees the play. For a table elsewhere, add its code."))
    if not code:
        ask(actor, WATCH())
        return actor
    if actor.group:
        link = in_private(actor.here, phrase("Watch"), f"watch {code}")
        answer(actor, phrase("Send me that in our private chat."), [[link]])
        return actor
    table = seats.find(actor, code)
    seats.adopt_language(actor, sitting := context.sit(table))
    _check_welcome(actor, sitting)
    seats.check_room(actor, table)
    seats.check_budget(actor)
    actor = seats.take_up(actor, table)
    watcher = Watcher(person.id, person.platform, "")
    sitting.rename(watcher, seats.wanted_name(actor, names.NAMELESS_WATCHER))
    arrival = phrase("{player} is watching.", player=watcher.shown)
    movement = Movement(person.id, "watchers", "out", "in")
    news.tell(sitting, arrival, soon=[table.seat_of(table.owner or "")], movement=movement)
    table.watchers.append(watcher)
    to = context.to(person, table.code)
    if to.traits.pulled and table.seat_of(person.id) is not None:
        # A watcher's screen may be shared, and its history holds the hand that they have left.
        context.cleared.append(person.id)
    title = (
        joined(": ", [sitting.game.title, wording.roll(building.public(sitting))])
        if table.saved
        else sitting.game.title
    )
    footer = Footer() if table.parked else footers.for_onlooker(context, sitting, to)
    to.post(stacked(title, wording.WATCHING, languages.way_out(to, person)), Urgency.NOW, footer)
    return actor


def dismiss(context: Context, sitting: Sitting, person: str, farewell: Text) -> None:
    """Send away a watcher, or someone who was waiting for a seat."""
    place: Place = "watchers" if sitting.table.watcher(person) else "queue"
    sitting.table.drop_visitor(person)
    news.note_movement(sitting, Movement(person, place, "in", "out"))
    if chat := context.chat(person):
        places.part(context, chat, sitting.table)
        context.to(chat, sitting.table.code).post(farewell, Urgency.NOW, Footer())


COMMANDS = (watch,)
