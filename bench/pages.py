"""What the pages weigh before Python starts, whether they move as they load, and what a long visit costs in memory.

It measures the site named by `COURS_TEST_SITE`, or builds one.
"""

import json
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from bench._bare_tab import BareTab
from bench._host import PATIENCE, CountingHost, built_site
from course_core.publish.chromium import launch
from course_core.publish.static_server import serving

DESKTOP: dict[str, Any] = {"viewport": {"width": 1280, "height": 800}}
PHONE: dict[str, Any] = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
# Without a delay, fonts and scripts would be there before the first paint, and nothing could move.
NETWORK = {"offline": False, "latency": 40, "downloadThroughput": 2_500_000, "uploadThroughput": -1}
HEAVIEST = 8  # pages that are also loaded cold on a desktop
NO_PYTHON = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"

# `read()` goes down the page screen by screen, lets each screen finish, and gives the layout shift meanwhile.
READER = """
let shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => shift += entry.value))
  .observe({ type: "layout-shift", buffered: true });
const frame = () => new Promise(requestAnimationFrame);
const near = (part) => Math.abs(part.getBoundingClientRect().top) < innerHeight && part.checkVisibility();
const busy = () => document.fonts.status === "loading" ||
  document.querySelector("[data-widget]:not([data-mounted])") ||
  [...document.querySelectorAll("[data-pending], .cell-code > textarea")].some((part) =>
    near(part) && part.getBoundingClientRect().top > 0);
window.read = async () => {
  for (let top = 0; top < document.body.scrollHeight; top += innerHeight) {
    scrollTo(0, top);
    await frame();
    do await frame(); while (busy());
  }
  const found = shift;
  shift = 0;
  return found;
};
window.follow = (href) => new Promise((resolve) => {
  document.addEventListener("course:page", () => resolve(), { once: true });
  document.querySelector("article").appendChild(Object.assign(document.createElement("a"), { href })).click();
});
"""
RUN_A_CELL = """(async () => {
  while (document.readyState !== "complete") await frame();
  await read();
  const run = document.querySelector("[data-cell] .button.primary");
  run.scrollIntoView({ block: "center" });
  run.click();
  while (!document.querySelector('[data-cell][data-state="done"]')) await frame();
})()"""
UNFOLD = """async () => {
  document.querySelectorAll("article details").forEach((fold) => fold.open = true);
  document.querySelector(".cell-code")?.scrollIntoView();
  while (document.querySelector(".cell-code > textarea:only-of-type") && !document.querySelector(".cm-editor")) {
    await new Promise(requestAnimationFrame);
  }
  document.body.offsetHeight;
  await document.fonts.ready;
}"""


@contextmanager
def _browsing(site: Path) -> Iterator[tuple[Browser, str]]:
    with sync_playwright() as playwright, launch(playwright) as browser, serving(site, CountingHost) as root:
        yield browser, root


def _tab(browser: Browser, device: dict[str, Any]) -> Page:
    tab = browser.new_page(**device)
    tab.set_default_timeout(PATIENCE)
    tab.add_init_script(READER)
    return tab


def cold_loads(
    browser: Browser, root: str, paths: list[str], device: dict[str, Any]
) -> dict[str, tuple[int, float]]:
    """For each page, read to its end from an empty cache: its bytes, with those of its folds, and its shift."""
    found = {}
    with _tab(browser, device) as tab:
        tab.add_init_script(NO_PYTHON)
        session = tab.context.new_cdp_session(tab)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", NETWORK)
        for path in paths:
            tab.goto("about:blank")
            session.send("Network.clearBrowserCache")
            CountingHost.sent.clear()
            tab.goto(root + path)
            shift = tab.evaluate("read()")
            tab.evaluate(UNFOLD)
            found[path] = sum(CountingHost.sent), shift
    return found


def _memory(browser: Browser, tab: BareTab) -> int:
    """What the tab's process holds for itself, its workers included, once garbage is collected."""
    time.sleep(5)  # for a spare interpreter to start, and for freed memory to be given back
    tab.send("HeapProfiler.collectGarbage")
    time.sleep(2)
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [psutil.Process(process["id"]) for process in processes if process["type"] == "renderer"]
    return int(max(renderer.memory_full_info().uss for renderer in renderers))


def long_visit(site: Path, first: str, paths: list[str]) -> tuple[int, int, dict[str, float]]:
    """Memory after the first page and after all of them, and each page's shift while its scenes come to life."""
    with _browsing(site) as (browser, root):
        tab = BareTab(browser, **DESKTOP["viewport"], script=READER)
        tab.send("Page.navigate", url=root + first)
        tab.evaluate(RUN_A_CELL)
        before, shifts = _memory(browser, tab), {}
        tab.evaluate("read()")  # the run moved things, as the reader asked
        for path in paths:
            if path != first:
                tab.evaluate(f"follow({json.dumps(root + path)})")
                shifts[path] = tab.evaluate("read()")
        return before, _memory(browser, tab), shifts


def _worst(shifts: dict[str, float]) -> str:
    path = max(shifts, key=shifts.__getitem__)
    return f"{shifts[path]:.4f} (/{path})" if shifts[path] else "none"


def main() -> None:
    """No time is measured, so the long visit has a browser and a core of its own."""
    with built_site() as site, ProcessPoolExecutor(1, get_context("spawn")) as other:
        paths = sorted(
            path.relative_to(site).as_posix().removesuffix("index.html") for path in site.rglob("index.html")
        )
        visit = other.submit(long_visit, site, "erreur/droite/", paths)
        with _browsing(site) as (browser, root):
            phone = cold_loads(browser, root, paths, PHONE)
            heaviest = sorted(paths, key=lambda path: -phone[path][0])[:HEAVIEST]
            desktop = cold_loads(browser, root, heaviest, DESKTOP)
        before, after, shifts = visit.result()
    weight, path = max((size, path) for path, (size, _) in [*phone.items(), *desktop.items()])
    print(f"{len(paths)} pages.\n\n| | Measured | Target |\n|---|---|---|")
    print(f"| heaviest page before Python, gzipped | {weight / 1e3:.0f} kB (/{path}) | 700 kB |")
    for name, loads in [
        ("every page, cold, on a phone", phone),
        (f"the {HEAVIEST} heaviest, cold, on a desktop", desktop),
    ]:
        print(
            f"| layout shift, {name} | {_worst({path: shift for path, (_, shift) in loads.items()})} | none |"
        )
    print(f"| layout shift, every page, by links, scenes live | {_worst(shifts)} | none |")
    sizes = f"{before / 1e6:.0f} MB, then {after / 1e6:.0f} MB"
    print(f"| memory after every page, to that after the first | {after / before:.2f} ({sizes}) | 1.3 |")


if __name__ == "__main__":
    main()
