"""From a person's input to its sender: who they are, where, and whether they are heard."""

from dataclasses import replace

from facedown.core.language.catalogue import first_known
from facedown.core.language.noise import LONGEST_MESSAGE, is_too_long
from facedown.core.language.phrases import phrase, render, stacked
from facedown.core.language.refusals import Unreadable
from facedown.core.session.commands import opting_out
from facedown.core.session.context.context import Context
from facedown.core.session.context.limits import Limit
from facedown.core.session.context.sender import Sender
from facedown.core.session.hearing import (
    mentions,
    misses,
    pressed,
    reactions,
    routing,
    stopping,
    threads,
)
from facedown.core.session.inputs import (
    Peeked,
    Pressed,
    Receipt,
    Said,
    receipt,
)
from facedown.core.session.play import reach
from facedown.core.session.records.chat import Chat, Reach, Source
from facedown.core.session.records.notes import Urgency
from facedown.core.session.showing.replies import answer, show_next_step


def admit(context: Context, platform: str, heard: Said | Pressed | Peeked) -> Sender | None:
    """None for someone who is to be ignored."""
    # Someone who has only peeked leaves no record.
    find = context.known_at if isinstance(heard, Peeked) else context.chat_at
    person = (find(platform, heard.sender) if heard.sender else None) or Chat("", platform)
    opts_in = isinstance(heard, Said) and heard.opts_in
    if person.blocked or (person.reach is Reach.OPTED_OUT and not opts_in):
        return None
    sender = Sender(context, person, heard.name, tapped=isinstance(heard, Pressed))
    context.set_language(person, first_known(heard.language), Source.PLATFORM)
    if isinstance(heard, Peeked):
        return sender
    if heard.origin and context.setup.limited:
        sender.origin = context.chat_at("origin", heard.origin)
    if isinstance(heard, Pressed):
        sender.pinned = heard.table or pressed.table_named(heard.data)
    if not heard.group:
        return None if sender.anonymous else sender
    sender.group = group = _topic(sender, heard.group) or context.chat_at(platform, heard.group)
    if group.blocked:
        return None
    group.address, group.is_group, group.reach = group.address or heard.group, True, Reach.OPEN
    group.profile.language = group.profile.language or (
        person.profile.language if sender.anonymous else sender.language.code
    )
    sender.admin = heard.admin
    if heard.private:
        sender.panel = sender.alone.for_receipt()
    if isinstance(heard, Said):
        is_command = heard.text.startswith("/")
        sender.addressed = is_command and not heard.overheard
        sender.chatting = heard.overheard and not is_command
    return sender


def _topic(sender: Sender, group: str) -> Chat | None:
    """A press on an old message may not say which topic it is in, but the button's table knows."""
    table = sender.context.table(sender.pinned)
    chat = sender.context.chat(table.group) if table and table.group else None
    is_here = chat and chat.platform == sender.person.platform
    return chat if is_here and chat and chat.address.startswith(f"{group}/") else None


def serve(sender: Sender, heard: Said | Pressed) -> Receipt:
    context, person = sender.context, sender.person
    to, had_opted_out = context.to(person), person.reach is Reach.OPTED_OUT
    person.address, person.profile.handle = heard.sender, heard.handle
    # With panels, a private chat that is closed need not be tried again at every press.
    is_closed = to.traits.panels and person.reach is Reach.GONE
    if not heard.group or (to.traits.writes_first and not is_closed):
        reach.change(context, person, Reach.OPEN)
    greeted, person.profile.greeted = person.profile.greeted, True
    if (excess := Limit.MESSAGES.excess(sender)) <= 1:
        reach.note_awake(context, person)
    if isinstance(heard, Said) and _obeys_request_to_stop(sender, heard.text):
        excess = 0  # It is obeyed however many messages came before it.
    elif excess > 0:
        if excess == 1:
            answer(sender, Limit.MESSAGES.refusal)
    elif had_opted_out:
        answer(sender, phrase("Welcome back. {MENU} lists what you can do."))
    else:
        _listen(sender, heard)
    context.ignored = excess > 1
    if context.ignored and not greeted:
        # Identities may be free, so one that is over the limit from the start leaves no record.
        context.chats.pop(person.id, None)
    if (had_opted_out or not greeted) and to.traits.greeting:
        _greet(context, person)
    if sender.popup and not to.traits.popups:
        sender.in_private.post(stacked(*sender.popup), Urgency.NOW)
        return Receipt()
    form = context.to(sender.group or person).language.command
    language = context.to(person).language if to.is_page else sender.language.with_commands(form)
    answered = receipt(render(stacked(*sender.popup), language))
    if not to.is_page:
        return answered
    goes_to = sender.pinned if sender.pinned in person.at else ""
    return replace(answered, is_refused=sender.was_refused, goes_to=goes_to)


def _obeys_request_to_stop(sender: Sender, text: str) -> bool:
    if len(text) < stopping.SHORTEST_REQUEST or is_too_long(text):
        return False
    if not opting_out.is_possible(sender):
        return False
    request = stopping.request_in(sender, text)
    if not request or not request.is_clear or reactions.is_reaction(sender, text):
        return False
    opting_out.obey(sender, request.language)
    return True


def _greet(context: Context, person: Chat) -> None:
    """With no message to open, the greeting waits for the next."""
    if not (notes := context.outgoing.notes_to(person.id)):
        person.profile.greeted = False
        return
    to, first = context.to(person), max(notes, key=lambda note: note.urgency)
    first.lines.insert(0, greeting := to.render(to.traits.greeting))
    first.essentials[greeting] = greeting


def _refuse_as_too_long(sender: Sender, text: str) -> None:
    if not sender.chatting and misses.count(sender, text, misses.Miss.SLIP):
        limit = LONGEST_MESSAGE
        answer(sender, phrase("That's too long for me: {limit} characters at most.", limit=limit))
        show_next_step(sender)


def _listen(sender: Sender, heard: Said | Pressed) -> None:
    if sender.group and (seat := sender.seat) is not None:
        sender.at_table().table.seats[seat].grouped = True
    if isinstance(heard, Said) and is_too_long(heard.text):
        _refuse_as_too_long(sender, heard.text)
        return
    if isinstance(heard, Said):
        try:
            text = mentions.spelt_out(sender, heard)
        except Unreadable as problem:
            if not sender.chatting:
                answer(sender, problem.text)
        else:
            routing.hear(sender, text, shown=heard.table)
        return
    if not sender.group and sender.pinned in sender.person.at:
        sender.person.focus(sender.pinned)
    with threads.resumed(sender):
        pressed.hear(sender, heard)
