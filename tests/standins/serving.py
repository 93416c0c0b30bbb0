"""What the stand-in servers share: a loopback port, injected faults, and posting to the host."""

import asyncio
import itertools
import socket

import aiohttp
from aiohttp import web


class StandIn:
    def __init__(self, *hosts):
        self.hosts = itertools.cycle(hosts)
        """Where the host's processes listen. Requests go to each in turn."""
        self.fault = lambda to, text: None
        """Called for each send. It may return a response to give instead, or a `Silence`."""
        self.called_as = None
        """The name by which the latest send reached this server."""

    async def __aenter__(self):
        app = web.Application()
        app.add_routes(self.routes())
        self._runner = web.AppRunner(
            app, access_log=None, shutdown_timeout=0.01, handler_cancellation=True
        )
        await self._runner.setup()
        listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        await web.SockSite(self._runner, listener, backlog=1024).start()
        self.client = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        return self

    async def __aexit__(self, *_):
        await self.client.close()
        await self._runner.cleanup()

    def fail(self, *responses, to=None):
        """Answer the next sends, or the next to one address, with these."""
        waiting = list(responses)
        self.fault = lambda at, text: waiting.pop(0) if waiting and to in (None, at) else None

    async def unless_faulty(self, request, to, text, deliver):
        self.called_as, fault = request.url.host, self.fault(to, text)
        if not isinstance(fault, Silence):
            return deliver() if fault is None else fault
        if fault.delivers:
            deliver()
        await asyncio.sleep(fault.seconds)
        request.transport.abort()
        return web.Response()


class Silence:
    """No answer at all, whether or not the message went out."""

    def __init__(self, *, delivers, seconds=0):
        self.delivers, self.seconds = delivers, seconds
