"""Where marks land, what they tolerate, and what an author is told about a mistake."""

from typing import Annotated

import numpy as np
import pytest

from course_core import scene as s
from course_core.publish.stills import still_html
from course_core.rendering.frames import answer
from course_core.scene.axis import Axis
from course_core.scene.figure import Figure
from course_core.scene.geometry.meshes import rim
from course_core.scene.geometry.paths import pieces
from course_core.scene.lowering import lower

PLANE = {"x": (0, 10), "y": (0, 10)}
SPACE = PLANE | {"z": (0, 10)}


def drawn(panel):
    return [
        primitive for primitive in lower(s.Scene(panel))[0].primitives if not primitive.layer.startswith("#")
    ]


def texts(axis, count=6):
    return [text for _, text in axis.ticks(None, count)]


def test_ticks_are_round_and_french():
    assert texts(Axis(-1, 1)) == ["−1,0", "−0,5", "0", "0,5", "1,0"]
    assert texts(Axis(0, 3000), 3) == ["0", "1\u202f000", "2\u202f000", "3\u202f000"]
    assert texts(Axis(1e-8, 1, log=True), 4) == ["10⁻⁸", "10⁻⁶", "10⁻⁴", "10⁻²", "1"]
    assert texts(Axis(0.01, 10, log=True)) == ["0,01", "0,1", "1", "10"]


def test_points_are_placed_on_linear_log_and_reversed_axes():
    (dots,) = drawn(s.Panel(s.Points([2, 50], [10, 10]), x=(10, 0), y=(1, 1000), log="y"))
    assert np.allclose(dots.points, [(0.8, 1 / 3)])


def test_equal_axes_set_the_aspect_or_widen_the_limits():
    assert lower(s.Scene(s.Panel(x=(0, 6), y=(0, 3), equal=True)))[0].aspect == 2
    x, y = lower(s.Scene(s.Panel(x=(0, 6), y=(0, 3), equal=True, aspect=1)))[0].axes
    assert (x.low, x.high, y.low, y.high) == (0, 6, -1.5, 4.5)


def test_missing_limits_fit_the_finite_values():
    x, y = lower(s.Scene(s.Panel(s.Points([0, 1, np.inf], [5, 5, np.nan]), s.Curve(lambda x: 0 * x))))[0].axes
    assert (x.low, x.high, y.low, y.high) == pytest.approx((-0.06, 1.06, -0.3, 5.3))


def test_a_hyperplane_satisfies_its_equation():
    (line,) = drawn(s.Panel(s.Hyperplane((1, 2), -9, level=(-1, 1)), x=(0, 10), y=(0, 20)))
    assert np.allclose([piece * (10, 20) @ (1, 2) - 9 for piece in pieces(line.points)], [(-1, -1), (1, 1)])
    plane, _ = drawn(s.Space(s.Hyperplane((1, 2, 3), -30), **SPACE))
    assert len(plane.points) >= 4
    assert np.allclose((plane.points / (1, 1, 0.72) + 1) * 5 @ (1, 2, 3), 30)


def test_regions_take_the_colour_of_the_best_score():
    *regions, _ = drawn(s.Panel(s.Regions(lambda P: -np.abs(P[:, :1] - (1, 5, 9))), **PLANE))
    assert [region.role for region in regions] == list(s.CLASSES[:3])
    spans = [(np.nanmin(region.points[:, 0]), np.nanmax(region.points[:, 0])) for region in regions]
    assert np.allclose(spans, [(0, 0.3), (0.3, 0.7), (0.7, 1)])


def test_a_raster_has_its_first_row_on_top():
    above, below = drawn(s.Panel(s.Raster(lambda P: P[:, 1], center=5), **PLANE))
    assert (above.role, above.alpha[0, 0] > 240, above.alpha[-1, 0], below.alpha[-1, 0] > 240) == (
        "positive",
        True,
        0,
        True,
    )


@pytest.mark.parametrize("bad", [np.nan, np.inf, -np.inf, 1e308, 0.0])
@pytest.mark.parametrize("count", [0, 1, 4])
def test_every_mark_tolerates_degenerate_values(bad, count):
    def figure():
        def field(points):
            return np.full(len(points), bad)

        x, flat, deep = np.full(count, bad), np.full((count, 2), bad), np.full((count, 3), bad)
        shared = [
            s.Points,
            s.Line,
            s.Polygon,
            lambda P: s.Line(P, dots=True),
            lambda P: s.Classes(P, np.ones(count)),
        ]
        shared += [
            lambda P: s.Arrow(P, -P),
            lambda P: s.Segments(P, 0 * P),
            lambda P: s.Text(P, ["a"] * count),
        ]
        plane = [make(flat) for make in shared] + [
            make(field) for make in (s.Curve, s.Contours, s.Regions, s.Raster)
        ]
        plane += [
            s.Band(x, x, -x),
            s.Bars(x, x),
            s.HLine(x),
            s.VLine(x),
            s.Points(flat, size=x),
            s.Strip((bad, bad), bad),
        ]
        plane += [s.Hyperplane((bad, bad), bad), s.Ellipse((bad, 0), bad, np.full((2, 2), bad))]
        plane += [s.RightAngle((0, 0), (bad, bad), (0, 1)), s.Handle((bad, bad), "Poignée", lambda x, y: {})]
        space = [make(deep) for make in shared] + [s.Surface(field), s.Contours(field), s.Wall(deep)]
        space += [s.Hyperplane((bad, 0, bad), bad), s.Ellipsoid((0, bad, 0), bad, np.full((3, 3), bad))]
        panels = s.Panel(plane, **PLANE), s.Panel(plane), s.Space(space, **SPACE), s.Panel(s.Image([[bad]]))
        return s.Scene(*panels, readouts={"Valeur": bad})

    for flat in (False, True):
        frame = answer(Figure(figure), {"flat": flat})
        assert len(frame["panels"]) == 4
        assert "nan" not in frame["view"] + "".join(one["labels"] + one["grips"] for one in frame["panels"])
    assert still_html(figure).count("scene-frame") == 4


def out_of_range(a: Annotated[float, s.Slider("a", 0, 1)] = 2.0):
    return None


def wrong_panel(p: Annotated[s.Point, s.Drag("Départ", panel=3)] = (0, 0)):
    return s.Scene(s.Panel())


@pytest.mark.parametrize(
    ("figure", "message"),
    [
        (lambda: s.Scene(s.Panel(s.Points([1, 2, 3], [1, 2]))), r"Points : les formes \(3,\) et \(2,\)"),
        (lambda: s.Scene(s.Panel(s.Line(np.ones((5, 4))))), r"forme \(5, 4\)"),
        (lambda: s.Scene(s.Panel(s.Line(np.ones((5, 3))))), "Line : ses points ont 3 coordonnées"),
        (lambda: s.Scene(s.Panel(s.Points((1, 2), color="red"))), "pas d’option « color »"),
        (lambda: s.Scene(s.Panel(s.Points((1, 2), role="red"))), "Choisissez parmi data, truth"),
        (lambda: s.Scene(s.Panel(s.Contours(lambda P: P), **PLANE)), "Contours : sa fonction reçoit"),
        (lambda: s.Scene(s.Panel(s.Curve(np.sin))), "Donnez les bornes"),
        (lambda: s.Scene(s.Panel(s.Surface(np.sin))), "Surface n’a pas sa place dans un Panel"),
        (lambda: s.Scene(s.Panel(x=(0, 1), log="x")), "bornes positives"),
        (lambda: s.Scene(s.Points((1, 2))), "un ou plusieurs panneaux"),
        (lambda: s.Scene(s.Panel(), buttons={"Aller": {"w": 1}}), "« w » n’est pas une commande"),
        (lambda: s.Scene(s.Panel(), table=s.Table({"a": [1], "b": [1, 2]})), r"\[1, 2\] lignes"),
        (lambda: s.Panel(), "doit renvoyer une Scene"),
        (lambda a: None, "pas de valeur par défaut"),
        (out_of_range, "sort de son curseur"),
        (wrong_panel, "panel=3"),
    ],
)
def test_a_mistake_is_named(figure, message):
    with pytest.raises(s.SceneError, match=message):
        answer(Figure(figure), {})


def test_text_stays_text():
    evil = '"><img src=x>'

    def figure(a: Annotated[str, s.Choice(evil, [evil])] = evil):
        panel = s.Panel(
            s.Points((1, 1), label=evil), s.Text((1, 1), f"${evil}$"), labels=(evil, evil), title=evil
        )
        return s.Scene(
            panel, readouts={evil: evil}, note=evil, table=s.Table({evil: [evil]}), buttons={evil: {}}
        )

    markup = still_html(figure)
    assert "<img" not in markup
    assert "&lt;img" in markup


def test_a_plane_cut_by_its_box_keeps_its_whole_outline():
    for w in np.random.default_rng(0).normal(size=(40, 3)):
        space = s.Space(s.Hyperplane(w, 0.1), x=(-1, 1), y=(-2, 3), z=(-1, 2), axes="none")
        plane, outline = lower(s.Scene(space))[0].primitives
        np.testing.assert_allclose(pieces(outline.points), pieces(rim(plane.points, plane.faces)))
