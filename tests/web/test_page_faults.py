"""What has gone wrong on a phone."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect


def double_tap(visitor, target, gap):
    box = (visitor.waits().button(target) if isinstance(target, str) else target).bounding_box()
    for pause in (gap, 0):
        visitor.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        visitor.page.wait_for_timeout(pause)
    visitor.waits()


@pytest.mark.parametrize("gap", [120, 300])
def test_the_second_of_two_quick_taps_does_nothing(visit, gap):
    ann = visit(pace=1).opens("Abide by the Rules").taps("Add computer player")
    double_tap(ann, "Settings", gap)
    expect(ann.sheet).to_be_visible()
    expect(ann.log).not_to_contain_text("Ann set")
    double_tap(ann.taps("Close"), "Deal", gap)
    expect(ann.dock).to_contain_text("Pick your secret rule")
    ann.types("rule banned 2c")
    for target, once in ((ann.cards.last, "Ann played"), ("Pass", "Ann passed"), ("Guess", "")):
        while not ann.cards.count():
            ann.taps("Surprise me")
        before = len(re.findall("Ann (played|passed|guessed|changed)", ann.log.inner_text()))
        double_tap(ann, target, gap)
        moves = re.findall("Ann (?:played|passed|guessed|changed)", ann.log.inner_text())
        assert moves[before:] == ([once] if once else [])
    expect(ann.dock).to_contain_text("Which rule?")


@pytest.mark.parametrize("gap", [0, 400, 1500])
def test_two_friends_tap_play_again_a_moment_apart(pair, gap):
    ann, bob = pair("laps 1", pace=1)
    ann.taps("Pass")
    bob.taps("Pass")
    box = bob.button("Play again").bounding_box()
    ann.waits().button("Play again").tap()
    bob.page.wait_for_timeout(gap)
    bob.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    for each in (ann, bob):
        expect(each.waits().dock).to_contain_text("Pick your secret rule")


class Line:
    """A connection that can stop carrying anything, without closing."""

    def __init__(self):
        self.stalled = False

    def lay(self, page):
        def connect(socket):
            server = socket.connect_to_server()
            socket.on_message(lambda frame: self.stalled or server.send(frame))
            server.on_message(lambda frame: self.stalled or socket.send(frame))

        page.route_web_socket(re.compile("socket"), connect)
        page.clock.install()


def test_a_stalled_connection_is_noticed_and_mended(pair):
    lines = {}
    mover, other = pair(before=lambda page: lines.setdefault(page, Line()).lay(page))
    lines[other.page].stalled = True
    mover.taps("Pass")
    other.page.clock.run_for(16_000)
    expect(other.notice).to_contain_text("No connection")
    lines[other.page].stalled = False
    other.page.clock.run_for(11_000)
    expect(other.dock).to_contain_text("play any card", timeout=15_000)
    expect(other.notice).to_be_empty()


def test_a_tap_that_cannot_be_sent_shows_as_pending_and_a_second_is_not_taken(pair):
    lines = {}
    mover, other = pair(before=lambda page: lines.setdefault(page, Line()).lay(page))
    lines[mover.page].stalled = True
    card = mover.cards.first.locator(".face").get_attribute("aria-label")
    mover.cards.first.tap()
    mover.page.clock.run_for(6000)
    mover.cards.last.tap(force=True)
    expect(mover.notice).to_contain_text("No connection")
    expect(mover.page.locator("button[aria-busy=true]")).to_have_accessible_name(card)
    lines[mover.page].stalled = False
    mover.page.clock.run_for(11_000)
    expect(other.page.locator("[data-pile] [role=img]")).to_have_accessible_name(
        card, timeout=15_000
    )


def test_an_input_that_the_host_refuses_is_not_sent_for_ever(visit):
    kept = """sessionStorage.unsent ??= '[["1", {"id": "1", "say": 7}]]'"""
    ann = visit(before=lambda page: page.add_init_script(kept)).opens("Abide by the Rules")
    expect(ann.notice).to_be_empty()


def test_a_reload_shows_the_hand_and_the_prompt_when_their_message_has_been_purged(host, pair):
    mover, other = pair()
    with closing(sqlite3.connect(host.folder / "facedown.db")) as database, database:
        database.execute("DELETE FROM outbox")
    other.types("say still there?")
    mover.page.reload()
    expect(mover.log).to_contain_text("still there?")
    expect(mover.cards).to_have_count(5)


def test_a_call_by_hand_changes_the_counts_and_its_buttons_do_not_outlast_the_turn(visit):
    ann = visit().opens("Abide by the Rules")
    bob = visit(ann.link).joins()
    ann.types("set brand on; set twins early; bot; deal; rule brand no humming")
    bob.types("rule banned 2c")
    while not (ann.waits().cards.count() or bob.waits().cards.count()):
        bob.types("rule any")
    count = bob.page.locator(".seat .tally").nth(1)
    held = int(count.inner_text())
    ann.taps("Call", ann.page.locator("#choices").get_by_role("button", name="Bob"))
    for each in (ann, bob):
        expect(each.page.locator(".seat .tally").nth(1)).to_have_text(str(held + 2))
        expect(each.page.get_by_role("button", name="Call")).to_have_count(0)


def test_a_guests_change_shows_in_the_owners_open_settings(visit):
    ann = visit().opens("Abide by the Rules")
    bob = visit(ann.link).joins()
    ann.taps("Settings")
    bob.taps("Settings", "10 minutes")
    expect(ann.button("10 minutes")).to_have_attribute("aria-pressed", "true")


def test_the_log_stays_where_its_reader_is_and_the_rules_open_at_their_start(pair):
    ann, bob = pair()
    ann.types("rules")
    assert ann.log.evaluate("(log) => log.scrollTop === log.lastElementChild.offsetTop")
    ann.log.evaluate("(log) => { log.scrollTop = 10; }")
    ann.waits()
    bob.types("say hello")
    expect(ann.log).to_contain_text("hello")
    assert ann.log.evaluate("(log) => log.scrollTop") == 10
    expect(ann.taps("Hint").log.get_by_text("I'd go for")).to_be_in_viewport()
    expect(ann.taps("Rules").sheet.locator(".prose p").first).to_be_in_viewport()


def test_forget_me_takes_the_words_off_every_screen(visit):
    ann = visit().opens("Abide by the Rules")
    zelda = visit(ann.link).joins("Zelda").types("say my cat is Gerald")
    expect(ann.log).to_contain_text("Gerald")
    zelda.taps("Menu", "Forget me", "Forget me")
    expect(zelda.log).to_contain_text("I've erased")
    for each in (ann, zelda):
        expect(each.page.locator("body")).not_to_contain_text(re.compile("Gerald|Zelda"))
    expect(ann.log).to_contain_text("Someone")


@pytest.mark.parametrize(
    ("table", "told", "button"),
    [
        ("full", "is full", "Watch"),
        ("started", "has started", "Join"),
        ("unknown", "No open table", "Open a table of your own"),
    ],
)
def test_a_link_that_gives_no_seat_gives_a_way_on(host, visit, table, told, button):
    ann = visit().opens("Your Shoes Are Stupid")
    link = f"{host.url}/?join=BBBBB" if table == "unknown" else ann.link
    for name in ("Bob", "Cat", "Dan") if table == "full" else ():
        visit(link).joins(name)
    if table == "started":
        ann.types("bot 3; deal")
    eve = visit(link)
    expect(eve.stage).to_contain_text(told)
    for field in eve.page.get_by_label("Your name").all():
        field.fill("Eve")
    eve.taps(button)
    expect(eve.page.locator("main.invited")).to_have_count(0)
    if table == "started":
        ann.taps("Let Eve in")
        expect(eve.page.locator("#hand")).to_be_visible()


def test_someone_who_is_removed_is_told_and_can_start_afresh(visit):
    ann = visit().opens("Abide by the Rules")
    bob = visit(ann.link).joins()
    ann.taps("Remove Bob", "Remove Bob")
    expect(bob.log).to_contain_text("removed you")
    expect(bob.taps("Play Highball").stage).to_contain_text("Players")


def test_twenty_cards_on_the_smallest_phone_leave_every_move_in_reach(pair):
    mover, other = pair(size=(320, 568))
    for _ in range(15):
        mover.types("pass")
        other.types("pass")
    expect(mover.cards).to_have_count(20)
    for button in mover.waits().page.get_by_role("button").all():
        expect(button).to_be_in_viewport(ratio=0.99)
        assert min(button.bounding_box()[side] for side in ("width", "height")) >= 43.9
    mover.cards.first.focus()
    mover.page.keyboard.press("Tab")
    expect(mover.button("Guess")).to_be_focused()


def test_talk_that_is_sent_while_the_page_is_busy_is_kept(visit):
    ann = visit().opens("Abide by the Rules").taps("Talk")
    ann.page.get_by_label("Your own words").fill("kept words")
    ann.page.evaluate("import('./web/state.js').then(({update}) => update({fault: 'offline'}))")
    ann.page.keyboard.press("Enter")
    expect(ann.log).to_contain_text("kept words")


@pytest.mark.parametrize("name", ["Ann?", "No Way"])
def test_no_name_keeps_someone_from_watching(visit, name):
    ann = visit().opens("Abide by the Rules")
    watcher = visit(ann.link)
    watcher.page.get_by_label("Your name").fill(name)
    watcher.taps("Watch")
    expect(ann.log).to_contain_text("is watching")
