"""Commands about a group, whatever tables it has just now."""

from facedown.core.language.phrases import phrase, plural, stacked
from facedown.core.language.refusals import Refusal
from facedown.core.language.verbs import Verb
from facedown.core.session.commands import at_table, seats
from facedown.core.session.commands.command import Effect, Quirk, command
from facedown.core.session.context.actor import Actor
from facedown.core.session.play import members
from facedown.core.session.records.table import Phase
from facedown.core.session.showing.replies import answer, offer_seat

PLACES_SHOWN = 10

NEXT = Verb("next", help=phrase("Be told when there are seats here."))
TOP = Verb("top", help=phrase("See this group's standings."))


@command(NEXT, effect=Effect.ASIDE)
def next_table(actor: Actor) -> None:
    context, group, person = actor.context, actor.group, actor.person
    if not group:
        raise Refusal(phrase("{NEXT} is for groups. {MENU} lists what you can do here."))
    if any(
        each.phase is Phase.LOBBY and not each.has(person.id) for each in context.tables_of(group)
    ):
        offer_seat(actor, phrase("There are seats now."))
        return
    members.member(context, group, person).wants_next = True
    person.profile.last_name = person.profile.last_name or seats.wanted_name(actor)
    answer(actor, phrase("I'll tell you when a table next opens here."))


@command(TOP, effect=Effect.LOOK, quirks=Quirk.ANONYMOUS)
def top(actor: Actor) -> None:
    context, sitting = actor.context, actor.sitting
    if not (group := actor.group or context.chat((sitting and sitting.table.group) or "")):
        if not sitting:
            raise Refusal(phrase("{TOP} is for groups. {STATS} shows your own wins."))
        # They may well mean the top card, or who is ahead.
        at_table.show_table.run(actor)
        return
    ranked = [(person, each) for person, each in members.everyone_in(context, group) if each.played]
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


COMMANDS = (next_table, top)
