"""Asking people to a table: with an invitation to forward, or by name."""

from collections.abc import Sequence

from facedown.core.language import marks
from facedown.core.language.durations import DAY
from facedown.core.language.lexicon import name_key
from facedown.core.language.phrases import Label, PersonName, Text, joined, phrase, stacked
from facedown.core.language.sentences.matching import Offer
from facedown.core.language.sentences.sentence import Mark
from facedown.core.language.sentences.terms import players
from facedown.core.language.slots import RestSlot
from facedown.core.language.verbs import Move, Verb
from facedown.core.session.commands.command import ANY_TABLE, Command, Effect, Needs
from facedown.core.session.commands.joining import JOIN
from facedown.core.session.commands.personal import ON_OR_OFF
from facedown.core.session.context.actor import Actor, Participant
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.presenters import wording
from facedown.core.session.presenters.keyboards import anywhere, at_table, rows
from facedown.core.session.records.chat import Chat, Reach
from facedown.core.session.views.replies import answer


class GuestsSlot(RestSlot):
    noun = Label("name")


INVITE = Verb(
    "invite",
    GuestsSlot(phrase("Whom?"), optional=True),
    help=phrase("Invite someone whom you have played with, or get an invitation to forward."),
)
INVITES = Verb(
    "invites", ON_OR_OFF, help=phrase("Choose whether other players may invite you."), grave=True
)


def invitation(sitting: Sitting, to: Recipient) -> Text:
    table, title = sitting.table, sitting.game.title
    ways = wording.ways_in(sitting.setup.invitations(table.code), to.language)
    opening = phrase("Join my game of {game}!", game=title)
    if not ways:
        opening = phrase("{game}. Friends can {JOIN}.", game=title)
    return stacked(opening, wording.code_line(table.code), *ways)


def suggest_company(actor: Actor, names: Sequence[str]) -> None:
    """Tells the owner of a new table how to bring the people from their last one."""
    to, table = actor.here, actor.table
    buttons = [
        at_table(to, table, phrase("Invite {player}", player=name), f"invite {to.render(name)}")
        for name in names
    ]
    tip = phrase("{INVITE} {players} asks them along.", players=joined(", ", names))
    answer(actor, tip, rows(buttons))


def _named(actor: Actor, words: str) -> list[PersonName]:
    """Returns each person in the sender's company whom the words name, whole or by last word.

    Of two people with one name, it returns the one with whom the sender played last.
    """
    company = [
        PersonName(marks.unmarked(marked), id)
        for marked in actor.person.profile.company
        if (id := marks.person_named(marked))
    ]
    by_name = players(tuple(company), actor.language.lexicon.name_endings)
    found = [
        Mark(*each) for each in by_name.find([*map(name_key, words.replace(",", " ").split())])
    ]
    whole = {m.start: m.meaning.seat for m in found if not any(map(m.is_part_of, found))}
    return [company[place] for place in dict.fromkeys(whole.values())]


def _obstacle(actor: Actor, guest: Chat | None, name: PersonName) -> Text | None:
    """Returns why the guest cannot be invited, without saying how they chose to be left alone."""
    company = map(marks.person_named, guest.profile.company if guest else ())
    is_willing = guest and guest.profile.takes_invitations and actor.person.id in company
    if not guest or not is_willing or guest.blocked or guest.reach is not Reach.OPEN:
        return phrase("I can't invite {player}. {INVITE} gives you one to forward.", player=name)
    if actor.table.has(guest.id):
        return phrase("{player} is here already.", player=name)
    context = actor.context
    if guest.must_write_first(context.time.wall) and not context.to(guest).traits.knocks:
        return wording.out_of_reach([name])
    last = guest.profile.invited_at
    if last is not None and actor.context.now - last < DAY:
        return phrase(
            "{player} has had today's invitation. {INVITE} gives you one to forward.", player=name
        )
    return None


def _send(actor: Actor, guest: Chat) -> None:
    context, (sitting, seat) = actor.context, actor.seated()
    to, code = context.to(guest), sitting.table.code
    how = phrase("Reply OK to join, or later {JOIN} {code}", code=code)
    # An OK would be taken for the answer to whatever else the guest has been asked.
    places = (Participant(context, guest, each) for each in context.sittings_of(guest))
    if guest.profile.questions or any(each.prompt for each in places):
        how = phrase("To join: {JOIN} {code}", code=code)
    asks = phrase(
        "{player} invites you to {game}. {INVITES} off stops invitations.",
        player=sitting.table.names[seat],
        game=sitting.game.title,
    )
    to.post_alone(stacked(asks, how)).buttons = [[anywhere(to, phrase("Join"), f"join {code}")]]
    guest.profile.invited_at, guest.profile.invited_to = context.now, code


def open_invitation(participant: Participant) -> Move | None:
    """Returns the command that accepts today's invitation, while its table waits for them."""
    person, context = participant.person, participant.context
    table, sent = context.table(person.profile.invited_to), person.profile.invited_at
    if not table or sent is None or context.now - sent > DAY or participant.prompt:
        return None
    is_new_to_them = table.code not in person.profile.tables[-1:] and not table.has(person.id)
    return JOIN(table.code) if table.open and is_new_to_them else None


def _give_one_to_forward(actor: Actor) -> None:
    sitting = actor.at_table()
    text = invitation(sitting, actor.here)
    if actor.via.panel:
        answer(actor, text)
        return
    note = actor.here.post_alone(text)
    note.invites_to = sitting.table.code
    note.essentials[note.lines[0]] = actor.here.render(wording.code_line(sitting.table.code))


@Command(INVITE, Needs(ANY_TABLE), effect=Effect.ASIDE, shows_next_step=False)
def invite(actor: Actor, words: str = "") -> None:
    names = _named(actor, words)
    if words and not names:
        answer(actor, phrase("You haven't played with them here, so forward the invitation."))
    if not names:
        _give_one_to_forward(actor)
    for name in names:
        guest = actor.context.chat(name.person)
        if not (obstacle := _obstacle(actor, guest, name)) and guest:
            _send(actor, guest)
        answer(actor, obstacle or phrase("I've invited {player}.", player=name))


@Command(
    INVITES,
    effect=Effect.ASIDE,
    offers=lambda *_: [Offer(INVITES("off"), {})],
    is_useful=lambda actor: bool(actor.person.profile.company),
)
def invites(actor: Actor, switch: str) -> None:
    actor.person.profile.takes_invitations = switch == "on"
    on = phrase("People whom you've played with can invite you, once a day.")
    answer(actor, on if switch == "on" else phrase("You'll get no more invitations from me."))
