"""Coming to a table: taking a seat, watching, or asking to be told when one opens."""

import re

from facedown.core.language.lexicon import Lexicon, Role
from facedown.core.language.phrases import Label, joined, phrase, stacked
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Refusal, Unreadable
from facedown.core.language.sentences.matching import Offer
from facedown.core.language.sentences.sentence import has_question_mark
from facedown.core.language.slots import RestSlot
from facedown.core.language.verbs import Names, Slot, Verb
from facedown.core.session.commands.command import NO_TABLE_HERE, Command, Effect
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.limits import Limit
from facedown.core.session.context.settings import WATCHING
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import groups, membership, seating
from facedown.core.session.play.membership import Change
from facedown.core.session.presenters import wording
from facedown.core.session.presenters.keyboards import in_private
from facedown.core.session.records import names
from facedown.core.session.records.chat import Source
from facedown.core.session.records.names import CODE, codes_in, first_name, is_everyday
from facedown.core.session.records.notes import Footer, Movement, Urgency
from facedown.core.session.records.table import Place, Stage, Table, Visitor
from facedown.core.session.views import building, footers, news, replies
from facedown.core.session.views.replies import answer, ask, offer_seat

MOST_WATCHERS = 20
CLOSED_DOORS = phrase("That table has turned watching off.")
_BANNED = phrase("You were removed from that table. {NEW} opens one of your own.")

_NO_NAME = {
    Role.NOT_A_NAME, Role.OPEN_QUESTION, Role.GREETING, Role.BREAK, Role.HESITATION, Role.NEGATION,
}  # fmt: skip
MOST_NAME_WORDS, LONGEST_OPENING = 3, 4
_LINK = re.compile(r"(?:\w+://|[\w-]+[.:][\w.:-]+/)[^\s;]+")


class CodeSlot(Slot[str]):
    noun = Label("code")

    def read(self, reader: Reader, names: Names) -> str:
        reader.skip(frozenset({"code", "table", "game"}))
        if (link := reader.take(_LINK)) and (codes := codes_in(link[0])):
            return codes[-1].upper()
        if CODE.fullmatch(word := link[0] if link else reader.word()):
            return word.upper()
        raise Unreadable.about(
            word, phrase("{word} isn't a table code. A code is five consonants, like BKTRW.")
        )


def _without(role: Role, words: list[str], lexicon: Lexicon) -> list[str]:
    """Drops the longest opening that has this role, as long as some word is left."""
    lengths = range(min(len(words) - 1, LONGEST_OPENING), 0, -1)
    return words[next((n for n in lengths if role in lexicon.roles(" ".join(words[:n]))), 0) :]


class NameSlot(RestSlot):
    noun = Label("name")

    def read(self, reader: Reader, names: Names) -> str:
        words, lexicon = super().read(reader, names).split(), reader.lexicon
        words = _without(Role.INTRODUCTION, _without(Role.GREETING, words, lexicon), lexicon)
        name = first_name(" ".join(words), lexicon)
        # A surname may follow, but a sentence is no name.
        is_sentence = len(words) > MOST_NAME_WORDS or any(
            is_everyday(w, lexicon) for w in words[1:]
        )
        is_other_talk = lexicon.is_auto_reply(reader.line) or has_question_mark(reader.trailing)
        if name and not (is_sentence or is_other_talk or lexicon.roles(name) & _NO_NAME):
            return name
        raise Unreadable(phrase("That doesn't look like a name. One word will do, like Sue."))


OWN_NAME = NameSlot(phrase("What shall I call you?"), optional=True)
_CODE = CodeSlot(phrase("What's the table's code?"), optional=True)
JOIN = Verb("join", _CODE, OWN_NAME, help=phrase("Take a seat."))
SIT = Verb(
    "sit", CodeSlot(phrase("Which table?")), help=phrase("Join from a group's link."), listed=False
)
WATCH = Verb("watch", _CODE, help=phrase("Follow a table's play."))
NEXT = Verb("next", help=phrase("Be told when there are seats here."))


def remember_name(actor: Actor, name: str) -> None:
    if names.is_reserved(name, actor.context.setup.reserved):
        raise Refusal(phrase("{name} means something else here. Pick another name.", name=name))
    actor.person.profile.name = name


def is_named(actor: Actor, typed: str | None) -> bool:
    if typed:
        remember_name(actor, typed)
    return bool(actor.person.profile.name or actor.via.name or actor.group)


def wanted_name(actor: Actor, otherwise: str = names.NAMELESS) -> str:
    given = first_name(actor.via.name, actor.language.lexicon)
    return actor.person.profile.name or given or otherwise


def find_table(actor: Actor, code: str) -> Table:
    if Limit.CODES.excess(actor, spend=0) >= 0:
        raise Refusal(Limit.CODES.refusal)
    table = actor.context.table(code)
    while table and table.stage is Stage.CLOSED and (group := table.group):
        # It may have been gathered into another of its group's tables.
        table = actor.context.table(table.moved_to)
        table = table if table and table.group == group else None
    if table and table.stage is not Stage.CLOSED:
        return table
    Limit.CODES.excess(actor)
    raise Refusal(
        phrase("No open table has the code {code}. Check it with whoever invited you.", code=code)
    )


def adopt_language(actor: Actor, table: Table) -> None:
    """Gives a newcomer with no language of their own that of the table's group or owner."""
    if not actor.person.profile.tables:
        theirs = actor.context.peek(table.group or table.owner).profile.language
        actor.person.set_language(theirs, Source.TABLE)


def is_free(actor: Actor) -> bool:
    """True unless the actor has a seat in a game that is still to be dealt or finished."""
    return actor.seat is None or actor.table.between_games


@Command(
    JOIN,
    allows_anonymous=True,
    is_never_talk=True,
    is_useful=is_free,
    offers=lambda actor, _: [] if actor.group or actor.sitting else [Offer(JOIN(), {})],
    is_harmless_alone=True,
    is_plainly_meant=lambda actor, code, *_: bool(actor.context.table(code)),
)
def join(actor: Actor, code: str = "", typed: str | None = None, *, member: bool = False) -> Actor:
    person = actor.person
    if actor.group and not actor.sitting:
        raise Refusal(NO_TABLE_HERE)
    if actor.group and not actor.context.setup.can_play(person, grouped=True):
        return ask_in_private(actor)
    is_watching = actor.sitting and actor.sitting.table.place_of(person.id) is Place.WATCHERS
    if not (actor.group or code or is_watching):
        return ask(actor, JOIN())
    named = find_table(actor, code) if code and not actor.group else actor.table
    table = (sitting := _likeliest(actor.context.sit(named), person.id)).table
    adopt_language(actor, table)
    in_group = (member or bool(actor.group)) and table.group_platform == person.platform
    grouped = in_group and bool(table.group)
    if table.has_banned(person.id):
        return _ask_back_in(actor, sitting, grouped=grouped)
    if (number := table.seat_of(person.id)) is not None:
        return return_to(actor, sitting, number)
    if table.place_of(person.id) is Place.QUEUE:
        raise Refusal(wording.NEXT_DEAL)
    seating.check_has_room(sitting, person)
    if not is_named(actor, typed):
        return ask(actor, JOIN(table.code))
    seating.arrive(sitting, person, wanted_name(actor), grouped=grouped)
    return actor.focused_on(sitting)


@Command(SIT)
def sit(actor: Actor, code: str) -> Actor | None:
    return join.run(actor, code, member=True)


def ask_in_private(actor: Actor) -> Actor:
    return offer_seat(actor, phrase("Press Join, so that I can send you your cards."))


def _likeliest(sitting: Sitting, person: str) -> Sitting:
    """Picks a group's table: the person's own, one that banned them, or the soonest with a seat."""

    def merit(each: Table) -> tuple[bool, ...]:
        is_soon = each.stage is Stage.LOBBY, each.between_games, bool(seating.computers_seat(each))
        return each.has(person), each.has_banned(person), each.seat_of(person) is not None, *is_soon

    return sitting.context.sit(max([sitting.table, *sitting.beside], key=merit))


def _ask_back_in(actor: Actor, sitting: Sitting, *, grouped: bool) -> Actor:
    visitor = sitting.table.visitors[actor.person.id]
    if not membership.start_asking(sitting.table, visitor):
        raise Refusal(_BANNED)
    visitor.grouped = grouped
    sitting.rename(visitor, wanted_name(actor))
    membership.remember(actor.person, sitting.table)
    question = phrase(
        "{player} was removed, and asks to come back. May they?", player=visitor.shown
    )
    seating.ask_owner(sitting, visitor, question)
    answer(actor, phrase("You were removed from that table, so I've asked its owner about you."))
    return actor


def return_to(actor: Actor, sitting: Sitting, number: int) -> Actor:
    table, seat = sitting.table, sitting.table.seats[number]
    was_present = seat.present
    if seat.held:
        membership.attend(sitting, seat, Change.RETURNS)
        sitting.repeat_footer(number)
    else:
        seating.check_can_go_to(actor.context, actor.person, table)
        seating.arrive(sitting, actor.person, seat.name, grouped=seat.grouped)
    actor = actor.focused_on(sitting)
    if was_present:
        answer(actor, phrase("You have your seat, {player}.", player=table.names[number]))
    return actor


def _check_may_watch(sitting: Sitting, person: str) -> None:
    table, others = sitting.table, sitting.beside
    if table.place_of(person) is Place.WATCHERS:
        raise Refusal(wording.WATCHING)
    if table.has(person):
        raise Refusal(phrase("You're at that table already."))
    if any(t.open and t.has(person) and t.place_of(person) is not Place.WATCHERS for t in others):
        raise Refusal(phrase("You have a seat at another of that group's tables."))
    if any(each.has_banned(person) for each in (table, *others)):
        raise Refusal(_BANNED)
    if sitting.value_of(WATCHING) == "off":
        raise Refusal(CLOSED_DOORS)
    if len(table.watchers) >= MOST_WATCHERS:
        raise Refusal(phrase("That table has its {count} watchers.", count=MOST_WATCHERS))


def _has_nothing_to_follow(actor: Actor) -> bool:
    return not actor.group and not (actor.sitting and actor.sitting.table.open)


@Command(WATCH, is_useful=_has_nothing_to_follow)
def watch(actor: Actor, code: str = "") -> Actor:
    context, person = actor.context, actor.person
    if actor.group and not code:
        raise Refusal(phrase("Everyone here sees the play. For a table elsewhere, add its code."))
    if not code:
        return ask(actor, WATCH())
    if actor.group:
        link = in_private(actor.here, phrase("Watch"), f"watch {code}")
        answer(actor, phrase("Send me that in our private chat."), [[link]])
        return actor
    sitting = context.sit(table := find_table(actor, code))
    adopt_language(actor, table)
    _check_may_watch(sitting, person.id)
    seating.check_can_go_to(context, person, table)
    seating.check_budget(context, person)
    seating.go_to(context, person, table)
    # The table is told first, so that the watcher does not hear of their own arrival.
    watcher = Visitor(person.id)
    sitting.rename(watcher, wanted_name(actor, names.NAMELESS_WATCHER))
    arrival = phrase("{player} is watching.", player=watcher.shown)
    movement = Movement(person.id, "watchers", "out", "in")
    news.tell(sitting, arrival, soon=[table.owners_seat], movement=movement)
    membership.place(sitting, person.id, Place.WATCHERS, watcher.name)
    to = sitting.to(person.id)
    if to.traits.pulled and table.seat_of(person.id) is not None:
        # A watcher's screen may be shared, and its history holds the hand that they have left.
        context.cleared.append(person.id)
    roll = wording.roll(building.public(sitting)) if table.saved else ""
    title = joined(": ", [sitting.game.title, roll])
    footer = Footer() if table.parked else footers.for_onlooker(sitting, to)
    to.post(
        stacked(title, wording.WATCHING, replies.way_to_another_language(to, person)),
        Urgency.NOW,
        footer,
    )
    return actor.focused_on(sitting)


@Command(NEXT, effect=Effect.ASIDE, is_useful=lambda actor: bool(actor.group))
def next_table(actor: Actor) -> None:
    context, group, person = actor.context, actor.group, actor.person
    if not group:
        raise Refusal(phrase("{NEXT} is for groups. {MENU} lists what you can do here."))
    if any(
        each.stage is Stage.LOBBY and not each.has(person.id) for each in context.tables_of(group)
    ):
        offer_seat(actor, phrase("There are seats now."))
        return
    groups.member(context, group, person).wants_next = True
    person.profile.last_name = person.profile.last_name or wanted_name(actor)
    answer(actor, phrase("I'll tell you when a table next opens here."))
