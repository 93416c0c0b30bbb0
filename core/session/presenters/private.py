"""A seat's footer in a private chat: with buttons, or with an example of a typed reply."""

from dataclasses import replace

from facedown.core.cards import Rank
from facedown.core.language.phrases import Text, joined, phrase, stacked
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.presenters import keyboards, lengths, wording
from facedown.core.session.presenters.keyboards import (
    anywhere,
    at_table,
    computers_stamp,
    game_move,
    rows,
)
from facedown.core.session.presenters.view import PublicView, Question, Status, TableView
from facedown.core.session.records.notes import Button, Footer, Keyboard

MOST_CHOICES_LISTED = 11


def typed_footer(to: Recipient, view: TableView) -> Footer:
    if not (question := view.question):
        lines = wording.standing(view)
        return Footer(to.render(stacked(*lines)), says=lines)
    if question.begun:
        return _next_part(to, view, question)
    text = wording.prompt(view, question.prompt.text)
    return _with_example(to, view, text, lead=question.prompt.context)


def reminder(to: Recipient, view: TableView) -> Footer:
    """Returns a short form of the prompt, for where texts cost money."""
    text = stacked(phrase("{HAND} shows your turn in full."), wording.hand(view))
    return _with_example(to, view, text)


def after_an_answer(to: Recipient, view: TableView) -> Footer:
    """Returns the shortest footer that says what to do next. Most are sent only if free."""
    if not (question := view.question):
        line = to.render(stacked(*wording.standing(view)[-1:]))
        return Footer("" if to.note and line in to.note.news else line, if_free=True)
    hand = to.render(wording.hand(view))
    is_shown = to.note and hand in to.note.news
    asked = wording.next_part(view) if question.begun else ""
    footer = _with_example(to, view, stacked("" if is_shown else hand, asked))
    return replace(footer, if_free=not asked, says=())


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


def buttons_footer(to: Recipient, view: TableView, page: str = "") -> Footer:
    """`page` narrows a prompt's choices, where there are more than the platform takes."""
    if view.question:
        return _question(to, view, view.question, page)
    lines = wording.standing(view)
    return Footer(to.render(stacked(*lines)), *_standing_buttons(to, view), says=lines)


def _question(to: Recipient, view: TableView, question: Question, page: str) -> Footer:
    def as_buttons(offered: list[keyboards.Choice]) -> list[Button]:
        return [Button(to.render(view.attributed(each.label)), each.data) for each in offered]

    prompt, hand, found = question.prompt, wording.hand(view), keyboards.choices_for(view)
    keyboard, skip = rows(as_buttons(found.values)), as_buttons(found.skip)
    if move := question.begun:
        caution = wording.caution(move, prompt)
        text = stacked(wording.descriptions(view), hand, caution, wording.next_part(view))
        below = [[*as_buttons(found.others), *skip]]
    else:
        text = wording.prompt(view, prompt.beside_buttons or prompt.text)
        keyboard, below = keyboard + rows(skip), rows(as_buttons(found.others)) + _asides(to, view)
    whole = Footer(to.render(text), below, found.stamp, hand=to.render(hand), says=[hand])
    return _fitted(to, whole, keyboard, page)


def _asides(to: Recipient, view: TableView) -> Keyboard:
    return rows([game_move(to, view.table, keyboards.verb_label(v), v.name) for v in view.asides])


def _standing_buttons(to: Recipient, view: TableView) -> tuple[Keyboard, str]:
    """Returns the buttons for a seat that has nothing to answer, and the footer's key."""
    match (table := view.table).status:
        case Status.CLOSED:
            return [[anywhere(to, phrase("New table"), "new")]], ""
        case Status.OVER:
            return [[*rematch_buttons(to, table), anywhere(to, phrase("New table"), "new")]], "over"
        case Status.PARKED:
            return [], ""
        case Status.LOBBY:
            last = [at_table(to, table, phrase("Rules"), "rules")]
            last += [deal_button(to, table)] if "deal" in view.actions else []
            return [*lobby_buttons(to, table), last], table.code
    if "back" in view.actions:
        return [[at_table(to, table, phrase("I'm back"), "back")]], "away"
    return _asides(to, view), "asides" if view.asides else ""


def rematch_buttons(to: Recipient, table: PublicView) -> list[Button]:
    again = at_table(to, table, phrase("Play again"), "again")
    return [again, at_table(to, table, phrase("Lobby"), "lobby")]


def deal_button(to: Recipient, table: PublicView) -> Button:
    return at_table(to, table, phrase("Deal"), "again" if table.deals and to.is_group else "deal")


def lobby_buttons(to: Recipient, table: PublicView) -> Keyboard:
    add = at_table(to, table, phrase("Add computer player"), "bot", computers_stamp(table))
    settings = at_table(to, table, phrase("Settings"), "set")
    usual = [[add, settings] if table.lobby and table.lobby.room else [settings]]
    if not lengths.may_be_quicker(table):
        return usual
    quick = [[at_table(to, table, phrase("Quick game"), "set quick")]]
    return quick + usual if table.lobby and table.lobby.is_slow else usual + quick


PAGE = "~"
"""`BKTRW.p12 ~3` opens a page of the choices, at whatever step that prompt has reached."""
PANEL_TOOLS = 3
"""The number of buttons that a panel adds of its own."""


def _pages(choices: list[Button], room: int) -> dict[str, list[Button]]:
    """Returns each page under its label. Cards are paged by value, and anything else in runs."""
    by_value: dict[str, list[Button]] = {}
    for each in choices:
        by_value.setdefault(str(Rank(each.card.rank)) if each.card else "", []).append(each)
    if "" not in by_value and 1 < len(by_value) <= room:
        return by_value
    size = max(room, -(-len(choices) // room))
    pages = [choices[start : start + size] for start in range(0, len(choices), size)]
    return {f"{page[0].label} - {page[-1].label}": page for page in pages}


def _fitted(to: Recipient, footer: Footer, choices: Keyboard, path: str = "") -> Footer:
    """Returns the footer with `choices` above its own buttons, or with pages to narrow them.

    `path` is the pages opened so far, like `3` or `3.0`.
    """
    room = to.traits.most_buttons - PANEL_TOOLS * to.traits.panels - sum(map(len, footer.buttons))
    shown = [button for row in choices for button in row]
    opened = list(filter(None, path.split(".")))
    if len(shown) <= room:
        return replace(footer, buttons=choices + footer.buttons)
    room = max(2, room - 1)  # One button goes back to the other pages.
    for step in opened:
        pages = {str(n): page for n, page in enumerate(_pages(shown, room).values())}
        shown = pages.get(step, shown)
    if len(shown) > room:
        shown = [
            Button(label, f"{footer.key} {PAGE}{'.'.join([*opened, str(n)])}")
            for n, label in enumerate(_pages(shown, room))
        ]
    others = [[Button(to.render(phrase("Others")), f"{footer.key} {PAGE}")]] if opened else []
    return replace(footer, buttons=[*rows(shown), *others, *footer.buttons])
