"""From a button's data to a command. The data may be stale, repeated, or made up."""

import re
from collections.abc import Sequence
from dataclasses import replace

from facedown.core.language.noise import tidy
from facedown.core.language.phrases import phrase
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Refusal
from facedown.core.language.verbs import Move
from facedown.core.session.commands.at_table import HAND
from facedown.core.session.context import drafts
from facedown.core.session.context.sender import Sender
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.hearing import threads
from facedown.core.session.hearing.dispatch import ask_about_prompt, comes_back, filled_in, perform
from facedown.core.session.hearing.sentences import guard
from facedown.core.session.inputs import Pressed
from facedown.core.session.presenters import choices, keyboards, paging
from facedown.core.session.records.notes import Urgency
from facedown.core.session.showing import footers, replies

_DATA = re.compile(
    r"!(?P<anywhere>(?:new|rules|join|sit|use|lang)\b.*)"
    r"|(?P<code>[A-Z]{5})\.(?P<stamp>\w+) ?(?P<hosts>!)?(?P<rest>.*)"
)
STALE = phrase("That button is out of date.")


def table_named(data: str) -> str:
    found = _DATA.fullmatch(data[:64])
    return found["code"] or "" if found else ""


def hear(sender: Sender, heard: Pressed) -> None:
    try:
        if heard.command:
            _run_control(sender, heard)
        else:
            _follow(sender, heard.data, heard.args)
    except Refusal as refusal:
        sender.was_refused = True
        sender.popup.append(refusal.text)


def _with_args(sender: Sender, move: Move, args: Sequence[str]) -> Move:
    """Each argument is read by its own slot, so none can be taken for another command."""
    for arg in args:
        if not (slot := move.next_slot):
            raise Refusal(STALE)
        tags = sender.sitting.table.tags if sender.sitting else ()
        move = move.then(slot.read(Reader(" ".join(tidy(arg).split())), tags))
    return move


def _run_control(sender: Sender, heard: Pressed) -> None:
    """A control on the page sends a command as data, with its table."""
    sitting = sender.sitting
    if heard.table and not (sitting and sitting.table.code == heard.table):
        raise Refusal(STALE)
    if heard.data and not (sitting and heard.data in _stamps(sitting)):
        raise Refusal(STALE)
    sender.chose = bool(heard.table)
    if heard.command == threads.YES.name:
        return threads.agree(sender)
    if heard.command == threads.NO.name:
        return threads.decline(sender)
    if not (move := drafts.recall(sender, heard.command, is_the_hosts=True)):
        raise Refusal(STALE)
    return perform(sender, _with_args(sender, move, heard.args))


def _follow(sender: Sender, data: str, words: Sequence[str]) -> None:
    found = _DATA.fullmatch(data) if len(data) <= 64 and data.isprintable() else None
    if not found:
        raise Refusal(STALE)
    if sender.group and found["rest"] == HAND.name:
        sender.pinned = ""  # Any board opens the presser's own hand.
    elif not found["anywhere"]:
        table = sitting.table if (sitting := sender.sitting) else None
        if not table or table.code != found["code"]:
            raise Refusal(STALE)
        if (prompt := sender.prompt_id) and found["stamp"] == f"p{prompt}" and not table.parked:
            return _answer_prompt(sender, found["rest"].split(), words)
        if found["stamp"].startswith("p") and comes_back(sender):
            return None
        if found["stamp"] not in _stamps(sender.at_table()):
            raise Refusal(STALE)
        if sender.group and _is_beside(sender):
            sender.pinned = ""  # A rematch or a lobby is for all of a group's tables alike.
    command = found["anywhere"] or found["rest"]
    is_the_hosts = bool(found["anywhere"] or found["hosts"])
    if not (move := drafts.recall(sender, command, is_the_hosts=is_the_hosts)):
        raise Refusal(STALE)
    return perform(sender, move)


def _stamps(sitting: Sitting) -> list[str]:
    stamps = [keyboards.deal_stamp(sitting.table), keyboards.computers_stamp(sitting.table)]
    return (
        [*stamps, keyboards.move_stamp(sitting.table, sitting.match.step)]
        if sitting.table.running
        else stamps
    )


def _is_beside(sender: Sender) -> bool:
    """Their seat is at another of the group's tables."""
    beside = sender.context.beside(sender.at_table().table)
    return any(table.held_by(sender.person.id) is not None for table in beside)


def _open_page(sender: Sender, page: str) -> None:
    if move := drafts.unfinished_answer(replace(sender, group=None)):
        drafts.keep(sender, move)
        footer = footers.for_seat(*sender.seated(), move, page=page)
    else:
        footer = footers.for_seat(*sender.seated(), page=page)
    if sender.panel:
        sender.panel.post("", Urgency.NOW, footer)
    else:
        replies.show(sender, footer)


def _answer_prompt(sender: Sender, path: list[str], words: Sequence[str]) -> None:
    if sender.group and not sender.panel:
        raise Refusal(STALE)
    if not path:
        sender.thread.draft = None
        return replies.show_footer(sender)
    if path[0].startswith(paging.PAGE):
        return _open_page(sender, path[0].removeprefix(paging.PAGE))
    sitting, seat = sender.seated()
    answer = choices.follow(path, sitting.match.prompt(seat).moves, sitting.table.tags)
    if not answer:
        # The prompt is still open, but another player's move has changed its choices.
        replies.show_footer(sender)
        raise Refusal(STALE)
    move = filled_in(sender, answer.move) if answer.move.next_slot else answer.move
    if words and move.wants_words:
        move = _with_args(sender, move, words)
        if guard.has_risky_remark(sender, move):
            return replies.suggest(sender, [move])
    # Typing may stop short of an optional slot. Tapping is always offered it.
    if move.next_slot and sitting.match.check(seat, move) and not answer.skips_the_rest:
        return ask_about_prompt(sender, move)
    return perform(sender, move)
