import asyncio

from facedown_mychat import MychatAdapter

from facedown.testing import AdapterChecks, free_port


class Caller:
    def __init__(self, reader, writer):
        self.writer, self.texts = writer, []
        self.listening = asyncio.create_task(self.listen(reader))

    async def listen(self, reader):
        async for line in reader:
            self.texts.append(line.decode().rstrip())

    async def say(self, text):
        self.writer.write(f"{text}\n".encode())


class TestMychat(AdapterChecks):
    adapter = MychatAdapter

    async def set_up(self, stack, url):
        self.port = free_port()
        return {"port": self.port}

    async def player(self, name):
        return Caller(*await asyncio.open_connection("127.0.0.1", self.port))
