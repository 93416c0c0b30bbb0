import shutil
import sqlite3
from contextlib import closing

import pytest

from facedown.storage.backup import NotABackup, back_up
from facedown.storage.store import SqlStore
from facedown.testing import Room
from tests.storage.dumps import restore


def test_a_killed_hosts_file_is_restored_with_what_its_wal_holds(database, tmp_path):
    live, killed = tmp_path / "live", tmp_path / "what? 100%"
    live.mkdir()
    with Room(_database=f"sqlite:///{live}/f.db") as table:
        table.open("abide", "ann", "bob")
        shutil.copytree(live, killed, ignore=shutil.ignore_patterns("*-shm"))
    before = (killed / "f.db").read_bytes()
    with closing(SqlStore(database)) as store:
        restore(killed / "f.db", store)
    with Room(_database=database) as table:
        assert "Seats: Ann, Bob" in table.ann.says("table")
    assert (killed / "f.db").read_bytes() == before


def test_restoring_leaves_nothing_beside_the_backup(tmp_path):
    (folder := tmp_path / "backups").mkdir()
    with closing(SqlStore(f"sqlite:///{tmp_path}/f.db")) as store:
        back_up(store, folder / "copy.db")
        restore(folder / "copy.db", store)
    assert [path.name for path in folder.iterdir()] == ["copy.db"]


@pytest.mark.parametrize(
    ("content", "reason"),
    [(None, "No such file"), (b"", "not one of facedown's"), (b"list " * 99, "not a database")],
    ids=["missing", "empty", "text"],
)
def test_what_is_no_backup_is_refused_with_the_reason(tmp_path, content, reason):
    if content is not None:
        (tmp_path / "copy.db").write_bytes(content)
    with closing(SqlStore()) as store, pytest.raises(NotABackup, match=reason):
        restore(tmp_path / "copy.db", store)


@pytest.mark.parametrize("name", ["why?", "a%20b"])
def test_a_backup_goes_only_where_it_is_asked_to(tmp_path, name):
    (folder := tmp_path / name).mkdir()
    with closing(SqlStore(f"sqlite:///{tmp_path}/f.db")) as store:
        back_up(store, folder / "copy.db")
    assert sorted({*tmp_path.rglob("*")} - {*tmp_path.glob("f.db*")}) == [
        folder,
        folder / "copy.db",
    ]


def test_a_backup_from_a_newer_version_is_blamed_itself(tmp_path):
    with closing(SqlStore(f"sqlite:///{tmp_path}/f.db")) as store:
        back_up(store, tmp_path / "copy.db")
        with closing(sqlite3.connect(tmp_path / "copy.db")) as copy, copy:
            copy.execute("UPDATE alembic_version SET version_num = '9999'")
        with pytest.raises(NotABackup, match="newer facedown"):
            restore(tmp_path / "copy.db", store)


@pytest.mark.parametrize("damage", ["short", "a page short", "zeroed"])
def test_a_damaged_backup_is_refused(tmp_path, damage):
    with Room(_database=f"sqlite:///{tmp_path}/f.db") as table:
        for name in ("ann", "bob", "cat", "dan"):
            table.phone(name).says("new shoes; bot 3; deal")
        back_up(table.runtime.writer.store, path := tmp_path / "copy.db")
    whole = path.read_bytes()
    record = whole.rindex(b'"seats"')
    zeroed = whole[:record] + bytes(100) + whole[record + 100 :]
    path.write_bytes(
        {"short": whole[:-100], "a page short": whole[:-4096], "zeroed": zeroed}[damage]
    )
    with closing(SqlStore()) as store, pytest.raises(NotABackup, match=r"damaged|malformed"):
        restore(path, store)
