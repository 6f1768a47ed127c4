"""What one frame hands to the next, in Python and on the way to the page."""

from typing import Annotated

import numpy as np
import pytest

from course_core import scene as s
from course_core.rendering.frames import answer
from course_core.scene.figure import Figure

PLANE = {"x": (0, 10), "y": (0, 10)}
SPACE = PLANE | {"z": (0, 10)}
SHARED = np.array([2.0, 4.0])
LEVELS = [3.0]
TICKS = {0: "zéro"}
SHIFTED = s.Regions(lambda P: P[:, 0] - SHARED[0])
SINE = s.remembered(np.sin)


def overwritten(container, value):
    container[0] = value
    return container


def ramp(P):
    return P[:, 0]


CHANGES = {
    "an array, in place": lambda k: s.Scene(s.Panel(s.Points(overwritten(SHARED, k)), **PLANE)),
    "a list, in place": lambda k: s.Scene(s.Panel(s.Contours(ramp, overwritten(LEVELS, k)), **PLANE)),
    "a style": lambda k: s.Scene(s.Panel(s.Line([(1, 1), (2, 2)], width=k), **PLANE)),
    "a kind of mark": lambda k: s.Scene(s.Panel((s.HLine if k == 1 else s.VLine)(3), **PLANE)),
    "a class": lambda k: s.Scene(s.Panel(s.Classes([(1, 1)], [k]), **PLANE)),
    "a curve": lambda k: s.Scene(s.Panel(s.Curve(lambda x: x / k), **PLANE)),
    "a field": lambda k: s.Scene(s.Panel(s.Regions(lambda P: P[:, 0] - k), **PLANE)),
    "a limit": lambda k: s.Scene(s.Panel(s.Points((1, 1)), x=(0, 2 * k), y=(0, 2))),
    "an aspect": lambda k: s.Scene(s.Panel(s.Arrow((1, 1), (5, 5)), aspect=k, **PLANE)),
    "ticks, in place": lambda k: s.Scene(s.Panel(x_ticks=overwritten(TICKS, str(k)), **PLANE)),
    "a title": lambda k: s.Scene(s.Panel(title=str(k), **PLANE)),
    "a grid": lambda k: s.Scene(s.Panel(grid=k == 1, **PLANE)),
    "a legend": lambda k: s.Scene(s.Panel(s.HLine(3, label=str(k)), **PLANE)),
    "the rows": lambda k: s.Scene(s.Panel(), s.Panel(), rows=[2] if k == 1 else [1, 1]),
    "limits in an array": lambda k: s.Scene(s.Panel(x=np.array([0, k]), y=np.array([0, 1]), equal=True)),
    "a field's global": lambda k: (overwritten(SHARED, k), s.Scene(s.Panel(SHIFTED, **PLANE)))[1],
    "a remembered field": lambda k: s.Scene(s.Panel(s.Regions(s.remembered(lambda P: P[:, 0] - k)), **PLANE)),
    "a remembered curve's limit": lambda k: s.Scene(s.Panel(s.Curve(SINE), x=(0, k), y=(0, 1))),
    "a 3D label": lambda k: s.Scene(s.Space(labels=("x", "y", str(k)), **SPACE)),
    "3D ticks": lambda k: s.Scene(s.Space(x_ticks=[k], **SPACE)),
    "a point of view": lambda k: s.Scene(s.Space(view=(30, 20 * k), **SPACE)),
    "a button": lambda k: s.Scene(s.Panel(), buttons={"Suivant": {"k": k + 1}}),
}


def figure_of(make):
    def figure(k: Annotated[int, s.Slider("k", 1, 3)] = 1):
        return make(k)

    return Figure(figure)


@pytest.mark.parametrize("change", CHANGES)
def test_a_frame_shows_what_changed_since_the_one_before(change):
    used = figure_of(CHANGES[change])
    first, second = (answer(used, {"values": {"k": k}}) for k in (1, 2))
    assert first != second == answer(figure_of(CHANGES[change]), {"values": {"k": 2}})


@pytest.mark.parametrize("mark", [s.Curve, s.Contours, s.Raster])
def test_a_remembered_function_draws_the_same_picture_and_is_evaluated_once(mark):
    calls = []

    def function(points):
        calls.append(points)
        return points.reshape(len(points), -1)[:, 0] ** 2

    def figure_with(f):
        return figure_of(lambda k: s.Scene(s.Panel(mark(f), s.Points((k, k)), **PLANE)))

    figure = figure_with(s.remembered(function))
    frames = [answer(figure, {"values": {"k": k}}) for k in (1, 2, 3)]
    assert len(calls) == 1
    assert frames[-1] == answer(figure_with(function), {"values": {"k": 3}})


def test_only_a_page_that_holds_the_latest_frame_is_spared_its_primitives():
    figure = figure_of(lambda k: s.Scene(s.Panel(s.Points((5, 5)), s.Points((k, k)), **PLANE)))

    def primitives(frame):
        return frame["panels"][0]["primitives"]

    first = answer(figure, {"held": ""})
    second = answer(figure, {"values": {"k": 2}, "held": first["name"]})
    *kept, moved = primitives(second)
    whole = primitives(answer(figure, {"values": {"k": 2}}))
    assert [*(primitives(first)[rank] for rank in kept), moved] == whole
    assert primitives(answer(figure, {"values": {"k": 2}, "held": first["name"]})) == whole


def test_a_view_is_sent_again_only_when_more_than_its_labels_and_grips_has_changed():
    def figure(k: Annotated[float, s.Slider("k", 0, 9)] = 1.0):
        marks = s.Text((k, k), "Ici"), s.Handle((k, 1), "Poignée", lambda x, y: {})
        return s.Scene(s.Panel(*marks, **PLANE, title="Loin" if k > 5 else "Près"))

    used = Figure(figure)
    first = answer(used, {"held": ""})
    second = answer(used, {"values": {"k": 2}, "held": first["name"]})
    third = answer(used, {"values": {"k": 6}, "held": second["name"]})
    assert "Près" in first["view"] and second["view"] == "" and "Loin" in third["view"]
    assert all(first["panels"][0][part] != second["panels"][0][part] for part in ("labels", "grips"))
    assert answer(used, {"values": {"k": 6}, "held": first["name"]})["view"] == third["view"]


def test_the_results_that_go_ahead_are_those_of_the_frame():
    figure = figure_of(lambda k: s.Scene(s.Panel(s.Points((k, k)), **PLANE), readouts={"Double": 2 * k}))
    announced = []
    frame = answer(figure, {"values": {"k": 2}}, announced.append)
    assert announced == [frame["results"]]
    assert '<dd class="brief">4</dd>' in frame["results"]
