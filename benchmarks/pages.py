"""The host's CPU for a move among four real Chromium pages. docs/performance.md gives the method.

python benchmarks/pages.py [GAMES]
"""

import asyncio
import shutil
import sys
import tempfile
from pathlib import Path

import psutil
from playwright.async_api import async_playwright

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.standins.program import Serving

NAMES, RULES = ["Ann", "Bob", "Cat", "Dan"], ["skip 7", "suits", "banned 7h", "vip 4"]
# The page's pauses are shortened, and it plays its first card whenever it may.
PLAYER = """{
  const later = setTimeout;
  window.setTimeout = (act, ms = 0) => later(act, ms < 2500 ? ms / 50 : ms);
  setInterval(() => document.querySelector("#hand button[aria-disabled=false]")?.click(), 20);
}"""


async def type_in(page, text):
    await page.get_by_label("Message").fill(text)
    await page.keyboard.press("Enter")


async def play(browser, host):
    """Returns the host's CPU seconds and the number of moves, from the first turn to the end."""
    pages = [await (await browser.new_context(reduced_motion="reduce")).new_page() for _ in NAMES]
    for page, name in zip(pages, NAMES, strict=True):
        await page.add_init_script(PLAYER)
        await page.goto(host.url)
        await page.locator("main.home").wait_for()
        if page is pages[0]:
            await type_in(page, f"new abide {name}; set laps 20; set penalty 1")
            code = await page.locator("p.code").inner_text()
        else:
            await type_in(page, f"join {code} {name}")
            await page.locator("main.lobby").wait_for()
    await type_in(pages[0], "deal")
    for page, rule in zip(pages, RULES, strict=True):
        await page.locator("#choices").wait_for()
        before = sum(psutil.Process(host.process.pid).cpu_times()[:2])
        await type_in(page, f"rule {rule}")
    await pages[0].locator(".verdict").wait_for(timeout=300_000)
    cpu = sum(psutil.Process(host.process.pid).cpu_times()[:2]) - before
    moves = (await pages[0].get_by_role("log").inner_text()).count(" played ")
    await asyncio.gather(*(page.context.close() for page in pages))
    return cpu, moves


async def main(games=6):
    with tempfile.TemporaryDirectory() as folder, Serving(Path(folder)) as host:
        await host.start(pacing="off")
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
            _, *timed = [await play(browser, host) for _ in range(1 + int(games))]
    cpu, moves = map(sum, zip(*timed, strict=True))
    print(f"{1000 * cpu / moves:.1f} ms of the host's CPU a move, over {moves} moves")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
