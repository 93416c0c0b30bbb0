"""Answering whoever sent an input."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from facedown.core.language.attribution import Attribution
from facedown.core.language.catalogue import ENGLISH, codes, name_of
from facedown.core.language.phrases import Text, briefly, joined, phrase, quote, stacked, when_typed
from facedown.core.language.refusals import Refusal
from facedown.core.language.spans import plain
from facedown.core.language.verbs import Move
from facedown.core.session.context import questions
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.context.questions import DRAFT
from facedown.core.session.presenters import keyboards, wording
from facedown.core.session.records.chat import Chat, Kind, OpenQuestion, Source
from facedown.core.session.records.notes import Footer, Keyboard, Note, Urgency
from facedown.core.session.records.table import Place
from facedown.core.session.views import footers


def answer(actor: Actor, text: Text, buttons: Keyboard | None = None) -> None:
    """Replies where the person spoke, or in a pop-up if they pressed a button in a group."""
    to = actor.reply_target
    if actor.group and not actor.anonymous:
        # The answer may quote them and stays in the group's mail, so mark it for erasure.
        text = Attribution((), lambda _: [actor.person.id]).of_text(text)
    if buttons and to.traits.buttons:
        to.post(text, Urgency.NOW).buttons = buttons
    elif actor.group:
        to.post(text, Urgency.NOW)
    else:
        answer_privately(actor, text)


def address_to_asker(actor: Actor, message: str) -> None:
    """Makes an answer in a group a reply of its own, so that it is never folded into a lobby."""
    to = actor.group and actor.context.to(actor.group)
    if to and (note := to.note) and note.lines and (message or to.traits.edits):
        note.alone, note.answers = True, message


def offer_seat(actor: Actor, text: Text) -> Actor:
    """Answers in a group, with the Join button that a latecomer needs."""
    answer(actor, text, [[keyboards.join_button(actor.here, actor.table)]])
    return actor


def answer_privately(actor: Actor, text: Text) -> None:
    to = actor.via.panel or actor.in_private
    to.post(text, Urgency.NOW)
    if to.traits.buttons:
        repeat_footer(actor)


def ask(actor: Actor, move: Move, buttons: Keyboard | None = None) -> Actor:
    """Asks for a command's next slot. The next private message is read as the answer."""
    slot, here = move.next_slot, actor.here
    assert slot
    if actor.group and not buttons:
        raise Refusal(phrase("Send it in one go: {command}", command=move.verb.synopsis))
    questions.keep_draft(actor, move)
    if here.traits.buttons:
        here.post(slot.question, Urgency.NOW).buttons = buttons or []
    else:
        here.post(joined(" ", [slot.question, wording.WAY_OUT]), Urgency.NOW)
    return actor


def suggest(actor: Actor, moves: Sequence[Move], question: Text = "") -> None:
    """Offers to make these moves, if the next private message is a yes."""
    shown = [quote(m.text(actor.names)) if m.own_words else m.text(actor.names) for m in moves]
    text = phrase("Did you mean {moves}? Reply OK if so.", moves=shown)
    if questions.keep_suggestion(actor, moves) is Kind.SEND_TALK:
        text = phrase("Send that to the table? Reply OK to send it, and later chat too.")
        if len(actor.person.at) > 1:
            text = phrase("Send that to this table? Reply OK if so.")
    answer(actor, question or when_typed(text))  # The page shows a suggestion beside its buttons.


def ask_which_table(actor: Actor, text: str, turns: dict[str, int | None]) -> None:
    """Asks which table `text` is for. `turns` has each candidate's code and its open turn."""
    person = actor.person
    tables = [each for each in actor.context.tables_of(person) if each.code in turns]
    # The text replaces any suggestion, which a yes to this question must not carry out.
    questions.close(person, *(each for each in person.profile.questions if each.kind not in DRAFT))
    turns = {each.code: turns[each.code] for each in tables}
    person.profile.questions.append(OpenQuestion(Kind.CHOOSE_TABLE, text, turns))
    choices = [joined(" ", [n, footers.title(t, person.id)]) for n, t in enumerate(tables, 1)]
    question = phrase("Which table is that for? Reply with its number.")
    actor.context.to(person).post_alone(stacked(question, *choices))


def suggest_in_group(actor: Actor, move: Move, *, whole: bool) -> None:
    """Suggests a move to retype, as groups cannot say OK. A `whole` move may give a hand away."""
    shown = move.text(actor.names) if whole else move.verb.synopsis
    answer(actor, phrase("Did you mean {move}? If so, send just that.", move=shown))


def show(actor: Actor, footer: Footer) -> Note:
    """Shows the person a footer, in place of the one that they tapped."""
    sitting = actor.at_table()
    here = sitting.to_group() if actor.group else actor.here
    sitting.shown_to(here.chat)
    return here.post("", Urgency.NOW, replace(footer, in_place=actor.tapped))


def show_footer(actor: Actor) -> None:
    """Puts back the footer that `show` replaced."""
    sitting = actor.at_table()
    if not actor.group:
        show(actor, footers.for_seat(*actor.seated()))
    elif not actor.via.panel:
        show(actor, footers.for_onlooker(sitting, sitting.to_group()))


def repeat_footer(actor: Actor, *, in_full: bool = False) -> None:
    """Follows an answer with the footer. Where texts cost money, that is cut short."""
    if (seat := actor.seat) is not None and not actor.via.panel:
        actor.at_table().repeat_footer(seat, in_full=in_full)


def fitting(actor: Actor, lines: Sequence[Text]) -> list[Text]:
    """Where texts cost money, returns only as many of the first lines as make one text."""
    to = actor.here
    lengths = accumulate(len(plain(to.render(line))) + 1 for line in lines)
    count = sum(length <= to.traits.limit for length in lengths)
    return list(lines[: max(1, count)] if to.traits.metered else lines)


def show_next_step(actor: Actor) -> None:
    """Follows a private answer with what to do next. A draft is asked again by other code."""
    if actor.group:
        return
    if actor.seat is not None:
        repeat_footer(actor)
    elif not questions.find(actor, DRAFT):
        step = wording.WAY_IN
        if sitting := actor.sitting:
            is_watching = sitting.table.place_of(actor.person.id) is Place.WATCHERS
            step = wording.WATCHING if is_watching else wording.NEXT_DEAL
        actor.here.post("", Urgency.NOW, Footer(actor.here.render(step)))


def other_languages(to: Recipient) -> Text:
    """Lists the other languages, for someone who may not be able to read this one."""
    rest = [code for code in codes() if code != to.language.code]
    return briefly(f"LANG: {', '.join(map(name_of, rest))}", f"LANG {'/'.join(rest)}")


def way_to_another_language(to: Recipient, person: Chat) -> Text:
    """Lists the other languages at a first table, for someone whose language was only assumed."""
    profile = person.profile
    is_given = len(profile.tables) == 1 and profile.language_from < Source.PLATFORM
    return other_languages(to) if is_given and to.language.code != ENGLISH.code else ""
