"""The page in a real Chromium, against `facedown serve` with no configuration."""

import asyncio
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.needs import need
from tests.standins.program import Serving


def wait_for(work):
    # Playwright keeps an event loop of its own running on this thread.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


@pytest.fixture
def host(tmp_path):
    with Serving(tmp_path) as host:
        wait_for(host.start(pacing="off"))
        yield host


@pytest.fixture
def visit(host):
    program = need(shutil.which(os.environ.get("CHROMIUM", "chromium")), "Chromium")
    complaints = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)

        def open_page(url=host.url):
            page = browser.new_context(viewport={"width": 390, "height": 780}).new_page()
            page.on("pageerror", lambda error: complaints.append(error))
            page.on("console", lambda line: "Policy" in line.text and complaints.append(line.text))
            page.on("request", lambda r: r.url.startswith(host.url) or complaints.append(r.url))
            page.goto(url)
            return page

        yield open_page
    assert complaints == []


def say(page, text):
    page.get_by_label("Message").fill(text)
    page.keyboard.press("Enter")


def tap(page, button):
    """Tap a button in the dock, and wait for the dock to move on."""
    element = button.element_handle()
    element.click()
    element.wait_for_element_state("hidden")


def open_table(page, title, name):
    page.get_by_role("button", name=title).click()
    expect(page.get_by_role("log")).to_contain_text("What shall I call you?")
    say(page, name)
    expect(page.get_by_role("log")).to_contain_text("Code: ")


@pytest.mark.parametrize("title", ["Abide by the Rules", "Your Shoes Are Stupid"])
def test_a_game_by_taps_alone_with_a_reload(visit, title):
    page = visit()
    open_table(page, title, "<img src=x onerror=alert(1)>")
    for label in ["Add computer player"] * 3 + ["Deal"]:
        tap(page, page.get_by_role("button", name=label))
    log, choices = page.get_by_role("log"), page.locator("#choices button")
    for taps in range(600):
        if "Game over" in log.inner_text():
            break
        if taps == 4:
            history, offered = log.inner_text(), choices.all_inner_texts()
            page.reload()
            expect(log).to_have_text(history, use_inner_text=True)
            expect(choices).to_have_text(offered, use_inner_text=True)
        tap(page, choices.first)
    expect(log).to_contain_text("Game over")
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_friend_joins_by_the_link_and_words_stay_text_across_a_restart(host, visit):
    ann = visit()
    open_table(ann, "Abide by the Rules", "Ann")
    expect(ann.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    bob = visit(ann.get_by_role("link").get_attribute("href"))
    expect(bob.get_by_role("log")).to_contain_text("What shall I call you?")
    say(bob, "Bob")
    expect(ann.locator("#foot")).to_contain_text("Ann, Bob")
    host.kill()
    expect(bob.get_by_role("alert")).to_contain_text("Reconnecting")
    say(bob, "say <b id=x>hi</b>")
    wait_for(host.start())
    expect(ann.get_by_role("log")).to_contain_text("<b id=x>hi</b>", timeout=20_000)
    assert ann.locator("#x").count() == 0


def test_a_card_is_named_for_a_screen_reader_and_played_by_keyboard(visit):
    page = visit()
    open_table(page, "Abide by the Rules", "Ann")
    say(page, "bot; deal; rule banned 2c")
    card = page.locator("#choices").get_by_role("button", name=" of ").first
    card.focus()
    page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Ann played")
    expect(page.locator("#dock")).to_be_focused()
