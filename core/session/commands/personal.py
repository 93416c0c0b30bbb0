"""Commands about oneself: one's name, tables, news and records."""

from facedown.core.language.catalogue import Language
from facedown.core.language.noise import is_too_long, tidy
from facedown.core.language.parsing import Gibberish
from facedown.core.language.phrases import Label, Text, joined, phrase, render, stacked
from facedown.core.language.refusals import Refusal
from facedown.core.language.sentences.matching import Offer
from facedown.core.language.sentences.sentence import has_question_mark
from facedown.core.language.slots import ChoiceSlot, TermsSlot
from facedown.core.language.verbs import Move, Verb
from facedown.core.session.commands import joining
from facedown.core.session.commands.command import NO_TABLE, Command, Effect, never
from facedown.core.session.commands.joining import CodeSlot, NameSlot
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.context import Context
from facedown.core.session.platforms import Input, Pressed, Said
from facedown.core.session.play import erasure, reach, seating
from facedown.core.session.presenters import wording
from facedown.core.session.presenters.keyboards import anywhere
from facedown.core.session.records.chat import Chat
from facedown.core.session.records.table import Place, Stage, Table
from facedown.core.session.views import footers
from facedown.core.session.views.replies import answer, show_next_step


class SwitchSlot(ChoiceSlot):
    noun = Label("on/off")


NAME = Verb("name", NameSlot(phrase("What shall I call you?")), help=phrase("Change your name."))
QUIET = Verb("quiet", help=phrase("Where texts cost money, get the news with your next prompt."))
LOUD = Verb("loud", help=phrase("Where texts cost money, get the news within a minute."))
ON_OR_OFF = SwitchSlot(phrase("On or off?"), ["on", "off"])
TALK = Verb(
    "talk", ON_OR_OFF, help=phrase("With {TALK} on, your chat goes to the table without {SAY}.")
)
STATS = Verb("stats", help=phrase("See your wins."))
FORGET = Verb(
    "forget",
    TermsSlot(phrase("Whom?"), optional=True),
    help=phrase("{FORGET} ME erases you."),
    secret=True,
    grave=True,
)


@Command(NAME, effect=Effect.ASIDE)
def name(actor: Actor, wanted: str) -> None:
    joining.remember_name(actor, wanted)
    actor.person.profile.last_name = wanted
    for sitting, number in actor.context.seats_of(actor.person):
        seating.rename(sitting, number, wanted)
    for sitting in actor.context.sittings_of(actor.person):
        if sitting.table.place_of(actor.person.id):
            sitting.rename(sitting.table.visitors[actor.person.id], wanted)
    answer(actor, phrase("You're {player} from now on.", player=actor.person.shown))


def prefer(actor: Actor, move: Move) -> None:
    """Stores the value of a game's preference verb."""
    actor.person.profile.preferences[move.verb.name] = str(move.args[0])
    for sitting, _ in actor.context.seats_of(actor.person):
        sitting.reseat()
    answer(actor, phrase("Noted. I'll use that from now on."))
    show_next_step(actor)


def _pays_for_texts(actor: Actor) -> bool:
    return actor.here.traits.metered


def _set_volume(actor: Actor, reply: Text, *, loud: bool) -> None:
    actor.person.profile.loud = loud
    no_matter = phrase("Noted, though it only matters where texts cost money.")
    answer(actor, reply if _pays_for_texts(actor) else no_matter)


@Command(QUIET, effect=Effect.ASIDE, is_useful=_pays_for_texts)
def quiet(actor: Actor) -> None:
    _set_volume(actor, phrase("Quiet: the news will come with your next prompt."), loud=False)


@Command(LOUD, effect=Effect.ASIDE, is_useful=_pays_for_texts)
def loud(actor: Actor) -> None:
    _set_volume(actor, phrase("Loud: the news will come within a minute."), loud=True)


@Command(TALK, effect=Effect.ASIDE)
def talk(actor: Actor, switch: str) -> None:
    actor.person.profile.talks = switch == "on"
    on = phrase("Talk is on: your chat goes to the table, with no need for {SAY}.")
    answer(actor, on if switch == "on" else phrase("Talk is off: I'll ask before sending chat on."))


@Command(STATS, effect=Effect.LOOK)
def stats(actor: Actor) -> None:
    profile = actor.person.profile
    lines = [
        phrase("{game}: won {won} of {played}", game=game, won=profile.won[game], played=played)
        for game, played in profile.played.items()
    ]
    answer(actor, stacked(*lines) or phrase("You haven't finished a game yet."))


def _is_me(_: object, whom: str = "") -> bool:
    return whom.lower() == "me"


@Command(FORGET, offers=lambda *_: [Offer(FORGET("me"), {})], is_plainly_meant=_is_me)
def forget(actor: Actor, whom: str = "") -> None:
    if not _is_me(actor, whom):
        raise Refusal(phrase("To erase your name, address and stats, say {FORGET} ME."))
    erasure.erase_with_goodbye(actor.context, actor.person)


def asks_to_be_forgotten(context: Context, platform: str, heard: Input) -> Chat | None:
    """Finds an exact `FORGET ME` from someone who is shut out, or whose input has hit a bug."""
    if isinstance(heard, Pressed) and heard.command:
        heard = Said(heard.sender, " ".join([heard.command, *heard.args]))
    if not isinstance(heard, Said) or heard.group or is_too_long(heard.text):
        return None
    person, line = context.known_at(platform, heard.sender), tidy(heard.text)
    if not person or not person.address or has_question_mark(line):
        return None
    move = Actor(context, person).exact_command(line[:80])
    return person if move and move.verb is FORGET and _is_me(None, *move.args) else None


TABLES = Verb("tables", help=phrase("List your tables."), secret=True)
USE = Verb(
    "use", CodeSlot(phrase("Which table?")), help=phrase("Pick the table in focus."), secret=True
)


def _standing(table: Table, person: str) -> Text:
    if (number := table.held_by(person)) is None:
        is_watching = table.place_of(person) is Place.WATCHERS
        return phrase("watching") if is_watching else phrase("in the next deal")
    if table.seats[number].wait:
        return phrase("your turn")
    if table.stage is not Stage.PLAYING:
        return phrase("finished") if table.between_games else phrase("not dealt yet")
    if not table.seats[number].present:
        return phrase("you're away")
    return phrase("waiting for {players}", players=table.awaited) if table.awaited else ""


def _is_at_several(actor: Actor) -> bool:
    return not actor.group and len(actor.person.at) > 1


@Command(TABLES, effect=Effect.LOOK, shows_next_step=False, is_useful=_is_at_several)
def tables(actor: Actor) -> None:
    id, to = actor.person.id, actor.context.to(actor.person)
    if not (own := actor.context.tables_of(actor.person)[::-1]):
        raise Refusal(NO_TABLE)
    lines = [joined(": ", [footers.title(each, id), _standing(each, id)]) for each in own]
    if len(own) == 1 or actor.via.panel:
        answer(actor, stacked(*lines, wording.WAY_IN))
        return
    how = phrase(
        "A move goes where it fits, and all else to the first. {USE} {code} changes that, or "
        "start with a code: {code} {HAND}",
        code=own[1].code,
    )
    buttons = [[anywhere(to, footers.title(each, id), f"use {each.code}")] for each in own]
    to.post_alone(stacked(*lines, how)).buttons = buttons


@Command(USE, effect=Effect.ASIDE, is_useful=_is_at_several)
def use(actor: Actor, code: str) -> Actor:
    if code not in [table.code for table in actor.context.tables_of(actor.person)]:
        raise Refusal(phrase("You're not at table {code}. {TABLES} lists yours.", code=code))
    actor.person.focus(code)
    answer(actor := actor.at(code), phrase("This table is in focus."))
    return actor


OPTOUT = Verb("optout", help=phrase("Stop all texts."), listed=False, grave=True)
"""OPTOUT is a carrier's keyword, so no game or player can take the word."""


def can_opt_out(actor: Actor) -> bool:
    return not actor.group and actor.here.traits.metered


def confirm_opt_out(actor: Actor, language: Language) -> None:
    """Opts the sender out, and confirms it in `language`, since no carrier has done so."""
    to = actor.here
    reach.mark_unreachable(actor.context, actor.person, opted_out=True)
    stopped = phrase("I've stopped, and will send nothing more. Text {START} to come back.")
    to.post_alone(render(stopped, language)).confirms_opt_out = True


@Command(OPTOUT, offers=never)
def opt_out(actor: Actor) -> None:
    if not can_opt_out(actor):
        raise Gibberish
    confirm_opt_out(actor, actor.language)
