"""Who reads which language, and how they change it."""

import re
import shutil
from contextlib import AsyncExitStack
from functools import partial

import pytest
from facedown_highball import Highball

from facedown import Said, phrase
from facedown.adapters.sms import gsm
from facedown.adapters.web.adapter import WebAdapter, WebSettings
from facedown.core.language import catalogue
from facedown.core.language.checking import mistakes
from facedown.core.language.phrases import Typed
from facedown.core.session.context.settings import settings_of
from facedown.playtest.trials import by_text
from facedown.plugins.loading import Plugins
from facedown.testing import Room
from tests.deals import NAMES, everything
from tests.standins.browser import Tab, session
from tests.standins.program import run
from tests.telegram.party import Party
from tests.wording.catalogues import HOSTS, TRANSLATED, compiled, read
from tests.wording.spoken import spoken_in

CODES = ("en", *TRANSLATED)
ENGLISH = re.compile(r"\b(the|you|your|and|for|with|played|drew|rule|card|turn|waiting)\b", re.I)


def without_titles(text):
    return re.sub("(?i)abide by the rules|your shoes are stupid|crazy eights|go fish", "", text)


def from_platform(table, name, text, language):
    table.run(table.local.host.hear(Said(name, text, name=name, language=language)))
    return table.phone(name).last_text


def test_five_languages_at_one_table(table):
    phones, codes = [table.phone(name) for name in NAMES], CODES[: len(NAMES)]
    for phone, code in zip(phones, codes, strict=True):
        phone.says(f"lang {code}")
    table.open("abide", *NAMES, laps="6")
    table.ann.says("deal; say nice to see you")
    while asked := next((each for each in phones if each.example), None):
        asked.says(asked.example)
        assert len(asked.texts) < 200
    assert "Game over" in table.ann.last_text
    for phone, code in zip(phones, codes, strict=True):
        assert "nice to see you" in everything(phone)
        read_there = without_titles(everything(phone).replace("nice to see you", ""))
        assert code in spoken_in(read_there) and bool(ENGLISH.search(read_there)) == (code == "en")
        assert "ABIDE BY THE RULES, " in everything(phone)


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize("game", ["abide", "shoes", "eights", "gofish", "hearts"])
def test_a_whole_game_by_sms_has_no_english_and_keeps_to_its_alphabet(game, code):
    settings = {"length": "short"} if game == "hearts" else {}
    sent, _ = by_text(Plugins().games()[game], ["casual"] * 4, settings, seed=2, language=code)
    texts = [message.text for message in sent if not message.invites_to]
    assert not ENGLISH.search(without_titles("\n".join(texts)))
    assert all(len(text) <= gsm.TRAITS.limit for text in texts)
    assert all(gsm.to_gsm(text) == text for text in texts) == (code != "ru")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("LANG es", "es"),
        ("lang pt-BR", "pt"),
        ("language German", "de"),
        ("Русский", "ru"),
        ("en espanol por favor", "es"),
        ("Können wir auf Deutsch schreiben?", "de"),
    ],
)
def test_a_stranger_asks_for_a_language(table, text, code):
    table.ann.says(text)
    assert spoken_in(table.ann.says("rules abide")) == {code}
    table.ann.says("english")
    assert "be first to empty your hand" in table.ann.says("rules abide")


def test_the_list_and_a_language_that_is_not_on_it(table):
    listed = ", ".join(f"{code} {catalogue.name_of(code)}" for code in sorted(CODES))
    shipped = {"de Deutsch", "en English", "es español", "pt português", "ru русский"}
    assert shipped <= set(listed.split(", "))
    assert listed in table.ann.says("lang")
    assert listed in table.ann.says("lang zz") and '"zz"' in everything(table.ann)


def test_a_choice_beats_the_platform_which_beats_the_table_which_beats_the_host():
    with Room(_language="pt") as table:
        assert spoken_in(table.dan.says("rules abide")) == {"pt"}
        table.ann.says("lang es; new abide")
        assert "LANG: Deutsch, English" in table.bob.says(f"join {table.code}")
        assert spoken_in(table.bob.says("rules")) == {"es"}
        assert spoken_in(from_platform(table, "cat", f"join {table.code}", "de-AT")) == {"de"}
        table.cat.says("lang ru")
        table.restart()
        assert spoken_in(from_platform(table, "cat", "rules", "de")) == {"ru"}


def test_a_change_in_mid_game_reaches_the_prompt_the_news_and_the_log(table):
    table.open("abide", "ann", "bob", timer="off")
    table.stack("AS 2C")
    table.stack("2C 3C 4C 5C 6C  2D 3D 4D 5D 6D")
    table.ann.says("deal; rule banned 2d")
    table.bob.says("rule banned ks")
    table.ann.says("2c")
    assert spoken_in(table.bob.says("lang de")) == {"de"} and table.bob.example
    table.ann.says("lang ru")
    table.bob.says("2d")
    assert not ENGLISH.search(without_titles(table.ann.last_text + table.bob.says("log")))


def test_the_invitation_is_in_its_writers_language_but_anyone_can_obey_it(hosted):
    room = hosted(sms={})
    ann, bob = room.twilio.phone(), room.twilio.phone()
    for phone, text in ((ann, "lang ru; new abide Аня"), (bob, "")):
        room.run(phone.say(text or re.search(r"JOIN [A-Z]{5}", everything(ann))[0]))
        room.wait(30)
    assert spoken_in(everything(bob)) == {"ru"} and "STOP" in bob.texts[0]


def test_telegram_members_read_their_own_language_and_the_group_has_one_too(hosted):
    party = Party(hosted(telegram={}), 2)
    ann, bob = party.users
    ann.language, bob.language = "es", "ru"
    party.says(ann, "/new abide")
    party.says(bob, "/rules")
    party.does(bob.say("/start"))
    assert spoken_in("\n".join(party.group.texts)) == {"es"}
    assert spoken_in("\n".join(bob.texts)) == {"ru"}
    party.says(bob, "/lang de")
    assert spoken_in(party.group.keyboard.text) == {"de"} and "/deal" not in bob.texts[-1]
    party.does(bob.say("rules abide"))
    assert spoken_in(bob.texts[-1]) == {"ru"}
    menus = {code: party.telegram.menus["all_private_chats", code] for code in CODES}
    assert len({menu["new"] for menu in menus.values()}) == len(CODES)


def test_a_browser_gets_the_language_of_its_header_until_it_chooses(hosted):
    async def visit(url):
        async with AsyncExitStack() as stack:
            tab = await Tab(await stack.enter_async_context(session()), url, "pt-PT,en").open()
            stack.push_async_callback(tab.close)
            first = tab.language
            await tab.say("lang de")
            await tab.look()
            return first, tab.language

    room = hosted(before=lambda room: room.builders.update(web=partial(WebAdapter, WebSettings())))
    assert room.run(visit(room.public_url)) == ("pt", "de")


def test_the_host_has_a_language_of_its_own():
    played = run("play", "abide", "--seed", 1, language="es-MX")
    assert spoken_in(played.stdout) == {"es"}
    refused = run("doctor", language="klingon")
    *some, last = sorted(CODES)
    assert f"FACEDOWN_LANGUAGE is wrong: it should be {', '.join(some)} or {last}" in refused.stderr


def test_a_game_with_no_catalogue_is_played_in_its_own_words():
    with Room([Highball()]) as table:
        table.ann.says("lang es; new highball; bot; deal")
        assert Highball.primer in everything(table.ann) and "Score: " in table.ann.last_text
        while table.ann.example:
            table.ann.says(table.ann.example)
        assert not table.peek()[0].open


class Translated(Highball):
    primer = phrase("Play high, {PLAY} often.")


def with_catalogue(folder, translation):
    messages = read(folder / "es.po")
    messages.add("Play high, {PLAY} often.", translation)
    messages.fuzzy = False
    (folder / "es.mo").write_bytes(compiled(messages))
    return type("Game", (Translated,), {"languages": folder})()


def test_a_plugin_ships_its_own_phrases_and_words(tmp_path):
    (tmp_path / "es.toml").write_text('[commands]\nplay = "arrojar"\n')
    with Room([with_catalogue(tmp_path, "Apunta alto y usa {PLAY}.")]) as table:
        table.ann.says("lang es; new highball; bot; deal")
        assert "Apunta alto y usa JUGAR." in everything(table.ann)
        table.ann.says(f"arrojar {table.ann.hand[0]}")
        assert len(table.ann.hand) == 4
    assert list(mistakes(tmp_path)) == []


@pytest.mark.parametrize(
    ("translation", "mistake"),
    [("Usa {JUGAR}.", "differ in {JUGAR}"), ("Hola.", "differ in {PLAY}"), ("{", "Single '{'")],
)
def test_a_mismatched_translation_is_named(tmp_path, translation, mistake):
    with_catalogue(tmp_path, translation)
    assert mistake in next(mistakes(tmp_path))


def test_a_new_language_takes_only_data_files(tmp_path, monkeypatch, request):
    for kind in ("toml", "mo"):
        shutil.copy(HOSTS / f"es.{kind}", tmp_path / f"gl.{kind}")
    shutil.copy(HOSTS / "en.toml", tmp_path)
    monkeypatch.setattr(catalogue, "FOLDER", tmp_path)
    catalogue.codes.cache_clear()
    request.addfinalizer(catalogue.codes.cache_clear)
    with Room() as table:
        assert "gl galego" in table.ann.says("lang")
        assert spoken_in(table.ann.says("lang gl; rules abide")) == {"es"}


def test_only_a_first_table_gives_its_language_and_a_refusal_does_not_fix_it(table):
    table.open("abide", "ann", "bob")
    table.cat.says("lang ru; new abide; set watch off")
    assert "You're in" in table.bob.says(f"join {table.code}")
    table.eve.says(f"watch {table.code}")
    table.dan.says("lang de; new abide")
    assert spoken_in(table.eve.says(f"join {table.code}")) == {"de"}


@pytest.mark.parametrize(
    "text",
    [
        "I can't read this, English please",
        "no russian, english please",
        "sorry I don't understand, can you speak English",
        "lang english not german",
    ],
)
def test_someone_who_cannot_read_the_tables_language_says_so(table, text):
    table.ann.says("lang ru; new abide")
    table.bob.says(f"join {table.code}")
    assert "in English from now on" in table.bob.says(text)


@pytest.mark.parametrize(
    "text", ["Germán?", "Germán habla english", "english breakfast lol", "Russo"]
)
def test_a_name_or_chat_does_not_change_the_language(table, text):
    table.ann.says("lang es; new abide")
    table.bob.says(f"join {table.code} Germán")
    table.ann.says(text)
    assert spoken_in(table.ann.says("rules")) == {"es"}


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_setting_can_be_set_in_english_and_as_it_is_shown(table, code):
    table.ann.says(f"lang {code}; new abide")
    for setting in settings_of(Plugins().games()["abide"]):
        for value in setting.values:
            english = f"{setting.name} {value}"
            for words in (english, Typed(english).render(catalogue.load(code))):
                table.ann.says(f"set {setting.name} {setting.after(value)}; set {words}")
                assert table.peek()[0].settings[setting.name] == value, words


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Hola, no entiendo nada", "es"),
        ("ayuda", "es"),
        ("como joga?", "pt"),
        ("Hilfe", "de"),
        ("можно по-русски?", "ru"),
    ],
)
def test_someone_who_writes_in_another_language_is_offered_it_in_it(table, text, code):
    table.open("abide", "ann", "bob")
    assert "Shall I" not in table.bob.says(text) and "OK" in table.bob.last_text
    table.bob.says("ok")
    assert spoken_in(table.bob.says("rules")) == {code}


def test_english_is_offered_too_but_only_once(table):
    table.ann.says("lang es; new abide")
    table.bob.says(f"join {table.code}")
    assert "Shall I write to you in English?" in table.bob.says("I don't understand")
    assert "Shall I" not in table.bob.says("I don't understand")
    assert "en English" in table.bob.says("how do I change the language?")
    for _ in range(2):
        assert "in English from now on" in table.bob.says("english")
