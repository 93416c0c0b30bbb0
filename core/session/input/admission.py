"""Deciding who sent an input, at which table, and whether the host answers it."""

from facedown.core.language.catalogue import known_language
from facedown.core.language.lexicon import Cue, Role
from facedown.core.language.noise import LONGEST_MESSAGE, is_too_long
from facedown.core.language.phrases import Text, joined, phrase
from facedown.core.language.refusals import Unreadable
from facedown.core.language.sentences.sentence import words_in
from facedown.core.session.commands import personal
from facedown.core.session.context.actor import Actor, Via
from facedown.core.session.context.context import Context
from facedown.core.session.context.limits import Limit
from facedown.core.session.input import intents, mentions, pressed, reactions, stopping, typed
from facedown.core.session.input.dispatch import Result
from facedown.core.session.input.intents import Miss
from facedown.core.session.platforms import Peeked, Pressed, Said
from facedown.core.session.play import reach
from facedown.core.session.records.chat import Chat, Reach, Source
from facedown.core.session.records.names import codes_in
from facedown.core.session.records.notes import Urgency
from facedown.core.session.records.table import Stage
from facedown.core.session.views.replies import address_to_asker, answer, show_next_step


def table_named(heard: Said | Pressed) -> str:
    """Returns the code of the table that a page is showing, or that a button belongs to."""
    return heard.table or (pressed.table_named(heard.data) if isinstance(heard, Pressed) else "")


def admit(context: Context, platform: str, heard: Said | Pressed | Peeked) -> Actor | None:
    """Finds who sent an input, and where. Returns None for someone who is to be ignored."""
    # Someone who has only peeked leaves no record.
    find = context.known_at if isinstance(heard, Peeked) else context.chat_at
    person = (find(platform, heard.sender) if heard.sender else None) or Chat("", platform)
    opts_in = isinstance(heard, Said) and heard.opts_in
    if person.blocked or (person.reach is Reach.OPTED_OUT and not opts_in):
        return None
    person.set_language(known_language(heard.language), Source.PLATFORM)
    if isinstance(heard, Peeked):
        return Actor(context, person).at()
    if isinstance(heard, Said) and heard.is_edit and heard.message != person.profile.correctable:
        return None
    code = table_named(heard)
    group = _group(context, person, heard.group, code) if heard.group else None
    if group.blocked if group else not person.id:
        return None
    if group and person.id:
        reach.regain_group(context, group, person)
    return Actor(context, person, None, group, _via(context, person, group, heard)).at(code)


def tell_owner_of_refusal(context: Context, text: str, reason: Text) -> None:
    """Tells a table's owner why an adapter turned away someone who sent the table's code."""
    codes = codes_in(text[:LONGEST_MESSAGE])[:1]
    table = context.table(codes[0].upper()) if codes else None
    owner = context.chat(table.owner) if table and table.stage is not Stage.CLOSED else None
    if not table or not owner or Limit.TURNED_AWAY.excess(Actor(context, owner)) > 0:
        context.ignored = True
        return
    news = phrase("Someone sent your code, but I can't answer them.")
    context.to(owner, table.code).post(joined(" ", [news, reason]), Urgency.NOW)


def _group(context: Context, person: Chat, address: str, code: str) -> Chat:
    """Finds a group's record. A press on an old message may omit its topic, so ask its table."""
    table = context.table(code)
    group = context.chat(table.group) if table and table.group else None
    if not (
        group and group.platform == person.platform and group.address.startswith(f"{address}/")
    ):
        group = context.chat_at(person.platform, address)
    if not group.blocked:
        group.address, group.is_group, group.reach = group.address or address, True, Reach.OPEN
        own = context.setup.language_of(person).code if person.id else person.profile.language
        group.profile.language = group.profile.language or own
    return group


def _via(context: Context, person: Chat, group: Chat | None, heard: Said | Pressed) -> Via:
    is_command = isinstance(heard, Said) and heard.text.startswith("/")
    is_overheard = bool(group) and isinstance(heard, Said) and heard.overheard
    return Via(
        heard.name,
        context.origin(heard.origin),
        is_admin=bool(group) and heard.admin,
        is_addressed=is_command and not is_overheard,
        is_overheard=is_overheard and not is_command,
        popup=context.to_receipt(person, group, in_group=bool(group))
        if isinstance(heard, Pressed)
        else None,
        panel=context.to_receipt(person, group) if group and heard.private else None,
    )


def serve(actor: Actor, heard: Said | Pressed) -> Result:
    """Does all that a message or a press asks for, unless its sender is over their limit."""
    context, person = actor.context, actor.person
    traits, had_opted_out = context.to(person).traits, person.reach is Reach.OPTED_OUT
    person.address, person.profile.handle = heard.sender, heard.handle
    # With panels, a private chat that is closed need not be tried again at every press.
    is_closed = traits.panels and person.reach is Reach.GONE
    if not heard.group or (traits.writes_first and not is_closed):
        reach.mark_reachable(context, person)
    was_knocked = (
        person.must_write_first(context.time.wall) and person.knocked == person.window_closes
    )
    if not heard.group:
        reach.open_window(context, person)
    was_greeted, person.profile.greeted = person.profile.greeted, True
    if (excess := Limit.MESSAGES.excess(actor)) <= 1:
        reach.mark_awake(context, person)
    result = Result(actor)
    if isinstance(heard, Said) and _obeys_request_to_stop(actor, heard.text):
        excess = 0  # A request to stop is obeyed even over the message limit.
    elif excess > 0:
        if excess == 1:
            answer(actor, Limit.MESSAGES.refusal)
    elif had_opted_out:
        answer(actor, phrase("Welcome back. {MENU} lists what you can do."))
    elif not (was_knocked and isinstance(heard, Said) and _only_says_hello(actor, heard.text)):
        earlier = person.profile.questions[:]
        result = _listen(actor, heard)
        intents.ask_again(result.actor, earlier)
    message = heard.message if isinstance(heard, Said) else ""
    address_to_asker(actor, message)
    person.profile.correctable = message if result.did_nothing else ""
    context.ignored = excess > 1
    if context.ignored and not was_greeted:
        # A new identity may cost nothing, so keep no record of one that starts over the limit.
        context.chats.pop(person.id, None)
    if (had_opted_out or not was_greeted) and traits.greeting:
        _greet(context, person)
    return result


def _only_says_hello(actor: Actor, text: str) -> bool:
    """True for a bare "hi", "ok" or "thanks". After a knock, the waiting mail answers it."""
    if is_too_long(text):
        return False
    sentence = actor.sentence(text)
    yeses = [mark for mark in sentence.find(Cue) if mark.meaning.verb == intents.YES.name]
    marks = [*yeses, *sentence.find(Role.GREETING, Role.THANKS)]
    return len(words_in(marks)) == len(sentence.words)


def _obeys_request_to_stop(actor: Actor, text: str) -> bool:
    if is_too_long(text) or not personal.can_opt_out(actor):
        return False
    request = stopping.request_in(actor, text)
    if not request or not request.is_clear or reactions.is_reaction(actor, text):
        return False
    personal.confirm_opt_out(actor, request.language)
    return True


def _greet(context: Context, person: Chat) -> None:
    """Puts the platform's greeting atop the most urgent note. With no note, it stays due."""
    if not (notes := context.outgoing.notes_to(person.id)):
        person.profile.greeted = False
        return
    to, first = context.to(person), max(notes, key=lambda note: note.urgency)
    first.lines.insert(0, greeting := to.render(to.traits.greeting))
    first.essentials[greeting] = greeting


def _refuse_as_too_long(actor: Actor, text: str) -> None:
    if not actor.via.is_overheard and intents.deserves_answer(actor, text, Miss.SLIP):
        limit = LONGEST_MESSAGE
        answer(actor, phrase("That's too long for me: {limit} characters at most.", limit=limit))
        show_next_step(actor)


def _listen(actor: Actor, heard: Said | Pressed) -> Result:
    if actor.group and (seat := actor.seat) is not None:
        actor.table.seats[seat].grouped = True
    if not actor.group and actor.asked_for in actor.person.at:
        actor.person.focus(actor.asked_for)
    if isinstance(heard, Pressed):
        return pressed.hear(actor, heard)
    if is_too_long(heard.text):
        _refuse_as_too_long(actor, heard.text)
        return Result(actor)
    try:
        text = mentions.spelt_out(actor, heard)
    except Unreadable as problem:
        if not actor.via.is_overheard:
            answer(actor, problem.text)
        return Result(actor)
    return typed.hear(actor, text)
