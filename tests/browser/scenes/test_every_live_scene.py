"""Every scene of the built site comes alive without a jump, and changes when a control moves, even before Python."""

import pytest
from playwright.sync_api import expect

from tests.support.live_scenes import Withheld, current_picture, follow, picture, woken
from tests.support.scenes import SCENES

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("every-live-scene")]

# Lays the built HTML of a scene out beside the live one, and measures both once their fonts are there.
LAYOUTS = """async scene => {
  const built = new DOMParser().parseFromString(await (await fetch(location.href)).text(), 'text/html');
  const still = built.getElementById(scene.id);
  scene.after(still);
  const layout = root => [root, ...root.querySelectorAll('.scene-frame')].flatMap(part => {
    const {x, y, width, height} = part.getBoundingClientRect();
    return [x, y - root.getBoundingClientRect().y, width, height];
  });
  layout(still);
  await document.fonts.ready;
  const both = [layout(still), layout(scene)];
  still.remove();
  return both;
}"""
NUDGES = [
    ("input[type=range]", ("End", "Home")),
    (".scene-grip", ("Shift+ArrowRight", "Shift+ArrowUp", "Shift+ArrowLeft")),
    ("[data-kind=choice] input:checked", ("ArrowRight",)),
    ("[data-kind=switch] input, [data-kind=counter] button", ("Space",)),
]


def responds(scene):
    before = picture(scene)
    for selector, keys in NUDGES:
        for control in scene.locator(selector).filter(visible=True).all():
            for key in keys:
                control.press(key)
                if picture(scene) != before:
                    return True
    return False


# `make test` takes one figure of each chapter: all are drawn under Pyodide in tests/scene, and each kind of mark and
# of control has a browser test of its own.
LAST_OF_ITS_CHAPTER = {scene_id.partition("/")[0]: scene_id for scene_id in SCENES}.values()


@pytest.mark.parametrize(
    "scene_id",
    [pytest.param(one, marks=() if one in LAST_OF_ITS_CHAPTER else pytest.mark.audit) for one in SCENES],
)
def test_comes_alive(scene_id, tab, addresses, site_url):
    assert scene_id in addresses, "no page shows this figure"
    follow(tab, site_url + addresses[scene_id])
    scene = woken(tab.locator(f'[data-scene="{scene_id}"]').first)
    expect(scene.locator("canvas")).to_have_count(scene.locator(".scene-frame").count())
    still, live = scene.evaluate(LAYOUTS)
    assert live == pytest.approx(still, abs=1)
    assert responds(scene)
    expect(scene.locator(".output > *, .katex-error, [data-tex]:empty")).to_have_count(0)


@pytest.fixture(scope="module")
def tab_without_python(browser):
    with browser.new_context(locale="fr-FR", viewport={"width": 1000, "height": 1400}) as context:
        page = context.new_page()
        python = Withheld(page)
        yield page
        python.release()


def first_gestures(scene):
    """The picture after one key on each control that has stored frames, then on a 3D view."""
    controls = (
        "[type=range], [data-kind=choice] :checked, [role=switch], [data-kind=counter] button, "
        "[data-set], .scene-orbit"
    )
    for control in scene.locator(controls).filter(visible=True).all():
        pressed = control.evaluate("control => control.matches('button, [role=switch]')")
        at_end = control.evaluate("control => +control.value + control.step / 2 > +(control.max || NaN)")
        control.press("Space" if pressed else "ArrowLeft" if at_end else "ArrowUp")
        yield current_picture(scene)
        scene.get_by_role("button", name="Réinitialiser").click()
        current_picture(scene)


@pytest.mark.audit
@pytest.mark.parametrize("scene_id", SCENES)
def test_a_first_gesture_needs_no_python_and_gets_the_live_picture(
    scene_id, tab, tab_without_python, addresses, site_url
):
    for page in (tab, tab_without_python):
        follow(page, site_url + addresses[scene_id])
    live, early = (
        page.locator(f'[data-scene="{scene_id}"][data-mounted]').first for page in (tab, tab_without_python)
    )
    for stored, drawn in zip(first_gestures(early), first_gestures(woken(live)), strict=True):
        assert stored.resembles(drawn)
    expect(early).not_to_have_attribute("data-state", "live")
