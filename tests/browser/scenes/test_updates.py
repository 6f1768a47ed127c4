"""A live frame changes the page in place, and cuts corners: the reader must see no difference."""

import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.scene.samples.retouches import TEXTS
from tests.support.live_scenes import centre, place, readout, settled

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("scene-controls")]

FITS = "part => part.scrollWidth <= part.clientWidth && part.scrollHeight <= part.clientHeight + 2"


def colour_at(page, x, y):
    picture = page.screenshot(clip={"x": round(x), "y": round(y), "width": 1, "height": 1})
    return np.array(Image.open(io.BytesIO(picture)).convert("RGB").getpixel((0, 0)))


def test_texts_and_grips_follow_each_frame_whatever_the_one_before(sample):
    scene = sample("retouches")
    frame, value = scene.locator(".scene-frame"), readout(scene, "Texte")
    for k in [*range(1, len(TEXTS)), 0, 4, 1, 6, 2]:
        scene.get_by_role("slider", name="Rang").fill(str(k))
        expect(readout(settled(scene), "Rang")).to_have_text(str(k))
        for part in (value, scene.locator(".scene-label")):
            if "$" in TEXTS[k]:
                expect(part.locator("math")).to_contain_text("x" + TEXTS[k][-2])
            else:
                expect(part).to_have_text(TEXTS[k])
        assert "$" in TEXTS[k] or value.evaluate(FITS)
        assert centre(scene.locator(".scene-grip")) == pytest.approx(place(frame, k / 10, 0.9), abs=1)


def test_a_line_keeps_its_spikes_and_its_returns(sample):
    scene = sample("retouches")
    frame = scene.locator(".scene-frame")
    for x, y, inked in [(0.5, 0.35, True), (0.85, 0.6, True), (0.4, 0.25, False), (0.95, 0.6, False)]:
        assert (np.ptp(colour_at(scene.page, *place(frame, x, y))) > 50) == inked


def test_a_track_is_filled_up_to_its_thumb(sample):
    scene = sample("retouches")
    slider = scene.get_by_role("slider", name="Rang")
    for k, filled in [(3, [True, False]), (8, [True, True]), (0, [False, False])]:
        slider.fill(str(k))
        colours = [colour_at(scene.page, *place(slider, x, 0.5)) for x in (0.2, 0.7)]
        assert [np.ptp(colour) > 50 for colour in colours] == filled
