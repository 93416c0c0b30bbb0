"""`0001-platforms.sql`: release 0.1.0, stopped dead with every platform and phase in use.

The JSON beside it is what the outside world held then: codes, numbers, buttons and a cookie.
Hands were stacked. Abide's first seat has 2C 3C 4C 5C 7H, and its second 2D 3D 4D 5D 7D.
"""

import itertools
import json
from contextlib import ExitStack
from functools import partial

import pytest
from facedown_highball import Highball

from facedown.adapters.web.adapter import WebAdapter, WebSettings
from tests.deals import awaited
from tests.standins import browser
from tests.standins.telegram_people import Group, Posted, User
from tests.storage.dumps import DUMPS, load
from tests.telegram.party import plain

OLD = json.loads((DUMPS / "0001-platforms.json").read_text("utf-8"))
PLAIN_PHONES = """
    ada abe bea ben cal cyd dee dom eli emma flo gil gia guy gwen hana hugo ike ivy jim joy kit
    liz lou mia mo nat nia oli ora pat pia poe rae rex sam
"""
SHARE = 0.025
PAST_MIDNIGHT = 17 * 3600


def remember_telegram(room):
    telegram = room.telegram
    telegram.update_ids, telegram._message_ids = itertools.count(5000), itertools.count(5000)
    room.chats = {name: Group(telegram, id) for name, id in OLD["groups"].items()}
    for name, id in OLD["users"].items():
        room.chats[name] = User(telegram, id, name=name.title(), closed=None)
    telegram.chats |= {chat.id: chat for chat in room.chats.values()}
    room.posts = {}
    for name, old in OLD["posts"].items():
        chat = room.chats[old["chat"]]
        buttons = [
            {"text": label, "url" if data.startswith("https:") else "callback_data": data}
            for label, data in old["buttons"].items()
        ]
        chat.posts.append(Posted(chat, old["id"], "", "", buttons, old["topic"]))
        # A copy, as on a screen that has not caught up with the host's edits.
        room.posts[name] = Posted(chat, old["id"], "", "", buttons, old["topic"])


@pytest.fixture
def reopen(hosted, database, tmp_path):
    def start(later=0, *, pacing_enabled=False):
        def before(room):
            room.games = [*(game for game in room.games if game.name != "highball"), Highball()]
            room.builders["web"] = partial(WebAdapter, WebSettings())
            room.sms = {name: room.twilio.phone(number) for name, number in OLD["numbers"].items()}
            remember_telegram(room)
            room.telegram.rates = None
            for name in PLAIN_PHONES.split():
                room.phone(name)
            room.wait(OLD["seconds"] + later)

        load("0001-platforms", database, tmp_path)
        sms = {"person_share": SHARE}
        return hosted(
            sms,
            {"panels": False},
            before=before,
            _database=database,
            _pacing_enabled=pacing_enabled,
        )

    return start


@pytest.fixture
def room(reopen):
    return reopen()


@pytest.fixture
def jon(room):
    """Jon's browser, with the cookie that it had."""

    async def open_session():
        return browser.session()

    with ExitStack() as stack:
        tab = browser.Tab(room.run(open_session()), room.public_url)
        stack.callback(lambda: room.run(tab.session.close()))
        tab.cookie = OLD["cookie"]
        room.run(tab.open())
        stack.callback(lambda: room.run(tab.close()))
        room.wait(1)
        yield tab


def at(room, table):
    room.code = OLD["tables"][table]
    return room


def plays_out(room, table, phone):
    at(room, table).play_out()
    assert "Game over" in phone.last_text


def heard(person):
    return plain("\n".join(person.texts)).replace("\ufe0e", "")


def says(room, person, text, **more):
    """All that they receive because of it."""
    before = len(heard(person))
    room.run(person.say(text, **more))
    room.wait(1)
    return heard(person)[before:]


def taps(room, name, post, label):
    popup = room.run(room.chats[name].tap(room.posts[post], label))
    room.wait(1)
    return plain(popup)


def passes_out(room, table, people, reader):
    """Play Abide to its lap limit, in words that suit every platform."""
    for _ in range(20):
        if "Game over" in heard(reader):
            return
        name = awaited(at(room, table))[0]
        says(room, people[name], "pass")
        if awaited(room)[:1] == [name]:
            says(room, people[name], "rule any")
    pytest.fail("the game did not end")


def test_abide_plays_on_from_each_phase(room):
    assert "ABIDE BY THE RULES, " in room.cyd.says("call cal")
    assert len(room.cal.hand) == 2 and "no humming" in room.cyd.says("hand")
    plays_out(room, "abide last chance", room.cal)

    assert "Monochromatic" in room.ada.says("hand")
    assert "Hand: " in room.abe.says("rule evens")
    plays_out(room, "abide picking", room.ada)

    assert "VIP Lounge" in room.bea.says("log") and len(room.ben.hand) == 10
    room.ben.says("rule vip 5")
    assert "none just now" in room.ben.says("hand")
    room.ben.says("rule escalation")
    assert "Escalation" in room.ben.says("hand")
    plays_out(room, "abide repicking", room.bea)


def test_an_unanswered_last_chance_lapses(room):
    room.wait(31)
    assert "Game over" in room.cal.last_text


def test_finished_tables_keep_their_scores_and_can_be_played_again(room):
    assert [seat.wins for seat in at(room, "rematched").peek()[0].seats] == [1, 0]
    assert "1 of 1" in room.eli.says("stats") and "0 of 1" in room.emma.says("stats")
    plays_out(room, "rematched", room.eli)
    room.dom.says("again")
    plays_out(room, "abide over", room.dee)
    room.sam.says("again")
    plays_out(room, "shoes over", room.sam)
    room.newcomer.says(f"join {OLD['tables']['closed']}")
    assert "Code: " in room.newcomer.says("new abide") and "Code: " in room.kit.says("new abide")


def test_a_suggestion_still_waits_for_ok_and_absent_players_keep_their_standing(room):
    assert "VIP Lounge (9)" in room.gil.says("ok")
    at(room, "away and kicked")
    for phone in (room.gia, room.guy, room.gwen):
        phone.says("back")
    room.guy.says(f"join {room.code}")
    assert [seat.present for seat in room.peek()[0].seats] == [True, True, False, True]
    plays_out(room, "away and kicked", room.gia)


def test_a_deadline_still_comes(room):
    log = room.gil.says("log")
    room.wait(30)
    assert room.gil.says("log") == log
    room.wait(60)
    assert room.gil.says("log") != log


def test_a_half_made_command_is_finished_and_a_preference_is_kept(room):
    room.joy.says("vip")
    assert len(room.jim.hand) == 10
    room.jim.says("rule evens")
    assert "you turnip" in room.jim.says("7d").lower()
    plays_out(room, "draft", room.joy)


def test_paused_and_parked_tables_wait_for_back_and_a_plugins_game_plays_on(room):
    assert awaited(at(room, "paused")) == []
    room.flo.says("back")
    plays_out(room, "paused", room.flo)

    room.hugo.says("2d")
    assert awaited(at(room, "parked")) == []
    room.hugo.says("back")
    assert "Hana 7H, Hugo 2D." in room.hugo.says("2d")
    plays_out(room, "parked", room.hana)

    assert "Ivy 7H, Ike 3D." in room.ike.says("3d")
    plays_out(room, "highball", room.ivy)


SHOES = {
    "paying": (["lou> pay vera qs"], "liz", "KS"),
    "starting": (["mia> ask mo 8", "mo> give 8d", "mia> give 2c"], "mia", "8D"),
    "request": (["nia> give 2d", "nia> give 8d", "nat> give 2c"], "nat", "8D"),
    "price": (["oli> give 2c", "oli> give 5c"], "ora", "5C"),
    "demand": (["pia> no", "pia> give 8d", "pat> give 2c"], "pat", "8D"),
    "blind": (["rex> give 8d"], "rex", "6C"),
}
"""What is said next, wrong answers first, and who then holds which card."""


@pytest.mark.parametrize("phase", SHOES)
def test_shoes_plays_on_from_each_phase(room, phase):
    lines, holder, card = SHOES[phase]
    for line in lines:
        name, text = line.split("> ")
        room.phone(name).says(text)
    assert card in room.phone(holder).hand
    if phase == "paying":
        assert "Lou" in (log := room.liz.says("log")) and "Liz" in log and "what a hat" in log
    plays_out(room, f"shoes {phase}", room.phone(holder))


def seated(room, table):
    return [seat.name for seat in at(room, table).peek()[0].seats]


def test_the_buttons_of_a_groups_lobby_and_a_kick_button_do_what_they_say(room):
    group, lobby = room.chats["lobby group"], "group lobby"
    taps(room, "ann", "kick", "Cat")
    assert seated(room, lobby) == ["Ann", "Bob"]
    assert [post.id for post in group.posts if "Code: " in post.text] == [room.posts[lobby].id]
    for _ in range(2):
        taps(room, "bob", lobby, "Add computer player")
    assert len(seated(room, lobby)) == 3
    taps(room, "ann", lobby, "Settings")
    assert "laps" in heard(group)
    taps(room, "bob", lobby, "Rules")
    assert "Rewind" in heard(room.chats["bob"])
    taps(room, "ann", lobby, "Deal")
    passes_out(room, lobby, room.chats, group)


def test_the_buttons_of_a_topics_lobby_do_what_they_say(room):
    forum, lobby = room.chats["forum"], "topic lobby"
    room.chats["zoe"] = room.telegram.user("Zoe")
    taps(room, "zoe", lobby, "Join")
    assert seated(room, lobby) == ["Dan", "Zoe"]
    for label, game in (("Your Shoes Are Stupid", "shoes"), ("✓ Abide by the Rules", "abide")):
        taps(room, "dan", lobby, label)
        assert room.peek()[0].game == game
    says(room, room.chats["dan"], "set laps 1")
    taps(room, "dan", lobby, "Deal")
    passes_out(room, lobby, room.chats, forum)
    assert {post.topic for post in forum.posts if post.text} == {7}


def test_a_groups_game_goes_on_from_the_buttons_of_a_half_made_move(room):
    group, fay = room.chats["game group"], room.chats["fay"]
    assert "Hand: 2D 3D 4D 5D 7D" in heard(fay)
    assert "2C 3C 4C 5C 7H" in taps(room, "eve", "group game", "My hand")
    assert room.run(room.chats["eve"].press(room.posts["group game"], OLD["spent button"]))
    taps(room, "eve", "mid-move", "VIP Lounge")
    assert "VIP Lounge" in heard(group)
    assert len(says(room, fay, "hand").partition("Hand: ")[2].partition("\n")[0].split()) == 10
    assert taps(room, "eve", "mid-move", "Skip")
    assert room.chats["eve"].posts[0].buttons == []
    says(room, fay, "rule evens")
    passes_out(room, "group game", room.chats, group)


def test_a_topics_game_goes_on_from_a_card_button_and_held_mail_arrives(room):
    forum, pam = room.chats["forum"], room.chats["pam"]
    assert "2D 3D 4D 5D 7D" in taps(room, "hal", "topic game", "My hand")
    taps(room, "gus", "topic game", "My moves")
    assert "Hand: 2C 3C 4C 5C 7H" in heard(room.chats["gus"])
    taps(room, "gus", "turn", "7♥")
    assert "7H" in heard(forum) and "7H" not in taps(room, "gus", "topic game", "My hand")
    assert pam.texts == []
    assert "Pam can't be reached. A stand-in takes the seat." in says(room, pam, "hand")
    passes_out(room, "topic game", room.chats, forum)
    assert {post.topic for post in forum.posts if post.text} == {9}


def test_a_browser_replays_its_history_and_plays_on_beside_phones(room, jon):
    assert [entry["id"] for entry in jon.entries] == OLD["frames"]
    assert "Hand: 2D 3D 4D 5D 7D" in heard(jon) and 'Jon says "good luck, Kim"' in heard(jon)
    offered = [*jon.table["question"]["choices"], *jon.table["question"]["others"]]
    assert {each["data"].partition(" =")[0] for each in offered} >= {*OLD["web buttons"].values()}
    assert says(room, jon, "say good luck, Kim", id="old-say") == ""
    says(room, jon, "", press=OLD["web buttons"]["3♦"])
    assert "Hand: 2D 4D 5D 7D" in says(room, jon, "hand")
    passes_out(room, "mixed", room.sms | {"jon": jon}, jon)
    room.wait(60)
    assert "Game over" in heard(room.sms["ida"])


def test_texts_that_were_waiting_or_had_bounced_arrive_and_the_trouble_is_still_reported(room):
    ida, una = room.sms["ida"], room.sms["una"]
    health = room.run(room.twilio.client.get(f"{room.public_url}/healthz"))
    assert "30034" in room.run(health.text())
    room.wait(310)
    assert "High card: Ida AS, Jon 2C, Kim 2D, Someone 2H, Una 2S. Ida starts." in heard(ida)
    assert heard(ida).count('Jon says "still here"') == 1
    assert heard(una).count("Hand: 9C 9D 9H 9S 10C\nYour secret rule: Rewind (K).") == 1
    room.run(room.twilio.report(OLD["sent to una"], "undelivered", 30003))
    room.wait(40)
    assert 'Jon says "good luck, Kim"' in heard(una)
    assert says(room, ida, "7h", sid="SM" + "7" * 32) == ""


def test_the_opted_out_the_blocked_and_the_forgotten_stay_so(room):
    kim, ned, oz, max_ = room.sms["kim"], room.sms["ned"], room.chats["oz"], room.sms["max"]
    says(room, room.sms["ida"], "say anyone there?")
    for person in (kim, ned, oz):
        says(room, person, "new abide")
    says(room, ned, "START")
    room.wait(120)
    assert kim.texts == ned.texts == oz.texts == max_.texts == []
    shown = says(room, room.sms["ida"], "table; log")
    assert "Someone" in shown and "Max" not in shown and "secret words" not in shown
    assert "Hand: " not in says(room, max_, "back; hand")
    assert 'Jon says "good luck, Kim"' in says(room, kim, "START")
    assert "Hand: 2S 3S 4S 5S 7S" in says(room, kim, "hand")


def test_a_spent_share_stays_spent_without_a_second_notice(reopen):
    room = reopen(pacing_enabled=True)
    for name in ("lee", "ida"):
        says(room, room.sms[name], "stats")
    room.wait(120)
    assert room.sms["lee"].texts == [] and room.sms["ida"].texts


def test_what_a_spent_share_held_back_arrives_the_next_day(reopen):
    room = reopen(PAST_MIDNIGHT, pacing_enabled=True)
    room.wait(120)
    assert "Abide: be first to empty your hand." in heard(room.sms["lee"])
