"""Only `serve` and `migrate` change a database's format, and a full disk stops no game."""

import asyncio
import os
import re
import sqlite3
import subprocess
from contextlib import closing

import pytest
from sqlalchemy import text

from facedown.storage import engines, schema
from facedown.storage.store import SqlStore
from facedown.storage.transaction import LOCKS
from facedown.testing import Room
from tests.deals import problems
from tests.needs import need
from tests.standins.program import Serving, run
from tests.storage.dumps import DUMPS
from tests.storage.reading import on_disk

pytestmark = pytest.mark.slow


def released(folder, dump="0002"):
    with closing(sqlite3.connect(folder / "facedown.db")) as old:
        old.executescript((DUMPS / f"{dump}.sql").read_text("utf-8"))
        old.execute("PRAGMA journal_mode = WAL")
    return folder / "facedown.db"


def contents(path):
    with closing(sqlite3.connect(path)) as database:
        return sorted(line for line in database.iterdump() if line.startswith("INSERT"))


@pytest.mark.parametrize("command", ["status", "doctor", "close BDQZT", "forget BDQZT:Ann"])
def test_no_other_command_touches_an_older_database(tmp_path, command):
    before = contents(path := released(tmp_path))
    done = run(*command.split(), folder=tmp_path)
    assert done.returncode == 1 and "facedown migrate" in done.stderr
    assert contents(path) == before


@pytest.mark.parametrize("dump", ["0001", "0002"])
def test_backup_reads_any_released_format_and_keeps_it(tmp_path, dump):
    before = contents(path := released(tmp_path, dump))
    assert run("backup", "copy.db", folder=tmp_path).returncode == 0
    assert contents(path) == contents(tmp_path / "copy.db") == before
    assert (tmp_path / "copy.db").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("command", ["migrate", "serve"])
def test_a_copy_is_saved_before_migrating(tmp_path, command):
    before = contents(released(tmp_path))
    if command == "serve":
        with Serving(tmp_path) as host:
            asyncio.run(host.start())
        printed = host.log.read_text()
    else:
        printed = run("migrate", folder=tmp_path).stdout
    assert contents(re.search(r"Saved a copy at (\S+)\. ", printed)[1]) == before
    assert "BDQZT" in run("tables", folder=tmp_path).stdout
    assert run("migrate", folder=tmp_path).stdout == "The database is up to date.\n"


def test_postgresql_is_not_migrated_under_an_older_host(postgres, tmp_path):
    engine = engines.engine_for(engines.parse(url := postgres.new_database()), writes=False)
    with engine.begin() as connection:
        schema.migrate(connection, "0002")
    with engine.connect() as older_host:
        older_host.execute(text(f"SELECT pg_advisory_lock({LOCKS}, 1)"))
        assert "an older host is using it" in run("migrate", database_url=url).stderr
        assert run("backup", tmp_path / "copy.db", database_url=url).returncode == 0
    assert "Migrated" in run("migrate", database_url=url).stdout


@pytest.fixture
def small_disk(tmp_path):
    mount = ["mount", "-t", "tmpfs", "-o", "size=27m", "tmpfs", tmp_path]
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    need(is_root and subprocess.run(mount).returncode == 0, "the right to mount a small disk")
    yield tmp_path
    subprocess.run(["umount", "--lazy", tmp_path], check=True)


@pytest.mark.parametrize("is_foreseen", [True, False])
def test_a_scrub_with_no_room_is_a_health_problem_and_play_goes_on(
    small_disk, monkeypatch, is_foreseen
):
    if not is_foreseen:
        monkeypatch.setattr("facedown.storage.store._check_room_to_rewrite", lambda _: None)
    SqlStore(url := f"sqlite:///{small_disk}/f.db").close()
    with closing(sqlite3.connect(small_disk / "f.db")) as database:
        for _ in range(15):
            database.execute("CREATE TABLE IF NOT EXISTS ballast (data)")
            database.execute("INSERT INTO ballast VALUES (?)", ["x" * 10**6])
            database.commit()
    with Room(_database=url) as table:
        table.open("abide", "ann", "zelda", bots=1)
        table.zelda.says("forget me")
        for _ in range(2):
            table.wait(35)
            assert list(problems(table)) == ["storage/scrub"]
            assert (small_disk / "f.db-wal").stat().st_size < 10**6
            table.restart()
        assert "Pick your secret rule" in table.ann.says("deal")
        subprocess.run(["mount", "-o", "remount,size=60m", small_disk], check=True)
        table.wait(35)
        assert problems(table) == {} and "zelda" not in on_disk(small_disk)
