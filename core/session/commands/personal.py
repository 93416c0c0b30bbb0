"""Commands about oneself."""

from facedown.core.language.noise import is_too_long, tidy
from facedown.core.language.phrases import Text, phrase, stacked
from facedown.core.language.refusals import Refusal
from facedown.core.language.sentences.sentence import has_question_mark
from facedown.core.language.slots import TermsSlot
from facedown.core.language.verbs import Move, Verb
from facedown.core.session.commands.command import Effect, command
from facedown.core.session.commands.seats import remember_name
from facedown.core.session.commands.slots import NameSlot, SwitchSlot
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.context import Context
from facedown.core.session.inputs import Input, Pressed, Said
from facedown.core.session.play import erasure, seating
from facedown.core.session.records.chat import Chat
from facedown.core.session.showing.replies import answer, show_next_step

NAME = Verb("name", NameSlot(phrase("What shall I call you?")), help=phrase("Change your name."))
QUIET = Verb("quiet", help=phrase("Where texts cost money, get the news with your next prompt."))
LOUD = Verb("loud", help=phrase("Where texts cost money, get the news within a minute."))
TALK = Verb(
    "talk",
    SwitchSlot(phrase("On or off?")),
    help=phrase("With {TALK} on, your chat goes to the table without {SAY}."),
)
STATS = Verb("stats", help=phrase("See your wins."))
FORGET = Verb(
    "forget",
    TermsSlot(phrase("Whom?"), optional=True),
    help=phrase("{FORGET} ME erases you."),
    secret=True,
    grave=True,
)


@command(NAME, effect=Effect.ASIDE)
def name(actor: Actor, wanted: str) -> None:
    remember_name(actor, wanted)
    actor.person.profile.last_name = wanted
    for sitting, number in actor.context.seats_of(actor.person):
        seating.rename(sitting, number, wanted)
    for sitting in actor.context.sittings_of(actor.person):
        if visitor := sitting.table.guest(actor.person.id) or sitting.table.watcher(
            actor.person.id
        ):
            sitting.rename(visitor, wanted)
    answer(actor, phrase("You're {player} from now on.", player=actor.person.shown))


def _update_seats(actor: Actor) -> None:
    for sitting, number in actor.context.seats_of(actor.person):
        seating.copy_profile(sitting, sitting.table.seats[number], actor.person)


def prefer(actor: Actor, move: Move) -> None:
    """Keep the value of a game's preference verb."""
    actor.person.profile.preferences[move.verb.name] = str(move.args[0])
    _update_seats(actor)
    answer(actor, phrase("Noted. I'll use that from now on."))
    show_next_step(actor)


def _set_volume(actor: Actor, reply: Text, *, loud: bool) -> None:
    actor.person.profile.loud = loud
    _update_seats(actor)
    metered = actor.here.traits.metered
    answer(
        actor,
        reply if metered else phrase("Noted, though it only matters where texts cost money."),
    )


@command(QUIET, effect=Effect.ASIDE)
def quiet(actor: Actor) -> None:
    _set_volume(actor, phrase("Quiet: the news will come with your next prompt."), loud=False)


@command(LOUD, effect=Effect.ASIDE)
def loud(actor: Actor) -> None:
    _set_volume(actor, phrase("Loud: the news will come within a minute."), loud=True)


@command(TALK, effect=Effect.ASIDE)
def talk(actor: Actor, switch: str) -> None:
    actor.person.profile.talks = switch == "on"
    on = phrase("Talk is on: your chat goes to the table, with no need for {SAY}.")
    answer(actor, on if switch == "on" else phrase("Talk is off: I'll ask before sending chat on."))


@command(STATS, effect=Effect.LOOK)
def stats(actor: Actor) -> None:
    profile = actor.person.profile
    lines = [
        phrase("{game}: won {won} of {played}", game=game, won=profile.won[game], played=played)
        for game, played in profile.played.items()
    ]
    answer(actor, stacked(*lines) or phrase("You haven't finished a game yet."))


@command(FORGET)
def forget(actor: Actor, whom: str = "") -> None:
    if whom.lower() != "me":
        raise Refusal(phrase("To erase your name, address and stats, say {FORGET} ME."))
    erasure.erase_with_goodbye(actor.context, actor.person)


def is_forget_me(move: Move) -> bool:
    return move.verb is FORGET and [each.lower() for each in move.args] == ["me"]


def asks_to_be_forgotten(context: Context, platform: str, heard: Input) -> Chat | None:
    """For when nothing else that someone says can be heard, and no OK can be asked for."""
    if isinstance(heard, Pressed) and heard.command:
        heard = Said(heard.sender, " ".join([heard.command, *heard.args]))
    if not isinstance(heard, Said) or heard.group or is_too_long(heard.text):
        return None
    if has_question_mark(tidy(heard.text)):
        return None
    person, setup = context.known_at(platform, heard.sender), context.setup
    vocabulary = setup.vocabularies(setup.language_of(person).lexicon)[None]
    try:
        move = vocabulary.parse(vocabulary.reader(tidy(heard.text[:80])), ())
    except Refusal:
        return None
    return person if is_forget_me(move) and person and person.address else None


COMMANDS = (name, quiet, loud, talk, stats, forget)
