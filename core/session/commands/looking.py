"""Commands that only show something: a hand, the table, its log, clues, a hint, the standings."""

from facedown.core.language.durations import MINUTE
from facedown.core.language.phrases import joined, phrase, plural, stacked
from facedown.core.language.refusals import Refusal
from facedown.core.language.slots import PlayerSlot
from facedown.core.language.verbs import Verb
from facedown.core.session.commands.command import ANY_TABLE, DEALT, PLAYING, Command, Effect, Needs
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.settings import HINTS
from facedown.core.session.play import groups
from facedown.core.session.presenters import wording
from facedown.core.session.presenters.keyboards import skip_key
from facedown.core.session.records import log
from facedown.core.session.records.notes import Urgency
from facedown.core.session.records.table import GROUP_SEATS, Stage
from facedown.core.session.views import building, footers
from facedown.core.session.views.replies import answer, answer_privately, fitting, repeat_footer

PROMPT_IN_SIGHT = 10 * MINUTE
"""After this long, or after a reminder, `HAND` brings a whole prompt back."""

HAND = Verb("hand", help=phrase("See your cards."), aliases=["cards", "role"], secret=True)
TABLE = Verb("table", help=phrase("See the table."), aliases=["status"])
LOG = Verb("log", help=phrase("See the latest moves."))
CLUES = Verb(
    "clues",
    PlayerSlot(phrase("About whom?"), optional=True),
    help=phrase("See what everyone has given away."),
    aliases=["clue"],
)
HINT = Verb("hint", help=phrase("Ask what the computer would do."), secret=True)
TOP = Verb("top", help=phrase("See this group's standings."))


@Command(HAND, Needs(DEALT), effect=Effect.LOOK)
def show_hand(actor: Actor) -> None:
    if actor.here.is_page:
        actor.here.post_secret(footers.hand_and_secret(*actor.seated()), Urgency.NOW)
    elif not actor.via.panel:
        answer(actor, footers.hand_and_secret(*actor.seated()))
    # If sent from a group, a prompt that rang the phone would show who has a hidden move.
    if (wait := actor.wait) and not (actor.group and actor.table.is_hidden):
        is_old = wait.reminded or wait.nudged or actor.context.now - wait.since > PROMPT_IN_SIGHT
        repeat_footer(actor, in_full=bool(is_old))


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
        lines.append(wording.TIMERS_PAUSED)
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
    if table.stage is Stage.LOBBY:
        lines = [heading, wording.code_line(table.code), *lines[1:], score]
    elif table.parked:
        lines.append(footers.parked(sitting))
    else:
        lines.append(sitting.match.board())
        if table.stage is Stage.OVER:
            lines += [table.last_news, score]
        elif table.is_deserted:
            lines.append(wording.PAUSED)
        else:
            lines.append(footers.who_is_awaited(actor))
    for line in lines:  # Post lines singly, so that the footer can drop any that it repeats.
        answer(actor, line)


@Command(LOG, Needs(ANY_TABLE, "anyone"), effect=Effect.LOOK, allows_anonymous=True)
def show_log(actor: Actor) -> None:
    table = actor.table
    latest = fitting(actor, [log.read(entry, table.names) for entry in reversed(table.log)])
    answer(actor, stacked(*reversed(latest)) or phrase("No moves yet."))


@Command(CLUES, Needs(DEALT, "anyone"), effect=Effect.LOOK, allows_anonymous=True)
def clues(actor: Actor, about: int | None = None) -> None:
    sitting = actor.at_table()
    footers.refuse_if_parked(sitting)
    seats = sitting.table.every_seat if about is None else [about]
    lines = [sitting.match.clues(seat) for seat in seats]
    if len(fitting(actor, lines)) < len(lines):
        others = [seat for seat in seats if seat != actor.seat]
        tip = phrase("For one player: {CLUES} {player}", player=sitting.table.names[others[-1]])
        lines = fitting(actor, [tip, *(lines[seat] for seat in others)])
    found = stacked(*lines)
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


@Command(TOP, effect=Effect.LOOK, allows_anonymous=True, is_useful=lambda actor: bool(actor.group))
def top(actor: Actor) -> None:
    context, sitting = actor.context, actor.sitting
    if not (group := actor.group or context.chat((sitting and sitting.table.group) or "")):
        if not sitting:
            raise Refusal(phrase("{TOP} is for groups. {STATS} shows your own wins."))
        # Outside a group, "top" may well mean the top card, or who is ahead.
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
        for person, each in ranked
    ]
    shown = fitting(actor, lines[:GROUP_SEATS])
    more = phrase("And {count} more.", count=len(lines) - len(shown)) if shown != lines else ""
    answer(actor, stacked(*shown, more) or phrase("Nobody has finished a game here yet."))
