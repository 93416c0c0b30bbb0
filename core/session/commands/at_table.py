"""Looking at a table, asking for advice, talking across it, and pausing its timers."""

from facedown.core.language.attribution import with_typed_names
from facedown.core.language.marks import signed
from facedown.core.language.phrases import Text, joined, phrase, plural, quote, stacked
from facedown.core.language.refusals import Refusal
from facedown.core.language.slots import PlayerSlot, WordsSlot
from facedown.core.language.verbs import Verb
from facedown.core.session.commands import joining
from facedown.core.session.commands.command import ANY_TABLE, DEALT, PLAYING, Command, Effect, Needs
from facedown.core.session.context import timers
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.limits import Limit
from facedown.core.session.context.settings import HINTS
from facedown.core.session.play import deadlines, groups
from facedown.core.session.presenters import wording
from facedown.core.session.presenters.keyboards import skip_key
from facedown.core.session.records import log
from facedown.core.session.records.notes import Urgency
from facedown.core.session.records.table import Phase
from facedown.core.session.views import building, footers, news
from facedown.core.session.views.replies import answer, answer_privately, offer_seat

NUDGE_GAP = 300
_TIMERS_PAUSED = phrase("The timers are paused. {RESUME} restarts them.")

HAND = Verb("hand", help=phrase("See your cards."), aliases=["cards"], secret=True)
TABLE = Verb("table", help=phrase("See the table."), aliases=["status"])
LOG = Verb("log", help=phrase("See the latest moves."))
SAY = Verb("say", WordsSlot(phrase("Say what?")), help=phrase("Talk to the table."))
NUDGE = Verb("nudge", help=phrase("Remind whoever is awaited."))


@Command(HAND, Needs(DEALT), effect=Effect.LOOK)
def show_hand(actor: Actor) -> None:
    if actor.here.is_page:
        actor.here.post_secret(footers.hand_and_secret(*actor.seated()), Urgency.NOW)
    elif not actor.via.panel:
        answer(actor, footers.hand_and_secret(*actor.seated()))


@Command(TABLE, Needs(ANY_TABLE, "anyone"), effect=Effect.LOOK, allows_anonymous=True)
def show_table(actor: Actor) -> None:
    sitting = actor.at_table()
    table = sitting.table
    heading = phrase("{game}, table {code}", game=sitting.game.title, code=table.code)
    view = building.public(sitting)
    lines, score = [heading, wording.roll(view)], wording.score(view)
    if table.watchers:
        lines.append(phrase("Watching: {players}", players=[each.shown for each in table.watchers]))
    if table.timers_paused:
        lines.append(_TIMERS_PAUSED)
    if actor.group:
        lines += [
            phrase(
                "Table {number} ({code}): {players}",
                number=each.number,
                code=each.code,
                players=each.names,
            )
            for each in sitting.beside
        ]
    if actor.group and not actor.via.panel and table.running and sitting.has_board(actor.here):
        sitting.to_group().post(stacked(*lines), Urgency.NOW)
        sitting.wants_post = True
        return
    if table.phase is Phase.LOBBY:
        lines = [heading, wording.code_line(table.code), *lines[1:], score]
    elif table.parked:
        lines.append(footers.parked(sitting))
    else:
        lines.append(sitting.match.board())
        if table.phase is Phase.OVER:
            lines += [log.read(table.log[-1], table.names), score]
        elif table.is_deserted:
            lines.append(wording.PAUSED)
        else:
            lines.append(wording.awaited(view))
    for line in lines:  # A footer takes back any whole line that it is about to say itself.
        answer(actor, line)


@Command(LOG, Needs(ANY_TABLE, "anyone"), effect=Effect.LOOK, allows_anonymous=True)
def show_log(actor: Actor) -> None:
    table = actor.at_table().table
    lines = [log.read(entry, table.names) for entry in table.log]
    answer(actor, stacked(*lines) or phrase("No moves yet."))


@Command(SAY, Needs(ANY_TABLE), effect=Effect.ASIDE, shows_next_step=False)
def say(actor: Actor, words: str) -> None:
    sitting, speaker = actor.seated()
    table = sitting.table
    Limit.TALK.spend(actor)
    table.last_talk = actor.context.now
    named = with_typed_names(words, [each.shown for each in table.everyone])
    said = quote(signed(named, [actor.person.id]))
    line = phrase('{player} says "{words}"', player=table.names[speaker], words=said)
    for to, number in sitting.audience():
        if number is None:
            if not (to.is_group and actor.group) or actor.via.panel:
                to.post(line, Urgency.NOW if to.is_group else Urgency.SOON)
        elif table.seats[number].grouped:
            continue
        elif number == speaker:
            # Echoing their own words is worth a text only if it shows where they went.
            to.post(line, Urgency.SOON if len(actor.person.at) > 1 else Urgency.LATER)
        else:
            to.post(line, Urgency.SOON if table.seats[number].present else Urgency.HELD)


@Command(NUDGE, Needs(PLAYING), effect=Effect.ASIDE)
def nudge(actor: Actor) -> None:
    (sitting, own), now = actor.seated(), actor.context.now
    names, nudged = sitting.table.names, []
    waits = {n: seat.wait for n, seat in enumerate(sitting.table.seats) if seat.wait and n != own}
    if not waits:
        raise Refusal(phrase("Nobody else is holding things up."))
    if all(map(sitting.is_asleep, waits)):
        raise Refusal(footers.asleep(sitting, min(waits)))
    for number, wait in waits.items():
        if sitting.is_asleep(number):
            continue
        if wait.nudged is None or now - wait.nudged >= NUDGE_GAP:
            wait.nudged = now
            deadlines.remind(
                sitting, number, phrase("{player} coughs politely.", player=names[own])
            )
            nudged.append(names[number])
    if not nudged:
        raise Refusal(phrase("They've just been nudged. Give them five minutes."))
    answer(actor, phrase("I've nudged {players}.", players=nudged))


PAUSE = Verb("pause", help=phrase("Stop the timers."), grave=True)
RESUME = Verb("resume", help=phrase("Restart the timers."), aliases=["unpause"], grave=True)


def _is_paused(actor: Actor) -> bool:
    return actor.at_table().table.timers_paused


def _tell_of_timers(actor: Actor, text: Text) -> None:
    """Whoever is awaited is asked again, since their prompt may have shown a deadline."""
    sitting, own = actor.seated()
    news.record(sitting, text)
    news.tell(sitting, text, now=[own], soon=range(len(sitting.table.seats)), headline=True)
    for name in sitting.table.awaited:
        sitting.repeat_footer(name.seat)


@Command(PAUSE, Needs(PLAYING), effect=Effect.ASIDE, is_useful=lambda actor: not _is_paused(actor))
def pause(actor: Actor) -> None:
    sitting, own = actor.seated()
    if sitting.table.parked:
        raise Refusal(footers.parked(sitting))
    if sitting.table.timers_paused:
        raise Refusal(_TIMERS_PAUSED)
    timers.pause(sitting)
    text = phrase(
        "{player} paused the timers. You can still move. {RESUME} restarts them.",
        player=sitting.table.names[own],
    )
    _tell_of_timers(actor, text)


@Command(RESUME, Needs(PLAYING), effect=Effect.ASIDE, is_useful=_is_paused)
def resume(actor: Actor) -> None:
    sitting, own = actor.seated()
    if not sitting.table.timers_paused:
        raise Refusal(phrase("The timers aren't paused. {PAUSE} stops them."))
    timers.resume(sitting)
    text = phrase("{player} restarted the timers.", player=sitting.table.names[own])
    _tell_of_timers(actor, text)


CLUES = Verb(
    "clues",
    PlayerSlot(phrase("About whom?"), optional=True),
    help=phrase("See what everyone has given away."),
    aliases=["clue"],
)
HINT = Verb("hint", help=phrase("Ask what the computer would do."), secret=True)


@Command(CLUES, Needs(DEALT, "anyone"), effect=Effect.LOOK, allows_anonymous=True)
def clues(actor: Actor, about: int | None = None) -> None:
    sitting = actor.at_table()
    if sitting.table.parked:
        raise Refusal(footers.parked(sitting))
    seats = range(len(sitting.table.seats)) if about is None else [about]
    found = stacked(*map(sitting.match.clues, seats))
    answer(actor, found or phrase("This game keeps no clues. {LOG} has the latest moves."))


@Command(HINT, Needs(PLAYING), effect=Effect.LOOK)
def hint(actor: Actor) -> None:
    sitting, seat = actor.seated()
    if sitting.value_of(HINTS) == "off":
        raise Refusal(phrase("Hints are off at this table. {CLUES} still works."))
    if not actor.prompt:
        raise Refusal(phrase("I give hints when it's your move. {CLUES} works at any time."))
    if not (advice := sitting.match.hint(seat)):
        raise Refusal(phrase("I only play this game at random, so I have no advice."))
    move, reason = advice
    shown = move.text(sitting.table.names, bare=move.verb.bare)
    answer_privately(actor, joined(" ", [phrase("I'd go for {move}.", move=shown), reason]))
    if (note := actor.in_private.note) and note.cues:
        tags = sitting.table.tags
        values = [slot.spell(value, tags) for slot, value in move.filled()]
        note.cues.hint = [move.verb.name, *values, skip_key(move)]


PLACES_SHOWN = 10

NEXT = Verb("next", help=phrase("Be told when there are seats here."))
TOP = Verb("top", help=phrase("See this group's standings."))


def _is_in_group(actor: Actor) -> bool:
    return bool(actor.group)


@Command(NEXT, effect=Effect.ASIDE, is_useful=_is_in_group)
def next_table(actor: Actor) -> None:
    context, group, person = actor.context, actor.group, actor.person
    if not group:
        raise Refusal(phrase("{NEXT} is for groups. {MENU} lists what you can do here."))
    if any(
        each.phase is Phase.LOBBY and not each.has(person.id) for each in context.tables_of(group)
    ):
        offer_seat(actor, phrase("There are seats now."))
        return
    groups.member(context, group, person).wants_next = True
    person.profile.last_name = person.profile.last_name or joining.wanted_name(actor)
    answer(actor, phrase("I'll tell you when a table next opens here."))


@Command(TOP, effect=Effect.LOOK, allows_anonymous=True, is_useful=_is_in_group)
def top(actor: Actor) -> None:
    context, sitting = actor.context, actor.sitting
    if not (group := actor.group or context.chat((sitting and sitting.table.group) or "")):
        if not sitting:
            raise Refusal(phrase("{TOP} is for groups. {STATS} shows your own wins."))
        # They may well mean the top card, or who is ahead.
        show_table.run(actor)
        return
    ranked = [(person, each) for person, each in groups.everyone_in(context, group) if each.played]
    ranked.sort(key=lambda entry: (-entry[1].won, entry[1].played))
    lines = [
        plural(
            "{place}. {player}: won {won} of {count} game",
            "{place}. {player}: won {won} of {count} games",
            count=each.played,
            place=1 + sum(other.won > each.won for _, other in ranked),
            player=person.shown,
            won=each.won,
        )
        for person, each in ranked[:PLACES_SHOWN]
    ]
    answer(actor, stacked(*lines) or phrase("Nobody has finished a game here yet."))
