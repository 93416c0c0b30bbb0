"""Messages and polls, as Matrix events."""

import re
from collections.abc import Mapping, Sequence
from html import escape, unescape
from typing import Any
from urllib.parse import unquote

from nio import MatrixRoom

from facedown import Button, Card, Message, Span

POLL, VOTE = "org.matrix.msc3381.poll.start", "org.matrix.msc3381.poll.response"
MOST_ANSWERS = 20
_TEXT = "org.matrix.msc1767.text"
_OURS = "facedown:"
"""The prefix of each poll answer's id, which tells our polls from anyone else's."""
_PILL = re.compile(r"""href=["']https://matrix\.to/#/((?:@|%40)[^"'?]+)[^<>]*>([^<>]+)</a>""")


def _plain(span: Span) -> str:
    if span.kind == "card":
        return Card.named(span.text).symbol
    return f"{span.text} " if span.kind == "flourish" else span.text


def _html(line: Sequence[Span]) -> str:
    pieces = (
        f'<a href="https://matrix.to/#/{escape(span.address)}">{escape(span.text)}</a>'
        if span.kind == "mention"
        else escape(_plain(span))
        for span in line
    )
    return ("<b>{}</b>" if line and line[0].kind == "flourish" else "{}").format("".join(pieces))


def reference(event_id: str, content: Mapping[str, Any]) -> str:
    """Returns a message's id, and its thread's if it has one, so that the answer can go there."""
    match content.get("m.relates_to"):
        case {"rel_type": "m.thread", "event_id": str(thread)}:
            return f"{event_id} {thread}"
    return event_id


def _relation(reference: str) -> dict[str, Any]:
    event_id, _, thread = reference.partition(" ")
    in_thread = {"rel_type": "m.thread", "event_id": thread} if thread else {}
    relation = {"m.in_reply_to": {"event_id": event_id}, **in_thread}
    return {"m.relates_to": relation} if reference else {}


def text(message: Message) -> dict[str, Any]:
    lines = message.lines
    mentioned = {span.address for line in lines for span in line if span.kind == "mention"}
    return _relation(message.answers) | {
        "msgtype": "m.notice" if message.silent else "m.text",
        "body": "\n".join("".join(map(_plain, line)) for line in lines),
        "format": "org.matrix.custom.html",
        "formatted_body": "<br>".join(map(_html, lines)),
        # Even when it is empty, this stops a player's "@room" from ringing everyone.
        "m.mentions": {"user_ids": sorted(mentioned)},
    }


def poll(question: str, buttons: Sequence[Button]) -> dict[str, Any]:
    answers = [
        {"id": _OURS + each.data, _TEXT: each.card.symbol if each.card else each.label}
        for each in buttons
    ]
    kind = "org.matrix.msc3381.poll.disclosed"
    start = {"question": {_TEXT: question}, "kind": kind, "max_selections": 1, "answers": answers}
    return {POLL: start, _TEXT: question}


def pressed(content: Mapping[str, Any]) -> str | None:
    """Returns the button's data, if the event is a vote in one of our polls."""
    match content.get(VOTE):
        case {"answers": [str(answer)]} if answer.startswith(_OURS):
            return answer.removeprefix(_OURS)
    return None


def said(content: Mapping[str, Any]) -> str | None:
    """Returns the typed text without quoted lines. None for an edit, which would repeat a move."""
    match content:
        case {"m.relates_to": {"rel_type": "m.replace"}}:
            return None
        case {"msgtype": "m.text", "body": str(body)}:
            return "\n".join(line for line in body.split("\n") if line[:2] != "> ").strip()
    return None


def mentions(content: Mapping[str, Any], room: MatrixRoom) -> list[tuple[str, str]]:
    """Returns each mentioned name with its account, since members may share a display name."""
    html = str(content.get("formatted_body", "")).rpartition("</mx-reply>")[2]
    if links := _PILL.findall(html):
        return [(unescape(shown), unquote(account)) for account, shown in links]
    match content.get("m.mentions"):
        case {"user_ids": [*accounts]}:
            members = (room.users[id] for id in map(str, accounts) if id in room.users)
            return [(each.name, each.user_id) for each in members]
    return []


def command(text: str, mentioned: Sequence[tuple[str, str]], bot: str) -> tuple[str, bool] | None:
    """Returns a group's message as a /command and whether it names the bot, or None for talk."""
    for name in [shown for shown, account in mentioned if account == bot]:
        if found := re.fullmatch(
            rf"@?{re.escape(name.lstrip('@'))}[:,]?\s+!?(.+)", text, re.DOTALL
        ):
            return f"/{found[1]}", True
    return (f"/{text[1:]}", False) if text.startswith("!") else None
