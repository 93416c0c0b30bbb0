"""The real `facedown` program, in a process of its own."""

import asyncio
import os
import subprocess
import sys
from contextlib import suppress

import aiohttp

from facedown.program.ports import free_port

COMMAND = [sys.executable, "-m", "facedown"]


def environment(settings):
    ours = {f"FACEDOWN_{name.upper()}": str(value) for name, value in settings.items()}
    # An installed program starts from cached bytecode, so these do too.
    dropped = ("FACEDOWN_", "PYTHONDONTWRITEBYTECODE")
    return {k: v for k, v in os.environ.items() if not k.startswith(dropped)} | ours


def prefixed(name, settings):
    return {f"{name}_{key}": value for key, value in settings.items()}


def install(folder, name, entry_points):
    info = folder / f"{name}-0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Name: {name}\nVersion: 0\n")
    (info / "entry_points.txt").write_text(f"[facedown]\n{entry_points}\n")


def run(*arguments, folder=None, input="", **settings):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        cwd=folder,
        env=environment(settings),
        input=input,
        capture_output=True,
        text=True,
        timeout=120,
    )


class Serving:
    """`facedown serve`, which keeps its port and its log from one start to the next."""

    def __init__(self, folder, command=COMMAND):
        self.folder, self.command, self.port = folder, command, free_port()
        self.url, self.log = f"http://127.0.0.1:{self.port}", folder / f"{self.port}.log"
        self.settings, self.process = {}, None

    def __enter__(self):
        return self

    def __exit__(self, _, error, __):
        if error and self.process and (status := self.process.poll()) is not None:
            error.add_note(f"The host had ended, with {status}:\n{self.log.read_text()[-3000:]}")
        self.kill()

    def launch(self, **how):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve"],
                cwd=self.folder,
                env=environment({"port": self.port, **self.settings}),
                stdout=log,
                stderr=log,
                **how,
            )

    async def start(self, **settings):
        self.settings |= settings
        self.launch()
        await self.ready()

    async def ready(self):
        async with asyncio.timeout(60):
            while True:
                assert self.process.poll() is None, self.log.read_text()[-2000:]
                with suppress(aiohttp.ClientError):
                    return await self.get("/healthz")
                await asyncio.sleep(0.05)

    async def get(self, path, **headers):
        async with aiohttp.request("GET", self.url + path, headers=headers) as response:
            return response.status, await response.text()

    async def stop(self):
        """Ask it to stop, and return its exit status."""
        self.process.terminate()
        return await asyncio.to_thread(self.process.wait, 20)

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()


async def until(condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not (found := condition()):
            await asyncio.sleep(0.01)
    return found
