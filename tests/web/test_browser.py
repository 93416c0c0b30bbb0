"""Playing on the page."""

import json
import re

import pytest
from playwright.sync_api import expect

from facedown.core.language.catalogue import load
from tests.standins.program import install
from tests.web.visitor import wait_for

SPIES = """
window.alerts = [];
navigator.vibrate = () => alerts.push("vibration");
OscillatorNode.prototype.start = () => alerts.push("sound");
OscillatorNode.prototype.stop = () => {};
ServiceWorkerRegistration.prototype.showNotification = (title) => alerts.push(title);
Object.defineProperty(Notification, "permission", { value: "granted" });
Notification.requestPermission = async () => "granted";
document.hasFocus = () => false;
navigator.share = async ({ url }) => alerts.push(url);
"""
TITLES = """
window.titles = [document.title];
new MutationObserver(() => titles.push(document.title))
  .observe(document.querySelector("title"), { childList: true });
"""
SIGHTINGS = """
window.seen = [];
new MutationObserver((changes) => {
  for (const node of changes.flatMap((change) => [...change.addedNodes])) {
    const kind = node.parentElement?.id === "log" ? "log" : node.className;
    if (["log", "flier", "shout"].includes(kind)) {
      seen.push([kind, node.textContent, performance.now()]);
    }
  }
}).observe(document, { childList: true, subtree: true });
"""


KNOWN_GAMES = ["Crazy Eights", "Go Fish", "Hearts"]


@pytest.mark.parametrize(
    "title", ["Abide by the Rules", "Your Shoes Are Stupid", *KNOWN_GAMES, "Highball", "Potluck"]
)
def test_a_game_by_taps_alone_with_a_reload(visit, title):
    ann = visit().opens(title, "<img src=x onerror=alert(1)>")
    ann.taps(*["Add computer player"] * 3)
    if title == "Abide by the Rules":
        ann.taps("Settings", "10", "Close")
    if title in KNOWN_GAMES:
        ann.taps("Quick game")
    ann.taps("Deal")

    def each_turn(turn):
        expect(ann.page.locator(".seat")).to_have_count(4)
        if turn == 3:
            before = ann.log.inner_text(), ann.dock.inner_text()
            ann.page.reload()
            expect(ann.log).to_have_text(before[0], use_inner_text=True)
            expect(ann.dock).to_have_text(before[1], use_inner_text=True)

    ann.plays_to_the_end(each_turn)
    verdict = ann.page.locator(".verdict").inner_text()
    crowned = ann.page.locator(".winner .name").all_inner_texts()
    assert "Game over" in verdict and bool(crowned) != ("Everyone loses" in verdict)
    assert ("You win!" in ann.stage.inner_text()) == ("You" in crowned)
    assert ("The rules were" in ann.stage.inner_text()) == ("Abide" in title)
    ann.taps("Menu", "Your wins")
    expect(ann.sheet).to_contain_text(re.compile(f"{title}Won [01] of 1"))


def test_a_set_of_cards_can_be_changed_until_it_is_sent(visit):
    ann = visit().types("new hearts Ann; bot 3; deal")
    picked = ann.page.locator("#hand [aria-pressed=true] [data-card]")
    held = [each.get_attribute("data-card") for each in ann.cards.locator("[data-card]").all()]
    assert [card[-1] for card in held] == sorted((card[-1] for card in held), key="CDSH".index)
    ann.taps(*map(ann.cards.nth, (0, 1, 1, 2)))
    expect(ann.button("Pass 2/3")).to_be_disabled()
    ann.taps(*map(ann.cards.nth, (3, 4)))
    expect(picked).to_have_count(3)
    ann.taps("Pass 3/3")
    expect(ann.log).to_contain_text("Everyone has passed")
    kept = {each.get_attribute("data-card") for each in ann.page.locator("#hand .face").all()}
    assert {*held} - kept == {held[0], held[2], held[4]}


def test_the_table_is_in_view_whoever_is_to_play(pair):
    mover, other = pair()
    mover.taps(mover.cards.last)
    for each in (mover, other.waits()):
        expect(each.page.locator("[data-pile] [role=img]")).to_have_count(1)
        expect(each.page.locator(".seat.awaited count-down")).to_have_text(re.compile(r"\d:\d\d"))
        assert each.page.locator("#hand .face").count() >= 4
        expect(each.dock).to_contain_text("Banned From the Races")
    mover.taps("Cover")
    expect(mover.page.locator("main")).not_to_contain_text("rule: Banned", use_inner_text=True)
    other.taps("Hint", "Guess")
    expect(other.log).to_contain_text("I'd go for")
    expect(other.page.locator("#choices")).to_contain_text("Allowed:")
    mover.taps(mover.page.locator(".seat.awaited button"))
    expect(mover.sheet).to_contain_text("called")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_moves_are_shown_one_at_a_time_and_a_call_lands(visit, motion):
    ann = visit(pace=1, reduced_motion=motion, before=lambda page: page.add_init_script(SIGHTINGS))
    ann.opens("Abide by the Rules").types("bot 4 easy; deal; rule banned 2c")
    expect(ann.cards.first).to_be_visible()
    ann.page.evaluate("seen.length = 0")
    while "shout" not in str(seen := ann.page.evaluate("seen")):
        ann.taps(ann.page.locator("#hand button, #choices button").last)
    # The pause before each move is a timer of the page's own, which can only run late.
    moves = [at for kind, text, at in seen if kind == "log" and " played " in text]
    assert len(moves) > 1 and moves[-1] - moves[0] > 400 * (len(moves) - 1)
    assert any(kind == "flier" for kind, *_ in seen) == (motion != "reduce")


def test_the_table_is_laid_before_the_first_moves_are_shown(visit):
    ann = visit(pace=1).opens("Your Shoes Are Stupid").taps("Fill the empty seats")
    ann.page.get_by_label("Message").fill("deal vera")
    ann.page.keyboard.press("Enter")
    expect(ann.page.locator("main.table[aria-busy=true] #hand")).to_be_visible()


def test_a_mistyped_code_can_be_typed_again(host, visit):
    code = visit().opens("Abide by the Rules").link[-5:]
    bob = visit(f"{host.url}/?join=BBBBB").waits()
    bob.page.get_by_label("Try another code").fill(code.lower())
    expect(bob.taps("Go").stage).to_contain_text("Ann's table")


def test_a_friend_is_told_whose_table_it_is_and_words_stay_text_across_a_restart(host, visit):
    ann = visit(permissions=["clipboard-read", "clipboard-write"]).opens("Abide by the Rules")
    bob = visit(ann.link, before=lambda page: page.add_init_script(SPIES))
    expect(bob.stage).to_contain_text(re.compile("Ann's table.*Abide by the Rules", re.DOTALL))
    bob.joins().taps("Share")
    expect(bob.page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    ann.taps("Copy")
    assert [ann.page.evaluate("navigator.clipboard.readText()")] == bob.page.evaluate("alerts")
    host.kill()
    expect(bob.notice).to_contain_text("No connection")
    bob.page.get_by_label("Message").fill("say <b id=x>hi</b>")
    bob.page.keyboard.press("Enter")
    expect(bob.page.locator(".unsent")).to_contain_text("<b id=x>")
    wait_for(host.start())
    expect(ann.log).to_contain_text("<b id=x>hi</b>", timeout=20_000)
    assert ann.page.locator("#x").count() == 0


def test_everything_but_the_moves_by_taps(pair):
    ann, bob = pair()
    ann.taps("Talk", "Nice one!")
    expect(bob.log).to_contain_text('says "Nice one!"')
    bob.types("lovely weather").taps("OK")
    expect(ann.log).to_contain_text("lovely weather")
    bob.taps("Menu", "Take a break", "I'm back", "Menu", "Leave the table", "Leave the table")
    expect(ann.stage).to_contain_text("left")
    bob.taps("Go back to Abide", "Menu", "New table", "Play Your Shoes Are Stupid")
    bob.taps("Add computer player", "Remove Vera", "Settings", "Highball", "Close")
    expect(bob.page.get_by_role("heading", level=1)).to_have_text("Highball")
    expect(bob.page.locator(".people li")).to_have_count(1)
    bob.taps("Menu", "Abide with")
    expect(bob.page.locator("#hand")).to_be_visible()


DICE = """
import facedown as fd
from facedown_potluck import Potluck

class Dice(Potluck):
    name, title, hand, layout = "dice", "Dice", fd.Game.hand, fd.Game.layout

    def secret(self, view):
        return "Your die: 3"

@fd.hookimpl
def facedown_games():
    return [Dice()]
"""


def test_a_game_with_no_hand_shows_its_secret_to_players_alone(visit, host):
    wait_for(host.stop())
    (host.folder / "facedown_dice.py").write_text(DICE)
    install(host.folder, "facedown_dice", "dice = facedown_dice")
    wait_for(host.start())
    ann = visit().opens("Dice")
    watcher = visit(ann.link).taps("Watch")
    ann.types("bot 2; deal")
    expect(ann.page.locator(".secret")).to_contain_text("Your die: 3")
    expect(watcher.log).to_contain_text("Dice, with")
    expect(watcher.page.locator(".secret")).to_have_count(0)


def test_a_turn_changes_the_tab_and_sets_off_the_alerts_that_are_on(pair):
    mover, other = pair(before=lambda page: page.add_init_script(SPIES))
    assert "Your turn" in mover.page.title() and other.page.title().startswith("Abide with")
    other.taps("Menu")
    other.taps(*other.page.get_by_role("checkbox").all(), "Close")
    other.page.evaluate("alerts.length = 0")
    mover.taps("Pass")
    expect(other.page).to_have_title(re.compile("Your turn"))
    expect(other.page.locator("link[rel=icon]")).to_have_attribute("href", "web/icon-turn.svg")
    other.waits()
    sounded = {each[:9] for each in other.page.evaluate("alerts")}
    assert sounded == {"sound", "vibration", "Your turn"} and not mover.page.evaluate("alerts")


def test_a_turn_at_one_table_stays_in_the_tab_while_anothers_moves_are_shown(pair):
    mover, _ = pair()
    mover.page.evaluate(TITLES)
    mover.types("new shoes; bot 3; deal vera")
    expect(mover.log).to_contain_text("Vera")
    assert all("Your turn" in title for title in mover.page.evaluate("titles"))


def test_a_watcher_sees_the_table_and_their_socket_carries_no_secret(visit):
    ann, frames = visit().opens("Your Shoes Are Stupid"), []

    def listen(page):
        page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))

    screen = visit(ann.link, size=(1920, 1080), before=listen).taps("Watch")
    ann.types("bot 3; deal").plays_to_the_end()
    expect(screen.stage).to_contain_text("Game over", timeout=30_000)
    expect(screen.page.locator(".seat")).to_have_count(4)
    tables = [each.get("table") or {} for each in map(json.loads, frames)]
    assert {"lobby", "playing", "over"} <= {table.get("stage") for table in tables}
    rules, whole_decks_names = r'"rules":".*?[^\\]"', r'"cards":\{("\w+":"[\w ]+",?){52}\}'
    carried = re.sub(f"{rules}|{whole_decks_names}", "", "".join(frames))
    assert not re.search(r'\b(10|[2-9JQKA])[CDHS]\b|class=\\"card|Best run:', carried)


def test_the_first_load_is_small(visit):
    ann = visit().waits()
    entries = "[...performance.getEntries()].map((each) => each.transferSize ?? 0)"
    assert 10_000 < sum(ann.page.evaluate(entries)) < 150_000


def test_the_page_starts_in_the_browsers_language_and_changes_by_a_tap(visit):
    ann, words = visit(locale="ru-RU").waits(), load("ru").catalogue.gettext
    expect(ann.page.locator("html")).to_have_attribute("lang", "ru")
    ann.page.get_by_label(words("Your name")).fill("Аня")
    ann.taps(words("Play {game}").format(game="Your Shoes Are Stupid"))
    ann.taps(words("Fill the empty seats with computer players"), words("Deal"))
    expect(ann.log.get_by_role("img").first).to_have_accessible_name(re.compile("[а-я]"))
    ann.taps(words("Menu"), "English", "Close")
    expect(ann.dock).to_contain_text("Hint")
    ann.page.reload()
    expect(ann.page.locator("html")).to_have_attribute("lang", "en")
