"""What a group is shown: a board for everyone, and a panel or picks for one member.

A watcher is shown the same board.
"""

from collections.abc import Iterator
from hashlib import sha256

from facedown.core.cards import Card
from facedown.core.language.phrases import Text, Typed, flourished, joined, phrase, stacked
from facedown.core.language.spans import spans
from facedown.core.language.verbs import Move, Options
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.platforms import Pick, Receipt, receipt
from facedown.core.session.presenters import private, wording
from facedown.core.session.presenters.keyboards import (
    at_table,
    deal_stamp,
    for_one,
    game_move,
    hand_button,
    in_private,
    join_button,
    phase_stamp,
    rows,
    verb_label,
)
from facedown.core.session.presenters.view import Lobby, PublicView, Status, TableView
from facedown.core.session.records.notes import Button, Footer, Keyboard, Note
from facedown.core.session.records.table import Presence


def board(to: Recipient, view: TableView) -> Footer:
    match (table := view.table).status:
        case Status.PLAYING | Status.DESERTED:
            return _game(to, view)
        case Status.LOBBY if table.lobby and to.is_group and to.traits.edits:
            return _group_lobby(to, table, table.lobby)
        case Status.LOBBY:
            return _plain_lobby(to, table)
        case Status.OVER if to.is_group:
            advice = phrase("A rematch mixes the tables that have finished by then.")
            keyboard = [private.rematch_buttons(to, table), [join_button(to, table)]]
            return Footer(to.render(advice) if view.others_are_playing else "", keyboard, "over")
    return Footer()


def _game_buttons(to: Recipient, table: PublicView) -> Keyboard:
    if not to.is_group:
        clues = at_table(to, table, phrase("Clues"), "clues")
        return [[clues, at_table(to, table, phrase("Stop watching"), "leave")]]
    usual = [[hand_button(to, table), join_button(to, table)]]
    if not to.traits.panels:
        pick = [Button(to.render(phrase("Play a card")), "", "peek")]
        usual = [
            [hand_button(to, table), *(pick if table.game and table.game.deck else [])],
            [in_private(to, phrase("Private chat"), "hand"), join_button(to, table)],
        ]
    moves = _open_moves(to, table)
    has_room = len(moves) + sum(map(len, usual)) <= to.traits.most_buttons
    return [*rows(moves if has_room else []), *usual]


def _open_moves(to: Recipient, table: PublicView) -> list[Button]:
    """Returns a button for each move that the phase lets anyone make on the board, like a vote."""
    if not (phase := table.phase):
        return []
    names, tags, stamp = table.names, table.tags, phase_stamp(table, phase.number)

    def label(move: Move) -> Text:
        values = [slot.label(value, names) for slot, value in move.filled()]
        return joined(" ", values) or verb_label(move.verb)

    return [game_move(to, table, label(move), move.spell(tags), stamp) for move in phase.buttons]


def _game(to: Recipient, view: TableView) -> Footer:
    """Returns the board of a game in play, which is edited in place where the platform allows."""
    table, text = view.table, wording.PAUSED
    if table.status is Status.PLAYING:
        board = view.board if to.is_group or to.traits.buttons else ""
        moves = table.phase.buttons if table.phase and to.is_group and to.traits.buttons else ()
        board = stacked(board, *(move.verb.help for move in moves[:1]))
        text = stacked(board, flourished("👉", wording.awaited_by_mention(table, view.mentions)))
    if not to.traits.edits:
        return Footer(to.render(text), _game_buttons(to, table) if to.traits.popups else [])
    keyboard, key = _game_buttons(to, table), deal_stamp(table)
    return Footer(f"\n{to.render(text)}", keyboard, key, in_place=True, is_board=True)


def _plain_lobby(to: Recipient, table: PublicView) -> Footer:
    plan = _plan(table, table.lobby) if table.lobby and table.lobby.tables_needed > 1 else ""
    next_step = joined(" ", [plan, wording.before_the_deal(table, None)])
    text = to.render(joined(". ", [wording.roll(table), next_step]))
    if to.is_group and to.traits.buttons:
        return Footer(text, [[join_button(to, table), private.deal_button(to, table)]], table.code)
    return Footer(text)


def _games_for_all(table: PublicView, lobby: Lobby) -> Text:
    people = sum(not each.is_computer for each in table.players)
    if not (games := [game for game in lobby.games if people in game.seats]):
        return ""
    return phrase(
        "{games:or} would seat you all at one: {SET} {what}.",
        games=[game.title for game in games],
        what=Typed(f"game {games[0].name}"),
    )


def _plan(table: PublicView, lobby: Lobby) -> Text:
    assert table.game
    tables, fewest = lobby.tables_needed, table.game.seats.start
    is_filled = len(table.players) < tables * fewest and not lobby.seats_short
    return joined(
        " ",
        [
            phrase("That makes {count} tables.", count=tables) if tables > 1 else "",
            _games_for_all(table, lobby) if tables > 1 else "",
            phrase("Computer players will fill the empty seats.") if is_filled else "",
        ],
    )


def _group_lobby(to: Recipient, table: PublicView, lobby: Lobby) -> Footer:
    """Returns a group's lobby. It is one message, edited in place, so it holds the news too."""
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
        *private.lobby_buttons(to, table),
        [for_one(to, phrase("Rules"), f"rules {game.name}"), private.deal_button(to, table)],
    ]
    return Footer(to.render(text), keyboard, table.code, in_place=True)


_TOOLS = {"hand": phrase("Refresh"), "clues": phrase("Clues"), "hint": phrase("Hint")}


def panel(to: Recipient, view: TableView | None, answer: Note, news: Text) -> Footer:
    """Returns one member's panel: their answer, or else the news, above what they can do now.

    `view` is None unless the member has a seat at a game that has been dealt.
    """
    said = stacked(*answer.lines)
    if not view:
        return Footer(to.render(said or news or phrase("Done.")), answer.buttons)
    if answer.buttons:
        back = at_table(to, view.table, phrase("Back"), "hand")
        return Footer(to.render(said), [*answer.buttons, [back]])
    above = said or ("" if answer.foot else news)
    if view.table.status is Status.OVER:
        return Footer(to.render(above), [private.rematch_buttons(to, view.table)])
    footer = answer.foot or private.buttons_footer(to, view)
    # A prompt with a hand in it has all that the turn needs.
    cards = "" if footer.hand else stacked(view.secret, wording.hand(view))
    tools = [
        at_table(to, view.table, label, command)
        for command, label in _TOOLS.items()
        if command != "hint" or command in view.actions
    ]
    text = to.render(stacked(above, " ", cards, footer.text)).strip()
    return Footer(text, [*footer.buttons, *([] if answer.foot else [tools])])


def panel_for_words(to: Recipient, question: Footer) -> Footer:
    """Adds a link to the private chat, since whatever is typed under a panel goes to the group."""
    warning = phrase("Type only in our private chat: here, everyone would see it.")
    link = in_private(to, phrase("Type it in private"), "hand")
    return Footer(to.render(stacked(question.text, warning)), [*question.buttons, [link]])


PICK_COMMAND = "facedown"


def _finished(move: Move, options: Options) -> Iterator[Move]:
    """Yields each complete move that extends `move`, except sets of cards, which are too many."""
    if move.complete:
        yield move
    elif move.next_slot and not move.next_slot.is_set:
        for value, rest in options.items():
            yield from _finished(move.then(value), rest)


def sealed_picks(view: TableView, seed: str) -> dict[str, Move]:
    """Returns the prompt's card moves, each under a code that needs the game's seed to read."""
    if not view.question:
        return {}
    verb, options = next(iter(view.question.prompt.moves.items()))
    moves = list(_finished(verb(), options))
    if not all(any(isinstance(value, Card) for value in move.args) for move in moves):
        return {}
    key, tags = f"{seed}/pick/{view.question.id}", view.table.tags
    return {sha256(f"{key}/{move.spell(tags)}".encode()).hexdigest()[:8]: move for move in moves}


def peek(to: Recipient, view: TableView, seed: str) -> Receipt:
    picks, names = [], view.table.names
    for code, move in sealed_picks(view, seed).items():
        command = f"{PICK_COMMAND} {code}" if move.verb.secret else move.spell(names)
        label = to.render(move.text(names))
        picks.append(Pick(spans(label), command))
    return receipt(to.render(wording.hand_and_secret(view)), picks)
