"""The frames that a build stores, read by the page's own code, against those that the figure draws."""

import base64
import gzip
import json
from pathlib import Path
from typing import Annotated

import numpy as np
import pytest

from course_core import scene as s
from course_core.publish.stills import load
from course_core.publish.stored.archive import UNITS
from course_core.publish.stored.stops import presets, stops
from course_core.publish.stored.sweeps import sweep
from course_core.publish.toolchain import run_script
from course_core.rendering.frames import answer
from course_core.rendering.protocol import ARRAYS
from course_core.scene.controls import Draggable
from course_core.scene.figure import Figure
from tests.support.scenes import SCENES

BUDGET = 150_000


def controlled(control, default, kind=float, draw=lambda value: s.Points((value, 0))):
    def figure(value: Annotated[kind, control] = default):
        return s.Scene(s.Panel(draw(value), x=(0, 1), y=(0, 1)))

    return Figure(figure)


def stored_values(archive):
    return json.loads(gzip.decompress(archive).partition(b"\0")[0])["values"]


def test_stops_are_the_numbers_that_a_browser_gives_and_begin_with_the_likeliest():
    tenths = stops(controlled(s.Slider("a", 0, 1, step=0.1), 0.3), "value")
    assert sorted(tenths) == [k / 10 for k in range(11)]
    assert tenths[:5] == [0.3, 0, 1, 0.4, 0.2]
    assert sorted(stops(controlled(s.Slider("n", 1, 20, log=True), 5, int), "value")) == list(range(1, 21))
    spread = sorted(stops(controlled(s.Slider("a", 0, 1, step=1e-3), 0.5), "value")[:40])
    assert np.diff(spread).max() < 2 / 40


def test_heavy_frames_are_thinned_to_fill_the_budget():
    def cloud(seed):
        return s.Points(np.random.default_rng(seed).random((1000, 2)))

    archive = sweep(controlled(s.Slider("Graine", 0, 200), 7, int, cloud), "value", 256)
    assert 0.75 * BUDGET < len(archive) <= BUDGET
    assert {0, 6, 7, 8, 100, 200} <= set(stored_values(archive))


def test_a_value_at_which_the_figure_fails_has_no_frame():
    figure = controlled(s.Slider("n", 0, 3), 1, int, lambda n: s.Points((1 / n, 0)))
    assert stored_values(sweep(figure, "value", 256)) == [1, 2, 3]


@pytest.fixture(scope="module")
def archives(site):
    """What the page reads in each file of the built site, by scene and rank."""
    files = sorted(site.glob("assets/frames-*/**/*.frames"))
    lines = run_script(Path(__file__).with_name("read_archives.ts"), *files).split("\n")[:-1]
    return {
        ("/".join(file.relative_to(site).parts[2:-1]), int(file.stem)): (file.stat().st_size, line)
        for file, line in zip(files, lines, strict=True)
    }


def assert_same_frame(stored, live):
    assert stored | {"panels": None} == live | {"panels": None}
    for found, expected in zip(stored["panels"], live["panels"], strict=True):
        assert found | {"primitives": None} == expected | {"primitives": None}
        for item, packed in zip(found["primitives"], expected["primitives"], strict=True):
            for field in ARRAYS.keys() & packed.keys():
                array = np.frombuffer(base64.b64decode(packed.pop(field)), ARRAYS[field])
                np.testing.assert_allclose(np.array(item.pop(field), float), array, 0, 0.501 / UNITS)
            assert item == packed


@pytest.mark.slow
@pytest.mark.parametrize("scene_id", SCENES)
def test_each_control_and_preset_has_stored_frames_that_equal_the_live_ones(scene_id, archives):
    figure = load(scene_id)[0]
    hidden = answer(figure, {})["hidden"]
    for rank, (name, control) in enumerate([("", None), *figure.controls.items()]):
        if name in hidden or isinstance(control, Draggable):
            continue
        size, line = archives[scene_id, rank]
        archive = json.loads(line)
        assert size <= BUDGET
        assert not name or set(stops(figure, name)[:5]) <= set(archive["values"])
        for value, frame in archive["frames"]:
            live = answer(figure, {"values": {name: value} if name else {}})
            assert_same_frame(frame, json.loads(json.dumps(live)))
    if len(settings := presets(figure)) > 1:
        size, line = archives[scene_id, len(figure.controls) + 1]
        archive = json.loads(line)
        assert size <= BUDGET
        assert archive["values"] == list(range(len(settings)))
        for rank, frame in archive["frames"]:
            assert_same_frame(frame, json.loads(json.dumps(answer(figure, {"values": settings[rank]}))))


@pytest.mark.slow
def test_the_offline_copy_does_without_them(site, archives):
    assert archives
    assert "assets/frames-" not in (site / "sw.js").read_text("utf-8").partition("\n")[0]
