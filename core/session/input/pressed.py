"""Turning a button's data, or a pick, into a command. The data may be stale, repeated or forged."""

import re
from collections.abc import Sequence
from dataclasses import replace

from facedown.core.language.noise import tidy
from facedown.core.language.phrases import phrase
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Refusal
from facedown.core.language.slots import RestSlot
from facedown.core.language.verbs import Move, Verb
from facedown.core.session.commands.command import PLAYING, Needs
from facedown.core.session.commands.looking import HAND
from facedown.core.session.context import questions
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.questions import DRAFT
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.input import guard, intents
from facedown.core.session.input.dispatch import (
    Result,
    ask_about_prompt,
    comes_back,
    filled_in,
    perform,
)
from facedown.core.session.input.intents import NO, YES, Agree, Decline
from facedown.core.session.platforms import Pressed, Receipt, receipt
from facedown.core.session.presenters import group, keyboards, private
from facedown.core.session.records.notes import Urgency
from facedown.core.session.views import building, footers, replies

_DATA = re.compile(
    r"!(?P<anywhere>(?:new|rules|join|sit|use|lang)\b.*)"
    r"|(?P<code>[A-Z]{5})\.(?P<stamp>\w+) ?(?P<hosts>!)?(?P<rest>.*)"
)
STALE = phrase("That button is out of date.")


def table_named(data: str) -> str:
    found = _DATA.fullmatch(data[:64])
    return found["code"] or "" if found else ""


def hear(actor: Actor, heard: Pressed) -> Result:
    # Any board of a group opens the presser's own hand.
    opens_hand = bool(actor.group) and heard.data.endswith((f" !{HAND.name}", f" {HAND.name}"))
    try:
        if opens_hand:
            return Result(perform(actor.at(), HAND()), opens_panel=True)
        if heard.command:
            return Result(_run_control(actor.naming(heard.table) if heard.table else actor, heard))
        return Result(_follow(actor, heard.data, heard.args))
    except Refusal as refusal:
        assert actor.via.popup
        actor.via.popup.post(refusal.text, Urgency.NOW)
        return Result(actor, is_refused=True)


def _with_args(actor: Actor, move: Move, args: Sequence[str]) -> Move:
    """Adds `args` to the move. Each is read by its slot alone, so none can become a command."""
    for arg in args:
        if not (slot := move.next_slot):
            raise Refusal(STALE)
        move = move.then(slot.read(Reader(" ".join(tidy(arg).split())), actor.tags))
    return move


def _run_control(actor: Actor, heard: Pressed) -> Actor:
    """Runs a command from a control on the page, which sends its name, arguments and table."""
    if heard.table and actor.code != heard.table:
        raise Refusal(STALE)
    if heard.data and not (actor.sitting and heard.data in _stamps(actor.sitting)):
        raise Refusal(STALE)
    if heard.command in (YES.name, NO.name):
        return intents.execute(actor, Agree() if heard.command == YES.name else Decline())
    if not (move := questions.recall(actor, heard.command, is_the_hosts=True)):
        raise Refusal(STALE)
    return perform(actor, _with_args(actor, move, heard.args))


def _follow(actor: Actor, data: str, args: Sequence[str]) -> Actor:
    found = _DATA.fullmatch(data) if len(data) <= 64 and data.isprintable() else None
    if not found:
        raise Refusal(STALE)
    if not found["anywhere"]:
        if actor.code != found["code"]:
            raise Refusal(STALE)
        if (wait := actor.wait) and found["stamp"] == f"p{wait.id}" and not actor.table.parked:
            _answer_prompt(actor, found["rest"].split(), args)
            return actor
        if found["stamp"].startswith("p") and comes_back(actor):
            return actor
        if found["stamp"] not in _stamps(actor.at_table()):
            raise Refusal(STALE)
        if actor.group and _is_beside(actor):
            actor = actor.at()  # A rematch or a lobby is for all of a group's tables alike.
    command = found["anywhere"] or found["rest"]
    is_the_hosts = bool(found["anywhere"] or found["hosts"])
    if not (move := questions.recall(actor, command, is_the_hosts=is_the_hosts)):
        raise Refusal(STALE)
    return perform(actor, move)


def _stamps(sitting: Sitting) -> list[str]:
    stamps = [keyboards.deal_stamp(sitting.table), keyboards.computers_stamp(sitting.table)]
    return (
        [*stamps, keyboards.move_stamp(sitting.table, sitting.match.step)]
        if sitting.table.running
        else stamps
    )


def _is_beside(actor: Actor) -> bool:
    """True if the presser's seat is at another of the group's tables."""
    beside = actor.at_table().beside
    return any(table.held_by(actor.person.id) is not None for table in beside)


def _open_page(actor: Actor, page: str) -> None:
    if move := questions.unfinished_answer(replace(actor, group=None)):
        questions.keep_draft(actor, move)
    footer = footers.for_seat(*actor.seated(), move, page=page)
    if actor.via.panel:
        actor.via.panel.post("", Urgency.NOW, footer)
    else:
        replies.show(actor, footer)


def _answer_prompt(actor: Actor, path: list[str], args: Sequence[str]) -> None:
    """Follows a prompt's button. `args` come from the page: free words, or a set of cards."""
    if actor.group and not actor.via.panel:
        raise Refusal(STALE)
    if not path:
        questions.drop(actor, DRAFT)
        return replies.show_footer(actor)
    if path[0].startswith(private.PAGE):
        return _open_page(actor, path[0].removeprefix(private.PAGE))
    sitting, seat = actor.seated()
    answer = keyboards.follow(path, sitting.match.prompt(seat).moves, sitting.table.tags)
    if not answer:
        # The prompt is still open, but another player's move has changed its choices.
        replies.show_footer(actor)
        raise Refusal(STALE)
    move = answer.move
    if args and move.next_slot and move.next_slot.is_set:
        perform(actor, _with_args(actor, move, args))
        return None
    move = filled_in(actor, move) if move.next_slot else move
    if args and move.wants_words:
        move = _with_args(actor, move, args)
        if guard.has_risky_remark(actor, move):
            return replies.suggest(actor, [move])
    # A typed move may stop short of an optional slot, but buttons always offer that slot.
    skips = answer.skips_the_rest or (move.complete and move.wants_words and sitting.table.is_kind)
    if move.next_slot and sitting.match.check(seat, move) and not skips:
        return ask_about_prompt(actor, move)
    perform(actor, move)
    return None


FACEDOWN = Verb(
    group.PICK_COMMAND,
    RestSlot(phrase("Which pick?")),
    help=phrase("Make a move picked in private."),
)


def peek(actor: Actor) -> Receipt:
    if refusal := Needs(PLAYING).unmet(actor):
        return receipt(actor.here.render(refusal))
    sitting, number = actor.seated()
    if sitting.table.parked:
        return receipt(actor.here.render(footers.parked(sitting)))
    return group.peek(actor.here, building.for_seat(sitting, number), sitting.match.seed)


def unseal(actor: Actor, code: str) -> Move:
    if actor.prompt:
        view = building.for_seat(*actor.seated())
        if move := group.sealed_picks(view, actor.at_table().match.seed).get(code):
            return move
    raise Refusal(phrase("That pick is out of date."))
