"""The panels and the legend: everything about the picture that is text, or that the reader can hold."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from course_core.french import number
from course_core.rendering.markup.arrangement import arranged, narrowest
from course_core.rendering.markup.text import data, escape, rich, spoken
from course_core.rendering.protocol import PackedCamera
from course_core.scene.axis import Axis
from course_core.scene.memory import Memory
from course_core.scene.primitives import TICK, Dots, Label, Primitive, Stroke
from course_core.scene.style import marker_outline
from course_core.scene.views import Camera, Grip, View


def _at(x: float, y: float) -> str:
    return f"translate:{100 * x:.2f}cqw {100 - 100 * y:.2f}cqh"


@lru_cache(maxsize=128)
def _label(label: Label, camera: Camera | None, aspect: float) -> str:
    position, anchor = label.position, ""
    if camera:
        position = camera.project_point(label.position, aspect)
        anchor = ' data-at="{:.4f},{:.4f},{:.4f}"'.format(*label.position)
    kind = "scene-tick" if label.layer == TICK else f"role-{label.role}"
    return (
        f'<span class="scene-label {label.side} {kind}" data-layer="{escape(label.layer)}"{anchor}'
        f' style="--u:{position[0]:.4f};--v:{position[1]:.4f}">{rich(label.text)}</span>'
    )


@lru_cache(maxsize=64)
def _ticks(ticks: tuple[tuple[float, str], ...], css_class: str, edge: str) -> str:
    spans = "".join(f'<span style="{edge}:{100 * at:.2f}%">{rich(text)}</span>' for at, text in ticks)
    return f'<div class="scene-ticks {css_class}" aria-hidden="true">{spans}</div>'


@lru_cache(maxsize=4)
def _grip_writer(axes: tuple[Axis, ...]) -> Callable[[Grip], str]:
    """Of a hundred points, one has moved."""
    return lru_cache(maxsize=256)(lambda grip: _grip(grip, axes))


def _grip(grip: Grip, axes: tuple[Axis, ...]) -> str:
    """A grip whose point has left the frame waits on its edge, where it can still be caught."""
    x, y = (min(1.0, max(0.0, axis.share(value))) for axis, value in zip(axes, grip.point, strict=True))
    first = grip.dot or grip.rank == 0
    return (
        f'<div class="scene-grip role-{grip.role}{" dot" if grip.dot else ""}" role="slider"'
        f' tabindex="{0 if first else -1}" aria-roledescription="point mobile" aria-label="{spoken(grip.label)}"'
        f' aria-valuenow="{100 * (y if grip.axis == "y" else x):.0f}"'
        f' aria-valuetext="{number(grip.point[0], ".4g")} ; {number(grip.point[1], ".4g")}"'
        f' data-grip="{grip.control}" data-index="{grip.rank}" data-axis="{grip.axis}" style="{_at(x, y)}"><div></div></div>'
    )


@lru_cache(maxsize=32)
def _description(title: str, axes: tuple[Axis, ...]) -> str:
    ranges = [
        f"{spoken(axis.label) or name} de {number(axis.low, '.3g')} à {number(axis.high, '.3g')}"
        for axis, name in zip(axes, ("abscisse", "ordonnée", "altitude"), strict=False)
    ]
    kind = "Graphique en trois dimensions" if len(axes) == 3 else "Graphique"
    return f"{kind}{' « ' + spoken(title) + ' »' if title else ''} : {', '.join(ranges)}"


def packed_camera(camera: Camera) -> PackedCamera:
    return {
        "azimuth": camera.azimuth,
        "elevation": camera.elevation,
        "reach": camera.reach,
        "target": camera.target,
    }


def labels_html(view: View) -> str:
    return "".join(
        [_label(item, view.camera, view.aspect) for item in view.primitives if type(item) is Label]
    )


def grips_html(view: View) -> str:
    return "".join(map(_grip_writer(view.axes), view.grips)) if view.grips else ""


def _panel(rank: int, view: View, drawing: str = "", labels: str = "", grips: str = "") -> str:
    inside = (
        f'<div class="scene-drawing" role="img" aria-label="{_description(view.title, view.axes)}">{drawing}</div>'
        f'<div class="scene-labels" aria-hidden="true">{labels}</div>'
    )
    if view.camera:
        orbit = (
            '<div class="scene-orbit" tabindex="0" role="application" aria-label="Faire tourner la vue en 3D"'
            f' data-camera="{data(packed_camera(view.camera))}"></div>'
        )
        kind, plot = "space", f'<div class="scene-frame">{inside}{orbit}</div>'
    else:
        x, y = view.axes
        limits = f"{x.low},{x.high},{x.log:d},{y.low},{y.high},{y.log:d}"
        kind = "plane" if view.equal else "plane elastic"
        plot = (
            f'<div class="scene-axis y" aria-hidden="true">{rich(y.label)}</div>'
            f'<div class="scene-frame" data-limits="{limits}">{inside}{_ticks(view.ticks[0], "x", "left")}'
            f'{_ticks(view.ticks[1], "y", "bottom")}<div class="scene-grips">{grips}</div></div>'
            f'<div class="scene-axis x" aria-hidden="true">{rich(x.label)}</div>'
        )
    shape = f"--aspect:{view.aspect:.4f};--narrowest:{narrowest(view):.4f}"
    return (
        f'<div class="scene-panel {kind}" data-rank="{rank}" style="{shape}">'
        f'<div class="scene-title">{rich(view.title)}</div><div class="scene-plot">{plot}</div></div>'
    )


@lru_cache(maxsize=64)
def _line_shape(width: float, lengths: tuple[float, ...]) -> str:
    dash = " ".join(f"{length * 0.7:.1f}" for length in lengths) or "none"
    width = min(max(width, 1.4), 3)
    return f'<path class="stroke" d="M-10 0H10" stroke-width="{width}" stroke-dasharray="{dash}"/>'


def _shape(primitive: Primitive) -> str:
    if isinstance(primitive, Stroke):
        return _line_shape(primitive.width, primitive.dash)
    if isinstance(primitive, Dots):
        outline = marker_outline(primitive.marker, min(max(primitive.size, 8), 13))
        return f'<path class="{"hollow" if primitive.hollow else "filled"}" d="{outline}"/>'
    return '<path class="filled" d="M-9-6H9V6H-9Z"/>'


@lru_cache(maxsize=64)
def _entry(name: str, role: str, opacity: float, shape: str) -> str:
    paint = f'class="role-{role}" opacity="{max(opacity, 0.4):.2f}"'
    swatch = f'<svg {paint} viewBox="-12 -8 24 16" aria-hidden="true">{shape}</svg>'
    return f'<span data-layer="{escape(name)}" data-name="{spoken(name)}">{swatch}<span>{rich(name)}</span></span>'


def _legend(views: Sequence[View]) -> str:
    entries: dict[str, str] = {}
    for view in views:
        for item in view.primitives:
            if (name := item.layer) and name[0] != "#" and name not in entries and type(item) is not Label:
                entries[name] = _entry(name, item.role, item.opacity, _shape(item))
    return f'<div class="scene-legend">{"".join(entries.values())}</div>'


def still_view_html(views: Sequence[View], rows: Sequence[int], drawings: Sequence[str]) -> str:
    """`drawings` holds the still picture of each panel."""
    panels = [
        _panel(rank, view, drawing, labels_html(view), grips_html(view))
        for rank, (view, drawing) in enumerate(zip(views, drawings, strict=True))
    ]
    return arranged(views, panels, rows, _legend(views))


def empty_view_html(views: Sequence[View], rows: Sequence[int], memory: Memory) -> str:
    """What seldom changes in a live scene. The page fills each panel with a canvas, its labels and its grips."""
    legend = _legend(views)
    return memory.recall(
        "view",
        ([view.setting for view in views], rows, legend),
        lambda: arranged(views, [_panel(*ranked) for ranked in enumerate(views)], rows, legend),
    )
