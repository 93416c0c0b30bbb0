import asyncio
import json
import re
from contextlib import aclosing

import aiohttp
import pytest

from facedown import Peeked, Said
from facedown.adapters.web.adapter import WebAdapter, WebSettings
from facedown.adapters.web.handover import address_of
from facedown.program.ports import free_port
from facedown.testing import Room
from tests.standins import browser
from tests.storage.reading import rows


@pytest.fixture
def room():
    async def open_session():
        return browser.session()

    with Room(_pacing_enabled=True) as room:
        room.public_url = f"http://127.0.0.1:{free_port()}"
        room.builders["web"] = lambda host: WebAdapter(WebSettings(sockets_per_address=8), host)
        room.start()
        room.session = room.run(open_session())
        room.tab = lambda: room.run(browser.Tab(room.session, room.public_url).open())
        yield room
        room.run(room.session.close())


@pytest.mark.parametrize(
    ("header", "code"),
    [("de;q=0,en", "en"), ("en;q=0.5,pt-BR", "pt"), ("fr,DE-at;q=0.8", "de"), (";;q=x,", "en")],
)
def test_the_page_is_in_the_language_that_the_browser_likes_best(room, header, code):
    assert room.run(browser.Tab(room.session, room.public_url, header).open()).language == code


def test_the_page_has_a_strict_policy_and_a_private_cookie(room):
    page = room.run(room.session.get(room.public_url))
    cookie = page.cookies["facedown"]
    assert cookie["httponly"] and cookie["samesite"] == "Lax" and len(cookie.value) >= 43
    assert page.headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert "unsafe" not in page.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("origin", "cookie"), [("http://elsewhere.test", "a" * 43), ("", "a" * 43), (None, "short")]
)
def test_a_socket_needs_our_origin_and_a_cookie(room, origin, cookie):
    headers = {
        "Origin": room.public_url if origin is None else origin,
        "Cookie": f"facedown={cookie}",
    }
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        room.run(room.session.ws_connect(f"{room.public_url}/web/socket", headers=headers))


def test_a_dropped_connection_resumes_from_its_cursor_and_a_resent_frame_counts_once(room):
    room.open("abide", "zed")
    tab = room.tab()
    room.run(tab.say(f"join {room.code} Ann"))
    room.run(tab.say("bot", id="once"))
    room.run(tab.close())
    room.zed.says("say still there?")
    room.run(tab.open())
    room.run(tab.say("bot", id="once"))
    assert [text.partition("\n")[0][:9] for text in tab.texts] == [
        "You're in",
        "Vera join",
        "Zed says ",
    ]


@pytest.mark.parametrize(
    ("frame", "code"),
    [("{", 1003), ('{"id": 5}', 1003), ("x" * 20_000, 1009)],
    ids=["json", "shape", "size"],
)
def test_a_bad_frame_closes_the_socket(room, frame, code):
    tab = room.tab()
    room.run(tab.socket.send_str(frame))
    room.wait(1)
    assert tab.socket.close_code == code


def test_fresh_cookies_do_not_escape_the_limits_on_an_address(room):
    for _ in range(8):
        tab = room.tab()
        for _ in range(4):
            room.run(tab.say("join BBBBB"))
    assert "Too many wrong codes" in tab.texts[-1]
    with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
        room.tab()


def test_another_sites_json_cookie_on_the_same_domain_costs_nobody_their_seat(room):
    room.open("abide", "zed")
    tab = room.tab()
    room.run(tab.say(f"join {room.code} Ann"))
    cookies = f'consent={{"ads": false, "seen": [1, 2]}}; facedown={tab.cookie}'
    headers = {"Origin": room.public_url, "Cookie": cookies}
    page = room.run(room.session.get(room.public_url, headers=headers))
    assert page.cookies["facedown"].value == tab.cookie
    socket = room.run(room.session.ws_connect(f"{room.public_url}/web/socket", headers=headers))
    assert room.run(socket.receive_json())["account"]["name"] == "Ann"


@pytest.mark.parametrize("ahead", [1, 10_000])
def test_a_page_whose_cursor_is_from_after_a_backup_catches_up_and_hears_on(room, ahead):
    room.open("abide", "zed")
    tab = room.tab()
    room.run(tab.say(f"join {room.code} Ann"))
    room.run(tab.close())
    room.zed.says("stats; stats")
    cursor, tab.texts = tab.cursor + ahead, []
    room.run(tab.open(after=cursor))
    room.zed.says("say still there?")
    assert "You're in" in tab.texts[0] and "still there?" in tab.texts[-1]


def test_looking_at_invitations_is_no_way_to_hunt_for_codes(room):
    room.open("abide", "zed")
    tab = room.tab()
    assert room.run(tab.look(room.code))["invitation"]["owner"] == "Zed"
    for _ in range(30):
        room.run(tab.look("BBBBB"))
    assert "Too many" in room.run(tab.look(room.code))["invitation"]["problem"]


def test_a_watchers_screen_and_news_are_the_same_whatever_is_hidden(room):
    def seen(rule, hand):
        room.open("abide", *(names := [f"zed{rule[-2]}", f"amy{rule[-2]}"]))
        room.run((tab := room.tab()).say(f"watch {room.code}"))
        room.stack("AS 2C")
        room.stack(f"7H {hand}  7D 2D 3D 4D 5D")
        room.phone(names[0]).says(f"deal; rule {rule}")
        room.phone(names[1]).says("rule vip 4")
        room.phone(names[0]).says("7h")
        clues = room.run(tab.look(room.code, 0))
        shown = json.dumps([tab.table, clues, [each | {"id": 0} for each in tab.entries]])
        return re.sub(rf"{room.code}|(?<=Zed|Amy)\w|(?<=\"seconds\": )[\d.]+", "", shown)

    assert seen("banned ks", "2C 3C 4C 5C") == seen("skip 10", "9S 10S JS QS")


def test_a_call_button_does_not_outlast_its_turn(room):
    room.open("abide", "zed", "amy", brand="on")
    room.run((tab := room.tab()).say(f"join {room.code} Ann"))
    room.stack("AS 2C 2D")
    room.zed.says("deal; rule evens")
    room.amy.says("rule vip 4")
    room.run(tab.say("rule brand no humming\ncall"))
    button = tab.account["pending"][room.code]["choices"][0]
    room.zed.says("pass")
    assert "out of date" in room.run(tab.say(press=button["data"]))


def test_connecting_and_looking_write_nothing(room):
    room.open("abide", "zed")
    room.run((tab := room.tab()).say(f"join {room.code} Ann"))
    room.zed.says("deal")
    before = rows(room) | {"house": None}
    room.run(tab.close())
    for each in (room.run(tab.open(after=0)), room.tab()):
        assert room.run(each.look(room.code))["invitation"]["owner"] == "Zed"
        assert ("clues" in room.run(each.look(room.code, 0))) == (each is tab)
    assert rows(room) | {"house": None} == before


def test_rules_and_games_are_sent_once_and_the_table_is_pushed_unasked(room):
    room.open("abide", "zed")
    tab, frames = browser.Tab(room.session, room.public_url), []
    tab.on_frame = frames.append
    room.run(room.run(tab.open()).say(f"join {room.code} Ann"))
    room.zed.says("deal; rule any")
    room.run(tab.say("rule banned 2c"))
    assert len(tab.table["layout"]["hand"]) >= 5
    assert [json.dumps(frames).count(part) for part in ('"games"', '"setup"')] == [1, 1]


@pytest.mark.parametrize(
    ("control", "answer"),
    [
        ({"command": "say", "args": ["hi; leave\nleave"]}, 'says "hi; leave leave"'),
        ({"command": "say", "args": ["one", "two"]}, "out of date"),
        ({"command": "leave", "stamp": "g7"}, "out of date"),
        ({"command": "leave", "table": "BBBBB"}, "out of date"),
        ({"command": "wibble"}, "out of date"),
        ({"command": "name", "args": [""]}, "doesn't look like a name"),
    ],
)
def test_a_control_is_one_command_for_one_table(room, control, answer):
    room.open("abide", "zed")
    room.run((tab := room.tab()).say(f"join {room.code} Ann"))
    popup = room.run(tab.send(**{"table": room.code} | control))["popup"]
    assert answer in popup + tab.texts[-1] and tab.table["you"] == 1


def test_a_snapshot_that_shares_a_transaction_with_a_move_has_its_news_too(room):
    room.open("abide", "zed")
    room.run((tab := room.tab()).say(f"join {room.code} Ann"))
    host = room.runtime.adapters["web"].host

    async def at_once():
        async with aclosing(host.follow_page(Peeked(address_of(tab.cookie)))) as frames:
            heard = room.local.host.hear(Said("zed", "bot"))
            return (await asyncio.gather(heard, anext(frames)))[1]

    (page := browser.Page()).take(room.run(at_once()))
    assert len(page.table["players"]) == 3 and "Vera joined" in page.texts[-1]


def test_a_stranger_who_tries_a_wrong_code_or_asks_for_a_link_leaves_no_record(room):
    room.run(room.tab().look("BBBBB"))
    before, tab = len(rows(room)["chats"]), room.tab()
    assert "No open table" in room.run(tab.look("BBBBB"))["invitation"]["problem"]
    assert room.run(tab.send(link=True))["link"] == "" and len(rows(room)["chats"]) == before
