"""One person at the page."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

# The page's pauses are all shorter than this, and its patience with the connection is longer.
HURRY = """{
  const later = setTimeout;
  window.setTimeout = (act, ms = 0) => later(act, ms < 2500 ? ms * %s : ms);
}"""
MOVES = (
    "#choices button:not([aria-haspopup]), #hand button, .prompt.mine ~ .row button, .aside button"
)
READY = """() => document.querySelector("main[aria-busy=false]:not(.loading)")
  && !document.querySelector(".settling")
  && (sessionStorage.unsent ?? "[]") === "[]"
"""


def wait_for(work):
    # Playwright keeps an event loop of its own running on this thread.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


class Visitor:
    def __init__(self, page, pace):
        self.page, self.log, self.dock = page, page.get_by_role("log"), page.locator("#dock")
        self.cards, self.notice = page.locator("#hand button"), page.locator("#notice")
        self.sheet, self.stage = page.get_by_role("dialog"), page.locator("#stage")
        self.pace = pace
        page.add_init_script(HURRY % pace)

    @property
    def link(self):
        return self.page.get_by_label("Invitation link").input_value()

    @property
    def code(self):
        return self.page.url.partition("?table=")[2]

    def new_tab(self):
        tab = Visitor(self.page.context.new_page(), self.pace)
        tab.page.goto(self.page.url)
        return tab

    def button(self, name):
        within = self.sheet if self.sheet.count() else self.page
        return within.get_by_role("button", name=name).first

    def waits(self):
        """Until the page has caught up, and will take a tap."""
        for _ in range(2):
            self.page.wait_for_timeout(25)
            while not self.page.evaluate(READY):
                self.page.wait_for_timeout(10)
        return self

    def taps(self, *targets):
        for target in targets:
            self.waits()
            (self.button(target) if isinstance(target, str) else target).click()
        return self.waits()

    def types(self, text):
        self.page.get_by_label("Message").fill(text)
        self.page.keyboard.press("Enter")
        return self.waits()

    def opens(self, title, name="Ann"):
        self.page.get_by_label("Your name").fill(name)
        self.taps(f"Play {title}")
        expect(self.stage).to_contain_text("Players")
        return self

    def joins(self, name="Bob"):
        self.page.get_by_label("Your name").fill(name)
        self.taps("Join")
        expect(self.page.locator("main.invited")).to_have_count(0)
        return self

    def moves(self):
        """Taps the first choice. For a set of cards, it picks until the set can be sent."""
        while self.dock.locator("button:disabled").count():
            self.taps(self.page.locator("#hand [aria-pressed=false]").first)
        sender = self.dock.get_by_role("button", name=re.compile(r" \d\W\d$"))
        return self.taps(sender if sender.count() else self.page.locator(MOVES).first)

    def plays_to_the_end(self, each_turn=lambda turn: None):
        moves = self.page.locator(MOVES)
        for turn in range(600):
            expect(moves.or_(self.button("Play again")).first).to_be_visible()
            if self.waits().button("Continue").count():
                self.taps("Continue")
            if self.button("Play again").count():
                return
            each_turn(turn)
            self.moves()
        raise AssertionError("the game did not end")
