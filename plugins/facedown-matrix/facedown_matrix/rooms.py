"""Which room is a person's private chat."""

import asyncio

from nio import AsyncClient, EnableEncryptionBuilder, MatrixRoom, RoomPreset, RoomPutStateResponse

from facedown import Host, Unreachable
from facedown_matrix.errors import checked

_HISTORY, _FROM_INVITATION = "m.room.history_visibility", {"history_visibility": "invited"}


def is_private(room: MatrixRoom, user: str) -> bool:
    """True for a room of only the bot and `user`, unless it has a name or is open to others."""
    is_closed = room.join_rule == "invite" and room.history_visibility != "world_readable"
    return is_closed and not room.name and room.users.keys() == {room.own_user_id, user}


class PrivateRooms:
    def __init__(self, client: AsyncClient, host: Host, *, encrypts: bool) -> None:
        self._client, self._host, self._encrypts = client, host, encrypts
        self._known: dict[str, str] = {}
        self._creating = asyncio.Lock()

    async def current(self, user: str) -> str:
        return self._known.get(user) or await self._host.recall(user)

    async def _keeps_secrets(self, room: MatrixRoom) -> bool:
        """Hides the room's hands from later invitees if need be. Returns True if it is usable."""
        if room.encrypted or room.history_visibility != "shared":
            return self._encrypts or not room.encrypted
        changed = await self._client.room_put_state(room.room_id, _HISTORY, _FROM_INVITATION)
        if is_changed := isinstance(changed, RoomPutStateResponse):
            room.history_visibility = "invited"
        return is_changed

    async def offer(self, user: str, room: MatrixRoom) -> None:
        """Makes the room where `user` has just written their private chat, if it is safe."""
        if await self._keeps_secrets(room):
            await self._use(user, room.room_id)

    async def _use(self, user: str, room_id: str) -> None:
        self._known[user] = room_id
        if await self._host.recall(user) != room_id:
            await self._host.remember(user, room_id)

    async def of(self, user: str) -> str:
        """Returns the room where `user` last wrote, if it is still private, or else a new room."""
        rooms = self._client.rooms
        room = rooms.get(await self.current(user))
        if room and is_private(room, user) and await self._keeps_secrets(room):
            return str(room.room_id)
        async with self._creating:
            await self._use(user, room_id := await self._create(user))
        # nio can encrypt for a room only once a sync has brought its members.
        while not (room_id in rooms and user in rooms[room_id].users):
            await asyncio.sleep(0.05)
        return room_id

    async def _create(self, user: str) -> str:
        client, state = self._client, [{"type": _HISTORY, "content": _FROM_INVITATION}]
        before = set(checked(await client.joined_rooms()).rooms)
        made = await client.room_create(
            is_direct=True,
            preset=RoomPreset.trusted_private_chat,
            invite=[user],
            initial_state=state + [EnableEncryptionBuilder().as_dict()] * self._encrypts,
        )
        try:
            return str(checked(made).room_id)
        except Unreachable:
            # If the user blocks invitations, the server still makes the room but withholds its id.
            for room_id in set(checked(await client.joined_rooms()).rooms) - before:
                if len(checked(await client.joined_members(room_id)).members) == 1:
                    await client.room_leave(room_id)
            raise
