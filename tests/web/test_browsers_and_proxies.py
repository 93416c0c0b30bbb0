"""A seat survives its browser, and the page says why it cannot work."""

import asyncio
import re
import threading
from contextlib import contextmanager, suppress
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from facedown.program.ports import free_port
from tests.standins.program import run

ABIDE = "Abide by the Rules"
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
# A browser's translation puts an element of its own in the place of each text.
TRANSLATE = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
  while (texts.nextNode()) if (texts.currentNode.data.trim()) found.push(texts.currentNode);
  for (const text of found) {
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  }
}"""


@contextmanager
def proxy(port, host, edit):
    """Pass each request on to the host, with its head put through `edit`."""

    async def pipe(reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()

    async def serve(reader, writer):
        with suppress(asyncio.IncompleteReadError):
            head = edit((await reader.readuntil(b"\r\n\r\n")).decode())
            answers, requests = await asyncio.open_connection("127.0.0.1", int(host.url[-5:]))
            requests.write(head.encode())
            await asyncio.gather(pipe(reader, requests), pipe(answers, writer))
        writer.close()

    async def until_done():
        async with await asyncio.start_server(serve, "127.0.0.1", port):
            started.set()
            await asyncio.to_thread(done.wait)

    started, done = threading.Event(), threading.Event()
    threading.Thread(target=lambda: asyncio.run(until_done()), daemon=True).start()
    started.wait()
    try:
        yield f"http://127.0.0.1:{port}"
    finally:
        done.set()


def without(header):
    return lambda head: "\r\n".join(
        line for line in head.split("\r\n") if not line.lower().startswith(f"{header}:")
    )


def test_a_link_opens_a_seat_in_another_browser_once_and_a_preview_does_not_spend_it(
    pair, visit, host
):
    mover, other = pair()
    field = mover.taps("Menu", "Play on another device").sheet.get_by_label("Link to your seat")
    expect(field).not_to_have_value("")
    preview, phone, thief = (visit(field.input_value()).waits() for _ in range(3))
    expect(preview.page.locator("#hand")).to_have_count(0)
    phone.button("Play here").click()
    expect(phone.cards).to_have_count(5)
    expect(thief.taps("Play here").notice).to_contain_text("has been used")
    phone.taps("Pass")
    expect(other.log).to_contain_text("passed")
    [cookie] = phone.page.context.cookies()
    assert "#" not in phone.page.url
    assert all(cookie["value"].encode() not in f.read_bytes() for f in host.folder.glob("*.db*"))


def test_with_cookies_blocked_it_says_so(visit, host):
    with proxy(free_port(), host, without("cookie")) as url:
        ann = visit(url, before=lambda page: page.add_init_script(NO_STORAGE))
        expect(ann.notice).to_contain_text("This page needs cookies")


def test_under_a_path_with_no_final_slash_it_works(visit, host):
    def strip_prefix(head):
        head = head.replace("keep-alive", "close")
        return re.sub(r"^(\w+) (/cards/?)?", lambda m: f"{m[1]} {'/' if m[2] else '/other'}", head)

    code = visit().opens(ABIDE).code
    with proxy(free_port(), host, strip_prefix) as url:
        expect(visit(f"{url}/cards?join={code}").stage).to_contain_text("Ann's table")


def test_behind_a_proxy_that_drops_upgrade_the_page_and_health_and_doctor_say_so(visit, host):
    def health():
        return urlopen(f"{host.url}/healthz").read().decode()

    with proxy(free_port(), host, without("upgrade")) as url:
        ann = visit(url)
        expect(ann.notice).to_contain_text("blocks this page's WebSocket", timeout=20_000)
        assert "drops WebSockets" in health()
        doctor = run("doctor", folder=host.folder, public_url=url)
        assert doctor.returncode == 1 and "drops WebSockets" in doctor.stdout
        ann.page.close()
    visit().waits()
    assert "WebSockets" not in health()
    assert "its WebSocket works" in run("doctor", folder=host.folder, public_url=host.url).stdout


def test_under_the_browsers_translation_the_table_goes_on_changing(pair):
    mover, other = pair()
    mover.taps(mover.cards.first)
    mover.page.evaluate(TRANSLATE)
    other.taps(other.cards.last)
    for part in (".tally", "[data-pile]", ".facts"):
        shown = other.waits().page.locator(part).all_inner_texts()
        expect(mover.waits().page.locator(part)).to_have_text(shown, use_inner_text=True)


@pytest.mark.parametrize("card", ["#hand .face", "#log .card"])
def test_in_forced_colours_a_card_keeps_its_edge(pair, card):
    mover, _ = pair(forced_colors="active")
    expect(mover.page.locator(card).first).to_have_css("outline-style", "solid")


def test_the_page_names_all_that_it_needs_so_that_nothing_waits_for_an_import(visit):
    asked = []
    page = visit(before=lambda page: page.on("request", lambda r: asked.append(r.url))).page
    page.locator("main.home").wait_for()
    named = page.eval_on_selector_all("link", "links => links.map((link) => link.href)")
    needed = {url for url in asked if url.endswith((".js", ".css"))}
    assert len(needed) > 20 and needed <= set(named)
