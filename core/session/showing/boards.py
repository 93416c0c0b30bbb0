"""The footers of those who see only what is public: a group, and watchers."""

from dataclasses import replace

from facedown.core.language import spans
from facedown.core.language.phrases import Text, flourished, phrase, stacked
from facedown.core.session.context.context import Context
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.records.notes import Button, Footer, Keyboard
from facedown.core.session.records.table import Phase, Table
from facedown.core.session.showing import footers, lobby
from facedown.core.session.showing.keyboards import at_table, deal_stamp, in_private


def mention(context: Context, table: Table, number: int) -> str:
    """A player's name, which in their group also gets their attention."""
    seat, name = table.seats[number], table.names[number]
    member = context.chat(seat.person) if seat.person and seat.grouped else None
    return spans.mention(name, member.id, member.address) if member else name


def hand_button(to: Recipient, table: Table) -> Button:
    return at_table(to, table, phrase("My hand"), "hand")


def for_onlooker(context: Context, sitting: Sitting, to: Recipient) -> Footer:
    table = sitting.table
    if table.phase is Phase.PLAYING:
        return _board(context, sitting, to)
    if table.phase is Phase.LOBBY:
        return lobby.for_onlooker(to, sitting)
    if table.phase is Phase.CLOSED or not to.is_group:
        return Footer()
    footer = footers.rematch(to, table)
    footer.buttons.append([lobby.join_button(to, table)])
    is_early = any(each.running for each in context.beside(table))
    advice = phrase("A rematch mixes the tables that have finished by then.")
    return replace(footer, text=to.render(advice) if is_early else "")


def _buttons(to: Recipient, table: Table) -> Keyboard:
    if not to.is_group:
        clues = at_table(to, table, phrase("Clues"), "clues")
        return [[clues, at_table(to, table, phrase("Stop watching"), "leave")]]
    if to.traits.panels:
        return [[hand_button(to, table), lobby.join_button(to, table)]]
    return [
        [hand_button(to, table), Button(to.render(phrase("Play a card")), "", "peek")],
        [in_private(to, phrase("Private chat"), "hand"), lobby.join_button(to, table)],
    ]


def _board(context: Context, sitting: Sitting, to: Recipient) -> Footer:
    table, text = sitting.table, footers.PAUSED
    if not table.paused:
        awaited = [mention(context, table, n.seat) if to.is_group else n for n in table.awaited]
        standing: Text = ""
        if to.is_group or to.traits.buttons:
            standing = sitting.match.board()
        text = stacked(standing, flourished("👉", footers.awaited(sitting, awaited)))
    if not sitting.has_board(to):
        return Footer(to.render(text), _buttons(to, table) if to.traits.popups else [])
    buttons, key = _buttons(to, table), deal_stamp(table)
    return Footer(f"\n{to.render(text)}", buttons, key, in_place=True, is_board=True)
