"""Answering whoever sent an input."""

from collections.abc import Sequence
from dataclasses import replace

from facedown.core.language.attribution import Attribution
from facedown.core.language.phrases import Text, joined, phrase, quote, when_typed
from facedown.core.language.refusals import Refusal
from facedown.core.language.verbs import Move
from facedown.core.session.context import drafts
from facedown.core.session.context.sender import Sender
from facedown.core.session.presenters import keyboards, wording
from facedown.core.session.records.notes import Footer, Keyboard, Note, Urgency
from facedown.core.session.showing import footers


def answer(sender: Sender, text: Text, buttons: Keyboard | None = None) -> None:
    """Reply where the person spoke, or in a pop-up if they pressed a button in a group."""
    here = sender.here
    if sender.group and not sender.anonymous:
        # The answer may quote what they typed, and is kept in the group's mail.
        text = Attribution((), lambda _: [sender.person.id]).of_text(text)
    if sender.group and sender.tapped and not sender.panel:
        sender.popup.append(text)
    elif buttons and here.traits.buttons:
        here.post(text, Urgency.NOW).buttons = buttons
    elif sender.group:
        here.post(text, Urgency.NOW)
    else:
        answer_privately(sender, text)


def offer_seat(sender: Sender, text: Text) -> None:
    """In a group, with the one button that a latecomer needs."""
    answer(sender, text, [[keyboards.join_button(sender.here, sender.at_table().table)]])


def answer_privately(sender: Sender, text: Text) -> None:
    to = sender.panel or sender.in_private
    to.post(text, Urgency.NOW)
    if to.traits.buttons:
        repeat_footer(sender)


def ask(sender: Sender, move: Move, buttons: Keyboard | None = None) -> None:
    """Ask for a command's next slot, and read the next private message as the answer."""
    slot, here = move.next_slot, sender.here
    assert slot
    if sender.group and not buttons:
        raise Refusal(phrase("Send it in one go: {command}", command=move.verb.synopsis))
    drafts.keep(sender, move)
    if here.traits.buttons:
        here.post(slot.question, Urgency.NOW).buttons = buttons or []
    else:
        here.post(joined(" ", [slot.question, wording.WAY_OUT]), Urgency.NOW)


def suggest(sender: Sender, moves: Sequence[Move]) -> None:
    """Offer to make these moves, if the next private message is a yes."""
    profile, names = sender.person.profile, sender.names
    sender.thread.suggestion = drafts.of(sender, moves)
    shown = [quote(move.text(names)) if move.own_words else move.text(names) for move in moves]
    text = phrase("Did you mean {moves}? Reply OK if so.", moves=shown)
    if moves[0].verb.name == "say":
        text = phrase("Send that to the table? Reply OK to send it, and later chat too.")
        if len(sender.person.at) > 1:
            text = phrase("Send that to this table? Reply OK if so.")
        elif profile.talks:
            text = phrase("That may give something away. Send it to the table? Reply OK if so.")
    answer(sender, when_typed(text))  # The page shows the suggestion beside its buttons.


def suggest_in_group(sender: Sender, move: Move, *, whole: bool) -> None:
    """No OK is heard there. To name the whole of a game's move could give a hand away."""
    shown = move.text(sender.names) if whole else move.verb.synopsis
    answer(sender, phrase("Did you mean {move}? If so, send just that.", move=shown))


def show(sender: Sender, footer: Footer) -> Note:
    """Put a footer before the person, in place of the one that they tapped."""
    sitting = sender.at_table()
    here = sitting.to_group() if sender.group else sender.here
    sitting.shown_to(here.chat)
    return here.post("", Urgency.NOW, replace(footer, in_place=sender.tapped))


def show_footer(sender: Sender) -> None:
    """Put back the footer that `show` replaced."""
    sitting = sender.at_table()
    if not sender.group:
        show(sender, footers.for_seat(*sender.seated()))
    elif not sender.panel:
        show(sender, footers.for_onlooker(sender.context, sitting, sitting.to_group()))


def repeat_footer(sender: Sender) -> None:
    if (seat := sender.seat) is not None and not sender.panel:
        sender.at_table().repeat_footer(seat)


def show_next_step(sender: Sender) -> None:
    """So that an answer is no dead end. An open question is asked again elsewhere."""
    if sender.group:
        return
    if sender.seat is not None:
        repeat_footer(sender)
    elif not sender.thread.draft:
        step = wording.WAY_IN
        if sitting := sender.sitting:
            step = (
                wording.WATCHING if sitting.table.watcher(sender.person.id) else wording.NEXT_DEAL
            )
        sender.here.post("", Urgency.NOW, Footer(sender.here.render(step)))
