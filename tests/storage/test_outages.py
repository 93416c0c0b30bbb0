"""Databases that misbehave, and loads that are too much for one statement."""

import time
from contextlib import closing, contextmanager

import pytest
from facedown_highball import Highball

from facedown import Gone, Said, Traits
from facedown.core.host import writer
from facedown.core.host.store import StoreDown
from facedown.core.host.writer import Job
from facedown.core.session.records.notes import Urgency
from facedown.storage import engines
from facedown.storage.engines import Unusable
from facedown.storage.store import SqlStore
from facedown.testing import Room
from tests.deals import problems
from tests.storage.reading import rows


@contextmanager
def read_only(postgres, url):
    """As after a failover to a standby."""
    name = url.rpartition("/")[2]

    def set_to(value):
        postgres.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = {value}")
        postgres.execute(
            f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'"
        )

    set_to("on")
    yield
    set_to("off")


def test_a_server_that_becomes_read_only_is_waited_out(postgres):
    with Room(_database=(url := postgres.new_database()), _pulse=2) as table:
        table.start()
        with read_only(postgres, url):
            heard = table.loop.create_task(table.local.host.hear(Said("ann", "stats")))
            table.wait(6)
            assert not heard.done() and "read-only" in problems(table)["database"]
        table.wait(3)
        assert table.ann.texts and problems(table) == {}


def test_a_read_only_server_is_refused_at_start_but_can_be_read(postgres):
    SqlStore(url := postgres.new_database()).close()
    with read_only(postgres, url):
        with pytest.raises(Unusable, match="read-only"):
            SqlStore(url)
        SqlStore(url, writes=False).close()


def test_an_sql_ascii_database_holds_any_script(postgres):
    with Room(_database=postgres.new_database("SQL_ASCII")) as table:
        table.ann.says("new abide Жанна")
        assert "Seats: Жанна" in table.ann.says("table")


def test_a_database_in_one_code_page_is_refused_with_the_remedy(postgres):
    with pytest.raises(Unusable, match=r"LATIN1.*UTF8"):
        SqlStore(postgres.new_database("LATIN1"))


def test_a_move_that_outlasts_postgresqls_patience_is_a_bug_and_stalls_nobody(
    postgres, monkeypatch
):
    class Slow(Highball):
        def apply(self, state, seat, move, dealer):
            time.sleep(1.2)
            yield from super().apply(state, seat, move, dealer)

    monkeypatch.setattr(engines, "SILENCE_SECONDS", 1)
    monkeypatch.setattr(writer, "STALLED_SECONDS", 1)
    with Room([Slow()], _database=postgres.new_database(), _strict=False) as table:
        table.open("highball", "cat", "dan")
        table.cat.says("deal")
        other = table.loop.create_task(table.local.host.hear(Said("ann", "stats")))
        table.cat.says(table.cat.example)
        table.wait(2)
        assert "hit a bug" in table.cat.last_text and other.done() and table.ann.texts


def test_a_transaction_that_hangs_can_be_abandoned(postgres):
    with closing(SqlStore(postgres.new_database())) as store:
        with pytest.raises(StoreDown), store.transaction() as transaction:
            store.abandon()
            transaction.shared_state()
        with store.transaction() as transaction:
            assert transaction.shared_state() is None


def test_more_held_mail_than_a_statement_has_parameters_is_cleared(database):
    def post_many(batch):
        with batch.context() as context:
            context.to(context.known_at("local", "ann")).post("Old news.", Urgency.HELD)
        [note] = batch.changes.notes
        for _ in range(66_000):
            batch.outbox.post("local", Traits(), note.chat, batch.outbox.posted[note.id], 0)

    with Room(_database=database) as table:
        table.ann.says("stats")
        table.run(table.local.host.hear(Gone("ann")))
        table.runtime.writer.do_now(Job(post_many))
        assert "missed a lot" in table.ann.says("stats")
        assert len(rows(table)["outbox"]) == 0
