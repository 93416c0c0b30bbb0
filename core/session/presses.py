"""From a button's data to a command. The data may be stale, repeated, or made up."""

import re

from facedown.core.language.parsing import Vocabulary
from facedown.core.language.reader import Reader
from facedown.core.language.verbs import Refusal, Unreadable
from facedown.core.session import keyboards
from facedown.core.session.performing import ask_about_prompt, perform
from facedown.core.session.visit import Visit

_DATA = re.compile(
    r"!(?P<anywhere>(?:new|rules)\b.*)|(?P<code>[A-Z]{5})\.(?P<stamp>\w+) ?(?P<rest>.*)"
)
STALE = "That button is out of date."


def press(visit: Visit, data: str, vocabulary: Vocabulary) -> None:
    try:
        _follow(visit, data, vocabulary)
    except Refusal as refusal:
        visit.popup.append(str(refusal))


def _follow(visit: Visit, data: str, vocabulary: Vocabulary) -> None:
    found = _DATA.fullmatch(data) if len(data) <= 64 and data.isprintable() else None
    if not found:
        raise Refusal(STALE)
    table = visit.found.table if visit.found else None
    if not found["anywhere"]:
        if not table or table.code != found["code"]:
            raise Refusal(STALE)
        if visit.prompt_id and found["stamp"] == f"p{visit.prompt_id}" and not table.parked:
            return _answer_prompt(visit, found["rest"].split())
        if found["stamp"] not in keyboards.stamps(table):
            raise Refusal(STALE)
    try:
        move = vocabulary.parse(
            Reader(found["anywhere"] or found["rest"]), table.names if table else ()
        )
    except Unreadable:
        raise Refusal(STALE) from None
    return perform(visit, move)


def _answer_prompt(visit: Visit, path: list[str]) -> None:
    if visit.group:
        raise Refusal(STALE)
    if not path:
        visit.person.profile.draft = None
        return visit.show_foot()
    match, finished = visit.sitting.match, len(path) > 1 and path[-1] == keyboards.FINISH
    move = keyboards.follow(path[:-1] if finished else path, match.prompt(visit.seat).moves)
    if not move:
        raise Refusal(STALE)
    # Typing may stop short of an optional slot. Tapping is always offered it.
    if match.check(visit.seat, move) and not finished:
        return ask_about_prompt(visit, move)
    return perform(visit, move)
