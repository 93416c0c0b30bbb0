"""A seat's footer where there are no buttons. A prompt ends with an example of a reply."""

from facedown.core.language.phrases import Text, joined, phrase, stacked
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.presenters import wording
from facedown.core.session.presenters.view import Question, TableView
from facedown.core.session.records.notes import Footer

MOST_CHOICES_LISTED = 11


def footer(to: Recipient, view: TableView) -> Footer:
    if not (question := view.question):
        lines = wording.standing(view)
        return Footer(to.render(stacked(*lines)), says=lines)
    if question.begun:
        return _next_part(to, view, question)
    text = wording.prompt(view, question.prompt.text)
    return _with_example(to, view, text, lead=question.prompt.context)


def reminder(to: Recipient, view: TableView) -> Footer:
    """A prompt in short, for where texts cost money."""
    text = stacked(phrase("{HAND} shows your turn in full."), wording.hand(view))
    return _with_example(to, view, text)


def _next_part(to: Recipient, view: TableView, question: Question) -> Footer:
    move, options = question.begun, question.options
    assert move and move.next_slot
    asked, described = wording.next_part(view), wording.descriptions(view)
    if not described and 0 < len(options) <= MOST_CHOICES_LISTED:
        labels = [view.attributed(move.next_slot.label(v, view.table.names)) for v in options]
        asked = phrase("{question} {choices:or}.", question=asked, choices=labels)
    caution, asked = wording.caution(move, question.prompt), joined(" ", [asked, wording.WAY_OUT])
    text = stacked(described, wording.hand(view), caution, asked)
    return _with_example(to, view, text, lead=described)


def _with_example(to: Recipient, view: TableView, text: Text, lead: Text = "") -> Footer:
    """`lead` is the start of `text` that may be sent ahead of the rest."""
    move = view.question and view.question.example
    example = ""
    if move and move.complete:
        example = to.render(move.text(view.table.names, bare=move.verb.bare))
    return Footer(
        to.render(stacked(text, example and phrase("Reply e.g. {move}", move=example))),
        hand=to.render(hand := wording.hand(view)),
        lead=len(to.render(lead).splitlines()),
        example=example,
        says=[hand],
    )
