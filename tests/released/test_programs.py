"""What the docs show to programs is there: Python names, hooks, flags, settings and routes."""

import asyncio
import inspect
import re
from collections import defaultdict

import aiohttp
import pytest

import facedown
from facedown import testing
from facedown.plugins.loading import Plugins
from facedown.program.settings import Settings
from tests.needs import ROOT
from tests.standins.program import Serving, prefixed, run
from tests.standins.telegram import Telegram
from tests.standins.twilio import Twilio

API = (ROOT / "docs/plugins.md").read_text()
GUIDES = "\n".join(path.read_text() for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")])
PUBLIC = {name: getattr(module, name) for module in (facedown, testing) for name in module.__all__}


def test_the_plugin_guide_shows_every_public_name():
    assert {name for name in PUBLIC if not re.search(rf"`{name}\b", API)} == set()


def test_each_signature_in_the_plugin_guide_is_the_real_one():
    shown = re.findall(r"`(\w+)(?:\.(\w+))?\(([\w, *]*)\)`", API.partition("## The API")[2])
    assert len(shown) > 40
    for name, member, parameters in shown:
        if name in PUBLIC:
            real = inspect.signature(getattr(PUBLIC[name], member) if member else PUBLIC[name])
            names = [each for each in real.parameters if each != "self"]
            wanted = re.findall(r"\w+", parameters)
            assert names[: len(wanted)] == wanted, f"{name}.{member}"


def test_each_setting_in_the_guides_is_read():
    models = {
        f"{name}_": each.settings_type for name, each in Plugins().adapters(lambda _: True).items()
    }
    real = {
        p + name for p, model in {"": Settings, **models}.items() for name in model.model_fields
    }
    shown = {name.lower() for name in re.findall(r"FACEDOWN_([A-Z_]+[A-Z])\b", GUIDES)}
    assert {name for name in shown if not name.startswith(("irc", "mine", "lines"))} <= real | {
        prefix[:-1] for prefix in models
    }


@pytest.mark.slow
def test_each_command_and_flag_in_the_guides_is_the_programs(tmp_path):
    flags = defaultdict(set)
    for command, rest in re.findall(
        r"(?:^\.venv/bin/|`|=\S+ )facedown ([a-z][a-z-]+)([^`\n#|]*)", GUIDES, re.M
    ):
        flags[command] |= set(re.findall(r"--[a-z]+", rest))
    assert {"serve", "play", "simulate", "doctor"} <= flags.keys()
    for command, shown in flags.items():
        helped = run(command, "--help", folder=tmp_path).stdout
        assert "Usage" in helped and all(flag in helped for flag in shown), command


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
