"""The page in a real Chromium, against `facedown serve`."""

import os
import shutil
import sys

import pytest
from playwright.sync_api import sync_playwright

from tests.needs import ROOT, need
from tests.standins.program import Serving, install
from tests.web.visitor import Visitor, wait_for

HERE = "http://127.0.0.1:"


@pytest.fixture
def host(tmp_path, monkeypatch):
    for game in ("highball", "potluck"):
        install(tmp_path, f"facedown_{game}", f"{game} = facedown_{game}")
    examples = f"{ROOT}/examples/facedown-highball:{ROOT}/examples/facedown-potluck"
    monkeypatch.setenv("PYTHONPATH", f"{tmp_path}:{examples}")
    with Serving(tmp_path, [sys.executable, ROOT / "tests/web/seeded.py"]) as host:
        wait_for(host.start(pacing="off"))
        yield host
        assert '"bug"' not in host.log.read_text()


@pytest.fixture(scope="module")
def browser():
    """It holds this thread's event loop, which other modules' tests need."""
    program = need(shutil.which(os.environ.get("CHROMIUM", "chromium")), "Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser, host):
    """`visit()` is a new person. With `pace=1`, the page takes as long as it does for people."""
    complaints = []

    def arrive(url=host.url, *, pace=0.05, size=(390, 780), before=None, **how):
        viewport = {"width": size[0], "height": size[1]}
        how = {"reduced_motion": "reduce"} | how
        page = browser.new_context(viewport=viewport, has_touch=True, **how).new_page()
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("console", lambda line: "Policy" in line.text and complaints.append(line.text))
        page.on("request", lambda r: r.url.startswith(HERE) or complaints.append(r.url))
        visitor = Visitor(page, pace)
        if before:
            before(page)
        page.goto(url)
        return visitor

    yield arrive
    for context in browser.contexts:
        context.close()
    assert complaints == []


@pytest.fixture
def pair(visit):
    """Two people at Abide. The first is to play, and only the 2C or the AS breaks a rule."""

    def deal(settings="timer 10m", rules=("banned 2c", "banned as"), **how):
        ann = visit(**how).opens("Abide by the Rules")
        bob = visit(ann.link, **how).joins()
        ann.types(f"set {settings}; deal; rule {rules[0]}")
        bob.types(f"rule {rules[1]}")
        for each in (ann, bob):
            each.page.wait_for_selector("#hand")
            each.waits()
        return (ann, bob) if ann.cards.count() else (bob, ann)

    return deal
