"""From what Meta posts to the host's inputs. One post may hold many messages and statuses."""

from collections.abc import Iterator, Mapping
from typing import Any

from facedown import Host, Pressed, Said
from facedown_whatsapp.errors import meaning

_MEDIA = ("image", "video", "document", "audio", "sticker", "location", "contacts")
_START = ("start", "unstop")


def _values(post: Mapping[str, Any], number_id: str) -> Iterator[Mapping[str, Any]]:
    """Yields this number's message events. An app may have other numbers and subscriptions."""
    for change in (
        change for entry in post.get("entry", ()) for change in entry.get("changes", ())
    ):
        match change:
            case {"field": "messages", "value": {"metadata": {"phone_number_id": id}} as value}:
                if id == number_id:
                    yield value


def _input(message: Mapping[str, Any], names: Mapping[str, str]) -> Said | Pressed | None:
    """Returns None for a reaction, an edit or a notice, none of which asks for anything."""
    # Meta omits the number once its owner has a username, but never the user id.
    sender = message.get("from_user_id") or message.get("from")
    if not sender or "group_id" in message:
        return None
    name = names.get(sender) or names.get(message.get("from", ""), "")
    about: dict[str, Any] = {"id": message["id"], "name": name, "handle": message.get("from", "")}
    match message:
        case {"type": "text", "text": {"body": str(text)}}:
            opts_in = text.strip(" .!\n").lower() in _START
            return Said(sender, "start" if opts_in else text, opts_in=opts_in, **about)
        case {"interactive": {"button_reply": {"id": id}} | {"list_reply": {"id": id}}}:
            return Pressed(sender, id, **about)
        case {"type": "button", "button": {"text": str(label)}}:
            # This is a button on the template. "Stop" must be obeyed, and any other is a hello.
            return Said(sender, "stop" if "stop" in label.lower() else "hello", **about)
        case {"type": kind} if kind in _MEDIA:
            caption = message[kind].get("caption", "") if kind in _MEDIA[:3] else ""
            return Said(sender, caption, **about)
    return None


async def take(post: Mapping[str, Any], number_id: str, host: Host) -> None:
    for value in _values(post, number_id):
        names = {
            contact[key]: contact.get("profile", {}).get("name", "")
            for contact in value.get("contacts", ())
            for key in contact.keys() & {"wa_id", "user_id"}
        }
        for message in sorted(value.get("messages", ()), key=lambda each: int(each["timestamp"])):
            if heard := _input(message, names):
                await host.hear(heard)
        for status in value.get("statuses", ()):
            if status["status"] == "failed":
                error = (status.get("errors") or [{}])[0]
                await host.bounced(status["id"], meaning(error.get("code")))
