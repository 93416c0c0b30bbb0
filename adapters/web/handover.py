"""One-time links that open a person's seats in another browser.

A person is identified by their cookie's token. The database holds only a hash of it, so a backup
opens nobody's seat. To keep that true, a link holds the token XORed with a random pad, and the
database holds only the pad, until the link is used.
"""

import asyncio
import secrets
import time
from hashlib import sha256

from facedown import Host

LINK_SECONDS = 3600


def address_of(token: str) -> str:
    return sha256(token.encode()).hexdigest()[:32]


def _masked(data: bytes, pad: bytes) -> bytes:
    return bytes(a ^ b for a, b in zip(data, pad, strict=True))


class Handovers:
    def __init__(self, host: Host) -> None:
        self._host, self._taking = host, asyncio.Lock()

    async def offer(self, token: str) -> str:
        """Returns a link that cancels any earlier one. Previews never send its #fragment key."""
        address, pad = address_of(token), secrets.token_bytes(len(token))
        await self._host.remember(address, f"{time.time() + LINK_SECONDS:.0f} {pad.hex()}")
        return f"{self._host.public_url}/#seat={address}-{_masked(token.encode(), pad).hex()}"

    async def take(self, key: bytes) -> str | None:
        """Uses up a link's key and returns its token, or None if the key is wrong or expired."""
        address, _, masked = key.decode("ascii", "replace").partition("-")
        async with self._taking:
            try:
                expires, pad = (await self._host.recall(address)).split()
                token = _masked(bytes.fromhex(masked), bytes.fromhex(pad)).decode()
            except ValueError:
                return None
            if address_of(token) != address or float(expires) < time.time():
                return None
            await self._host.remember(address, "")
        return token
