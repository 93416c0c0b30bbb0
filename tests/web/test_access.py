"""Every screen, for a screen reader, a keyboard, and any size of window."""

import re

import pytest
from playwright.sync_api import expect

from tests.needs import ROOT, need
from tests.web.visitor import MOVES

AXE = ROOT / "node_modules/axe-core/axe.min.js"
LOOKS = [(320, 568, "light"), (320, 568, "dark"), (1280, 800, "dark")]
FAULTS = """async () => {
  const { violations } = await axe.run({ preload: false });
  const boxes = [...document.querySelectorAll("body, main, #stage, #dock, dialog[open] .body")];
  const buttons = [...document.querySelectorAll("button")].filter((each) => each.offsetParent);
  return [
    ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    ...boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => `wide: ${box.id}`),
    ...buttons.filter((each) => each.offsetHeight < 44).map((each) => `small: ${each.textContent}`),
  ];
}"""


@pytest.fixture
def audit():
    need(AXE.exists(), "axe-core, from `npm ci`")
    found = {}

    def look_at(name, visitor):
        page = visitor.waits().page
        page.evaluate(AXE.read_text("utf-8"))
        for width, height, scheme in LOOKS:
            page.set_viewport_size({"width": width, "height": height})
            page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            if faults := page.evaluate(FAULTS):
                found[name, width, scheme] = faults

    yield look_at
    assert found == {}


def test_the_screens_before_a_game(host, visit, audit):
    audit("home", ann := visit())
    audit("lobby", ann.opens("Abide by the Rules").taps("Add computer player"))
    audit("no table", visit(f"{host.url}/?join=BBBBB"))
    audit("invitation", bob := visit(ann.link))
    audit("guest's lobby", bob.joins())
    for taps in (["Settings"], ["Rules"], ["Talk"], ["Menu"], ["Remove Bob"]):
        audit(taps[-1], ann.taps(*taps))
        ann.page.keyboard.press("Escape")
    for sheet in ("Invite friends", "Players", "Your wins", "Change your name"):
        audit(sheet, ann.taps("Menu", sheet))
        ann.page.keyboard.press("Escape")


def test_the_screens_of_abide(visit, audit):
    ann = visit().opens("Abide by the Rules")
    bob, watcher = visit(ann.link).joins(), visit(ann.link).taps("Watch")
    audit("pick", ann.types("set laps 1; deal"))
    audit("pick a card", ann.taps("Banned"))
    audit("pick a value", bob.taps("VIP"))
    ann.types("2c")
    bob.types("9")
    mover, other = (ann, bob) if ann.waits().cards.count() else (bob, ann)
    audit("turn", mover)
    audit("guess", mover.taps("Guess"))
    mover.taps("Back", mover.cards.first)
    audit("waiting", mover)
    audit("watching", watcher)
    audit("clues", watcher.taps(watcher.page.locator(".seat button").first))
    other.taps("Pass")
    audit("over", mover)


@pytest.mark.parametrize("title", ["Your Shoes Are Stupid", "Highball", "Potluck"])
def test_the_screens_of_other_games(visit, audit, title):
    ann = visit().opens(title).types("bot 3; deal ann" if "Shoes" in title else "bot 5; deal")
    for step in range(3):
        audit(step, ann)
        ann.taps(ann.page.locator(MOVES).first)


def test_a_game_by_keyboard_alone(visit):
    ann = visit().waits()
    keyboard = ann.page.keyboard

    def enter(target):
        for _ in range(40):
            if target.evaluate("(element) => element === document.activeElement"):
                keyboard.press("Enter")
                return ann.waits()
            keyboard.press("Tab")
        pytest.fail("Tab does not reach it")

    enter(ann.page.get_by_label("Your name"))
    keyboard.type("Ann")
    for name in ("Play Abide", "Add computer player", "Settings", "1 hour", "Close", "Deal"):
        enter(ann.button(name))
    while not ann.cards.count():
        enter(ann.button("Surprise me"))
    expect(ann.dock).to_be_focused()
    ann.cards.first.focus()
    keyboard.press("ArrowRight")
    expect(ann.cards.nth(1)).to_have_accessible_name(re.compile(" of "))
    expect(ann.cards.nth(1)).to_be_focused()
    keyboard.press("Enter")
    expect(ann.log).to_contain_text("Ann played")
