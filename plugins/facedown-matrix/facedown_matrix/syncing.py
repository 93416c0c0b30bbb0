"""The parts of handling a sync that nio leaves out."""

from nio import AsyncClient, Event, RoomInfo, RoomMemberEvent, SyncResponse

from facedown import Misconfigured
from facedown_matrix.errors import checked

PAGE, MOST_PAGES = 500, 20
_KEYS_LOST = (
    "this token's encryption keys are not in FACEDOWN_MATRIX_KEYS. Put that folder back, or log in "
    "again for a new FACEDOWN_MATRIX_TOKEN"
)


async def refill_keys(client: AsyncClient, news: SyncResponse) -> None:
    """Uploads more one-time keys. Each device that starts to encrypt for the bot uses one up."""
    left = news.device_key_count.signed_curve25519 or 0
    if left and not client.olm.account.shared:
        raise Misconfigured(_KEYS_LOST)
    client.olm.uploaded_key_count = left  # nio would ignore a count of 0.
    if client.should_upload_keys:
        checked(await client.keys_upload())


def creators_in(info: RoomInfo) -> set[str]:
    """Returns the creators of a version 12+ room, who outrank everyone but have no power level."""
    for event in (*info.state, *info.timeline.events):
        match event.source:
            case {"type": "m.room.create", "content": {"room_version": str(version)} as content}:
                if version.isdecimal() and int(version) >= 12:
                    return {event.source["sender"], *content.get("additional_creators", ())}
    return set()


async def whole_timeline(
    client: AsyncClient, room_id: str, info: RoomInfo, since: str
) -> list[Event]:
    """A sync has only a room's latest events, so this fetches any others since the last one."""
    events, start = list(info.timeline.events), info.timeline.prev_batch
    for _ in range(MOST_PAGES if info.timeline.limited else 0):
        page = checked(await client.room_messages(room_id, start, since, limit=PAGE))
        events[:0], start = reversed(page.chunk), page.end
        if not (page.chunk and start):
            break
    return [event for event in events if isinstance(event, Event)]


def place_of_join(timeline: list[Event], user: str) -> int:
    """Returns the index of the user's latest join, or 0. A rename only looks like a join."""
    joins = (
        place
        for place, event in enumerate(timeline)
        if isinstance(event, RoomMemberEvent) and event.state_key == user
        if event.membership == "join" != event.prev_membership
    )
    return max(joins, default=0)
