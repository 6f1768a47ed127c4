"""Courbes, segments, flèches et droites."""

from collections.abc import Iterable, Sequence
from typing import Unpack

import numpy as np
from numpy.typing import ArrayLike

from course_core.scene.axis import Axis
from course_core.scene.errors import SceneError
from course_core.scene.frame import Frame, Function
from course_core.scene.geometry import Array
from course_core.scene.marks.base import Mark
from course_core.scene.primitives import Primitive
from course_core.scene.remembering import Remembered
from course_core.scene.style import Style

BOLD, THIN = 2.4, 1.4


class Line(Mark):
    """Une ligne brisée : `Line(P)` ou `Line(x, y)`. Un NaN l’interrompt ; `dots` marque ses sommets.

    Avec `P` de forme (K, N, d), ou `y` de forme (K, N), ce sont K lignes.
    """

    points: Array

    def __init__(self, *coordinates: ArrayLike, dots: bool = False, **style: Unpack[Style]) -> None:
        super().__init__(style, "model")
        self.points, self.dots = np.atleast_2d(self.coordinates(*coordinates)), dots

    def lower(self, frame: Frame) -> Sequence[Primitive]:
        placed = frame.place(self.points)
        line = self.stroke(frame, placed, 1.8 if self.dots else BOLD)
        if not self.dots:
            return [line]
        # Trop serrés, les points effaceraient la ligne : on ne marque que ceux qui se détachent, et les bouts.
        steps = (placed[..., 1:, :] - placed[..., :-1, :]) * frame.pixels
        marked = frame.contains(placed)
        marked[..., 1:-1] &= ~((steps * steps).sum(axis=-1)[..., :-1] < 6**2)
        return [line, self.markers(placed[marked], "circle", 6.0)]


class Curve(Mark):
    """Le graphe de `f` sur toute la largeur du panneau. Si `f(x)` est de forme (K, N), ce sont K courbes."""

    dimensions = (2,)

    def __init__(self, f: Function, *, samples: int = 241, **style: Unpack[Style]) -> None:
        super().__init__(style, "model")
        self.f, self.samples = self.checked(f), samples
        self._last: tuple[Axis, Array] | None = None

    def _graph(self, axis: Axis) -> Array:
        if self._last is None or self._last[0] != axis:
            x = axis.spread(self.samples)
            self._last = axis, self.coordinates(x, self.f(x))
        return self._last[1]

    def inputs(self, frame: Frame) -> Iterable[object]:
        graph = (self.f, self.samples) if isinstance(self.f, Remembered) else self._graph(frame.axes[0])
        return self.style, self.role, graph

    def extent(self, known: Sequence[Axis]) -> Array | None:
        return self._graph(known[0])[..., 1].ravel() if known else None

    def lower(self, frame: Frame) -> Sequence[Primitive]:
        return [self.stroke(frame, frame.place(self._graph(frame.axes[0])), BOLD)]


class Segments(Mark):
    """Des segments, de chaque point de `start` au point correspondant de `end`."""

    points: Array

    def __init__(self, start: ArrayLike, end: ArrayLike, **style: Unpack[Style]) -> None:
        super().__init__(style, "residual")
        first, last = self.matched(self.coordinates(start), self.coordinates(end))
        self.points = np.concatenate([first, last], axis=-1).reshape(-1, 2, first.shape[-1])

    def lower(self, frame: Frame) -> Sequence[Primitive]:
        return [self.stroke(frame, frame.place(self.points), THIN)]


class Arrow(Segments):
    """Une flèche de `start` à `end`, ou plusieurs."""

    def __init__(self, start: ArrayLike, end: ArrayLike, **style: Unpack[Style]) -> None:
        style.setdefault("role", "ink")
        super().__init__(start, end, **style)

    def lower(self, frame: Frame) -> Sequence[Primitive]:
        start, tip = (frame.place(self.points) * frame.pixels).swapaxes(0, 1)
        length = np.hypot.reduce(tip - start, axis=1, keepdims=True)
        head = np.minimum(7 + 2.5 * self.style.get("width", 2.0), 0.6 * length)
        along = (tip - start) / length
        neck = tip - head * along
        shaft = self.stroke(frame, np.array([start, neck]).swapaxes(0, 1) / frame.pixels, 2.0)
        if frame.dimension == 2:
            across = 0.4 * head * along[:, ::-1] * (1, -1)
            heads = np.array([tip, neck + across, neck - across]).swapaxes(0, 1) / frame.pixels
            return [shaft, self.area(frame, heads, shaft.opacity)]
        u = np.cross(along, np.eye(3)[np.argmin(np.abs(along), axis=1)])
        u /= np.linalg.norm(u, axis=1, keepdims=True)
        angle = np.arange(8)[:, None, None] * np.pi / 4
        base = neck + 0.36 * head * (np.cos(angle) * u + np.sin(angle) * np.cross(along, u))
        cones = np.concatenate([base, tip[None]]).swapaxes(0, 1).reshape(-1, 3) / frame.pixels
        faces = np.array([(k, (k + 1) % 8, 8) for k in range(8)]) + 9 * np.arange(len(tip))[:, None, None]
        return [shaft, self.mesh(frame, cones, faces.reshape(-1, 3), shaft.opacity)]


class _Rule(Mark):
    dimensions = (2,)
    axis: int

    def __init__(self, at: ArrayLike, **style: Unpack[Style]) -> None:
        super().__init__(style, "muted")
        self.at = np.asarray(at, dtype=float).ravel()

    def extent(self, known: Sequence[Axis]) -> Array | None:
        return self.at if len(known) == self.axis else None

    def lower(self, frame: Frame) -> Sequence[Primitive]:
        ends = np.empty((len(self.at), 2, 2))
        ends[..., self.axis] = np.clip(frame.axes[self.axis].fraction(self.at), -1, 2)[:, None]
        ends[..., 1 - self.axis] = (0, 1)
        return [self.stroke(frame, ends, THIN)]


class VLine(_Rule):
    """La droite verticale d’abscisse `at`, ou plusieurs."""

    axis = 0


class HLine(_Rule):
    """La droite horizontale d’ordonnée `at`, ou plusieurs."""

    axis = 1


class RightAngle(Mark):
    """La marque d’un angle droit en `corner`, entre les directions des points `a` et `b`."""

    def __init__(self, corner: ArrayLike, a: ArrayLike, b: ArrayLike, **style: Unpack[Style]) -> None:
        super().__init__(style, "ink")
        self.triangle = np.array(self.matched(*(self.coordinates(point) for point in (corner, a, b))))
        if self.triangle.ndim != 2:
            raise SceneError("RightAngle attend trois points : le sommet, puis un point de chaque côté.")

    def lower(self, frame: Frame) -> Sequence[Primitive]:
        placed = frame.place(self.triangle)
        corner, sides = placed[0], placed[1:] - placed[0]
        lengths = np.hypot.reduce(sides * frame.pixels, axis=1, keepdims=True)
        u, v = sides / lengths * min(12.0, 0.6 * float(lengths.min()))
        return [self.stroke(frame, corner + np.array([u, u + v, v]), 1.2)]
