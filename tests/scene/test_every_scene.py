"""Every figure in figures/, natively: at its controls' extremes, at random values, and under its handles."""

import html
import re

import numpy as np
import pytest

from course_core.publish import maths
from course_core.publish.stills import load
from course_core.rendering.frames import LoweredScene, answer, compute_frame
from course_core.runtime.transport import encode
from course_core.scene.controls import Slider
from course_core.scene.figure import Figure
from course_core.scene.lowering import add_grips, lower
from course_core.scene.primitives import Label, Picture
from tests.support.scenes import SCENES, extreme_values, random_values

RANDOM_TRIALS = 12


def shows_something(primitive):
    if primitive.layer.startswith("#"):
        return False
    if isinstance(primitive, Picture):
        return primitive.alpha.any()
    return isinstance(primitive, Label) or np.isfinite(primitive.points).any()


def check(figure, values, first, formulas):
    frame = compute_frame(figure, values)
    packed = frame.to_json()
    views = lower(frame.scene)
    add_grips(views, figure, figure.defaults | values, frame.scene.hide)
    afresh = LoweredScene(Figure(frame.scene), frame.scene, views, frame.results).to_json()
    assert packed == afresh, "something stale was kept from the frame before"
    assert "$float" not in encode(packed), "an infinity or a NaN would reach the browser"
    assert len(frame.views) == len(first.views), "the number of panels must not change"
    assert any(shows_something(item) for view in frame.views for item in view.primitives), (
        "the picture is blank"
    )
    for view in frame.views:
        for primitive in filter(shows_something, view.primitives):
            assert not (np.abs(getattr(primitive, "points", 0)) > 1.001).any(), "a primitive leaves its frame"
    markup = packed["view"] + packed["results"] + "".join(panel["labels"] for panel in packed["panels"])
    assert not re.search(r"\b(nan|inf)\b", re.sub("<[^>]*>", " ", markup)), "write numbers with `number`"
    if any("indéfini" in value for value in frame.scene.readouts.values()):
        assert frame.scene.note, "an undefined readout needs a note that says why"
    for tex in re.findall('data-tex="([^"]*)"', markup):
        formulas.setdefault(re.sub(r"\d+", "1", tex), html.unescape(tex))
    return frame


def handle_trials(figure, frame):
    """The values that each handle gives when dragged to the corners and the centre of its panel."""
    for panel, view in enumerate(frame.views):
        x, y = view.axes[:2]
        corners = [(x.low, y.low), (x.low, y.high), (x.high, y.low), (x.high, y.high)]
        for grip in (grip for grip in view.grips if not grip.control):
            for aimed in [*corners, (x.spread(3)[1], y.spread(3)[1])]:
                point = [aimed[k] if name in grip.axis else grip.point[k] for k, name in enumerate("xy")]
                yield answer(figure, {"moves": [{"panel": panel, "index": grip.rank, "point": point}]})[
                    "changes"
                ]


@pytest.mark.parametrize("scene_id", SCENES)
def test_draws_at_any_values(scene_id):
    figure, _, _ = load(scene_id)
    assert figure.controls, "a scene needs a control"
    first = compute_frame(figure, {})
    before = first.to_json()
    buttons = [figure.encode(values) for values in first.scene.buttons.values()]
    trials = [
        {},
        *extreme_values(figure),
        *random_values(figure, RANDOM_TRIALS),
        *buttons,
        *handle_trials(figure, first),
    ]
    formulas = {}
    for values in trials:
        try:
            check(figure, values, first, formulas)
        except Exception as error:
            decoded = {name: figure.controls[name].decode(value) for name, value in values.items()}
            error.add_note(f"{scene_id} at {decoded}")
            raise
    for tex in formulas.values():
        maths.typeset(tex)
    assert compute_frame(figure, {}).to_json() == before, "a figure must be a pure function of its controls"


def drawn_layers(frame):
    return {
        (rank, primitive.layer)
        for rank, view in enumerate(frame.views)
        for primitive in filter(shows_something, view.primitives)
    }


def is_cut(mark, view):
    """A mark may also draw nothing because it has no point, or a line only one."""
    if mark.points is None:
        return True
    low, high = np.sort([(axis.low, axis.high) for axis in view.axes]).T
    return ((mark.points < low) | (mark.points > high)).any()


@pytest.mark.parametrize("scene_id", SCENES)
def test_a_note_tells_of_a_named_mark_that_a_slider_takes_out_of_the_frame(scene_id):
    figure, _, _ = load(scene_id)
    usual = drawn_layers(compute_frame(figure, {}))
    sliders = {name: control for name, control in figure.controls.items() if isinstance(control, Slider)}
    for values in ({name: end} for name, slider in sliders.items() for end in (slider.low, slider.high)):
        frame = compute_frame(figure, figure.encode(values))
        lost = [
            label
            for rank, label in usual - drawn_layers(frame)
            for mark in frame.scene.panels[rank].marks
            if label and mark.label == label and is_cut(mark, frame.views[rank])
        ]
        assert frame.scene.note or not lost, values
