"""The footer for those who see only what is public: a group, or a watcher."""

from facedown.core.language.phrases import Text, Typed, flourished, joined, phrase, stacked
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.presenters import buttons, wording
from facedown.core.session.presenters.keyboards import (
    at_table,
    deal_stamp,
    for_one,
    hand_button,
    in_private,
    join_button,
    rows,
)
from facedown.core.session.presenters.view import Lobby, PublicView, Status, TableView
from facedown.core.session.records.notes import Button, Footer, Keyboard
from facedown.core.session.records.seat import Presence


def footer(to: Recipient, view: TableView) -> Footer:
    match (table := view.table).status:
        case Status.PLAYING | Status.PAUSED:
            return _game(to, view)
        case Status.LOBBY if table.lobby and to.is_group and to.traits.edits:
            return _group_lobby(to, table, table.lobby)
        case Status.LOBBY:
            return _plain_lobby(to, table)
        case Status.OVER if to.is_group:
            advice = phrase("A rematch mixes the tables that have finished by then.")
            keyboard = [buttons.rematch(to, table), [join_button(to, table)]]
            return Footer(to.render(advice) if view.others_are_playing else "", keyboard, "over")
    return Footer()


def _game_buttons(to: Recipient, table: PublicView) -> Keyboard:
    if not to.is_group:
        clues = at_table(to, table, phrase("Clues"), "clues")
        return [[clues, at_table(to, table, phrase("Stop watching"), "leave")]]
    if to.traits.panels:
        return [[hand_button(to, table), join_button(to, table)]]
    return [
        [hand_button(to, table), Button(to.render(phrase("Play a card")), "", "peek")],
        [in_private(to, phrase("Private chat"), "hand"), join_button(to, table)],
    ]


def _game(to: Recipient, view: TableView) -> Footer:
    """Where messages can be edited, onlookers follow a game in one that is edited in place."""
    table, text = view.table, wording.PAUSED
    if table.status is Status.PLAYING:
        board = view.board if to.is_group or to.traits.buttons else ""
        text = stacked(board, flourished("👉", wording.awaited_by_mention(table, view.mentions)))
    if not to.traits.edits:
        return Footer(to.render(text), _game_buttons(to, table) if to.traits.popups else [])
    keyboard, key = _game_buttons(to, table), deal_stamp(table)
    return Footer(f"\n{to.render(text)}", keyboard, key, in_place=True, is_board=True)


def _plain_lobby(to: Recipient, table: PublicView) -> Footer:
    text = to.render(joined(". ", [wording.roll(table), wording.before_the_deal(table, None)]))
    if to.is_group and to.traits.buttons:
        return Footer(text, [[join_button(to, table), buttons.deal(to, table)]], table.code)
    return Footer(text)


def _plan(table: PublicView, lobby: Lobby) -> Text:
    assert table.game
    tables, fewest = lobby.tables_needed, table.game.seats.start
    is_filled = len(table.players) < tables * fewest and not lobby.seats_short
    return joined(
        " ",
        [
            phrase("That makes {count} tables.", count=tables) if tables > 1 else "",
            phrase("Computer players will fill the empty seats.") if is_filled else "",
        ],
    )


def _group_lobby(to: Recipient, table: PublicView, lobby: Lobby) -> Footer:
    """It is one message, edited in place, so it holds the latest news too."""
    game = table.game
    assert game
    changed = [Typed(f"{each.name} {now}") for each, now in table.settings if now != each.values[0]]
    expected = [each.name for each in table.players if each.presence is Presence.EXPECTED]
    outside = [each.name for each in table.players if not (each.is_computer or each.in_group)]
    press_join = phrase(
        "{players}: press Join, so that I can send you your cards.", players=expected
    )
    text = stacked(
        flourished("🃏", joined(": ", [game.title, game.blurb])),
        wording.code_line(table.code),
        *wording.ways_in(lobby.ways_in, to.language, but=table.group_platform),
        phrase("Settings: {settings}", settings=joined(", ", changed)) if changed else "",
        lobby.last_news,
        wording.roll(table),
        _plan(table, lobby),
        wording.score(table),
        press_join if expected else "",
        wording.outsiders(outside) if outside else "",
        wording.before_the_deal(table, None),
    )
    games = [
        at_table(to, table, f"✓ {g.title}" if g is game else g.title, f"set game {g.name}")
        for g in lobby.games
    ]
    keyboard = [
        *rows(games),
        [join_button(to, table)],
        *buttons.adjustments(to, table),
        [for_one(to, phrase("Rules"), f"rules {game.name}"), buttons.deal(to, table)],
    ]
    return Footer(to.render(text), keyboard, table.code, in_place=True)
