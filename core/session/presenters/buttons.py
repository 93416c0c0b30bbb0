"""A seat's footer in a private chat that has buttons."""

from facedown.core.language.phrases import phrase, stacked
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.presenters import choices, paging, wording
from facedown.core.session.presenters.keyboards import (
    anywhere,
    at_table,
    computers_stamp,
    game_move,
    rows,
)
from facedown.core.session.presenters.view import PublicView, Question, Status, TableView
from facedown.core.session.records.notes import Button, Footer, Keyboard


def footer(to: Recipient, view: TableView, page: str = "") -> Footer:
    """`page` narrows a prompt's choices, where there are more than the platform takes."""
    if view.question:
        return _question(to, view, view.question, page)
    lines = wording.standing(view)
    return Footer(to.render(stacked(*lines)), *_standing_buttons(to, view), says=lines)


def _question(to: Recipient, view: TableView, question: Question, page: str) -> Footer:
    def as_buttons(offered: list[choices.Choice]) -> list[Button]:
        return [Button(to.render(view.attributed(each.label)), each.data) for each in offered]

    prompt, hand, found = question.prompt, wording.hand(view), choices.of(view)
    keyboard, skip = rows(as_buttons(found.values)), as_buttons(found.skip)
    if move := question.begun:
        caution = wording.caution(move, prompt)
        text = stacked(wording.descriptions(view), hand, caution, wording.next_part(view))
        below = [[*as_buttons(found.others), *skip]]
    else:
        text = wording.prompt(view, prompt.beside_buttons or prompt.text)
        keyboard, below = keyboard + rows(skip), rows(as_buttons(found.others)) + _asides(to, view)
    whole = Footer(to.render(text), below, found.stamp, hand=to.render(hand), says=[hand])
    return paging.fitted(to, whole, keyboard, page)


def _asides(to: Recipient, view: TableView) -> Keyboard:
    return rows([game_move(to, view.table, choices.verb_label(v), v.name) for v in view.asides])


def _standing_buttons(to: Recipient, view: TableView) -> tuple[Keyboard, str]:
    """The buttons for a seat that has nothing to answer, and the key under which they last."""
    match (table := view.table).status:
        case Status.CLOSED:
            return [[anywhere(to, phrase("New table"), "new")]], ""
        case Status.OVER:
            return [[*rematch(to, table), anywhere(to, phrase("New table"), "new")]], "over"
        case Status.PARKED:
            return [], ""
        case Status.LOBBY:
            last = [at_table(to, table, phrase("Rules"), "rules")]
            last += [deal(to, table)] if "deal" in view.actions else []
            return [*adjustments(to, table), last], table.code
    if "back" in view.actions:
        return [[at_table(to, table, phrase("I'm back"), "back")]], "away"
    return _asides(to, view), "asides" if view.asides else ""


def rematch(to: Recipient, table: PublicView) -> list[Button]:
    again = at_table(to, table, phrase("Play again"), "again")
    return [again, at_table(to, table, phrase("Lobby"), "lobby")]


def deal(to: Recipient, table: PublicView) -> Button:
    return at_table(to, table, phrase("Deal"), "again" if table.deals and to.is_group else "deal")


def adjustments(to: Recipient, table: PublicView) -> Keyboard:
    add = at_table(to, table, phrase("Add computer player"), "bot", computers_stamp(table))
    settings = at_table(to, table, phrase("Settings"), "set")
    quick = [[at_table(to, table, phrase("Quick game"), "set quick")]]
    first = [add, settings] if table.lobby and table.lobby.room else [settings]
    return [first, *(quick if wording.may_be_quicker(table) else [])]
