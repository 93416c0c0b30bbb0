"""Nothing released is withdrawn: Python names, hooks, flags, settings and routes."""

import asyncio
import inspect
from dataclasses import dataclass

import aiohttp
import pytest
from pydantic import create_model

import facedown
from facedown.adapters.web.adapter import WebAdapter, WebSettings
from facedown.cli.app import app
from facedown.testing import Room
from tests.released import surface
from tests.standins.program import Serving, prefixed, run
from tests.standins.telegram import Telegram
from tests.standins.twilio import Twilio

RELEASES = sorted(path.stem for path in surface.RECORDS.glob("*.pyi"))
FIRST = "0.1.0"


@pytest.mark.parametrize("release", RELEASES)
def test_a_program_written_against_a_release_keeps_working(release):
    assert surface.breaks(release) == []


def exporting(names):
    return lambda patch: patch.setitem(vars(facedown), "__all__", names)


def replacing(name, value):
    return lambda patch: patch.setitem(vars(facedown), name, value)


def setting(owner, name, value):
    return lambda patch: patch.setattr(owner, name, value)


@dataclass
class PileWithoutSeenBy:
    cards: list


@dataclass
class PileInAnotherOrder:
    seen_by: tuple = ()
    cards: tuple = ()


def without_command(name):
    kept = [each for each in app.registered_commands if each.callback.__name__ != name]
    return setting(app, "registered_commands", kept)


def without_flag(patch):
    [block] = [
        each.callback for each in app.registered_commands if each.callback.__name__ == "block"
    ]
    address = inspect.signature(block).parameters["address"]
    patch.setattr(block, "__signature__", inspect.Signature([address]), raising=False)


def web_settings(*bases, **fields):
    return setting(
        WebAdapter, "settings_type", create_model("Web", __base__=bases or None, **fields)
    )


def room_with_other_private_arguments(self, games=None, seed=0, *, _other=None):
    self.code = ""


BREAKS = {
    **{
        f"exports {slot}": exporting([name for name in facedown.__all__ if name != slot])
        for slot in ("RankSlot", "PlayerSlot", "ChoiceSlot", "WordsSlot")
    },
    "take(count): parameter was removed": replacing("take", lambda pile, number: []),
    "show(sort): parameter was added as required": replacing("show", lambda cards, sort: ""),
    "Pile.seen_by: public object was removed": replacing("Pile", PileWithoutSeenBy),
    "Pile.__init__(cards): positional parameter was moved": replacing("Pile", PileInAnotherOrder),
    "CardSlot.read(names)": setting(facedown.CardSlot, "read", lambda self, reader: None),
    "Adapter.host: public object was removed": setting(
        facedown.Adapter, "__init__", lambda self, settings, host: None
    ),
    "Room.wait(duration)": setting(Room, "wait", lambda self, seconds: None),
    "Game.version: defaults to 1": setting(facedown.Game, "version", 2),
    "Game: needs choose": setting(facedown.Game, "__abstractmethods__", frozenset({"choose"})),
    "Adapter.check: is awaited": setting(facedown.Adapter, "check", lambda self: ()),
    "facedown tables: is a command": without_command("tables"),
    "facedown block: --undo": without_flag,
    "has FACEDOWN_WEB_PROXIES": web_settings(sockets_per_address=(int, 250)),
    "needs FACEDOWN_WEB_KEY": web_settings(WebSettings, key=(str, ...)),
}
ADDITIONS = {
    "a parameter with a default": replacing("take", lambda pile, count, bottom=False: []),
    "a private argument": setting(Room, "__init__", room_with_other_private_arguments),
    "a private method changed": setting(Room, "peek", lambda self: None),
    "a setting with a default": web_settings(WebSettings, key=(str, "")),
}


@pytest.mark.parametrize("reported", BREAKS)
def test_a_break_is_caught(monkeypatch, reported):
    BREAKS[reported](monkeypatch)
    assert reported in "\n".join(surface.breaks(FIRST))


@pytest.mark.parametrize("addition", ADDITIONS)
def test_an_addition_is_no_break(monkeypatch, addition):
    before = surface.breaks(FIRST)
    ADDITIONS[addition](monkeypatch)
    assert surface.breaks(FIRST) == before


PLUGINS = {
    "plain": """
from pydantic import BaseModel
from facedown import Adapter, hookimpl

class Plain(Adapter):
    name, settings_type = "plain", BaseModel

@hookimpl
def facedown_adapters():
    return [Plain]
""",
    "lazy": """
from plain import Plain, hookimpl

class Lazy(Plain):
    name = "lazy"

@hookimpl
def facedown_adapters(wanted):
    if wanted("lazy"):
        yield Lazy
""",
    "snap": """
import facedown as fd

class Snap(fd.Game):
    name = title = blurb = primer = "snap"
    seats, verbs, state_type = range(2, 3), (), dict
    start = awaited = apply = outcome = piles = view = hand = prompt = board = None

@fd.hookimpl
def facedown_games():
    return [Snap()]
""",
}


def test_plugins_are_found_by_their_entry_points_and_hooks_and_are_switched_by_name(tmp_path):
    for name, code in PLUGINS.items():
        (tmp_path / f"{name}.py").write_text(code)
    (info := tmp_path / "mine-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: mine\nVersion: 1\n")
    (info / "entry_points.txt").write_text(
        "[facedown]\n" + "".join(f"{name} = {name}\n" for name in PLUGINS)
    )
    # `python -m` puts the current folder on the path.
    listed = run("plugins", folder=tmp_path, lazy="on", sms="on", telegram="on", web="off").stdout
    assert {" ".join(line.split()[:3]) for line in listed.splitlines()} >= {
        "game snap snap",
        "adapter plain off",
        "adapter lazy on",
        "adapter sms on",
        "adapter telegram on",
        "adapter web off",
    }


ROUTES = {
    "GET /": 200,
    "GET /?join=BKTRW": 200,
    "GET /web/page.js": 200,
    "GET /web/page.css": 200,
    "GET /web/qr/BKTRW.svg": 200,
    "GET /web/socket": 403,
    "POST /sms/inbound": 403,
    "POST /sms/status": 403,
    "GET /sms/terms": 200,
    "GET /sms/privacy": 200,
    "POST /telegram/webhook": 403,
    "GET /healthz": 200,
    "GET /metrics": 401,
}
"""What each answers to a request with no cookie, signature or token."""


def test_every_route_is_served(tmp_path):
    async def statuses(host):
        async with Twilio(host.url) as twilio, Telegram() as telegram:
            await host.start(
                web="on",
                metrics_token="sesame",
                **prefixed("sms", twilio.settings),
                **prefixed("telegram", telegram.settings | {"mode": "webhook"}),
            )
            found = {}
            for route in ROUTES:
                method, path = route.split()
                async with aiohttp.request(method, host.url + path) as response:
                    found[route] = response.status
            return found

    with Serving(tmp_path) as host:
        assert asyncio.run(statuses(host)) == ROUTES
