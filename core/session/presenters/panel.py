"""A player's own view of their game, to be shown to them alone inside a group."""

from facedown.core.language.phrases import Text, phrase, stacked
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.presenters import buttons, wording
from facedown.core.session.presenters.keyboards import at_table, in_private
from facedown.core.session.presenters.view import Status, TableView
from facedown.core.session.records.notes import Footer, Note

_TOOLS = {"hand": phrase("Refresh"), "clues": phrase("Clues"), "hint": phrase("Hint")}


def of(to: Recipient, view: TableView | None, answer: Note, news: Text) -> Footer:
    """Any answer that they have been given, or else the news, above what they can do now.

    `view` is None unless they have a seat at a game that has been dealt.
    """
    said = stacked(*answer.lines)
    if not view:
        return Footer(to.render(said or news or phrase("Done.")), answer.buttons)
    if answer.buttons:
        back = at_table(to, view.table, phrase("Back"), "hand")
        return Footer(to.render(said), [*answer.buttons, [back]])
    above = said or ("" if answer.foot else news)
    if view.table.status is Status.OVER:
        return Footer(to.render(above), [buttons.rematch(to, view.table)])
    footer = answer.foot or buttons.footer(to, view)
    # A prompt with a hand in it has all that the turn needs.
    cards = "" if footer.hand else stacked(view.secret, wording.hand(view))
    tools = [
        at_table(to, view.table, label, command)
        for command, label in _TOOLS.items()
        if command != "hint" or command in view.actions
    ]
    text = to.render(stacked(above, " ", cards, footer.text)).strip()
    return Footer(text, [*footer.buttons, *([] if answer.foot else [tools])])


def for_words(to: Recipient, question: Footer) -> Footer:
    """Whatever is typed under a panel goes to the whole group."""
    warning = phrase("Type only in our private chat: here, everyone would see it.")
    link = in_private(to, phrase("Type it in private"), "hand")
    return Footer(to.render(stacked(question.text, warning)), [*question.buttons, [link]])
