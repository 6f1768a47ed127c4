"""Ramène une scène à des primitives. Toute la géométrie se décide ici, et non dans les moteurs de rendu."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from course_core.scene.axis import Axis
from course_core.scene.controls import Drag, Draggable, DragPoints
from course_core.scene.errors import SceneError
from course_core.scene.figure import Figure, Values
from course_core.scene.frame import Frame
from course_core.scene.geometry.paths import joined
from course_core.scene.marks.points import Handle
from course_core.scene.memory import Memory
from course_core.scene.panels import BasePanel, Panel, Space
from course_core.scene.primitives import AXES, GRID, Primitive, Stroke
from course_core.scene.scene import Scene
from course_core.scene.space_axes import fitted_camera, space_axes
from course_core.scene.style import CLASSES
from course_core.scene.views import Grip, View

# La largeur habituelle d’un cadre, en pixels, et sa forme, selon le nombre de panneaux de sa rangée.
WIDTHS = {1: 640.0, 2: 300.0, 3: 180.0}
ASPECTS = {1: 1.7, 2: 1.1, 3: 0.9}
TALLEST = 390.0


def lower(
    scene: Scene, angles: Mapping[int, Sequence[float]] | None = None, memory: Memory | None = None
) -> list[View]:
    """Un `View` par panneau. `angles` donne l’azimut et l’élévation de ceux que le lecteur a tournés."""
    memory = memory or Memory()
    neighbours = [count for count in scene.rows for _ in range(count)]
    with np.errstate(all="ignore"):
        return [
            _view(panel, count, len(scene.rows), (angles or {}).get(rank), memory, rank)
            for rank, (panel, count) in enumerate(zip(scene.panels, neighbours, strict=True))
        ]


def _view(
    panel: Panel | Space, count: int, rows: int, angles: Sequence[float] | None, memory: Memory, rank: int
) -> View:
    """`count` est le nombre de panneaux de sa rangée, et `rows` celui des rangées."""
    axes = panel.resolved_axes()

    def blank() -> tuple[View, Frame]:
        if isinstance(panel, Space):
            aspect = panel.aspect or (1.6 if count == 1 else 1.08)
            return _blank_space(panel, axes, aspect, WIDTHS[count] + 50, angles or panel.view, memory, rank)
        usual = 2.8 if count == 1 and rows > 1 else ASPECTS[count]
        return _blank_plane(panel, axes, panel.aspect or usual, WIDTHS[count])

    view, frame = memory.recall((rank, "blank"), (axes, panel.options(), count, rows, angles), blank)
    frame.samples.clear()
    primitives = [*view.primitives, *_lowered_marks(panel, frame, memory, rank)]
    grips = [
        Grip(
            "", index, mark.label, (float(mark.points[0]), float(mark.points[1])), mark.role, mark.axis, True
        )
        for index, mark in enumerate(panel.marks)
        if isinstance(mark, Handle)
    ]
    return replace(view, primitives=primitives, grips=grips)


def _lowered_marks(panel: BasePanel, frame: Frame, memory: Memory, rank: int) -> Iterator[Primitive]:
    for index, mark in enumerate(panel.marks):
        try:
            yield from memory.lowered((rank, index), mark, frame)
        except SceneError as error:
            raise SceneError(f"{mark.name} : {str(error).removeprefix(mark.name + ' : ')}") from None


def _widened(axis: Axis, factor: float) -> Axis:
    middle, half = (axis.low + axis.high) / 2, (axis.high - axis.low) / 2 * max(factor, 1)
    return Axis(middle - half, middle + half, axis.log, axis.label)


def _blank_plane(panel: Panel, axes: tuple[Axis, ...], aspect: float, width: float) -> tuple[View, Frame]:
    x, y = axes
    if panel.equal:
        natural = abs((x.high - x.low) / (y.high - y.low))
        if panel.aspect is None and panel.bounded:
            aspect = min(max(natural, 0.4), 5.0)
        x, y = _widened(x, aspect / natural), _widened(y, natural / aspect)
    height = min(width / aspect, TALLEST)
    frame = Frame((x, y), (0, 0), (1, 1), (height * aspect, height))
    across, up = (7 if height * aspect > 340 else 6 if width > 200 else 4), (7 if height > 240 else 5)
    ticks = x.ticks(panel.ticks[0], across), y.ticks(panel.ticks[1], up)
    return View(panel.title, aspect, panel.equal, (x, y), [*_rules(x, y, ticks, panel.grid)], ticks), frame


@lru_cache(maxsize=32)
def _rules(x: Axis, y: Axis, ticks: tuple[tuple[tuple[float, str], ...], ...], grid: bool) -> list[Stroke]:
    """La grille, les bords gradués et, s’ils passent dans le cadre, les axes x = 0 et y = 0."""

    def rules(xs: list[float], ys: list[float], layer: str, opacity: float) -> Stroke:
        lines = [((at, 0), (at, 1)) for at in xs] + [((0, at), (1, at)) for at in ys]
        points = joined(np.array(lines, dtype=float).reshape(-1, 2, 2))
        return Stroke(points=points, role="ink", layer=layer, opacity=opacity, width=1.0)

    xs, ys = ([at for at, _ in marks] if grid else [] for marks in ticks)
    x0, y0 = (
        [at for at, text in marks if text == "0" and 0.01 < at < 0.99] if grid else [] for marks in ticks
    )
    edges = rules([0.0] if ticks[1] or y.label else [], [0.0] if ticks[0] or x.label else [], AXES, 0.45)
    return [rules(xs, ys, GRID, 0.07), rules(x0, y0, GRID, 0.16), edges]


def _blank_space(
    panel: Space,
    axes: tuple[Axis, ...],
    aspect: float,
    width: float,
    angles: Sequence[float],
    memory: Memory,
    rank: int,
) -> tuple[View, Frame]:
    spans = np.array([abs(axis.high - axis.low) for axis in axes])
    half = spans / spans.max() if panel.equal else np.array([1.0, 1.0, 0.72])
    height = min(width / aspect, TALLEST + 40)
    fitting = panel.view, panel.axes, half.tolist(), aspect, height
    camera, narrowest = memory.recall(
        (rank, "camera"), fitting, lambda: fitted_camera(panel, half, aspect, height)
    )
    camera = replace(camera, azimuth=float(angles[0]), elevation=float(angles[1]))
    frame = Frame(axes, -half, half, height / (2 * camera.reach))
    box = [*space_axes(panel, frame, camera)]
    return View(panel.title, aspect, True, axes, box, camera=camera, narrowest=narrowest), frame


def add_grips(views: list[View], figure: Figure, values: Values, hidden: Sequence[str]) -> None:
    """Pose dans leurs panneaux les poignées des commandes `Drag` et `DragPoints`."""
    for name, control in figure.controls.items():
        if not isinstance(control, Draggable) or name in hidden:
            continue
        if not 0 <= control.panel < len(views) or views[control.panel].camera:
            raise SceneError(f"« {control.label} » : panel={control.panel} ne désigne pas un panneau plan.")
        single, classes = (
            isinstance(control, Drag),
            control.classes if isinstance(control, DragPoints) else None,
        )
        for index, row in enumerate([values[name]] if single else values[name]):
            label, role = control.label if single else f"{control.label}, point {index + 1}", control.role
            if classes:
                label, role = f"{label} ({classes[int(row[2])]})", class_role(int(row[2]))
            grip = Grip(name, index, label, (row[0], row[1]), role, control.axis, single)
            views[control.panel].grips.append(grip)


def class_role(label: int) -> str:
    return CLASSES[max(label, 0) % len(CLASSES)]
