"""Carrying out one command or move, however it was given."""

from contextlib import suppress

from facedown.core.games.match import past_forced_steps
from facedown.core.language.phrases import phrase
from facedown.core.language.refusals import Refusal
from facedown.core.language.slots import CardSlot, PlayerSlot
from facedown.core.language.verbs import Move, Options, Verb
from facedown.core.session import commands
from facedown.core.session.commands import personal
from facedown.core.session.commands.command import ANONYMOUS, PLAYING, Command, Effect, Needs, Quirk
from facedown.core.session.commands.slots import AnyoneSlot
from facedown.core.session.context import drafts
from facedown.core.session.context.sender import Sender
from facedown.core.session.play import presence, seating, timers, turns
from facedown.core.session.presenters import keyboards
from facedown.core.session.presenters.keyboards import (
    at_table,
    game_move,
    in_private,
    move_stamp,
    rows,
)
from facedown.core.session.presenters.panel import for_words
from facedown.core.session.records.notes import Keyboard, Urgency
from facedown.core.session.records.seat import Presence
from facedown.core.session.showing import footers, replies


class PrivateRefusal(Refusal):
    """Why a move was refused can give a hand away, so a group never sees it."""


def perform(sender: Sender, move: Move, *, sealed: bool = False) -> None:
    """`sealed`: the move came by a code that gives nothing away."""
    verb, command = move.verb, commands.for_verb(move.verb)
    if sender.chatting and _may_be_chat(move, command):
        return None
    if sender.anonymous and not (command and Quirk.ANONYMOUS in command.quirks):
        raise Refusal(ANONYMOUS)
    if sender.group and verb.secret and not (sender.tapped or sender.panel or sealed):
        return _hush(sender, verb)
    if (sitting := sender.sitting) and sitting.table.held_by(sender.person.id) is not None:
        sitting.table.touch(sender.person.id, sender.context.now)
    thread = sender.thread
    draft, suggestion = thread.draft, thread.suggestion
    is_aside = command.effect is not Effect.CHANGE if command else verb.preference
    answers_draft = bool(draft) and any(m.verb is verb for m in drafts.moves_in(sender, draft))
    is_as_suggested = any(m.verb is verb for m in drafts.moves_in(sender, suggestion))
    _run(sender, move, command)
    # Whatever was asked before is settled, unless this was beside the point or was refused.
    if thread.draft is draft and (answers_draft or not is_aside):
        thread.draft = None
    if thread.suggestion is suggestion and (is_as_suggested or not is_aside):
        thread.suggestion = None
    if command and is_aside and move.complete and Quirk.ENDS_ITSELF not in command.quirks:
        replies.show_next_step(sender)
    return None


def _may_be_chat(move: Move, command: Command | None) -> bool:
    changes = (
        command and command.effect is not Effect.LOOK and Quirk.NEVER_CHAT not in command.quirks
    )
    return bool(changes) or (move.verb.secret and not move.args)


def _hush(sender: Sender, verb: Verb) -> None:
    buttons = [in_private(sender.here, phrase("Open our private chat"), "hand")]
    hush = phrase("Shh! {command} is for our private chat.", command=verb.command)
    traits = sender.here.traits
    if (sitting := sender.sitting) and sitting.table.running and traits.buttons and traits.popups:
        buttons.insert(0, keyboards.hand_button(sender.here, sitting.table))
        hush = phrase("Shh! Only you should see that.")
    replies.answer(sender, hush, [buttons])


def _run(sender: Sender, move: Move, command: Command | None) -> None:
    if command:
        if command.needs.who.startswith("owner") and (sitting := sender.sitting):
            seating.claim_if_owner_is_silent(sender.context, sitting, sender.person.id)
        command.needs.require(sender)
        return command.run(sender, *move.args) if move.complete else _ask(sender, move)
    if move.verb.preference:
        return personal.prefer(sender, move) if move.complete else replies.ask(sender, move)
    return _move(sender, move)


def _ask(sender: Sender, move: Move) -> None:
    replies.ask(sender, move, players_to_choose(sender, move))


def players_to_choose(sender: Sender, move: Move) -> Keyboard:
    """For a command or an aside whose next slot is a player."""
    if not isinstance(move.next_slot, PlayerSlot):
        return []
    table, is_command = sender.at_table().table, commands.for_verb(move.verb)
    choices: dict[str, object] = {
        name: name.seat for name in table.names if name.seat != sender.seat
    }
    if isinstance(move.next_slot, AnyoneSlot):
        choices |= {each.shown: sender.here.render(each.shown) for each in table.visitors}
    button, stamp = (
        (at_table, "")
        if is_command
        else (game_move, move_stamp(table, sender.at_table().match.step))
    )
    return rows(
        [
            button(sender.here, table, label, move.then(value).spell(table.tags), stamp)
            for label, value in choices.items()
        ]
    )


def check_move(sender: Sender, move: Move) -> Options:
    """What may follow a game's move, finished or not. Refuses one that they cannot make now."""
    Needs(PLAYING).require(sender)
    sitting, number = sender.seated()
    seat, game = sitting.table.seats[number], sitting.game
    if sitting.table.parked:
        raise Refusal(footers.parked(sitting))
    if not seat.present:
        raise PrivateRefusal(phrase("That move doesn't count while you're away."))
    if move.verb not in game.verbs:
        raise Refusal(
            phrase("{command} isn't part of {game}.", command=move.verb.command, game=game.title)
        )
    try:
        return sitting.match.check(number, move)
    except Refusal as refusal:
        raise PrivateRefusal(refusal.text) from None


def _take_turn(sender: Sender, verb: Verb, step: int) -> None:
    if (code := sender.at_table().table.code) in sender.last_moves:
        last, next_step = sender.last_moves[code]
        if not (step == next_step and last.repeats and verb.repeats):
            raise PrivateRefusal(phrase("One turn to a message: I took only the first."))
    sender.last_moves[code] = verb, step + 1


def filled_in(sender: Sender, move: Move) -> Move:
    """A game's move, past any step that has one choice or that the sender has answered already."""
    options = check_move(sender, move)
    if move.complete:
        return move
    card = drafts.card_in_mind(sender)
    if isinstance(move.next_slot, CardSlot) and card in options and move.args:
        move, options = move.then(card), options[card]
    return past_forced_steps(move, options)


def only_move(sender: Sender) -> Move | None:
    """The answer to a prompt that leaves no choice."""
    prompt = sender.prompt
    verbs = [verb for verb in prompt.moves if verb.listed] if prompt else []
    with suppress(Refusal):
        if len(verbs) == 1 and (move := filled_in(sender, verbs[0]())).complete:
            return move
    return None


def comes_back(sender: Sender) -> bool:
    """A move from someone marked away is not made: it was meant for a prompt that has closed."""
    sitting, number = sender.sitting, sender.seat
    if not sitting or number is None or not sitting.table.running:
        return False
    if is_away := sitting.table.seats[number].presence is Presence.IDLE:
        moved_on = phrase("Welcome back! Play has moved on, so I haven't made that move.")
        replies.answer_privately(sender, moved_on)
        presence.come_back(sender.context, sitting, number)
    return is_away


def _move(sender: Sender, move: Move) -> None:
    if comes_back(sender):
        return
    move = filled_in(sender, move)
    sitting, number = sender.seated()
    seat = sitting.table.seats[number]
    answers_prompt = (prompt := sender.prompt) and move.verb in prompt.moves
    if move.complete:
        if answers_prompt:
            _take_turn(sender, move.verb, sitting.match.step)
        seat.missed, seat.stood_in = 0, []
        turns.make(sitting, number, move)
        turns.play_on(sender.context, sitting)
    elif seat.wait and answers_prompt:
        ask_about_prompt(sender, move)
    else:
        _ask(sender, move)


def ask_about_prompt(sender: Sender, move: Move) -> None:
    sitting, number = sender.seated()
    drafts.keep(sender, move)
    sender.thread.suggestion = None
    footer = footers.for_seat(sitting, number, move)
    if panel := sender.panel:
        panel.post("", Urgency.NOW, for_words(panel, footer) if move.wants_words else footer)
        return
    if sender.group:
        note = sitting.to_seat(number).post("", Urgency.NOW, footer)
    else:
        note = replies.show(sender, footer)
    timers.stop_until_sent(sender.context, sitting, number, note)
