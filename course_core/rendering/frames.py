"""One frame of a scene, and its JSON form for the browser's renderers."""

import binascii
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import ArrayLike

from course_core.rendering.markup.results import results_html
from course_core.rendering.markup.view import empty_view_html, grips_html, labels_html, packed_camera
from course_core.rendering.protocol import (
    ARRAYS,
    Move,
    PackedFrame,
    PackedPanel,
    PackedPrimitive,
    Paint,
    Request,
)
from course_core.scene.figure import Figure, Values
from course_core.scene.limits import limit
from course_core.scene.lowering import add_grips, lower
from course_core.scene.marks.points import Handle
from course_core.scene.primitives import Area, Dots, Label, Picture, Primitive, Stroke, Triangles
from course_core.scene.projection import flattened
from course_core.scene.scene import Scene
from course_core.scene.style import marker_outline
from course_core.scene.views import View

# For each figure, the name, the view and the primitives of its latest frame.
_sent: WeakKeyDictionary[Figure, tuple[str, str, list[Primitive]]] = WeakKeyDictionary()
# The page may hold a frame of an interpreter that has since been replaced.
_names = map(str, count(int.from_bytes(os.urandom(8))))


@dataclass
class LoweredScene:
    figure: Figure
    scene: Scene
    views: list[View]
    results: str = ""  # HTML

    def to_json(self, flat: bool = False, held: str | None = None) -> PackedFrame:
        """With `flat`, for a browser without WebGL, 3D panels come already projected.

        With `held`, this frame gets a name, and leaves out what it shares with the frame so named.
        """
        drawn = [
            [item for item in (flattened(view) if flat else view).primitives if type(item) is not Label]
            for view in self.views
        ]
        html = empty_view_html(self.views, self.scene.rows, self.figure.memory)
        sent = _sent.get(self.figure)
        _, html_before, before = sent if sent and sent[0] == held else ("", "", [])
        ranks = dict(zip(map(id, before), count()))
        name = "" if held is None else next(_names)
        if name:
            _sent[self.figure] = name, html, [item for items in drawn for item in items]
        return {
            "name": name,
            "view": "" if html == html_before else html,
            "results": self.results,
            "hidden": self.scene.hide,
            "changes": {},
            "flat": flat,
            "panels": [_panel(view, items, ranks) for view, items in zip(self.views, drawn, strict=True)],
        }


def compute_frame(
    figure: Figure,
    values: Values,
    angles: Mapping[int, Sequence[float]] | None = None,
    announce: Callable[[str], None] | None = None,
) -> LoweredScene:
    """`announce` gets the results' HTML as soon as it is known: the page lays it out during the lowering."""
    scene = figure(values)
    results = results_html(scene, figure)
    if announce:
        announce(results)
    views = lower(scene, angles, figure.memory)
    add_grips(views, figure, figure.defaults | values, scene.hide)
    if notice := limit(views):
        results = results_html(scene, figure, notice)
    return LoweredScene(figure, scene, views, results)


def _moved(figure: Figure, values: Values, move: Move) -> Values:
    """What a handle does to the controls. It is looked up in the scene that the reader is looking at."""
    scene = figure.latest(values)
    marks = scene.panels[move["panel"]].marks[move["index"] :]
    if not marks or not isinstance(marks[0], Handle):
        return {}
    with np.errstate(all="ignore"):
        return figure.encode(marks[0].move(*np.array(move["point"], dtype=float)))


def answer(figure: Figure, request: Request, announce: Callable[[str], None] | None = None) -> PackedFrame:
    """The frame that the page asks for, with the `changes` that its moves made to the controls."""
    values, changes = figure.defaults | request.get("values", {}), Values()
    for move in request.get("moves", []):
        changes |= _moved(figure, values | changes, move)
    angles = {int(panel): pair for panel, pair in request.get("angles", {}).items()}
    lowered = compute_frame(figure, values | changes, angles, announce)
    frame = lowered.to_json(request.get("flat", False), request.get("held"))
    frame["changes"] = changes
    return frame


def _panel(view: View, drawn: list[Primitive], ranks: Mapping[int, int]) -> PackedPanel:
    return {
        "camera": packed_camera(view.camera) if view.camera else None,
        "labels": labels_html(view),
        "grips": grips_html(view),
        "primitives": [ranks[id(item)] if id(item) in ranks else _primitive(item) for item in drawn],
    }


def _base64(array: ArrayLike, field: str = "points") -> str:
    return binascii.b2a_base64(np.asarray(array, dtype=ARRAYS[field]).tobytes(), newline=False).decode()


def _primitive(item: Primitive) -> PackedPrimitive:
    paint: Paint = {"role": item.role, "layer": item.layer, "opacity": item.opacity}
    if isinstance(item, Stroke):
        return {
            **paint,
            "kind": "line",
            "points": _base64(item.points),
            "width": item.width,
            "dash": item.dash,
        }
    if isinstance(item, Dots):
        return {
            **paint,
            "kind": "points",
            "points": _base64(item.points),
            "outline": marker_outline(item.marker, item.size),
            "size": item.size,
            "hollow": item.hollow,
        }
    if isinstance(item, Area):
        return {**paint, "kind": "area", "points": _base64(item.points), "merged": item.merged}
    if isinstance(item, Picture):
        alpha, columns = _base64(item.alpha, "alpha"), item.alpha.shape[1]
        return {**paint, "kind": "raster", "alpha": alpha, "columns": columns, "smooth": item.smooth}
    assert isinstance(item, Triangles)
    return {**paint, "kind": "mesh", "points": _base64(item.points), "faces": _base64(item.faces, "faces")}
