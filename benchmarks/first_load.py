"""The page's first load on a slow phone. docs/performance.md gives the method.

python benchmarks/first_load.py
"""

import asyncio
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.async_api import async_playwright

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.standins.program import Serving

SLOW_NETWORK = {
    "offline": False,
    "latency": 562.5,
    "downloadThroughput": 180_000,
    "uploadThroughput": 84_000,
}
"""Chromium's "Slow 4G": the milliseconds added to each request, and bytes a second."""


async def seconds_to_load(browser, url):
    page = await browser.new_page(viewport={"width": 360, "height": 640})
    tools = await page.context.new_cdp_session(page)
    await tools.send("Network.enable")
    await tools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
    await tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    began = time.perf_counter()
    await page.goto(url, wait_until="commit")
    await page.wait_for_function("() => document.querySelector('main.home button')", polling=20)
    took = time.perf_counter() - began
    await page.context.close()
    return took


async def main():
    with tempfile.TemporaryDirectory() as folder, Serving(Path(folder)) as host:
        await host.start()
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
            times = [await seconds_to_load(browser, host.url) for _ in range(5)]
    print(f"{median(times):.1f} s until a game can be chosen")


if __name__ == "__main__":
    asyncio.run(main())
