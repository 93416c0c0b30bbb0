"""The phrases that more than one surface uses for a view."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from facedown.core.games.game import Prompt
from facedown.core.language.catalogue import Language
from facedown.core.language.durations import HOUR
from facedown.core.language.local_time import LocalTime
from facedown.core.language.phrases import (
    Duration,
    Text,
    briefly,
    hand_line,
    joined,
    phrase,
    render,
    stacked,
    when_typed,
)
from facedown.core.language.slots import PlayerSlot
from facedown.core.language.verbs import Move
from facedown.core.session.context.sitting import GAME_MISSING
from facedown.core.session.presenters import lengths
from facedown.core.session.presenters.view import Player, PublicView, Status, TableView
from facedown.core.session.records.table import GIVEN_UP

BUG = phrase("This table hit a bug, and is saved as it was. {BACK} tries again; {LEAVE} moves on.")
PAUSED = phrase("Paused until someone is {BACK}.")
GAME_PAUSED = phrase("The game is paused.")
TIMERS_PAUSED = phrase("The timers are paused. {RESUME} restarts them.")
WAY_OUT = phrase("Or {NEVERMIND}.")
"""Stands in for a Back button. Without it people try CANCEL, which opts them out of SMS."""
WAY_IN = when_typed(phrase("{NEW} opens a table, and {JOIN} takes you to a friend's."))
START_AFRESH = when_typed(phrase("{NEW} opens a table."))
NEXT_GAME = when_typed(phrase("{AGAIN} for a rematch, or {SET} to change it first."))
NEXT_DEAL = phrase(
    "You have a place in the next deal. {TABLE} shows this game, and {LEAVE} drops out."
)
WATCHING = phrase("You're watching. {JOIN} asks for a seat, and {LEAVE} stops the news.")
CARD_LETTERS = phrase("C is clubs, D diamonds, H hearts, S spades; J jack, Q queen, K king, A ace.")
NO_OWN_WORDS = phrase("This table is set to be kind, so I choose the words.")
LONG_TIMER = HOUR
NAMES_IN_A_TITLE = 3
MOST_AWAITED_NAMED = 4
"""Before a deadline, a longer list of those who have yet to move is not worth reading."""


def title(game: str, code: str, players: Sequence[Player], reader: int | None) -> Text:
    """Names a table as a person knows it: by its game, and by who else is at it."""
    others = [p for n, p in enumerate(players) if n != reader and p.presence not in GIVEN_UP]
    company = [p.name for p in sorted(others, key=lambda p: p.is_computer)][:NAMES_IN_A_TITLE]
    if not company:
        return phrase("{game} ({code})", game=game.title(), code=code)
    return phrase("{game} with {players} ({code})", game=game.title(), players=company, code=code)


def parked(table: PublicView) -> Text:
    return BUG if table.game else GAME_MISSING


def code_line(code: str) -> Text:
    return phrase("Code: {code}", code=code)


def ways_in(ways: Mapping[str, Text], language: Language, but: str = "") -> list[str]:
    """Renders the ways to join with English commands, which work in a chat of any language."""
    return [render(way, language.for_strangers) for name, way in ways.items() if name != but]


def roll(table: PublicView) -> Text:
    """Returns a line like `Seats: Ann, Bob (away), Vera (computer)`."""
    entries = [
        phrase("{player} ({remark})", player=p.name, remark=p.remark) if p.remark else p.name
        for p in table.players
    ]
    if not entries:
        return phrase("Seats: none taken yet")
    return phrase("Seats: {players}", players=joined(", ", entries))


def score(table: PublicView) -> Text:
    wins = [joined(" ", [each.name, each.wins]) for each in table.players]
    has_winner = any(each.wins for each in table.players)
    return phrase("Wins so far: {wins}", wins=joined(", ", wins)) if has_winner else ""


def out_of_reach(names: Sequence[str]) -> Text:
    return phrase(
        "I may not write to {players} until they send me a message. Please tell them.",
        players=names,
    )


def outsiders(names: Sequence[str]) -> Text:
    return phrase("Playing from outside this group: {players}. {SAY} reaches them.", players=names)


@lru_cache(maxsize=1)
def who_is_awaited(table: PublicView, *zones: str) -> Text:
    """Caches the last phrase, so that all the readers of one view share its rendering."""
    return awaited_by_mention(table, {}, zones)


def awaited_by_mention(
    table: PublicView, mentions: Mapping[int, str], zones: Sequence[str] = ()
) -> Text:
    """Says when any phase ends, who is awaited, and which of them are asleep."""
    shown = [
        phrase("{player} (asleep)", player=name) if each.is_asleep else name
        for seat, each in table.awaited.items()
        for name in [mentions.get(seat, table.players[seat].name)]
    ]
    waiting = phrase("Waiting for {players}.", players=shown)
    if not table.phase:
        return waiting
    are_few = 0 < len(shown) <= MOST_AWAITED_NAMED
    return joined(" ", [_end_of_phase(table, zones), briefly(waiting) if are_few else ""])


def ends_in(title: Text, seconds: float) -> Text:
    return phrase("{phase} ends in {time}.", phase=title, time=Duration.about(seconds))


def _end_of_phase(table: PublicView, zones: Sequence[str]) -> Text:
    """Says when the phase ends. The page gets only the title, since it counts down by itself."""
    assert table.phase
    title, ends = table.phase.title, table.phase.ends
    if ends is None:
        return phrase("{phase} has no timer running.", phase=title)
    if zones and ends - table.wall >= LONG_TIMER / 2:
        return phrase("{phase} ends {time}.", phase=title, time=LocalTime(ends, zones))
    return when_typed(ends_in(title, ends - table.wall), joined("", [title, "."]))


def before_the_deal(table: PublicView, reader: int | None) -> Text:
    """Where texts cost money, only whoever can deal is told how long the game takes."""
    length = lengths.in_a_lobby(table)
    if table.lobby and (short := table.lobby.seats_short):
        step = phrase("We need {count} more to play. {BOT} adds a computer player.", count=short)
    elif table.owner is None or table.owner == reader or table.is_owner_absent:
        return joined(" ", [when_typed(phrase("{DEAL} when everyone is in.")), length])
    elif table.deals:
        step = when_typed(phrase("{AGAIN} when everyone is in."))
    else:
        step = phrase("Waiting for {player} to deal.", player=table.players[table.owner].name)
    return joined(" ", [step, briefly(length)])


def standing(view: TableView) -> list[Text]:
    """Returns the lines for a seat that has nothing to answer."""
    match (table := view.table).status:
        case Status.CLOSED:
            return []
        case Status.OVER:
            return [] if table.has_just_ended else [NEXT_GAME]
        case Status.PARKED:
            return [parked(table)]
        case Status.LOBBY:
            return [roll(table), score(table), before_the_deal(table, view.seat)]
        case Status.DESERTED:
            return [phrase("The game is paused until you say {BACK}.")]
    if view.me.is_present:
        return [who_is_awaited(table, *view.zones)]
    return [phrase("A stand-in has your seat until you say {BACK}.")]


def hand(view: TableView) -> Text:
    return hand_line(view.hand) if view.hand else ""


def hand_and_secret(view: TableView) -> Text:
    cards = hand_line(view.hand) if view.table.game and view.table.game.deck else ""
    return stacked(cards, view.attributed(view.secret)) or phrase("This game has no cards.")


def _deadline(view: TableView) -> Text:
    """Words the deadline. A short one goes unsaid, unless the prompt lapses with no reminder."""
    assert view.question and view.seat is not None
    if view.table.phase:
        return _end_of_phase(view.table, view.zones)
    due = view.table.awaited[view.seat].due
    if not due or (due.allowed < LONG_TIMER and not view.question.prompt.seconds):
        return ""
    if (zones := view.zones) and due.allowed >= LONG_TIMER:
        return phrase("By {time}.", time=LocalTime(due.deadline, zones))
    return phrase("You have {time}.", time=Duration.about(due.deadline - due.counted_from))


def prompt(view: TableView, asked: Text) -> Text:
    """Returns a prompt in full: its context, the hand, the question and any deadline."""
    assert view.question
    question = joined(" ", [view.attributed(asked), _deadline(view)])
    return stacked(view.attributed(view.question.prompt.context), hand(view), question)


def caution(move: Move, prompt: Prompt) -> Text:
    """Returns the help for any verb but the prompt's usual one, to show before it is finished."""
    return "" if move.verb is prompt.usual else move.verb.help


def next_part(view: TableView) -> Text:
    question, names = view.question, view.table.names
    assert question and question.begun and question.begun.next_slot
    move, slot, card = question.begun, question.begun.next_slot, question.card_in_mind
    has_card = card and any(card in after for after in question.options.values())
    if has_card and move.verb.secret and isinstance(slot, PlayerSlot):
        return phrase("Who gets {card}?", card=card)
    so_far = joined(" ", [move.verb.command, *(s.label(v, names) for s, v in move.filled())])
    return view.attributed(joined(": ", [so_far, slot.question]))


def descriptions(view: TableView) -> Text:
    """Returns a line for each choice of an unfinished answer that does not explain itself."""
    question = view.question
    assert question and question.begun and question.begun.next_slot
    return view.attributed(stacked(*map(question.begun.next_slot.describe, question.options)))
