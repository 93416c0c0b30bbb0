import os
from contextlib import AsyncExitStack, ExitStack
from functools import partial

import pytest
from hypothesis import settings

from facedown.adapters.sms.adapter import SmsAdapter
from facedown.adapters.telegram.adapter import TelegramAdapter
from facedown.core.host import clock
from facedown.program.ports import free_port
from facedown.testing import Room, table  # noqa: F401
from tests.needs import need
from tests.standins.android import Android
from tests.standins.postgres import Postgres
from tests.standins.telegram import Telegram
from tests.standins.twilio import Twilio

SERVERS = {"browser", "postgres", "synapse"}

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test is slow if it starts a browser or a server. Any other must be marked."""
    for item in items:
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        if SERVERS & {*item.fixturenames} or parameters.get("database") == "postgresql":
            item.add_marker("slow")


@pytest.fixture(autouse=True)
def _no_settings_from_the_shell(monkeypatch):
    for name in [name for name in os.environ if name.startswith("FACEDOWN_")]:
        monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def postgres():
    need(Postgres.available(), "PostgreSQL and psycopg")
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path, monkeypatch):
    """The URL of an empty database of each kind."""
    # A host in this process is alone, and looking for another's mail would fill simulated months.
    monkeypatch.setattr(clock, "PEEKS", 1)
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/facedown.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def hosted():
    """Start the real adapters against stand-ins: `hosted(sms={...}, telegram={...})`.

    The room gains `twilio`, `android` and `telegram`. Rate limits are on, and time is simulated.
    `server` has the stand-in Telegram's options.
    `before(room)` runs once the stand-ins are up, and before the host is.
    """
    with ExitStack() as stack:

        def start(sms=None, telegram=None, server=None, android=None, before=lambda _: None, **how):
            room = stack.enter_context(Room(**{"_pacing_enabled": True, **how}))
            room.public_url, servers = f"http://127.0.0.1:{free_port()}", AsyncExitStack()
            stack.callback(lambda: room.run(servers.aclose()))
            stack.callback(room.stop)
            for name, adapter, stand_in, chosen in (
                ("twilio", SmsAdapter, Twilio(room.public_url), sms),
                ("android", SmsAdapter, Android(), android),
                ("telegram", TelegramAdapter, Telegram(**server or {}), telegram),
            ):
                if chosen is not None:
                    setattr(room, name, room.run(servers.enter_async_context(stand_in)))
                    given = adapter.settings_type(**stand_in.settings | chosen)
                    room.builders[adapter.name] = partial(adapter, given)
            before(room)
            room.start()
            room.wait(1)
            return room

        yield start
