"""What is erased is gone: from every row, and from the bytes of an SQLite file."""

import sqlite3
from contextlib import closing

import pytest
from facedown_highball import Highball

import facedown as fd
from facedown.adapters.local import LocalAdapter
from facedown.cli import blocking
from facedown.core.games.abide.game import Abide
from facedown.core.games.shoes.game import Shoes
from facedown.core.host.writer import Job
from facedown.core.session import service
from facedown.testing import Room
from tests.deals import everything, problems
from tests.standins import twilio
from tests.storage.reading import on_disk, stored
from tests.telegram.party import Party

NAMES = ["Zelda", "Quirin", "Xanthe", "Yorick", "Ursula", "Wolfram", "Ignatz", "Ophelia"]
WORDS = ["turnip", "humming", "your hat is a crime", "rhubarb"]


@pytest.fixture
def table(database):
    with Room([Abide(), Shoes(), Highball()], _database=database, _strict=False) as room:
        yield room


def leave_traces(table):
    zelda = table.phone("zelda")
    zelda.says("myinsult you turnip")
    table.open("abide", "zelda", "bob", laps="1", brand="on")
    zelda.says("deal; rule brand no humming")
    table.play_out()
    table.open("shoes", "zelda", "bob", bots=2)
    zelda.says("deal zelda")
    zelda.says(f"{zelda.example} your hat is a crime")
    return zelda


def test_forget_me_erases_name_address_words_and_stats(table):
    zelda = leave_traces(table)
    assert "erased your name, address, words and stats" in zelda.says("forget me")
    assert not [word for word in ["zelda", *WORDS] if word in stored(table)]
    assert "Someone" in table.bob.says("table")
    assert "haven't finished" in zelda.says("stats")


@pytest.mark.parametrize("stops", [False, True])
def test_within_a_minute_or_at_a_clean_stop_the_file_and_its_wal_hold_no_copy(tmp_path, stops):
    with Room(_database=f"sqlite:///{tmp_path}/f.db") as table:
        for players in (NAMES[:4], NAMES[4:]):
            table.open("abide", *players, laps="3")
            table.phone(players[0]).says("say rhubarb\ndeal")
            table.play_out()
        assert all(name.lower() in on_disk(tmp_path) for name in NAMES)
        for name in NAMES:
            table.phone(name).says("forget me")
        table.stop() if stops else table.wait(60)
        assert not [word for word in [*NAMES, *WORDS] if word.lower() in on_disk(tmp_path)]


def test_a_reader_that_holds_up_the_scrub_shows_in_health_until_it_goes(tmp_path):
    with Room(_database=f"sqlite:///{tmp_path}/f.db") as table:
        table.open("abide", "zelda")
        with closing(sqlite3.connect(tmp_path / "f.db", isolation_level=None)) as other:
            other.execute("BEGIN")
            other.execute("SELECT * FROM chats").fetchone()
            table.zelda.says("forget me")
            table.wait(35)
            assert list(problems(table)) == ["storage/scrub"]
            logged = (tmp_path / "f.db-wal").stat().st_size
            table.wait(35)
            growth = (tmp_path / "f.db-wal").stat().st_size - logged
            assert growth < (tmp_path / "f.db").stat().st_size / 2
        table.wait(35)
        assert problems(table) == {} and "zelda" not in on_disk(tmp_path)


def test_other_peoples_mail_loses_the_name_and_the_words_sent_or_not(hosted):
    room = hosted(sms={}, telegram={})
    party = Party(room, 0, None)
    zelda, bob, cat = room.telegram.user("Zelda"), room.telegram.user("Bob"), room.twilio.phone()
    party.says(zelda, "/new")
    for user in (zelda, bob):
        party.taps(user, "Join", party.lobby)
    for text in (f"join {party.code} Dan", "leave"):
        party.does(room.twilio.phone("+12025559999").say(text))
    party.does(cat.say(f"join {party.code} Cat"))
    for text in ("say rhubarb", "name Quirin", "name Xanthe", "deal"):
        party.does(zelda.say(text), 70)
    party.does(cat.say("STOP"))
    party.does(zelda.say("say turnip"))
    traces = ["zelda", "quirin", "xanthe", "rhubarb", "turnip", str(zelda.id)]
    assert all(each in stored(room) for each in traces)
    party.does(zelda.say("forget me"))
    assert not [each for each in traces if each in stored(room)]
    party.does(cat.say("START"))
    assert 'Someone says "..."' in everything(cat)


def test_a_text_in_flight_leaves_no_copy(hosted):
    room = hosted(sms={})
    room.open("abide", "zelda")
    cat = room.twilio.phone()
    room.run(cat.say(f"join {room.code} Cat"))
    room.wait(10)

    def erase_meanwhile(batch):
        with batch.context() as context:
            service.forget(context, context.known_at("local", "zelda"))

    cat.on_text = lambda _: room.runtime.writer.do_now(Job(erase_meanwhile))
    room.run(cat.say("table"))
    room.wait(5)
    assert "Zelda" in cat.texts[-1] and "zelda" not in stored(room)


def test_a_namesake_keeps_their_name(table):
    table.open("abide", "ann", "bob")
    table.other.says(f"join {table.code} Ann")
    table.run(table.local.host.hear(fd.Gone("bob")))
    table.ann.says("say hello")
    table.other.says("say rhubarb")
    table.other.says("forget me")
    assert 'Ann says "hello"\nSomeone says "..."' in table.bob.says("table")


@pytest.mark.parametrize("code", [20500, 21211, 21610, 21606, 30007])
def test_a_goodbye_that_cannot_be_sent_keeps_the_number_for_a_minute_at_most(
    hosted, tmp_path, code
):
    room = hosted(sms={}, _database=f"sqlite:///{tmp_path}/f.db")
    phone = room.twilio.phone()
    room.run(phone.say("new abide Zelda"))
    room.wait(10)
    room.twilio.fault = lambda to, text: twilio.error(code)
    room.run(phone.say("forget me"))
    room.wait(61)
    assert phone.number not in stored(room)
    room.wait(59)
    assert phone.number not in on_disk(tmp_path)


def test_a_clean_stop_drops_an_unsent_goodbye(hosted, tmp_path):
    room = hosted(sms={}, _database=f"sqlite:///{tmp_path}/f.db")
    room.twilio.fault = lambda to, text: twilio.error(20500)
    room.run((phone := room.twilio.phone()).say("forget me"))
    room.stop()
    assert phone.number not in on_disk(tmp_path)


def block(table, address):
    def work(batch):
        with batch.context() as context:
            service.block(context, context.chat_at("local", address), blocked=True)

    table.runtime.writer.do_now(Job(work))


def opt_out(table, address):
    table.run(table.local.host.hear(fd.Gone(address, opted_out=True)))


@pytest.mark.parametrize("shut_out", [opt_out, block])
@pytest.mark.parametrize("text", ["FORGET ME", " forget me. ", "/forget me please"])
def test_someone_who_is_sent_nothing_can_still_be_forgotten(table, shut_out, text):
    zelda = leave_traces(table)
    shut_out(table, "zelda")
    assert zelda.says("forget me?") == "" and "zelda" in stored(table)
    assert zelda.says(text) == ""
    assert not [word for word in ["zelda", *WORDS] if word in stored(table)]
    assert zelda.says("stats") == ""


class Fussy(Abide):
    broken = ()

    def __getattribute__(self, name):
        if name != "broken" and name in self.broken:
            raise ZeroDivisionError
        return super().__getattribute__(name)


@pytest.fixture
def fussy(database):
    with Room([Fussy()], _database=database, _strict=False) as room:
        room.open("abide", "zelda", "bob", brand="on")
        room.zelda.says("deal; rule brand no humming")
        yield room


def test_a_parked_table_loses_the_words_too(fussy):
    fussy.games[0].broken = ["apply"]
    for _ in range(3):
        fussy.bob.says("rule any")
    assert "saved as it was" in fussy.zelda.last_text
    assert "words" in fussy.zelda.says("forget me")
    assert "zelda" not in stored(fussy) and "humming" not in stored(fussy)


@pytest.mark.parametrize("method", ["prompt", "view", "awaited", "outcome"])
def test_a_bug_anywhere_in_the_game_does_not_hold_it_up(fussy, method):
    fussy.games[0].broken = [method]
    assert "erased" in fussy.zelda.says("forget me")
    assert "zelda" not in stored(fussy) and "humming" not in stored(fussy)


def test_if_the_game_cannot_forget_the_rest_is_erased_and_the_goodbye_says_so(fussy, caplog):
    fussy.games[0].broken = ["forget"]
    goodbye = fussy.zelda.says("forget me")
    assert "words" not in goodbye and f"the game at {fussy.code} stays" in goodbye
    assert "zelda" not in stored(fussy)
    assert "ZeroDivisionError" in str([vars(each) for each in caplog.records])
    fussy.bob.says("rule any")
    assert "Reply e.g." in fussy.bob.last_text


@pytest.mark.parametrize("text", ["forget me?", "¿forget me", "forget me？", "forget me ❓"])
def test_a_question_from_someone_who_has_opted_out_erases_nothing(table, text):
    table.open("abide", "zelda", "bob")
    opt_out(table, "zelda")
    table.zelda.says(text)
    assert "zelda" in stored(table)


def test_a_guests_name_goes_from_the_button_that_would_have_let_them_in(table):
    page = type("Page", (LocalAdapter,), {"traits": fd.Traits(pulled=True, buttons=True)})
    table.builders["local"] = lambda host: page(host, print)
    table.ann.says("new abide; bot; deal")
    table.zelda.says(f"join {table.record_of(table.ann).table}")
    assert "admit zelda" in stored(table)
    table.zelda.says("forget me")
    assert "zelda" not in stored(table)


def test_someone_removed_who_asks_back_in_is_erased_from_that_table_too(table):
    table.open("abide", "ann", "zelda")
    table.ann.says("kick zelda")
    for text in ("forget me", f"join {table.code}", "forget me"):
        table.zelda.says(text)
    assert "zelda" not in stored(table)


def test_a_blocked_group_stays_blocked_at_its_new_address(table):
    table.ann.says("/new abide", in_group=True)
    block(table, "#group")
    table.run(table.local.host.hear(fd.Moved("#group", "#new")))
    table.run(table.local.host.hear(fd.Said("bob", "/new shoes", group="#new")))
    assert table.phone("#new").texts == []


def test_a_bug_that_the_operators_forget_works_round_is_logged(tmp_path, monkeypatch, caplog):
    url = f"sqlite:///{tmp_path}/f.db"
    with Room(_database=url) as table:
        table.open("abide", "zelda", "bob")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FACEDOWN_DATABASE_URL", url)
    monkeypatch.setattr("facedown.core.session.service.conclude", lambda *_: 1 / 0)
    blocking.forget(f"{table.code}:Zelda")
    assert "ZeroDivisionError" in str([vars(each) for each in caplog.records])
