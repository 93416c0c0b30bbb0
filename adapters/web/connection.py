"""One open page: the frames that it sends, and the updates that are pushed to it."""

import asyncio
from contextlib import aclosing, suppress
from dataclasses import dataclass, replace
from typing import Annotated

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import BaseModel, Field, ValidationError
from pydantic_core import to_json

from facedown import DECK, Host, Peeked, Pressed, Said
from facedown.adapters.web.handover import Handovers
from facedown.adapters.web.markup import Markup

Code = Annotated[str, Field(pattern="^([A-Z]{5})?$")]


class Look(BaseModel):
    """A read-only query for a table's invitation, or for the clues about one seat."""

    code: Code = ""
    seat: int | None = Field(None, ge=0)


class Frame(BaseModel):
    """A message from the page, with one of `say`, `press`, `command`, `look`, `link` and `ping`."""

    id: str = Field(min_length=1, max_length=64)
    table: Code = ""
    """The table that `say` or `command` is for."""
    say: str = ""
    """What was typed in the text box."""
    press: str = ""
    """The data of the choice that was tapped. `args` may complete it with free text or cards."""
    command: str = Field("", pattern="^[a-z]{0,16}$")
    stamp: str = ""
    """With `command`: identifies the deal on screen, so that a tap from an older one is refused."""
    args: list[Annotated[str, Field(max_length=1600)]] = Field([], max_length=len(DECK))
    look: Look | None = None
    link: bool = False
    """True to ask for a link that opens this person's seats in another browser."""
    ping: bool = False


@dataclass
class Connection:
    socket: web.WebSocketResponse
    who: Peeked
    token: str
    host: Host
    markup: Markup
    handovers: Handovers
    _has_record: bool = False
    """True with a name or a table. A link needs one, or fresh cookies could fill the database."""

    async def serve(self, after: int) -> None:
        pushing = asyncio.create_task(self._push(after))
        try:
            with suppress(ConnectionError):
                await self._listen()
        finally:
            pushing.cancel()

    async def _send(self, frame: object) -> None:
        await self.socket.send_frame(to_json(frame), WSMsgType.TEXT)

    async def _push(self, after: int) -> None:
        """Streams the host's frames. The games and labels are resent only for a new language."""
        language = None
        try:
            with suppress(ConnectionError):
                async with aclosing(self.host.follow_page(self.who, after)) as frames:
                    async for frame in frames:
                        if account := frame.get("account"):
                            self._has_record = bool(account["name"] or account["tables"])
                        if "language" not in frame:
                            await self._send(frame)
                        elif frame["language"] == language:
                            await self._send({**frame, "games": None})
                        else:
                            language = frame["language"]
                            await self._send({**frame, "wording": self.markup.wording(language)})
        except Exception:
            await self.socket.close(code=WSCloseCode.INTERNAL_ERROR)
            raise
        await self.socket.close(code=WSCloseCode.TRY_AGAIN_LATER)

    async def _listen(self) -> None:
        async for received in self.socket:
            try:
                frame = Frame.model_validate_json(
                    received.data if received.type is WSMsgType.TEXT else ""
                )
            except ValidationError:
                await self.socket.close(
                    code=WSCloseCode.UNSUPPORTED_DATA, message=b"Not a frame of ours."
                )
                return
            await self._send({"ack": frame.id, **await self._answer(frame)})

    async def _answer(self, frame: Frame) -> dict[str, object]:
        who = self.who
        if frame.ping:
            return {}
        if frame.look:
            return {"found": await self.host.look_up(who, frame.look.code, frame.look.seat)}
        if frame.link:
            return {"link": await self.handovers.offer(self.token) if self._has_record else ""}
        heard: Said | Pressed = Said(who.sender, frame.say, table=frame.table)
        if frame.press:
            heard = Pressed(who.sender, frame.press, args=frame.args)
        elif command := frame.command:
            heard = Pressed(
                who.sender, frame.stamp, command=command, args=frame.args, table=frame.table
            )
        receipt = await self.host.hear(
            replace(heard, origin=who.origin, language=who.language, id=f"{who.sender}/{frame.id}")
        )
        return {"popup": receipt.text, "refused": receipt.is_refused, "goes_to": receipt.goes_to}
