"""From a first gesture to its picture, with an empty cache and over the slow link, beside stock Pyodide's start."""

import statistics
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from playwright.sync_api import Browser

from bench._host import PATIENCE, SlowHost, gzipped
from bench._rasterising import COUNT_RASTERISING
from bench.startup import stock_start, write_stock
from course_core.publish.cache import source_files
from course_core.publish.static_server import serving
from course_core.publish.stills import load
from course_core.rendering.frames import compute_frame
from course_core.scene.controls import Slider

SAMPLES, RUNS = 5, 3
WIDTHS = {"phone": 390, "desktop": 1366}
GLANCE = 300  # ms between seeing a figure and touching it
# No pointer hovers first, so the control's frames are not fetched ahead of the gesture.
GESTURE = """async (scene, name) => {
  const input = scene.querySelector(`[data-control="${name}"] input`), start = performance.now();
  const drawn = new Promise(resolve => scene.addEventListener('scene-drawn', resolve, {once: true}));
  rasterising = 0;
  input.value = +input.value > +input.min ? input.min : input.max;
  input.dispatchEvent(new Event('input', {bubbles: true}));
  await drawn;
  await new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
  const end = performance.now();
  const file = performance.getEntriesByType('resource').find(entry => /[1-9]\\d*[.]frames$/.test(entry.name));
  return [end - start, end - file.responseEnd, rasterising];
}"""


def _sliders(site: Path, scenes: Mapping[str, str]) -> Iterator[tuple[int, str, str, bool]]:
    """The weight of each slider's frames, its scene, its name, and whether it has a 3D panel."""
    for scene_id in scenes:
        figure = load(scene_id)[0]
        solid = any(view.camera for view in compute_frame(figure, {}).views)
        for rank, (name, control) in enumerate(figure.controls.items(), 1):
            for file in site.glob(f"assets/frames-*/{scene_id}/{rank}.frames"):
                if isinstance(control, Slider):
                    yield file.stat().st_size, scene_id, name, solid


def _gesture(browser: Browser, site: Path, page: str, scene_id: str, name: str, screen: str) -> list[float]:
    """The time to the picture from the gesture, that from the arrival of its frames, and WebGL's share of it."""
    with (
        serving(site, SlowHost) as url,
        browser.new_page(viewport={"width": WIDTHS[screen], "height": 700}) as tab,
    ):
        tab.set_default_timeout(PATIENCE)
        tab.add_init_script(COUNT_RASTERISING)
        tab.goto(url + page, wait_until="networkidle" if screen == "phone" else "load")
        scene = tab.locator(f'[data-scene="{scene_id}"][data-mounted]').first
        scene.scroll_into_view_if_needed()
        tab.wait_for_timeout(GLANCE)
        return list(scene.evaluate(GESTURE, name))


def first_gestures(browser: Browser, site: Path, pages: Mapping[str, str]) -> None:
    """Sliders from the lightest to the heaviest, and the heaviest in 3D. A desktop is downloading Python meanwhile."""
    sliders = sorted(_sliders(site, pages))
    spread = [sliders[k * (len(sliders) - 1) // (SAMPLES - 1)] for k in range(SAMPLES)]
    chosen = dict.fromkeys(spread + [slider for slider in sliders if slider[3]][-1:])
    with tempfile.TemporaryDirectory() as scratch:
        stock = Path(scratch) / "stock"
        write_stock(stock)
        for file in (*source_files(stock), *source_files(site / "assets")):
            gzipped(file)  # or the first request would wait for the host to compress
        with serving(stock, SlowHost) as url:
            reference = stock_start(browser, url)["stock"]
    print(
        "\n| First gesture | Screen | Frames (kB) | To its picture (ms) | Of stock | After its frames (ms) "
        "| WebGL in that (ms) |"
    )
    print("|---|---|---:|---:|---:|---:|---:|")
    ratios = []
    for screen, samples in (("phone", list(chosen)), ("desktop", spread[SAMPLES // 2 :: 2])):
        for size, scene_id, name, solid in samples:
            runs = [_gesture(browser, site, pages[scene_id], scene_id, name, screen) for _ in range(RUNS)]
            whole, after, drawing = map(statistics.median, zip(*runs, strict=True))
            ratios.append(whole / reference)
            label = f"{scene_id}, {name}{' (3D)' if solid else ''}"
            print(
                f"| {label} | {screen} | {size / 1000:.0f} | {whole:.0f} | {ratios[-1]:.3f} | {after:.0f} | "
                f"{drawing:.0f} |",
                flush=True,
            )
    print(
        f"\nStock Pyodide's first result: {reference:.0f} ms. A first gesture takes {statistics.median(ratios):.3f} of it "
        f"in the median, and {max(ratios):.3f} at worst (target: 0.05)."
    )
