"""`facedown serve` as an operator runs it: a real process, on real time."""

import asyncio
import json
import re
import sys
from contextlib import AsyncExitStack, suppress

import aiohttp
import psutil
import pytest

from tests.needs import ROOT, need
from tests.standins import browser, irc
from tests.standins.program import Serving, install, prefixed, run, until
from tests.standins.telegram import Telegram
from tests.standins.twilio import Twilio, error
from tests.storage.reading import on_disk
from tests.telegram.party import plain

pytestmark = pytest.mark.slow

REMARKS = re.compile(r"[A-Z]\w+ (?:insults|compliments|guessed) \w+|The rules were|Game over\. \w+")
QUOTED = re.compile(r'\w+ (?:insults|compliments) \w+: "[^"]+"')
CALL = re.compile(r'"ABIDE BY THE RULES, [^"]+" (\w+) broke (.+?) rules?\b')
NAMES = ["Ann", "Bob", "Cat", "Dan"]


def play_through(scenario):
    async def main():
        async with AsyncExitStack() as stack:
            await scenario(stack)

    asyncio.run(main())


async def platforms(stack, *hosts, **more):
    twilio = await stack.enter_async_context(Twilio(hosts[0].url, *(host.url for host in hosts)))
    telegram = await stack.enter_async_context(Telegram(rates=False))
    settings = prefixed("sms", twilio.settings) | prefixed("telegram", telegram.settings)
    for host in hosts:
        await host.start(**settings | {"pacing": "off", "public_url": hosts[0].url} | more)
    return twilio, telegram


async def seat(game, owner, *others):
    await owner.say(f"new {game} Ann")
    code = (await until(lambda: re.search(r"Code: (\w+)", "\n".join(owner.texts))))[1]
    for player, name in zip(others, NAMES[1:], strict=False):
        await player.say(f"join {code} {name}")
        await until(lambda player=player: "You're in" in "".join(player.texts))
    return code


async def answer(player, answered):
    """Make the obvious move if the player has a new prompt. Returns whether there was one."""
    if (post := getattr(player, "keyboard", None)) and "Deal" not in str(post.buttons):
        prompt = post.buttons[0].get("callback_data")
        act = lambda: player.press(post, prompt)  # noqa: E731
    elif isinstance(player, browser.Tab):
        question = player.table["question"]
        prompt = question and [*question["choices"], *question["others"]][0]["data"]
        act = lambda: player.say(press=prompt)  # noqa: E731
    else:
        _, found, move = "".join(player.texts[-1:]).rpartition("Reply e.g. ")
        prompt, act = found and f".p{len(player.texts)}", lambda: player.say(move)
    if not prompt or ".p" not in prompt or (id(player), prompt) in answered:
        return False
    answered.add((id(player), prompt))
    await act()
    return True


async def play(players, answered, moves=10_000):
    async with asyncio.timeout(120):
        while moves > 0 and not all("Game over" in "".join(each.texts) for each in players):
            moves -= sum([await answer(each, answered) for each in players])
            await asyncio.sleep(0.002)


def transcript(player):
    return plain("\n".join(player.texts))


def broken_rules(player, name):
    """Returns who broke whose rule, in order. By SMS, the calls on one card are merged."""
    return [
        (offender.replace("You", name), owner)
        for offender, owners in CALL.findall(transcript(player))
        for owner in re.findall(r"(\w+)'s", owners.replace("your", f"{name}'s"))
    ]


def assert_all_heard_the_same(players):
    heard = [
        REMARKS.findall(transcript(player)) + broken_rules(player, name)
        for player, name in zip(players, NAMES, strict=False)
    ]
    assert heard == [heard[0]] * len(players)
    assert all("Hand: " in "".join(player.texts) for player in players)
    return heard[0]


@pytest.mark.parametrize("game", ["abide", "shoes"])
def test_two_phones_a_telegram_user_and_a_computer_play_through_a_restart(tmp_path, game):
    async def scenario(stack):
        host, answered = stack.enter_context(Serving(tmp_path)), set()
        twilio, telegram = await platforms(stack, host)
        players = [twilio.phone(), twilio.phone(), telegram.user("Cat")]
        await seat(game, *players)
        await players[0].say("bot; deal")
        await play(players, answered, moves=8)
        assert await host.stop() == 0
        await host.start()
        await play(players, answered)
        assert assert_all_heard_the_same(players)

    play_through(scenario)


def test_sms_telegram_irc_and_a_browser_finish_shoes(tmp_path, monkeypatch):
    need(irc.PROGRAM, "ngIRCd")
    install(tmp_path, "facedown_irc", "irc = facedown_irc")
    monkeypatch.setenv("PYTHONPATH", f"{tmp_path}:{ROOT}/examples/facedown-irc")

    async def scenario(stack):
        ircd = await stack.enter_async_context(irc.Ircd())
        host = stack.enter_context(Serving(tmp_path))
        twilio, telegram = await platforms(stack, host, web="on", **prefixed("irc", ircd.settings))
        tab = await browser.Tab(await stack.enter_async_context(browser.session()), host.url).open()
        players = [twilio.phone(), telegram.user("Bob"), await ircd.person("cat"), tab]
        await seat("shoes", *players)
        await players[0].say("deal")
        await play(players, set())
        assert assert_all_heard_the_same(players)
        # Only a phone is spared the words of a remark.
        quoted = [QUOTED.findall(transcript(player)) for player in players[1:]]
        assert quoted[0] and quoted == [quoted[0]] * len(quoted)

    play_through(scenario)


def test_when_the_sending_process_dies_another_takes_over(tmp_path, postgres):
    async def scenario(stack):
        first, second = (stack.enter_context(Serving(tmp_path)) for _ in range(2))
        twilio, telegram = await platforms(
            stack, first, second, database_url=postgres.new_database(), web="on"
        )
        tab = await browser.Tab(
            await stack.enter_async_context(browser.session()), second.url
        ).open()
        players, answered = [twilio.phone(), telegram.user("Bob"), tab], set()
        await seat("abide", *players)
        await players[0].say("set laps 4; deal")
        await play(players, answered, moves=4)
        assert "leading" not in second.log.read_text()
        first.kill()
        twilio.hosts = iter(lambda: second.url, None)
        await play(players, answered)
        assert "leading" in second.log.read_text()

    play_through(scenario)


def test_the_operators_commands_work_beside_a_running_host(tmp_path, database):
    async def scenario(stack):
        host = stack.enter_context(Serving(tmp_path))
        twilio, telegram = await platforms(stack, host, database_url=database, metrics_token="t0k")

        async def facedown(*arguments, **settings):
            done = await asyncio.to_thread(
                run, *arguments, folder=tmp_path, **host.settings | settings
            )
            return done.stdout + done.stderr

        ann, bob, cat = twilio.phone(), twilio.phone(), telegram.user("Cat")
        code = await seat("abide", ann, bob, cat)
        await ann.say("deal")
        assert re.match(
            f"{code} +abide +playing.*waiting for Ann, Bob, Cat", await facedown("tables")
        )
        assert f"{host.url}/sms/inbound#rc=3&rp=ct,rt,5xx" in await facedown("doctor")
        assert "FAIL  sms: Twilio answered 401: the cred" in await facedown(
            "doctor", sms_auth_token="wrong"
        )
        status = await facedown("status")
        assert "1 open: 1 playing" in status and "sms: 0 unsent" in status
        assert "Backed up" in await facedown("backup", "copy.db")
        await facedown("block", bob.number)
        await until(lambda: "Bob can't be reached" in "".join(cat.texts))
        await facedown("close", code.lower())
        await until(lambda: "Game over" in ann.texts[-1])
        assert "Game over" not in "".join(bob.texts)
        assert "Erased" in await facedown("forget", f"telegram:{cat.id}")
        assert "no name, address or stats" in await facedown("forget", f"telegram:{cat.id}")
        assert not re.search(rf"{cat.id}|\bcat\b", on_disk(tmp_path, "facedown.db"))

        restored = {"database_url": f"sqlite:///{tmp_path}/restored.db"}
        assert "Restored" in await facedown("restore", "copy.db", **restored)
        assert "already holds" in await facedown("restore", "copy.db", **restored)
        assert code in await facedown("tables", **restored)

        assert json.loads((await host.get("/healthz"))[1]) == {"status": "ok", "problems": {}}
        assert (await host.get("/metrics"))[0] == 401
        _, metrics = await host.get("/metrics", Authorization="Bearer t0k")
        assert 'facedown_inputs_total{outcome="taken",platform="sms"} 3.0' in metrics

    play_through(scenario)


def test_status_tells_of_unsent_mail_the_days_spending_and_a_host_that_is_down(tmp_path):
    async def scenario(stack):
        host = stack.enter_context(Serving(tmp_path))
        twilio = await stack.enter_async_context(Twilio(host.url))
        await host.start(**prefixed("sms", twilio.settings), public_url=host.url)
        ann, bob = twilio.phone(), twilio.phone()
        await ann.say("stats")
        await until(lambda: ann.texts)
        twilio.fault = lambda to, text: error(20500, 500)
        await bob.say("new abide Bob")
        await host.stop()
        await asyncio.sleep(5)
        for _ in range(2):
            status = run("status", folder=tmp_path, **host.settings).stdout
            assert "not running" in status and "1 open: 1 lobby" in status
        assert re.search(r"sms: 1 unsent, the oldest for \d+s", status)
        assert "sms: 2 of 1000 today" in status

    play_through(scenario)


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux, to read another process's limits")
def test_open_pages_never_shut_out_health_checks(tmp_path):
    import resource

    async def scenario(stack):
        host = stack.enter_context(Serving(tmp_path))
        host.launch(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (100, 200)))
        await host.ready()
        session, opened = await stack.enter_async_context(browser.session()), []
        for _ in range(220):
            with suppress(aiohttp.WSServerHandshakeError):
                opened.append(await browser.Tab(session, host.url).open())
        assert len(opened) == 150 and (await host.get("/healthz"))[0] == 200
        await opened.pop().close()
        await asyncio.sleep(0.2)
        await browser.Tab(session, host.url).open()

    play_through(scenario)


def test_a_frozen_leader_sends_nothing_stale_when_it_thaws(tmp_path, postgres):
    async def scenario(stack):
        first, second = (stack.enter_context(Serving(tmp_path)) for _ in range(2))
        paced = {"pacing": "on", "sms_segments_per_second": 4}
        twilio, _ = await platforms(
            stack, first, second, database_url=postgres.new_database(), **paced
        )
        twilio.hosts = iter(lambda: second.url, None)
        phones = [twilio.phone() for _ in range(4)]
        await seat("abide", *phones)
        leader = psutil.Process(first.process.pid)
        # The deal has gone to one phone, and the rest wait for their turn to be sent.
        twilio.fault = lambda to, text: leader.suspend() if ", with " in text else None
        await phones[0].say("deal")
        await until(lambda: leader.status() == psutil.STATUS_STOPPED)
        twilio.fail()
        await until(lambda: "leading" in second.log.read_text())
        await phones[0].say("close")
        await until(lambda: all("Game over" in phone.texts[-1] for phone in phones))
        leader.resume()
        await asyncio.sleep(2)
        assert all("Game over" in phone.texts[-1] for phone in phones)

    play_through(scenario)


def test_with_no_configuration_it_serves_the_page_and_refuses_a_second_host(tmp_path):
    async def scenario(stack):
        host = stack.enter_context(Serving(tmp_path))
        await host.start()
        assert (await host.get("/"))[0] == 200
        assert (await host.get("/metrics"))[0] == 404
        assert f"Play at {host.url}/" in host.log.read_text()
        assert "another facedown is serving" in run("serve", folder=tmp_path, port=0).stderr

    play_through(scenario)


CRASHING = """
import facedown, pydantic

class Settings(pydantic.BaseModel):
    pass

class Crashing(facedown.Adapter):
    name, settings_type = "crashing", Settings

    async def run(self):
        raise OSError

@facedown.hookimpl
def facedown_adapters():
    return [Crashing]

@facedown.hookimpl
def facedown_games():
    return [42]
"""


def test_a_broken_plugin_is_named_and_stops_nothing_else(tmp_path, monkeypatch):
    install(tmp_path, "shoddy", "a = no_such_module\nb = shoddy")
    (tmp_path / "shoddy.py").write_text(CRASHING)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))

    async def scenario(stack):
        host = stack.enter_context(Serving(tmp_path))
        await host.start(crashing="on", web="on")
        await until(lambda: "adapter failed" in host.log.read_text())
        listed = run("plugins", folder=tmp_path).stdout
        for report in (listed, (await host.get("/healthz"))[1], host.log.read_text()):
            assert all(name in report for name in ("shoddy:a", "shoddy:b", "OSError at shoddy.py"))
        assert "game     abide" in listed
        assert (await host.get("/"))[0] == 200

    play_through(scenario)
