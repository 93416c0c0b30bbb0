"""The way into the session: each function takes a context and one thing that happened."""

from collections.abc import Mapping
from dataclasses import replace

from facedown.core.games.match import AnyGame
from facedown.core.language.lexicon import ENGLISH_WORDS, Lexicon
from facedown.core.language.parsing import Vocabulary
from facedown.core.language.phrases import Text, phrase
from facedown.core.language.verbs import Verb
from facedown.core.session.commands import menu, personal
from facedown.core.session.commands.joining import NEXT
from facedown.core.session.commands.looking import TOP
from facedown.core.session.context import timers
from facedown.core.session.context.context import Context
from facedown.core.session.context.settings import presets_of, settings_of
from facedown.core.session.input import admission, extras, pressed, shared_inbox
from facedown.core.session.input.dispatch import Result
from facedown.core.session.input.intents import YES
from facedown.core.session.input.pressed import FACEDOWN
from facedown.core.session.platforms import (
    Gone,
    Input,
    Moved,
    Peeked,
    Reachable,
    Receipt,
    Said,
    TurnedAway,
    lines_in,
    receipt,
)
from facedown.core.session.play import deadlines, erasure, reach, turns
from facedown.core.session.play.settling import conclude
from facedown.core.session.records.chat import Chat, Reach
from facedown.core.session.records.notes import Footer, Note, Ticket, Urgency, without_marks
from facedown.core.session.views import footers


def vocabularies(
    games: Mapping[str, AnyGame], lexicon: Lexicon = ENGLISH_WORDS
) -> dict[str | None, Vocabulary]:
    """Returns the vocabulary for a table of each game, and under None the one for no table."""
    host = [*menu.COMMANDS, YES, FACEDOWN]
    every = [verb for game in games.values() for verb in game.verbs]
    own: dict[str | None, list[Verb]] = {name: list(game.verbs) for name, game in games.items()}
    own[None] = [verb for verb in every if verb.preference]
    titles = [(words, name) for name, game in games.items() for words in (name, game.title)]
    settings = {
        name: [(words, s.name) for s in settings_of(g) for words in (s.name, *s.cues)]
        + [(preset, preset) for preset in presets_of(g)]
        for name, g in games.items()
    }
    return {
        name: Vocabulary(
            host, menu.RESERVED, verbs, every, titles + settings.get(game, []), lexicon, game
        )
        for name, verbs in own.items()
        for game in [name or ""]
    }


def platform_menu(*, group: bool) -> dict[str, Text]:
    """Returns each command's word and help, for a platform that has a menu of its own."""
    apt = (verb for verb in menu.COMMANDS if not (verb.secret if group else verb in (NEXT, TOP)))
    return {verb.name: verb.help for verb in apt if verb.listed}


def hear(context: Context, platform: str, heard: Input) -> Receipt:
    answered, result = Receipt(), None
    match heard:
        case Reachable(address):
            chat = context.known_at(platform, address)
            if chat and chat.reach is Reach.GONE and not chat.blocked:
                reach.mark_reachable(context, chat)
        case Gone(address, opted_out):
            reach.mark_unreachable(context, context.chat_at(platform, address), opted_out=opted_out)
        case Moved(old, new):
            reach.move_group(context, platform, old, new)
        case TurnedAway(text, reason):
            admission.tell_owner_of_refusal(context, text, reason)
        case Said() if not shared_inbox.is_for_the_host(context, platform, heard):
            context.ignored = True
        case _:
            if actor := admission.admit(context, platform, heard):
                if isinstance(heard, Peeked):
                    return replace(pressed.peek(actor), language=actor.language.code)
                result = admission.serve(actor, heard)
                answered = _popup(result)
            elif person := personal.asks_to_be_forgotten(context, platform, heard):
                erasure.erase(context, person)
            else:
                context.ignored = True
    conclude(context)
    extras.mark(context, result and result.actor)
    if not result:
        return answered
    if (result.actor.via.panel or result.opens_panel) and not context.ignored:
        panel = footers.panel_for(result.actor.at())  # A rematch may have moved them.
        buttons = without_marks(panel.buttons)
        answered = replace(answered, panel=lines_in(panel.text), buttons=buttons)
    return replace(answered, language=result.actor.language.code)


def _popup(result: Result) -> Receipt:
    actor = result.actor
    to, note = actor.in_private, actor.via.popup and actor.via.popup.note
    text = "\n".join(note.lines) if note else ""
    if text and not to.traits.popups:
        to.post(text, Urgency.NOW)
        return Receipt()
    if not to.is_page:
        return receipt(text)
    goes_to = actor.asked_for if actor.asked_for == actor.code else ""
    return replace(receipt(text), is_refused=result.is_refused, goes_to=goes_to)


def fire(context: Context, code: str) -> None:
    """Handles a table's deadline, which has come."""
    if table := context.table(code):
        deadlines.fire(context.sit(table))
    conclude(context)
    extras.mark(context, None)


def handed_over(context: Context, ticket: Ticket) -> None:
    """Starts the timer of a prompt that a platform has accepted."""
    timers.start(context, ticket)


def never_sent(context: Context, ticket: Ticket) -> None:
    """Gives a seat to a stand-in, because the platform has refused its prompt in every form."""
    if found := timers.holder(context, ticket):
        table, number, _ = found
        reach.give_up_on(context.sit(table), table.seats[number])
    conclude(context)


def unreachable(context: Context, id: str, *, opted_out: bool) -> None:
    if chat := context.chat(id):
        reach.mark_unreachable(context, chat, opted_out=opted_out)
    conclude(context)


def resend(context: Context, id: str, note: Note) -> Note | None:
    """Posts a bounced note again. A seat gets a new footer, since the old one may be outdated."""
    again, table = None, context.table(note.table)
    if chat := context.chat(id):
        seat = table.held_by(id) if table and table.has(id) else None
        footer = Footer(note.foot.text) if note.foot and seat is None else None
        again = context.to(chat, note.table).post("", Urgency.NOW, footer)
        again.lines, again.essentials, again.alone = note.lines, note.essentials, note.alone
        again.bounces = note.bounces + 1
        if table and seat is not None and note.foot:
            context.sit(table).repeat_footer(seat)
        if note.ticket:
            timers.start_again(context, note.ticket, again)
    conclude(context)
    return again


def close(context: Context, code: str) -> bool:
    """Closes a table for the operator. Returns False if no such table is open."""
    table = context.table(code)
    if not table or not table.open:
        return False
    turns.close(context.sit(table), phrase("The host has closed the table."))
    conclude(context)
    return True


def forget(context: Context, person: Chat) -> list[str]:
    """Erases someone for the operator. Returns the codes of tables whose game kept their words."""
    tables_not_erased = erasure.erase(context, person)
    conclude(context)
    return tables_not_erased


def block(context: Context, chat: Chat, *, blocked: bool) -> None:
    chat.blocked = blocked
    if blocked:
        reach.mark_unreachable(context, chat, opted_out=False)
    conclude(context)
