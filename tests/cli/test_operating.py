"""What the operator can find out: `people`, `status`, the heartbeat and backups."""

import asyncio
import json
import sys
from contextlib import AsyncExitStack

import pytest
from aiohttp import web
from typer.testing import CliRunner

from facedown.cli.app import app
from facedown.program import heartbeat
from facedown.program.ports import free_port
from facedown.program.settings import Environment, Settings
from facedown.testing import Room
from tests.standins.program import Serving, run, until
from tests.standins.serving import StandIn


@pytest.fixture
def facedown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(app, words, catch_exceptions=False).stdout


def test_people_shows_who_has_cost_what_and_an_address_that_block_takes(
    hosted, database, facedown, monkeypatch
):
    room = hosted(sms={"segment_price": 0.01}, telegram={}, _database=database)
    monkeypatch.setenv("FACEDOWN_DATABASE_URL", database)
    monkeypatch.setattr("facedown.cli.reading.time.time", room.runtime.writer.wall)
    ann, pest = room.twilio.phone(), room.telegram.user("Pest")
    room.run(ann.say("new abide Ann; bot; deal"))
    room.run(pest.say("buy my coins"))
    room.wait(30)

    def listed():
        return {p["address"]: p for p in json.loads(facedown("people", "--json"))["people"]}

    sent = sum(map(room.runtime.adapters["sms"].cost, ann.texts))
    month = {"games": 1, "sent": sent, "received": 1, "money": round((sent + 1) / 100, 4)}
    assert listed()[ann.number]["month"] == listed()[ann.number]["today"] == month
    status = json.loads(facedown("status", "--json"))
    assert {"games": status["games"]["month"], **status["platforms"]["sms"]["month"]} == month

    facedown("block", address := f"telegram:{pest.id}")
    assert listed()[address]["blocked"] and "blocked" in facedown("people")
    facedown("forget", ann.number)
    assert list(listed()) == [address]


def test_a_new_day_and_a_new_month_start_from_nothing(facedown, tmp_path, monkeypatch):
    with Room(_database=f"sqlite:///{tmp_path}/facedown.db") as room:
        room.open("abide", "ann", bots=1)
        room.ann.says("deal")
        now = room.runtime.writer.wall()
    for days, games in ((0, "1/1"), (1, "0/1"), (31, "0/0")):
        monkeypatch.setattr("facedown.cli.reading.time.time", lambda d=days: now + d * 86400)
        assert facedown("people").splitlines()[1].split()[3] == games


def test_someone_whose_record_has_expired_is_no_longer_listed(facedown, tmp_path):
    with Room(_database=f"sqlite:///{tmp_path}/facedown.db") as room:
        room.ann.says("hello")
        assert "local:ann" in facedown("people")
        room.wait("9d")
    assert "Nobody" in facedown("people")


def test_a_folder_keeps_the_last_few_backups_and_nothing_else_is_touched(facedown, tmp_path):
    with Room(_database=f"sqlite:///{tmp_path}/facedown.db") as room:
        room.open("abide", "ann")
    assert "Backed up" in facedown("backup", "old/")
    others = ["facedown-20200101-000000.db", "facedown-20200102-000000.db", "facedown-mine.db"]
    for name in others:
        (tmp_path / "old" / name).touch()
    facedown("backup", "old", "--keep", "3")
    names = sorted(each.name for each in (tmp_path / "old").iterdir())
    assert len(names) == 4 and {*names} & {*others} == {*others[1:]}
    assert (tmp_path / "old" / names[2]).stat().st_mode & 0o077 == 0


def test_what_kubernetes_sets_for_a_service_is_no_setting(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text("FACEDOWN_PORT=9000")
    for service in ("FACEDOWN", "FACEDOWN_SMS"):
        for name in ("PORT", "PORT_80_TCP"):
            monkeypatch.setenv(f"{service}_{name}", "tcp://10.0.0.1:80")
        for name in ("PORT_80_TCP_PORT", "SERVICE_HOST", "SERVICE_PORT", "SERVICE_PORT_HTTP"):
            monkeypatch.setenv(f"{service}_{name}", "80")
    environment = Environment.load(tmp_path / ".env")
    assert environment.read(Settings).port == 9000 and not list(environment.strays(list))


class Monitor(StandIn):
    beats = 0

    def routes(self):
        async def beat(request):
            self.beats += 1
            return web.Response()

        return [web.get("/beat", beat)]


def test_the_heartbeat_is_sent_at_the_start_and_each_minute_while_all_is_well(hosted):
    room, stack = hosted(android={}, _pulse=2), AsyncExitStack()
    monitor = room.run(stack.enter_async_context(Monitor()))
    url = Settings(heartbeat_url=f"{monitor.url}/beat").heartbeat_url
    room.run(stack.enter_async_context(heartbeat.heartbeat(room.runtime, url)))
    for seconds, is_asleep, beats in (
        (1, False, 1),
        (120, False, 3),
        (120, True, 3),
        (60, False, 4),
    ):
        room.android.is_asleep = is_asleep
        room.wait(seconds)
        assert monitor.beats == beats
    room.run(stack.aclose())


@pytest.mark.slow
def test_status_fails_for_a_dead_host_and_for_any_problem(tmp_path):
    async def scenario(host):
        await host.start()
        assert run("status", folder=tmp_path).returncode == 0
        await host.get("/", **{"X-Forwarded-For": "203.0.113.5"})
        status = run("status", "--json", folder=tmp_path)
        assert status.returncode == 1
        assert "FACEDOWN_WEB_PROXIES" in json.loads(status.stdout)["problems"]["web/settings"]
        await host.stop()
        await host.start(web_proxies=1)
        await host.get("/", **{"X-Forwarded-For": "203.0.113.5"})
        assert run("status", folder=tmp_path).returncode == 0
        host.kill()
        status = run("status", folder=tmp_path)
        assert status.returncode == 1 and "not running" in status.stdout

    with Serving(tmp_path) as host:
        asyncio.run(scenario(host))


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux, to limit another process's files")
def test_on_a_full_disk_a_host_answers_503_and_status_says_why(tmp_path):
    import resource

    def limit(process, size):
        """With this limit, the kernel fails the host's writes as a full disk would."""
        resource.prlimit(process, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    async def until_health_is(host, wanted):
        async with asyncio.timeout(30):
            while (await host.ready())[0] != wanted:
                await asyncio.sleep(0.1)

    async def scenario(host):
        host.launch(preexec_fn=lambda: limit(0, 4096))
        await until_health_is(host, 503)
        limit(host.process.pid, resource.RLIM_INFINITY)
        await until(lambda: "is hosting" in host.log.read_text())
        await until_health_is(host, 200)
        limit(host.process.pid, 4096)
        await until_health_is(host, 503)
        said = await until(lambda: "disk" in (out := run("status", folder=tmp_path).stdout) and out)
        assert "not running" not in said

    with Serving(tmp_path) as host:
        asyncio.run(scenario(host))


def test_a_new_folder_needs_no_slash_and_its_newest_backup_can_be_restored(facedown, tmp_path):
    with Room(_database=f"sqlite:///{tmp_path}/facedown.db") as room:
        room.open("abide", "ann")
    for _ in range(2):
        facedown("backup", "kept")
    (tmp_path / "facedown.db").rename(tmp_path / "old.db")
    (log := tmp_path / "facedown.db-wal").write_text("moves")
    assert "facedown.db-wal holds" in run("restore", "kept", folder=tmp_path).stderr
    log.unlink()
    assert max((tmp_path / "kept").iterdir()).name in facedown("restore", "kept")


@pytest.mark.slow
def test_doctor_does_not_pass_a_new_database_off_as_the_old_one(tmp_path):
    assert "new and empty" in run("doctor", folder=tmp_path, port=free_port()).stdout
    assert "new and empty" not in run("doctor", folder=tmp_path, port=free_port()).stdout
