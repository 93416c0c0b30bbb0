"""A real ngIRCd on loopback, and people on it."""

import asyncio
import os
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from facedown.program.ports import free_port
from tests.standins.program import until

PROGRAM = shutil.which("ngircd", path=f"{os.environ['PATH']}:/usr/sbin")
CHANNEL = "#cards"
_CONFIG = """
[Global]
Name = irc.test
Info = test
Listen = 127.0.0.1
Ports = {port}
MotdPhrase = hello
[Limits]
MaxConnectionsIP = 0
MaxPenaltyTime = 0
[Options]
DNS = no
Ident = no
PAM = no
[SSL]
CertFile = {folder}/cert.pem
KeyFile = {folder}/key.pem
Ports = {tls_port}
"""
_CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 "
    "-keyout key.pem -out cert.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
)


class Ircd:
    async def __aenter__(self):
        self.folder, self.port, self.tls_port = Path(tempfile.mkdtemp()), free_port(), free_port()
        self.people = []
        subprocess.run(_CERTIFY.split(), cwd=self.folder, check=True, capture_output=True)
        (self.folder / "ngircd.conf").write_text(_CONFIG.format(**vars(self)))
        await self.start()
        return self

    async def __aexit__(self, *_):
        self.kill()
        for person in self.people:
            person.writer.close()
            person.reading.cancel()
        shutil.rmtree(self.folder)

    @property
    def settings(self):
        return {"server": "127.0.0.1", "port": self.port, "tls": False, "channel": CHANNEL}

    async def start(self):
        command = [PROGRAM, "--nodaemon", "--config", self.folder / "ngircd.conf"]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        async with asyncio.timeout(30):
            while True:
                with suppress(OSError):
                    _, writer = await asyncio.open_connection("127.0.0.1", self.port)
                    return writer.close()
                await asyncio.sleep(0.05)

    def kill(self):
        self.process.kill()
        self.process.wait()

    async def person(self, nick, *, joins=True):
        """Someone who has connected and, if they join the channel, has seen the bot in it."""
        person = Person(*await asyncio.open_connection("127.0.0.1", self.port))
        self.people.append(person)
        await person.send(f"NICK {nick}\r\nUSER {nick} 0 * :{nick}")
        await until(lambda: any(" 001 " in line for line in person.lines))
        if joins:
            await person.send(f"JOIN {CHANNEL}")
            await until(lambda: any("facedown" in line for line in person.lines))
        return person


class Person:
    def __init__(self, reader, writer):
        self.writer, self.lines, self.texts, self.channel = writer, [], [], []
        self.reading = asyncio.create_task(self._read(reader))

    async def _read(self, reader):
        with suppress(OSError):
            async for raw in reader:
                self.lines.append(line := raw.decode().rstrip("\r\n"))
                head, _, text = line.partition(" :")
                if line.startswith(":facedown") and head.split()[1] in ("PRIVMSG", "NOTICE"):
                    (self.channel if head.endswith(CHANNEL) else self.texts).append(text)

    async def send(self, line):
        self.writer.write(f"{line}\r\n".encode())
        await self.writer.drain()

    async def say(self, text, to="facedown"):
        await self.send(f"PRIVMSG {to} :{text}")
