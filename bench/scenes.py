"""Frame times of each scene in Chromium, beside matplotlib's redraw; memory during a drag; first gestures.

A frame runs from a control's event to the end of layout and of 2D painting. Rasterising WebGL is left out,
as a headless browser does it in software. matplotlib's time is described in `_matplotlib.py`.
It measures the site named by `COURS_TEST_SITE`, or builds one.
"""

import argparse
import math
import re
import statistics
import time
from contextlib import nullcontext
from pathlib import Path

import numpy as np
import psutil
from playwright.sync_api import Locator, Page, sync_playwright

from bench._first_gesture import first_gestures
from bench._host import built_site
from bench._matplotlib import redraw_time
from bench._rasterising import COUNT_RASTERISING
from course_core.publish.chromium import launch
from course_core.publish.static_server import serving
from course_core.publish.stills import load
from course_core.scene.controls import DragPoints

WARM_UP = 4  # scenes swept once untimed, while the browser optimises Python
CROWD = 100
DRAGGED = ["erreur/droite", "logistique/surface_probabilite"]  # in 2D, and in 3D
SET = """(scene, values) => {
  const button = scene.querySelector('.scene-card').appendChild(document.createElement('button'));
  button.dataset.set = JSON.stringify(values);
  button.click();
  button.remove();
}"""
READY = "[data-state=live]:not([data-pending])"
FOLLOW = """url => {
  document.querySelector('article').dataset.left = '';
  document.querySelector('article').appendChild(Object.assign(document.createElement('a'), {href: url})).click();
}"""
# For each slider and each kind of grip, the times of a sweep. In a crowd, for five of its points.
SWEEPS = """async (scene, crowd) => {
  const STEPS = 16;
  const frame = async act => {
    await new Promise(requestAnimationFrame);
    await new Promise(resolve => setTimeout(resolve));
    const settled = new Promise(resolve => scene.addEventListener('scene-settled', resolve, {once: true}));
    const start = performance.now();
    rasterising = 0;
    act();
    await settled;
    scene.offsetHeight;
    for (const canvas of scene.querySelectorAll('.plane canvas')) canvas.getContext('2d').getImageData(0, 0, 1, 1);
    return performance.now() - start - rasterising;
  };
  const slide = (input, step) => {
    input.value = +input.min + (input.max - input.min) * (step + 0.5) / STEPS;
    input.dispatchEvent(new Event('input', {bubbles: true}));
  };
  const push = (grip, step) => {
    const key = (grip.dataset.axis === 'y' ? ['ArrowUp', 'ArrowDown'] : ['ArrowRight', 'ArrowLeft'])[+(step > 0.6 * STEPS)];
    grip.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
  };
  const found = selector => [...scene.querySelectorAll(selector)];
  let controls = [...found('.scene-control:not([hidden]) [type=range]').map(input => [input, slide]),
                  ...found('.scene-grip[tabindex="0"]').map(grip => [grip, push])];
  if (!controls.length) controls = found('.scene-controls :is([role=switch], button)').map(b => [b, () => b.click()]);
  if (crowd) controls = found('.scene-grip').map(grip => [grip, push]);
  const sweeps = [];
  for (const [control, act] of controls.slice(0, 5)) {
    const times = [];
    for (let step = 0; step < STEPS && !control.disabled; step++) times.push(await frame(() => act(control, step)));
    sweeps.push(times);
    if (!crowd) await frame(() => scene.querySelector('[data-tool=reset]').click());
  }
  return sweeps;
}"""


def visit(page: Page, url: str, scene_id: str) -> Locator:
    if page.url != url:
        page.evaluate(FOLLOW, url)
        page.locator("article:not([data-left])").first.wait_for()
    scene = page.locator(f'[data-scene="{scene_id}"]').first
    scene.evaluate("scene => scene.scrollIntoView()")
    # Locators only: an element handle would keep its whole page in memory.
    scene.and_(page.locator(READY)).wait_for(timeout=120_000)
    return scene


def frame_times(page: Page, addresses: dict[str, str]) -> None:
    for scene_id, url in list(addresses.items())[:WARM_UP]:
        visit(page, url, scene_id).evaluate(SWEEPS)
    print("| Scene | Kind | Frame (ms) | Slowest control (ms) | Bare matplotlib (ms) | Times faster |")
    print("|---|---|---:|---:|---:|---:|")
    rows = []
    for scene_id, url in addresses.items():
        scene = visit(page, url, scene_id)
        kind, sweeps = "3D" if scene.locator(".space").count() else "2D", scene.evaluate(SWEEPS)
        frame = statistics.median(t for sweep in sweeps for t in sweep)
        slowest, bare = max(map(statistics.median, sweeps)), redraw_time(scene_id)
        rows.append((kind, frame, bare / frame))
        print(
            f"| {scene_id} | {kind} | {frame:.1f} | {slowest:.1f} | {bare:.0f} | {bare / frame:.1f} |",
            flush=True,
        )
    kinds, frames, ratios = zip(*rows, strict=True)
    planes = [frame for kind, frame in zip(kinds, frames, strict=True) if kind == "2D"] or [math.nan]
    print(f"\nMedian of 2D scenes: {statistics.median(planes):.1f} ms (target: 16).")
    print(f"Slowest scene: {max(frames):.1f} ms (target: 50).")
    print(
        f"Times faster than bare matplotlib: median {statistics.median(ratios):.1f} (target: 10), least {min(ratios):.1f}."
    )


def crowded_times(page: Page, addresses: dict[str, str]) -> None:
    """Scenes that take up to 100 labelled points, with that many scattered around their own."""
    print("\n| Moving one of 100 points | Frame (ms) | Slowest point (ms) |\n|---|---:|---:|")
    for scene_id, url in addresses.items():
        figure = load(scene_id)[0]
        for name, control in figure.controls.items():
            if isinstance(control, DragPoints) and control.count and control.count[1] == CROWD:
                points = np.resize(np.array(figure.defaults[name], dtype=float), (CROWD, 3))
                points[:, :2] += np.random.default_rng(0).normal(0, 0.12, (CROWD, 2))
                visit(page, url, scene_id).evaluate(SET, {name: points.round(2).tolist()})
                scene = visit(page, url, scene_id)
                assert scene.locator(".scene-grip").count() == CROWD
                sweeps = scene.evaluate(SWEEPS, True)
                frame = statistics.median(t for sweep in sweeps for t in sweep)
                print(f"| {scene_id} | {frame:.1f} | {max(map(statistics.median, sweeps)):.1f} |", flush=True)


def memory(page: Page) -> str:
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    heap, nodes = (
        session.send("Runtime.getHeapUsage")["usedSize"],
        session.send("Memory.getDOMCounters")["nodes"],
    )
    session.detach()
    renderers = [
        child for child in psutil.Process().children(True) if "--type=renderer" in " ".join(child.cmdline())
    ]
    return f"{heap / 1e6:.1f} | {nodes} | {sum(child.memory_info().rss for child in renderers) / 1e6:.0f}"


def long_drag(page: Page, url: str, scene_id: str, seconds: float) -> None:
    """The page's process also holds the worker, and so Python's memory."""
    held = visit(page, url, scene_id).locator(".scene-grip, [type=range]").filter(visible=True).first
    held.hover()
    box = held.bounding_box()
    assert box
    x, y, moves = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, 0
    print(
        f"\n| Dragging {scene_id} for (s) | Moves | JavaScript heap (MB) | DOM nodes | Page's process (MB) |"
    )
    print("|---:|---:|---:|---:|---:|")
    page.mouse.down()
    start = time.monotonic()
    for fifth in range(1, 6):
        while time.monotonic() - start < seconds * fifth / 5:
            moves += 1
            page.mouse.move(x + 50 * math.sin(moves / 9), y + 30 * math.sin(moves / 14))
        print(f"| {seconds * fifth / 5:.0f} | {moves} | {memory(page)} |", flush=True)
    page.mouse.up()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("filter", nargs="?", default="", help="only the scenes whose id contains this")
    parser.add_argument("--site", type=Path, help="a built site, to skip the build")
    parser.add_argument(
        "--drag", type=float, default=15, metavar="SECONDS", help="0 leaves the memory check out"
    )
    options = parser.parse_args()
    with (
        nullcontext(options.site) if options.site else built_site() as site,
        serving(site) as url,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        pages = {
            scene_id: path.relative_to(site).as_posix().removesuffix("index.html")
            for path in sorted(site.rglob("index.html"))
            for scene_id in re.findall('data-scene="([^"]+)"', path.read_text("utf-8"))
            if options.filter in scene_id
        }
        if not pages:
            parser.error(f"no scene's id contains {options.filter!r}")
        addresses = {scene_id: url + path for scene_id, path in pages.items()}
        with browser.new_page(viewport={"width": 1280, "height": 1000}) as page:
            page.add_init_script(COUNT_RASTERISING)
            page.goto(next(iter(addresses.values())))
            frame_times(page, addresses)
            crowded_times(page, addresses)
            dragged = [scene_id for scene_id in DRAGGED if scene_id in addresses] or list(addresses)[:1]
            for scene_id in dragged if options.drag else []:
                long_drag(page, addresses[scene_id], scene_id, options.drag)
        first_gestures(browser, site, pages)


if __name__ == "__main__":
    main()
