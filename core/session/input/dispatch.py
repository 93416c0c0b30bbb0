"""Carrying out one command or move, however it was given."""

from contextlib import suppress
from typing import NamedTuple

from facedown.core.games.match import Match, past_forced_steps
from facedown.core.language.phrases import phrase
from facedown.core.language.refusals import Refusal
from facedown.core.language.slots import CardSlot, PlayerSlot
from facedown.core.language.verbs import Move, Options, Verb
from facedown.core.session.commands import menu, personal
from facedown.core.session.commands.command import ANONYMOUS, PLAYING, Command, Effect, Needs
from facedown.core.session.commands.owning import AnyoneSlot
from facedown.core.session.context import questions, timers
from facedown.core.session.context.actor import Actor, Participant
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.context.questions import SUGGESTION
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import membership, turns
from facedown.core.session.play.membership import Change
from facedown.core.session.play.settling import settle
from facedown.core.session.presenters import group, keyboards, wording
from facedown.core.session.presenters.keyboards import (
    at_table,
    game_move,
    in_private,
    move_stamp,
    rows,
)
from facedown.core.session.records.notes import Keyboard, Urgency
from facedown.core.session.views import footers, replies


class PrivateRefusal(Refusal):
    """A refusal that could give a hand away, so a group never sees it."""


class Result(NamedTuple):
    actor: Actor
    is_refused: bool = False
    opens_panel: bool = False
    did_nothing: bool = False
    """True if no command in the message was understood and carried out."""


def perform(actor: Actor, move: Move, *, sealed: bool = False) -> Actor:
    """Returns the actor for the next command. A `sealed` move came by a code that hides it."""
    verb, command = move.verb, menu.for_verb(move.verb)
    if actor.via.is_overheard and _may_be_talk(move, command):
        return actor
    if actor.anonymous and not (command and command.allows_anonymous):
        raise Refusal(ANONYMOUS)
    if actor.group and verb.secret and not (actor.tapped or actor.via.panel or sealed):
        _hush(actor, verb)
        return actor
    if (sitting := actor.sitting) and sitting.table.held_by(actor.person.id) is not None:
        sitting.table.touch(actor.person.id, actor.context.now)
    is_aside = command.effect is not Effect.CHANGE if command else verb.preference
    # A command closes the open questions, unless it is refused or is an unrelated aside.
    settled = [
        question
        for question in actor.questions
        if not is_aside or any(each.verb is verb for each in questions.moves_in(actor, question))
    ]
    moved = _run(actor, move, command)
    questions.close(actor.person, *settled)
    settle(actor.context)
    actor = moved or actor.at(actor.asked_for)
    if command and is_aside and move.complete and command.shows_next_step:
        replies.show_next_step(actor)
    return actor


def _may_be_talk(move: Move, command: Command | None) -> bool:
    changes = command and command.effect is not Effect.LOOK and not command.is_never_talk
    return bool(changes) or (move.verb.secret and not move.args)


def _hush(actor: Actor, verb: Verb) -> None:
    buttons = [in_private(actor.here, phrase("Open our private chat"), "hand")]
    hush = phrase("Shh! {command} is for our private chat.", command=verb.command)
    traits = actor.here.traits
    if (sitting := actor.sitting) and sitting.table.running and traits.buttons and traits.popups:
        buttons.insert(0, keyboards.hand_button(actor.here, sitting.table))
        hush = phrase("Shh! Only you should see that.")
    replies.answer(actor, hush, [buttons])


def _run(actor: Actor, move: Move, command: Command | None) -> Actor | None:
    if command:
        command.needs.require(actor)
        if move.complete:
            return command.run(actor, *move.args)
        _ask(actor, move)
    elif not move.verb.preference:
        _move(actor, move)
    elif actor.sitting and actor.sitting.table.is_kind and move.verb().wants_words:
        raise PrivateRefusal(wording.NO_OWN_WORDS)
    elif move.complete:
        personal.prefer(actor, move)
    else:
        replies.ask(actor, move)
    return None


def _ask(actor: Actor, move: Move) -> None:
    replies.ask(actor, move, players_to_choose(actor, actor.here, move))


def players_to_choose(actor: Participant, to: Recipient, move: Move) -> Keyboard:
    """Returns a button for each player on offer, if the move's next slot takes a player."""
    if not isinstance(move.next_slot, PlayerSlot):
        return []
    table, is_command = actor.table, menu.for_verb(move.verb)
    seats, stamp = actor.other_players, ""
    if not is_command:
        sitting, number = actor.seated()
        seats, stamp = _options(sitting.match, number, move), move_stamp(table, sitting.match.step)
    choices: dict[str, object] = {table.names[seat]: seat for seat in seats}
    if isinstance(move.next_slot, AnyoneSlot):
        choices |= {each.shown: to.render(each.shown) for each in (*table.queue, *table.watchers)}
    button = at_table if is_command else game_move
    return rows(
        [
            button(to, table, label, move.then(value).spell(table.tags), stamp)
            for label, value in choices.items()
        ]
    )


def _options(match: Match, number: int, move: Move) -> Options:
    """Returns the choices for the move's next slot, or none if the game has since moved on."""
    try:
        return match.check(number, move)
    except Refusal:
        return {}


def check(actor: Actor, move: Move) -> None:
    """Refuses a command or a move that the actor cannot make now. It changes nothing."""
    if command := menu.for_verb(move.verb):
        command.needs.require(actor)
    elif not move.verb.preference:
        _check_move(actor, move)


def _check_move(actor: Actor, move: Move) -> Options:
    """Refuses a game's move that cannot be made now, or returns the choices for its next slot."""
    Needs(PLAYING).require(actor)
    sitting, number = actor.seated()
    seat, game = sitting.table.seats[number], sitting.game
    footers.refuse_if_parked(sitting)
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


def _take_turn(sitting: Sitting, verb: Verb) -> None:
    if sitting.last_answer:
        last, next_step = sitting.last_answer
        if not (sitting.match.step == next_step and last.repeats and verb.repeats):
            raise PrivateRefusal(phrase("One turn to a message: I took only the first."))
    sitting.last_answer = verb, sitting.match.step + 1


def filled_in(actor: Actor, move: Move) -> Move:
    """Takes a game's move past any step that has one choice, or that was answered already."""
    options = _check_move(actor, move)
    if move.complete:
        return move
    card = questions.card_in_mind(actor)
    if isinstance(move.next_slot, CardSlot) and card in options and move.args:
        move, options = move.step(card, options)
    return past_forced_steps(move, options)


def only_move(actor: Actor) -> Move | None:
    """Returns the answer to a prompt that leaves no choice."""
    verbs = [verb for verb in actor.answers if verb.listed]
    with suppress(Refusal):
        if len(verbs) == 1 and (move := filled_in(actor, verbs[0]())).complete:
            return move
    return None


def comes_back(actor: Actor) -> bool:
    """Brings an away sender back, and returns True. Their move was for an old prompt: drop it."""
    sitting, number = actor.sitting, actor.seat
    if not sitting or number is None or not sitting.table.running:
        return False
    if is_away := sitting.table.seats[number].away:
        moved_on = phrase("Welcome back! I haven't made that move, in case play has moved on.")
        replies.answer_privately(actor, moved_on)
        membership.attend(sitting, sitting.table.seats[number], Change.RETURNS)
    return is_away


def _move(actor: Actor, move: Move) -> None:
    if comes_back(actor):
        return
    move = filled_in(actor, move)
    sitting, number = actor.seated()
    seat = sitting.table.seats[number]
    answers_prompt = move.verb in actor.answers
    if move.complete:
        if answers_prompt:
            _take_turn(sitting, move.verb)
        if sitting.table.is_kind and move.remark:
            replies.answer_privately(actor, wording.NO_OWN_WORDS)
            move = move.without_remark
        seat.missed, seat.stood_in = 0, []
        turns.make(sitting, number, move)
        goes_on = move.verb.repeats and move.verb in actor.answers
        seat.turns += not (goes_on or move.verb.personal)
    elif seat.wait and answers_prompt:
        ask_about_prompt(actor, move)
    else:
        _ask(actor, move)


def ask_about_prompt(actor: Actor, move: Move) -> None:
    sitting, number = actor.seated()
    questions.keep_draft(actor, move)
    questions.drop(actor, SUGGESTION)
    footer = footers.for_seat(sitting, number, move)
    if panel := actor.via.panel:
        panel.post(
            "", Urgency.NOW, group.panel_for_words(panel, footer) if move.wants_words else footer
        )
        return
    if actor.group:
        note = sitting.to_seat(number).post("", Urgency.NOW, footer)
    else:
        note = replies.show(actor, footer)
    timers.stop_until_sent(sitting, number, note)
