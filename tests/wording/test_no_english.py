"""In Russian, the only Latin words that anyone reads are names and things to type."""

import json
import re
from contextlib import AsyncExitStack
from functools import partial
from html import unescape

import pytest

from facedown import Gone
from facedown.adapters.web.adapter import WebAdapter, WebSettings
from facedown.core.language.catalogue import codes
from facedown.core.session.context.settings import settings_of
from facedown.core.session.records.names import CODE, COMPUTERS
from facedown.core.session.service import vocabularies
from facedown.plugins.loading import Plugins
from facedown.testing import Room
from tests.standins.browser import Tab, session
from tests.telegram.party import NAMES, Party, plain

LANGUAGE, GAMES = "ru", Plugins().games()
COMMANDS = {*vocabularies(GAMES)[None].verbs, "stop", "any", "sms", "vip", "utc", "qr"}
SETTINGS = [each.name for game in GAMES.values() for each in settings_of(game)]
PROPER_NAMES = {
    *NAMES,
    *COMPUTERS,
    "Someone",
    "Player",
    "Zed",
    "facedown",
    "Telegram",
    "JavaScript",
    "WebSocket",
    "cookie",
}

ECHOED = {"qqq", "seven", "timer", "laps", "ghost", ""}
MISTAKES = """
qqq | qqq | menu | rules | rules qqq | rules shoes | rules abide | rules abide 8 | rules pass |
rules timer | hand | table | log | stats | new | new qqq | join | join qqq | join BBBBB |
nevermind | ok | paly 7h | seven | 7h qqq | guess | guess qqq | guess ann | guess bob vip | rule |
rule skip | rule skip qqq |
 call bob | ask bob | ask bob 8 9 k | give | swap | pay | no | set | set qqq 1 |
set timer qqq | set laps 0 | set game qqq | bot qqq | bot 9 | kick | kick ann | deal qqq | again |
clues | clues bob | hint | admit | bot 2 qqq | rules ghost |
watch | watch BBBBB | top | next |
nudge | nudge | quiet | loud | name 7 | name deal | forget | myinsult qqq | say qqq | start | back
"""


def escapes(texts):
    """The Latin words in what was read that should have been translated."""
    text = re.sub(r"https?://\S+|@facedown_bot", "", plain("\n".join(texts)))
    assert re.search("[а-я]", text)
    for title in (*(game.title for game in GAMES.values()), "ABIDE BY THE RULES"):
        text = text.replace(title, "")
    text = re.sub("LANG: .*", "", text)
    words = re.findall(r"\b(?:10|[2-9JQKA])[CDHS]\b|(\w*[A-Za-z]{2}\w*)", text, re.ASCII)
    allowed = COMMANDS | {*GAMES, *codes()} | {name.lower() for name in PROPER_NAMES} | ECHOED
    return {word for word in words if word.lower() not in allowed and not CODE.fullmatch(word)}


def blunder(phone):
    """Having chosen the language, they are not offered English for making their mistakes in it."""
    phone.says(f"lang {LANGUAGE}")
    for text in MISTAKES.split("|"):
        phone.says(text.strip())


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("abide", {"laps": "8", "brand": "on"}),
        ("abide", {"laps": "6", "turns": "open"}),
        ("shoes", {}),
        ("eights", {"quick": "on"}),
        ("gofish", {}),
        ("hearts", {"quick": "on"}),
    ],
)
@pytest.mark.slow
def test_a_table_from_its_lobby_to_its_rematch(game, settings):
    with Room(_language=LANGUAGE) as table:
        blunder(table.zed)
        table.open(game, "ann", "bob", "cat", bots=1, **settings)
        blunder(table.bob)
        table.ann.says("deal")
        blunder(table.cat)
        table.wait("8m")
        for phone in (table.ann, table.bob, table.cat):
            phone.says("back")
        blunder(table.ann)
        table.bob.says("leave; back; name Dan; name Bob")
        table.ann.says("menu")
        table.play_out()
        blunder(table.bob)
        table.bob.says("again")
        table.run(table.local.host.hear(Gone("bob")))
        for _ in range(55):
            table.ann.says("say qqq")
        table.cat.says("forget me")
        table.bob.says("log")
        table.wait("8d")
        assert escapes(text for phone in table.phones.values() for text in phone.texts) == set()


def test_texts_with_their_greeting_and_the_budget_notice(hosted):
    room = hosted(sms={"daily_segments": 80}, _language=LANGUAGE)
    phone = room.twilio.phone()
    for text in ("new abide Ann", "stop", "start", *["menu"] * 15):
        room.run(phone.say(text))
        room.wait(5)
    assert room.runtime.counts["sends", "sms", "over_budget"]
    assert escapes(phone.texts) == set()


@pytest.mark.parametrize("game", ["abide", "shoes"])
def test_a_group_with_its_buttons_pop_ups_and_menu(hosted, game):
    party, read = (
        Party(hosted(telegram={}, server={"inline": True}, _language=LANGUAGE), 2, None),
        [],
    )
    ann, bob = party.users
    party.says(ann, f"/new {game}")
    code = re.search(CODE.pattern, party.group.posts[0].text)[0]
    for user in party.users:
        party.does(user.say(f"/start sit_{code}"))
    for text in ("/bot 2", "/set", "/lobby", "/kick", "/hand", "/deal"):
        party.says(ann, text)
        read += [each["text"] for post in party.group.posts for each in post.buttons]
    for user in party.users * 8:
        for post in filter(None, [user.keyboard, party.group.keyboard]):
            read += [each["text"] for each in post.buttons]
            for button in post.buttons[:1]:
                read.append(party.does(user.press(post, button.get("callback_data", ""))))
        read += [user.panel.text, *(b["text"] for b in user.panel.buttons)] if user.panel else []
        inline = party.does(user.go_inline(), 0)
        read += [inline["button"]["text"], *(each["title"] for each in inline["results"])]
    party.says(ann, "/close")
    read += party.room.local.host.commands(group=False).values()
    for text in ("/top", "/next", "/dael", "/wibble", "/start", "/watch BKTRW"):
        party.says(bob, text)
    read += [each["text"] for post in party.group.posts for each in post.buttons]
    assert escapes([*read, *party.group.shown, *ann.texts, *bob.texts]) == set()


def test_the_page_with_its_labels(hosted):
    def with_a_page(room):
        room.builders["web"] = partial(WebAdapter, WebSettings())

    async def visit(url):
        async with AsyncExitStack() as stack:
            client = await stack.enter_async_context(session())
            tab, frames = Tab(client, url, "ru-RU,en;q=0.5"), []
            tab.on_frame = frames.append
            stack.push_async_callback((await tab.open()).close)
            for text in ("start", "new abide Ann", "bot", "set", "deal", "rule any", "hand"):
                await tab.say(text)
                await tab.look("BBBBB")
            async with client.get(url, headers={"Accept-Language": "ru"}) as page:
                return await page.text(), frames

    room = hosted(before=with_a_page)
    page, sent = room.run(visit(room.public_url))
    given, noscript = re.findall(r'(?:json"|<noscript)>(.*)</', page)
    html = " ".join(worded([sent, json.loads(given), noscript]))
    labels = re.findall(r'aria-label="([^"]*)"', html)
    assert escapes([unescape(re.sub(r"<[^>]*>|\{\w+\}", " ", html)), *labels]) == set()


def worded(data):
    """The strings in some JSON, without those that only the page's script reads."""
    if isinstance(data, dict):
        unread = {
            "data",
            "actions",
            "key",
            "stage",
            "stamp",
            "computers_stamp",
            "languages",
            "values",
            "now",
        }
        data = [value for key, value in data.items() if key not in unread and value not in SETTINGS]
    if isinstance(data, list):
        return [text for each in data for text in worded(each)]
    return [data] if isinstance(data, str) else []
